"""Frames are embedded on demand, and each frame of a `SignerMotion` at most once."""

from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from elan_signspot.core.arrays import Bools, Floats, Ints, dilate_indices
from elan_signspot.embedding.encoder import RECEPTIVE_RADIUS_FRAMES, Encoder
from elan_signspot.embedding.length_buckets import run_padded
from elan_signspot.features.encoder_features import compute_encoder_features
from elan_signspot.features.signer_motion import SignerMotion
from elan_signspot.features.skeleton import Skeleton, mirror_skeleton

# Frames are processed in blocks of this size, so that temporary memory does not grow with the recording's length.
BLOCK_FRAMES = 1024


class EmbeddedFrames(NamedTuple):
    """This holds what is pooled into span vectors, with one row per frame."""

    embeddings: Floats
    input_features: Floats
    """The encoder's input. It has no columns unless the encoder's `PoolingWeights` use it."""


def embed_frames(encoder: Encoder, skeleton: Skeleton) -> EmbeddedFrames:
    """Embed all the frames of `skeleton` as one sequence."""
    features = compute_encoder_features(skeleton)
    embeddings = run_padded(encoder, features, RECEPTIVE_RADIUS_FRAMES)
    return EmbeddedFrames(embeddings, features[:, : encoder.pooling.input_feature_count])


class FrameEmbeddings:
    """This memoizes the embeddings of one skeleton, or of its mirror image if `is_mirrored` is true."""

    def __init__(self, encoder: Encoder, skeleton: Skeleton, *, is_mirrored: bool) -> None:
        self._encoder = encoder
        self._skeleton = skeleton
        self._is_mirrored = is_mirrored
        # Frames are stored in the order in which they are embedded, so that unused rows take no memory.
        # The remaining frames all have row 0, which stays zero.
        self._rows = np.zeros(len(skeleton), np.intp)
        self._row_count = 1
        self._stored_frames: EmbeddedFrames | None = None

    def embed_block(self, block: slice, is_required: Bools) -> EmbeddedFrames:
        """Return the frames of `block`, after embedding those where `is_required` (block_length,) is true.

        At least one frame must be required. A frame that no call has required is zero.
        """
        missing_frames = block.start + np.flatnonzero(is_required & (self._rows[block] == 0))
        if len(missing_frames):
            self._embed_missing_frames(missing_frames)
        assert self._stored_frames is not None
        return EmbeddedFrames(*(values[self._rows[block]] for values in self._stored_frames))

    def _embed_missing_frames(self, missing_frames: Ints) -> None:
        # The missing frames and their receptive fields are concatenated into one sequence. Only the margins next to
        # each cut get wrong embeddings, and those are discarded.
        input_frames = dilate_indices(missing_frames, RECEPTIVE_RADIUS_FRAMES, len(self._skeleton))
        skeleton = self._skeleton[input_frames]
        embedded = embed_frames(self._encoder, mirror_skeleton(skeleton) if self._is_mirrored else skeleton)
        if self._stored_frames is None:
            self._stored_frames = EmbeddedFrames(
                *(np.zeros((len(self._skeleton) + 1, values.shape[1]), np.float32) for values in embedded)
            )
        new_rows = self._row_count + np.arange(len(missing_frames))
        for stored_values, values in zip(self._stored_frames, embedded, strict=True):
            stored_values[new_rows] = values[input_frames.searchsorted(missing_frames)]
        self._rows[missing_frames] = new_rows
        self._row_count += len(new_rows)


# A value must not refer to its motion, or the entry would never be released.
_embeddings_by_motion: WeakKeyDictionary[SignerMotion, dict[tuple[Encoder, bool], FrameEmbeddings]] = (
    WeakKeyDictionary()
)


def get_frame_embeddings(motion: SignerMotion, encoder: Encoder, *, is_mirrored: bool) -> FrameEmbeddings:
    """Return the `FrameEmbeddings` for these arguments, which are memoized for the lifetime of the `motion` object.

    Span vectors come from float32 prefix sums over whole blocks, so their last bits depend on which frames have been
    embedded before. `copy.copy(motion)` starts with none.
    """
    embeddings_by_key = _embeddings_by_motion.setdefault(motion, {})
    key = (encoder, is_mirrored)
    if key not in embeddings_by_key:
        embeddings_by_key[key] = FrameEmbeddings(encoder, motion.skeleton, is_mirrored=is_mirrored)
    return embeddings_by_key[key]
