import numpy as np

from elan_signspot.core.arrays import FrameSpans, PrefixSums, dilate_mask, make_span_mask


def test_make_span_mask_clips_spans_to_the_frame_count():
    spans = FrameSpans(starts=np.array([-2, 4]), ends=np.array([2, 9]))
    assert make_span_mask(spans, frame_count=6).tolist() == [True, True, False, False, True, True]


def test_dilate_mask_extends_in_both_directions():
    mask = np.arange(7) == 2
    assert np.flatnonzero(dilate_mask(mask, radius=1)).tolist() == [1, 2, 3]


def test_prefix_sums_share_the_middle_frame_between_halves():
    sums = PrefixSums(np.array([[100], [1], [3], [11]]))
    spans = FrameSpans(starts=np.array([1]), ends=np.array([4]))
    assert sums.compute_means(spans).tolist() == [[5]]
    assert sums.compute_deltas(spans).tolist() == [[7 - 2]]
