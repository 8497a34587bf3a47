"""Fine-tune the pretrained encoder on the tokens of one corpus."""

from collections.abc import Iterator, Sequence

import keras
import numpy as np
from numpy.random import Generator

from elan_signspot.core.arrays import Floats, Ints
from elan_signspot.core.progress import Progress
from elan_signspot.training.examples import TrainingExample, join_examples
from elan_signspot.training.keras_backend.classifier import build_classifier, fit_classifier, make_batch
from elan_signspot.training.keras_backend.network import build_pretrained_encoder
from elan_signspot.training.keras_backend.optimization import Batch, Schedule

BATCH_SIZE = 64
# Both were chosen by cross-validation. With log priors in the logits, the encoder need not learn gloss frequencies.
LEARNING_RATE = 1e-3
LOG_PRIOR_WEIGHT = 0.5


def fine_tune_encoder(
    examples: Sequence[TrainingExample], embeddings: Floats, *, step_count: int, seed: int, progress: Progress
) -> keras.Model:
    """Return the pretrained encoder after `step_count` training steps on `examples`.

    `embeddings` (example_count, embedding_dim) is the pretrained encoder's output for `examples`. Its mean direction
    per gloss initializes the classifier.
    """
    keras.utils.set_random_seed(seed)
    glosses = [example.gloss for example in examples]
    _, labels, token_counts = np.unique(glosses, return_inverse=True, return_counts=True)
    centroids = np.zeros((len(token_counts), embeddings.shape[1]), np.float32)
    np.add.at(centroids, labels, embeddings)
    encoder = build_pretrained_encoder()
    for layer in encoder.layers:
        # Batch statistics from one small corpus would generalize to new signers worse than the pretrained ones.
        layer.trainable = not isinstance(layer, keras.layers.BatchNormalization)
    fit_classifier(
        build_classifier(encoder, centroids, log_priors=LOG_PRIOR_WEIGHT * np.log(token_counts)),
        _generate_batches(examples, labels, np.random.default_rng(seed)),
        Schedule(step_count=step_count, learning_rate=LEARNING_RATE, weight_decay=0),
        progress,
    )
    return encoder


def _generate_batches(examples: Sequence[TrainingExample], labels: Ints, rng: Generator) -> Iterator[Batch]:
    while True:
        indices = rng.integers(len(examples), size=BATCH_SIZE)
        skeleton, spans = join_examples([examples[index] for index in indices], rng)
        yield make_batch(skeleton, spans, labels[indices], rng)
