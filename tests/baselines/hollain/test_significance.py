"""Tests of the t-test and McNemar's test."""

import numpy as np
import pytest
from scipy import stats

from elan_signspot.baselines.hollain.significance import run_mcnemar_test, run_t_test


def test_t_test_matches_closed_form():
    # The means are 2 and 4 and both variances are 1, so t = 2 / sqrt(2/3) = sqrt(6), with 4 degrees of freedom.
    assert run_t_test([1, 2, 3], [3, 4, 5]) == pytest.approx(2 * stats.t.sf(6**0.5, 4))


def test_t_test_is_undefined_without_variance():
    assert run_t_test([1, 1], [2, 2]) is None
    assert run_t_test([1], [2]) is None


def test_mcnemar_test_reproduces_published_p_value():
    # Table 6.6, Relation between Articulators: 25 and 19 false positives, with 10 discordant pairs.
    pair_counts = [17, 8, 2, 15]
    first_outcomes = np.repeat([True, True, False, False], pair_counts)
    second_outcomes = np.repeat([True, False, True, False], pair_counts)
    assert round(run_mcnemar_test(first_outcomes, second_outcomes), 5) == 0.11385


def test_mcnemar_test_returns_one_without_discordant_pairs():
    outcomes = np.array([True, True, False])
    assert run_mcnemar_test(outcomes, outcomes) == 1
