"""Make an EAF agree with the journal, so that a kill at any point neither loses nor duplicates a gloss.

The journal and the EAF cannot be changed in one transaction. So each write has a random ID. It is stored first in the
journal, with the outcomes of both success and failure, and then in the EAF's header as the file is replaced atomically.
After an interruption, the header says which of the outcomes hold, even if ELAN has saved the file since.
"""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

import msgspec

from elan_signspot.corpus.provenance import ReviewStatus
from elan_signspot.formats.eaf import Eaf
from elan_signspot.formats.eaf_editing import set_property
from elan_signspot.review_app.decisions import Confirm, Relabel
from elan_signspot.review_app.documents import DocumentSigners, ReviewDocument
from elan_signspot.review_app.journal import JournalEntry, Outcome, WriteAttempt, WriteState
from elan_signspot.review_app.session_journal import SessionJournal
from elan_signspot.reviewing.eaf_output import require_replaceable, serialize_document, write_in_place
from elan_signspot.reviewing.gloss_edits import revert_edits
from elan_signspot.reviewing.gloss_finder import GlossFinder
from elan_signspot.reviewing.gloss_writer import Conflict, GlossTierWriter, PendingGloss
from elan_signspot.reviewing.superseded_suggestions import SuggestionRemover, restore_suggestions
from elan_signspot.reviewing.tier_selection import TierSelector
from elan_signspot.runtime.files import StatSignature, back_up_file, get_stat_signature, write_bytes
from elan_signspot.runtime.locking import lock_file

WRITE_ID_PROPERTY = "signspot.write"

# Another run holds the lock only while it writes. A failed attempt is retried.
_LOCK_TIMEOUT_S = 5


@dataclass(frozen=True)
class WriteResult:
    """This is the result of one synchronization, with the signature of the EAF before and after it."""

    initial_signature: StatSignature | None
    final_signature: StatSignature | None
    notices: Sequence[str] = ()
    """One sentence for each undone gloss that had to stay."""


def requires_write(entry: JournalEntry) -> bool:
    """Return whether `entry` has yet to be written to its EAF, or to be reverted there."""
    if entry.is_undone:
        return entry.outcome.state in (WriteState.WRITING, WriteState.WRITTEN)
    is_edit = isinstance(entry.decision, Confirm | Relabel)
    return is_edit and entry.outcome.state in (WriteState.PENDING, WriteState.WRITING)


def has_conflict(entry: JournalEntry) -> bool:
    """Return whether `entry` is in effect, but could not be written."""
    return not entry.is_undone and entry.outcome.state is WriteState.CONFLICT


def _select_outstanding_entries(entries: Sequence[JournalEntry], *, retry_conflicts: bool) -> list[JournalEntry]:
    """Return the `entries` to write or revert. A conflict is not retried if its span was decided again afterwards."""
    edits = [entry for entry in entries if not entry.is_undone and isinstance(entry.decision, Confirm | Relabel)]

    def is_superseded(entry: JournalEntry) -> bool:
        later_decisions = (other.decision for other in edits if other.id > entry.id)
        span = entry.decision.span
        return any(
            decision.recording == entry.decision.recording and decision.span.overlaps(span)
            for decision in later_decisions
        )

    return [
        entry
        for entry in entries
        if requires_write(entry) or (retry_conflicts and has_conflict(entry) and not is_superseded(entry))
    ]


