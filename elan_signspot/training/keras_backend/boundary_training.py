"""Define the boundary network, pretrain it on several annotation conventions, and fine-tune it on one."""

from collections.abc import Iterator, Sequence

import keras
import numpy as np
from keras import layers, ops
from numpy.random import Generator

from elan_signspot.core.progress import Progress
from elan_signspot.embedding.anchors import ANCHOR_LENGTHS
from elan_signspot.embedding.boundary_network import DILATIONS, HIDDEN_DIM
from elan_signspot.features.boundary_features import BOUNDARY_FEATURE_COUNT, MOTION_FEATURE_COUNT
from elan_signspot.models.pretrained import BOUNDARY_KERAS_FILE, load_keras_weights
from elan_signspot.training.boundary_examples import BoundaryExample, BoundaryWindow, sample_example_indices
from elan_signspot.training.isolated_signs import IsolatedSigns
from elan_signspot.training.keras_backend.layers import TemporalConvolution
from elan_signspot.training.keras_backend.optimization import (
    OUTPUT_LAYER_NAME,
    Batch,
    Schedule,
    fit_network,
    round_weights,
)
from elan_signspot.training.synthesis import synthesize_sentence

BATCH_SIZE = 16
# Synthetic sentences have short signs with long transitions between them, as fast dialogue does.
SYNTHETIC_WINDOW_COUNT = 4
SIGNS_PER_SYNTHETIC_SENTENCE = 40
PAUSE_PROBABILITY = 0.08
SYNTHETIC_DURATION_SCALES = (0.55, 1.3)
# The ranges of the random speed. Pretraining must cover signing that is much faster than its own data.
PRETRAINING_SPEEDS = (0.8, 2.0)
FINE_TUNING_SPEEDS = (0.8, 1.25)
PRETRAINING_LEARNING_RATE = 8e-3
FINE_TUNING_LEARNING_RATE = 3e-3
# With less weight decay and dropout, or twice the steps, the network overfits its few signers.
WEIGHT_DECAY = 0.4

_ANCHOR_COUNT = len(ANCHOR_LENGTHS)
_PROGRESS_LABEL = "Training boundaries"


def build_boundary_network() -> keras.Model:
    """Build an untrained network for `BoundaryNetwork`. The pretrained weights are loaded by position."""
    features = keras.Input((None, BOUNDARY_FEATURE_COUNT))
    motion_features, encoder_features = ops.split(features, [MOTION_FEATURE_COUNT], axis=-1)
    pose_features = layers.Dense(HIDDEN_DIM, "relu")(layers.SpatialDropout1D(0.4)(encoder_features))
    hidden = layers.Dense(HIDDEN_DIM)(motion_features) + layers.Dense(HIDDEN_DIM)(pose_features)
    for dilation in DILATIONS:
        residual = TemporalConvolution(dilation)(layers.LayerNormalization(center=False, scale=False)(hidden))
        hidden = hidden + 0.5 * layers.SpatialDropout1D(0.2)(residual)
    hidden = layers.Dense(HIDDEN_DIM, "relu")(hidden)
    readout = layers.Dense(_ANCHOR_COUNT, bias_initializer=keras.initializers.Constant(-2), name=OUTPUT_LAYER_NAME)
    return keras.Model(features, ops.concatenate([readout(hidden), hidden], axis=-1))


