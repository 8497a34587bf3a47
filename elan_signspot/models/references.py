"""References are the vectors of glossed tokens, with which new signing is compared."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import compress
from typing import Self

from elan_signspot.core.arrays import Bools, Floats, Ints
from elan_signspot.models.sources import Source


@dataclass(frozen=True, eq=False)
class BoundaryWeights:
    """These weights correct the output of a boundary network for one source's annotations."""

    weights: Floats
    """Of shape ADAPTATION_WEIGHTS_SHAPE."""
    frame_count: int
    """The number of frames that the weights were fitted to."""


@dataclass(frozen=True, eq=False)
class CalibrationSamples:
    """These are predictions on one source by a model from which its glosses were held out.

    Both arrays have the shape (sample_count, CONFIDENCE_FEATURE_COUNT + 1). A row holds a prediction's confidence
    features, followed by 1 if it was correct and otherwise 0.
    """

    spottings: Floats
    segments: Floats


@dataclass(frozen=True, eq=False)
class References:
    """These are the references from one source. `vectors`, `glosses` and `frame_counts` have one row per token.

    Everything that a model learns without training is stored here, so that removing a source removes all of it.
    """

    source: Source
    vectors: Floats
    glosses: Sequence[str]
    frame_counts: Ints
    boundary_weights: BoundaryWeights | None = None
    calibration_samples: CalibrationSamples | None = None

    def select_tokens(self, is_selected: Bools) -> Self:
        """Return the references where `is_selected` (token_count,) is true."""
        return replace(
            self,
            vectors=self.vectors[is_selected],
            glosses=list(compress(self.glosses, is_selected)),
            frame_counts=self.frame_counts[is_selected],
        )


def count_glosses(all_references: Sequence[References]) -> Counter[str]:
    """Return the number of references for each gloss."""
    return Counter(gloss for references in all_references for gloss in references.glosses)
