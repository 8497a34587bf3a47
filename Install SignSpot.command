#!/bin/sh
# Entry point for macOS, where Finder runs a .command file on double-click.
exec sh "$(dirname "$0")/Install SignSpot.sh" "$@"
