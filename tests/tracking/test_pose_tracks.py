"""Tests of choosing among the people in a `.pose` file."""

from unittest.mock import Mock

import numpy as np
import pytest

from elan_signspot import SignSpotError, track
from elan_signspot.core.recording import ImageRegion, Media, Side
from elan_signspot.tracking.layout_detection import CachedLayoutDetector
from elan_signspot.tracking.pose_tracks import read_pose_track
from elan_signspot.tracking.tracker import start_tracker
from examples.generate import perform_sentences
from tests.support.foreign_poses import write_foreign_pose

LEFT_PX = perform_sentences([["HELLO", "SUN", "WALK"]]).points_px
RIGHT_PX = LEFT_PX + np.array([480, 0])
IDLE_LEFT_PX = np.broadcast_to(LEFT_PX[0], LEFT_PX.shape)


def write_people(directory, people_px, *, is_shuffled=False, version=0.2):
    points_px = np.stack(people_px, axis=1)
    if is_shuffled:
        points_px[1::3] = points_px[1::3, ::-1]
    return write_foreign_pose(directory / "a.pose", points_px, size_px=(960, 360), version=version)


def track_with_notes(media):
    progress = Mock()
    with start_tracker(progress) as tracker:
        points_px = tracker.track_media(media).points_px
    return points_px, [call.args[0] for call in progress.note.call_args_list]


@pytest.mark.parametrize(("is_shuffled", "version"), [(False, 0.2), (True, 0.2), (True, 0.0)])
def test_side_and_region_select_person(tmp_path, is_shuffled, version):
    path = write_people(tmp_path, [RIGHT_PX, IDLE_LEFT_PX], is_shuffled=is_shuffled, version=version)

    for side, expected in (Side.LEFT, IDLE_LEFT_PX), (Side.RIGHT, RIGHT_PX):
        for media in Media(path, side=side), Media(path, region=ImageRegion.from_text(side)):
            np.testing.assert_allclose(read_pose_track(media).points_px, expected, atol=1e-3)
    assert CachedLayoutDetector().detect_layout(path).sides == [Side.RIGHT, Side.LEFT]


@pytest.mark.parametrize("side", [None, Side.RIGHT])
def test_track_media_names_unused_person(tmp_path, side):
    path = write_people(tmp_path, [IDLE_LEFT_PX, RIGHT_PX])

    actual, (note,) = track_with_notes(Media(path, side=side))

    np.testing.assert_allclose(actual, RIGHT_PX, atol=1e-3)
    assert "two people" in note
    assert "--signer-region left" in note


def test_track_media_suggests_region_of_small_person(tmp_path):
    small_px = IDLE_LEFT_PX / 4 + (800, 0)
    path = write_people(tmp_path, [small_px, LEFT_PX])

    actual, (note,) = track_with_notes(Media(path))
    (result,) = track(path, signer_region=note.split()[-1].removesuffix("."))

    assert "a second person at the top right" in note
    np.testing.assert_allclose(actual, LEFT_PX, atol=1e-3)
    np.testing.assert_allclose(result.track.points_px, small_px, atol=1e-3)


def test_track_media_follows_one_person_across_slots(tmp_path):
    path = write_people(tmp_path, [np.full_like(LEFT_PX, np.nan), LEFT_PX], is_shuffled=True)

    actual, notes = track_with_notes(Media(path))

    np.testing.assert_allclose(actual, LEFT_PX, atol=1e-3)
    assert notes == []


def test_track_media_refuses_region_without_person(tmp_path):
    with pytest.raises(SignSpotError, match="no signer is visible in the region"):
        read_pose_track(Media(write_people(tmp_path, [LEFT_PX]), region=ImageRegion.from_text("right")))


def test_track_exports_both_signers_from_left_to_right(tmp_path):
    output_path = tmp_path / "copy.pose"
    track(write_people(tmp_path, [RIGHT_PX, IDLE_LEFT_PX]), output=output_path)

    (result,) = track(output_path)

    assert result.sides == (Side.LEFT, Side.RIGHT)
    np.testing.assert_allclose([item.points_px for item in result.tracks], [IDLE_LEFT_PX, RIGHT_PX], atol=1e-3)
