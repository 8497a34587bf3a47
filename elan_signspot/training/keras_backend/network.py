"""Define the layers of the default encoder.

The encoder has five parallel branches, each with its own subset of the input features and its own loss. A single
network with all features learns only the cues that separate the training signs. A branch that receives only the
handshape must represent all of it, and therefore also separates the signs of another language.

The pretrained weights are loaded by position, so the order of the layers must not change.
"""

import keras
import numpy as np
from keras import KerasTensor, layers, ops

from elan_signspot.embedding.encoder import BRANCH_DIMS
from elan_signspot.features.encoder_features import HAND_FEATURE_COUNT, HANDSHAPE_FEATURE_COUNT
from elan_signspot.models.pretrained import ENCODER_KERAS_FILE, load_keras_weights
from elan_signspot.training.keras_backend.layers import TemporalConvolution

RESIDUAL_BLOCK_COUNT = 3
# Relative norm of each branch in the embedding, in the order of BRANCH_DIMS. Chosen by cross-validation.
BRANCH_WEIGHTS = (1, 0.7, 0.5, 0.7, 0.7)

# The handshape features include the offsets of joints 1 to 20 from the palm center. Joint `j` is in column `j - 1`.
_X_COLUMNS = slice(0, 20)
_Y_COLUMNS = slice(40, 60)
_KNUCKLE_COLUMNS = np.array([5, 9, 13, 17]) - 1
_INDEX_KNUCKLE_COLUMN = slice(4, 5)
_LITTLE_KNUCKLE_COLUMN = slice(16, 17)
# Joint pairs whose distance is a feature: between fingertips, and from each tip to the thumb's base and its own base.
_JOINT_PAIRS = np.array(
    [(4, 8), (4, 12), (4, 16), (4, 20), (8, 12), (12, 16), (16, 20)]
    + [(tip, base) for tip in (4, 8, 12, 16, 20) for base in (1, tip - 3)]
)
# A hand that points at the camera has no clear axis. This term in the denominator fades its coordinates to zero.
_AXIS_LENGTH_OFFSET = 0.03


def build_encoder() -> keras.Model:
    """Build an untrained encoder that maps (1, frame_count, feature_count) to (1, frame_count, embedding_dim).

    Each frame's embedding depends on RESIDUAL_BLOCK_COUNT input frames on either side.
    """
    features = keras.Input((None, 2 * HAND_FEATURE_COUNT), batch_size=1)
    hands = ops.split(features, 2, axis=-1)
    handshapes = [hand[..., :HANDSHAPE_FEATURE_COUNT] for hand in hands]
    positions = [hand[..., HANDSHAPE_FEATURE_COUNT:] for hand in hands]
    dominant_handshape = handshapes[1]
    # Both hands share one handshape network, so the left hand benefits from the far more numerous right-hand samples.
    shared_network = _build_handshape_network()
    branch_inputs = (
        [*map(shared_network, handshapes), *positions],
        [_build_handshape_network()(dominant_handshape)],
        [_build_handshape_network()(_normalize_orientation(dominant_handshape))],
        positions,
        [*positions, *_select_knuckle_offsets(handshapes)],
    )
    scales = np.array(BRANCH_WEIGHTS) / np.linalg.norm(BRANCH_WEIGHTS) / np.sqrt(BRANCH_DIMS)
    embeddings = [
        _apply_temporal_network(ops.concatenate(inputs, axis=-1), branch_dim) * scale
        for inputs, branch_dim, scale in zip(branch_inputs, BRANCH_DIMS, scales.tolist(), strict=True)
    ]
    return keras.Model(features, ops.concatenate(embeddings, axis=-1))


def build_pretrained_encoder() -> keras.Model:
    """Build the encoder with the bundled weights."""
    encoder = build_encoder()
    encoder.set_weights(load_keras_weights(ENCODER_KERAS_FILE))
    return encoder


def _build_handshape_network() -> keras.Sequential:
    return keras.Sequential([layers.Dense(192, "relu"), layers.Dense(96, "relu")])


def _select_knuckle_offsets(handshapes: list[KerasTensor]) -> list[KerasTensor]:
    """Return the x and y offsets of each hand's knuckles, which encode the palm's orientation."""
    return [
        ops.take(handshape[..., columns], _KNUCKLE_COLUMNS, axis=-1)
        for handshape in handshapes
        for columns in (_X_COLUMNS, _Y_COLUMNS)
    ]


def _normalize_orientation(handshape: KerasTensor) -> KerasTensor:
    """Return rotation-invariant features of `handshape`, with the knuckles up and the thumb on a fixed side."""
    x = handshape[..., _X_COLUMNS]
    y = handshape[..., _Y_COLUMNS]
    axis_x = ops.mean(ops.take(x, _KNUCKLE_COLUMNS, axis=-1), axis=-1, keepdims=True)
    axis_y = ops.mean(ops.take(y, _KNUCKLE_COLUMNS, axis=-1), axis=-1, keepdims=True)
    axis_length = _compute_norm(axis_x, axis_y) + _AXIS_LENGTH_OFFSET
    longitudinal = (x * axis_x + y * axis_y) / axis_length
    lateral = (y * axis_x - x * axis_y) / axis_length
    thumb_side = ops.tanh(2 * (lateral[..., _INDEX_KNUCKLE_COLUMN] - lateral[..., _LITTLE_KNUCKLE_COLUMN]))
    pair_x = _compute_pair_offsets(x)
    pair_y = _compute_pair_offsets(y)
    return ops.concatenate([longitudinal, lateral * thumb_side, thumb_side, _compute_norm(pair_x, pair_y) - 1], axis=-1)


def _compute_norm(x: KerasTensor, y: KerasTensor) -> KerasTensor:
    return ops.sqrt(x * x + y * y + 1e-6)


def _compute_pair_offsets(coordinates: KerasTensor) -> KerasTensor:
    first_columns, second_columns = _JOINT_PAIRS.T - 1
    return ops.subtract(ops.take(coordinates, first_columns, axis=-1), ops.take(coordinates, second_columns, axis=-1))


def _apply_temporal_network(inputs: KerasTensor, output_dim: int) -> KerasTensor:
    """Apply residual temporal convolutions, and return `output_dim` batch-normalized values per frame."""
    hidden_dim = output_dim + 64
    hidden = layers.Dense(hidden_dim)(inputs)
    for _ in range(RESIDUAL_BLOCK_COUNT):
        residual = TemporalConvolution()(layers.BatchNormalization()(hidden))
        hidden = hidden + layers.Dense(hidden_dim)(residual)
    hidden = layers.Dense(2 * hidden_dim, "relu")(layers.BatchNormalization()(hidden))
    return layers.BatchNormalization(center=False, scale=False)(layers.Dense(output_dim)(hidden))
