"""Read selected points of a pose-format file in blocks.

pose-format itself reads all points at once, which for Holistic is sixteen times the data that is needed. It also reads
only the first person of a version 0.0 file.
"""

import os
import struct
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import BinaryIO

import numpy as np
from pose_format.pose_header import PoseHeader
from pose_format.utils.reader import BufferReader

from elan_signspot.core.arrays import Floats
from elan_signspot.core.errors import SignSpotError
from elan_signspot.runtime.files import open_for_reading

# Five hours of Holistic, including the face, at 50 frames per second.
MAX_POSE_BYTES = 8 * 1024**3
EXPORT_REMEDY = "Export the file again, or pass the video instead"

# Holistic's header has 15 kB.
_MAX_HEADER_BYTES = 2**18
_BLOCK_BYTES = 2**24
_MAX_SLOT_COUNT = 100
_FLOAT = np.dtype("<f4")
# Version 0.0 has a count before the people of each frame, and an id before the points of each person.
_SHORT = struct.Struct("<H")


class PoseFile:
    """This is the header of the file at `path`, and the location of its points.

    Each frame has up to `slot_count` people. A person need not be in the same slot in every frame.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        with open_for_reading(path) as file:
            file_bytes = os.fstat(file.fileno()).st_size
            if file_bytes > MAX_POSE_BYTES:
                problem = f"the file exceeds {MAX_POSE_BYTES // 2**20} MiB, the limit for its type"
                raise SignSpotError(path, problem, "Check that it is the right file, or split it")
            try:
                self._read_header(file, file_bytes)
            except (struct.error, ValueError, TypeError, ZeroDivisionError) as error:
                raise SignSpotError(path, "the file is not a readable .pose file", EXPORT_REMEDY) from error
        if not self.frame_count * self.slot_count * self._column_count:
            raise SignSpotError(path, "the file has no frames with landmarks", EXPORT_REMEDY)
        if self._coordinate_count < 2:
            raise SignSpotError(path, "the landmarks have fewer than 2 coordinates", EXPORT_REMEDY)
        if self.slot_count > _MAX_SLOT_COUNT:
            raise SignSpotError(path, f"the file has more than {_MAX_SLOT_COUNT} people", EXPORT_REMEDY)

    def iter_blocks(self, columns: Sequence[int], frames: range) -> Iterator[Floats]:
        """Yield the points `columns` of `frames` in blocks of shape (frame_count, slot_count, column_count, 2).

        A point without a positive confidence is NaN.
        """
        frame_bytes = self.slot_count * self._column_count * self._coordinate_count * _FLOAT.itemsize
        block_length = max(1, _BLOCK_BYTES // frame_bytes)
        read_block = self._read_interleaved_block if self.version == 0 else self._read_planar_block
        with open_for_reading(self.path) as file:
            for start in range(0, len(frames), block_length):
                try:
                    points, confidences = read_block(file, frames[start : start + block_length])
                except ValueError as error:
                    problem = "the file was changed while SignSpot was running"
                    raise SignSpotError(self.path, problem, "Run the command again") from error
                # Indexing with `columns` would return a transposed layout, which slows every later operation.
                points_xy = points.take(columns, axis=2)[..., :2]
                points_xy[~(confidences.take(columns, axis=2) > 0)] = np.nan
                yield points_xy

    def _read_header(self, file: BinaryIO, file_bytes: int) -> None:
        reader = BufferReader(file.read(_MAX_HEADER_BYTES))
        self.header: PoseHeader = PoseHeader.read(reader)
        self.version = round(self.header.version, 3)
        self._column_count: int = self.header.total_points()
        self._coordinate_count: int = self.header.num_dims()
        self._person_bytes = self._column_count * (self._coordinate_count + 1) * _FLOAT.itemsize
        self.stored_rate_hz: float
        self.frame_count: int
        self.slot_count: int
        match self.version:
            case 0:
                self.stored_rate_hz, self.frame_count = reader.unpack(struct.Struct("<HH"))
                end_offset = self._index_frames(file, reader.read_offset)
            case 0.1:
                # The stored frame count has only 16 bits, so it can have overflowed.
                self.stored_rate_hz, _, self.slot_count = reader.unpack(struct.Struct("<HHH"))
                self.frame_count = (file_bytes - reader.read_offset) // (self.slot_count * self._person_bytes)
                end_offset = file_bytes
            case 0.2:
                self.stored_rate_hz, self.frame_count, self.slot_count = reader.unpack(struct.Struct("<fIH"))
                end_offset = reader.read_offset + self.frame_count * self.slot_count * self._person_bytes
            case _:
                raise ValueError(f"unknown version {self.version}")
        self._body_offset: int = reader.read_offset
        if end_offset > file_bytes:
            raise ValueError("the file is truncated")

    def _index_frames(self, file: BinaryIO, offset: int) -> int:
        """Locate each frame of a version 0.0 file whose body starts at `offset`, and return where the body ends."""
        self._frame_extents: list[tuple[int, int]] = []
        for _ in range(self.frame_count):
            file.seek(offset)
            (person_count,) = _SHORT.unpack(file.read(_SHORT.size))
            self._frame_extents.append((offset + _SHORT.size, person_count))
            offset += _SHORT.size + person_count * (_SHORT.size + self._person_bytes)
        self.slot_count = max((person_count for _, person_count in self._frame_extents), default=0)
        return offset

    def _read_planar_block(self, file: BinaryIO, frames: range) -> tuple[Floats, Floats]:
        """Return coordinates and confidences from a file that has all of the former before all of the latter."""
        shape = (len(frames), self.slot_count, self._column_count)
        confidence_bytes = self.slot_count * self._column_count * _FLOAT.itemsize
        coordinate_bytes = confidence_bytes * self._coordinate_count
        confidence_offset = self._body_offset + self.frame_count * coordinate_bytes
        points = _read_rows(file, frames, offset=self._body_offset, row_bytes=coordinate_bytes)
        confidences = _read_rows(file, frames, offset=confidence_offset, row_bytes=confidence_bytes)
        return points.reshape(*shape, self._coordinate_count), confidences.reshape(shape)

    def _read_interleaved_block(self, file: BinaryIO, frames: range) -> tuple[Floats, Floats]:
        """Return coordinates and confidences from a version 0.0 file, in which each point ends with its confidence."""
        person_shape = (self._column_count, self._coordinate_count + 1)
        person_type = np.dtype([("id", "<i2"), ("points", _FLOAT, person_shape)])
        block = np.zeros((len(frames), self.slot_count, *person_shape), np.float32)
        for frame, frame_index in zip(block, frames, strict=True):
            offset, person_count = self._frame_extents[frame_index]
            file.seek(offset)
            frame[:person_count] = np.frombuffer(file.read(person_count * person_type.itemsize), person_type)["points"]
        return block[..., :-1], block[..., -1]


def _read_rows(file: BinaryIO, rows: range, *, offset: int, row_bytes: int) -> Floats:
    """Return the concatenated `rows` of the array of floats that starts at byte `offset` of `file`."""
    run_length = len(rows) if rows.step == 1 else 1
    runs = []
    for row in rows[::run_length]:
        file.seek(offset + row * row_bytes)
        runs.append(file.read(run_length * row_bytes))
    return np.frombuffer(b"".join(runs), _FLOAT)
