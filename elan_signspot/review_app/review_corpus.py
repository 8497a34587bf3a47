"""This module loads what a review shows, and gives each recording and dictionary clip the id that the page uses."""

import threading
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from http import HTTPStatus

from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.intervals import IntervalSet, Span
from elan_signspot.core.recording import Media
from elan_signspot.core.track import Track
from elan_signspot.corpus.dictionary import DictionaryClip
from elan_signspot.corpus.filenames import is_pose
from elan_signspot.corpus.tier_conventions import resolve_gloss
from elan_signspot.dataset.dataset import Dataset, SignerRecording
from elan_signspot.dataset.loader import RecordingLoader
from elan_signspot.features.signer_motion import SignerMotion
from elan_signspot.models.model import Model
from elan_signspot.retrieval.corpus_ranker import CorpusRanker
from elan_signspot.retrieval.embedding_index import STEP_MS
from elan_signspot.retrieval.index_cache import IndexCache, IndexedRecording
from elan_signspot.retrieval.queries import build_gloss_queries
from elan_signspot.review_app.frames import FrameRenderer
from elan_signspot.review_app.messages import FramesQuery
from elan_signspot.review_app.request_errors import RequestError
from elan_signspot.suggestion.dictionary_cache import load_clip_references
from elan_signspot.tracking.tracker import Tracker


@dataclass(frozen=True, kw_only=True)
class ReviewInputs:
    """These are the inputs of a review, before tracking. `model` is mapped to the lexicon of `dataset`."""

    dataset: Dataset
    model: Model
    recordings: Sequence[SignerRecording]
    """Those to review."""
    reference_recordings: Sequence[SignerRecording] = ()
    """Those that only contribute their tokens."""
    clips: Sequence[DictionaryClip] = ()
    intervals: IntervalSet | None = None
    """The only times to review, or None for all. A video is then tracked only there, and at its tokens."""
    glosses: Sequence[str] = ()
    """The glosses to start with, as the user wrote them."""


class ReviewCorpus:
    """The ids number the recordings to review, then the reference recordings, then the dictionary clips.

    Only one thread at a time may use `ranker`. The methods are thread-safe.
    """

    def __init__(self, inputs: ReviewInputs, tracker: Tracker, display_tracker: Tracker, jobs: int | None) -> None:
        """Track and index `inputs`. `display_tracker` loads the tracks that are needed while the ranker is busy."""
        dataset = inputs.dataset
        self.lexicon = dataset.lexicon
        self.clips = inputs.clips
        self._intervals = inputs.intervals
        self._display_tracker = display_tracker
        self._display_lock = threading.Lock()
        self._renderer = FrameRenderer(self.load_track)

        recordings = [_restrict_recording(recording, inputs.intervals) for recording in inputs.recordings]
        references = [_restrict_recording(recording, IntervalSet([])) for recording in inputs.reference_recordings]
        if inputs.intervals is not None:
            recordings = [_restrict_tracking(recording, inputs.intervals.spans) for recording in recordings]
            references = [_restrict_tracking(recording, ()) for recording in references]
        loader = RecordingLoader.from_dataset(dataset, tracker)
        self.model = inputs.model.add_references(load_clip_references(inputs.model, inputs.clips, loader))
        queries = build_gloss_queries(
            inputs.glosses, dataset=dataset, recordings=[*recordings, *references], model=self.model
        )
        self.initial_glosses = [query.gloss for query in queries]

        index_cache = IndexCache(self.model, tracker)
        self.indexed_recordings = _load_complete_files([*recordings, *references], index_cache, dataset, jobs)
        self.recordings = [indexed.recording for indexed in self.indexed_recordings]
        self.reviewed_count = len(set(recordings).intersection(self.recordings))
        if not self.reviewed_count:
            problem = "no signer to review has media that can be used"
            raise SignSpotError(dataset.files[0], problem, "Correct the files that were skipped")
        self.id_by_recording = {recording: index for index, recording in enumerate(self.recordings)}
        self.ranker = CorpusRanker(self.indexed_recordings, index_cache)
        self._tracked_intervals_by_media = _merge_tracked_intervals(self.recordings)
        self._media_ends_ms = [_find_media_end_ms(indexed, tracker) for indexed in self.indexed_recordings]

    @cached_property
    def main_language(self) -> str:
        """Return the language of most tokens, in which glosses are listed."""
        token_counts = Counter[str]()
        for recording in self.recordings[: self.reviewed_count]:
            token_counts[recording.signer.language] += len(recording.signer.tokens)
        return token_counts.most_common(1)[0][0]

    def get_recording(self, recording_id: int) -> SignerRecording:
        """Return the recording to review that has `recording_id`. Raise RequestError if there is none."""
        if not 0 <= recording_id < self.reviewed_count:
            raise _make_unknown_id_error(recording_id)
        return self.recordings[recording_id]

    def get_media_span(self, recording_id: int) -> Span:
        """Return the times of a recording that its media shows."""
        origin_ms = self.recordings[recording_id].media.origin_ms
        start_ms = max(0, -origin_ms)
        return Span(start_ms, max(start_ms, self._media_ends_ms[recording_id] - origin_ms))

    def get_review_span(self, recording_id: int) -> Span:
        """Return the times of a recording from the first to the last that are to be reviewed."""
        span = self.get_media_span(recording_id)
        if not (self._intervals and self._intervals.spans):
            return span
        start_ms = max(span.start_ms, self._intervals.spans[0].start_ms)
        return Span(start_ms, max(start_ms, min(span.end_ms, self._intervals.spans[-1].end_ms)))

    def is_reviewed(self, recording_id: int, span: Span) -> bool:
        """Return whether `span` of a recording is part of this review, and not only a reference."""
        is_selected = self._intervals is None or self._intervals.contains_midpoint(span)
        return recording_id < self.reviewed_count and is_selected

    def resolve_gloss(self, text: str, language: str) -> str:
        """Return the lexicon's gloss for `text` in `language`, or `text` itself if it is new."""
        return resolve_gloss(text, self.lexicon, language=language) or text

    def translate_gloss(self, gloss: str, language: str) -> str:
        """Return the text in `language` that `resolve_gloss` maps back to `gloss`."""
        text = self.lexicon.translate_gloss(gloss, language)
        # Two signs can have the same name in a second language.
        return text if self.resolve_gloss(text, language) == gloss else gloss

    def load_track(self, media: Media) -> Track:
        """Return the track of `media`."""
        with self._display_lock:
            return self._display_tracker.track_media(media, self._tracked_intervals_by_media.get(media))

    def load_motion(self, recording: SignerRecording) -> SignerMotion:
        """Return a motion of `recording` that is not shared with the ranker."""
        return SignerMotion.from_signer(self.load_track(recording.media), recording.signer)

    def render_sheet(self, query: FramesQuery) -> bytes:
        """Return the JPEG sprite sheet of a recording or a dictionary clip."""
        clip_index = query.recording - len(self.recordings)
        if clip_index >= len(self.clips):
            raise _make_unknown_id_error(query.recording)
        media = self.recordings[query.recording].media if clip_index < 0 else Media(self.clips[clip_index].path)
        return self._renderer.render_sheet(media, query.start_ms, query.frame_count, query.size_px)


