"""This module runs a review from start to end. The calling thread loads it, so that Ctrl-C can cancel the tracking."""

from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path

from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.progress import Progress
from elan_signspot.review_app.browser_launch import open_in_browser
from elan_signspot.review_app.decision_store import DecisionStore, Destination
from elan_signspot.review_app.decisions import Confirm, Relabel, ReviewRecording
from elan_signspot.review_app.documents import get_document_path
from elan_signspot.review_app.journal import Journal
from elan_signspot.review_app.review_corpus import ReviewCorpus, ReviewInputs
from elan_signspot.review_app.review_result import ConfirmedGloss, ReviewResult, UnwrittenFile
from elan_signspot.review_app.server import start_server
from elan_signspot.review_app.session import ReviewSession
from elan_signspot.review_app.session_host import SessionHost
from elan_signspot.tracking.tracker import start_tracker


@dataclass(frozen=True, kw_only=True)
class RunOptions:
    """These are the options of `review` that do not select inputs."""

    port: int | None
    browser: bool
    jobs: int | None = None
    scheduler: str | None = None


def run_review(inputs: ReviewInputs, host: SessionHost, options: RunOptions, progress: Progress) -> ReviewResult:
    """Serve `inputs` until Finish or Ctrl-C. The URL, which holds the token, is reported only to `progress`."""
    session = None
    with ExitStack() as resources:
        journal = resources.enter_context(Journal())
        # The server stops first, so that the result has every commit that it has acknowledged.
        with suppress(KeyboardInterrupt), start_server(host, options.port) as url, ExitStack() as browser:
            progress.note(f"The review is at {url}")
            if options.browser:
                browser.enter_context(open_in_browser(url))
            try:
                session = _load_session(inputs, host, options, journal, resources)
                host.open_session(session)
            except SignSpotError as error:
                host.show_failure(error, is_browser_opening=options.browser)
                raise
            host.wait_until_finished()
        if session is None:
            return ReviewResult(confirmed=[], written_files=[], pending_writes=[], conflicts=[], is_finished=False)
        return _collect_result(session, host)


def _load_session(
    inputs: ReviewInputs, host: SessionHost, options: RunOptions, journal: Journal, resources: ExitStack
) -> ReviewSession:
    tracker = resources.enter_context(start_tracker(host, options.jobs, options.scheduler))
    corpus = ReviewCorpus(inputs, tracker, resources.enter_context(start_tracker(jobs=options.jobs)), options.jobs)
    recordings = [
        ReviewRecording(
            path=indexed.recording.path,
            signer=indexed.recording.signer,
            media=indexed.recording.media,
            dominant_hand=indexed.dominant_hand,
        )
        for indexed in corpus.indexed_recordings[: corpus.reviewed_count]
    ]
    tier_patterns = inputs.dataset.reader.config.tier_patterns
    store = DecisionStore(
        journal, recordings, destination=host.destination, lexicon=corpus.lexicon, tier_patterns=tier_patterns
    )
    return ReviewSession(corpus, resources.enter_context(store))


def _collect_result(session: ReviewSession, host: SessionHost) -> ReviewResult:
    corpus = session.corpus
    status = session.store.flush()
    snapshot = session.store.get_snapshot()
    decisions = snapshot.decisions.values()
    confirmed = [_describe_confirmation(corpus, decision) for decision in decisions if isinstance(decision, Confirm)]
    edits = [edit for edit in (*decisions, *snapshot.retracted.values()) if isinstance(edit, Confirm | Relabel)]
    edited_paths = {get_document_path(corpus.recordings[edit.recording].path) for edit in edits}
    path_by_name = {path.name: path for path in edited_paths}
    pending_writes = [
        UnwrittenFile(file=path_by_name.get(write.file, Path(write.file)), reason=write.reason)
        for write in status.pending_writes
    ]
    pending_names = {write.file for write in status.pending_writes}
    is_elan = host.destination is Destination.ELAN
    written_files = [] if is_elan else [path for path in edited_paths if path.name not in pending_names]
    tiers = session.store.deliver_tiers() if is_elan and host.is_finished else {}
    return ReviewResult(
        confirmed=confirmed,
        written_files=sorted(written_files),
        pending_writes=pending_writes,
        conflicts=session.store.get_status().conflicts,  # The delivery of tiers can add some.
        is_finished=host.is_finished,
        tiers=tiers,
    )


def _describe_confirmation(corpus: ReviewCorpus, decision: Confirm) -> ConfirmedGloss:
    indexed = corpus.indexed_recordings[decision.recording]
    signer = indexed.recording.signer
    return ConfirmedGloss(
        start_ms=decision.start_ms,
        end_ms=decision.end_ms,
        file=indexed.recording.path,
        signer=signer.name,
        gloss=corpus.translate_gloss(corpus.resolve_gloss(decision.gloss, signer.language), signer.language),
        hand=decision.hand,
        dominant_hand=indexed.dominant_hand,
    )
