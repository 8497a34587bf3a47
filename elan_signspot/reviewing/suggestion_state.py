"""Derive what a reviewer has done to each suggestion, by comparing the suggestion tiers with their records.

Suggestions reach an EAF in two ways. `spot` *writes* them: the detail tiers depend on the gloss tier, and a header
property holds the records. ELAN *imports* them from the recognizer: all three tiers are independent, and the records
are reconstructed from the detail tiers. Both a rerun (`tier_plan`) and `acceptance` start from the state derived here.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import Enum, auto

from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.intervals import Span, sort_by_time, to_span
from elan_signspot.core.recording import TierHand
from elan_signspot.corpus.provenance import compute_text_digest
from elan_signspot.formats.eaf import Eaf, EafAnnotation
from elan_signspot.reviewing.suggestion_details import DependentAnnotations, DetailChecker, infer_records
from elan_signspot.reviewing.suggestion_records import RecordIndex, SuggestionRecord, read_suggestion_header
from elan_signspot.reviewing.tier_schema import TierSet


class SuggestionStatus(Enum):
    """How the times and gloss of an annotation on a suggestion tier compare with its record."""

    UNCHANGED = auto()
    EDITED = auto()
    ADDED = auto()


@dataclass(frozen=True)
class SuggestionState:
    """An annotation on a suggestion gloss tier, and its relation to what SignSpot suggested."""

    tier_set: TierSet
    annotation: EafAnnotation
    record: SuggestionRecord | None
    """The record that overlaps the annotation most; None if the reviewer added the annotation."""
    is_imported: bool
    intact_record: SuggestionRecord | None
    """The stored record that equals the annotation and its details, unless another annotation refers to them.

    A rerun replaces only suggestions that have one. Imported suggestions never do.
    """
    dependents: DependentAnnotations
    has_hand_mismatch: bool = False
    """Whether the other hand of this two-handed sign was deleted or moved."""

    @property
    def status(self) -> SuggestionStatus:
        """Whether the annotation is unchanged, edited or added."""
        if self.record is None:
            return SuggestionStatus.ADDED
        return SuggestionStatus.UNCHANGED if self.record.matches(self.annotation) else SuggestionStatus.EDITED

    @property
    def is_edited(self) -> bool:
        """Whether the reviewer edited or added the annotation."""
        return self.status is not SuggestionStatus.UNCHANGED

    @property
    def gloss(self) -> str:
        """The current gloss; empty for an empty segment."""
        return self.annotation.value.strip()

    @property
    def confidence(self) -> float:
        """The recorded confidence, or 0 if there is no numeric one."""
        try:
            return float(self.record.confidence) if self.record else 0
        except ValueError:
            return 0

    @property
    def vocabulary_id(self) -> str:
        """The annotation's CVE_REF, or "" if that is unreliable.

        On a written tier it may be stale once the gloss has changed. An imported tier has the vocabulary of
        `default-lt` but no language, so ELAN may match an unchanged gloss with another language's entry; there, only
        an entry that the reviewer selected, in whatever language, is reliable.
        """
        is_gloss_changed = self.record is None or not self.record.has_gloss(self.annotation.value)
        is_reliable = is_gloss_changed if self.is_imported else not is_gloss_changed
        return self.annotation.vocabulary_id if is_reliable else ""

    def list_removable_ids(self) -> tuple[str, ...]:
        """Return the IDs of the annotation and its details, to remove on acceptance.

        The result is empty if one of them is referenced, or if a written detail holds a reviewer's comment.
        """
        record = self.record
        # Imported details stay at the recorded times when their gloss is moved. Written details move with it.
        details = self.dependents.find_details(record.span if record and self.is_imported else to_span(self.annotation))
        recorded_digests = {""}
        if record is not None:
            recorded_digests |= {
                record.gloss_digest,
                compute_text_digest(record.confidence),
                record.alternatives_digest,
            }
        has_comment = any(compute_text_digest(detail.value) not in recorded_digests for detail in details)
        if has_comment and not self.is_imported:
            return ()
        annotation_ids = (self.annotation.id, *(detail.id for detail in details))
        return annotation_ids if self.dependents.referenced_ids.isdisjoint(annotation_ids) else ()


@dataclass(frozen=True)
class TierSetState:
    """The suggestions on one tier set."""

    tier_set: TierSet
    records: Sequence[SuggestionRecord]
    """Stored, or reconstructed if the tiers were imported."""
    suggestions: Sequence[SuggestionState]
    """In time order, including empty segments."""
    rejected_records: Sequence[SuggestionRecord]
    """The stored records whose suggestion was deleted or is no longer intact."""
    dependents: DependentAnnotations


@dataclass(frozen=True)
class ImportedDetail:
    """An annotation on an independent detail tier. It remains as evidence after its gloss has been deleted."""

    tier_set: TierSet
    span: Span
    is_labeled: bool
    """Whether it is a confidence, which an empty segment does not have."""


@dataclass(frozen=True)
class ReviewState:
    """A snapshot of all suggestion tiers of `eaf`."""

    eaf: Eaf
    tier_set_states: Sequence[TierSetState]
    imported_details: Sequence[ImportedDetail]

    def list_suggestions(self) -> list[SuggestionState]:
        """Return all suggestions by start time, with a correction of one hand of a sign applied to both hands.

        Call it before `eaf` is edited.
        """
        suggested_hands = defaultdict[tuple[str, SuggestionRecord], set[TierHand]](set)
        suggestions = list[SuggestionState]()
        for state in self.tier_set_states:
            state.dependents.load_all()
            suggestions += state.suggestions
            for record in state.records:
                suggested_hands[state.tier_set.signer_label, record].add(state.tier_set.hand)
        updated_suggestions = _apply_two_handed_edits(suggestions, suggested_hands)
        return sorted(updated_suggestions, key=lambda suggestion: suggestion.annotation.start_ms)


def read_review_state(eaf: Eaf) -> ReviewState:
    """Derive the state of every suggestion in `eaf`. Call it before `eaf` is edited."""
    records_by_tier = read_suggestion_header(eaf).records_by_tier
    tier_set_states = []
    imported_details = list[ImportedDetail]()
    for tier in eaf.tiers:
        tier_set = TierSet.from_tier_name(tier.name)
        if tier_set is None:
            continue
        if tier.name == tier_set.gloss_tier:
            tier_set_states.append(_read_tier_set(eaf, tier_set, records_by_tier.get(tier.name)))
        elif not tier.parent:
            is_confidence_tier = tier.name == tier_set.confidence_tier
            imported_details += [
                ImportedDetail(tier_set, annotation, is_labeled=is_confidence_tier and bool(annotation.value))
                for annotation in eaf.read_annotations(tier.name)
            ]
    return ReviewState(eaf, tier_set_states, imported_details)


def _read_tier_set(eaf: Eaf, tier_set: TierSet, stored_records: Sequence[SuggestionRecord] | None) -> TierSetState:
    """Compare `tier_set` with `stored_records`, which is None if the tiers were imported."""
    annotations = sort_by_time(eaf.read_annotations(tier_set.gloss_tier))
    dependents = DependentAnnotations(eaf, tier_set)
    records = stored_records or []
    if stored_records is None:
        # Tools other than ELAN may delete a gloss and leave its details dangling. A rerun does not use inferred
        # records, and `list_suggestions` raises the error again.
        with suppress(SignSpotError):
            records = sorted(infer_records(annotations, dependents))

    referenced_ids = set() if stored_records is None else dependents.referenced_ids
    record_index = RecordIndex(records)
    # An ordered set.
    unmatched_records = dict.fromkeys(stored_records or ())
    detail_checker = DetailChecker(eaf, tier_set)
    suggestions = []
    for annotation in annotations:
        record = record_index.find_nearest(annotation)
        intact_record = None
        is_unreferenced = annotation.id not in referenced_ids
        if record and record in unmatched_records and is_unreferenced and detail_checker.matches(annotation, record):
            intact_record = record
            del unmatched_records[record]
        suggestions.append(
            SuggestionState(
                tier_set=tier_set,
                annotation=annotation,
                record=record,
                is_imported=stored_records is None,
                intact_record=intact_record,
                dependents=dependents,
            )
        )
    return TierSetState(
        tier_set=tier_set,
        records=records,
        suggestions=suggestions,
        rejected_records=list(unmatched_records),
        dependents=dependents,
    )


def _apply_two_handed_edits(
    suggestions: Sequence[SuggestionState], suggested_hands: Mapping[tuple[str, SuggestionRecord], set[TierHand]]
) -> Iterator[SuggestionState]:
    """Yield `suggestions`, treating the two hands of a sign as one decision.

    The hands of a sign have the same signer label and equal records, which together are the key of `suggested_hands`.
    """
    suggestions_by_sign = defaultdict(list)
    for suggestion in suggestions:
        suggestions_by_sign[suggestion.tier_set.signer_label, suggestion.record].append(suggestion)
    for suggestion in suggestions:
        record = suggestion.record
        if record is None or not record.has_gloss(suggestion.annotation.value):
            yield suggestion
            continue
        sign_key = suggestion.tier_set.signer_label, record
        siblings = suggestions_by_sign[sign_key]
        corrections = (
            sibling.annotation
            for sibling in siblings
            if sibling.tier_set.hand is not suggestion.tier_set.hand and sibling.gloss not in ("", suggestion.gloss)
        )
        correction = next(corrections, suggestion.annotation)
        unchanged_hands = {sibling.tier_set.hand for sibling in siblings if not sibling.is_edited}
        has_hand_mismatch = unchanged_hands != suggested_hands[sign_key]
        if correction is suggestion.annotation and not has_hand_mismatch:
            yield suggestion
            continue
        annotation = replace(suggestion.annotation, value=correction.value, vocabulary_id=correction.vocabulary_id)
        yield replace(suggestion, annotation=annotation, has_hand_mismatch=has_hand_mismatch)
