"""Tests of the stored format of the track cache. The paths and keys are literals, as release 0.2.0 writes them."""

import hashlib
from dataclasses import replace

import numpy as np
import pytest

from elan_signspot.core.recording import ImageRegion, Media, Side
from elan_signspot.tracking.chunking import TrackingPlan
from elan_signspot.tracking.job import TrackingJob
from elan_signspot.tracking.layout_detection import CachedLayoutDetector
from elan_signspot.tracking.signer_detection import SignerRegion
from elan_signspot.tracking.track_cache import TrackCache, get_track_version
from elan_signspot.tracking.tracker import start_tracker
from elan_signspot.tracking.yuv_frame import BoundingBox
from tests.support.counter_videos import write_joined_video

# This content cannot be decoded, so a track can only come from the cache.
VIDEO_CONTENT = b"not a video"
VIDEO_DIGEST = hashlib.sha256(VIDEO_CONTENT).hexdigest()
TIMES_MS = np.array([0.0, 40.0, 80.0, 120.0])
POINTS_PX = np.arange(4 * 67 * 2, dtype=np.float32).reshape(4, 67, 2)
PLAN_ARRAYS = {
    "pixel_aspect": 1.25,
    "end_ms": 120.0,
    "cuts_ms": [0.0, 80.0, np.inf],
    "seats": [(1.0, 2.0, 300.0, 400.0, 0.25), (300.0, 5.0, 600.0, 410.0, 0.75)],
}


def make_sample_arrays(frames):
    # Every second frame is untracked, so the two arrays of times differ.
    times_ms = TIMES_MS[frames]
    return {
        "frame_times_ms": np.sort([*times_ms, *(times_ms + 20)]),
        "times_ms": times_ms,
        "points_px": POINTS_PX[frames],
    }


def write_entry(path, arrays):
    path.parent.mkdir(parents=True, exist_ok=True)
    np.savez(path, **arrays, _names=list(arrays))


def assert_entry_equal(path, expected_arrays):
    with np.load(path) as actual_arrays:
        assert list(actual_arrays) == [*expected_arrays, "_names"]
        for key, expected in expected_arrays.items():
            np.testing.assert_array_equal(actual_arrays[key], expected, strict=True)


@pytest.fixture
def entry_directory(tmp_path, monkeypatch):
    """Return the cache directory of the video, which contains only its plan."""
    monkeypatch.setenv("SIGNSPOT_HOME", str(tmp_path / "home"))
    directory = tmp_path / f"home/cache/tracks/{VIDEO_DIGEST}-2"
    write_entry(directory / "plan.npz", PLAN_ARRAYS)
    return directory


@pytest.mark.usefixtures("entry_directory")
def test_load_plan_reads_stored_keys():
    expected = TrackingPlan(
        pixel_aspect_ratio=1.25,
        end_ms=120,
        chunk_boundaries_ms=[0, 80, np.inf],
        regions=[
            SignerRegion(BoundingBox(left=1, top=2, right=300, bottom=400), activity=0.25),
            SignerRegion(BoundingBox(left=300, top=5, right=600, bottom=410), activity=0.75),
        ],
    )
    assert TrackCache(VIDEO_DIGEST, version=2).load_plan() == expected


def test_save_plan_writes_stored_keys(entry_directory):
    cache = TrackCache(VIDEO_DIGEST, version=2)
    plan = cache.load_plan()
    (entry_directory / "plan.npz").unlink()
    cache.save_plan(plan)
    assert_entry_equal(entry_directory / "plan.npz", PLAN_ARRAYS)


