"""This module holds a review through its stages. The page opens while the recordings are still being tracked."""

import threading
from dataclasses import dataclass
from http import HTTPStatus
from typing import override

from msgspec.structs import replace

from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.progress import Progress
from elan_signspot.review_app.decision_store import Destination
from elan_signspot.review_app.doubtful_view import DoubtfulView
from elan_signspot.review_app.gloss_view import GlossView
from elan_signspot.review_app.messages import (
    EmptyMessage,
    LoadingProgress,
    PendingWriteSummary,
    RecordingSummary,
    SessionStatus,
    replace_surrogates,
)
from elan_signspot.review_app.order_view import OrderView
from elan_signspot.review_app.reference_clips import ReferenceClips
from elan_signspot.review_app.request_errors import RequestError
from elan_signspot.review_app.session import ReviewSession

# On Windows, Ctrl-C cannot interrupt a wait that has no timeout.
_WAIT_INTERVAL_S = 0.2
# An open page polls several times within this, and a browser that was just started usually loads it.
_FAILURE_DISPLAY_TIMEOUT_S = 3


@dataclass(frozen=True, kw_only=True)
class Views:
    """These answer the requests of the three views of `session`."""

    session: ReviewSession
    by_gloss: GlossView
    in_order: OrderView
    doubtful: DoubtfulView


class SessionHost(Progress):
    """A host is the progress callback of the loading. It shows each report on the page, and passes it to `progress`."""

    def __init__(self, destination: Destination, progress: Progress) -> None:
        self.destination = destination
        self._progress = progress
        self._loading_progress = LoadingProgress(task="Opening the recordings")
        self._notes: list[str] = []
        self._error: str | None = None
        self._views: Views | None = None
        self._has_client = False
        self._failure_sent = threading.Event()
        self._finished = threading.Event()

    @override
    def advance(self, task: str, share_done: float) -> None:
        self._loading_progress = LoadingProgress(task=replace_surrogates(task), fraction=float(share_done))
        self._progress.advance(task, share_done)

    @override
    def note(self, message: str) -> None:
        self._notes.append(replace_surrogates(message))
        self._progress.note(message)

    @property
    def views(self) -> Views:
        """Return the views. Raise RequestError until the session is open."""
        if self._views is None:
            raise RequestError(HTTPStatus.SERVICE_UNAVAILABLE, self._error or "The recordings are still loading.")
        return self._views

    @property
    def session(self) -> ReviewSession:
        """Return the session. Raise RequestError until it is open."""
        return self.views.session

    @property
    def is_finished(self) -> bool:
        """Return whether the reviewer has chosen Finish."""
        return self._finished.is_set()

    def open_session(self, session: ReviewSession) -> None:
        """Replay the journal, and start answering the requests of the views."""
        self._loading_progress = LoadingProgress(task="Reading earlier decisions")
        with session.lock_ranker():
            reference_clips = ReferenceClips(session)
        self._views = Views(
            session=session,
            by_gloss=GlossView(session, reference_clips),
            in_order=OrderView(session, reference_clips),
            doubtful=DoubtfulView(session, reference_clips),
        )

    def show_failure(self, error: SignSpotError, *, is_browser_opening: bool) -> None:
        """Wait briefly for a page to fetch `error`, because the reviewer may have no terminal."""
        self._error = replace_surrogates(str(error))
        if is_browser_opening or self._has_client:
            self._failure_sent.wait(_FAILURE_DISPLAY_TIMEOUT_S)

    def wait_until_finished(self) -> None:
        """Block until the reviewer has chosen Finish."""
        while not self._finished.wait(_WAIT_INTERVAL_S):
            pass

    def finish_review(self) -> EmptyMessage:
        """Write all decisions and end the review. Raise RequestError if a file cannot be written."""
        if pending_writes := self.session.store.flush().pending_writes:
            reasons = " ".join(write.reason for write in pending_writes)
            raise RequestError(HTTPStatus.CONFLICT, f"Some glosses are not written yet. {reasons}")
        self._finished.set()
        return EmptyMessage()

    def get_status(self) -> SessionStatus:
        """Return what the page polls. This never waits for the ranker."""
        self._has_client = True
        status = SessionStatus(
            state="loading", destination=self.destination, progress=self._loading_progress, notes=list(self._notes)
        )
        if self._error:
            self._failure_sent.set()
            return replace(status, state="failed", error=self._error)
        return _add_session_status(status, self._views.session) if self._views else status


def _add_session_status(status: SessionStatus, session: ReviewSession) -> SessionStatus:
    corpus = session.corpus
    store_status = session.store.get_status()
    pending_writes = [
        PendingWriteSummary(file=replace_surrogates(str(write.file)), reason=replace_surrogates(write.reason))
        for write in store_status.pending_writes
    ]
    return replace(
        status,
        state="ready",
        notes=[*status.notes, *map(replace_surrogates, store_status.conflicts)],
        recordings=[_summarize_recording(session, recording_id) for recording_id in range(corpus.reviewed_count)],
        initial_glosses=[corpus.translate_gloss(gloss, corpus.main_language) for gloss in corpus.initial_glosses],
        confirmed_count=store_status.confirmed_count,
        pending_writes=pending_writes,
        lost_count=store_status.lost_count,
        can_undo=store_status.can_undo,
        revision=store_status.revision,
    )


def _summarize_recording(session: ReviewSession, recording_id: int) -> RecordingSummary:
    recording = session.corpus.recordings[recording_id]
    state = session.states[recording_id]
    span = session.corpus.get_review_span(recording_id)
    return RecordingSummary(
        id=recording_id,
        key=session.store.keys[recording_id],
        file=replace_surrogates(recording.path.name),
        signer=replace_surrogates(recording.signer.name),
        start_ms=span.start_ms,
        end_ms=span.end_ms,
        gloss_count=len(state.signer.tokens) + len(state.added_glosses),
    )
