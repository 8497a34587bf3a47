"""This module defines the cache entries of one video. Their names and array keys are a stored format.

The entries are in `tracks/DIGEST-TRACKER_VERSION/`, where DIGEST is the SHA-256 of the video, followed by the user's
region if there is one:

- `plan.npz` is the TrackingPlan.
- `seat-REGION.npz` holds the LandmarkSamples of one region for the complete video.
- `seat-REGION/CHUNK.npz` holds those of one chunk, until the complete entry is written.

The entries of version 2 stay in use if that version read the video correctly. An entry `valid.npz` or `invalid.npz`
beside them records the result of the check.
"""

import shutil
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Self

import numpy as np

from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.recording import ImageRegion, Media
from elan_signspot.corpus.filenames import is_pose
from elan_signspot.formats.pose import PoseReader
from elan_signspot.formats.video import read_header_duration_ms
from elan_signspot.runtime.cache import get_cached_digest, get_entry_path, load_entry, save_entry
from elan_signspot.tracking.cache_migration import is_pose_read_as_before, is_video_read_as_before
from elan_signspot.tracking.chunking import LandmarkSamples, TrackingPlan
from elan_signspot.tracking.signer_detection import SignerRegion
from elan_signspot.tracking.yuv_frame import BoundingBox

# Increment this with any change after which earlier tracks are wrong. Tracks that are as accurate stay in use, because
# tracking a corpus again takes days. If every earlier track is wrong, also remove the migration.
TRACKER_VERSION = 3

_PREVIOUS_VERSION = 2
_PLAN_ENTRY_NAME = "plan"
_VALID_ENTRY_NAME = "valid"
_INVALID_ENTRY_NAME = "invalid"


@dataclass
class TrackCache:
    """This reads and writes the entries of the video with `digest`. If `is_enabled` is false, it does neither."""

    digest: str
    is_enabled: bool = True
    version: int = TRACKER_VERSION
    write_error: SignSpotError | None = None
    """The error of the last failed write. A failed write does not stop tracking."""

    @classmethod
    def from_video(cls, video_path: Path, region: ImageRegion | None = None, file_digest: str = "") -> Self:
        """Return the cache of `region` of the video at `video_path`. It is the previous version's if that is valid."""
        cache = cls(Media(video_path, region=region).build_digest(file_digest or get_cached_digest(video_path)))
        if cache._has_entry(_PLAN_ENTRY_NAME):
            return cache
        previous_cache = replace(cache, version=_PREVIOUS_VERSION)
        return previous_cache if previous_cache._validate_entries(video_path) else cache

    def load_plan(self) -> TrackingPlan | None:
        """Return the cached plan, or None if there is none."""
        arrays = self._load_arrays(_PLAN_ENTRY_NAME)
        if arrays is None:
            return None
        other_people = arrays.get("other_people")
        return TrackingPlan(
            pixel_aspect_ratio=arrays["pixel_aspect"].item(),
            end_ms=arrays["end_ms"].item(),
            chunk_boundaries_ms=arrays["cuts_ms"].tolist(),
            regions=_decode_regions(arrays),
            other_people=None if other_people is None else list(map(ImageRegion.from_text, other_people.tolist())),
        )

    def save_plan(self, plan: TrackingPlan) -> None:
        """Write `plan` to the cache."""
        arrays: dict[str, Any] = {
            "pixel_aspect": plan.pixel_aspect_ratio,
            "end_ms": plan.end_ms,
            "cuts_ms": plan.chunk_boundaries_ms,
            "seats": [_encode_region(region) for region in plan.regions],
        }
        if plan.other_people is not None:
            arrays["other_people"] = np.array(list(map(str, plan.other_people)), str)
        if plan.regions[0].face_center is not None:
            arrays["faces"] = [region.face_center for region in plan.regions]
        self._save_arrays(_PLAN_ENTRY_NAME, arrays)

    def load_samples(self, region_index: int, chunk_index: int | None = None) -> LandmarkSamples | None:
        """Return the cached samples of one chunk, or of the complete video if `chunk_index` is None."""
        arrays = self._load_arrays(_format_samples_name(region_index, chunk_index))
        if arrays is None:
            return None
        return LandmarkSamples(
            frame_times_ms=arrays["frame_times_ms"], times_ms=arrays["times_ms"], points_px=arrays["points_px"]
        )

    def save_samples(self, samples: LandmarkSamples, region_index: int, chunk_index: int | None = None) -> bool:
        """Write `samples`, and return whether they were written. The complete video's entry replaces its chunks'."""
        arrays = {
            "frame_times_ms": samples.frame_times_ms,
            "times_ms": samples.times_ms,
            "points_px": samples.points_px,
        }
        is_saved = self._save_arrays(_format_samples_name(region_index, chunk_index), arrays)
        if is_saved and chunk_index is None:
            chunk_directory = self._get_path(_format_samples_name(region_index, chunk_index=0)).parent
            shutil.rmtree(chunk_directory, ignore_errors=True)
        return is_saved

    def _validate_entries(self, video_path: Path) -> bool:
        """Return whether there are entries, and are correct for `video_path`. The video is inspected only once."""
        if not self._has_entry(_PLAN_ENTRY_NAME) or self._has_entry(_INVALID_ENTRY_NAME):
            return False
        if self._has_entry(_VALID_ENTRY_NAME):
            return True
        is_valid = is_video_read_as_before(video_path)
        with suppress(SignSpotError):
            save_entry(self._get_path(_VALID_ENTRY_NAME if is_valid else _INVALID_ENTRY_NAME), {})
        return is_valid

    def _has_entry(self, entry_name: str) -> bool:
        return self._get_path(entry_name).is_file()

    def _get_path(self, entry_name: str) -> Path:
        return get_entry_path("tracks", f"{self.digest}-{self.version}/{entry_name}")

    def _load_arrays(self, entry_name: str) -> dict[str, Any] | None:
        return load_entry(self._get_path(entry_name)) if self.is_enabled else None

    def _save_arrays(self, entry_name: str, arrays: dict[str, Any]) -> bool:
        if not self.is_enabled:
            return False
        try:
            save_entry(self._get_path(entry_name), arrays)
        except SignSpotError as error:
            self.write_error = error
            return False
        return True


