"""Sample augmented windows of exhaustively glossed signing, on which the boundary network is trained."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np
from numpy.random import Generator

from elan_signspot.core.arrays import Bools, Floats, FrameSpans, dilate_mask
from elan_signspot.dataset.boundary_labels import BoundaryLabels
from elan_signspot.embedding.anchors import compute_anchor_targets
from elan_signspot.embedding.boundary_network import BOUNDARY_RADIUS_FRAMES
from elan_signspot.features.augmentation import augment_skeletons, sample_frames
from elan_signspot.features.boundary_features import compute_boundary_features
from elan_signspot.features.skeleton import Skeleton

WINDOW_FRAMES = 192
# The outputs this close to the edge of a window lack too much of their context to be trained.
_EDGE_FRAMES = 6


class BoundaryWindow(NamedTuple):
    """This is one training sequence, with WINDOW_FRAMES rows in each array."""

    features: Floats
    targets: Floats
    loss_weights: Floats


@dataclass(frozen=True, eq=False)
class BoundaryExample:
    """This is a `skeleton` with its `signs`. Where `is_annotated` (frame_count,) is true, there are no others."""

    skeleton: Skeleton
    signs: FrameSpans
    is_annotated: Bools

    @classmethod
    def from_labels(cls, labels: BoundaryLabels) -> Self:
        """Copy the annotated frames of `labels` and their context, so that the recording need not stay in memory."""
        frames = np.flatnonzero(dilate_mask(labels.is_annotated, BOUNDARY_RADIUS_FRAMES))
        signs = FrameSpans(frames.searchsorted(labels.signs.starts), frames.searchsorted(labels.signs.ends))
        return cls(labels.motion.skeleton[frames], signs.select_rows(signs.lengths > 0), labels.is_annotated[frames])

    def sample_window(self, speed: float, rng: Generator) -> BoundaryWindow:
        """Return an augmented window around a random annotated frame, played at `speed`."""
        start = rng.choice(np.flatnonzero(self.is_annotated)) - speed * rng.uniform(0, WINDOW_FRAMES)
        positions = start + speed * (np.arange(WINDOW_FRAMES) + 0.5) - 0.5
        skeleton = augment_skeletons(sample_frames(self.skeleton, positions), np.array([WINDOW_FRAMES]), rng)

        starts = ((self.signs.starts - start) / speed).round().astype(int)
        ends = np.maximum(starts + 1, ((self.signs.ends - start) / speed).round().astype(int))
        signs = FrameSpans(starts, ends).select_rows((ends >= 0) & (starts <= WINDOW_FRAMES))
        frames = positions.round().astype(int)
        is_trained = self.is_annotated.take(frames, mode="clip") & (frames >= 0) & (frames < len(self.skeleton))
        is_trained[:_EDGE_FRAMES] = is_trained[-_EDGE_FRAMES:] = False
        return BoundaryWindow(
            features=compute_boundary_features(skeleton),
            targets=compute_anchor_targets(signs, WINDOW_FRAMES),
            loss_weights=is_trained.astype(np.float32),
        )


def sample_example_indices(examples: Sequence[BoundaryExample], count: int, rng: Generator) -> list[int]:
    """Return `count` random indices into `examples`, in proportion to their annotated frames."""
    frame_counts = np.array([example.is_annotated.sum() for example in examples])
    return rng.choice(len(examples), count, p=frame_counts / frame_counts.sum()).tolist()
