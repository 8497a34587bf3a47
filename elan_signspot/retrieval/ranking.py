"""This module ranks the windows of many recordings by the spotter's confidence that they show one gloss.

Only a shortlist is classified, and then reduced by non-maximum suppression.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

import numpy as np

from elan_signspot.core.annotation import Hand
from elan_signspot.core.arrays import Bools, Floats, Ints, compute_sigmoid, select_top_k, suppress_non_maxima
from elan_signspot.core.intervals import Span
from elan_signspot.core.track import FRAME_MS
from elan_signspot.dataset.dataset import SignerRecording
from elan_signspot.embedding.encoder import Encoder
from elan_signspot.models.calibration import Calibration
from elan_signspot.retrieval.embedding_index import BOTH_HANDS, DOMINANT_HAND, STEP_FRAMES, WINDOW_LENGTHS, Windows
from elan_signspot.retrieval.index_cache import IndexedRecording
from elan_signspot.retrieval.shortlist import find_peak_windows, prune_windows
from elan_signspot.retrieval.window_batch import WindowBatch
from elan_signspot.spotting.classifier import GlossComparison, LdaClassifier
from elan_signspot.spotting.confidence import compute_confidence_features
from elan_signspot.spotting.duplicates import find_duplicates
from elan_signspot.spotting.span_scoring import TOP_K

# The next five constants were chosen by cross-validation.
# The shortlist has this many peaks of the linear score for each requested match, and at least MIN_PEAK_COUNT.
PEAKS_PER_MATCH = 4
MIN_PEAK_COUNT = 400
# The score of a class for all unknown signs, which competes with a gloss that has no other competitor.
BACKGROUND_SCORE = 0.6
# The log odds rise by this multiple of how much nearer a window is to the gloss's nearest exemplar than expected, so
# that a confirmed clip promotes the windows that resemble it.
NEAREST_EXEMPLAR_WEIGHT = 6.4
# The expected cosine is halfway between this value and the cosine with the centroid.
TYPICAL_SIMILARITY = 0.5

# The spotter's calibration is fitted to likely glosses of spans that look like signs, and a match may be neither. So
# it has only this weight in a window's log odds, which have this intercept. Both were fitted in cross-validation.
SPOTTING_CALIBRATION_WEIGHT = 0.4
WINDOW_INTERCEPT = -0.4
# Each of these features has a weight of its own, chosen by cross-validation, and a value for a typical match.
_WINDOW_WEIGHTS_AND_VALUES = {
    "score": (2.4, 0.6),
    "log_softmax": (0.6, -0.3),
    "length_penalty": (-0.68, 0.1),
    "log_length": (0.16, 2.4),
    "log_motion_energy": (0.36, -2.3),
    "boundary_log_probability": (0.48, -1.0),
}

# Windows are classified this many at a time, which bounds memory.
_BATCH_SIZE = 2048


@dataclass(frozen=True, kw_only=True)
class Match(Span):
    """A match is a span that may show the query. Its times are on the timeline of `recording.path`."""

    recording: SignerRecording
    hand: Hand
    confidence: float
    similarity: float
    """The whitened cosine similarity to the mean of the query's references."""


