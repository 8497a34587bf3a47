"""Test on which tier, with which times and under which vocabulary entry `accept` writes a gloss."""

import pytest
from lxml import etree

from elan_signspot import SignSpotError, accept
from elan_signspot.core.annotation import Hand
from tests.support.eaf import add_imported_tiers, edit_eaf, read_annotations, read_suggestions, shorten_annotation
from tests.support.lexicons import ENTRY_IDS, add_vocabulary
from tests.support.recordings import write_eaf
from tests.support.review import set_annotation_value
from tests.support.suggestions import write_suggestions

REFERENCE = (0, 500, "HELLO")
SUGGESTION = (2000, 2600, "SUN")
TWO_HANDED_SUGGESTION = (*SUGGESTION, Hand.BOTH)
ANY_HAND_TIER = "SignSpot_signer_any_gloss"


def accept_reviewed(path, end_ms=99_000, **options):
    return accept(path, spans=[(0, end_ms)], in_place=True, **options)


def write_reviewable_eaf(directory, tiers, suggestions, **options):
    return write_suggestions(write_eaf(directory / "talk.eaf", tiers), suggestions, **options)


@pytest.mark.parametrize(
    ("tiers", "hand", "expected_tier"),
    [
        ({"Gloss": [], "ID-gloss": [REFERENCE]}, Hand.RIGHT, "ID-gloss"),
        ({"GlossR": [], "GlossL": [], "Gloss": [REFERENCE]}, Hand.LEFT, "Gloss"),
        ({"Gloss": [REFERENCE], "Gloss_L": []}, Hand.LEFT, "Gloss_L"),
        ({"GlossL": [], "LH-IDgloss": [], "RH-IDgloss": [REFERENCE]}, Hand.LEFT, "LH-IDgloss"),
        ({"RH gloss": [REFERENCE]}, Hand.LEFT, "LH gloss"),
        ({"both": [REFERENCE], "left": [], "right": []}, Hand.RIGHT, "right"),
        ({"both": [], "left": [], "right": [REFERENCE]}, Hand.BOTH, "both"),
    ],
)
def test_accept_writes_only_to_expected_tier(tmp_path, tiers, hand, expected_tier):
    path = write_reviewable_eaf(tmp_path, tiers, [(*SUGGESTION, hand)])
    accept_reviewed(path)
    assert {name for name in (*tiers, expected_tier) if SUGGESTION in read_annotations(path, name)} == {expected_tier}


@pytest.mark.parametrize("tier_name", ["ID-gloss", "my annotations"])
def test_accept_uses_tier_option_of_spot(tmp_path, tier_name):
    tiers = {"Gloss": [REFERENCE, (600, 900, "WALK")], tier_name: [REFERENCE]}
    path = write_reviewable_eaf(tmp_path, tiers, [SUGGESTION], tier_patterns=[tier_name])
    accept_reviewed(path)
    assert read_annotations(path, tier_name) == [REFERENCE, SUGGESTION]


def test_accept_writes_left_hand_to_its_tier_if_only_right_tier_is_selected(tmp_path):
    tiers = {"GlossR S1": [REFERENCE], "GlossL S1": []}
    path = write_reviewable_eaf(tmp_path, tiers, [(*SUGGESTION, Hand.LEFT)], tier_patterns=["GlossR S1"])
    accept_reviewed(path)
    assert read_annotations(path, "GlossL S1") == [SUGGESTION]


def test_accept_writes_neither_hand_if_one_has_conflict(tmp_path):
    path = write_reviewable_eaf(tmp_path, {"GlossR S1": [REFERENCE]}, [TWO_HANDED_SUGGESTION])
    add_imported_tiers(path, {"GlossL S1": [(2100, 2500, "TREE")]})
    result = accept_reviewed(path)
    assert [str(conflict) for conflict in result.conflicts] == ["SUN at 2000-2600 ms overlaps TREE on GlossL S1"]
    assert not result.is_written


