"""Test what a store remembers across sessions, which glosses it finds lost, and what it returns to ELAN."""

import shutil
from dataclasses import astuple

import pytest

from elan_signspot.core.annotation import Hand
from elan_signspot.corpus.signers import read_signers
from elan_signspot.formats.eaf import Eaf
from elan_signspot.review_app.decision_store import Destination
from elan_signspot.review_app.decisions import Commit, InvalidCommitError, Keep, Reject, Skip
from tests.support.decisions import (
    HELLO,
    SUN,
    WALK,
    commit_decisions,
    get_journal_path,
    make_confirmation,
    make_relabel,
    open_store,
    undo_commit,
    wait_until,
    write_recording,
)
from tests.support.eaf import add_imported_tiers, delete_annotation, edit_eaf, get_annotation, read_annotations
from tests.support.recordings import write_eaf
from tests.support.review import set_annotation_value

REJECTION = Reject(recording=0, start_ms=5000, end_ms=5400, gloss="SUN")
SKIP = Skip(recording=0, start_ms=6000, end_ms=6400)
KEEP = Keep(recording=0, start_ms=0, end_ms=500, gloss="HELLO", hand=Hand.RIGHT)
ANY_HAND_TIER = "SignSpot_1-ok_signer_any_reviewed"


def list_decisions(store):
    return list(store.get_snapshot().decisions.values())


def deliver_rows(store):
    return {name: list(map(astuple, annotations)) for name, annotations in store.deliver_tiers().items()}


def test_snapshot_is_relative_to_eaf_at_start(tmp_path):
    path = write_recording(tmp_path)
    with open_store(path) as store:
        commit_decisions(store, REJECTION, SKIP, KEEP)
        commit_decisions(store, SUN)
        assert list_decisions(store) == [REJECTION, SKIP, KEEP, make_confirmation(SUN)]
    with open_store(path) as store:
        snapshot = store.get_snapshot()
        assert (list_decisions(store), snapshot.retracted) == ([REJECTION, SKIP, KEEP], {})
        assert store.get_snapshot() is snapshot
        assert store.undo() == [make_confirmation(SUN)]
        assert list(store.get_snapshot().retracted.values()) == [make_confirmation(SUN)]
        assert store.undo() == [REJECTION, SKIP, KEEP]
        assert (list_decisions(store), store.undo(), store.get_status().can_undo) == ([], [], False)
    assert read_annotations(path, "Gloss") == [HELLO]


def test_commit_is_idempotent_even_after_undo(tmp_path):
    path = write_recording(tmp_path)
    commit = Commit("first", [make_confirmation(SUN)])
    with open_store(path) as store:
        assert [store.commit(commit), store.commit(commit)] == [1, 1]
        assert undo_commit(store).revision == 2
    with open_store(path) as store:
        assert store.commit(commit) == 2
    assert read_annotations(path, "Gloss") == [HELLO]


@pytest.mark.parametrize(
    "decision",
    [
        make_confirmation(SUN, recording=1),
        make_confirmation(SUN, recording=-1),
        make_confirmation((2000, 2000, "SUN")),
        make_confirmation((-1, 2000, "SUN")),
        make_confirmation((0, 2**70, "SUN")),
        make_confirmation((2000, 2600, " \0")),
        make_relabel(HELLO, "X" * 2000),
    ],
)
def test_commit_with_invalid_decision_records_nothing(tmp_path, decision):
    with open_store(write_recording(tmp_path)) as store:
        with pytest.raises(InvalidCommitError):
            commit_decisions(store, WALK, decision)
        assert (store.get_status().revision, list_decisions(store)) == (0, [])


def test_background_writer_needs_no_flush(tmp_path):
    path = write_recording(tmp_path)
    with open_store(path) as store:
        store.commit(Commit("first", [make_confirmation(SUN), make_confirmation((100, 500, "BYE"))]))
        conflicts = store.wait_for_conflicts("first", timeout_s=60)
        assert conflicts == ["talk.eaf: BYE at 100-500 ms overlaps HELLO on Gloss, so it was not written."]
        assert read_annotations(path, "Gloss") == [HELLO, SUN]


def test_decisions_follow_content_to_new_name_and_position(tmp_path):
    path = write_recording(tmp_path / "old")
    journal_path = get_journal_path(tmp_path)
    with open_store(path, journal_path=journal_path) as store:
        commit_decisions(store, SUN, SKIP)
        (expected_key,) = store.keys
    for suffix in (".eaf", ".mp4"):
        path.with_suffix(suffix).rename(tmp_path / f"renamed{suffix}")
    other_path = write_recording(tmp_path / "old", name="other")
    other_path.with_suffix(".mp4").rename(path.with_suffix(".mp4"))
    other_path.rename(path)

    with open_store(path, tmp_path / "renamed.eaf", journal_path=journal_path) as store:
        assert store.keys[1] == expected_key
        assert [decision.recording for decision in store.undo()] == [1, 1]
    assert read_annotations(tmp_path / "renamed.eaf", "Gloss") == [HELLO]


