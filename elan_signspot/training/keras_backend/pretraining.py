"""Pretrain the encoder on synthetic sentences of isolated signs together with tokens of continuous signing."""

from collections.abc import Iterator, Sequence

import keras
import numpy as np
from numpy.random import Generator

from elan_signspot.core.arrays import FrameSpans, Ints
from elan_signspot.core.progress import NULL_PROGRESS, Progress
from elan_signspot.embedding.encoder import BRANCH_DIMS
from elan_signspot.training.examples import TrainingExample, join_examples
from elan_signspot.training.isolated_signs import IsolatedSigns
from elan_signspot.training.keras_backend.classifier import build_classifier, fit_classifier, make_batch
from elan_signspot.training.keras_backend.network import build_encoder
from elan_signspot.training.keras_backend.optimization import Batch, Schedule, round_weights
from elan_signspot.training.synthesis import synthesize_sentence

BATCH_SIZE = 128
# This many spans of a batch are tokens of continuous signing, if there are any.
TOKENS_PER_BATCH = 42
# Narratives and interpreted broadcasts are slower than dialogue, so their tokens are sped up.
MEAN_LOG_SPEED = 0.2
LEARNING_RATE = 6e-3
WEIGHT_DECAY = 0.15


def pretrain_encoder(
    signs: IsolatedSigns,
    examples: Sequence[TrainingExample] = (),
    *,
    step_count: int,
    seed: int,
    progress: Progress = NULL_PROGRESS,
) -> keras.Model:
    """Train a new encoder to classify `signs` and `examples`, whose glosses are separate classes."""
    keras.utils.set_random_seed(seed)
    rng = np.random.default_rng(seed)
    encoder = build_encoder()
    example_glosses, example_labels = np.unique_inverse([example.gloss for example in examples])
    gloss_count = len(signs.glosses) + len(example_glosses)
    initial_centroids = rng.normal(size=(gloss_count, sum(BRANCH_DIMS)))
    fit_classifier(
        build_classifier(encoder, initial_centroids, log_priors=np.zeros(gloss_count)),
        _generate_batches(signs, examples, len(signs.glosses) + example_labels, rng),
        Schedule(step_count=step_count, learning_rate=LEARNING_RATE, weight_decay=WEIGHT_DECAY),
        progress,
    )
    round_weights(encoder)
    return encoder


def _generate_batches(
    signs: IsolatedSigns, examples: Sequence[TrainingExample], example_labels: Ints, rng: Generator
) -> Iterator[Batch]:
    token_count = TOKENS_PER_BATCH if examples else 0
    # A gloss is sampled in proportion to the square root of its count, or a few frequent ones would fill the batches.
    sampling_weights = np.bincount(example_labels)[example_labels] ** -0.5
    while True:
        clip_indices = rng.integers(len(signs.labels), size=BATCH_SIZE - token_count)
        sentence = synthesize_sentence(signs, clip_indices, rng)
        skeleton, spans, labels = sentence.skeleton, sentence.spans, signs.labels[clip_indices]
        if examples:
            indices = rng.choice(len(examples), token_count, p=sampling_weights / sampling_weights.sum())
            frames, tokens = join_examples([examples[index] for index in indices], rng, mean_log_speed=MEAN_LOG_SPEED)
            tokens = tokens.shift_frames(len(skeleton))
            skeleton = np.concatenate([skeleton, frames])
            spans = FrameSpans(np.r_[spans.starts, tokens.starts], np.r_[spans.ends, tokens.ends])
            labels = np.r_[labels, example_labels[indices]]
        yield make_batch(skeleton, spans, labels, rng)
