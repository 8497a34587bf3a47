"""These tests cover the rescoring of spans by their neighbors."""

import numpy as np
import pytest

from elan_signspot.models.references import References
from elan_signspot.models.sources import Source
from elan_signspot.spotting.bigram_model import MAX_GAP_FRAMES, BigramModel

LABELS = {"A": 0, "B": 1, "C": 2, "D": 3}
# B always follows A, and D always follows C.
GLOSSES = list("ABCDCDAB" * 5)
CLEAR_A = [0.9, 0, 0, 0]
CLEAR_D = [0, 0, 0, 0.9]
B_OR_D = [0, 0.5, 0, 0.51]
A_OR_C = [0.51, 0, 0.5, 0]


def build_model(recording="talk.eaf"):
    source = Source(recording=recording, participant="", media_digest="")
    references = References(source, np.zeros((len(GLOSSES), 2)), GLOSSES, np.ones(len(GLOSSES), int))
    return BigramModel([references], LABELS)


@pytest.mark.parametrize(("scores", "expected_labels"), [([CLEAR_A, B_OR_D], [0, 1]), ([A_OR_C, CLEAR_D], [2, 3])])
def test_rescore_sequence_resolves_ambiguity_by_either_neighbor(scores, expected_labels):
    assert build_model().rescore_sequence(np.array(scores)).argmax(axis=1).tolist() == expected_labels


def test_rescore_sequence_does_not_overrule_clear_scores():
    assert build_model().rescore_sequence(np.array([CLEAR_A, CLEAR_D])).argmax(axis=1).tolist() == [0, 3]


def test_rescore_sequence_ignores_distant_neighbor():
    scores = np.array([CLEAR_A, B_OR_D])
    np.testing.assert_allclose(
        build_model().rescore_sequence(scores, np.array([MAX_GAP_FRAMES + 1])), scores, atol=1e-9
    )


def test_rescore_sequence_learns_no_order_from_dictionary_clips():
    scores = np.array([CLEAR_A, B_OR_D])
    np.testing.assert_equal(build_model("dictionary/A.mp4").rescore_sequence(scores), scores)