@pytest.mark.parametrize(
    ("options", "expected_count"),
    [({"spans": [(0, 2250)]}, 2), ({"spans": [(0, 9000)], "threshold": 0.9}, 2), ({"all": True}, 0)],
)
def test_accept_treats_sign_with_one_moved_hand_as_whole(tmp_path, options, expected_count):
    path = write_reviewable_eaf(tmp_path, {"GlossR S1": [REFERENCE]}, [TWO_HANDED_SUGGESTION])
    edit_eaf(path, lambda root: shorten_annotation(root, 0, "SignSpot_S1_L_gloss", by_ms=200))
    assert accept(path, in_place=True, **options).accepted.total() == expected_count


def test_accept_applies_correction_to_moved_hand(tmp_path):
    path = write_reviewable_eaf(tmp_path, {"GlossR S1": [REFERENCE]}, [TWO_HANDED_SUGGESTION])
    edit_eaf(path, lambda root: shorten_annotation(root, 0, "SignSpot_S1_L_gloss", by_ms=200))
    set_annotation_value(path, 0, "SignSpot_S1_R_gloss", "HOUSE")
    accept_reviewed(path)
    assert read_annotations(path, "GlossL S1") == [(2000, 2400, "HOUSE")]


@pytest.mark.parametrize(
    ("existing_rows", "expected_new_rows"),
    [
        ([(1500, 2010, "WALK"), (2580, 3000, "THINK")], [(2010, 2580, "SUN")]),
        ([(1500, 2010, "SUN")], [(2010, 2600, "SUN")]),
        ([(1500, 2300, "WALK")], []),
        ([(2040, 2560, "SUN")], []),
    ],
)
def test_accept_trims_only_small_overlaps(tmp_path, existing_rows, expected_new_rows):
    path = write_reviewable_eaf(tmp_path, {"Gloss": existing_rows}, [SUGGESTION])
    accept_reviewed(path)
    assert read_annotations(path, "Gloss") == sorted(existing_rows + expected_new_rows)


def write_child_tier_eaf(directory, stereotype, parent_rows, suggestions):
    def make_child_tier(root):
        root.find("TIER[@TIER_ID='Gloss']").attrib.update({"PARENT_REF": "Parent", "LINGUISTIC_TYPE_REF": "child"})
        is_alignable = str(not stereotype.startswith("Symbolic")).lower()
        attributes = {"LINGUISTIC_TYPE_ID": "child", "CONSTRAINTS": stereotype, "TIME_ALIGNABLE": is_alignable}
        root.find("LINGUISTIC_TYPE").addnext(etree.Element("LINGUISTIC_TYPE", attributes))

    path = write_eaf(directory / "talk.eaf", {"Parent": parent_rows, "Gloss": []})
    edit_eaf(path, make_child_tier)
    return write_suggestions(path, suggestions)


def find_elements(path, tier_name):
    return etree.fromstring(path.read_bytes()).findall(f"TIER[@TIER_ID='{tier_name}']/ANNOTATION/*")


def test_accept_clips_gloss_to_parent_of_included_tier(tmp_path):
    path = write_child_tier_eaf(tmp_path, "Included_In", [(2100, 4000, "s")], [SUGGESTION, (5000, 5500, "WALK")])
    (conflict,) = accept_reviewed(path).conflicts
    assert read_annotations(path, "Gloss") == [(2100, 2600, "SUN")]
    assert (conflict.value, conflict.reason) == ("WALK", "has no enclosing parent annotation")


def test_accept_subdivides_parent_without_gaps_in_several_runs(tmp_path):
    suggestions = [SUGGESTION, (2700, 3300, "WALK"), (3400, 3900, "THINK")]
    path = write_child_tier_eaf(tmp_path, "Time_Subdivision", [(1900, 4000, "s")], suggestions)

    accept(path, spans=[(2700, 3300)], in_place=True)
    assert read_annotations(path, "Gloss") == [(1900, 2700, ""), (2700, 3300, "WALK"), (3300, 4000, "")]
    accept_reviewed(path)

    assert read_annotations(path, "Gloss") == [(1900, 2700, "SUN"), (2700, 3300, "WALK"), (3300, 4000, "THINK")]
    (parent,) = find_elements(path, "Parent")
    end_by_start = {part.get("TIME_SLOT_REF1"): part.get("TIME_SLOT_REF2") for part in find_elements(path, "Gloss")}
    assert end_by_start[end_by_start[end_by_start[parent.get("TIME_SLOT_REF1")]]] == parent.get("TIME_SLOT_REF2")
    assert len(etree.fromstring(path.read_bytes()).find("TIME_ORDER")) == 4


