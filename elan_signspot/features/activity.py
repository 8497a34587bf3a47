"""Hand activity separates signing from rest, the dominant hand from the non-dominant, and rest from tracking gaps.

Distances are in shoulder widths, and y is measured downward from the shoulders.
"""

import numpy as np

from elan_signspot.core.arrays import Bools, Floats, FrameSpans
from elan_signspot.features.skeleton import (
    HAND_WRIST,
    RIGHT,
    SHOULDERS,
    WRISTS,
    Skeleton,
    find_detected_hands,
    get_hands,
    get_wrists,
)

# The y of the lap, approximately. A hand below it is at rest.
REST_Y = 1.2
# An arm whose wrist is above this y is not at rest.
RAISED_Y = 0.9
# Per frame. Anything faster is a tracking error.
MAX_HAND_SPEED = 0.25
# A hand held at shoulder height has the motion energy of this speed.
HAND_HEIGHT_WEIGHT = 0.03
# The hands are in contact if their nearest wrists, knuckles or fingertips are closer than this.
CONTACT_DISTANCE = 0.1
# Per frame. A hand rising from rest is faster than this, and most signs start slower.
MIN_RISING_SPEED = 0.035
# A clip whose hand is raised for fewer frames contains no sign.
MIN_ACTIVE_FRAMES = 4
# A shorter tracking gap is unlikely to hide a sign.
MIN_GAP_FRAMES = 6

_CONTACT_POINTS = [HAND_WRIST, 4, 5, 8, 12, 17, 20]


def compute_motion_energy(skeleton: Skeleton) -> Floats:
    """Return the motion energy of the left and right hand, shape (frame_count, 2).

    Motion energy is the hand's speed, weighted by its height, plus a small term for the height itself. It is 0 where
    the hand is undetected.
    """
    hands = get_hands(skeleton)
    displacements = np.diff(hands, axis=0, prepend=hands[:1])
    speed = np.nan_to_num(abs(displacements).mean(axis=2).clip(max=MAX_HAND_SPEED))
    height = np.nan_to_num((1 - hands.imag.mean(axis=2) / REST_Y).clip(0, 1))
    return speed * np.sqrt(height) + HAND_HEIGHT_WEIGHT * height


def is_left_dominant(skeleton: Skeleton) -> bool:
    """Return whether the left hand has more total motion energy than the right."""
    left_energy, right_energy = compute_motion_energy(skeleton).sum(axis=0)
    return bool(left_energy > right_energy)


def detect_hand_contact(skeleton: Skeleton) -> Bools:
    """Return whether the hands touch in the image plane above the lap, shape (frame_count,)."""
    left_points, right_points = get_hands(skeleton)[..., _CONTACT_POINTS].swapaxes(0, 1)
    # The distances of all pairs at once would take 160 MB for three hours.
    is_near = [(abs(points[:, None] - right_points) < CONTACT_DISTANCE).any(axis=1) for points in left_points.T]
    is_above_lap = left_points[:, HAND_WRIST].imag < REST_Y
    return np.logical_or.reduce(is_near) & is_above_lap


def find_active_frames(clip: Skeleton) -> slice:
    """Return the frames of a right-dominant `clip` between the hand's rise from rest and its return; may be empty."""
    wrist_y = get_wrists(clip)[:, RIGHT].imag
    raised_frames = np.flatnonzero(find_detected_hands(clip)[:, RIGHT] & (wrist_y < REST_Y))
    if len(raised_frames) < MIN_ACTIVE_FRAMES:
        return slice(0, 0)
    start = raised_frames[0]
    end = raised_frames[-1] + 1
    raised_y = wrist_y[start:end]
    return slice(start + _count_rising_frames(raised_y), end - _count_rising_frames(raised_y[::-1]))


def _count_rising_frames(wrist_y: Floats) -> int:
    """Return the number of frames that the wrist takes to rise, at most a third of `len(wrist_y)`."""
    max_count = len(wrist_y) // 3
    upward_speed = (wrist_y[:max_count] - wrist_y[2 : max_count + 2]) / 2
    is_rising = upward_speed > MIN_RISING_SPEED
    # A hand may wait in view before it rises, so start from the last rising frame in the lower half of the torso.
    low_frames = np.flatnonzero(is_rising & (wrist_y[:max_count] > REST_Y / 2))
    start = low_frames[-1] if len(low_frames) else 0
    return int(start + np.append(is_rising[start:], False).argmin())


def find_signer_gaps(skeleton: Skeleton, is_included: Bools) -> FrameSpans:
    """Return the tracking gaps in which a shoulder is undetected, within the frames where `is_included` is true."""
    return _find_gaps(np.isnan(skeleton[:, SHOULDERS]).any(axis=1) & is_included)


def find_hand_gaps(skeleton: Skeleton, is_included: Bools) -> FrameSpans:
    """Return the tracking gaps of a right-dominant `skeleton` in which an arm is raised but its hand is undetected.

    A hand that rests out of view is not a gap. Neither is a frame in which the dominant hand is raised and detected,
    or in which `is_included` (frame_count,) is false.
    """
    is_raised = skeleton[:, WRISTS].imag < RAISED_Y
    is_detected = find_detected_hands(skeleton)
    is_hand_missing = (is_raised & ~is_detected).any(axis=1)
    is_dominant_hand_signing = (is_raised & is_detected)[:, RIGHT]
    return _find_gaps(is_hand_missing & ~is_dominant_hand_signing & is_included)


def _find_gaps(is_missing: Bools) -> FrameSpans:
    """Return the runs of at least MIN_GAP_FRAMES in which `is_missing` is true."""
    transitions = np.flatnonzero(np.diff(is_missing, prepend=False, append=False))
    runs = FrameSpans(transitions[::2], transitions[1::2])
    return runs.select_rows(runs.lengths >= MIN_GAP_FRAMES)
