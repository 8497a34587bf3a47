import numpy as np

from elan_signspot.core.track import resample_points


def resample_values(times_ms, values, target_times_ms):
    """Resample a single point whose x and y are both `values`, and return its x."""
    points = np.array(values, np.float32)[:, None, None].repeat(2, axis=2)
    return resample_points(np.array(times_ms, float), points, np.array(target_times_ms, float))[:, 0, 0]


def test_resample_points_interpolates_linearly():
    np.testing.assert_allclose(resample_values([0, 40, 120], [0, 4, 0], [0, 10, 40, 100]), [0, 1, 4, 1])


def test_resample_points_keeps_nan_in_a_frame_without_detection():
    np.testing.assert_equal(resample_values([0, 33, 67], [1, np.nan, 3], [0, 33, 67]), [1, np.nan, 3])


def test_resample_points_holds_a_point_if_the_next_sample_lacks_it():
    assert resample_values([0, 67], [1, np.nan], [33]) == 1


def test_resample_points_returns_nan_in_gaps_and_outside_the_samples():
    assert np.isnan(resample_values([500, 540, 2000], [1, 2, 3], [0, 1000, 3000])).all()
