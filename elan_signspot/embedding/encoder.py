"""The encoder is the neural network that maps features to embeddings."""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from elan_signspot.core.arrays import Floats
from elan_signspot.features.encoder_features import FRAME_FEATURE_COUNT
from elan_signspot.runtime.inference import Network

GRAPH_FILE = "encoder.xml"
WEIGHTS_FILE = "encoder.bin"
# A frame's embedding depends only on the landmarks within this many frames of it.
RECEPTIVE_RADIUS_FRAMES = 5
# The pretrained embedding concatenates five branches: the whole signer; the dominant handshape; that handshape rotated
# upright; the positions of both hands; and those positions with the orientations of the palms.
BRANCH_DIMS = (96, 48, 32, 40, 40)


@dataclass(frozen=True, kw_only=True)
class PoolingWeights:
    """These weight the parts that follow the unit-length mean embedding in a span's vector.

    Stored reference vectors depend on them. Only models that were created in format 1 have nonzero input weights.
    """

    delta_weight: float = 0.3
    """For the embedding's change from the span's first half to its second. Chosen by cross-validation."""
    input_weight: float = 0
    """For the mean of the encoder's input features."""
    input_delta_weight: float = 0
    """For the input features' change from the span's first half to its second."""

    @property
    def input_feature_count(self) -> int:
        """Return the number of the encoder's input features that are pooled, which is all or none."""
        return FRAME_FEATURE_COUNT if self.input_weight else 0


@dataclass(frozen=True)
class Encoder:
    """An encoder is a network in OpenVINO's IR format, which is compiled on first use."""

    graph: bytes
    weights: bytes
    pooling: PoolingWeights = PoolingWeights()
    is_bundled: bool = field(default=False, compare=False)

    @cached_property
    def network(self) -> Network:
        """Return the compiled network."""
        return Network.from_ir(self.graph, self.weights, "encoder" if self.is_bundled else None)

    @cached_property
    def embedding_dim(self) -> int:
        """Return the size of a frame's embedding. It is defined only for encoders of the default recipe."""
        return self(np.zeros((1, 1, FRAME_FEATURE_COUNT), np.float32)).shape[2]

    def __call__(self, batch: Floats) -> Floats:
        """Embed `batch` (batch_size, frame_count, feature_count).

        The default recipe's encoder returns an embedding per frame, and the thesis recipe's one per sequence.
        """
        return self.network(batch)[0]
