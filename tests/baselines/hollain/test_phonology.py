"""Tests of linguistic distance."""

import numpy as np

from elan_signspot.baselines.hollain.phonology import Phonology
from tests.support.phonology import PHONOLOGY_BY_GLOSS

PHONOLOGY = Phonology(PHONOLOGY_BY_GLOSS)
ALL_ROWS = np.arange(4)


def test_missing_values_differ_only_from_specified_values_by_default():
    assert PHONOLOGY.compute_distances("A", ALL_ROWS).tolist() == [0, 1, 2, 3]


def test_missing_values_differ_from_each_other_on_request():
    phonology = Phonology(PHONOLOGY_BY_GLOSS, missing_values_differ=True)
    assert phonology.compute_distances("A", ALL_ROWS).tolist() == [12, 13, 14, 14]


def test_distance_histogram_counts_each_pair_once():
    assert PHONOLOGY.compute_distance_histogram().tolist() == [0, 3, 2, 1, *[0] * 11]


def test_measure_related_signs_ignores_unknown_glosses():
    measures = PHONOLOGY.measure_related_signs({"A": ["B", "D", "unknown"]})
    assert measures.ranks == [0, 2]
    assert measures.distances == [1, 3]
