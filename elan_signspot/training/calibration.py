"""Compute calibration samples: predictions for held-out references, each labeled correct or incorrect.

A spotter adapts its confidences to them. They depend only on the references that a model stores, so they can be
computed again after any update, and are the same whatever the order of the updates.
"""

import math
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

import numpy as np

from elan_signspot.core.arrays import Floats, select_top_k
from elan_signspot.dataset.dataset import TrackedRecording
from elan_signspot.models.calibration import CONFIDENCE_FEATURES, Calibration
from elan_signspot.models.model import MIN_THRESHOLD, Model
from elan_signspot.models.references import CalibrationSamples, References
from elan_signspot.models.sources import MIN_SIGNERS_FOR_HOLDOUT, Source, SourceIndex
from elan_signspot.spotting.confidence import (
    TYPICAL_BOUNDARY_LOG_PROBABILITY,
    adapt_calibrations,
    compute_confidence_features,
    select_default_threshold,
)
from elan_signspot.spotting.recipe import Recipe
from elan_signspot.spotting.sequence_classifier import SequenceClassifier
from elan_signspot.spotting.span_scoring import TOP_K

# The classifier is fitted again for each fold of held-out recordings, and more recordings add little.
MAX_CALIBRATION_RECORDINGS = 8
MAX_TOKENS_PER_RECORDING = 300
# Recordings share a fold while it holds out at most this fraction of the references, so a large model needs one fit.
MAX_FOLD_FRACTION = 0.15
# With fewer tokens, half of a recording is too little to be informative.
MIN_TWO_FOLD_TOKENS = 20

# A model does not store this feature. It is the mean for the tokens of the reference recordings.
TYPICAL_MOTION_ENERGY = 0.1
# A token's exact span is named correctly more often than a predicted span with equal features, by these log odds.
# Chosen by cross-validation.
EXACT_SPAN_LOGIT_GAIN = 0.3

_SCORE_COLUMN = CONFIDENCE_FEATURES.index("score")
_BOUNDARY_COLUMN = CONFIDENCE_FEATURES.index("boundary_log_probability")


def recalibrate_model(model: Model, recipe: Recipe) -> Model:
    """Return `model` with new calibration samples in place of all that it has."""
    if not recipe.supports_calibration_samples:
        return model
    return _add_samples(clear_calibration_samples(model), recipe, set(model.used_sources))


def add_calibration_samples(model: Model, recipe: Recipe, recordings: Sequence[TrackedRecording]) -> Model:
    """Return `model`, which must already have references for `recordings`, with calibration samples for them."""
    return _add_samples(model, recipe, {recording.source for recording in recordings})


def clear_calibration_samples(model: Model) -> Model:
    """Return `model` without calibration samples, or anything that follows from them."""
    all_references = [replace(references, calibration_samples=None) for references in model.references]
    return replace(model, references=tuple(all_references), threshold=MIN_THRESHOLD, held_out_score=None)


def _add_samples(model: Model, recipe: Recipe, candidates: Collection[Source]) -> Model:
    if not recipe.supports_calibration_samples:
        return model
    samples_by_references: dict[References, CalibrationSamples] = {}
    for fold, training_references in _iter_folds(model.references, _select_references(model, candidates)):
        if any(references.glosses and not references.source.is_clip for references in training_references):
            sequence_classifier = SequenceClassifier.from_references(training_references)
            for references in fold:
                rows = _predict_tokens(sequence_classifier, references)
                samples_by_references[references] = _build_samples([rows], model.spotting_calibration)
            continue
        for references in fold:
            if len(references.glosses) >= MIN_TWO_FOLD_TOKENS:
                fold_rows = _cross_validate_two_fold(references, training_references)
                samples_by_references[references] = _build_samples(fold_rows, model.spotting_calibration)
    all_references = [
        replace(references, calibration_samples=samples_by_references.get(references, references.calibration_samples))
        for references in model.references
    ]
    return _summarize_samples(replace(model, references=tuple(all_references)))


def _summarize_samples(model: Model) -> Model:
    """Return `model` with the default threshold and the held-out score that follow from its calibration samples."""
    all_samples = filter(None, (references.calibration_samples for references in model.references))
    spotting_samples = [samples.spottings for samples in all_samples if len(samples.spottings)]
    if not spotting_samples:
        return model
    calibration, _ = adapt_calibrations(model)
    # As for the intercept, the median ignores a recording that retells another.
    median_score = float(np.median([samples[:, _SCORE_COLUMN].mean() for samples in spotting_samples]))
    return replace(
        model,
        threshold=select_default_threshold(calibration, spotting_samples),
        held_out_score=median_score - _compute_score_offset(model.spotting_calibration),
    )


