"""Read the edit lists of an MP4 or QuickTime file. FFmpeg applies them, but does not report them."""

import os
import struct
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import BinaryIO

from elan_signspot.runtime.files import open_for_reading

_EDIT_LIST_BOX_PATH = (b"moov", b"trak", b"edts", b"elst")
_BOX_HEADER = struct.Struct(">I4s")
_LARGE_SIZE_BYTES = 8
# An edit list starts with its version, flags and entry count. Each entry starts with its duration and media time.
_EDIT_LIST_HEADER_BYTES = 8


def has_leading_empty_edit(path: Path) -> bool:
    """Return whether a track of the file at `path` starts with an empty edit, which delays its presentation."""
    with open_for_reading(path) as file:
        for offset in _find_boxes(file, _EDIT_LIST_BOX_PATH, start=0, end=file.seek(0, os.SEEK_END)):
            file.seek(offset)
            field_bytes = 8 if file.read(_EDIT_LIST_HEADER_BYTES).startswith(b"\x01") else 4
            media_time = int.from_bytes(file.read(2 * field_bytes)[field_bytes:], signed=True)
            if media_time == -1:
                return True
    return False


def _find_boxes(file: BinaryIO, box_path: Sequence[bytes], *, start: int, end: int) -> Iterator[int]:
    """Yield the offset of the content of each box at `box_path` between the offsets `start` and `end`."""
    while start + _BOX_HEADER.size <= end:
        file.seek(start)
        size, box_type = _BOX_HEADER.unpack(file.read(_BOX_HEADER.size))
        if size == 1:
            size = int.from_bytes(file.read(_LARGE_SIZE_BYTES))
        box_end = min(start + size, end) if size >= _BOX_HEADER.size else end
        if box_type == box_path[0]:
            if len(box_path) == 1:
                yield file.tell()
            else:
                yield from _find_boxes(file, box_path[1:], start=file.tell(), end=box_end)
        start = box_end
