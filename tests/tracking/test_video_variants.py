"""Tests of encodings, damage and camera layouts, with a cartoon signer whose landmarks are known."""

from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
import pytest
from pose_format import Pose

from elan_signspot import Progress, SignSpotError, index, spot, track
from elan_signspot.core.track import FRAME_MS, MIRRORED_INDICES, NOSE, RIGHT_HAND
from examples.cartoon import HEIGHT_PX, WIDTH_PX, draw_signer
from examples.generate import Token, perform_sentences
from tests.support.assertions import assert_tokens_spotted
from tests.support.eaf import read_suggestions
from tests.support.recordings import to_rows, write_eaf, write_test_video

pytestmark = pytest.mark.usefixtures("networks")

EXPECTED_POINTS_PX = perform_sentences([["HELLO", "SUN", "WALK", "HOUSE"]]).points_px
IMAGES = [draw_signer(points_px) for points_px in EXPECTED_POINTS_PX]
FRAME_COUNT = len(IMAGES)
BACKGROUND_GRAY = 150
MAX_HAND_ERROR_PX = 6


class NoteCollector(Progress):
    def __init__(self):
        self.notes = []

    def note(self, message):
        self.notes.append(message)


def measure_hand_error(actual_points_px):
    """Return the 85th percentile of the right hand's error per frame, in pixels. A missing hand's error is infinite."""
    assert abs(len(actual_points_px) - FRAME_COUNT) <= 1
    frames = slice(min(len(actual_points_px), FRAME_COUNT))
    offsets_px = actual_points_px[frames, RIGHT_HAND] - EXPECTED_POINTS_PX[frames, RIGHT_HAND]
    errors_px = np.linalg.norm(offsets_px, axis=2).mean(axis=1)
    return np.percentile(np.nan_to_num(errors_px, nan=np.inf), 85)


def write_rotated_video(directory):
    return write_test_video(directory / "video.MP4", [np.rot90(image, -1) for image in IMAGES], rotation=90)


def write_interlaced_video(directory):
    """Write a video in which the second field of each frame shows the next image."""
    is_second_field = np.arange(HEIGHT_PX)[:, None, None] % 2
    next_images = IMAGES[1:] + IMAGES[-1:]
    images = [
        np.where(is_second_field, next_image, image) for image, next_image in zip(IMAGES, next_images, strict=True)
    ]
    options = {"crf": "15", "x264-params": "interlaced=1:tff=1"}
    return write_test_video(directory / "video.mts", images, options=options)


def write_variable_rate_video(directory):
    """Write a video with a quarter of the frame rate in its first and last eight frames."""
    frame_indices = [
        frame_index
        for frame_index in range(FRAME_COUNT)
        if 8 <= frame_index < FRAME_COUNT - 8 or frame_index % 4 == 0 or frame_index == FRAME_COUNT - 1
    ]
    images = [IMAGES[frame_index] for frame_index in frame_indices]
    times_ms = [FRAME_MS * frame_index for frame_index in frame_indices]
    return write_test_video(directory / "video.mkv", images, times_ms=times_ms)


def write_mpeg1_video(directory):
    return write_test_video(directory / "video.mpg", IMAGES, codec="mpeg1video")


def write_late_start_video(directory):
    times_ms = range(7000, 7000 + FRAME_MS * FRAME_COUNT, FRAME_MS)
    return write_test_video(directory / "video.mts", IMAGES, times_ms=times_ms)


@pytest.mark.parametrize(
    "write_video",
    [write_rotated_video, write_interlaced_video, write_variable_rate_video, write_mpeg1_video, write_late_start_video],
)
def test_track_locates_hand_in_space_and_time(tmp_path, write_video):
    (result,) = track(write_video(tmp_path))
    assert measure_hand_error(result.track.points_px) < MAX_HAND_ERROR_PX


