"""Synthesize continuous signing from isolated signs by cropping, resampling, augmenting and joining them.

A sentence consists of segments, each a sign or a pause. Throughout, `lengths` (segment_count,) is each segment's
frame count, so `values.repeat(lengths)` expands one value per segment to one per frame.
"""

from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from elan_signspot.core.arrays import Bools, FrameSpans, Ints
from elan_signspot.features.activity import REST_Y
from elan_signspot.features.augmentation import (
    augment_skeletons,
    compute_frame_offsets,
    compute_sign_means,
    sample_frames,
)
from elan_signspot.features.skeleton import (
    ELBOWS,
    HAND_POINT_COUNT,
    HANDS,
    MISSING_POINT,
    WRISTS,
    Skeleton,
    get_hands,
    get_wrists,
    interpolate_gaps,
)
from elan_signspot.training.isolated_signs import IsolatedSigns

# Signs in corpora have a median duration of about 300 ms. Dictionary signs are several times slower.
MEDIAN_SIGN_FRAMES = 9
MEDIAN_PAUSE_FRAMES = 20
MIN_SEGMENT_FRAMES = 3
MAX_SEGMENT_FRAMES = 36
# Median duration of a transition over one shoulder width. It scales with the square root of the distance.
TRANSITION_FRAMES = 6
MAX_TRANSITION_FRAMES = 9
# In conversation the idle hand usually stays raised, and a two-handed sign is sometimes made with one hand.
IDLE_HAND_PROBABILITY = 0.9
WEAK_DROP_PROBABILITY = 0.1
# A sign is two-handed if its left hand is above rest for more than this fraction of its frames.
MIN_RAISED_FRACTION = 0.3

# Tracking noise: the jitter's standard deviation is in shoulder widths, and each random draw applies to a block.
_MAX_JITTER_STD = 0.012
_JITTER_BLOCK_FRAMES = 25
_HAND_DROPOUT_PROBABILITY = 0.06
_DROPOUT_BLOCK_FRAMES = 4

_LEFT_ARM = np.r_[ELBOWS.start, WRISTS.start, HANDS.start : HANDS.start + HAND_POINT_COUNT]
_RIGHT_ARM = np.r_[ELBOWS.start + 1, WRISTS.start + 1, HANDS.start + HAND_POINT_COUNT : HANDS.stop]


@dataclass(frozen=True, eq=False)
class Sentence:
    """Holds a synthetic sentence. All fields except `skeleton` have one element per sign, and omit the pauses."""

    skeleton: Skeleton
    spans: FrameSpans
    is_two_handed: Bools


def synthesize_sentence(
    signs: IsolatedSigns,
    clip_indices: Ints,
    rng: Generator,
    *,
    pause_probability: float = 0,
    duration_scale: float = 1,
) -> Sentence:
    """Join the clips at `clip_indices` into a sentence, replacing each by a pause with `pause_probability`.

    `duration_scale` multiplies the median length of the signs.
    """
    segment_count = len(clip_indices)
    is_pause = rng.random(segment_count) < pause_probability
    median_lengths = np.where(is_pause, MEDIAN_PAUSE_FRAMES, MEDIAN_SIGN_FRAMES * duration_scale)
    sampled_lengths = median_lengths * rng.lognormal(0, 0.6, segment_count)
    lengths = sampled_lengths.clip(MIN_SEGMENT_FRAMES, MAX_SEGMENT_FRAMES).astype(int)
    frames = _resample_signs(signs, clip_indices, lengths, rng)

    left_wrist_y = get_hands(frames)[:, 0, 0].imag
    is_left_raised = compute_sign_means(left_wrist_y < REST_Y, lengths) > MIN_RAISED_FRACTION
    is_left_idle = rng.random(segment_count) < np.where(is_left_raised, WEAK_DROP_PROBABILITY, IDLE_HAND_PROBABILITY)
    if len(signs.idle_hand_frames):
        frames[np.ix_(is_left_idle.repeat(lengths), _LEFT_ARM)] = _sample_idle_arms(signs, lengths[is_left_idle], rng)
        both_arms = np.r_[_LEFT_ARM, _RIGHT_ARM]
        frames[np.ix_(is_pause.repeat(lengths), both_arms)] = _sample_resting_arms(signs, lengths[is_pause], rng)

    skeleton, starts = _insert_transitions(augment_skeletons(frames, lengths, rng), lengths, rng)
    sign_indices = np.flatnonzero(~is_pause)
    return Sentence(
        skeleton=_add_tracking_noise(skeleton, rng),
        spans=FrameSpans(starts[sign_indices], (starts + lengths)[sign_indices]),
        is_two_handed=(is_left_raised & ~is_left_idle)[sign_indices],
    )


