"""End-to-end tests of `spot`."""

import csv
import os
from typing import override

import numpy as np
import pytest

from elan_signspot import IncompleteError, Progress, SignSpotError, index, spot
from elan_signspot.core.track import LEFT_HAND, RIGHT_HAND
from elan_signspot.formats.pose import write_pose
from examples.cartoon import HEIGHT_PX, WIDTH_PX
from examples.generate import STORY, perform_sentences, perform_story
from tests.support.assertions import assert_tokens_spotted
from tests.support.eaf import edit_eaf, read_annotations, read_suggestions
from tests.support.recordings import to_rows, write_eaf, write_half_glossed_recording, write_signer_pose

ANY_HAND_TIER = "SignSpot_signer_any_gloss"


@pytest.fixture
def model_path(tmp_path):
    """Return a model of another performance of the story."""
    tokens = write_signer_pose(tmp_path / "corpus/other.pose", seed=5)
    index(write_eaf(tmp_path / "corpus/other.eaf", {"Gloss": to_rows(tokens)}), tmp_path / "model.signspot")
    return tmp_path / "model.signspot"


def spot_and_read(path, **options):
    """Run `spot` on `path`, and return the rows of each suggestion tier in its output."""
    (result,) = spot(path, **options)
    return read_suggestions(result.output)


def set_author(root):
    root.set("AUTHOR", "reviewer")


def test_spot_completes_the_example_from_video_and_keeps_the_input(story):
    original_content = story.read_bytes()
    unglossed_tokens = perform_story().tokens[12:]
    (result,) = spot(story)
    actual = read_suggestions(story.with_name("story.signspot.eaf"))
    assert_tokens_spotted(actual["SignSpot_S1_R_gloss"], unglossed_tokens)
    assert_tokens_spotted(actual["SignSpot_S1_L_gloss"], [token for token in unglossed_tokens if token.is_two_handed])
    assert len(result.spottings["cartoon"]) == 12
    assert story.read_bytes() == original_content


def test_spot_creates_a_reusable_eaf_for_an_unannotated_video(story, model_path):
    video_path = story.with_suffix(".mp4").rename(story.with_name("unannotated [1].mp4"))
    (result,) = spot(video_path, model=model_path, output=story.parent / "out/new.eaf")
    spot(result.output, model=model_path, in_place=True)
    assert_tokens_spotted(read_suggestions(result.output)["SignSpot_signer_R_gloss"], perform_story().tokens)


def test_spot_combines_references_from_model_and_input(tmp_path):
    model_tokens = write_signer_pose(tmp_path / "small.pose", [["HELLO", "SUN", "THINK"]] * 2, seed=3)
    index(write_eaf(tmp_path / "small.eaf", {"Gloss": to_rows(model_tokens)}), tmp_path / "model")
    tokens = write_signer_pose(tmp_path / "talk.pose", [["WALK", "HOUSE"], ["HELLO", "WALK", "SUN", "HOUSE"]])
    eaf_path = write_eaf(tmp_path / "talk.eaf", {"Gloss": to_rows(tokens[:2])})
    assert_tokens_spotted(spot_and_read(eaf_path, model=tmp_path / "model")[ANY_HAND_TIER], tokens[2:])


@pytest.mark.parametrize("origin_ms", [410, -1000])
def test_spot_applies_time_origin_to_references_and_suggestions(tmp_path, origin_ms):
    tokens = write_signer_pose(tmp_path / "talk.pose")
    tiers = {"Gloss": to_rows(tokens[:12], shift_ms=-origin_ms)}
    eaf_path = write_eaf(tmp_path / "talk.eaf", tiers, [("./talk.mp4", origin_ms)])
    assert_tokens_spotted(spot_and_read(eaf_path)[ANY_HAND_TIER], tokens[12:], shift_ms=-origin_ms)


def test_spot_suggests_nothing_before_the_time_origin(tmp_path, model_path):
    tokens = write_signer_pose(tmp_path / "talk.pose")
    eaf_path = write_eaf(tmp_path / "talk.eaf", {"Gloss": []}, [("./talk.mp4", 12_000)])
    assert_tokens_spotted(spot_and_read(eaf_path, model=model_path)[ANY_HAND_TIER], tokens[12:], shift_ms=-12_000)


