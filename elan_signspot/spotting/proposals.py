"""This module selects the spans that lie entirely in the searchable part of a recording."""

import numpy as np

from elan_signspot.core.arrays import Bools, FrameSpans


def find_searchable_spans(spans: FrameSpans, is_searchable: Bools) -> Bools:
    """Return whether `is_searchable` (frame_count,) is true in every frame of each of `spans`."""
    excluded_sums = np.r_[0, (~is_searchable).cumsum()]
    return excluded_sums[spans.starts] == excluded_sums[spans.ends]
