"""End-to-end tests of `accept` on the tables of `spot` and `search`."""

import csv
import shutil
from pathlib import Path

import pytest

from elan_signspot import SignSpotError, accept, search, spot
from elan_signspot.core.annotation import Hand
from elan_signspot.core.progress import NULL_PROGRESS
from elan_signspot.corpus.provenance import read_acceptance_records
from elan_signspot.formats.eaf import Eaf
from elan_signspot.suggestion.file_spotting import SpotResult
from elan_signspot.suggestion.spottings_csv import CSV_COLUMNS, iter_csv_rows, open_spottings_csv
from tests.support.eaf import delete_annotation, edit_eaf, read_annotations
from tests.support.recordings import write_eaf, write_half_glossed_recording
from tests.support.suggestions import make_spotting

SUGGESTIONS = [(1000, 1400, "HOUSE"), (2000, 2400, "-SUN"), (3000, 3400, "CAFÉ")]


def write_spot_table(path, files, suggestions=SUGGESTIONS, signer="signer"):
    """Write the table that `spot` gives for `suggestions` and one empty segment in each of `files`."""
    spottings = {signer: [make_spotting(*row) for row in suggestions]}
    empty_segments = {signer: [make_spotting(9000, 9400, "")]}
    results = [SpotResult(Path(file), Path(), spottings, empty_segments) for file in files]
    open_spottings_csv(path, [], NULL_PROGRESS).write_rows(iter_csv_rows(results))
    return path


def edit_table(path, edit_rows, delimiter=","):
    """Replace the rows of the table at `path`, which are dictionaries, with `edit_rows(rows)`."""
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = list(edit_rows(list(csv.DictReader(file))))
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]), delimiter=delimiter)
        writer.writeheader()
        writer.writerows(rows)


def read_statuses(path):
    """Return the review status of each accepted gloss by its start time."""
    return {record.start_ms: record.status for record in read_acceptance_records(Eaf.from_file(path))}


@pytest.fixture
def eaf_path(tmp_path):
    return write_eaf(tmp_path / "talk.eaf", {"Gloss": []})


@pytest.fixture
def table_path(eaf_path):
    """Return a table whose rows 0, 2 and 4 are the suggestions. Each is followed by its alternative."""
    return write_spot_table(eaf_path.with_name("table.csv"), ["talk.eaf"])


@pytest.fixture(scope="module")
def searched_corpus(tmp_path_factory):
    """Return a directory with a recording and the tables of a search, and the recording's unglossed tokens."""
    directory = tmp_path_factory.mktemp("searched")
    eaf_path, tokens = write_half_glossed_recording(directory)
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(directory)
        search("talk.eaf", gloss=["HOUSE", "SUN"], top=3, unglossed=True, csv="glosses.csv")
        house = next(row for row in read_annotations(eaf_path, "Gloss") if row[2] == "HOUSE")
        search("talk.eaf", span=("talk.eaf", *house[:2]), top=1, unglossed=True, csv="span.csv")
    return directory, tokens


@pytest.fixture
def corpus(searched_corpus, tmp_path):
    return shutil.copytree(searched_corpus[0], tmp_path / "corpus")


def test_accept_unedited_table_is_bulk_and_idempotent(eaf_path, table_path):
    original_content = eaf_path.read_bytes()

    result = accept(table_path)

    assert read_annotations(eaf_path, "Gloss") == SUGGESTIONS
    assert result.accepted == {"bulk": 3}
    assert result.output == eaf_path
    assert result.backup.read_bytes() == original_content
    assert not accept(table_path).is_written


@pytest.mark.parametrize(
    ("retained_indices", "expected_statuses"),
    [
        ([0, 2, 4], {1000: "bulk", 2000: "bulk", 3000: "bulk"}),
        ([6, 5, 4, 3, 2, 1, 0, 0], {1000: "bulk", 2000: "bulk", 3000: "bulk"}),
        ([0, 1, 4], {1000: "confirmed", 3000: "confirmed"}),
        ([0, 3, 4], {1000: "confirmed", 2000: "corrected", 3000: "confirmed"}),
    ],
)
def test_accept_table_confirms_only_after_a_suggestion_was_deleted(
    eaf_path, table_path, retained_indices, expected_statuses
):
    edit_table(table_path, lambda rows: [rows[index] for index in retained_indices])

    accept(table_path)

    assert read_statuses(eaf_path) == expected_statuses


