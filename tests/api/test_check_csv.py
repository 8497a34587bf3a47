"""End-to-end tests of `check --csv`."""

import csv

import pytest

from elan_signspot import SignSpotError, check, index
from tests.support.recordings import to_rows, write_eaf, write_signer_pose


def read_rows(csv_path):
    """Return the non-empty cells of each row."""
    rows = csv.DictReader(csv_path.read_text("utf-8-sig").splitlines())
    return [{column: cell for column, cell in row.items() if cell} for row in rows]


def test_check_csv_lists_signer_and_each_problem_with_its_times(tmp_path, run_cli):
    rows = to_rows(write_signer_pose(tmp_path / "talk.pose"))
    index(write_eaf(tmp_path / "talk.eaf", {"Gloss": rows}), tmp_path / "model")
    rows = to_rows(write_signer_pose(tmp_path / "other.pose", seed=3))
    for row_index, gloss in {5: "THINK", 8: "?HOUSE", 9: "=NEW"}.items():
        rows[row_index] = (*rows[row_index][:2], gloss)
    eaf_path = write_eaf(tmp_path / "other.eaf", {"Gloss": rows}, participants={"Gloss": "P1"})

    run_cli("check", eaf_path, "--model", tmp_path / "model", "--csv", tmp_path / "check.csv")

    signer_row, *problem_rows = read_rows(tmp_path / "check.csv")
    assert (signer_row["file"], signer_row["signer"], signer_row["kind"]) == (str(eaf_path), "P1", "usable")
    assert (signer_row["tokens"], signer_row["glosses"], signer_row["seen_by_model"]) == ("23", "7", "no")
    assert [(row["kind"], int(row["start_ms"]), int(row["end_ms"]), row["gloss"]) for row in problem_rows] == [
        ("disputed", *rows[5]),
        ("excluded", *rows[8]),
        ("not_in_model", *rows[9][:2], "'=NEW"),
    ]
    assert problem_rows[0]["alternative"] == "SUN"


def test_check_csv_lists_skipped_files_and_signers(tmp_path, run_cli):
    (tmp_path / "broken.eaf").write_text("<")
    write_eaf(tmp_path / "unlinked.eaf", {"GlossR S1": [(0, 100, "A")], "GlossL S1": [(20, 120, "A")]})

    result = run_cli("check", tmp_path, "--csv", tmp_path / "check.csv")

    file_row, signer_row = read_rows(tmp_path / "check.csv")
    assert result.exit_code == 1
    assert set(file_row) == {"file", "kind", "note"}
    assert (signer_row["signer"], signer_row["kind"], signer_row["tokens"]) == ("S1", "skipped", "1")
    assert signer_row["note"] in result.stdout


def test_check_csv_refuses_foreign_file(tmp_path):
    eaf_path = write_eaf(tmp_path / "talk.eaf", {"Gloss": [(0, 100, "A")]})
    csv_path = tmp_path / "signers.csv"
    csv_path.write_text("file,signer,age\n")
    with pytest.raises(SignSpotError, match="not an earlier result"):
        check(eaf_path, csv=csv_path)
    assert csv_path.read_text() == "file,signer,age\n"
