"""F1, precision-recall counts and calibration curves, as functions of arrays."""

from dataclasses import dataclass

import numpy as np

from elan_signspot.core.arrays import Bools, Floats, Ints


@dataclass(frozen=True, eq=False)
class ThresholdCounts:
    """The counts behind a precision-recall curve. Each array has shape (threshold_count,)."""

    thresholds: Floats
    """The distinct confidences, in descending order."""
    prediction_counts: Floats
    correct_counts: Floats


@dataclass(frozen=True, eq=False)
class CalibrationCurve:
    """The points of a reliability diagram. Each array has shape (bin_count,)."""

    mean_confidences: Floats
    accuracies: Floats
    sizes: Ints


def compute_f1(precision: Floats | float, recall: Floats | float) -> Floats:
    """Return the harmonic mean of `precision` and `recall`; 0 where `recall` is 0, even if `precision` is NaN."""
    with np.errstate(invalid="ignore"):
        return np.where(recall == 0, 0, 2 * precision * recall / (precision + recall))


def count_at_thresholds(confidences: Floats, is_correct: Bools) -> ThresholdCounts:
    """Count all predictions, and the correct ones, at or above each distinct value of `confidences`."""
    order = np.argsort(-confidences, kind="stable")
    sorted_confidences = confidences[order]
    # The last index of each run of equal confidences.
    last_indices = np.flatnonzero(np.diff(sorted_confidences, append=-1))
    return ThresholdCounts(
        thresholds=sorted_confidences[last_indices],
        prediction_counts=last_indices + 1.0,
        correct_counts=is_correct[order].cumsum()[last_indices].astype(float),
    )


def compute_calibration_curve(confidences: Floats, is_correct: Bools, bin_count: int) -> CalibrationCurve:
    """Sort the predictions by `confidences`, and summarize them in `bin_count` bins of equal size."""
    bins = np.array_split(np.argsort(confidences, kind="stable"), bin_count)
    return CalibrationCurve(
        mean_confidences=np.array([confidences[indices].mean() for indices in bins]),
        accuracies=np.array([is_correct[indices].mean() for indices in bins]),
        sizes=np.array([len(indices) for indices in bins]),
    )
