"""Define the layers that both networks use."""

from keras import KerasTensor, layers, ops

_KERNEL_SIZE = 3


class TemporalConvolution(layers.Layer):  # type: ignore[misc]
    """This is a convolution over three frames, `dilation` apart, followed by ReLU. It keeps the channel count.

    Unlike that of Conv1D, its kernel is stored as a matrix, because Muon orthogonalizes only the updates of matrices.
    """

    def __init__(self, dilation: int = 1) -> None:
        super().__init__()
        self._dilation = dilation

    def build(self, input_shape: tuple[int, ...]) -> None:
        """Create the weights for inputs of shape (batch_size, frame_count, channel_count)."""
        channel_count = input_shape[-1]
        self._kernel_shape = (_KERNEL_SIZE, channel_count, channel_count)
        self.kernel = self.add_weight((_KERNEL_SIZE * channel_count, channel_count), "glorot_uniform")
        self.bias = self.add_weight((channel_count,), "zeros")

    def call(self, inputs: KerasTensor) -> KerasTensor:
        """Return the activations, with zero padding at both ends."""
        kernel = ops.reshape(self.kernel, self._kernel_shape)
        if self._dilation == 1:
            return ops.relu(ops.conv(inputs, kernel, padding="same") + self.bias)
        # TensorFlow's dilated convolution is slow on a CPU.
        padded = ops.pad(inputs, ((0, 0), (self._dilation, self._dilation), (0, 0)))
        taps = [padded[:, : -2 * self._dilation], inputs, padded[:, 2 * self._dilation :]]
        return ops.relu(ops.matmul(ops.concatenate(taps, axis=-1), self.kernel) + self.bias)
