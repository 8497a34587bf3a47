"""The significance tests of Hollain (2023). They require SciPy, from the `train` extra."""

import warnings
from collections.abc import Sequence

import numpy as np

from elan_signspot.core.arrays import Bools


def run_t_test(first_sample: Sequence[float], second_sample: Sequence[float]) -> float | None:
    """Return the p-value of an independent t-test on two samples of equal size.

    Return None if the size is less than 2 or both samples are constant.
    """
    from scipy import stats

    if len(first_sample) < 2 or np.ptp(first_sample) == np.ptp(second_sample) == 0:
        return None
    # SciPy warns about precision loss if one sample is constant.
    with warnings.catch_warnings(action="ignore", category=RuntimeWarning):
        return float(stats.ttest_ind(first_sample, second_sample).pvalue)


def run_mcnemar_test(first_outcomes: Bools, second_outcomes: Bools) -> float:
    """Return the p-value of McNemar's test on paired outcomes.

    The continuity correction is applied, because that reproduces the values in Table 6.6 of the thesis.
    """
    from scipy import stats

    first_only_count = (first_outcomes & ~second_outcomes).sum()
    second_only_count = (second_outcomes & ~first_outcomes).sum()
    discordant_count = first_only_count + second_only_count
    if discordant_count == 0:
        return 1.0
    statistic = (abs(first_only_count - second_only_count) - 1) ** 2 / discordant_count
    return float(stats.chi2.sf(statistic, df=1))
