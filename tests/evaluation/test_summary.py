"""Tests of the spotting results. The default case, four tokens in one minute of coverage, can be scored on paper."""

import numpy as np
import pytest
from scipy import stats
from sklearn import metrics

from elan_signspot.core.annotation import Annotation, Candidate, Hand, Spotting
from elan_signspot.core.intervals import Span
from elan_signspot.core.recording import Signer
from elan_signspot.evaluation.predictions import FoldPredictions, RecordingPredictions, SignerOverlap
from elan_signspot.evaluation.summary import summarize_predictions

THRESHOLD = 0.5
REFERENCE_COUNTS = {"A": 9, "B": 1}
TOKENS = (
    Annotation(0, 1000, "A"),
    Annotation(2000, 3000, "A"),
    Annotation(4000, 5000, "B"),
    Annotation(6000, 7000, "Z"),
)
UNCERTAIN_GLOSS = Annotation(9000, 10_000, "?A")


def make_spotting(start_ms, end_ms, gloss, confidence):
    return Spotting(start_ms, end_ms, (Candidate(gloss, confidence),), Hand.RIGHT)


SPOTTINGS = (
    make_spotting(0, 1000, "A", 0.9),  # correct, with an IoU of 1
    make_spotting(4000, 4500, "B", 0.8),  # correct, with an IoU of 0.5
    make_spotting(6000, 7000, "A", 0.7),  # incorrect: the token is Z, which has no reference
    make_spotting(9000, 10_000, "A", 0.7),  # not scored: overlaps UNCERTAIN_GLOSS
    make_spotting(70_000, 71_000, "B", 0.7),  # not scored: outside coverage
    make_spotting(2000, 3000, "A", 0.1),  # correct, but below THRESHOLD
)


def make_predictions(tokens=TOKENS, spottings=SPOTTINGS, ranks=(1, 2, 1, 0), signer_overlap=SignerOverlap.UNSEEN):
    """Return the predictions for one recording. Its participant code is the value of `signer_overlap`."""
    signer = Signer(
        role="",
        participant=signer_overlap.value,
        tokens=tokens,
        all_annotations=(*tokens, UNCERTAIN_GLOSS),
        coverage=(Span(0, 60_000),),
    )
    return RecordingPredictions(
        recording_name="a.eaf",
        signer=signer,
        signer_overlap=signer_overlap,
        spottings=spottings,
        true_gloss_ranks=np.array(ranks),
        predicted_glosses=["ABBA"[index % 4] for index in range(len(tokens))],
    )


def summarize_fold(predictions, reference_counts=REFERENCE_COUNTS):
    return summarize_predictions([FoldPredictions(reference_counts, predictions)], THRESHOLD)


def get_point_estimates(estimates):
    return {name: estimate["value"] for name, estimate in estimates.items()}


def get_recall_by_group(groups):
    return {key: group["recall"]["value"] for key, group in groups.items()}


@pytest.fixture(scope="module")
def summary():
    return summarize_fold([make_predictions()])


def test_overall_metrics_include_tokens_without_reference(summary):
    expected = {
        "precision": 2 / 3,
        "recall": 1 / 2,
        "f1": 4 / 7,
        "false_per_minute": 1,
        "top1": 1 / 2,
        "top5": 3 / 4,
        "mrr": 2.5 / 4,
        "vocabulary_share": 3 / 4,
    }
    assert get_point_estimates(summary["all_tokens"]) == pytest.approx(expected)


def test_known_token_recall_excludes_tokens_without_reference(summary):
    assert summary["known_tokens"]["recall"]["value"] == pytest.approx(2 / 3)


def test_macro_averages_agree_with_scikit_learn(summary):
    precision, recall, f1, _ = metrics.precision_recall_fscore_support(
        y_true=list("AABZ"), y_pred=list("A-BA"), labels=list("ABZ"), average="macro", zero_division=0
    )
    actual = get_point_estimates(summary["per_gloss"])
    assert actual["precision"] == pytest.approx(precision)
    assert actual["recall"] == pytest.approx(recall)
    assert actual["f1"] == pytest.approx(f1)


def test_ranking_metrics_agree_with_scikit_learn():
    scores = np.random.default_rng(0).random((50, 8))
    labels = np.arange(50) % 8
    tokens = tuple(Annotation(1000 * index, 1000 * index + 500, str(label)) for index, label in enumerate(labels))
    ranks = stats.rankdata(-scores, axis=1)[np.arange(50), labels].astype(int)
    predictions = make_predictions(tokens, spottings=[], ranks=ranks)

    results = summarize_fold([predictions], dict.fromkeys("01234567", 1))

    actual = get_point_estimates(results["all_tokens"])
    assert actual["top1"] == pytest.approx(metrics.top_k_accuracy_score(labels, scores, k=1))
    assert actual["top5"] == pytest.approx(metrics.top_k_accuracy_score(labels, scores, k=5))
    assert actual["mrr"] == pytest.approx(metrics.label_ranking_average_precision_score(np.eye(8)[labels], scores))


