"""Test what confirming, relabeling and undoing write to an EAF."""

import pytest
from lxml import etree

from elan_signspot import SignSpotError, accept
from elan_signspot.core.annotation import Hand
from elan_signspot.core.recording import ImageRegion, Side
from elan_signspot.corpus.provenance import ReviewStatus, read_acceptance_records
from elan_signspot.corpus.reader import CorpusConfig, CorpusReader
from elan_signspot.corpus.signers import read_signers
from elan_signspot.formats.eaf import Eaf
from elan_signspot.review_app.documents import find_review_input
from elan_signspot.reviewing.suggestion_state import read_review_state
from tests.support.decisions import (
    HELLO,
    SUN,
    WALK,
    TwoSignerDetector,
    commit_decisions,
    make_confirmation,
    make_relabel,
    open_store,
    undo_commit,
    write_recording,
)
from tests.support.eaf import (
    add_imported_tiers,
    edit_eaf,
    get_annotation,
    read_annotations,
    read_suggestions,
    shorten_annotation,
)
from tests.support.lexicons import ENTRY_IDS, add_vocabulary
from tests.support.recordings import write_eaf
from tests.support.review import add_dependent_note, set_annotation_value
from tests.support.suggestions import write_suggestions

TWO_HAND_TIERS = {"GlossR S1": [HELLO], "GlossL S1": [HELLO]}


def read_tiers(path):
    eaf = Eaf.from_file(path)
    return {
        tier.name: sorted((row.start_ms, row.end_ms, row.value) for row in eaf.read_annotations(tier.name))
        for tier in eaf.tiers
    }


def read_body(path):
    """Return the tags, attributes and texts of all elements outside the header."""
    root = etree.fromstring(path.read_bytes())
    root.remove(root.find("HEADER"))
    return [(element.tag, dict(element.attrib), (element.text or "").strip()) for element in root.iter()]


def read_statuses(path):
    return [record.status for record in read_acceptance_records(Eaf.from_file(path))]


def read_entry(path, index):
    element = get_annotation(etree.fromstring(path.read_bytes()), index, "Gloss")
    return element.findtext("*"), element.get("CVE_REF")


def make_child_tier(path, stereotype):
    def set_parent(root):
        root.find("TIER[@TIER_ID='Gloss']").attrib.update({"PARENT_REF": "Parent", "LINGUISTIC_TYPE_REF": "child"})
        is_alignable = str(not stereotype.startswith("Symbolic")).lower()
        attributes = {"LINGUISTIC_TYPE_ID": "child", "CONSTRAINTS": stereotype, "TIME_ALIGNABLE": is_alignable}
        root.find("LINGUISTIC_TYPE").addnext(etree.Element("LINGUISTIC_TYPE", attributes))

    edit_eaf(path, set_parent)


def test_confirm_writes_reference_with_record_and_one_backup(tmp_path):
    path = write_recording(tmp_path)
    original_content = path.read_bytes()
    with open_store(path) as store:
        commit_decisions(store, SUN)
        status = commit_decisions(store, WALK)
    assert (status.confirmed_count, status.pending_writes, status.conflicts) == (2, [], [])
    assert read_annotations(path, "Gloss") == [HELLO, SUN, WALK]
    assert read_statuses(path) == [ReviewStatus.CONFIRMED] * 2
    assert [backup.read_bytes() for backup in tmp_path.glob("*.bak")] == [original_content]
    (signer,) = read_signers(Eaf.from_file(path))
    assert [token.value for token in signer.tokens] == ["HELLO", "SUN", "WALK"]


@pytest.mark.parametrize("gloss", ["007", "=1+1", "<b>&amp;</b>", "手 ß"])
def test_confirm_keeps_gloss_as_text(tmp_path, gloss):
    path = write_recording(tmp_path)
    with open_store(path) as store:
        commit_decisions(store, (2000, 2600, gloss))
    assert read_annotations(path, "Gloss") == [HELLO, (2000, 2600, gloss)]


@pytest.mark.parametrize(
    ("tier_names", "hand", "dominant_hand", "expected_tiers"),
    [
        (["GlossR S1", "GlossL S1"], Hand.BOTH, Hand.RIGHT, {"GlossR S1", "GlossL S1"}),
        (["GlossR S1", "GlossL S1"], Hand.LEFT, Hand.RIGHT, {"GlossL S1"}),
        (["Gloss_R", "Gloss_L"], Hand.BOTH, Hand.LEFT, {"Gloss_L"}),
        (["Gloss_DH", "Gloss_NonDH"], Hand.RIGHT, Hand.LEFT, {"Gloss_NonDH"}),
        (["right", "left", "both"], Hand.BOTH, Hand.RIGHT, {"both"}),
    ],
)
def test_confirm_follows_hand_convention(tmp_path, tier_names, hand, dominant_hand, expected_tiers):
    path = write_recording(tmp_path, {name: [] for name in tier_names} | {tier_names[0]: [HELLO]})
    initial_body = read_body(path)
    with open_store(path, dominant_hand=dominant_hand) as store:
        commit_decisions(store, make_confirmation(SUN, hand))
        assert {name for name, rows in read_tiers(path).items() if SUN in rows} == expected_tiers
        undo_commit(store)
    assert read_body(path) == initial_body
    assert read_statuses(path) == []


