"""Define the classifier head and the batches with which pretraining and fine-tuning train the encoder."""

from collections.abc import Iterator

import keras
import numpy as np
from keras import layers, ops
from numpy.random import Generator

from elan_signspot.core.arrays import Floats, FrameSpans, Ints
from elan_signspot.core.progress import Progress
from elan_signspot.embedding.encoder import BRANCH_DIMS
from elan_signspot.features.encoder_features import compute_encoder_features
from elan_signspot.features.skeleton import Skeleton
from elan_signspot.training.keras_backend.optimization import OUTPUT_LAYER_NAME, Batch, Schedule, fit_network

COSINE_SCALE = 11
# A boundary is shifted by up to this fraction of its span, or by one frame if that is more.
MAX_SHIFT_FRACTION = 0.15

_BRANCH_COUNT = len(BRANCH_DIMS)
_BRANCH_SPLIT_INDICES = np.cumsum(BRANCH_DIMS)[:-1].tolist()
# TensorFlow prepares its kernels again for each input length, so lengths are padded to a multiple of this.
_PADDING_MULTIPLE_FRAMES = 64


def build_classifier(encoder: keras.Model, centroids: Floats, log_priors: Floats) -> keras.Model:
    """Add a cosine classifier to each branch of `encoder`.

    `centroids` (gloss_count, embedding_dim) initializes the trainable class weights, and `log_priors` (gloss_count,)
    is a fixed bias. The model maps the inputs of `make_batch` to one array of logits per branch.
    """
    pooling_weights = keras.Input((None, None), batch_size=1)
    means_by_branch = ops.split(ops.matmul(pooling_weights, encoder.output), _BRANCH_SPLIT_INDICES, axis=-1)
    centroids_by_branch = np.split(centroids, _BRANCH_SPLIT_INDICES, axis=1)
    logits: list[keras.KerasTensor] = []
    for span_means, branch_centroids in zip(means_by_branch, centroids_by_branch, strict=True):
        name = f"{OUTPUT_LAYER_NAME}_{len(logits)}"
        cosine_layer = layers.Dense(len(centroids), use_bias=False, kernel_constraint="unit_norm", name=name)
        cosines = cosine_layer(layers.UnitNormalization()(span_means))
        logits.append(COSINE_SCALE * cosines + log_priors.astype(np.float32))
        cosine_layer.set_weights([branch_centroids.T / (np.linalg.norm(branch_centroids, axis=1) + 1e-9)])
    return keras.Model([encoder.input, pooling_weights], logits)


def make_batch(skeleton: Skeleton, spans: FrameSpans, labels: Ints, rng: Generator) -> Batch:
    """Return a batch of the `spans` of `skeleton`, with each boundary shifted randomly.

    The shift imitates annotators and sliding windows, which never match a sign's boundaries exactly. The inputs are the
    features (1, frame_count, feature_count), and weights (1, span_count, frame_count) that average each span.
    """
    max_shifts = (MAX_SHIFT_FRACTION * spans.lengths).round().astype(int).clip(min=1)
    start_shifts, end_shifts = rng.integers(-max_shifts, max_shifts, (2, len(spans)), endpoint=True)
    starts = (spans.starts + start_shifts).clip(0, len(skeleton) - 1)
    ends = (spans.ends + end_shifts).clip(starts + 1, len(skeleton))
    padding_frames = -len(skeleton) % _PADDING_MULTIPLE_FRAMES
    features = np.pad(compute_encoder_features(skeleton), ((0, padding_frames), (0, 0)), "wrap")
    frame_indices = np.arange(len(features))
    span_masks = ((frame_indices >= starts[:, None]) & (frame_indices < ends[:, None])).astype(np.float32)
    pooling_weights = span_masks / span_masks.sum(axis=1, keepdims=True)
    return Batch(inputs=[features[None], pooling_weights[None]], targets=[labels[None]] * _BRANCH_COUNT)


def fit_classifier(classifier: keras.Model, batches: Iterator[Batch], schedule: Schedule, progress: Progress) -> None:
    """Train `classifier` on `batches` from `make_batch`, with a cross-entropy loss for each branch."""
    losses = [keras.losses.SparseCategoricalCrossentropy(from_logits=True)] * _BRANCH_COUNT
    fit_network(classifier, losses, batches, schedule, label="Training the encoder", progress=progress)
