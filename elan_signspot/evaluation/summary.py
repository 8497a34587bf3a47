"""Aggregation of a test set's predictions into the spotting and classification results."""

from collections import Counter
from collections.abc import Container, Sequence
from dataclasses import dataclass
from typing import cast

import numpy as np
from numpy.typing import NDArray

from elan_signspot.evaluation.bootstrap import estimate_group_metrics, estimate_overall_metrics
from elan_signspot.evaluation.count_table import Count, CountTable, build_count_table
from elan_signspot.evaluation.matching import match_predictions
from elan_signspot.evaluation.metrics import compute_calibration_curve, compute_f1, count_at_thresholds
from elan_signspot.evaluation.predictions import (
    FoldPredictions,
    RecordingPredictions,
    collect_scored_predictions,
    list_recordings,
)
from elan_signspot.evaluation.results import (
    CalibrationBin,
    CalibrationResults,
    FoldDescription,
    GlossConfusion,
    GlossResults,
    GroupResults,
    ModelDescription,
    PrecisionRecallCurve,
    RecordingDescription,
    SampleSizes,
    SpottingResults,
)
from elan_signspot.models.model import Model
from elan_signspot.models.references import count_glosses

# The IoU thresholds of the ChaLearn sign spotting challenge.
CHALEARN_IOUS = tuple(percent / 100 for percent in range(20, 81, 5))
# The label of each bin of reference counts, by the bin's lower bound.
REFERENCE_COUNT_BINS = {0: "0", 1: "1", 2: "2-4", 5: "5-19", 20: "20-99", 100: "100+"}
MIN_CALIBRATION_BIN_SIZE = 10
MAX_CALIBRATION_BIN_COUNT = 10
MAX_CURVE_POINT_COUNT = 200
MAX_CONFUSION_COUNT = 30


@dataclass(frozen=True)
class ValidationMetrics:
    """The metrics that model selection compares, over the tokens whose gloss has a reference."""

    top1: float
    best_f1: float


def describe_model(model: Model, filename: str | None) -> ModelDescription:
    """Return the entry for `model`, in the results. `filename` is None if it was not read from a file."""
    reference_counts = count_glosses(model.references)
    return {
        "file": filename,
        "recipe": model.recipe,
        "features": model.feature_set.removesuffix("-2"),  # This is the name that --features takes.
        "references": reference_counts.total(),
        "glosses": len(reference_counts),
    }


def describe_recording(recording: RecordingPredictions) -> RecordingDescription:
    """Return the entry for `recording` in the results."""
    return {
        "recording": recording.recording_name,
        "signer": recording.signer.name,
        "familiarity": recording.signer_overlap.value,
    }


def describe_fold(fold: FoldPredictions) -> FoldDescription:
    """Return the entry for `fold` in the results."""
    return {
        "tested": [describe_recording(recording) for recording in fold.recordings],
        "tokens": sum(len(recording.signer.tokens) for recording in fold.recordings),
        "references": sum(fold.reference_counts.values()),
    }


def summarize_predictions(folds: Sequence[FoldPredictions], threshold: float) -> SpottingResults:
    """Compute all results at the confidence `threshold`, over the pooled predictions of `folds`."""
    predictions = list_recordings(folds)
    table = build_count_table(folds, threshold)
    estimates = estimate_overall_metrics(table)
    f1_by_iou = {str(iou): _compute_f1_at_iou(predictions, iou, threshold) for iou in CHALEARN_IOUS}
    signer_overlaps = np.array([recording.signer_overlap.value for recording in predictions])
    signer_names = np.array([recording.signer.participant or recording.display_name for recording in predictions])
    return {
        "threshold": threshold,
        **_get_sample_sizes(table),
        "all_tokens": estimates.all_tokens,
        "per_gloss": estimates.macro_averages,
        "most_frequent": estimates.most_frequent_baseline,
        "known_tokens": estimates.tokens_with_reference,
        "chalearn_f1": float(np.mean(list(f1_by_iou.values()))),
        "f1_by_iou": f1_by_iou,
        "calibration": _summarize_calibration(predictions, threshold),
        "curve": _compute_precision_recall_curve(predictions, table.sum_column(Count.TOKENS_WITH_REFERENCE)),
        "by_familiarity": _summarize_groups(table, signer_overlaps[table.recording_indices]),
        "by_signer": _summarize_groups(table, signer_names[table.recording_indices]),
        "by_references": _summarize_by_reference_count(table),
        "by_gloss": _summarize_by_gloss(table),
        "confusions": _find_frequent_confusions(folds),
    }


def count_confusions(folds: Sequence[FoldPredictions]) -> Counter[tuple[str, str]]:
    """Count the top-1 errors on the spans of tokens that have a reference, by true gloss and predicted gloss."""
    return Counter(
        (token.value, predicted_gloss)
        for fold in folds
        for recording in fold.recordings
        for token, predicted_gloss in zip(recording.signer.tokens, recording.predicted_glosses, strict=True)
        if predicted_gloss and predicted_gloss != token.value and token.value in fold.reference_counts
    )


def compute_validation_metrics(
    predictions: Sequence[RecordingPredictions], vocabulary: Container[str]
) -> ValidationMetrics:
    """Compute top-1 accuracy and the maximum F1 over the tokens whose gloss is in `vocabulary`."""
    token_count = sum(token.value in vocabulary for recording in predictions for token in recording.signer.tokens)
    top1_count = sum(int((recording.true_gloss_ranks == 1).sum()) for recording in predictions)
    curve = _compute_precision_recall_curve(predictions, token_count)
    return ValidationMetrics(top1=top1_count / max(1, token_count), best_f1=curve["best_f1_known_tokens"])