def test_accept_table_applies_corrections(eaf_path, table_path):
    def correct_rows(rows):
        rows[0]["end_ms"] = "1500"
        rows[4]["gloss"] = ""
        rows[6]["gloss"] = "WALK"
        added_row = rows[0] | {"start_ms": "5000", "end_ms": "0:05.4", "gloss": "THINK", "check": ""}
        return [*rows[:2], *rows[3:], added_row]

    edit_table(table_path, correct_rows)

    assert accept(table_path).accepted == {"corrected": 4}
    expected = [(1000, 1500, "HOUSE"), (2000, 2400, "NEAR--SUN"), (5000, 5400, "THINK"), (9000, 9400, "WALK")]
    assert read_annotations(eaf_path, "Gloss") == expected


def test_accept_pruned_table_confirms_only_the_pruned_file(tmp_path, eaf_path):
    other_path = write_eaf(tmp_path / "june/other.eaf", {"Gloss": []})
    table_path = write_spot_table(tmp_path / "table.csv", ["talk.eaf", "june\\other.eaf"])
    edit_table(table_path, lambda rows: rows[2:])

    result = accept(table_path)

    assert [(file.output, file.accepted) for file in result.files] == [
        (eaf_path, {"confirmed": 2}),
        (other_path, {"bulk": 3}),
    ]


def test_accept_table_with_all_or_without_checks_is_bulk(eaf_path, table_path, tmp_path):
    edit_table(table_path, lambda rows: rows[2:])
    assert accept(table_path, all=True, output=tmp_path / "all.eaf").accepted == {"bulk": 2}

    edit_table(table_path, lambda rows: [{column: row[column] for column in CSV_COLUMNS[:8]} for row in rows])
    assert accept(table_path, output=tmp_path / "out").accepted == {"bulk": 2}
    assert read_annotations(tmp_path / "out/talk.accepted.eaf", "Gloss") == SUGGESTIONS[1:]
    assert read_annotations(eaf_path, "Gloss") == []


@pytest.mark.parametrize("column", ["check", "hand", "signer"])
def test_accept_table_with_a_cleared_column_is_bulk(table_path, column):
    edit_table(table_path, lambda rows: [row | {column: ""} for row in rows])

    assert accept(table_path).accepted == {"bulk": 3}


def test_accept_table_again_confirms_bulk_glosses_and_restores_no_deleted_one(eaf_path, table_path):
    accept(table_path)
    edit_eaf(eaf_path, lambda root: delete_annotation(root, 1, "Gloss"))
    edit_table(table_path, lambda rows: rows[:4])

    assert accept(table_path).accepted == {"confirmed": 1}
    assert read_annotations(eaf_path, "Gloss") == [SUGGESTIONS[0], SUGGESTIONS[2]]


@pytest.mark.parametrize(
    ("delimiter", "preamble"), [(";", "sep=;\r\n"), ("\t", "Review, May\n\n"), (",", '\ufeff"a, b",,\n')]
)
def test_accept_table_saved_by_a_spreadsheet_is_unedited(eaf_path, table_path, delimiter, preamble):
    def convert_rows(rows):
        for row in rows:
            row |= {"start_ms": row["start_ms"] + ".0", "end_ms": row["end_ms"] + ",00", "confidence": "0,75"}
            yield {f" {column.upper()}": row[column] for column in reversed(row)}
            yield {}

    edit_table(table_path, convert_rows, delimiter)
    table_path.write_bytes(preamble.encode() + table_path.read_bytes())

    assert accept(table_path, threshold=0.7).accepted == {"bulk": 3}
    assert read_annotations(eaf_path, "Gloss") == SUGGESTIONS


@pytest.mark.parametrize(
    ("row_index", "cells", "expected_message"),
    [
        (9, {"start_ms": "2.000"}, "line 11: start_ms '2.000' is neither"),
        (9, {"end_ms": "10"}, "line 11: the times 2000 and 10"),
        (9, {"file": "missing.eaf"}, "line 11: file 'missing.eaf' is neither"),
        (9, {"signer": "Ben"}, "line 11: signer 'Ben' is not one of"),
        (9, {"hand": "up"}, "line 11: hand 'up'"),
        (9, {"gloss": "02-Jan"}, "line 11: gloss '02-Jan' was converted"),
        (10, {"gloss": "WALK"}, "line 12: the gloss was edited, but line 11"),
    ],
)
def test_accept_table_names_invalid_row_and_writes_nothing(tmp_path, eaf_path, row_index, cells, expected_message):
    write_eaf(tmp_path / "other.eaf", {"Gloss": []})
    table_path = write_spot_table(tmp_path / "table.csv", ["talk.eaf", "other.eaf"])
    edit_table(table_path, lambda rows: [row | cells if index == row_index else row for index, row in enumerate(rows)])

    with pytest.raises(SignSpotError, match=expected_message):
        accept(table_path)
    assert read_annotations(eaf_path, "Gloss") == []


