"""Present the journal in terms of one session: its recordings by index, and times on their current timelines."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from threading import RLock

import msgspec

from elan_signspot.review_app.decisions import Commit, ReviewRecording, normalize_decision
from elan_signspot.review_app.documents import get_document_path
from elan_signspot.review_app.journal import Journal, JournalEntry, Outcome, RecordingIdentity, WriteState
from elan_signspot.reviewing.tier_schema import format_signer_label
from elan_signspot.runtime.cache import get_cached_digest


@dataclass(frozen=True, eq=False)
class JournalView:
    """A view is the state of a session's entries at one time. Instances compare by identity."""

    revision: int
    change_number: int
    entry_by_id: Mapping[int, JournalEntry]
    """In the order of the commits."""


class SessionJournal:
    """A session journal reads and writes the entries of `recordings`, including those that other servers add."""

    def __init__(self, journal: Journal, recordings: Sequence[ReviewRecording]) -> None:
        self.lock = RLock()
        """Hold it to read a view and change it in one step. It must be acquired before a transaction starts."""
        self._journal = journal
        self._identities = list(map(_identify_recording, recordings))
        self._indices_by_digest = defaultdict[str, list[int]](list)
        for index, identity in enumerate(self._identities):
            self._indices_by_digest[identity.media_digest].append(index)
        self._document_paths = {identity.document_path for identity in self._identities}
        self._has_file = cache(Path.exists)
        self._view = JournalView(revision=0, change_number=0, entry_by_id={})

    def list_keys(self) -> list[str]:
        """Return a distinct text for each recording, which is the same in every session."""
        keys = [
            f"{identity.media_digest}/{identity.origin_ms}/{identity.signer_label}" for identity in self._identities
        ]
        key_counts = Counter(keys)
        return [
            key if key_counts[key] == 1 else f"{key}/{identity.document_path.as_uri()}"
            for key, identity in zip(keys, self._identities, strict=True)
        ]

    def read_view(self) -> JournalView:
        """Return the current view, which is the previous object if nothing has changed."""
        with self.lock:
            # The counters are read first, so a concurrent change is read again and never missed.
            revision, change_number = self._journal.read_counters()
            if change_number != self._view.change_number:
                entry_by_id = dict(self._view.entry_by_id)
                for stored_entry in self._journal.read_entries(self._indices_by_digest, self._view.change_number):
                    if entry := self._adopt_entry(stored_entry):
                        entry_by_id[entry.id] = entry
                    else:
                        entry_by_id.pop(stored_entry.id, None)
                self._view = JournalView(revision, change_number, dict(sorted(entry_by_id.items())))
            return self._view

    def read_unmatched_entries(self) -> list[JournalEntry]:
        """Return the entries for the session's EAFs and signers that are about other media than the session's."""
        signer_keys = {(identity.document_path, identity.signer_label) for identity in self._identities}
        return [
            entry
            for entry in self._journal.read_unmatched_entries(self._document_paths, self._indices_by_digest)
            if (entry.identity.document_path, entry.identity.signer_label) in signer_keys
        ]

    def add_commit(self, commit: Commit) -> None:
        """Store `commit` durably, unless its ID is known. Raise InvalidCommitError if a decision is invalid."""
        decisions = [normalize_decision(decision, len(self._identities)) for decision in commit.decisions]
        self._journal.add_commit(
            commit.id, [(self._identities[decision.recording], decision) for decision in decisions]
        )

    def undo_commit(self, undoable_states: frozenset[WriteState]) -> list[JournalEntry]:
        """Mark the result of `find_undoable_entries` as undone, and return it."""
        with self.lock, self._journal.transact():
            entries = find_undoable_entries(self.read_view(), undoable_states)
            if entries:
                self._journal.mark_undone(entry.id for entry in entries)
            return entries

    def set_outcomes(self, outcome_by_id: Mapping[int, Outcome], *, is_revision: bool = False) -> None:
        """Store the outcomes of some entries of the last view, in one transaction."""
        if not outcome_by_id:
            return
        entry_by_id = self._view.entry_by_id
        outcomes = [
            (entry_id, self._identities[entry_by_id[entry_id].decision.recording].document_path, outcome)
            for entry_id, outcome in outcome_by_id.items()
            if entry_id in entry_by_id
        ]
        self._journal.set_outcomes(outcomes, is_revision=is_revision)

    def _adopt_entry(self, entry: JournalEntry) -> JournalEntry | None:
        """Return `entry` with the index and the timeline of its recording, or None if it belongs to another EAF."""
        stored = entry.identity

        def rank_recording(index: int) -> tuple[bool, bool]:
            identity = self._identities[index]
            return identity.document_path == stored.document_path, identity.signer_label == stored.signer_label

        index = max(self._indices_by_digest[stored.media_digest], key=rank_recording)
        current = self._identities[index]
        # Two annotators may each have an EAF for one video. If the other EAF is gone, it was moved or renamed.
        is_other_document = stored.document_path not in self._document_paths and self._has_file(stored.document_path)
        if is_other_document and entry.outcome.state is not WriteState.PENDING:
            return None
        # A decision is about what the video shows, so it follows the video if its offset has been corrected.
        shift_ms = stored.origin_ms - current.origin_ms
        decision = msgspec.structs.replace(
            entry.decision,
            recording=index,
            start_ms=max(0, entry.decision.start_ms + shift_ms),
            end_ms=entry.decision.end_ms + shift_ms,
        )
        return replace(entry, decision=decision) if decision.end_ms > 0 else None


def find_undoable_entries(view: JournalView, undoable_states: frozenset[WriteState]) -> list[JournalEntry]:
    """Return the entries of the last commit that is in effect, or none if one has a state that cannot be undone."""
    entries: list[JournalEntry] = []
    for entry in reversed(list(view.entry_by_id.values())):
        if entries and entry.commit_id != entries[0].commit_id:
            break
        if not entry.is_undone and entry.outcome.state is not WriteState.DISMISSED:
            entries.insert(0, entry)
    return entries if all(entry.outcome.state in undoable_states for entry in entries) else []


def _identify_recording(recording: ReviewRecording) -> RecordingIdentity:
    return RecordingIdentity(
        media_digest=recording.media.build_digest(get_cached_digest(recording.media.path)),
        signer_label=format_signer_label(recording.signer).casefold(),
        origin_ms=recording.media.origin_ms,
        document_path=get_document_path(recording.path).resolve(),
    )
