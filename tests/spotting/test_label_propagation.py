"""These tests cover label propagation between the spans of one recording."""

import numpy as np

from elan_signspot.models.references import References
from elan_signspot.models.sources import Source
from elan_signspot.spotting.classifier import LdaClassifier
from elan_signspot.spotting.label_propagation import propagate_scores

RECORDING = Source(recording="story.eaf", participant="", media_digest="")


def compute_scores_before_and_after(span_vectors):
    """The references of A and B are the first two axes. The other two stand for a new signer's style."""
    reference_vectors = np.eye(2, 4, dtype=np.float16)
    references = References(
        source=RECORDING, vectors=reference_vectors, glosses=["A", "B"], frame_counts=np.ones(2, int)
    )
    classifier = LdaClassifier([references])
    vectors = np.array(span_vectors, np.float32)
    comparison = classifier.compare_spans(vectors, np.ones(len(vectors)))
    return comparison.scores, propagate_scores(comparison)


def test_propagate_scores_corrects_a_doubtful_repetition():
    scores, new_scores = compute_scores_before_and_after([[0.6, 0, 1, 0], [0.25, 0.3, 1, 0], [0, 0.6, 0, 1]])
    assert scores.argmax(axis=1).tolist() == [0, 1, 1]
    assert new_scores.argmax(axis=1).tolist() == [0, 0, 1]


def test_propagate_scores_keeps_spans_that_are_nearer_to_their_references():
    scores, new_scores = compute_scores_before_and_after([[1, 0, 0.5, 0], [0, 1, 0.5, 0]])
    np.testing.assert_allclose(new_scores, scores, atol=1e-3)


def test_propagate_scores_keeps_a_single_span():
    scores, new_scores = compute_scores_before_and_after([[0.6, 0, 1, 0]])
    np.testing.assert_array_equal(new_scores, scores)


def test_propagate_scores_does_not_dilute_a_good_match_with_unknown_signs():
    scores, new_scores = compute_scores_before_and_after([[1, 0, 0.6, 0], [0, 0, 1, 0], [0, 0, 1, 0.1]])
    assert new_scores[0, 0] > scores[0, 0] - 0.03
