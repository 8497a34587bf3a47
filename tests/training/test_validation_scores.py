"""These tests cover the rule by which `train` keeps fine-tuned networks."""

from dataclasses import replace

import pytest

from elan_signspot.core.intervals import Span
from elan_signspot.training.validation_scores import ValidationScores, count_matched_segments

BASELINE = ValidationScores(top1=0.4, best_f1=0.3, default_f1=0.2, segment_f1=0.6)


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({}, False),
        ({"default_f1": 0.21}, True),
        ({"top1": 0.45, "default_f1": 0.19}, True),
        ({"top1": 0.9, "best_f1": 0.9, "default_f1": 0.1}, False),
        ({"top1": 0.42, "segment_f1": 0.5}, False),
    ],
)
def test_is_better_than_requires_a_net_gain_without_loss_at_default_threshold(changes, expected):
    assert replace(BASELINE, **changes).is_better_than(BASELINE) == expected


def test_count_matched_segments_matches_each_sign_once():
    spans = [Span(0, 50), Span(50, 100), Span(200, 240)]
    assert count_matched_segments(spans, signs=[Span(0, 100), Span(200, 300)]) == 1
