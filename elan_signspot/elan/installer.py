"""This module installs the recognizer in ELAN's extensions directory, and uninstalls it."""

import os
import sys
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from elan_signspot.core.errors import SignSpotError
from elan_signspot.elan.launcher import (
    EXECUTABLE_MODE,
    create_launcher,
    get_launcher_path,
    get_user_extensions_directory,
)
from elan_signspot.runtime.directories import get_data_directory, get_home_override
from elan_signspot.runtime.files import read_bytes, write_bytes

RECOGNIZER_DIRECTORY_NAME = "signspot"
# ELAN starts run.sh and run.bat without the user's environment, so they read the Python executable and SIGNSPOT_HOME
# from these files in their directory.
PYTHON_FILENAME = "python.txt"
HOME_FILENAME = "home.txt"
# Release 0.2.0 installed these files, and this one does not.
_OBSOLETE_FILENAMES = ("accept.cmdi", "accept.png", "suggest.png")
# The parent of the extensions directory, within an installation of ELAN on Linux, macOS and Windows.
_APP_DIRECTORIES = ("lib/app", "Contents/app", "app")
_WINDOWS_PROGRAM_VARIABLES = ("ProgramFiles", "ProgramFiles(x86)", "LOCALAPPDATA")


@dataclass(frozen=True)
class Installation:
    """This is one installed copy of the recognizer."""

    directory: Path
    launcher: Path | None = None
    """The script that must start ELAN, if ELAN's own extensions directory is read-only."""


def install_recognizer(elan_directory: Path | None = None) -> list[Installation]:
    """Install the recognizer for the ELAN in `elan_directory`, or else for every ELAN that is found.

    If several are read-only, the launcher starts the last by name, which is the newest version.
    """
    installations = []
    read_only_directories = []
    for extensions_directory in find_extension_directories(elan_directory):
        recognizer_directory = extensions_directory / RECOGNIZER_DIRECTORY_NAME
        if _is_writable(recognizer_directory):
            installations.append(Installation(recognizer_directory))
        else:
            read_only_directories.append(extensions_directory)
    if read_only_directories:
        launcher_path = create_launcher(read_only_directories[-1])
        installations.append(Installation(_get_user_recognizer_directory(), launcher_path))
    if not installations:
        problem = "no installation was found in the default locations"
        raise SignSpotError("ELAN", problem, "Pass its directory: signspot install ELAN_DIR")

    content_by_filename = {path.name: read_bytes(path) for path in list_recognizer_files()}
    content_by_filename[PYTHON_FILENAME] = os.fsencode(sys.executable + os.linesep)
    content_by_filename[HOME_FILENAME] = os.fsencode(f"{get_home_override() or ''}{os.linesep}")
    directories = [installation.directory for installation in installations]
    # `doctor` tests earlier copies too, such as one outside the default locations, so they are updated.
    earlier_directories = filter(_is_writable, find_installations(elan_directory))
    for directory in dict.fromkeys([*directories, *earlier_directories]):
        _write_recognizer_files(directory, content_by_filename)
    _register_directories(directories)
    return installations


def uninstall_recognizer(elan_directory: Path | None = None) -> list[Path]:
    """Delete the files that `install_recognizer` wrote, and return their directories. Any other file stays."""
    directories = find_installations(elan_directory)
    filenames = [*(path.name for path in list_recognizer_files()), *_OBSOLETE_FILENAMES, HOME_FILENAME, PYTHON_FILENAME]
    for directory in directories:
        try:
            for filename in filenames:
                (directory / filename).unlink(missing_ok=True)
        except OSError as error:
            problem = f"the recognizer cannot be removed ({error.strerror})"
            raise SignSpotError(directory, problem, "Ask an administrator") from error
        with suppress(OSError):  # The directory may hold other files.
            directory.rmdir()
    if _get_user_recognizer_directory() in directories:
        get_launcher_path().unlink(missing_ok=True)
    return directories


