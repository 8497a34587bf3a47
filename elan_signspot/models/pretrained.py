"""This module reads the pretrained files that the package ships, and encodes them for `signspot pretrain`."""

import io
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import msgspec
import numpy as np

from elan_signspot.core.arrays import Floats
from elan_signspot.embedding.boundary_network import BOUNDARY_GRAPH_FILE, BOUNDARY_WEIGHTS_FILE, BoundaryNetwork
from elan_signspot.embedding.encoder import GRAPH_FILE, WEIGHTS_FILE, Encoder
from elan_signspot.models.calibration import Calibration
from elan_signspot.models.schema import StoredCalibration, StoredHeads, encode_json
from elan_signspot.runtime.files import read_bytes

PRETRAINED_DIRECTORY = Path(__file__).with_name("bundled")
ENCODER_KERAS_FILE = "encoder-keras.npz"
BOUNDARY_KERAS_FILE = "boundary-keras.npz"
HEADS_FILE = "heads.json"
PRETRAINED_FILES = (
    GRAPH_FILE,
    WEIGHTS_FILE,
    ENCODER_KERAS_FILE,
    BOUNDARY_GRAPH_FILE,
    BOUNDARY_WEIGHTS_FILE,
    BOUNDARY_KERAS_FILE,
    HEADS_FILE,
)


@dataclass(frozen=True, kw_only=True)
class DefaultHeads:
    """These are the priors of the calibrations, which the user's glosses then adapt."""

    spotting_calibration: Calibration
    segment_calibration: Calibration
    training_media_digests: frozenset[str]
    """The recordings that the networks were trained on. Predictions on them say nothing about new ones."""


@cache
def load_pretrained_encoder() -> Encoder:
    """Return the pretrained encoder."""
    return Encoder(_read_pretrained_file(GRAPH_FILE), _read_pretrained_file(WEIGHTS_FILE), is_bundled=True)


@cache
def load_pretrained_boundary_network() -> BoundaryNetwork:
    """Return the pretrained boundary network."""
    graph = _read_pretrained_file(BOUNDARY_GRAPH_FILE)
    return BoundaryNetwork(graph, _read_pretrained_file(BOUNDARY_WEIGHTS_FILE), is_bundled=True)


@cache
def load_default_heads() -> DefaultHeads:
    """Return the heads that were fitted to the pretrained networks."""
    stored = msgspec.json.decode(_read_pretrained_file(HEADS_FILE), type=StoredHeads)
    return DefaultHeads(
        spotting_calibration=stored.spotting_calibration.to_calibration(),
        segment_calibration=stored.segment_calibration.to_calibration(),
        training_media_digests=frozenset(stored.training_media_digests),
    )


def load_keras_weights(filename: str) -> list[Floats]:
    """Return a pretrained network's weights in Keras's order, for fine-tuning."""
    return list(np.load(io.BytesIO(_read_pretrained_file(filename))).values())


def encode_keras_weights(all_weights: Sequence[Floats]) -> bytes:
    """Return the content of a file for `load_keras_weights`, with `all_weights` as float16."""
    buffer = io.BytesIO()
    np.savez(buffer, *(weights.astype(np.float16) for weights in all_weights))
    return buffer.getvalue()


def encode_heads(heads: DefaultHeads) -> bytes:
    """Return the content of HEADS_FILE for `heads`."""
    stored = StoredHeads(
        spotting_calibration=StoredCalibration.from_calibration(heads.spotting_calibration),
        segment_calibration=StoredCalibration.from_calibration(heads.segment_calibration),
        training_media_digests=sorted(heads.training_media_digests),
    )
    return encode_json(stored) + b"\n"


def _read_pretrained_file(filename: str) -> bytes:
    return read_bytes(PRETRAINED_DIRECTORY / filename)
