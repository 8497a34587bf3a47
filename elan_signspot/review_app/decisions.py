"""Define what a reviewer can decide, and the recordings that decisions refer to.

The page sends these types as JSON, and the journal stores them, so their field names and tags are fixed.
"""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import msgspec

from elan_signspot.core.annotation import Hand
from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.intervals import Span
from elan_signspot.core.lexicon import normalize_text
from elan_signspot.core.recording import Media, Signer
from elan_signspot.formats.eaf import MAX_TIME_MS

MAX_GLOSS_LENGTH = 1000
MAX_COMMIT_ID_LENGTH = 200


class InvalidCommitError(SignSpotError):
    """This error means that a commit can never succeed, so the page must not retry it."""


@dataclass(frozen=True, kw_only=True, eq=False)
class ReviewRecording:
    """This is one signer in one input file. Instances compare by identity."""

    path: Path
    """The EAF, or the media file if it has none."""
    signer: Signer
    media: Media
    dominant_hand: Hand


class _SpanDecision(msgspec.Struct, frozen=True, kw_only=True, tag_field="kind"):
    """This is a decision about a span on the timeline of an EAF."""

    recording: int
    """The index of the recording in the session."""
    start_ms: int
    end_ms: int

    @property
    def span(self) -> Span:
        """Return the times."""
        return Span(self.start_ms, self.end_ms)


class Confirm(_SpanDecision, frozen=True, kw_only=True, tag="confirm"):
    """The span is a token of `gloss`, signed with `hand`."""

    gloss: str
    hand: Hand

    @property
    def resulting_gloss(self) -> str:
        """Return the gloss that the span has afterwards."""
        return self.gloss


class Reject(_SpanDecision, frozen=True, kw_only=True, tag="reject"):
    """The span is not a token of `gloss`."""

    gloss: str


class Skip(_SpanDecision, frozen=True, kw_only=True, tag="skip"):
    """The span is not a sign."""


class Relabel(_SpanDecision, frozen=True, kw_only=True, tag="relabel"):
    """The existing token of `gloss` in the span is a token of `new_gloss`."""

    gloss: str
    new_gloss: str
    hand: Hand

    @property
    def resulting_gloss(self) -> str:
        """Return the gloss that the span has afterwards."""
        return self.new_gloss


class Keep(_SpanDecision, frozen=True, kw_only=True, tag="keep"):
    """The existing token of `gloss` in the span is correct."""

    gloss: str
    hand: Hand


type Decision = Confirm | Reject | Skip | Relabel | Keep


class Commit(msgspec.Struct, frozen=True):
    """A commit is atomic, is idempotent by the `id` that the page chose, and is the unit of undo."""

    id: Annotated[str, msgspec.Meta(min_length=1, max_length=MAX_COMMIT_ID_LENGTH)]
    decisions: list[Decision]


def normalize_decision(decision: Decision, recording_count: int) -> Decision:
    """Return `decision` with normalized glosses. Raise InvalidCommitError if a field is out of range."""
    if not 0 <= decision.recording < recording_count:
        raise InvalidCommitError(f"Recording {decision.recording}", "it is not part of this review", "Reload the page")
    subject = f"The span {decision.start_ms}-{decision.end_ms} ms"
    if not 0 <= decision.start_ms < decision.end_ms <= MAX_TIME_MS:
        raise InvalidCommitError(subject, "the times are invalid", "Select a span that ends after it starts")
    gloss_fields = {"gloss", "new_gloss"}.intersection(decision.__struct_fields__)
    gloss_by_field = {name: normalize_text(getattr(decision, name)) for name in gloss_fields}
    if not all(0 < len(gloss) <= MAX_GLOSS_LENGTH for gloss in gloss_by_field.values()):
        problem = f"the gloss is empty or exceeds {MAX_GLOSS_LENGTH} characters"
        raise InvalidCommitError(subject, problem, "Enter the gloss again")
    return msgspec.structs.replace(decision, **gloss_by_field)
