"""This module removes the channels of an OpenVINO model that cannot affect its output."""

import math
from typing import Any

import numpy as np

# SIMD instructions process 8 or 16 channels at a time, so a partial block saves nothing.
_CHANNEL_BLOCK_SIZE = 16
_MAX_ZERO_NORM = 1e-4


def prune_zero_channels(model: Any, gather: Any) -> None:
    """Remove, in place, the expanded channels of each bottleneck block of `model` whose output weights are zero.

    MediaPipe's hand network has many of these in its last blocks. `gather` is OpenVINO's operation of that name.
    """
    for node in model.get_ordered_ops():
        if node.get_type_name() != "Convolution" or node.input_value(0).node.get_type_name() != "Clamp":
            continue
        weights = node.input_value(1).node.input_value(0).node
        if weights.get_type_name() != "Constant":
            continue
        channel_norms = np.linalg.norm(weights.data.astype(np.float32), axis=0).ravel()
        nonzero_count = int((channel_norms > _MAX_ZERO_NORM).sum())
        retained_count = math.ceil(nonzero_count / _CHANNEL_BLOCK_SIZE) * _CHANNEL_BLOCK_SIZE
        if retained_count >= len(channel_norms):
            continue
        retained_channels = np.sort(np.argsort(-channel_norms, kind="stable")[:retained_count])
        for block_node in _find_block_nodes(node):
            if block_node.get_input_size() > 1:
                # The channels are axis 1 of a bias and of the projection's weights, and axis 0 of the other weights.
                axis = 1 if block_node.get_type_name() == "Add" or block_node is node else 0
                pruned_weights = gather(block_node.input_value(1), retained_channels, axis)
                block_node.input(1).replace_source_output(pruned_weights.output(0))
    model.validate_nodes_and_infer_types()


def _find_block_nodes(projection: Any) -> list[Any]:
    """Return the nodes from the expansion convolution, through the depthwise convolution, to `projection`."""
    nodes = [projection, projection.input_value(0).node]
    while nodes[-1].get_type_name() != "Convolution":
        nodes.append(nodes[-1].input_value(0).node)
    return nodes[::-1]