def test_confirm_writes_each_signer_to_own_tier(tmp_path):
    path = write_recording(tmp_path, {"GlossR S1": [HELLO], "GlossR S2": [HELLO]}, name="dialogue")
    with open_store(path) as store:
        commit_decisions(store, make_confirmation(SUN, recording=1), make_confirmation(WALK, recording=0))
        assert len(set(store.keys)) == 2
    assert read_tiers(path) == {"GlossR S1": [HELLO, WALK], "GlossR S2": [HELLO, SUN]}


@pytest.mark.parametrize("location", ["inline", "adjacent"])
def test_confirm_links_vocabulary_entry_and_refuses_other_glosses(tmp_path, location):
    path = write_recording(tmp_path)
    add_vocabulary(path, location)
    with open_store(path) as store:
        status = commit_decisions(store, (2000, 2600, "NL-SUN"), (3000, 3500, "HOUES"))
    assert read_entry(path, 1) == ("SUN", ENTRY_IDS["SUN"])
    assert status.conflicts == [
        "talk.eaf: HOUES at 3000-3500 ms is not in the vocabulary 'signs' (nearest entries: HOUSE) on Gloss, "
        "so it was not written."
    ]
    assert status.confirmed_count == 1


@pytest.mark.parametrize(
    ("stereotype", "parent_rows"),
    [("Included_In", [(1900, 4000, "s")]), ("Symbolic_Association", []), ("Symbolic_Subdivision", [(1900, 4000, "s")])],
)
def test_undo_on_child_tier_restores_document(tmp_path, stereotype, parent_rows):
    path = write_recording(tmp_path, {"Parent": parent_rows, "Gloss": []})
    make_child_tier(path, stereotype)
    initial_body = read_body(path)
    with open_store(path) as store:
        commit_decisions(store, WALK)
        intermediate_body = read_body(path)
        commit_decisions(store, SUN, (3600, 3900, "THINK"))
        assert sorted(row[2] for row in read_tiers(path)["Gloss"]) == ["SUN", "THINK", "WALK"]
        undo_commit(store)
        assert read_body(path) == intermediate_body
        assert undo_commit(store).conflicts == []
    assert read_body(path) == initial_body


def test_undo_on_time_subdivision_leaves_no_gap(tmp_path):
    path = write_recording(tmp_path, {"Parent": [(1900, 3600, "s")], "Gloss": []})
    make_child_tier(path, "Time_Subdivision")
    with open_store(path) as store:
        commit_decisions(store, SUN)
        commit_decisions(store, WALK)
        undo_commit(store)
    assert read_annotations(path, "Gloss") == [(1900, 2600, "SUN"), (2600, 3000, ""), (3000, 3600, "")]


def test_undo_restores_blank_annotation(tmp_path):
    path = write_recording(tmp_path, {"Gloss": [HELLO, (2050, 2650, "")]})
    with open_store(path) as store:
        commit_decisions(store, SUN)
        assert read_annotations(path, "Gloss") == [HELLO, (2050, 2650, "SUN")]
        undo_commit(store)
    assert read_annotations(path, "Gloss") == [HELLO, (2050, 2650, "")]


@pytest.mark.parametrize(
    "edit_gloss",
    [
        lambda path: set_annotation_value(path, 1, "GlossL S1", "MOON"),
        lambda path: edit_eaf(path, lambda root: shorten_annotation(root, 1, "GlossR S1")),
        lambda path: add_dependent_note(path, 1, "GlossL S1", "a comment"),
    ],
)
def test_undo_keeps_both_hands_if_one_was_edited(tmp_path, edit_gloss):
    path = write_recording(tmp_path, TWO_HAND_TIERS)
    with open_store(path) as store:
        commit_decisions(store, make_confirmation(SUN, Hand.BOTH))
        edit_gloss(path)
        expected_content = path.read_bytes()
        (notice,) = undo_commit(store).conflicts
    assert notice.endswith("has been edited or annotated since, so undo left it in the file.")
    assert path.read_bytes() == expected_content


