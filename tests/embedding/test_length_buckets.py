"""These tests cover the padding of sequences to a few lengths."""

import numpy as np

from elan_signspot.embedding.encoder import RECEPTIVE_RADIUS_FRAMES
from elan_signspot.embedding.length_buckets import run_padded
from elan_signspot.features.encoder_features import FRAME_FEATURE_COUNT
from elan_signspot.models.pretrained import load_pretrained_encoder


def test_run_padded_equals_unpadded_encoder():
    encoder = load_pretrained_encoder()
    for frame_count in (1, 9, 10, 22, 23, 130):
        features = np.random.default_rng(0).standard_normal((frame_count, FRAME_FEATURE_COUNT), np.float32)
        actual = run_padded(encoder, features, RECEPTIVE_RADIUS_FRAMES)
        np.testing.assert_allclose(actual, encoder(features[None])[0], atol=1e-4)


def test_run_padded_uses_few_lengths():
    lengths = set()

    def record_length(batch):
        lengths.add(batch.shape[1])
        return batch

    for frame_count in range(10, 1100):
        assert len(run_padded(record_length, np.zeros((frame_count, 1)), radius_frames=5)) == frame_count
    assert len(lengths) < 30