def test_second_eaf_of_same_video_shares_only_rejections(tmp_path):
    journal_path = get_journal_path(tmp_path)
    with open_store(write_recording(tmp_path / "first"), journal_path=journal_path) as store:
        commit_decisions(store, SUN, REJECTION)
    path = write_recording(tmp_path / "second")
    with open_store(path, journal_path=journal_path) as store:
        assert (store.flush().lost_count, list_decisions(store)) == (0, [REJECTION])
    assert read_annotations(path, "Gloss") == [HELLO]


def test_undo_leaves_recordings_outside_session(tmp_path):
    paths = [write_recording(tmp_path, name=name) for name in ("first", "second")]
    with open_store(*paths) as store:
        commit_decisions(store, SUN, make_confirmation(WALK, recording=1))
    with open_store(paths[1]) as store:
        assert store.undo() == [make_confirmation(WALK)]
    with open_store(*paths):
        pass
    assert [read_annotations(path, "Gloss") for path in paths] == [[HELLO, SUN], [HELLO]]


@pytest.mark.parametrize(
    ("restore", "expected_rows"), [(True, [(0, 500, "BYE"), (2000, 2600, "MOON")]), (False, [HELLO])]
)
def test_overwritten_decisions_are_restored_or_dismissed_on_request(tmp_path, restore, expected_rows):
    path = write_recording(tmp_path)
    stale_content = path.read_bytes()
    with open_store(path) as store:
        commit_decisions(store, SUN, make_relabel(HELLO, "BYE"))
        commit_decisions(store, make_relabel(SUN, "MOON"))
    path.write_bytes(stale_content)
    with open_store(path) as store:
        assert store.flush().lost_count == 3
        assert path.read_bytes() == stale_content
        store.resolve_lost(restore)
        assert store.get_status().lost_count == 0
        assert len(list_decisions(store)) == (3 if restore else 0)
    with open_store(path) as store:
        assert store.flush().lost_count == 0
    assert read_annotations(path, "Gloss") == expected_rows


def move_gloss(root):
    for attribute in ("TIME_SLOT_REF1", "TIME_SLOT_REF2"):
        slot = root.find(f".//TIME_SLOT[@TIME_SLOT_ID='{get_annotation(root, 1, 'Gloss_R').get(attribute)}']")
        slot.set("TIME_VALUE", str(int(slot.get("TIME_VALUE")) + 1000))


def rename_tier(root):
    root.find("TIER[@TIER_ID='Gloss_R']").set("TIER_ID", "RH-IDgloss")


def move_to_other_hand(root):
    wrapper = get_annotation(root, 1, "Gloss_R").getparent()
    wrapper[0].set("ANNOTATION_ID", "a999")
    wrapper[0][0].text = "MOON"
    root.find("TIER[@TIER_ID='Gloss_L']").append(wrapper)


@pytest.mark.parametrize(
    ("edit_file", "expected_count"),
    [
        (lambda path: set_annotation_value(path, 1, "Gloss_R", "MOON"), 0),
        (lambda path: edit_eaf(path, move_gloss), 0),
        (lambda path: edit_eaf(path, rename_tier), 0),
        (lambda path: edit_eaf(path, move_to_other_hand), 0),
        (lambda path: write_eaf(path, {"Gloss_R": [HELLO, (2100, 2700, "MOON")], "Gloss_L": []}), 0),
        (lambda path: write_eaf(path, {"Gloss_R": [HELLO], "Gloss_L": [(1000, 4000, "BUOY")]}), 1),
        (lambda path: write_eaf(path, {"Gloss_R": [HELLO, (7000, 7500, "SUN")], "Gloss_L": []}), 1),
        (lambda path: edit_eaf(path, lambda root: delete_annotation(root, 1, "Gloss_R")), 1),
    ],
)
def test_gloss_is_lost_only_if_nothing_replaced_it(tmp_path, edit_file, expected_count):
    path = write_recording(tmp_path, {"Gloss_R": [HELLO], "Gloss_L": []})
    with open_store(path) as store:
        commit_decisions(store, SUN)
    edit_file(path)
    expected_content = path.read_bytes()
    with open_store(path) as store:
        assert (store.flush().lost_count, list_decisions(store)) == (expected_count, [])
    assert path.read_bytes() == expected_content


def test_relabel_that_was_relabeled_back_is_not_lost(tmp_path):
    path = write_recording(tmp_path)
    with open_store(path) as store:
        commit_decisions(store, make_relabel(HELLO, "BYE"))
        commit_decisions(store, make_relabel((0, 500, "BYE"), "HELLO"))
    with open_store(path) as store:
        assert store.get_status().lost_count == 0


