"""This module loads the tracks of recordings and dictionary clips."""

import copy
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Self

from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.progress import Progress
from elan_signspot.core.recording import Media
from elan_signspot.corpus.dictionary import DictionaryClip
from elan_signspot.dataset.clips import require_clip_duration
from elan_signspot.dataset.dataset import Dataset, SignerRecording, TrackedRecording
from elan_signspot.dataset.pairing_validation import validate_pairing
from elan_signspot.features.signer_motion import SignerMotion
from elan_signspot.features.skeleton import Skeleton, extract_skeleton
from elan_signspot.models.sources import Source
from elan_signspot.runtime.batch import SkipLog
from elan_signspot.tracking.tracker import Tracker

# Two hours of signing, which take about 200 MB. Recordings beyond this budget are loaded again on each pass.
MAX_RETAINED_FRAMES = 180_000


@dataclass(frozen=True, eq=False)
class TrackedClip:
    """This is a dictionary clip after tracking."""

    skeleton: Skeleton
    source: Source
    gloss: str


def build_clip_source(clip: DictionaryClip, media_digest: str) -> Source:
    """Return the identity under which a model stores `clip`."""
    return Source(recording=clip.name, participant="", media_digest=media_digest)


class RecordingLoader:
    """A loader tracks recordings and clips, and validates the pairing of each recording once.

    With `retain_recordings`, it holds up to MAX_RETAINED_FRAMES in memory, for commands that make several passes.
    """

    def __init__(
        self, tracker: Tracker, skip_log: SkipLog, progress: Progress, *, retain_recordings: bool = False
    ) -> None:
        self.tracker = tracker
        self.skip_log = skip_log
        self.progress = progress
        self._remaining_frame_budget = MAX_RETAINED_FRAMES if retain_recordings else 0
        self._retained_motions: dict[SignerRecording, SignerMotion] = {}
        self._validated_recordings: set[SignerRecording] = set()

    @classmethod
    def from_dataset(cls, dataset: Dataset, tracker: Tracker, *, retain_recordings: bool = False) -> Self:
        """Return a loader that reports to the skip log and the progress callback of `dataset`."""
        return cls(tracker, dataset.skip_log, dataset.progress, retain_recordings=retain_recordings)

    def load_recording(self, recording: SignerRecording) -> TrackedRecording:
        """Return `recording` with its motion. Raise SignSpotError if tracking or pairing validation fails."""
        motion = self._retained_motions.get(recording)
        if motion is None:
            track = self.tracker.track_media(recording.media, recording.tracked_intervals)
            motion = SignerMotion.from_signer(track, recording.signer)
            self._validate_once(recording, motion)
            if motion.frame_count <= self._remaining_frame_budget:
                self._remaining_frame_budget -= motion.frame_count
                self._retained_motions[recording] = motion
        # Frame embeddings are memoized for as long as a motion object lives. A shallow copy shares the arrays but not
        # the embeddings. Those would exceed the budget, and would make the rounding of span vectors (float32 prefix
        # sums over all embedded frames) depend on earlier passes.
        return TrackedRecording(recording.path, recording.signer, copy.copy(motion))

    def process_recordings[T](
        self, recordings: Sequence[SignerRecording], function: Callable[[TrackedRecording], T]
    ) -> list[T]:
        """Load each of `recordings` and return the results of `function`. Failures go to the skip log."""
        return self.skip_log.process_each(recordings, lambda recording: function(self.load_recording(recording)))

    def process_clips[T](self, clips: Sequence[DictionaryClip], function: Callable[[TrackedClip], T]) -> list[T]:
        """Load each of `clips` and return the results of `function`. Failures go to the skip log."""
        number_by_clip = {clip: number for number, clip in enumerate(clips, start=1)}
        self.tracker.prefetch_media(Media(clip.path) for clip in clips)
        return self.skip_log.process_each(
            clips, lambda clip: function(self.load_clip(clip, completed_fraction=number_by_clip[clip] / len(clips)))
        )

    def load_clip(self, clip: DictionaryClip, *, completed_fraction: float) -> TrackedClip:
        """Return `clip` with its skeleton, and report that `completed_fraction` of its dictionary has been read."""
        track = self.tracker.track_media(Media(clip.path))
        require_clip_duration(clip.path, track.duration_ms)
        self.progress.advance("Reading the dictionary", completed_fraction)
        return TrackedClip(extract_skeleton(track), build_clip_source(clip, track.media_digest), clip.gloss)

    def _validate_once(self, recording: SignerRecording, motion: SignerMotion) -> None:
        if recording.other_media is None or recording in self._validated_recordings:
            return
        other_motions = self._iter_other_motions(recording) if recording.other_media else None
        validate_pairing(recording.path, recording.signer, motion, other_motions)
        self._validated_recordings.add(recording)

    def _iter_other_motions(self, recording: SignerRecording) -> Iterator[SignerMotion]:
        for media in recording.other_media or ():
            with suppress(SignSpotError):
                yield SignerMotion(self.tracker.track_media(media, recording.tracked_intervals), media.origin_ms)
