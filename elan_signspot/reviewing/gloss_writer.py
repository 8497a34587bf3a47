"""Insert reviewed signs into a corpus's gloss tiers, where they never overwrite a gloss, and relabel tokens."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import msgspec

from elan_signspot.core.annotation import Annotation
from elan_signspot.core.intervals import IntervalSet, Span, compute_iou
from elan_signspot.core.lexicon import Lexicon, normalize_text
from elan_signspot.core.recording import Signer, TierHand
from elan_signspot.corpus.gloss_tiers import GlossTier
from elan_signspot.corpus.provenance import (
    REDACTED_DIGEST,
    AcceptanceRecord,
    Provenance,
    ReviewStatus,
    compute_text_digest,
    read_acceptance_records,
    update_record,
    write_acceptance_records,
)
from elan_signspot.corpus.tier_conventions import SIGNSPOT_TIER_PREFIX
from elan_signspot.formats import eaf_editing
from elan_signspot.formats.eaf import Eaf, EafAnnotation
from elan_signspot.reviewing.gloss_edits import GlossEdit
from elan_signspot.reviewing.overlaps import is_same_sign
from elan_signspot.reviewing.tier_editors import (
    MIN_FILL_IOU,
    NewAnnotation,
    PlacementError,
    TierEditor,
    create_tier_editor,
)
from elan_signspot.reviewing.tier_selection import TierSelector
from elan_signspot.reviewing.tier_vocabulary import TierVocabulary, VocabularyEntry


@dataclass(frozen=True, kw_only=True)
class PendingGloss(Annotation):
    """A gloss to insert for one hand of a signer."""

    signer: Signer
    hand: TierHand
    status: ReviewStatus
    vocabulary_id: str = ""
    """Its CVE_REF, if that is known."""
    vocabulary: str = ""
    """The name of the controlled vocabulary that `vocabulary_id` refers to."""


@dataclass(frozen=True, kw_only=True)
class Conflict(Annotation):
    """A gloss that could not be inserted into `tier`."""

    tier: str
    reason: str

    def __str__(self) -> str:
        return f"{self.value} at {self.start_ms}-{self.end_ms} ms {self.reason} on {self.tier}"


class GlossTierWriter:
    """Collects changes to the `gloss_tiers` of an EAF, and applies them in `write_changes`.

    The EAF must not be edited in between. `lexicon` substitutes for a linked ECV that is unavailable.
    """

    def __init__(self, eaf: Eaf, gloss_tiers: Iterable[GlossTier], lexicon: Lexicon) -> None:
        self._eaf = eaf
        self._lexicon = lexicon
        self._selector = TierSelector(eaf, gloss_tiers)
        # A parent tier precedes its children.
        self._editor_by_tier: dict[str, TierEditor] = {}
        self._vocabulary_by_tier: dict[str, TierVocabulary] = {}
        self._records = read_acceptance_records(eaf)
        self._provenance = Provenance(self._records)
        self._updated_records: dict[AcceptanceRecord, AcceptanceRecord] = {}
        self._new_entry_by_annotation: dict[str, VocabularyEntry] = {}
        self._edits_by_sign: list[list[GlossEdit]] = []
        self._records_by_gloss = defaultdict[tuple[str, str], list[AcceptanceRecord]](list)
        for record in self._records:
            self._records_by_gloss[record.tier, record.gloss_digest].append(record)

    def insert_sign(self, glosses: Sequence[PendingGloss], *, restore_deleted: bool) -> list[ReviewStatus] | Conflict:
        """Schedule the `glosses` of one sign, one per hand, or else none of them and return the conflict.

        The result has the status of each gloss that is new, or that was accepted in bulk and is now reviewed. Unless
        `restore_deleted`, a gloss that was accepted into this EAF before is not added again, even if it was deleted.
        """
        sign_index = len(self._edits_by_sign)
        self._edits_by_sign.append([])
        additions = []
        duplicates = []
        for tier_name, gloss in self._assign_tiers(glosses).items():
            editor = self._get_editor(tier_name)
            annotation = replace(self._apply_vocabulary(tier_name, gloss), sign_index=sign_index)
            try:
                if duplicate := _find_duplicate(editor, annotation):
                    duplicates.append((tier_name, duplicate, gloss.status))
                elif restore_deleted or not self._was_accepted(tier_name, annotation):
                    self._validate_entry(tier_name, annotation.value)
                    additions.append((editor, editor.fit_gloss(annotation)))
            except PlacementError as error:
                return Conflict(gloss.start_ms, gloss.end_ms, gloss.value, tier=tier_name, reason=str(error))

        if not duplicates and (conflict := self._find_reviewed_rival(glosses)):
            return conflict

        statuses = []
        for tier_name, duplicate, status in duplicates:
            if self._mark_reviewed(duplicate, status):
                self._edits_by_sign[sign_index].append(self._describe_update(tier_name, duplicate, duplicate.value))
                statuses.append(status)
        for editor, annotation in additions:
            editor.schedule_annotation(annotation)
            statuses.append(annotation.status)
        return statuses

    def relabel_sign(self, hands: Sequence[tuple[str, EafAnnotation]], gloss: str) -> Conflict | None:
        """Schedule `gloss` for the existing annotations `hands`, each with its tier name, or return the conflict.

        A gloss that a person wrote gets no acceptance record, so it remains evidence of coverage.
        """
        edits: list[GlossEdit] = []
        self._edits_by_sign.append(edits)
        entries = [self._get_vocabulary(tier_name).resolve_entry(gloss, "") for tier_name, _ in hands]
        for (tier_name, annotation), entry in zip(hands, entries, strict=True):
            try:
                self._validate_entry(tier_name, entry.value)
            except PlacementError as error:
                return Conflict(annotation.start_ms, annotation.end_ms, gloss, tier=tier_name, reason=str(error))

        for (tier_name, annotation), entry in zip(hands, entries, strict=True):
            self._new_entry_by_annotation[annotation.id] = entry
            edits.append(self._describe_update(tier_name, annotation, entry.value))
            if record := self._provenance.find_record(annotation):
                self._updated_records[record] = update_record(record, entry.value, entry.id, ReviewStatus.CORRECTED)
        return None

    def confirm_bulk_glosses(self, reviewed_intervals: IntervalSet, signers: Sequence[Signer]) -> int:
        """Confirm the glosses of `signers` in `reviewed_intervals` that were accepted in bulk. Return their count."""
        return sum(
            self._mark_reviewed(annotation, ReviewStatus.CONFIRMED)
            for signer in signers
            for tier_name in signer.tiers
            for annotation in self._get_editor(tier_name).annotations
            if reviewed_intervals.contains_midpoint(annotation)
        )

    def write_changes(self) -> list[list[GlossEdit]]:
        """Write the scheduled glosses and their acceptance records to the EAF's tree.

        Returns the edits of each call of `insert_sign` and `relabel_sign`, in order, for `revert_edits`.
        """
        for annotation_id, entry in self._new_entry_by_annotation.items():
            eaf_editing.set_annotation_value(self._eaf, annotation_id, value=entry.value, vocabulary_id=entry.id)
        new_records = []
        for tier_name, editor in self._editor_by_tier.items():
            if not editor.scheduled:
                continue
            self._selector.create_tier(tier_name)
            for annotation_id, annotation in editor.write_changes().items():
                if annotation.value:
                    new_records.append(_make_record(tier_name, annotation_id, annotation))
                if annotation.sign_index is not None:
                    edit = _describe_addition(tier_name, annotation_id, annotation)
                    self._edits_by_sign[annotation.sign_index].append(edit)
        if new_records or self._updated_records:
            records = [self._updated_records.get(record, record) for record in self._records]
            write_acceptance_records(self._eaf, [*records, *new_records])
        return self._edits_by_sign

    def _assign_tiers(self, glosses: Sequence[PendingGloss]) -> dict[str, PendingGloss]:
        """Return the `glosses` of one sign by tier name. Where the hands share a tier, the first gloss is used."""
        signer = glosses[0].signer
        both_hands_tier = self._selector.find_both_hands_tier(signer) if len(glosses) > 1 else None
        gloss_by_tier: dict[str, PendingGloss] = {}
        for gloss in glosses:
            tier_name = both_hands_tier or self._selector.select_tier(signer, gloss.hand)
            # An annotator who made a blank annotation with exactly these times has chosen the tier.
            blank_tiers = (name for name in (tier_name, *signer.tiers) if self._get_editor(name).has_exact_blank(gloss))
            gloss_by_tier.setdefault(next(blank_tiers, tier_name), gloss)
        return gloss_by_tier

    def _get_editor(self, tier_name: str, descendant_names: Sequence[str] = ()) -> TierEditor:
        """Return the editor of `tier_name`. `descendant_names` detects a cycle of parents in a damaged file."""
        if tier_name not in self._editor_by_tier:
            tier = self._selector.tier_by_name[tier_name]
            lineage = (*descendant_names, tier_name)
            has_parent = bool(tier.parent) and tier.parent in self._selector.tier_by_name and tier.parent not in lineage
            parent_editor = self._get_editor(tier.parent, lineage) if has_parent else None
            self._editor_by_tier[tier_name] = create_tier_editor(self._eaf, tier, parent_editor, self._provenance)
        return self._editor_by_tier[tier_name]

    def _get_vocabulary(self, tier_name: str) -> TierVocabulary:
        if tier_name not in self._vocabulary_by_tier:
            tier = self._selector.tier_by_name[tier_name]
            self._vocabulary_by_tier[tier_name] = TierVocabulary.from_tier(self._eaf, tier, self._lexicon)
        return self._vocabulary_by_tier[tier_name]

    def _apply_vocabulary(self, tier_name: str, gloss: PendingGloss) -> NewAnnotation:
        """Return `gloss` with the value and CVE_REF that it has in the vocabulary of `tier_name`."""
        vocabulary = self._get_vocabulary(tier_name)
        selected_id = gloss.vocabulary_id if gloss.vocabulary == vocabulary.name else ""
        entry = vocabulary.resolve_entry(gloss.value, selected_id)
        return NewAnnotation(gloss.start_ms, gloss.end_ms, entry.value, vocabulary_id=entry.id, status=gloss.status)

    def _validate_entry(self, tier_name: str, value: str) -> None:
        """Raise PlacementError if `value` is neither in the tier's vocabulary nor already in use under it."""
        vocabulary = self._get_vocabulary(tier_name)
        if vocabulary.allows_value(value):
            return
        tiers = (tier for tier in self._selector.tier_by_name.values() if tier.vocabulary == vocabulary.name)
        editors = (self._get_editor(tier.name) for tier in tiers if not tier.name.startswith(SIGNSPOT_TIER_PREFIX))
        if any(annotation.value == value for editor in editors for annotation in editor.annotations):
            return
        nearest_entries = ", ".join(vocabulary.find_nearest_entries(value)) or "none is similar"
        raise PlacementError(f"is not in the vocabulary {vocabulary.name!r} (nearest entries: {nearest_entries})")

    def _was_accepted(self, tier_name: str, gloss: NewAnnotation) -> bool:
        """Return whether `gloss` has a record. A redacted one counts, unless `gloss` is a new correction."""
        records = self._records_by_gloss[tier_name, compute_text_digest(gloss.value)] + [
            record
            for record in self._records_by_gloss[tier_name, REDACTED_DIGEST]
            if gloss.status is not ReviewStatus.CORRECTED or record.status is ReviewStatus.CORRECTED
        ]
        return any(is_same_sign(gloss, Span(record.start_ms, record.end_ms)) for record in records)

    def _mark_reviewed(self, annotation: EafAnnotation, status: ReviewStatus) -> bool:
        """Give `annotation` the reviewed `status` if it was accepted in bulk. Return whether its status changed."""
        record = self._provenance.find_record(annotation)
        if record is None or status is ReviewStatus.BULK:
            return False
        if self._updated_records.get(record, record).status is not ReviewStatus.BULK:
            return False
        self._updated_records[record] = msgspec.structs.replace(record, status=status)
        return True

    def _find_reviewed_rival(self, glosses: Sequence[PendingGloss]) -> Conflict | None:
        """Return a conflict if nobody reviewed `glosses`, and their sign was confirmed on the tier of another hand."""
        gloss = glosses[0]
        if any(hand.status is not ReviewStatus.BULK for hand in glosses):
            return None
        for tier_name in gloss.signer.tiers:
            for annotation in self._get_editor(tier_name).find_overlapping(gloss):
                record = self._provenance.find_record(annotation)
                if record and record.status is not ReviewStatus.BULK and compute_iou(annotation, gloss) >= MIN_FILL_IOU:
                    reason = f"overlaps the confirmed gloss {annotation.value}"
                    return Conflict(gloss.start_ms, gloss.end_ms, gloss.value, tier=tier_name, reason=reason)
        return None

    def _describe_update(self, tier_name: str, annotation: EafAnnotation, value: str) -> GlossEdit:
        """Return the edit that gives the existing `annotation` the text `value`."""
        record = self._provenance.find_record(annotation)
        return GlossEdit(
            tier=tier_name,
            annotation_id=annotation.id,
            start_ms=annotation.start_ms,
            end_ms=annotation.end_ms,
            value=value,
            previous_value=annotation.value,
            previous_vocabulary_id=annotation.vocabulary_id,
            previous_status=record.status if record else None,
        )


def _find_duplicate(editor: TierEditor, gloss: Annotation) -> EafAnnotation | None:
    value = normalize_text(gloss.value)
    duplicates = (
        annotation
        for annotation in editor.find_overlapping(gloss)
        if normalize_text(annotation.value) == value and is_same_sign(annotation, gloss)
    )
    return next(duplicates, None)


def _describe_addition(tier_name: str, annotation_id: str, annotation: NewAnnotation) -> GlossEdit:
    return GlossEdit(
        tier=tier_name,
        annotation_id=annotation_id,
        start_ms=annotation.start_ms,
        end_ms=annotation.end_ms,
        value=annotation.value,
        previous_value="" if annotation.blank_id else None,
    )


def _make_record(tier_name: str, annotation_id: str, annotation: NewAnnotation) -> AcceptanceRecord:
    return AcceptanceRecord(
        annotation_id=annotation_id,
        tier=tier_name,
        start_ms=annotation.start_ms,
        end_ms=annotation.end_ms,
        gloss_digest=compute_text_digest(annotation.value),
        vocabulary_digest=compute_text_digest(annotation.vocabulary_id),
        status=annotation.status,
    )
