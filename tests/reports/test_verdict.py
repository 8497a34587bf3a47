"""Tests of the recommended threshold and its sentences, on one token per second with one suggestion each."""

import numpy as np
import pytest

from elan_signspot.core.annotation import Annotation, Candidate, Hand, Spotting
from elan_signspot.core.intervals import Span
from elan_signspot.core.recording import Signer
from elan_signspot.evaluation.predictions import FoldPredictions, RecordingPredictions, SignerOverlap
from elan_signspot.evaluation.summary import summarize_predictions
from elan_signspot.evaluation.threshold_selection import find_operating_point
from elan_signspot.reports.verdict import build_verdict

DEFAULT_THRESHOLD = 0.48


def compute_verdict(groups, *, has_coverage=True):
    """Return the verdict on `(confidence, correct_count, incorrect_count)` groups, most confident first."""
    candidates = [
        Candidate(gloss, confidence)
        for confidence, correct_count, incorrect_count in groups
        for gloss in "A" * correct_count + "B" * incorrect_count
    ]
    tokens = tuple(Annotation(1000 * index, 1000 * index + 500, "A") for index in range(len(candidates)))
    coverage = (Span(0, 1000 * len(tokens)),) if has_coverage else ()
    predictions = RecordingPredictions(
        recording_name="a.eaf",
        signer=Signer("", "P1", tokens=tokens, all_annotations=tokens, coverage=coverage),
        signer_overlap=SignerOverlap.UNSEEN,
        spottings=[
            Spotting(token.start_ms, token.end_ms, (candidate,), Hand.RIGHT)
            for token, candidate in zip(tokens, candidates, strict=True)
        ],
        true_gloss_ranks=np.resize([1, 2, 3, 9], len(tokens)),
        predicted_glosses=[candidate.gloss for candidate in candidates],
    )
    folds = [FoldPredictions({"A": 1, "B": 1}, [predictions])]
    point = find_operating_point(folds, DEFAULT_THRESHOLD)
    return build_verdict(point, summarize_predictions(folds, DEFAULT_THRESHOLD), unit=None)


def test_verdict_states_figures_at_recommended_threshold():
    # The precision is 25/30 at 0.9, 25/40 at 0.5, exactly 40/60 at 0.305, and 40/120 at 0.2.
    verdict = compute_verdict([(0.9, 25, 5), (0.5, 0, 10), (0.305, 15, 5), (0.2, 0, 60)])

    assert verdict["recommended_threshold"] == 0.3
    assert verdict["summary"] == (
        "For a new signer, SignSpot finds and names 33% of the signs at the recommended threshold of 0.30, and 67% of"
        " its suggestions are correct (10.0 wrong ones per minute of signing). Given a sign's start and end, the"
        " correct gloss is its first candidate for 25% of the signs, and among its first five for 75%."
    )
    assert "'signspot spot --threshold 0.30'" in verdict["recommendation"]
    assert "(40 of 60; 95% interval" in verdict["recommendation"]


def test_verdict_recommends_no_threshold_below_observed_confidences():
    assert compute_verdict([(0.876, 30, 0)])["recommended_threshold"] == 0.87


@pytest.mark.parametrize(
    ("groups", "has_coverage", "expected_status", "expected_summary", "expected_reason"),
    [
        ([(0.9, 29, 0), (0.1, 0, 31)], True, "sample_too_small", "(29 of 29 correct)", "sample is too small"),
        ([(0.9, 130, 70)], True, "precision_too_low", "65% of its suggestions", "none gives 30 or more"),
        ([(0.1, 20, 180)], True, "precision_too_low", "made no suggestion", "none gives 30 or more"),
        ([(0.9, 40, 0)], False, "no_coverage", "unknown number of wrong", "no passage is fully glossed"),
    ],
)
def test_verdict_without_threshold_points_to_review(
    groups, has_coverage, expected_status, expected_summary, expected_reason
):
    verdict = compute_verdict(groups, has_coverage=has_coverage)

    assert verdict["status"] == expected_status
    assert verdict["recommended_threshold"] is None
    assert "at the default threshold of 0.48" in verdict["summary"]
    assert expected_summary in verdict["summary"]
    assert expected_reason in verdict["recommendation"]
    assert "'signspot review'" in verdict["recommendation"]
    assert "for 75% of the signs" in verdict["recommendation"]
