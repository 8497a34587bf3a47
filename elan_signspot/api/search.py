"""This module implements `signspot search`."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Unpack

from elan_signspot.api.arguments import CorpusOptions, OneOrMore, PathName, build_corpus_config, to_paths, to_strings
from elan_signspot.baselines.recipes import get_recipe
from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.intervals import Span
from elan_signspot.core.progress import NULL_PROGRESS, Progress
from elan_signspot.dataset.dataset import open_dataset
from elan_signspot.dataset.loader import RecordingLoader
from elan_signspot.formats.csv_export import CsvFile
from elan_signspot.models.serialization import read_model_or_pretrained
from elan_signspot.reports.result_files import is_report_page
from elan_signspot.retrieval.corpus_ranker import CorpusRanker
from elan_signspot.retrieval.hit import Hit
from elan_signspot.retrieval.hit_building import HitBuilder
from elan_signspot.retrieval.index_cache import IndexCache
from elan_signspot.retrieval.queries import Query, build_clip_query, build_gloss_queries, build_span_query
from elan_signspot.retrieval.recordings import collect_searchable_recordings
from elan_signspot.reviewing.row_checks import CHECK_COLUMN, RowCheck, RowKind
from elan_signspot.runtime.outputs import ResultFile, require_distinct_outputs
from elan_signspot.tracking.tracker import start_tracker

DEFAULT_HIT_COUNT = 50
# Each column is a field of Hit. Release 0.2.0 wrote only the original ones.
_ORIGINAL_CSV_COLUMNS = ("rank", "file", "signer", "start_ms", "end_ms", "similarity", "gloss")
_CSV_COLUMNS = (*_ORIGINAL_CSV_COLUMNS, "query", "confidence", "hand")


def search(
    corpora: OneOrMore[PathName],
    *,
    gloss: OneOrMore[str] | None = None,
    clip: PathName | None = None,
    span: tuple[PathName, int, int] | None = None,
    signer: str | None = None,
    model: PathName | None = None,
    top: int = DEFAULT_HIT_COUNT,
    unglossed: bool = False,
    csv: PathName | None = None,
    report: PathName | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: Progress = NULL_PROGRESS,
    **options: Unpack[CorpusOptions],
) -> list[Hit]:
    """Return the `top` spans of `corpora` for each query, grouped by query and most confident first.

    The queries are one or several `gloss` values, or a dictionary `clip`, or a `span` (file, start_ms, end_ms) of
    `signer`. With `unglossed`, spans that overlap a gloss are omitted. `csv` and `report` name a table and an HTML page
    to write. A file that cannot be read is skipped, and reported to `progress`.
    """
    gloss_names = () if gloss is None else to_strings(gloss)
    _validate_query_count({"--gloss": gloss_names or None, "--clip": clip, "--span": span})
    if top < 1:
        raise SignSpotError("--top", f"{top} is not a positive number of hits", "Pass 1 or more")
    require_distinct_outputs(Path(path) for path in (csv, report) if path is not None)
    search_model = read_model_or_pretrained(model)
    config = build_corpus_config(options)
    dataset = open_dataset(
        to_paths(corpora), config, progress, model_signs=search_model.signs, include_unannotated_media=True, jobs=jobs
    )
    search_model = search_model.map_to_lexicon(dataset.lexicon)
    if not get_recipe(search_model).has_frame_embeddings:
        problem = f"search does not support models of the recipe {search_model.recipe!r}"
        raise SignSpotError(model or "--model", problem, "Use a model of the default recipe, or omit --model")
    recordings = collect_searchable_recordings(dataset)

    input_paths = [*dataset.files, *(recording.media.path for recording in recordings)]
    input_paths += [Path(path) for path in (model, clip, span[0] if span else None) if path is not None]
    csv_file = report_file = None
    if csv is not None:
        original_count = len(_ORIGINAL_CSV_COLUMNS)
        columns = (*_CSV_COLUMNS, CHECK_COLUMN)
        csv_file = CsvFile(Path(csv), columns, input_paths, progress, original_column_count=original_count)
    if report is not None:
        report_file = ResultFile(Path(report), is_report_page, input_paths, progress)

    with start_tracker(progress, jobs, scheduler) as tracker:
        index_cache = IndexCache(search_model, tracker)
        queries: Sequence[Query]
        if span is not None:
            span_file, start_ms, end_ms = span
            query_span = Span(start_ms, end_ms)
            queries = [
                build_span_query(
                    Path(span_file), query_span, signer_name=signer, dataset=dataset, index_cache=index_cache
                )
            ]
        elif clip is not None:
            loader = RecordingLoader.from_dataset(dataset, tracker)
            queries = [build_clip_query(Path(clip), dataset=dataset, loader=loader, encoder=search_model.encoder)]
        else:
            queries = build_gloss_queries(gloss_names, dataset=dataset, recordings=recordings, model=search_model)
        ranker = CorpusRanker(index_cache.load_recordings(recordings, dataset.skip_log, jobs), index_cache)

    hit_builder = HitBuilder(dataset.lexicon)
    hits = []
    for query in queries:
        hits += hit_builder.build_hits(query.title, query.find_matches(ranker, top, include_glossed=not unglossed))
    if csv_file:
        csv_file.write_rows(_iter_csv_rows(hits, RowKind.GLOSS_HIT if gloss_names else RowKind.EXAMPLE_HIT))
    if report_file:
        from elan_signspot.reports.concordance import render_concordance  # Only a report needs Jinja.

        example_by_query = {query.title: query.find_example(ranker) for query in queries}
        report_file.write_bytes(render_concordance(hits, example_by_query, progress))
    return hits


def _iter_csv_rows(hits: Sequence[Hit], kind: RowKind) -> Iterator[list[object]]:
    hit_counts = Counter(hit.query for hit in hits)
    for hit in hits:
        check = RowCheck.from_values(
            kind, hit_counts[hit.query], hit, signer=hit.signer, hand=hit.hand, gloss=hit.gloss, query=hit.query
        )
        yield [*(getattr(hit, column) for column in _CSV_COLUMNS), check]


def _validate_query_count(value_by_option: dict[str, object]) -> None:
    passed_options = [option for option, value in value_by_option.items() if value is not None]
    remedy = "Pass exactly one of --gloss, --clip and --span"
    if not passed_options:
        raise SignSpotError("search", "no query was given", remedy)
    if len(passed_options) > 1:
        raise SignSpotError(" and ".join(passed_options), "these options cannot be combined", remedy)