def test_track_handles_signer_who_enters_and_leaves(tmp_path):
    empty_image = np.full_like(IMAGES[0], BACKGROUND_GRAY)
    (result,) = track(write_test_video(tmp_path / "video.mp4", [empty_image] * 200 + IMAGES + [empty_image] * 100))
    points_px = result.track.points_px
    assert np.isnan(points_px[:195]).all()
    assert np.isnan(points_px[-95:]).all()
    assert measure_hand_error(points_px[200:-100]) < MAX_HAND_ERROR_PX


def test_track_prefers_signing_inset_to_large_idle_person(tmp_path):
    background = np.full((720, 1280, 3), BACKGROUND_GRAY, np.uint8)
    background[:, :960] = cv2.resize(IMAGES[0], (960, 720))
    composite_images = []
    for image in IMAGES:
        composite_image = background.copy()
        composite_image[540:, 1040:] = cv2.resize(image, (240, 180), interpolation=cv2.INTER_AREA)
        composite_images.append(composite_image)

    (result,) = track(write_test_video(tmp_path / "news.mp4", composite_images))
    inset_points_px = result.track.points_px - (1040, 540)
    assert measure_hand_error(inset_points_px * WIDTH_PX / 240) < 12


@pytest.mark.parametrize(("suffix", "codec"), [(".mp4", "libx264"), (".mpg", "mpeg1video"), (".mkv", "libx264")])
def test_track_keeps_times_and_reports_gap_after_corrupt_bytes(tmp_path, suffix, codec):
    video_path = write_test_video(tmp_path / f"video{suffix}", IMAGES * 2, codec=codec)
    content = bytearray(video_path.read_bytes())
    start_offset = len(content) // 6
    end_offset = len(content) // 3
    content[start_offset:end_offset] = bytes(end_offset - start_offset)
    video_path.write_bytes(content)

    progress = NoteCollector()
    (result,) = track(video_path, progress=progress)
    assert measure_hand_error(result.track.points_px[FRAME_COUNT:]) < MAX_HAND_ERROR_PX
    assert any("has no frames for" in note for note in progress.notes)


