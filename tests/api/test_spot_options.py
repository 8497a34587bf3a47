"""Tests of how `spot` treats its options, its CSV file, and tiers that it does not recognize."""

import csv
from unittest.mock import Mock

import pytest

from elan_signspot import Progress, SignSpotError, index, spot
from tests.support.assertions import assert_tokens_spotted
from tests.support.eaf import read_suggestions
from tests.support.recordings import to_rows, write_eaf, write_half_glossed_recording, write_signer_pose

ANY_HAND_TIER = "SignSpot_signer_any_gloss"


def read_csv_rows(path):
    return list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))


def test_spot_csv_has_the_documented_header(tmp_path):
    eaf_path, _ = write_half_glossed_recording(tmp_path)
    spot(eaf_path, csv=tmp_path / "table.csv")
    assert (tmp_path / "table.csv").read_text("utf-8").splitlines()[0] == (
        "\N{BYTE ORDER MARK}file,signer,hand,start_ms,end_ms,rank,gloss,confidence,"
        "candidate_1_gloss,candidate_1_confidence,candidate_2_gloss,candidate_2_confidence,"
        "candidate_3_gloss,candidate_3_confidence,candidate_4_gloss,candidate_4_confidence,"
        "candidate_5_gloss,candidate_5_confidence,check"
    )


def test_spot_csv_lists_the_candidates_of_an_empty_segment_in_its_only_row(tmp_path):
    eaf_path, unglossed_tokens = write_half_glossed_recording(tmp_path)
    (result,) = spot(eaf_path, threshold=1, csv=tmp_path / "table.csv")
    rows = read_csv_rows(tmp_path / "table.csv")
    assert {(row["rank"], row["gloss"], row["confidence"]) for row in rows} == {("1", "", "0.0000")}
    best_rows = [(int(row["start_ms"]), int(row["end_ms"]), row["candidate_1_gloss"]) for row in rows]
    assert_tokens_spotted(best_rows, unglossed_tokens)
    for row, segment in zip(rows, result.empty_segments["signer"], strict=True):
        assert row["candidate_5_gloss"] == segment.candidates[4].gloss
        assert float(row["candidate_1_confidence"]) == pytest.approx(segment.confidence, abs=1e-4)


def test_spot_csv_replaces_an_earlier_table_but_no_other_file(tmp_path):
    eaf_path, _ = write_half_glossed_recording(tmp_path)
    csv_path = tmp_path / "table.csv"
    csv_path.write_text("gloss,note\nHOUSE,checked\n")
    with pytest.raises(SignSpotError, match="not an earlier result"):
        spot(eaf_path, csv=csv_path)
    with pytest.raises(SignSpotError, match="overwrite an input"):
        spot(eaf_path, csv=tmp_path / "talk.pose")
    with pytest.raises(SignSpotError, match="two outputs"):
        spot(eaf_path, csv=tmp_path / "talk.signspot.eaf")
    csv_path.write_text("file,signer,hand,start_ms,end_ms,rank,gloss,confidence\n", "utf-8-sig")
    spot(eaf_path, csv=csv_path)
    assert len(read_csv_rows(csv_path)) == 12 * 5


@pytest.mark.parametrize(
    ("options", "expected_option"),
    [
        ({"method": "segments", "glosses": "HOUSE"}, "--gloss"),
        ({"method": "segments", "dictionary": "clips"}, "--dictionary"),
        ({"method": "segments", "threshold": 0}, "--threshold"),
        ({"method": "segments", "empty_segments": False}, "--no-empty-segments"),
        ({"method": "segments", "segments": "Gloss"}, "--segments"),
        ({"method": "wong", "segments": "Gloss"}, "--segments"),
        ({"threshold": 48}, "--threshold"),
        ({"in_place": True}, "--in-place"),
    ],
)
def test_spot_refuses_an_option_that_would_be_ignored(tmp_path, options, expected_option):
    (tmp_path / "talk.pose").touch()
    with pytest.raises(SignSpotError, match=expected_option):
        spot(tmp_path / "talk.pose", **options)


@pytest.mark.parametrize("options", [{"glosses": "HOUSE"}, {"method": "segments"}, {"segments": "Spans"}])
def test_spot_retains_the_suggestions_outside_a_limited_run(tmp_path, options):
    tokens = write_signer_pose(tmp_path / "talk.pose")
    tiers = {"Gloss": to_rows(tokens[:12]), "Spans": [(tokens[12].start_ms, tokens[12].end_ms, "")]}
    eaf_path = write_eaf(tmp_path / "talk.eaf", tiers)
    spot(eaf_path, in_place=True)
    spot(eaf_path, in_place=True, **options)
    labeled_rows = [row for row in read_suggestions(eaf_path)[ANY_HAND_TIER] if row[2]]
    assert_tokens_spotted(labeled_rows, tokens[12:])


@pytest.mark.parametrize("options", [{}, {"segments": "Spans"}])
def test_spot_suggests_nothing_over_an_unrecognized_gloss_tier(tmp_path, options):
    tokens = write_signer_pose(tmp_path / "talk.pose")
    index(write_eaf(tmp_path / "talk.eaf", {"Gloss": to_rows(tokens)}), tmp_path / "model")
    blank_rows = [(token.start_ms, token.end_ms, "") for token in tokens]
    eaf_path = write_eaf(tmp_path / "talk.eaf", {"Layer one": to_rows(tokens[:12]), "Spans": blank_rows})
    progress = Mock(wraps=Progress())
    (result,) = spot(eaf_path, model=tmp_path / "model", progress=progress, **options)
    rows = [(spotting.start_ms, spotting.end_ms, spotting.gloss) for spotting in result.spottings["signer"]]
    assert_tokens_spotted(rows, tokens[12:])
    assert any("'Layer one'" in call.args[0] and "--tier" in call.args[0] for call in progress.note.call_args_list)


def test_spot_uses_the_tier_of_the_references_in_a_mirrored_recording(tmp_path):
    eaf_path, unglossed_tokens = write_half_glossed_recording(tmp_path, tier="GlossR S1", is_left_handed=True)
    (result,) = spot(eaf_path)
    actual = read_suggestions(result.output)
    assert_tokens_spotted(actual["SignSpot_S1_R_gloss"], unglossed_tokens)
    assert_tokens_spotted(actual["SignSpot_S1_L_gloss"], [token for token in unglossed_tokens if token.is_two_handed])
