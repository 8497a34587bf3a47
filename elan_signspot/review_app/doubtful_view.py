"""This module answers the request of the view "Doubtful glosses": disputed tokens, and glosses that look alike."""

import threading
import time
from collections.abc import Generator, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import compress, islice

from elan_signspot.core.annotation import Annotation
from elan_signspot.core.errors import SignSpotError
from elan_signspot.dataset.dataset import SignerRecording, TrackedRecording
from elan_signspot.models.model import Model
from elan_signspot.retrieval.index_cache import IndexedRecording
from elan_signspot.retrieval.similar_glosses import GlossPair, find_similar_glosses
from elan_signspot.review_app.messages import Clip, DoubtfulPair, DoubtfulToken, GlossedClip, LabelCheck
from elan_signspot.review_app.recording_state import find_annotated_hands
from elan_signspot.review_app.reference_clips import ReferenceClips
from elan_signspot.review_app.review_corpus import ReviewCorpus
from elan_signspot.review_app.session import ReviewSession
from elan_signspot.spotting.recipe import DefaultRecipe
from elan_signspot.training.label_errors import LabelError, LabelErrorDetector, split_into_folds

# A request checks only as many recordings as give this many undecided tokens.
TOKEN_BATCH_SIZE = 30
# After this time, a request returns with the tokens that it has, even none. The page then repeats it.
BATCH_TIMEOUT_S = 2
# Recordings are scored together until they have this many tokens. More would take memory, and save little time.
MIN_SCORED_TOKEN_COUNT = 3000
MAX_PAIR_COUNT = 10
MAX_TOKENS_PER_PAIRED_GLOSS = 6

type _DisputedToken = tuple[int, LabelError]


class DoubtfulView:
    """The check covers the glosses that the files had at the start. A token that was kept or changed is left out."""

    def __init__(self, session: ReviewSession, reference_clips: ReferenceClips) -> None:
        self._session = session
        self._corpus = session.corpus
        self._reference_clips = reference_clips
        # The check takes long and does not need the ranker, so it has its own lock.
        self._check_lock = threading.Lock()
        self._check = _LabelCheck(session.corpus)
        self._pairs: list[GlossPair] | None = None

    def check_labels(self) -> LabelCheck:
        """Return a batch of disputed tokens, most confident first, and the most similar pairs of glosses."""
        with self._check_lock:
            deadline_s = time.monotonic() + BATCH_TIMEOUT_S
            if self._pairs is None:
                self._pairs = self._find_pairs()
            disputed_tokens = self._collect_disputed_tokens(deadline_s)
            checked_fraction = self._check.checked_fraction
        with self._session.lock_ranker():
            return LabelCheck(
                tokens=[self._describe_dispute(recording_id, error) for recording_id, error in disputed_tokens],
                pairs=list(islice(filter(None, map(self._describe_pair, self._pairs)), MAX_PAIR_COUNT)),
                checked_fraction=checked_fraction,
            )

    def _find_pairs(self) -> list[GlossPair]:
        with self._session.lock_ranker() as ranker:
            classifier = ranker.get_token_classifier()
        return find_similar_glosses([indexed.references for indexed in self._corpus.indexed_recordings], classifier)

    def _collect_disputed_tokens(self, deadline_s: float) -> list[_DisputedToken]:
        """Continue the check until it has a batch. It advances by at least one step, even after `deadline_s`."""
        undecided_tokens = self._select_undecided(self._check.disputed_tokens)
        while len(undecided_tokens) < TOKEN_BATCH_SIZE and self._check.checked_fraction < 1:
            undecided_tokens += self._select_undecided(self._check.run_step())
            if time.monotonic() >= deadline_s:
                break
        return sorted(undecided_tokens, key=lambda token: -token[1].confidence)

    def _select_undecided(self, tokens: Sequence[_DisputedToken]) -> list[_DisputedToken]:
        with self._session.lock_ranker():
            return [
                (recording_id, error)
                for recording_id, error in tokens
                if self._is_undecided(recording_id, Annotation(error.start_ms, error.end_ms, error.value))
            ]

    def _is_undecided(self, recording_id: int, token: Annotation) -> bool:
        is_reviewed = self._corpus.is_reviewed(recording_id, token)
        return is_reviewed and self._session.states[recording_id].is_undecided(token)

    def _describe_token(self, recording_id: int, token: Annotation) -> GlossedClip:
        indexed = self._corpus.indexed_recordings[recording_id]
        signer = indexed.recording.signer
        return GlossedClip(
            recording=recording_id,
            start_ms=token.start_ms,
            end_ms=token.end_ms,
            gloss=self._corpus.translate_gloss(token.value, signer.language),
            hand=find_annotated_hands(signer, indexed.dominant_hand)(token),
        )

    def _describe_dispute(self, recording_id: int, error: LabelError) -> DoubtfulToken:
        clip = self._describe_token(recording_id, error)
        language = self._corpus.recordings[recording_id].signer.language
        return DoubtfulToken(
            recording=recording_id,
            start_ms=clip.start_ms,
            end_ms=clip.end_ms,
            gloss=clip.gloss,
            hand=clip.hand,
            alternative=self._corpus.translate_gloss(error.alternative, language),
            confidence=error.confidence,
            references=self._reference_clips.list_clips(error.value, excluded=Clip.from_span(recording_id, error)),
            alternative_references=self._reference_clips.list_clips(error.alternative),
        )

    def _describe_pair(self, pair: GlossPair) -> DoubtfulPair | None:
        """Return a batch of undecided tokens of each gloss of `pair`, or None if either has none."""
        kept_glosses = {token.value for state in self._session.states for token in state.kept_glosses}
        all_clips = []
        for gloss in pair.glosses:
            tokens = self._reference_clips.list_tokens(gloss)
            # A reviewer who keeps tokens of both glosses tells them apart, and is not asked about further batches.
            tokens = tokens[:MAX_TOKENS_PER_PAIRED_GLOSS] if kept_glosses.issuperset(pair.glosses) else tokens
            undecided_tokens = (token for token in tokens if self._is_undecided(*token))
            batch = islice(undecided_tokens, MAX_TOKENS_PER_PAIRED_GLOSS)
            all_clips.append([self._describe_token(*token) for token in batch])
        if not all(all_clips):
            return None
        glosses = [self._corpus.translate_gloss(gloss, self._corpus.main_language) for gloss in pair.glosses]
        return DoubtfulPair(glosses=glosses, similarity=pair.similarity, clips=all_clips)


