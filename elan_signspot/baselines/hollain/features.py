"""Compute the per-frame features of section 4.2 and the ten-frame network inputs of section 4.5.1.

`points` is a complex array (frame_count, 67) of x + iy in the landmark order of `Track`. A feature is NaN in frames
where one of its landmarks was not detected.
"""

from itertools import combinations

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from elan_signspot.core.arrays import Floats, FrameSpans, Ints
from elan_signspot.core.track import (
    LEFT_HAND,
    LEFT_HIP,
    LEFT_SHOULDER,
    MIRRORED_INDICES,
    RIGHT_HAND,
    RIGHT_HIP,
    RIGHT_SHOULDER,
)
from elan_signspot.models.model import WINDOW_FRAMES

type Points = NDArray[np.complexfloating]

FEATURE_SETS = ("landmark", "linguistic", "combined")
# Model files name their features. The unnumbered names in older files stand for the signed features.
_STORED_NAME_BY_FEATURE_SET = {"linguistic": "linguistic-2", "combined": "combined-2"}
# The linguistic features before the selection of section 4.7. Only the masking study uses this set.
ALL_LINGUISTIC_FEATURE_SET = "linguistic-120"
INPUT_FRAME_COUNT = WINDOW_FRAMES

_PADDING_INDEX = -1
# Table 4.1. Each angle is measured at the second of its three joints.
_ANGLE_JOINTS = np.array(
    [
        *((1, 2, 4), (0, 1, 4), (5, 6, 8), (0, 5, 8), (9, 10, 12), (0, 9, 12), (13, 14, 16), (0, 13, 16)),
        *((17, 18, 20), (0, 17, 20), (2, 3, 4), (5, 6, 7), (6, 7, 8), (9, 10, 11), (10, 11, 12), (13, 14, 15)),
        *((14, 15, 16), (17, 18, 19), (18, 19, 20), (4, 0, 8), (8, 0, 20), (16, 17, 20), (8, 5, 12), (4, 5, 20)),
        (8, 13, 20),
    ]
)
_WRIST_AND_FINGERTIPS = (0, 4, 8, 12, 16, 20)
_DISTANCE_JOINTS = np.array(list(combinations(_WRIST_AND_FINGERTIPS, 2)))
HAND_FEATURE_NAMES = (
    *(f"angle {start}-{vertex}-{end}" for start, vertex, end in _ANGLE_JOINTS),
    *(f"distance {start}-{end}" for start, end in _DISTANCE_JOINTS),
    *(f"hand's {axis} axis to {line}" for axis in ("long", "cross") for line in ("torso", "shoulders")),
    *(f"{axis} of point {joint}" for joint in _WRIST_AND_FINGERTIPS for axis in "xy"),
    *("wrist speed", "wrist x velocity", "wrist y velocity"),
)
PAIR_FEATURE_NAMES = ("x between wrists", "y between wrists")
# The groups within HAND_FEATURE_NAMES.
_JOINT_ANGLES = slice(0, 25)
_JOINT_DISTANCES = slice(25, 40)
_ORIENTATIONS = slice(40, 44)
_POSITIONS = slice(44, 56)
_WRIST_POSITION = slice(44, 46)
_FINGERTIP_POSITIONS = slice(46, 56)
_MIDDLE_KNUCKLE = 9

# The feature selection of section 4.7, as indices into the linguistic features.
_DROPPED_LEFT_HAND_FEATURES = np.array([8, 25, 46, 48, 50, 52, 54, 56, 57])
_DROPPED_RIGHT_HAND_FEATURES = _DROPPED_LEFT_HAND_FEATURES + len(HAND_FEATURE_NAMES)
_DROPPED_PAIR_FEATURE = 118
_SELECTED_FEATURES = np.delete(
    np.arange(2 * len(HAND_FEATURE_NAMES) + len(PAIR_FEATURE_NAMES)),
    [*_DROPPED_LEFT_HAND_FEATURES, *_DROPPED_RIGHT_HAND_FEATURES, _DROPPED_PAIR_FEATURE],
)
# The combined set has the positions as landmark features already.
_POSITION_FEATURES = np.r_[_POSITIONS, np.r_[_POSITIONS] + len(HAND_FEATURE_NAMES)]
_SELECTED_COMBINED_FEATURES = np.setdiff1d(_SELECTED_FEATURES, _POSITION_FEATURES)


