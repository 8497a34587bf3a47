"""Models of the thesis recipe standardize their input features to zero mean and unit variance."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from elan_signspot.core.arrays import Floats

MASKING_NOISE_STD = 0.1
# A feature with a smaller standard deviation is constant, and is not scaled.
_MIN_STD = 1e-6


@dataclass(frozen=True, eq=False)
class FeatureScaler:
    """A scaler holds the `mean` and `std` of each feature, both of shape (feature_count,)."""

    mean: Floats
    std: Floats
    masked_features: tuple[int, ...] = ()
    """The indices of features to replace with noise, as in Hollain (2023), section 4.7. They are not stored."""

    @classmethod
    def from_inputs(cls, inputs: Floats) -> Self:
        """Fit a scaler to the finite values of `inputs` (token_count, frame_count, feature_count)."""
        feature_count = inputs.shape[2]
        mean = np.zeros(feature_count, np.float32)
        std = np.ones(feature_count, np.float32)
        for index in range(feature_count):
            values = inputs[..., index]
            finite_values = values[np.isfinite(values)].astype(float)
            if len(finite_values):
                mean[index] = finite_values.mean()
                std[index] = finite_values.std()
        return cls(mean, np.where(std > _MIN_STD, std, 1))

    def transform(self, features: Floats) -> Floats:
        """Return the standardized `features` (..., feature_count), with NaN replaced by 0."""
        scaled = np.nan_to_num((features - self.mean) / self.std, copy=False)
        if self.masked_features:
            rng = np.random.default_rng(seed=self.masked_features)
            noise_shape = (*scaled.shape[:-1], len(self.masked_features))
            scaled[..., self.masked_features] = rng.normal(0, MASKING_NOISE_STD, noise_shape)
        return scaled
