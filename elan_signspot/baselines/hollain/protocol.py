"""The distractor-based evaluation protocol of Hollain (2023), sections 3.2 and 4.9.

Each target gloss has a curve: the cosine distance from the gloss to every ten-frame window. A run of consecutive
windows below the match distance is one prediction, located at the start of the run. A token is detected as a target
if such a prediction falls in its tolerance window, the 0.4 s up to its start. Detecting a target's own token is a true
positive, and detecting one of its distractors is a false positive. No other prediction is counted.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import Self

import numpy as np

from elan_signspot.baselines.hollain.pair_selection import (
    TOLERANCE_FRAMES,
    ProtocolTokens,
    TargetPairs,
    compute_mean_distractor_distance,
    select_pairs,
)
from elan_signspot.baselines.hollain.phonology import Phonology
from elan_signspot.core.arrays import Bools, Floats
from elan_signspot.dataset.dataset import TrackedRecording
from elan_signspot.evaluation.results import ConfusionMetrics, ProtocolResults, ProtocolVariantResults, SweepPoint
from elan_signspot.spotting.spotter import ModelSpotter

# The match distances of the thesis (appendix A.3), extended for encoders that produce larger distances.
SWEEP_DISTANCES = (0.1, 0.15, 0.2, 0.25, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8)
# Frame offsets from a token's start: its tolerance window, and one earlier frame to detect the start of a run.
TOLERANCE_OFFSETS = np.arange(-TOLERANCE_FRAMES - 1, 1)


@dataclass(frozen=True)
class ConfusionCounts:
    """A binary confusion matrix. A metric whose denominator is 0 has the value 0."""

    true_positives: int = 0
    false_negatives: int = 0
    false_positives: int = 0
    true_negatives: int = 0

    @classmethod
    def from_labels(cls, is_positive: Bools, is_predicted_positive: Bools) -> Self:
        """Count the combinations of the ground truth `is_positive` and the predictions `is_predicted_positive`."""
        return cls(
            true_positives=int((is_positive & is_predicted_positive).sum()),
            false_negatives=int((is_positive & ~is_predicted_positive).sum()),
            false_positives=int((~is_positive & is_predicted_positive).sum()),
            true_negatives=int((~is_positive & ~is_predicted_positive).sum()),
        )

    def __add__(self, addend: ConfusionCounts) -> ConfusionCounts:
        return ConfusionCounts(
            true_positives=self.true_positives + addend.true_positives,
            false_negatives=self.false_negatives + addend.false_negatives,
            false_positives=self.false_positives + addend.false_positives,
            true_negatives=self.true_negatives + addend.true_negatives,
        )

    @property
    def positive_count(self) -> int:
        """The number of pairs of a target and one of its own tokens."""
        return self.true_positives + self.false_negatives

    @property
    def negative_count(self) -> int:
        """The number of pairs of a target and a distractor."""
        return self.false_positives + self.true_negatives

    @property
    def accuracy(self) -> float:
        """The fraction of pairs that are classified correctly."""
        return (self.true_positives + self.true_negatives) / max(1, self.positive_count + self.negative_count)

    @property
    def precision(self) -> float:
        """The fraction of detections that are correct."""
        return self.true_positives / max(1, self.true_positives + self.false_positives)

    @property
    def recall(self) -> float:
        """The fraction of the targets' own tokens that are detected."""
        return self.true_positives / max(1, self.positive_count)

    @property
    def f1(self) -> float:
        """The harmonic mean of precision and recall."""
        return 2 * self.true_positives / max(1, 2 * self.true_positives + self.false_positives + self.false_negatives)

    @property
    def all_positive_baseline(self) -> ConfusionCounts:
        """The counts of a model that predicts positive for every pair."""
        return ConfusionCounts(true_positives=self.positive_count, false_positives=self.negative_count)

    def to_metrics(self) -> ConfusionMetrics:
        """Return the counts and the metrics under their JSON keys."""
        return {
            "tp": self.true_positives,
            "fn": self.false_negatives,
            "fp": self.false_positives,
            "tn": self.true_negatives,
            "accuracy": self.accuracy,
            "precision": self.precision,
            "recall": self.recall,
            "f1": self.f1,
        }


@dataclass(frozen=True, eq=False)
class ProtocolDetections:
    """A model's detections for every token and target of one recording."""

    tokens: ProtocolTokens
    is_detected_by_distance: Mapping[float, Bools]
    """A mask of shape (token_count, target_count) for each match distance."""

    def get_pair_detections(self, pairs: TargetPairs, match_distance: float) -> Bools:
        """Return whether the token of each of `pairs` is detected as its target, shape (pair_count,)."""
        return self.is_detected_by_distance[match_distance][pairs.token_indices, pairs.target_indices]


