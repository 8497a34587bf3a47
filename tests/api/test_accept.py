"""Test `accept` end to end."""

import shutil

import pytest

from elan_signspot import SignSpotError, accept, check, index, spot
from elan_signspot.corpus.provenance import read_acceptance_records
from elan_signspot.formats.eaf import Eaf
from tests.support.assertions import assert_one_line_error
from tests.support.eaf import (
    add_imported_tiers,
    delete_annotation,
    edit_eaf,
    read_annotations,
    read_suggestions,
    shorten_annotation,
)
from tests.support.media_files import read_directory
from tests.support.paths import FIXTURES_DIRECTORY
from tests.support.recordings import to_rows, write_eaf, write_half_glossed_recording, write_signer_pose
from tests.support.review import add_dependent_note, set_annotation_value

GLOSS_TIER = "GlossR S1"
RIGHT_TIER = "SignSpot_S1_R_gloss"
LEFT_TIER = "SignSpot_S1_L_gloss"
WHOLE_RECORDING = [(0, 99_000)]


@pytest.fixture
def original_path(tmp_path):
    path, _ = write_half_glossed_recording(tmp_path, tier=GLOSS_TIER)
    return path


@pytest.fixture
def spotted_path(original_path):
    """Return the output of `spot`. It suggests FRIEND, THINK, HOUSE (two-handed), WALK and eight more signs."""
    (result,) = spot(original_path)
    return result.output


def read_statuses(path):
    eaf = Eaf.from_file(path)
    records = sorted(read_acceptance_records(eaf), key=lambda record: record.start_ms)
    return [(eaf.annotation_elements[record.annotation_id].findtext("*"), record.status) for record in records]


def read_signer(path):
    (result,) = check(path)
    return result.signers[0].signer


def count_tokens(path):
    return len(read_signer(path).tokens)


def test_accept_moves_reviewed_span_with_edits_and_creates_references(spotted_path, run_cli):
    set_annotation_value(spotted_path, 0, RIGHT_TIER, "PAL")
    edit_eaf(spotted_path, lambda root: shorten_annotation(root, 1, RIGHT_TIER))
    edit_eaf(spotted_path, lambda root: delete_annotation(root, 3, RIGHT_TIER))
    initial_content = spotted_path.read_bytes()
    suggestions = read_suggestions(spotted_path)[RIGHT_TIER]

    result = run_cli("accept", spotted_path, "--span", 12_000, 16_000, "--in-place")

    assert "Accepted 4 glosses (2 corrected, 2 confirmed)" in result.output
    assert read_annotations(spotted_path, GLOSS_TIER)[12:] == suggestions[:3]
    assert read_annotations(spotted_path, "GlossL S1") == suggestions[2:3]
    assert read_suggestions(spotted_path)[RIGHT_TIER] == suggestions[3:]
    assert read_statuses(spotted_path) == [("PAL", "corrected"), ("THINK", "corrected"), *[("HOUSE", "confirmed")] * 2]
    assert count_tokens(spotted_path) == 15
    assert spotted_path.with_name("talk.signspot.eaf.1.bak").read_bytes() == initial_content
    model = index(spotted_path.parent, spotted_path.with_name("model"))
    assert len(model.references[0].glosses) == 15
    spot(spotted_path, in_place=True)
    assert min(start_ms for start_ms, _, _ in read_suggestions(spotted_path)[RIGHT_TIER]) > 16_000


@pytest.mark.parametrize("destination", ["default", "in_place", "into"])
def test_accept_is_idempotent(original_path, spotted_path, destination):
    options = {"default": {}, "in_place": {"in_place": True}, "into": {"into": original_path}}[destination]
    assert accept(spotted_path, spans=WHOLE_RECORDING, **options).accepted.total() == 16
    expected = read_directory(spotted_path.parent)
    assert not accept(spotted_path, spans=WHOLE_RECORDING, **options).is_written
    assert read_directory(spotted_path.parent) == expected


def test_accept_writes_new_file_and_never_overwrites_by_default(spotted_path):
    expected_content = spotted_path.read_bytes()
    assert accept(spotted_path, spans=[(0, 16_000)]).output == spotted_path.with_name("talk.accepted.eaf")
    with pytest.raises(SignSpotError, match="--into"):
        accept(spotted_path, all=True)
    assert spotted_path.read_bytes() == expected_content


def test_accept_protects_output_from_spot(original_path, spotted_path):
    accept(spotted_path, all=True, in_place=True)
    with pytest.raises(SignSpotError, match="is not an unedited SignSpot output"):
        spot(original_path)


