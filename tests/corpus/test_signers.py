"""Test reading signers, their tokens and their coverage from tiers."""

import pytest

from elan_signspot.core.annotation import Annotation
from elan_signspot.core.intervals import Span
from elan_signspot.corpus.signers import read_signers
from elan_signspot.formats.eaf import Eaf
from tests.support.recordings import write_eaf

CONSECUTIVE_GLOSSES = [(start_ms, start_ms + 300, "A") for start_ms in range(1000, 6000, 1000)]


@pytest.fixture
def make_eaf(tmp_path):
    def write_and_parse(tiers, participants=None):
        return Eaf.from_file(write_eaf(tmp_path / "a.eaf", tiers, participants=participants))

    return write_and_parse


def test_read_signers_merges_two_handed_sign_but_not_repetition(make_eaf):
    eaf = make_eaf({"GlossR S1": [(0, 400, "A"), (500, 900, "A")], "GlossL S1": [(100, 500, "A*")]})

    (signer,) = read_signers(eaf)

    assert signer.tokens == (Annotation(0, 500, "A"), Annotation(500, 900, "A"))


def test_read_signers_excludes_uncertain_glosses_from_tokens_only(make_eaf):
    eaf = make_eaf({"Gloss": [(0, 100, "?A"), (100, 200, "#A"), (200, 300, " ")]})

    (signer,) = read_signers(eaf)

    assert [token.value for token in signer.tokens] == ["#A"]
    assert len(signer.all_annotations) == 2


def test_read_signers_infers_coverage_from_consecutive_glosses_only(make_eaf):
    eaf = make_eaf({"Gloss": [*CONSECUTIVE_GLOSSES, (20_000, 20_300, "A"), (21_000, 21_300, "B")]})

    (signer,) = read_signers(eaf)

    assert signer.coverage == (Span(1000, 5300),)


def test_read_signers_infers_no_coverage_from_accepted_glosses(make_eaf):
    accepted_rows = [(1400, 1800, "B"), *((start_ms, start_ms + 300, "B") for start_ms in range(6000, 12_000, 1000))]
    suggested_rows = [*accepted_rows, (6400, 6900, "C"), (8400, 8900, "C")]
    eaf = make_eaf({"Gloss": [*CONSECUTIVE_GLOSSES, *accepted_rows], "SignSpot_signer_any_gloss": suggested_rows})

    (signer,) = read_signers(eaf)

    assert signer.coverage == (Span(1000, 5300),)
    assert len(signer.tokens) == 12


def test_read_signers_applies_coverage_tier_to_named_signer_only(make_eaf):
    eaf = make_eaf({"GlossR S1": CONSECUTIVE_GLOSSES, "GlossR S2": CONSECUTIVE_GLOSSES, "Coverage S1": [(0, 9000, "")]})

    first_signer, second_signer = read_signers(eaf)

    assert first_signer.coverage == (Span(0, 9000),)
    assert second_signer.coverage == (Span(1000, 5300),)


@pytest.mark.parametrize("pattern", ["signs (Ann)", "*(Ann)", r"signs \((?P<signer>\w+)\)", "signs.*"])
def test_read_signers_accepts_name_wildcard_or_regex_as_pattern(make_eaf, pattern):
    eaf = make_eaf({"signs (Ann)": CONSECUTIVE_GLOSSES, "notes": [(0, 10, "x")]})

    (signer,) = read_signers(eaf, [pattern])

    assert len(signer.tokens) == len(CONSECUTIVE_GLOSSES)


def test_read_signers_ignores_suggestion_tiers_that_match_pattern(make_eaf):
    eaf = make_eaf({"signs": CONSECUTIVE_GLOSSES[:1], "SignSpot_signer_any_gloss-1": CONSECUTIVE_GLOSSES[1:]})

    (signer,) = read_signers(eaf, ["*"])

    assert len(signer.tokens) == 1


def test_read_signers_uses_roles_when_participant_code_is_shared(make_eaf):
    tiers = {"GlossR S1": CONSECUTIVE_GLOSSES, "GlossR S2": CONSECUTIVE_GLOSSES}
    eaf = make_eaf(tiers, participants=dict.fromkeys(tiers, "anon"))

    assert [signer.name for signer in read_signers(eaf)] == ["S1", "S2"]
