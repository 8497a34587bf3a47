"""Read and write the header property that records each suggestion as it was written. ELAN preserves it on saving."""

from collections import defaultdict
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Self

import msgspec

from elan_signspot.core.annotation import Annotation
from elan_signspot.core.intervals import IntervalSet, Span, compute_iou
from elan_signspot.corpus.provenance import (
    MALFORMED_RECORD_ERRORS,
    compute_text_digest,
    read_acceptance_records,
    read_record_property,
    redact_digest,
    write_record_property,
)
from elan_signspot.formats.eaf import Eaf
from elan_signspot.reviewing.overlaps import SpanIndex
from elan_signspot.reviewing.tier_schema import SuggestionValues, TierSet, has_homonyms

SUGGESTED_PROPERTY = "signspot.suggested"
# An annotation with a lower IoU with every record was added by the reviewer.
MIN_RECORD_IOU = 0.2
# The record of a deleted suggestion retains this many digits of a redacted digest, so that a rerun does not suggest the
# gloss again. One hexadecimal digit matches a sixteenth of any vocabulary: it neither identifies the gloss, nor often
# rejects another.
_REJECTION_DIGIT_COUNT = 1


class SuggestionRecord(msgspec.Struct, array_like=True, frozen=True, order=True):
    """A suggestion as SignSpot wrote it, with digests for its texts. The field order is the stored row order."""

    start_ms: int
    end_ms: int
    gloss_digest: str
    """Empty for an empty segment, as is `confidence`."""
    confidence: str
    alternatives_digest: str
    has_homonyms: bool

    @classmethod
    def from_values(cls, values: SuggestionValues) -> Self:
        """Return the record of the suggestion with `values`."""
        return cls(
            start_ms=values.start_ms,
            end_ms=values.end_ms,
            gloss_digest=compute_text_digest(values.gloss),
            confidence=values.confidence,
            alternatives_digest=compute_text_digest(values.alternatives),
            has_homonyms=has_homonyms(values.alternatives),
        )

    @property
    def span(self) -> Span:
        """The recorded times."""
        return Span(self.start_ms, self.end_ms)

    def has_gloss(self, gloss: str) -> bool:
        """Return whether the recorded gloss is certainly `gloss`."""
        return self.gloss_digest == compute_text_digest(gloss)

    def may_have_gloss(self, gloss: str) -> bool:
        """Return whether `gloss` fits the digits of the recorded gloss that have not been redacted."""
        return bool(self.gloss_digest) and compute_text_digest(gloss).startswith(self.gloss_digest)

    def matches(self, annotation: Annotation) -> bool:
        """Return whether `annotation` has the recorded times and gloss."""
        has_same_times = self.start_ms == annotation.start_ms and self.end_ms == annotation.end_ms
        return has_same_times and self.has_gloss(annotation.value)


class RecordIndex:
    """Finds the record of an annotation. Records overlap, because those of deleted suggestions remain."""

    def __init__(self, records: Sequence[SuggestionRecord]) -> None:
        self._records_by_span = defaultdict[Span, list[SuggestionRecord]](list)
        for record in reversed(records):
            self._records_by_span[record.span].append(record)
        self._spans = SpanIndex(self._records_by_span)

    def find_nearest(self, annotation: Annotation) -> SuggestionRecord | None:
        """Return the record with the highest IoU, if that reaches MIN_RECORD_IOU.

        An equal gloss breaks a tie, and then the most recent record.
        """
        candidates = [
            record
            for span in self._spans.find_overlapping(annotation)
            if compute_iou(annotation, span) >= MIN_RECORD_IOU
            for record in self._records_by_span[span]
        ]
        if len(candidates) == 1:
            return candidates[0]
        return max(
            candidates,
            key=lambda record: (compute_iou(annotation, record.span), record.has_gloss(annotation.value)),
            default=None,
        )


@dataclass
class SuggestionHeader:
    """The content of the header property."""

    records_by_tier: dict[str, list[SuggestionRecord]] = field(default_factory=dict)
    patterns_by_signer: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """The `--tier` patterns of the last run by signer label, so that `accept` writes to the tiers that it read."""


