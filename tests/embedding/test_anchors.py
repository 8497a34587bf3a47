"""These tests cover the conversion between spans and anchors, and the training targets."""

import numpy as np
import pytest

from elan_signspot.core.arrays import FrameSpans
from elan_signspot.embedding.anchors import (
    ANCHOR_LENGTHS,
    compute_anchor_targets,
    convert_to_spans,
    find_nearest_anchors,
)

LENGTH_10_INDEX = ANCHOR_LENGTHS.tolist().index(10)


def test_find_nearest_anchors_inverts_convert_to_spans():
    centers = np.full(len(ANCHOR_LENGTHS), 50)
    length_indices = np.arange(len(ANCHOR_LENGTHS))
    np.testing.assert_equal(find_nearest_anchors(convert_to_spans(centers, length_indices)), (centers, length_indices))


def test_find_nearest_anchors_limits_lengths_to_those_of_anchors():
    _, length_indices = find_nearest_anchors(FrameSpans(np.array([0, 0, 0]), np.array([1, 19, 90])))
    assert ANCHOR_LENGTHS[length_indices].tolist() == [2, 20, 38]


def test_compute_anchor_targets_falls_with_iou():
    targets = compute_anchor_targets(FrameSpans(np.array([10]), np.array([20])), frame_count=40)
    # A shift of 2 frames gives an IoU of 8 / 12, and one of 5 gives 5 / 15.
    assert targets[[15, 17, 20], LENGTH_10_INDEX] == pytest.approx([1, (2 / 3 - 0.35) / 0.45, 0])


def test_compute_anchor_targets_equals_exhaustive_search():
    signs = FrameSpans(np.array([-4, 5, 6, 9, 52]), np.array([3, 6, 11, 49, 66]))
    anchors = convert_to_spans(np.arange(60)[:, None], np.arange(len(ANCHOR_LENGTHS)))
    starts = anchors.starts[..., None]
    ends = anchors.ends[..., None]
    intersections = np.minimum(ends, signs.ends) - np.maximum(starts, signs.starts)
    ious = intersections / (np.maximum(ends, signs.ends) - np.minimum(starts, signs.starts))
    centers = np.arange(60)[:, None, None]
    ious *= (centers >= signs.starts - 2) & (centers < signs.ends + 2)
    expected = ((ious.max(axis=2) - 0.35) / 0.45).clip(0, 1)
    np.testing.assert_allclose(compute_anchor_targets(signs, frame_count=60), expected, atol=1e-6)
