"""Implement `signspot train`."""

from dataclasses import replace
from pathlib import Path
from typing import Unpack

from elan_signspot.api.arguments import CorpusOptions, OneOrMore, PathName, build_corpus_config, to_paths, to_strings
from elan_signspot.baselines.hollain.features import FEATURE_SETS
from elan_signspot.baselines.hollain.phonology import load_phonology
from elan_signspot.baselines.hollain.training import DEFAULT_EPOCH_COUNT, DEFAULT_FEATURE_SET, train_and_calibrate
from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.progress import NULL_PROGRESS, Progress
from elan_signspot.dataset.dataset import open_dataset
from elan_signspot.dataset.loader import RecordingLoader
from elan_signspot.dataset.splits import split_dataset
from elan_signspot.models.model import DEFAULT_RECIPE, THESIS_RECIPE, Model
from elan_signspot.models.model_output import ModelOutput
from elan_signspot.models.serialization import write_model
from elan_signspot.runtime.files import back_up_file
from elan_signspot.tracking.tracker import start_tracker
from elan_signspot.training.dependencies import require_tensorflow
from elan_signspot.training.indexing import list_input_paths
from elan_signspot.training.model_selection import attach_fallback, index_split, select_model
from elan_signspot.training.update import ModelUpdate
from elan_signspot.training.withdrawal import apply_withdrawals


def train(
    corpora: OneOrMore[PathName],
    output: PathName,
    *,
    recipe: str = DEFAULT_RECIPE,
    features: str | None = None,
    test: OneOrMore[str] = (),
    validation: OneOrMore[str] = (),
    epochs: int | None = None,
    seed: int = 0,
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: Progress = NULL_PROGRESS,
    **options: Unpack[CorpusOptions],
) -> Model:
    """Train a model on part of `corpora`, and write it to `output` with the list of held-out test recordings.

    `test` and `validation` name the signers or recordings to hold out. By default, each gets about 10% of the tokens.
    An existing model is backed up. Its test list is kept, and what was removed from it is left out.
    """
    model_path = Path(output)
    _validate_recipe(model_path, recipe, features)
    model_output = ModelOutput(model_path, progress)
    base_model = Model.from_pretrained()
    dataset = open_dataset(
        to_paths(corpora), build_corpus_config(options), progress, model_signs=base_model.signs, jobs=jobs
    )
    base_model = base_model.map_to_lexicon(dataset.lexicon)
    all_recordings = dataset.collect_glossed_recordings()
    update = ModelUpdate(model_output.existing_model or base_model, model_path, dataset, all_recordings)
    update.exclude_withdrawn_inputs()
    recordings = update.recordings
    previous_model = update.model.replace_sources(update.model.find_revisions(update.input_sources))
    split = split_dataset(
        dataset,
        recordings,
        test_names=to_strings(test),
        validation_names=to_strings(validation),
        previous_model=previous_model,
    )
    with start_tracker(progress, jobs, scheduler) as tracker:
        tracker.prefetch_media(recording.media for recording in (*split.training, *split.validation))
        loader = RecordingLoader.from_dataset(dataset, tracker, retain_recordings=True)
        if recipe == THESIS_RECIPE:
            model = train_and_calibrate(
                split,
                loader,
                feature_set=features or DEFAULT_FEATURE_SET,
                phonology=load_phonology(dataset),
                signs=base_model.signs,
                epoch_count=epochs or DEFAULT_EPOCH_COUNT,
                seed=seed,
            )
            model = attach_fallback(model, index_split(base_model, split, loader))
        else:
            model = select_model(base_model, split, loader, epoch_count=epochs, seed=seed)
    model = replace(
        model,
        listed_glosses=base_model.listed_glosses,
        test_sources=split.test_list,
        test_signers=split.test_signers,
        withdrawals=update.model.withdrawals,
    )
    model = update.remove_withdrawn_names(model)
    with model_output.lock_model() as has_changed:
        if current_model := model_output.existing_model:
            if has_changed:
                model = _apply_new_withdrawals(model, current_model, model_path)
            progress.note(f"The previous model is backed up as {back_up_file(model_path).name}.")
        write_model(model_path, model, list_input_paths(recordings))
    return model


def _apply_new_withdrawals(model: Model, current_model: Model, model_path: Path) -> Model:
    """Return `model` without what a concurrent run has removed from `current_model` during training."""
    reduced_model = apply_withdrawals(model, current_model)
    if not reduced_model.references:
        problem = "every recording was removed from the model during training"
        raise SignSpotError(model_path, problem, "Train on other recordings")
    return reduced_model


def _validate_recipe(model_path: Path, recipe: str, features: str | None) -> None:
    if recipe == THESIS_RECIPE:
        if features is not None and features not in FEATURE_SETS:
            remedy = f"Pass --features one of: {', '.join(FEATURE_SETS)}"
            raise SignSpotError(model_path, f"features={features!r} is not a feature set", remedy)
        require_tensorflow(model_path)
    elif recipe != DEFAULT_RECIPE:
        remedy = f"Pass --recipe {DEFAULT_RECIPE} or --recipe {THESIS_RECIPE}"
        raise SignSpotError(model_path, f"recipe={recipe!r} is not a recipe", remedy)
    elif features:
        problem = f"features={features!r} requires recipe={THESIS_RECIPE!r}, got recipe={recipe!r}"
        raise SignSpotError(model_path, problem, f"Pass --recipe {THESIS_RECIPE} or omit --features")
