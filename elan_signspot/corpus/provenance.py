"""Record which glosses `signspot accept` wrote, so that unreviewed ones are never used as references.

SignSpot stores its records as versioned JSON in header properties of the EAF, which ELAN preserves when it saves.
ELAN does not show them, so an annotator who anonymizes a gloss cannot change them. Since format 2 they therefore hold
digests instead of text. A digest can be reversed with a vocabulary, so each write also redacts those of lost texts.
"""

import hashlib
import json
from collections.abc import Container, Iterable, Mapping, Sequence
from enum import StrEnum
from functools import lru_cache
from pathlib import Path
from typing import Any, Self

import msgspec

from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.intervals import Span
from elan_signspot.corpus.filenames import is_eaf, is_output
from elan_signspot.corpus.tier_conventions import SIGNSPOT_TIER_PREFIX
from elan_signspot.formats.eaf import Eaf, EafAnnotation
from elan_signspot.formats.eaf_editing import set_property

ACCEPTED_PROPERTY = "signspot.accepted"
RECORD_FORMAT_VERSION = 2
# Every digest starts with this. By itself, it stands for a text that the tiers have lost.
REDACTED_DIGEST = "#"
# The exceptions that decoding a missing or malformed record can raise.
MALFORMED_RECORD_ERRORS = (ValueError, TypeError, KeyError, AttributeError, RecursionError, OverflowError)


class ReviewStatus(StrEnum):
    """This is how a gloss was reviewed before it was accepted. The values are stored in the EAF."""

    CORRECTED = "corrected"
    CONFIRMED = "confirmed"
    BULK = "bulk"
    """Accepted without review."""


class AcceptanceRecord(msgspec.Struct, frozen=True, array_like=True):
    """This is a gloss as `signspot accept` wrote it. It is stored as a JSON array, so the field order is fixed."""

    annotation_id: str
    tier: str
    start_ms: int
    end_ms: int
    gloss_digest: str
    vocabulary_digest: str
    """The digest of its CVE_REF; may be empty."""
    status: ReviewStatus


class Provenance:
    """A provenance index matches annotations to their acceptance records.

    An annotation still matches its record after it has been moved, but not after its gloss has been changed.
    """

    def __init__(self, records: Sequence[AcceptanceRecord], suggested_spans: Iterable[Span] = ()) -> None:
        self._records_by_id = {record.annotation_id: record for record in records}
        self._records_by_content = {(record.start_ms, record.end_ms, record.gloss_digest): record for record in records}
        self._suggested_times_ms = {(span.start_ms, span.end_ms) for span in suggested_spans}
        self._suggested_times_ms.update((record.start_ms, record.end_ms) for record in records)

    @classmethod
    def from_eaf(cls, eaf: Eaf) -> Self:
        """Index the acceptance records of `eaf`, and the times on its suggestion tiers."""
        suggested_spans = (
            annotation
            for tier in eaf.tiers
            if tier.name.startswith(SIGNSPOT_TIER_PREFIX) and not tier.parent
            for annotation in eaf.read_annotations(tier.name)
        )
        return cls(read_acceptance_records(eaf), suggested_spans)

    def find_record(self, annotation: EafAnnotation) -> AcceptanceRecord | None:
        """Return the record of `annotation`, or None if `signspot accept` did not write it."""
        if not self._records_by_id:
            return None
        gloss_digest = compute_text_digest(annotation.value)
        # ELAN preserves IDs, but may rewrite the text from the vocabulary.
        record = self._records_by_id.get(annotation.id)
        if record is not None:
            vocabulary_digest = compute_text_digest(annotation.vocabulary_id)
            is_same_entry = bool(vocabulary_digest) and record.vocabulary_digest == vocabulary_digest
            if is_same_entry or record.gloss_digest == gloss_digest:
                return record
        # Other tools preserve times, but may renumber the annotations.
        return self._records_by_content.get((annotation.start_ms, annotation.end_ms, gloss_digest))

    def is_from_suggestion(self, annotation: EafAnnotation) -> bool:
        """Return whether `annotation` was accepted or copied from a suggestion, even if it was relabeled since."""
        has_suggested_times = (annotation.start_ms, annotation.end_ms) in self._suggested_times_ms
        return has_suggested_times or self.find_record(annotation) is not None

    def is_bulk(self, annotation: EafAnnotation) -> bool:
        """Return whether `annotation` was accepted without review."""
        record = self.find_record(annotation)
        return record is not None and record.status is ReviewStatus.BULK


