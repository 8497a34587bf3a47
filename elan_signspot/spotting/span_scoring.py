"""This module predicts the top glosses of spans, with the confidence features of each prediction."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from elan_signspot.core.arrays import Floats, FrameSpans, Ints, select_top_k
from elan_signspot.embedding.span_vectors import VectorBatch
from elan_signspot.features.signer_motion import SignerMotion
from elan_signspot.models.calibration import CONFIDENCE_FEATURE_COUNT
from elan_signspot.models.model import Model
from elan_signspot.spotting.boundaries import BoundaryProbabilities
from elan_signspot.spotting.classifier import GlossClassifier
from elan_signspot.spotting.confidence import compute_confidence_features, compute_confidences
from elan_signspot.spotting.sequence_classifier import SequenceClassifier

# The number of glosses that are predicted for each span.
TOP_K = 5
# A sequence is scored in parts of up to this many spans, so that memory does not grow with its length.
_SEQUENCE_PART_LENGTH = 2048


class SpanEmbedder(Protocol):
    """This is the part of a `Recipe` that a spotter depends on."""

    def iter_span_vectors(self, model: Model, motion: SignerMotion, spans: FrameSpans) -> Iterator[VectorBatch]:
        """Yield a vector for each of `spans`, in batches and in any order."""

    def embed_spans(self, model: Model, motion: SignerMotion, spans: FrameSpans) -> Floats:
        """Return the vectors of `spans` in order, shape (span_count, vector_dim). `spans` must not be empty."""


@dataclass(frozen=True, eq=False)
class SpanPredictions:
    """These are the top glosses of each span, best first."""

    spans: FrameSpans
    labels: Ints
    """Shape (span_count, rank_count)."""
    confidence_features: Floats
    """Shape (span_count, rank_count, CONFIDENCE_FEATURE_COUNT)."""
    best_scores: Floats
    """Each span's highest score among all glosses, allowed or not."""

    @property
    def top_labels(self) -> Ints:
        """Return the best label of each span."""
        return self.labels[:, 0]

    def select(self, rows: Ints) -> SpanPredictions:
        """Return a copy of the predictions at the indices `rows`."""
        return SpanPredictions(
            self.spans.select_rows(rows), self.labels[rows], self.confidence_features[rows], self.best_scores[rows]
        )


@dataclass(frozen=True, eq=False, kw_only=True)
class SpanScorer:
    """A scorer classifies spans of one signer's `motion`."""

    model: Model
    embedder: SpanEmbedder
    classifier: GlossClassifier
    allowed_labels: Ints
    """The labels that may be predicted. The remaining labels still compete in the softmax."""
    motion: SignerMotion
    sequence_classifier: SequenceClassifier | None = None

    def score_spans(
        self,
        spans: FrameSpans,
        boundary_probabilities: BoundaryProbabilities | None = None,
        *,
        is_approximate: bool = False,
    ) -> SpanPredictions:
        """Predict at most TOP_K glosses for each of `spans`, or one from faster scores if `is_approximate` is true."""
        score_batches = self.iter_scores(spans, is_approximate=is_approximate)
        return self._build_predictions(spans, score_batches, boundary_probabilities, 1 if is_approximate else TOP_K)

    def score_sequence(
        self, spans: FrameSpans, boundary_probabilities: BoundaryProbabilities | None = None
    ) -> SpanPredictions:
        """Predict at most TOP_K glosses for each of `spans`, which are different signs and each other's context."""
        return self._build_predictions(spans, self.iter_sequence_scores(spans), boundary_probabilities, TOP_K)

    def iter_sequence_scores(self, spans: FrameSpans) -> Iterator[tuple[Ints, Floats]]:
        """Yield rows of `spans`, which are different signs, with their scores of shape (row_count, gloss_count)."""
        if not self.sequence_classifier or len(spans) < 2:
            yield from self.iter_scores(spans)
            return
        order = spans.starts.argsort(kind="stable")
        # Labels propagate only within a part, so the parts have equal lengths.
        part_length = math.ceil(len(order) / math.ceil(len(order) / _SEQUENCE_PART_LENGTH))
        for start_index in range(0, len(order), part_length):
            # A part includes one span on either side as context.
            context_start_index = max(0, start_index - 1)
            rows = order[context_start_index : start_index + part_length + 1]
            part = spans.select_rows(rows)
            vectors = self.embedder.embed_spans(self.model, self.motion, part)
            # The exemplars of each gloss are compared once per call, so one call is much faster than one per batch.
            scores = self.sequence_classifier.compute_scores(vectors, part.lengths, part.starts[1:] - part.ends[:-1])
            retained = np.arange(start_index - context_start_index, len(rows))[:part_length]
            yield rows[retained], scores[retained]

    def iter_scores(self, spans: FrameSpans, *, is_approximate: bool = False) -> Iterator[tuple[Ints, Floats]]:
        """Yield rows of `spans` with their scores of shape (row_count, gloss_count), regardless of context."""
        frame_counts = spans.lengths
        for rows, vectors in self.embedder.iter_span_vectors(self.model, self.motion, spans):
            if is_approximate:
                yield rows, self.classifier.compute_approximate_scores(vectors, frame_counts[rows])
            else:
                yield rows, self.classifier.compute_scores(vectors, frame_counts[rows])

    def _build_predictions(
        self,
        spans: FrameSpans,
        score_batches: Iterable[tuple[Ints, Floats]],
        boundary_probabilities: BoundaryProbabilities | None,
        max_rank_count: int,
    ) -> SpanPredictions:
        rank_count = min(max_rank_count, len(self.allowed_labels))
        labels = np.empty((len(spans), rank_count), int)
        features = np.empty((len(spans), rank_count, CONFIDENCE_FEATURE_COUNT))
        best_scores = np.empty(len(spans))
        frame_counts = spans.lengths
        motion_energies = self.motion.compute_motion_energy(spans)
        if boundary_probabilities is None:
            boundary_log_probabilities: Floats = np.zeros(len(spans))
        else:
            boundary_log_probabilities = np.log(boundary_probabilities.get_probabilities(spans))

        for rows, scores in score_batches:
            labels[rows] = self._select_top_labels(scores, rank_count)
            best_scores[rows] = scores.max(axis=1)
            features[rows] = compute_confidence_features(
                self.classifier,
                scores=scores,
                labels=labels[rows],
                frame_counts=frame_counts[rows],
                motion_energies=motion_energies[rows],
                boundary_log_probabilities=boundary_log_probabilities[rows],
            )
        return SpanPredictions(spans, labels, features, best_scores)

    def compute_top_confidences(self, predictions: SpanPredictions) -> Floats:
        """Return the confidence of each span's best gloss.

        This uses the model's calibration without adaptation, so that calibration samples never change which spans are
        selected.
        """
        return compute_confidences(predictions.confidence_features, self.model.spotting_calibration)[:, 0]

    def _select_top_labels(self, scores: Floats, rank_count: int) -> Ints:
        is_restricted = len(self.allowed_labels) != scores.shape[1]
        allowed_scores = scores[:, self.allowed_labels] if is_restricted else scores
        return self.allowed_labels[select_top_k(allowed_scores, rank_count)]
