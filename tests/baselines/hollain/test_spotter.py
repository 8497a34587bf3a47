"""Test the thesis's classifier and its selection of windows."""

import numpy as np

from elan_signspot.baselines.hollain.spotter import TrimmedCentroidClassifier, make_windows
from elan_signspot.core.arrays import FrameSpans, suppress_non_maxima
from elan_signspot.models.references import References
from elan_signspot.models.sources import Source


def test_make_windows_covers_only_searchable_frames():
    actual = make_windows(np.arange(22) != 10)
    assert list(zip(actual.starts, actual.ends, strict=True)) == [(0, 10), (11, 21), (12, 22)]


def test_suppress_non_maxima_drops_windows_that_overlap_a_better_one():
    windows = FrameSpans(starts=np.array([6, 2, 3, 0]), ends=np.array([9, 5, 6, 3]))
    assert suppress_non_maxima(windows, scores=np.array([0.1, 0.8, 0.9, 0.2])).tolist() == [3, 2, 0]


def test_trimmed_centroid_classifier_averages_most_central_tenth():
    # Of these twenty directions, the two at 10 degrees on either side of 0 are the most central.
    angles = np.radians([-10, 10, *[-40, 40] * 8, 80, -60])
    vectors = np.column_stack([np.cos(angles), np.sin(angles)])
    source = Source(recording="story.eaf", participant="", media_digest="")
    references = References(source=source, vectors=vectors, glosses=["A"] * 20, frame_counts=np.ones(20, int))
    actual = TrimmedCentroidClassifier([references]).compute_scores(np.eye(2), np.ones(2))
    np.testing.assert_allclose(actual.ravel(), [1, 0], atol=1e-6)