class EafSynchronizer:
    """A synchronizer writes the entries of `document`, and backs its EAF up before the first change."""

    def __init__(self, document: ReviewDocument, journal: SessionJournal) -> None:
        self._document = document
        self._journal = journal
        self._requires_backup = True

    def write_entries(self, *, retry_conflicts: bool = False) -> WriteResult:
        """Write and revert what is outstanding, and with `retry_conflicts` also what had a conflict before.

        Raises SignSpotError if the EAF or the journal is unavailable. The entries then remain outstanding.
        """
        require_replaceable(self._document.path)
        with lock_file(self._document.path, timeout_s=_LOCK_TIMEOUT_S):
            initial_signature = get_stat_signature(self._document.path)
            is_new = self._document.is_new
            eaf = self._document.read_eaf()
            self._resolve_interrupted_writes(eaf)
            entries = _select_outstanding_entries(self._read_entries(), retry_conflicts=retry_conflicts)
            update = _DocumentUpdate(self._document, eaf)
            update.process_entries(entries)
            if update.is_modified:
                self._begin_write(update, entries)
                self._save_eaf(update.eaf, is_new=is_new)
            self._journal.set_outcomes(update.outcome_by_id)
            return WriteResult(initial_signature, get_stat_signature(self._document.path), update.notices)

    def _read_entries(self) -> list[JournalEntry]:
        """Return the document's entries. Call it under the file's lock, because another server may write them too."""
        entries = self._journal.read_view().entry_by_id.values()
        return [entry for entry in entries if entry.decision.recording in self._document.recording_by_index]

    def _resolve_interrupted_writes(self, eaf: Eaf) -> None:
        saved_id = eaf.get_property(WRITE_ID_PROPERTY)
        outcome_by_id = {
            entry.id: attempt.success if attempt.id == saved_id else attempt.failure
            for entry in self._read_entries()
            if (attempt := entry.outcome.attempt)
        }
        self._journal.set_outcomes(outcome_by_id)

    def _begin_write(self, update: _DocumentUpdate, entries: Sequence[JournalEntry]) -> None:
        """Give the write of `update` an ID, both in its tree and in the journal."""
        write_id = secrets.token_hex(8)
        set_property(update.eaf, WRITE_ID_PROPERTY, write_id)
        outcome_by_id = {}
        for entry in entries:
            attempt = WriteAttempt(write_id, success=update.outcome_by_id[entry.id], failure=entry.outcome)
            outcome_by_id[entry.id] = Outcome(WriteState.WRITING, attempt=attempt)
        self._journal.set_outcomes(outcome_by_id)

    def _save_eaf(self, eaf: Eaf, *, is_new: bool) -> None:
        if is_new and not eaf.path.exists():
            write_bytes(eaf.path, serialize_document(eaf, eaf.path), permission_sources=[self._document.input_path])
            self._requires_backup = False
            return
        # The backup is a separate step, so that a write that fails and is retried does not repeat it.
        if self._requires_backup:
            back_up_file(eaf.path)
            self._requires_backup = False
        write_in_place(eaf, back_up=False)


