"""This module chooses the clips that show what a gloss looks like. A person has glossed or confirmed each of them."""

import math
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, cached_property
from itertools import chain, islice

import numpy as np

from elan_signspot.core.annotation import Annotation
from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.recording import Media
from elan_signspot.review_app.messages import Clip
from elan_signspot.review_app.session import ReviewSession

REFERENCE_CLIP_COUNT = 3
# The typical tokens of a frequent gloss are chosen among this many.
_MAX_COMPARED_TOKENS = 200


class ReferenceClips:
    """Call the methods within `session.lock_ranker`."""

    def __init__(self, session: ReviewSession) -> None:
        self._session = session
        self._corpus = session.corpus
        self._get_typical_tokens = cache(self._sort_tokens)
        self._get_dictionary_clips = cache(self._load_dictionary_clips)

    def list_clips(self, gloss: str, max_count: int = REFERENCE_CLIP_COUNT, excluded: Clip | None = None) -> list[Clip]:
        """Return a dictionary clip of `gloss`, then its most typical tokens, then its confirmed ones."""
        dictionary_clips = self._get_dictionary_clips(gloss)
        clips = chain(dictionary_clips[:1], self._iter_corpus_clips(gloss), dictionary_clips[1:])
        return list(islice((clip for clip in clips if clip != excluded), max_count))

    def find_clip(self, gloss: str) -> Clip | None:
        """Return the best clip of `gloss`, or None if only a model has references of it."""
        return next(iter(self.list_clips(gloss, 1)), None)

    def list_tokens(self, gloss: str) -> list[tuple[int, Annotation]]:
        """Return the recording id and the token of each reference of `gloss` in the files as they were read."""
        indexed_recordings = self._corpus.indexed_recordings
        rows = self._rows_by_gloss.get(gloss, [])
        return [(recording_id, indexed_recordings[recording_id].tokens[row]) for recording_id, row in rows]

    @cached_property
    def _rows_by_gloss(self) -> dict[str, list[tuple[int, int]]]:
        rows_by_gloss = defaultdict(list)
        for recording_id, indexed in enumerate(self._corpus.indexed_recordings):
            for row, gloss in enumerate(indexed.references.glosses):
                rows_by_gloss[gloss].append((recording_id, row))
        return rows_by_gloss

    def _iter_corpus_clips(self, gloss: str) -> Iterator[Clip]:
        states = self._session.states
        for recording_id, token in self._get_typical_tokens(gloss):
            if token in states[recording_id].signer.tokens:
                yield Clip.from_span(recording_id, token)
        for recording_id, state in enumerate(states):
            yield from (Clip.from_span(recording_id, token) for token in state.added_glosses if token.value == gloss)

    def _sort_tokens(self, gloss: str) -> list[tuple[int, Annotation]]:
        """Return tokens of `gloss`, the nearest to their mean first. So a mislabeled one is shown last."""
        rows = self._rows_by_gloss.get(gloss)
        if not rows:
            return []
        stride = math.ceil(len(rows) / _MAX_COMPARED_TOKENS)
        all_references = [indexed.references for indexed in self._corpus.indexed_recordings]
        vectors = np.array([all_references[index].vectors[row] for index, row in rows[::stride]], np.float32)
        distances = np.linalg.norm(vectors - vectors.mean(axis=0), axis=1)
        tokens = self.list_tokens(gloss)[::stride]
        return [tokens[index] for index in distances.argsort(kind="stable")]

    def _load_dictionary_clips(self, gloss: str) -> list[Clip]:
        clips: list[Clip] = []
        for recording_id, clip in enumerate(self._corpus.clips, start=len(self._corpus.recordings)):
            if clip.gloss == gloss and len(clips) < REFERENCE_CLIP_COUNT:
                with suppress(SignSpotError):  # The error was reported when the dictionary was read.
                    duration_ms = round(self._corpus.load_track(Media(clip.path)).duration_ms)
                    clips.append(Clip(recording=recording_id, start_ms=0, end_ms=duration_ms))
        return clips
