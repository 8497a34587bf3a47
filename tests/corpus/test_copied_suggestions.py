"""Tests of the glosses that ELAN's Ctrl+D and Copy Annotations take from a suggestion tier."""

from dataclasses import astuple

import pytest

from elan_signspot import spot
from elan_signspot.core.annotation import Annotation
from elan_signspot.corpus.signers import read_signers
from elan_signspot.formats.eaf import Eaf
from elan_signspot.formats.eaf_editing import add_annotations
from tests.support.eaf import read_suggestions
from tests.support.recordings import write_eaf, write_half_glossed_recording

SUGGESTIONS = [(1000 * index, 1000 * index + 600, f"SIGN-{index}") for index in range(12)]


@pytest.fixture
def read_signer(tmp_path):
    """Return a function that reads the signer of an EAF with `glosses`, after SUGGESTIONS became `reviewed_rows`."""

    def write_and_read(glosses, reviewed_rows=SUGGESTIONS, suffix="", confirmed_rows=()):
        tiers = {
            "GlossR S1": glosses,
            f"SignSpot_S1_R_reviewed{suffix}": confirmed_rows,
            f"SignSpot_S1_R_gloss{suffix}": reviewed_rows,
            f"SignSpot_S1_R_confidence{suffix}": [(*row[:2], "0.80") for row in SUGGESTIONS],
            f"SignSpot_S1_R_alternatives{suffix}": [(*row[:2], f"{row[2]} 0.80 | OTHER 0.10") for row in SUGGESTIONS],
        }
        (signer,) = read_signers(Eaf.from_file(write_eaf(tmp_path / "talk.eaf", tiers)))
        return signer

    return write_and_read


def test_glosses_copied_one_by_one_are_references_but_not_coverage(read_signer):
    signer = read_signer(SUGGESTIONS[:8])
    assert list(map(astuple, signer.tokens)) == SUGGESTIONS[:8]
    assert signer.coverage == ()


@pytest.mark.parametrize(("glosses", "suffix"), [(SUGGESTIONS, ""), (SUGGESTIONS, "-2"), (SUGGESTIONS[1:], "")])
def test_glosses_copied_with_their_whole_tier_are_neither_references_nor_coverage(read_signer, glosses, suffix):
    signer = read_signer(glosses, suffix=suffix)
    assert signer.tokens == ()
    assert signer.coverage == ()
    assert len(signer.all_annotations) == len(glosses)


def test_glosses_edited_before_or_after_the_copy_are_references(read_signer):
    reviewed_rows = [(0, 600, "OTHER"), (1040, 1600, "SIGN-1"), *SUGGESTIONS[2:]]
    glosses = [*reviewed_rows[:-1], (11_000, 11_600, "TYPED")]
    assert [token.value for token in read_signer(glosses, reviewed_rows).tokens] == ["OTHER", "SIGN-1", "TYPED"]


@pytest.mark.parametrize("suffix", ["", "-1"])
def test_glosses_confirmed_in_a_review_are_references_even_if_they_were_suggested(read_signer, suffix):
    signer = read_signer(SUGGESTIONS, suffix=suffix, confirmed_rows=SUGGESTIONS)
    assert list(map(astuple, signer.tokens)) == SUGGESTIONS
    assert signer.coverage == ()


def test_glosses_confirmed_in_a_review_are_no_evidence_that_a_whole_tier_was_copied(read_signer):
    confirmed_rows = [(start_ms + 40, end_ms, gloss) for start_ms, end_ms, gloss in SUGGESTIONS[1:]]
    glosses = [SUGGESTIONS[0], *confirmed_rows]
    assert list(map(astuple, read_signer(glosses, confirmed_rows=confirmed_rows).tokens)) == glosses


def test_glosses_copied_with_their_whole_tier_stay_excluded_beside_confirmed_glosses(read_signer):
    signer = read_signer(SUGGESTIONS, confirmed_rows=SUGGESTIONS[:3])
    assert list(map(astuple, signer.tokens)) == SUGGESTIONS[:3]


def test_glosses_copied_from_the_tier_that_spot_wrote_are_not_references(tmp_path):
    eaf_path, _ = write_half_glossed_recording(tmp_path)
    output_path = spot(eaf_path)[0].output
    (rows,) = read_suggestions(output_path).values()
    eaf = Eaf.from_file(output_path)
    add_annotations(eaf, "Gloss", [Annotation(*row) for row in rows])

    (signer,) = read_signers(eaf)

    assert len(signer.all_annotations) == 24
    assert signer.tokens == read_signers(Eaf.from_file(eaf_path))[0].tokens
