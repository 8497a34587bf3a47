"""Selection of the (token, target gloss) pairs that the thesis protocol tests in one recording.

A target is a gloss that occurs in the recording and in the model. It is paired with its own tokens, and with
distractors, which are tokens of other glosses. See Hollain (2023), sections 3.2 and 4.9.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np

from elan_signspot.baselines.hollain.phonology import Phonology
from elan_signspot.core.arrays import Bools, Floats, Ints

# The tolerance window of a token consists of its start frame and this many frames before it.
TOLERANCE_FRAMES = 10


@dataclass(frozen=True, eq=False)
class ProtocolTokens:
    """The tokens of one signer in one recording, and the target glosses among them."""

    start_frames: Ints
    glosses: Sequence[str]
    target_glosses: Sequence[str]


class _Pair(NamedTuple):
    token_index: int
    target_index: int
    is_distractor: bool
    linguistic_distance: float


@dataclass(frozen=True, eq=False)
class TargetPairs:
    """Pairs of a token and a target, as indices into `ProtocolTokens`. Each array has shape (pair_count,)."""

    token_indices: Ints
    target_indices: Ints
    is_distractor: Bools
    linguistic_distances: Floats
    """NaN if there is no phonology."""

    @classmethod
    def from_pairs(cls, pairs: Sequence[_Pair]) -> Self:
        """Convert the records in `pairs` to arrays."""
        return cls(
            token_indices=np.array([pair.token_index for pair in pairs], int),
            target_indices=np.array([pair.target_index for pair in pairs], int),
            is_distractor=np.array([pair.is_distractor for pair in pairs], bool),
            linguistic_distances=np.array([pair.linguistic_distance for pair in pairs], float),
        )


@dataclass(frozen=True, eq=False)
class _Target:
    index: int
    gloss: str
    token_indices: Ints
    """The tokens of this gloss."""
    linguistic_distances: Floats
    """The distance of every token from this gloss, shape (token_count,)."""
    is_eligible: Bools
    """Whether each token's tolerance window is disjoint from those of this gloss, shape (token_count,)."""


def select_pairs(
    tokens: ProtocolTokens,
    phonology: Phonology | None,
    rng: np.random.Generator,
    *,
    prefer_nearest: bool = True,
    is_balanced: bool = False,
    excluded_pairs: TargetPairs | None = None,
) -> TargetPairs:
    """Pair each target with its own tokens, and with up to as many distractors.

    The tolerance windows of a target's distractors overlap neither each other nor those of its own tokens. With
    `prefer_nearest` and a `phonology`, distractors are selected by ascending linguistic distance with random
    tie-breaking; otherwise they are random. With `is_balanced`, a target with too few distractors is omitted.
    No pair in `excluded_pairs` is selected as a distractor.
    """
    pairs = []
    for target in _iter_targets(tokens, phonology):
        preference_order = rng.permutation(len(tokens.glosses))
        if prefer_nearest and phonology:
            preference_order = preference_order[target.linguistic_distances[preference_order].argsort(kind="stable")]
        is_available = target.is_eligible.copy()
        if excluded_pairs is not None:
            is_available[excluded_pairs.token_indices[excluded_pairs.target_indices == target.index]] = False
        distractor_indices: list[int] = []
        while len(distractor_indices) < len(target.token_indices) and is_available.any():
            token_index = preference_order[is_available[preference_order].argmax()]
            distractor_indices.append(token_index)
            is_available &= abs(tokens.start_frames - tokens.start_frames[token_index]) > TOLERANCE_FRAMES
        if not is_balanced or len(distractor_indices) == len(target.token_indices):
            pairs += _make_pairs(target, target.token_indices.tolist(), is_distractor=False)
            pairs += _make_pairs(target, distractor_indices, is_distractor=True)
    return TargetPairs.from_pairs(pairs)


def select_confusable_pairs(tokens: ProtocolTokens, phonology: Phonology) -> tuple[TargetPairs, Ints]:
    """Pair each target with every token at linguistic distance 1 whose tolerance window overlaps none of the target's.

    Return the pairs, and for each pair the index in PHONOLOGY_PROPERTIES of the property that differs.
    """
    token_rows = phonology.get_rows(tokens.glosses)
    pairs = []
    property_indices = []
    for target in _iter_targets(tokens, phonology):
        token_indices = np.flatnonzero(target.is_eligible & (target.linguistic_distances == 1))
        pairs += _make_pairs(target, token_indices.tolist(), is_distractor=True)
        is_different = phonology.compare_properties(target.gloss, token_rows[token_indices])
        property_indices += is_different.argmax(axis=1).tolist()
    return TargetPairs.from_pairs(pairs), np.array(property_indices, int)


def sample_distractors(pairs: TargetPairs, fraction: float, rng: np.random.Generator) -> TargetPairs:
    """Return a random `fraction` of the distractor pairs in `pairs` (section 5.1)."""
    distractor_rows = np.flatnonzero(pairs.is_distractor)
    sampled_rows = rng.choice(distractor_rows, round(fraction * len(distractor_rows)), replace=False)
    return TargetPairs(
        token_indices=pairs.token_indices[sampled_rows],
        target_indices=pairs.target_indices[sampled_rows],
        is_distractor=pairs.is_distractor[sampled_rows],
        linguistic_distances=pairs.linguistic_distances[sampled_rows],
    )


def collect_distractor_distances(pairs_by_recording: Sequence[TargetPairs]) -> Floats:
    """Return the linguistic distance of every distractor from its target."""
    return np.concatenate([pairs.linguistic_distances[pairs.is_distractor] for pairs in pairs_by_recording])


def compute_mean_distractor_distance(pairs_by_recording: Sequence[TargetPairs]) -> float | None:
    """Return the mean linguistic distance of the distractors, or None if there is no distractor or no phonology."""
    distances = collect_distractor_distances(pairs_by_recording)
    return float(distances.mean()) if np.isfinite(distances).any() else None


def _iter_targets(tokens: ProtocolTokens, phonology: Phonology | None) -> Iterator[_Target]:
    token_glosses = np.array(tokens.glosses)
    token_rows = phonology.get_rows(tokens.glosses) if phonology else np.empty(0, int)
    for target_index, gloss in enumerate(tokens.target_glosses):
        if phonology:
            distances = phonology.compute_distances(gloss, token_rows).astype(float)
        else:
            distances = np.full(len(token_glosses), np.nan)
        token_indices = np.flatnonzero(token_glosses == gloss)
        frame_distances = abs(tokens.start_frames[:, None] - tokens.start_frames[token_indices])
        yield _Target(
            index=target_index,
            gloss=gloss,
            token_indices=token_indices,
            linguistic_distances=distances,
            is_eligible=(frame_distances > TOLERANCE_FRAMES).all(axis=1),
        )


def _make_pairs(target: _Target, token_indices: Sequence[int], *, is_distractor: bool) -> list[_Pair]:
    return [_Pair(index, target.index, is_distractor, target.linguistic_distances[index]) for index in token_indices]
