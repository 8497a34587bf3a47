"""Test the steps of Wong et al.'s baseline on cases that can be worked out by hand."""

import numpy as np

from elan_signspot.baselines.wong import find_important_frames, merge_matching_frames


def test_merge_matching_frames_extends_by_eight_and_merges_within_ten():
    spans = merge_matching_frames(np.array([0, 1, 20, 40]))
    assert list(zip(spans.starts, spans.ends, strict=True)) == [(0, 29), (40, 49)]


def test_merge_matching_frames_accepts_empty_input():
    spans = merge_matching_frames(np.array([], int))
    assert list(zip(spans.starts, spans.ends, strict=True)) == []


def test_find_important_frames_trims_frames_common_in_dictionary():
    rest, first_sign, second_sign = np.eye(3)
    static_embeddings = [
        np.array([rest] * 4 + [first_sign, rest, first_sign] + [rest] * 3),
        np.array([rest] * 9 + [second_sign]),
        np.array([rest]),
    ]
    assert find_important_frames(static_embeddings) == [slice(4, 7), slice(9, 10), slice(None)]
