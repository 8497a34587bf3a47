"""This module measures how well a signer's tokens fit their motion at each of many time offsets.

There are two kinds of evidence. Tokens of one gloss look alike, and the hands' posture changes faster at the edges of a
token than inside it. Neither needs the encoder, so the measure is cheap and the same for every model.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from elan_signspot.core.annotation import Annotation
from elan_signspot.core.arrays import Floats, FrameSpans, Ints, PrefixSums, dilate_mask, make_span_mask, normalize_l2
from elan_signspot.features.encoder_features import HAND_FEATURE_COUNT, compute_encoder_features
from elan_signspot.features.signer_motion import SignerMotion

# The constants were chosen on the reference recordings; see benchmarks/alignment.py.
# At the correct offset, these are the typical effects of one pair of tokens and of one token's edges, in standard
# deviations. They weight the two kinds of evidence.
_PAIR_EFFECT_SIZE = 1.5
_EDGE_EFFECT_SIZE = 0.35
# The standard deviation of a token's edge contrast at a wrong offset.
_EDGE_CONTRAST_STD = 0.75
# Real pairs are rarely more alike than this. The limit keeps one coincidence from deciding.
_MAX_SIMILARITY = 3.2
# Nearby spans are similar at any offset, so tokens that start within this many frames of each other are no pair.
_MIN_PAIR_DISTANCE_FRAMES = 50
_POSTURE_DIM = 48
# This fraction of the mean eigenvalue is added to each before whitening, so that noise is not amplified.
_WHITENING_SHRINKAGE = 0.3
_NON_DOMINANT_WEIGHT = 0.5
_DELTA_WEIGHT = 0.4
_CHANGE_RADIUS_FRAMES = 3
# These bound the temporary memory.
_BLOCK_FRAMES = 4096
_OFFSET_BATCH_SIZE = 32
_EPSILON = 1e-6


@dataclass(frozen=True, eq=False)
class AlignmentScores:
    """Each array has one element per offset."""

    z_scores: Floats
    """The combined evidence that the tokens fit. At a wrong offset, it has about zero mean and unit variance."""
    pair_counts: Floats
    """The effective number of independent pairs of tokens with the same gloss."""


def score_offsets(motion: SignerMotion, tokens: Sequence[Annotation], offsets: Ints) -> AlignmentScores:
    """Return how well `tokens` fit `motion` if each of `offsets`, in frames, is added to their times.

    At each offset, only the tokens that are within the track and show a moving hand count.
    """
    spans = motion.round_to_frames(tokens)
    spans = FrameSpans(spans.starts, np.maximum(spans.ends, spans.starts + 1))
    margin_frames = _CHANGE_RADIUS_FRAMES + 1
    reachable_spans = FrameSpans(spans.starts + offsets.min(), spans.ends + offsets.max())
    is_reachable = dilate_mask(make_span_mask(reachable_spans, motion.frame_count), margin_frames)
    if not (is_reachable & motion.is_hand_detected).any():
        return AlignmentScores(*np.zeros((2, len(offsets))))

    frames = np.flatnonzero(is_reachable)
    postures = _compute_postures(motion, frames)
    changes = _compute_posture_changes(postures)
    posture_sums = PrefixSums(postures, np.float32)
    change_sums = PrefixSums(changes[:, None])
    pair_weights = _compute_pair_weights(tokens, spans)

    batches = []
    for batch_offsets in np.array_split(offsets, -(-len(offsets) // _OFFSET_BATCH_SIZE)):
        shape = (len(batch_offsets), len(tokens))
        starts = np.add.outer(batch_offsets, spans.starts).ravel()
        ends = np.add.outer(batch_offsets, spans.ends).ravel()
        clipped_spans = motion.clip_to_track(FrameSpans(starts, ends))
        is_usable = (starts >= 0) & (ends <= motion.frame_count) & motion.has_detected_hand(clipped_spans)
        # All rests look alike, so two that coincide with one gloss would be false evidence.
        is_usable &= ~motion.is_at_rest(clipped_spans)
        usable_flags = is_usable.reshape(shape).astype(np.float32)

        first_rows = frames.searchsorted(clipped_spans.starts).clip(max=len(frames) - 1)
        rows = FrameSpans(first_rows, (first_rows + clipped_spans.lengths).clip(max=len(frames)))
        vectors = np.c_[posture_sums.compute_means(rows), _DELTA_WEIGHT * posture_sums.compute_deltas(rows)]
        similarities, pair_counts = _compare_tokens(vectors.reshape(*shape, -1), usable_flags, pair_weights)
        edge_changes = (changes[rows.starts] + changes.take(rows.ends, mode="clip")) / 2
        contrasts = (edge_changes - change_sums.compute_means(rows)[:, 0]).reshape(shape) / _EDGE_CONTRAST_STD

        contrast_sums = np.vecdot(contrasts, usable_flags)
        evidence = _PAIR_EFFECT_SIZE * similarities * pair_counts + _EDGE_EFFECT_SIZE * contrast_sums
        variances = _PAIR_EFFECT_SIZE**2 * pair_counts + _EDGE_EFFECT_SIZE**2 * usable_flags.sum(axis=1)
        batches.append([evidence / np.sqrt(variances + _EPSILON), pair_counts])
    return AlignmentScores(*np.concatenate(batches, axis=1))


def _compute_postures(motion: SignerMotion, frames: Ints) -> Floats:
    """Return the whitened encoder features of `frames` as unit vectors, or zero where no hand is detected."""
    blocks = np.array_split(frames, -(-len(frames) // _BLOCK_FRAMES))
    features = np.concatenate([compute_encoder_features(motion.skeleton[block]) for block in blocks])
    features[:, :HAND_FEATURE_COUNT] *= _NON_DOMINANT_WEIGHT
    is_detected = motion.is_hand_detected[frames]
    features -= features[is_detected].mean(axis=0)
    features[~is_detected] = 0
    eigenvalues, eigenvectors = np.linalg.eigh(features.T @ features / is_detected.sum())
    scales = np.sqrt(eigenvalues[-_POSTURE_DIM:].clip(min=0) + _WHITENING_SHRINKAGE * eigenvalues.mean() + _EPSILON)
    return normalize_l2(features @ (eigenvectors[:, -_POSTURE_DIM:] / scales).astype(np.float32))


def _compute_posture_changes(postures: Floats) -> Floats:
    """Return the standardized log cosine distance across the start of each frame, or 0 where a posture is missing."""
    indices = np.arange(len(postures))
    previous_postures = postures.take(indices - _CHANGE_RADIUS_FRAMES, axis=0, mode="clip")
    next_postures = postures.take(indices + _CHANGE_RADIUS_FRAMES - 1, axis=0, mode="clip")
    is_known = previous_postures.any(axis=1) & next_postures.any(axis=1)
    if not is_known.any():
        return np.zeros(len(postures))
    changes = np.log(1.02 - np.vecdot(previous_postures, next_postures))
    return is_known * (changes - changes[is_known].mean()) / (changes[is_known].std() + _EPSILON)


def _compute_pair_weights(tokens: Sequence[Annotation], spans: FrameSpans) -> Floats:
    """Return the weight of each pair of `tokens`, which is 0 unless they have the same gloss.

    The weight falls with the gloss's frequency, so that one frequent gloss, such as pointing, does not decide alone.
    """
    labels = np.unique_inverse([token.value for token in tokens]).inverse_indices
    is_pair = (labels[:, None] == labels) & (abs(spans.starts[:, None] - spans.starts) > _MIN_PAIR_DISTANCE_FRAMES)
    # A value that most tokens have is a marker, such as "sign", or else has nothing to be compared with.
    is_pair &= np.bincount(labels)[labels] <= len(labels) / 2
    partner_counts = is_pair.sum(axis=1).clip(min=1)
    return (is_pair / np.outer(partner_counts, partner_counts) ** 0.25).astype(np.float32)


def _compare_tokens(vectors: Floats, usable_flags: Floats, pair_weights: Floats) -> tuple[Floats, Floats]:
    """Return the similarities and the pair counts of `vectors` (offset_count, token_count, dim).

    A similarity is how much more alike tokens of one gloss are than any two tokens, in standard deviations.
    `usable_flags` (offset_count, token_count) is 1 for the tokens to compare, and 0 for the others.
    """
    token_counts = usable_flags.sum(axis=1).clip(min=2)
    mean_vectors = usable_flags[:, None] @ vectors / token_counts[:, None, None]
    vectors = normalize_l2(vectors - mean_vectors) * usable_flags[..., None]
    cosines = vectors @ vectors.mT
    all_pair_counts = token_counts * (token_counts - 1)
    self_cosines = np.linalg.trace(cosines)
    mean_cosines = (cosines.sum(axis=(1, 2)) - self_cosines) / all_pair_counts
    flat_cosines = cosines.reshape(len(cosines), -1)
    variances = (np.vecdot(flat_cosines, flat_cosines) - self_cosines) / all_pair_counts - mean_cosines**2

    weight_sums = np.vecdot(usable_flags @ pair_weights, usable_flags)
    squared_weight_sums = np.vecdot(usable_flags @ pair_weights**2, usable_flags)
    excess_cosines = (flat_cosines @ pair_weights.ravel() - mean_cosines * weight_sums) / (weight_sums + _EPSILON)
    # Each pair is in the symmetric matrix twice.
    pair_counts = weight_sums**2 / (2 * squared_weight_sums + _EPSILON)
    similarities = excess_cosines / np.sqrt(variances.clip(min=0) + _EPSILON)
    return similarities.clip(max=_MAX_SIMILARITY), pair_counts
