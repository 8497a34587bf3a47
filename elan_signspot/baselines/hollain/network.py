"""Define and train the biLSTM of section 4.6. This module requires the `train` extra, so import it only on demand.

A checkpoint is written after each epoch, so that an interrupted run can resume.
"""

import hashlib
import math
import zipfile
from pathlib import Path

import numpy as np
from numpy.random import Generator

from elan_signspot.baselines.hollain.features import INPUT_FRAME_COUNT
from elan_signspot.core.arrays import Floats, Ints
from elan_signspot.core.progress import Progress
from elan_signspot.models.feature_scaler import FeatureScaler
from elan_signspot.runtime.directories import get_cache_directory
from elan_signspot.runtime.files import open_atomic_writer
from elan_signspot.training.keras_backend import keras

UNIT_COUNT = 256
TEMPERATURE = 0.07
# The thesis does not state this value. It is that of the author's published code.
INPUT_NOISE_STD = 0.001
# With Keras's default of 0.99, the moving statistics have not converged after ten epochs on a small corpus.
BATCH_NORM_MOMENTUM = 0.9
BATCH_SIZE = 128
LEARNING_RATE = 0.001
# Tokens of one gloss are shuffled in groups of at most this size. It is that of the author's published code.
MAX_GROUP_SIZE = 4
# Increment this after any change to the network or its training.
CHECKPOINT_VERSION = 2


def build_bilstm(feature_count: int) -> keras.Model:
    """Build the network of Figure 4.2, which maps (token_count, 10, feature_count) to (token_count, UNIT_COUNT)."""
    layers = keras.layers
    return keras.Sequential(
        [
            keras.Input((INPUT_FRAME_COUNT, feature_count)),
            layers.GaussianNoise(INPUT_NOISE_STD),
            layers.Bidirectional(layers.LSTM(UNIT_COUNT, unroll=True)),  # OpenVINO cannot convert the loop.
            layers.Dense(UNIT_COUNT, "relu"),
            layers.BatchNormalization(momentum=BATCH_NORM_MOMENTUM),
            layers.Dense(UNIT_COUNT),
            layers.BatchNormalization(momentum=BATCH_NORM_MOMENTUM),
        ]
    )


def compute_supcon_loss(labels: keras.KerasTensor, embeddings: keras.KerasTensor) -> keras.KerasTensor:
    """Return the supervised contrastive loss (Khosla et al. 2020, equation 2).

    It is averaged over the tokens that have at least one positive, that is, another token with the same label.
    """
    ops = keras.ops
    unit_vectors = ops.normalize(embeddings)
    label_column = ops.reshape(labels, (-1, 1))
    identity = ops.eye(ops.shape(unit_vectors)[0])
    logits = ops.matmul(unit_vectors, ops.transpose(unit_vectors)) / TEMPERATURE
    log_probabilities = ops.log_softmax(logits - 1e9 * identity)
    positive_mask = ops.cast(ops.equal(label_column, ops.transpose(label_column)), "float32") - identity
    positive_counts = ops.sum(positive_mask, axis=1)
    token_losses = -ops.sum(positive_mask * log_probabilities, axis=1) / ops.maximum(positive_counts, 1)
    return ops.sum(token_losses) / ops.maximum(ops.sum(ops.minimum(positive_counts, 1)), 1)


def make_stratified_batches(labels: Ints, rng: Generator) -> list[Ints]:
    """Partition the indices of `labels` into batches that keep groups of one gloss together (section 4.5.3)."""
    shuffled_indices = rng.permutation(len(labels))
    sorted_indices = shuffled_indices[labels[shuffled_indices].argsort(kind="stable")]
    indices_by_gloss = np.split(sorted_indices, np.flatnonzero(np.diff(labels[sorted_indices])) + 1)
    groups = []
    for gloss_indices in indices_by_gloss:
        groups.extend(np.array_split(gloss_indices, math.ceil(len(gloss_indices) / MAX_GROUP_SIZE)))
    epoch_indices = np.concatenate([groups[index] for index in rng.permutation(len(groups))])
    return np.split(epoch_indices, range(BATCH_SIZE, len(epoch_indices), BATCH_SIZE))


def train_bilstm(
    inputs: Floats, labels: Ints, scaler: FeatureScaler, *, epoch_count: int, seed: int, progress: Progress
) -> keras.Model:
    """Train the network on unscaled `inputs` (token_count, 10, feature_count), resuming from a cached checkpoint."""
    keras.backend.clear_session()  # Otherwise a study's many runs accumulate in memory.
    keras.utils.set_random_seed(seed)
    network = build_bilstm(inputs.shape[2])
    network.compile(keras.optimizers.Adam(LEARNING_RATE), compute_supcon_loss)
    network.optimizer.build(network.trainable_variables)
    variables = [*network.variables, *network.optimizer.variables]
    checkpoint_path = _get_checkpoint_path(inputs, labels, seed)
    initial_epoch = _restore_checkpoint(checkpoint_path, variables, epoch_count)
    if initial_epoch:
        progress.note(f"Resuming from a checkpoint after epoch {initial_epoch} of {epoch_count}.")
    for epoch in range(initial_epoch, epoch_count):
        batches = make_stratified_batches(labels, np.random.default_rng([seed, epoch]))
        losses = []
        for batch_number, indices in enumerate(batches, start=1):
            network.reset_metrics()
            batch_inputs = scaler.transform(inputs[indices].astype(np.float32))
            losses.append(network.train_on_batch(batch_inputs, labels[indices]))
            progress.advance("Training", (epoch + batch_number / len(batches)) / epoch_count)
        with open_atomic_writer(checkpoint_path, is_private=True) as file:
            np.savez(file, np.array(epoch + 1), *(variable.numpy() for variable in variables))
        progress.note(f"Epoch {epoch + 1} of {epoch_count}: loss {np.mean(losses):.3f}")
    return network


def _get_checkpoint_path(inputs: Floats, labels: Ints, seed: int) -> Path:
    """Return a cache path that hashes everything the weights depend on, so that a changed corpus starts a new run."""
    digest = hashlib.sha256(repr((CHECKPOINT_VERSION, keras.__version__, seed, inputs.shape)).encode())
    digest.update(np.ascontiguousarray(inputs).data)
    digest.update(np.ascontiguousarray(labels).data)
    return get_cache_directory() / "training" / f"{digest.hexdigest()}.npz"


def _restore_checkpoint(path: Path, variables: list[keras.Variable], max_epoch_count: int) -> int:
    """Assign the values at `path` to `variables`, and return the number of completed epochs.

    Returns 0 and assigns nothing if the checkpoint is missing, is corrupt, or exceeds `max_epoch_count`.
    """
    try:
        with path.open("rb") as file, np.load(file) as arrays:
            completed_epoch_count, *values = arrays.values()
    except OSError, ValueError, EOFError, zipfile.BadZipFile:
        return 0
    if completed_epoch_count > max_epoch_count:
        return 0
    for variable, value in zip(variables, values, strict=True):
        variable.assign(value)
    return int(completed_epoch_count)
