"""Implement `signspot index`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Unpack

from elan_signspot.api.arguments import CorpusOptions, OneOrMore, PathName, build_corpus_config, to_paths, to_strings
from elan_signspot.baselines.recipes import get_recipe
from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.progress import NULL_PROGRESS, Progress
from elan_signspot.core.recording import Media
from elan_signspot.corpus.dictionary import is_dictionary
from elan_signspot.dataset.clips import collect_dictionary_clips
from elan_signspot.dataset.dataset import open_dataset
from elan_signspot.dataset.loader import RecordingLoader
from elan_signspot.models.model import Model
from elan_signspot.models.model_output import ModelOutput
from elan_signspot.models.references import count_glosses
from elan_signspot.models.serialization import read_model, write_model
from elan_signspot.tracking.tracker import start_tracker
from elan_signspot.training.calibration import recalibrate_model
from elan_signspot.training.indexing import index_clips, index_recordings, list_input_paths
from elan_signspot.training.update import ModelUpdate
from elan_signspot.training.withdrawal import update_backups


def index(
    sources: OneOrMore[PathName],
    output: PathName,
    *,
    remove: OneOrMore[str] = (),
    restore: OneOrMore[str] = (),
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: Progress = NULL_PROGRESS,
    **options: Unpack[CorpusOptions],
) -> Model:
    """Add the glossed EAFs and dictionary directories in `sources` to the model at `output`, creating it if necessary.

    Files that fail are reported to `progress` and skipped. The recordings, signers and dictionaries named in `remove`
    are left out even if they are in `sources`. Recordings and signers stay out until they are named in `restore`.
    """
    model_path = Path(output)
    source_paths = to_paths(sources)
    names_to_remove = to_strings(remove)
    names_to_restore = to_strings(restore)
    model_output = ModelOutput(model_path, progress)
    if not (source_paths or names_to_remove or names_to_restore):
        problem = "there are no sources to add and no names to remove"
        raise SignSpotError(model_path, problem, "Pass recordings or a dictionary directory, or use --remove")

    def update_existing_model() -> tuple[Model, list[Path]]:
        """Return the updated model, and the paths of the files that it has read."""
        model = model_output.existing_model
        if model is None:
            # Without sources, an existing model is required, so `read_model` reports the missing file.
            model = Model.from_pretrained() if source_paths else read_model(model_path)
        update = _prepare_update(model, model_path, source_paths, options, progress, jobs)
        for name in names_to_restore:
            update.restore_name(name)
        update.remove_names(names_to_remove)
        update.exclude_withdrawn_inputs()
        model = _index_inputs(update, jobs=jobs, scheduler=scheduler)
        if not count_glosses(model.references):
            problem = f"removing {', '.join(map(repr, names_to_remove))} would leave the model with no references"
            raise SignSpotError(model_path, problem, "Delete the model file and any backups of it instead")
        return model, [*list_input_paths(update.recordings), *(clip.path for clip in update.source_by_clip)]

    model, input_paths = update_existing_model()
    with model_output.lock_model() as has_changed:
        if has_changed:
            progress.note(f"Another run has changed {model_path}, so this update is applied to its result.")
            model, input_paths = update_existing_model()
        write_model(model_path, model, input_paths)
        if names_to_remove:
            update_backups(model_path, model, progress)
    return model


def _prepare_update(
    model: Model,
    model_path: Path,
    source_paths: Sequence[Path],
    options: CorpusOptions,
    progress: Progress,
    jobs: int | None,
) -> ModelUpdate:
    dictionary_directories = [path for path in source_paths if is_dictionary(path)]
    corpus_paths = [path for path in source_paths if path not in dictionary_directories]
    dataset = open_dataset(corpus_paths, build_corpus_config(options), progress, model_signs=model.signs, jobs=jobs)
    clips = collect_dictionary_clips(dataset, dictionary_directories, supports_clips=get_recipe(model).supports_clips)
    recordings = dataset.collect_glossed_recordings()
    return ModelUpdate(model.map_to_lexicon(dataset.lexicon), model_path, dataset, recordings, clips)


def _index_inputs(update: ModelUpdate, *, jobs: int | None, scheduler: str | None) -> Model:
    recipe = get_recipe(update.model)
    clips = list(update.source_by_clip)
    with start_tracker(update.dataset.progress, jobs, scheduler) as tracker:
        tracker.prefetch_media(
            [Media(clip.path) for clip in clips] + [recording.media for recording in update.recordings]
        )
        loader = RecordingLoader.from_dataset(update.dataset, tracker)
        model = index_clips(update.model, clips, loader, update.source_by_clip.values())
        model = index_recordings(model, recipe, update.recordings, loader)
    update.require_remaining_sources(model)
    return recalibrate_model(update.remove_withdrawn_names(model), recipe)