class _DocumentUpdate:
    """An update edits the tree of `eaf` in memory, and collects the outcomes that hold once it is saved."""

    def __init__(self, document: ReviewDocument, eaf: Eaf) -> None:
        self._document = document
        self.eaf = eaf
        self.is_modified = False
        self.outcome_by_id: dict[int, Outcome] = {}
        self.notices: list[str] = []
        self._has_unparsed_annotations = False

    def process_entries(self, entries: Sequence[JournalEntry]) -> None:
        """Revert the undone `entries`, newest first, and then apply the others in order."""
        for entry in reversed(entries):
            if entry.is_undone:
                self._revert_entry(entry)
        active_entries = [entry for entry in entries if not entry.is_undone]
        # Consecutive confirmations share one pass over the document.
        for _, group in groupby(active_entries, key=lambda entry: isinstance(entry.decision, Confirm) or -entry.id):
            self._apply_entries(list(group))

    def _refresh_eaf(self) -> None:
        if self._has_unparsed_annotations:
            self.eaf = self.eaf.reparse()
            self._has_unparsed_annotations = False

    def _revert_entry(self, entry: JournalEntry) -> None:
        self._refresh_eaf()
        self.outcome_by_id[entry.id] = Outcome()
        initial_content = self.eaf.to_bytes()
        if not revert_edits(self.eaf, entry.outcome.edits):
            edit = next(edit for edit in entry.outcome.edits if edit.value)
            self.notices.append(
                f"{self.eaf.path.name}: {edit.value} at {edit.start_ms}-{edit.end_ms} ms on {edit.tier} has been "
                "edited or annotated since, so undo left it in the file."
            )
        elif entry.outcome.removed_suggestions:
            restore_suggestions(self.eaf, entry.outcome.removed_suggestions)
            self._has_unparsed_annotations = True
        self.is_modified |= self.eaf.to_bytes() != initial_content

    def _apply_entries(self, entries: Sequence[JournalEntry]) -> None:
        """Apply one relabel, or several confirmations."""
        self._refresh_eaf()
        confirmation_by_id = {}
        for entry in entries:
            if isinstance(entry.decision, Confirm):
                confirmation_by_id[entry.id] = entry.decision
            elif isinstance(entry.decision, Relabel):
                self.outcome_by_id[entry.id] = self._relabel_token(entry.decision)
        if confirmation_by_id:
            self._insert_signs(confirmation_by_id)

    def _relabel_token(self, decision: Relabel) -> Outcome:
        finder = GlossFinder(self.eaf)
        lexicon = self._document.lexicon
        signers = DocumentSigners(self._document, self.eaf)
        signer = signers.get_signer(decision.recording)
        hands = finder.find_token(signer, decision.span, decision.gloss, lexicon)
        if not hands:
            if finder.find_token(signer, decision.span, decision.new_gloss, lexicon):
                return Outcome(WriteState.WRITTEN)
            return self._make_conflict(
                f"{decision.gloss} at {decision.start_ms}-{decision.end_ms} ms is no longer in the file",
                decision.new_gloss,
            )
        writer = GlossTierWriter(self.eaf, signers.gloss_tiers, lexicon)
        if conflict := writer.relabel_sign(hands, decision.new_gloss):
            return self._make_conflict(str(conflict), "it")
        (edits,) = writer.write_changes()
        self.is_modified = True
        return Outcome(WriteState.WRITTEN, tuple(edits))

    def _insert_signs(self, confirmation_by_id: dict[int, Confirm]) -> None:
        signers = self._create_shared_video_tiers()
        writer = GlossTierWriter(self.eaf, signers.gloss_tiers, self._document.lexicon)
        remover = SuggestionRemover(self.eaf)
        outcomes = []
        for decision in confirmation_by_id.values():
            signer = signers.get_signer(decision.recording)
            glosses = [
                PendingGloss(
                    start_ms=decision.start_ms,
                    end_ms=decision.end_ms,
                    value=decision.gloss,
                    signer=signer,
                    hand=hand,
                    status=ReviewStatus.CONFIRMED,
                )
                for hand in self._document.select_hands(decision.recording, decision.hand)
            ]
            result = writer.insert_sign(glosses, restore_deleted=True)
            if isinstance(result, Conflict):
                outcomes.append(self._make_conflict(str(result), "it"))
            else:
                removed = remover.remove_sign(signer, decision.span, is_only_signer=signers.has_one_signer)
                outcomes.append(Outcome(WriteState.WRITTEN, removed_suggestions=tuple(removed)))

        edit_lists = writer.write_changes()
        remover.write_changes()
        self._has_unparsed_annotations = True
        for entry_id, outcome, edits in zip(confirmation_by_id, outcomes, edit_lists, strict=True):
            self.outcome_by_id[entry_id] = msgspec.structs.replace(outcome, edits=tuple(edits))
            self.is_modified |= bool(edits or outcome.removed_suggestions)

    def _create_shared_video_tiers(self) -> DocumentSigners:
        """Give a tier to each signer who shares a video and has none, and return the resulting signers.

        With the tier of only one signer, the video would be read as showing one person, and possibly the other one.
        """
        signers = DocumentSigners(self._document, self.eaf)
        for index, recording in self._document.recording_by_index.items():
            signer = signers.get_signer(index)
            if not signer.tiers and (recording.media.side or recording.media.region):
                selector = TierSelector(self.eaf, signers.gloss_tiers)
                hand, *_ = self._document.select_hands(index, recording.dominant_hand)
                selector.create_tier(selector.select_tier(signer, hand))
                signers = DocumentSigners(self._document, self.eaf)
        return signers

    def _make_conflict(self, problem: str, subject: str) -> Outcome:
        return Outcome(WriteState.CONFLICT, conflict=f"{self.eaf.path.name}: {problem}, so {subject} was not written.")
