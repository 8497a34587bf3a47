"""Tests of the search for two glosses of one sign."""

import numpy as np
import pytest

from elan_signspot.models.references import References
from elan_signspot.retrieval.index_cache import UNIDENTIFIED_SOURCE
from elan_signspot.retrieval.similar_glosses import find_similar_glosses


def make_references(gloss, axis, token_count):
    """Return noisy tokens of the sign that lies along `axis`."""
    noise = np.random.default_rng(ord(gloss)).normal(scale=0.05, size=(token_count, 64))
    vectors = (np.eye(64)[axis] + noise).astype(np.float16)
    return References(UNIDENTIFIED_SOURCE, vectors, [gloss] * token_count, np.full(token_count, 8))


def test_find_similar_glosses_pairs_frequent_glosses_of_one_sign():
    rows = [("A", 0, 8), ("B", 1, 8), ("C", 0, 8), ("D", 2, 8), ("E", 2, 2), ("F", 3, 8)]
    (pair,) = find_similar_glosses([make_references(*row) for row in rows])
    assert pair.glosses == ("A", "C")
    assert pair.similarity == pytest.approx(1, abs=0.05)


@pytest.mark.parametrize("token_count", [0, 1, 5])
def test_find_similar_glosses_returns_nothing_for_one_gloss(token_count):
    assert find_similar_glosses([make_references("A", 0, token_count)]) == []
