"""Test the journal's file: its permissions, its stored format, and that an unusable one is never replaced."""

import shutil
import sqlite3
import stat
import sys
from contextlib import closing
from pathlib import Path

import pytest

from elan_signspot.review_app.decisions import Confirm, Keep, Reject, Relabel, Skip
from elan_signspot.review_app.journal import Journal, JournalError
from tests.support.decisions import HELLO, get_journal_path, open_store, undo_commit, write_recording
from tests.support.eaf import read_annotations, read_suggestions

FIXTURES_DIRECTORY = Path(__file__).parents[1] / "fixtures"


@pytest.fixture
def journal_path(tmp_path):
    """Return a copy of the journal of format 1, beside the recording and the EAF that it was written for."""
    shutil.copy(FIXTURES_DIRECTORY / "journal-1.eaf", write_recording(tmp_path))
    path = get_journal_path(tmp_path)
    path.parent.mkdir()
    return shutil.copy(FIXTURES_DIRECTORY / "journal-1.sqlite", path)


def execute_sql(path, statement):
    with closing(sqlite3.connect(path, autocommit=True)) as connection:
        connection.execute(statement)


def overwrite_second_page(path):
    content = path.read_bytes()
    path.write_bytes(content[:4096] + b"\xff" * 4096 + content[8192:])


@pytest.mark.skipif(sys.platform == "win32", reason="requires POSIX permissions")
def test_journal_is_private_file_in_data_directory(tmp_path, monkeypatch):
    monkeypatch.setenv("SIGNSPOT_HOME", str(tmp_path / "new"))
    with Journal() as journal, journal.transact():
        journal.add_commit("first", [])
        mode_by_name = {path.name: stat.S_IMODE(path.stat().st_mode) for path in (tmp_path / "new").iterdir()}
    assert mode_by_name == {"review-journal.sqlite": 0o600, "review-journal.sqlite-journal": 0o600}


def test_journal_of_format_1_is_completed_and_undone(tmp_path, journal_path):
    path = tmp_path / "talk.eaf"
    with open_store(path) as store:
        assert list(map(type, store.get_snapshot().decisions.values())) == [Reject, Skip, Keep, Confirm]
        assert store.flush().lost_count == 0
        assert read_annotations(path, "Gloss") == [(0, 500, "BYE"), (2000, 2600, "SUN"), (3000, 3500, "WALK")]
        undo_commit(store)
        assert list(map(type, store.undo())) == [Confirm, Relabel, Reject, Skip, Keep]
    assert read_annotations(path, "Gloss") == [HELLO]
    assert read_suggestions(path) == {"SignSpot_signer_any_gloss": [(2000, 2600, "MOON")]}


@pytest.mark.parametrize(
    ("modify_file", "expected_message"),
    [
        (lambda path: execute_sql(path, "PRAGMA user_version = 2"), "format 2, which requires a newer SignSpot"),
        (lambda path: execute_sql(path, "PRAGMA application_id = 7"), "a database of another program"),
        (lambda path: execute_sql(path, "DROP TABLE entries"), "is damaged"),
        (lambda path: execute_sql(path, "UPDATE entries SET decision = '{}'"), "is damaged"),
        (lambda path: path.write_text("not a database " * 100), "is damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:6000]), "is damaged"),
        (overwrite_second_page, "is damaged"),
    ],
)
def test_unusable_journal_is_refused_and_unchanged(tmp_path, journal_path, modify_file, expected_message):
    modify_file(journal_path)
    expected_content = journal_path.read_bytes()
    with pytest.raises(JournalError, match=expected_message), open_store(tmp_path / "talk.eaf"):
        pass
    assert journal_path.read_bytes() == expected_content


def test_journal_that_cannot_be_created_names_its_path(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(JournalError, match=r"journal\.sqlite: the review journal cannot be created"):
        Journal(tmp_path / "file" / "journal.sqlite")
