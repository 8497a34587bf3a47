"""Train everything that the package bundles, and encode it as files."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from elan_signspot.core.progress import Progress
from elan_signspot.dataset.dataset import TrackedRecording
from elan_signspot.embedding.boundary_network import BOUNDARY_GRAPH_FILE, BOUNDARY_WEIGHTS_FILE
from elan_signspot.embedding.encoder import GRAPH_FILE, WEIGHTS_FILE
from elan_signspot.models.model import Model
from elan_signspot.models.pretrained import (
    BOUNDARY_KERAS_FILE,
    ENCODER_KERAS_FILE,
    HEADS_FILE,
    DefaultHeads,
    encode_heads,
    encode_keras_weights,
)
from elan_signspot.training.boundary_examples import BoundaryExample
from elan_signspot.training.default_heads import fit_default_calibrations
from elan_signspot.training.examples import extract_examples
from elan_signspot.training.isolated_signs import IsolatedSigns

# The boundary network is trained for this fraction of the encoder's steps.
BOUNDARY_STEP_RATIO = 0.2


def train_pretrained_files(
    signs: IsolatedSigns,
    training: Sequence[TrackedRecording],
    validation: Sequence[TrackedRecording],
    *,
    step_count: int,
    seed: int,
    progress: Progress,
) -> dict[str, bytes]:
    """Return the content of each of PRETRAINED_FILES.

    Both networks learn from `signs` and `training`. The calibrations are fitted on `validation`, and without it they
    are those of the bundled networks.
    """
    from elan_signspot.training.keras_backend.boundary_training import pretrain_boundary_network
    from elan_signspot.training.keras_backend.export import export_boundary_network, export_encoder
    from elan_signspot.training.keras_backend.pretraining import pretrain_encoder

    examples = [
        example for recording in training for example in extract_examples(recording.motion, recording.signer.tokens)
    ]
    progress.note(f"Training on {len(signs.labels)} clips of {len(signs.glosses)} glosses, and {len(examples)} tokens.")
    keras_encoder = pretrain_encoder(signs, examples, step_count=step_count, seed=seed, progress=progress)
    keras_boundary_network = pretrain_boundary_network(
        signs,
        group_boundary_examples(training),
        step_count=max(1, round(BOUNDARY_STEP_RATIO * step_count)),
        seed=seed,
        progress=progress,
    )
    model = replace(
        Model.from_pretrained(),
        encoder=export_encoder(keras_encoder),
        boundary_network=export_boundary_network(keras_boundary_network),
    )
    if validation:
        progress.note("Fitting the calibrations.")
        model = fit_default_calibrations(model, training, validation, seed)
    else:
        progress.note("There is no validation set, so the calibrations are copied from the bundled networks.")
    heads = DefaultHeads(
        spotting_calibration=model.spotting_calibration,
        segment_calibration=model.segment_calibration,
        training_media_digests=frozenset(recording.source.media_digest for recording in training),
    )
    return {
        GRAPH_FILE: model.encoder.graph,
        WEIGHTS_FILE: model.encoder.weights,
        ENCODER_KERAS_FILE: encode_keras_weights(keras_encoder.get_weights()),
        BOUNDARY_GRAPH_FILE: model.boundary_network.graph,
        BOUNDARY_WEIGHTS_FILE: model.boundary_network.weights,
        BOUNDARY_KERAS_FILE: encode_keras_weights(keras_boundary_network.get_weights()),
        HEADS_FILE: encode_heads(heads),
    }


def group_boundary_examples(recordings: Sequence[TrackedRecording]) -> list[list[BoundaryExample]]:
    """Return the examples of the `recordings` that have coverage, by directory. Each has its own conventions."""
    examples_by_directory = defaultdict[Path, list[BoundaryExample]](list)
    for recording in recordings:
        labels = recording.boundary_labels
        if labels.is_annotated.any():
            examples_by_directory[recording.path.parent].append(BoundaryExample.from_labels(labels))
    return list(examples_by_directory.values())