def _select_references(model: Model, candidates: Collection[Source]) -> list[References]:
    """Return the references of at most MAX_CALIBRATION_RECORDINGS evenly spaced recordings among `candidates`.

    Those that the encoder was trained on are skipped, because its predictions on them are overconfident.
    """
    training_sources = SourceIndex(model.trained_on)
    eligible_references = [
        references
        for references in model.references
        if references.glosses and references.source in candidates and not references.source.is_clip
        if references.source not in training_sources and not model.was_pretrained_on(references.source)
    ]
    return eligible_references[:: max(1, math.ceil(len(eligible_references) / MAX_CALIBRATION_RECORDINGS))]


def _iter_folds(
    all_references: Sequence[References], selected_references: Sequence[References]
) -> Iterator[tuple[list[References], list[References]]]:
    """Yield each fold of `selected_references`, with the references that remain when it is held out."""
    participants = {references.source.participant for references in all_references} - {""}
    holds_out_signers = len(participants) >= MIN_SIGNERS_FOR_HOLDOUT

    def get_group(references: References) -> str | Source:
        return (holds_out_signers and references.source.participant) or references.source

    def select_remaining(fold: Sequence[References]) -> list[References]:
        held_out_groups = set(map(get_group, fold))
        return [references for references in all_references if get_group(references) not in held_out_groups]

    min_token_count = (1 - MAX_FOLD_FRACTION) * _count_tokens(all_references)
    fold: list[References] = []
    for references in selected_references:
        if fold and _count_tokens(select_remaining([*fold, references])) < min_token_count:
            yield fold, select_remaining(fold)
            fold = []
        fold.append(references)
    if fold:
        yield fold, select_remaining(fold)


def _count_tokens(all_references: Sequence[References]) -> int:
    """Return the number of references from recordings."""
    return sum(len(references.glosses) for references in all_references if not references.source.is_clip)


def _cross_validate_two_fold(references: References, clip_references: Sequence[References]) -> list[Floats]:
    """Predict each half of `references` from the other half and `clip_references`."""
    is_first_half = np.arange(len(references.glosses)) < len(references.glosses) // 2
    fold_rows = []
    for is_training in is_first_half, ~is_first_half:
        training_references = [*clip_references, references.select_tokens(is_training)]
        sequence_classifier = SequenceClassifier.from_references(training_references)
        fold_rows.append(_predict_tokens(sequence_classifier, references.select_tokens(~is_training)))
    return fold_rows


def _predict_tokens(sequence_classifier: SequenceClassifier, references: References) -> Floats:
    """Return the confidence features and correctness of the top glosses, shape (token_count, rank_count, columns)."""
    references = references.select_tokens(np.arange(len(references.glosses)) < MAX_TOKENS_PER_RECORDING)
    classifier = sequence_classifier.classifier
    scores = sequence_classifier.compute_scores(references.vectors.astype(np.float32), references.frame_counts)
    labels = select_top_k(scores, TOP_K)
    features = compute_confidence_features(
        classifier,
        scores=scores,
        labels=labels,
        frame_counts=references.frame_counts,
        motion_energies=np.full(len(scores), TYPICAL_MOTION_ENERGY),
        boundary_log_probabilities=np.zeros(len(scores)),
    )
    true_labels = np.array([classifier.labels.get(gloss, -1) for gloss in references.glosses])
    return np.dstack([features, labels == true_labels[:, None]]).astype(np.float32)


def _build_samples(fold_rows: Sequence[Floats], spotting_calibration: Calibration) -> CalibrationSamples:
    """Return every prediction as a segment sample, and each token's best as a spotting sample."""
    spottings = np.concatenate([rows[:, 0] for rows in fold_rows])
    spottings[:, _BOUNDARY_COLUMN] = TYPICAL_BOUNDARY_LOG_PROBABILITY
    spottings[:, _SCORE_COLUMN] += _compute_score_offset(spotting_calibration)
    segments = np.concatenate([rows.reshape(-1, rows.shape[2]) for rows in fold_rows])
    return CalibrationSamples(spottings=spottings, segments=segments)


def _compute_score_offset(spotting_calibration: Calibration) -> float:
    """Return EXACT_SPAN_LOGIT_GAIN as a score, which is the only feature that every released calibration weights."""
    return EXACT_SPAN_LOGIT_GAIN / (spotting_calibration.score or 1)
