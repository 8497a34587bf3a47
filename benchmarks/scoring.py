"""Metrics pooled over recordings, for benchmarks that run in memory.

Unlike `signspot evaluate`, these count every incorrect suggestion as a false positive, even outside coverage.
"""

from collections import defaultdict
from collections.abc import Container, Sequence
from dataclasses import dataclass, field, replace
from itertools import compress
from typing import NamedTuple

import numpy as np

from elan_signspot.core.annotation import Annotation, Spotting
from elan_signspot.core.intervals import IntervalSet, Span
from elan_signspot.evaluation.matching import match_predictions
from elan_signspot.evaluation.metrics import compute_calibration_curve, compute_f1, count_at_thresholds
from elan_signspot.training.validation_scores import count_matched_segments

# Calibration is measured only on predictions that could become suggestions, and only if there are enough of them.
MIN_CALIBRATION_CONFIDENCE = 0.3
MIN_CALIBRATION_PREDICTIONS = 15
CALIBRATION_BIN_COUNT = 3


class PredictionCounts(NamedTuple):
    """These are the numbers of correct predictions and of all predictions at one threshold."""

    correct_count: int
    prediction_count: int


@dataclass
class MetricAccumulator:
    """An accumulator collects the predictions for several recordings, and computes metrics over all of them."""

    ranks_by_gloss: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    """The rank of the true gloss for each classified token. It is infinite if the gloss is not a candidate."""
    confidences: list[float] = field(default_factory=list)
    is_correct: list[bool] = field(default_factory=list)
    """Whether each prediction in `confidences` is matched with a token."""
    is_labeled: list[bool] = field(default_factory=list)
    """Whether each prediction in `confidences` reached the threshold at which it was spotted."""
    target_count: int = 0
    """The number of tokens whose gloss has a reference."""
    token_count: int = 0
    span_count: int = 0
    intersection_ms: int = 0
    union_ms: int = 0
    matched_span_count: int = 0
    """The number of spans that are matched with a token of any gloss."""

    def add_classifications(
        self, spottings: Sequence[Spotting], tokens: Sequence[Annotation], known_glosses: Container[str]
    ) -> None:
        """Add `spottings`, which classify the segments of `tokens`. Tokens not in `known_glosses` are ignored."""
        for spotting, token in zip(spottings, tokens, strict=True):
            if token.value in known_glosses:
                glosses = [candidate.gloss for candidate in spotting.candidates]
                rank = glosses.index(token.value) + 1 if token.value in glosses else np.inf
                self.ranks_by_gloss[token.value].append(rank)

    def add_spottings(
        self,
        spottings: Sequence[Spotting],
        tokens: Sequence[Annotation],
        known_glosses: Container[str],
        signs: Sequence[Span] | None = None,
    ) -> None:
        """Add the `spottings` of one recording, whose ground truth is `tokens`. `signs` also has the unglossed ones."""
        sorted_spottings = sorted(spottings, key=lambda spotting: -spotting.confidence)
        self.confidences += [spotting.confidence for spotting in sorted_spottings]
        self.is_labeled += [spotting.is_labeled for spotting in sorted_spottings]
        labeled_spottings = [replace(spotting, is_labeled=True) for spotting in sorted_spottings]
        self.is_correct += match_predictions(labeled_spottings, tokens).is_correct.tolist()
        self.target_count += sum(token.value in known_glosses for token in tokens)
        self.add_spans(spottings, tokens if signs is None else signs)

    def add_spans(self, spans: Sequence[Span], tokens: Sequence[Span]) -> None:
        """Add the predicted `spans` of one recording to the segmentation metrics only."""
        union_ms = IntervalSet([*spans, *tokens]).total_ms
        self.union_ms += union_ms
        self.intersection_ms += IntervalSet(spans).total_ms + IntervalSet(tokens).total_ms - union_ms
        self.matched_span_count += count_matched_segments(spans, tokens)
        self.span_count += len(spans)
        self.token_count += len(tokens)

    @property
    def frame_iou(self) -> float:
        """Return the intersection over union of the predicted time and the glossed time."""
        return self.intersection_ms / self.union_ms

    @property
    def segment_f1(self) -> float:
        """Return the F1 of all spans, named or not, against all signs."""
        return 2 * self.matched_span_count / (self.span_count + self.token_count)

    @property
    def spans_per_token(self) -> float:
        """Return the ratio of predicted spans to tokens."""
        return self.span_count / self.token_count

    def count_at_threshold(self, threshold: float) -> PredictionCounts:
        """Count the predictions whose confidence is at least `threshold`."""
        is_selected = [confidence >= threshold for confidence in self.confidences]
        return PredictionCounts(sum(compress(self.is_correct, is_selected)), sum(is_selected))

    def compute_precision(self, threshold: float) -> float:
        """Return the precision at `threshold`, or 0 if there is no prediction."""
        counts = self.count_at_threshold(threshold)
        return counts.correct_count / max(1, counts.prediction_count)

    def compute_recall(self, threshold: float) -> float:
        """Return the recall at `threshold`, over the tokens whose gloss has a reference."""
        return self.count_at_threshold(threshold).correct_count / self.target_count

    def compute_f1(self, threshold: float) -> float:
        """Return F1 at `threshold`."""
        # Computed from the counts, so that equal scores tie exactly in a search over thresholds.
        counts = self.count_at_threshold(threshold)
        return 2 * counts.correct_count / (counts.prediction_count + self.target_count)

    def compute_best_f1(self) -> float:
        """Return the maximum F1 over all thresholds."""
        counts = count_at_thresholds(np.array(self.confidences), np.array(self.is_correct))
        precisions = counts.correct_counts / counts.prediction_counts
        recalls = counts.correct_counts / self.target_count
        return float(compute_f1(precisions, recalls).max())

    def compute_calibration_error(self) -> float:
        """Return the mean difference between confidence and accuracy over equal-sized bins; NaN for too few."""
        confidences = np.array(self.confidences)
        is_selected = confidences >= MIN_CALIBRATION_CONFIDENCE
        if is_selected.sum() < MIN_CALIBRATION_PREDICTIONS:
            return np.nan
        is_correct = np.array(self.is_correct)[is_selected]
        curve = compute_calibration_curve(confidences[is_selected], is_correct, CALIBRATION_BIN_COUNT)
        return float(abs(curve.accuracies - curve.mean_confidences).mean())

    def compute_metrics(self) -> dict[str, float]:
        """Return the metrics by name. Precision and recall are those of the labeled spottings."""
        ranks = np.array([rank for gloss_ranks in self.ranks_by_gloss.values() for rank in gloss_ranks])
        labeled_correct_count = sum(compress(self.is_correct, self.is_labeled))
        return {
            "top-1": (ranks == 1).mean(),
            "top-5": (ranks <= 5).mean(),
            "per gloss": np.mean([np.equal(gloss_ranks, 1).mean() for gloss_ranks in self.ranks_by_gloss.values()]),
            "best F1": self.compute_best_f1(),
            "precision": labeled_correct_count / max(1, sum(self.is_labeled)),
            "recall": labeled_correct_count / self.target_count,
            "calibration error": self.compute_calibration_error(),
            "segment F1": self.segment_f1,
            "spans per sign": self.spans_per_token,
        }

    def __str__(self) -> str:
        return ", ".join(f"{name} {value:.3f}" for name, value in self.compute_metrics().items())
