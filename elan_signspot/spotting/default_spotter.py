"""The default spotter decodes the sequence of spans that look most like signs, and most like known glosses."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from elan_signspot.core.annotation import Spotting
from elan_signspot.core.arrays import Bools, FrameSpans
from elan_signspot.core.intervals import IntervalSet
from elan_signspot.features.signer_motion import SignerMotion
from elan_signspot.models.calibration import CONFIDENCE_FEATURES
from elan_signspot.models.model import Model
from elan_signspot.spotting.boundaries import BoundaryModel, BoundaryProbabilities
from elan_signspot.spotting.classifier import LdaClassifier
from elan_signspot.spotting.confidence import adapt_to_boundaries
from elan_signspot.spotting.decoding import compute_gains, decode_spans, list_candidates
from elan_signspot.spotting.duplicates import find_duplicates, merge_adjacent_spans
from elan_signspot.spotting.sequence_classifier import SequenceClassifier
from elan_signspot.spotting.span_scoring import SpanEmbedder, SpanPredictions, SpanScorer
from elan_signspot.spotting.spotter import ModelSpotter

# The next two constants were chosen by cross-validation.
# The candidates of one length start this many times per length, or in every frame.
CANDIDATES_PER_LENGTH = 3
# The weight of a span's squared confidence in its gain. Squaring lets one confident span outweigh two uncertain halves.
CONFIDENCE_WEIGHT = 6.0
# A candidate with a lower gain is seldom selected even if it is confident, and classifying it takes most of the time.
MIN_CLASSIFIED_GAIN = -0.05

_BOUNDARY_COLUMN = CONFIDENCE_FEATURES.index("boundary_log_probability")
_DUPLICATE_COLUMN = CONFIDENCE_FEATURES.index("is_duplicate")


class DefaultSpotter(ModelSpotter):
    """This spotter combines a boundary model, an LDA classifier and a bigram model. `DefaultRecipe` creates it."""

    # WINDOW_FRAMES is longer than most signs.
    curve_inset_frames = 2

    def __init__(
        self,
        model: Model,
        recipe: SpanEmbedder,
        *,
        allowed_glosses: Sequence[str],
        boundary_model: BoundaryModel | None = None,
        classifier: LdaClassifier | None = None,
    ) -> None:
        """Create a spotter. `boundary_model` and `classifier` default to those of the references of `model`."""
        classifier = classifier or LdaClassifier(model.references)
        super().__init__(model, recipe, classifier, allowed_glosses=allowed_glosses)
        self._sequence_classifier = SequenceClassifier(classifier, model.references)
        self._given_boundary_model = boundary_model

    @cached_property
    def _boundary_model(self) -> BoundaryModel:
        return self._given_boundary_model or BoundaryModel.from_model(self.model)

    def create_scorer(self, motion: SignerMotion) -> SpanScorer:
        """Return a scorer for spans of `motion` that uses the context in a sequence."""
        return replace(super().create_scorer(motion), sequence_classifier=self._sequence_classifier)

    def spot_signs(self, motion: SignerMotion, excluded_intervals: IntervalSet, threshold: float) -> list[Spotting]:
        """Return the signs outside `excluded_intervals` in time order. Those below `threshold` are empty segments."""
        predictions = self.search_spans(motion, excluded_intervals)
        boundary_log_probabilities = predictions.confidence_features[:, 0, _BOUNDARY_COLUMN]
        is_fine_tuned = bool(self.model.trained_on) and not self.model.boundary_network.is_bundled
        calibration = adapt_to_boundaries(
            self.spotting_calibration, boundary_log_probabilities, is_fine_tuned=is_fine_tuned
        )
        spottings = self.build_spottings(motion, predictions, calibration)
        return [
            spotting if spotting.confidence >= threshold else replace(spotting, is_labeled=False)
            for spotting in spottings
        ]

    def search_spans(self, motion: SignerMotion, excluded_intervals: IntervalSet) -> SpanPredictions:
        """Return the best sequence of predictions outside `excluded_intervals`, in time order."""
        restricted_scorer = self.create_scorer(motion)
        # All glosses compete for the spans. Otherwise a span of an allowed gloss would run into the next sign.
        scorer = replace(restricted_scorer, allowed_labels=np.arange(len(self.classifier.glosses)))
        is_searchable = motion.find_searchable_frames(excluded_intervals)
        probabilities = self._boundary_model.predict_boundaries(motion, is_searchable)
        spans = _select_spans(scorer, probabilities, is_searchable)
        predictions = scorer.score_spans(spans, probabilities, is_approximate=True)
        spans = merge_adjacent_spans(scorer, predictions, is_searchable, probabilities).spans

        predictions = restricted_scorer.score_sequence(spans, probabilities)
        is_duplicate = find_duplicates(spans, predictions.top_labels, scorer.compute_top_confidences(predictions))
        predictions.confidence_features[:, 0, _DUPLICATE_COLUMN] = is_duplicate
        return predictions


def _select_spans(scorer: SpanScorer, probabilities: BoundaryProbabilities, is_searchable: Bools) -> FrameSpans:
    """Return the sequence of spans with the highest total of boundary probability and approximate confidence."""
    candidates = list_candidates(probabilities, scorer.motion, is_searchable)
    strides = (candidates.lengths // CANDIDATES_PER_LENGTH).clip(min=1)
    candidates = candidates.select_rows(candidates.starts % strides == 0)
    gains = compute_gains(candidates, probabilities)
    rows = np.flatnonzero(gains > MIN_CLASSIFIED_GAIN)
    predictions = scorer.score_spans(candidates.select_rows(rows), probabilities, is_approximate=True)
    gains[rows] += CONFIDENCE_WEIGHT * scorer.compute_top_confidences(predictions) ** 2
    return candidates.select_rows(decode_spans(candidates, gains))
