"""This module defines annotations and predicted signs. Their times are on the EAF's timeline."""

from dataclasses import dataclass
from enum import StrEnum

from elan_signspot.core.intervals import Span


class Hand(StrEnum):
    """Left and right are the signer's, not the image's. The values are written to CSV files."""

    RIGHT = "right"
    LEFT = "left"
    BOTH = "both"


@dataclass(frozen=True)
class Annotation(Span):
    """An annotation is a span with a text value, such as a gloss."""

    value: str


@dataclass(frozen=True)
class Candidate:
    """A candidate is a possible gloss of a spotting, with the probability that it is correct."""

    gloss: str
    confidence: float
    difference: str = ""
    """How its phonology differs from the first candidate's, such as "other handshape". It may be empty."""


@dataclass(frozen=True)
class Spotting(Span):
    """A spotting is a predicted sign. Its `candidates` are sorted best first, and a labeled one has at least one."""

    candidates: tuple[Candidate, ...]
    hand: Hand
    is_labeled: bool = True
    """False for an empty segment: a sign with no candidate that reaches the confidence threshold."""
    homonyms: tuple[str, ...] = ()
    """Other glosses that have the same form as the suggested gloss."""

    @property
    def gloss(self) -> str:
        """Return the suggested gloss, or "" for an empty segment."""
        return self.candidates[0].gloss if self.is_labeled else ""

    @property
    def confidence(self) -> float:
        """Return the confidence of the first candidate, or 0 for a segment that has none."""
        return self.candidates[0].confidence if self.candidates else 0.0