def test_accept_all_creates_no_references_until_relabeled_or_reviewed(spotted_path):
    set_annotation_value(spotted_path, 0, RIGHT_TIER, "PAL")
    assert accept(spotted_path, all=True, in_place=True).accepted == {"corrected": 1, "bulk": 15}
    edit_eaf(spotted_path, lambda root: shorten_annotation(root, -1, GLOSS_TIER))
    assert count_tokens(spotted_path) == 13
    assert read_signer(spotted_path).coverage[-1].end_ms < 14_000
    set_annotation_value(spotted_path, -1, GLOSS_TIER, "HI")
    assert count_tokens(spotted_path) == 14
    accept(spotted_path, spans=WHOLE_RECORDING, in_place=True)
    assert count_tokens(spotted_path) == 24


def test_accept_skips_suggestions_below_threshold(spotted_path):
    assert accept(spotted_path, all=True, threshold=1.01).left == {"suggestions under the threshold": 16}


def test_accept_skips_empty_segments(original_path):
    (spot_result,) = spot(original_path, threshold=1)
    set_annotation_value(spot_result.output, 0, RIGHT_TIER, "TYPED")
    result = accept(spot_result.output, spans=WHOLE_RECORDING, in_place=True)
    assert result.accepted == {"corrected": 1}
    assert result.left == {"empty segments": 15}


def test_accept_applies_correction_to_both_hands(spotted_path):
    set_annotation_value(spotted_path, 2, RIGHT_TIER, "ROOF")
    accept(spotted_path, spans=[(14_000, 14_800)], in_place=True)
    assert read_statuses(spotted_path) == [("ROOF", "corrected")] * 2


def test_accept_all_skips_other_hand_of_deleted_sign(spotted_path):
    edit_eaf(spotted_path, lambda root: delete_annotation(root, 2, RIGHT_TIER))
    accept(spotted_path, all=True, in_place=True)
    assert [gloss for _, _, gloss in read_suggestions(spotted_path)[LEFT_TIER]] == ["HOUSE"]


def test_accept_into_preserves_concurrent_edits_and_reports_conflicts(original_path, spotted_path, run_cli):
    conflicting_row, duplicate_row, *new_rows = read_suggestions(spotted_path)[RIGHT_TIER]
    start_ms, end_ms, _ = conflicting_row
    edited_rows = [*read_annotations(original_path, GLOSS_TIER)[1:], (start_ms + 100, end_ms, "TREE"), duplicate_row]
    write_eaf(original_path, {GLOSS_TIER: edited_rows, "Notes": [(0, 10, "note")]})

    result = run_cli("accept", spotted_path, "--span", 0, 99_000, "--into", original_path)

    assert f"Conflict: FRIEND at {start_ms}-{end_ms} ms overlaps TREE on GlossR S1" in result.output
    assert read_annotations(original_path, GLOSS_TIER) == [*edited_rows, *new_rows]
    assert read_annotations(original_path, "Notes") == [(0, 10, "note")]
    edit_eaf(original_path, lambda root: delete_annotation(root, -1, GLOSS_TIER))
    assert not accept(spotted_path, spans=WHOLE_RECORDING, into=original_path).is_written


def test_accept_into_merges_previously_accepted_glosses(original_path, spotted_path):
    accept(spotted_path, spans=[(0, 16_000)], in_place=True)
    accept(spotted_path, all=True, into=original_path)
    assert len(read_annotations(original_path, GLOSS_TIER)) == 24
    assert count_tokens(original_path) == 16


@pytest.mark.parametrize(
    ("link", "expected_message"),
    [("./other.mp4", "links a different video"), (("./talk.mp4", 500), "offset is 500 ms, but 0 ms in source.eaf")],
)
def test_accept_into_rejects_different_timeline(tmp_path, link, expected_message):
    for name in "talk.mp4", "other.mp4":
        (tmp_path / name).write_text(name)
    source_path = write_eaf(tmp_path / "source.eaf", {}, ["./talk.mp4"])
    target_path = write_eaf(tmp_path / "target.eaf", {}, [link])
    with pytest.raises(SignSpotError, match=expected_message):
        accept(source_path, all=True, into=target_path)


def test_accept_into_rejects_locked_file(original_path, spotted_path):
    original_path.with_name("~talk.eaf.lock").touch()
    with pytest.raises(SignSpotError, match="open in ELAN"):
        accept(spotted_path, all=True, into=original_path)
    assert not list(original_path.parent.glob("*.bak"))


