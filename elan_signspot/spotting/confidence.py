"""Logistic calibration converts classifier scores to the probability that a suggestion is correct."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np

from elan_signspot.core.arrays import Floats, Ints, compute_sigmoid
from elan_signspot.models.calibration import CONFIDENCE_FEATURES, Calibration
from elan_signspot.models.model import MIN_THRESHOLD, Model
from elan_signspot.models.references import CalibrationSamples
from elan_signspot.spotting.classifier import GlossClassifier

# Of the softmax over the scores of all glosses.
INVERSE_TEMPERATURE = 20
# The motion energy that tracking jitter gives a hand at rest.
RESTING_MOTION_ENERGY = 0.003
# A source with this many correct predictions has the same weight as the prior calibration. Chosen by cross-validation.
PRIOR_SAMPLE_COUNT = 15

# Most predictions are far too doubtful to be suggested, and would dominate a fit. Chosen by cross-validation.
MIN_RELEVANT_CONFIDENCE = 0.1
# The ridge penalty on a change of a standardized slope. Chosen by cross-validation.
SLOPE_PENALTY = 20
# The next two constants were chosen by cross-validation.
# The log odds rise by this for each unit by which a recording's mean score exceeds that of the held-out references.
FAMILIARITY_WEIGHT = 3
# They rise by this for each unit by which its mean boundary log probability exceeds the typical one.
BOUNDARY_CLARITY_WEIGHT = 2
# The mean for spotted spans in the recordings on which the bundled calibration was fitted.
TYPICAL_BOUNDARY_LOG_PROBABILITY = -0.5
# In cross-validation, fine-tuning raises that mean by this much, but hardly the accuracy at equal scores.
FINE_TUNED_LOG_PROBABILITY_GAIN = 0.19
# A recording's mean includes this many spans with no difference, so that a few spans change little.
PRIOR_SPAN_COUNT = 20
# The mean confidence of the suggestions at the default threshold, so that two in three are correct.
TARGET_CONFIDENCE = 0.68
# The mean assumes this many further suggestions at the threshold itself, so that a few lucky samples cannot lower it.
THRESHOLD_PRIOR_COUNT = 3

_CANDIDATE_THRESHOLDS = np.arange(round(100 * MIN_THRESHOLD), round(100 * TARGET_CONFIDENCE)) / 100
_RIDGE_PENALTY = 0.3
_MIN_FEATURE_STD = 0.05
_MAX_NEWTON_ITERATIONS = 100
# A Newton step is shortened so that it changes no sample's log odds by more than this, which prevents overshooting.
_MAX_LOGIT_STEP = 2
_LOGIT_TOLERANCE = 1e-3


def compute_confidence_features(
    classifier: GlossClassifier,
    *,
    scores: Floats,
    labels: Ints,
    frame_counts: Ints,
    motion_energies: Floats,
    boundary_log_probabilities: Floats,
) -> Floats:
    """Return the features that `Calibration` describes, shape (span_count, rank_count, CONFIDENCE_FEATURE_COUNT).

    `scores` is (span_count, gloss_count), the predicted `labels` are (span_count, rank_count), and the remaining
    arrays are (span_count,).
    """
    max_scores = scores.max(axis=1, keepdims=True)
    logits = scores - max_scores
    logits *= INVERSE_TEMPERATURE
    log_normalizers = np.log(np.exp(logits, out=logits).sum(axis=1, keepdims=True))
    label_scores = np.take_along_axis(scores, labels, axis=1)
    log_lengths = np.log(frame_counts)[:, None]
    features = {
        "intercept": np.ones(1),
        "score": label_scores,
        "log_softmax": INVERSE_TEMPERATURE * (label_scores - max_scores) - log_normalizers,
        "length_penalty": (log_lengths - classifier.gloss_log_lengths[labels]) ** 2,
        "log_length": log_lengths,
        "log_motion_energy": np.log(motion_energies + RESTING_MOTION_ENERGY)[:, None],
        "log_count": classifier.log_counts[labels],
        "boundary_log_probability": boundary_log_probabilities[:, None],
        "is_duplicate": np.zeros(1),  # Duplicates are known only after decoding.
    }
    return np.stack(np.broadcast_arrays(*(features[name] for name in CONFIDENCE_FEATURES)), axis=2)


def compute_confidences(features: Floats, calibration: Calibration) -> Floats:
    """Return the confidences (span_count, rank_count) for `features` whose ranks are sorted best first.

    Confidences do not increase with rank. At most one gloss of a span is correct, so they sum to at most 1.
    """
    probabilities = np.minimum.accumulate(compute_sigmoid(features @ calibration.to_array()), axis=1)
    top_probabilities = probabilities[:, :1]
    alternative_probabilities = probabilities[:, 1:]
    scale = (1 - top_probabilities) / (alternative_probabilities.sum(axis=1, keepdims=True) + 1e-12)
    return np.hstack([top_probabilities, alternative_probabilities * scale.clip(max=1)])


def adapt_calibrations(model: Model) -> tuple[Calibration, Calibration]:
    """Return the spotting and the segment calibration of `model`, adapted to the samples in its references."""
    all_samples = [references.calibration_samples for references in model.references if references.calibration_samples]
    return _adapt_priors(model.spotting_calibration, model.segment_calibration, tuple(all_samples))


# The default threshold and every spotter of one model need the same result.
@lru_cache(1)
def _adapt_priors(
    spotting_prior: Calibration, segment_prior: Calibration, all_samples: tuple[CalibrationSamples, ...]
) -> tuple[Calibration, Calibration]:
    return (
        adapt_spotting_calibration(spotting_prior, [samples.spottings for samples in all_samples]),
        adapt_intercept(segment_prior, [samples.segments for samples in all_samples]),
    )


def adapt_spotting_calibration(prior: Calibration, samples: Sequence[Floats]) -> Calibration:
    """Return `prior` with the slopes that fit all `samples` together, and then with the intercept of `adapt_intercept`.

    Corpora differ in how much a gloss's frequency or a span's length says. A constant feature keeps its slope.
    """
    if not any(map(len, samples)):
        return prior
    rows = np.concatenate(samples, dtype=float)
    features = rows[:, 1:-1]
    means = features.mean(axis=0)
    # With these scales, the ridge penalty on the standardized slopes is SLOPE_PENALTY.
    scales = np.sqrt(_RIDGE_PENALTY / SLOPE_PENALTY) / features.std(axis=0).clip(min=_MIN_FEATURE_STD)
    design_matrix = np.column_stack([rows[:, 0], (features - means) * scales])
    weights = prior.to_array()
    slope_updates = scales * _fit_logistic_regression(design_matrix, rows[:, -1], rows[:, :-1] @ weights)[1:]
    return adapt_intercept(Calibration.from_array(weights + np.r_[-means @ slope_updates, slope_updates]), samples)


def adapt_intercept(prior: Calibration, samples: Sequence[Floats]) -> Calibration:
    """Return `prior` with the median of the intercepts that are fitted to each source's `samples`.

    The median is used because a recording that retells a reference recording is far easier than the rest.
    """
    weights = prior.to_array()
    samples = [rows[compute_sigmoid(rows[:, :-1] @ weights) >= MIN_RELEVANT_CONFIDENCE] for rows in samples]
    intercepts = [
        fit_calibration(prior, [source_samples], weight_count=1, prior_sample_count=PRIOR_SAMPLE_COUNT).intercept
        for source_samples in samples
        if len(source_samples)
    ]
    return replace(prior, intercept=float(np.median(intercepts))) if intercepts else prior


def adapt_to_signer(calibration: Calibration, best_scores: Floats, held_out_score: float | None) -> Calibration:
    """Return `calibration` for a recording whose spans have `best_scores`, given the mean for held-out references.

    A signer who has no references gets lower scores throughout, and is also correct less often at equal scores. This
    needs no participant code.
    """
    if held_out_score is None:
        return calibration
    return _shift_intercept(calibration, FAMILIARITY_WEIGHT * (best_scores - held_out_score))


def adapt_to_boundaries(
    calibration: Calibration, boundary_log_probabilities: Floats, *, is_fine_tuned: bool = False
) -> Calibration:
    """Return `calibration` for a recording whose spotted spans have these `boundary_log_probabilities`.

    Where signs are hard to delimit, even a span that looks like a sign often misses it. Samples from exact tokens
    cannot show that. `is_fine_tuned` states whether `train` has changed the boundary network.
    """
    differences = boundary_log_probabilities - TYPICAL_BOUNDARY_LOG_PROBABILITY
    if is_fine_tuned:
        differences -= FINE_TUNED_LOG_PROBABILITY_GAIN
    return _shift_intercept(calibration, BOUNDARY_CLARITY_WEIGHT * differences)


def _shift_intercept(calibration: Calibration, span_shifts: Floats) -> Calibration:
    shift = float(span_shifts.sum()) / (len(span_shifts) + PRIOR_SPAN_COUNT)
    return replace(calibration, intercept=calibration.intercept + shift)


def select_default_threshold(calibration: Calibration, samples: Sequence[Floats]) -> float:
    """Return the lowest threshold at which the confidences of spotting `samples` average TARGET_CONFIDENCE.

    It is at least MIN_THRESHOLD. If few samples are confident, it approaches TARGET_CONFIDENCE.
    """
    confidences = compute_sigmoid(np.concatenate(samples)[:, :-1] @ calibration.to_array())
    is_suggested = confidences >= _CANDIDATE_THRESHOLDS[:, None]
    confidence_sums = is_suggested @ confidences + THRESHOLD_PRIOR_COUNT * _CANDIDATE_THRESHOLDS
    is_precise = confidence_sums >= TARGET_CONFIDENCE * (is_suggested.sum(axis=1) + THRESHOLD_PRIOR_COUNT)
    return float(_CANDIDATE_THRESHOLDS[is_precise].min(initial=TARGET_CONFIDENCE))


def fit_calibration(
    prior: Calibration, samples: Sequence[Floats], *, weight_count: int, prior_sample_count: float
) -> Calibration:
    """Refit the first `weight_count` weights of `prior` by logistic regression.

    The rows of `samples` are as in `CalibrationSamples`. Each target is shrunk toward the probability that `prior`
    predicts, by half when the rarer outcome occurs `prior_sample_count` times.
    """
    rows = np.concatenate(samples, dtype=float)
    features = rows[:, :-1]
    outcomes = rows[:, -1]
    prior_weights = prior.to_array()
    prior_logits = features @ prior_weights
    prior_probabilities = compute_sigmoid(prior_logits)

    correct_count = max(outcomes.sum(), prior_probabilities.sum())
    incorrect_count = max((1 - outcomes).sum(), (1 - prior_probabilities).sum())
    effective_sample_count = min(correct_count, incorrect_count)
    sample_weight = effective_sample_count / (effective_sample_count + prior_sample_count)
    targets = prior_probabilities + sample_weight * (outcomes - prior_probabilities)

    updates = _fit_logistic_regression(rows[:, :weight_count], targets, prior_logits)
    return Calibration.from_array(prior_weights + np.pad(updates, (0, len(prior_weights) - weight_count)))


def _fit_logistic_regression(features: Floats, targets: Floats, offsets: Floats) -> Floats:
    """Return the ridge-penalized weights for which `sigmoid(offsets + features @ weights)` best fits `targets`.

    This is a damped Newton's method. Importing SciPy would take longer than the fit.
    """
    weights = np.zeros(features.shape[1])
    for _ in range(_MAX_NEWTON_ITERATIONS):
        probabilities = compute_sigmoid(offsets + features @ weights)
        hessian = (features.T * probabilities * (1 - probabilities)) @ features + _RIDGE_PENALTY * np.eye(len(weights))
        gradient = features.T @ (targets - probabilities) - _RIDGE_PENALTY * weights
        step = np.linalg.solve(hessian, gradient)
        max_logit_change = abs(features @ step).max()
        weights += step / max(1, max_logit_change / _MAX_LOGIT_STEP)
        if max_logit_change < _LOGIT_TOLERANCE:
            break
    return weights
