"""Apply a model that was trained by the thesis's recipe."""

from collections.abc import Iterator, Sequence
from typing import override

import numpy as np

from elan_signspot.baselines.hollain.features import compute_features, make_network_inputs, normalize_by_shoulders
from elan_signspot.baselines.hollain.spotter import HollainSpotter
from elan_signspot.core.arrays import FrameSpans
from elan_signspot.embedding.encoder import RECEPTIVE_RADIUS_FRAMES
from elan_signspot.embedding.span_vectors import VectorBatch, group_spans_into_blocks
from elan_signspot.features.signer_motion import SignerMotion
from elan_signspot.models.model import THESIS_RECIPE, Model
from elan_signspot.spotting.boundaries import BoundaryModel
from elan_signspot.spotting.recipe import Recipe


class HollainRecipe(Recipe):
    """This recipe embeds ten frames of each span with a biLSTM. It has no frame embeddings and no boundary model."""

    name = THESIS_RECIPE
    supports_clips = False
    supports_calibration_samples = False
    has_frame_embeddings = False

    @override
    def iter_span_vectors(self, model: Model, motion: SignerMotion, spans: FrameSpans) -> Iterator[VectorBatch]:
        assert model.feature_scaler is not None
        # The margin supplies the preceding frame, from which the wrist velocity of a span's first frame is computed.
        for block in group_spans_into_blocks(spans, np.arange(len(spans)), margin_frames=RECEPTIVE_RADIUS_FRAMES):
            points = normalize_by_shoulders(motion.track.points_px[block.frames])
            features = compute_features(model.feature_set, points)
            inputs = make_network_inputs(features, block.spans, np.random.default_rng(0))
            yield VectorBatch(block.indices, model.encoder(model.feature_scaler.transform(inputs)))

    @override
    def create_spotter(
        self, model: Model, allowed_glosses: Sequence[str] = (), boundary_model: BoundaryModel | None = None
    ) -> HollainSpotter:
        return HollainSpotter(model, self, allowed_glosses)
