"""Test that a killed server, two tabs, a full disk, and a changed or locked EAF lose no decision and no annotation."""

import os
import random
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from elan_signspot import SignSpotError
from elan_signspot.core.annotation import Hand
from elan_signspot.review_app import eaf_sync
from elan_signspot.review_app.decisions import Commit
from elan_signspot.review_app.journal import JournalFullError
from elan_signspot.review_app.session_journal import SessionJournal
from elan_signspot.reviewing import eaf_output
from tests.support.decisions import (
    HELLO,
    SUN,
    WAIT_TIMEOUT_S,
    WALK,
    commit_decisions,
    limit_file_size,
    make_confirmation,
    make_relabel,
    open_store,
    undo_commit,
    wait_until,
    write_recording,
)
from tests.support.eaf import add_imported_tiers, delete_annotation, edit_eaf, read_annotations
from tests.support.recordings import write_eaf

REPOSITORY_DIRECTORY = Path(__file__).parents[2]
MOON = (2000, 2600, "MOON")
THINK = (5000, 5500, "THINK")

# For each path, this forks a server that undoes a commit and makes two. The server of the Nth path is killed before its
# Nth file operation or SQL statement after those are acknowledged. It prints the exit code of each server.
KILLED_SERVER_PROGRAM = """
import itertools, os, signal, sqlite3, sys
from pathlib import Path
from elan_signspot.review_app.decision_store import DecisionStore
from tests.support.decisions import *

def run_server(path, kill_index):
    step_indices = None

    def count_step(*_):
        if step_indices and next(step_indices) == kill_index:
            os.kill(os.getpid(), signal.SIGKILL)

    def connect(*arguments, connect=sqlite3.connect, **options):
        connection = connect(*arguments, **options)
        connection.set_trace_callback(lambda sql: sql.startswith(("BEGIN", "COMMIT")) and count_step())
        return connection

    sqlite3.connect = connect
    sys.addaudithook(lambda event, _: event in ("os.rename", "os.remove") and count_step())
    DecisionStore._run_writer = lambda self: None
    with open_store(path) as store:
        commit_decisions(store, WALK)
        store.undo()
        store.commit(Commit("a", [make_confirmation(SUN), make_confirmation((5000, 5500, "THINK"))]))
        store.commit(Commit("b", [make_relabel(SUN, "MOON"), make_confirmation(WALK)]))
        step_indices = itertools.count()

for index, path in enumerate(sys.argv[1:]):
    if (process_id := os.fork()) == 0:
        run_server(Path(path), index)
        os._exit(0)
    print(os.waitstatus_to_exitcode(os.waitpid(process_id, 0)[1]))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="requires fork and SIGKILL")
def test_kill_at_each_step_of_write_neither_loses_nor_duplicates(tmp_path):
    paths = [write_recording(tmp_path / str(index)) for index in range(10)]
    command = [sys.executable, "-c", KILLED_SERVER_PROGRAM, *map(str, paths)]
    output = subprocess.check_output(command, cwd=REPOSITORY_DIRECTORY, text=True, timeout=WAIT_TIMEOUT_S * 5)
    exit_codes = list(map(int, output.split()))
    # The last server outlives all steps, so there was a kill before each of them.
    assert (exit_codes[0], exit_codes[-1], set(exit_codes)) == (-signal.SIGKILL, 0, {-signal.SIGKILL, 0})
    assert {len(read_annotations(path, "Gloss")) for path in paths[: exit_codes.index(0)]} == {2, 4}

    for path in paths:
        with open_store(path) as store:
            status = store.flush()
            assert (status.pending_writes, status.conflicts, status.lost_count) == ([], [], 0)
            assert read_annotations(path, "Gloss") == [HELLO, MOON, WALK, THINK]
            undo_commit(store)
            assert read_annotations(path, "Gloss") == [HELLO, SUN, THINK]
            undo_commit(store)
            assert read_annotations(path, "Gloss") == [HELLO]


def test_two_tabs_and_two_servers_write_each_gloss_once(tmp_path):
    path = write_recording(tmp_path)
    rows = [(start_ms, start_ms + 500, f"SIGN-{start_ms}") for start_ms in range(1000, 13_000, 1000)]
    commits = [Commit(row[2], [make_confirmation(row)]) for row in rows]
    with open_store(path) as first_store, open_store(path) as second_store, ThreadPoolExecutor(4) as executor:
        futures = [
            executor.submit(store.commit, commit) for commit in commits for store in (first_store, second_store) * 2
        ]
        assert max(future.result() for future in futures) == len(rows)
        assert len(first_store.get_snapshot().decisions) == len(rows)
        undone = [future.result() for future in [executor.submit(store.undo) for store in (first_store, second_store)]]
        assert second_store.flush().conflicts == []
    undone_glosses = {decision.gloss for decisions in undone for decision in decisions}
    assert len(undone_glosses) == 2
    assert read_annotations(path, "Gloss") == [HELLO, *(row for row in rows if row[2] not in undone_glosses)]


def test_two_tabs_that_decide_one_span_keep_first_gloss(tmp_path):
    path = write_recording(tmp_path)
    with open_store(path) as store:
        commit_decisions(store, SUN)
        commit_decisions(store, SUN)
        status = commit_decisions(store, MOON)
        assert status.conflicts == ["talk.eaf: MOON at 2000-2600 ms overlaps SUN on Gloss, so it was not written."]
        undo_commit(store)
        assert undo_commit(store).conflicts == []
    assert read_annotations(path, "Gloss") == [HELLO, SUN]


def test_full_disk_refuses_commit_and_keeps_earlier_ones(tmp_path):
    path = write_recording(tmp_path)
    commit = Commit("retried", [make_confirmation(WALK)])
    with open_store(path) as store:
        commit_decisions(store, SUN)
        with limit_file_size(0):
            with pytest.raises(JournalFullError, match="Free some space"):
                store.commit(commit)
            with pytest.raises(JournalFullError):
                store.undo()
            assert store.flush().confirmed_count == 1
        store.commit(commit)
    assert read_annotations(path, "Gloss") == [HELLO, SUN, WALK]


def test_disk_without_space_for_lock_file_leaves_no_lock(tmp_path):
    path = write_recording(tmp_path)
    lock_path = tmp_path / "~talk.eaf.lock"
    lock_path.touch()
    with open_store(path) as store:
        commit_decisions(store, SUN)
        with limit_file_size(0):
            lock_path.unlink()
            assert len(store.flush().pending_writes) == 1
        assert store.flush().pending_writes == []
    assert read_annotations(path, "Gloss") == [HELLO, SUN]


@pytest.mark.parametrize("seed", range(4))
def test_random_decisions_with_journal_failures_are_undone_completely(tmp_path, monkeypatch, seed):
    generator = random.Random(seed)
    failure_generator = random.Random(seed)
    set_outcomes = SessionJournal.set_outcomes

    def set_outcomes_or_fail(journal, outcome_by_id):
        if outcome_by_id and failure_generator.random() < 0.3:
            raise JournalFullError("journal", "the disk is full", "Free some space")
        set_outcomes(journal, outcome_by_id)

    def make_decision():
        start_ms = generator.choice([0, 400, 1000, 1100, 2000])
        row = (start_ms, start_ms + 500, generator.choice(["HELLO", "SUN"]))
        confirmation = make_confirmation(row, generator.choice(list(Hand)))
        return generator.choice([confirmation, make_relabel(row, generator.choice(["HELLO", "SUN"]))])

    tiers = {"GlossR S1": [HELLO, (2000, 2500, "")], "GlossL S1": [HELLO]}
    path = write_recording(tmp_path, tiers)
    with monkeypatch.context() as patch:
        patch.setattr(SessionJournal, "set_outcomes", set_outcomes_or_fail)
        for _ in range(3):
            with open_store(path) as store:
                for _ in range(4):
                    commit_decisions(store, make_decision(), make_decision())
                store.undo()
    with open_store(path) as store:
        while store.undo():
            pass
        assert store.flush().conflicts == []
    assert {name: read_annotations(path, name) for name in tiers} == tiers


@pytest.mark.parametrize("has_space_for_backup", [False, True])
def test_full_disk_leaves_eaf_intact_and_write_pending(tmp_path, has_space_for_backup):
    # The EAF is larger than the journal, so that only the EAF exceeds the limit.
    path = write_recording(tmp_path, {"Gloss": [HELLO], "Comments": [(0, 500, "x" * 200_000)]})
    original_content = path.read_bytes()
    max_bytes = len(original_content) - (0 if has_space_for_backup else 1)
    with limit_file_size(max_bytes), open_store(path) as store:
        (pending_write,) = commit_decisions(store, SUN).pending_writes
        assert pending_write.file == "talk.eaf"
        assert pending_write.reason.endswith("the file cannot be written (File too large).")
    assert path.read_bytes() == original_content
    assert len(list(tmp_path.glob("*.bak"))) == has_space_for_backup
    assert list(tmp_path.glob(".*")) == []
    with open_store(path) as store:
        assert store.flush().pending_writes == []
    assert read_annotations(path, "Gloss") == [HELLO, SUN]


def test_eaf_locked_by_elan_is_written_once_lock_is_gone(tmp_path):
    path = write_recording(tmp_path)
    lock_path = tmp_path / "~talk.eaf.lock"
    lock_path.touch()
    with open_store(path) as store:
        commit_decisions(store, SUN)
        commit_decisions(store, make_relabel(SUN, "MOON"))
        (pending_write,) = store.close().pending_writes
    assert pending_write.reason.startswith("the file is open in ELAN. Close it in ELAN")
    assert read_annotations(path, "Gloss") == [HELLO]

    with open_store(path) as store:
        assert len(store.get_snapshot().decisions) == 2
        wait_until(lambda: store.get_status().pending_writes)
        write_eaf(path, {"Gloss": [HELLO, WALK]})
        lock_path.unlink()
        wait_until(lambda: not store.get_status().pending_writes)
        assert read_annotations(path, "Gloss") == [HELLO, MOON, WALK]


def test_undo_in_read_only_eaf_is_pending_until_next_start(tmp_path, monkeypatch):
    path = write_recording(tmp_path)
    with open_store(path) as store:
        commit_decisions(store, SUN)
    # The tests may run as root, whom no file mode restricts.
    with monkeypatch.context() as patch:
        patch.setattr(os, "access", lambda checked_path, _: checked_path != path)
        with open_store(path) as store:
            (pending_write,) = undo_commit(store).pending_writes
    assert pending_write.reason == "the file cannot be written, because it is read-only."
    assert read_annotations(path, "Gloss") == [HELLO, SUN]
    with open_store(path):
        pass
    assert read_annotations(path, "Gloss") == [HELLO]


def test_changed_eaf_is_reread_and_conflict_is_kept_for_next_start(tmp_path):
    path = write_recording(tmp_path)
    with open_store(path) as store:
        write_eaf(path, {"Gloss": [HELLO, MOON], "Notes": [(0, 9000, "a note")]})
        status = commit_decisions(store, SUN, WALK)
    assert status.conflicts == ["talk.eaf: SUN at 2000-2600 ms overlaps MOON on Gloss, so it was not written."]
    assert read_annotations(path, "Gloss") == [HELLO, MOON, WALK]
    assert read_annotations(path, "Notes") == [(0, 9000, "a note")]
    with open_store(path) as store:
        assert store.flush().conflicts == []

    edit_eaf(path, lambda root: delete_annotation(root, 1, "Gloss"))
    with open_store(path) as store:
        assert store.flush().confirmed_count == 2
    assert read_annotations(path, "Gloss") == [HELLO, SUN, WALK]


def test_conflict_is_not_retried_over_later_decision(tmp_path):
    path = write_recording(tmp_path)
    with open_store(path) as store:
        assert commit_decisions(store, make_relabel(SUN, "MOON")).conflicts
        commit_decisions(store, SUN)
    with open_store(path):
        pass
    assert read_annotations(path, "Gloss") == [HELLO, SUN]


def test_interrupted_write_does_not_repeat_gloss_that_person_deleted(tmp_path, monkeypatch):
    def write_and_fail(eaf, **options):
        eaf_output.write_in_place(eaf, **options)
        (tmp_path / "~talk.eaf.lock").touch()
        raise SignSpotError(eaf.path, "the write was interrupted", "Try again")

    path = write_recording(tmp_path)
    with monkeypatch.context() as patch, open_store(path) as store:
        patch.setattr(eaf_sync, "write_in_place", write_and_fail)
        commit_decisions(store, SUN, WALK)
    edit_eaf(path, lambda root: delete_annotation(root, 1, "Gloss"))
    (tmp_path / "~talk.eaf.lock").unlink()
    with open_store(path) as store:
        store.flush()
        assert store.flush().lost_count == 1
        assert read_annotations(path, "Gloss") == [HELLO, WALK]
        undo_commit(store)
    assert read_annotations(path, "Gloss") == [HELLO]


def test_save_in_middle_of_write_is_not_overwritten(tmp_path, monkeypatch):
    def save_and_write(eaf, **options):
        monkeypatch.undo()
        add_imported_tiers(eaf.path, {"Notes": [(2000, 2600, "a note")]})
        return eaf_output.write_in_place(eaf, **options)

    path = write_recording(tmp_path)
    monkeypatch.setattr(eaf_sync, "write_in_place", save_and_write)
    with open_store(path) as store:
        commit_decisions(store, SUN)
    assert read_annotations(path, "Gloss") == [HELLO, SUN]
    assert read_annotations(path, "Notes") == [(2000, 2600, "a note")]


@pytest.mark.parametrize("damage_file", [Path.unlink, lambda path: path.write_text("<ANNOTATION_DOC")])
def test_unreadable_eaf_does_not_delay_others(tmp_path, damage_file):
    paths = [write_recording(tmp_path, name=name) for name in ("first", "second")]
    original_content = paths[0].read_bytes()
    with open_store(*paths) as store:
        damage_file(paths[0])
        status = commit_decisions(store, SUN, make_confirmation(WALK, recording=1))
        assert [pending_write.file for pending_write in status.pending_writes] == ["first.eaf"]
        assert read_annotations(paths[1], "Gloss") == [HELLO, WALK]
        paths[0].write_bytes(original_content)
    assert read_annotations(paths[0], "Gloss") == [HELLO, SUN]


def test_changed_offset_delays_write_and_shifts_it_at_next_start(tmp_path):
    video_url = (tmp_path / "talk.mp4").as_uri()
    path = write_recording(tmp_path, links=[video_url])
    with open_store(path) as store:
        write_eaf(path, {"Gloss": [HELLO]}, links=[(video_url, 400)])
        (pending_write,) = commit_decisions(store, SUN).pending_writes
    assert pending_write.reason.endswith("offsets were changed during the review. Start the review again.")
    with open_store(path):
        pass
    assert read_annotations(path, "Gloss") == [HELLO, (1600, 2200, "SUN")]


def test_pending_gloss_about_replaced_media_is_reported_and_kept(tmp_path):
    path = write_recording(tmp_path)
    lock_path = tmp_path / "~talk.eaf.lock"
    lock_path.touch()
    with open_store(path) as store:
        commit_decisions(store, SUN)
    lock_path.unlink()
    path.with_suffix(".mp4").write_text("another take")
    with open_store(path) as store:
        (notice,) = store.flush().conflicts
    assert notice.startswith("talk.eaf has unwritten decisions (1) about another media file")
    assert read_annotations(path, "Gloss") == [HELLO]
    with open_store(write_recording(tmp_path)):
        pass
    assert read_annotations(path, "Gloss") == [HELLO, SUN]
