"""Metrics of a count table, with confidence intervals from a block bootstrap.

Every metric is a function of column sums. The bootstrap resamples blocks and not rows, because adjacent signs are not
independent. In each array of sums or metric values, index 0 of the first axis is the test set itself, and the other
indices are its resamples.
"""

import math
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

import numpy as np

from elan_signspot.core.arrays import Floats
from elan_signspot.evaluation.count_table import Count, CountTable
from elan_signspot.evaluation.metrics import compute_f1
from elan_signspot.evaluation.results import Estimate, Estimates, MetricName

RESAMPLE_COUNT = 1000
# A table with fewer blocks gets no confidence intervals.
MIN_BLOCK_COUNT = 3
_INTERVAL_PERCENTILES = (2.5, 97.5)

type ColumnSums = dict[Count, Floats]


def _compute_precision(sums: ColumnSums) -> Floats:
    return sums[Count.CORRECT_PREDICTIONS] / sums[Count.PREDICTIONS]


def _compute_recall(sums: ColumnSums) -> Floats:
    return sums[Count.MATCHED_TOKENS] / sums[Count.TOKENS]


_METRIC_FUNCTIONS: Mapping[MetricName, Callable[[ColumnSums], Floats]] = {
    "precision": _compute_precision,
    "recall": _compute_recall,
    "f1": lambda sums: compute_f1(_compute_precision(sums), _compute_recall(sums)),
    "false_per_minute": lambda sums: (sums[Count.PREDICTIONS] - sums[Count.CORRECT_PREDICTIONS]) / sums[Count.MINUTES],
    "top1": lambda sums: sums[Count.TOP1] / sums[Count.TOKENS],
    "top5": lambda sums: sums[Count.TOP5] / sums[Count.TOKENS],
    "mrr": lambda sums: sums[Count.RECIPROCAL_RANK] / sums[Count.TOKENS],
    "vocabulary_share": lambda sums: sums[Count.TOKENS_WITH_REFERENCE] / sums[Count.TOKENS],
}


@dataclass(frozen=True)
class OverallEstimates:
    """The metrics of a whole test set."""

    all_tokens: Estimates
    tokens_with_reference: Estimates
    macro_averages: Estimates
    most_frequent_baseline: Estimates


def estimate_overall_metrics(table: CountTable) -> OverallEstimates:
    """Estimate the metrics of the test set in `table`. All of them use the same resamples."""
    block_weights = _sample_block_weights(table)
    sums = _sum_columns(table, block_weights)
    in_vocabulary_sums = sums | {Count.TOKENS: sums[Count.TOKENS_WITH_REFERENCE]}
    baseline_sums = sums | {
        Count.CORRECT_PREDICTIONS: sums[Count.BASELINE_CORRECT_PREDICTIONS],
        Count.MATCHED_TOKENS: sums[Count.BASELINE_MATCHED_TOKENS],
        Count.TOP1: sums[Count.BASELINE_TOP1],
        Count.TOP5: sums[Count.BASELINE_TOP5],
    }
    gloss_sums = _sum_columns(table, block_weights, group_by_gloss=True)
    return OverallEstimates(
        all_tokens=_estimate_metrics(sums, _METRIC_FUNCTIONS),
        tokens_with_reference=_estimate_metrics(in_vocabulary_sums, ["recall", "f1", "top1", "top5", "mrr"]),
        macro_averages=_estimate_macro_averages(gloss_sums, ["precision", "recall", "f1", "top1", "top5", "mrr"]),
        most_frequent_baseline=_estimate_metrics(baseline_sums, ["precision", "recall", "f1", "top1", "top5"]),
    )


def estimate_group_metrics(group: CountTable, total_minutes: float) -> Estimates:
    """Estimate every metric for `group`, a subset of the rows of a test set that has `total_minutes` of coverage.

    A group selected by gloss has no rows of coverage, so its false positives are divided by `total_minutes`.
    """
    sums = _sum_columns(group, _sample_block_weights(group))
    if not group.sum_column(Count.MINUTES):
        sums[Count.MINUTES] = np.array(total_minutes)
    return _estimate_metrics(sums, _METRIC_FUNCTIONS)


def _sample_block_weights(table: CountTable) -> Floats:
    """Return the number of times that each block occurs in each sample, shape (1 + resample_count, block_count)."""
    block_count = len(np.unique(table.block_ids))
    if block_count < MIN_BLOCK_COUNT:
        return np.ones((1, block_count))
    draws = np.random.default_rng(0).integers(block_count, size=(RESAMPLE_COUNT, block_count))
    # Offsetting each resample lets one bincount call count all of them.
    offsets = block_count * np.arange(RESAMPLE_COUNT)[:, None]
    draw_counts = np.bincount((draws + offsets).ravel(), minlength=draws.size).reshape(draws.shape)
    return np.vstack([np.ones(block_count), draw_counts])


def _sum_columns(table: CountTable, block_weights: Floats, *, group_by_gloss: bool = False) -> ColumnSums:
    """Return each column's weighted sums, shape (1 + resample_count,), plus a gloss axis if `group_by_gloss`."""
    _, block_indices = np.unique(table.block_ids, return_inverse=True)
    shape = [block_weights.shape[1]]
    indices = [block_indices]
    if group_by_gloss:
        glosses, gloss_indices = np.unique(table.glosses, return_inverse=True)
        shape.append(len(glosses))
        indices.append(gloss_indices)
    flat_indices = np.ravel_multi_index(tuple(indices), shape)
    sums: ColumnSums = {}
    for column in Count:
        block_sums = np.bincount(flat_indices, weights=table.counts[:, column], minlength=math.prod(shape))
        sums[column] = block_weights @ block_sums.reshape(shape)
    return sums


def _compute_metric(name: MetricName, sums: ColumnSums) -> Floats:
    with np.errstate(divide="ignore", invalid="ignore"):
        return _METRIC_FUNCTIONS[name](sums)


def _estimate_metrics(sums: ColumnSums, names: Iterable[MetricName]) -> Estimates:
    return {name: _make_estimate(_compute_metric(name, sums)) for name in names}


def _estimate_macro_averages(gloss_sums: ColumnSums, names: Iterable[MetricName]) -> Estimates:
    """Average each metric over the glosses that have a token in the sample."""
    has_tokens = gloss_sums[Count.TOKENS] > 0
    gloss_counts = has_tokens.sum(axis=1).clip(min=1)
    estimates: Estimates = {}
    for name in names:
        # The precision of a gloss that is never predicted is NaN, and counts as 0.
        gloss_values = np.nan_to_num(_compute_metric(name, gloss_sums))
        averages = (gloss_values * has_tokens).sum(axis=1) / gloss_counts
        if len(averages) > 1:
            # A resample lacks many rare glosses, which score worst. Uncorrected, the interval lies above the estimate.
            averages[1:] = (averages[1:] - np.median(averages[1:]) + averages[0]).clip(0, 1)
        estimates[name] = _make_estimate(averages)
    return estimates


def _make_estimate(values: Floats) -> Estimate:
    """Return `values[0]` with the percentile interval of `values[1:]`. A division by zero results in None."""
    point_estimate = values[0]
    if not np.isfinite(point_estimate):
        return Estimate(value=None, low=None, high=None)
    resampled_values = values[1:][np.isfinite(values[1:])]
    if not len(resampled_values):
        return Estimate(value=float(point_estimate), low=None, high=None)
    low, high = np.percentile(resampled_values, _INTERVAL_PERCENTILES).tolist()
    return Estimate(value=float(point_estimate), low=low, high=high)
