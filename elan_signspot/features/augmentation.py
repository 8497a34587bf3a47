"""Random geometric transforms simulate different bodies, camera angles and signing sizes."""

import numpy as np
from numpy.random import Generator

from elan_signspot.core.arrays import Floats, Ints
from elan_signspot.features.skeleton import (
    ELBOWS,
    HAND_POINT_COUNT,
    HANDS,
    NOSE,
    WRISTS,
    Skeleton,
    get_hands,
    get_wrists,
)

_FACE_Y = -0.5
_FINGER_COUNT = 5
_JOINTS_PER_FINGER = 4
# The approximate length of each finger's bones from the wrist outward, relative to the first of the index finger.
_BONE_LENGTHS = np.array(
    [
        [0.35, 0.35, 0.3, 0.25],
        [1, 0.42, 0.25, 0.22],
        [0.97, 0.46, 0.28, 0.23],
        [0.92, 0.43, 0.26, 0.22],
        [0.87, 0.34, 0.2, 0.19],
    ],
    np.float32,
)
# A hand's size is that of its fourth least foreshortened bone. The first three may be tracking errors.
_SIZE_RANK = -4


def compute_sign_means(values: np.ndarray, lengths: Ints) -> np.ndarray:
    """Return the mean of `values` (frame_count, ...) in each of the consecutive signs with these `lengths`."""
    start_indices = lengths.cumsum() - lengths
    return (np.add.reduceat(values, start_indices).T / lengths).T


def compute_frame_offsets(lengths: Ints) -> Ints:
    """Return each frame's index within its own sign, for consecutive signs with these `lengths`."""
    return np.arange(lengths.sum()) - (lengths.cumsum() - lengths).repeat(lengths)


def sample_frames(frames: Skeleton, positions: Floats) -> Skeleton:
    """Interpolate `frames` linearly at the fractional `positions`. Beside an undetected point, use the nearer frame."""
    positions = positions.clip(0, len(frames) - 1)
    previous_frames = frames[positions.astype(int)]
    next_frames = frames[np.ceil(positions).astype(int)]
    fractions = (positions[:, None] % 1).astype(np.float32)
    interpolated = previous_frames + fractions * (next_frames - previous_frames)
    return np.where(np.isfinite(interpolated), interpolated, np.where(fractions < 0.5, previous_frames, next_frames))


def augment_skeletons(frames: Skeleton, lengths: Ints, rng: Generator, *, retargets: bool = True) -> Skeleton:
    """Apply an independent random transform to each of the consecutive signs in `frames` with these `lengths`.

    With `retargets`, it also changes the signing space, the finger proportions and the angle of each hand in depth.
    For a complex point z, `z * exp(a)` scales and rotates, and adding `conj(z) * b` stretches and shears.
    """

    def sample_real(std: float, *shape: int) -> Floats:
        """Return Gaussian noise of shape (frame_count, *shape) that is constant within each sign."""
        return rng.normal(0, std, (len(lengths), *shape)).astype(np.float32).repeat(lengths, axis=0)

    def sample_complex(std: float, *shape: int) -> Skeleton:
        return sample_real(std, *shape) + 1j * sample_real(std, *shape)

    # Scale the wrist trajectories about their means, then translate both hands together and each separately.
    wrists = get_wrists(frames)
    trajectories = wrists - compute_sign_means(np.nan_to_num(wrists), lengths).repeat(lengths, axis=0)
    wrist_offsets = trajectories * (sample_real(0.25, 1) - 0.15) + sample_complex(0.08, 1) + sample_complex(0.04, 2)

    augmented = frames.copy()
    joints = get_hands(augmented) - wrists[..., None]
    if retargets:
        # Stretch the signing space sideways, and downward from the face.
        positions = np.nan_to_num(wrists)
        wrist_offsets += positions.real * sample_real(0.12, 1) + sample_real(0.06, 1)
        wrist_offsets += 1j * (positions.imag - _FACE_Y).clip(min=0) * sample_real(0.12, 1)

        # Scale and rotate each finger about its base, and each base about the wrist.
        fingers = joints[..., 1:].reshape(-1, 2, _FINGER_COUNT, _JOINTS_PER_FINGER)
        bases = fingers[..., :1]
        fingers = (fingers - bases) * (1 + sample_complex(0.07, 2, _FINGER_COUNT, 1))
        fingers += bases * (1 + sample_complex(0.025, 2, _FINGER_COUNT, 1))
        # Turning a hand out of the image plane moves each joint in proportion to its depth.
        fingers += _estimate_finger_depths(joints) * sample_complex(0.25, 2, 1, 1)
        joints[..., 1:] = fingers.reshape(len(frames), 2, -1)

    # Scale, rotate and shear each hand about its wrist, and jitter its joints.
    log_hand_transforms = sample_real(0.1, 1, 1) + 1j * sample_real(0.2, 2, 1)
    joints = joints * np.exp(log_hand_transforms) + joints.conj() * sample_complex(0.07, 2, 1)
    hands = (wrists + wrist_offsets)[..., None] + joints + sample_complex(0.005, 2, HAND_POINT_COUNT)

    augmented[:, HANDS] = hands.reshape(len(augmented), -1)
    augmented[:, WRISTS] += wrist_offsets
    augmented[:, ELBOWS] += wrist_offsets / 2 + sample_complex(0.07, 2)
    augmented[:, NOSE] += sample_complex(0.06)

    # Scale, rotate and shear the whole body.
    return augmented * np.exp(sample_complex(0.08, 1)) + augmented.conj() * sample_complex(0.05, 1)


def _estimate_finger_depths(joints: Skeleton) -> Floats:
    """Return the depth of each finger joint, shape (frame_count, 2, 5, 4), from `joints` relative to their wrists.

    A bone extends in depth by as much as it is foreshortened. Fingers bend toward the side that the palm faces.
    """
    fingers = joints[..., 1:].reshape(-1, 2, _FINGER_COUNT, _JOINTS_PER_FINGER)
    lengths = abs(np.diff(fingers, axis=-1, prepend=0).astype(np.complex64))
    sizes = np.sort((lengths / _BONE_LENGTHS).reshape(len(joints), 2, -1))[..., _SIZE_RANK]
    bone_depths = np.sqrt(((_BONE_LENGTHS * sizes[..., None, None]) ** 2 - lengths**2).clip(min=0))

    # The signed area of the palm tells whether it faces the camera. The sign is opposite for the left hand.
    palm_areas = (fingers[..., 1, 0].conj() * fingers[..., -1, 0]).imag
    palm_directions = np.tanh(4 * palm_areas / (sizes**2 + 1e-6)) * np.array([-1, 1], np.float32)
    bone_depths[..., 0] *= 0.7
    bone_depths[..., 1:] *= palm_directions[..., None, None]
    return bone_depths.cumsum(axis=-1)
