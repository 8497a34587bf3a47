"""Platt scaling: a logistic map from scores to probabilities. It requires SciPy, from the `train` extra."""

from dataclasses import dataclass

import numpy as np

from elan_signspot.core.arrays import Bools, Floats

# A positive slope preserves the ranking of the scores.
_MIN_SLOPE = 0.1


@dataclass(frozen=True)
class PlattScaling:
    """The parameters of `probability = sigmoid(intercept + slope * score)`."""

    intercept: float
    slope: float


def fit_platt_scaling(scores: Floats, is_correct: Bools) -> PlattScaling:
    """Fit the probability of `is_correct` given `scores`, both of shape (sample_count,).

    Platt's smoothed targets keep the parameters finite if the classes are separable.
    """
    from scipy import optimize, special

    positive_count = is_correct.sum()
    negative_count = (~is_correct).sum()
    targets = np.where(is_correct, (positive_count + 1) / (positive_count + 2), 1 / (negative_count + 2))

    def compute_cross_entropy(parameters: Floats) -> float:
        intercept, slope = parameters
        logits = intercept + slope * scores
        return -(targets * special.log_expit(logits) + (1 - targets) * special.log_expit(-logits)).sum()

    solution = optimize.minimize(compute_cross_entropy, np.array([0.0, 1.0]), bounds=[(None, None), (_MIN_SLOPE, None)])
    intercept, slope = solution.x
    return PlattScaling(float(intercept), float(slope))
