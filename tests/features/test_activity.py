"""These tests cover hand dominance and tracking gaps."""

import numpy as np

from elan_signspot.core.track import Track
from elan_signspot.features.activity import MIN_GAP_FRAMES, find_signer_gaps, is_left_dominant
from elan_signspot.features.skeleton import MISSING_POINT, extract_skeleton, mirror_skeleton
from examples.generate import perform_story


def test_is_left_dominant_is_inverted_by_mirroring():
    skeleton = extract_skeleton(Track(perform_story().points_px, ""))
    assert not is_left_dominant(skeleton)
    assert is_left_dominant(mirror_skeleton(skeleton))


def test_find_signer_gaps_ignores_short_and_excluded_gaps():
    skeleton = extract_skeleton(Track(perform_story().points_px, ""))
    skeleton[10 : 10 + MIN_GAP_FRAMES - 1] = MISSING_POINT
    skeleton[40 : 40 + MIN_GAP_FRAMES] = MISSING_POINT
    skeleton[80:] = MISSING_POINT
    gaps = find_signer_gaps(skeleton, is_included=np.arange(len(skeleton)) < 80)
    assert gaps.starts.tolist() == [40]
    assert gaps.lengths.tolist() == [MIN_GAP_FRAMES]
