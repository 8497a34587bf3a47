"""Fixtures for tests that run the installed recognizer."""

from dataclasses import astuple

import pytest

from elan_signspot.core.progress import NULL_PROGRESS
from elan_signspot.elan.entries import run_entry
from tests.support.fake_elan import FakeElan, write_elan_tier_file
from tests.support.recordings import to_rows, write_eaf, write_signer_pose


@pytest.fixture
def elan_directory(tmp_path):
    """Return an empty installation of ELAN with the Linux layout."""
    directory = tmp_path / "Program Files/ELAN_7.0"
    (directory / "lib/app/extensions").mkdir(parents=True)
    return directory


@pytest.fixture
def elan(elan_directory, run_cli, networks):
    """Install the recognizer in `elan_directory`, and return a FakeElan that runs it."""
    assert run_cli("install", elan_directory).exit_code == 0
    return FakeElan(elan_directory / "lib/app/extensions")


@pytest.fixture
def video(story):
    """Return the video of the `story` fixture."""
    return story.with_suffix(".mp4")


@pytest.fixture
def write_selections(tmp_path):
    """Return a function that writes (start_ms, end_ms) pairs as ELAN's selections, and returns the file's path."""

    def write_spans(*spans):
        return write_elan_tier_file(tmp_path / "selections.xml", [(start_ms, end_ms, "") for start_ms, end_ms in spans])

    return write_spans


@pytest.fixture
def talk(tmp_path):
    """Write talk.pose and a talk.eaf that links it and glosses its first half, and return the EAF's path."""
    tokens = write_signer_pose(tmp_path / "session/talk.pose")
    return write_eaf(tmp_path / "session/talk.eaf", {"GlossR S1": to_rows(tokens[:12])}, ["./talk.pose"])


@pytest.fixture
def run_on_talk(talk):
    """Return a function that runs an entry on the media of `talk` in this process, and returns its rows by tier."""

    def run_in_process(entry="suggest", **parameters):
        parameters.setdefault("video", talk.with_suffix(".pose"))
        output = run_entry(entry, {name: str(value) for name, value in parameters.items()}, NULL_PROGRESS)
        return {name: [astuple(annotation) for annotation in rows] for name, rows in output.tiers.items()}

    return run_in_process
