"""This module defines the result of a review. It imports only `core`, so that the CLI can import it cheaply."""

from dataclasses import dataclass, field
from pathlib import Path

from elan_signspot.core.annotation import Annotation, Hand
from elan_signspot.core.intervals import Span


@dataclass(frozen=True, kw_only=True)
class ConfirmedGloss(Span):
    """This is a sign that the reviewer has seen and confirmed. Its times are on the timeline of `file`."""

    file: Path
    signer: str
    gloss: str
    """The text in the language of the signer's tiers."""
    hand: Hand
    dominant_hand: Hand


@dataclass(frozen=True, kw_only=True)
class UnwrittenFile:
    """The decisions for `file` are only in the journal. The next review of it writes them."""

    file: Path
    reason: str


@dataclass(frozen=True, kw_only=True)
class ReviewResult:
    """This is what a review has confirmed, and where that has been written."""

    confirmed: list[ConfirmedGloss]
    """The confirmed glosses that the files did not have at the start."""
    written_files: list[Path]
    pending_writes: list[UnwrittenFile]
    conflicts: list[str]
    """A sentence for each decision that was not written, because of another annotation."""
    is_finished: bool
    """True if the reviewer chose Finish, and False after Ctrl-C."""
    tiers: dict[str, list[Annotation]] = field(default_factory=dict)
    """The tiers for ELAN to import. There are none unless a review from ELAN's menu was finished."""
