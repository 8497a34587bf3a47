"""Remove the pending suggestions of a sign that was confirmed by another route, and add them again on undo."""

from collections.abc import Sequence
from contextlib import suppress

import msgspec

from elan_signspot.core.annotation import Annotation
from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.intervals import Span, to_span
from elan_signspot.core.recording import Signer
from elan_signspot.formats import eaf_editing
from elan_signspot.formats.eaf import Eaf
from elan_signspot.reviewing.gloss_finder import GlossFinder
from elan_signspot.reviewing.overlaps import is_same_sign
from elan_signspot.reviewing.suggestion_records import SuggestionRecord, read_suggestion_header, write_suggestion_header
from elan_signspot.reviewing.suggestion_state import SuggestionState, read_review_state


class RemovedAnnotation(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    """This is an annotation that was on an independent suggestion tier. The review journal stores it."""

    tier: str
    start_ms: int
    end_ms: int
    value: str
    vocabulary_id: str = ""
    value_by_dependent_tier: dict[str, str] = {}
    record: SuggestionRecord | None = None
    """Its stored record, which the EAF redacts once the texts are gone. Without it, it would count as corrected."""


class SuggestionRemover:
    """Collects the suggestions to remove from `eaf`, and removes them in `write_changes`. Create it before any edit.

    A suggestion that a person has edited, commented on or linked is their work, and stays.
    """

    def __init__(self, eaf: Eaf) -> None:
        self._eaf = eaf
        self._suggestions: list[SuggestionState] = []
        # Dangling references on the suggestion tiers must not prevent writing to the gloss tiers.
        with suppress(SignSpotError):
            suggestions = read_review_state(eaf).list_suggestions()
            self._suggestions = [suggestion for suggestion in suggestions if not suggestion.is_edited]
        self._removable_ids: set[str] = set()

    def remove_sign(self, signer: Signer, span: Span, *, is_only_signer: bool) -> list[RemovedAnnotation]:
        """Schedule the removal of the suggestions for the sign of `signer` in `span`, and return their annotations."""
        removed = []
        for suggestion in self._suggestions:
            if not suggestion.annotation.overlaps(span) or not is_same_sign(suggestion.annotation, span):
                continue
            is_owned = suggestion.tier_set.is_owned_by(signer, is_only_signer=is_only_signer)
            annotation_ids = suggestion.list_removable_ids() if is_owned else ()
            if annotation_ids and self._removable_ids.isdisjoint(annotation_ids):
                self._removable_ids.update(annotation_ids)
                removed += self._describe_suggestion(suggestion)
        return removed

    def write_changes(self) -> None:
        """Remove the scheduled suggestions from the EAF's tree. Their records stay, so a rerun does not repeat them."""
        if self._removable_ids:
            eaf_editing.remove_annotations(self._eaf, self._removable_ids)

    def _describe_suggestion(self, suggestion: SuggestionState) -> list[RemovedAnnotation]:
        annotation = suggestion.annotation
        span = to_span(annotation)
        detail_indices = suggestion.dependents.confidences, suggestion.dependents.alternatives
        detail_by_tier = {
            tier_name: index[span].value
            for tier_name, index in zip(suggestion.tier_set.detail_tiers, detail_indices, strict=True)
            if span in index
        }
        dependent_tiers = {tier.name for tier in self._eaf.tiers if tier.parent}
        gloss = RemovedAnnotation(
            tier=suggestion.tier_set.gloss_tier,
            start_ms=span.start_ms,
            end_ms=span.end_ms,
            value=annotation.value,
            record=None if suggestion.is_imported else suggestion.record,
            vocabulary_id=self._eaf.annotation_elements[annotation.id].get("CVE_REF", ""),
            value_by_dependent_tier={name: value for name, value in detail_by_tier.items() if name in dependent_tiers},
        )
        imported_details = (
            RemovedAnnotation(tier=name, start_ms=span.start_ms, end_ms=span.end_ms, value=value)
            for name, value in detail_by_tier.items()
            if name not in dependent_tiers
        )
        return [gloss, *imported_details]


def restore_suggestions(eaf: Eaf, removed: Sequence[RemovedAnnotation]) -> None:
    """Add each of `removed` to the tree of `eaf`, if its tier still exists and its span is unoccupied."""
    tier_by_name = {tier.name: tier for tier in eaf.tiers}
    finder = GlossFinder(eaf)
    restorable = [
        annotation
        for annotation in removed
        if annotation.tier in tier_by_name
        and not finder.find_overlapping(annotation.tier, Span(annotation.start_ms, annotation.end_ms))
    ]
    for annotation in restorable:
        dependent_values = {
            name: [value]
            for name, value in annotation.value_by_dependent_tier.items()
            if name in tier_by_name and tier_by_name[name].parent == annotation.tier
        }
        eaf_editing.add_annotations(
            eaf,
            annotation.tier,
            [Annotation(annotation.start_ms, annotation.end_ms, annotation.value)],
            dependent_values=dependent_values,
            vocabulary_ids=[annotation.vocabulary_id],
        )
        if annotation.record:
            _restore_record(eaf, annotation.tier, annotation.record)


def _restore_record(eaf: Eaf, tier_name: str, record: SuggestionRecord) -> None:
    """Store `record` in place of its redacted version, which is the last one with the same times and confidence."""
    header = read_suggestion_header(eaf)
    records = header.records_by_tier.setdefault(tier_name, [])
    versions = [
        version for version in records if (version.span, version.confidence) == (record.span, record.confidence)
    ]
    if versions:
        records.remove(versions[-1])
    records.append(record)
    write_suggestion_header(eaf, header)
