"""This module implements `signspot review`, and the same review for the document that is open in ELAN."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Unpack

from elan_signspot.api.arguments import CorpusOptions, OneOrMore, PathName, build_corpus_config, to_paths, to_strings
from elan_signspot.baselines.recipes import get_recipe
from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.intervals import IntervalSet
from elan_signspot.core.progress import NULL_PROGRESS, Progress
from elan_signspot.core.recording import Recording, Signer
from elan_signspot.dataset.clips import collect_dictionary_clips
from elan_signspot.dataset.dataset import Dataset, open_dataset
from elan_signspot.models.model import Model
from elan_signspot.models.serialization import read_model_or_pretrained
from elan_signspot.retrieval.recordings import collect_searchable_recordings
from elan_signspot.review_app.decision_store import Destination
from elan_signspot.review_app.documents import find_review_input
from elan_signspot.review_app.review_corpus import ReviewInputs
from elan_signspot.review_app.review_result import ReviewResult
from elan_signspot.review_app.runner import RunOptions, run_review
from elan_signspot.review_app.session_host import SessionHost
from elan_signspot.runtime.batch import SkipLog
from elan_signspot.suggestion.output_paths import drop_previous_outputs


def review(
    inputs: OneOrMore[PathName],
    *,
    model: PathName | None = None,
    dictionary: OneOrMore[PathName] = (),
    glosses: OneOrMore[str] = (),
    port: int | None = None,
    browser: bool = True,
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: Progress = NULL_PROGRESS,
    **options: Unpack[CorpusOptions],
) -> ReviewResult:
    """Serve a page on which a person confirms glosses, which are written to the EAFs of `inputs`.

    This blocks until they choose Finish or press Ctrl-C. The references are the inputs' own glosses, those of `model`,
    the clips in `dictionary`, and each confirmed gloss. The page starts with `glosses`. Its URL is reported to
    `progress`, and is opened if `browser` is true.
    """
    host = SessionHost(Destination.EAF, progress)
    input_paths = [find_review_input(path) for path in to_paths(inputs)]
    loaded_model = read_model_or_pretrained(model)
    _validate_recipe(loaded_model, model or "--model")
    config = build_corpus_config(options)
    dataset = open_dataset(
        input_paths, config, host, model_signs=loaded_model.signs, include_unannotated_media=True, jobs=jobs
    )
    dataset = replace(dataset, files=drop_previous_outputs(dataset.files, explicit_paths=input_paths, progress=host))
    review_inputs = ReviewInputs(
        dataset=dataset,
        model=loaded_model.map_to_lexicon(dataset.lexicon),
        recordings=collect_searchable_recordings(dataset, validate_pairings=True),
        clips=collect_dictionary_clips(dataset, to_paths(dictionary), supports_clips=True),
        glosses=to_strings(glosses),
    )
    run_options = RunOptions(port=port, browser=browser, jobs=jobs, scheduler=scheduler)
    return run_review(review_inputs, host, run_options, progress)


def review_document(
    dataset: Dataset,
    recording: Recording,
    model: Model,
    *,
    signers: Sequence[Signer],
    dictionary: Sequence[Path] = (),
    intervals: IntervalSet | None = None,
    glosses: Sequence[str] = (),
    port: int | None = None,
    browser: bool = True,
) -> ReviewResult:
    """Review `signers` of `recording`, within `intervals` if there are any, and return tiers for ELAN to import.

    Nothing is written to the EAF, which ELAN has open. `model` must be mapped to the lexicon of `dataset`.
    """
    progress = dataset.progress
    host = SessionHost(Destination.ELAN, progress)
    _validate_recipe(model, "Parameter 'model'")
    dataset = replace(dataset, progress=host, skip_log=SkipLog(host))
    all_recordings = [
        dataset.create_signer_recording(recording.path, signer, signer.media, recording.signers)
        for signer in recording.signers
        if signer.media and (signer in signers or signer.tokens)
    ]
    review_inputs = ReviewInputs(
        dataset=dataset,
        model=model,
        recordings=[candidate for candidate in all_recordings if candidate.signer in signers],
        reference_recordings=[candidate for candidate in all_recordings if candidate.signer not in signers],
        clips=collect_dictionary_clips(dataset, dictionary, supports_clips=True),
        intervals=intervals,
        glosses=glosses,
    )
    return run_review(review_inputs, host, RunOptions(port=port, browser=browser), progress)


def _validate_recipe(model: Model, subject: PathName) -> None:
    if not get_recipe(model).has_frame_embeddings:
        problem = f"review does not support models of the recipe {model.recipe!r}"
        raise SignSpotError(subject, problem, "Use a model of the default recipe, or none")
