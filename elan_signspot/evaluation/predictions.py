"""A model's predictions for one signer in one glossed recording."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

import numpy as np

from elan_signspot.core.annotation import Spotting
from elan_signspot.core.arrays import Bools, Floats, Ints
from elan_signspot.core.intervals import IntervalSet, Span
from elan_signspot.core.recording import Signer
from elan_signspot.dataset.dataset import TrackedRecording
from elan_signspot.evaluation.matching import MatchResult, make_scoring_mask, match_predictions
from elan_signspot.models.model import Model
from elan_signspot.spotting.spotter import ModelSpotter


class SignerOverlap(StrEnum):
    """Whether a test signer also occurs in the model's data. The values are written to JSON."""

    SEEN = "seen"
    UNSEEN = "unseen"
    UNIDENTIFIED = "unidentified"
    """The test signer, or a signer in the model's data, has no participant code."""


@dataclass(frozen=True, eq=False)
class RecordingPredictions:
    """The output of both evaluation tasks: spotting in the whole recording, and classification of each token's span."""

    recording_name: str
    signer: Signer
    signer_overlap: SignerOverlap
    spottings: Sequence[Spotting]
    """The spottings at threshold 0, sorted by descending confidence."""
    true_gloss_ranks: Ints
    """The 1-based rank of each token's gloss; 0 if the gloss has no reference or no hand was detected."""
    predicted_glosses: Sequence[str]
    """The top-1 gloss for each token's span; empty if no hand was detected."""

    @property
    def display_name(self) -> str:
        """The names of the recording and the signer."""
        return f"{self.recording_name}: {self.signer.name}"

    @cached_property
    def confidences(self) -> Floats:
        """The confidence of each spotting."""
        return np.array([spotting.confidence for spotting in self.spottings])

    @cached_property
    def is_scored(self) -> Bools:
        """Whether each spotting counts in the metrics."""
        return make_scoring_mask(self.spottings, self.signer)

    @cached_property
    def matches(self) -> MatchResult:
        """The matching of all spottings with the signer's tokens, at the default minimum IoU."""
        return match_predictions(self.spottings, self.signer.tokens)


@dataclass(frozen=True)
class FoldPredictions:
    """The predictions of one model. A cross-validation has one for each fold, and the test of a model file only one."""

    reference_counts: Mapping[str, int]
    """The model's number of references for each gloss."""
    recordings: Sequence[RecordingPredictions]


def list_recordings(folds: Sequence[FoldPredictions]) -> list[RecordingPredictions]:
    """Return the predictions for the recordings of all `folds`, in order."""
    return [recording for fold in folds for recording in fold.recordings]


def collect_scored_predictions(predictions: Sequence[RecordingPredictions]) -> tuple[Floats, Bools]:
    """Return the confidence of every scored spotting, and whether it is correct."""
    confidences = np.concatenate([recording.confidences[recording.is_scored] for recording in predictions])
    is_correct = np.concatenate([recording.matches.is_correct[recording.is_scored] for recording in predictions])
    return confidences, is_correct


def predict_recording(
    spotter: ModelSpotter, recording: TrackedRecording, part: Span | None = None
) -> RecordingPredictions:
    """Spot signs in `recording` without using its glosses, and classify the span of each of its tokens.

    If `part` is given, the model has seen the rest of the recording, so only `part` is searched.
    """
    tokens = recording.signer.tokens
    excluded_intervals = IntervalSet([part]).compute_complement() if part else IntervalSet([])
    spottings = spotter.spot_signs(recording.motion, excluded_intervals, threshold=0)

    scores = spotter.compute_gloss_scores(recording.motion, tokens)
    is_hand_detected = np.isfinite(scores[:, 0])
    true_labels = np.array([spotter.labels.get(token.value, -1) for token in tokens])
    true_scores = scores[np.arange(len(tokens)), true_labels]
    # With >=, the true gloss ranks last among glosses that have the same score.
    ranks = (scores >= true_scores[:, None]).sum(axis=1)
    predicted_glosses = [
        spotter.classifier.glosses[label] if has_hand else ""
        for label, has_hand in zip(scores.argmax(axis=1), is_hand_detected, strict=True)
    ]
    return RecordingPredictions(
        recording_name=recording.path.name,
        signer=recording.signer,
        signer_overlap=SignerOverlap.SEEN if part else _get_signer_overlap(spotter.model, recording.signer),
        spottings=sorted(spottings, key=lambda spotting: -spotting.confidence),
        true_gloss_ranks=np.where(is_hand_detected & (true_labels >= 0), ranks, 0),
        predicted_glosses=predicted_glosses,
    )


def _get_signer_overlap(model: Model, signer: Signer) -> SignerOverlap:
    if not signer.participant:
        return SignerOverlap.UNIDENTIFIED
    used_participants = {source.participant.casefold() for source in model.used_sources}
    if signer.participant.casefold() in used_participants:
        return SignerOverlap.SEEN
    return SignerOverlap.UNIDENTIFIED if "" in used_participants else SignerOverlap.UNSEEN
