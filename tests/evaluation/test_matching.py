"""Tests of the matching of predictions with tokens."""

import numpy as np
import pytest
from scipy.sparse import csr_array
from scipy.sparse.csgraph import maximum_bipartite_matching

from elan_signspot.core.annotation import Annotation, Candidate, Hand, Spotting
from elan_signspot.core.intervals import Span, compute_iou
from elan_signspot.core.recording import Signer
from elan_signspot.evaluation.matching import label_predictions, match_annotations


def make_random_annotations(rng):
    return [Annotation(start_ms, start_ms + 20, "A") for start_ms in rng.integers(0, 150, 25).tolist()]


def test_match_annotations_matches_token_with_first_prediction_of_its_gloss():
    predictions = [Annotation(0, 100, "B"), Annotation(0, 50, "A"), Annotation(50, 100, "A")]
    assert match_annotations(predictions, [Annotation(0, 100, "A")], min_iou=0.3) == {0: 1}


@pytest.mark.parametrize("seed", range(5))
def test_match_annotations_agrees_with_scipy_for_every_prefix(seed):
    rng = np.random.default_rng(seed)
    predictions = make_random_annotations(rng)
    tokens = make_random_annotations(rng)
    adjacency = np.array([[compute_iou(prediction, token) >= 0.5 for token in tokens] for prediction in predictions])

    matched_indices = match_annotations(predictions, tokens, min_iou=0.5).values()

    for prefix_length in range(1, len(predictions) + 1):
        actual = sum(index < prefix_length for index in matched_indices)
        expected = (maximum_bipartite_matching(csr_array(adjacency[:prefix_length])) >= 0).sum()
        assert actual == expected


def test_label_predictions_does_not_score_uncertain_or_uncovered_spans():
    token = Annotation(0, 100, "A")
    uncertain_gloss = Annotation(400, 500, "?A")
    signer = Signer("", "", tokens=(token,), all_annotations=(token, uncertain_gloss), coverage=(Span(0, 550),))
    spottings = [
        Spotting(start_ms, start_ms + 100, (Candidate("A", 0.5),), Hand.RIGHT) for start_ms in (0, 200, 400, 600)
    ]

    labels = label_predictions(spottings, signer)

    assert labels.is_correct.tolist() == [True, False, False, False]
    assert labels.is_scored.tolist() == [True, True, False, False]