def _resample_signs(signs: IsolatedSigns, clip_indices: Ints, lengths: Ints, rng: Generator) -> Skeleton:
    """Crop each clip to a random part, at least half, and resample that to `lengths` frames with a random time warp."""
    clip_count = len(clip_indices)
    warp_exponents = rng.lognormal(0, 0.25, clip_count)
    phases = (compute_frame_offsets(lengths) / (lengths - 1).repeat(lengths)) ** warp_exponents.repeat(lengths)
    clip_durations = signs.ends[clip_indices] - signs.starts[clip_indices] - 1
    crop_fractions = rng.uniform(0.5, 1, clip_count)
    crop_starts = signs.starts[clip_indices] + clip_durations * (1 - crop_fractions) * rng.random(clip_count)
    crop_durations = clip_durations * crop_fractions
    source_positions = crop_starts.repeat(lengths) + phases * crop_durations.repeat(lengths)
    return signs.frames[source_positions.round().astype(int)]


def _sample_idle_arms(signs: IsolatedSigns, lengths: Ints, rng: Generator) -> Skeleton:
    """Return the _LEFT_ARM points of one slowly drifting idle arm per segment, shifted away from the dominant hand."""
    segment_count = len(lengths)
    start_frames = signs.idle_hand_frames[rng.integers(len(signs.idle_hand_frames), size=segment_count)]
    drift_frame_counts = rng.integers(0, 5, segment_count)
    drifts = compute_frame_offsets(lengths) * drift_frame_counts.repeat(lengths) // lengths.repeat(lengths)
    frames = signs.frames[(start_frames.repeat(lengths) + drifts).clip(max=len(signs.frames) - 1)]
    shifts = rng.uniform(0, 0.35, segment_count) + 1j * rng.uniform(0, 0.2, segment_count)
    return frames[:, _LEFT_ARM] + shifts.repeat(lengths)[:, None]


def _sample_resting_arms(signs: IsolatedSigns, lengths: Ints, rng: Generator) -> Skeleton:
    """Return the points of a lowered idle left arm per segment, followed by its mirror image as the right arm."""
    downward_shifts = 1j * rng.uniform(0.2, 0.8, len(lengths)).repeat(lengths)[:, None]
    left_arms = _sample_idle_arms(signs, lengths, rng) + downward_shifts
    return np.hstack([left_arms, -left_arms.conj()])


def _insert_transitions(frames: Skeleton, lengths: Ints, rng: Generator) -> tuple[Skeleton, Ints]:
    """Insert smoothstep transitions between segments. Return the new frames and each segment's start frame in them."""
    starts = lengths.cumsum() - lengths
    dominant_wrist = np.nan_to_num(get_wrists(frames)[:, 1])
    distances = abs(dominant_wrist[starts] - dominant_wrist[(starts - 1).clip(min=0)])
    sampled_lengths = TRANSITION_FRAMES * np.sqrt(distances) * rng.lognormal(0, 0.4, len(lengths))
    transition_lengths = sampled_lengths.round().clip(max=MAX_TRANSITION_FRAMES).astype(int)
    output_indices = np.arange(len(frames)) + transition_lengths.cumsum().repeat(lengths)

    source_positions = np.interp(np.arange(output_indices[-1] + 1), output_indices, np.arange(len(frames)))
    fractions = source_positions % 1
    eased_positions = np.floor(source_positions) + fractions**2 * (3 - 2 * fractions)
    return sample_frames(frames, eased_positions), output_indices[starts]


def _add_tracking_noise(frames: Skeleton, rng: Generator) -> Skeleton:
    """Smooth `frames` to imitate coarticulation, then add landmark jitter and hand dropouts. Modifies `frames`."""
    frame_count = len(frames)
    smoothed = (frames[:-2] + 2 * frames[1:-1] + frames[2:]) / 4
    frames[1:-1] = np.where(np.isfinite(smoothed), smoothed, frames[1:-1])

    block_stds = rng.uniform(0, _MAX_JITTER_STD, frame_count // _JITTER_BLOCK_FRAMES + 1).astype(np.float32)
    jitter_stds = block_stds.repeat(_JITTER_BLOCK_FRAMES)[:frame_count, None]
    frames += jitter_stds * rng.standard_normal((*frames.shape, 2), np.float32).view(np.complex64)[..., 0]

    is_block_dropped = rng.random((frame_count // _DROPOUT_BLOCK_FRAMES + 1, 2)) < _HAND_DROPOUT_PROBABILITY
    is_hand_dropped = is_block_dropped.repeat(_DROPOUT_BLOCK_FRAMES, axis=0)[:frame_count]
    frames[:, HANDS][is_hand_dropped.repeat(HAND_POINT_COUNT, axis=1)] = MISSING_POINT
    return interpolate_gaps(frames)