def test_accept_copies_suggestion_with_dependent_note(spotted_path):
    add_dependent_note(spotted_path, 0, RIGHT_TIER, "ask")
    accept(spotted_path, spans=WHOLE_RECORDING, in_place=True)
    assert len(read_annotations(spotted_path, GLOSS_TIER)) == 24
    assert len(read_suggestions(spotted_path)[RIGHT_TIER]) == 1
    assert [text for _, _, text in read_annotations(spotted_path, "notes")] == ["ask"]


def test_accept_fills_blank_annotations(tmp_path):
    expected_rows = to_rows(write_signer_pose(tmp_path / "talk.pose"))
    blank_rows = [(start_ms, end_ms, "") for start_ms, end_ms, _ in expected_rows[12:]]
    path = write_eaf(tmp_path / "talk.eaf", {"Gloss": expected_rows[:12] + blank_rows})
    spot(path, segments="Gloss", in_place=True)
    accept(path, spans=WHOLE_RECORDING, in_place=True)
    assert read_annotations(path, "Gloss") == expected_rows


def test_accept_creates_missing_gloss_tiers(original_path, tmp_path):
    index(original_path, tmp_path / "model")
    pose_path = shutil.copy(tmp_path / "talk.pose", tmp_path / "new.pose")
    (spot_result,) = spot(pose_path, model=tmp_path / "model")
    assert count_tokens(accept(spot_result.output, spans=WHOLE_RECORDING).output) == 24


def test_accept_reads_imported_tiers_whose_alternatives_omit_suggested_gloss(original_path):
    """Earlier releases did not start the alternatives with the suggested gloss."""
    values = {"gloss": "HOUSE", "confidence": "0.80", "alternatives": "SUN 0.10"}
    tiers = {f"SignSpot_S1_R_{name}-1": [(20_000, 20_500, value)] for name, value in values.items()}
    add_imported_tiers(original_path, tiers)
    accept(original_path, all=True, threshold=0.7, in_place=True)
    assert read_statuses(original_path) == [("HOUSE", "bulk")]
    assert read_annotations(original_path, "SignSpot_S1_R_confidence-1") == []


@pytest.mark.parametrize(
    ("options", "expected_fragments"),
    [
        ([], ["no suggestions are selected", "--span"]),
        (["--span", 9, 1], ["span (9, 1) is invalid", "START_MS < END_MS"]),
        (["--span", 1, 9, "--all"], ["--span and --all cannot be combined"]),
        (["--all", "--in-place", "--into", "talk.eaf"], ["--in-place and --into cannot be combined"]),
        (["--all", "--signer", "S9"], ["--signer 'S9'", "Use one of: S1"]),
        (["--all", "-o", "talk.mp4"], ["talk.mp4", "does not end in .eaf"]),
    ],
)
def test_accept_reports_invalid_option(spotted_path, run_cli, monkeypatch, options, expected_fragments):
    monkeypatch.chdir(spotted_path.parent)
    assert_one_line_error(run_cli("accept", spotted_path, *options), *expected_fragments)


@pytest.mark.parametrize("fixture_name", ["records-1.eaf", "records-2.eaf"])
def test_stored_records_identify_reviewed_and_rejected_suggestions(tmp_path, fixture_name):
    """Of the fixture's last twelve signs, four were confirmed, seven were accepted in bulk, and one was deleted."""
    path = shutil.copy(FIXTURES_DIRECTORY / fixture_name, tmp_path / "story.eaf")
    deleted_token = write_signer_pose(tmp_path / "story.pose")[-1]
    assert count_tokens(path) == 16
    (spot_result,) = spot(path)
    assert deleted_token.gloss not in [gloss for _, _, gloss in read_suggestions(spot_result.output)[RIGHT_TIER]]


def test_accept_writes_no_new_file_if_nothing_is_accepted(spotted_path):
    result = accept(spotted_path, spans=[(0, 1000)])
    assert str(result) == "Nothing to accept."
    assert not result.output.exists()


def test_accept_reads_clock_times(spotted_path):
    assert accept(spotted_path, spans=[("0:00:12.500", "0:13.25")]).accepted == {"confirmed": 1}


def test_accept_into_confirms_only_bulk_glosses_that_reviewer_kept(original_path, spotted_path):
    accept(spotted_path, all=True, into=original_path)
    edit_eaf(spotted_path, lambda root: delete_annotation(root, 0, RIGHT_TIER))
    assert accept(spotted_path, spans=[(12_000, 14_000)], into=original_path).accepted == {"confirmed": 1}
    assert read_statuses(original_path)[:2] == [("FRIEND", "bulk"), ("THINK", "confirmed")]
