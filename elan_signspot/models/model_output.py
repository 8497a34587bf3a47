"""`ModelOutput` replaces a model file without losing an update that a concurrent command has made to it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from elan_signspot.core.progress import Progress
from elan_signspot.models.model import Model
from elan_signspot.models.serialization import read_model
from elan_signspot.runtime.files import get_stat_signature, require_writable
from elan_signspot.runtime.locking import lock_file


class ModelOutput:
    """This is the model file that a command will write. `existing_model` is its content, or None for a new file.

    Create it before the work, so that an invalid `path` fails early. The work may take hours, so it is done without
    the lock, and reconciled with any concurrent update under the lock.
    """

    def __init__(self, path: Path, progress: Progress) -> None:
        require_writable(path)
        self.path = path
        self.existing_model: Model | None = None
        self._progress = progress
        self._read_file()

    @contextmanager
    def lock_model(self) -> Iterator[bool]:
        """Hold the file's lock, and yield whether another run has changed the file. `existing_model` is current."""
        with lock_file(self.path, self._progress):
            has_changed = get_stat_signature(self.path) != self._signature
            if has_changed:
                self._read_file()
            yield has_changed

    def _read_file(self) -> None:
        self._signature = get_stat_signature(self.path)
        # An empty file, such as a new temporary one, has nothing to lose.
        has_content = self._signature is not None and self._signature.size_bytes > 0
        self.existing_model = read_model(self.path, include_fallback=True) if has_content else None
