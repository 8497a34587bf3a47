"""This module adds the glosses that a model disputes to the results of `check`."""

from collections.abc import Mapping
from dataclasses import replace

from elan_signspot.core.errors import FatalError, SignSpotError
from elan_signspot.core.lexicon import Lexicon
from elan_signspot.dataset.dataset import SignerRecording
from elan_signspot.dataset.loader import RecordingLoader
from elan_signspot.models.model import Model
from elan_signspot.reports.corpus_check import SignerCheckResult, format_skip_reason
from elan_signspot.spotting.recipe import Recipe
from elan_signspot.training.label_errors import LabelError, LabelErrorDetector, split_into_folds


def mark_disputed_glosses(
    result_by_recording: Mapping[SignerRecording, SignerCheckResult],
    *,
    model: Model,
    recipe: Recipe,
    loader: RecordingLoader,
    lexicon: Lexicon,
) -> None:
    """Set `disputed` in each result, or `skipped` if its recording cannot be loaded."""
    recordings = list(result_by_recording)
    loader.tracker.prefetch_media(recording.media for recording in recordings)
    started_count = 0
    for fold in split_into_folds(model, recordings):
        detector = LabelErrorDetector(model, recipe, [recording.source for recording in fold])
        for recording in fold:
            started_count += 1
            loader.progress.advance("Comparing with the model", started_count / len(recordings))
            result = result_by_recording[recording]
            try:
                tracked_recording = loader.load_recording(recording)
            except FatalError:
                raise
            except SignSpotError as error:
                result.skipped = format_skip_reason(error)
                continue
            result.disputed = [
                _translate_label_error(label_error, lexicon, recording.signer.language)
                for label_error in detector.find_errors(tracked_recording)
                if label_error.alternative not in lexicon.find_homonyms(label_error.value)
            ]


def _translate_label_error(label_error: LabelError, lexicon: Lexicon, language: str) -> LabelError:
    return replace(
        label_error,
        value=lexicon.translate_gloss(label_error.value, language),
        alternative=lexicon.translate_gloss(label_error.alternative, language),
    )
