"""The boundary network's input distinguishes a sign from the transitions and rest around it.

Model files store a network and weights on these features, so any change to them needs a new model format. The literal
offsets and scale factors bring each feature to about zero mean and unit magnitude.
"""

import numpy as np

from elan_signspot.core.arrays import Bools, Floats
from elan_signspot.features.encoder_features import (
    FRAME_FEATURE_COUNT,
    HAND_FEATURE_COUNT,
    HANDSHAPE_FEATURE_COUNT,
    compute_encoder_features,
)
from elan_signspot.features.skeleton import LEFT, PALM, RIGHT, WRISTS, Skeleton, get_hands

MOTION_FEATURE_COUNT = 37
BOUNDARY_FEATURE_COUNT = MOTION_FEATURE_COUNT + FRAME_FEATURE_COUNT
# Change is measured between the frames that are this far before and after the start of a frame.
CHANGE_RADII_FRAMES = (1, 2, 4, 7)

_FINGERTIPS = [8, 12, 16, 20]
# The largest plausible speed of a palm, in shoulder widths per frame.
_MAX_PALM_SPEED = 0.4
# The y that is assigned to a palm if neither its hand nor its wrist is detected, in shoulder widths.
_OUT_OF_VIEW_Y = 1.5
# Among one hand's encoder features, these are the x and y of the wrist, the palm and the index fingertip.
_POSITION_COLUMNS = HANDSHAPE_FEATURE_COUNT + np.array([0, 1, 2, 7, 8, 9])


def compute_boundary_features(skeleton: Skeleton) -> Floats:
    """Return the motion features followed by the encoder features, shape (frame_count, BOUNDARY_FEATURE_COUNT)."""
    encoder_features = compute_encoder_features(skeleton)
    columns = [*_compute_kinematics(skeleton), *_compute_changes(encoder_features), encoder_features]
    return np.column_stack([column.astype(np.float32, copy=False) for column in columns])


def _compute_kinematics(skeleton: Skeleton) -> list[Floats]:
    """Return nine features of shape (frame_count, 2) for the hands, and three of shape (frame_count,) for both."""
    hands = get_hands(skeleton)
    palms = hands[..., PALM].mean(axis=2)
    is_detected = np.isfinite(palms)
    joints = np.nan_to_num(hands - palms[..., None])
    joints /= np.sqrt((abs(joints) ** 2).mean(axis=2, keepdims=True)) + 1e-3
    finger_extension = abs(joints[..., _FINGERTIPS] - joints[..., :1]).mean(axis=2)

    wrists = skeleton[:, WRISTS]
    fallback_positions = np.where(np.isfinite(wrists), wrists, _OUT_OF_VIEW_Y * 1j)
    palms = np.where(is_detected, palms, fallback_positions)
    palm_y = palms.imag.clip(-1, _OUT_OF_VIEW_Y)
    velocities = np.diff(palms, axis=0, prepend=palms[:1])
    velocities *= np.minimum(1, _MAX_PALM_SPEED / (abs(velocities) + 1e-6))
    accelerations = np.diff(velocities, axis=0, append=velocities[-1:])
    return [
        np.log(abs(velocities) + 0.01) + 3,
        10 * velocities.imag,
        12 * abs(velocities.real),
        np.log(abs(accelerations) + 0.01) + 3,
        1.3 * np.log(_compute_joint_speeds(joints, is_detected) + 0.05) + 2,
        2 * palm_y - 1,
        4 * (palm_y - 0.6).clip(min=0),
        3 * is_detected - 3,
        1.5 * finger_extension - 3,
        np.log(abs(velocities).max(axis=1) + 0.01) + 3,
        2 * palm_y.min(axis=1),
        1.5 * np.log(abs(palms[:, LEFT] - palms[:, RIGHT]) + 0.1),
    ]


def _compute_joint_speeds(joints: Skeleton, is_detected: Bools) -> Floats:
    """Return the mean joint displacement since the previous frame, or 0 if the hand is undetected in either frame."""
    displacements = abs(np.diff(joints, axis=0, prepend=joints[:1])).mean(axis=2)
    return displacements * (is_detected & _get_frames_at_offset(is_detected, -1))


def _compute_changes(encoder_features: Floats) -> list[Floats]:
    """Return the log RMS change of each handshape and each hand's position, at each of CHANGE_RADII_FRAMES."""
    hands = [encoder_features[:, HAND_FEATURE_COUNT:], encoder_features[:, :HAND_FEATURE_COUNT]]
    handshapes = [hand[:, : HANDSHAPE_FEATURE_COUNT - 1] for hand in hands]
    positions = [2 * hand[:, _POSITION_COLUMNS] for hand in hands]
    changes = []
    for values in (*handshapes, *positions):
        for radius in CHANGE_RADII_FRAMES:
            differences = _get_frames_at_offset(values, radius - 1) - _get_frames_at_offset(values, -radius)
            distances = np.sqrt(np.vecdot(differences, differences) / values.shape[1])
            changes.append(1.2 * np.log(distances + 0.05) + 1.3)
    return changes


def _get_frames_at_offset(values: np.ndarray, offset: int) -> np.ndarray:
    """Return `values[frame + offset]` for each frame, repeating the first or last frame beyond the ends."""
    return values.take(np.arange(len(values)) + offset, axis=0, mode="clip")
