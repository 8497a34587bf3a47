"""These tests check that resampling keeps training examples aligned with their labels."""

import numpy as np
import pytest

from elan_signspot.core.arrays import FrameSpans, make_span_mask
from elan_signspot.embedding.anchors import convert_to_spans
from elan_signspot.features.skeleton import HANDS
from elan_signspot.training import boundary_examples, examples
from elan_signspot.training.boundary_examples import BoundaryExample
from elan_signspot.training.examples import TrainingExample, join_examples


def make_skeleton(is_sign):
    """Return a skeleton whose points are all 1 where `is_sign` is true, and 0 elsewhere."""
    return np.tile(is_sign[:, None], (1, HANDS.stop)).astype(np.complex64)


@pytest.mark.parametrize("mean_log_speed", [-0.4, 0.4])
def test_join_examples_returns_the_spans_of_the_resampled_tokens(monkeypatch, mean_log_speed):
    monkeypatch.setattr(examples, "augment_skeletons", lambda frames, *_: frames)
    example = TrainingExample("A", make_skeleton(np.arange(20) // 5 % 3 > 0), start_frame=5, end_frame=15)
    skeleton, spans = join_examples([example] * 50, np.random.default_rng(0), mean_log_speed=mean_log_speed)
    np.testing.assert_equal(skeleton[:, 0].real > 0.5, make_span_mask(spans, len(skeleton)))
    assert np.log(10 / spans.lengths).mean() == pytest.approx(mean_log_speed, abs=0.12)


@pytest.mark.parametrize("speed", [0.8, 2])
def test_sample_window_scales_the_targets_with_the_motion(monkeypatch, speed):
    monkeypatch.setattr(boundary_examples, "augment_skeletons", lambda frames, *_: frames)
    monkeypatch.setattr(boundary_examples, "compute_boundary_features", lambda frames: frames[:, 0].real)
    signs = FrameSpans(np.arange(20, 1000, 50), np.arange(36, 1000, 50))
    example = BoundaryExample(make_skeleton(make_span_mask(signs, 1000)), signs, np.arange(1000) == 500)
    window = example.sample_window(speed, np.random.default_rng(0))
    best_anchors = convert_to_spans(*np.nonzero(window.targets == 1))
    is_sign = window.features > 0.5
    assert np.median(best_anchors.lengths) == pytest.approx(16 / speed, abs=2)
    assert is_sign[np.nonzero(window.targets == 1)[0]].all()
    assert window.loss_weights.sum() <= 2
