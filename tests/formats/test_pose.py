"""Test reading and writing pose-format files."""

import tracemalloc
from fractions import Fraction

import numpy as np
import pytest
from pose_format import Pose

from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.track import FRAME_MS, LEFT_HAND, LEFT_SHOULDER, POINT_COUNT, RIGHT_HAND, RIGHT_WRIST
from elan_signspot.formats.pose import PoseReader, encode_pose, read_pose, read_pose_duration_ms, write_pose
from elan_signspot.formats.video_geometry import FrameSize
from examples.generate import perform_sentences
from tests.support.counter_videos import write_counter_video
from tests.support.foreign_poses import write_foreign_pose

POINTS_PX = perform_sentences([["HELLO", "SUN", "WALK"]]).points_px.astype(np.float32)
SHOULDERS_PX = POINTS_PX[0, LEFT_SHOULDER : LEFT_SHOULDER + 2]
BODY_POINTS = (POINTS_PX - SHOULDERS_PX.mean(axis=0)) / np.ptp(SHOULDERS_PX[:, 0])


def read_point_names(path):
    return {component.name: component.points for component in Pose.read(path.read_bytes()).header.components}


def test_write_pose_round_trips_with_missing_points(tmp_path):
    path = tmp_path / "a.pose"
    expected = np.random.default_rng(0).uniform(10, 300, (5, POINT_COUNT, 2)).astype(np.float32)
    expected[2, LEFT_HAND] = np.nan

    write_pose(path, expected, rate_hz=25, width_px=320, height_px=320)

    np.testing.assert_allclose(read_pose(path).points_px, expected, rtol=1e-5)


def test_write_pose_uses_point_names_of_real_holistic_file(tmp_path, data_directory):
    path = tmp_path / "a.pose"
    write_pose(path, np.ones((1, POINT_COUNT, 2), np.float32), rate_hz=25, width_px=320, height_px=320)

    actual = read_point_names(path)

    assert len(actual) == 3
    assert actual.items() <= read_point_names(data_directory / "pose/holistic.pose").items()


@pytest.mark.parametrize(
    ("layout", "column_by_point_index", "expected_duration_ms"),
    [
        ("holistic", {LEFT_SHOULDER: 11, RIGHT_WRIST: 16, RIGHT_HAND.start: 522}, 130 / 30 * 1000),
        ("openpose", {LEFT_SHOULDER: 5, RIGHT_WRIST: 4, RIGHT_HAND.start: 116}, 93 / 24 * 1000),
    ],
)
def test_read_pose_maps_columns_to_track_points(data_directory, layout, column_by_point_index, expected_duration_ms):
    path = data_directory / f"pose/{layout}.pose"
    first_frame = Pose.read(path.read_bytes()).body.data.filled(np.nan)[0, 0, :, :2]

    track = read_pose(path)

    actual = track.points_px[0, list(column_by_point_index)]
    expected = first_frame[list(column_by_point_index.values())]
    np.testing.assert_allclose(actual, expected, rtol=1e-5)
    assert track.duration_ms == pytest.approx(expected_duration_ms, abs=FRAME_MS)


