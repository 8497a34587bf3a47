"""This module answers the requests of the view "In order": a recording's timeline, its segments, and completions."""

from collections.abc import Sequence
from functools import cache, lru_cache
from http import HTTPStatus

import numpy as np

from elan_signspot.core.arrays import FrameSpans
from elan_signspot.core.intervals import Span, sort_by_time
from elan_signspot.core.recording import Signer
from elan_signspot.core.track import FRAME_MS
from elan_signspot.corpus.signers import merge_overlapping_tokens
from elan_signspot.formats.eaf import MAX_TIME_MS
from elan_signspot.review_app.completion import complete_prefix, estimate_gloss_probabilities
from elan_signspot.review_app.messages import (
    Clip,
    Completion,
    CompletionQuery,
    EnergyCurve,
    GlossedClip,
    Segment,
    SegmentCandidate,
    SegmentsQuery,
    Timeline,
    TimelineQuery,
)
from elan_signspot.review_app.recording_state import find_annotated_hands
from elan_signspot.review_app.reference_clips import ReferenceClips
from elan_signspot.review_app.request_errors import RequestError
from elan_signspot.review_app.segment_queue import SegmentQueue
from elan_signspot.review_app.session import ReviewSession

# A queue takes 0.3 MB per minute of video.
_MAX_RETAINED_QUEUES = 8
_ENERGY_DECIMAL_COUNT = 3


class OrderView:
    """Every gloss is shown in the language of its recording's tiers."""

    def __init__(self, session: ReviewSession, reference_clips: ReferenceClips) -> None:
        self._session = session
        self._corpus = session.corpus
        self._reference_clips = reference_clips
        self._get_queue = lru_cache(_MAX_RETAINED_QUEUES)(self._create_queue)
        # Each key press translates the whole lexicon.
        self._translate_gloss = cache(session.corpus.translate_gloss)

    def build_timeline(self, query: TimelineQuery) -> Timeline:
        """Return the glosses, the undecided segments and the motion energy of a recording."""
        recording = self._corpus.get_recording(query.recording)
        with self._session.lock_ranker() as ranker:
            spans = self._list_spans(query.recording, from_ms=0, max_count=None)
            motion = ranker.load_motion(recording)
            state = self._session.states[query.recording]
        get_hand = find_annotated_hands(recording.signer, motion.dominant_hand)
        file_glosses = merge_overlapping_tokens(state.signer.all_annotations)
        hand_by_annotation = {annotation: get_hand(annotation) for annotation in file_glosses} | state.added_glosses
        annotations = [
            GlossedClip(
                recording=query.recording,
                start_ms=annotation.start_ms,
                end_ms=annotation.end_ms,
                gloss=self._translate_gloss(annotation.value, recording.signer.language),
                hand=hand_by_annotation[annotation],
            )
            for annotation in sort_by_time(hand_by_annotation)
        ]
        frames = np.arange(motion.frame_count)
        energies = motion.compute_motion_energy(FrameSpans(frames, frames + 1)).astype(float).clip(min=0)
        energy = EnergyCurve(
            start_ms=-recording.media.origin_ms, step_ms=FRAME_MS, values=energies.round(_ENERGY_DECIMAL_COUNT).tolist()
        )
        segments = [Clip.from_span(query.recording, span) for span in spans]
        return Timeline(annotations=annotations, segments=segments, energy=energy)

    def list_segments(self, query: SegmentsQuery) -> list[Segment]:
        """Return the next undecided segments with their candidates."""
        self._corpus.get_recording(query.recording)
        earlier_spans = [Span(-MAX_TIME_MS, query.from_ms)] if query.is_boundary else []
        with self._session.lock_ranker():
            spans = self._list_spans(query.recording, query.from_ms, query.count, earlier_spans)
            return [self._build_segment(query.recording, span) for span in spans]

    def classify_clip(self, clip: Clip) -> Segment:
        """Return `clip`, whose edges the reviewer has chosen, with its candidates."""
        self._validate_clip(clip)
        with self._session.lock_ranker():
            return self._build_segment(clip.recording, clip.span)

    def complete_gloss(self, query: CompletionQuery) -> list[Completion]:
        """Return the glosses that complete the typed text, the most probable for the clip first."""
        self._validate_clip(query)
        recording = self._corpus.recordings[query.recording]
        language = recording.signer.language
        with self._session.lock_ranker() as ranker:
            added_glosses = [added.value for state in self._session.states for added in state.added_glosses]
            vocabulary = [*self._corpus.lexicon.signs, *added_glosses]
            probabilities = estimate_gloss_probabilities(ranker, recording, query.span, vocabulary)
            probability_by_text = {
                self._translate_gloss(gloss, language): probability for gloss, probability in probabilities.items()
            }
            return [
                Completion(
                    gloss=text,
                    reference=self._reference_clips.find_clip(self._corpus.resolve_gloss(text, language)),
                    is_new=text not in probability_by_text,
                )
                for text in complete_prefix(query.prefix, probability_by_text, query.passed.split("\n"))
            ]

    def _validate_clip(self, clip: Clip) -> None:
        self._corpus.get_recording(clip.recording)
        if clip.start_ms >= clip.end_ms:
            raise RequestError(HTTPStatus.BAD_REQUEST, "The request is malformed: end_ms must exceed start_ms.")

    def _create_queue(self, recording_id: int, signer: Signer) -> SegmentQueue:
        """Return a new queue. `signer` is part of the cache's key, because a queue omits the time of their glosses."""
        return SegmentQueue(self._corpus.ranker, self._corpus.recordings[recording_id])

    def _list_spans(
        self, recording_id: int, from_ms: int, max_count: int | None, excluded_spans: Sequence[Span] = ()
    ) -> list[Span]:
        state = self._session.states[recording_id]
        decided_spans = [*state.added_glosses, *state.skipped_spans, *excluded_spans]
        queue = self._get_queue(recording_id, state.signer)
        return queue.list_spans(decided_spans, from_ms, max_count, confirmed=state.added_glosses)

    def _build_segment(self, recording_id: int, span: Span) -> Segment:
        recording = self._corpus.recordings[recording_id]
        spotting = self._corpus.ranker.classify_span(recording, span)
        candidates = [
            SegmentCandidate(
                gloss=self._translate_gloss(candidate.gloss, recording.signer.language),
                confidence=candidate.confidence,
                reference=self._reference_clips.find_clip(candidate.gloss),
            )
            for candidate in spotting.candidates
        ]
        return Segment(
            recording=recording_id,
            start_ms=span.start_ms,
            end_ms=span.end_ms,
            hand=spotting.hand,
            candidates=candidates,
        )