def normalize_by_shoulders(points_px: Floats) -> Points:
    """Center and scale each frame of `points_px` (frame_count, 67, 2) by its shoulders (equations 4.1 to 4.4)."""
    points = points_px[..., 0] + 1j * points_px[..., 1]
    left_shoulder = points[:, LEFT_SHOULDER, None]
    right_shoulder = points[:, RIGHT_SHOULDER, None]
    width = abs(left_shoulder - right_shoulder)
    return (points - (left_shoulder + right_shoulder) / 2) * (1 / np.where(width > 0, width, np.nan))


def mirror_points(points: Points) -> Points:
    """Negate x (section 4.5.2). Left and right are swapped too, to simulate a signer of the opposite handedness."""
    return -points[:, MIRRORED_INDICES].conj()


def get_stored_name(feature_set: str) -> str:
    """Return the name under which a new model stores `feature_set`, which `--features` names."""
    return _STORED_NAME_BY_FEATURE_SET.get(feature_set, feature_set)


def compute_features(stored_name: str, points: Points) -> Floats:
    """Return the features (frame_count, feature_count) of a model whose feature set is `stored_name`."""
    match stored_name:
        case "landmark":
            return compute_landmark_features(points)
        case "linguistic-2":
            return compute_linguistic_features(points)[:, _SELECTED_FEATURES]
        case "combined-2":
            linguistic_features = compute_linguistic_features(points)[:, _SELECTED_COMBINED_FEATURES]
            return np.hstack([compute_landmark_features(points), linguistic_features])
        case "linguistic":
            return compute_signed_features(points)[:, _SELECTED_FEATURES]
        case "combined":
            return np.hstack(
                [compute_landmark_features(points), compute_signed_features(points)[:, _SELECTED_FEATURES]]
            )
    assert stored_name == ALL_LINGUISTIC_FEATURE_SET
    return compute_linguistic_features(points)


def compute_landmark_features(points: Points) -> Floats:
    """Return x and y of each joint of the left hand and then of the right hand, shape (frame_count, 84)."""
    return _convert_to_xy(points[:, LEFT_HAND.start : RIGHT_HAND.stop])


def compute_linguistic_features(points: Points) -> Floats:
    """Return the features of Table 4.1 in its order, left hand first, shape (frame_count, 120).

    They follow the author's published code: angles are unsigned, in units of 180 degrees; distances are in palm
    lengths; fingertips are relative to the wrist; and the offset between the wrists is unsigned.
    """
    features = compute_signed_features(points)
    left_features, right_features, wrist_offsets = np.split(
        features, len(HAND_FEATURE_NAMES) * np.array([1, 2]), axis=1
    )
    _normalize_hand_features(left_features, points[:, LEFT_HAND])
    _normalize_hand_features(right_features, points[:, RIGHT_HAND])
    return np.hstack([left_features, right_features, abs(wrist_offsets)])


def compute_signed_features(points: Points) -> Floats:
    """Return Table 4.1's formulas as printed, in radians and shoulder widths, shape (frame_count, 120)."""
    shoulder_line = points[:, RIGHT_SHOULDER] - points[:, LEFT_SHOULDER]
    torso_line = -points[:, LEFT_HIP : RIGHT_HIP + 1].mean(axis=1)
    torso_line = np.where(np.isfinite(torso_line), torso_line, -1j)  # Vertical if the hips were not detected.
    body_lines = np.stack([torso_line, shoulder_line], axis=1)
    left_hand = points[:, LEFT_HAND]
    right_hand = points[:, RIGHT_HAND]
    return np.hstack(
        [
            _compute_hand_features(left_hand, body_lines),
            _compute_hand_features(right_hand, body_lines),
            _convert_to_xy(left_hand[:, :1] - right_hand[:, :1]),
        ]
    )


