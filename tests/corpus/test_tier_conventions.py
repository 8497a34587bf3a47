"""Test the recognition of gloss tier names and of markers in glosses."""

import pytest

from elan_signspot.core.lexicon import Lexicon, Sign
from elan_signspot.core.recording import TierHand
from elan_signspot.corpus.tier_conventions import (
    get_exclusion_reason,
    get_other_hand_tier_name,
    parse_gloss_tier_name,
)

TIER_NAMES_BY_ROLE_AND_HAND = {
    ("", "any"): ["gloss", "Glosa", "Glossar", "Glosser", "Sign", "Signbank ID glossen", "IDGLOSS", "Señas", "Глосса"],
    ("", "R"): ["RH-IDgloss", "RH gloss", "Right hand", "right", "Glosses R", "RIGHTHANDGLOSS", "rhidgloss", "RGloss"],
    ("", "L"): ["Gloss (left hand)", " gloss__l ", "Glose main gauche", "Glosa mano izquierda", "linkerhand", "SignL"],
    ("", "DH"): ["main gloss", "Dominant hand gloss", "StrongHand"],
    ("", "NonDH"): ["non-dominant hand gloss", "NonDominantGloss", "Gloss NDH", "Glosa mano no dominante"],
    ("S1", "any"): ["Gloss S1", "gloss@S1", "S1-Gloss", "GlossS1", "Signer 1 gloss", "Gloss_Signer1"],
    ("S1", "L"): ["GlossL S1", "GLOSSLS1", "S1 LH gloss", "Glosse links S1", "GlosaE S1"],
    ("S2", "R"): ["GlosR S2", "GlossRS2", "S2_Gloss_right"],
    ("S1", "NonDH"): ["Glosa_NonDH S1"],
    ("B", "L"): ["Lexem_Geba\u0308rde_l_B"],
    ("D", "any"): ["Gloss D"],
    ("L", "R"): ["GlossR L"],
    ("i1", "L"): ["GlosLH i1"],
}


@pytest.mark.parametrize(
    ("tier_name", "expected"),
    [(name, expected) for expected, names in TIER_NAMES_BY_ROLE_AND_HAND.items() for name in names],
)
def test_parse_gloss_tier_name_returns_role_and_hand(tier_name, expected):
    actual = parse_gloss_tier_name(tier_name)

    assert (actual.role, actual.hand) == expected


@pytest.mark.parametrize(
    "tier_name",
    ["Translation", "Gloss comments", "RH handshape", "Mouth gloss", "Design", "Signal", "SignSpot_S1_R_gloss-1", ""],
)
def test_parse_gloss_tier_name_rejects_other_tiers(tier_name):
    assert parse_gloss_tier_name(tier_name) is None


@pytest.mark.parametrize(
    ("tier_name", "hand", "expected"),
    [
        ("GlossR S1", "L", "GlossL S1"),
        ("Right hand", "L", "Left hand"),
        ("lh gloss", "R", "rh gloss"),
        ("Glosa_DH S1", "NonDH", "Glosa_NonDH S1"),
        ("main gloss", "NonDH", "non-dominant hand gloss"),
        ("GlossR S1", "R", None),
        ("Gloss", "L", None),
    ],
)
def test_get_other_hand_tier_name_keeps_convention(tier_name, hand, expected):
    assert get_other_hand_tier_name(tier_name, TierHand(hand)) == expected


@pytest.mark.parametrize("value", ["??", "?", "%", "XXX", "NNN", "-", "[NAME]", "(?)", "…"])
def test_get_exclusion_reason_excludes_placeholder_that_lexicon_lists(value):
    lexicon = Lexicon.from_signs([Sign("1", {"eng": value})])

    assert get_exclusion_reason(value, lexicon) == "marked as an unknown sign"


@pytest.mark.parametrize("value", ["X", "#X", "NAME", "[HOUSE]", "+", "1", "€"])
def test_get_exclusion_reason_keeps_short_and_symbolic_glosses(value):
    assert get_exclusion_reason(value, Lexicon()) == ""
