"""This module declares the JSON between the review page and its server. The field names are the page's keys.

Times are on the EAF's timeline. A recording is addressed only by its integer id. A gloss is the text that the reviewer
sees, in the language of the signer's tiers.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from elan_signspot.core.annotation import Hand
from elan_signspot.core.intervals import Span
from elan_signspot.formats.eaf import MAX_TIME_MS
from elan_signspot.review_app.decisions import MAX_GLOSS_LENGTH, Decision

MAX_PAGE_SIZE = 200

type RecordingId = Annotated[int, Meta(ge=0)]
type TimeMs = Annotated[int, Meta(ge=0, le=MAX_TIME_MS)]
type GlossText = Annotated[str, Meta(min_length=1, max_length=MAX_GLOSS_LENGTH)]
type PageSize = Annotated[int, Meta(ge=1, le=MAX_PAGE_SIZE)]


def replace_surrogates(text: str) -> str:
    """Return `text` as JSON can hold it. Python represents the undecodable bytes of a file name as surrogates."""
    return text.encode(errors="replace").decode()


class Clip(Struct, kw_only=True):
    """A clip is a span of a recording, or of a dictionary clip."""

    recording: RecordingId
    start_ms: TimeMs
    end_ms: TimeMs

    @staticmethod
    def from_span(recording_id: int, span: Span) -> Clip:
        """Return the clip of `span` in the recording that has `recording_id`."""
        return Clip(recording=recording_id, start_ms=span.start_ms, end_ms=span.end_ms)

    @property
    def span(self) -> Span:
        """Return the times of this clip."""
        return Span(self.start_ms, self.end_ms)


class GlossedClip(Clip, kw_only=True):
    """This clip is, or may be, a token of `gloss`."""

    gloss: str
    hand: Hand


class EmptyMessage(Struct):
    """This is a request or a response without fields."""


class ErrorMessage(Struct):
    """This is the body of every response with an error status."""

    error: str


class CandidatesQuery(Struct):
    """This requests the next `count` candidates of `gloss`."""

    gloss: GlossText
    count: PageSize = 10


class TimelineQuery(Struct):
    """This requests the timeline of `recording`."""

    recording: RecordingId


class SegmentsQuery(Struct):
    """This requests the next `count` undecided segments of `recording` that end after `from_ms`."""

    recording: RecordingId
    from_ms: int = 0
    count: PageSize = 1
    is_boundary: bool = False
    """Whether all the time before `from_ms` counts as decided."""


class CompletionQuery(Clip, kw_only=True):
    """This requests the glosses that complete `prefix`, ranked for the clip."""

    prefix: Annotated[str, Meta(max_length=MAX_GLOSS_LENGTH)] = ""
    passed: str = ""
    """The glosses that the reviewer has seen and not chosen, one per line."""


class FramesQuery(Struct):
    """This requests a sprite sheet. The renderer validates the numbers."""

    recording: RecordingId
    start_ms: int
    frame_count: int
    size_px: int


class CommitResponse(Struct, kw_only=True):
    """Each of `conflicts` is a sentence about a decision that was not recorded."""

    revision: int
    conflicts: list[str]


class UndoResponse(Struct, kw_only=True):
    """This has the `decisions` that were undone, which are none if there was no commit."""

    revision: int
    decisions: list[Decision]


class RestoreRequest(Struct):
    """This restores, or else dismisses, the confirmed glosses that another program has removed."""

    restore: bool


class LoadingProgress(Struct, kw_only=True):
    """`fraction` is None until `task` has reported one."""

    task: str
    fraction: float | None = None


class RecordingSummary(Struct, kw_only=True):
    """This is one signer in one file, with the times to review."""

    id: int
    key: str
    """The identity in the journal. Unlike `id`, it is the same after a restart."""
    file: str
    signer: str
    start_ms: int
    end_ms: int
    gloss_count: int


class PendingWriteSummary(Struct, kw_only=True):
    """The decisions for `file` cannot be written yet."""

    file: str
    reason: str


class SessionStatus(Struct, kw_only=True):
    """The page polls this."""

    state: Literal["loading", "ready", "failed"]
    destination: str
    progress: LoadingProgress
    notes: list[str]
    error: str | None = None
    recordings: list[RecordingSummary] = []
    initial_glosses: list[str] = []
    confirmed_count: int = 0
    pending_writes: list[PendingWriteSummary] = []
    lost_count: int = 0
    can_undo: bool = False
    revision: int = 0


class GlossSummary(Struct, kw_only=True):
    """`expected_count` estimates how many more tokens of `gloss` can be found."""

    gloss: str
    reference_count: int
    expected_count: float


class CandidateClip(GlossedClip, kw_only=True):
    """This clip is a token of `gloss` with the probability `confidence`."""

    confidence: float


class CandidatePage(Struct, kw_only=True):
    """This is one page of the view by gloss."""

    references: list[Clip]
    candidates: list[CandidateClip]
    upcoming: list[Clip]
    """The clips that are likely to be on the next page."""
    expected_remaining: float
    """The expected number of tokens among `candidates` and on the next pages."""


class EnergyCurve(Struct, kw_only=True):
    """This is the motion energy of a recording, with one value per `step_ms`."""

    start_ms: int
    step_ms: int
    values: list[float]


class Timeline(Struct, kw_only=True):
    """This has the glosses and the undecided segments of one recording."""

    annotations: list[GlossedClip]
    segments: list[Clip]
    energy: EnergyCurve


class SegmentCandidate(Struct, kw_only=True):
    """This is a possible gloss of a segment, with a clip to compare."""

    gloss: str
    confidence: float
    reference: Clip | None


class Segment(Clip, kw_only=True):
    """This is a sign to gloss. Its `candidates` are sorted best first."""

    hand: Hand
    candidates: list[SegmentCandidate]


class Completion(Struct, kw_only=True):
    """This gloss completes the typed text. It `is_new` if neither the corpus nor its vocabulary has it."""

    gloss: str
    reference: Clip | None
    is_new: bool


class DoubtfulToken(GlossedClip, kw_only=True):
    """The model takes this token for `alternative`, with `confidence`."""

    alternative: str
    confidence: float
    references: list[Clip]
    alternative_references: list[Clip]


class DoubtfulPair(Struct, kw_only=True):
    """These two glosses look like one sign. `clips` has undecided tokens of each."""

    glosses: list[str]
    similarity: float
    clips: list[list[GlossedClip]]


class LabelCheck(Struct, kw_only=True):
    """This is the content of the view of doubtful glosses."""

    tokens: list[DoubtfulToken]
    pairs: list[DoubtfulPair]
    checked_fraction: float
    """The fraction of the recordings whose tokens have been checked. Below 1, a further request checks more."""
