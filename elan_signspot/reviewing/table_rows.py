"""Parse the rows of a `spot` or `search` table, and compare each with the values that it was written with."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cache
from pathlib import Path

from elan_signspot.core.annotation import Hand
from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.intervals import Span
from elan_signspot.core.lexicon import normalize_text
from elan_signspot.core.times import parse_time_ms
from elan_signspot.corpus.filenames import is_eaf, is_media
from elan_signspot.formats.csv_import import CsvRow, read_csv_rows
from elan_signspot.formats.eaf import MAX_TIME_MS
from elan_signspot.reviewing.row_checks import CHECK_COLUMN, RowCheck, RowKind

_REQUIRED_COLUMNS = ("file", "start_ms", "end_ms")
_COLUMNS = (*_REQUIRED_COLUMNS, "signer", "hand", "rank", "gloss", "query", "confidence", CHECK_COLUMN)
_MAX_LISTED_PROBLEMS = 5
# Three zeros are excluded, because 1.000 may be one or a thousand.
_ZERO_FRACTION_PATTERN = re.compile(r"(?<=\d)[.,](0{1,2}|0{4,})$")
_SPAN_QUERY_PATTERN = re.compile(r".+, \d+-\d+ ms")
# What a spreadsheet makes of a gloss that it takes for a date or a formula, such as 1-2.
_MONTH_PATTERN = r"(?![A-Z]{2})(?i:jan|feb|m[aä]r|mr[tz]|apr|ma[iy]|mei|ju[nl]|aug|sep|o[ck]t|nov|de[cz])"
_CONVERTED_GLOSS_PATTERN = re.compile(
    rf"\d+([-/.])\d+\1\d+|\d\d?[-. ]+{_MONTH_PATTERN}|{_MONTH_PATTERN}[- ]\d\d|#\w+[?!]"
)


@dataclass(frozen=True, kw_only=True)
class TableRow(Span):
    """This is a valid row, with the gloss that it proposes."""

    line_number: int
    file: Path
    signer: str
    hand: Hand | None
    gloss: str
    """Empty if the row proposes nothing."""
    rank: int
    """The rank among the candidates of its span. It is 1 for a hit of `search`."""
    confidence: float
    is_hit: bool
    check: RowCheck | None
    is_span_edited: bool
    """Whether the times, the hand or the signer were changed. It is False if the table has no checks."""
    is_gloss_edited: bool

    @property
    def is_edited(self) -> bool:
        """Whether a person has changed or added the row."""
        return self.is_span_edited or self.is_gloss_edited


def read_table_rows(path: Path) -> list[TableRow]:
    """Return the rows of the table at `path`. Raise SignSpotError with the line of each invalid row."""
    csv_rows = _drop_cleared_columns(read_csv_rows(path, _REQUIRED_COLUMNS, _COLUMNS))
    if csv_rows:
        _validate_columns(path, csv_rows[0].cells)
    path_by_target: dict[Path, Path] = {}

    @cache
    def find_file(name: str) -> Path:
        file = _find_file(path, name)
        return path_by_target.setdefault(file.resolve(), file)

    rows = []
    problem_by_line = {}
    for csv_row in csv_rows:
        # A person may clear a row instead of deleting it, and miss the columns on the right.
        if not any(csv_row.cells.get(column) for column in ("start_ms", "end_ms", "gloss", "query")):
            continue
        try:
            rows.append(_parse_row(csv_row, find_file(csv_row.cells["file"])))
        except ValueError as error:
            problem_by_line[csv_row.line_number] = str(error)
    require_valid_rows(path, problem_by_line)
    return rows


def require_valid_rows(path: Path, problem_by_line: Mapping[int, str]) -> None:
    """Raise one SignSpotError for the table at `path` if `problem_by_line` is not empty."""
    lines_by_problem: dict[str, list[str]] = {}
    for line_number, problem in sorted(problem_by_line.items()):
        lines_by_problem.setdefault(problem, []).append(str(line_number))
    descriptions = [
        f"{'line' if len(lines) == 1 else 'lines'} {_join_first(lines, ', ')}: {problem}"
        for problem, lines in lines_by_problem.items()
    ]
    if descriptions:
        raise SignSpotError(path, _join_first(descriptions, "; "), "Correct or delete these rows. No file was changed")


def _join_first(texts: list[str], separator: str) -> str:
    remainder = f" and {len(texts) - _MAX_LISTED_PROBLEMS} more" if len(texts) > _MAX_LISTED_PROBLEMS else ""
    return separator.join(texts[:_MAX_LISTED_PROBLEMS]) + remainder


def _drop_cleared_columns(rows: Sequence[CsvRow]) -> list[CsvRow]:
    """Treat an optional column that is blank in all `rows` as deleted, because clearing it corrects no row."""
    cleared_columns = {
        name for name in ("signer", "hand", CHECK_COLUMN) if not any(row.cells.get(name) for row in rows)
    }
    return [
        replace(row, cells={name: text for name, text in row.cells.items() if name not in cleared_columns})
        for row in rows
    ]


def _validate_columns(path: Path, cells: Mapping[str, str]) -> None:
    # The `gloss` of a hit is what the file already has there, so it must not be taken for a proposal.
    is_search = "similarity" in cells or cells.get(CHECK_COLUMN, "")[:1] in (RowKind.GLOSS_HIT, RowKind.EXAMPLE_HIT)
    if "query" not in cells and (is_search or "gloss" not in cells):
        column = "query" if is_search else "gloss"
        raise SignSpotError(path, f"the table has no column {column!r}", "Add it, with the gloss to write for each row")


def _find_file(table_path: Path, name: str) -> Path:
    """Return the file `name`, which is absolute, or relative to the working directory or to `table_path`."""
    if not (is_eaf(Path(name)) or is_media(Path(name))):
        raise ValueError(f"file {name!r} is not an EAF, a video or a .pose file")
    relative_paths = (Path(name), Path(name.replace("\\", "/")))
    candidate_paths = (directory / path for directory in (table_path.parent, Path()) for path in relative_paths)
    paths = list({path.resolve(): path for path in candidate_paths if path.is_file()}.values())
    if not paths:
        raise ValueError(f"file {name!r} is neither in the table's directory nor in the working directory")
    if len(paths) > 1:
        raise ValueError(f"file {name!r} may be {paths[0].absolute()} or {paths[1].absolute()}")
    return paths[0]


def _parse_row(csv_row: CsvRow, file: Path) -> TableRow:
    if csv_row.has_excess_cells:
        raise ValueError("the row has more cells than the header")
    cells = dict.fromkeys(_COLUMNS, "") | dict(csv_row.cells)
    span = Span(_parse_time(cells, "start_ms"), _parse_time(cells, "end_ms"))
    if not 0 <= span.start_ms < span.end_ms <= MAX_TIME_MS:
        raise ValueError(f"the times {span.start_ms} and {span.end_ms} do not satisfy 0 <= start_ms < end_ms")
    hand = _parse_hand(cells["hand"])
    is_hit = "query" in csv_row.cells

    check = RowCheck.from_text(cells[CHECK_COLUMN]) if cells[CHECK_COLUMN] else None
    edited_columns = _find_edited_columns(csv_row, span, hand, check)
    column = "query" if is_hit else "gloss"
    if "gloss" in edited_columns and cells["gloss"] and not (check is None and cells["query"]):
        column = "gloss"
    gloss = normalize_text(cells[column])
    is_example = check is not None and check.kind is RowKind.EXAMPLE_HIT
    if column == "query" and gloss and (_describes_example(gloss) or (is_example and column not in edited_columns)):
        raise ValueError(f"query {gloss!r} is a clip or a span, so it must be replaced with the gloss to write")
    if column in edited_columns and _CONVERTED_GLOSS_PATTERN.fullmatch(gloss):
        raise ValueError(f"{column} {gloss!r} was converted by a spreadsheet, so the column must be imported as text")

    return TableRow(
        start_ms=span.start_ms,
        end_ms=span.end_ms,
        line_number=csv_row.line_number,
        file=file,
        signer=cells["signer"],
        hand=hand,
        gloss=gloss,
        rank=1 if is_hit else int(_parse_number(cells, "rank", default=1)),
        confidence=float(_parse_number(cells, "confidence", default=0)),
        is_hit=is_hit,
        check=check,
        is_span_edited="span" in edited_columns,
        # One replacement names every hit of a clip, so it is no evidence that anyone has seen them.
        is_gloss_edited=column in edited_columns and not (is_example and column == "query"),
    )


def _find_edited_columns(csv_row: CsvRow, span: Span, hand: Hand | None, check: RowCheck | None) -> set[str]:
    """Return those of "span", "gloss" and "query" that differ from `check`. A deleted column is not an edit."""
    cells = csv_row.cells
    if check is None:
        is_added = CHECK_COLUMN in cells
        return {"span", "gloss", "query"} if is_added else set()
    current_check = RowCheck.from_values(
        check.kind,
        check.group_size,
        span,
        signer=cells.get("signer", ""),
        hand=hand or "",
        gloss=cells.get("gloss", ""),
        query=cells.get("query", ""),
    )
    is_edited_by_column = {
        "span": current_check.span_digest != check.span_digest and {"signer", "hand"} <= cells.keys(),
        "gloss": current_check.gloss_digest != check.gloss_digest,
        "query": current_check.query_digest != check.query_digest,
    }
    return {column for column, is_edited in is_edited_by_column.items() if is_edited}


def _describes_example(query: str) -> bool:
    return is_media(Path(query)) or _SPAN_QUERY_PATTERN.fullmatch(query) is not None


def _parse_time(cells: Mapping[str, str], column: str) -> int:
    text = cells[column]
    try:
        return parse_time_ms(_ZERO_FRACTION_PATTERN.sub("", text))
    except ValueError as error:
        raise ValueError(f"{column} {error}") from None


def _parse_number(cells: Mapping[str, str], column: str, *, default: int) -> Decimal:
    """Parse a cell that may have a decimal comma, an exponent or a percent sign."""
    text = cells[column]
    if not text:
        return Decimal(default)
    match = re.fullmatch(r"(\d*[.,]?\d+(?:e[-+]?\d\d?)?)\s*(%?)", text, re.IGNORECASE)
    if match is None:
        raise ValueError(f"{column} {text!r} is not a number")
    return Decimal(match[1].replace(",", ".")) / (100 if match[2] else 1)


def _parse_hand(text: str) -> Hand | None:
    if not text:
        return None
    for hand in Hand:
        if text.casefold() in (hand.value, hand.value[0]):
            return hand
    raise ValueError(f"hand {text!r} is not one of {', '.join(Hand)}")
