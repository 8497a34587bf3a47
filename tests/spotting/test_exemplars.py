"""These tests cover local kernel ridge regression over exemplars."""

import numpy as np
import pytest

from elan_signspot.spotting.exemplars import MAX_EXEMPLARS_PER_GLOSS, RIDGE_PENALTY, Exemplars


def make_exemplars(vectors, counts, lengths=None):
    log_lengths = np.log(lengths or [10] * len(vectors))
    return Exemplars.from_references(np.array(vectors, np.float32), log_lengths, np.array(counts))


def compute_weights(exemplars, vector, labels):
    vectors = np.array([vector], np.float32)
    return exemplars.compute_gloss_weights(vectors, np.log([10]), np.array([labels]))[0]


def test_compute_gloss_weights_solves_the_ridge_regression():
    exemplars = make_exemplars([[2, 0], [2, 0], [0, 1]], counts=[2, 1])
    # Two equal exemplars have a Gram matrix of ones, so each has the weight 1 / (2 + penalty).
    assert compute_weights(exemplars, [5, 0], labels=[1, 0]) == pytest.approx([0, 2 / (2 + RIDGE_PENALTY)], abs=1e-5)


def test_compute_gloss_weights_discounts_a_gloss_that_another_explains():
    exemplars = make_exemplars([[1, 0], [0.8, 0.6]], counts=[1, 1])
    (weight_alone,) = compute_weights(exemplars, [1, 0], labels=[1])
    _, weight_in_competition = compute_weights(exemplars, [1, 0], labels=[0, 1])
    assert 0 < weight_in_competition < weight_alone / 2


def test_compute_gloss_weights_prefers_an_exemplar_of_equal_length():
    exemplars = make_exemplars([[1, 0], [1, 0]], counts=[1, 1], lengths=[30, 10])
    assert compute_weights(exemplars, [1, 0], labels=[0, 1]).argmax() == 1


def test_compute_gloss_weights_is_independent_of_the_other_spans():
    rng = np.random.default_rng(0)
    exemplars = make_exemplars(rng.normal(size=(90, 8)), counts=[70, 1, 4, 15])
    vectors = rng.normal(size=(100, 8)).astype(np.float32)
    labels = rng.permuted(np.tile(np.arange(4), (100, 1)), axis=1)[:, :2]

    weights = exemplars.compute_gloss_weights(vectors, np.log([10] * 100), labels)

    expected_weights = [compute_weights(exemplars, *span) for span in zip(vectors, labels, strict=True)]
    np.testing.assert_allclose(weights, expected_weights, atol=1e-4)


def test_from_references_subsamples_a_frequent_gloss_evenly():
    token_count = 2 * MAX_EXEMPLARS_PER_GLOSS
    exemplars = make_exemplars(np.eye(token_count + 1), counts=[token_count, 1])
    assert exemplars.vectors.argmax(axis=1).tolist() == list(range(0, token_count + 1, 2))
    assert exemplars.rows_by_label[1].tolist() == [MAX_EXEMPLARS_PER_GLOSS]


def test_add_references_equals_selecting_from_all_and_keeps_the_original():
    vectors = np.random.default_rng(0).random((4, 3), np.float32)
    original = make_exemplars(vectors[[0, 2]], counts=[1, 1])

    extended = original.add_references(vectors[[3, 1]], np.log([10, 10]), labels=np.array([2, 0]))

    expected_weights = compute_weights(make_exemplars(vectors, counts=[2, 1, 1]), [1, 2, 3], labels=[0, 1, 2])
    assert compute_weights(extended, [1, 2, 3], labels=[0, 1, 2]) == pytest.approx(expected_weights, abs=1e-5)
    assert {label: rows.tolist() for label, rows in original.rows_by_label.items()} == {0: [0], 1: [1]}


def test_add_references_twice_shares_the_original_vectors():
    original = make_exemplars([[1, 0, 0]], counts=[1])
    extended = original
    for vector in [0, 2, 0], [0, 0, 3]:
        extended = extended.add_references(np.array([vector], np.float32), np.log([10]), labels=np.array([0]))

    np.testing.assert_allclose(extended.get_vectors(extended.rows_by_label[0]), np.eye(3), atol=1e-5)
    assert np.shares_memory(extended.vectors, original.vectors)