def pretrain_boundary_network(
    signs: IsolatedSigns,
    corpora: Sequence[Sequence[BoundaryExample]],
    *,
    step_count: int,
    seed: int,
    progress: Progress,
) -> keras.Model:
    """Train a new network on synthetic sentences of `signs`, and on the examples of each of `corpora`.

    Each corpus and the synthetic sentences have a correction of their own, which is discarded afterward. So the hidden
    layer keeps what distinguishes annotation conventions, and a user's glosses can select among them.
    """
    keras.utils.set_random_seed(seed)
    network = build_boundary_network()
    convention_count = 1 + len(corpora)
    conventions = keras.Input((1, 1, convention_count))
    logits, hidden = ops.split(network.output, [_ANCHOR_COUNT], axis=-1)
    correction_layer = layers.EinsumDense(
        "bth,hac->btac", (None, _ANCHOR_COUNT, convention_count), bias_axes="ac", kernel_initializer="zeros"
    )
    # Centering makes the shared output the mean over the conventions.
    corrections = ops.sum(correction_layer(hidden) * (conventions - 1 / convention_count), axis=-1)
    fit_network(
        keras.Model([network.input, conventions], logits + corrections),
        keras.losses.BinaryCrossentropy(from_logits=True),
        _generate_pretraining_batches(signs, corpora, np.random.default_rng(seed)),
        Schedule(step_count=step_count, learning_rate=PRETRAINING_LEARNING_RATE, weight_decay=WEIGHT_DECAY),
        label=_PROGRESS_LABEL,
        progress=progress,
    )
    round_weights(network)
    return network


def fine_tune_boundary_network(
    examples: Sequence[BoundaryExample], *, step_count: int, seed: int, progress: Progress
) -> keras.Model:
    """Return the pretrained network after `step_count` training steps on `examples`."""
    keras.utils.set_random_seed(seed)
    rng = np.random.default_rng(seed)
    network = build_boundary_network()
    network.set_weights(load_keras_weights(BOUNDARY_KERAS_FILE))

    def generate_batches() -> Iterator[Batch]:
        while True:
            indices = sample_example_indices(examples, BATCH_SIZE, rng)
            yield _stack_windows([_sample_window(examples[index], FINE_TUNING_SPEEDS, rng) for index in indices])

    fit_network(
        keras.Model(network.input, network.output[..., :_ANCHOR_COUNT]),
        keras.losses.BinaryCrossentropy(from_logits=True),
        generate_batches(),
        Schedule(step_count=step_count, learning_rate=FINE_TUNING_LEARNING_RATE, weight_decay=0),
        label=_PROGRESS_LABEL,
        progress=progress,
    )
    return network


def _generate_pretraining_batches(
    signs: IsolatedSigns, corpora: Sequence[Sequence[BoundaryExample]], rng: Generator
) -> Iterator[Batch]:
    examples = [example for corpus in corpora for example in corpus]
    conventions = [number for number, corpus in enumerate(corpora, start=1) for _ in corpus]
    synthetic_count = SYNTHETIC_WINDOW_COUNT if examples else BATCH_SIZE
    while True:
        indices = sample_example_indices(examples, BATCH_SIZE - synthetic_count, rng) if examples else []
        windows = [_sample_window(examples[index], PRETRAINING_SPEEDS, rng) for index in indices]
        windows += [_synthesize_example(signs, rng).sample_window(1, rng) for _ in range(synthetic_count)]
        window_conventions = [*(conventions[index] for index in indices), *[0] * synthetic_count]
        one_hot_conventions = np.eye(1 + len(corpora), dtype=np.float32)[window_conventions, None, None]
        batch = _stack_windows(windows)
        yield batch._replace(inputs=[batch.inputs, one_hot_conventions])


def _synthesize_example(signs: IsolatedSigns, rng: Generator) -> BoundaryExample:
    sentence = synthesize_sentence(
        signs,
        rng.integers(len(signs.labels), size=SIGNS_PER_SYNTHETIC_SENTENCE),
        rng,
        pause_probability=PAUSE_PROBABILITY,
        duration_scale=rng.uniform(*SYNTHETIC_DURATION_SCALES),
    )
    return BoundaryExample(sentence.skeleton, sentence.spans, np.ones(len(sentence.skeleton), bool))


def _sample_window(example: BoundaryExample, speed_range: tuple[float, float], rng: Generator) -> BoundaryWindow:
    return example.sample_window(np.exp(rng.uniform(*np.log(speed_range))), rng)


def _stack_windows(windows: Sequence[BoundaryWindow]) -> Batch:
    return Batch(*map(np.stack, zip(*windows, strict=True)))
