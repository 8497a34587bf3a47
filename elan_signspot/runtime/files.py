"""This module reads files and writes them atomically. Every failure is a SignSpotError that names the file."""

import hashlib
import os
import secrets
import shutil
import stat
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from io import BufferedReader, BufferedWriter
from itertools import count
from pathlib import Path
from typing import NamedTuple

from elan_signspot.core.errors import SignSpotError
from elan_signspot.runtime.file_sharing import replace_file, require_not_in_use
from elan_signspot.runtime.permissions import DEFAULT_MODE, OWNER_ONLY_MODE, copy_permissions, restrict_permissions


@contextmanager
def open_for_reading(path: Path) -> Iterator[BufferedReader]:
    """Open the regular file at `path`. A pipe or a device is refused, because it might never end."""
    try:
        if not stat.S_ISREG(path.stat().st_mode):
            raise SignSpotError(path, "the path is not a regular file", "Check the path")
        with path.open("rb") as file:
            yield file
    except OSError as error:
        problem = f"the file cannot be read ({error.strerror})"
        raise SignSpotError(path, problem, "Check the path and its permissions") from error
    except MemoryError as error:
        problem = "the file does not fit in the available memory"
        raise SignSpotError(path, problem, "Close other programs, or split the file") from error


def read_bytes(path: Path, max_bytes: int = 2**30) -> bytes:
    """Return the content of `path`. A file of more than `max_bytes` is refused before it is read."""
    with open_for_reading(path) as file:
        if os.fstat(file.fileno()).st_size > max_bytes:
            problem = f"the file exceeds {max_bytes // 2**20} MiB, the limit for its type"
            raise SignSpotError(path, problem, "Check that it is the right file, or split it")
        return file.read()


def compute_file_digest(path: Path) -> str:
    """Return the SHA-256 of the content of `path`, in hexadecimal."""
    with open_for_reading(path) as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


class StatSignature(NamedTuple):
    """A signature changes whenever its file is written. Cache keys depend on the order of the fields."""

    size_bytes: int
    mtime_ns: int
    ctime_ns: int


def get_stat_signature(path: Path) -> StatSignature | None:
    """Return the signature of `path`, or None if there is no such file."""
    try:
        status = path.stat()
    except OSError:
        return None
    return StatSignature(status.st_size, status.st_mtime_ns, status.st_ctime_ns)


def require_writable(path: Path) -> None:
    """Raise SignSpotError if `path` cannot be written, so that a command fails before its work and not after it."""
    if path.is_dir():
        raise SignSpotError(path, "the output path is a directory", "Pass the path of a file")
    directory = next(parent for parent in path.resolve().parents if parent.exists())
    remedy = "Choose another output path, or change the permissions"
    if not (directory.is_dir() and os.access(directory, os.W_OK)):
        raise SignSpotError(
            path, f"the file cannot be written, because {directory} is not a writable directory", remedy
        )
    if path.exists() and not os.access(path, os.W_OK):
        raise SignSpotError(path, "the file cannot be written, because it is read-only", remedy)
    require_not_in_use(path)


@contextmanager
def open_atomic_writer(
    path: Path, permission_sources: Iterable[Path] = (), *, is_private: bool = False
) -> Iterator[BufferedWriter]:
    """Open a temporary file that replaces `path` if the block raises no exception.

    The file keeps the permissions of the one that it replaces, but is no more readable than any of
    `permission_sources`. A new file that `is_private` is accessible to its owner only. The temporary file has these
    permissions before it has any content.
    """
    target_path = path.resolve()
    temporary_path = target_path.with_name(f".signspot-{secrets.token_hex(8)}.tmp")
    try:
        target_path.parent.mkdir(parents=True, exist_ok=True)
        is_replacement = target_path.exists()
        initial_mode = OWNER_ONLY_MODE if is_private or is_replacement else DEFAULT_MODE
        try:
            with open(temporary_path, "xb", opener=partial(os.open, mode=initial_mode)) as file:
                if is_replacement:
                    copy_permissions(target_path, temporary_path)
                restrict_permissions(temporary_path, permission_sources, adopt_group=not is_replacement)
                yield file
                file.flush()
                os.fsync(file.fileno())
            replace_file(temporary_path, target_path)
        finally:
            with suppress(PermissionError):  # A virus scanner may hold it, and this would hide the first error.
                temporary_path.unlink(missing_ok=True)
    except OSError as error:
        remedy = "Check the directory's permissions and free space, or choose another output path"
        raise SignSpotError(path, f"the file cannot be written ({error.strerror})", remedy) from error


def write_bytes(path: Path, content: bytes, permission_sources: Iterable[Path] = ()) -> None:
    """Replace `path` with `content` atomically. See `open_atomic_writer` for `permission_sources`."""
    with open_atomic_writer(path, permission_sources) as file:
        file.write(content)


def back_up_file(path: Path) -> Path:
    """Copy `path` with its permissions to `NAME.1.bak`, or to the next unused number, and return that path."""
    # ELAN's own backups end in .001, .002 and so on.
    candidate_paths = (path.with_name(f"{path.name}.{number}.bak") for number in count(1))
    backup_path = next(candidate for candidate in candidate_paths if not candidate.exists(follow_symlinks=False))
    with open_for_reading(path) as source_file, open_atomic_writer(backup_path, is_private=True) as backup_file:
        shutil.copyfileobj(source_file, backup_file)
    copy_permissions(path, backup_path)
    return backup_path
