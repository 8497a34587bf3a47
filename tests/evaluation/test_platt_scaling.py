"""Tests of Platt scaling."""

import numpy as np
import pytest
from scipy.special import expit

from elan_signspot.evaluation.platt_scaling import fit_platt_scaling


def test_platt_scaling_recovers_generating_parameters():
    scores = np.random.default_rng(0).random(3000)
    is_correct = np.random.default_rng(1).random(3000) < expit(6 * scores - 4)
    scaling = fit_platt_scaling(scores, is_correct)
    assert scaling.intercept == pytest.approx(-4, abs=0.4)
    assert scaling.slope == pytest.approx(6, abs=0.4)


def test_platt_scaling_stays_finite_without_negatives():
    scaling = fit_platt_scaling(np.ones(10), np.ones(10, bool))
    assert 0.8 < expit(scaling.intercept + scaling.slope) < 0.95
