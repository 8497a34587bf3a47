"""End-to-end tests of `networks`."""

import shutil
import subprocess
import zipfile

import pytest

import elan_signspot
from elan_signspot import SignSpotError
from elan_signspot.core.recording import Media
from elan_signspot.tracking.tracker import start_tracker
from tests.support.assertions import assert_one_line_error
from tests.support.counter_videos import write_counter_video


@pytest.fixture(autouse=True)
def wheel_directory(tmp_path, monkeypatch):
    """Use an empty SIGNSPOT_HOME, and restrict pip to an empty local directory, which is returned."""
    directory = tmp_path / "wheels"
    directory.mkdir()
    monkeypatch.setenv("SIGNSPOT_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(directory))
    return directory


def test_spot_names_offline_remedy_when_download_fails(story, run_cli):
    assert_one_line_error(run_cli("spot", story), "networks", "signspot networks DIRECTORY")
    assert not story.with_name("story.signspot.eaf").exists()


def test_networks_rejects_wheel_with_wrong_checksum(wheel_directory):
    with zipfile.ZipFile(wheel_directory / "mediapipe-0.10.21-py3-none-any.whl", "w") as wheel:
        metadata = "Metadata-Version: 2.1\nName: mediapipe\nVersion: 0.10.21"
        wheel.writestr("mediapipe-0.10.21.dist-info/METADATA", metadata)
        wheel.writestr("mediapipe-0.10.21.dist-info/WHEEL", "Wheel-Version: 1.0")
    with pytest.raises(SignSpotError, match="does not have the checksum of Google's release"):
        elan_signspot.networks()


def test_networks_copies_from_directory_and_verifies_files(networks, tmp_path):
    source_directory = shutil.copytree(networks, tmp_path / "source")
    assert len(list(elan_signspot.networks(source_directory).iterdir())) == 4

    network_path = source_directory / "hand_recrop.tflite"
    network_path.write_bytes(b"damaged")
    with pytest.raises(SignSpotError, match=r"hand_recrop\.tflite has the wrong checksum"):
        elan_signspot.networks(source_directory)
    network_path.unlink()
    with pytest.raises(SignSpotError, match=r"hand_recrop\.tflite is missing"):
        elan_signspot.networks(source_directory)


@pytest.mark.parametrize(
    ("pip_output", "expected"),
    [
        (
            "WARNING: Retrying (Retry(total=0)) after connection broken by 'ProxyError(407)': /simple/",
            "ProxyError(407)",
        ),
        (
            "Could not fetch URL https://me:secret@mirror.invalid/: CERTIFICATE_VERIFY_FAILED",
            "CERTIFICATE_VERIFY_FAILED",
        ),
        ("", "No matching distribution"),
    ],
)
def test_tracker_reports_pip_error_and_runs_pip_once(tmp_path, monkeypatch, pip_output, expected):
    commands = []

    def run_failing_pip(command, **_):
        commands.append(command)
        return subprocess.CompletedProcess(command, 1, pip_output, "ERROR: No matching distribution found")

    monkeypatch.setattr(subprocess, "run", run_failing_pip)
    video_path = write_counter_video(tmp_path / "a.mp4", indices=range(3))
    with start_tracker() as tracker:
        for _ in range(2):
            with pytest.raises(SignSpotError) as error:
                tracker.track_media(Media(video_path))
            assert expected in str(error.value)
            assert "secret" not in str(error.value)
    assert len(commands) == 1
