"""Read pose-format files in the Holistic and OpenPose layouts, and write them in the Holistic layout."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import BinaryIO

import numpy as np
from numpy.typing import NDArray
from pose_format import Pose
from pose_format.numpy import NumPyPoseBody
from pose_format.pose_header import VERSION, PoseHeader, PoseHeaderComponent, PoseHeaderDimensions

from elan_signspot.core.arrays import Floats
from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.track import (
    BODY,
    BODY_LIMBS,
    FRAME_MS,
    HAND_LIMBS,
    LEFT_HAND,
    LEFT_SHOULDER,
    MAX_DURATION_MS,
    POINT_COUNT,
    RIGHT_SHOULDER,
    Track,
    resample_points,
)
from elan_signspot.formats.pose_file import PoseFile
from elan_signspot.formats.pose_units import (
    MIN_IMAGE_SIDE_PX,
    CoordinateUnit,
    determine_frame_rate,
    determine_unit,
    find_source_video,
    is_plausible_rate,
)
from elan_signspot.formats.video import read_frame_size
from elan_signspot.formats.video_geometry import FrameSize
from elan_signspot.runtime.cache import get_cached_digest
from elan_signspot.runtime.files import open_atomic_writer

# A header stores the image size in unsigned 16-bit fields.
MAX_POSE_SIDE_PX = 2**16 - 1

_MAX_COORDINATE_PX = 1e6
_LIMB_COLOR_RGB = (255, 0, 0)
# The unit of the coordinates is determined from about this many frames.
_SAMPLED_FRAME_COUNT = 500
# A track is read in blocks of this many of its frames, so that the temporary arrays fit a processor's cache.
_BLOCK_FRAME_COUNT = 500

# MediaPipe's landmark names, in its order.
_SIDES = ("LEFT", "RIGHT")
_BODY_POINT_NAMES = [
    "NOSE",
    *(f"{side}_{part}" for side in _SIDES for part in ("EYE_INNER", "EYE", "EYE_OUTER")),
    *("LEFT_EAR", "RIGHT_EAR", "MOUTH_LEFT", "MOUTH_RIGHT"),
    *(f"{side}_{part}" for part in ("SHOULDER", "ELBOW", "WRIST", "PINKY", "INDEX", "THUMB") for side in _SIDES),
    *(f"{side}_{part}" for part in ("HIP", "KNEE", "ANKLE", "HEEL", "FOOT_INDEX") for side in _SIDES),
]
_HAND_POINT_NAMES = [
    *("WRIST", "THUMB_CMC", "THUMB_MCP", "THUMB_IP", "THUMB_TIP"),
    *(
        f"{finger}_{joint}"
        for finger in ("INDEX_FINGER", "MIDDLE_FINGER", "RING_FINGER", "PINKY")
        for joint in ("MCP", "PIP", "DIP", "TIP")
    ),
]
# The index of each body point in a Track, by upper-case name in either layout: LEFT_WRIST is LWrist in OpenPose.
_BODY_POINT_INDICES = {
    alias: index
    for index, name in enumerate(_BODY_POINT_NAMES[BODY])
    for alias in (name, name.replace("LEFT_", "L").replace("RIGHT_", "R"))
}
# The names of the body, left hand and right hand components.
_HOLISTIC_COMPONENTS = ("POSE_LANDMARKS", "LEFT_HAND_LANDMARKS", "RIGHT_HAND_LANDMARKS")
_OPENPOSE_COMPONENTS = ("pose_keypoints_2d", "hand_left_keypoints_2d", "hand_right_keypoints_2d")
# The name, the point names and the limbs of each component that SignSpot writes. No other exporter has these limbs.
_EXPORTED_COMPONENTS = list(
    zip(
        _HOLISTIC_COMPONENTS,
        (_BODY_POINT_NAMES, _HAND_POINT_NAMES, _HAND_POINT_NAMES),
        map(list, (BODY_LIMBS, HAND_LIMBS, HAND_LIMBS)),
        strict=True,
    )
)


class PoseReader:
    """This reads the file at `path` at its true frame rate, in a unit that is the same for x and y."""

    def __init__(self, path: Path) -> None:
        self.file = PoseFile(path)
        self._column_by_point_index = _map_point_columns(path, self.file.header)
        self._is_exported = _has_exported_components(self.file.header)
        self.rate_hz = float(self.file.stored_rate_hz)
        # SignSpot stores the exact rate. A version below 0.2 means that another program has converted the file.
        if not (self._is_exported and self.file.version == VERSION and is_plausible_rate(self.rate_hz)):
            self.rate_hz = determine_frame_rate(self.file, self._video_path)
        if self.file.frame_count * 1000 / self.rate_hz > MAX_DURATION_MS:
            problem = "the duration exceeds the limit of 24 hours"
            raise SignSpotError(path, problem, "Check the frame rate, or split the file")

    @property
    def track_frame_count(self) -> int:
        """Return the number of frames of a track from this file."""
        return round((self.file.frame_count - 1) * 1000 / self.rate_hz / FRAME_MS) + 1

    @cached_property
    def image_size(self) -> FrameSize | None:
        """Return the size of the image in which the landmarks were detected, or None if it is unknown."""
        dimensions = self.file.header.dimensions
        video_size = None
        if self._video_path:
            with suppress(SignSpotError):
                video_size = read_frame_size(self._video_path)
        if min(dimensions.width, dimensions.height) < MIN_IMAGE_SIDE_PX:
            return video_size
        if video_size and (video_size.width_px, video_size.height_px) == (dimensions.width, dimensions.height):
            return video_size
        display_width_px = dimensions.depth if self._is_exported and dimensions.depth else dimensions.width
        return FrameSize(dimensions.width, dimensions.height, display_width_px / dimensions.width)

    @cached_property
    def stored_unit(self) -> CoordinateUnit:
        """Return the unit of the coordinates in the file."""
        frames = range(0, self.file.frame_count, max(1, self.file.frame_count // _SAMPLED_FRAME_COUNT))
        shoulders = self._read_shoulders(frames)
        if len(shoulders) == 0:
            shoulders = self._read_shoulders(range(self.file.frame_count))
        return determine_unit(self.file.path, shoulders)

    @cached_property
    def scale(self) -> tuple[float, float]:
        """Return the factors for the stored x and y coordinates."""
        if self.stored_unit is CoordinateUnit.BODY:
            return (1, 1)
        size = self.image_size
        if self.stored_unit is CoordinateUnit.PIXELS:
            return (size.pixel_aspect_ratio if size else 1, 1)
        if size is None:
            problem = "the coordinates are fractions of an image whose width and height are not in the header"
            remedy = "Export the file again with the video's size, or put the video beside it under the same name"
            raise SignSpotError(self.file.path, problem, remedy)
        return (size.display_width_px, size.height_px)

    def read_points(self, point_indices: Sequence[int]) -> Floats:
        """Return the Track points `point_indices` of all people, shape (frame_count, slot_count, point_count, 2)."""
        return self._read_stored_points(point_indices, range(self.file.frame_count)) * np.array(self.scale, np.float32)

    def read_track(self, slots: NDArray[np.intp] | None = None) -> Track:
        """Return the track of the person who is in slot `slots[i]` in frame `i`, or absent if that is -1.

        By default, it is the first slot of each frame.
        """
        times_ms = np.arange(self.file.frame_count) * 1000 / self.rate_hz
        slots = np.zeros(len(times_ms), np.intp) if slots is None else slots
        points_px = np.empty((self.track_frame_count, POINT_COUNT, 2), np.float32)
        # Broadcasting along an axis of only two elements is several times slower.
        scales = np.tile(np.array(self.scale, np.float32), (POINT_COUNT, 1))
        for start in range(0, len(points_px), _BLOCK_FRAME_COUNT):
            block_px = points_px[start : start + _BLOCK_FRAME_COUNT]
            target_times_ms = np.arange(start, start + len(block_px), dtype=float) * FRAME_MS
            first_index, last_index = np.searchsorted(times_ms, target_times_ms[[0, -1]]).clip(max=len(times_ms) - 1)
            frames = range(max(0, first_index - 1), last_index + 1)
            points = self._read_stored_points(range(POINT_COUNT), frames, slots[frames])[:, 0]
            block_px[:] = resample_points(times_ms[frames], points * scales, target_times_ms)
        return Track(points_px, get_cached_digest(self.file.path))

    @cached_property
    def _video_path(self) -> Path | None:
        return find_source_video(self.file.path)

    def _read_shoulders(self, frames: range) -> Floats:
        """Return each pair of shoulders in `frames` in the stored unit, shape (pair_count, 2, 2)."""
        shoulders = self._read_stored_points([LEFT_SHOULDER, RIGHT_SHOULDER], frames).reshape(-1, 2, 2)
        return shoulders[np.isfinite(shoulders).all(axis=(1, 2)) & (shoulders[:, 0] != shoulders[:, 1]).any(axis=1)]

    def _read_stored_points(
        self, point_indices: Sequence[int], frames: range, slots: NDArray[np.intp] | None = None
    ) -> Floats:
        """Return shape (frame_count, slot_count, point_count, 2). With `slots`, one slot is taken from each frame."""
        columns = np.array([self._column_by_point_index.get(index, -1) for index in point_indices])
        slot_count = self.file.slot_count if slots is None else 1
        points = np.empty((len(frames), slot_count, len(columns), 2), np.float32)
        start = 0
        for block in self.file.iter_blocks(columns.tolist(), frames):
            rows = slice(start, start + len(block))
            points[rows] = block if slots is None else block[np.arange(len(block)), slots[rows], None]
            start = rows.stop
        points[:, :, columns < 0] = np.nan
        if slots is not None:
            points[slots < 0] = np.nan
        is_valid = abs(points) < _MAX_COORDINATE_PX
        points[~(is_valid[..., 0] & is_valid[..., 1])] = np.nan
        return points


def read_pose(path: Path) -> Track:
    """Return the track of the first person in the file at `path`. Points with confidence 0 become NaN."""
    return PoseReader(path).read_track()


def read_pose_duration_ms(path: Path) -> int:
    """Return the duration of the tracks in the file at `path`, without reading its points."""
    return PoseReader(path).track_frame_count * FRAME_MS


def is_exported_pose(path: Path) -> bool:
    """Return whether `path` has the layout that `encode_pose` writes."""
    with suppress(SignSpotError):
        return _has_exported_components(PoseFile(path).header)
    return False


def write_pose(path: Path, points_px: Floats, rate_hz: float, width_px: int, height_px: int) -> None:
    """Write `points_px`, which are in square pixels, to `path` atomically. See `encode_pose`."""
    with open_atomic_writer(path) as file:
        encode_pose(file, points_px, rate_hz, FrameSize(width_px, height_px, pixel_aspect_ratio=1))


def encode_pose(file: BinaryIO, points_px: Floats, rate_hz: float, image_size: FrameSize) -> None:
    """Write `points_px` in the Holistic layout, without the face. z is 0, and the legs have confidence 0.

    `points_px` has shape (frame_count, POINT_COUNT, 2) or (frame_count, person_count, POINT_COUNT, 2). The format has
    no field for the shape of pixels. If they are not square, the unused depth holds the width in square pixels.
    """
    leg_point_count = len(_BODY_POINT_NAMES) - BODY.stop
    points_by_person = points_px.reshape(len(points_px), -1, POINT_COUNT, 2)
    points_xy = np.insert(points_by_person, [BODY.stop] * leg_point_count, np.nan, axis=2)
    points_xyz = np.pad(np.nan_to_num(points_xy), ((0, 0), (0, 0), (0, 0), (0, 1)))
    confidences = np.isfinite(points_xy[..., 0]).astype(np.float32)

    depth = 0 if image_size.pixel_aspect_ratio == 1 else min(round(image_size.display_width_px), MAX_POSE_SIDE_PX)
    dimensions = PoseHeaderDimensions(image_size.width_px, image_size.height_px, depth)
    components = [
        PoseHeaderComponent(name, point_names, limbs=limbs, colors=[_LIMB_COLOR_RGB], point_format="XYZC")
        for name, point_names, limbs in _EXPORTED_COMPONENTS
    ]
    Pose(PoseHeader(VERSION, dimensions, components), NumPyPoseBody(rate_hz, points_xyz, confidences)).write(file)


def _has_exported_components(header: PoseHeader) -> bool:
    components = [(component.name, component.points, component.limbs) for component in header.components]
    return components == _EXPORTED_COMPONENTS


def _map_point_columns(path: Path, header: PoseHeader) -> dict[int, int]:
    """Return the file's column for each Track point that it has, keyed by the point's index."""
    point_names_by_component: dict[str, dict[int, str]] = {}
    first_column = 0
    for component in header.components:
        point_names_by_component[component.name] = dict(enumerate(component.points, first_column))
        first_column += len(component.points)

    for body_name, left_hand_name, right_hand_name in (_HOLISTIC_COMPONENTS, _OPENPOSE_COMPONENTS):
        body_point_names = point_names_by_component.get(body_name, {})
        left_hand_columns = list(point_names_by_component.get(left_hand_name, {}))
        right_hand_columns = list(point_names_by_component.get(right_hand_name, {}))
        if body_point_names and len(left_hand_columns) == len(right_hand_columns) == len(_HAND_POINT_NAMES):
            body_columns = {
                _BODY_POINT_INDICES[name.upper()]: column
                for column, name in body_point_names.items()
                if name.upper() in _BODY_POINT_INDICES
            }
            return body_columns | dict(enumerate(left_hand_columns + right_hand_columns, LEFT_HAND.start))
    problem = "the file does not have the body and hand components of Holistic or OpenPose"
    raise SignSpotError(path, problem, "Pass the video instead")