def test_undo_keeps_existing_gloss_that_was_confirmed_again(tmp_path):
    path = write_recording(tmp_path)
    expected_content = path.read_bytes()
    with open_store(path) as store:
        commit_decisions(store, HELLO)
        undo_commit(store)
    assert path.read_bytes() == expected_content
    assert list(tmp_path.glob("*.bak")) == []


def test_undo_returns_confirmed_gloss_to_bulk_status(tmp_path):
    path = write_suggestions(write_recording(tmp_path), [SUN])
    accept(path, all=True, in_place=True)
    with open_store(path) as store:
        commit_decisions(store, SUN)
        assert read_statuses(path) == [ReviewStatus.CONFIRMED]
        undo_commit(store)
    assert read_statuses(path) == [ReviewStatus.BULK]
    assert read_annotations(path, "Gloss") == [HELLO, SUN]


def test_relabel_changes_both_hands_and_creates_no_record(tmp_path):
    path = write_recording(tmp_path, {"GlossR S1": [HELLO, SUN], "GlossL S1": [(2100, 2700, "SUN*")]})
    initial_body = read_body(path)
    with open_store(path) as store:
        commit_decisions(store, make_relabel((2000, 2700, "SUN"), "MOON"))
    assert read_tiers(path) == {"GlossR S1": [HELLO, (2000, 2600, "MOON")], "GlossL S1": [(2100, 2700, "MOON")]}
    assert read_statuses(path) == []
    with open_store(path) as store:
        undo_commit(store)
    assert read_body(path) == initial_body


def test_relabel_and_undo_update_vocabulary_link_and_record(tmp_path):
    path = write_recording(tmp_path)
    add_vocabulary(path, "adjacent")
    with open_store(path) as store:
        commit_decisions(store, SUN)
        (conflict,) = commit_decisions(store, make_relabel(SUN, "HOUES")).conflicts
        assert "is not in the vocabulary" in conflict
        commit_decisions(store, make_relabel((2000, 2600, "NL-SUN"), "NL-HOUSE"))
        assert (read_entry(path, 1), read_statuses(path)) == (("HOUSE", ENTRY_IDS["HOUSE"]), [ReviewStatus.CORRECTED])
        undo_commit(store)
    assert (read_entry(path, 1), read_statuses(path)) == (("SUN", ENTRY_IDS["SUN"]), [ReviewStatus.CONFIRMED])


def test_relabel_and_undo_update_vocabulary_link_of_old_format(tmp_path):
    def link_entry(root):
        root.attrib.update({"FORMAT": "2.7", "VERSION": "2.7"})
        get_annotation(root, 0, "Gloss").set("EXT_REF", "er1 er2")
        etree.SubElement(root, "EXTERNAL_REF", EXT_REF_ID="er1", TYPE="resource_url", VALUE="notes.html")
        etree.SubElement(root, "EXTERNAL_REF", EXT_REF_ID="er2", TYPE="cve_id", VALUE="signs.ecv#100")

    path = write_recording(tmp_path)
    edit_eaf(path, link_entry)
    initial_body = read_body(path)
    with open_store(path) as store:
        commit_decisions(store, make_relabel(HELLO, "BYE"))
        assert get_annotation(etree.fromstring(path.read_bytes()), 0, "Gloss").get("EXT_REF") == "er1"
        undo_commit(store)
    assert read_body(path) == initial_body


def test_relabel_reports_token_that_was_changed(tmp_path):
    path = write_recording(tmp_path)
    with open_store(path) as store:
        set_annotation_value(path, 0, "Gloss", "HI")
        status = commit_decisions(store, make_relabel(HELLO, "BYE"))
    assert status.conflicts == ["talk.eaf: HELLO at 0-500 ms is no longer in the file, so BYE was not written."]
    assert read_annotations(path, "Gloss") == [(0, 500, "HI")]


def test_confirm_removes_suggestion_and_undo_restores_it(tmp_path):
    path = write_suggestions(write_recording(tmp_path, TWO_HAND_TIERS), [(2050, 2650, "MOON", Hand.LEFT), WALK])
    initial_tiers = read_tiers(path)
    with open_store(path) as store:
        commit_decisions(store, SUN)
        assert read_suggestions(path) == {"SignSpot_S1_R_gloss": [WALK], "SignSpot_S1_L_gloss": []}
        undo_commit(store)
        assert read_tiers(path) == initial_tiers
        assert all(each.intact_record for each in read_review_state(Eaf.from_file(path)).list_suggestions())
        commit_decisions(store, SUN)
    accept(path, spans=[(0, 9000)], in_place=True)
    assert read_annotations(path, "GlossR S1") == [HELLO, SUN, WALK]
    assert read_annotations(path, "GlossL S1") == [HELLO]


