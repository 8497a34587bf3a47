"""`DecisionStore` is all that a review session needs to record decisions: the journal, and its background writer."""

import time
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from threading import Condition, Event, Thread
from typing import Self

from elan_signspot.core.annotation import Annotation
from elan_signspot.core.lexicon import Lexicon
from elan_signspot.review_app.decisions import Commit, Confirm, Decision, ReviewRecording
from elan_signspot.review_app.destinations import Destination as Destination
from elan_signspot.review_app.destinations import DocumentTrackers
from elan_signspot.review_app.destinations import PendingWrite as PendingWrite
from elan_signspot.review_app.documents import group_documents
from elan_signspot.review_app.eaf_sync import has_conflict, requires_write
from elan_signspot.review_app.gloss_presence import Presence
from elan_signspot.review_app.journal import Journal, JournalEntry, JournalError, WriteState
from elan_signspot.review_app.session_journal import JournalView, SessionJournal, find_undoable_entries

# A failed write is retried, and the EAFs are checked for another program's save, at this interval.
POLL_INTERVAL_S = 1.0

# What ELAN has received may have been copied anywhere, and a review from ELAN cannot revert an edit of an EAF.
_UNDOABLE_STATES = {
    Destination.EAF: frozenset({WriteState.PENDING, WriteState.CONFLICT, WriteState.WRITING, WriteState.WRITTEN}),
    Destination.ELAN: frozenset({WriteState.PENDING, WriteState.CONFLICT}),
}


@dataclass(frozen=True, kw_only=True)
class StoreStatus:
    """This is what the page shows about the decisions of a session's recordings."""

    revision: int
    """It changes with each commit, undo and restore."""
    confirmed_count: int
    pending_writes: list[PendingWrite]
    lost_count: int
    can_undo: bool
    conflicts: list[str]
    """Sentences about the decisions that could not be written or reverted in this session."""


@dataclass(frozen=True)
class DecisionSnapshot:
    """A snapshot is how the decisions differ from the EAFs at the start of the session, by increasing entry ID."""

    decisions: dict[int, Decision]
    """The decisions in effect, except the confirmations and relabels that the EAFs already had."""
    retracted: dict[int, Decision]
    """The confirmations and relabels that the EAFs had, and that are no longer in effect."""


