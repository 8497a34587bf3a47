from elan_signspot.cli.main import main

main()
