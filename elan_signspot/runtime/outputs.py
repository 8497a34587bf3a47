"""This module guards results that can be computed again, such as CSV files, against replacing anything else."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from io import BufferedWriter
from pathlib import Path

from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.progress import NULL_PROGRESS, Progress
from elan_signspot.runtime import cache
from elan_signspot.runtime.files import back_up_file, compute_file_digest, open_atomic_writer, require_writable


class ResultFile:
    """This is the destination of one result. Create it before the work, so that an unusable `path` fails early.

    An existing file at `path` is replaced only if SignSpot wrote it in the same format, as `is_own_format` tells, and
    if it is none of `input_paths`. It is backed up first, unless it is known to be unedited. The result is no more
    readable than `input_paths`.
    """

    def __init__(
        self,
        path: Path,
        is_own_format: Callable[[Path], bool],
        input_paths: Iterable[Path] = (),
        progress: Progress = NULL_PROGRESS,
    ) -> None:
        self.path = path
        self._is_own_format = is_own_format
        self._input_paths = list(input_paths)
        self._progress = progress
        self._validate_path()

    @contextmanager
    def open_writer(self) -> Iterator[BufferedWriter]:
        """Open a temporary file that replaces the destination if the block raises no exception."""
        with open_atomic_writer(self.path, permission_sources=self._input_paths) as file:
            yield file
            self._validate_path()
            if self._has_content() and not _get_receipt_path(self.path).exists():
                backup_path = back_up_file(self.path)
                self._progress.note(f"{self.path} may have been edited, so it is backed up as {backup_path.name}.")
        with suppress(SignSpotError):  # Without the receipt, the next run only makes a needless backup.
            cache.save_entry(_get_receipt_path(self.path), {})

    def write_bytes(self, content: bytes) -> None:
        """Replace the destination with `content`."""
        with self.open_writer() as file:
            file.write(content)

    def _has_content(self) -> bool:
        return self.path.exists() and self.path.stat().st_size > 0

    def _validate_path(self) -> None:
        require_writable(self.path)
        remedy = "Choose another output path"
        if any(_is_same_file(self.path, input_path) for input_path in self._input_paths):
            raise SignSpotError(self.path, "the output would overwrite an input of this command", remedy)
        if self._has_content() and not self._is_own_format(self.path):
            problem = "the output would overwrite a file that is not an earlier result of this kind"
            raise SignSpotError(self.path, problem, f"{remedy}, or delete the file")


def require_distinct_outputs(paths: Iterable[Path | None]) -> None:
    """Raise SignSpotError if two of the output `paths` of one command are the same file."""
    resolved_paths = set()
    for path in filter(None, paths):
        if path.resolve() in resolved_paths:
            raise SignSpotError(path, "two outputs of this command have this path", "Choose a different path for each")
        resolved_paths.add(path.resolve())


def _is_same_file(first_path: Path, second_path: Path) -> bool:
    try:
        return first_path.samefile(second_path)
    except OSError:
        return False


def _get_receipt_path(path: Path) -> Path:
    """Return the cache entry that exists if SignSpot wrote exactly the current content of `path`."""
    return cache.get_entry_path("digests", f"result-{compute_file_digest(path)}")
