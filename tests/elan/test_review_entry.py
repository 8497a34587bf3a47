"""Tests of the entry `review`, which the fake ELAN starts."""

import os
import shlex
import signal
import sys
import time
from contextlib import contextmanager
from dataclasses import astuple
from pathlib import Path

import pytest

from elan_signspot.core.annotation import Annotation
from elan_signspot.corpus.signers import read_signers
from elan_signspot.formats.eaf import Eaf
from elan_signspot.formats.eaf_editing import add_annotations
from elan_signspot.reviewing.tier_schema import VISIBLE_NAME_LENGTH, TierSet
from tests.support.eaf import add_imported_tiers
from tests.support.recordings import to_rows, write_eaf, write_signer_pose
from tests.support.review_client import POLL_INTERVAL_S, TIMEOUT_S, ReviewClient, read_review_url

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="replaces xdg-open with a fake browser")

# Like a real browser, this writes to its output and outlives the review.
FAKE_BROWSER_SCRIPT = """#!/bin/sh
echo "RESULT: FAILED."
echo "$$ $1" > {log_path}
exec /bin/sleep 600
"""


@pytest.fixture(autouse=True)
def browser_log_path(elan, tmp_path):
    """Give the recognizer a journal of its own and a fake browser, which logs its process ID and its argument."""
    (elan.directory / "home.txt").write_text(str(tmp_path / "home"))
    log_path = tmp_path / "browser.log"
    log_path.touch()
    script_path = tmp_path / "bin/xdg-open"
    script_path.parent.mkdir()
    script_path.write_text(FAKE_BROWSER_SCRIPT.format(log_path=shlex.quote(str(log_path))))
    script_path.chmod(0o755)
    elan.environment |= {"PATH": str(script_path.parent), "DISPLAY": "unused", "HOME": str(tmp_path)}
    return log_path


@pytest.fixture
def start_review(elan, browser_log_path):
    """Return a context manager that starts the entry, and yields the process and a client of its page."""

    @contextmanager
    def start_entry(**parameters):
        browser_log_path.write_text("")
        with elan.start_recognizer("review", **parameters) as process:
            browser_id = None
            try:
                url = read_review_url(process.stdout)
                deadline_s = time.monotonic() + TIMEOUT_S
                while not browser_log_path.read_text() and time.monotonic() < deadline_s:
                    time.sleep(POLL_INTERVAL_S)
                browser_id, page_uri = browser_log_path.read_text().split()
                assert url in Path.from_uri(page_uri).read_text()
                yield process, ReviewClient(url)
            finally:
                process.kill()
                if browser_id:
                    os.kill(int(browser_id), signal.SIGTERM)

    return start_entry


def test_review_returns_tiers_whose_copies_are_references_but_not_coverage(elan, start_review, tmp_path):
    video_path = tmp_path / "session/talk.pose"
    rows = to_rows(write_signer_pose(video_path))
    eaf_path = write_eaf(video_path.with_suffix(".eaf"), {"GlossR S1": rows[:12], "GlossL S1": []}, ["./talk.pose"])
    original_content = eaf_path.read_bytes()
    (original_signer,) = read_signers(Eaf.from_file(eaf_path))

    with start_review(video=video_path) as (process, client):
        client.confirm_rows(rows[12:-1])
        client.confirm_rows(rows[-1:], hand="left")
        client.post_json("finish")
        # This reads to the end of the pipe, so it would block if the browser had inherited that.
        tiers = elan.read_run(process).tiers

    assert tiers == {"SignSpot_S1_R_reviewed": rows[12:-1], "SignSpot_S1_L_reviewed": rows[-1:]}
    assert eaf_path.read_bytes() == original_content
    assert set(eaf_path.parent.iterdir()) == {eaf_path, video_path, elan.result_path}

    add_imported_tiers(eaf_path, tiers)
    eaf = Eaf.from_file(eaf_path)
    assert read_signers(eaf) == [original_signer]
    assert not any(map(TierSet.from_tier_name, tiers))

    for hand in "RL":
        add_annotations(eaf, f"Gloss{hand} S1", [Annotation(*row) for row in tiers[f"SignSpot_S1_{hand}_reviewed"]])
    eaf_path.write_bytes(eaf.to_bytes())
    (signer,) = read_signers(Eaf.from_file(eaf_path))
    assert list(map(astuple, signer.tokens)) == rows
    assert signer.coverage == original_signer.coverage


def test_review_names_tiers_that_differ_at_the_default_label_width(elan, start_review, tmp_path):
    tiers = {}
    for seed, name in enumerate(("annabel", "annabelle")):
        rows = to_rows(write_signer_pose(tmp_path / f"session/{name}.pose", seed=seed))
        tiers |= {f"GlossR {name}": rows[:12], f"GlossL {name}": []}
    participants = {tier_name: tier_name.split()[1] for tier_name in tiers}
    write_eaf(tmp_path / "session/talk.eaf", tiers, ["./annabel.pose", "./annabelle.pose"], participants)

    tier_names = []
    for name in ("annabel", "annabelle"):
        with start_review(video=tmp_path / f"session/{name}.pose") as (process, client):
            assert [recording["signer"] for recording in client.wait_until_loaded()["recordings"]] == [name]
            client.confirm_rows(rows[-1:])
            client.confirm_rows(rows[-2:-1], hand="left")
            client.post_json("finish")
            tier_names += elan.read_run(process).tiers
    assert len({name[:VISIBLE_NAME_LENGTH] for name in tier_names}) == 4


@pytest.mark.parametrize("cancellation", ["signal", "pipe"])
def test_review_of_a_selection_ends_on_cancel_and_keeps_the_decisions(
    elan, start_review, talk, write_selections, cancellation
):
    parameters = {"video": talk.with_suffix(".pose"), "stretch": write_selections((20_000, 24_000))}
    row = (21_000, 21_400, "<A & B>")
    with start_review(**parameters) as (process, client):
        (recording,) = client.wait_until_loaded()["recordings"]
        assert (recording["start_ms"], recording["end_ms"]) == (20_000, 24_000)
        client.confirm_rows([row])
        elan.cancel_recognizer(process, cancellation)

    if cancellation == "signal":
        with start_review(**parameters) as (process, client):
            assert client.wait_until_loaded()["state"] == "ready"
            client.post_json("finish")
            assert elan.read_run(process).tiers == {"SignSpot_S1_R_reviewed": [row]}
