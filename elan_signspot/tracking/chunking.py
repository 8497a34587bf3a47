"""This module divides a video into chunks, the units of parallel work, and tracks one signer in one chunk.

Workers call `make_tracking_plan` and `track_chunk`, so their arguments and results must be picklable.
"""

from bisect import bisect_left
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Self

import numpy as np

from elan_signspot.core.arrays import Floats
from elan_signspot.core.recording import ImageRegion, Side
from elan_signspot.core.track import FRAME_MS
from elan_signspot.formats.video import VideoInfo, iter_frames, probe_video, read_frame_size
from elan_signspot.tracking.landmarker import get_shared_landmarker
from elan_signspot.tracking.signer_detection import SignerDetector, SignerRegion
from elan_signspot.tracking.signer_tracker import DEFAULT_SKIP_POLICY, SignerTracker, SkipPolicy
from elan_signspot.tracking.yuv_frame import YuvFrame

# A chunk is long enough that detecting the signer again costs little, and short enough to balance the workers' load.
MIN_CHUNK_MS = 1400
MAX_CHUNK_MS = 8000
# A chunk is this fraction of the rest of the video, so that the last chunks are short and the workers end together.
CHUNK_FRACTION = 0.25
# In larger frames, decoding twice from a keyframe costs more than an idle worker does, so there are fewer chunks.
LARGE_FRAME_AREA_PX = 900_000
LARGE_FRAME_CHUNK_FRACTION = 0.4

# The signers are located in one frame per interval.
DETECTION_INTERVAL_MS = 12_000
MIN_SAMPLED_FRAMES = 3
MAX_SAMPLED_FRAMES = 24


@dataclass(frozen=True, kw_only=True)
class TrackingPlan:
    """A plan states where a video's signers are, and where its chunks begin and end."""

    pixel_aspect_ratio: float
    end_ms: float
    """The time of the last frame, or the end that the header states if that is later."""
    chunk_boundaries_ms: list[float]
    """These run from 0 to infinity. They depend only on the video, so the result is independent of the worker count."""
    regions: list[SignerRegion]
    """One region, or two from left to right."""
    other_people: list[ImageRegion] | None = None
    """For each person who is not tracked, a region that selects them. It is None in a plan of tracker version 2."""

    @property
    def sides(self) -> list[Side]:
        """Return both sides, the more active signer's first, or an empty list if there is one signer."""
        if len(self.regions) == 1:
            return []
        return sorted(Side, key=lambda side: -self.regions[self.get_region_index(side)].activity)

    def get_region_index(self, side: Side | None) -> int:
        """Return the index in `regions` of the signer on `side`, or of the more active signer if `side` is None."""
        if len(self.regions) == 1:
            return 0
        return 1 if (side or self.sides[0]) is Side.RIGHT else 0


@dataclass(frozen=True, kw_only=True)
class Chunk:
    """A chunk is a few seconds of one signer in one video."""

    video_path: Path
    start_ms: float
    end_ms: float
    region: SignerRegion


@dataclass(frozen=True, eq=False, kw_only=True)
class LandmarkSamples:
    """These are one signer's landmarks at the video's own timestamps."""

    frame_times_ms: Floats
    """The time of every decoded frame, whether or not it was tracked."""
    times_ms: Floats
    """The time of each tracked frame, shape (sample_count,)."""
    points_px: Floats
    """The landmarks in square pixels of the upright image, shape (sample_count, 67, 2)."""

    @classmethod
    def from_chunks(cls, chunk_samples: Sequence[Self]) -> Self:
        """Concatenate `chunk_samples`, which must be in time order."""
        return cls(
            frame_times_ms=np.concatenate([samples.frame_times_ms for samples in chunk_samples]),
            times_ms=np.concatenate([samples.times_ms for samples in chunk_samples]),
            points_px=np.concatenate([samples.points_px for samples in chunk_samples]),
        )


