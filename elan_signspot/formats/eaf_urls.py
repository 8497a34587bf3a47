"""Convert between local paths and the URLs by which an EAF links its media and vocabularies."""

import os
import re
from pathlib import Path


def convert_to_local_path(url: str) -> str:
    """Return the path in `url`, or only the file name if `url` is remote: a stat() on a share opens a connection."""
    path = url.strip().replace("\\", "/")
    if re.match(r"https?://", path, re.IGNORECASE):
        path = path.partition("?")[0]
    # Strip "file:" with the slashes before a Windows drive letter, or else with a local authority.
    path = re.sub(r"^file:/*(?:localhost/)?([a-z])[:|](?=/)", r"\1:", path, flags=re.IGNORECASE)
    path = re.sub(r"^file:(//(localhost)?(?=/)|//(?=\.\.?/))?", "", path, flags=re.IGNORECASE)
    is_remote = re.match(r"(\w\w+:)?//", path) is not None
    return path.rpartition("/")[2] if is_remote else path


def make_relative_url(path: Path, base_directory: Path) -> str | None:
    """Return the relative URL of `path` as ELAN writes it, or None if `base_directory` is on another drive."""
    if path.drive != base_directory.drive:
        return None
    relative_path = Path(os.path.relpath(path, base_directory)).as_posix()
    return relative_path if relative_path.startswith("../") else f"./{relative_path}"