def test_precision_is_undefined_and_f1_is_zero_without_spottings():
    results = summarize_fold([make_predictions(spottings=[])])
    assert results["all_tokens"]["precision"]["value"] is None
    assert results["all_tokens"]["f1"]["value"] == 0


def test_baseline_labels_same_spans_with_most_frequent_gloss(summary):
    expected = {"precision": 1 / 3, "recall": 1 / 4, "f1": 2 / 7, "top1": 1 / 2, "top5": 3 / 4}
    assert get_point_estimates(summary["most_frequent"]) == pytest.approx(expected)


def test_chalearn_f1_averages_thirteen_iou_thresholds(summary):
    # F1 is 4/7 at the seven thresholds up to 0.5, and 2/7 at the six above it.
    assert summary["chalearn_f1"] == pytest.approx((7 * 4 / 7 + 6 * 2 / 7) / 13)


def test_curve_includes_confidences_below_threshold(summary):
    assert summary["curve"]["threshold"] == [0.9, 0.8, 0.7, 0.1]
    assert summary["curve"]["best_f1"] == pytest.approx(3 / 4)


def test_summary_groups_tokens_by_reference_count(summary):
    assert get_recall_by_group(summary["by_references"]) == {"0": 0, "1": 1, "5-19": 0.5}


def test_gloss_false_positive_rate_uses_total_coverage(summary):
    assert summary["by_gloss"]["A"]["false_per_minute"]["value"] == 1


def test_confusions_exclude_glosses_without_reference(summary):
    assert summary["confusions"] == [{"gloss": "A", "taken_for": "B", "count": 1}]


@pytest.mark.parametrize("key", ["by_familiarity", "by_signer"])
def test_summary_groups_recordings_by_signer(key):
    predictions = [make_predictions(), make_predictions(spottings=[], signer_overlap=SignerOverlap.SEEN)]
    results = summarize_fold(predictions)
    assert get_recall_by_group(results[key]) == {"seen": 0, "unseen": 0.5}


def test_calibration_error_is_difference_between_confidence_and_accuracy():
    # Five of the ten spottings are correct, at a confidence of 0.8.
    tokens = tuple(Annotation(start_ms, start_ms + 400, "A") for start_ms in range(20_000, 25_000, 1000))
    spottings = [make_spotting(start_ms, start_ms + 400, "A", 0.8) for start_ms in range(20_000, 30_000, 1000)]
    results = summarize_fold([make_predictions(tokens, spottings, ranks=[1] * 5)])
    assert results["calibration"]["error"] == pytest.approx(0.3)


def test_confidence_interval_agrees_with_scipy_bootstrap_over_blocks():
    # There are 40 blocks of 20 s, with five tokens each.
    top1_counts = np.random.default_rng(0).integers(0, 6, 40)
    tokens = tuple(Annotation(start_ms, start_ms + 400, "A") for start_ms in range(0, 800_000, 4000))
    ranks = np.where(np.arange(5) < top1_counts[:, None], 1, 2).ravel()

    results = summarize_fold([make_predictions(tokens, spottings=[], ranks=ranks)])

    actual = results["all_tokens"]["top1"]
    expected = stats.bootstrap([top1_counts / 5], np.mean, method="percentile", rng=0).confidence_interval
    assert actual["low"] == pytest.approx(expected.low, abs=0.015)
    assert actual["high"] == pytest.approx(expected.high, abs=0.015)


def test_macro_interval_contains_estimate_despite_rare_glosses():
    # The first of the ten tokens in each block has one of five frequent glosses. Every other gloss occurs once.
    glosses = [f"RARE{index}" if index % 10 else f"FREQUENT{index % 50}" for index in range(400)]
    tokens = tuple(Annotation(2000 * index, 2000 * index + 400, gloss) for index, gloss in enumerate(glosses))
    ranks = [int(gloss.startswith("FREQUENT")) for gloss in glosses]

    top1 = summarize_fold([make_predictions(tokens, spottings=[], ranks=ranks)])["per_gloss"]["top1"]

    assert top1["value"] == pytest.approx(5 / 365)
    assert top1["low"] < top1["value"] < top1["high"]


def test_summary_scores_each_fold_against_its_own_references():
    folds = [
        FoldPredictions(REFERENCE_COUNTS, [make_predictions()]),
        FoldPredictions({"A": 3, "Z": 30}, [make_predictions(spottings=[], ranks=(1, 1, 0, 1))]),
    ]

    results = summarize_predictions(folds, THRESHOLD)

    assert results["all_tokens"]["vocabulary_share"]["value"] == 6 / 8
    assert results["most_frequent"]["top1"]["value"] == 3 / 8
    token_counts = {label: group["tokens"] for label, group in results["by_references"].items()}
    assert token_counts == {"0": 2, "1": 1, "2-4": 2, "5-19": 2, "20-99": 1}
    assert results["by_gloss"]["A"]["references"] == 6
    assert results["by_gloss"]["Z"]["references"] == 15
