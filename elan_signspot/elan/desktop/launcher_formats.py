"""This module formats the desktop launcher for each platform. Paths are escaped against shell expansion."""

import os
import plistlib
import re
import shlex
from pathlib import PurePath

from elan_signspot.runtime.directories import HOME_VARIABLE

LAUNCHER_NAME = "SignSpot Review"
# Every launcher file contains this text, unlike a foreign file. Installed launchers have it, so it must not change.
OWNERSHIP_MARKER = "Written by signspot install"

# -E and -P keep PYTHONPATH and the working directory out of sys.path.
_PYTHON_ARGUMENTS = "-E -P -X utf8 -m elan_signspot.elan.desktop"
_BUNDLE_EXECUTABLE_NAME = "signspot-review"


def format_desktop_entry(python_path: PurePath, home_directory: PurePath | None) -> bytes:
    """Return a freedesktop.org entry that starts `python_path`, with `home_directory` as SIGNSPOT_HOME."""
    # GLib looks for the program before it unescapes "%%", so the program cannot be `python_path` itself.
    quoted_command = re.sub(r'["`$\\]', r"\\\g<0>", _format_shell_command(python_path, home_directory))
    # The value of Exec is unescaped as a string, then split into arguments, and then searched for field codes.
    escaped_command = quoted_command.replace("\\", "\\\\").replace("\n", "\\n").replace("%", "%%")
    return os.fsencode(
        f"# {OWNERSHIP_MARKER}\n"
        "[Desktop Entry]\n"
        "Type=Application\n"
        f"Name={LAUNCHER_NAME}\n"
        "Comment=Confirm glosses in sign-language video\n"
        f'Exec=/bin/sh -c "{escaped_command}" sh %F\n'
        "Icon=video-x-generic\n"
        "Terminal=false\n"
        "Categories=Education;Languages;\n"
    )


def format_app_bundle(python_path: PurePath, home_directory: PurePath | None) -> dict[str, bytes]:
    """Return the files of a macOS application, by their paths within its bundle."""
    properties = {
        "CFBundleExecutable": _BUNDLE_EXECUTABLE_NAME,
        "CFBundleGetInfoString": OWNERSHIP_MARKER,
        "CFBundleIdentifier": "org.signspot.review",
        "CFBundleName": LAUNCHER_NAME,
        "CFBundlePackageType": "APPL",
        # A script has no architecture, and without this, macOS would ask to install Rosetta for it.
        "LSArchitecturePriority": ["arm64", "x86_64"],
        # The process has no event loop, so a Dock icon would show it as not responding.
        "LSUIElement": True,
    }
    script = f"#!/bin/sh\n# {OWNERSHIP_MARKER}\n{_format_shell_command(python_path, home_directory)}\n"
    return {
        "Contents/Info.plist": plistlib.dumps(properties),
        f"Contents/MacOS/{_BUNDLE_EXECUTABLE_NAME}": os.fsencode(script),
    }


def format_batch_file(python_path: PurePath, home_directory: PurePath | None) -> bytes:
    """Return a Windows batch file that starts the pythonw.exe beside `python_path`, which has no console, and exits."""
    escaped_python = str(python_path.with_name("pythonw.exe")).replace("%", "%%")
    escaped_home = str(home_directory or "").replace("%", "%%")
    return os.fsencode(
        "@echo off\r\n"
        f"rem {OWNERSHIP_MARKER}\r\n"
        "setlocal DisableDelayedExpansion\r\n"
        "chcp 65001 >nul\r\n"
        f'set "{HOME_VARIABLE}={escaped_home}"\r\n'
        f'start "" "{escaped_python}" {_PYTHON_ARGUMENTS} %*\r\n'
    )


def _format_shell_command(python_path: PurePath, home_directory: PurePath | None) -> str:
    quoted_home = shlex.quote(str(home_directory or ""))
    return f'export {HOME_VARIABLE}={quoted_home}; exec {shlex.quote(str(python_path))} {_PYTHON_ARGUMENTS} "$@"'