@dataclass(frozen=True, eq=False, kw_only=True)
class WindowRanker:
    """A ranker scores the windows of each recording where its window table in `search_masks` is true."""

    encoder: Encoder
    classifier: LdaClassifier
    calibration: Calibration
    search_masks: Mapping[IndexedRecording, Bools]

    def find_matches(self, gloss: str, max_count: int, rejected_vectors: Floats | None = None) -> list[Match]:
        """Return up to `max_count` matches of `gloss` that do not overlap, most confident first.

        The `rejected_vectors` (rejection_count, vector_dim) form a further class that competes with `gloss`.
        """
        label = self.classifier.labels[gloss]
        peak_count = max(MIN_PEAK_COUNT, PEAKS_PER_MATCH * max_count)
        shortlist = find_peak_windows(
            self.encoder, self.classifier, self.search_masks, label=label, peak_count=peak_count
        )
        if not shortlist:
            return []
        batch = WindowBatch.from_windows(self.encoder, shortlist)
        batch = prune_windows(self.classifier, batch, label=label, peak_count=peak_count)
        logits, similarities = self._score_gloss(batch, label, rejected_vectors)
        spans = batch.corpus_frames
        rows = suppress_non_maxima(spans, logits)
        is_duplicate = find_duplicates(spans.select_rows(rows), np.zeros_like(rows), logits[rows])
        logits[rows] += self.calibration.is_duplicate * is_duplicate
        rows = rows[np.argsort(-logits[rows], kind="stable")[:max_count]]

        recordings = list(shortlist)
        confidences = compute_sigmoid(logits[rows]).tolist()
        return [
            _build_match(recordings[batch.recording_numbers[row]], batch, row, confidence, similarity)
            for row, confidence, similarity in zip(rows.tolist(), confidences, similarities[rows].tolist(), strict=True)
        ]

    def estimate_token_counts(self, max_sample_count: int) -> Floats:
        """Return the expected number of tokens that can be found, by label, from a sample of the windows.

        The windows have about the mean length of a token, and each stands for the time up to the next.
        """
        length_index = int(abs(np.log(WINDOW_LENGTHS * STEP_FRAMES) - self.classifier.mean_log_length).argmin())
        all_centers = [np.flatnonzero(mask[length_index]) for mask in self.search_masks.values()]
        window_counts = np.array([len(centers) for centers in all_centers], int)
        token_counts = np.zeros(len(self.classifier.glosses))
        if not window_counts.any():
            return token_counts
        stride = -(-int(window_counts.sum()) // max_sample_count)
        # The stride continues from one recording into the next.
        offsets = (window_counts - window_counts.cumsum()) % stride
        sample = {}
        for indexed, centers, offset in zip(self.search_masks, all_centers, offsets, strict=True):
            sampled_centers = centers[offset::stride]
            sample[indexed] = Windows(np.full_like(sampled_centers, length_index), sampled_centers)
        batch = WindowBatch.from_windows(self.encoder, sample)
        for rows, _, scores in self._iter_scores(batch, rejected_vectors=None):
            labels = select_top_k(scores[:, :-1], TOP_K)
            np.add.at(token_counts, labels, compute_sigmoid(self._compute_logits(batch, rows, scores, labels)))
        return token_counts * stride / WINDOW_LENGTHS[length_index]

    def _score_gloss(self, batch: WindowBatch, label: int, rejected_vectors: Floats | None) -> tuple[Floats, Floats]:
        """Return the log odds that each window of `batch` shows `label`, and its cosine similarity to that centroid."""
        exemplars = self.classifier.project_exemplars(label)
        logits = np.empty(len(batch.vectors))
        similarities = np.empty(len(batch.vectors))
        for rows, comparison, scores in self._iter_scores(batch, rejected_vectors):
            similarities[rows] = comparison.centroid_cosines[:, label]
            logits[rows] = self._compute_logits(batch, rows, scores, np.full((len(scores), 1), label))[:, 0]
            nearest_cosines = comparison.compute_nearest_cosines(exemplars)
            logits[rows] += NEAREST_EXEMPLAR_WEIGHT * (nearest_cosines - (similarities[rows] + TYPICAL_SIMILARITY) / 2)
        return logits, similarities

    def _iter_scores(
        self, batch: WindowBatch, rejected_vectors: Floats | None
    ) -> Iterator[tuple[slice, GlossComparison, Floats]]:
        """Yield rows of `batch`, their comparison, and its scores with a last column for background and rejections."""
        frame_counts = batch.frames.lengths
        background_score = BACKGROUND_SCORE if len(self.classifier.glosses) == 1 else -1
        rejections = None if rejected_vectors is None else self.classifier.project_vectors(rejected_vectors)
        for start_row in range(0, len(batch.vectors), _BATCH_SIZE):
            rows = slice(start_row, start_row + _BATCH_SIZE)
            comparison = self.classifier.compare_spans(batch.vectors[rows], frame_counts[rows])
            negative_scores: Floats = np.full(len(comparison.scores), background_score, np.float32)
            if rejections is not None:
                negative_scores = np.maximum(negative_scores, comparison.compute_nearest_cosines(rejections))
            yield rows, comparison, np.column_stack([comparison.scores, negative_scores])

    def _compute_logits(self, batch: WindowBatch, rows: slice, scores: Floats, labels: Ints) -> Floats:
        """Return the calibrated log odds of `labels` (row_count, rank_count) for these `rows` of `batch`."""
        features = compute_confidence_features(
            self.classifier,
            scores=scores,
            labels=labels,
            frame_counts=batch.frames.lengths[rows],
            motion_energies=batch.motion_energies[rows],
            boundary_log_probabilities=batch.boundary_log_probabilities[rows],
        )
        return features @ self.calibration.to_array()


def adapt_to_windows(calibration: Calibration) -> Calibration:
    """Return the calibration for windows, in which the spotting `calibration` sets a typical match's confidence."""
    calibration = Calibration.from_array(SPOTTING_CALIBRATION_WEIGHT * calibration.to_array())
    for name, (weight, typical_value) in _WINDOW_WEIGHTS_AND_VALUES.items():
        intercept = calibration.intercept + typical_value * (getattr(calibration, name) - weight)
        calibration = replace(calibration, intercept=intercept, **{name: weight})
    return replace(calibration, intercept=calibration.intercept + WINDOW_INTERCEPT)


def _build_match(
    indexed: IndexedRecording, batch: WindowBatch, row: int, confidence: float, similarity: float
) -> Match:
    origin_ms = indexed.recording.media.origin_ms
    non_dominant_hand = Hand.LEFT if indexed.dominant_hand is Hand.RIGHT else Hand.RIGHT
    hand_by_articulator = {DOMINANT_HAND: indexed.dominant_hand, BOTH_HANDS: Hand.BOTH}
    return Match(
        start_ms=int(batch.frames.starts[row]) * FRAME_MS - origin_ms,
        end_ms=int(batch.frames.ends[row]) * FRAME_MS - origin_ms,
        recording=indexed.recording,
        hand=hand_by_articulator.get(int(batch.articulators[row]), non_dominant_hand),
        confidence=confidence,
        similarity=min(1.0, similarity),
    )