def test_confirm_removes_imported_suggestion_with_its_details(tmp_path):
    path = write_recording(tmp_path)
    values = {"gloss": "MOON", "confidence": "0.70", "alternatives": "MOON 0.70 | SUN 0.20"}
    add_imported_tiers(path, {f"SignSpot_signer_any_{name}": [(2000, 2600, value)] for name, value in values.items()})
    initial_tiers = read_tiers(path)
    with open_store(path) as store:
        commit_decisions(store, SUN)
        assert [name for name, rows in read_tiers(path).items() if rows] == ["Gloss"]
        undo_commit(store)
    assert read_tiers(path) == initial_tiers


def test_confirm_keeps_edited_suggestion(tmp_path):
    path = write_suggestions(write_recording(tmp_path), [SUN])
    set_annotation_value(path, 0, "SignSpot_signer_any_gloss", "MOON")
    with open_store(path) as store:
        commit_decisions(store, SUN)
    assert read_suggestions(path) == {"SignSpot_signer_any_gloss": [(2000, 2600, "MOON")]}


def test_bulk_accept_from_copy_skips_confirmed_sign(tmp_path):
    path = write_recording(tmp_path, TWO_HAND_TIERS)
    copy_path = write_suggestions(path, [(2050, 2650, "MOON", Hand.LEFT)], output_path=tmp_path / "talk.signspot.eaf")
    with open_store(path) as store:
        commit_decisions(store, SUN)
    (conflict,) = accept(copy_path, all=True, into=path).conflicts
    assert str(conflict) == "MOON at 2050-2650 ms overlaps the confirmed gloss SUN on GlossR S1"


@pytest.mark.parametrize("filename", ["clip.mp4", "clip.pose", "17_a.pose"])
def test_bare_media_gets_eaf_that_later_sessions_use(tmp_path, filename):
    media_path = tmp_path / filename
    media_path.write_text(filename)
    eaf_path = media_path.with_suffix(".eaf")
    with open_store(media_path) as store:
        assert not eaf_path.exists()
        commit_decisions(store, SUN)
        assert commit_decisions(store, make_confirmation(WALK, Hand.LEFT)).pending_writes == []
    assert list(read_tiers(eaf_path).values()) == [[SUN], [WALK]]
    assert list(tmp_path.glob("*.bak")) == []
    assert find_review_input(media_path) == eaf_path
    with open_store(media_path) as store:
        undo_commit(store)
    assert list(read_tiers(eaf_path).values()) == [[SUN], []]


def test_bare_pose_beside_its_video_gets_every_gloss(tmp_path):
    for filename in ("clip.pose", "clip.mp4"):
        (tmp_path / filename).write_text(filename)
    with open_store(tmp_path / "clip.pose") as store:
        commit_decisions(store, SUN)
        commit_decisions(store, WALK)
    assert read_tiers(tmp_path / "clip.eaf") == {"Gloss_R": [SUN, WALK]}


def test_bare_video_of_two_signers_keeps_both_sides(tmp_path):
    media_path = tmp_path / "dialogue.mpg"
    media_path.write_text("two signers")
    with open_store(media_path) as store:
        expected_keys = store.keys
        commit_decisions(store, make_confirmation(SUN, recording=1))
    signers = CorpusReader(layout_detector=TwoSignerDetector()).read_recording(tmp_path / "dialogue.eaf").signers
    assert [(signer.media.side, len(signer.tokens)) for signer in signers] == [(Side.LEFT, 0), (Side.RIGHT, 1)]
    with open_store(media_path) as store:
        assert store.keys == expected_keys


def test_named_signers_without_tiers_get_distinct_tiers(tmp_path):
    def create_reader():
        regions = {"anna": ImageRegion.from_text("left"), "ben": ImageRegion.from_text("right")}
        return CorpusReader(CorpusConfig(region_by_signer=regions))

    path = write_recording(tmp_path, {})
    with open_store(path, reader=create_reader()) as store:
        commit_decisions(store, SUN, make_confirmation(SUN, Hand.LEFT, recording=0))
        commit_decisions(store, make_confirmation(WALK, recording=1), make_confirmation(WALK, Hand.LEFT, recording=1))
    signers = create_reader().read_recording(path).signers
    assert {signer.name: [each.value for each in signer.all_annotations] for signer in signers} == {
        "anna": ["SUN", "SUN"],
        "ben": ["WALK", "WALK"],
    }


def test_find_review_input_refuses_eaf_of_other_media(tmp_path):
    for filename in ("clip.mp4", "other.mp4"):
        (tmp_path / filename).write_text(filename)
    write_eaf(tmp_path / "clip.eaf", {"Gloss": []}, links=[(tmp_path / "other.mp4").as_uri()])
    with pytest.raises(SignSpotError, match="it annotates other media"):
        find_review_input(tmp_path / "clip.mp4")
