"""Define the column `check` of the `spot` and `search` tables, from which `accept` derives what a person has changed.

A spreadsheet rewrites the bytes of a file that nobody has edited, so the digests are of values. They are stored in the
rows, so that they survive sorting, and reach another computer.
"""

import hashlib
import re
from dataclasses import dataclass
from enum import StrEnum
from typing import Self

from elan_signspot.core.intervals import Span
from elan_signspot.core.lexicon import normalize_text

CHECK_COLUMN = "check"

_SPAN_DIGEST_BYTES = 6
_TEXT_DIGEST_BYTES = 3
# A cell is <kind><group_size>_<span_digest>_<gloss_digest>_<query_digest>, with the digests in hexadecimal. The leading
# letter keeps a spreadsheet from converting it to a number or a date.
_CHECK_PATTERN = re.compile(r"([sge])(\d{1,9})_([0-9a-f]{12})_([0-9a-f]{6})_([0-9a-f]{6})")


class RowKind(StrEnum):
    """This is the origin of a row. The values are stored in CSV files."""

    SPOTTING = "s"
    GLOSS_HIT = "g"
    EXAMPLE_HIT = "e"
    """A hit of a clip or a span, whose query is not a gloss."""


@dataclass(frozen=True, kw_only=True)
class RowCheck:
    """A check identifies the values that a row was written with. Its string form is the cell."""

    kind: RowKind
    group_size: int
    """The number of hits of the row's query, or of suggestions for its signer in its file."""
    span_digest: str
    """The digest of the signer, the hand and the times."""
    gloss_digest: str
    query_digest: str

    @classmethod
    def from_values(
        cls, kind: RowKind, group_size: int, span: Span, *, signer: str, hand: str, gloss: str, query: str = ""
    ) -> Self:
        """Return the check of a row with these values."""
        return cls(
            kind=kind,
            group_size=group_size,
            span_digest=_compute_digest(
                f"{signer.casefold()} {hand} {span.start_ms} {span.end_ms}", size_bytes=_SPAN_DIGEST_BYTES
            ),
            gloss_digest=_compute_digest(gloss),
            query_digest=_compute_digest(query),
        )

    @classmethod
    def from_text(cls, text: str) -> Self:
        """Parse a cell. Raise ValueError if it is not a check."""
        match = _CHECK_PATTERN.fullmatch(text)
        if match is None:
            raise ValueError(f"{CHECK_COLUMN} {text!r} is not a value that SignSpot wrote")
        kind, group_size, span_digest, gloss_digest, query_digest = match.groups()
        return cls(
            kind=RowKind(kind),
            group_size=int(group_size),
            span_digest=span_digest,
            gloss_digest=gloss_digest,
            query_digest=query_digest,
        )

    def __str__(self) -> str:
        return f"{self.kind}{self.group_size}_{self.span_digest}_{self.gloss_digest}_{self.query_digest}"


def _compute_digest(text: str, size_bytes: int = _TEXT_DIGEST_BYTES) -> str:
    return hashlib.blake2s(normalize_text(text).encode(errors="replace"), digest_size=size_bytes).hexdigest()
