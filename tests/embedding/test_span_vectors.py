"""These tests cover the block-wise embedding of spans."""

import numpy as np

from elan_signspot.core.arrays import FrameSpans
from elan_signspot.core.track import Track
from elan_signspot.embedding import span_vectors
from elan_signspot.features.signer_motion import SignerMotion
from elan_signspot.models.model import Model
from elan_signspot.spotting.recipe import DefaultRecipe
from examples.generate import perform_story


def test_span_vectors_do_not_depend_on_block_size(monkeypatch):
    model = Model.from_pretrained()
    track = Track(perform_story().points_px, "")
    starts = np.arange(0, 580, 7)[::-1]
    spans = FrameSpans(starts, starts + 12)
    expected = DefaultRecipe().embed_spans(model, SignerMotion(track), spans)

    monkeypatch.setattr(span_vectors, "BLOCK_FRAMES", 20)
    actual = DefaultRecipe().embed_spans(model, SignerMotion(track), spans)
    np.testing.assert_allclose(actual, expected, atol=1e-3)
