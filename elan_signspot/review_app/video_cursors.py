"""This module reads the frames of a video at given times, and resumes decoding where an earlier read stopped.

A seek in long-GOP video decodes up to ten seconds that nobody sees, which consecutive clips thus avoid.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import av

from elan_signspot.formats.video import iter_frames

# A frame is shown for this long before the first frame and after the last. It covers rates down to 5 frames a second.
_MAX_HOLD_MS = 200
# A cursor decodes forward through at most this much video, instead of seeking.
_MAX_RESUME_GAP_MS = 3000
# Each idle cursor holds a decoder, which takes about 30 MB for HD video.
_MAX_IDLE_CURSORS = 3


class VideoCursor:
    """A cursor is an open decoder of the video at `path`, which moves forward from `start_ms`."""

    def __init__(self, path: Path, start_ms: float) -> None:
        self.path = path
        self.time_ms = start_ms
        self._frames = iter_frames(path, max(0, start_ms - _MAX_HOLD_MS))
        self._current: tuple[float, av.VideoFrame] | None = None
        self._next = next(self._frames, None)

    def read_frame(self, time_ms: float) -> av.VideoFrame | None:
        """Return the frame that a player shows at `time_ms`, or None outside the video. `time_ms` must not decrease."""
        self.time_ms = time_ms
        while self._next and self._next[0] <= time_ms:
            self._current = self._next
            self._next = next(self._frames, None)
        if self._current and self._next:
            return self._current[1]
        nearest = self._current or self._next
        return nearest[1] if nearest and time_ms >= 0 and abs(nearest[0] - time_ms) <= _MAX_HOLD_MS else None


class CursorPool:
    """A pool lends each cursor to one thread at a time."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._idle_cursors: list[VideoCursor] = []

    @contextmanager
    def acquire_cursor(self, path: Path, start_ms: float) -> Iterator[VideoCursor]:
        """Yield a cursor that can read `path` from `start_ms`. It is discarded if the block raises an error."""
        cursor = self._pop_cursor(path, start_ms) or VideoCursor(path, start_ms)
        yield cursor
        with self._lock:
            self._idle_cursors = [cursor, *self._idle_cursors][:_MAX_IDLE_CURSORS]

    def _pop_cursor(self, path: Path, start_ms: float) -> VideoCursor | None:
        with self._lock:
            for cursor in self._idle_cursors:
                if cursor.path == path and 0 <= start_ms - cursor.time_ms <= _MAX_RESUME_GAP_MS:
                    self._idle_cursors.remove(cursor)
                    return cursor
        return None
