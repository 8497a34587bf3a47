"""Tests of scheduling: progress, interruptions, a shared cache and a Dask cluster."""

import errno
import itertools
import json
import os
import shutil
import signal
import subprocess
import sys
import time
from contextlib import ExitStack

import numpy as np
import pytest

from elan_signspot import Progress, SignSpotError, cache, index, spot, track
from elan_signspot.core.intervals import IntervalSet, Span
from elan_signspot.core.recording import Media
from elan_signspot.tracking import job
from elan_signspot.tracking.tracker import start_tracker
from examples.cartoon import draw_signer
from examples.generate import perform_sentences
from tests.support.assertions import assert_one_line_error
from tests.support.eaf import read_suggestions
from tests.support.recordings import to_rows, write_eaf, write_test_video

PERFORMANCE = perform_sentences([["HELLO", "SUN", "WALK", "HOUSE"]] * 3)
WAIT_TIMEOUT_S = 120

# This tracks argv[1] and saves the points to argv[2]. After its first chunk, it prints the fraction done and pauses
# until its stdin is closed.
PAUSING_TRACK_SCRIPT = """
import sys
import numpy as np
from elan_signspot import Progress, track

class PausingProgress(Progress):
    has_paused = False

    def advance(self, task, share_done):
        if share_done > 0 and not self.has_paused:
            self.has_paused = True
            print(share_done, flush=True)
            sys.stdin.read()

(result,) = track(sys.argv[1], jobs=1, progress=PausingProgress())
np.save(sys.argv[2], result.track.points_px)
"""


def write_signer_video(path, points_px):
    return write_test_video(path, [draw_signer(frame_points_px) for frame_points_px in points_px])


def track_points(video_path, **options):
    (result,) = track(video_path, **options)
    return result.track.points_px


def start_module(module_name, *arguments):
    # A shell's background job ignores SIGINT, and a child inherits that. A child does not inherit a handler.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    return subprocess.Popen([sys.executable, "-m", module_name, *map(str, arguments)], stderr=subprocess.DEVNULL)


def wait_until(condition):
    deadline = time.monotonic() + WAIT_TIMEOUT_S
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@pytest.fixture(scope="module")
def video_path(tmp_path_factory):
    return write_signer_video(tmp_path_factory.mktemp("video") / "long.mp4", PERFORMANCE.points_px)


@pytest.fixture(scope="module")
def expected_points(video_path, networks):
    return track_points(video_path, cache=False)


@pytest.fixture(autouse=True)
def cache_directory(networks, tmp_path, monkeypatch):
    """Give each test an empty cache, and return its directory."""
    home_directory = tmp_path / "home"
    shutil.copytree(networks, home_directory / "networks")
    # Compiling the networks again for each test would take seconds.
    compiled_directory = networks.with_name("compiled")
    compiled_directory.mkdir(exist_ok=True)
    (home_directory / "compiled").symlink_to(compiled_directory)
    monkeypatch.setenv("SIGNSPOT_HOME", str(home_directory))
    return home_directory / "cache"


@pytest.fixture
def chunk_starts_ms(monkeypatch):
    """Return a list that receives the start of each chunk that this process tracks."""
    starts_ms = []
    original_track_chunk = job.track_chunk

    def track_and_record_chunk(chunk, *arguments):
        starts_ms.append(chunk.start_ms)
        return original_track_chunk(chunk, *arguments)

    monkeypatch.setattr(job, "track_chunk", track_and_record_chunk)
    return starts_ms


@pytest.fixture
def dask_cluster(tmp_path):
    """Start a scheduler and two workers on the loopback interface. Yield its address and the worker processes."""
    scheduler_path = tmp_path / "scheduler.json"
    network_options = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")
    with ExitStack() as stack:

        def start_dask(*arguments):
            process = start_module("dask", *arguments, *network_options, "--scheduler-file", scheduler_path)
            stack.enter_context(process)
            stack.callback(process.kill)
            return process

        start_dask("scheduler", "--port", 0)
        workers = [start_dask("worker", "--nthreads", 1, "--no-nanny", "--local-directory", tmp_path) for _ in range(2)]
        wait_until(lambda: scheduler_path.exists() and scheduler_path.read_text().endswith("}"))
        yield json.loads(scheduler_path.read_text())["address"], workers


@pytest.mark.skipif(sys.platform == "win32", reason="requires POSIX signals")
@pytest.mark.parametrize("signal_name", ["SIGINT", "SIGKILL"])
def test_track_resumes_within_video_after_signal(
    video_path, expected_points, cache_directory, chunk_starts_ms, signal_name
):
    with start_module("elan_signspot", "track", video_path, "--jobs", 1) as process:
        wait_until(lambda: list(cache_directory.glob("tracks/*/seat-0/1.npz")))
        process.send_signal(getattr(signal, signal_name))
    assert process.returncode != 0

    np.testing.assert_array_equal(track_points(video_path), expected_points)
    assert min(chunk_starts_ms) > 0
    assert {path.name for path in cache_directory.glob("tracks/*/*")} == {"plan.npz", "seat-0.npz"}