@pytest.mark.parametrize(
    ("gloss_tier", "expected_dominant_tier", "expected_non_dominant_tier"),
    [
        ("Lexem_Gebärde_l_A", "SignSpot_A_L_gloss", None),
        ("GlossL S1", "SignSpot_S1_L_gloss", "SignSpot_S1_R_gloss"),
        ("Glosa_DH S1", "SignSpot_S1_DH_gloss", None),
    ],
)
def test_spot_follows_the_tier_convention_for_a_left_handed_signer(
    tmp_path, gloss_tier, expected_dominant_tier, expected_non_dominant_tier
):
    eaf_path, unglossed_tokens = write_half_glossed_recording(tmp_path, tier=gloss_tier, is_left_handed=True)
    actual = spot_and_read(eaf_path)
    assert_tokens_spotted(actual.pop(expected_dominant_tier), unglossed_tokens)
    if expected_non_dominant_tier:
        two_handed_tokens = [token for token in unglossed_tokens if token.is_two_handed]
        assert_tokens_spotted(actual.pop(expected_non_dominant_tier), two_handed_tokens)
    assert not actual


def test_spot_shares_references_between_signers_but_not_excluded_intervals(tmp_path):
    first_tokens = write_signer_pose(tmp_path / "1_a.pose")
    second_tokens = write_signer_pose(tmp_path / "1_b.pose", seed=1, is_left_handed=True)
    actual = spot_and_read(write_eaf(tmp_path / "1.eaf", {"Lexem_Gebärde_r_A": to_rows(first_tokens[:12])}))
    assert_tokens_spotted(actual["SignSpot_A_R_gloss"], first_tokens[12:])
    assert_tokens_spotted(actual["SignSpot_B_L_gloss"], second_tokens)


def test_spot_never_overlaps_sparse_glosses_at_threshold_zero(tmp_path):
    glossed_rows = to_rows(write_signer_pose(tmp_path / "talk.pose")[::5])
    actual_rows = spot_and_read(write_eaf(tmp_path / "talk.eaf", {"Gloss": glossed_rows}), threshold=0)[ANY_HAND_TIER]
    assert len(actual_rows) > 3 * len(glossed_rows)
    for start_ms, end_ms, _ in actual_rows:
        for gloss_start_ms, gloss_end_ms, _ in glossed_rows:
            assert end_ms <= gloss_start_ms or gloss_end_ms <= start_ms


def test_spot_suggests_only_the_requested_gloss(tmp_path):
    eaf_path, unglossed_tokens = write_half_glossed_recording(tmp_path)
    expected_tokens = [token for token in unglossed_tokens if token.gloss == "WALK"]
    assert_tokens_spotted(spot_and_read(eaf_path, glosses="WALK")[ANY_HAND_TIER], expected_tokens)
    with pytest.raises(SignSpotError, match="Write it as WALK"):
        spot(eaf_path, glosses="walk")


def test_spot_ranks_five_candidates_per_segment_regardless_of_threshold(tmp_path):
    tokens = write_signer_pose(tmp_path / "talk.pose")
    unglossed_tokens = tokens[12:]
    blank_rows = [(token.start_ms, token.end_ms, "") for token in unglossed_tokens]
    row_after_media_end = (90_000, 90_010, "")
    eaf_path = write_eaf(tmp_path / "talk.eaf", {"Gloss": [*to_rows(tokens[:12]), *blank_rows, row_after_media_end]})
    spot(eaf_path, segments="Gloss", threshold=1, csv=tmp_path / "a.csv")

    lines = (tmp_path / "a.csv").read_text("utf-8-sig").splitlines()
    table = list(csv.DictReader(lines))
    assert {(row["file"], row["signer"]) for row in table} == {(str(eaf_path), "signer")}
    assert [row["rank"] for row in table] == list("12345") * 13
    *top_rows, top_row_after_media_end = table[::5]
    assert [(int(row["start_ms"]), int(row["end_ms"]), row["gloss"]) for row in top_rows] == to_rows(unglossed_tokens)
    expected_hands = ["both" if token.is_two_handed else "right" for token in unglossed_tokens]
    assert [row["hand"] for row in top_rows] == expected_hands
    assert float(top_row_after_media_end["confidence"]) == 0


