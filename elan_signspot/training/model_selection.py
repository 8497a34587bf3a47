"""Train by the default recipe: fine-tune the networks, and keep them only if they win on the validation set."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from elan_signspot.core.intervals import IntervalSet
from elan_signspot.core.progress import Progress
from elan_signspot.core.track import FRAME_MS
from elan_signspot.dataset.boundary_labels import MAX_ADAPTATION_FRAMES
from elan_signspot.dataset.dataset import SignerRecording
from elan_signspot.dataset.loader import RecordingLoader
from elan_signspot.dataset.splits import Split
from elan_signspot.embedding.encoder import BRANCH_DIMS
from elan_signspot.evaluation.predictions import predict_recording
from elan_signspot.models.model import Model
from elan_signspot.models.references import References
from elan_signspot.spotting.confidence import adapt_calibrations
from elan_signspot.spotting.recipe import DefaultRecipe
from elan_signspot.training.boundary_examples import BoundaryExample
from elan_signspot.training.calibration import clear_calibration_samples, recalibrate_model
from elan_signspot.training.dependencies import TENSORFLOW_REMEDY, has_tensorflow
from elan_signspot.training.examples import TrainingExample, extract_examples
from elan_signspot.training.indexing import index_recordings, report_usable_tokens
from elan_signspot.training.references import build_references
from elan_signspot.training.validation_scores import ValidationScores

DEFAULT_EPOCH_COUNT = 15
# Limits a large corpus to a few minutes of training, unless the number of epochs is given explicitly.
MAX_DEFAULT_STEP_COUNT = 3000
MIN_TRAINING_TOKENS = 300
# The boundary network learns from evenly spaced recordings with about this many annotated frames in all, or two hours.
MAX_BOUNDARY_FRAMES = 180_000
# It takes a step for this many annotated frames, at the default number of epochs.
BOUNDARY_FRAMES_PER_STEP = 120

_RECIPE = DefaultRecipe()


@dataclass(frozen=True, eq=False)
class _TrainingData:
    """Holds one recording's `examples`, and its `references` from the pretrained encoder, in the same token order."""

    recording: SignerRecording
    references: References
    examples: list[TrainingExample]
    boundary_example: BoundaryExample | None


def select_model(
    base_model: Model, split: Split, loader: RecordingLoader, *, epoch_count: int | None, seed: int
) -> Model:
    """Return a model with references for the training and validation sets of `split`.

    Its networks are the fine-tuned ones if those have better scores on the validation set. Otherwise, or if fine-tuning
    is not possible, they are those of `base_model`.
    """
    progress = loader.progress
    if reason := _get_skip_reason(split):
        progress.note(f"Skipping fine-tuning, so the model is the same as from 'signspot index'. {reason}.")
        return recalibrate_model(index_split(base_model, split, loader), _RECIPE)

    boundary_recordings = _select_boundary_recordings(split.training)
    training_data = loader.skip_log.process_each(
        split.training,
        lambda recording: _load_training_data(
            base_model, recording, loader, trains_boundaries=recording in boundary_recordings
        ),
    )
    training_recordings = [data.recording for data in training_data]
    pretrained_model = base_model.add_references([data.references for data in training_data])
    fine_tuned_model = _fine_tune_model(
        base_model, training_data, epoch_count=epoch_count, seed=seed, progress=progress
    )
    fine_tuned_model = index_recordings(fine_tuned_model, _RECIPE, training_recordings, loader)

    pretrained_model, pretrained_scores = _complete_and_score(pretrained_model, split.validation, loader)
    fine_tuned_model, fine_tuned_scores = _complete_and_score(fine_tuned_model, split.validation, loader)
    progress.note(f"Validation with the bundled networks: {pretrained_scores}.")
    progress.note(f"Validation with the fine-tuned networks: {fine_tuned_scores}.")
    if fine_tuned_scores.is_better_than(pretrained_scores):
        progress.note("Keeping the fine-tuned networks.")
        return attach_fallback(fine_tuned_model, pretrained_model)
    progress.note("Keeping the bundled networks.")
    return pretrained_model


def index_split(base_model: Model, split: Split, loader: RecordingLoader) -> Model:
    """Return `base_model` with references for the training and validation sets of `split`, before calibration."""
    return index_recordings(base_model, _RECIPE, [*split.training, *split.validation], loader)


def attach_fallback(trained_model: Model, pretrained_model: Model) -> Model:
    """Return `trained_model` with `pretrained_model`, which has the same sources, as its fallback."""
    return replace(trained_model, fallback=replace(clear_calibration_samples(pretrained_model), signs=()))


