"""Test the thesis's features on a hand whose geometry can be worked out on paper."""

from math import atan2, hypot, pi

import numpy as np
import pytest

from elan_signspot.baselines.hollain.features import (
    ALL_LINGUISTIC_FEATURE_SET,
    FEATURE_SETS,
    compute_features,
    compute_landmark_features,
    compute_linguistic_features,
    compute_signed_features,
    get_stored_name,
    make_network_inputs,
    mirror_points,
    normalize_by_shoulders,
    sample_input_frames,
)
from elan_signspot.core.arrays import FrameSpans
from elan_signspot.core.track import (
    LEFT_HAND,
    LEFT_HIP,
    LEFT_SHOULDER,
    POINT_COUNT,
    RIGHT_HAND,
    RIGHT_HIP,
    RIGHT_SHOULDER,
)
from elan_signspot.models.feature_scaler import FeatureScaler

# Joints are in tenths of a shoulder width from the wrist, with x to the right and y down. The thumb points right.
# Each finger rises one unit per joint, and its tip then turns one unit to the right.
THUMB = [(1, 0), (2, 0), (3, 0), (4, 0)]
FINGERS = [joint for x in (1, 0, -1, -2) for joint in ((x, -2), (x, -3), (x, -4), (x + 1, -4))]
HAND = np.array([(0, 0), *THUMB, *FINGERS])


def make_frame(left_wrist_px):
    """Return landmarks whose shoulders are 100 px apart around (200, 100), and whose torso leans by 45 degrees."""
    points_px = np.full((POINT_COUNT, 2), np.nan, np.float32)
    points_px[LEFT_SHOULDER] = (250, 100)
    points_px[RIGHT_SHOULDER] = (150, 100)
    points_px[LEFT_HIP] = (330, 200)
    points_px[RIGHT_HIP] = (270, 200)
    points_px[LEFT_HAND] = 10 * HAND + left_wrist_px
    points_px[RIGHT_HAND] = 10 * HAND + (100, 100)
    return points_px


POINTS = normalize_by_shoulders(np.array([make_frame((220, 190)), make_frame((250, 150))]))
# The tests use the second frame, because the first has no velocity.
SIGNED_FEATURES = compute_signed_features(POINTS)[1]
LINGUISTIC_FEATURES = compute_linguistic_features(POINTS)[1]
DROPPED_INDICES = [8, 25, 46, 48, 50, 52, 54, 56, 57, 67, 84, 105, 107, 109, 111, 113, 115, 116, 118]


def test_landmark_features_are_in_shoulder_widths_from_shoulder_midpoint():
    expected = np.concatenate([HAND / 10 + (0.5, 0.5), HAND / 10 + (-1, 0)]).ravel()
    np.testing.assert_allclose(compute_landmark_features(POINTS)[1], expected, atol=1e-6)


def test_signed_features_include_joint_angles():
    up = -pi / 2
    down = pi / 2
    left = pi
    middle_joint_angle = atan2(-1, 1) - down  # From the finger's base to its tip.
    base_to_tip = atan2(-2, 1)
    bases_to_wrist = [atan2(2, -1), down, atan2(2, 1), atan2(2, 2)]
    expected = [
        *(-left, -left),
        *(angle for base_to_wrist in bases_to_wrist for angle in (middle_joint_angle, base_to_tip - base_to_wrist)),
        -left,
        *(up - down, -down) * 4,
        *(atan2(-4, 2), atan2(-4, -1) - atan2(-4, 2), base_to_tip - atan2(-2, 2), up - base_to_tip),
        *(atan2(-2, -2) - atan2(2, 3), up - atan2(-2, 3)),
    ]
    np.testing.assert_allclose(SIGNED_FEATURES[:25], expected, atol=1e-5)


def test_signed_features_include_fingertip_distances():
    from_wrist = [4, hypot(2, 4), hypot(1, 4), 4, hypot(1, 4)]
    from_thumb = [hypot(2, 4), 5, hypot(4, 4), hypot(5, 4)]
    between_fingers = [1, 2, 3, 1, 2, 1]
    np.testing.assert_allclose(10 * SIGNED_FEATURES[25:40], from_wrist + from_thumb + between_fingers, atol=1e-5)


def test_signed_features_include_angles_between_hand_axes_and_body_lines():
    # The hand's long axis is vertical and its cross axis horizontal. The torso has slope 1, and the shoulders slope 0.
    long_to_torso, long_to_shoulders, cross_to_torso, cross_to_shoulders = SIGNED_FEATURES[40:44]
    actual = [long_to_torso, abs(long_to_shoulders), cross_to_torso, cross_to_shoulders]
    np.testing.assert_allclose(actual, [-pi / 4, pi / 2, pi / 4, 0], atol=1e-5)


def test_signed_features_include_positions_and_wrist_velocity():
    positions = [0.5, 0.5, 0.9, 0.5, 0.7, 0.1, 0.6, 0.1, 0.5, 0.1, 0.4, 0.1]
    speed_and_velocity = [0.5, 0.3, -0.4]
    np.testing.assert_allclose(SIGNED_FEATURES[44:59], positions + speed_and_velocity, atol=1e-6)


