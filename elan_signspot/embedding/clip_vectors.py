"""A dictionary clip shows one sign in citation form: isolated, slow, and between two rests.

This module trims such a clip and resamples it to conversational speeds, so that its vector matches continuous signing.
"""

import numpy as np

from elan_signspot.core.arrays import Floats, FrameSpans
from elan_signspot.embedding.encoder import RECEPTIVE_RADIUS_FRAMES, Encoder
from elan_signspot.embedding.frame_embeddings import embed_frames
from elan_signspot.embedding.pooling import pool_spans
from elan_signspot.features.activity import MIN_ACTIVE_FRAMES, compute_motion_energy, find_active_frames
from elan_signspot.features.skeleton import Skeleton, mirror_skeleton

TYPICAL_SIGN_FRAMES = 11
# A sign is resampled to each of these frame counts, but never slowed down.
RESAMPLED_LENGTHS = (7, TYPICAL_SIGN_FRAMES, 18)
# One clip says little about handedness. Either hand may be dominant if the ratio of their motion energies exceeds this.
AMBIGUOUS_HAND_ENERGY_RATIO = 0.6
# A shorter clip is assumed to be trimmed to its sign already.
MIN_UNTRIMMED_CLIP_FRAMES = 25


def make_handedness_variants(clip: Skeleton) -> list[Skeleton]:
    """Return the sign in `clip`, right-dominant and without rest, followed by its mirror image if that is plausible."""
    left_energy, right_energy = compute_motion_energy(clip).sum(axis=0)
    mirrored_clip = mirror_skeleton(clip)
    variants = [mirrored_clip, clip] if left_energy > right_energy else [clip, mirrored_clip]
    is_ambiguous = min(left_energy, right_energy) > AMBIGUOUS_HAND_ENERGY_RATIO * max(left_energy, right_energy)
    if not is_ambiguous:
        variants = variants[:1]
    return [_trim_rest(variant) for variant in variants]


def estimate_length(sign: Skeleton) -> int:
    """Return the frame count that `sign` is likely to have in conversation."""
    return min(len(sign), TYPICAL_SIGN_FRAMES)


def embed_clip(encoder: Encoder, sign: Skeleton) -> Floats:
    """Return the mean vector of a trimmed, right-dominant `sign` over RESAMPLED_LENGTHS, shape (vector_dim,)."""
    resampled_signs = []
    for length in RESAMPLED_LENGTHS:
        resampled_indices = np.linspace(0, len(sign) - 1, min(length, len(sign))).round().astype(int)
        resampled_signs.append(sign[resampled_indices])
    return _embed_isolated_signs(encoder, resampled_signs).mean(axis=0)


def _trim_rest(clip: Skeleton) -> Skeleton:
    sign = clip[find_active_frames(clip)]
    return sign if len(clip) >= MIN_UNTRIMMED_CLIP_FRAMES and len(sign) >= MIN_ACTIVE_FRAMES else clip


def _embed_isolated_signs(encoder: Encoder, signs: list[Skeleton]) -> Floats:
    """Return a vector per sign from one encoder call. Edge padding keeps the signs' receptive fields separate."""
    padding = RECEPTIVE_RADIUS_FRAMES
    sequence = np.concatenate([np.pad(sign, ((padding, padding), (0, 0)), "edge") for sign in signs])
    lengths = np.array([len(sign) for sign in signs])
    ends = (lengths + 2 * padding).cumsum() - padding
    return pool_spans(encoder.pooling, embed_frames(encoder, sequence), FrameSpans(ends - lengths, ends))