def _get_skip_reason(split: Split) -> str | None:
    """Return why fine-tuning is not possible, or None if it is."""
    if not split.validation:
        return "There is no validation set on which to compare the networks"
    token_count = sum(len(recording.signer.tokens) for recording in split.training)
    if token_count < MIN_TRAINING_TOKENS:
        return f"The training set has {token_count} tokens, and fine-tuning requires at least {MIN_TRAINING_TOKENS}"
    if not has_tensorflow():
        return f"TensorFlow is not installed. {TENSORFLOW_REMEDY}"
    return None


def _select_boundary_recordings(recordings: Sequence[SignerRecording]) -> set[SignerRecording]:
    """Return evenly spaced `recordings` with coverage, which have about MAX_BOUNDARY_FRAMES of it or less."""
    covered_recordings = [recording for recording in recordings if recording.signer.coverage]
    frame_count = sum(
        min(MAX_ADAPTATION_FRAMES, IntervalSet(recording.signer.coverage).total_ms / FRAME_MS)
        for recording in covered_recordings
    )
    return set(covered_recordings[:: max(1, math.ceil(frame_count / MAX_BOUNDARY_FRAMES))])


def _load_training_data(
    model: Model, recording: SignerRecording, loader: RecordingLoader, *, trains_boundaries: bool
) -> _TrainingData:
    tracked_recording = loader.load_recording(recording)
    motion = tracked_recording.motion
    references = build_references(model, _RECIPE, tracked_recording)
    report_usable_tokens(recording, len(references.glosses), loader.progress)
    labels = tracked_recording.boundary_labels
    boundary_example = BoundaryExample.from_labels(labels) if trains_boundaries and labels.is_annotated.any() else None
    return _TrainingData(recording, references, extract_examples(motion, recording.signer.tokens), boundary_example)


def _fine_tune_model(
    model: Model, training_data: Sequence[_TrainingData], *, epoch_count: int | None, seed: int, progress: Progress
) -> Model:
    """Return `model` with networks that are fine-tuned on `training_data`. This adds no references."""
    from elan_signspot.training.keras_backend.boundary_training import fine_tune_boundary_network
    from elan_signspot.training.keras_backend.export import export_boundary_network, export_encoder
    from elan_signspot.training.keras_backend.fine_tuning import BATCH_SIZE, fine_tune_encoder

    examples = [example for data in training_data for example in data.examples]
    step_count = math.ceil((epoch_count or DEFAULT_EPOCH_COUNT) * len(examples) / BATCH_SIZE)
    if not epoch_count:
        step_count = min(step_count, MAX_DEFAULT_STEP_COUNT)
    # A span vector starts with the span's mean embedding.
    embeddings = np.concatenate([data.references.vectors[:, : sum(BRANCH_DIMS)] for data in training_data])
    encoder = fine_tune_encoder(examples, embeddings, step_count=step_count, seed=seed, progress=progress)
    model = replace(model, encoder=export_encoder(encoder))

    if boundary_examples := [data.boundary_example for data in training_data if data.boundary_example]:
        frame_count = sum(int(example.is_annotated.sum()) for example in boundary_examples)
        epoch_ratio = (epoch_count or DEFAULT_EPOCH_COUNT) / DEFAULT_EPOCH_COUNT
        step_count = math.ceil(epoch_ratio * frame_count / BOUNDARY_FRAMES_PER_STEP)
        network = fine_tune_boundary_network(boundary_examples, step_count=step_count, seed=seed, progress=progress)
        model = replace(model, boundary_network=export_boundary_network(network))
    sources = tuple(data.references.source for data in training_data)
    return replace(model, trained_on=sources).add_sources(sources)


def _complete_and_score(
    model: Model, validation: Sequence[SignerRecording], loader: RecordingLoader
) -> tuple[Model, ValidationScores]:
    """Return `model` after indexing `validation`, and the scores on `validation` with that model's calibration."""
    complete_model = recalibrate_model(index_recordings(model, _RECIPE, validation, loader), _RECIPE)
    spotter = _RECIPE.create_spotter(replace(complete_model, references=model.references))
    spotter.spotting_calibration, _ = adapt_calibrations(complete_model)
    predictions = loader.process_recordings(validation, lambda recording: predict_recording(spotter, recording))
    return complete_model, ValidationScores.from_predictions(predictions, spotter.labels, spotter.threshold)
