"""These tests cover the memoization of frame embeddings."""

import copy
import weakref

import numpy as np

from elan_signspot.core.track import Track
from elan_signspot.embedding.frame_embeddings import embed_frames, get_frame_embeddings
from elan_signspot.features.signer_motion import SignerMotion
from elan_signspot.models.pretrained import load_pretrained_encoder
from examples.generate import perform_story


def test_embed_block_equals_whole_sequence_in_required_frames():
    encoder = load_pretrained_encoder()
    motion = SignerMotion(Track(perform_story().points_px, ""))
    is_required = np.arange(200) % 50 < 10
    frame_embeddings = get_frame_embeddings(motion, encoder, is_mirrored=False)
    actual = frame_embeddings.embed_block(slice(100, 300), is_required).embeddings
    expected = embed_frames(encoder, motion.skeleton).embeddings[100:300]
    np.testing.assert_allclose(actual[is_required], expected[is_required], atol=1e-3)
    assert not actual[~is_required].any()


def test_get_frame_embeddings_memoizes_for_lifetime_of_motion():
    encoder = load_pretrained_encoder()
    motion = SignerMotion(Track(perform_story().points_px, ""))
    embeddings_reference = weakref.ref(get_frame_embeddings(motion, encoder, is_mirrored=False))
    assert get_frame_embeddings(motion, encoder, is_mirrored=False) is embeddings_reference()
    assert get_frame_embeddings(motion, encoder, is_mirrored=True) is not embeddings_reference()
    assert get_frame_embeddings(copy.copy(motion), encoder, is_mirrored=False) is not embeddings_reference()
    del motion
    assert embeddings_reference() is None