def test_track_reports_missing_end_of_truncated_avi(tmp_path):
    video_path = write_test_video(tmp_path / "video.avi", IMAGES * 2, codec="mpeg4")
    content = video_path.read_bytes()
    video_path.write_bytes(content[: len(content) * 6 // 10])

    progress = NoteCollector()
    (result,) = track(video_path, progress=progress)
    assert measure_hand_error(result.track.points_px[:FRAME_COUNT]) < MAX_HAND_ERROR_PX
    assert any("has no frames for" in note for note in progress.notes)


@dataclass(frozen=True)
class Dialogue:
    video_path: Path
    left_tokens: list[Token]
    right_tokens: list[Token]
    right_start_ms: int
    """The video time to which the times of `right_tokens` are relative."""


@pytest.fixture(scope="module")
def dialogue(tmp_path_factory):
    """Return a video of two signers side by side. The left one signs first, and the right one is left-handed."""
    glosses = ["HELLO", "SUN", "WALK"] * 3
    left_performance = perform_sentences([glosses])
    right_performance = perform_sentences([glosses[::-1]], seed=1)
    mirrored_points_px = right_performance.points_px[:, MIRRORED_INDICES] * (-1, 1) + (WIDTH_PX, 0)
    left_images = [draw_signer(points_px) for points_px in left_performance.points_px]
    right_images = [draw_signer(points_px) for points_px in mirrored_points_px]
    images = [np.hstack([left_image, right_images[0]]) for left_image in left_images]
    images += [np.hstack([left_images[-1], right_image]) for right_image in right_images]
    return Dialogue(
        video_path=write_test_video(tmp_path_factory.mktemp("dialogue") / "CNGT0100.mp4", images),
        left_tokens=left_performance.tokens,
        right_tokens=right_performance.tokens,
        right_start_ms=FRAME_MS * len(left_images),
    )


@pytest.mark.parametrize(("swap", "left_role", "right_role"), [(False, "S1", "S2"), (True, "S2", "S1")])
def test_spot_gives_two_signers_in_one_video_separate_tiers(dialogue, tmp_path, swap, left_role, right_role):
    tiers = {
        f"GlossR {left_role}": to_rows(dialogue.left_tokens[:6]),
        f"GlossL {right_role}": to_rows(dialogue.right_tokens[:6], dialogue.right_start_ms),
    }
    eaf_path = write_eaf(tmp_path / "CNGT0100.eaf", tiers)
    media_directory = dialogue.video_path.parent

    (result,) = spot(eaf_path, media_dirs=media_directory, swap=swap, empty_segments=False)
    suggestions = read_suggestions(result.output)
    left_rows = suggestions[f"SignSpot_{left_role}_R_gloss"]
    right_rows = suggestions[f"SignSpot_{right_role}_L_gloss"]
    assert_tokens_spotted(left_rows, dialogue.left_tokens[6:])
    assert_tokens_spotted(right_rows, dialogue.right_tokens[6:], dialogue.right_start_ms)
    assert len(index(eaf_path, tmp_path / "model", media_dirs=media_directory, swap=swap).references) == 2
    with pytest.raises(SignSpotError, match=r"do not match.*--swap"):
        spot(eaf_path, media_dirs=media_directory, swap=not swap)


def test_track_writes_two_signers_from_left_to_right(dialogue, tmp_path):
    pose_path = tmp_path / "both.pose"
    (result,) = track(dialogue.video_path, output=pose_path)
    mean_nose_x = Pose.read(pose_path.read_bytes()).body.data[:, :, NOSE, 0].mean(axis=0)
    assert mean_nose_x.tolist() == pytest.approx([WIDTH_PX / 2, WIDTH_PX * 1.5], abs=15)
    assert len({signer_track.media_digest for signer_track in result.tracks}) == 2


def test_spot_skips_face_camera_that_is_linked_first(tmp_path):
    face_image = cv2.resize(IMAGES[0][10:160, 140:340], (320, 240))
    write_test_video(tmp_path / "cam1.mp4", [face_image] * 30)
    write_test_video(tmp_path / "cam2.mp4", IMAGES)
    eaf_path = write_eaf(tmp_path / "talk.eaf", {"Gloss": [(500, 1100, "HELLO")]}, ["./cam1.mp4", "./cam2.mp4"])

    progress = NoteCollector()
    spot(eaf_path, progress=progress)
    assert any("is in cam2.mp4" in note for note in progress.notes)


@pytest.mark.parametrize(
    ("inset_box_px", "expected_position"),
    [((1040, 20, 240, 180), "top right"), ((960, 440, 320, 240), "bottom right"), ((1100, 300, 160, 120), "right")],
)
def test_track_names_small_second_person_whom_region_selects(tmp_path, inset_box_px, expected_position):
    left, top, width, height = inset_box_px
    composite_images = []
    for image in IMAGES[20:45]:
        composite_image = np.full((720, 1280, 3), BACKGROUND_GRAY, np.uint8)
        composite_image[:, :960] = cv2.resize(image, (960, 720))
        inset_image = cv2.resize(IMAGES[0], (width, height), interpolation=cv2.INTER_AREA)
        composite_image[top : top + height, left : left + width] = inset_image
        composite_images.append(composite_image)
    video_path = write_test_video(tmp_path / "video.mp4", composite_images)

    progress = NoteCollector()
    (main_result,) = track(video_path, progress=progress)
    (note,) = progress.notes
    (inset_result,) = track(video_path, signer_region=note.split()[-1].removesuffix("."))

    assert f"a second person at the {expected_position}" in note
    assert np.nanmedian(main_result.track.points_px[:, NOSE, 0]) == pytest.approx(480, abs=30)
    assert np.nanmedian(inset_result.track.points_px[:, NOSE, 0]) == pytest.approx(left + width / 2, abs=15)
    assert inset_result.track.media_digest != main_result.track.media_digest
