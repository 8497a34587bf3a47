"""This module caches arrays on disk. Concurrent runs share the entries, and any may be deleted or damaged.

NumPy is imported on first use, because `accept` and `cache` import this module and seldom load an entry.
"""

import hashlib
import io
import shutil
import time
import zipfile
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

from elan_signspot.core.errors import SignSpotError
from elan_signspot.runtime.directories import get_cache_directory
from elan_signspot.runtime.files import StatSignature, compute_file_digest, get_stat_signature, open_atomic_writer

CATEGORIES = ("tracks", "search", "training", "digests")
# This member lists the others, because damage to a zip directory can hide or rename one without failing a checksum.
_MEMBER_LIST_KEY = "_names"
# A newer file could change again within the resolution of its timestamps, so its digest is not cached.
_MIN_FILE_AGE_S = 3
# A .npy file starts with a magic string and the length of its header, which ends with a newline.
_NPY_MAGIC_BYTES = 8
_NPY_PREFIX_BYTES = 10


def get_entry_path(category: str, name: str) -> Path:
    """Return the path of the entry `name` in `category`, which is one of CATEGORIES."""
    return get_cache_directory() / category / f"{name}.npz"


def load_entry(path: Path) -> dict[str, Any] | None:
    """Return the arrays of the entry at `path` by key, or None if it is missing or damaged. They are read-only."""
    try:
        with zipfile.ZipFile(path) as archive:
            arrays = {name.removesuffix(".npy"): _parse_array(archive.read(name)) for name in archive.namelist()}
        expected_keys = arrays.pop(_MEMBER_LIST_KEY).tolist()
    except Exception:  # zipfile and NumPy raise many exception types for a damaged file.
        return None
    return arrays if list(arrays) == expected_keys else None


def save_entry(path: Path, arrays: dict[str, Any]) -> None:
    """Write `arrays` atomically to the entry at `path`. Only its owner can read it, as the media may be private."""
    import numpy as np

    members = arrays | {_MEMBER_LIST_KEY: list(arrays)}
    with open_atomic_writer(path, is_private=True) as file:
        np.savez(file, allow_pickle=False, **members)


def is_signature_stable(signature: StatSignature) -> bool:
    """Return whether the file with `signature` is old enough that any further change would alter its signature."""
    return time.time() - signature.mtime_ns / 1e9 > _MIN_FILE_AGE_S


def get_cached_digest(path: Path) -> str:
    """Return the SHA-256 of the file at `path`, which is read again only if its stat signature has changed."""
    signature = get_stat_signature(path)
    if signature is None:
        return compute_file_digest(path)  # This raises the error that names the cause.
    key = ascii((path.resolve(), tuple(signature)))
    entry_path = get_entry_path("digests", hashlib.sha256(key.encode()).hexdigest())
    if entry := load_entry(entry_path):
        return str(entry["digest"])
    digest = compute_file_digest(path)
    if is_signature_stable(signature):
        with suppress(SignSpotError):
            save_entry(entry_path, {"digest": digest})
    return digest


def measure_cache() -> dict[str, int]:
    """Return the size in bytes of each category."""
    bytes_by_category = dict.fromkeys(CATEGORIES, 0)
    for category in CATEGORIES:
        for path in (get_cache_directory() / category).rglob("*.*"):
            with suppress(OSError):  # Another run may have removed the file.
                bytes_by_category[category] += path.stat().st_size
    return bytes_by_category


def clear_cache() -> None:
    """Delete the directory of each category, and nothing else in the cache directory."""
    for category in CATEGORIES:
        directory = get_cache_directory() / category
        try:
            with suppress(FileNotFoundError):
                shutil.rmtree(directory)
        except OSError as error:
            problem = f"the cache directory cannot be deleted ({error.strerror})"
            raise SignSpotError(directory, problem, "Wait for other runs to end, and check its permissions") from error


def _parse_array(content: bytes) -> Any:
    """Return a view of the array in the .npy file `content`. np.load takes twice as long for a corpus's entries."""
    import numpy as np

    data_offset = content.index(b"\n", _NPY_PREFIX_BYTES) + 1
    shape, is_fortran_order, dtype = _parse_header(content[_NPY_MAGIC_BYTES:data_offset])
    return np.frombuffer(content, dtype, offset=data_offset).reshape(shape, order="F" if is_fortran_order else "C")


@lru_cache
def _parse_header(header: bytes) -> tuple[tuple[int, ...], bool, Any]:
    import numpy as np

    return np.lib.format.read_array_header_1_0(io.BytesIO(header))