def _get_sample_sizes(table: CountTable) -> SampleSizes:
    return {
        "tokens": round(table.sum_column(Count.TOKENS)),
        "suggestions_judged": round(table.sum_column(Count.PREDICTIONS)),
        "covered_minutes": table.sum_column(Count.MINUTES),
    }


def _summarize_groups(table: CountTable, row_keys: NDArray[np.str_]) -> dict[str, GroupResults]:
    """Group the rows of `table` by `row_keys`, shape (row_count,). Rows with an empty key are omitted."""
    total_minutes = table.sum_column(Count.MINUTES)
    keys, key_indices = np.unique(row_keys, return_inverse=True)
    results = {}
    for key_index, key in enumerate(keys.tolist()):
        if key:
            group = table.select_rows(key_indices == key_index)
            estimates = estimate_group_metrics(group, total_minutes)
            results[key] = cast("GroupResults", {**_get_sample_sizes(group), **estimates})
    return results


def _summarize_by_reference_count(table: CountTable) -> dict[str, GroupResults]:
    bin_labels = list(REFERENCE_COUNT_BINS.values())
    bin_indices = np.searchsorted(list(REFERENCE_COUNT_BINS), table.reference_counts, side="right") - 1
    results = _summarize_groups(table, np.where(table.glosses == "", "", np.array(bin_labels)[bin_indices]))
    return {label: results[label] for label in bin_labels if label in results}


def _summarize_by_gloss(table: CountTable) -> dict[str, GlossResults]:
    """Group the rows by gloss. Its reference count is the mean over its tokens, or over its predictions without any."""
    glosses, gloss_indices = np.unique(table.glosses, return_inverse=True)
    is_token = table.counts[:, Count.TOKENS] > 0
    row_weights = is_token | ~np.isin(gloss_indices, gloss_indices[is_token])
    weighted_sums = np.bincount(gloss_indices, row_weights * table.reference_counts)
    mean_counts = weighted_sums / np.bincount(gloss_indices, row_weights)
    count_by_gloss = dict(zip(glosses.tolist(), mean_counts.tolist(), strict=True))
    return {
        gloss: {"references": round(count_by_gloss[gloss]), **results}
        for gloss, results in _summarize_groups(table, table.glosses).items()
    }


def _compute_f1_at_iou(predictions: Sequence[RecordingPredictions], min_iou: float, threshold: float) -> float:
    correct_masks = []
    matched_masks = []
    for recording in predictions:
        matches = match_predictions(recording.spottings, recording.signer.tokens, min_iou=min_iou, threshold=threshold)
        correct_masks.append(matches.is_correct[recording.is_scored & (recording.confidences >= threshold)])
        matched_masks.append(matches.match_confidences >= threshold)
    is_correct = np.concatenate(correct_masks)
    precision = is_correct.sum() / max(1, len(is_correct))
    recall = np.concatenate(matched_masks).mean()
    return float(compute_f1(precision, recall))


def _summarize_calibration(predictions: Sequence[RecordingPredictions], threshold: float) -> CalibrationResults:
    """Compute the expected calibration error of the spottings at or above `threshold`.

    Annotators see only those. The many spottings with a confidence near 0 would make the error misleadingly small.
    """
    confidences, is_correct = collect_scored_predictions(predictions)
    is_suggested = confidences >= threshold
    bin_count = min(MAX_CALIBRATION_BIN_COUNT, int(is_suggested.sum()) // MIN_CALIBRATION_BIN_SIZE)
    if bin_count == 0:
        return {"error": None, "groups": []}
    curve = compute_calibration_curve(confidences[is_suggested], is_correct[is_suggested], bin_count)
    error = np.average(abs(curve.mean_confidences - curve.accuracies), weights=curve.sizes)
    bins = [
        CalibrationBin(confidence=float(confidence), right=float(accuracy), size=int(size))
        for confidence, accuracy, size in zip(curve.mean_confidences, curve.accuracies, curve.sizes, strict=True)
    ]
    return {"error": float(error), "groups": bins}


def _compute_precision_recall_curve(
    predictions: Sequence[RecordingPredictions], in_vocabulary_token_count: float
) -> PrecisionRecallCurve:
    confidences, is_correct = collect_scored_predictions(predictions)
    counts = count_at_thresholds(confidences, is_correct)
    match_confidences = np.sort(np.concatenate([recording.matches.match_confidences for recording in predictions]))
    token_count = len(match_confidences)
    matched_counts = token_count - match_confidences.searchsorted(counts.thresholds)
    precision = counts.correct_counts / counts.prediction_counts
    recall = matched_counts / token_count
    in_vocabulary_recall = matched_counts / max(1, in_vocabulary_token_count)
    # Geometric spacing samples the high thresholds, which are the useful ones, most densely.
    positions = np.geomspace(1, len(counts.thresholds) + 1, MAX_CURVE_POINT_COUNT).astype(int)
    sampled_indices = np.unique(positions)[:-1] - 1
    return {
        "best_f1": float(compute_f1(precision, recall).max(initial=0)),
        "best_f1_known_tokens": float(compute_f1(precision, in_vocabulary_recall).max(initial=0)),
        "threshold": counts.thresholds[sampled_indices].tolist(),
        "precision": precision[sampled_indices].tolist(),
        "recall": recall[sampled_indices].tolist(),
    }


def _find_frequent_confusions(folds: Sequence[FoldPredictions]) -> list[GlossConfusion]:
    return [
        GlossConfusion(gloss=true_gloss, taken_for=predicted_gloss, count=count)
        for (true_gloss, predicted_gloss), count in count_confusions(folds).most_common(MAX_CONFUSION_COUNT)
    ]
