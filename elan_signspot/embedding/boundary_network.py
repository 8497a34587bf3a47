"""The boundary network estimates how well each anchor matches a sign, regardless of its gloss and of the encoder."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import numpy as np

from elan_signspot.core.arrays import Floats, FrameSpans, PrefixSums, compute_sigmoid
from elan_signspot.embedding.anchors import ANCHOR_LENGTHS
from elan_signspot.embedding.length_buckets import run_padded
from elan_signspot.features.boundary_features import CHANGE_RADII_FRAMES, compute_boundary_features
from elan_signspot.features.skeleton import Skeleton
from elan_signspot.runtime.inference import Network

BOUNDARY_GRAPH_FILE = "boundary.xml"
BOUNDARY_WEIGHTS_FILE = "boundary.bin"
HIDDEN_DIM = 64
DILATIONS = (1, 2, 4, 8, 1, 2)
# A frame's outputs depend only on the landmarks within this many frames of it.
BOUNDARY_RADIUS_FRAMES = sum(DILATIONS) + max(CHANGE_RADII_FRAMES) + 1

# The hidden layer alone adapts poorly to conventions that the network has not seen. So the adaptation also gets the
# means of the first input features in each of these half-open ranges of frame offsets.
_CONTEXT_WINDOWS = np.array([*((offset, offset + 1) for offset in range(-3, 4)), (-8, -3), (4, 9), (-15, 16)])
_CONTEXT_FEATURE_COUNT = 24
_CONTEXT_SCALE = 0.4

# There is a row per adaptation feature, and a column per anchor length.
ADAPTATION_WEIGHTS_SHAPE = (len(_CONTEXT_WINDOWS) * _CONTEXT_FEATURE_COUNT + HIDDEN_DIM + 1, len(ANCHOR_LENGTHS))


class BoundaryOutputs(NamedTuple):
    """These are the network's results, with one row per frame."""

    probabilities: Floats
    """An anchor table."""
    adaptation_features: Floats
    """What a linear correction of `probabilities` depends on. The last column is 1."""


@dataclass(frozen=True)
class BoundaryNetwork:
    """This is a network in OpenVINO's IR format, which is compiled on first use.

    For each frame, it returns a logit per anchor length followed by its last hidden layer.
    """

    graph: bytes
    weights: bytes
    is_bundled: bool = field(default=False, compare=False)

    @cached_property
    def network(self) -> Network:
        """Return the compiled network."""
        return Network.from_ir(self.graph, self.weights, "boundary" if self.is_bundled else None)

    def __call__(self, skeleton: Skeleton) -> BoundaryOutputs:
        """Run the network on all the frames of `skeleton` as one sequence."""
        features = compute_boundary_features(skeleton)
        outputs = run_padded(lambda batch: self.network(batch)[0], features, sum(DILATIONS))
        logits, hidden = np.split(outputs, [len(ANCHOR_LENGTHS)], axis=1)
        context = _compute_context(_CONTEXT_SCALE * features[:, :_CONTEXT_FEATURE_COUNT])
        intercepts = np.ones((len(features), 1), np.float32)
        return BoundaryOutputs(compute_sigmoid(logits), np.hstack([context, hidden, intercepts]))


def _compute_context(features: Floats) -> Floats:
    """Return the means of `features` in each of _CONTEXT_WINDOWS, shape (frame_count, window_count * feature_count)."""
    padding_frames = int(abs(_CONTEXT_WINDOWS).max())
    sums = PrefixSums(np.pad(features, ((padding_frames, padding_frames), (0, 0)), "edge"), np.float32)
    frames = padding_frames + np.arange(len(features))
    return np.hstack([sums.compute_means(FrameSpans(frames + start, frames + end)) for start, end in _CONTEXT_WINDOWS])
