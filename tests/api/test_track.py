"""End-to-end tests of `track`."""

import shutil

import numpy as np
import pytest
from pose_format import Pose

from elan_signspot import SignSpotError, track
from elan_signspot.core.track import RIGHT_HAND
from elan_signspot.formats.pose import write_pose
from elan_signspot.formats.video import iter_frames, write_video
from elan_signspot.tracking import job
from examples.cartoon import draw_signer
from examples.generate import perform_sentences
from tests.support.foreign_poses import write_foreign_pose

pytestmark = pytest.mark.usefixtures("networks")

EXPECTED_POINTS_PX = perform_sentences([["HELLO", "SUN", "WALK", "HOUSE"]]).points_px


@pytest.fixture(scope="module")
def video_path(tmp_path_factory):
    """Return a video at 50 Hz, which shows each frame of EXPECTED_POINTS_PX twice."""
    path = tmp_path_factory.mktemp("video") / "fast.mp4"
    images = (image for image in map(draw_signer, EXPECTED_POINTS_PX) for _ in range(2))
    write_video(path, ((20 * frame_index, image) for frame_index, image in enumerate(images)), rate_hz=50)
    return path


def patch_tracking_to_fail(monkeypatch):
    monkeypatch.setattr(job, "track_chunk", lambda *_: pytest.fail("a chunk was tracked again"))


def read_frame_times(video_path):
    return [time_ms for time_ms, _ in iter_frames(video_path)]


def test_track_writes_pose_and_preview_at_video_frame_rate(video_path, tmp_path):
    pose_path = tmp_path / "a.pose"
    preview_path = tmp_path / "a.mp4"
    for _ in range(2):  # The second run replaces the files of the first.
        track(video_path, output=pose_path, preview=preview_path)

    pose = Pose.read(pose_path.read_bytes())
    assert pose.body.fps == 50
    assert pose.header.dimensions.width == 480
    assert len(pose.body.data) == 2 * len(EXPECTED_POINTS_PX)
    actual_hand_px = pose.get_components(["RIGHT_HAND_LANDMARKS"]).body.data[::2, 0, :, :2]
    assert np.ma.median(abs(actual_hand_px - EXPECTED_POINTS_PX[:, RIGHT_HAND])) < 3
    assert read_frame_times(preview_path) == read_frame_times(video_path)


def test_track_writes_preview_of_pose_file(video_path, tmp_path):
    track(video_path, output=tmp_path / "a.pose")
    track(tmp_path / "a.pose", preview=tmp_path / "a.mp4")
    _, first_frame = next(iter_frames(tmp_path / "a.mp4"))
    assert first_frame.to_ndarray(format="rgb24").max() > 200


def test_track_result_is_independent_of_worker_count(video_path):
    (expected,) = track(video_path, jobs=1, cache=False)
    (actual,) = track(video_path, jobs=3, cache=False)
    np.testing.assert_array_equal(actual.track.points_px, expected.track.points_px)


def test_track_uses_cache_for_renamed_copy(video_path, tmp_path, monkeypatch):
    (expected,) = track(video_path)
    patch_tracking_to_fail(monkeypatch)
    (actual,) = track(shutil.copy(video_path, tmp_path / "renamed.mp4"))
    np.testing.assert_array_equal(actual.track.points_px, expected.track.points_px)


def test_track_rebuilds_truncated_cache_entry(video_path, signspot_home, monkeypatch):
    (expected,) = track(video_path)
    (entry_path,) = signspot_home.glob(f"cache/tracks/{expected.track.media_digest}*/seat-0.npz")
    entry_path.write_bytes(entry_path.read_bytes()[:500])
    track(video_path)

    patch_tracking_to_fail(monkeypatch)
    (actual,) = track(video_path)
    np.testing.assert_array_equal(actual.track.points_px, expected.track.points_px)


def test_track_refuses_to_replace_recording_with_preview(video_path, story):
    with pytest.raises(SignSpotError, match="not an earlier result"):
        track(video_path, preview=story.with_suffix(".mp4"))


def test_track_refuses_to_replace_third_party_pose(video_path, tmp_path):
    pose_path = write_foreign_pose(tmp_path / "a.pose", EXPECTED_POINTS_PX)
    expected = pose_path.read_bytes()
    with pytest.raises(SignSpotError, match="not an earlier result"):
        track(video_path, output=pose_path)
    assert pose_path.read_bytes() == expected


def test_track_backs_up_edited_pose(video_path, tmp_path):
    pose_path = tmp_path / "a.pose"
    write_pose(pose_path, EXPECTED_POINTS_PX, rate_hz=25, width_px=480, height_px=360)
    expected = pose_path.read_bytes()
    track(video_path, output=pose_path)
    assert (tmp_path / "a.pose.1.bak").read_bytes() == expected
