#!/bin/sh
# ELAN runs this in its own directory, on Linux and macOS. "signspot install" writes the two files that it reads.
IFS= read -r python < python.txt
IFS= read -r SIGNSPOT_HOME < home.txt
export SIGNSPOT_HOME
if [ ! -x "$python" ]; then
    while read -r _; do :; done  # or ELAN's writing of the parameters may fail before it shows the message
    echo "ERROR: $python: SignSpot's Python has been moved or removed. Run 'signspot install' again."
    echo "RESULT: FAILED."
    exit 1
fi
# exec, because Cancel signals only this process.
exec "$python" -E -P -X utf8 -m elan_signspot.elan.recognizer "$@"
