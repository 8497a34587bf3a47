"""This module serializes the SignSpot runs that update one file."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.progress import NULL_PROGRESS, Progress

LOCK_TIMEOUT_S = 600
# A shorter wait is not reported.
_SILENT_WAIT_S = 2


@contextmanager
def lock_file(path: Path, progress: Progress = NULL_PROGRESS, timeout_s: float = LOCK_TIMEOUT_S) -> Iterator[None]:
    """Wait until no other run or thread holds the lock of `path`, and hold it. The lock is not reentrant.

    The lock is a hidden file beside `path`, so it also excludes other users of a shared directory. It is deleted on
    release, and filelock breaks it if its process has died on this computer.
    """
    # The import is slow, and the recognizer never takes a lock.
    from filelock import SoftFileLock, Timeout

    target_path = path.resolve()
    lock_path = target_path.with_name(f".{target_path.name}.signspot-lock")
    lock = SoftFileLock(lock_path)
    try:
        try:
            lock.acquire(timeout=min(_SILENT_WAIT_S, timeout_s))
        except Timeout:
            progress.note(f"Waiting for another SignSpot run to finish writing {path}.")
            lock.acquire(timeout=max(0, timeout_s - _SILENT_WAIT_S))
    except Timeout as error:
        remedy = f"Wait for it to end, or delete {lock_path} if no run is active"
        raise SignSpotError(path, "another SignSpot run is writing the file", remedy) from error
    except OSError as error:
        remedy = "Check the directory's permissions and free space, or choose another output path"
        raise SignSpotError(path, f"the file cannot be written ({error.strerror})", remedy) from error
    try:
        yield
    finally:
        lock.release()
