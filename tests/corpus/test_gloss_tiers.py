"""Test which tiers give references, and which only reserve their intervals."""

import pytest
from lxml import etree

from elan_signspot.core.annotation import Annotation
from elan_signspot.core.intervals import Span
from elan_signspot.core.recording import Signer
from elan_signspot.corpus.gloss_tiers import find_gloss_tiers
from elan_signspot.corpus.reserved_tiers import add_reserved_intervals
from elan_signspot.corpus.signers import read_signers
from elan_signspot.formats.eaf import Eaf
from tests.support.recordings import write_eaf

GLOSSES = [(0, 400, "HOUSE"), (500, 900, "SUN")]
LATER_GLOSSES = [(5000, 5400, "WALK"), (5500, 5900, "FRIEND")]
MEANINGS = [(0, 400, "home"), (500, 900, "sunny")]
SENTENCES = [(0, 3000, "HOUSE SUN WALK"), (3000, 6000, "The friend walks home."), (6000, 7000, "YES")]


@pytest.fixture
def make_eaf(tmp_path):
    def write_and_parse(tiers, **options):
        return Eaf.from_file(write_eaf(tmp_path / "a.eaf", tiers, **options))

    return write_and_parse


def set_type(eaf, tier_name, type_name, parent=None, **attributes):
    etree.SubElement(eaf.root, "LINGUISTIC_TYPE", LINGUISTIC_TYPE_ID=type_name, **attributes)
    tier_element = eaf.get_tier_elements()[tier_name]
    tier_element.set("LINGUISTIC_TYPE_REF", type_name)
    if parent:
        tier_element.set("PARENT_REF", parent)


def read_tier_names(eaf):
    return [signer.tiers for signer in read_signers(eaf)]


@pytest.mark.parametrize(
    ("tiers", "expected"),
    [
        ({"Gloss": GLOSSES, "Gloss English": MEANINGS, "Right hand": MEANINGS}, [("Gloss",)]),
        ({"Gloss": [], "ID-gloss": GLOSSES}, [("ID-gloss", "Gloss")]),
        ({"Gloss": MEANINGS, "ID-gloss": GLOSSES}, [("ID-gloss",)]),
        ({"Gloss": GLOSSES, "Gloss_L": GLOSSES}, [("Gloss", "Gloss_L")]),
        ({"Gloss": SENTENCES, "Sign": GLOSSES}, [("Sign",)]),
        ({"Sign": GLOSSES, "Sign type": MEANINGS}, [("Sign",)]),
        ({"Gloss Dutch": GLOSSES, "Gloss English": MEANINGS[:1]}, [("Gloss Dutch",)]),
        ({"Gloss S1": GLOSSES, "Gloss S2": GLOSSES, "Sign": GLOSSES}, [("Gloss S1",), ("Gloss S2",)]),
        ({"Gloss Anna": GLOSSES, "Gloss Ben": GLOSSES}, []),
        ({"Right hand": [(0, 400, "B"), (500, 900, "5")]}, []),
    ],
)
def test_read_signers_selects_best_tiers(make_eaf, tiers, expected):
    assert read_tier_names(make_eaf(tiers)) == expected


@pytest.mark.parametrize(
    "options", [{"links": ["anna.mp4", "talk_ben.mp4"]}, {"participants": {"Gloss Anna": "Anna", "Gloss Ben": "Ben"}}]
)
def test_read_signers_identifies_signers_by_name_in_tier_name(make_eaf, options):
    eaf = make_eaf({"Gloss Anna": GLOSSES, "Gloss Ben": GLOSSES}, **options)

    assert [signer.name for signer in read_signers(eaf)] == ["Anna", "Ben"]


@pytest.mark.parametrize(
    ("type_name", "attributes"), [("ID-Gloss", {}), ("words", {"CONTROLLED_VOCABULARY_REF": "ASL Signbank lexicon"})]
)
def test_read_signers_recognizes_tier_by_type_or_vocabulary(make_eaf, type_name, attributes):
    eaf = make_eaf({"Anna": GLOSSES, "other": LATER_GLOSSES})
    set_type(eaf, "Anna", type_name, **attributes)

    assert read_tier_names(eaf) == [("Anna",)]