def test_spot_segments_signs_without_references(tmp_path):
    tokens = write_signer_pose(tmp_path / "talk.pose")
    (result,) = spot(tmp_path / "talk.pose", method="segments")
    (segments,) = result.empty_segments.values()
    assert all(any(segment.overlaps(token) for segment in segments) for token in tokens)
    sentence_boundary_ms = 12_100
    assert not [segment for segment in segments if segment.start_ms < sentence_boundary_ms < segment.end_ms]


def test_spot_marks_tracking_gaps_but_not_resting_hands(tmp_path):
    performance = perform_sentences(STORY)
    points_px = performance.points_px.copy()
    points_px[315:345, RIGHT_HAND] = np.nan
    points_px[450:480] = np.nan
    rest_frames = slice(297, 309)
    points_px[rest_frames, LEFT_HAND] = np.nan
    points_px[rest_frames, RIGHT_HAND] = np.nan
    write_pose(tmp_path / "talk.pose", points_px, rate_hz=25, width_px=WIDTH_PX, height_px=HEIGHT_PX)
    eaf_path = write_eaf(tmp_path / "talk.eaf", {"Gloss": to_rows(performance.tokens[:12])})
    expected = [(12_600, 13_800, "hands not seen"), (18_000, 19_200, "signer not seen")]
    for _ in range(2):  # The second run must replace the marks, and not add to them.
        spot(eaf_path, in_place=True)
        assert read_annotations(eaf_path, "SignSpot_signer_lost") == expected


def test_spot_replaces_its_output_unless_edited(tmp_path):
    eaf_path, _ = write_half_glossed_recording(tmp_path)
    spot(eaf_path)
    (result,) = spot(eaf_path)
    edit_eaf(result.output, set_author)
    spot(result.output, in_place=True)
    edited_content = result.output.read_bytes()
    with pytest.raises(SignSpotError, match="is not an unedited SignSpot output"):
        spot(eaf_path)
    assert result.output.read_bytes() == edited_content


def test_spot_refuses_to_edit_a_locked_eaf(tmp_path):
    eaf_path, _ = write_half_glossed_recording(tmp_path)
    (tmp_path / "~talk.eaf.lock").touch()
    with pytest.raises(SignSpotError, match="open in ELAN"):
        spot(eaf_path, in_place=True)


def test_spot_keeps_an_edit_saved_during_the_run(tmp_path):
    eaf_path, unglossed_tokens = write_half_glossed_recording(tmp_path)

    class EditingProgress(Progress):
        @override
        def note(self, message):
            if not message.startswith("Wrote"):
                edit_eaf(eaf_path, set_author)

    spot(eaf_path, in_place=True, progress=EditingProgress())
    assert b"reviewer" in eaf_path.read_bytes()
    assert_tokens_spotted(read_suggestions(eaf_path)[ANY_HAND_TIER], unglossed_tokens)


@pytest.mark.parametrize("option_name", ["csv", "output"])
@pytest.mark.parametrize("target_name", ["talk.pose", "other.eaf"])
def test_spot_refuses_to_overwrite_a_recording(tmp_path, option_name, target_name):
    eaf_path, _ = write_half_glossed_recording(tmp_path)
    write_half_glossed_recording(tmp_path, "other")
    with pytest.raises(SignSpotError, match=target_name):
        spot(eaf_path, **{option_name: tmp_path / target_name})


def test_spot_continues_after_an_invalid_file_in_a_directory(tmp_path):
    write_half_glossed_recording(tmp_path / "in", "valid")
    (tmp_path / "in/invalid.eaf").write_text("<ANNOTATION_DOCUMENT>")
    output_directory = tmp_path / "out"
    with pytest.raises(IncompleteError, match=r"invalid\.eaf") as exception_info:
        spot(tmp_path / "in", output=f"{output_directory}{os.sep}")
    expected_paths = [output_directory / "valid.signspot.eaf"]
    assert [result.output for result in exception_info.value.results] == expected_paths
    assert list(output_directory.glob("*.eaf")) == expected_paths
