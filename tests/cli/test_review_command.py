"""Tests of how `signspot review` ends, and of what it prints."""

import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest

from tests.support.assertions import assert_one_line_error
from tests.support.eaf import read_annotations
from tests.support.recordings import to_rows, write_half_glossed_recording
from tests.support.review_client import TIMEOUT_S, ReviewClient, read_review_url

pytestmark = pytest.mark.usefixtures("empty_home")


@contextmanager
def start_review(eaf_path):
    """Yield the process of `signspot review`, and a client of the URL that it prints."""
    command = [sys.executable, "-m", "elan_signspot", "review", eaf_path, "--no-browser", "--port", "0"]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        # A test run in the background would pass on SIGINT as ignored.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            yield process, ReviewClient(read_review_url(process.stderr))
        finally:
            process.kill()


@pytest.mark.skipif(sys.platform == "win32", reason="sends SIGINT")
def test_review_reports_a_pending_write_after_ctrl_c_and_writes_it_on_the_next_run(tmp_path):
    eaf_path, tokens = write_half_glossed_recording(tmp_path)
    original_rows = read_annotations(eaf_path, "Gloss")
    lock_path = tmp_path / "~talk.eaf.lock"
    with start_review(eaf_path) as (process, client):
        lock_path.touch()
        client.confirm_rows(to_rows(tokens[:1]))
        process.send_signal(signal.SIGINT)
        stdout, stderr = process.communicate(timeout=TIMEOUT_S)
    summary, written_line, pending_line, _ = stdout.decode().splitlines()
    assert (summary, written_line) == ("Stopped. 1 gloss was confirmed.", "No EAF was changed.")
    assert pending_line.startswith(f"Pending: {eaf_path}")
    assert pending_line.count("talk.eaf: ") == 1
    assert b"Traceback" not in stderr
    assert process.returncode == 1

    lock_path.unlink()
    with start_review(eaf_path) as (process, client):
        client.confirm_rows(to_rows(tokens[1:2]))
        client.post_json("finish")
        stdout, _ = process.communicate(timeout=TIMEOUT_S)
    assert stdout.decode().splitlines() == ["Finished. 2 glosses were confirmed.", f"Wrote {eaf_path}"]
    assert process.returncode == 0
    assert read_annotations(eaf_path, "Gloss") == original_rows + to_rows(tokens[:2])


def test_review_reports_a_missing_input(run_cli, tmp_path):
    assert_one_line_error(run_cli("review", tmp_path / "talk.eaf", "--no-browser"), "talk.eaf", "does not exist")
