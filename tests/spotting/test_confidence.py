"""These tests cover the fitting and application of calibrations."""

import numpy as np
import pytest
from scipy.special import logit
from sklearn.linear_model import LogisticRegression

from elan_signspot.models.calibration import CONFIDENCE_FEATURE_COUNT, CONFIDENCE_FEATURES, Calibration
from elan_signspot.spotting.confidence import (
    adapt_intercept,
    adapt_spotting_calibration,
    adapt_to_boundaries,
    adapt_to_signer,
    compute_confidences,
    fit_calibration,
    select_default_threshold,
)

PRIOR = Calibration(intercept=0, score=1, log_softmax=0)
SCORE_COLUMN = CONFIDENCE_FEATURES.index("score")


def generate_samples(sample_count, intercept):
    """Return calibration samples whose log odds of being correct are `intercept + 2 * score`."""
    rng = np.random.default_rng(0)
    features = np.c_[np.ones(sample_count), rng.normal(size=(sample_count, CONFIDENCE_FEATURE_COUNT - 1))]
    is_correct = rng.logistic(size=sample_count) < intercept + 2 * features[:, SCORE_COLUMN]
    return np.c_[features, is_correct]


def test_fit_calibration_equals_logistic_regression_without_prior():
    samples = generate_samples(3000, intercept=-1)
    regression = LogisticRegression(alpha=0).fit(samples[:, 1:-1], samples[:, -1])
    expected = np.r_[regression.intercept_, regression.coef_[0]]
    actual = fit_calibration(PRIOR, [samples], weight_count=CONFIDENCE_FEATURE_COUNT, prior_sample_count=0)
    np.testing.assert_allclose(actual.to_array(), expected, atol=0.01)


def test_adapt_intercept_moves_farther_with_more_samples():
    assert -1 < adapt_intercept(PRIOR, [generate_samples(10, intercept=-3)]).intercept < 0
    assert adapt_intercept(PRIOR, [generate_samples(2000, intercept=-3)]).intercept < -2


def test_adapt_intercept_ignores_outlier_source():
    typical_samples = generate_samples(1000, intercept=-3)
    outlier_samples = generate_samples(1000, intercept=3)
    actual = adapt_intercept(PRIOR, [typical_samples, outlier_samples, typical_samples])
    assert actual == adapt_intercept(PRIOR, [typical_samples])


def test_compute_confidences_preserves_rank_order_and_sums_to_at_most_one():
    features = np.zeros((1, 3, CONFIDENCE_FEATURE_COUNT))
    features[0, :, SCORE_COLUMN] = [np.log(3), 5, np.log(3)]
    np.testing.assert_allclose(compute_confidences(features, PRIOR), [[0.75, 0.125, 0.125]])


@pytest.mark.parametrize(
    ("confidences", "expected"),
    [([0.5, 0.9] * 100, 0.5), ([0.5, 0.55, 0.6, 0.8] * 100, 0.56), ([0.5] * 100, 0.68), ([0.1] * 100 + [0.9], 0.61)],
)
def test_select_default_threshold_is_lowest_with_target_mean_confidence(confidences, expected):
    samples = np.zeros((len(confidences), CONFIDENCE_FEATURE_COUNT + 1))
    samples[:, SCORE_COLUMN] = logit(np.array(confidences) + 0.001)
    assert select_default_threshold(PRIOR, [samples]) == expected


def test_adapt_to_signer_lowers_intercept_for_many_low_scores_but_hardly_for_one():
    assert adapt_to_signer(PRIOR, np.full(180, 0.5), held_out_score=0.6).intercept == pytest.approx(-0.27)
    assert -0.03 < adapt_to_signer(PRIOR, np.array([0.5]), held_out_score=0.6).intercept < 0
    assert adapt_to_signer(PRIOR, np.full(180, 0.5), held_out_score=None) == PRIOR


def test_adapt_to_boundaries_lowers_intercept_only_where_boundaries_are_unclear():
    assert adapt_to_boundaries(PRIOR, np.full(180, -1.0)).intercept == pytest.approx(-0.9)
    assert adapt_to_boundaries(PRIOR, np.full(180, -0.5)) == PRIOR


def test_adapt_spotting_calibration_learns_slopes_but_not_that_of_a_constant_feature():
    samples = generate_samples(5000, intercept=-1)
    samples[:, CONFIDENCE_FEATURES.index("log_motion_energy")] = -2
    actual = adapt_spotting_calibration(PRIOR, [samples])
    assert (actual.intercept, actual.score) == pytest.approx((-1, 2), abs=0.2)
    assert actual.log_motion_energy == pytest.approx(0)
