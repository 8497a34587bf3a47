"""An anchor is a span of one of a few fixed lengths, centered on a frame. The boundary model scores every anchor.

An anchor table has the shape (frame_count, len(ANCHOR_LENGTHS)) and is indexed by [center_frame, length_index].
Model files store weights for these lengths, so a change to them needs a new model format.
"""

import numpy as np

from elan_signspot.core.arrays import Floats, FrameSpans, Ints

ANCHOR_LENGTHS = np.array([2, 3, 4, 5, 6, 8, 10, 12, 14, 17, 20, 24, 28, 33, 38])
# An anchor's target rises linearly from 0 to 1 between these values of its highest IoU with a sign.
MIN_TARGET_IOU = 0.35
MAX_TARGET_IOU = 0.8

# A sign is the target only of anchors whose center is at most this far outside it. No other reaches an IoU of 0.5.
_MAX_CENTER_DISTANCE_FRAMES = 2


def convert_to_spans(centers: Ints, length_indices: Ints) -> FrameSpans:
    """Return the spans of these cells of an anchor table. They may extend beyond the recording."""
    lengths = ANCHOR_LENGTHS[length_indices]
    starts = centers - lengths // 2
    return FrameSpans(starts, starts + lengths)


def find_nearest_anchors(spans: FrameSpans) -> tuple[Ints, Ints]:
    """Return the center frame and the length index of the anchor that is most similar to each of `spans`."""
    length_indices = np.sqrt(ANCHOR_LENGTHS[:-1] * ANCHOR_LENGTHS[1:]).searchsorted(spans.lengths)
    return spans.starts + spans.lengths // 2, length_indices


def compute_anchor_targets(signs: FrameSpans, frame_count: int) -> Floats:
    """Return the anchor table of how well each anchor matches one of `signs`, which may extend beyond the frames."""
    center_counts = signs.lengths + 2 * _MAX_CENTER_DISTANCE_FRAMES
    sign_indices = np.arange(len(signs)).repeat(center_counts)
    first_centers = signs.starts - _MAX_CENTER_DISTANCE_FRAMES
    centers = np.arange(len(sign_indices)) + (first_centers + center_counts - center_counts.cumsum())[sign_indices]
    is_in_range = (centers >= 0) & (centers < frame_count)
    centers = centers[is_in_range]

    anchors = convert_to_spans(centers[:, None], np.arange(len(ANCHOR_LENGTHS)))
    nearby_signs = signs.select_rows(sign_indices[is_in_range, None])
    intersections = np.minimum(anchors.ends, nearby_signs.ends) - np.maximum(anchors.starts, nearby_signs.starts)
    ious = intersections / (anchors.lengths + nearby_signs.lengths - intersections)
    targets = np.zeros((frame_count, len(ANCHOR_LENGTHS)))
    np.maximum.at(targets, centers, (ious - MIN_TARGET_IOU) / (MAX_TARGET_IOU - MIN_TARGET_IOU))
    return targets.clip(max=1).astype(np.float32)
