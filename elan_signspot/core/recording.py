"""This module defines a recording: its signers, their media and their human glosses."""

from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Self

from elan_signspot.core.annotation import Annotation
from elan_signspot.core.intervals import Span

DEFAULT_SIGNER_NAME = "signer"


class TierHand(StrEnum):
    """This is the hand that a tier annotates. The values are part of the names of suggestion tiers."""

    RIGHT = "R"
    LEFT = "L"
    DOMINANT = "DH"
    NON_DOMINANT = "NonDH"
    ANY = "any"


HAND_PAIRS = ((TierHand.RIGHT, TierHand.LEFT), (TierHand.DOMINANT, TierHand.NON_DOMINANT))


def is_hand_pair(first: TierHand, second: TierHand) -> bool:
    """Return whether `first` and `second` are one of HAND_PAIRS, in either order."""
    return (first, second) in HAND_PAIRS or (second, first) in HAND_PAIRS


@dataclass(frozen=True)
class TierLayout:
    """A layout states how a corpus distributes one signer's glosses over tiers."""

    hands: tuple[TierHand, ...] = (TierHand.RIGHT, TierHand.LEFT)
    is_two_handed_on_both: bool = False
    """Whether a two-handed sign is glossed on both tiers, instead of only the dominant hand's."""


class Side(StrEnum):
    """This is a side of an image that shows two signers. The values are stored in media digests."""

    LEFT = "left"
    RIGHT = "right"


@dataclass(frozen=True)
class ImageRegion:
    """This is a rectangle that the user has chosen, in fractions of the upright image's width and height."""

    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def from_text(cls, text: str) -> Self:
        """Parse `left`, `right` or `LEFT,TOP,RIGHT,BOTTOM`. Raise ValueError for anything else."""
        halves = {Side.LEFT.value: "0,0,0.5,1", Side.RIGHT.value: "0.5,0,1,1"}
        problem = f"{text!r} is not 'left', 'right' or LEFT,TOP,RIGHT,BOTTOM in fractions of the image, as in 0,0,0.4,1"
        try:
            left, top, right, bottom = map(float, halves.get(text.strip().casefold(), text).split(","))
        except ValueError:
            raise ValueError(problem) from None
        if not (0 <= left < right <= 1 and 0 <= top < bottom <= 1):
            raise ValueError(problem)
        return cls(left=left, top=top, right=right, bottom=bottom)

    def __str__(self) -> str:
        """Return the text form, which is stored in media digests."""
        return f"{self.left:g},{self.top:g},{self.right:g},{self.bottom:g}"


@dataclass(frozen=True)
class Media:
    """This is a video or `.pose` file that shows a signer. Annotation time is media time minus `origin_ms`."""

    path: Path
    origin_ms: int = 0
    side: Side | None = None
    """The signer's side of the image, if it shows two signers."""
    region: ImageRegion | None = None
    """The part of the image in which to find the signer, if the user has chosen one. It overrides `side`."""

    def __str__(self) -> str:
        position = self.region or self.side
        return f"{self.path.name} ({position})" if position else self.path.name

    def build_digest(self, file_digest: str) -> str:
        """Return `file_digest` with the region or side appended, which identifies one signer in the file."""
        position = self.region or self.side
        return f"{file_digest}-{position}" if position else file_digest


@dataclass(frozen=True)
class Signer:
    """This is one signer of a recording, with the human glosses on their tiers."""

    role: str
    """Their label in the tier or media names of one recording, such as `S1` or `A`. It may be empty."""
    participant: str
    """Their code across the corpus. It may be empty."""
    layout: TierLayout = TierLayout()
    tokens: tuple[Annotation, ...] = ()
    """The glosses that can be references, in time order. A two-handed sign is one token."""
    all_annotations: tuple[Annotation, ...] = ()
    """Every gloss on their tiers, including those that cannot be references."""
    coverage: tuple[Span, ...] = ()
    """The intervals in which every sign is glossed."""
    media: Media | None = None
    tiers: tuple[str, ...] = ()
    """The names of their gloss tiers."""
    language: str = ""
    """The code of the written language of their glosses. It is empty if unknown."""
    exclusion_reasons: tuple[str, ...] = ()
    """One reason for each gloss that is not a token."""
    reserved_intervals: tuple[Span, ...] = ()
    """The annotations on tiers that may hold their glosses, but give no tokens. Nothing is suggested over them."""
    reserved_tiers: tuple[str, ...] = ()
    """The names of the tiers that `reserved_intervals` come from."""
    right_tier_tokens: tuple[Annotation, ...] = ()
    """The tokens on their right-hand tier, before the two hands are merged. It is empty if tiers are not by side."""
    left_tier_tokens: tuple[Annotation, ...] = ()
    """The same for their left-hand tier."""

    @property
    def name(self) -> str:
        """Return the name under which results and messages list this signer."""
        return self.participant or self.role or DEFAULT_SIGNER_NAME

    def matches_name(self, name: str) -> bool:
        """Return whether `name` is this signer's role, participant code or name, in any letter case."""
        return bool(name) and _normalize_name(name) in map(_normalize_name, (self.role, self.participant, self.name))


def _normalize_name(name: str) -> str:
    # Suggestion tier names cannot contain spaces, so a hyphen matches a space.
    return "-".join(name.casefold().split())


@dataclass(frozen=True)
class Recording:
    """A recording is one EAF with its signers, or one media file that has no EAF."""

    path: Path
    signers: tuple[Signer, ...]
