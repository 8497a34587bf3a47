"""Implement the `signspot` command. Each subcommand parses its options, calls one library function and prints.

Modules that load NumPy or rich are imported inside the subcommands, so that `signspot --help` starts quickly.
"""
