"""These tests cover the selection of candidates, their gains, and decoding."""

from itertools import combinations, pairwise

import numpy as np
import pytest

from elan_signspot.core.arrays import FrameSpans
from elan_signspot.embedding.anchors import ANCHOR_LENGTHS, find_nearest_anchors
from elan_signspot.spotting.boundaries import BoundaryProbabilities
from elan_signspot.spotting.decoding import compute_gains, decode_spans


@pytest.mark.parametrize("seed", range(5))
def test_decode_spans_equals_exhaustive_search(seed):
    pairs = np.array([(start, start + length) for start in range(8) for length in (2, 3) if start + length <= 8])
    spans = FrameSpans(*pairs.T)
    gains = np.random.default_rng(seed).normal(size=len(spans))
    sequences = [
        list(rows)
        for span_count in range(5)
        for rows in combinations(range(len(spans)), span_count)
        if all(spans.ends[first] <= spans.starts[second] for first, second in pairwise(rows))
    ]
    assert decode_spans(spans, gains).tolist() == max(sequences, key=lambda rows: gains[rows].sum())


def test_decode_spans_returns_no_rows_without_positive_gain():
    assert decode_spans(FrameSpans(np.array([0]), np.array([4])), np.array([-0.1])).tolist() == []


@pytest.mark.parametrize(("typical_probability", "is_selected"), [(0.4, True), (0.9, False)])
def test_compute_gains_demands_more_of_a_span_where_boundaries_are_clear(typical_probability, is_selected):
    spans = FrameSpans(np.arange(100) * 10, np.arange(1, 101) * 10)
    table = np.zeros((1000, len(ANCHOR_LENGTHS)))
    table[find_nearest_anchors(spans)] = [0.3] + [typical_probability] * 99
    assert (compute_gains(spans, BoundaryProbabilities(table))[0] > 0) == is_selected
