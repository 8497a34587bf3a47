"""The encoder's input for each frame is the feature set "frames-1".

Model files name this feature set, and their encoders were trained on it. A change to any value that is computed here
or in `skeleton` therefore needs a new feature set beside this one. The literal offsets and scale factors bring each
feature to about zero mean and unit magnitude.
"""

import numpy as np

from elan_signspot.core.arrays import Floats
from elan_signspot.features.activity import MAX_HAND_SPEED, REST_Y
from elan_signspot.features.skeleton import (
    ELBOWS,
    HAND_POINT_COUNT,
    HAND_WRIST,
    LEFT,
    MISSING_POINT,
    NOSE,
    PALM,
    RIGHT,
    Skeleton,
    get_hands,
    get_wrists,
)

FEATURE_SET = "frames-1"
HANDSHAPE_FEATURE_COUNT = 81
POSITION_FEATURE_COUNT = 15
HAND_FEATURE_COUNT = HANDSHAPE_FEATURE_COUNT + POSITION_FEATURE_COUNT
FRAME_FEATURE_COUNT = 2 * HAND_FEATURE_COUNT

_MAX_FEATURE_MAGNITUDE = 6
_INDEX_FINGERTIP = 8
# A bone connects a joint to its parent. Each finger has four joints, and the parent of the first is the wrist.
_JOINTS = np.arange(1, HAND_POINT_COUNT)
_PARENT_JOINTS = np.where(_JOINTS % 4 == 1, HAND_WRIST, _JOINTS - 1)


def compute_encoder_features(skeleton: Skeleton) -> Floats:
    """Return the encoder's input, shape (frame_count, FRAME_FEATURE_COUNT).

    The features of the left hand, mirrored to look like a right hand, come before those of the right hand.
    """
    hands = get_hands(skeleton)
    # A resting hand is out of frame in some studios and visible in others, so it always counts as undetected.
    is_raised = hands[..., PALM].imag.mean(axis=2, keepdims=True) < REST_Y
    hands = np.where(is_raised, hands, MISSING_POINT)

    handshapes, hand_sizes = _compute_handshapes(_mirror_left_side(hands))
    positions = _compute_positions(skeleton, hands)
    handshape_features = [handshapes.real, handshapes.imag, np.isfinite(hand_sizes)]
    position_features = [positions.real, positions.imag, 8 * hand_sizes - 1]
    features = np.concatenate([*handshape_features, *position_features], axis=2, dtype=np.float32)
    features = np.nan_to_num(features).clip(-_MAX_FEATURE_MAGNITUDE, _MAX_FEATURE_MAGNITUDE)
    return features.reshape(len(skeleton), -1)


def _mirror_left_side(pairs: Skeleton) -> Skeleton:
    """Negate x on the left side of `pairs` (frame_count, 2, ...)."""
    return np.stack([-pairs[:, LEFT].conj(), pairs[:, RIGHT]], axis=1)


def _compute_positions(skeleton: Skeleton, hands: Skeleton) -> Skeleton:
    """Return five positions and two velocities for each side, shape (frame_count, 2, 7)."""
    wrists = get_wrists(skeleton)
    wrists = wrists.real + 1j * wrists.imag.clip(max=REST_Y)
    palms = hands[..., PALM].mean(axis=2)
    fingertips = hands[..., _INDEX_FINGERTIP]
    pairs = [
        wrists - 0.4j,
        palms - 0.3j,
        fingertips - skeleton[:, NOSE, None] - 0.7j,
        palms - palms[:, ::-1],
        skeleton[:, ELBOWS] - 0.8j,
        _compute_velocities(wrists),
        _compute_velocities(fingertips),
    ]
    return 2 * np.stack([_mirror_left_side(pair) for pair in pairs], axis=2)


def _compute_velocities(positions: Skeleton) -> Skeleton:
    """Return the scaled central differences of `positions`, limited to MAX_HAND_SPEED."""
    padded = np.concatenate([positions[:1], positions, positions[-1:]])
    velocities = (padded[2:] - padded[:-2]) / 2
    speed_limit_factors = np.minimum(1, MAX_HAND_SPEED / (abs(velocities) + 1e-6))
    return (5 * velocities * speed_limit_factors).astype(np.complex64)


def _compute_handshapes(hands: Skeleton) -> tuple[Skeleton, Floats]:
    """Return the handshapes (frame_count, 2, 40) and the hand sizes (frame_count, 2, 1).

    A handshape is 20 joints relative to the center of the palm and 20 bone vectors, in units of the hand's size.
    """
    joints = hands - hands[..., PALM].mean(axis=2, keepdims=True)
    sizes = np.sqrt((abs(joints) ** 2).mean(axis=2, keepdims=True)) + 1e-3
    bones = hands[..., _JOINTS] - hands[..., _PARENT_JOINTS]
    return np.concatenate([joints[..., 1:], 2 * bones], axis=2) * (1 / sizes), sizes