def is_corpus_eaf(path: Path) -> bool:
    """Return whether `path` is an EAF of the corpus. An output of `spot` counts only if it has accepted glosses."""
    if not is_eaf(path):
        return False
    if not is_output(path):
        return True
    try:
        return bool(Eaf.from_file_header(path).get_property(ACCEPTED_PROPERTY))
    except SignSpotError:
        return False


def read_acceptance_records(eaf: Eaf) -> list[AcceptanceRecord]:
    """Return the acceptance records of `eaf`.

    A malformed property is an error, because ignoring it would treat unreviewed glosses as human annotations.
    """
    if not eaf.get_property(ACCEPTED_PROPERTY):
        return []
    try:
        content = read_record_property(eaf, ACCEPTED_PROPERTY)
        return [_parse_record(row, content["format"]) for row in content["glosses"]]
    except MALFORMED_RECORD_ERRORS as error:
        problem = f"the property {ACCEPTED_PROPERTY}, which identifies unreviewed glosses, is malformed"
        raise SignSpotError(eaf.path, problem, "Restore the file from a backup, or delete that property") from error


def write_acceptance_records(eaf: Eaf, records: Iterable[AcceptanceRecord]) -> None:
    """Replace the acceptance records of `eaf` with `records`."""
    write_record_property(eaf, ACCEPTED_PROPERTY, {"glosses": list(records)})


def update_record(record: AcceptanceRecord, value: str, vocabulary_id: str, status: ReviewStatus) -> AcceptanceRecord:
    """Return `record` for its annotation with another `value`, CVE_REF and `status`."""
    return msgspec.structs.replace(
        record,
        gloss_digest=compute_text_digest(value),
        vocabulary_digest=compute_text_digest(vocabulary_id),
        status=status,
    )


def redact_acceptance_records(eaf: Eaf, tier_digests: Container[str]) -> None:
    """Rewrite the acceptance records of `eaf` in the current format, redacting each digest not in `tier_digests`."""
    records = [
        msgspec.structs.replace(
            record,
            gloss_digest=redact_digest(record.gloss_digest, tier_digests),
            vocabulary_digest=redact_digest(record.vocabulary_digest, tier_digests),
        )
        for record in read_acceptance_records(eaf)
    ]
    if records:
        write_acceptance_records(eaf, records)


@lru_cache(maxsize=2**14)
def compute_text_digest(text: str) -> str:
    """Return what a record stores in place of `text`. It is empty if `text` is."""
    if not text:
        return ""
    return REDACTED_DIGEST + hashlib.blake2s(text.encode(errors="replace"), digest_size=6).hexdigest()


def redact_digest(digest: str, tier_digests: Container[str], retained_digit_count: int = 0) -> str:
    """Return `digest` if it is in `tier_digests`, and otherwise only its first `retained_digit_count` digits."""
    return digest if digest in tier_digests else digest[: len(REDACTED_DIGEST) + retained_digit_count]


def read_record_property(eaf: Eaf, name: str) -> dict[str, Any]:
    """Return the JSON object in the header property `name`.

    Raises one of MALFORMED_RECORD_ERRORS if it is missing or malformed, and SignSpotError if its format is too new.
    """
    content = json.loads(eaf.get_property(name))
    if content["format"] > RECORD_FORMAT_VERSION:
        problem = f"the property {name} has format {content['format']}, which requires a newer SignSpot"
        raise SignSpotError(eaf.path, problem, "Upgrade SignSpot")
    return content


def write_record_property(eaf: Eaf, name: str, content: Mapping[str, object]) -> None:
    """Store `content`, which may contain msgspec Structs, with the format version in the header property `name`."""
    versioned_content = {"format": RECORD_FORMAT_VERSION, **content}
    text = json.dumps(versioned_content, ensure_ascii=False, separators=(",", ":"), default=msgspec.to_builtins)
    set_property(eaf, name, text)


def _parse_record(row: Sequence[Any], format_version: int) -> AcceptanceRecord:
    """Parse `row`, coercing its values, so that a numeric ID or a fractional time does not invalidate the file."""
    annotation_id, tier, start_ms, end_ms, gloss, vocabulary_id, status = row
    if format_version == 1:
        gloss = compute_text_digest(str(gloss))
        vocabulary_id = compute_text_digest(str(vocabulary_id))
    return AcceptanceRecord(
        annotation_id=str(annotation_id),
        tier=str(tier),
        start_ms=int(start_ms),
        end_ms=int(end_ms),
        gloss_digest=str(gloss),
        vocabulary_digest=str(vocabulary_id),
        status=ReviewStatus(status),
    )
