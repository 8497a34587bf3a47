"""Describe the changes that were made to gloss tiers, and revert those that nobody has edited since."""

from collections.abc import Sequence

import msgspec

from elan_signspot.core.intervals import Span, to_span
from elan_signspot.corpus.provenance import (
    Provenance,
    ReviewStatus,
    read_acceptance_records,
    update_record,
    write_acceptance_records,
)
from elan_signspot.formats import eaf_editing
from elan_signspot.formats.eaf import Eaf, EafAnnotation
from elan_signspot.reviewing.gloss_finder import GlossFinder


class GlossEdit(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    """This is one annotation as it was written, with its previous state. The review journal stores it."""

    tier: str
    annotation_id: str
    start_ms: int
    end_ms: int
    value: str
    """It is empty for a parent annotation that was added to hold a gloss."""
    previous_value: str | None = None
    """None if the annotation was added."""
    previous_vocabulary_id: str = ""
    previous_status: ReviewStatus | None = None
    """None if the annotation had no acceptance record."""

    @property
    def span(self) -> Span:
        """Return the times."""
        return Span(self.start_ms, self.end_ms)


def revert_edits(eaf: Eaf, edits: Sequence[GlossEdit]) -> bool:
    """Revert the `edits` of one sign in the tree of `eaf`, except those that the document does not have.

    Returns False and changes nothing if a gloss was changed since, or if other annotations now depend on it.
    """
    finder = GlossFinder(eaf)
    annotation_by_edit = {}
    for edit in edits:
        if annotation := _find_unchanged(finder, edit):
            annotation_by_edit[edit] = annotation
        elif edit.value and _is_changed(finder, edit):
            return False
    if any(edit.value and _is_referenced(eaf, edit, annotation) for edit, annotation in annotation_by_edit.items()):
        return False

    _revert_records(eaf, annotation_by_edit)
    stereotype_by_tier = {tier.name: tier.stereotype for tier in eaf.tiers}
    # A parent annotation precedes its children in `edits`.
    for edit, annotation in reversed(annotation_by_edit.items()):
        # A time subdivision cannot have a gap, so its part becomes blank.
        if edit.previous_value is not None or stereotype_by_tier[edit.tier] == "Time_Subdivision":
            eaf_editing.set_annotation_value(
                eaf, annotation.id, value=edit.previous_value or "", vocabulary_id=edit.previous_vocabulary_id
            )
        elif not _is_referenced(eaf, edit, annotation):
            eaf_editing.remove_annotations(eaf, {annotation.id})
    return True


def _find_unchanged(finder: GlossFinder, edit: GlossEdit) -> EafAnnotation | None:
    """Return the annotation that equals `edit`. Other tools renumber annotations, so its ID only breaks a tie."""
    matches = (
        annotation
        for annotation in finder.find_overlapping(edit.tier, edit.span)
        if annotation.value == edit.value and to_span(annotation) == edit.span
    )
    return max(matches, key=lambda annotation: annotation.id == edit.annotation_id, default=None)


def _is_changed(finder: GlossFinder, edit: GlossEdit) -> bool:
    """Return whether the annotation of `edit` was moved, or its span has a gloss that it did not have before."""
    glosses = finder.find_glosses(edit.tier, edit.span)
    if any(gloss.value != edit.previous_value for gloss in glosses):
        return True
    return not glosses and finder.has_accepted_annotation(edit.tier, edit.annotation_id, edit.span)


def _is_referenced(eaf: Eaf, edit: GlossEdit, annotation: EafAnnotation) -> bool:
    """Return whether `edit` added `annotation`, and removing it would lose a child annotation or a link."""
    return edit.previous_value is None and annotation.id in eaf_editing.find_referenced_ids(eaf, [edit.tier])


def _revert_records(eaf: Eaf, annotation_by_edit: dict[GlossEdit, EafAnnotation]) -> None:
    records = read_acceptance_records(eaf)
    provenance = Provenance(records)
    edit_by_record = {provenance.find_record(annotation): edit for edit, annotation in annotation_by_edit.items()}
    remaining_records = []
    for record in records:
        edit = edit_by_record.get(record)
        if edit is None:
            remaining_records.append(record)
        elif edit.previous_value and edit.previous_status:
            remaining_records.append(
                update_record(record, edit.previous_value, edit.previous_vocabulary_id, edit.previous_status)
            )
    if remaining_records != records:
        write_acceptance_records(eaf, remaining_records)
