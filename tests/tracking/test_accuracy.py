"""Tests of the tracker against known landmarks: the example generator's, and MediaPipe Holistic's on real video."""

import numpy as np
import pytest
from pympi import Eaf

from elan_signspot import track
from elan_signspot.core.track import LEFT_HAND, LEFT_SHOULDER, NOSE, RIGHT_HAND, RIGHT_SHOULDER
from elan_signspot.formats.pose import read_pose
from examples.generate import perform_story
from tests.support.paths import EXAMPLES_DIRECTORY
from tests.support.recordings import to_rows


@pytest.fixture(scope="module")
def errors_px(networks):
    """Return the distance of each tracked point of the example from its drawn position, shape (frame_count, 67)."""
    (result,) = track(EXAMPLES_DIRECTORY / "story.mp4")
    return np.linalg.norm(result.track.points_px - perform_story().points_px, axis=2)


@pytest.mark.parametrize("hand", [LEFT_HAND, RIGHT_HAND], ids=["left", "right"])
def test_track_locates_hand_in_example(errors_px, hand):
    assert np.isfinite(errors_px[:, hand]).all(axis=1).mean() >= 0.99
    assert np.nanmedian(errors_px[:, hand]) < 3.5
    # The median would not show that the hands are swapped for a second or two.
    assert np.nanpercentile(errors_px[:, hand], 95) < 10


def test_track_locates_nose_and_shoulders_in_example(errors_px):
    assert np.median(errors_px[:, [NOSE, LEFT_SHOULDER, RIGHT_SHOULDER]], axis=0).max() < 6


def test_example_eaf_glosses_first_half_of_story():
    tokens = perform_story().tokens
    glossed_tokens = tokens[: len(tokens) // 2]
    expected = {
        "GlossR S1": to_rows(glossed_tokens),
        "GlossL S1": to_rows([token for token in glossed_tokens if token.is_two_handed]),
    }
    eaf = Eaf(EXAMPLES_DIRECTORY / "story.eaf")
    actual = {tier: sorted(eaf.get_annotation_data_for_tier(tier)) for tier in eaf.get_tier_names()}
    assert actual == expected


@pytest.mark.usefixtures("networks")
def test_track_agrees_with_holistic_on_real_video(data_directory):
    (result,) = track(data_directory / "aec/proteinas_porcentajes_0031.mp4")
    holistic_px = read_pose(data_directory / "aec-pose/proteinas_porcentajes_0031.pose").points_px
    frame_count = len(holistic_px) - 1
    both_hands = slice(LEFT_HAND.start, RIGHT_HAND.stop)
    actual_hands = result.track.points_px[:frame_count, both_hands].reshape(-1, 21, 2)
    expected_hands = holistic_px[:frame_count, both_hands].reshape(-1, 21, 2)

    is_detected = np.isfinite(actual_hands[:, 0, 0])
    is_expected = np.isfinite(expected_hands[:, 0, 0])
    assert is_detected[is_expected].mean() >= 0.97

    shoulder_widths_px = np.linalg.norm(holistic_px[:, LEFT_SHOULDER] - holistic_px[:, RIGHT_SHOULDER], axis=1)
    hand_errors_px = np.linalg.norm(actual_hands - expected_hands, axis=2).mean(axis=1)
    # The footage is blurred and spliced, so even the network's own results on a slightly different crop differ much.
    assert np.nanmedian(hand_errors_px) / np.nanmedian(shoulder_widths_px) < 0.033
