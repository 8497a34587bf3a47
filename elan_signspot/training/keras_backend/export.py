"""Convert Keras networks to OpenVINO's format, which runs without Keras."""

import tempfile
from pathlib import Path

import keras

from elan_signspot.embedding.boundary_network import BoundaryNetwork
from elan_signspot.embedding.encoder import Encoder


def export_encoder(network: keras.Model) -> Encoder:
    """Return `network` as an `Encoder`."""
    return Encoder(*_export_network(network))


def export_boundary_network(network: keras.Model) -> BoundaryNetwork:
    """Return `network` as a `BoundaryNetwork`."""
    return BoundaryNetwork(*_export_network(network))


def _export_network(network: keras.Model) -> tuple[bytes, bytes]:
    """Return the graph and the weights of `network` in OpenVINO's IR format."""
    with tempfile.TemporaryDirectory() as export_directory:
        graph_path = Path(export_directory, "network.xml")
        network.export(str(graph_path), format="openvino", verbose=False)
        return graph_path.read_bytes(), graph_path.with_suffix(".bin").read_bytes()
