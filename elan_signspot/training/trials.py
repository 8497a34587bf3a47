"""A trial runs a spotter on glossed signing and labels its predictions, for fitting the bundled calibrations."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from elan_signspot.core.annotation import Annotation, Spotting
from elan_signspot.core.arrays import Bools, Floats
from elan_signspot.core.intervals import IntervalSet, Span
from elan_signspot.evaluation.matching import match_predictions
from elan_signspot.features.signer_motion import SignerMotion
from elan_signspot.models.references import CalibrationSamples
from elan_signspot.spotting.spotter import ModelSpotter


def collect_calibration_samples(
    spotter: ModelSpotter, motion: SignerMotion, tokens: Sequence[Annotation]
) -> CalibrationSamples:
    """Run `spotter` from the first to the last of `tokens`, which must be all the signs there."""
    return CalibrationSamples(
        spottings=_collect_spotting_samples(spotter, motion, tokens),
        segments=_collect_segment_samples(spotter, motion, tokens),
    )


def _collect_spotting_samples(spotter: ModelSpotter, motion: SignerMotion, tokens: Sequence[Annotation]) -> Floats:
    """Return one row per spotting and candidate gloss: its confidence features, then 1 if it is correct.

    The lower ranks are included, because a spotter that is restricted to some glosses suggests them at any rank.
    """
    glossed_span = Span(tokens[0].start_ms, max(token.end_ms for token in tokens))
    predictions = spotter.search_spans(motion, IntervalSet([glossed_span]).compute_complement())
    spottings = spotter.build_spottings(motion, predictions, spotter.model.spotting_calibration)
    order = np.argsort([-spotting.confidence for spotting in spottings]).astype(int)
    sorted_spottings = [spottings[index] for index in order]
    rank_count = predictions.labels.shape[1]
    is_correct = np.column_stack([_match_rank(sorted_spottings, rank, tokens) for rank in range(rank_count)])
    rows = np.dstack([predictions.confidence_features[order], is_correct])
    return rows.reshape(-1, rows.shape[2]).astype(np.float32)


def _match_rank(spottings: Sequence[Spotting], rank: int, tokens: Sequence[Annotation]) -> Bools:
    """Return whether each of `spottings` is correct if it has its candidate at `rank` as its gloss."""
    relabeled_spottings = [replace(spotting, candidates=spotting.candidates[rank:]) for spotting in spottings]
    return match_predictions(relabeled_spottings, tokens).is_correct


def _collect_segment_samples(spotter: ModelSpotter, motion: SignerMotion, tokens: Sequence[Annotation]) -> Floats:
    """Return one row per usable token and candidate gloss: its confidence features, then 1 if it is correct."""
    predictions = spotter.predict_segments(motion, tokens)
    true_labels = np.array([spotter.labels.get(token.value, -1) for token in tokens])
    is_correct = predictions.labels == true_labels[:, None]
    rows = np.dstack([predictions.confidence_features, is_correct])[motion.find_usable_spans(tokens)]
    return rows.reshape(-1, rows.shape[2]).astype(np.float32)