def _restrict_recording(recording: SignerRecording, intervals: IntervalSet | None) -> SignerRecording:
    """Return `recording` with all the time outside `intervals` reserved, so that nothing is offered there."""
    if intervals is None:
        return recording
    reserved_intervals = (*recording.signer.reserved_intervals, *intervals.compute_complement().spans)
    return replace(recording, signer=replace(recording.signer, reserved_intervals=reserved_intervals))


def _restrict_tracking(recording: SignerRecording, selections: Sequence[Span]) -> SignerRecording:
    """Return `recording` to be tracked only in `selections` and at its tokens. A `.pose` file is always read whole."""
    if is_pose(recording.media.path):
        return recording
    return replace(recording, tracked_intervals=IntervalSet([*selections, *recording.signer.tokens]))


def _merge_tracked_intervals(recordings: Sequence[SignerRecording]) -> dict[Media, IntervalSet]:
    """Return the times to track of each media that is not tracked whole."""
    spans_by_media = defaultdict[Media, list[Span]](list)
    for recording in recordings:
        if recording.tracked_intervals is not None:
            spans_by_media[recording.media] += recording.tracked_intervals.spans
    return {media: IntervalSet(spans) for media, spans in spans_by_media.items()}


def _find_media_end_ms(indexed: IndexedRecording, tracker: Tracker) -> int:
    """Return the end of the media of `indexed`, on its own timeline. A partial track ends with its last chunk."""
    recording = indexed.recording
    end_ms = indexed.index.step_count * STEP_MS
    if recording.tracked_intervals is None:
        return end_ms
    return max(end_ms, int(tracker.track_video(recording.media, recording.tracked_intervals).plan.end_ms))


def _load_complete_files(
    recordings: Sequence[SignerRecording], index_cache: IndexCache, dataset: Dataset, jobs: int | None
) -> list[IndexedRecording]:
    """Load `recordings`. A file is left out if a signer with tokens fails, because its signers may be swapped."""
    indexed_recordings = index_cache.load_recordings(recordings, dataset.skip_log, jobs)
    failed_recordings = set(recordings).difference(indexed.recording for indexed in indexed_recordings)
    failed_paths = {recording.path for recording in failed_recordings if recording.signer.tokens}
    for indexed in indexed_recordings:
        if indexed.recording.path in failed_paths:
            dataset.skip_log.record_skip(indexed.recording, "the other signer's glosses cannot be used")
    return [indexed for indexed in indexed_recordings if indexed.recording.path not in failed_paths]


def _make_unknown_id_error(recording_id: int) -> RequestError:
    return RequestError(HTTPStatus.NOT_FOUND, f"Recording {recording_id} is not part of this review. Reload the page.")
