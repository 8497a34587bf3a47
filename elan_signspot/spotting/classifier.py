"""A gloss classifier scores how well a span's vector matches each gloss of the references.

Fitting has a closed form, so a classifier is fitted on every run, to any combination of references.
"""

import copy
import math
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from elan_signspot.core.arrays import Bools, Floats, Ints, normalize_l2, select_top_k
from elan_signspot.models.references import References, count_glosses
from elan_signspot.spotting.exemplars import Exemplars

# The next five constants were chosen by cross-validation.
# This is added to the diagonal of the within-class scatter, which shrinks the whitening toward the identity.
SHRINKAGE = 1.0
# The weight of a gloss's log reference count in its score.
PRIOR_WEIGHT = 0.03
# The summed weight of a gloss's exemplars is divided by this power of its reference count.
EXEMPLAR_COUNT_EXPONENT = 0.15
# That weight saturates at about this value. The log odds of a correct prediction are then linear in the score.
EXEMPLAR_SATURATION = 0.6
# The weight of the squared log ratio of a span's length to the gloss's typical length.
LENGTH_PENALTY_WEIGHT = 0.04

# The mean difference between clips and tokens includes this many glosses with none, so that a few change it little.
CLIP_PRIOR_GLOSS_COUNT = 10

# A full score is this combination of the centroid's score and the exemplars' weight. The ratio of the two was chosen by
# cross-validation. The scale and the offset give it the range of an approximate score, so one calibration serves both.
CENTROID_WEIGHT = 0.42
EXEMPLAR_WEIGHT = 0.58
SCORE_OFFSET = 0.14

# The token count of the corpora on which those constants were chosen. Larger counts are scaled down to this, so that
# scores keep their range.
NOMINAL_TOKEN_COUNT = 1500

# Raising the next three constants only takes more time.
MAX_COVARIANCE_SAMPLES = 15_000
# The number of top glosses per span that are rescored by their exemplars.
RERANK_COUNT = 10
# The number of principal components of the centroids that approximate scores use.
PCA_COMPONENT_COUNT = 128


@dataclass(frozen=True, eq=False, kw_only=True)
class GlossComparison:
    """This is the result of comparing spans with every gloss. It includes the intermediate results that are reused."""

    scores: Floats
    """Shape (span_count, gloss_count)."""
    centroid_cosines: Floats
    """Shape (span_count, gloss_count)."""
    projected_vectors: Floats
    """The spans' unit vectors in the whitened space, shape (span_count, vector_dim)."""

    def compute_nearest_cosines(self, other_vectors: Floats) -> Floats:
        """Return each span's cosine similarity to the nearest of `other_vectors`, which must be projected too."""
        return (self.projected_vectors @ other_vectors.T).max(axis=1)


class GlossClassifier(ABC):
    """This base class scores a gloss by the cosine similarity to its centroid, which a subclass fits.

    A label is an index into `glosses`, and `labels` maps each gloss to its label. `counts`, `gloss_log_lengths` and
    `log_counts` are indexed by label. Lengths are in frames.
    """

    def __init__(self, all_references: Sequence[References]) -> None:
        self.glosses = sorted(count_glosses(all_references))
        self.labels = {gloss: label for label, gloss in enumerate(self.glosses)}
        token_labels = np.array([self.labels[gloss] for references in all_references for gloss in references.glosses])
        log_lengths = np.log(np.concatenate([references.frame_counts for references in all_references]))
        self.mean_log_length = float(log_lengths.mean())
        counts = np.bincount(token_labels)
        self._set_statistics(counts, np.bincount(token_labels, log_lengths))

        # Each vector is copied once, to its sorted row, because a large corpus has 250 MB of them.
        order = token_labels.argsort(kind="stable")
        sorted_rows = order.argsort()
        all_vectors = [references.vectors for references in all_references if references.glosses]
        vectors = np.empty((len(token_labels), all_vectors[0].shape[1]), np.float32)
        start_row = 0
        for source_vectors in all_vectors:
            vectors[sorted_rows[start_row : start_row + len(source_vectors)]] = source_vectors
            start_row += len(source_vectors)
        is_clip = np.empty(len(token_labels), bool)
        token_counts = [len(references.glosses) for references in all_references]
        is_clip[sorted_rows] = np.repeat([references.source.is_clip for references in all_references], token_counts)
        if is_clip.any():
            _map_clips_to_tokens(vectors, token_labels[order], is_clip)
        self._centroids = self._fit_centroids(vectors, log_lengths[order], counts)

    def _set_statistics(self, counts: Ints, log_length_sums: Floats) -> None:
        self.counts = counts
        self._log_length_sums = log_length_sums
        # Each gloss's mean is smoothed with one pseudo-token of the overall mean length.
        self.gloss_log_lengths: Floats = (log_length_sums + self.mean_log_length) / (counts + 1)
        count_scale = min(1, NOMINAL_TOKEN_COUNT / int(counts.sum()))
        self.log_counts: Floats = np.log1p(count_scale * (counts - 1))

    @abstractmethod
    def _fit_centroids(self, vectors: Floats, log_lengths: Floats, counts: Ints) -> Floats:
        """Return a unit vector per gloss, shape (gloss_count, vector_dim).

        The references' `vectors` and `log_lengths` are sorted by label. Each gloss has `counts[label]` rows.
        """

    def project_vectors(self, vectors: Floats) -> Floats:
        """Map `vectors` to unit vectors in the space of the centroids."""
        return normalize_l2(vectors)

    def compute_cosines(self, vectors: Floats, labels: Ints | slice = slice(None)) -> Floats:
        """Return the cosine similarities of `vectors` to the centroids of `labels`, shape (span_count, label_count)."""
        return self.project_vectors(vectors) @ self._centroids[labels].T

    def compute_approximate_scores(self, vectors: Floats, frame_counts: Ints) -> Floats:
        """Return scores of shape (span_count, gloss_count), at a cost that is independent of the reference count."""
        return self.compute_cosines(vectors)

    def compute_scores(self, vectors: Floats, frame_counts: Ints) -> Floats:
        """Return scores of shape (span_count, gloss_count) for spans with these `vectors` and `frame_counts`."""
        return self.compute_cosines(vectors)


