"""This module gives a new file the permissions of the file that it replaces, or of those that it is derived from."""

import os
import shutil
import stat
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

OWNER_ONLY_MODE = 0o600
DEFAULT_MODE = 0o666


def copy_permissions(source_path: Path, target_path: Path) -> None:
    """Give `target_path` the mode, group, access control list and, where allowed, the owner of `source_path`."""
    source_status = source_path.stat()
    _change_owner(target_path, user_id=source_status.st_uid, group_id=source_status.st_gid)
    with suppress(OSError):  # FAT volumes and some network shares have no permissions.
        shutil.copystat(source_path, target_path)
    if target_path.stat().st_gid != source_status.st_gid:
        restrict_permissions(target_path, [source_path])


def restrict_permissions(path: Path, source_paths: Iterable[Path], *, adopt_group: bool = False) -> None:
    """Remove each group or world permission of `path` that one of `source_paths` does not grant to the same users.

    With `adopt_group`, `path` first gets the group of the first source, so that its members keep their access.
    """
    source_statuses = [source_path.stat() for source_path in source_paths if source_path.exists()]
    if adopt_group and source_statuses and not source_statuses[0].st_mode & stat.S_IROTH:
        _change_owner(path, user_id=-1, group_id=source_statuses[0].st_gid)
    status = path.stat()
    mode = stat.S_IMODE(status.st_mode)
    for source_status in source_statuses:
        if source_status.st_mode & stat.S_IROTH:
            continue
        mode &= ~stat.S_IRWXO
        if source_status.st_gid != status.st_gid or not source_status.st_mode & stat.S_IRGRP:
            mode &= ~stat.S_IRWXG
    if mode != stat.S_IMODE(status.st_mode):
        with suppress(OSError):
            path.chmod(mode)


def _change_owner(path: Path, *, user_id: int, group_id: int) -> None:
    """Change as much as the system allows: any member of a group may assign it, but only root may change the user."""
    if sys.platform != "win32":
        with suppress(OSError):
            os.chown(path, -1, group_id)
        with suppress(OSError):
            os.chown(path, user_id, -1)
