"""Forward kinematics of the cartoon signer: from hand postures to landmarks.

A posture describes the right hand. The left hand uses the same parameters, mirrored. Within this module a position is
a complex number x + yj, in pixels from the top center of the image.
"""

import numpy as np
from numpy.typing import NDArray

from elan_signspot.core.arrays import Floats
from elan_signspot.core.track import BODY, LEFT_HAND, MIRRORED_INDICES, NOSE, POINT_COUNT, RIGHT_HAND
from examples.cartoon import INDEX_KNUCKLE, MIDDLE_KNUCKLE, PINKY_KNUCKLE, THUMB_UPPER_JOINT, WIDTH_PX, WRIST

type Positions = NDArray[np.complexfloating]
type Handshape = tuple[float, float, float, float, float, float]
"""The flexion of each finger, thumb first, and then the finger spread. Each is from 0 to 1."""

# The fixed body landmarks of the signer's right side.
_NOSE = 84j
_EYE = (-8 + 71j, -14 + 71j, -20 + 71j)
_EAR = -34 + 78j
_MOUTH = -12 + 100j
_SHOULDER = -62 + 158j
_HANGING_ELBOW = -88 + 246j
_HIP = -40 + 330j

# Each side's indices in MediaPipe's body landmarks: three of the eye, then every second one from the ear to the hip.
_LEFT_BODY_INDICES = [1, 2, 3, *range(7, 25, 2)]
_RIGHT_BODY_INDICES = [4, 5, 6, *range(8, 25, 2)]

# A right hand with its palm to the camera and its wrist at the origin, so the thumb is toward +x. Index finger first.
_KNUCKLES = np.array([12 - 37j, 3 - 39j, -5.5 - 37j, -13 - 33j])
_BONE_LENGTHS_PX = np.array([(16, 10, 8), (18, 11, 8.5), (16.5, 10.5, 8), (12.5, 8, 7.5)])
_MAX_SPREAD_DEG = np.array([17, -2, -15, -31])
# The angle between each bone of a fully flexed finger and the plane of the palm.
_MAX_FLEXION_DEG = np.array([65, 165, 195])
_EXTENDED_THUMB = np.array([9 - 7j, 20 - 15j, 28 - 23j, 35 - 29j])
_FLEXED_THUMB = np.array([9 - 7j, 16 - 17j, 11 - 27j, 2 - 30j])


def make_posture(x_px: float, y_px: float, lean_deg: float, handshape: Handshape, turn_deg: float = 0) -> Floats:
    """Return a hand posture as a vector of shape (10,) that can be interpolated linearly.

    `x_px` and `y_px` locate the wrist. `lean_deg` is clockwise from upright, and a `turn_deg` of 180 shows the back of
    the hand.
    """
    return np.array([x_px, y_px, lean_deg, turn_deg, *handshape], dtype=float)


def compute_landmarks(left_postures: Floats, right_postures: Floats) -> Floats:
    """Return image coordinates, shape (frame_count, 67, 2), for each hand's postures, shape (frame_count, 10)."""
    left_hand = _compute_hand_positions(left_postures)
    right_hand = _compute_hand_positions(right_postures)
    positions = np.empty((len(left_postures), POINT_COUNT), np.complex64)
    positions[:, LEFT_HAND] = _mirror_positions(left_hand)
    positions[:, RIGHT_HAND] = right_hand
    body = positions[:, BODY]
    body[:, NOSE] = _NOSE
    body[:, _LEFT_BODY_INDICES] = _mirror_positions(_compute_body_side(left_hand))
    body[:, _RIGHT_BODY_INDICES] = _compute_body_side(right_hand)
    return (positions + WIDTH_PX / 2).view(np.float32).reshape(-1, POINT_COUNT, 2)


def mirror_landmarks(points_px: Floats) -> Floats:
    """Return `points_px`, shape (frame_count, 67, 2), as a left-handed signer would produce them."""
    return points_px[:, MIRRORED_INDICES] * (-1, 1) + (WIDTH_PX, 0)


def _mirror_positions(positions: Positions) -> Positions:
    return -positions.conj()


def _compute_hand_positions(postures: Floats) -> Positions:
    """Return the hand's landmarks, shape (frame_count, 21), for `postures` of shape (frame_count, 10)."""
    columns = np.split(postures, [1, 2, 3, 4, 5, 9], axis=1)
    x_px, y_px, lean_deg, turn_deg, thumb_flexion, finger_flexions, spread = columns
    thumb = _EXTENDED_THUMB + thumb_flexion * (_FLEXED_THUMB - _EXTENDED_THUMB)
    directions = np.exp(1j * np.radians(spread * (1 - finger_flexions) * _MAX_SPREAD_DEG - 90))
    # A finger flexes toward the camera, so its projection only shortens and then reverses.
    projected_lengths_px = _BONE_LENGTHS_PX * np.cos(np.radians(finger_flexions[..., None] * _MAX_FLEXION_DEG))
    joint_offsets_px = np.pad(projected_lengths_px.cumsum(axis=2), ((0, 0), (0, 0), (1, 0)))
    fingers = _KNUCKLES[:, None] + directions[..., None] * joint_offsets_px
    upright_hand = np.hstack([np.zeros_like(x_px), thumb, fingers.reshape(-1, 16)])
    # The hand has no thickness and would be invisible to the tracker edge-on, so it keeps at least 60% of its width.
    turn_cosine = np.cos(np.radians(turn_deg))
    width_scale = np.copysign(0.6 + 0.4 * abs(turn_cosine), turn_cosine)
    turned_hand = upright_hand.real * width_scale + 1j * upright_hand.imag
    return x_px + 1j * y_px + turned_hand * np.exp(1j * np.radians(lean_deg))


def _compute_body_side(hand: Positions) -> Positions:
    """Return one side's body landmarks in MediaPipe's order, shape (frame_count, 12), for that side's `hand`."""
    # An arm can point at the camera, so its projected length is free. The elbow moves to straighten the wrist.
    straight_wrist_elbow = hand[:, WRIST] + 2 * (hand[:, WRIST] - hand[:, MIDDLE_KNUCKLE])
    elbow = _HANGING_ELBOW + 0.25 * (straight_wrist_elbow - _HANGING_ELBOW)
    hand_points = hand[:, [WRIST, PINKY_KNUCKLE, INDEX_KNUCKLE, THUMB_UPPER_JOINT]].T
    positions = (*_EYE, _EAR, _MOUTH, _SHOULDER, elbow, *hand_points, _HIP)
    return np.stack(np.broadcast_arrays(*positions), axis=1)
