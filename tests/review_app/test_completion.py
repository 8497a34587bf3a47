"""Tests of the order of completions."""

import pytest

from elan_signspot.review_app.completion import complete_prefix

PROBABILITY_BY_GLOSS = {"NO": 0.05, "NO SE": 0.3, "NOCHE": 0.2, "AÑO": 0.2, "ANO": 0.01, "ÁRBOL": 0.1, "=SUM(1)": 0.1}


@pytest.mark.parametrize(
    ("prefix", "expected"),
    [
        ("n", ["NO SE", "NOCHE", "NO", "n"]),
        ("no", ["NO", "NO SE", "NOCHE"]),
        (" no   s", ["NO SE", "no s"]),
        ("ar", ["ÁRBOL", "ar"]),
        ("ano", ["ANO", "AÑO"]),
        ("an\N{COMBINING TILDE}o", ["AÑO", "ANO"]),
        ("arbol", ["ÁRBOL", "arbol"]),
        ("=s", ["=SUM(1)", "=s"]),
        ("手", ["手"]),
        ("", ["NO SE", "AÑO", "NOCHE", "=SUM(1)", "ÁRBOL"]),
    ],
)
def test_complete_prefix_ranks_exact_then_probable_then_new(prefix, expected):
    assert complete_prefix(prefix, PROBABILITY_BY_GLOSS) == expected


def test_complete_prefix_ranks_passed_glosses_last_unless_typed_in_full():
    passed_glosses = ["NO SE", "NO"]
    assert complete_prefix("n", PROBABILITY_BY_GLOSS, passed_glosses) == ["NOCHE", "NO SE", "NO", "n"]
    assert complete_prefix("no", PROBABILITY_BY_GLOSS, passed_glosses) == ["NO", "NOCHE", "NO SE"]


def test_complete_prefix_distinguishes_glosses_that_differ_in_case():
    probability_by_gloss = {"ONE:d": 0.1, "ONE:D": 0.9}
    assert complete_prefix("ONE:d", probability_by_gloss) == ["ONE:d", "ONE:D"]
    assert complete_prefix("one:d", probability_by_gloss) == ["ONE:D", "ONE:d"]


def test_complete_prefix_keeps_new_gloss_in_full_list():
    probability_by_gloss = {f"A{number}": number / 45 for number in range(10)}
    assert complete_prefix("A", probability_by_gloss) == ["A9", "A8", "A7", "A6", "A"]
