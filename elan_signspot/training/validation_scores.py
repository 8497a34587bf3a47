"""Score a model on the validation set by what an annotator gets from it."""

from collections.abc import Container, Sequence
from dataclasses import astuple, dataclass
from itertools import compress
from typing import Self

from elan_signspot.core.annotation import Annotation
from elan_signspot.core.intervals import Span
from elan_signspot.evaluation.matching import match_annotations
from elan_signspot.evaluation.predictions import RecordingPredictions
from elan_signspot.evaluation.summary import compute_validation_metrics

# A model must keep this fraction of the baseline's F1 at the default threshold. The rest is noise.
MIN_DEFAULT_F1_RATIO = 0.9
MIN_SEGMENT_IOU = 0.5


@dataclass(frozen=True, kw_only=True)
class ValidationScores:
    """These are the results of one model on the validation set."""

    top1: float
    best_f1: float
    default_f1: float
    """F1 at the default threshold, which measures the suggestions that an annotator gets."""
    segment_f1: float
    """F1 of all spans, named or not, against all signs. It measures the edges that an annotator must correct."""

    @classmethod
    def from_predictions(
        cls, predictions: Sequence[RecordingPredictions], vocabulary: Container[str], threshold: float
    ) -> Self:
        """Score the `predictions` of a model that has references for `vocabulary` and this default `threshold`."""
        metrics = compute_validation_metrics(predictions, vocabulary)
        return cls(
            top1=metrics.top1,
            best_f1=metrics.best_f1,
            default_f1=_compute_f1(predictions, vocabulary, threshold),
            segment_f1=_compute_segment_f1(predictions),
        )

    def __str__(self) -> str:
        return (
            f"top-1 {self.top1:.3f}, best F1 {self.best_f1:.3f}, F1 at the default threshold {self.default_f1:.3f},"
            f" segment F1 {self.segment_f1:.3f}"
        )

    def is_better_than(self, baseline: Self) -> bool:
        """Return whether the sum of the scores exceeds that of `baseline`, without a loss at the default threshold."""
        has_higher_sum = sum(astuple(self)) > sum(astuple(baseline))
        return has_higher_sum and self.default_f1 >= MIN_DEFAULT_F1_RATIO * baseline.default_f1


def count_matched_segments(spans: Sequence[Span], signs: Sequence[Span]) -> int:
    """Return the size of a one-to-one matching of `spans` with `signs` at MIN_SEGMENT_IOU, regardless of gloss."""
    blank_spans = [Annotation(span.start_ms, span.end_ms, "") for span in spans]
    blank_signs = [Annotation(sign.start_ms, sign.end_ms, "") for sign in signs]
    return len(match_annotations(blank_spans, blank_signs, MIN_SEGMENT_IOU))


def _compute_f1(predictions: Sequence[RecordingPredictions], vocabulary: Container[str], threshold: float) -> float:
    """Return F1 at `threshold`, over the tokens whose gloss is in `vocabulary`."""
    correct_count = 0
    total_count = 0
    for recording in predictions:
        is_suggested = recording.is_scored & (recording.confidences >= threshold)
        correct_count += int(recording.matches.is_correct[is_suggested].sum())
        total_count += int(is_suggested.sum()) + sum(token.value in vocabulary for token in recording.signer.tokens)
    return 2 * correct_count / max(1, total_count)


def _compute_segment_f1(predictions: Sequence[RecordingPredictions]) -> float:
    matched_count = 0
    total_count = 0
    for recording in predictions:
        spans = list(compress(recording.spottings, recording.is_scored))
        signs = recording.signer.all_annotations
        matched_count += count_matched_segments(spans, signs)
        total_count += len(spans) + len(signs)
    return 2 * matched_count / max(1, total_count)
