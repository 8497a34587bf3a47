"""A session records a reviewer's decisions, and keeps the ranker in step with the journal."""

import threading
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from http import HTTPStatus

from elan_signspot.core.annotation import Annotation
from elan_signspot.corpus.tier_conventions import get_exclusion_reason
from elan_signspot.retrieval import corpus_ranker
from elan_signspot.retrieval.corpus_ranker import CorpusRanker
from elan_signspot.review_app.decision_store import DecisionSnapshot, DecisionStore
from elan_signspot.review_app.decisions import Commit, Decision
from elan_signspot.review_app.messages import CommitResponse, EmptyMessage, RestoreRequest, UndoResponse
from elan_signspot.review_app.recording_state import RecordingState, apply_decisions
from elan_signspot.review_app.request_errors import RequestError
from elan_signspot.review_app.review_corpus import ReviewCorpus

# A commit's response waits this long for the write, so that it can name conflicts. Later ones become notes.
_CONFLICT_TIMEOUT_S = 0.3


class ReviewSession:
    """A commit only goes to `store`, so it never waits for the ranker, which learns it before the next query."""

    def __init__(self, corpus: ReviewCorpus, store: DecisionStore) -> None:
        self.corpus = corpus
        self.store = store
        self.states = [RecordingState(signer=recording.signer) for recording in corpus.recordings]
        """The state by recording id. A change replaces an element. Read it within `lock_ranker`."""
        self.snapshot = DecisionSnapshot(decisions={}, retracted={})
        """The decisions that `states` and the ranker reflect."""
        self._lock = threading.RLock()

    @contextmanager
    def lock_ranker(self) -> Iterator[CorpusRanker]:
        """Yield the ranker to one thread at a time, once it has learned every decision in the journal."""
        with self._lock:
            snapshot = self.store.get_snapshot()
            if snapshot is not self.snapshot:
                self._apply_snapshot(snapshot)
            yield self.corpus.ranker

    def record_commit(self, commit: Commit) -> CommitResponse:
        """Store `commit` durably. Raise RequestError or InvalidCommitError if any of its decisions is invalid."""
        for decision in commit.decisions:
            self.corpus.get_recording(decision.recording)
            if decision.start_ms >= self.corpus.get_media_span(decision.recording).end_ms:
                sentence = f"The span {decision.start_ms}-{decision.end_ms} ms starts after the end of the recording."
                raise RequestError(HTTPStatus.BAD_REQUEST, sentence)
        revision = self.store.commit(commit)
        conflicts = self.store.wait_for_conflicts(commit.id, timeout_s=_CONFLICT_TIMEOUT_S)
        return CommitResponse(revision=revision, conflicts=conflicts)

    def undo_commit(self) -> UndoResponse:
        """Undo the last commit, which may be from an earlier session."""
        decisions = self.store.undo()
        return UndoResponse(revision=self.store.get_status().revision, decisions=decisions)

    def resolve_lost(self, request: RestoreRequest) -> EmptyMessage:
        """Restore or dismiss the confirmed glosses that another program has removed."""
        self.store.resolve_lost(request.restore)
        return EmptyMessage()

    def _apply_snapshot(self, snapshot: DecisionSnapshot) -> None:
        changed_ids = _find_changed_recordings(self.snapshot.decisions, snapshot.decisions)
        changed_ids |= _find_changed_recordings(self.snapshot.retracted, snapshot.retracted)
        decisions = _group_by_recording(snapshot.decisions)
        retracted = _group_by_recording(snapshot.retracted)
        for recording_id in sorted(changed_ids):
            signer = self.corpus.recordings[recording_id].signer
            state = apply_decisions(
                signer,
                retracted=retracted[recording_id],
                decisions=decisions[recording_id],
                resolve_gloss=partial(self.corpus.resolve_gloss, language=signer.language),
            )
            self._update_ranker(recording_id, self.states[recording_id], state)
            self.states[recording_id] = state
        self.snapshot = snapshot

    def _update_ranker(self, recording_id: int, old_state: RecordingState, new_state: RecordingState) -> None:
        ranker = self.corpus.ranker
        recording = self.corpus.recordings[recording_id]

        def convert_annotation(annotation: Annotation) -> corpus_ranker.Decision:
            return corpus_ranker.Decision(recording, annotation, annotation.value)

        # Additions come first. They can fail if the media has gone, and unlike removals they can be repeated.
        for annotation in new_state.added_glosses:
            if annotation in old_state.added_glosses:
                continue
            if get_exclusion_reason(annotation.value, self.corpus.lexicon):
                ranker.mark_glossed(convert_annotation(annotation))
            else:
                ranker.add_reference(convert_annotation(annotation))
        for annotation in new_state.rejections - old_state.rejections:
            ranker.add_rejection(convert_annotation(annotation))
        for annotation in old_state.added_glosses.keys() - new_state.added_glosses.keys():
            ranker.remove_reference(convert_annotation(annotation))
        for annotation in old_state.rejections - new_state.rejections:
            ranker.remove_rejection(convert_annotation(annotation))
        ranker.retain_glosses(recording, new_state.signer)


def _find_changed_recordings(old_decisions: Mapping[int, Decision], new_decisions: Mapping[int, Decision]) -> set[int]:
    changed_keys = old_decisions.keys() ^ new_decisions.keys()
    return {(old_decisions.get(key) or new_decisions[key]).recording for key in changed_keys}


def _group_by_recording(decisions: Mapping[int, Decision]) -> defaultdict[int, list[Decision]]:
    decisions_by_recording = defaultdict(list)
    for key in sorted(decisions):
        decisions_by_recording[decisions[key].recording].append(decisions[key])
    return decisions_by_recording
