"""These tests cover the stored keys that no model fixture contains."""

import json

import numpy as np

from elan_signspot.models.feature_scaler import FeatureScaler
from elan_signspot.models.pretrained import HEADS_FILE, PRETRAINED_DIRECTORY, encode_heads, load_default_heads
from elan_signspot.models.schema import StoredScaler, encode_json


def test_stored_scaler_uses_mean_and_spread_keys():
    scaler = FeatureScaler(mean=np.array([0.5], np.float32), std=np.array([2], np.float32))
    assert json.loads(encode_json(StoredScaler.from_scaler(scaler))) == {"mean": [0.5], "spread": [2.0]}


def test_encode_heads_reproduces_pretrained_file():
    assert encode_heads(load_default_heads()).decode() == (PRETRAINED_DIRECTORY / HEADS_FILE).read_text()
