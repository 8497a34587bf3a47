"""`Spotter` is the interface of every spotting method, and `ModelSpotter` the base of those that use a `Model`."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar

import numpy as np

from elan_signspot.core.annotation import Candidate, Spotting
from elan_signspot.core.arrays import Floats, FrameSpans, Ints
from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.intervals import IntervalSet, Span
from elan_signspot.features.signer_motion import SignerMotion
from elan_signspot.models.calibration import Calibration
from elan_signspot.models.model import WINDOW_FRAMES, Model
from elan_signspot.spotting.classifier import GlossClassifier
from elan_signspot.spotting.confidence import adapt_calibrations, adapt_to_signer, compute_confidences
from elan_signspot.spotting.span_scoring import SpanEmbedder, SpanPredictions, SpanScorer

# A distance curve has this value, the largest cosine distance, where there is no window to compare.
NO_WINDOW_DISTANCE = 2


class Spotter(ABC):
    """A spotter finds signs in one signer's motion. Only some spotters support the optional methods."""

    threshold: float
    """The default `threshold` for `spot_signs`."""

    @abstractmethod
    def spot_signs(self, motion: SignerMotion, excluded_intervals: IntervalSet, threshold: float) -> list[Spotting]:
        """Return the signs outside `excluded_intervals` in time order. None below `threshold` is labeled."""

    def classify_segments(self, motion: SignerMotion, segments: Sequence[Span]) -> list[Spotting]:
        """Return one spotting for each of `segments`. This method is optional."""
        problem = "the selected method cannot classify the segments of --segments"
        raise SignSpotError("--method", problem, "Use the default method, or omit --segments")

    def compute_distance_curves(self, motion: SignerMotion, start_frames: Ints, glosses: Sequence[str]) -> Floats:
        """Return the distance to each of `glosses` at each of `start_frames`. This method is optional."""
        raise SignSpotError("--method", "the selected method cannot compute distance curves", "Use the default method")


class ModelSpotter(Spotter):
    """This base class classifies spans with a `classifier` that was fitted to the references of `model`.

    If `allowed_glosses` is not empty, only those are suggested. The remaining glosses still compete, so confidences
    keep their meaning. Both calibrations are adapted to the calibration samples in the references.
    """

    curve_inset_frames: ClassVar[int] = 0
    """The number of frames that a distance curve omits at each end of a window."""

    def __init__(
        self, model: Model, recipe: SpanEmbedder, classifier: GlossClassifier, allowed_glosses: Sequence[str] = ()
    ) -> None:
        self.model = model
        self.classifier = classifier
        self.labels = classifier.labels
        self.threshold = model.threshold
        self._embedder = recipe
        is_allowed = [not allowed_glosses or gloss in allowed_glosses for gloss in classifier.glosses]
        self._allowed_labels = np.flatnonzero(is_allowed)
        self.spotting_calibration, self.segment_calibration = adapt_calibrations(model)

    @abstractmethod
    def search_spans(self, motion: SignerMotion, excluded_intervals: IntervalSet) -> SpanPredictions:
        """Return non-overlapping predictions outside `excluded_intervals` in time order, at any confidence."""

    def create_scorer(self, motion: SignerMotion) -> SpanScorer:
        """Return a scorer for spans of `motion`."""
        return SpanScorer(
            model=self.model,
            embedder=self._embedder,
            classifier=self.classifier,
            allowed_labels=self._allowed_labels,
            motion=motion,
        )

    def predict_segments(self, motion: SignerMotion, segments: Sequence[Span]) -> SpanPredictions:
        """Return the top glosses and confidence features of each of `segments`."""
        return self.create_scorer(motion).score_sequence(motion.convert_to_frames(segments))

    def classify_segments(self, motion: SignerMotion, segments: Sequence[Span]) -> list[Spotting]:
        """Return a spotting with the times of each of `segments`. Its confidences are 0 if no hand is detected."""
        spottings = self.build_spottings(motion, self.predict_segments(motion, segments), self.segment_calibration)
        usable_flags = motion.find_usable_spans(segments).tolist()
        results = []
        for segment, spotting, is_usable in zip(segments, spottings, usable_flags, strict=True):
            candidates = spotting.candidates
            if not is_usable:
                candidates = tuple(Candidate(candidate.gloss, 0.0) for candidate in candidates)
            results.append(Spotting(segment.start_ms, segment.end_ms, candidates=candidates, hand=spotting.hand))
        return results

    def build_spottings(
        self, motion: SignerMotion, predictions: SpanPredictions, calibration: Calibration
    ) -> list[Spotting]:
        """Convert `predictions` to labeled spottings on the EAF's timeline, with confidences from `calibration`."""
        starts_ms = motion.convert_to_ms(predictions.spans.starts).tolist()
        ends_ms = motion.convert_to_ms(predictions.spans.ends).tolist()
        labels = predictions.labels.tolist()
        calibration = adapt_to_signer(calibration, predictions.best_scores, self.model.held_out_score)
        confidences = compute_confidences(predictions.confidence_features, calibration).tolist()
        spottings = []
        for row, hand in enumerate(motion.classify_hands(predictions.spans)):
            candidates = tuple(
                Candidate(self.classifier.glosses[label], confidence)
                for label, confidence in zip(labels[row], confidences[row], strict=True)
            )
            spottings.append(Spotting(starts_ms[row], ends_ms[row], candidates=candidates, hand=hand))
        return spottings

    def compute_gloss_scores(
        self, motion: SignerMotion, time_spans: Sequence[Span], *, uses_context: bool = True
    ) -> Floats:
        """Return the scores by which `classify_segments` ranks glosses, shape (span_count, gloss_count).

        The row of a span without a detected hand is NaN. Without `uses_context`, a score does not depend on the other
        spans.
        """
        usable_rows = np.flatnonzero(motion.find_usable_spans(time_spans))
        spans = motion.convert_to_frames(time_spans).select_rows(usable_rows)
        scores = np.full((len(time_spans), len(self.classifier.glosses)), np.nan, np.float32)
        scorer = self.create_scorer(motion)
        for indices, batch_scores in scorer.iter_sequence_scores(spans) if uses_context else scorer.iter_scores(spans):
            scores[usable_rows[indices]] = batch_scores
        return scores

    def compute_distance_curves(self, motion: SignerMotion, start_frames: Ints, glosses: Sequence[str]) -> Floats:
        """Return the cosine distance to each of `glosses` of the WINDOW_FRAMES that begin at each of `start_frames`.

        The shape is (window_count, gloss_count). A window that extends beyond the track, or has no detected hand, gets
        NO_WINDOW_DISTANCE.
        """
        labels = np.array([self.labels[gloss] for gloss in glosses], int)
        windows = FrameSpans(start_frames, start_frames + WINDOW_FRAMES)
        rows = np.flatnonzero((windows.starts >= 0) & (windows.ends <= motion.frame_count))
        rows = rows[motion.has_detected_hand(windows.select_rows(rows))]
        spans = FrameSpans(windows.starts[rows] + self.curve_inset_frames, windows.ends[rows] - self.curve_inset_frames)
        distances = np.full((len(windows), len(glosses)), NO_WINDOW_DISTANCE, np.float32)
        for indices, vectors in self._embedder.iter_span_vectors(self.model, motion, spans):
            distances[rows[indices]] = 1 - self.classifier.compute_cosines(vectors, labels)
        return distances
