"""Tests of the detections and metrics of the thesis protocol."""

import numpy as np
import pytest
from sklearn import metrics

from elan_signspot.baselines.hollain.pair_selection import ProtocolTokens, TargetPairs
from elan_signspot.baselines.hollain.protocol import (
    TOLERANCE_OFFSETS,
    ConfusionCounts,
    ProtocolDetections,
    count_confusions,
    detect_run_starts,
)

MATCH_DISTANCE = 0.2


def assert_agrees_with_scikit_learn(counts, is_target, is_detected):
    assert counts.accuracy == pytest.approx(metrics.accuracy_score(is_target, is_detected))
    assert counts.precision == pytest.approx(metrics.precision_score(is_target, is_detected))
    assert counts.recall == pytest.approx(metrics.recall_score(is_target, is_detected))
    assert counts.f1 == pytest.approx(metrics.f1_score(is_target, is_detected))


@pytest.mark.parametrize(
    ("counts", "expected"),
    [
        # Table 4.7. The counts are TP, FN, FP and TN.
        (ConfusionCounts(3767, 3740, 949, 6558), {"accuracy": 0.688, "precision": 0.799, "recall": 0.502}),
        (ConfusionCounts(4947, 5624, 1297, 8109), {"accuracy": 0.654, "precision": 0.792, "recall": 0.468}),
        # Table 6.1, with TP and FN from appendix A.5.
        (
            ConfusionCounts(5369, 4339, 1777, 7910),
            {"accuracy": 0.685, "precision": 0.751, "recall": 0.553, "f1": 0.637},
        ),
        (
            ConfusionCounts(5369, 4339, 1725, 7953),
            {"accuracy": 0.687, "precision": 0.757, "recall": 0.553, "f1": 0.639},
        ),
    ],
)
def test_confusion_counts_reproduce_published_metrics(counts, expected):
    actual = counts.to_metrics()
    assert {name: round(actual[name], 3) for name in expected} == expected


def test_count_confusions_agrees_with_scikit_learn():
    token_count = 200
    rng = np.random.default_rng(0)
    is_target = rng.random(token_count) < 0.6
    is_detected = rng.random(token_count) < 0.3
    tokens = ProtocolTokens(np.arange(token_count), np.where(is_target, "A", "B").tolist(), target_glosses=["A"])
    detections = ProtocolDetections(tokens, {MATCH_DISTANCE: is_detected[:, None]})
    pairs = TargetPairs(
        token_indices=np.arange(token_count),
        target_indices=np.zeros(token_count, int),
        is_distractor=~is_target,
        linguistic_distances=np.zeros(token_count),
    )

    counts = count_confusions([detections], [pairs], MATCH_DISTANCE)

    assert_agrees_with_scikit_learn(counts, is_target, is_detected)
    assert_agrees_with_scikit_learn(counts.all_positive_baseline, is_target, np.ones(token_count, bool))


@pytest.mark.parametrize(
    ("first_offset", "last_offset", "expected"),
    [(-10, -9, True), (0, 5, True), (-4, 3, True), (1, 5, False), (-11, 5, False), (-20, -11, False)],
)
def test_detect_run_starts_requires_start_in_tolerance_window(first_offset, last_offset, expected):
    is_in_run = (first_offset <= TOLERANCE_OFFSETS) & (last_offset >= TOLERANCE_OFFSETS)
    distances = np.where(is_in_run, 0.1, MATCH_DISTANCE)
    assert detect_run_starts(distances[None, :, None], MATCH_DISTANCE).item() is expected
