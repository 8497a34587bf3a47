"""List the files under a directory, and report each entry that is skipped."""

import mimetypes
import os
import re
import stat
from collections import defaultdict, deque
from collections.abc import Iterable, Mapping
from pathlib import Path

from elan_signspot.core.progress import NULL_PROGRESS, Progress
from elan_signspot.corpus.filenames import is_eaf, is_media, parse_filename, select_trackable_media

# ELAN and SignSpot write these files, which `mimetypes` does not know. ELAN's backups end in .001, .002 and so on.
_COMPANION_SUFFIX_PATTERN = re.compile(r"\.(eaf|etf|ecv|pfsx?|cmdi|imdi|signspot|bak|lock|\d{3})", re.IGNORECASE)
# A corpus can have thousands of files that are skipped for one reason, such as its face cameras.
_MAX_LISTED_PATHS = 50


def list_files(directory: Path, progress: Progress = NULL_PROGRESS) -> list[Path]:
    """Return the sorted files under `directory`, following symbolic links, and report skipped entries to `progress`."""
    file_paths: list[Path] = []
    reason_by_path = {}
    listed_path_by_target: dict[Path, Path] = {}
    root_ancestors = directory.resolve().parents
    pending_directories = deque([directory])
    while pending_directories:
        parent = pending_directories.pop()
        target = parent.resolve()
        if target in root_ancestors:
            reason_by_path[parent] = f"the link leads to a directory that contains {directory}"
            continue
        if target in listed_path_by_target:
            reason_by_path[parent] = f"it is the same directory as {listed_path_by_target[target]}"
            continue
        listed_path_by_target[target] = parent
        try:
            entries = sorted(os.scandir(parent), key=lambda entry: entry.name)
        except OSError as error:
            reason_by_path[parent] = f"the directory cannot be read ({error.strerror})"
            continue
        for entry in entries:
            path = parent / entry.name
            try:
                if entry.name.startswith("."):
                    # The `._` files of macOS hold only the metadata of the file with the rest of their name.
                    if not entry.name.startswith("._") and (entry.is_dir() or is_eaf(path) or is_media(path)):
                        reason_by_path[path] = "hidden files and directories are not read"
                elif not entry.is_symlink():
                    (pending_directories if entry.is_dir() else file_paths).append(path)
                elif stat.S_ISDIR(entry.stat().st_mode):
                    # Links are followed last, so that a directory is listed under its own name if it has both.
                    pending_directories.appendleft(path)
                else:
                    file_paths.append(path)
            except OSError as error:
                reason_by_path[path] = f"the link cannot be followed ({error.strerror})"
    report_skips(reason_by_path, progress)
    return sorted(file_paths)


def select_media_files(paths: Iterable[Path], progress: Progress = NULL_PROGRESS) -> list[Path]:
    """Return the videos and `.pose` files in `paths`, and report the others that may be videos to `progress`."""
    paths = list(paths)
    reason = "the suffix is not that of a known video format"
    report_skips({path: reason for path in paths if not is_media(path) and may_be_media(path)}, progress)
    return list(filter(is_media, paths))


def select_trackable_files(paths: Iterable[Path], progress: Progress = NULL_PROGRESS) -> list[Path]:
    """Return the media in `paths` whose camera is suitable for tracking, and report other media to `progress`."""
    media_paths = select_media_files(paths, progress)
    trackable_paths = select_trackable_media(media_paths)
    reason_by_path = {
        path: "the session has a video of each single signer"
        if parse_filename(path).is_trackable
        else "face, top and overview cameras are not tracked"
        for path in set(media_paths).difference(trackable_paths)
    }
    report_skips(reason_by_path, progress)
    return trackable_paths


def report_skips(reason_by_path: Mapping[Path, str], progress: Progress) -> None:
    """Report one note per distinct reason. A reason starts in lower case, and has no final period."""
    paths_by_reason = defaultdict(list)
    for path, reason in sorted(reason_by_path.items()):
        paths_by_reason[reason].append(str(path))
    for reason, paths in paths_by_reason.items():
        remainder = f" and {len(paths) - _MAX_LISTED_PATHS} more" if len(paths) > _MAX_LISTED_PATHS else ""
        progress.note(f"Skipped {', '.join(paths[:_MAX_LISTED_PATHS])}{remainder}: {reason}.")


def may_be_media(path: Path) -> bool:
    """Return whether the suffix of `path` is that of a media file, or of no known type."""
    if is_media(path):
        return True
    if _COMPANION_SUFFIX_PATTERN.fullmatch(path.suffix):
        return False
    mime_type, _ = mimetypes.guess_file_type(path)
    # Some systems register .ts, the suffix of an MPEG transport stream, as a text format.
    return mime_type is None or mime_type.startswith("video/") or path.suffix.lower() == ".ts"
