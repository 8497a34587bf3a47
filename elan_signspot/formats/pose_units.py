"""Determine the true frame rate of a `.pose` file and the unit of its coordinates, which its header may misstate."""

import os
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path

import numpy as np

from elan_signspot.core.arrays import Floats
from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.track import FRAME_MS
from elan_signspot.formats.pose_file import EXPORT_REMEDY, PoseFile
from elan_signspot.formats.suffixes import VIDEO_SUFFIXES
from elan_signspot.formats.video import probe_video
from elan_signspot.formats.video_container import open_video

# Signs cannot be recognized at a lower rate. A higher one is a container's time base, such as 600 or 1000.
MIN_FRAME_RATE_HZ = 5
MAX_FRAME_RATE_HZ = 300
# A header with a shorter side does not describe an image.
MIN_IMAGE_SIDE_PX = 16

_CASED_VIDEO_SUFFIXES = [cased for suffix in sorted(VIDEO_SUFFIXES) for cased in (suffix, suffix.upper())]
# No camera records at these rates. They are NTSC rates, such as 30000/1001, without their fractional part.
_TRUNCATED_NTSC_RATES_HZ = (23, 29, 47, 59, 119, 239)
_NTSC_FACTOR = 1000 / 1001
# Decoders differ by this many frames at the ends of a video.
_MAX_FRAME_COUNT_DIFFERENCE = 2
_RATE_TOLERANCE = 1e-5
# Shoulders that are further apart are in pixels.
_MAX_NORMALIZED_SHOULDER_WIDTH = 4
# In fractions of the image, the shoulders are closer than this. `Pose.normalize` makes their distance 1.
_MAX_FRACTIONAL_SHOULDER_WIDTH = 0.9
# In fractions of the image, their midpoint is further than this from the left edge. `Pose.normalize` makes it 0.
_MIN_FRACTIONAL_CENTER_X = 0.05
# After each point has been standardized, the mean distance of the shoulders exceeds that of their means by this factor.
_STANDARDIZED_WIDTH_RATIO = 10


class CoordinateUnit(Enum):
    """This is what the coordinates of a `.pose` file measure."""

    PIXELS = auto()
    IMAGE_FRACTIONS = auto()
    BODY = auto()
    """Shoulder widths or meters. They are the same along both axes, and unrelated to the image."""


def find_source_video(pose_path: Path) -> Path | None:
    """Return the video beside `pose_path` that is named like it, as `talk.mp4` for `talk.pose` or `talk.mp4.pose`."""
    stem_path = pose_path.with_suffix("")
    suffixes = [""] if stem_path.suffix.lower() in VIDEO_SUFFIXES else _CASED_VIDEO_SUFFIXES
    # Strings are several times faster than Path objects, which matters in a dictionary of thousands of clips.
    name = next(filter(os.path.isfile, (f"{stem_path}{suffix}" for suffix in suffixes)), None)
    return Path(name) if name else None


def is_plausible_rate(rate_hz: float) -> bool:
    """Return whether signing can have been recorded at `rate_hz`."""
    return MIN_FRAME_RATE_HZ <= rate_hz <= MAX_FRAME_RATE_HZ


def determine_frame_rate(file: PoseFile, video_path: Path | None) -> float:
    """Return the rate in Hz at which the frames of `file` were recorded. `video_path` may be their source."""
    stored_rate_hz = float(file.stored_rate_hz)
    # Exporters round or truncate the rate, or store a default. Only a rate with a fractional part is surely measured.
    if video_path and (stored_rate_hz.is_integer() or not is_plausible_rate(stored_rate_hz)):
        with suppress(SignSpotError):
            if video_rate_hz := _measure_video_rate(file, video_path):
                return video_rate_hz
    if stored_rate_hz in _TRUNCATED_NTSC_RATES_HZ:
        return (stored_rate_hz + 1) * _NTSC_FACTOR
    if not is_plausible_rate(stored_rate_hz):
        problem = f"the frame rate {stored_rate_hz:g} is not between {MIN_FRAME_RATE_HZ} and {MAX_FRAME_RATE_HZ}"
        raise SignSpotError(file.path, problem, EXPORT_REMEDY)
    return stored_rate_hz


def determine_unit(path: Path, shoulders: Floats) -> CoordinateUnit:
    """Return the unit of the file at `path` from a sample of its `shoulders`, shape (sample_count, 2, 2)."""
    if len(shoulders) == 0:
        return CoordinateUnit.PIXELS
    offsets = shoulders[:, 0] - shoulders[:, 1]
    width = np.median(np.linalg.norm(offsets, axis=1))
    if width > _MAX_NORMALIZED_SHOULDER_WIDTH:
        return CoordinateUnit.PIXELS
    center_x = shoulders[..., 0].mean()
    if width > _STANDARDIZED_WIDTH_RATIO * np.linalg.norm(offsets.mean(axis=0)):
        problem = "each landmark was standardized separately, so the coordinates no longer describe a body"
        raise SignSpotError(path, problem, "Export the file again without normalize_distribution, or pass the video")
    if width < _MAX_FRACTIONAL_SHOULDER_WIDTH and _MIN_FRACTIONAL_CENTER_X < center_x < 1:
        return CoordinateUnit.IMAGE_FRACTIONS
    return CoordinateUnit.BODY


def _measure_video_rate(file: PoseFile, video_path: Path) -> float | None:
    """Return the mean frame rate of `video_path`, or None unless `file` has one frame for each of its frames."""
    with open_video(video_path) as (_, stream):
        header_rate_hz = float(stream.average_rate or 0)
    if abs(header_rate_hz - file.stored_rate_hz) < _RATE_TOLERANCE * header_rate_hz:
        return float(file.stored_rate_hz)  # This spares reading the whole video.
    times_ms = probe_video(video_path).frame_times_ms
    if abs(len(times_ms) - file.frame_count) > _MAX_FRAME_COUNT_DIFFERENCE or len(set(times_ms)) < 2:
        return None
    duration_ms = float(times_ms[-1] - times_ms[0])
    rate_hz = 1000 * (len(times_ms) - 1) / duration_ms
    drift_ms = duration_ms * abs(1 - file.stored_rate_hz / rate_hz)
    return float(file.stored_rate_hz) if drift_ms < FRAME_MS / 2 else rate_hz