def test_signed_features_include_right_hand_and_offset_between_wrists():
    np.testing.assert_allclose(SIGNED_FEATURES[59:99], SIGNED_FEATURES[:40], atol=1e-5)
    np.testing.assert_allclose(SIGNED_FEATURES[115:], [0, 0, 0, 1.5, 0.5], atol=1e-6)


def test_linguistic_features_fold_angles_to_180_degrees():
    # The thumb is straight. Each finger is straight at its middle joint, and bent by 90 degrees at the next.
    np.testing.assert_allclose(LINGUISTIC_FEATURES[10:19], [1, *(1, 0.5) * 4], atol=1e-3)
    # At the index finger's middle joint, the base is below and the tip is up and to the right: 135 degrees.
    assert LINGUISTIC_FEATURES[2] == pytest.approx(0.75)
    np.testing.assert_allclose(LINGUISTIC_FEATURES[40:44], [0.25, 0.5, 0.25, 0], atol=1e-3)


def test_linguistic_features_measure_distances_in_palm_lengths():
    # The palm is 2 units long, and the thumb's tip is 4 units from the wrist.
    np.testing.assert_allclose(LINGUISTIC_FEATURES[25:27], [2, hypot(2, 4) / 2], atol=1e-5)


def test_linguistic_features_measure_fingertips_from_the_wrist():
    np.testing.assert_allclose(LINGUISTIC_FEATURES[44:50], [0.5, 0.5, 0.4, 0, 0.2, -0.4], atol=1e-6)


def test_linguistic_features_have_unsigned_offset_between_wrists():
    points = POINTS.copy()
    points[:, LEFT_HAND], points[:, RIGHT_HAND] = POINTS[:, RIGHT_HAND], POINTS[:, LEFT_HAND]
    np.testing.assert_allclose(compute_linguistic_features(points)[1, 118:], [1.5, 0.5], atol=1e-6)


def test_compute_features_returns_published_feature_counts():
    names = (*FEATURE_SETS, ALL_LINGUISTIC_FEATURE_SET)
    actual = {name: compute_features(get_stored_name(name), POINTS).shape[1] for name in names}
    assert actual == {"landmark": 84, "linguistic": 101, "combined": 171, ALL_LINGUISTIC_FEATURE_SET: 120}


def test_compute_features_drops_published_linguistic_features():
    expected = np.delete(LINGUISTIC_FEATURES, DROPPED_INDICES)
    np.testing.assert_array_equal(compute_features("linguistic-2", POINTS)[1], expected)
    expected = np.delete(LINGUISTIC_FEATURES, [*DROPPED_INDICES, *range(44, 56), *range(103, 115)])
    np.testing.assert_array_equal(compute_features("combined-2", POINTS)[1, 84:], expected)


def test_compute_features_returns_signed_features_for_older_models():
    expected = np.delete(SIGNED_FEATURES, DROPPED_INDICES)
    np.testing.assert_array_equal(compute_features("linguistic", POINTS)[1], expected)
    np.testing.assert_array_equal(compute_features("combined", POINTS)[1, 84:], expected)


def test_mirror_points_negates_x_and_swaps_hands():
    left_hand, right_hand = compute_landmark_features(POINTS)[1].reshape(2, 21, 2)
    expected = np.concatenate([right_hand, left_hand]) * (-1, 1)
    np.testing.assert_array_equal(compute_landmark_features(mirror_points(POINTS))[1], expected.ravel())


def test_sample_input_frames_draws_ten_of_every_third_of_37_frames():
    samples = [sample_input_frames(37, np.random.default_rng(seed)).tolist() for seed in range(2000)]
    assert {frame for sample in samples for frame in sample} == set(range(0, 37, 3))
    assert all(sample == sorted(set(sample)) and len(sample) == 10 for sample in samples)
    assert [6, 9, 12, 15, 18, 21, 24, 27, 30, 36] in samples  # This is the thesis's own example.


def test_make_network_inputs_padding_is_zero_after_scaling():
    spans = FrameSpans(starts=np.array([2]), ends=np.array([5]))
    inputs = make_network_inputs(np.arange(20.0)[:, None], spans, np.random.default_rng(0))
    actual = FeatureScaler.from_inputs(inputs).transform(inputs)
    assert actual.ravel() == pytest.approx([-(1.5**0.5), 0, 1.5**0.5, *[0] * 7])


def test_feature_scaler_replaces_only_masked_features_by_noise():
    scaler = FeatureScaler(mean=np.zeros(2), std=np.ones(2), masked_features=(1,))
    actual = scaler.transform(np.full((1000, 10, 2), 5.0))
    assert (actual[..., 0] == 5).all()
    assert actual[..., 1].mean() == pytest.approx(0, abs=0.01)
    assert actual[..., 1].std() == pytest.approx(0.1, abs=0.01)
