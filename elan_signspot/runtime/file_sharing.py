"""This module handles files that another program holds open, which Windows does not allow to be replaced."""

import sys
import time
from pathlib import Path

from elan_signspot.core.errors import SignSpotError

# A virus scanner or a sync client holds a file for a moment after each write. Excel holds it until it is closed.
_RETRY_TIMEOUT_S = 2
_RETRY_INTERVAL_S = 0.05


def require_not_in_use(path: Path) -> None:
    """Raise SignSpotError if another program still holds `path` open after a brief wait."""
    deadline_s = time.monotonic() + _RETRY_TIMEOUT_S
    while _is_in_use(path):
        if time.monotonic() > deadline_s:
            raise _make_in_use_error(path)
        time.sleep(_RETRY_INTERVAL_S)


def replace_file(source_path: Path, target_path: Path) -> None:
    """Rename `source_path` to `target_path`, and retry briefly while access is denied.

    Raise SignSpotError if another program holds either file open, and otherwise the OSError.
    """
    deadline_s = time.monotonic() + _RETRY_TIMEOUT_S
    while True:
        try:
            source_path.replace(target_path)
            return
        except PermissionError as error:
            if time.monotonic() > deadline_s:
                if _is_in_use(source_path) or _is_in_use(target_path):
                    raise _make_in_use_error(target_path) from error
                raise
        time.sleep(_RETRY_INTERVAL_S)


def _make_in_use_error(path: Path) -> SignSpotError:
    problem = "the file cannot be written, because another program has it open"
    return SignSpotError(path, problem, "Close it in that program, or wait for a virus scan or synchronization to end")


if sys.platform == "win32":
    import _winapi

    _DELETE_ACCESS = 0x10000
    _SHARE_READ_WRITE_DELETE = 0x7
    _ERROR_SHARING_VIOLATION = 32

    def _is_in_use(path: Path) -> bool:
        # This requests the access that a rename needs. open() cannot, and it does not report Windows's error code.
        try:
            handle = _winapi.CreateFile(
                str(path), _DELETE_ACCESS, _SHARE_READ_WRITE_DELETE, 0, _winapi.OPEN_EXISTING, 0, 0
            )
        except OSError as error:
            return error.winerror == _ERROR_SHARING_VIOLATION
        _winapi.CloseHandle(handle)
        return False

else:

    def _is_in_use(path: Path) -> bool:
        return False
