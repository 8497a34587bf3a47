"""The public function behind `signspot study`."""

from functools import partial
from typing import Unpack

from elan_signspot.api.arguments import (
    CorpusOptions,
    OneOrMore,
    PathName,
    build_corpus_config,
    to_optional_path,
    to_paths,
    to_strings,
)
from elan_signspot.baselines.hollain.studies.confusables import run_confusables_study
from elan_signspot.baselines.hollain.studies.context import StudyContext
from elan_signspot.baselines.hollain.studies.distractors import run_distractors_study
from elan_signspot.baselines.hollain.studies.features import run_features_study
from elan_signspot.baselines.hollain.studies.masking import run_masking_study
from elan_signspot.baselines.hollain.training import DEFAULT_EPOCH_COUNT
from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.progress import NULL_PROGRESS, Progress
from elan_signspot.dataset.dataset import open_dataset
from elan_signspot.dataset.loader import RecordingLoader
from elan_signspot.dataset.splits import split_dataset
from elan_signspot.models.model import Model
from elan_signspot.reports.pages import render_study_page
from elan_signspot.reports.result_files import ResultFiles
from elan_signspot.reports.tables import StudyReport
from elan_signspot.tracking.tracker import start_tracker
from elan_signspot.training.dependencies import require_tensorflow

DEFAULT_RUN_COUNT = 5
_STUDY_FUNCTIONS = {
    "features": run_features_study,
    "masking": run_masking_study,
    "distractors": run_distractors_study,
    "confusables": run_confusables_study,
}


def study(
    name: str,
    corpora: OneOrMore[PathName],
    *,
    test: OneOrMore[str] = (),
    validation: OneOrMore[str] = (),
    runs: int | None = None,
    epochs: int | None = None,
    seed: int = 0,
    json: PathName | None = None,
    report: PathName | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: Progress = NULL_PROGRESS,
    **options: Unpack[CorpusOptions],
) -> StudyReport:
    """Run the experiment `name` of Hollain (2023) on `corpora`, training `runs` models per feature set.

    `test` and `validation` name the signers or recordings to hold out. Return the results, and write them as JSON to
    `json` and as an HTML page to `report` if those paths are given.
    """
    if name not in _STUDY_FUNCTIONS:
        raise SignSpotError("name", f"there is no study named {name!r}", f"Pass one of {', '.join(_STUDY_FUNCTIONS)}")
    require_tensorflow(f"study {name}")
    pretrained_model = Model.from_pretrained()
    config = build_corpus_config(options)
    dataset = open_dataset(to_paths(corpora), config, progress, model_signs=pretrained_model.signs, jobs=jobs)
    result_files = ResultFiles(to_optional_path(json), to_optional_path(report), dataset.files, progress)
    signs = pretrained_model.map_to_lexicon(dataset.lexicon).signs
    split = split_dataset(
        dataset,
        dataset.collect_glossed_recordings(),
        test_names=to_strings(test),
        validation_names=to_strings(validation),
    )
    with start_tracker(progress, jobs, scheduler) as tracker:
        tracker.prefetch_media(recording.media for recording in (*split.training, *split.validation))
        context = StudyContext(
            dataset=dataset,
            split=split,
            loader=RecordingLoader.from_dataset(dataset, tracker, retain_recordings=True),
            signs=signs,
            run_count=runs or DEFAULT_RUN_COUNT,
            epoch_count=epochs or DEFAULT_EPOCH_COUNT,
            seed=seed,
        )
        study_report = _STUDY_FUNCTIONS[name](context)
    result_files.write_results(study_report.to_dict(), partial(render_study_page, study_report))
    return study_report
