"""The boundary model estimates which spans are signs, regardless of their gloss.

It adds a linear correction to the boundary network's output. Ridge regression has a closed form, so the correction
adapts to an annotator's conventions immediately, from as little as a minute of glosses.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np

from elan_signspot.core.arrays import Bools, Floats, FrameSpans, Ints, dilate_indices, dilate_mask
from elan_signspot.dataset.boundary_labels import BoundaryLabels
from elan_signspot.dataset.dataset import TrackedRecording
from elan_signspot.embedding.anchors import ANCHOR_LENGTHS, compute_anchor_targets, find_nearest_anchors
from elan_signspot.embedding.boundary_network import (
    ADAPTATION_WEIGHTS_SHAPE,
    BOUNDARY_RADIUS_FRAMES,
    BoundaryNetwork,
    BoundaryOutputs,
)
from elan_signspot.embedding.frame_embeddings import BLOCK_FRAMES
from elan_signspot.features.signer_motion import SignerMotion
from elan_signspot.models.model import Model
from elan_signspot.models.pretrained import load_pretrained_boundary_network
from elan_signspot.models.references import BoundaryWeights

# Chosen by cross-validation.
RIDGE_PENALTY = 100
# The proportion of time that is spent signing differs too much between corpora for the intercept to be regularized.
INTERCEPT_PENALTY = 1
# In the average over sources, no correction counts as this many annotated frames.
PRIOR_FRAME_COUNT = 100
# Probabilities are clipped to this distance from 0 and 1, so that their logarithms are finite.
MIN_PROBABILITY = 0.01
# A frame that is farther than this from any detected hand is not the center of a sign.
_HAND_RADIUS_FRAMES = 2


@dataclass(frozen=True, eq=False)
class BoundaryProbabilities:
    """This holds the probability that each anchor of a recording is a sign."""

    table: Floats
    """An anchor table."""

    def get_probabilities(self, spans: FrameSpans) -> Floats:
        """Return the probability of the anchor that is most similar to each of `spans`."""
        return self.table[find_nearest_anchors(spans)]


@dataclass(frozen=True, eq=False)
class BoundaryModel:
    """This is a `network` with the `weights` of its correction, of shape ADAPTATION_WEIGHTS_SHAPE."""

    network: BoundaryNetwork
    weights: Floats

    @classmethod
    def from_network(cls, network: BoundaryNetwork) -> Self:
        """Return `network` without a correction."""
        return cls(network, np.zeros(ADAPTATION_WEIGHTS_SHAPE, np.float32))

    @classmethod
    def from_model(cls, model: Model) -> Self:
        """Return the network of `model` with the mean of its sources' corrections, weighted by frame count."""
        weighted_sum = np.zeros(ADAPTATION_WEIGHTS_SHAPE, np.float32)
        frame_count = PRIOR_FRAME_COUNT
        for correction in filter(None, (references.boundary_weights for references in model.references)):
            weighted_sum += correction.frame_count * correction.weights.astype(np.float32)
            frame_count += correction.frame_count
        return cls(model.boundary_network, weighted_sum / frame_count)

    def predict_boundaries(self, motion: SignerMotion, is_searchable: Bools) -> BoundaryProbabilities:
        """Score the anchors of `motion`. One gets MIN_PROBABILITY if its center is not searchable or has no hand."""
        is_required = is_searchable & dilate_mask(motion.is_hand_detected, _HAND_RADIUS_FRAMES)
        table = np.zeros((motion.frame_count, len(ANCHOR_LENGTHS)), np.float32)
        for frames, outputs in self._iter_outputs(motion, is_required):
            table[frames] = outputs.probabilities
        return BoundaryProbabilities(table.clip(MIN_PROBABILITY, 1 - MIN_PROBABILITY, out=table))

    def adapt_to_labels(self, all_labels: Sequence[BoundaryLabels]) -> BoundaryModel:
        """Return this model or the pretrained one, whichever fits `all_labels` better, after fitting it to them.

        So a model from other conventions cannot make the boundaries worse than they are with `all_labels` alone.
        """
        if not any(labels.is_annotated.any() for labels in all_labels):
            return self
        priors = [self]
        if self.weights.any() or not self.network.is_bundled:
            priors.append(self.from_network(load_pretrained_boundary_network()))
        return min((prior._fit_ridge(all_labels) for prior in priors), key=lambda fit: fit.loss).model

    def _fit_ridge(self, all_labels: Sequence[BoundaryLabels]) -> _RidgeFit:
        """Fit the correction by ridge regression toward the current one."""
        gram_matrix = RIDGE_PENALTY * np.eye(len(self.weights))
        gram_matrix[-1, -1] = INTERCEPT_PENALTY
        moment_matrix = np.zeros(self.weights.shape)
        squared_error = 0.0
        for labels in all_labels:
            targets = compute_anchor_targets(labels.signs, labels.motion.frame_count)
            for frames, (probabilities, features) in self._iter_outputs(labels.motion, labels.is_annotated):
                residuals = targets[frames] - probabilities
                gram_matrix += features.T @ features
                moment_matrix += features.T @ residuals
                squared_error += float((residuals**2).sum())
        updates = np.linalg.solve(gram_matrix, moment_matrix)
        model = BoundaryModel(self.network, (self.weights + updates).astype(np.float32))
        return _RidgeFit(model, loss=squared_error - float((updates * moment_matrix).sum()))

    def _iter_outputs(self, motion: SignerMotion, is_required: Bools) -> Iterator[tuple[Ints, BoundaryOutputs]]:
        """Yield the frames where `is_required` is true, with their corrected outputs, block by block."""
        required_frames = np.flatnonzero(is_required)
        for start_index in range(0, len(required_frames), BLOCK_FRAMES):
            frames = required_frames[start_index : start_index + BLOCK_FRAMES]
            # The frames and their receptive fields are concatenated. Only the margins next to each cut are wrong.
            input_frames = dilate_indices(frames, BOUNDARY_RADIUS_FRAMES, motion.frame_count)
            outputs = self.network(motion.skeleton[input_frames])
            rows = input_frames.searchsorted(frames)
            features = outputs.adaptation_features[rows]
            yield frames, BoundaryOutputs(outputs.probabilities[rows] + features @ self.weights, features)


class _RidgeFit(NamedTuple):
    model: BoundaryModel
    loss: float
    """The sum of the squared errors and the ridge penalty."""


def fit_boundary_weights(model: Model, recording: TrackedRecording) -> BoundaryWeights | None:
    """Return the correction of the boundary network of `model` for `recording`, or None if it has no annotated frame.

    It is also None for a recording that `model` was pretrained on, because the errors there would be misleading.
    """
    labels = recording.boundary_labels
    if not labels.is_annotated.any() or model.was_pretrained_on(recording.source):
        return None
    fit = BoundaryModel.from_network(model.boundary_network)._fit_ridge([labels])
    return BoundaryWeights(fit.model.weights.astype(np.float16), int(labels.is_annotated.sum()))
