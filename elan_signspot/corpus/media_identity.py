"""Compare media files by content, and paths by their directories and by the view that their names indicate."""

import os
from collections.abc import Sequence
from functools import lru_cache
from itertools import takewhile
from pathlib import Path
from unicodedata import normalize

from elan_signspot.corpus.filenames import MAX_CACHED_NAMES, normalize_stem, parse_filename
from elan_signspot.runtime.cache import get_cached_digest

type DirectoryNames = tuple[str, ...]


def has_same_content(first_path: Path, second_path: Path) -> bool:
    """Return whether two existing files are one file or copies. Empty files are placeholders, and never copies."""
    if first_path.samefile(second_path):
        return True
    if not 0 < first_path.stat().st_size == second_path.stat().st_size:
        return False
    return get_cached_digest(first_path) == get_cached_digest(second_path)


def is_same_view(first_path: Path, second_path: Path) -> bool:
    """Return whether the names of `first_path` and `second_path` indicate the same session, signer and camera."""
    if normalize_stem(first_path) == normalize_stem(second_path):
        return True
    return parse_filename(first_path) == parse_filename(second_path)


def normalize_directory_names(names: Sequence[str]) -> DirectoryNames:
    """Return `names` in NFC and case-folded, without the root, `.` and `..`."""
    return tuple(normalize("NFC", name).casefold() for name in names if name.strip("./\\"))


def get_directory_names(path: Path) -> DirectoryNames:
    """Return the normalized names of the directories that contain the file `path`, from the outermost."""
    return _split_directory_names(str(path.absolute()))


@lru_cache(MAX_CACHED_NAMES)
def _split_directory_names(absolute_path: str) -> DirectoryNames:
    return normalize_directory_names(Path(os.path.normpath(absolute_path)).parts[:-1])


def count_shared_directories(first_names: DirectoryNames, second_names: DirectoryNames) -> int:
    """Return the length of the common suffix, which is the part of a path that survives a move to another computer."""
    name_pairs = zip(reversed(first_names), reversed(second_names), strict=False)
    return sum(1 for _ in takewhile(lambda names: names[0] == names[1], name_pairs))
