"""Embed the tokens of one recording, or one dictionary clip, as references."""

from dataclasses import replace

import numpy as np

from elan_signspot.dataset.dataset import TrackedRecording
from elan_signspot.embedding.clip_vectors import embed_clip, estimate_length, make_handedness_variants
from elan_signspot.features.skeleton import Skeleton
from elan_signspot.models.model import Model
from elan_signspot.models.references import References
from elan_signspot.models.sources import Source
from elan_signspot.spotting.boundaries import fit_boundary_weights
from elan_signspot.spotting.recipe import Recipe


def build_references(model: Model, recipe: Recipe, recording: TrackedRecording) -> References:
    """Return the result of `embed_tokens`, with boundary weights if `recipe` uses them and `recording` has coverage."""
    references = embed_tokens(model, recipe, recording)
    if not recipe.has_frame_embeddings:
        return references
    return replace(references, boundary_weights=fit_boundary_weights(model, recording))


def embed_tokens(model: Model, recipe: Recipe, recording: TrackedRecording) -> References:
    """Return references for the tokens of `recording` in which a hand is detected. There may be none."""
    tokens = recording.usable_tokens
    spans = recording.motion.convert_to_frames(tokens)
    vectors = recipe.embed_spans(model, recording.motion, spans) if tokens else np.empty((0, 0))
    return References(
        source=recording.source,
        vectors=vectors.astype(np.float16),
        glosses=[token.value for token in tokens],
        frame_counts=spans.lengths,
    )


def build_clip_references(model: Model, skeleton: Skeleton, source: Source, gloss: str) -> References:
    """Return one reference to `gloss` for each plausible handedness of the clip `skeleton`."""
    variants = make_handedness_variants(skeleton)
    return References(
        source=source,
        vectors=np.array([embed_clip(model.encoder, variant) for variant in variants], np.float16),
        glosses=[gloss] * len(variants),
        frame_counts=np.array([estimate_length(variant) for variant in variants]),
    )
