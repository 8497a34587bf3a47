"""These tests cover the normalization of landmarks and the interpolation of gaps."""

import numpy as np

from elan_signspot.core.track import Track
from elan_signspot.features.skeleton import MISSING_POINT, SHOULDERS, extract_skeleton, interpolate_gaps
from examples.generate import perform_story


def test_extract_skeleton_is_invariant_to_scale_and_translation():
    points_px = perform_story().points_px
    expected = extract_skeleton(Track(points_px, ""))
    actual = extract_skeleton(Track(points_px * 3 + 50, ""))
    np.testing.assert_allclose(actual, expected, atol=1e-5)


def test_extract_skeleton_centers_shoulders_at_unit_width():
    skeleton = extract_skeleton(Track(perform_story().points_px, ""))
    np.testing.assert_allclose(skeleton[0, SHOULDERS], [0.5, -0.5], atol=1e-5)


def test_interpolate_gaps_fills_only_short_interior_gaps():
    skeleton = np.array([MISSING_POINT, 0, MISSING_POINT, 2, *[MISSING_POINT] * 4, 7])[:, None]
    actual = interpolate_gaps(skeleton)[:, 0].real
    np.testing.assert_equal(actual, [np.nan, 0, 1, 2, *[np.nan] * 4, 7])