def make_tracking_plan(
    video_path: Path, networks_directory: Path, thread_count: int = 1, search_region: ImageRegion | None = None
) -> TrackingPlan:
    """Return the plan for `search_region` of `video_path`, which is searched on `thread_count` threads."""
    video = probe_video(video_path)
    sample_count = int(np.clip(video.end_ms // DETECTION_INTERVAL_MS + 1, MIN_SAMPLED_FRAMES, MAX_SAMPLED_FRAMES))
    first_ms = max(0, min(video.keyframes_ms, default=0))
    interval_ms = (video.end_ms - first_ms) / (sample_count + 1)
    landmarker = get_shared_landmarker(networks_directory)
    # No chunk can start without the plan, so the other workers would be idle.
    with ThreadPoolExecutor(thread_count) as executor:
        detector = SignerDetector(landmarker, executor, sample_count, search_region)
        for time_ms in first_ms + interval_ms * np.arange(1, sample_count + 1):
            start_ms = _align_to_keyframe(video, time_ms, tolerance_ms=interval_ms / 2)
            for _, frame in islice(iter_frames(video_path, start_ms), 1):
                detector.add_frame(YuvFrame.from_video_frame(frame, video))
        scene = detector.find_scene()
    return TrackingPlan(
        pixel_aspect_ratio=video.pixel_aspect_ratio,
        end_ms=max(video.end_ms, video.header_end_ms),
        chunk_boundaries_ms=compute_chunk_boundaries(video),
        regions=scene.regions,
        other_people=scene.other_people,
    )


def compute_chunk_boundaries(video: VideoInfo) -> list[float]:
    """Return increasing times in ms, from 0 to infinity, that divide `video` into chunks."""
    has_large_frames = video.width_px * video.height_px > LARGE_FRAME_AREA_PX
    fraction = LARGE_FRAME_CHUNK_FRACTION if has_large_frames else CHUNK_FRACTION
    boundaries_ms = [0.0]
    # A remainder of less than half the minimum is part of the last chunk.
    while (remaining_ms := video.end_ms - boundaries_ms[-1]) > 1.5 * MIN_CHUNK_MS:
        chunk_ms = min(max(fraction * remaining_ms, MIN_CHUNK_MS), MAX_CHUNK_MS)
        boundaries_ms.append(_align_to_keyframe(video, boundaries_ms[-1] + chunk_ms, tolerance_ms=chunk_ms / 2))
    return [*boundaries_ms, np.inf]


def _align_to_keyframe(video: VideoInfo, time_ms: float, *, tolerance_ms: float) -> float:
    """Return the nearest keyframe time within `tolerance_ms`, or else `time_ms`. Seeking to a keyframe is cheapest."""
    index = bisect_left(video.keyframes_ms, time_ms)
    neighbors_ms = video.keyframes_ms[max(0, index - 1) : index + 1]
    nearest_ms = min(neighbors_ms, key=lambda keyframe_ms: abs(keyframe_ms - time_ms), default=time_ms)
    return float(nearest_ms if abs(nearest_ms - time_ms) < tolerance_ms else time_ms)


def track_chunk(
    chunk: Chunk, networks_directory: Path, skip_policy: SkipPolicy = DEFAULT_SKIP_POLICY
) -> LandmarkSamples:
    """Return the signer's landmarks in `chunk`."""
    landmarker = get_shared_landmarker(networks_directory)
    tracker = SignerTracker(landmarker, chunk.region.box, skip_policy, chunk.region.face_center)
    frame_size = read_frame_size(chunk.video_path)
    frame_times_ms = []
    tracked_times_ms = []
    previous_track_frame = None
    for time_ms, frame in iter_frames(chunk.video_path, chunk.start_ms, chunk.end_ms):
        frame_times_ms.append(time_ms)
        track_frame = (time_ms + 1) // FRAME_MS  # Containers round timestamps by up to 1 ms.
        if track_frame != previous_track_frame or skip_policy.tracks_every_frame:
            tracker.process_frame(YuvFrame.from_video_frame(frame, frame_size), time_ms)
            tracked_times_ms.append(time_ms)
            previous_track_frame = track_frame
    return LandmarkSamples(
        frame_times_ms=np.array(frame_times_ms), times_ms=np.array(tracked_times_ms), points_px=tracker.get_landmarks()
    )