def test_accept_table_writes_nothing_if_one_file_is_open_in_elan(tmp_path, eaf_path):
    write_eaf(tmp_path / "other.eaf", {"Gloss": []})
    (tmp_path / "~other.eaf.lock").touch()

    with pytest.raises(SignSpotError, match="open in ELAN"):
        accept(write_spot_table(tmp_path / "table.csv", ["talk.eaf", "other.eaf"]))
    assert read_annotations(eaf_path, "Gloss") == []


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_accept_table_refuses_other_encodings(table_path, encoding):
    table_path.write_bytes(table_path.read_bytes().decode("utf-8-sig").encode(encoding))

    with pytest.raises(SignSpotError, match=r"not UTF-8.*'CSV UTF-8'"):
        accept(table_path)


def test_accept_table_resolves_path_against_working_directory_unless_ambiguous(tmp_path, eaf_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    table_path = write_spot_table(tmp_path / "tables/table.csv", ["talk.eaf"])
    assert accept(table_path).output.samefile(eaf_path)

    write_eaf(tmp_path / "tables/talk.eaf", {"Gloss": []})
    with pytest.raises(SignSpotError, match=r"file 'talk.eaf' may be"):
        accept(table_path)


def test_accept_table_uses_the_tiers_of_signer_and_hand(tmp_path):
    tiers = {name: [] for name in ("GlossR S1", "GlossL S1", "GlossR S2", "GlossL S2")}
    eaf_path = write_eaf(tmp_path / "talk.eaf", tiers | {"GlossL S2": [(3000, 3400, "WALK")]})
    rows = [
        (1000, 1400, "HOUSE", Hand.BOTH),
        (2000, 2400, "SUN", Hand.LEFT),
        (3000, 3400, "THINK", Hand.LEFT),
        (4000, 4400, "X"),
    ]
    table_path = write_spot_table(tmp_path / "table.csv", ["talk.eaf"], rows, signer="S2")
    edit_table(table_path, lambda rows: rows[:6])

    (conflict,) = accept(table_path).conflicts

    assert "(line 6)" in str(conflict)
    assert read_annotations(eaf_path, "GlossR S2") == [(1000, 1400, "HOUSE")]
    assert [row[2] for row in read_annotations(eaf_path, "GlossL S2")] == ["HOUSE", "SUN", "WALK"]
    assert read_annotations(eaf_path, "GlossR S1") == []


def test_accept_table_of_bare_media_creates_its_eaf(corpus, tmp_path):
    pose_path = shutil.copy(corpus / "talk.pose", tmp_path / "new.pose")
    table_path = write_spot_table(tmp_path / "table.csv", [pose_path])

    accept(table_path, glosses="HOUSE")
    accept(table_path)

    assert read_annotations(tmp_path / "new.eaf", "Gloss_R") == SUGGESTIONS


def test_accept_table_of_spot_writes_its_suggestions(corpus):
    (result,) = spot(corpus / "talk.eaf", csv=corpus / "spot.csv")
    expected = [(spotting.start_ms, spotting.end_ms, spotting.gloss) for spotting in result.spottings["signer"]]

    assert accept(corpus / "spot.csv").accepted == {"bulk": len(expected)}
    assert read_annotations(corpus / "talk.eaf", "Gloss")[-len(expected) :] == expected


def test_accept_search_table_writes_queries_with_a_status_per_query(corpus, searched_corpus):
    edit_table(corpus / "glosses.csv", lambda rows: [rows[0], *rows[3:]])

    result = accept(corpus / "glosses.csv")

    assert result.accepted["confirmed"] == 1
    assert result.accepted.keys() == {"confirmed", "bulk"}
    (start_ms,) = (time_ms for time_ms, status in read_statuses(corpus / "talk.eaf").items() if status == "confirmed")
    assert next(row[2] for row in read_annotations(corpus / "talk.eaf", "Gloss") if row[0] == start_ms) == "HOUSE"
    assert any(token.gloss == "HOUSE" and abs(token.start_ms - start_ms) < 200 for token in searched_corpus[1])


@pytest.mark.parametrize(("column", "expected_status"), [("query", "bulk"), ("gloss", "corrected")])
def test_accept_search_table_of_a_span_requires_a_gloss(corpus, column, expected_status):
    with pytest.raises(SignSpotError, match=r"line 2: query 'talk.eaf, .* is a clip or a span"):
        accept(corpus / "span.csv")

    edit_table(corpus / "span.csv", lambda rows: [row | {column: "HOME"} for row in rows])

    assert accept(corpus / "span.csv").accepted == {expected_status: 1}
    assert read_annotations(corpus / "talk.eaf", "Gloss")[-1][2] == "HOME"


def test_accept_search_table_without_query_column_fails(corpus):
    edit_table(corpus / "glosses.csv", lambda rows: [dict(list(row.items())[:7]) for row in rows])

    with pytest.raises(SignSpotError, match="no column 'query'"):
        accept(corpus / "glosses.csv")
