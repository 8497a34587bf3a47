"""This module implements `signspot check`."""

from pathlib import Path
from typing import Unpack

from elan_signspot.api.arguments import CorpusOptions, OneOrMore, PathName, build_corpus_config, to_paths
from elan_signspot.baselines.recipes import get_recipe
from elan_signspot.core.progress import NULL_PROGRESS, Progress
from elan_signspot.dataset.dataset import open_dataset
from elan_signspot.dataset.loader import RecordingLoader
from elan_signspot.formats.csv_export import CsvFile
from elan_signspot.models.serialization import read_model_or_pretrained
from elan_signspot.reports.check_csv import CHECK_CSV_COLUMNS, iter_check_rows
from elan_signspot.reports.corpus_check import CheckResult, CorpusChecker
from elan_signspot.reports.disputed_glosses import mark_disputed_glosses
from elan_signspot.tracking.layout_detection import CachedLayoutDetector, VideoLayoutDetector
from elan_signspot.tracking.tracker import start_tracker


def check(
    corpora: OneOrMore[PathName],
    *,
    model: PathName | None = None,
    csv: PathName | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: Progress = NULL_PROGRESS,
    **options: Unpack[CorpusOptions],
) -> list[CheckResult]:
    """Report the signers, tiers and media that SignSpot finds in each EAF of `corpora`.

    With `model`, also track the media and list the glosses that are probably label errors. Without it, the tracking
    networks are neither downloaded nor run. With `csv`, write a row for each signer and each problem to that path.
    """
    loaded_model = read_model_or_pretrained(model)
    layout_detector = CachedLayoutDetector() if model is None else VideoLayoutDetector(progress, jobs)
    config = build_corpus_config(options)
    dataset = open_dataset(
        to_paths(corpora), config, progress, model_signs=loaded_model.signs, layout_detector=layout_detector
    )
    input_paths = dataset.files if model is None else [*dataset.files, Path(model)]
    csv_file = None if csv is None else CsvFile(Path(csv), CHECK_CSV_COLUMNS, input_paths, progress)
    loaded_model = loaded_model.map_to_lexicon(dataset.lexicon)
    checker = CorpusChecker(dataset, loaded_model, layout_detector)
    results = checker.check_files()
    if model is not None:
        with start_tracker(progress, jobs, scheduler) as tracker:
            mark_disputed_glosses(
                checker.get_usable_results(),
                model=loaded_model,
                recipe=get_recipe(loaded_model),
                loader=RecordingLoader.from_dataset(dataset, tracker),
                lexicon=dataset.lexicon,
            )
    if csv_file:
        csv_file.write_rows(iter_check_rows(results, has_model=model is not None))
    return results
