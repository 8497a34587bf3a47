"""This module supports a read-only ELAN, with a script that starts it with a per-user extensions directory."""

import os
import shlex
import shutil
import stat
import sys
from pathlib import Path, PurePath

import platformdirs

from elan_signspot.core.errors import SignSpotError
from elan_signspot.runtime.directories import get_data_directory, get_home_override
from elan_signspot.runtime.files import write_bytes

EXECUTABLE_MODE = 0o755
# ELAN's executable on Linux, macOS and Windows, relative to the parent of its extensions directory.
_EXECUTABLE_PATTERNS = ("../../bin/elan*", "../MacOS/elan*", "../elan*.exe")
_SCRIPT_SUFFIX_BY_PLATFORM = {"win32": ".bat", "darwin": ".command"}


def get_user_extensions_directory() -> Path:
    """Return the extensions directory that the launcher passes to ELAN."""
    return get_data_directory() / "extensions"


def get_launcher_directory() -> Path:
    """Return the desktop, or the data directory if there is no desktop or SIGNSPOT_HOME is set."""
    desktop_directory = platformdirs.user_desktop_path()
    return desktop_directory if desktop_directory.is_dir() and not get_home_override() else get_data_directory()


def get_launcher_path() -> Path:
    """Return the path of the script that starts a read-only ELAN."""
    suffix = _SCRIPT_SUFFIX_BY_PLATFORM.get(sys.platform, ".sh")
    return get_launcher_directory() / f"ELAN with SignSpot{suffix}"


def create_launcher(extensions_directory: Path) -> Path:
    """Write a launcher for the ELAN that has the read-only `extensions_directory`, and return its path."""
    executable = _find_executable(extensions_directory)
    user_directory = get_user_extensions_directory()
    # ELAN reads only one extensions directory, so the extensions that it came with must be in the new one too.
    _copy_extensions(extensions_directory, user_directory)
    launcher_path = get_launcher_path()
    write_bytes(launcher_path, os.fsencode(format_launcher_script(executable.resolve(), user_directory, sys.platform)))
    launcher_path.chmod(EXECUTABLE_MODE)
    return launcher_path


def format_launcher_script(executable: PurePath, extensions_directory: PurePath, platform: str) -> str:
    """Return a script that starts `executable` with `extensions_directory`. `platform` is a value of sys.platform."""
    # Unlike JAVA_TOOL_OPTIONS, _JAVA_OPTIONS overrides the options that ELAN's own launcher sets.
    java_option = f'-Dapp.extensions.dir="{extensions_directory}"'
    if platform == "win32":
        escaped_option = java_option.replace("%", "%%")
        escaped_executable = str(executable).replace("%", "%%")
        return (
            "@echo off\r\n"
            "chcp 65001 >nul\r\n"
            f"set _JAVA_OPTIONS={escaped_option} %_JAVA_OPTIONS%\r\n"
            f'start "" "{escaped_executable}" %*\r\n'
        )
    assignment = f'_JAVA_OPTIONS={shlex.quote(java_option)}" $_JAVA_OPTIONS"'
    if platform == "darwin":
        # As a child of the script, ELAN would end with its Terminal window. Only a new instance (-n) gets --env.
        bundle_path = executable.parents[2]
        return f'#!/bin/sh\nexec open -n --env {assignment} -a {shlex.quote(str(bundle_path))} "$@"\n'
    return f'#!/bin/sh\nexport {assignment}\nexec {shlex.quote(str(executable))} "$@"\n'


def _find_executable(extensions_directory: Path) -> Path:
    for pattern in _EXECUTABLE_PATTERNS:
        for path in sorted(extensions_directory.parent.glob(pattern, case_sensitive=False)):
            if path.is_file():
                return path
    raise SignSpotError(
        extensions_directory,
        "the directory is read-only, and ELAN's executable was not found near it",
        "Install ELAN in your home directory, or ask an administrator",
    )


def _copy_extensions(source_directory: Path, target_directory: Path) -> None:
    """Copy every file, and make each copy writable so that a later installation can replace it."""
    try:
        for source_path in filter(Path.is_file, source_directory.rglob("*")):
            target_path = target_directory / source_path.relative_to(source_directory)
            target_path.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source_path, target_path)
            target_path.chmod(source_path.stat().st_mode | stat.S_IWUSR)
    except OSError as error:
        problem = f"ELAN's extensions cannot be copied here ({error.strerror})"
        raise SignSpotError(target_directory, problem, "Check the free space") from error