def sample_input_frames(frame_count: int, rng: Generator) -> Ints:
    """Return INPUT_FRAME_COUNT indices into a token of `frame_count` frames. A short token is padded with -1."""
    if frame_count <= INPUT_FRAME_COUNT:
        indices = np.arange(INPUT_FRAME_COUNT)
        return np.where(indices < frame_count, indices, _PADDING_INDEX)
    candidates = np.arange(0, frame_count, frame_count // INPUT_FRAME_COUNT)
    return np.sort(rng.choice(candidates, INPUT_FRAME_COUNT, replace=False))


def make_network_inputs(features: Floats, spans: FrameSpans, rng: Generator) -> Floats:
    """Sample `features` (frame_count, feature_count) in each of `spans`, to shape (span_count, 10, feature_count).

    Padding is NaN, which `FeatureScaler.transform` turns into 0.
    """
    lengths = spans.lengths
    offsets = np.tile(np.arange(INPUT_FRAME_COUNT), (len(lengths), 1))
    for span_index in np.flatnonzero(lengths != INPUT_FRAME_COUNT):
        offsets[span_index] = sample_input_frames(lengths[span_index], rng)
    return np.where(offsets[..., None] != _PADDING_INDEX, features[spans.starts[:, None] + offsets], np.nan)


def _compute_hand_features(hand: Points, body_lines: Points) -> Floats:
    """Return the HAND_FEATURE_NAMES of `hand` (frame_count, 21), given torso and shoulder lines (frame_count, 2)."""
    angle_starts = hand[:, _ANGLE_JOINTS[:, 0]]
    angle_vertices = hand[:, _ANGLE_JOINTS[:, 1]]
    angle_ends = hand[:, _ANGLE_JOINTS[:, 2]]
    joint_angles = np.angle(angle_ends - angle_vertices) - np.angle(angle_starts - angle_vertices)
    joint_distances = abs(hand[:, _DISTANCE_JOINTS[:, 0]] - hand[:, _DISTANCE_JOINTS[:, 1]])
    # The long axis runs from the wrist to the middle knuckle, and the cross axis from the index to the little knuckle.
    hand_axes = hand[:, [9, 17]] - hand[:, [0, 5]]
    # This equals the thesis's arctan((s2 - s1) / (1 + s1 s2)), and is also defined for the slope of a vertical line.
    rotations = (body_lines[:, None, :] * hand_axes[:, :, None].conj()).reshape(len(hand), -1)
    orientations = np.angle(rotations**2) / 2
    wrist_velocity = np.diff(hand[:, :1], axis=0, prepend=hand[:1, :1])
    return np.hstack(
        [
            joint_angles,
            joint_distances,
            orientations,
            _convert_to_xy(hand[:, _WRIST_AND_FINGERTIPS]),
            abs(wrist_velocity),
            _convert_to_xy(wrist_velocity),
        ]
    )


def _normalize_hand_features(features: Floats, hand: Points) -> None:
    """Convert the signed `features` (frame_count, 59) of `hand` (frame_count, 21) in place."""
    angles = abs(features[:, _JOINT_ANGLES]) / np.pi
    features[:, _JOINT_ANGLES] = np.minimum(angles, 2 - angles)
    palm_lengths = abs(hand[:, _MIDDLE_KNUCKLE, None] - hand[:, :1])
    features[:, _JOINT_DISTANCES] /= np.where(palm_lengths > 0, palm_lengths, np.nan)
    features[:, _ORIENTATIONS] = abs(features[:, _ORIENTATIONS]) / np.pi
    features[:, _FINGERTIP_POSITIONS] -= np.tile(features[:, _WRIST_POSITION], len(_WRIST_AND_FINGERTIPS) - 1)


def _convert_to_xy(points: Points) -> Floats:
    """Convert complex (frame_count, point_count) to interleaved x and y, shape (frame_count, 2 * point_count)."""
    return np.stack([points.real, points.imag], axis=2).reshape(len(points), -1)
