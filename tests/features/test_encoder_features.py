"""These tests cover the encoder's input features."""

import numpy as np

from elan_signspot.core.track import Track
from elan_signspot.features.encoder_features import HAND_FEATURE_COUNT, compute_encoder_features
from elan_signspot.features.skeleton import extract_skeleton, mirror_skeleton
from examples.generate import perform_story


def test_compute_encoder_features_swaps_hands_for_mirrored_skeleton():
    skeleton = extract_skeleton(Track(perform_story().points_px, ""))
    expected = np.roll(compute_encoder_features(skeleton), HAND_FEATURE_COUNT, axis=1)
    actual = compute_encoder_features(mirror_skeleton(skeleton))
    np.testing.assert_allclose(actual, expected, atol=1e-5)