@pytest.mark.parametrize(
    "frames_by_entry",
    [{"seat-1.npz": slice(0, 4)}, {"seat-1/0.npz": slice(0, 2), "seat-1/1.npz": slice(2, 4)}],
    ids=["video", "chunks"],
)
def test_track_media_uses_entries_with_stored_keys(entry_directory, tmp_path, frames_by_entry):
    for entry_name, frames in frames_by_entry.items():
        write_entry(entry_directory / entry_name, make_sample_arrays(frames))
    video_path = tmp_path / "video.mp4"
    video_path.write_bytes(VIDEO_CONTENT)

    with start_tracker() as tracker:
        actual = tracker.track_media(Media(video_path, side=Side.RIGHT))
    np.testing.assert_array_equal(actual.points_px, POINTS_PX)
    assert actual.media_digest == f"{VIDEO_DIGEST}-right"
    assert {path.name for path in entry_directory.iterdir()} == {"plan.npz", "seat-1.npz", "valid.npz"}
    assert_entry_equal(entry_directory / "seat-1.npz", make_sample_arrays(slice(0, 4)))


@pytest.mark.usefixtures("entry_directory")
def test_save_plan_round_trips_other_people():
    plan = TrackCache(VIDEO_DIGEST, version=2).load_plan()
    regions = [replace(region, face_center=10 + 20j) for region in plan.regions]
    expected = replace(plan, regions=regions, other_people=[ImageRegion(0.75, 0, 1, 0.31)])
    TrackCache(VIDEO_DIGEST).save_plan(expected)
    assert TrackCache(VIDEO_DIGEST).load_plan() == expected


def set_orientation(rotation, *, is_mirrored):
    return {"configure_stream": lambda stream: stream.set_display_rotation(rotation, hflip=is_mirrored)}


@pytest.mark.parametrize(
    ("filename", "codec", "parts", "is_valid"),
    [
        ("plain.mp4", "libx264", [{}], True),
        ("plain.mpg", "mpeg1video", [{}], True),
        ("plain.avi", "mpeg4", [{"b_frame_count": 0}], True),
        ("late.mts", "libx264", [{"pts_offset": 100}], True),
        ("rotated.mp4", "libx264", [set_orientation(90, is_mirrored=False)], True),
        ("mirrored.mp4", "libx264", [set_orientation(90, is_mirrored=True)], False),
        ("empty_edit.mp4", "libx264", [{"pts_offset": 25}], False),
        ("b_frames.avi", "libx264", [{}], False),
        ("one_frame_late.avi", "libx264", [{"b_frame_count": 0}], False),
        ("joined.mts", "libx264", [{}, {}], False),
        ("resized.mts", "libx264", [{"pts_offset": 10}, {"pts_offset": 40, "size_px": (192, 128)}], False),
        ("full.mp4", "libx264", [{"configure_stream": lambda stream: setattr(stream.cctx, "color_range", 2)}], False),
    ],
)
def test_previous_entry_is_used_only_if_video_was_read_correctly(
    entry_directory, tmp_path, filename, codec, parts, is_valid
):
    video_path = write_joined_video(tmp_path / filename, codec, [{"indices": range(30)} | part for part in parts])
    entry_directory.rename(entry_directory.with_name(f"{hashlib.sha256(video_path.read_bytes()).hexdigest()}-2"))

    for _ in range(2):  # The second pass uses the stored result of the check.
        assert CachedLayoutDetector().detect_layout(video_path).is_known == is_valid
        assert get_track_version(video_path) == ("2" if is_valid else "3")
    assert TrackCache.from_video(video_path, ImageRegion.from_text("left")).load_plan() is None


def test_progress_polling_is_linear_in_video_count(entry_directory, tmp_path, monkeypatch):
    write_entry(entry_directory / "seat-1.npz", make_sample_arrays(slice(0, 4)))
    media_items = [Media(tmp_path / f"{index}.mp4") for index in range(100)]
    for media in media_items:
        media.path.write_bytes(VIDEO_CONTENT)
    polled_jobs = []
    monkeypatch.setattr(TrackingJob, "total_bytes", property(lambda job: polled_jobs.append(job) or 1))

    with start_tracker() as tracker:
        tracker.prefetch_media(media_items)
        for media in media_items:
            tracker.track_media(media)

    assert len(polled_jobs) < 20 * len(media_items)
