"""One-to-one matching of predictions with human glosses.

A prediction is correct if it is matched with a token of the same gloss at an intersection over union (IoU) of at
least MIN_IOU. Only predictions inside coverage are scored, because the ground truth is unknown elsewhere.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from elan_signspot.core.annotation import Annotation, Spotting
from elan_signspot.core.arrays import Bools, Floats
from elan_signspot.core.intervals import IntervalSet, compute_iou
from elan_signspot.core.recording import Signer

MIN_IOU = 0.3
# The match confidence of a token that no prediction matches. It is below every threshold, including 0.
UNMATCHED = -1.0


@dataclass(frozen=True, eq=False)
class MatchResult:
    """The result of matching the predictions for one recording with its tokens."""

    match_confidences: Floats
    """The confidence of the prediction matched with each token, or UNMATCHED; shape (token_count,)."""
    is_correct: Bools
    """Whether each prediction is matched with a token; shape (prediction_count,)."""


@dataclass(frozen=True, eq=False)
class PredictionLabels:
    """Ground-truth labels for predictions. Each array has shape (prediction_count,)."""

    is_correct: Bools
    is_scored: Bools


def match_annotations(
    predictions: Sequence[Annotation], tokens: Sequence[Annotation], min_iou: float
) -> dict[int, int]:
    """Return a maximum bipartite matching, as a mapping from token index to prediction index.

    A matched pair has the same gloss and an IoU of at least `min_iou`. Kuhn's augmenting-path algorithm processes
    `predictions` in order and never unmatches one, so if they are sorted by descending confidence, the matching is
    maximal at every confidence threshold.
    """
    token_indices_by_gloss = defaultdict(list)
    for token_index, token in enumerate(tokens):
        token_indices_by_gloss[token.value].append(token_index)
    matches: dict[int, int] = {}

    def augment_matching(prediction_index: int, visited_indices: set[int]) -> bool:
        prediction = predictions[prediction_index]
        for token_index in token_indices_by_gloss[prediction.value]:
            token = tokens[token_index]
            if token_index in visited_indices or not token.overlaps(prediction):
                continue
            if compute_iou(token, prediction) < min_iou:
                continue
            visited_indices.add(token_index)
            if token_index not in matches or augment_matching(matches[token_index], visited_indices):
                matches[token_index] = prediction_index
                return True
        return False

    for prediction_index in range(len(predictions)):
        augment_matching(prediction_index, set())
    return matches


def match_predictions(
    spottings: Sequence[Spotting],
    tokens: Sequence[Annotation],
    *,
    min_iou: float = MIN_IOU,
    threshold: float = 0,
    constant_gloss: str = "",
) -> MatchResult:
    """Match the `spottings` whose confidence is at least `threshold` with `tokens`.

    `spottings` must be sorted by descending confidence. If `constant_gloss` is given, it replaces the gloss of every
    spotting.
    """
    predictions = [
        Annotation(spotting.start_ms, spotting.end_ms, constant_gloss or spotting.gloss)
        for spotting in spottings
        if spotting.confidence >= threshold
    ]
    match_confidences = np.full(len(tokens), UNMATCHED)
    is_correct = np.zeros(len(spottings), bool)
    for token_index, prediction_index in match_annotations(predictions, tokens, min_iou).items():
        match_confidences[token_index] = spottings[prediction_index].confidence
        is_correct[prediction_index] = True
    return MatchResult(match_confidences, is_correct)


def make_scoring_mask(spottings: Sequence[Spotting], signer: Signer) -> Bools:
    """Return whether each of `spottings` counts in the metrics, shape (prediction_count,).

    A spotting counts if it is inside the coverage of `signer`. If it overlaps an annotation that is not a token, such
    as the uncertain gloss `?HOUSE`, it is neither correct nor incorrect.
    """
    coverage = IntervalSet(signer.coverage)
    token_intervals = IntervalSet(signer.tokens)
    excluded_intervals = IntervalSet(
        annotation for annotation in signer.all_annotations if not token_intervals.contains(annotation)
    )
    return np.array(
        [coverage.contains(spotting) and not excluded_intervals.overlaps(spotting) for spotting in spottings], bool
    )


def label_predictions(spottings: Sequence[Spotting], signer: Signer) -> PredictionLabels:
    """Label `spottings`, which must be sorted by descending confidence, against the glosses of `signer`."""
    return PredictionLabels(
        is_correct=match_predictions(spottings, signer.tokens).is_correct,
        is_scored=make_scoring_mask(spottings, signer),
    )
