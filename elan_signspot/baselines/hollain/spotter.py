"""Spot signs as the thesis does, by comparing a ten-frame sliding window with one centroid per gloss."""

from collections.abc import Sequence
from typing import override

import numpy as np

from elan_signspot.baselines.hollain.features import INPUT_FRAME_COUNT
from elan_signspot.core.annotation import Spotting
from elan_signspot.core.arrays import Bools, Floats, FrameSpans, Ints, normalize_l2, suppress_non_maxima
from elan_signspot.core.intervals import IntervalSet
from elan_signspot.features.signer_motion import SignerMotion
from elan_signspot.models.model import Model
from elan_signspot.spotting.classifier import GlossClassifier
from elan_signspot.spotting.proposals import find_searchable_spans
from elan_signspot.spotting.span_scoring import SpanEmbedder, SpanPredictions
from elan_signspot.spotting.spotter import ModelSpotter

# Section 4.8.
CENTRAL_FRACTION = 0.1


class TrimmedCentroidClassifier(GlossClassifier):
    """A gloss's centroid is the mean of the CENTRAL_FRACTION of its references that are most similar to the rest."""

    @override
    def _fit_centroids(self, vectors: Floats, log_lengths: Floats, counts: Ints) -> Floats:
        centroids = []
        for gloss_vectors in np.split(normalize_l2(vectors), counts.cumsum()[:-1]):
            centrality_order = np.argsort(-gloss_vectors @ gloss_vectors.sum(axis=0), kind="stable")
            central_count = max(1, round(CENTRAL_FRACTION * len(gloss_vectors)))
            centroids.append(gloss_vectors[centrality_order[:central_count]].mean(axis=0))
        return normalize_l2(np.array(centroids))


class HollainSpotter(ModelSpotter):
    """This spotter returns the most confident windows. It has no boundary model, so it returns no empty segments."""

    def __init__(self, model: Model, recipe: SpanEmbedder, allowed_glosses: Sequence[str] = ()) -> None:
        super().__init__(model, recipe, TrimmedCentroidClassifier(model.references), allowed_glosses)

    @override
    def spot_signs(self, motion: SignerMotion, excluded_intervals: IntervalSet, threshold: float) -> list[Spotting]:
        predictions = self.search_spans(motion, excluded_intervals)
        spottings = self.build_spottings(motion, predictions, self.spotting_calibration)
        return [spotting for spotting in spottings if spotting.confidence >= threshold]

    @override
    def search_spans(self, motion: SignerMotion, excluded_intervals: IntervalSet) -> SpanPredictions:
        scorer = self.create_scorer(motion)
        windows = make_windows(motion.find_searchable_frames(excluded_intervals))
        windows = windows.select_rows(motion.has_detected_hand(windows))
        confidences = scorer.compute_top_confidences(scorer.score_spans(windows, is_approximate=True))
        return scorer.score_spans(windows.select_rows(suppress_non_maxima(windows, confidences)))


def make_windows(is_searchable: Bools) -> FrameSpans:
    """Return the windows of INPUT_FRAME_COUNT frames in which `is_searchable` (frame_count,) is true throughout."""
    starts = np.arange(len(is_searchable) - INPUT_FRAME_COUNT + 1)
    windows = FrameSpans(starts, starts + INPUT_FRAME_COUNT)
    return windows.select_rows(find_searchable_spans(windows, is_searchable))
