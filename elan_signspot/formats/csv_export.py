"""Write tables as CSV files that spreadsheets open safely."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from elan_signspot.core.progress import NULL_PROGRESS, Progress
from elan_signspot.runtime.files import open_for_reading
from elan_signspot.runtime.outputs import ResultFile

# A spreadsheet may evaluate a cell with such a prefix as a formula. The apostrophe is the escape character itself.
_ESCAPED_PREFIXES = ("=", "+", "-", "@", "'", "\t", "\r")
# A spreadsheet saves with the delimiter of its locale.
_DELIMITER_PATTERN = re.compile(r"[,;\t]")
_MAX_HEADER_BYTES = 4096


class CsvFile:
    """This is the destination of a table with the header `columns`. Create it before the work, as a `ResultFile`.

    An existing file is an earlier result if its header starts with the first `original_column_count` of `columns`, by
    default all. The remaining columns were appended in later releases.
    """

    def __init__(
        self,
        path: Path,
        columns: Sequence[str],
        input_paths: Iterable[Path] = (),
        progress: Progress = NULL_PROGRESS,
        *,
        original_column_count: int | None = None,
    ) -> None:
        self._columns = columns
        self._identifying_columns = list(columns[:original_column_count])
        self._result_file = ResultFile(path, self._has_own_header, input_paths, progress)

    def write_rows(self, rows: Iterable[Sequence[object]]) -> None:
        """Write the header and `rows`. Floats get four decimals, and formula-like text is escaped."""
        buffer = io.StringIO()
        writer = csv.writer(buffer)
        writer.writerow(self._columns)
        writer.writerows(map(_format_cell, row) for row in rows)
        # The byte-order mark tells Excel that the encoding is UTF-8.
        self._result_file.write_bytes(buffer.getvalue().encode("utf-8-sig", errors="replace"))

    def _has_own_header(self, path: Path) -> bool:
        with open_for_reading(path) as file:
            header = file.readline(_MAX_HEADER_BYTES).decode("utf-8-sig", errors="replace")
        columns = [cell.strip('"') for cell in _DELIMITER_PATTERN.split(header.rstrip())]
        return columns[: len(self._identifying_columns)] == self._identifying_columns


def _format_cell(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.4f}"
    text = str(value)
    if not isinstance(value, int) and text.startswith(_ESCAPED_PREFIXES):
        return f"'{text}"
    return text
