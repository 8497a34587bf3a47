"""This module implements `signspot spot`."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Unpack

from elan_signspot.api.arguments import (
    CorpusOptions,
    OneOrMore,
    PathName,
    build_corpus_config,
    to_paths,
    to_strings,
)
from elan_signspot.baselines.recipes import get_recipe
from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.progress import NULL_PROGRESS, Progress
from elan_signspot.corpus.filenames import is_eaf
from elan_signspot.dataset.clips import collect_dictionary_clips
from elan_signspot.dataset.dataset import Dataset, open_dataset
from elan_signspot.dataset.loader import RecordingLoader
from elan_signspot.models.serialization import read_model_or_pretrained
from elan_signspot.runtime.batch import process_each
from elan_signspot.runtime.outputs import require_distinct_outputs
from elan_signspot.suggestion.file_spotting import SpotResult, spot_file
from elan_signspot.suggestion.output_paths import drop_previous_outputs, plan_output_paths
from elan_signspot.suggestion.sessions import Session, group_sessions
from elan_signspot.suggestion.spotter_factory import (
    DEFAULT_METHOD,
    METHOD_NAMES,
    SEGMENTS_METHOD,
    WONG_METHOD,
    create_spotter_factory,
)
from elan_signspot.suggestion.spottings_csv import iter_csv_rows, open_spottings_csv
from elan_signspot.suggestion.suggester import Suggester, SuggestionOptions
from elan_signspot.tracking.tracker import start_tracker


def spot(
    inputs: OneOrMore[PathName],
    *,
    model: PathName | None = None,
    dictionary: OneOrMore[PathName] = (),
    method: str = DEFAULT_METHOD,
    glosses: OneOrMore[str] = (),
    segments: OneOrMore[str] = (),
    threshold: float | None = None,
    empty_segments: bool = True,
    template: PathName | None = None,
    output: PathName | None = None,
    in_place: bool = False,
    csv: PathName | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: Progress = NULL_PROGRESS,
    **options: Unpack[CorpusOptions],
) -> list[SpotResult]:
    """Add tiers of suggested glosses to a copy of each EAF in `inputs`, or to a new EAF for each media file.

    The references are the file's own glosses, those of `model`, and the clips in `dictionary`. With `segments`, the
    spans on those tiers are classified, and nothing is searched. With `template`, which is an EAF or an ETF, the
    media of one session shares a new EAF that has the template's tiers. If some inputs fail, the others are still
    written, and IncompleteError is raised.
    """
    input_paths = to_paths(inputs)
    dictionary_paths = to_paths(dictionary)
    segment_tiers = to_strings(segments)
    suggestion_options = SuggestionOptions(
        glosses=to_strings(glosses), threshold=threshold, include_empty_segments=empty_segments
    )
    _validate_destination(input_paths, output=output, in_place=in_place)
    _validate_method(
        method, suggestion_options, model=model, dictionary_paths=dictionary_paths, segment_tiers=segment_tiers
    )
    loaded_model = read_model_or_pretrained(model)
    recipe = get_recipe(loaded_model)
    if model is not None and method == SEGMENTS_METHOD and not recipe.has_frame_embeddings:
        problem = f"--method {method} cannot use a model of the recipe {loaded_model.recipe!r}"
        raise SignSpotError(model, problem, "Omit --model, or use a model of the default recipe")
    config = build_corpus_config(options)
    dataset = open_dataset(
        input_paths, config, progress, model_signs=loaded_model.signs, include_unannotated_media=True, jobs=jobs
    )
    sessions: dict[Path, Session] = {}
    if template is not None:
        dataset, sessions = group_sessions(dataset, Path(template), explicit_paths=input_paths)
    loaded_model = loaded_model.map_to_lexicon(dataset.lexicon)
    if not in_place:
        files = drop_previous_outputs(dataset.files, explicit_paths=input_paths, progress=progress)
        dataset = replace(dataset, files=files)
    stem_by_input = {path: session.name for path, session in sessions.items()}
    output_paths = plan_output_paths(dataset.files, output, in_place=in_place, stem_by_input=stem_by_input)
    clips = collect_dictionary_clips(dataset, dictionary_paths, supports_clips=recipe.supports_clips)
    csv_file = None
    if csv is not None:
        require_distinct_outputs([Path(csv), *output_paths.values()])
        reference_paths = [*to_paths(model or ()), *(clip.path for clip in clips)]
        reference_paths += [path for session in sessions.values() for path in session.media_paths]
        csv_file = open_spottings_csv(Path(csv), [*_list_corpus_files(dataset), *reference_paths], progress)

    with start_tracker(progress, jobs, scheduler) as tracker:
        factory = create_spotter_factory(method, loaded_model, clips, RecordingLoader.from_dataset(dataset, tracker))
        tracker.prefetch_media(dataset.iter_media())
        suggester = Suggester(dataset=dataset, tracker=tracker, spotter_factory=factory, options=suggestion_options)
        batch = process_each(
            dataset.files,
            lambda path: spot_file(
                path, output_paths[path], suggester, segment_tiers=segment_tiers, session=sessions.get(path)
            ),
            progress,
        )
    if csv_file is not None and batch.results:
        csv_file.write_rows(iter_csv_rows(batch.results, sessions))
    return batch.require_complete()


def _validate_destination(input_paths: Sequence[Path], *, output: PathName | None, in_place: bool) -> None:
    if not in_place:
        return
    if output is not None:
        raise SignSpotError(output, "--output cannot be combined with --in-place", "Omit one of the two options")
    if input_paths and all(path.is_file() and not is_eaf(path) for path in input_paths):
        problem = "--in-place adds tiers to an EAF, but no input is one"
        raise SignSpotError(input_paths[0], problem, "Pass the EAF that links this file, or omit --in-place")


def _validate_method(
    method: str,
    options: SuggestionOptions,
    *,
    model: PathName | None,
    dictionary_paths: Sequence[Path],
    segment_tiers: Sequence[str],
) -> None:
    """Raise SignSpotError if `method` is unknown, or would ignore one of the other arguments."""
    if method not in METHOD_NAMES:
        raise SignSpotError("--method", f"{method!r} is not a method", f"Choose one of: {', '.join(METHOD_NAMES)}")
    if options.threshold is not None and not 0 <= options.threshold <= 1:
        raise SignSpotError("--threshold", f"{options.threshold} is not a probability", "Pass a value from 0 to 1")
    if method == WONG_METHOD and model is not None:
        problem = f"--method {WONG_METHOD} needs clips, and a model stores none"
        raise SignSpotError(model, problem, "Pass --dictionary instead of --model")
    if method != DEFAULT_METHOD and segment_tiers:
        problem = f"--method {method} cannot classify the segments of --segments"
        raise SignSpotError("--method", problem, "Use the default method, or omit --segments")
    is_given_by_option = {
        "--gloss": bool(options.glosses),
        "--dictionary": bool(dictionary_paths),
        "--threshold": options.threshold is not None,
        "--no-empty-segments": not options.include_empty_segments,
    }
    for option, is_given in is_given_by_option.items():
        if is_given and method == SEGMENTS_METHOD:
            problem = f"--method {method} makes only empty segments, so it cannot be combined with {option}"
            raise SignSpotError(option, problem, f"Use the default method, or omit {option}")


def _list_corpus_files(dataset: Dataset) -> list[Path]:
    """Return the input files of `dataset`, their media, and the lexicon files that the user passed."""
    config = dataset.reader.config
    paths = [*dataset.files, *filter(None, [config.signbank_path, config.ecv_path])]
    for path in filter(is_eaf, dataset.files):
        with suppress(SignSpotError):  # The error is reported when the file is processed.
            paths += [signer.media.path for signer in dataset.reader.read_recording(path).signers if signer.media]
    return paths