def test_save_during_session_is_reported_without_restart(tmp_path):
    path = write_recording(tmp_path)
    stale_content = path.read_bytes()
    with open_store(path) as store:
        commit_decisions(store, SUN)
        path.write_bytes(stale_content)
        wait_until(lambda: store.get_status().lost_count == 1)
        store.resolve_lost(restore=True)
    assert read_annotations(path, "Gloss") == [HELLO, SUN]


def test_elan_gets_tier_per_signer_and_hand_and_no_file_changes(tmp_path):
    path = write_recording(tmp_path, {"GlossR S1": [HELLO], "GlossR S2": [HELLO]}, name="dialogue")
    expected_content = path.read_bytes()
    with open_store(path, destination=Destination.ELAN) as store:
        commit_decisions(store, make_confirmation(WALK, Hand.BOTH), make_confirmation(SUN, recording=1), REJECTION)
        commit_decisions(store, make_confirmation((3400, 4000, "THINK")), make_relabel(HELLO, "BYE"), WALK)
        commit_decisions(store, make_confirmation((2000, 2500, "MOON"), recording=1), make_relabel(WALK, "RUN"))
        assert deliver_rows(store) == {
            "SignSpot_S1_R_reviewed": [(0, 500, "BYE"), (3000, 3500, "RUN"), (3500, 4000, "THINK")],
            "SignSpot_S1_L_reviewed": [(3000, 3500, "RUN")],
            "SignSpot_S2_R_reviewed": [SUN],
        }
        assert store.get_status().conflicts == [
            "MOON at 2000-2500 ms overlaps SUN on SignSpot_S2_R_reviewed, so it was not returned."
        ]
    assert path.read_bytes() == expected_content
    assert sorted(path.name for path in tmp_path.iterdir()) == ["dialogue.eaf", "dialogue.mp4", "home"]


def test_elan_gets_earlier_glosses_until_saved_eaf_has_them(tmp_path):
    path = write_recording(tmp_path)
    with open_store(path, destination=Destination.ELAN) as store:
        commit_decisions(store, SUN)
    with open_store(path, destination=Destination.ELAN) as store:
        commit_decisions(store, WALK)
        commit_decisions(store, (5000, 5500, "THINK"))
        undo_commit(store)
        assert deliver_rows(store) == {ANY_HAND_TIER: [SUN, WALK]}
        assert not store.get_status().can_undo

    write_eaf(path, {"Gloss": [HELLO, (2000, 2600, "MOON")]})
    add_imported_tiers(path, {ANY_HAND_TIER: [SUN, WALK]})
    with open_store(path, destination=Destination.ELAN) as store:
        assert store.get_status().lost_count == 0
        assert deliver_rows(store) == {ANY_HAND_TIER: [WALK]}
    write_eaf(path, {"Gloss": [HELLO, SUN, WALK]})
    with open_store(path, destination=Destination.ELAN) as store:
        assert deliver_rows(store) == {ANY_HAND_TIER: []}


def test_glosses_copied_from_elan_tier_are_references_without_coverage(tmp_path):
    rows = [(start_ms, start_ms + 500, "SUN") for start_ms in range(1000, 7000, 1000)]
    path = write_recording(tmp_path, {"Gloss": rows})
    add_imported_tiers(path, {ANY_HAND_TIER: rows})
    (signer,) = read_signers(Eaf.from_file(path))
    assert (len(signer.tokens), signer.coverage) == (6, ())


def test_command_line_writes_cancelled_elan_glosses_and_asks_about_delivered_ones(tmp_path):
    path = write_recording(tmp_path)
    with open_store(path, destination=Destination.ELAN) as store:
        commit_decisions(store, SUN)
        store.deliver_tiers()
        commit_decisions(store, WALK)
    with open_store(path) as store:
        assert store.flush().lost_count == 1
    assert read_annotations(path, "Gloss") == [HELLO, WALK]
    with open_store(path, destination=Destination.ELAN) as store:
        assert store.undo() == []


def test_pending_glosses_are_written_to_copy_of_locked_corpus(tmp_path):
    path = write_recording(tmp_path / "original")
    shutil.copytree(path.parent, tmp_path / "copy")
    path.with_name("~talk.eaf.lock").touch()
    with open_store(path, journal_path=get_journal_path(tmp_path)) as store:
        commit_decisions(store, SUN)
    with open_store(tmp_path / "copy/talk.eaf", journal_path=get_journal_path(tmp_path)):
        pass
    assert read_annotations(tmp_path / "copy/talk.eaf", "Gloss") == [HELLO, SUN]
