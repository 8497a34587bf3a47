"""Take the journal's confirmations and relabels to the EAFs, or to ELAN, and track what the saved EAFs have of them."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from threading import Lock

from elan_signspot.core.annotation import Annotation
from elan_signspot.core.errors import SignSpotError
from elan_signspot.corpus.filenames import is_eaf
from elan_signspot.corpus.signers import read_signers
from elan_signspot.formats.eaf import Eaf
from elan_signspot.review_app.decisions import Confirm, Relabel
from elan_signspot.review_app.documents import ReviewDocument
from elan_signspot.review_app.eaf_sync import EafSynchronizer, has_conflict, requires_write
from elan_signspot.review_app.elan_tiers import ConfirmedTiers
from elan_signspot.review_app.gloss_presence import Presence, compare_entries
from elan_signspot.review_app.journal import JournalEntry, Outcome, WriteState
from elan_signspot.review_app.session_journal import SessionJournal
from elan_signspot.runtime.files import StatSignature, get_stat_signature

# A review has no output option and retries by itself, so it omits the remedies that say otherwise.
_INAPPLICABLE_REMEDIES = ("output path", "Run the command again")


class Destination(StrEnum):
    """This is where confirmed glosses go. The values are sent to the page."""

    EAF = "eaf"
    ELAN = "elan"


@dataclass(frozen=True)
class PendingWrite:
    """This is an EAF that could not be written. It is retried."""

    file: str
    reason: str


class DocumentTracker:
    """A tracker follows the entries of one `document` to `destination`. One thread at a time may call it.

    Other threads may read its public attributes, which are replaced and never mutated.
    """

    def __init__(self, document: ReviewDocument, journal: SessionJournal, destination: Destination) -> None:
        self.document = document
        self.presence_by_id: dict[int, Presence] = {}
        """The result of the last comparison with the saved EAF."""
        self.missing_ids: frozenset[int] = frozenset()
        """The entries that the EAF should have had at the last comparison, and did not have."""
        self.pending_write: PendingWrite | None = None
        self.notices: tuple[str, ...] = ()
        self._journal = journal
        self._destination = destination
        self._synchronizer = EafSynchronizer(document, journal)
        self._compared_signature: StatSignature | None = None
        self._is_comparison_stale = False
        self._has_retried_conflicts = False

    def compare_document(self, entries: Sequence[JournalEntry]) -> None:
        """Compare `entries` with the saved EAF. They must have been read before this call."""
        self._compared_signature = get_stat_signature(self.document.path)
        self._is_comparison_stale = False
        if not entries:
            return
        # An EAF that cannot be read is not known to have lost anything.
        with suppress(SignSpotError):
            presence_by_id = compare_entries(self.document, self._read_saved_eaf(), entries)
            self.presence_by_id = presence_by_id
            self.missing_ids = frozenset(
                entry.id
                for entry in entries
                if self.is_expected(entry) and presence_by_id[entry.id] is Presence.MISSING
            )
            copied_ids = (
                entry.id
                for entry in entries
                if entry.outcome.state is WriteState.DELIVERED and presence_by_id[entry.id] is not Presence.MISSING
            )
            self._journal.set_outcomes(dict.fromkeys(copied_ids, Outcome(WriteState.COPIED)))

    def is_expected(self, entry: JournalEntry) -> bool:
        """Return whether `entry` counts as lost if the saved EAF does not have it."""
        if entry.is_undone:
            return False
        if entry.outcome.state is WriteState.DELIVERED:
            return self._destination is Destination.EAF  # ELAN receives it again instead.
        return entry.outcome.state in (WriteState.WRITTEN, WriteState.COPIED)

    def update_document(self, entries: Sequence[JournalEntry]) -> None:
        """Compare `entries` again if another program has saved the EAF, and write those that are outstanding."""
        if self._is_comparison_stale or get_stat_signature(self.document.path) != self._compared_signature:
            self.compare_document(entries)
        if self._destination is Destination.ELAN:
            return
        is_outstanding = any(map(requires_write, entries))
        # The user may have resolved a conflict since the last session, for example by extending the vocabulary.
        retry_conflicts = not self._has_retried_conflicts and any(map(has_conflict, entries))
        self._has_retried_conflicts = True
        pending_write = None
        if is_outstanding or retry_conflicts:
            try:
                self._write_entries(entries, retry_conflicts=retry_conflicts)
            except SignSpotError as error:
                pending_write = PendingWrite(self.document.path.name, self._describe_error(error))
        self.pending_write = pending_write if is_outstanding else None

    def deliver_tiers(self, entries: Sequence[JournalEntry]) -> dict[str, list[Annotation]]:
        """Return those of `entries` that the saved EAF lacks as tiers, at least one, and record their delivery."""
        self.compare_document(entries)
        saved_signers = []
        with suppress(SignSpotError):
            saved_signers = read_signers(self._read_saved_eaf(), self.document.tier_patterns)
        tiers = ConfirmedTiers(self.document, [signer.name for signer in saved_signers])
        outcome_by_id = {}
        for entry in entries:
            state = entry.outcome.state
            presence = self.presence_by_id.get(entry.id, Presence.MISSING)
            if entry.is_undone or not isinstance(entry.decision, Confirm | Relabel):
                continue
            if presence is Presence.PRESENT:
                if state is WriteState.PENDING:
                    outcome_by_id[entry.id] = Outcome(WriteState.COPIED)
            elif requires_write(entry) or (state is WriteState.DELIVERED and presence is Presence.MISSING):
                problem = tiers.add_decision(entry.decision)
                conflict = Outcome(WriteState.CONFLICT, conflict=f"{problem}, so it was not returned.")
                outcome_by_id[entry.id] = conflict if problem else Outcome(WriteState.DELIVERED)
        # If this fails, the entries stay pending. That must not keep the glosses from ELAN.
        with suppress(SignSpotError):
            self._journal.set_outcomes(outcome_by_id)
        return dict(tiers.annotations_by_tier) or {tiers.get_default_tier_name(): []}

    def _write_entries(self, entries: Sequence[JournalEntry], *, retry_conflicts: bool) -> None:
        result = self._synchronizer.write_entries(retry_conflicts=retry_conflicts)
        self.notices += tuple(result.notices)
        # A write that followed another program's save, an interruption or a loss needs a new comparison.
        was_settled = not self.missing_ids and not any(entry.outcome.attempt for entry in entries)
        if was_settled and result.initial_signature == self._compared_signature:
            self._compared_signature = result.final_signature
        else:
            self._is_comparison_stale = True

    def _read_saved_eaf(self) -> Eaf:
        if self._destination is Destination.ELAN and not is_eaf(self.document.input_path):
            # The document that is open in ELAN has not been saved, so an EAF beside its media is another one.
            return Eaf.from_media(self.document.input_path, self.document.path)
        return self.document.read_eaf()

    def _describe_error(self, error: SignSpotError) -> str:
        subject = "" if error.subject == self.document.path else f"{error.subject}: "
        is_applicable = not any(text in error.remedy for text in _INAPPLICABLE_REMEDIES)
        return f"{subject}{error.problem}. {error.remedy}." if is_applicable else f"{subject}{error.problem}."


class DocumentTrackers:
    """This is the tracker of each of `documents`. Any thread may call it, and the calls run one at a time."""

    def __init__(self, documents: Sequence[ReviewDocument], journal: SessionJournal, destination: Destination) -> None:
        self._journal = journal
        self._lock = Lock()
        self.trackers = [DocumentTracker(document, journal, destination) for document in documents]
        self._tracker_by_recording = {
            index: tracker for tracker in self.trackers for index in tracker.document.recording_by_index
        }
        entries_by_tracker = self._group_entries()
        for tracker in self.trackers:
            tracker.compare_document(entries_by_tracker[tracker])

    def get_tracker(self, entry: JournalEntry) -> DocumentTracker:
        """Return the tracker of the document of `entry`."""
        return self._tracker_by_recording[entry.decision.recording]

    def is_lost(self, entry: JournalEntry) -> bool:
        """Return whether the saved EAF has lost `entry`, and the user has neither restored nor dismissed it."""
        tracker = self.get_tracker(entry)
        return entry.id in tracker.missing_ids and tracker.is_expected(entry)

    def update_documents(self) -> None:
        """Update every document that has entries. A defect in one leaves it pending, and does not stop the others."""
        with self._lock:
            entries_by_tracker = self._group_entries()
            for tracker in self.trackers:
                try:
                    if entries_by_tracker[tracker] or tracker.pending_write:
                        tracker.update_document(entries_by_tracker[tracker])
                except Exception as error:
                    reason = f"an unexpected error occurred ({error!r}). Please report it."
                    tracker.pending_write = PendingWrite(tracker.document.path.name, reason)

    def resolve_lost(self, state: WriteState) -> None:
        """Give the lost entries `state`: PENDING to write them again, or DISMISSED."""
        with self._lock:
            entries = filter(self.is_lost, self._journal.read_view().entry_by_id.values())
            self._journal.set_outcomes({entry.id: Outcome(state) for entry in entries}, is_revision=True)
            for tracker in self.trackers:
                tracker.missing_ids = frozenset()

    def deliver_tiers(self) -> dict[str, list[Annotation]]:
        """Return the tiers of the first document, which is the only one that ELAN opens a review for."""
        with self._lock:
            tracker = self.trackers[0]
            return tracker.deliver_tiers(self._group_entries()[tracker])

    def _group_entries(self) -> defaultdict[DocumentTracker, list[JournalEntry]]:
        """Return the confirmations and relabels that an EAF has, may have, or should have."""
        entries_by_tracker = defaultdict(list)
        for entry in self._journal.read_view().entry_by_id.values():
            is_relevant = requires_write(entry) if entry.is_undone else entry.outcome.state is not WriteState.DISMISSED
            if is_relevant and isinstance(entry.decision, Confirm | Relabel):
                entries_by_tracker[self.get_tracker(entry)].append(entry)
        return entries_by_tracker
