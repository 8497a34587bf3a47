"""Test pretraining on a minimal data set."""

import numpy as np

from elan_signspot.core.arrays import PrefixSums
from elan_signspot.features.encoder_features import compute_encoder_features
from elan_signspot.training.isolated_signs import read_isolated_signs
from elan_signspot.training.synthesis import synthesize_sentence
from tests.support.isolated_signs import needs_tensorflow, write_isolated_signs


@needs_tensorflow
def test_pretrain_encoder_separates_glosses_and_exports_to_openvino(tmp_path):
    from elan_signspot.training.keras_backend.export import export_encoder
    from elan_signspot.training.keras_backend.pretraining import pretrain_encoder

    signs = read_isolated_signs(write_isolated_signs(tmp_path))
    network = pretrain_encoder(signs, step_count=50, seed=0)

    sentence = synthesize_sentence(signs, np.arange(len(signs.labels)), np.random.default_rng(1))
    features = compute_encoder_features(sentence.skeleton)[None]
    embeddings = export_encoder(network)(features)[0]
    np.testing.assert_allclose(embeddings, network(features, training=False)[0], atol=2e-3, rtol=1e-3)

    span_means = PrefixSums(embeddings).compute_means(sentence.spans)
    distances = np.linalg.norm(span_means[:, None] - span_means, axis=2)
    np.fill_diagonal(distances, np.inf)
    nearest_neighbor_accuracy = (signs.labels[distances.argmin(axis=1)] == signs.labels).mean()
    assert nearest_neighbor_accuracy > 0.8
