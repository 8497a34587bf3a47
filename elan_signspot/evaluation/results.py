"""The schema of the dictionary that `evaluate` returns and writes as JSON.

Every key is public and must not be renamed. docs/evaluation.md defines the metrics.
"""

from typing import Literal, TypedDict

type MetricName = Literal["precision", "recall", "f1", "false_per_minute", "top1", "top5", "mrr", "vocabulary_share"]
type FoldUnit = Literal["signer", "recording", "part"]
type ThresholdStatus = Literal["recommended", "precision_too_low", "sample_too_small", "no_coverage"]
type ConfusionMetricName = Literal["tp", "fn", "fp", "tn", "accuracy", "precision", "recall", "f1"]


class Estimate(TypedDict):
    """A metric with its 95% bootstrap confidence interval. An undefined number is None."""

    value: float | None
    low: float | None
    high: float | None


type Estimates = dict[MetricName, Estimate]


class SampleSizes(TypedDict):
    """The amount of data in a test set or in a part of it."""

    tokens: int
    suggestions_judged: int
    covered_minutes: float


class GroupResults(SampleSizes):
    """The metrics for a part of a test set, such as one signer."""

    precision: Estimate
    recall: Estimate
    f1: Estimate
    false_per_minute: Estimate
    top1: Estimate
    top5: Estimate
    mrr: Estimate
    vocabulary_share: Estimate


class GlossResults(GroupResults):
    """The metrics for one gloss, and its number of references: in a cross-validation, a rounded mean."""

    references: int


class CalibrationBin(TypedDict):
    """One bin of a reliability diagram."""

    confidence: float
    right: float
    """The fraction of the bin's predictions that are correct."""
    size: int


class CalibrationResults(TypedDict):
    """The expected calibration error and its bins. With too few predictions, they are None and empty."""

    error: float | None
    groups: list[CalibrationBin]


class PrecisionRecallCurve(TypedDict):
    """Precision and recall at a sample of thresholds, and the maximum F1 over all thresholds."""

    best_f1: float
    best_f1_known_tokens: float
    threshold: list[float]
    precision: list[float]
    recall: list[float]


class GlossConfusion(TypedDict):
    """The number of tokens of `gloss` that were classified as the gloss `taken_for`."""

    gloss: str
    taken_for: str
    count: int


class SpottingResults(SampleSizes):
    """The metrics of spotting in whole recordings, and of classifying given segments."""

    threshold: float
    all_tokens: Estimates
    per_gloss: Estimates
    """Macro averages over the glosses in the test set."""
    most_frequent: Estimates
    """The baseline that labels the model's spans with the most frequent reference gloss."""
    known_tokens: Estimates
    """The metrics over the tokens whose gloss has a reference."""
    chalearn_f1: float
    f1_by_iou: dict[str, float]
    calibration: CalibrationResults
    curve: PrecisionRecallCurve
    by_familiarity: dict[str, GroupResults]
    """The keys are values of `SignerOverlap`."""
    by_signer: dict[str, GroupResults]
    by_references: dict[str, GroupResults]
    by_gloss: dict[str, GlossResults]
    confusions: list[GlossConfusion]


class ConfusionMetrics(TypedDict):
    """A binary confusion matrix and the metrics derived from it."""

    tp: int
    fn: int
    fp: int
    tn: int
    accuracy: float
    precision: float
    recall: float
    f1: float


class ProtocolVariantResults(ConfusionMetrics):
    """The results of the thesis protocol for one method of selecting distractors."""

    mean_linguistic_distance: float | None
    always_yes: ConfusionMetrics
    """The baseline that predicts positive for every pair."""


class SweepPoint(ConfusionMetrics):
    """The results of the imbalanced variant at one cosine distance threshold."""

    match_distance: float


class ProtocolResults(TypedDict):
    """The results of the distractor-based protocol of Hollain (2023)."""

    distractors: Literal["linguistic", "random"]
    tokens: int
    match_distance: float
    imbalanced: ProtocolVariantResults
    balanced: ProtocolVariantResults
    random: ProtocolVariantResults
    sweep: list[SweepPoint]


class ModelDescription(TypedDict):
    """The evaluated model. `references` and `glosses` are counts."""

    file: str | None
    """None in a cross-validation. The counts are then those of an index of the whole corpus."""
    recipe: str
    features: str
    references: int
    glosses: int


class RecordingDescription(TypedDict):
    """One signer in one test recording."""

    recording: str
    signer: str
    familiarity: str
    """A value of `SignerOverlap`."""


class OperatingPoint(TypedDict):
    """The recommended threshold, if there is one, and the metrics of spotting at `threshold`."""

    status: ThresholdStatus
    recommended_threshold: float | None
    threshold: float
    """The recommended threshold, or else the model's default."""
    suggestions_judged: int
    suggestions_correct: int
    precision: Estimate
    recall: Estimate
    false_per_minute: Estimate


class Verdict(OperatingPoint):
    """An operating point, with the text that opens every report."""

    summary: str
    """Two sentences on what an annotator will get."""
    recommendation: str


class FoldDescription(TypedDict):
    """What one fold held out, and the number of references that were left to its model."""

    tested: list[RecordingDescription]
    tokens: int
    references: int


class CrossValidationResults(TypedDict):
    """The division of a corpus into folds. No `unit` is on both sides of a fold."""

    unit: FoldUnit
    description: str
    folds: list[FoldDescription]


class EvaluationResults(TypedDict):
    """The complete results of `evaluate`."""

    verdict: Verdict
    model: ModelDescription
    cross_validation: CrossValidationResults | None
    """None if a model file was tested."""
    tested: list[RecordingDescription]
    skipped: list[str]
    annotator: SpottingResults
    thesis: ProtocolResults
