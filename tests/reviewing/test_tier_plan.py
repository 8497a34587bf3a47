"""Test how a rerun of `spot` treats the suggestions in an EAF that has been reviewed."""

import pytest
from lxml import etree

from elan_signspot import SignSpotError, accept, spot
from tests.support.eaf import (
    delete_annotation,
    edit_eaf,
    get_annotation,
    read_suggestions,
    shorten_annotation,
)
from tests.support.recordings import write_half_glossed_recording
from tests.support.review import add_dependent_note, set_annotation_value

TIER = "SignSpot_signer_any_gloss"


@pytest.fixture
def eaf_path(tmp_path):
    """Return an EAF with twelve glosses and twelve suggestions."""
    path, _ = write_half_glossed_recording(tmp_path)
    spot(path, in_place=True)
    return path


def count_elements(path):
    return len(list(etree.fromstring(path.read_bytes()).iter()))


def run_spot_without_matches(path):
    spot(path, in_place=True, threshold=1, empty_segments=False)


def test_rerun_adds_no_duplicates(eaf_path):
    expected_suggestions = read_suggestions(eaf_path)
    expected_element_count = count_elements(eaf_path)
    spot(eaf_path, in_place=True)
    assert len(expected_suggestions[TIER]) == 12
    assert read_suggestions(eaf_path) == expected_suggestions
    assert count_elements(eaf_path) == expected_element_count


def test_rerun_preserves_edits_and_deletions_across_runs(eaf_path):
    set_annotation_value(eaf_path, 0, TIER, "CORRECTED")
    edit_eaf(eaf_path, lambda root: shorten_annotation(root, 1, TIER))
    edit_eaf(eaf_path, lambda root: delete_annotation(root, 2, TIER))
    expected = read_suggestions(eaf_path)
    run_spot_without_matches(eaf_path)
    assert read_suggestions(eaf_path) == {TIER: expected[TIER][:2]}
    spot(eaf_path, in_place=True)
    assert read_suggestions(eaf_path) == expected


@pytest.mark.parametrize(("tier", "index"), [("SignSpot_S1_L_gloss", 0), ("SignSpot_S1_R_gloss", 2)])
def test_rerun_keeps_other_hand_of_deleted_two_handed_sign(tmp_path, tier, index):
    path, _ = write_half_glossed_recording(tmp_path, tier="GlossR S1")
    spot(path, in_place=True)
    edit_eaf(path, lambda root: delete_annotation(root, index, tier))
    expected = read_suggestions(path)
    for _ in range(2):
        spot(path, in_place=True)
        assert read_suggestions(path) == expected


def add_note(path):
    add_dependent_note(path, 0, TIER, "check this")


def edit_confidence(path):
    set_annotation_value(path, 0, "SignSpot_signer_any_confidence", "certain")


def add_external_reference(path):
    edit_eaf(path, lambda root: get_annotation(root, 0, TIER).set("EXT_REF", "er1"))


@pytest.mark.parametrize("modify_suggestion", [add_note, edit_confidence, add_external_reference])
def test_rerun_keeps_suggestion_with_indirect_edit(eaf_path, modify_suggestion):
    expected = read_suggestions(eaf_path)[TIER][0]
    modify_suggestion(eaf_path)
    run_spot_without_matches(eaf_path)
    assert read_suggestions(eaf_path) == {TIER: [expected]}


def test_rerun_keeps_all_suggestions_without_records(eaf_path):
    expected = read_suggestions(eaf_path)
    edit_eaf(eaf_path, lambda root: etree.strip_elements(root, "PROPERTY"))
    spot(eaf_path, in_place=True)
    actual = {tier: rows for tier, rows in read_suggestions(eaf_path).items() if rows}
    assert actual == expected


def test_rerun_restores_suggestions_after_tier_deletion(eaf_path):
    def delete_suggestion_tiers(root):
        for tier in root.xpath("TIER[starts-with(@TIER_ID, 'SignSpot')]"):
            root.remove(tier)

    expected = read_suggestions(eaf_path)
    edit_eaf(eaf_path, delete_suggestion_tiers)
    spot(eaf_path, in_place=True)
    assert read_suggestions(eaf_path) == expected


def test_rerun_rejects_newer_record_format(eaf_path):
    eaf_path.write_bytes(eaf_path.read_bytes().replace(b'{"format":2,', b'{"format":3,'))
    with pytest.raises(SignSpotError, match="Upgrade"):
        spot(eaf_path, in_place=True)


def test_rerun_tolerates_dangling_details_that_accept_rejects(eaf_path):
    def delete_gloss_only(root):
        wrapper = get_annotation(root, 0, TIER).getparent()
        wrapper.getparent().remove(wrapper)

    edit_eaf(eaf_path, delete_gloss_only)
    (result,) = spot(eaf_path, in_place=True)
    assert len(result.spottings["signer"]) == 11
    with pytest.raises(SignSpotError, match="reference that cannot be resolved"):
        accept(eaf_path, all=True)


def test_rerun_replaces_empty_segments_unless_filled_in(eaf_path):
    labeled_rows = read_suggestions(eaf_path)[TIER]
    spot(eaf_path, in_place=True, threshold=1)
    assert read_suggestions(eaf_path)[TIER] == [(start_ms, end_ms, "") for start_ms, end_ms, _ in labeled_rows]

    set_annotation_value(eaf_path, 0, TIER, "TYPED")
    edit_eaf(eaf_path, lambda root: delete_annotation(root, 1, TIER))
    spot(eaf_path, in_place=True, threshold=1)
    assert [gloss for _, _, gloss in read_suggestions(eaf_path)[TIER]] == ["TYPED", *[""] * 10]

    spot(eaf_path, in_place=True)
    start_ms, end_ms, _ = labeled_rows[0]
    assert read_suggestions(eaf_path)[TIER] == [(start_ms, end_ms, "TYPED"), *labeled_rows[1:]]


def test_rerun_adds_no_empty_segment_over_deleted_suggestion(eaf_path):
    edit_eaf(eaf_path, lambda root: delete_annotation(root, 0, TIER))
    spot(eaf_path, in_place=True, threshold=1)
    assert len(read_suggestions(eaf_path)[TIER]) == 11
