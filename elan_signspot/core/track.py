"""This module defines a track: one signer's landmarks over time.

Points have shape (frame_count, 67, 2): MediaPipe's first 25 body landmarks, then 21 of the left hand and 21 of the
right. Left and right are the signer's. x increases to the right and y downward. An undetected landmark is NaN.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np

from elan_signspot.core.arrays import Floats

FRAME_MS = 40
# A track takes 48 MB per hour, whether or not its file has any frames in that hour.
MAX_DURATION_MS = 24 * 3_600_000
# Samples that are further apart are not interpolated.
MAX_SAMPLE_GAP_MS = 400

POINT_COUNT = 67
BODY = slice(0, 25)
LEFT_HAND = slice(25, 46)
RIGHT_HAND = slice(46, 67)

NOSE = 0
LEFT_SHOULDER = 11
RIGHT_SHOULDER = 12
LEFT_ELBOW = 13
RIGHT_ELBOW = 14
LEFT_WRIST = 15
RIGHT_WRIST = 16
LEFT_HIP = 23
RIGHT_HIP = 24

# The index of each point's counterpart on the other side: the nose, the eyes, the left-right pairs, the hands.
MIRRORED_INDICES = np.r_[NOSE, 4:7, 1:4, np.arange(7, 25).reshape(-1, 2)[:, ::-1].ravel(), RIGHT_HAND, LEFT_HAND]

BODY_LIMBS = (
    (LEFT_SHOULDER, RIGHT_SHOULDER),
    (LEFT_SHOULDER, LEFT_ELBOW),
    (LEFT_ELBOW, LEFT_WRIST),
    (RIGHT_SHOULDER, RIGHT_ELBOW),
    (RIGHT_ELBOW, RIGHT_WRIST),
    (LEFT_SHOULDER, LEFT_HIP),
    (RIGHT_SHOULDER, RIGHT_HIP),
    (LEFT_HIP, RIGHT_HIP),
)
# Within a hand, point 0 is the wrist. Each finger then has four points from base to tip, starting with the thumb.
_PALM_LIMBS = ((0, 1), (0, 5), (5, 9), (9, 13), (13, 17), (0, 17))
_FINGER_LIMBS = tuple((joint, joint + 1) for joint in range(1, 20) if joint % 4)
HAND_LIMBS = _PALM_LIMBS + _FINGER_LIMBS


@dataclass(frozen=True, eq=False)
class Track:
    """A track holds one signer's landmarks in square pixels. Frame `i` is at media time `i * FRAME_MS`."""

    points_px: Floats
    media_digest: str

    @classmethod
    def from_samples(cls, times_ms: Floats, points_px: Floats, media_digest: str) -> Self:
        """Resample `points_px`, which has one row for each of the increasing `times_ms`, to the track's frame rate."""
        frame_times_ms = np.arange(round(times_ms[-1] / FRAME_MS) + 1, dtype=float) * FRAME_MS
        return cls(resample_points(times_ms, points_px, frame_times_ms), media_digest)

    @property
    def duration_ms(self) -> int:
        """Return the total duration of the frames."""
        return len(self.points_px) * FRAME_MS


def has_signer(points: Floats) -> bool:
    """Return whether any frame of `points` has both shoulders and a hand."""
    is_detected = np.isfinite(points[..., 0])
    has_hand = is_detected[:, LEFT_HAND].any(axis=1) | is_detected[:, RIGHT_HAND].any(axis=1)
    has_shoulders = abs(points[:, LEFT_SHOULDER] - points[:, RIGHT_SHOULDER]).sum(axis=1) > 0
    return bool((has_hand & has_shoulders).any())


def resample_points(
    times_ms: Floats, points: Floats, target_times_ms: Floats, max_gap_ms: float = MAX_SAMPLE_GAP_MS
) -> Floats:
    """Interpolate `points` (sample_count, point_count, 2) linearly from `times_ms` to `target_times_ms`.

    A point that only one of the two neighboring samples has is held for less than one frame. Resampling thus neither
    loses a hand nor fills a frame in which the tracker did not detect it.
    """
    next_indices = np.searchsorted(times_ms, target_times_ms).clip(max=len(times_ms) - 1)
    previous_indices = (next_indices - 1).clip(min=0)
    gaps_ms = times_ms[next_indices] - times_ms[previous_indices]
    weights = ((target_times_ms - times_ms[previous_indices]) / np.maximum(gaps_ms, 1e-9)).astype(np.float32)
    weights[(gaps_ms > max_gap_ms) | (weights < 0) | (weights > 1)] = np.nan
    resampled = points[previous_indices] + weights[:, None, None] * (points[next_indices] - points[previous_indices])

    for indices, opposite_indices in (previous_indices, next_indices), (next_indices, previous_indices):
        distances_ms = abs(times_ms[indices] - target_times_ms)
        opposite_distances_ms = abs(times_ms[opposite_indices] - target_times_ms)
        can_hold = (distances_ms < 0.9 * FRAME_MS) & (distances_ms <= 2 * opposite_distances_ms + 1)
        np.copyto(resampled, points[indices], where=np.isnan(resampled) & can_hold[:, None, None])
    return resampled
