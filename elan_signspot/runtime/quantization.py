"""This module converts the convolutions of an OpenVINO model to 8-bit integers, without calibration data."""

from typing import Any

import numpy as np

from elan_signspot.core.arrays import Floats

_RELU6_MAX = 6
# The range of the activations between two bottleneck blocks. MediaPipe's hand networks rarely exceed it.
_MAX_LINEAR_ACTIVATION = 16
# The first convolutions respond to faint edges, and quantizing them would triple the landmark error.
_FLOAT_CONVOLUTION_INDICES = frozenset({0, 1, 4})
# Without VNNI instructions, two products are summed in 16 bits, which overflows unless the weights have only 7 bits.
_POINTWISE_WEIGHT_HEADROOM = 2
_ACTIVATION_LEVEL_COUNT = 256
_WEIGHT_LEVEL_COUNT = 255


def quantize_convolutions(model: Any, opset: Any) -> None:
    """Insert FakeQuantize nodes into `model`, a MobileNet with ReLU6. `opset` is a module of OpenVINO's operations.

    The compiler replaces a convolution whose two inputs are such nodes by an integer convolution.
    """

    def quantize_input(node_input: Any, low: float | Floats, high: float | Floats, level_count: int) -> None:
        limits = [opset.constant(np.asarray(limit, np.float32)) for limit in (low, high, low, high)]
        quantizer = opset.fake_quantize(node_input.get_source_output(), *limits, level_count)
        node_input.replace_source_output(quantizer.output(0))

    convolutions = [node for node in model.get_ordered_ops() if node.get_type_name().endswith("Convolution")]
    for index, node in enumerate(convolutions):
        if index in _FLOAT_CONVOLUTION_INDICES:
            continue
        if node.input_value(0).node.get_type_name() == "Clamp":
            quantize_input(node.input(0), 0, _RELU6_MAX, _ACTIVATION_LEVEL_COUNT)
        else:
            # In a signed 8-bit range, the highest value is one step closer to zero than the lowest.
            high = _MAX_LINEAR_ACTIVATION * (1 - 2 / _ACTIVATION_LEVEL_COUNT)
            quantize_input(node.input(0), -_MAX_LINEAR_ACTIVATION, high, _ACTIVATION_LEVEL_COUNT)

        weights = _evaluate_weights(node.input_value(1))
        channel_limits = abs(weights).max(axis=tuple(range(1, weights.ndim)), keepdims=True) + 1e-9
        if node.get_type_name() == "Convolution":
            channel_limits *= _POINTWISE_WEIGHT_HEADROOM
        node.input(1).replace_source_output(opset.constant(weights).output(0))
        quantize_input(node.input(1), -channel_limits, channel_limits, _WEIGHT_LEVEL_COUNT)


def _evaluate_weights(output: Any) -> Floats:
    """Return the value of `output`, which is a constant that was converted, transposed, reshaped or pruned."""
    node = output.node
    if node.get_type_name() == "Constant":
        return node.data.astype(np.float32)
    weights = _evaluate_weights(node.input_value(0))
    match node.get_type_name():
        case "Transpose":
            return weights.transpose(node.input_value(1).node.data)
        case "Gather":
            return weights.take(node.input_value(1).node.data, axis=node.input_value(2).node.data.item())
        case _:
            return np.ascontiguousarray(weights).reshape(tuple(output.shape))
