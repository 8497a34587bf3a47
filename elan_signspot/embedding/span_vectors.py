"""This module computes the default recipe's vectors for spans of continuous signing, block by block."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from elan_signspot.core.arrays import Floats, FrameSpans, Ints, make_span_mask
from elan_signspot.embedding.clip_vectors import embed_clip, make_handedness_variants
from elan_signspot.embedding.encoder import Encoder
from elan_signspot.embedding.frame_embeddings import BLOCK_FRAMES, get_frame_embeddings
from elan_signspot.embedding.pooling import pool_spans
from elan_signspot.features.signer_motion import SignerMotion

# The longest sign that the encoder was trained on. No longer span is spotted, and a longer gloss or segment is embedded
# like a dictionary clip.
MAX_SPAN_FRAMES = 38


class VectorBatch(NamedTuple):
    """Row `i` of `vectors` (batch_size, vector_dim) belongs to the span with index `indices[i]`."""

    indices: Ints
    vectors: Floats


class SpanBlock(NamedTuple):
    """A block is a group of nearby spans, with the range of `frames` that contains them."""

    indices: Ints
    frames: slice
    spans: FrameSpans
    """Relative to `frames.start`."""


def iter_span_vectors(encoder: Encoder, motion: SignerMotion, spans: FrameSpans) -> Iterator[VectorBatch]:
    """Yield a vector for each of `spans`, in batches and in no particular order."""
    is_long = spans.lengths > MAX_SPAN_FRAMES
    # The encoder was trained on right-dominant signing only, so a sign by the non-dominant hand alone is mirrored.
    needs_mirroring = motion.is_non_dominant_only(spans)
    for is_mirrored in (False, True):
        frame_embeddings = get_frame_embeddings(motion, encoder, is_mirrored=is_mirrored)
        indices = np.flatnonzero(~is_long & (needs_mirroring == is_mirrored))
        for block in group_spans_into_blocks(spans, indices):
            is_required = make_span_mask(block.spans, block.frames.stop - block.frames.start)
            frames = frame_embeddings.embed_block(block.frames, is_required)
            yield VectorBatch(block.indices, pool_spans(encoder.pooling, frames, block.spans))

    if is_long.any():
        indices = np.flatnonzero(is_long)
        clips = [motion.skeleton[spans.starts[index] : spans.ends[index]] for index in indices]
        vectors = [embed_clip(encoder, make_handedness_variants(clip)[0]) for clip in clips]
        yield VectorBatch(indices, np.array(vectors))


def group_spans_into_blocks(spans: FrameSpans, indices: Ints, margin_frames: int = 0) -> Iterator[SpanBlock]:
    """Group the `spans` at `indices` by the block of BLOCK_FRAMES in which they start.

    Each block's frames extend `margin_frames` beyond its spans, and so may end after the recording does.
    """
    block_numbers = spans.starts[indices] // BLOCK_FRAMES
    order = np.argsort(block_numbers, kind="stable")
    _, first_positions = np.unique(block_numbers[order], return_index=True)
    # The piece before the first position is empty.
    for block_indices in np.split(indices[order], first_positions)[1:]:
        block_spans = spans.select_rows(block_indices)
        start = max(0, block_spans.starts.min() - margin_frames)
        end = block_spans.ends.max() + margin_frames
        yield SpanBlock(block_indices, slice(start, end), block_spans.shift_frames(-start))