class DecisionStore:
    """A store records decisions about `recordings` in `journal`, and takes them to `destination`. It is thread-safe.

    `lexicon` and `tier_patterns` must be those that the recordings were read with. Call `close` at the end.
    """

    def __init__(
        self,
        journal: Journal,
        recordings: Sequence[ReviewRecording],
        *,
        destination: Destination = Destination.EAF,
        lexicon: Lexicon | None = None,
        tier_patterns: Sequence[str] = (),
    ) -> None:
        self._destination = destination
        self._journal = SessionJournal(journal, recordings)
        self.keys = self._journal.list_keys()
        """A distinct text for each recording, which is the same in every session."""
        documents = group_documents(recordings, lexicon or Lexicon(), tier_patterns)
        self._documents = DocumentTrackers(documents, self._journal, destination)
        initial_entries = self._journal.read_view().entry_by_id.values()
        self._initially_saved_ids = {entry.id for entry in initial_entries if self._is_saved(entry)}
        self._reported_conflicts = {
            (entry.id, entry.outcome.conflict) for entry in filter(has_conflict, initial_entries)
        }
        self._unmatched_notices = _describe_unmatched_entries(self._journal.read_unmatched_entries())
        self._snapshot = DecisionSnapshot({}, {})
        self._snapshot_inputs: tuple[JournalView, list[frozenset[int]]] | None = None
        self._has_work = Event()
        self._has_updated = Condition()
        self._is_closed = False
        self._writer = Thread(target=self._run_writer, name="signspot-review-writer", daemon=True)
        self._writer.start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if not self._is_closed:
            self.close()

    def commit(self, commit: Commit) -> int:
        """Record `commit` durably, unless its ID is known, and return the revision.

        Raises InvalidCommitError if it can never succeed, and JournalError if it may succeed later.
        """
        self._journal.add_commit(commit)
        self._has_work.set()
        return self._journal.read_view().revision

    def wait_for_conflicts(self, commit_id: str, timeout_s: float) -> list[str]:
        """Wait up to `timeout_s` for the attempt to write the commit `commit_id`, and return its conflicts."""
        deadline_s = time.monotonic() + timeout_s
        with self._has_updated:
            while True:
                all_entries = self._journal.read_view().entry_by_id.values()
                entries = [entry for entry in all_entries if entry.commit_id == commit_id]
                remaining_s = deadline_s - time.monotonic()
                if remaining_s <= 0 or not any(map(self._awaits_writer, entries)):
                    return [entry.outcome.conflict for entry in entries if has_conflict(entry)]
                self._has_updated.wait(remaining_s)

    def undo(self) -> list[Decision]:
        """Undo the last commit of any session, as far as it concerns these recordings, and return those decisions."""
        entries = self._journal.undo_commit(_UNDOABLE_STATES[self._destination])
        self._has_work.set()
        return [entry.decision for entry in entries]

    def resolve_lost(self, restore: bool) -> None:
        """Write the lost glosses again if `restore` is true, and otherwise stop reporting them."""
        self._documents.resolve_lost(WriteState.PENDING if restore else WriteState.DISMISSED)
        self._has_work.set()

    def get_status(self) -> StoreStatus:
        """Return the current status, without reading an EAF."""
        view = self._journal.read_view()
        entries = view.entry_by_id.values()
        trackers = self._documents.trackers
        conflicts = [
            entry.outcome.conflict
            for entry in filter(has_conflict, entries)
            if (entry.id, entry.outcome.conflict) not in self._reported_conflicts
        ]
        return StoreStatus(
            revision=view.revision,
            confirmed_count=sum(isinstance(entry.decision, Confirm) and self._is_in_effect(entry) for entry in entries),
            pending_writes=[write for tracker in trackers if (write := tracker.pending_write)],
            lost_count=sum(map(self._documents.is_lost, entries)),
            can_undo=bool(find_undoable_entries(view, _UNDOABLE_STATES[self._destination])),
            conflicts=[
                *self._unmatched_notices,
                *conflicts,
                *(text for tracker in trackers for text in tracker.notices),
            ],
        )

    def get_snapshot(self) -> DecisionSnapshot:
        """Return the current snapshot, which is the previous object if it has not changed."""
        with self._journal.lock:
            view = self._journal.read_view()
            inputs = view, [tracker.missing_ids for tracker in self._documents.trackers]
            if inputs != self._snapshot_inputs:
                self._snapshot_inputs = inputs
                snapshot = self._build_snapshot(view)
                if snapshot != self._snapshot:
                    self._snapshot = snapshot
            return self._snapshot

    def flush(self) -> StoreStatus:
        """Attempt all outstanding writes now, and return the resulting status."""
        self._update_documents()
        return self.get_status()

    def deliver_tiers(self) -> dict[str, list[Annotation]]:
        """Return, by tier name, the confirmed glosses of all sessions that ELAN's document lacks in its saved state."""
        return self._documents.deliver_tiers()

    def close(self) -> StoreStatus:
        """Stop the background writer, attempt the outstanding writes once more, and return the resulting status."""
        self._is_closed = True
        self._has_work.set()
        self._writer.join()
        return self.flush()

    def _run_writer(self) -> None:
        while not self._is_closed:
            self._has_work.clear()
            # The same error reaches the user through the next request.
            with suppress(JournalError):
                self._update_documents()
            if not self._is_closed:
                self._has_work.wait(POLL_INTERVAL_S)

    def _update_documents(self) -> None:
        self._documents.update_documents()
        with self._has_updated:
            self._has_updated.notify_all()

    def _awaits_writer(self, entry: JournalEntry) -> bool:
        is_blocked = self._documents.get_tracker(entry).pending_write is not None
        return self._destination is Destination.EAF and requires_write(entry) and not is_blocked

    def _is_saved(self, entry: JournalEntry) -> bool:
        """Return whether the saved EAF has `entry`, or has a person's later version of it."""
        tracker = self._documents.get_tracker(entry)
        presence = tracker.presence_by_id.get(entry.id)
        if presence is Presence.PRESENT:
            return not has_conflict(entry)
        return tracker.is_expected(entry) and presence is not Presence.MISSING

    def _is_in_effect(self, entry: JournalEntry) -> bool:
        is_discarded = entry.is_undone or entry.outcome.state in (WriteState.CONFLICT, WriteState.DISMISSED)
        return not is_discarded and not self._documents.is_lost(entry)

    def _build_snapshot(self, view: JournalView) -> DecisionSnapshot:
        snapshot = DecisionSnapshot({}, {})
        for entry in view.entry_by_id.values():
            was_saved = entry.id in self._initially_saved_ids
            if self._is_in_effect(entry) != was_saved:
                decision_by_id = snapshot.retracted if was_saved else snapshot.decisions
                decision_by_id[entry.id] = entry.decision
        return snapshot


def _describe_unmatched_entries(entries: Sequence[JournalEntry]) -> list[str]:
    """Return a notice for each EAF with unwritten `entries`, whose times may not apply to its current media."""
    counts = Counter(entry.identity.document_path for entry in entries if requires_write(entry))
    return [
        f"{path.name} has unwritten decisions ({count}) about another media file or image region. "
        "To write them, review it with that --media or --signer-region."
        for path, count in counts.items()
    ]