class LdaClassifier(GlossClassifier):
    """Linear discriminant analysis with shrinkage whitens the directions in which the tokens of one gloss vary.

    A score is the cosine similarity to the gloss's centroid in the whitened space, plus a frequency prior, minus a
    length penalty. The top RERANK_COUNT glosses are then rescored by their exemplars.
    """

    def __init__(self, all_references: Sequence[References], whitening_source: LdaClassifier | None = None) -> None:
        """Fit the classifier. The whitening is that of `whitening_source`, if there is one."""
        self._whitening_source = whitening_source
        super().__init__(all_references)

    def _fit_centroids(self, vectors: Floats, log_lengths: Floats, counts: Ints) -> Floats:
        # np.add.reduceat is much slower than this loop.
        sums = np.array([gloss_vectors.sum(axis=0) for gloss_vectors in np.split(vectors, counts.cumsum()[:-1])])
        means = np.divide(sums, counts[:, None], dtype=np.float32)
        self._sums = sums
        source = self._whitening_source
        self._whitening: Floats = source._whitening if source else _fit_whitening(vectors, means, counts)
        self._priors = (PRIOR_WEIGHT * self.log_counts).astype(np.float32)
        self._exemplars = Exemplars.from_references(vectors, log_lengths, counts)
        return self.project_vectors(means)

    @cached_property
    def _principal_axes(self) -> Floats:
        """Return the centroids' principal axes. They would double the time of a fit, and only searches need them."""
        eigenvectors = np.linalg.eigh(self._centroids.T @ self._centroids).eigenvectors
        return eigenvectors[:, -PCA_COMPONENT_COUNT:].copy()

    @cached_property
    def _reduced_centroids(self) -> Floats:
        return self._centroids @ self._principal_axes

    def add_references(self, references: References) -> Self:
        """Return a copy that also has `references`, each as an exemplar. The whitening is not fitted again."""
        result = copy.copy(self)
        result.glosses = [*self.glosses, *sorted(set(references.glosses) - self.labels.keys())]
        result.labels = {gloss: label for label, gloss in enumerate(result.glosses)}
        token_labels = np.array([result.labels[gloss] for gloss in references.glosses])
        gloss_count = len(result.glosses)
        padding = (0, gloss_count - len(self.glosses))
        result._set_statistics(
            np.pad(self.counts, padding) + np.bincount(token_labels, minlength=gloss_count),
            np.pad(self._log_length_sums, padding)
            + np.bincount(token_labels, np.log(references.frame_counts), minlength=gloss_count),
        )
        result._priors = (PRIOR_WEIGHT * result.log_counts).astype(np.float32)

        vectors = references.vectors.astype(np.float32)
        result._exemplars = self._exemplars.add_references(vectors, np.log(references.frame_counts), token_labels)
        result._sums = np.pad(self._sums, (padding, (0, 0)))
        np.add.at(result._sums, token_labels, vectors)
        changed_labels = np.unique(token_labels)
        result._centroids = np.pad(self._centroids, (padding, (0, 0)))
        result._centroids[changed_labels] = self.project_vectors(result._sums[changed_labels])
        result._principal_axes = self._principal_axes
        vars(result).pop("_reduced_centroids", None)
        return result

    def compute_discriminant(self, label: int) -> Floats:
        """Return the weights whose dot product with a vector is the numerator of its cosine similarity to `label`."""
        return self._whitening @ self._centroids[label]

    def project_exemplars(self, label: int) -> Floats:
        """Return the exemplars of `label` as unit vectors in the whitened space."""
        return self.project_vectors(self._exemplars.get_vectors(self._exemplars.rows_by_label[label]))

    def project_vectors(self, vectors: Floats) -> Floats:
        """Map `vectors` to unit vectors in the whitened space."""
        return normalize_l2(vectors @ self._whitening)

    def compute_approximate_scores(self, vectors: Floats, frame_counts: Ints) -> Floats:
        """Return the scores without exemplars, from the principal components, shape (span_count, gloss_count)."""
        scores = (self.project_vectors(vectors) @ self._principal_axes) @ self._reduced_centroids.T
        scores += self._compute_biases(frame_counts)
        return scores

    def compute_scores(self, vectors: Floats, frame_counts: Ints) -> Floats:
        """Return the full scores, shape (span_count, gloss_count), for spans with these `frame_counts`."""
        return self.compare_spans(vectors, frame_counts).scores

    def compare_spans(self, vectors: Floats, frame_counts: Ints) -> GlossComparison:
        """Return the full scores for spans with these `vectors` and `frame_counts`, with the intermediate results."""
        projected_vectors = self.project_vectors(vectors)
        centroid_cosines = projected_vectors @ self._centroids.T
        scores = self._compute_biases(frame_counts)
        scores += centroid_cosines
        labels = select_top_k(scores, RERANK_COUNT)
        weights = self._exemplars.compute_gloss_weights(vectors, np.log(frame_counts), labels)
        weights = np.tanh(weights / EXEMPLAR_SATURATION)
        weights *= EXEMPLAR_WEIGHT * np.exp(-EXEMPLAR_COUNT_EXPONENT * self.log_counts[labels])
        scores *= CENTROID_WEIGHT
        scores += SCORE_OFFSET
        scores[np.arange(len(scores))[:, None], labels] += weights
        return GlossComparison(scores=scores, centroid_cosines=centroid_cosines, projected_vectors=projected_vectors)

    def _compute_biases(self, frame_counts: Ints) -> Floats:
        """Return the frequency prior minus the length penalty, shape (span_count, gloss_count)."""
        distinct_lengths, length_indices = np.unique(frame_counts, return_inverse=True)
        length_penalties = (np.log(distinct_lengths)[:, None] - self.gloss_log_lengths) ** 2
        return (self._priors - LENGTH_PENALTY_WEIGHT * length_penalties).astype(np.float32)[length_indices]


