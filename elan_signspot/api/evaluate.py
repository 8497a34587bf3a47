"""The public function behind `signspot evaluate`."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Unpack

from elan_signspot.api.arguments import (
    CorpusOptions,
    OneOrMore,
    PathName,
    build_corpus_config,
    to_optional_path,
    to_paths,
)
from elan_signspot.baselines.hollain.phonology import Phonology, load_phonology
from elan_signspot.baselines.hollain.protocol import ProtocolDetections, detect_targets, summarize_protocol
from elan_signspot.baselines.recipes import get_recipe
from elan_signspot.core.intervals import IntervalSet
from elan_signspot.core.progress import NULL_PROGRESS, Progress
from elan_signspot.dataset.dataset import Dataset, SignerRecording, open_dataset
from elan_signspot.dataset.loader import RecordingLoader
from elan_signspot.dataset.splits import select_test_recordings
from elan_signspot.evaluation.folds import restrict_recording
from elan_signspot.evaluation.predictions import (
    FoldPredictions,
    RecordingPredictions,
    list_recordings,
    predict_recording,
)
from elan_signspot.evaluation.results import CrossValidationResults, EvaluationResults, FoldUnit
from elan_signspot.evaluation.summary import describe_fold, describe_model, describe_recording, summarize_predictions
from elan_signspot.evaluation.threshold_selection import find_operating_point
from elan_signspot.formats.csv_export import CsvFile
from elan_signspot.models.model import Model
from elan_signspot.models.references import count_glosses
from elan_signspot.models.serialization import read_model
from elan_signspot.reports.gloss_csv import GLOSS_CSV_COLUMNS, iter_gloss_rows
from elan_signspot.reports.result_files import ResultFiles
from elan_signspot.reports.verdict import build_verdict, describe_folds
from elan_signspot.runtime.outputs import require_distinct_outputs
from elan_signspot.spotting.spotter import ModelSpotter
from elan_signspot.tracking.tracker import start_tracker
from elan_signspot.training.cross_validation import Fold, prepare_cross_validation


def evaluate(
    corpora: OneOrMore[PathName],
    model: PathName | None = None,
    *,
    json: PathName | None = None,
    report: PathName | None = None,
    csv: PathName | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: Progress = NULL_PROGRESS,
    **options: Unpack[CorpusOptions],
) -> EvaluationResults:
    """Test the model file `model` on the glossed recordings in `corpora` that were not used to build it.

    Without `model`, cross-validate what `index` would build from `corpora`: by signer if possible, or else by
    recording, or else by parts of the only recording. Return the results. If those paths are given, also write them as
    JSON to `json`, as an HTML page to `report`, and with one row per gloss to `csv`.
    """
    model_path, json_path, report_path, csv_path = map(to_optional_path, (model, json, report, csv))
    stored_model = read_model(model_path) if model_path else Model.from_pretrained()
    dataset = open_dataset(
        to_paths(corpora), build_corpus_config(options), progress, model_signs=stored_model.signs, jobs=jobs
    )
    input_paths = [*dataset.files, model_path] if model_path else dataset.files
    require_distinct_outputs([json_path, report_path, csv_path])
    result_files = ResultFiles(json_path, report_path, input_paths, progress)
    csv_file = csv_path and CsvFile(csv_path, GLOSS_CSV_COLUMNS, input_paths, progress)
    tested_model = stored_model.map_to_lexicon(dataset.lexicon)
    recordings: Sequence[SignerRecording] = dataset.collect_glossed_recordings()

    unit: FoldUnit | None = None
    folds: Iterable[Fold]
    with start_tracker(progress, jobs, scheduler) as tracker:
        loader = RecordingLoader.from_dataset(dataset, tracker, retain_recordings=model_path is None)
        if model_path:
            recordings = select_test_recordings(recordings, tested_model, dataset.skip_log)
            tracker.prefetch_media(recording.media for recording in recordings)
            folds = [Fold(tested_model, recordings)]
        else:
            cross_validation = prepare_cross_validation(tested_model, recordings, loader)
            unit = cross_validation.unit
            folds = cross_validation.folds
            tested_model = cross_validation.model
            recordings = cross_validation.recordings
        tester = _FoldTester(loader, recordings, _load_applicable_phonology(dataset, recordings))
        predictions = [tester.test_fold(fold) for fold in folds]
    progress.advance("Evaluating", 1)

    spotting_results = summarize_predictions(predictions, tested_model.threshold)
    tested_recordings = predictions[0].recordings if unit == "part" else list_recordings(predictions)
    results = EvaluationResults(
        verdict=build_verdict(find_operating_point(predictions, tested_model.threshold), spotting_results, unit),
        model=describe_model(tested_model, model_path.name if model_path else None),
        cross_validation=unit and _describe_cross_validation(unit, predictions),
        tested=[describe_recording(recording) for recording in tested_recordings],
        skipped=dataset.skip_log.messages,
        annotator=spotting_results,
        thesis=summarize_protocol(tester.detections, tester.phonology, tested_model.match_distance),
    )
    result_files.write_results(results, partial(_render_page, results, list_recordings(predictions)))
    if csv_file:
        csv_file.write_rows(iter_gloss_rows(spotting_results, predictions))
    return results


class _FoldTester:
    """A tester runs each fold's model on its recordings, and collects the `detections` of the thesis protocol."""

    def __init__(
        self, loader: RecordingLoader, all_recordings: Sequence[SignerRecording], phonology: Phonology | None
    ) -> None:
        self.phonology = phonology
        self.detections: list[ProtocolDetections] = []
        self._loader = loader
        self._token_count = sum(len(recording.signer.tokens) for recording in all_recordings)
        self._tested_token_count = 0

    def test_fold(self, fold: Fold) -> FoldPredictions:
        """Return the predictions for the recordings of `fold`. Those that fail to load go to the skip log."""
        spotter = get_recipe(fold.model).create_spotter(fold.model)
        test_recording = partial(self._test_recording, spotter, fold)
        predictions = self._loader.skip_log.process_each(fold.recordings, test_recording)
        return FoldPredictions(count_glosses(fold.model.references), predictions)

    def _test_recording(self, spotter: ModelSpotter, fold: Fold, recording: SignerRecording) -> RecordingPredictions:
        tracked_recording = self._loader.load_recording(recording)
        self._loader.progress.advance("Evaluating", self._tested_token_count / self._token_count)
        if fold.part:
            tracked_recording = restrict_recording(tracked_recording, IntervalSet([fold.part]))
        predictions = predict_recording(spotter, tracked_recording, fold.part)
        self.detections.append(detect_targets(spotter, tracked_recording, self.phonology))
        self._tested_token_count += len(tracked_recording.signer.tokens)
        return predictions


def _describe_cross_validation(unit: FoldUnit, predictions: Sequence[FoldPredictions]) -> CrossValidationResults:
    folds = [describe_fold(fold) for fold in predictions]
    participants = [recording.signer.participant for recording in list_recordings(predictions)]
    return {"unit": unit, "description": describe_folds(unit, len(folds), participants), "folds": folds}


def _load_applicable_phonology(dataset: Dataset, recordings: Sequence[SignerRecording]) -> Phonology | None:
    """Return the phonology of `dataset`, or None if it contains no gloss of `recordings`."""
    phonology = load_phonology(dataset)
    test_glosses = (token.value for recording in recordings for token in recording.signer.tokens)
    if phonology and not any(gloss in phonology for gloss in test_glosses):
        dataset.progress.note("The Signbank has no phonology for any test gloss, so the distractors are random.")
        return None
    return phonology


def _render_page(results: EvaluationResults, predictions: Sequence[RecordingPredictions]) -> str:
    # This imports Jinja, which is slow to load and needed only for the HTML page.
    from elan_signspot.reports.pages import render_evaluation_page

    return render_evaluation_page(results, predictions)
