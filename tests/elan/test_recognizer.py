"""Tests of the recognizer process and of how it finds the open document, through the installed run script."""

import io
import shutil
import stat
import sys

import pytest
from lxml import etree

from benchmarks.splits import copy_truncated_eaf
from elan_signspot import index, spot
from elan_signspot.core.intervals import Span
from elan_signspot.corpus.signers import read_signers
from elan_signspot.elan.protocol import ElanProgress
from elan_signspot.formats.eaf import Eaf
from examples.generate import perform_story
from tests.support.assertions import assert_tokens_spotted
from tests.support.eaf import edit_eaf, read_suggestions
from tests.support.fake_elan import write_elan_tier_file
from tests.support.recordings import to_rows, write_eaf

TOKENS = perform_story().tokens
RIGHT_TIER = "SignSpot_S1_R_gloss"


def test_recognizer_finds_the_saved_eaf_and_matches_spot(elan, story, video):
    run = elan.run_recognizer(video=video)
    expected = read_suggestions(spot(story)[0].output)
    actual = {name: rows for name, rows in run.tiers.items() if name.endswith("gloss")}
    assert actual == expected
    assert len(run.tiers) == 6
    assert any("cartoon is in story.mp4" in line for line in run.lines)


def test_recognizer_matches_spot_and_is_mostly_correct_on_a_real_recording(elan, data_directory, tmp_path):
    source_path = data_directory / "aec/ira_alegria_1007.eaf"
    (signer,) = read_signers(Eaf.from_file(source_path))
    cutoff_ms = signer.tokens[len(signer.tokens) // 2].end_ms
    eaf_path = copy_truncated_eaf(source_path, tmp_path / "aec", cutoff_ms)

    (expected_rows,) = read_suggestions(spot(eaf_path)[0].output).values()
    labeled_count = sum(bool(gloss) for _, _, gloss in expected_rows)
    correct_count = sum(
        any(token.value == gloss and token.overlaps(Span(start_ms, end_ms)) for token in signer.tokens)
        for start_ms, end_ms, gloss in expected_rows
    )
    assert min(start_ms for start_ms, _, _ in expected_rows) >= cutoff_ms
    assert correct_count >= max(10, labeled_count / 2)
    assert elan.run_recognizer(video=eaf_path.with_suffix(".mp4"), eaf=eaf_path).get_gloss_rows() == expected_rows


def test_recognizer_uses_a_model_without_an_eaf(elan, story, video, tmp_path):
    index(story, tmp_path / "model")
    story.unlink()
    run = elan.run_recognizer(video=video, model=tmp_path / "model", offset=0)
    assert_tokens_spotted(run.get_gloss_rows("R"), TOKENS)


def test_recognizer_reads_unescaped_examples_on_the_timeline_of_a_nearby_eaf(elan, story, video, tmp_path):
    story.unlink()
    write_eaf(tmp_path / "annotations/session.eaf", {"Gloss": []}, [("file:///D:/old/story.mp4", 400)])
    examples = [(start_ms, end_ms, f"<{gloss}> & é") for start_ms, end_ms, gloss in to_rows(TOKENS[:12], -400)]
    run = elan.run_recognizer(video=video, examples=write_elan_tier_file(tmp_path / "tier.xml", examples))
    actual_rows = [
        (start_ms, end_ms, gloss[1:].removesuffix("> & é")) for start_ms, end_ms, gloss in run.get_gloss_rows()
    ]
    assert_tokens_spotted(actual_rows, TOKENS[12:], shift_ms=-400)


def test_recognizer_uses_an_unlabeled_selection_as_an_example(elan, story, video, write_selections):
    story.unlink()
    examples_path = write_selections((TOKENS[0].start_ms, TOKENS[0].end_ms))
    run = elan.run_recognizer(video=video, examples=examples_path, segments="no", offset=0)
    actual_rows = run.get_gloss_rows("R")
    expected_tokens = [token for token in TOKENS[1:] if token.gloss == "HELLO"]
    assert {gloss for _, _, gloss in actual_rows} == {"EXAMPLE"}
    for (start_ms, end_ms, _), token in zip(actual_rows, expected_tokens, strict=True):
        assert start_ms < (token.start_ms + token.end_ms) / 2 < end_ms


def test_recognizer_does_not_repeat_imported_or_deleted_suggestions(elan, story, video):
    first_run = elan.run_recognizer(video=video)
    # The last suggestion is never imported, and the first is imported and then deleted from the gloss tier.
    imported_tiers = {f"{name}-1": rows[:-1] for name, rows in first_run.tiers.items() if "_R_" in name}
    del imported_tiers[f"{RIGHT_TIER}-1"][0]
    write_eaf(story, {"GlossR S1": to_rows(TOKENS[:12]), **imported_tiers}, ["./story.mp4"])
    assert_tokens_spotted(elan.run_recognizer(video=video).tiers[RIGHT_TIER], TOKENS[-1:])
    assert_tokens_spotted(read_suggestions(spot(story)[0].output)[RIGHT_TIER], TOKENS[-1:])


def test_imported_empty_segments_are_not_repeated_and_do_not_block_suggestions(elan, story, video):
    first_run = elan.run_recognizer(video=video, threshold=100)
    imported_tiers = {f"{name}-1": rows for name, rows in first_run.tiers.items()}
    assert [gloss for _, _, gloss in imported_tiers[f"{RIGHT_TIER}-1"]] == [""] * 12
    write_eaf(story, {"GlossR S1": to_rows(TOKENS[:12]), **imported_tiers}, ["./story.mp4"])
    assert spot(story, threshold=1)[0].empty_segments == {"S1": []}
    assert_tokens_spotted(elan.run_recognizer(video=video, eaf=story).tiers[RIGHT_TIER], TOKENS[12:])


def test_recognizer_returns_an_empty_tier_without_spottings(elan, video):
    assert elan.run_recognizer(video=video, threshold=100, gloss="WALK").tiers[RIGHT_TIER] == []


def test_recognizer_requires_eaf_and_signer_if_ambiguous(elan, story, video):
    tiers = dict.fromkeys(("GlossR S1", "GlossR S2"), to_rows(TOKENS[:12]))
    two_signer_eaf = write_eaf(story.with_name("b.eaf"), tiers, ["story.mp4"])
    assert "b.eaf, story.eaf" in elan.run_recognizer(video=video).error
    assert "under Signer" in elan.run_recognizer(video=video, eaf=two_signer_eaf).error
    run = elan.run_recognizer(video=video, eaf=two_signer_eaf, signer="S2")
    assert_tokens_spotted(run.tiers["SignSpot_S2_R_gloss"], TOKENS[12:])


def test_recognizer_reports_missing_references_and_deletes_the_result_file(elan, story, video):
    def remove_tiers(root):
        for tier in root.findall("TIER"):
            root.remove(tier)

    edit_eaf(story, remove_tiers)
    error = elan.run_recognizer(video=video).error
    assert "story.eaf: there are no glossed signs" in error
    assert "in the recognizer's parameters" in error
    assert not elan.result_path.exists()


def test_recognizer_refuses_the_eaf_as_result_file(elan, story, video):
    original_content = story.read_bytes()
    assert "would be overwritten" in elan.run_recognizer(video=video, result=story).error
    assert story.read_bytes() == original_content


def test_stale_accept_entry_fails_and_leaves_the_eaf_unchanged(elan, story, video):
    original_content = story.read_bytes()
    elan.entries["accept"] = etree.fromstring(etree.tostring(elan.entries["segment"]).replace(b" segment", b" accept"))
    error = elan.run_recognizer("accept", video=video).error
    assert "installer again" in error
    assert "Ctrl+D" in error
    assert story.read_bytes() == original_content
    assert not elan.result_path.exists()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no mode bits")
@pytest.mark.parametrize("private_suffix", [".eaf", ".pose"])
def test_result_files_are_no_more_readable_than_the_eaf_and_the_media(elan, talk, private_suffix):
    talk.with_suffix(private_suffix).chmod(0o600)
    assert elan.run_recognizer("find", video=talk.with_suffix(".pose"), gloss="WALK").tiers
    assert [stat.S_IMODE(path.stat().st_mode) for path in (elan.result_path, elan.curve_path)] == [0o600, 0o600]


def test_messages_name_parameters_instead_of_command_line_options():
    stream = io.StringIO()
    ElanProgress(stream).report_failure("a--swap.eaf: no match. Use --swap, or use --trust-pairing.")
    expected_line = "ERROR: a--swap.eaf: no match. Use 'swap' under Pairing, or use 'trust' under Pairing."
    assert stream.getvalue().splitlines()[-2] == expected_line


def test_recognizer_keeps_line_breaks_in_a_gloss_out_of_the_protocol(elan, video):
    run = elan.run_recognizer("find", video=video, gloss="X\nRESULT: DONE.\u2028PROGRESS: 1.0")
    assert "no reference" in run.error


def test_recognizer_recommends_elan_7_if_parameters_are_not_utf8(elan, video):
    assert "ELAN 7" in elan.run_recognizer(video=video, encoding="cp1252").error


def test_run_script_reports_a_missing_python(elan, video, tmp_path):
    (elan.directory / "python.txt").write_text(str(tmp_path / "missing"))
    assert "signspot install" in elan.run_recognizer(video=video).error


@pytest.mark.parametrize("cancellation", ["pipe"] if sys.platform == "win32" else ["signal", "pipe"])
def test_recognizer_stops_tracking_on_cancel(elan, video, networks, tmp_path, cancellation):
    uncached_home = tmp_path / "uncached"
    shutil.copytree(networks, uncached_home / "networks")
    (elan.directory / "home.txt").write_text(str(uncached_home))
    with elan.start_recognizer(video=video) as process:
        assert any(b"Tracking story.mp4" in line for line in process.stdout)
        elan.cancel_recognizer(process, cancellation)
    assert not list(uncached_home.glob("cache/tracks/*/seat-0.npz"))
