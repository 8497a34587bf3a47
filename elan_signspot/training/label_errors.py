"""Detect probable label errors by cross-validation: human glosses whose tokens match another gloss much better."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import cycle

import numpy as np

from elan_signspot.core.annotation import Annotation
from elan_signspot.core.arrays import Bools
from elan_signspot.dataset.dataset import SignerRecording, TrackedRecording
from elan_signspot.features.signer_motion import SignerMotion
from elan_signspot.models.model import Model
from elan_signspot.models.references import References
from elan_signspot.models.sources import Source, SourceIndex
from elan_signspot.spotting.recipe import Recipe
from elan_signspot.spotting.spotter import ModelSpotter
from elan_signspot.training.references import build_references

FOLD_COUNT = 6
# If the model has fewer recordings, an indexed recording is also compared with its own remaining tokens.
MIN_REFERENCE_RECORDINGS = 3
# The alternative gloss needs this confidence, and this score margin over the human gloss. These values detect the most
# labels that were swapped on purpose in the reference recordings, while flagging about 2% of the other labels.
MIN_CONFIDENCE = 0.35
MIN_SCORE_MARGIN = 0.4
# Stored vectors are rounded to float16.
_MIN_SUSPECT_MARGIN = MIN_SCORE_MARGIN - 0.01


@dataclass(frozen=True)
class LabelError(Annotation):
    """This human gloss is probably wrong: the model predicts `alternative`, with `confidence`."""

    alternative: str
    confidence: float


def split_into_folds[R: SignerRecording | TrackedRecording](model: Model, recordings: Sequence[R]) -> list[list[R]]:
    """Partition `recordings` into non-empty folds, each of which is checked by one `LabelErrorDetector`.

    The recordings that `model` has no references from form the first fold. The rest form up to FOLD_COUNT folds.
    """
    recordings_by_source = defaultdict(list)
    for recording in recordings:
        recordings_by_source[recording.source].append(recording)
    new_fold: list[R] = []
    indexed_folds: list[list[R]] = [[] for _ in range(FOLD_COUNT)]
    fold_cycle = cycle(indexed_folds)
    indexed_sources = SourceIndex(references.source for references in model.references)
    for source, copies in recordings_by_source.items():
        fold = next(fold_cycle) if source in indexed_sources else new_fold
        fold.extend(copies)
    return [fold for fold in (new_fold, *indexed_folds) if fold]


class LabelErrorDetector:
    """Checks the recordings of one fold against the references of `model` that are not from `fold_sources`."""

    def __init__(self, model: Model, recipe: Recipe, fold_sources: Sequence[Source]) -> None:
        self._model = model
        self._recipe = recipe
        fold_index = SourceIndex(fold_sources)
        self._other_references = tuple(
            references for references in model.references if references.source not in fold_index
        )
        is_fold_indexed = len(self._other_references) < len(model.references)
        recording_count = sum(not references.source.is_clip for references in model.references)
        # Without a spotter for the whole fold, each recording is cross-validated over its tokens.
        self._fold_spotter: ModelSpotter | None = None
        if recording_count >= MIN_REFERENCE_RECORDINGS or not is_fold_indexed:
            fold_model = replace(model, references=self._other_references or model.references)
            self._fold_spotter = recipe.create_spotter(fold_model)

    def find_suspects(self, all_references: Sequence[References]) -> list[Bools]:
        """Return a mask, for each of `all_references`, of the tokens that `find_errors` could flag. None may be empty.

        Scoring takes a pass over the classifier's references, so one call is much faster than one per recording.
        """
        if not self._fold_spotter:
            return [np.ones(len(references.glosses), bool) for references in all_references]
        classifier = self._fold_spotter.classifier
        scores = classifier.compute_scores(
            np.concatenate([references.vectors for references in all_references], dtype=np.float32),
            np.concatenate([references.frame_counts for references in all_references]),
        )
        glosses = [gloss for references in all_references for gloss in references.glosses]
        labels = np.array([classifier.labels.get(gloss, -1) for gloss in glosses])
        margins = scores.max(axis=1) - scores[np.arange(len(labels)), labels]
        end_rows = np.cumsum([len(references.glosses) for references in all_references])
        return np.split((labels >= 0) & (margins >= _MIN_SUSPECT_MARGIN), end_rows[:-1])

    def find_errors(self, recording: TrackedRecording) -> list[LabelError]:
        """Return the probable label errors of `recording`, most confident first."""
        if self._fold_spotter:
            errors = _find_token_errors(self._fold_spotter, recording.motion, recording.signer.tokens)
        else:
            errors = self._cross_validate_tokens(recording)
        return sorted(errors, key=lambda error: -error.confidence)

    def _cross_validate_tokens(self, recording: TrackedRecording) -> list[LabelError]:
        tokens = recording.signer.tokens
        errors = []
        for offset in range(FOLD_COUNT):
            reference_tokens = tuple(token for index, token in enumerate(tokens) if index % FOLD_COUNT != offset)
            reference_signer = replace(recording.signer, tokens=reference_tokens, coverage=())
            references = build_references(self._model, self._recipe, replace(recording, signer=reference_signer))
            if references.glosses:
                fold_model = replace(self._model, references=(*self._other_references, references))
                spotter = self._recipe.create_spotter(fold_model)
                errors += _find_token_errors(spotter, recording.motion, tokens[offset::FOLD_COUNT])
        return errors


def _find_token_errors(spotter: ModelSpotter, motion: SignerMotion, tokens: Sequence[Annotation]) -> list[LabelError]:
    """Return the errors among `tokens`. A gloss without references is never flagged, since it may be a new sign."""
    known_tokens = [token for token in tokens if token.value in spotter.labels]
    # An unusual sequence of glosses is no evidence of an error.
    scores = spotter.compute_gloss_scores(motion, known_tokens, uses_context=False)
    human_labels = [spotter.labels[token.value] for token in known_tokens]
    margins = scores.max(axis=1) - scores[np.arange(len(known_tokens)), human_labels]
    flagged_tokens = [token for token, margin in zip(known_tokens, margins, strict=True) if margin >= MIN_SCORE_MARGIN]
    predictions = spotter.classify_segments(motion, flagged_tokens)
    return [
        LabelError(
            start_ms=token.start_ms,
            end_ms=token.end_ms,
            value=token.value,
            alternative=prediction.gloss,
            confidence=prediction.confidence,
        )
        for token, prediction in zip(flagged_tokens, predictions, strict=True)
        if prediction.confidence >= MIN_CONFIDENCE
    ]
