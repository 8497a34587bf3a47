"""Decoding can split a long sign in two, because each half resembles the whole and each span earns a bonus.

This module merges such neighbors, and marks those that remain. All spans here are in time order and do not overlap.
"""

import numpy as np

from elan_signspot.core.arrays import Bools, Floats, FrameSpans, Ints
from elan_signspot.embedding.span_vectors import MAX_SPAN_FRAMES
from elan_signspot.spotting.boundaries import BoundaryProbabilities
from elan_signspot.spotting.proposals import find_searchable_spans
from elan_signspot.spotting.span_scoring import SpanPredictions, SpanScorer

# Two spans of one gloss with at most this gap are likely to be parts of the same sign.
MAX_DUPLICATE_GAP_FRAMES = 7
# Two spans are merged if the result exceeds this ratio of their higher confidence. Chosen by cross-validation.
MIN_MERGED_CONFIDENCE_RATIO = 0.75


def merge_adjacent_spans(
    scorer: SpanScorer, predictions: SpanPredictions, is_searchable: Bools, probabilities: BoundaryProbabilities
) -> SpanPredictions:
    """Repeatedly merge neighbors with the same gloss, where the merged span keeps that gloss and enough confidence.

    `predictions` and the result are approximate.
    """
    while True:
        spans = predictions.spans
        first_rows = np.flatnonzero(_find_same_gloss_pairs(spans, predictions.top_labels))
        merged_spans = FrameSpans(spans.starts[first_rows], spans.ends[first_rows + 1])
        is_valid = (merged_spans.lengths <= MAX_SPAN_FRAMES) & find_searchable_spans(merged_spans, is_searchable)
        first_rows = first_rows[is_valid]
        merged = scorer.score_spans(merged_spans.select_rows(is_valid), probabilities, is_approximate=True)

        confidences = scorer.compute_top_confidences(predictions)
        min_confidences = MIN_MERGED_CONFIDENCE_RATIO * np.maximum(confidences[first_rows], confidences[first_rows + 1])
        has_same_gloss = merged.top_labels == predictions.top_labels[first_rows]
        accepted = np.flatnonzero(has_same_gloss & (scorer.compute_top_confidences(merged) > min_confidences))
        # A span must not be merged with both its neighbors in one pass.
        accepted = accepted[np.diff(first_rows[accepted], prepend=-2) > 1]
        if not len(accepted):
            return predictions
        predictions = _replace_pairs(predictions, first_rows[accepted], merged.select(accepted))


def find_duplicates(spans: FrameSpans, labels: Ints, confidences: Floats) -> Bools:
    """Return whether each of `spans` has a nearby neighbor with the same label and a higher confidence.

    Of two with equal confidence, the later is the duplicate.
    """
    is_pair = _find_same_gloss_pairs(spans, labels)
    is_next_more_confident = confidences[1:] > confidences[:-1]
    is_duplicate = np.zeros(len(spans), bool)
    is_duplicate[:-1] |= is_pair & is_next_more_confident
    is_duplicate[1:] |= is_pair & ~is_next_more_confident
    return is_duplicate


def _find_same_gloss_pairs(spans: FrameSpans, labels: Ints) -> Bools:
    """Return, for each span but the last, whether the next has the same label and is nearby."""
    gap_frames = spans.starts[1:] - spans.ends[:-1]
    return (labels[1:] == labels[:-1]) & (gap_frames <= MAX_DUPLICATE_GAP_FRAMES)


def _replace_pairs(predictions: SpanPredictions, first_rows: Ints, merged: SpanPredictions) -> SpanPredictions:
    """Return `predictions` with each of `first_rows` and the row after it replaced by one row of `merged`."""
    retained_rows = np.delete(np.arange(len(predictions.spans)), first_rows + 1)
    result = predictions.select(retained_rows)
    target_rows = retained_rows.searchsorted(first_rows)
    result.spans.ends[target_rows] = merged.spans.ends
    result.labels[target_rows] = merged.labels
    result.confidence_features[target_rows] = merged.confidence_features
    result.best_scores[target_rows] = merged.best_scores
    return result