def detect_run_starts(distances: Floats, match_distance: float) -> Bools:
    """Return whether a run below `match_distance` starts in each tolerance window, shape (token_count, target_count).

    `distances` has shape (token_count, len(TOLERANCE_OFFSETS), target_count).
    """
    is_match = distances < match_distance
    return (is_match[:, 1:] & ~is_match[:, :-1]).any(axis=1)


def detect_targets(
    spotter: ModelSpotter, recording: TrackedRecording, phonology: Phonology | None
) -> ProtocolDetections:
    """Run `spotter` on the tokens of `recording`, at SWEEP_DISTANCES and at the model's own match distance.

    If there is a `phonology`, tokens that are not in it are omitted, as in the thesis.
    """
    tokens = [token for token in recording.signer.tokens if phonology is None or token.value in phonology]
    start_frames = recording.motion.find_nearest_frames(np.array([token.start_ms for token in tokens], int))
    glosses = [token.value for token in tokens]
    target_glosses = sorted(spotter.labels.keys() & glosses)

    # The tolerance windows of adjacent tokens overlap, so each distinct frame is evaluated only once.
    unique_frames, frame_indices = np.unique(start_frames[:, None] + TOLERANCE_OFFSETS, return_inverse=True)
    curves = spotter.compute_distance_curves(recording.motion, unique_frames, target_glosses)
    distances = curves[frame_indices.reshape(len(tokens), len(TOLERANCE_OFFSETS))]
    match_distances = {*SWEEP_DISTANCES, spotter.model.match_distance}
    return ProtocolDetections(
        ProtocolTokens(start_frames, glosses, target_glosses),
        {match_distance: detect_run_starts(distances, match_distance) for match_distance in match_distances},
    )


def select_test_pairs(
    detections: Sequence[ProtocolDetections],
    phonology: Phonology | None,
    *,
    prefer_nearest: bool = True,
    is_balanced: bool = False,
    excluded_pairs: Sequence[TargetPairs] = (),
) -> list[TargetPairs]:
    """Call `select_pairs` for each recording in `detections`. `excluded_pairs` is empty or has one entry for each.

    Each recording gets a new random generator, so adding a recording does not change the distractors of the others.
    """
    return [
        select_pairs(
            recording.tokens,
            phonology,
            np.random.default_rng(0),
            prefer_nearest=prefer_nearest,
            is_balanced=is_balanced,
            excluded_pairs=recording_exclusions,
        )
        for recording, recording_exclusions in zip_longest(detections, excluded_pairs)
    ]


def count_confusions(
    detections: Sequence[ProtocolDetections], pairs_by_recording: Sequence[TargetPairs], match_distance: float
) -> ConfusionCounts:
    """Return the confusion matrix of all pairs in `pairs_by_recording` at `match_distance`."""
    counts = ConfusionCounts()
    for recording, pairs in zip(detections, pairs_by_recording, strict=True):
        is_detected = recording.get_pair_detections(pairs, match_distance)
        counts += ConfusionCounts.from_labels(~pairs.is_distractor, is_detected)
    return counts


def summarize_protocol(
    detections: Sequence[ProtocolDetections], phonology: Phonology | None, match_distance: float
) -> ProtocolResults:
    """Score the three variants of the protocol at `match_distance`, and the imbalanced one at SWEEP_DISTANCES."""
    imbalanced_pairs = select_test_pairs(detections, phonology)
    balanced_pairs = select_test_pairs(detections, phonology, is_balanced=True)
    random_pairs = select_test_pairs(detections, phonology, prefer_nearest=False)
    sweep: list[SweepPoint] = [
        {"match_distance": distance, **count_confusions(detections, imbalanced_pairs, distance).to_metrics()}
        for distance in SWEEP_DISTANCES
    ]
    return {
        "distractors": "linguistic" if phonology else "random",
        "tokens": sum(len(recording.tokens.glosses) for recording in detections),
        "match_distance": match_distance,
        "imbalanced": _summarize_variant(detections, imbalanced_pairs, match_distance),
        "balanced": _summarize_variant(detections, balanced_pairs, match_distance),
        "random": _summarize_variant(detections, random_pairs, match_distance),
        "sweep": sweep,
    }


def _summarize_variant(
    detections: Sequence[ProtocolDetections], pairs_by_recording: Sequence[TargetPairs], match_distance: float
) -> ProtocolVariantResults:
    counts = count_confusions(detections, pairs_by_recording, match_distance)
    return {
        **counts.to_metrics(),
        "mean_linguistic_distance": compute_mean_distractor_distance(pairs_by_recording),
        "always_yes": counts.all_positive_baseline.to_metrics(),
    }
