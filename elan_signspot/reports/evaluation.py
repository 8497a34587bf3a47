"""Conversion of evaluation results to tables and plots."""

from collections.abc import Mapping
from statistics import fmean

from elan_signspot.evaluation.results import (
    ConfusionMetricName,
    EvaluationResults,
    GroupResults,
    MetricName,
    ProtocolResults,
    SpottingResults,
)
from elan_signspot.reports.tables import Cell, Plot, Series, Table, format_value

_METRIC_LABELS: Mapping[MetricName, str] = {
    "precision": "Precision",
    "recall": "Recall",
    "f1": "F1",
    "false_per_minute": "FP per minute",
    "top1": "Top-1",
    "top5": "Top-5",
    "mrr": "MRR",
}
# These labels are also column names in the JSON of the studies, so they must not change.
CONFUSION_METRIC_LABELS: Mapping[ConfusionMetricName, str] = {
    "tp": "TP",
    "fn": "FN",
    "fp": "FP",
    "tn": "TN",
    "accuracy": "Accuracy",
    "precision": "Precision",
    "recall": "Recall",
    "f1": "F1",
}


def format_introduction(results: EvaluationResults) -> list[str]:
    """Return the paragraphs that open a report: the verdict, the recommended threshold, and what was tested."""
    model = results["model"]
    spotting = results["annotator"]
    model_size = f"{model['references']} references for {model['glosses']} glosses"
    if cross_validation := results["cross_validation"]:
        folds = cross_validation["folds"]
        mean_count = fmean([fold["references"] for fold in folds], weights=[fold["tokens"] for fold in folds])
        method = (
            f"{cross_validation['description']} The {spotting['tokens']} tokens were tested against {mean_count:.0f}"
            f" references on average; 'signspot index' on all of them gives {model_size}."
        )
    else:
        method = f"{model['file']} ({model['recipe']} recipe, {model_size}) was tested on {spotting['tokens']} tokens."
    table_scope = (
        f"The tables are at the default threshold of {spotting['threshold']:.2f}, with {spotting['suggestions_judged']}"
        f" scored suggestions in the {spotting['covered_minutes']:.1f} minutes that are fully glossed."
    )
    return [results["verdict"]["summary"], results["verdict"]["recommendation"], f"{method} {table_scope}"]


def build_summary_tables(results: EvaluationResults) -> list[Table]:
    """Build the tables of the main results, which the terminal and the HTML page both show first."""
    spotting = results["annotator"]
    return [
        _build_overall_table(spotting),
        _build_group_table("Seen and unseen signers", "Signers", spotting["by_familiarity"]),
        _build_additional_metrics_table(spotting),
        _build_protocol_table(results["thesis"]),
    ]


def build_breakdown_tables(results: EvaluationResults) -> list[Table]:
    """Build the tables of metrics by signer and by number of references."""
    spotting = results["annotator"]
    return [
        _build_group_table("By signer", "Signer", spotting["by_signer"]),
        _build_group_table("By number of references", "References", spotting["by_references"]),
    ]


def build_gloss_tables(results: EvaluationResults) -> list[Table]:
    """Build the tables of confusions and of metrics by gloss, which only the HTML page shows."""
    spotting = results["annotator"]
    confusion_table = Table(
        title="Confusions",
        columns=["True gloss", "Predicted gloss", "Count"],
        rows=[[confusion["gloss"], confusion["taken_for"], confusion["count"]] for confusion in spotting["confusions"]],
        note="These are the most frequent top-1 errors on given segments.",
    )
    gloss_table = Table(
        title="By gloss",
        columns=["Gloss", "References", "Tokens", *_METRIC_LABELS.values()],
        rows=[[gloss, group["references"], *_get_group_cells(group)] for gloss, group in spotting["by_gloss"].items()],
    )
    return [confusion_table, gloss_table]