def _map_clips_to_tokens(vectors: Floats, sorted_labels: Ints, is_clip: Bools) -> None:
    """Add to the `vectors` of dictionary clips, in place, their mean difference from the tokens of the same gloss.

    The glosses that have both show how citation forms differ from the corpus's signing, which helps those that have
    only a clip.
    """
    shared_labels = np.intersect1d(sorted_labels[is_clip], sorted_labels[~is_clip])
    difference_sum = np.zeros(vectors.shape[1], np.float32)
    for label in shared_labels:
        rows = slice(sorted_labels.searchsorted(label), sorted_labels.searchsorted(label, "right"))
        difference_sum += vectors[rows][~is_clip[rows]].mean(axis=0) - vectors[rows][is_clip[rows]].mean(axis=0)
    vectors[is_clip] += difference_sum / (len(shared_labels) + CLIP_PRIOR_GLOSS_COUNT)


def _fit_whitening(vectors: Floats, means: Floats, counts: Ints) -> Floats:
    """Return the matrix that whitens the shrunk within-class scatter of `vectors`, which are sorted by label."""
    stride = math.ceil(len(vectors) / MAX_COVARIANCE_SAMPLES)
    labels = np.arange(len(counts)).repeat(counts)
    residuals = vectors[::stride] - means[labels[::stride]]
    scatter = min(1, NOMINAL_TOKEN_COUNT / len(residuals)) * (residuals.T @ residuals)
    cholesky_factor = np.linalg.cholesky(scatter + SHRINKAGE * np.eye(len(scatter)))
    return np.linalg.inv(cholesky_factor).T.astype(np.float32)
