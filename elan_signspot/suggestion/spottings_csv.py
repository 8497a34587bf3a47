"""This module defines the table of `spot --csv`. Its columns are a public interface, so new ones are appended."""

from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from elan_signspot.core.annotation import Spotting
from elan_signspot.core.intervals import sort_by_time
from elan_signspot.core.progress import Progress
from elan_signspot.formats.csv_export import CsvFile
from elan_signspot.reviewing.row_checks import CHECK_COLUMN, RowCheck, RowKind
from elan_signspot.suggestion.file_spotting import SpotResult

_SUGGESTION_COLUMNS = ("file", "signer", "hand", "start_ms", "end_ms", "rank", "gloss", "confidence")
# Readers take any row with a gloss for a suggestion, so the candidates of an empty segment have columns of their own.
_CANDIDATE_COUNT = 5
_CANDIDATE_COLUMNS = tuple(
    f"candidate_{rank}_{field}" for rank in range(1, _CANDIDATE_COUNT + 1) for field in ("gloss", "confidence")
)
CSV_COLUMNS = (*_SUGGESTION_COLUMNS, *_CANDIDATE_COLUMNS, CHECK_COLUMN)


def open_spottings_csv(path: Path, input_paths: Iterable[Path], progress: Progress) -> CsvFile:
    """Return the destination of the table. Raise SignSpotError if `path` is in `input_paths`, or is a foreign file."""
    return CsvFile(path, CSV_COLUMNS, input_paths, progress, original_column_count=len(_SUGGESTION_COLUMNS))


def iter_csv_rows(results: Iterable[SpotResult], session_inputs: Collection[Path] = ()) -> Iterator[tuple[object, ...]]:
    """Yield one row for each candidate of a suggestion, and one row without a gloss for each empty segment.

    The rows of `session_inputs` name the output, because only that has all cameras and the template's gloss tiers.
    """
    for result in results:
        file = result.output if result.input in session_inputs else result.input
        for signer_name, labeled_spottings in result.spottings.items():
            for spotting in sort_by_time([*labeled_spottings, *result.empty_segments[signer_name]]):
                span_cells = (file, signer_name, spotting.hand, spotting.start_ms, spotting.end_ms)
                for rank, gloss, *other_cells in _iter_candidate_cells(spotting):
                    check = RowCheck.from_values(
                        RowKind.SPOTTING,
                        len(labeled_spottings),
                        spotting,
                        signer=signer_name,
                        hand=spotting.hand,
                        gloss=str(gloss),
                    )
                    cells = (*span_cells, rank, gloss, *other_cells)
                    padding = [""] * (len(CSV_COLUMNS) - len(cells) - 1)
                    yield *cells, *padding, check


def _iter_candidate_cells(spotting: Spotting) -> Iterator[tuple[object, ...]]:
    """Yield the cells of each row of `spotting`, from the column `rank` on."""
    candidates = [(candidate.gloss, candidate.confidence) for candidate in spotting.candidates]
    if spotting.is_labeled:
        yield from ((rank, *candidate) for rank, candidate in enumerate(candidates, start=1))
    else:
        yield 1, "", 0.0, *(cell for candidate in candidates[:_CANDIDATE_COUNT] for cell in candidate)
