"""Comparison of the three feature sets (sections 5.2 and 6.2.1)."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from statistics import fmean

from elan_signspot.baselines.hollain.features import FEATURE_SETS
from elan_signspot.baselines.hollain.significance import run_t_test
from elan_signspot.baselines.hollain.studies.context import StudyContext
from elan_signspot.evaluation.results import ConfusionMetricName, ConfusionMetrics
from elan_signspot.reports.evaluation import CONFUSION_METRIC_LABELS
from elan_signspot.reports.tables import Cell, Plot, Series, StudyReport, Table

_PLOTTED_METRICS: tuple[ConfusionMetricName, ...] = ("accuracy", "precision", "recall", "f1")

type _RunsByFeatureSet = Mapping[str, Sequence[ConfusionMetrics]]


def run_features_study(context: StudyContext) -> StudyReport:
    """Train several models per feature set, and compare their metrics on the test set."""
    test_recordings = context.load_test_set()
    counts_by_feature_set = {
        feature_set: [context.evaluate_model(model, test_recordings) for model in context.train_models(feature_set)]
        for feature_set in FEATURE_SETS
    }
    runs_by_feature_set = {
        feature_set: [counts.to_metrics() for counts in run_counts]
        for feature_set, run_counts in counts_by_feature_set.items()
    }
    # All runs are tested on the same pairs, so they have the same baseline.
    baseline = counts_by_feature_set[FEATURE_SETS[0]][0].all_positive_baseline
    return StudyReport(
        title="Feature set comparison",
        introduction=(
            f"Each feature set was trained with {context.run_count} seeds and evaluated on the test set with the thesis"
            f" protocol.{context.distractor_note} The all-positive baseline has an accuracy of {baseline.accuracy:.3f}"
            f" and an F1 of {baseline.f1:.3f}."
        ),
        tables=[_build_t_test_table(runs_by_feature_set), _build_run_table(runs_by_feature_set, context.seed)],
        plots=[_build_mean_plot(runs_by_feature_set, baseline.to_metrics())],
    )


def _build_t_test_table(runs_by_feature_set: _RunsByFeatureSet) -> Table:
    rows: list[list[Cell]] = []
    for metric, label in CONFUSION_METRIC_LABELS.items():
        for first_set, second_set in combinations(FEATURE_SETS, 2):
            first_values = [run[metric] for run in runs_by_feature_set[first_set]]
            second_values = [run[metric] for run in runs_by_feature_set[second_set]]
            p_value = run_t_test(first_values, second_values)
            rows.append([label, first_set, second_set, fmean(first_values), fmean(second_values), p_value])
    return Table(
        title="Independent t-tests (Table 6.5)",
        columns=["Metric", "Set 1", "Set 2", "Set 1 mean", "Set 2 mean", "p-value"],
        rows=rows,
        note="The p-values reflect only the randomness of training, and are not corrected for multiple comparisons.",
    )


def _build_run_table(runs_by_feature_set: _RunsByFeatureSet, first_seed: int) -> Table:
    rows: list[list[Cell]] = [
        [feature_set, seed, *(run[metric] for metric in CONFUSION_METRIC_LABELS)]
        for feature_set, runs in runs_by_feature_set.items()
        for seed, run in enumerate(runs, first_seed)
    ]
    return Table("Each run", ["Features", "Seed", *CONFUSION_METRIC_LABELS.values()], rows)


def _build_mean_plot(runs_by_feature_set: _RunsByFeatureSet, baseline: ConfusionMetrics) -> Plot:
    labels = [CONFUSION_METRIC_LABELS[metric] for metric in _PLOTTED_METRICS]
    series = {
        feature_set: Series(labels, [fmean([run[metric] for run in runs]) for metric in _PLOTTED_METRICS])
        for feature_set, runs in runs_by_feature_set.items()
    }
    series["always yes"] = Series(labels, [baseline[metric] for metric in _PLOTTED_METRICS])
    return Plot(title="Means over the runs", x_label="", y_label="", series=series, is_bar_chart=True)
