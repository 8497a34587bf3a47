"""Tests of the entries `suggest`, `find`, `name` and `segment`, through the installed run script."""

import math
from dataclasses import replace

import pytest
from lxml import etree

from elan_signspot import accept, index
from elan_signspot.core.errors import SignSpotError
from elan_signspot.corpus.provenance import compute_text_digest, read_acceptance_records
from elan_signspot.formats.eaf import Eaf
from elan_signspot.models.serialization import read_model, write_model
from examples.generate import perform_story
from tests.support.assertions import assert_tokens_spotted
from tests.support.eaf import add_imported_tiers, edit_eaf, get_annotation, read_annotations
from tests.support.recordings import to_rows, write_eaf, write_signer_pose

TOKENS = perform_story().tokens
WALK_TOKENS = [token for token in TOKENS if token.gloss == "WALK"]
RIGHT_TIER = "SignSpot_S1_R_gloss"


def test_suggest_searches_only_the_selection(elan, video, write_selections):
    run = elan.run_recognizer(video=video, stretch=write_selections((16_200, 20_200)))
    assert_tokens_spotted(run.tiers[RIGHT_TIER], TOKENS[16:20])


def test_suggest_includes_other_signers_only_if_requested(elan, tmp_path):
    # The recognizer searches sibling directories for EAFs, and those of `tmp_path` belong to other tests.
    directory = tmp_path / "session"
    video = directory / "1_a.pose"
    first_tokens = write_signer_pose(video, seed=0)
    second_tokens = write_signer_pose(directory / "1_b.pose", seed=1)
    write_eaf(directory / "1.eaf", {"Lexem_Gebärde_r_A": to_rows(first_tokens[:12])}, ["./1_a.pose", "./1_b.pose"])
    assert not [name for name in elan.run_recognizer(video=video).tiers if "_B_" in name]
    assert_tokens_spotted(elan.run_recognizer(video=video, signers="all").tiers["SignSpot_B_R_gloss"], second_tokens)


@pytest.mark.parametrize("parameter_name", ["gloss", "sign", "clip"])
def test_find_returns_occurrences_and_a_curve_that_peaks_in_one(
    elan, video, write_selections, tmp_path, parameter_name
):
    write_signer_pose(tmp_path / "WALK.pose", [["WALK"]], seed=4)
    queries = {
        "gloss": "WALK",
        "sign": write_selections((WALK_TOKENS[0].start_ms, WALK_TOKENS[0].end_ms)),
        "clip": tmp_path / "WALK.pose",
    }
    run = elan.run_recognizer("find", video=video, **{parameter_name: queries[parameter_name]})
    assert_tokens_spotted(run.tiers[RIGHT_TIER], WALK_TOKENS[2:])

    timeseries = etree.fromstring(elan.curve_path.read_bytes())
    curve = {int(row.get("t")): float(row.findtext("v")) for row in timeseries}
    unglossed_times_ms = [time_ms for time_ms, value in curve.items() if time_ms > 12_000 and not math.isnan(value)]
    peak_ms = max(unglossed_times_ms, key=curve.get)
    assert timeseries.get("columns") == "WALK_S1"
    assert any(token.start_ms < peak_ms < token.end_ms for token in WALK_TOKENS)


def test_find_fails_with_instructions_without_a_query(elan, video):
    assert "press +" in elan.run_recognizer("find", video=video).error
    assert not elan.curve_path.exists()


def test_name_labels_segments_and_keeps_their_times(elan, video, write_selections):
    segments = write_selections(*((token.start_ms, token.end_ms) for token in TOKENS[12:]))
    assert elan.run_recognizer("name", video=video, segments=segments).tiers[RIGHT_TIER] == to_rows(TOKENS[12:])


def test_segment_separates_signs_without_references(elan, story, video):
    story.unlink()
    tiers = elan.run_recognizer("segment", video=video, offset=0).tiers
    assert all(name.endswith("_gloss-segments") for name in tiers)

    # A two-handed sign may be on two tiers, with the same times.
    segments = {(start_ms, end_ms) for rows in tiers.values() for start_ms, end_ms, _ in rows}
    for token in TOKENS:
        assert any(start_ms < (token.start_ms + token.end_ms) / 2 < end_ms for start_ms, end_ms in segments), token
    token_midpoints_ms = [(token.start_ms + token.end_ms) / 2 for token in TOKENS]
    for start_ms, end_ms in segments:
        assert sum(start_ms < midpoint_ms < end_ms for midpoint_ms in token_midpoints_ms) <= 1, (start_ms, end_ms)


def test_segment_tiers_do_not_block_suggestions_and_count_typed_glosses_as_reviewed(elan, story, video):
    def set_gloss(root):
        get_annotation(root, 0, f"{RIGHT_TIER}-segments").find("ANNOTATION_VALUE").text = "TYPED"

    add_imported_tiers(story, elan.run_recognizer("segment", video=video).tiers)
    add_imported_tiers(story, elan.run_recognizer(video=video).tiers)
    edit_eaf(story, set_gloss)
    accept(story, all=True, threshold=0.4, in_place=True)
    records = read_acceptance_records(Eaf.from_file(story))
    assert [record.gloss_digest for record in records if record.status != "bulk"] == [compute_text_digest("TYPED")]
    assert len(read_annotations(story, "GlossR S1")) == 24


def test_find_returns_the_next_occurrences_when_it_is_run_again(run_on_talk, talk):
    first_tiers = run_on_talk("find", gloss="WALK", most=1)
    add_imported_tiers(talk, first_tiers)
    second_tiers = run_on_talk("find", gloss="WALK", most=1)
    assert_tokens_spotted(sorted(first_tiers[RIGHT_TIER] + second_tiers[RIGHT_TIER]), WALK_TOKENS[2:])


def test_suggest_uses_the_threshold_of_the_model_unless_one_is_given(run_on_talk, talk, tmp_path):
    model_path = tmp_path / "model"
    index(talk, model_path)
    write_model(model_path, replace(read_model(model_path), threshold=1))
    assert {gloss for _, _, gloss in run_on_talk(model=model_path)[RIGHT_TIER]} == {""}
    assert_tokens_spotted(run_on_talk(model=model_path, threshold=" 48,5 %")[RIGHT_TIER], TOKENS[12:])


@pytest.mark.parametrize("text", ["high", "101", "-1", "nan"])
def test_suggest_rejects_a_threshold_that_is_not_a_percentage(run_on_talk, text):
    with pytest.raises(SignSpotError, match=r"Least confidence.* is not a number from 0 to 100"):
        run_on_talk(threshold=text)


def test_suggest_skips_a_remembered_selection_and_fails_if_there_is_no_other(run_on_talk, talk, write_selections):
    add_imported_tiers(talk, run_on_talk(stretch=write_selections((12_000, 16_200))))
    with pytest.raises(SignSpotError, match=r"from 12 s to 16\.2 s .* selections of earlier runs"):
        run_on_talk(stretch=write_selections((12_000, 16_200)))
    tiers = run_on_talk(stretch=write_selections((12_000, 16_200), (16_200, 20_200)))
    assert_tokens_spotted(tiers[RIGHT_TIER], TOKENS[16:20])
