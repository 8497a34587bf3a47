"""Read a table that `csv_export` wrote, after a spreadsheet has saved it in any locale."""

import csv
import io
import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from elan_signspot.core.errors import SignSpotError
from elan_signspot.runtime.files import read_bytes

_DELIMITERS = ",;\t|"
_ESCAPE_PATTERN = re.compile(r"^'(?=[=+\-@'\t\r])")


@dataclass(frozen=True)
class CsvRow:
    """This is one row below the header."""

    line_number: int
    cells: Mapping[str, str]
    """The stripped text in each named column. Column names are in lower case, with underscores for spaces."""
    has_excess_cells: bool
    """Whether it has text beyond the last column of the header, as after a delimiter that lacks its quotes."""


def read_csv_rows(path: Path, required_columns: Collection[str], known_columns: Collection[str]) -> list[CsvRow]:
    """Return the non-blank rows below the first line of `path` that names all `required_columns`.

    The delimiter is the one that splits that line, so a title or a `sep=` line above it has no effect. Only the
    `known_columns` must be unique.
    """
    try:
        text = read_bytes(path).decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise SignSpotError(path, "the file is not UTF-8 text", "Save it with the file type 'CSV UTF-8'") from error
    lines = io.StringIO(text, newline="").readlines()
    try:
        header_index, delimiter = _find_header(path, lines, required_columns)
    except csv.Error as error:
        raise SignSpotError(path, f"the file is not a CSV table ({error})", "Save it as 'CSV UTF-8'") from error

    (_, header), *records = _iter_records(path, lines, header_index, delimiter)
    columns = list(map(_normalize_column, header))
    for column in known_columns:
        if columns.count(column) > 1:
            raise SignSpotError(path, f"the header has the column {column!r} twice", "Rename or delete one of them")
    return [
        CsvRow(
            line_number=line_number,
            cells=dict.fromkeys(columns, "") | dict(zip(columns, cells, strict=False)),
            has_excess_cells=any(cells[len(columns) :]),
        )
        for line_number, cells in records
        # Tables that were appended to each other repeat the header.
        if any(cells) and cells != header
    ]


def _find_header(path: Path, lines: list[str], required_columns: Collection[str]) -> tuple[int, str]:
    """Return the index of the header in `lines`, and its delimiter."""
    missing_columns = list(required_columns)
    for index, line in enumerate(lines):
        for delimiter in _DELIMITERS:
            columns = set(map(_normalize_column, next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))))
            missing_columns = min(missing_columns, [name for name in required_columns if name not in columns], key=len)
            if not missing_columns:
                return index, delimiter
    problem = f"the file has no header with the column {', '.join(missing_columns)}"
    raise SignSpotError(path, problem, "Keep the header row that SignSpot wrote, and save the file as 'CSV UTF-8'")


def _iter_records(path: Path, lines: list[str], start_index: int, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Yield the line number and the unescaped cells of each record from `lines[start_index]` on."""
    reader = csv.reader(lines[start_index:], delimiter=delimiter, skipinitialspace=True, strict=True)
    line_number = start_index + 1
    try:
        for cells in reader:
            yield line_number, [_ESCAPE_PATTERN.sub("", cell.strip()) for cell in cells]
            line_number = start_index + reader.line_num + 1
    except csv.Error as error:
        problem = f"line {line_number} is not valid CSV ({error})"
        raise SignSpotError(path, problem, "Correct its quotation marks") from error


def _normalize_column(name: str) -> str:
    return "_".join(name.casefold().replace("-", " ").split())
