"""This module installs the desktop launcher, and uninstalls it.

It never replaces or deletes a foreign file, which is a symbolic link or a file without OWNERSHIP_MARKER.
"""

import sys
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import platformdirs

from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.progress import Progress
from elan_signspot.elan.desktop.dialogs import select_dialog_backend
from elan_signspot.elan.desktop.launcher_formats import (
    LAUNCHER_NAME,
    OWNERSHIP_MARKER,
    format_app_bundle,
    format_batch_file,
    format_desktop_entry,
)
from elan_signspot.elan.launcher import EXECUTABLE_MODE, get_launcher_directory
from elan_signspot.runtime.directories import get_home_override
from elan_signspot.runtime.files import read_bytes, write_bytes

_DESKTOP_ENTRY_FILENAME = "signspot-review.desktop"
_MAX_LAUNCHER_BYTES = 2**20


@dataclass(frozen=True)
class DesktopLauncher:
    """This is one copy of the launcher. `path` is its only file, or on macOS the directory that holds its files."""

    path: Path
    content_by_path: Mapping[Path, bytes]

    def is_installed(self) -> bool:
        """Return whether any version of SignSpot has written this launcher, and no file in it is foreign."""
        existing_paths = [path for path in self.content_by_path if path.exists(follow_symlinks=False)]
        return bool(existing_paths) and not self.path.is_symlink() and all(map(_has_marker, existing_paths))

    def install(self) -> None:
        """Write the files, or raise SignSpotError if `path` is foreign."""
        if self.path.exists(follow_symlinks=False) and not self.is_installed():
            problem = "the desktop launcher would replace a file that SignSpot did not write"
            raise SignSpotError(self.path, problem, "Rename that file, and run 'signspot install' again")
        for path, content in self.content_by_path.items():
            write_bytes(path, content)
            path.chmod(EXECUTABLE_MODE)

    def uninstall(self) -> None:
        """Delete the files, and the directories of a bundle that are then empty."""
        for path in self.content_by_path:
            try:
                path.unlink(missing_ok=True)
            except OSError as error:
                problem = f"the desktop launcher cannot be removed ({error.strerror})"
                raise SignSpotError(path, problem, "Check the permissions of its directory") from error
            with suppress(OSError):  # A directory may hold other files.
                for directory in path.parents:
                    if directory.is_relative_to(self.path):
                        directory.rmdir()


def install_desktop_launchers(progress: Progress) -> None:
    """Install each launcher. A failure is reported to `progress`, because the rest of SignSpot works without it."""
    try:
        select_dialog_backend()
    except SignSpotError as error:
        progress.note(str(error))
        return
    for launcher in list_desktop_launchers():
        try:
            launcher.install()
        except SignSpotError as error:
            progress.note(str(error))
        else:
            progress.note(f"Installed the desktop launcher {launcher.path}")


def uninstall_desktop_launchers() -> list[Path]:
    """Delete the launchers that SignSpot has written, and return their paths."""
    launchers = [launcher for launcher in list_desktop_launchers() if launcher.is_installed()]
    for launcher in launchers:
        launcher.uninstall()
    return [launcher.path for launcher in launchers]


def list_desktop_launchers(platform: str = sys.platform) -> list[DesktopLauncher]:
    """Return the launchers for `platform`, which is a value of sys.platform, whether or not they are installed."""
    python_path = Path(sys.executable)
    home_directory = get_home_override()
    directory = get_launcher_directory()
    if platform == "darwin":
        bundle_path = directory / f"{LAUNCHER_NAME}.app"
        content_by_name = format_app_bundle(python_path, home_directory)
        content_by_path = {bundle_path / name: content for name, content in content_by_name.items()}
        return [DesktopLauncher(bundle_path, content_by_path)]
    if platform == "win32":
        path = directory / f"{LAUNCHER_NAME}.bat"
        return [DesktopLauncher(path, {path: format_batch_file(python_path, home_directory)})]
    paths = [directory / _DESKTOP_ENTRY_FILENAME]
    if home_directory is None:
        # GNOME shows no desktop icons by default, so the applications menu gets the entry too.
        paths.append(platformdirs.user_data_path("applications") / _DESKTOP_ENTRY_FILENAME)
    return [DesktopLauncher(path, {path: format_desktop_entry(python_path, home_directory)}) for path in paths]


def _has_marker(path: Path) -> bool:
    try:
        return not path.is_symlink() and OWNERSHIP_MARKER.encode() in read_bytes(path, _MAX_LAUNCHER_BYTES)
    except SignSpotError:
        return False
