"""A calibration is the logistic regression that maps a prediction's confidence features to its confidence."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from elan_signspot.core.arrays import Floats

# The fields of Calibration, in the column order of confidence feature arrays. Model files store such arrays, so the
# order must not change.
CONFIDENCE_FEATURES = (
    "intercept",
    "score",
    "log_softmax",
    "length_penalty",
    "log_length",
    "log_motion_energy",
    "log_count",
    "boundary_log_probability",
    "is_duplicate",
)
CONFIDENCE_FEATURE_COUNT = len(CONFIDENCE_FEATURES)


@dataclass(frozen=True)
class Calibration:
    """Each field is the weight of one confidence feature in the log odds that a predicted gloss is correct."""

    intercept: float
    """Its feature is always 1."""
    score: float
    """The classifier's score: the gloss's similarity to the span, plus its prior."""
    log_softmax: float
    """The log of the gloss's probability in a softmax over the scores of all glosses."""
    length_penalty: float = 0
    """The squared log ratio of the span's length to the gloss's typical length."""
    log_length: float = 0
    log_motion_energy: float = 0
    log_count: float = 0
    """The log of the gloss's reference count. A span that resembles a rare sign is often a different rare sign."""
    boundary_log_probability: float = 0
    """The log of the boundary model's probability that the span is a sign."""
    is_duplicate: float = 0
    """1 if a neighboring span has the same gloss with a higher confidence, and otherwise 0."""

    @classmethod
    def from_array(cls, weights: Floats) -> Self:
        """Create a calibration from `weights` in the order of CONFIDENCE_FEATURES."""
        return cls(**dict(zip(CONFIDENCE_FEATURES, weights.tolist(), strict=True)))

    def to_array(self) -> Floats:
        """Return the weights in the order of CONFIDENCE_FEATURES."""
        return np.array([getattr(self, name) for name in CONFIDENCE_FEATURES], float)
