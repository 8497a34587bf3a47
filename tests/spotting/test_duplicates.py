"""These tests cover neighboring spans that have the same gloss."""

import numpy as np

from elan_signspot.core.arrays import FrameSpans
from elan_signspot.spotting.duplicates import find_duplicates


def test_find_duplicates_marks_less_confident_of_nearby_pair_with_same_label():
    starts = np.array([0, 10, 20, 60])
    actual = find_duplicates(
        FrameSpans(starts, starts + 8), labels=np.array([1, 1, 2, 2]), confidences=np.array([0.2, 0.9, 0.9, 0.1])
    )
    assert actual.tolist() == [True, False, False, False]
