import cv2
import numpy as np
import pytest

from elan_signspot.tracking.hand_tracker import HandState, KeyframePolicy
from elan_signspot.tracking.landmarker import HandDetection
from elan_signspot.tracking.optical_flow import estimate_shift
from elan_signspot.tracking.roi import compute_hand_roi
from elan_signspot.tracking.yuv_frame import YuvFrame

HAND_POINTS = 130 + 130j + np.random.default_rng(0).uniform(0, 40, (21, 2)) @ [1, 1j]
POLICY = KeyframePolicy(max_first_change=0.3, max_change=0.3, max_interval_ms=160)


def make_frame(shift_px=0j, seed=0):
    texture = cv2.GaussianBlur(np.random.default_rng(seed).normal(size=(300, 300)), (0, 0), 4)
    luma = (128 + 40 * texture / texture.std()).clip(0, 255).astype(np.uint8)
    chroma = np.full((150, 150), 128, np.uint8)
    return YuvFrame((np.roll(luma, (int(shift_px.imag), int(shift_px.real)), (0, 1)), chroma, chroma), 1 + 1j)


class ScriptedLandmarker:
    def __init__(self, *all_points):
        self.remaining_points = list(all_points)
        self.presence = 1

    def detect_hand(self, frame, roi):
        return HandDetection(self.remaining_points.pop(0), presence=self.presence)


@pytest.mark.parametrize(("shift_px", "expected_shift_px"), [(6 - 4j, 0j), (50 + 20j, 46 + 17j)])
def test_estimate_shift_follows_a_translation(shift_px, expected_shift_px):
    actual = estimate_shift(HAND_POINTS, make_frame(), make_frame(shift_px), expected_shift_px=expected_shift_px)
    assert abs(actual - shift_px) < 0.5


def test_track_next_frame_spreads_the_drift_over_the_frames_between_keyframes():
    landmarker = ScriptedLandmarker(HAND_POINTS, HAND_POINTS + 20 + 8j)
    hand = HandState(landmarker, make_frame(), 0, roi=compute_hand_roi(HAND_POINTS))
    outputs = np.zeros((4, 21), complex)

    for step, output_points in enumerate(outputs, start=1):
        hand = hand.track_next_frame(make_frame(5 * step + 0j), 40 * step, policy=POLICY, output_points=output_points)
        output_points[:] = hand.points

    assert not landmarker.remaining_points
    assert abs(outputs - HAND_POINTS - np.arange(1, 5)[:, None] * (5 + 2j)).max() < 0.5


def test_track_next_frame_never_propagates_points_across_a_scene_cut():
    landmarker = ScriptedLandmarker(HAND_POINTS, HAND_POINTS + 9)
    hand = HandState(landmarker, make_frame(), 0, roi=compute_hand_roi(HAND_POINTS))

    next_hand = hand.track_next_frame(make_frame(seed=1), 40, policy=POLICY, output_points=np.zeros(21, complex))

    assert next_hand is None or next_hand.is_keyframe


def test_is_sharp_recovers_only_several_keyframes_after_a_low_presence():
    landmarker = ScriptedLandmarker(*[HAND_POINTS] * 7)
    every_frame = KeyframePolicy(max_first_change=0, max_change=0, max_interval_ms=0)
    hand = HandState(landmarker, make_frame(), 0, roi=compute_hand_roi(HAND_POINTS))
    sharpness = [hand.is_sharp]

    for step, presence in enumerate([0.5, 1, 1, 1, 1, 1], start=1):
        landmarker.presence = presence
        hand = hand.track_next_frame(make_frame(), 40 * step, policy=every_frame, output_points=np.zeros(21, complex))
        sharpness.append(hand.is_sharp)

    assert sharpness == [True, False, False, False, False, True, True]


@pytest.mark.parametrize(("step_px", "expected"), [(3 + 0j, True), (12 + 0j, False)])
def test_is_sharp_excludes_a_fast_hand(step_px, expected):
    hand = HandState(ScriptedLandmarker(HAND_POINTS), make_frame(), 0, roi=compute_hand_roi(HAND_POINTS))

    hand = hand.track_next_frame(make_frame(step_px), 40, policy=POLICY, output_points=np.zeros(21, complex))

    assert hand.is_sharp == expected