def find_installations(elan_directory: Path | None = None) -> list[Path]:
    """Return the directories that hold the recognizer, for the ELAN in `elan_directory` or else for every ELAN."""
    directories = [directory / RECOGNIZER_DIRECTORY_NAME for directory in find_extension_directories(elan_directory)]
    directories.append(_get_user_recognizer_directory())
    if elan_directory is None:
        directories += _read_registered_directories()
    return [directory for directory in dict.fromkeys(directories) if (directory / PYTHON_FILENAME).is_file()]


def find_extension_directories(elan_directory: Path | None = None) -> list[Path]:
    """Return the extensions directory of `elan_directory`, or else that of every ELAN in the default locations."""
    if elan_directory is None:
        candidates = [
            candidate
            for search_directory in _list_search_directories()
            for candidate in sorted(search_directory.glob("elan*", case_sensitive=False))
        ]
        return list(dict.fromkeys(filter(None, map(_find_extensions_directory, candidates))))
    extensions_directory = _find_extensions_directory(elan_directory.absolute())
    if extensions_directory is None:
        remedy = "Pass the directory where ELAN is installed, or its extensions directory"
        raise SignSpotError(elan_directory, "the directory is not an ELAN installation", remedy)
    return [extensions_directory]


def list_recognizer_files() -> list[Path]:
    """Return the files of cmdi/ and recognizer/, which are in this package in a wheel, and at a checkout's root."""
    package_directory = Path(__file__).parent
    root = package_directory if (package_directory / "cmdi").is_dir() else package_directory.parent.parent
    return sorted(path for name in ("cmdi", "recognizer") for path in (root / name).glob("*.*"))


def _list_search_directories() -> list[Path]:
    home = Path.home()
    windows_directories = [Path(os.environ[name]) for name in _WINDOWS_PROGRAM_VARIABLES if name in os.environ]
    return [
        *windows_directories,
        *(directory / "Programs" for directory in windows_directories),
        Path("/Applications"),
        home / "Applications",
        Path("/opt"),
        home / "opt",
        home,
        home / "Desktop",
        home / "Downloads",
    ]


def _find_extensions_directory(elan_directory: Path) -> Path | None:
    if elan_directory.name == "extensions" and elan_directory.is_dir():
        return elan_directory
    # An ELAN that came without extensions has no such directory yet, so this looks for its parent.
    for app_directory in _APP_DIRECTORIES:
        if (elan_directory / app_directory).is_dir():
            return elan_directory / app_directory / "extensions"
    extensions_directory = elan_directory / "extensions"
    return extensions_directory if extensions_directory.is_dir() else None


def _get_user_recognizer_directory() -> Path:
    return get_user_extensions_directory() / RECOGNIZER_DIRECTORY_NAME


def _is_writable(directory: Path) -> bool:
    """Return whether `directory` can be written or created. On Windows, os.access() is wrong about Program Files."""
    existing_directory = next(path for path in (directory, *directory.parents) if path.exists())
    probe_directory = existing_directory / f".signspot-{os.getpid()}"
    try:
        probe_directory.mkdir()
        probe_directory.rmdir()
    except OSError:
        return False
    return True


def _write_recognizer_files(directory: Path, content_by_filename: Mapping[str, bytes]) -> None:
    """Write the files, and delete the menu entries and files that another version of SignSpot left in `directory`."""
    for filename, content in content_by_filename.items():
        write_bytes(directory / filename, content)
    (directory / "run.sh").chmod(EXECUTABLE_MODE)
    for path in directory.iterdir():
        if path.name not in content_by_filename and (path.suffix == ".cmdi" or path.name in _OBSOLETE_FILENAMES):
            path.unlink()


def _get_registry_path() -> Path:
    """Return the file that lists all installations, so that those outside the default locations can be found."""
    return get_data_directory() / "installations.txt"


def _read_registered_directories() -> list[Path]:
    registry_path = _get_registry_path()
    if not registry_path.exists():
        return []
    return [Path(os.fsdecode(line)) for line in read_bytes(registry_path).splitlines()]


def _register_directories(new_directories: Iterable[Path]) -> None:
    directories = dict.fromkeys([*_read_registered_directories(), *new_directories])
    write_bytes(_get_registry_path(), b"\n".join(map(os.fsencode, directories)))
