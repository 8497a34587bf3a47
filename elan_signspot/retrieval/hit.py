"""This module defines a search result. It imports only `core`, so that the CLI can import it cheaply."""

from dataclasses import dataclass
from pathlib import Path

from elan_signspot.core.annotation import Hand
from elan_signspot.core.intervals import Span
from elan_signspot.core.recording import Media


@dataclass(frozen=True, kw_only=True)
class Hit(Span):
    """A hit is a span that may show the sign of a query. Its times are on the timeline of `file`."""

    file: Path
    signer: str
    media: Media
    rank: int
    """Its position among the hits of `query`, from 1."""
    similarity: float
    """The cosine similarity to the query's mean, which is at most 1. It is not a probability."""
    gloss: str
    """The text, as in `file`, of the signer's gloss that overlaps the span most. It is empty if there is none."""
    query: str
    """The gloss as it was requested, or else a description of the clip or the span."""
    confidence: float
    """The estimated probability that the span shows the sign of `query`. It ranks the hits."""
    hand: Hand


@dataclass(frozen=True, kw_only=True)
class Example(Span):
    """An example is an instance of a query's sign, for display. Its times are on the timeline of `file`."""

    file: Path
    media: Media
