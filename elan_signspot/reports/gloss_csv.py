"""The table that `evaluate --csv` writes, with one row per gloss."""

from collections.abc import Iterator, Sequence

from elan_signspot.evaluation.predictions import FoldPredictions
from elan_signspot.evaluation.results import MetricName, SpottingResults
from elan_signspot.evaluation.summary import count_confusions

_METRIC_NAMES: tuple[MetricName, ...] = ("precision", "recall", "f1", "false_per_minute", "top1", "top5", "mrr")
GLOSS_CSV_COLUMNS = (
    "gloss",
    "tokens",
    "references",
    "threshold",
    "suggestions",
    *_METRIC_NAMES,
    "confused_with",
    "confusion_count",
)


def iter_gloss_rows(spotting: SpottingResults, folds: Sequence[FoldPredictions]) -> Iterator[list[object]]:
    """Yield the GLOSS_CSV_COLUMNS of each gloss, most frequent first. An undefined metric is an empty cell."""
    confusion_by_gloss: dict[str, tuple[str, int]] = {}
    for (gloss, predicted_gloss), count in count_confusions(folds).most_common():
        confusion_by_gloss.setdefault(gloss, (predicted_gloss, count))
    for gloss, results in sorted(spotting["by_gloss"].items(), key=lambda entry: -entry[1]["tokens"]):
        values = [results[name]["value"] for name in _METRIC_NAMES]
        yield [
            gloss,
            results["tokens"],
            results["references"],
            spotting["threshold"],
            results["suggestions_judged"],
            *("" if value is None else value for value in values),
            *confusion_by_gloss.get(gloss, ("", "")),
        ]
