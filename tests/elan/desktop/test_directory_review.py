"""Tests of the process that the desktop launcher starts, with a fake zenity that the test answers."""

import json
import os
import re
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from elan_signspot.elan.settings import save_settings
from tests.support.eaf import read_annotations
from tests.support.recordings import to_rows, write_half_glossed_recording, write_signer_pose
from tests.support.review_client import POLL_INTERVAL_S, TIMEOUT_S, ReviewClient

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="replaces zenity and xdg-open")

# Appends its arguments to a log. Then it reads its exit status and its output from the test, except as a browser.
FAKE_PROGRAM_SCRIPT = f"""#!{sys.executable} -IS
import json, sys
with open(sys.argv[0] + ".log", "a") as log:
    print(json.dumps(sys.argv[1:]), file=log)
if sys.argv[0].endswith("zenity"):
    exit_status, output = json.loads(input())
    sys.stdout.buffer.write(output.encode() + b"\\n")
    sys.exit(exit_status)
"""


class FakeDesktop:
    """This class operates the dialogs of `process`, whose fake programs are in `bin_directory`."""

    def __init__(self, process, bin_directory):
        self.process = process
        self._bin_directory = bin_directory
        self._call_counts = {"zenity": 0, "xdg-open": 0}

    def wait_for_call(self, program="zenity"):
        """Return the arguments of the next call of `program`."""
        log_path = self._bin_directory / f"{program}.log"
        deadline_s = time.monotonic() + TIMEOUT_S
        while log_path.read_text().count("\n") <= self._call_counts[program]:
            assert time.monotonic() < deadline_s, (self._bin_directory / "zenity.log").read_text()
            assert self.process.poll() is None
            time.sleep(POLL_INTERVAL_S)
        self._call_counts[program] += 1
        return json.loads(log_path.read_text().splitlines()[self._call_counts[program] - 1])

    def wait_for_url(self):
        """Return the URL that the browser is next sent to."""
        (page_uri,) = self.wait_for_call("xdg-open")
        return re.search(r'href="(.*)"', Path.from_uri(page_uri).read_text())[1]

    def answer_dialog(self, exit_status=0, output=""):
        """Close the open dialog."""
        print(json.dumps([exit_status, str(output)]), file=self.process.stdin, flush=True)


@pytest.fixture
def start_launcher(tmp_path, monkeypatch):
    """Return a context manager that starts the launcher's process with some arguments, and yields a FakeDesktop."""
    monkeypatch.setenv("SIGNSPOT_HOME", str(tmp_path / "home"))
    bin_directory = tmp_path / "bin"
    bin_directory.mkdir()
    for program in ("zenity", "xdg-open"):
        (bin_directory / program).write_text(FAKE_PROGRAM_SCRIPT)
        (bin_directory / program).chmod(0o755)
        (bin_directory / f"{program}.log").touch()
    environment = {name: os.environ[name] for name in ("SIGNSPOT_HOME", "OPENBLAS_NUM_THREADS")}
    environment |= {"PATH": str(bin_directory), "DISPLAY": "unused", "HOME": str(tmp_path)}

    @contextmanager
    def start_process(*arguments):
        command = [sys.executable, "-m", "elan_signspot.elan.desktop", *arguments]
        with subprocess.Popen(command, env=environment, stdin=subprocess.PIPE, text=True) as process:
            try:
                yield FakeDesktop(process, bin_directory)
            finally:
                process.kill()

    return start_process


def test_launcher_reviews_the_chosen_directory_with_the_remembered_dictionary(start_launcher, tmp_path):
    eaf_path, tokens = write_half_glossed_recording(tmp_path / """It's "100%" <b>ß手 """)
    write_signer_pose(tmp_path / "clips/STAR.pose", [["SUN"]])
    save_settings({"dictionary": tmp_path / "clips", "model": tmp_path / "missing.signspot"})
    with start_launcher() as desktop:
        assert "--directory" in desktop.wait_for_call()
        desktop.answer_dialog(output=eaf_path.parent)
        client = ReviewClient(desktop.wait_for_url())
        assert any("missing.signspot does not exist" in argument for argument in desktop.wait_for_call())
        client.confirm_rows(to_rows(tokens[:1]))
        assert "STAR" in [item["gloss"] for item in client.get_json("glosses")]
        client.post_json("finish")

        assert desktop.wait_for_call()[-2:] == ["--info", f"--text=Finished. 1 gloss was confirmed.\nWrote {eaf_path}"]
        desktop.answer_dialog()
        assert desktop.process.wait(TIMEOUT_S) == 0
    assert read_annotations(eaf_path, "Gloss")[12:] == to_rows(tokens[:1])


def test_status_dialog_opens_the_page_again_and_stops_the_review(start_launcher, tmp_path):
    eaf_path, _ = write_half_glossed_recording(tmp_path / "corpus")
    with start_launcher(eaf_path) as desktop:
        url = desktop.wait_for_url()
        assert "--ok-label=Open the page again" in desktop.wait_for_call()
        desktop.answer_dialog()
        assert desktop.wait_for_url() == url
        assert "--cancel-label=Stop" in desktop.wait_for_call()
        desktop.answer_dialog(exit_status=1)
        assert desktop.wait_for_call()[-1] == "--text=Stopped. 0 glosses were confirmed.\nNo EAF was changed."
        desktop.answer_dialog()
        assert desktop.process.wait(TIMEOUT_S) == 0


def test_launcher_shows_an_error_in_a_dialog(start_launcher, tmp_path):
    (tmp_path / "empty").mkdir()
    with start_launcher(tmp_path / "empty") as desktop:
        *_, kind, text = desktop.wait_for_call()
        assert kind == "--error"
        assert text.startswith(f"--text={tmp_path / 'empty'}: ")
        desktop.answer_dialog()
        assert desktop.process.wait(TIMEOUT_S) == 1


def test_launcher_exits_if_no_directory_is_chosen(start_launcher):
    with start_launcher() as desktop:
        desktop.answer_dialog(exit_status=1)
        assert desktop.process.wait(TIMEOUT_S) == 0
