"""Decide which rows of a `spot` or `search` table become glosses, and whether a person has seen each of them."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from pathlib import Path

from elan_signspot.corpus.provenance import ReviewStatus
from elan_signspot.reviewing.table_rows import TableRow, require_valid_rows


def review_rows(path: Path, rows: Sequence[TableRow], *, is_bulk: bool) -> dict[TableRow, ReviewStatus]:
    """Return the status of each of the `rows` of the table at `path` that proposes the gloss of its span.

    An edited row is corrected, and so is an alternative that remains as the best of its span. Another row is confirmed
    only if its group has been pruned: the hits of its query, or the suggestions for its signer in its file. With
    `is_bulk`, deleted rows are no evidence of a review.
    """
    pruned_groups = set() if is_bulk else _find_pruned_groups(rows)
    status_by_row = {}
    for row in _select_best_rows(path, rows):
        if row.is_edited or (row.rank > 1 and not is_bulk):
            status_by_row[row] = ReviewStatus.CORRECTED
        elif _get_group_key(row) in pruned_groups:
            status_by_row[row] = ReviewStatus.CONFIRMED
        else:
            status_by_row[row] = ReviewStatus.BULK
    return status_by_row


def _select_best_rows(path: Path, rows: Sequence[TableRow]) -> list[TableRow]:
    """Return the rows that have a gloss and the best remaining rank of their span.

    Clearing the gloss of that row rejects the span. Copies of it with other times split the span.
    """
    rows_by_span = defaultdict(list)
    for row in rows:
        # The check still identifies the span if the times were edited in only one of its rows.
        span_key = row.check.span_digest if row.check else (row.signer, row.hand, row.start_ms, row.end_ms)
        rows_by_span[row.file, span_key].append(row)

    best_rows = []
    problem_by_line = {}
    for span_rows in rows_by_span.values():
        best_row = min(span_rows, key=lambda row: row.rank)
        for row in span_rows:
            if row.rank == best_row.rank:
                best_rows.append(row)
            elif row.is_gloss_edited and row.gloss not in ("", best_row.gloss):
                problem = f"the gloss was edited, but line {best_row.line_number} has a better rank for the same span"
                problem_by_line[row.line_number] = problem
    require_valid_rows(path, problem_by_line)
    return [row for row in best_rows if row.gloss]


def _find_pruned_groups(rows: Sequence[TableRow]) -> set[Hashable]:
    """Return the keys of the groups in which a hit or a suggestion was deleted or edited.

    Alternatives and empty segments do not count, because a filter removes those without anyone watching them.
    """
    size_by_group = {}
    intact_spans_by_group = defaultdict(set)
    for row in rows:
        if row.check is not None and row.rank == 1 and row.gloss and not row.is_edited:
            size_by_group[_get_group_key(row)] = row.check.group_size
            intact_spans_by_group[_get_group_key(row)].add((row.file, row.check.span_digest))
    return {group for group, size in size_by_group.items() if len(intact_spans_by_group[group]) < size}


def _get_group_key(row: TableRow) -> Hashable:
    if row.check is None:
        return None
    return row.check.group_size, row.check.query_digest if row.is_hit else (row.file, row.signer)
