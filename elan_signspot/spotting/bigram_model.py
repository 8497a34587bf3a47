"""A gloss bigram model, estimated from the order of the references, rescores each span by its neighbors."""

from collections.abc import Mapping, Sequence

import numpy as np

from elan_signspot.core.arrays import Floats, Ints, select_top_k
from elan_signspot.models.references import References
from elan_signspot.spotting.confidence import INVERSE_TEMPERATURE

# The next three constants were chosen by cross-validation.
# The distribution of each gloss's successor is smoothed with this many tokens from the unigram distribution.
SMOOTHING_TOKEN_COUNT = 8
# The probability that a neighbor is informative. It may have no reference, or be no sign.
NEIGHBOR_RELIABILITY = 0.7
# The weight of the log likelihood ratio, relative to the log softmax of the scores.
BIGRAM_WEIGHT = 0.5

# Only this many glosses per span are rescored, and count as its possible glosses for its neighbors.
CANDIDATE_COUNT = 10
# Spans with a longer gap between them are not neighbors.
MAX_GAP_FRAMES = 25


class BigramModel:
    """This holds the counts of consecutive glosses in `all_references`. `labels` numbers the glosses."""

    def __init__(self, all_references: Sequence[References], labels: Mapping[str, int]) -> None:
        sequences = [
            np.array([labels[gloss] for gloss in references.glosses if gloss in labels], int)
            for references in all_references
            if len(references.glosses) > 1 and not references.source.is_clip
        ]
        first_labels = np.concatenate([np.zeros(0, int), *(sequence[:-1] for sequence in sequences)])
        second_labels = np.concatenate([np.zeros(0, int), *(sequence[1:] for sequence in sequences)])
        self._label_count = len(labels)
        self._pair_keys, self._pair_counts = np.unique_counts(first_labels * self._label_count + second_labels)
        self._first_counts = np.bincount(first_labels, minlength=self._label_count)
        second_counts = np.bincount(second_labels, minlength=self._label_count)
        self._inverse_frequencies = len(second_labels) / second_counts.clip(min=1)

    def rescore_sequence(self, scores: Floats, gap_frames: Ints | int = 0) -> Floats:
        """Return `scores` (span_count, gloss_count) with the evidence of each span's two neighbors.

        The spans are in time order, with `gap_frames` (span_count - 1,) between them.
        """
        if not len(self._pair_keys):
            return scores
        labels = select_top_k(scores, CANDIDATE_COUNT)
        top_scores = np.take_along_axis(scores, labels, axis=1)
        probabilities = np.exp(INVERSE_TEMPERATURE * (top_scores - top_scores[:, :1]))
        probabilities /= probabilities.sum(axis=1, keepdims=True)

        reliabilities = NEIGHBOR_RELIABILITY * np.less_equal(gap_frames, MAX_GAP_FRAMES).reshape(-1, 1, 1)
        ratios = 1 + reliabilities * (self._compute_ratios(labels[:-1, :, None], labels[1:, None]) - 1)
        log_ratios = np.zeros_like(top_scores)
        log_ratios[1:] += np.log(np.vecmat(probabilities[:-1], ratios))
        log_ratios[:-1] += np.log(np.matvec(ratios, probabilities[1:]))

        # The remaining glosses get the lowest adjustment, so that they stay below the candidates.
        adjustments = BIGRAM_WEIGHT / INVERSE_TEMPERATURE * log_ratios
        new_scores = scores + adjustments.min(axis=1, keepdims=True)
        np.put_along_axis(new_scores, labels, top_scores + adjustments, axis=1)
        return new_scores

    def _compute_ratios(self, first_labels: Ints, second_labels: Ints) -> Floats:
        """Return how much more probable each second gloss is after its first gloss than in general."""
        keys = first_labels * self._label_count + second_labels
        indices = self._pair_keys.searchsorted(keys).clip(max=len(self._pair_keys) - 1)
        pair_counts = np.where(self._pair_keys[indices] == keys, self._pair_counts[indices], 0)
        smoothed_counts = pair_counts * self._inverse_frequencies[second_labels] + SMOOTHING_TOKEN_COUNT
        return smoothed_counts / (self._first_counts[first_labels] + SMOOTHING_TOKEN_COUNT)
