"""These tests cover the LDA classifier."""

import numpy as np
import pytest

from elan_signspot.models.references import References
from elan_signspot.models.sources import Source
from elan_signspot.spotting.classifier import LdaClassifier

RECORDING = Source(recording="story.eaf", participant="", media_digest="")
CLIP = Source(recording="dictionary/clip.mp4", participant="", media_digest="")


def test_lda_classifier_discounts_within_gloss_variation():
    # The first dimension is independent of the gloss, but it would make the unwhitened cosine select B.
    vectors = np.array([[-9, 1, 0], [3, 1, 0], [-3, 0, 1], [9, 0, 1]], np.float16)
    references = References(source=RECORDING, vectors=vectors, glosses=list("AABB"), frame_counts=np.ones(4, int))
    classifier = LdaClassifier([references])
    scores = classifier.compute_scores(np.array([[4, 1, 0]], np.float32), frame_counts=np.ones(1))
    assert classifier.glosses[scores.argmax()] == "A"


def test_lda_classifier_maps_clips_by_the_glosses_that_also_have_tokens():
    # Every clip differs from its sign in the last dimension. Only the last gloss has no token.
    signs = np.eye(41, 42, dtype=np.float16)
    clip_vectors = signs + np.eye(42, dtype=np.float16)[-1]
    glosses = [f"G{index:02}" for index in range(41)]
    clips = References(source=CLIP, vectors=clip_vectors, glosses=glosses, frame_counts=np.ones(41, int))
    tokens = References(source=RECORDING, vectors=signs[:-1], glosses=glosses[:-1], frame_counts=np.ones(40, int))
    query = signs[-1:].astype(np.float32)

    assert LdaClassifier([clips]).compute_cosines(query)[0, -1] == pytest.approx(0.5**0.5)
    # Forty pairs and ten pseudo-pairs remove four fifths of the difference.
    assert LdaClassifier([clips, tokens]).compute_cosines(query)[0, -1] > 1 / np.hypot(1, 0.2) - 1e-3