def read_suggestion_header(eaf: Eaf) -> SuggestionHeader:
    """Return the records in `eaf`. Deleting a whole tier discards its records, which resets its review."""
    existing_tiers = eaf.get_tier_elements()
    try:
        content = read_record_property(eaf, SUGGESTED_PROPERTY)
        records_by_tier = {
            tier_name: [_parse_row(row, content["format"]) for row in rows]
            for tier_name, rows in content["tiers"].items()
            if tier_name in existing_tiers
        }
        signer_labels = {tier_set.signer_label for tier_set in map(TierSet.from_tier_name, records_by_tier) if tier_set}
        patterns_by_signer = {
            label: tuple(map(str, patterns))
            for label, patterns in content.get("patterns", {}).items()
            if label in signer_labels
        }
        return SuggestionHeader(records_by_tier, patterns_by_signer)
    except MALFORMED_RECORD_ERRORS:
        # Without records no suggestion is replaceable, so ignoring a missing or malformed property loses nothing.
        return SuggestionHeader()


def write_suggestion_header(eaf: Eaf, header: SuggestionHeader) -> None:
    """Replace the records in `eaf` with `header`."""
    patterns_by_signer = {label: patterns for label, patterns in header.patterns_by_signer.items() if patterns}
    write_record_property(eaf, SUGGESTED_PROPERTY, {"tiers": header.records_by_tier, "patterns": patterns_by_signer})


def redact_suggestion_records(eaf: Eaf, tier_digests: Container[str]) -> None:
    """Rewrite the suggestion records of `eaf` in the current format, redacting each digest not in `tier_digests`."""
    if not eaf.get_property(SUGGESTED_PROPERTY):
        return
    header = read_suggestion_header(eaf)
    records = (record for tier_records in header.records_by_tier.values() for record in tier_records)
    labeled_intervals_by_tier = {}
    if any(record.gloss_digest and record.gloss_digest not in tier_digests for record in records):
        labeled_intervals_by_tier = _read_labeled_intervals(eaf, header.records_by_tier)
    for tier_name, tier_records in header.records_by_tier.items():
        labeled_intervals = labeled_intervals_by_tier.get(tier_name, IntervalSet(()))
        tier_records[:] = [
            _redact_record(record, tier_digests, is_rejected=not labeled_intervals.contains_midpoint(record.span))
            for record in tier_records
        ]
    write_suggestion_header(eaf, header)


def _read_labeled_intervals(eaf: Eaf, tier_names: Iterable[str]) -> dict[str, IntervalSet]:
    """Return, for each of the suggestion tiers `tier_names`, the times of its glosses and of all accepted glosses."""
    # Annotations that were added to the tree have times only in a new parse.
    saved_eaf = Eaf(eaf.path, eaf.to_bytes())
    accepted_spans = [
        Span(record.start_ms, record.end_ms)
        for record in read_acceptance_records(eaf)
        if record.annotation_id in saved_eaf.annotation_elements
    ]
    intervals_by_tier = {}
    for tier_name in tier_names:
        labeled_spans = [annotation for annotation in saved_eaf.read_annotations(tier_name) if annotation.value]
        intervals_by_tier[tier_name] = IntervalSet([*accepted_spans, *labeled_spans])
    return intervals_by_tier


def _redact_record(record: SuggestionRecord, tier_digests: Container[str], *, is_rejected: bool) -> SuggestionRecord:
    return msgspec.structs.replace(
        record,
        gloss_digest=redact_digest(record.gloss_digest, tier_digests, _REJECTION_DIGIT_COUNT if is_rejected else 0),
        alternatives_digest=redact_digest(record.alternatives_digest, tier_digests),
    )


def _parse_row(row: Any, format_version: int) -> SuggestionRecord:
    if format_version > 1:
        return msgspec.convert(row, SuggestionRecord)
    # Format 1 stored the texts instead of their digests.
    start_ms, end_ms, gloss, confidence, alternatives = row
    values = SuggestionValues(
        int(start_ms), int(end_ms), gloss=str(gloss), confidence=str(confidence), alternatives=str(alternatives)
    )
    return SuggestionRecord.from_values(values)