def test_track_recomputes_only_uncached_chunks_after_enospc(video_path, expected_points, chunk_starts_ms):
    write_numbers = itertools.count(1)

    def raise_enospc_after_four_writes(_descriptor):
        if next(write_numbers) > 4:
            raise OSError(errno.ENOSPC, "No space left on device")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "fsync", raise_enospc_after_four_writes)
        np.testing.assert_array_equal(track_points(video_path), expected_points)
    total_chunk_count = len(chunk_starts_ms)
    chunk_starts_ms.clear()

    np.testing.assert_array_equal(track_points(video_path), expected_points)
    assert 0 < len(chunk_starts_ms) < total_chunk_count


def test_track_shares_cache_with_concurrent_process(video_path, expected_points, cache_directory, tmp_path):
    output_paths = [tmp_path / "first.npy", tmp_path / "second.npy"]
    with ExitStack() as stack:
        processes = []
        for output_path in output_paths:
            command = [sys.executable, "-c", PAUSING_TRACK_SCRIPT, video_path, output_path]
            process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
            processes.append(stack.enter_context(process))

        # The runs overlap: both are paused with chunks tracked and chunks remaining, in the same cache entry.
        for process in processes:
            assert 0 < float(process.stdout.readline()) < 1
        assert [process.poll() for process in processes] == [None, None]
        assert list(cache_directory.glob("tracks/*/seat-0/*.npz"))
        assert not list(cache_directory.glob("tracks/*/seat-0.npz"))
        for process in processes:
            process.stdin.close()

    assert [process.returncode for process in processes] == [0, 0]
    for output_path in output_paths:
        np.testing.assert_array_equal(np.load(output_path), expected_points)
    np.testing.assert_array_equal(track_points(video_path), expected_points)


def test_track_media_tracks_only_chunks_near_intervals(video_path, expected_points, chunk_starts_ms):
    with start_tracker() as tracker:
        actual = tracker.track_media(Media(video_path, origin_ms=5000), IntervalSet([Span(1000, 2000)]))
    requested_frames = slice(150, 175)
    np.testing.assert_array_equal(actual.points_px[requested_frames], expected_points[requested_frames])
    assert 2000 < min(chunk_starts_ms) <= max(chunk_starts_ms) < 8000


def test_track_directory_reports_monotonic_progress_and_fills_clearable_cache(tmp_path, run_cli, cache_directory):
    tasks = set()
    fractions = []

    class RecordingProgress(Progress):
        def advance(self, task, share_done):
            tasks.add(task)
            fractions.append(share_done)

    video_directory = tmp_path / "videos"
    video_directory.mkdir()
    for gloss in "HELLO", "SUN", "WALK":
        write_signer_video(video_directory / f"{gloss}.mp4", perform_sentences([[gloss]]).points_px)

    results = track(video_directory, progress=RecordingProgress())
    assert tasks == {"Tracking 3 videos"}
    assert fractions == sorted(fractions)
    assert fractions[-1] == 1
    assert [result.track.duration_ms for result in results] == [result.duration_ms for result in results]

    (cache_directory / "unrelated.txt").touch()
    assert cache().total_bytes > 50_000
    assert "held 0.1 MB" in run_cli("cache", "--clear").output
    assert [path.name for path in cache_directory.iterdir()] == ["unrelated.txt"]


def test_track_detects_replaced_file_with_same_mtime(tmp_path):
    path = write_signer_video(tmp_path / "a.mp4", PERFORMANCE.points_px[:35])
    os.utime(path, (0, 0))
    (original_result,) = track(path)
    write_signer_video(path, PERFORMANCE.points_px[:30])
    os.utime(path, (0, 0))

    (replaced_result,) = track(path)
    assert replaced_result.duration_ms == 1200
    assert original_result.duration_ms == 1400


def test_cluster_gives_local_results_after_worker_is_killed(video_path, expected_points, tmp_path, dask_cluster):
    address, workers = dask_cluster

    class WorkerKillingProgress(Progress):
        def advance(self, task, share_done):
            if 0 < share_done < 1 and workers[0].poll() is None:
                workers[0].kill()

    actual_points = track_points(video_path, scheduler=address, progress=WorkerKillingProgress())
    np.testing.assert_array_equal(actual_points, expected_points)
    assert workers[0].poll() is not None

    eaf_path = write_eaf(tmp_path / "long.eaf", {"Gloss": to_rows(PERFORMANCE.tokens[:8])}, [video_path.as_uri()])
    cache(clear=True)
    model = index(eaf_path, tmp_path / "model", scheduler=address)
    assert len(model.references[0].glosses) == 8
    cluster_suggestions = read_suggestions(spot(eaf_path, scheduler=address)[0].output)
    local_suggestions = read_suggestions(spot(eaf_path)[0].output)
    assert cluster_suggestions == local_suggestions

    corrupt_path = tmp_path / "corrupt.mp4"
    corrupt_path.write_bytes(b"nothing")
    with pytest.raises(SignSpotError, match="cannot be decoded"):
        track(corrupt_path, scheduler=address)


def test_track_names_invalid_scheduler_address(video_path, run_cli):
    result = run_cli("track", video_path, "--scheduler", "nonsense://here")
    assert_one_line_error(result, "nonsense://here", "no Dask")