def test_accept_associates_gloss_with_existing_or_new_parent(tmp_path):
    suggestions = [SUGGESTION, (3000, 3500, "WALK"), (5000, 5500, "THINK")]
    path = write_child_tier_eaf(tmp_path, "Symbolic_Association", [(1950, 2550, "1"), (4000, 9000, "2")], suggestions)
    (conflict,) = accept_reviewed(path).conflicts
    assert read_annotations(path, "Gloss") == [(1950, 2550, "SUN"), (3000, 3500, "WALK")]
    assert read_annotations(path, "Parent") == [(1950, 2550, "1"), (3000, 3500, ""), (4000, 9000, "2")]
    assert (conflict.value, conflict.reason) == ("THINK", "matches no parent annotation")


def test_accept_orders_symbolic_subdivision_by_time_in_several_runs(tmp_path):
    suggestions = [SUGGESTION, (2700, 3300, "WALK"), (3400, 3900, "THINK")]
    path = write_child_tier_eaf(tmp_path, "Symbolic_Subdivision", [(1900, 4000, "s")], suggestions)

    accept(path, spans=[(2700, 3300)], in_place=True)
    accept_reviewed(path)

    parts = find_elements(path, "Gloss")
    assert [part.findtext("*") for part in parts] == ["SUN", "WALK", "THINK"]
    previous_ids = [None, *(part.get("ANNOTATION_ID") for part in parts[:-1])]
    assert [part.get("PREVIOUS_ANNOTATION") for part in parts] == previous_ids


def write_vocabulary_eaf(directory, location, typed_gloss):
    path = write_eaf(directory / "talk.eaf", {"Gloss": [REFERENCE, (600, 900, "UNLISTED")]})
    options = add_vocabulary(path, location)
    write_suggestions(path, [SUGGESTION])
    set_annotation_value(path, 0, ANY_HAND_TIER, typed_gloss)
    return path, options


@pytest.mark.parametrize("location", ["inline", "adjacent", "explicit"])
@pytest.mark.parametrize("typed_gloss", ["HOUES", "house"])
def test_accept_refuses_gloss_outside_vocabulary(tmp_path, location, typed_gloss):
    path, options = write_vocabulary_eaf(tmp_path, location, typed_gloss)
    (conflict,) = accept_reviewed(path, **options).conflicts
    assert conflict.reason == "is not in the vocabulary 'signs' (nearest entries: HOUSE)"
    assert read_suggestions(path) == {ANY_HAND_TIER: [(2000, 2600, typed_gloss)]}


@pytest.mark.parametrize(
    ("typed_gloss", "expected"),
    [
        ("NL-HOUSE", ("HOUSE", ENTRY_IDS["HOUSE"])),
        ("HOUSE?", ("HOUSE?", None)),
        ("??", ("??", None)),
        ("UNLISTED", ("UNLISTED", None)),
    ],
)
def test_accept_allows_translations_markers_and_glosses_in_use(tmp_path, typed_gloss, expected):
    path, _ = write_vocabulary_eaf(tmp_path, "inline", typed_gloss)
    accept_reviewed(path)
    element = find_elements(path, "Gloss")[2]
    assert (element.findtext("*"), element.get("CVE_REF")) == expected


def test_accept_rejects_damaged_ecv(tmp_path):
    path, _ = write_vocabulary_eaf(tmp_path, "adjacent", "HOUSE")
    (tmp_path / "signs.ecv").write_text("<CV_RESOURCE><CV_ENT")
    with pytest.raises(SignSpotError, match=r"signs\.ecv: the XML is malformed"):
        accept_reviewed(path)
