"""Local kernel ridge regression expresses a span as a weighted sum of the exemplars that are nearest to it.

Unlike similarities, the weights compete: an exemplar gets little weight if others explain what it shares with the span.
Each span has its own small system of equations, so there is nothing to fit, whatever the size of the corpus.
"""

import math
from dataclasses import dataclass
from typing import Self

import numpy as np

from elan_signspot.core.arrays import Bools, Floats, Ints, normalize_l2, select_top_k

# The next four constants were chosen by cross-validation.
# The kernel grows exponentially with this multiple of the cosine similarity.
KERNEL_SHARPNESS = 2
# It decays exponentially with this multiple of the squared log ratio of two lengths.
LENGTH_DECAY = 0.15
RIDGE_PENALTY = 0.3
# This many exemplars explain a span. More only take more time.
NEAREST_EXEMPLAR_COUNT = 24

# This is the token count of the most frequent glosses in the corpora on which those constants were chosen.
MAX_EXEMPLARS_PER_GLOSS = 64

# The nearest exemplars of this many spans stay in the processor's cache.
_BLOCK_ROWS = 32


@dataclass(frozen=True, eq=False)
class Exemplars:
    """Exemplars are the references with which a span is compared individually."""

    vectors: Floats
    """Unit vectors, shape (exemplar_count, vector_dim)."""
    added_vectors: Floats
    """The rows that follow `vectors`. They are separate, so that adding a few does not copy those of a large corpus."""
    log_lengths: Floats
    rows_by_label: dict[int, Ints]

    @classmethod
    def from_references(cls, vectors: Floats, log_lengths: Floats, counts: Ints) -> Self:
        """Select up to MAX_EXEMPLARS_PER_GLOSS evenly spaced rows per label. Each has `counts[label]`, in order."""
        exemplar_counts = counts.clip(max=MAX_EXEMPLARS_PER_GLOSS)
        labels = np.arange(len(counts)).repeat(exemplar_counts)
        start_rows = exemplar_counts.cumsum() - exemplar_counts
        ranks = np.arange(len(labels)) - start_rows[labels]
        rows = (counts.cumsum() - counts)[labels] + ranks * counts[labels] // exemplar_counts[labels]
        selected_vectors = vectors[rows]
        normalize_l2(selected_vectors, out=selected_vectors)
        rows_by_label: dict[int, Ints] = dict(enumerate(np.split(np.arange(len(rows)), start_rows[1:])))
        return cls(selected_vectors, selected_vectors[:0], log_lengths[rows].astype(np.float32), rows_by_label)

    def add_references(self, vectors: Floats, log_lengths: Floats, labels: Ints) -> Exemplars:
        """Return a copy in which each of `vectors` is a further exemplar."""
        rows_by_label = self.rows_by_label.copy()
        for label, rows in _group_indices_by_label(labels).items():
            rows_by_label[label] = np.concatenate([rows_by_label.get(label, rows[:0]), len(self.log_lengths) + rows])
        return Exemplars(
            self.vectors,
            np.concatenate([self.added_vectors, normalize_l2(vectors)]),
            np.concatenate([self.log_lengths, log_lengths], dtype=np.float32),
            rows_by_label,
        )

    def get_vectors(self, rows: Ints) -> Floats:
        """Return a copy of the unit vectors at `rows`, which may have any shape."""
        vectors = self.vectors.take(rows, axis=0, mode="clip")
        if len(self.added_vectors):
            is_added = rows >= len(self.vectors)
            vectors[is_added] = self.added_vectors[rows[is_added] - len(self.vectors)]
        return vectors

    def compute_gloss_weights(self, vectors: Floats, log_lengths: Floats, labels: Ints) -> Floats:
        """Return the summed weight of the exemplars of each of a span's candidate `labels` (span_count, rank_count).

        The spans have `vectors` and `log_lengths`. A weight is near 1 if that gloss alone explains the span.
        """
        unit_vectors = normalize_l2(vectors)
        rows, ranks, is_valid = self._find_nearest(unit_vectors, labels)
        log_length_ratios = self.log_lengths[rows] - log_lengths.astype(np.float32)[:, None]
        weights = np.empty(rows.shape, np.float32)
        for start_row in range(0, len(rows), _BLOCK_ROWS):
            block = slice(start_row, start_row + _BLOCK_ROWS)
            nearest_vectors = self.get_vectors(rows[block])
            nearest_vectors[~is_valid[block]] = 0
            weights[block] = _solve_kernel_ridge(nearest_vectors, unit_vectors[block], log_length_ratios[block])
        return np.vecmat(weights, np.eye(labels.shape[1], dtype=np.float32)[ranks])

    def _find_nearest(self, unit_vectors: Floats, labels: Ints) -> tuple[Ints, Ints, Bools]:
        """Return each span's nearest exemplars among its `labels`: their rows, their label's rank, and their validity.

        The results are padded with invalid entries where those labels have too few exemplars.
        """
        span_count, rank_count = labels.shape
        width = max(map(len, self.rows_by_label.values()))
        cosines = np.full((labels.size, width), -np.inf, np.float32)
        rows = np.zeros((labels.size, width), np.int32)
        for label, indices in _group_indices_by_label(labels.ravel()).items():
            label_rows = self.rows_by_label[label]
            cosines[indices, : len(label_rows)] = unit_vectors[indices // rank_count] @ self.get_vectors(label_rows).T
            rows[indices, : len(label_rows)] = label_rows
        cosines = cosines.reshape(span_count, rank_count * width)
        columns = select_top_k(cosines, NEAREST_EXEMPLAR_COUNT)
        is_valid = np.isfinite(np.take_along_axis(cosines, columns, axis=1))
        return np.take_along_axis(rows.reshape(cosines.shape), columns, axis=1), columns // width, is_valid


def _group_indices_by_label(labels: Ints) -> dict[int, Ints]:
    """Return the indices at which each of `labels` occurs."""
    order = labels.argsort(kind="stable")
    distinct_labels, start_indices = np.unique(labels[order], return_index=True)
    return dict(zip(distinct_labels.tolist(), np.split(order, start_indices)[1:], strict=True))


def _solve_kernel_ridge(exemplars: Floats, unit_vectors: Floats, log_length_ratios: Floats) -> Floats:
    """Return the weights of `exemplars` (span_count, exemplar_count, vector_dim). A zero vector's weight is 0.

    `log_length_ratios` compare each exemplar with its span, and have the shape of the result.
    """
    pairwise_ratios = log_length_ratios[:, :, None] - log_length_ratios[:, None]
    gram_matrices = _compute_kernel(exemplars @ exemplars.mT, pairwise_ratios)
    gram_matrices += RIDGE_PENALTY * np.eye(exemplars.shape[1], dtype=np.float32)
    similarities = _compute_kernel(np.matvec(exemplars, unit_vectors), log_length_ratios)
    return np.linalg.solve(gram_matrices, similarities[..., None])[..., 0]


def _compute_kernel(cosines: Floats, log_length_ratios: Floats) -> Floats:
    """Return a kernel that is 0 for orthogonal vectors, and 1 for equal vectors of spans with equal lengths."""
    direction_factors = np.expm1(KERNEL_SHARPNESS * cosines) / math.expm1(KERNEL_SHARPNESS)
    return direction_factors * np.exp(-LENGTH_DECAY * log_length_ratios**2)