@pytest.mark.parametrize(
    ("parent", "child", "expected"), [("RH-IDgloss", "Gloss", "RH-IDgloss"), ("Right hand", "Gloss", "Gloss")]
)
def test_find_gloss_tiers_selects_one_of_parent_and_symbolic_child(make_eaf, parent, child, expected):
    eaf = make_eaf({parent: GLOSSES, child: MEANINGS})
    set_type(eaf, child, "association", parent=parent, CONSTRAINTS="Symbolic_Association")

    (actual,) = find_gloss_tiers(eaf, ())

    assert (actual.tier.name, actual.convention.hand) == (expected, "R")


def test_read_signers_reads_two_handed_tier_beside_single_hands(make_eaf):
    eaf = make_eaf({"both": GLOSSES[:1], "left": GLOSSES[1:], "right": LATER_GLOSSES})

    (signer,) = read_signers(eaf)

    assert [token.value for token in signer.tokens] == ["HOUSE", "SUN", "WALK", "FRIEND"]
    assert signer.left_tier_tokens == (Annotation(*GLOSSES[1]),)
    assert [token.value for token in signer.right_tier_tokens] == ["WALK", "FRIEND"]
    assert [tier.convention.is_both_hands for tier in find_gloss_tiers(eaf, ())] == [True, False, False]


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        (SENTENCES, []),
        ([*GLOSSES, (1000, 2200, "SUN HOUSE")], ["HOUSE", "SUN"]),
        ([*GLOSSES, (1000, 2500, "BOLA DE CRISTAL")], ["HOUSE", "SUN", "BOLA DE CRISTAL"]),
        ([(0, 3000, "A N N A"), (3000, 4200, 'CL"sit down here"')], ["A N N A", 'CL"sit down here"']),
        ([*GLOSSES, (1000, 1600, "THANK YOU"), (2000, 5000, "I GO HOME")], ["HOUSE", "SUN", "THANK YOU"]),
    ],
)
def test_read_signers_excludes_sentences_from_tokens(make_eaf, rows, expected):
    (signer,) = read_signers(make_eaf({"Gloss": rows}))

    assert [token.value for token in signer.tokens] == expected


def test_read_signers_excludes_only_gloss_of_subdivided_sentence(make_eaf):
    eaf = make_eaf({"Sentence": SENTENCES[:1], "Gloss": [(0, 3000, "HOUSE")]})
    set_type(eaf, "Gloss", "subdivision", parent="Sentence", CONSTRAINTS="Symbolic_Subdivision")

    assert read_signers(eaf)[0].tokens == ()


def test_add_reserved_intervals_applies_without_gloss_tier(make_eaf):
    eaf = make_eaf({"track one": GLOSSES}, participants={"track one": "Anna"})

    (signer,) = add_reserved_intervals(eaf, [Signer("", "")])

    assert signer.reserved_intervals == (Span(0, 400), Span(500, 900))
    assert signer.reserved_tiers == ("track one",)


@pytest.mark.parametrize(
    ("tier_name", "rows", "is_reserved"),
    [
        ("second pass", LATER_GLOSSES, True),
        ("Gloss old", MEANINGS, True),
        ("Gloss segments", LATER_GLOSSES, True),
        ("Translation", LATER_GLOSSES, False),
        ("Segments", LATER_GLOSSES, False),
        ("Comments", LATER_GLOSSES, False),
        ("Nederlands", SENTENCES, False),
        ("to do", [(5000, 5400, ""), (6000, 6400, "1"), (7000, 7400, "x")], False),
        ("Topic", [(0, 60_000, "HOLIDAY")], False),
        ("Affect", [(5000, 5400, "happy")], False),
    ],
)
def test_add_reserved_intervals_reserves_possible_glosses_only(make_eaf, tier_name, rows, is_reserved):
    eaf = make_eaf({"Gloss": GLOSSES, tier_name: rows})

    (signer,) = add_reserved_intervals(eaf, read_signers(eaf))

    assert signer.reserved_tiers == ((tier_name,) if is_reserved else ())


def test_add_reserved_intervals_applies_to_named_signer_only(make_eaf):
    eaf = make_eaf({"Gloss S1": GLOSSES, "Gloss S2": GLOSSES, "extra S2": LATER_GLOSSES})

    actual = add_reserved_intervals(eaf, read_signers(eaf))

    assert [signer.reserved_tiers for signer in actual] == [(), ("extra S2",)]
