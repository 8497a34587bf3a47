"""Run the training loop that both networks share."""

from collections.abc import Iterator
from dataclasses import dataclass
from statistics import fmean
from typing import Any, NamedTuple

import keras

from elan_signspot.core.progress import Progress

# Layers with this in their name are optimized by AdamW. Muon suits only the hidden layers.
OUTPUT_LAYER_NAME = "readout"
# Tracing the training graph takes longer than this many steps without it.
_MAX_EAGER_STEP_COUNT = 10


class Batch(NamedTuple):
    """These are the arguments of `keras.Model.train_on_batch`."""

    inputs: Any
    targets: Any
    loss_weights: Any = None


@dataclass(frozen=True, kw_only=True)
class Schedule:
    """The learning rate rises linearly to `learning_rate`, and then falls to 0 along a cosine."""

    step_count: int
    learning_rate: float
    weight_decay: float


def fit_network(
    network: keras.Model, loss: Any, batches: Iterator[Batch], schedule: Schedule, *, label: str, progress: Progress
) -> None:
    """Train `network` with Muon, which needs far fewer steps than AdamW. Progress is reported under `label`."""
    step_count = schedule.step_count
    warmup_step_count = step_count // 20
    learning_rate = keras.optimizers.schedules.CosineDecay(
        0.0, step_count - warmup_step_count, warmup_target=schedule.learning_rate, warmup_steps=warmup_step_count
    )
    optimizer = keras.optimizers.Muon(
        learning_rate,
        weight_decay=schedule.weight_decay,
        adam_weight_decay=schedule.weight_decay,
        exclude_layers=[OUTPUT_LAYER_NAME],
    )
    network.compile(optimizer, loss, run_eagerly=step_count <= _MAX_EAGER_STEP_COUNT)
    steps_per_note = max(1, step_count // 5)
    losses = []
    # Model.fit() infers a fixed input shape from a generator's first batches, and fails on a later, longer one.
    for step in range(1, step_count + 1):
        losses.append(network.train_on_batch(*next(batches), return_dict=True)["loss"])
        progress.advance(label, step / step_count)
        if step % steps_per_note == 0:
            progress.note(f"{label}: step {step} of {step_count}, mean loss {fmean(losses[-steps_per_note:]):.3f}")


def round_weights(network: keras.Model) -> None:
    """Round the weights of `network` to float16, the precision in which pretrained weights are stored."""
    network.set_weights([weights.astype("float16") for weights in network.get_weights()])
