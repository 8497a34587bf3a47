"""Test that a failed, interrupted or concurrent write does not damage an existing file."""

import shutil
import signal

import pytest

from elan_signspot import Progress, index, search, spot, track
from elan_signspot.models.serialization import read_model
from tests.support.media_files import read_directory
from tests.support.paths import EXAMPLES_DIRECTORY
from tests.support.recordings import write_half_glossed_recording

ARGUMENTS_BY_TARGET = {
    "talk.eaf": ["spot", "talk.eaf", "--in-place"],
    "talk.signspot.eaf": ["accept", "talk.signspot.eaf", "--all", "--in-place"],
    "model": ["index", "talk.eaf", "-o", "model"],
    "hits.csv": ["search", "talk.eaf", "--gloss", "SUN", "--csv", "hits.csv"],
    "copy.pose": ["track", "talk.pose", "-o", "copy.pose"],
}


@pytest.fixture
def directory(tmp_path):
    """Return a directory in which every target of ARGUMENTS_BY_TARGET exists."""
    eaf_path, _ = write_half_glossed_recording(tmp_path)
    spot(eaf_path)
    index(eaf_path, tmp_path / "model")
    search(eaf_path, gloss="WALK", csv=tmp_path / "hits.csv")
    shutil.copy(tmp_path / "talk.pose", tmp_path / "copy.pose")
    return tmp_path


@pytest.mark.parametrize("target_name", ARGUMENTS_BY_TARGET)
def test_failed_write_preserves_existing_file(directory, run_constrained_cli, target_name):
    def run_command(limits="pass"):
        return run_constrained_cli(*ARGUMENTS_BY_TARGET[target_name], limits=limits, working_directory=directory)

    expected = read_directory(directory)
    # A file size limit makes the write fail partway, as a full disk would.
    max_bytes = len(expected[target_name]) // 4
    size_limit = f"setrlimit(RLIMIT_FSIZE, ({max_bytes},) * 2); setrlimit(RLIMIT_CORE, (0, 0))"
    disk_full_result = run_command(size_limit)
    directory.chmod(0o555)
    read_only_result = run_command()
    directory.chmod(0o755)
    for result in disk_full_result, read_only_result:
        assert result.stderr.splitlines()[-1].startswith(f"Error: {target_name}")
    assert read_directory(directory) == expected

    # With the default signal handler the limit kills the process, which leaves a hidden temporary file.
    killed_result = run_command(f"{size_limit}; signal.signal(signal.SIGXFSZ, signal.SIG_DFL)")
    assert killed_result.returncode == -signal.SIGXFSZ
    actual = {name: content for name, content in read_directory(directory).items() if not name.startswith(".")}
    assert actual == expected
    assert run_command().returncode == 0


def test_index_does_not_overwrite_concurrently_updated_model(directory):
    pending_paths = [write_half_glossed_recording(directory, "second", seed=1)[0]]

    class ConcurrentIndexer(Progress):
        def note(self, message):
            if pending_paths:
                index(pending_paths.pop(), directory / "model")

    model = index(directory / "talk.eaf", directory / "model", progress=ConcurrentIndexer())
    assert len(model.references) == len(read_model(directory / "model").references) == 2


def truncate_content(content):
    return content[: len(content) // 2]


def clear_byte_range(content):
    return content[:200] + bytes(64) + content[264:]


@pytest.mark.usefixtures("networks")
@pytest.mark.parametrize("corrupt_content", [truncate_content, clear_byte_range])
def test_corrupt_cache_entries_are_recomputed(signspot_home, tmp_path, monkeypatch, corrupt_content):
    # Other EAFs of the same video have their own entries, which this search does not read.
    shutil.rmtree(signspot_home / "cache/search", ignore_errors=True)
    expected_hits = search(EXAMPLES_DIRECTORY / "story.eaf", gloss="SUN")
    home_copy = shutil.copytree(signspot_home, tmp_path / "home")
    monkeypatch.setenv("SIGNSPOT_HOME", str(home_copy))
    (track_result,) = track(EXAMPLES_DIRECTORY / "story.mp4")
    cache_directory = home_copy / "cache"
    entry_paths = [path for path in cache_directory.glob("**/*.npz") if track_result.track.media_digest in str(path)]
    expected_entries = {path: path.read_bytes() for path in entry_paths}
    for path, content in expected_entries.items():
        path.write_bytes(corrupt_content(content))

    assert search(EXAMPLES_DIRECTORY / "story.eaf", gloss="SUN") == expected_hits
    assert {path.relative_to(cache_directory).parts[0] for path in entry_paths} == {"tracks", "search"}
    assert {path: path.read_bytes() for path in entry_paths} == expected_entries


def test_spot_warns_and_succeeds_with_read_only_cache(networks, story, tmp_path, run_constrained_cli, monkeypatch):
    read_only_home = tmp_path / "home"
    shutil.copytree(networks, read_only_home / "networks")
    read_only_home.chmod(0o555)
    monkeypatch.setenv("SIGNSPOT_HOME", str(read_only_home))
    result = run_constrained_cli("spot", story)
    assert result.returncode == 0
    assert "will be tracked again" in result.stderr