def build_plots(results: EvaluationResults) -> list[Plot]:
    """Build the plots of the HTML page."""
    spotting = results["annotator"]
    curve = spotting["curve"]
    f1_by_iou = spotting["f1_by_iou"]
    calibration_bins = spotting["calibration"]["groups"]
    calibration_series = Series(
        [calibration_bin["confidence"] for calibration_bin in calibration_bins],
        [calibration_bin["right"] for calibration_bin in calibration_bins],
    )
    sweep = results["thesis"]["sweep"]
    match_distances = [point["match_distance"] for point in sweep]
    return [
        Plot(
            title="Precision-recall curve",
            x_label="Recall, all tokens",
            y_label="Precision",
            series={"": Series(curve["recall"], curve["precision"])},
        ),
        Plot(
            title="Precision and recall by threshold",
            x_label="Confidence threshold",
            y_label="",
            series={
                "Precision": Series(curve["threshold"], curve["precision"]),
                "Recall": Series(curve["threshold"], curve["recall"]),
            },
        ),
        Plot(
            title="Calibration",
            x_label="Confidence",
            y_label="Fraction correct",
            series={"Model": calibration_series, "Ideal": Series([0, 1], [0, 1])},
        ),
        Plot(
            title="F1 by minimum IoU",
            x_label="IoU",
            y_label="F1",
            series={"": Series([float(iou) for iou in f1_by_iou], list(f1_by_iou.values()))},
        ),
        Plot(
            title="Thesis protocol by threshold",
            x_label="Cosine distance",
            y_label="",
            series={
                "Accuracy": Series(match_distances, [point["accuracy"] for point in sweep]),
                "Precision": Series(match_distances, [point["precision"] for point in sweep]),
                "Recall": Series(match_distances, [point["recall"] for point in sweep]),
            },
        ),
    ]


def _build_overall_table(spotting: SpottingResults) -> Table:
    estimates_by_column = {
        "All tokens": spotting["all_tokens"],
        "Averaged per gloss": spotting["per_gloss"],
        "Most-frequent baseline": spotting["most_frequent"],
        "Tokens with a reference": spotting["known_tokens"],
    }
    return Table(
        title="Spotting and classification",
        columns=["", *estimates_by_column],
        rows=[
            [label, *(estimates.get(name) for estimates in estimates_by_column.values())]
            for name, label in _METRIC_LABELS.items()
        ],
        note="Precision, recall, F1 and false positives (FP) measure spotting in whole recordings."
        " Top-1, top-5 and mean reciprocal rank (MRR) measure classification of given segments."
        " Ranges are 95% bootstrap confidence intervals.",
    )


def _build_additional_metrics_table(spotting: SpottingResults) -> Table:
    return Table(
        title="Additional metrics",
        columns=["", "Value"],
        rows=[
            ["ChaLearn mean F1, IoU 0.20 to 0.80", spotting["chalearn_f1"]],
            ["Calibration error at or above the threshold", spotting["calibration"]["error"]],
            ["F1 at the best threshold for this test set", spotting["curve"]["best_f1"]],
            ["F1 at the best threshold, tokens with a reference", spotting["curve"]["best_f1_known_tokens"]],
        ],
    )


def _build_group_table(title: str, key_label: str, groups: Mapping[str, GroupResults]) -> Table:
    return Table(
        title=title,
        columns=[key_label, "Tokens", *_METRIC_LABELS.values()],
        rows=[[key, *_get_group_cells(group)] for key, group in groups.items()],
    )


def _get_group_cells(group: GroupResults) -> list[Cell]:
    return [group["tokens"], *(group[name] for name in _METRIC_LABELS)]


def _build_protocol_table(protocol: ProtocolResults) -> Table:
    variants = {"Imbalanced": protocol["imbalanced"], "Balanced": protocol["balanced"], "Random": protocol["random"]}
    rows: list[list[Cell]] = []
    for label, variant in variants.items():
        baseline = variant["always_yes"]
        rows.append([label, *(variant[name] for name in CONFUSION_METRIC_LABELS), baseline["accuracy"], baseline["f1"]])
    if protocol["distractors"] == "random":
        distractor_note = "Without a Signbank, all distractors are random, which is easier than the test in the thesis."
    else:
        mean_distance = format_value(protocol["imbalanced"]["mean_linguistic_distance"])
        distractor_note = (
            f"The distractors have a mean linguistic distance of {mean_distance}."
            f" Only the {protocol['tokens']} tokens with phonology are used."
        )
    return Table(
        title="Thesis protocol",
        columns=["Distractors", *CONFUSION_METRIC_LABELS.values(), "All-positive accuracy", "All-positive F1"],
        rows=rows,
        note=f"{distractor_note} A window matches if its cosine distance is below {protocol['match_distance']}."
        " Only the selected distractors can be false positives, so these metrics are optimistic.",
    )
