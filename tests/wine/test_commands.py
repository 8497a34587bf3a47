"""Tests of the commands and the recognizer on Windows."""

import time
from contextlib import contextmanager

import pytest

from tests.support.eaf import read_annotations, read_suggestions
from tests.support.recordings import write_eaf
from tests.support.review_client import ReviewClient, read_review_url
from tests.wine.windows_system import DIRECTORY_NAME, TIMEOUT_S, WindowsElan, to_windows_value

GLOSS_TIER = "GlossR S1"
SUGGESTION_TIER = "SignSpot_S1_R_gloss"
CONFIRMED_ROW = (20_000, 20_400, "ŁÓDŹ-手")
HOLD_FILE_CODE = "import sys; file = open(sys.argv[1]); print('opened', flush=True); sys.stdin.read()"
WRITE_FILE_CODE = (
    "import pathlib, sys; from elan_signspot.runtime.files import write_bytes;"
    " print('writing', flush=True); write_bytes(pathlib.Path(sys.argv[1]), b'new')"
)


@contextmanager
def hold_file_open(windows, path):
    """Keep `path` open in another Windows process."""
    with windows.start_process(windows.python_path, "-c", HOLD_FILE_CODE, path) as process:
        assert any(b"opened" in line for line in process.stdout)
        yield


def test_spot_then_accept_adds_the_suggestions_to_the_gloss_tier(windows, story):
    original_rows = read_annotations(story, GLOSS_TIER)
    output_path = story.with_name("story.signspot.eaf")

    exit_status, output = windows.run_signspot("spot", story)
    assert exit_status == 0, output
    assert to_windows_value(output_path) in output
    suggested_rows = read_suggestions(output_path)[SUGGESTION_TIER]
    assert len(suggested_rows) == 12

    exit_status, output = windows.run_signspot("accept", output_path, "--all", "--into", story)
    assert exit_status == 0, output
    assert read_annotations(story, GLOSS_TIER) == original_rows + suggested_rows


def test_review_serves_the_page_and_writes_a_confirmed_gloss(windows, story):
    with windows.start_signspot("review", story, "--no-browser", "--port", "0") as process:
        try:
            client = ReviewClient(read_review_url(process.stdout))
            client.confirm_rows([CONFIRMED_ROW])
            client.post_json("finish")
            assert process.wait(TIMEOUT_S) == 0, process.stdout.read()
        finally:
            process.kill()

    assert read_annotations(story, GLOSS_TIER)[-1] == CONFIRMED_ROW


def test_recognizer_suggests_glosses(windows, story):
    recognizer_run = WindowsElan(windows).run_recognizer(video=story.with_suffix(".mp4"))

    assert recognizer_run.tiers, recognizer_run.lines
    assert len(recognizer_run.tiers[SUGGESTION_TIER]) == 12


def test_recognizer_returns_reviewed_glosses(windows, story):
    elan = WindowsElan(windows)
    with elan.start_recognizer("review", video=story.with_suffix(".mp4")) as process:
        try:
            client = ReviewClient(read_review_url(process.stdout))
            client.confirm_rows([CONFIRMED_ROW])
            client.post_json("finish")
            assert elan.read_run(process).tiers == {"SignSpot_S1_R_reviewed": [CONFIRMED_ROW]}
        finally:
            process.kill()


def test_recognizer_stops_its_review_when_elan_closes_the_pipe(windows, story):
    process = WindowsElan(windows).start_recognizer("review", video=story.with_suffix(".mp4"))
    client = ReviewClient(read_review_url(process.stdout))
    assert client.wait_until_loaded()["state"] == "ready"

    process.stdout.close()

    process.wait(TIMEOUT_S)
    with pytest.raises(OSError, match="refused"):
        client.get_json("session")


def test_wildcards_are_expanded_in_inputs_but_not_in_tier_patterns(windows, story):
    directory = story.parent
    write_eaf(directory / "talk.eaf", {"words": [(0, 400, "HOUSE")]})
    (directory / "words.txt").touch()
    (directory / "words.csv").touch()

    _, output = windows.run_signspot("check", directory / "t*.eaf", "--tier", "word*", working_directory=directory)

    assert "talk.eaf" in output
    assert "words" in output
    assert "words." not in output


def test_spot_refuses_an_open_output_before_it_reads_the_video(windows, story):
    story.with_suffix(".mp4").write_bytes(b"not a video")
    csv_path = story.with_suffix(".csv")
    csv_path.touch()

    with hold_file_open(windows, csv_path):
        exit_status, output = windows.run_signspot("spot", story, "--csv", csv_path)

    assert exit_status == 1
    assert "story.csv: the file cannot be written, because another program has it open" in output


def test_write_waits_for_a_file_that_is_briefly_open(windows, tmp_path):
    path = tmp_path / DIRECTORY_NAME
    path.write_bytes(b"old")
    command = [windows.python_path, "-c", WRITE_FILE_CODE, path]

    with hold_file_open(windows, path):
        assert "another program has it open" in windows.run_process(*command)[1]
        process = windows.start_process(*command)
        assert any(b"writing" in line for line in process.stdout)
        time.sleep(0.5)
        assert path.read_bytes() == b"old"
    output, _ = process.communicate(timeout=TIMEOUT_S)

    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == {path: b"new"}, output