class _LabelCheck:
    """A check judges the tokens of each recording by the model and by the rest of `corpus`, in short steps."""

    def __init__(self, corpus: ReviewCorpus) -> None:
        self.disputed_tokens: list[_DisputedToken] = []
        self._corpus = corpus
        self._glossed = [indexed for indexed in corpus.indexed_recordings if indexed.tokens]
        self._checked_count = 0
        self._steps = self._iter_steps()

    @property
    def checked_fraction(self) -> float:
        """Return the fraction of the glossed recordings that have been checked."""
        return self._checked_count / len(self._glossed) if self._glossed else 1

    def run_step(self) -> list[_DisputedToken]:
        """Return the tokens that the next step adds to `disputed_tokens`."""
        new_tokens = next(self._steps, None)
        if new_tokens is None:  # An earlier step has raised an exception, which ends a generator.
            self._checked_count = len(self._glossed)
            return []
        self.disputed_tokens += new_tokens
        if self._checked_count == len(self._glossed):
            self._steps.close()  # This frees the last fold's classifier.
        return new_tokens

    def _iter_steps(self) -> Generator[list[_DisputedToken]]:
        token_references = []
        for indexed in self._glossed:
            token_references.append(replace(indexed.references, source=indexed.recording.source))
            yield []
        model = self._corpus.model.add_references(token_references)
        indexed_by_recording = {indexed.recording: indexed for indexed in self._glossed}
        for fold in split_into_folds(model, list(indexed_by_recording)):
            yield []
            yield from self._check_fold(model, [indexed_by_recording[recording] for recording in fold])

    def _check_fold(self, model: Model, fold: Sequence[IndexedRecording]) -> Iterator[list[_DisputedToken]]:
        detector = LabelErrorDetector(model, DefaultRecipe(), [indexed.recording.source for indexed in fold])
        for batch in _iter_batches(fold):
            yield []
            masks = detector.find_suspects([indexed.references for indexed in batch])
            for indexed, is_suspect in zip(batch, masks, strict=True):
                errors = self._find_errors(detector, indexed.recording, tuple(compress(indexed.tokens, is_suspect)))
                self._checked_count += 1
                yield [(self._corpus.id_by_recording[indexed.recording], error) for error in errors]

    def _find_errors(
        self, detector: LabelErrorDetector, recording: SignerRecording, suspects: tuple[Annotation, ...]
    ) -> list[LabelError]:
        """Return the errors among `suspects`. The track of `recording` is loaded only if there are any."""
        if suspects:
            signer = replace(recording.signer, tokens=suspects)
            # If the media has gone since the start, its tokens could not be shown either.
            with suppress(SignSpotError):
                motion = self._corpus.load_motion(recording)
                return detector.find_errors(TrackedRecording(recording.path, signer, motion))
        return []


def _iter_batches(recordings: Sequence[IndexedRecording]) -> Iterator[list[IndexedRecording]]:
    """Yield consecutive `recordings` in lists that, except for the last, have MIN_SCORED_TOKEN_COUNT tokens or more."""
    batch = []
    token_count = 0
    for indexed in recordings:
        batch.append(indexed)
        token_count += len(indexed.tokens)
        if token_count >= MIN_SCORED_TOKEN_COUNT:
            yield batch
            batch = []
            token_count = 0
    if batch:
        yield batch
