"""A convolutional network is run on sequences of only a few distinct lengths.

OpenVINO generates code for each new input shape, which takes several milliseconds and retains several megabytes.
"""

from collections.abc import Callable

import numpy as np

from elan_signspot.core.arrays import Floats

# A padded length is a multiple of the step. Short sequences, such as dictionary clips, get less padding.
_SHORT_SEQUENCE_FRAMES = 128
_SHORT_STEP_FRAMES = 16
_LONG_STEP_FRAMES = 64


def run_padded(network: Callable[[Floats], Floats], features: Floats, radius_frames: int) -> Floats:
    """Return `network(features[None])[0]`, for `features` (frame_count, feature_count).

    An output frame of `network` must depend only on the input within `radius_frames` of it.
    """
    frame_count = len(features)
    if frame_count < 2 * radius_frames:
        return network(features[None])[0]
    step = _SHORT_STEP_FRAMES if frame_count < _SHORT_SEQUENCE_FRAMES else _LONG_STEP_FRAMES
    padding = 2 * radius_frames + -(frame_count + 2 * radius_frames) % step
    # The padding repeats the last frames, so that they also appear at the end of a sequence, as they do without it.
    repeated = features.take(np.arange(frame_count - padding, frame_count), axis=0, mode="clip")
    outputs = network(np.concatenate([features, repeated])[None])[0]
    return np.concatenate([outputs[: frame_count - radius_frames], outputs[-radius_frames:]])
