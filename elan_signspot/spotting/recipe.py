"""A recipe is the behavior that depends on the kind of model: how it embeds spans, and how it spots signs.

`baselines.recipes.get_recipe` returns the recipe of a model.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import ClassVar

import numpy as np

from elan_signspot.core.arrays import Floats, FrameSpans
from elan_signspot.embedding.span_vectors import VectorBatch, iter_span_vectors
from elan_signspot.features.signer_motion import SignerMotion
from elan_signspot.models.model import DEFAULT_RECIPE, Model
from elan_signspot.spotting.boundaries import BoundaryModel
from elan_signspot.spotting.default_spotter import DefaultSpotter
from elan_signspot.spotting.spotter import ModelSpotter


class Recipe(ABC):
    """A recipe has no state. Each method takes a `model` whose `recipe` is this recipe's `name`."""

    name: ClassVar[str]
    supports_clips: ClassVar[bool]
    """Whether dictionary clips can be references."""
    supports_calibration_samples: ClassVar[bool]
    """Whether indexing collects held-out predictions to adapt the calibration."""
    has_frame_embeddings: ClassVar[bool]
    """Whether the encoder returns an embedding per frame, which retrieval and decoding with boundaries require."""

    @abstractmethod
    def iter_span_vectors(self, model: Model, motion: SignerMotion, spans: FrameSpans) -> Iterator[VectorBatch]:
        """Yield a vector for each of `spans`, in batches and in any order."""

    @abstractmethod
    def create_spotter(
        self, model: Model, allowed_glosses: Sequence[str] = (), boundary_model: BoundaryModel | None = None
    ) -> ModelSpotter:
        """Fit a spotter to the references of `model`. It suggests only `allowed_glosses`, unless that is empty.

        A `boundary_model` replaces that of `model`.
        """

    def embed_spans(self, model: Model, motion: SignerMotion, spans: FrameSpans) -> Floats:
        """Return the vectors of `spans` in order, shape (span_count, vector_dim). `spans` must not be empty."""
        batches = list(self.iter_span_vectors(model, motion, spans))
        indices = np.concatenate([batch.indices for batch in batches])
        vectors = np.concatenate([batch.vectors for batch in batches])
        return vectors[indices.argsort()]


class DefaultRecipe(Recipe):
    """The default recipe pools per-frame embeddings, classifies them by LDA, and decodes with a boundary model."""

    name = DEFAULT_RECIPE
    supports_clips = True
    supports_calibration_samples = True
    has_frame_embeddings = True

    def iter_span_vectors(self, model: Model, motion: SignerMotion, spans: FrameSpans) -> Iterator[VectorBatch]:
        """Yield the pooled frame embeddings of `spans`, in batches."""
        return iter_span_vectors(model.encoder, motion, spans)

    def create_spotter(
        self, model: Model, allowed_glosses: Sequence[str] = (), boundary_model: BoundaryModel | None = None
    ) -> DefaultSpotter:
        """Fit a spotter to the references of `model`."""
        return DefaultSpotter(model, self, allowed_glosses=allowed_glosses, boundary_model=boundary_model)