def get_track_version(path: Path) -> str:
    """Return a text that changes whenever the tracks of the file at `path` do, for the keys of derived entries."""
    if not is_pose(path):
        return str(TrackCache.from_video(path).version)
    try:
        reader = PoseReader(path)
        if is_pose_read_as_before(reader):
            return str(_PREVIOUS_VERSION)
        # The rate and the scale can come from the video beside the file, which its digest does not cover.
        x_scale, y_scale = reader.scale
        return f"{TRACKER_VERSION}-{reader.rate_hz:.5f}-{x_scale / y_scale:.3f}"
    except SignSpotError:
        return str(TRACKER_VERSION)  # The error is reported when the track is read.


def get_cached_duration_ms(video_path: Path) -> int | None:
    """Return the measured duration of a video that has been tracked, or else `read_header_duration_ms`."""
    plan = TrackCache.from_video(video_path).load_plan()
    return round(plan.end_ms) if plan else read_header_duration_ms(video_path)


def _format_samples_name(region_index: int, chunk_index: int | None) -> str:
    return f"seat-{region_index}" if chunk_index is None else f"seat-{region_index}/{chunk_index}"


def _encode_region(region: SignerRegion) -> list[float]:
    return [region.box.left, region.box.top, region.box.right, region.box.bottom, region.activity]


def _decode_regions(arrays: dict[str, Any]) -> list[SignerRegion]:
    rows = arrays["seats"].tolist()
    face_centers = arrays["faces"].tolist() if "faces" in arrays else [None] * len(rows)
    return [
        SignerRegion(BoundingBox(left=left, top=top, right=right, bottom=bottom), activity, face_center)
        for (left, top, right, bottom, activity), face_center in zip(rows, face_centers, strict=True)
    ]