@pytest.mark.parametrize("version", [0.0, 0.1, 0.2])
@pytest.mark.parametrize(("stored_hz", "expected_hz"), [(29, 29.97), (23, 23.976), (59, 59.94), (25, 25), (30, 30)])
def test_read_pose_restores_truncated_ntsc_rate(tmp_path, version, stored_hz, expected_hz):
    points_px = np.broadcast_to(100 + np.arange(600)[:, None, None] + POINTS_PX[0], (600, POINT_COUNT, 2))
    path = write_foreign_pose(tmp_path / "a.pose", points_px, rate_hz=stored_hz, version=version)

    track = read_pose(path)

    np.testing.assert_allclose(track.points_px[9000 // FRAME_MS], points_px[0] + 9 * expected_hz, atol=0.01)
    assert read_pose_duration_ms(path) == track.duration_ms


def test_read_pose_trusts_rate_that_signspot_wrote(tmp_path):
    write_pose(tmp_path / "a.pose", POINTS_PX, rate_hz=29, width_px=480, height_px=360)

    assert PoseReader(tmp_path / "a.pose").rate_hz == 29


@pytest.mark.parametrize(
    ("stored_hz", "video_hz", "video_frame_count", "expected_hz"),
    [(12, 12.5, 50, 12.5), (24, 50, 50, 50), (1000, 25, 50, 25), (0, 25, 50, 25), (29, 29, 50, 29), (25, 50, 100, 25)],
)
def test_read_pose_takes_rate_from_video_with_same_frames(
    tmp_path, stored_hz, video_hz, video_frame_count, expected_hz
):
    write_counter_video(tmp_path / "a.mp4", indices=range(video_frame_count), rate_hz=Fraction(video_hz))
    path = write_foreign_pose(tmp_path / "a.pose", POINTS_PX[:50], rate_hz=stored_hz)

    assert PoseReader(path).rate_hz == pytest.approx(expected_hz)


@pytest.mark.parametrize("rate_hz", [0, 1, 600, 1000, np.nan])
def test_read_pose_refuses_implausible_rate(tmp_path, rate_hz):
    with pytest.raises(SignSpotError, match="frame rate"):
        read_pose(write_foreign_pose(tmp_path / "a.pose", POINTS_PX, rate_hz=rate_hz))


@pytest.mark.parametrize(
    "points", [BODY_POINTS, 0.35 * BODY_POINTS, BODY_POINTS + 1.5], ids=["shoulder widths", "meters", "translated"]
)
def test_read_pose_does_not_stretch_body_coordinates(tmp_path, points):
    path = write_foreign_pose(tmp_path / "a.pose", points, size_px=(1920, 1080))

    np.testing.assert_allclose(read_pose(path).points_px, points, atol=1e-5)


def test_read_pose_scales_image_fractions_despite_outlier(tmp_path):
    fractions = POINTS_PX / (480, 360)
    fractions[0, RIGHT_WRIST] = 9

    actual = read_pose(write_foreign_pose(tmp_path / "a.pose", fractions)).points_px

    np.testing.assert_allclose(actual[1:], POINTS_PX[1:], atol=1e-3)


def test_read_pose_needs_image_size_for_fractions(tmp_path):
    path = write_foreign_pose(tmp_path / "a.pose", POINTS_PX / (480, 360), size_px=(1, 1))
    with pytest.raises(SignSpotError, match="width and height are not in the header"):
        read_pose(path)

    write_counter_video(tmp_path / "a.MOV", indices=range(3), size_px=(480, 360))
    np.testing.assert_allclose(read_pose(path).points_px, POINTS_PX, atol=1e-3)


def test_read_pose_refuses_standardized_points(tmp_path):
    points = POINTS_PX + np.random.default_rng(0).normal(size=POINTS_PX.shape)
    path = write_foreign_pose(tmp_path / "a.pose", (points - points.mean(axis=0)) / points.std(axis=0))

    with pytest.raises(SignSpotError, match="standardized"):
        read_pose(path)


def test_encode_pose_round_trips_non_square_pixels(tmp_path):
    path = tmp_path / "a.pose"
    with path.open("wb") as file:
        encode_pose(file, POINTS_PX / (1.5, 1), 25, FrameSize(320, 360, pixel_aspect_ratio=1.5))

    np.testing.assert_allclose(read_pose(path).points_px, POINTS_PX, atol=1e-3)


def test_read_pose_needs_little_memory_beyond_track(tmp_path, monkeypatch):
    monkeypatch.setattr("elan_signspot.formats.pose._BLOCK_FRAME_COUNT", 100)
    expected = np.tile(POINTS_PX, (100, 1, 1))
    path = write_foreign_pose(tmp_path / "a.pose", expected.repeat(2, axis=0), rate_hz=50)

    tracemalloc.start()
    actual = read_pose(path).points_px
    _, peak_bytes = tracemalloc.get_traced_memory()
    tracemalloc.stop()

    np.testing.assert_allclose(actual[: len(expected)], expected, atol=1e-3)
    assert peak_bytes < 1.5 * expected.nbytes
