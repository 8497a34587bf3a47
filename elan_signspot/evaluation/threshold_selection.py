"""Selection of a confidence threshold from held-out suggestions, and the metrics that an annotator gets with it."""

from collections.abc import Sequence
from fractions import Fraction

import numpy as np

from elan_signspot.core.arrays import Bools, Floats, Ints
from elan_signspot.evaluation.bootstrap import estimate_group_metrics
from elan_signspot.evaluation.count_table import Count, build_count_table
from elan_signspot.evaluation.predictions import FoldPredictions, collect_scored_predictions, list_recordings
from elan_signspot.evaluation.results import OperatingPoint, ThresholdStatus

# The default threshold aims at the same precision.
TARGET_PRECISION = Fraction(2, 3)
# With fewer suggestions, the 95% interval of a precision of two thirds extends well below one half.
MIN_SUGGESTION_COUNT = 30
# With fewer tokens, a model that finds one sign in ten at TARGET_PRECISION stays below MIN_SUGGESTION_COUNT.
MIN_CONCLUSIVE_TOKEN_COUNT = 200
# Thresholds are multiples of 0.01, so that the printed value selects exactly the suggestions that were counted.
_CANDIDATE_THRESHOLDS = np.arange(101) / 100


def select_threshold(confidences: Floats, is_correct: Bools) -> float | None:
    """Return the threshold that keeps the most suggestions at TARGET_PRECISION, or None if too few are kept.

    It must keep MIN_SUGGESTION_COUNT. Of several that keep the same suggestions it is the highest, because no lower
    confidence was observed.
    """
    suggestion_counts = _count_at_candidate_thresholds(confidences)
    correct_counts = _count_at_candidate_thresholds(confidences[is_correct])
    is_precise = correct_counts * TARGET_PRECISION.denominator >= suggestion_counts * TARGET_PRECISION.numerator
    max_count = suggestion_counts[is_precise].max(initial=0)
    if max_count < MIN_SUGGESTION_COUNT:
        return None
    return float(_CANDIDATE_THRESHOLDS[suggestion_counts == max_count].max())


def find_operating_point(folds: Sequence[FoldPredictions], default_threshold: float) -> OperatingPoint:
    """Return the metrics of `folds` at the recommended threshold, or at `default_threshold` if there is none."""
    confidences, is_correct = collect_scored_predictions(list_recordings(folds))
    recommended_threshold = select_threshold(confidences, is_correct)
    threshold = default_threshold if recommended_threshold is None else recommended_threshold
    table = build_count_table(folds, threshold)
    covered_minutes = table.sum_column(Count.MINUTES)
    estimates = estimate_group_metrics(table, covered_minutes)
    status: ThresholdStatus
    if recommended_threshold is not None:
        status = "recommended"
    elif not covered_minutes:
        status = "no_coverage"
    elif table.sum_column(Count.TOKENS) < MIN_CONCLUSIVE_TOKEN_COUNT or len(confidences) < MIN_SUGGESTION_COUNT:
        status = "sample_too_small"
    else:
        status = "precision_too_low"
    return {
        "status": status,
        "recommended_threshold": recommended_threshold,
        "threshold": threshold,
        "suggestions_judged": round(table.sum_column(Count.PREDICTIONS)),
        "suggestions_correct": round(table.sum_column(Count.CORRECT_PREDICTIONS)),
        "precision": estimates["precision"],
        "recall": estimates["recall"],
        "false_per_minute": estimates["false_per_minute"],
    }


def _count_at_candidate_thresholds(confidences: Floats) -> Ints:
    return len(confidences) - np.sort(confidences).searchsorted(_CANDIDATE_THRESHOLDS)
