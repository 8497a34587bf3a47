"""A skeleton is a signer's upper body in coordinates that do not depend on the camera's framing.

Its shape is (frame_count, 49). Each point is a complex number x + iy, in shoulder widths from the midpoint of the
shoulders. x increases to the right of the image and y downward. An undetected point is NaN. The points are the nose;
the left and right shoulder, elbow and wrist; 21 of the left hand; and 21 of the right hand.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from elan_signspot.core import track as landmarks
from elan_signspot.core.arrays import Bools, Floats
from elan_signspot.core.track import Track

type Skeleton = NDArray[np.complexfloating]

MISSING_POINT = complex(np.nan, np.nan)

# Indices on the point axis of a skeleton.
NOSE = 0
SHOULDERS = slice(1, 3)
ELBOWS = slice(3, 5)
WRISTS = slice(5, 7)
HANDS = slice(7, 49)

# Indices on the side axis of a pair, such as the result of get_hands() or get_wrists().
LEFT = 0
RIGHT = 1

# Indices within one hand, in MediaPipe's numbering.
HAND_POINT_COUNT = 21
HAND_WRIST = 0
PALM = [0, 5, 9, 13, 17]

# Shoulders shrug and turn during a sign, so the scale is their median width over a window of this length.
SCALE_WINDOW_FRAMES = 101
# A point that is undetected for at most this long is assumed to move in a straight line.
MAX_INTERPOLATED_GAP_FRAMES = 3

_TRACK_INDICES = np.r_[
    landmarks.NOSE, landmarks.LEFT_SHOULDER : landmarks.RIGHT_WRIST + 1, landmarks.LEFT_HAND, landmarks.RIGHT_HAND
]
# For each point, its counterpart on the opposite side of the body.
_MIRRORED_INDICES = np.r_[0, 2, 1, 4, 3, 6, 5, 28:49, 7:28]


def extract_skeleton(track: Track) -> Skeleton:
    """Return the normalized skeleton of `track`."""
    return normalize_landmarks(track.points_px[:, _TRACK_INDICES])


def convert_to_track(skeleton: Skeleton) -> Track:
    """Return a track with the points of `skeleton`. Its remaining points are NaN and its media digest is empty."""
    points = np.full((len(skeleton), landmarks.POINT_COUNT, 2), np.nan, np.float32)
    points[:, _TRACK_INDICES] = np.stack([skeleton.real, skeleton.imag], axis=2)
    return Track(points, media_digest="")


def normalize_landmarks(points: Floats) -> Skeleton:
    """Center `points` (frame_count, 49, 2) on the shoulders, scale them by shoulder width and interpolate short gaps.

    `points` may have any unit that is the same for x and y. At least one frame must contain both shoulders.
    """
    # The operations are in place, because three hours of points take 100 MB.
    positions = 1j * points[..., 1]
    positions += points[..., 0]
    left_shoulder, right_shoulder = positions[:, SHOULDERS].T
    widths = abs(left_shoulder - right_shoulder)
    detected_frames = np.flatnonzero(widths > 0)
    padded_widths = np.pad(widths[detected_frames], SCALE_WINDOW_FRAMES // 2, "reflect")
    median_widths = np.median(sliding_window_view(padded_widths, SCALE_WINDOW_FRAMES), axis=1)
    scale = np.interp(np.arange(len(positions)), detected_frames, median_widths)
    positions -= (left_shoulder + right_shoulder)[:, None] / 2
    positions /= scale[:, None]
    return interpolate_gaps(positions.astype(np.complex64, copy=False))


def interpolate_gaps(skeleton: Skeleton) -> Skeleton:
    """Return a copy of `skeleton` with gaps of at most MAX_INTERPOLATED_GAP_FRAMES linearly interpolated."""
    frame_count = len(skeleton)
    frame_indices = np.arange(frame_count, dtype=np.int32)[:, None]
    is_detected = np.isfinite(skeleton)
    # These sentinels are far enough outside the skeleton that a gap at either end is never interpolated.
    no_previous = -frame_count - MAX_INTERPOLATED_GAP_FRAMES
    no_next = 2 * frame_count + MAX_INTERPOLATED_GAP_FRAMES
    previous_detections = np.maximum.accumulate(np.where(is_detected, frame_indices, no_previous))
    next_detections = np.minimum.accumulate(np.where(is_detected, frame_indices, no_next)[::-1])[::-1]
    is_short_gap = next_detections - previous_detections <= MAX_INTERPOLATED_GAP_FRAMES + 1

    frames, points = np.nonzero(~is_detected & is_short_gap)
    before = previous_detections[frames, points]
    after = next_detections[frames, points]
    weighted_sum = skeleton[before, points] * (after - frames) + skeleton[after, points] * (frames - before)
    interpolated = skeleton.copy()
    interpolated[frames, points] = weighted_sum / (after - before)
    return interpolated


def mirror_skeleton(skeleton: Skeleton) -> Skeleton:
    """Negate x and swap the left and right points, which gives the same signing with the opposite handedness."""
    return -skeleton[:, _MIRRORED_INDICES].conj()


def get_hands(skeleton: Skeleton) -> Skeleton:
    """Return the points of the left and right hand, shape (frame_count, 2, 21)."""
    return skeleton[:, HANDS].reshape(-1, 2, HAND_POINT_COUNT)


def get_wrists(skeleton: Skeleton) -> Skeleton:
    """Return each hand's wrist, or the arm's wrist where the hand is undetected, shape (frame_count, 2)."""
    hand_wrists = get_hands(skeleton)[..., HAND_WRIST]
    return np.where(np.isfinite(hand_wrists), hand_wrists, skeleton[:, WRISTS])


def find_detected_hands(skeleton: Skeleton) -> Bools:
    """Return whether the left and the right hand are detected, shape (frame_count, 2)."""
    return np.isfinite(get_hands(skeleton)[..., HAND_WRIST])
