"""Read Signbank's CSV exports, in the current and the legacy layout, including copies saved by a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.lexicon import PHONOLOGY_PROPERTIES, Sign, normalize_language_code, normalize_text
from elan_signspot.runtime.files import read_bytes

MAX_SIGNBANK_BYTES = 64 * 1024**2

_DELIMITERS = (",", ";", "\t")
_GLOSS_COLUMN_PATTERN = re.compile(r"annotation id gloss (?P<language>[\w ]+)|(?P<legacy_language>nl|en) gloss")
_LEGACY_COLUMN_NAMES = {"handshape strong": "strong hand", "handshape weak": "weak hand"}
# These match whole cells only, because "neutral space" is a real location. "no" and "false" are included because
# legacy exports leave the cell blank for a movement that is not repeated.
_UNSPECIFIED_VALUES = {"", "-", "n/a", "neutral", "0", "no", "false", "none"}


def read_signbank(path: Path) -> list[Sign]:
    """Return a sign for each row that has a gloss in the export at `path`, which must have at least one."""
    phonology_columns = [_normalize_column_name(name) for name in PHONOLOGY_PROPERTIES]
    named_rows = [(_parse_names(row), row) for row in _iter_rows(path)]
    name_by_id = {row.get("signbank id"): next(iter(names.values())) for names, row in named_rows if names}
    signs = []
    for names, row in named_rows:
        if not names:
            continue
        phonology = tuple(_normalize_phonology_value(row.get(column, "")) for column in phonology_columns)
        sign = Sign(
            id=row.get("signbank id", ""),
            names=names,
            phonology=phonology if any(phonology) else (),
            homonyms=_parse_homonyms(row, name_by_id),
            minimal_pairs=_split_list(row.get("minimal pairs", "")),
        )
        signs.append(sign)
    if not signs:
        raise SignSpotError(path, "the file lists no signs", "Export it from Signbank again")
    return signs


def _iter_rows(path: Path) -> Iterator[dict[str, str]]:
    """Yield the rows below the header, keyed by normalized column name.

    The header is the first row that has a gloss column and Handedness, under any of the delimiters.
    """
    try:
        text = read_bytes(path, MAX_SIGNBANK_BYTES).decode("utf-8-sig")
        for delimiter in _DELIMITERS:
            rows = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter)
            for candidate_header in rows:
                columns = [_normalize_column_name(cell) for cell in candidate_header]
                if "handedness" in columns and any(map(_GLOSS_COLUMN_PATTERN.fullmatch, columns)):
                    for row in rows:
                        yield dict(zip(columns, map(_normalize_cell, row), strict=False))
                    return
    except UnicodeDecodeError as error:
        remedy = "Export it again, or save it as 'CSV UTF-8'"
        raise SignSpotError(path, "the file is not encoded in UTF-8", remedy) from error
    except csv.Error as error:
        raise SignSpotError(path, f"the CSV is malformed ({error})", "Export it from Signbank again") from error
    problem = "the file has no header with the columns 'Annotation ID Gloss' and 'Handedness'"
    raise SignSpotError(path, problem, "Pass Signbank's CSV export, with the phonology fields")


def _parse_names(row: Mapping[str, str]) -> dict[str, str]:
    """Return the non-empty glosses in `row`, by language code."""
    names = {}
    for column, cell in row.items():
        match = _GLOSS_COLUMN_PATTERN.fullmatch(column)
        if match and cell:
            names[normalize_language_code(match["language"] or match["legacy_language"])] = cell
    return names


def _parse_homonyms(row: Mapping[str, str], name_by_id: Mapping[str | None, str]) -> tuple[str, ...]:
    """Return the names in the column Homonyms, and those that the row's relations list as `homonym:NAME`."""
    homonyms = list(_split_list(row.get("homonyms", "")))
    for relation in _split_list(row.get("relations to other signs", "")):
        role, _, target = relation.partition(":")
        target = target.strip()
        if role.strip().casefold() == "homonym" and target:
            # Older exports give the target's ID. A number can also be a gloss.
            is_id = target in name_by_id and target not in name_by_id.values()
            homonyms.append(name_by_id[target] if is_id else target)
    return tuple(dict.fromkeys(homonyms))


def _normalize_column_name(name: str) -> str:
    normalized_name = " ".join(re.findall(r"\w+", name.casefold()))
    return _LEGACY_COLUMN_NAMES.get(normalized_name, normalized_name)


def _normalize_cell(cell: str) -> str:
    # Data-frame libraries write an integer column that has missing values, such as the IDs, as 12.0.
    text = normalize_text(cell)
    return re.sub(r"^(\d+)\.0$", r"\1", text) if text.endswith(".0") else text


def _normalize_phonology_value(cell: str) -> str:
    value = cell.casefold()
    if value in _UNSPECIFIED_VALUES:
        return ""
    return "yes" if value == "true" else value


def _split_list(cell: str) -> tuple[str, ...]:
    return tuple(value for value in re.split(r"\s*[,;]\s*", cell) if value)
