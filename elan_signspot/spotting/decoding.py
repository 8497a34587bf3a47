"""Decoding selects the non-overlapping spans with the highest total gain, which is weighted interval scheduling."""

import numpy as np

from elan_signspot.core.arrays import Bools, Floats, FrameSpans, Ints
from elan_signspot.embedding.anchors import convert_to_spans
from elan_signspot.features.signer_motion import SignerMotion
from elan_signspot.spotting.boundaries import BoundaryProbabilities
from elan_signspot.spotting.proposals import find_searchable_spans

# An anchor with a lower probability of being a sign is never selected.
MIN_CANDIDATE_PROBABILITY = 0.15
# A span raises the expected F1 of the segments if its probability exceeds half of that F1. The mean probability of the
# selected spans estimates it. Checked by cross-validation.
COST_RATIO = 0.55
# The estimate starts from this cost, which also counts as _PRIOR_SPAN_COUNT spans so that a short selection is stable.
_INITIAL_SPAN_COST = 0.3
_PRIOR_SPAN_COUNT = 20


def list_candidates(
    probabilities: BoundaryProbabilities,
    motion: SignerMotion,
    is_searchable: Bools,
    min_probability: float = MIN_CANDIDATE_PROBABILITY,
) -> FrameSpans:
    """Return the anchors above `min_probability` that are searchable, have a detected hand and are not at rest."""
    spans = convert_to_spans(*np.nonzero(probabilities.table > min_probability))
    spans = spans.select_rows((spans.starts >= 0) & (spans.ends <= motion.frame_count))
    is_valid = find_searchable_spans(spans, is_searchable) & motion.has_detected_hand(spans)
    return spans.select_rows(is_valid & ~motion.is_at_rest(spans))


def compute_gains(candidates: FrameSpans, probabilities: BoundaryProbabilities) -> Floats:
    """Return the probability that each of `candidates` is a sign, minus the cost of a span in this recording."""
    span_probabilities = probabilities.get_probabilities(candidates)
    selected_probabilities = span_probabilities[decode_spans(candidates, span_probabilities - _INITIAL_SPAN_COST)]
    cost_sum = COST_RATIO * selected_probabilities.sum() + _PRIOR_SPAN_COUNT * _INITIAL_SPAN_COST
    return span_probabilities - cost_sum / (len(selected_probabilities) + _PRIOR_SPAN_COUNT)


def decode_spans(spans: FrameSpans, gains: Floats) -> Ints:
    """Return the rows of the non-overlapping `spans` with the highest total of `gains`, in time order."""
    rows = np.flatnonzero(gains > 0)
    rows = rows[spans.ends[rows].argsort(kind="stable")]
    predecessor_counts = spans.ends[rows].searchsorted(spans.starts[rows], "right").tolist()
    # best_totals[count] is the highest total among the first `count` of `rows`.
    best_totals = [0.0]
    for predecessor_count, gain in zip(predecessor_counts, gains[rows].tolist(), strict=True):
        best_totals.append(max(best_totals[-1], best_totals[predecessor_count] + gain))

    selected_indices = []
    count = len(rows)
    while count:
        if best_totals[count] == best_totals[count - 1]:
            count -= 1
        else:
            selected_indices.append(count - 1)
            count = predecessor_counts[count - 1]
    return rows[selected_indices[::-1]]
