"""Tests of the sprite sheets: which frame each tile shows, and which part of the image."""

import cv2
import numpy as np
import pytest

from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.recording import Media, Side
from elan_signspot.core.track import LEFT_SHOULDER, POINT_COUNT, RIGHT_HAND, RIGHT_SHOULDER, Track
from elan_signspot.review_app import video_cursors
from elan_signspot.review_app.frames import COLUMN_COUNT, FrameRenderer
from elan_signspot.review_app.signer_crop import SignerCropper
from tests.support.counter_videos import BRIGHTNESS_STEP, write_counter_video
from tests.support.recordings import write_test_video

SIZE_PX = 64


def create_points(center_px=None, shoulder_width_px=20, frame_count=250):
    """Return a track's points with only the shoulders, around `center_px`, or with nothing detected."""
    points_px = np.full((frame_count, POINT_COUNT, 2), np.nan)
    if center_px:
        points_px[:, LEFT_SHOULDER] = np.add(center_px, (shoulder_width_px / 2, 0))
        points_px[:, RIGHT_SHOULDER] = np.subtract(center_px, (shoulder_width_px / 2, 0))
    return points_px


def create_renderer(points_px):
    return FrameRenderer(lambda media: Track(points_px, media_digest=""))


def render_tiles(renderer, media, start_ms, frame_count):
    """Return the RGB tiles of a sheet."""
    jpeg = renderer.render_sheet(media, start_ms, frame_count, SIZE_PX)
    sheet = cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_COLOR_RGB)
    positions = (divmod(index, COLUMN_COUNT) for index in range(frame_count))
    return [sheet[row * SIZE_PX :][:SIZE_PX, column * SIZE_PX :][:, :SIZE_PX] for row, column in positions]


def read_counters(renderer, media, start_ms, frame_count):
    """Return the counter in each tile of an uncropped counter video."""
    tiles = render_tiles(renderer, media, start_ms, frame_count)
    return [round(tile[40:46, 24:40].mean() / BRIGHTNESS_STEP) for tile in tiles]


@pytest.mark.parametrize(("filename", "codec"), [("counter.mp4", "libx264"), ("counter.mpg", "mpeg1video")])
def test_render_sheet_shows_exact_frames_in_any_order(tmp_path, filename, codec):
    media = Media(write_counter_video(tmp_path / filename, codec), origin_ms=400)
    renderer = create_renderer(create_points())
    assert read_counters(renderer, media, 5000, 12) == list(range(10, 22))
    assert read_counters(renderer, media, 5480, 5) == [22, 23, 24, 0, 1]
    assert read_counters(renderer, media, 1000, 3) == [10, 11, 12]


def test_render_sheet_resamples_to_40_ms(tmp_path):
    media = Media(write_counter_video(tmp_path / "counter.mp4", rate_hz=50))
    assert read_counters(create_renderer(create_points()), media, 1000, 4) == [1, 3, 5, 7]


def test_render_sheet_is_black_outside_the_video(tmp_path):
    media = Media(write_counter_video(tmp_path / "counter.mp4", indices=range(20)))
    renderer = create_renderer(create_points())
    assert [tile.mean() > 10 for tile in render_tiles(renderer, media, -80, 4)] == [False, False, True, True]
    assert np.max(render_tiles(renderer, media, 2000, 2)) == 0


def test_render_sheet_continues_decoding_for_consecutive_sheets(tmp_path, monkeypatch):
    starts_ms = []
    iter_frames = video_cursors.iter_frames

    def record_start(path, start_ms):
        starts_ms.append(start_ms)
        return iter_frames(path, start_ms)

    monkeypatch.setattr(video_cursors, "iter_frames", record_start)
    media = Media(write_counter_video(tmp_path / "counter.mp4"))
    renderer = create_renderer(create_points())
    for start_ms in (1000, 1400, 2600, 1000):
        renderer.render_sheet(media, start_ms, 10, SIZE_PX)
    assert len(starts_ms) == 1


@pytest.mark.parametrize(("side", "center_x_px", "channel"), [(Side.LEFT, 90, 0), (Side.RIGHT, 110, 2)])
def test_render_sheet_excludes_the_other_signer(tmp_path, side, center_x_px, channel):
    image = np.zeros((100, 200, 3), np.uint8)
    image[:, :100, 0] = 255
    image[:, 100:, 2] = 255
    media = Media(write_test_video(tmp_path / "pair.mp4", [image] * 3), side=side)
    (tile,) = render_tiles(create_renderer(create_points((center_x_px, 50))), media, 0, 1)
    assert (tile[:, 2:-2].argmax(axis=2) == channel).all()


def test_render_sheet_crops_to_the_signer(tmp_path):
    image = np.zeros((200, 300, 3), np.uint8)
    image[90:110, 190:210] = 255
    media = Media(write_test_video(tmp_path / "wide.mp4", [image] * 3))
    (tile,) = render_tiles(create_renderer(create_points((200, 100))), media, 0, 1)
    rows, columns = np.nonzero(tile[..., 0] > 128)
    assert (columns.mean(), rows.mean()) == pytest.approx((32, 31), abs=2)
    assert np.ptp(columns) == pytest.approx(SIZE_PX / 2.6, abs=2)


def test_render_sheet_draws_a_pose_file_as_a_skeleton(tmp_path):
    points_px = create_points((500, 500), shoulder_width_px=100, frame_count=12)
    points_px[11, RIGHT_HAND] = np.linspace((460, 400), (540, 450), 21)
    tiles = render_tiles(create_renderer(points_px), Media(tmp_path / "talk.pose", origin_ms=400), 0, 3)
    assert [tile[:24].max() > 100 for tile in tiles] == [False, True, False]
    assert [tile[24:].max() > 100 for tile in tiles] == [True, True, False]


@pytest.mark.parametrize(("frame_count", "size_px", "name"), [(0, 64, "frame_count"), (10, 10_000, "size_px")])
def test_render_sheet_rejects_out_of_range_arguments(tmp_path, frame_count, size_px, name):
    with pytest.raises(SignSpotError, match=f"{name}: .* is out of range"):
        create_renderer(create_points()).render_sheet(Media(tmp_path / "talk.pose"), 0, frame_count, size_px)


def test_find_square_follows_only_large_position_changes():
    points_px = create_points((100, 100), frame_count=1000)
    points_px[200:400] += 3
    points_px[800:] += 50
    cropper = SignerCropper(points_px)
    initial_square = cropper.find_square(0, 10)
    assert cropper.find_square(300, 310) == initial_square
    assert cropper.find_square(900, 910).left_px == initial_square.left_px + 50
