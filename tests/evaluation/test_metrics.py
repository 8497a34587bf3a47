"""Tests of the curves, with scikit-learn as the reference implementation."""

import numpy as np
from sklearn.calibration import calibration_curve
from sklearn.metrics import precision_recall_curve

from elan_signspot.evaluation.metrics import compute_calibration_curve, count_at_thresholds


def make_calibrated_predictions():
    rng = np.random.default_rng(0)
    confidences = rng.random(3000)
    is_correct = rng.random(3000) < confidences
    return confidences, is_correct


def test_count_at_thresholds_agrees_with_scikit_learn_on_tied_confidences():
    confidences, is_correct = make_calibrated_predictions()
    tied_confidences = confidences.round(1)

    counts = count_at_thresholds(tied_confidences, is_correct)

    # scikit-learn sorts by ascending threshold, and appends a point that has no threshold.
    expected_precision, expected_recall, expected_thresholds = precision_recall_curve(is_correct, tied_confidences)
    np.testing.assert_allclose(counts.thresholds[::-1], expected_thresholds)
    np.testing.assert_allclose((counts.correct_counts / counts.prediction_counts)[::-1], expected_precision[:-1])
    np.testing.assert_allclose((counts.correct_counts / is_correct.sum())[::-1], expected_recall[:-1])


def test_calibration_curve_agrees_with_scikit_learn():
    confidences, is_correct = make_calibrated_predictions()

    curve = compute_calibration_curve(confidences, is_correct, bin_count=10)

    expected_accuracies, expected_means = calibration_curve(is_correct, confidences, n_bins=10, strategy="quantile")
    np.testing.assert_allclose(curve.mean_confidences, expected_means)
    np.testing.assert_allclose(curve.accuracies, expected_accuracies)
