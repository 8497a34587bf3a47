"""Test the Keras definitions of the bundled networks."""

import numpy as np

from elan_signspot.features.boundary_features import compute_boundary_features
from elan_signspot.features.encoder_features import compute_encoder_features
from elan_signspot.features.skeleton import normalize_landmarks
from elan_signspot.models.pretrained import (
    BOUNDARY_KERAS_FILE,
    load_keras_weights,
    load_pretrained_boundary_network,
    load_pretrained_encoder,
)
from examples.generate import perform_story
from tests.support.isolated_signs import STORED_POINT_INDICES, needs_tensorflow


@needs_tensorflow
def test_build_pretrained_encoder_matches_bundled_openvino_encoder():
    from elan_signspot.training.keras_backend.network import build_pretrained_encoder

    skeleton = normalize_landmarks(perform_story().points_px[:200, STORED_POINT_INDICES])
    features = compute_encoder_features(skeleton)[None]
    np.testing.assert_allclose(load_pretrained_encoder()(features), build_pretrained_encoder()(features), atol=1e-3)


@needs_tensorflow
def test_build_boundary_network_with_pretrained_weights_matches_bundled_openvino_network():
    from elan_signspot.training.keras_backend.boundary_training import build_boundary_network

    network = build_boundary_network()
    network.set_weights(load_keras_weights(BOUNDARY_KERAS_FILE))
    features = compute_boundary_features(normalize_landmarks(perform_story().points_px[:200, STORED_POINT_INDICES]))[
        None
    ]
    np.testing.assert_allclose(load_pretrained_boundary_network().network(features)[0], network(features), atol=1e-3)
