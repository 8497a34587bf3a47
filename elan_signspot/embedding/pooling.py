"""Temporal pooling reduces the embedded frames of a span to one vector."""

import numpy as np

from elan_signspot.core.arrays import Floats, FrameSpans, PrefixSums, normalize_l2
from elan_signspot.embedding.encoder import PoolingWeights
from elan_signspot.embedding.frame_embeddings import EmbeddedFrames


def pool_spans(weights: PoolingWeights, frames: EmbeddedFrames, spans: FrameSpans) -> Floats:
    """Return the means and deltas of `frames` in each of `spans`, concatenated to shape (span_count, vector_dim)."""
    embedding_sums = PrefixSums(frames.embeddings, np.float32)
    input_sums = PrefixSums(frames.input_features, np.float32)
    parts = [
        normalize_l2(embedding_sums.compute_means(spans)),
        weights.input_weight * input_sums.compute_means(spans),
        weights.delta_weight * embedding_sums.compute_deltas(spans),
        weights.input_delta_weight * input_sums.compute_deltas(spans),
    ]
    return np.hstack(parts)
