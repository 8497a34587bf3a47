"""This module caches what a search needs of each recording. The entry names and array keys are a stored format.

A recording has two entries. Its index depends only on the media, so it stays valid when the EAF is edited. The vectors
of its tokens are in a small entry, which is replaced after an edit. A recording with `tracked_intervals` can use the
entries of its whole media, but writes none.
"""

import hashlib
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import compress
from pathlib import Path
from typing import Any

import numpy as np

from elan_signspot.core.annotation import Annotation, Hand
from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.recording import Media
from elan_signspot.corpus.filenames import is_pose
from elan_signspot.dataset.dataset import SignerRecording
from elan_signspot.dataset.loader import RecordingLoader
from elan_signspot.features.signer_motion import SignerMotion
from elan_signspot.formats.pose_units import find_source_video
from elan_signspot.models.model import Model
from elan_signspot.models.references import References
from elan_signspot.models.sources import Source
from elan_signspot.retrieval.embedding_index import EmbeddingIndex
from elan_signspot.runtime.batch import SkipLog
from elan_signspot.runtime.cache import get_cached_digest, get_entry_path, load_entry, save_entry
from elan_signspot.runtime.executor import start_workers
from elan_signspot.runtime.files import get_stat_signature
from elan_signspot.spotting.recipe import DefaultRecipe
from elan_signspot.tracking.track_cache import TRACKER_VERSION
from elan_signspot.tracking.tracker import Tracker

# Increment this with any change to the contents of an entry.
INDEX_VERSION = 3
# A classifier ignores the sources of references, and identifying those of a large corpus takes seconds.
UNIDENTIFIED_SOURCE = Source(recording="", participant="", media_digest="")


@dataclass(frozen=True, eq=False, kw_only=True)
class IndexedRecording:
    """This is one signer in one recording, with their index and the references of their usable tokens."""

    recording: SignerRecording
    index: EmbeddingIndex
    tokens: Sequence[Annotation]
    """The usable tokens, which are the rows of `references`."""
    references: References
    dominant_hand: Hand


class IndexCache:
    """This provides recordings that `model` has indexed. It builds missing entries from the tracks of `tracker`."""

    def __init__(self, model: Model, tracker: Tracker) -> None:
        self.model = model
        self._tracker = tracker
        self._network_digest = hashlib.sha256(model.encoder.weights + model.boundary_network.weights).hexdigest()[:16]

    def load_motion(self, recording: SignerRecording) -> SignerMotion:
        """Return the motion of `recording`, which is tracked if necessary."""
        track = self._tracker.track_media(recording.media, recording.tracked_intervals)
        return SignerMotion.from_signer(track, recording.signer)

    def load_recordings(
        self, recordings: Sequence[SignerRecording], skip_log: SkipLog, thread_count: int | None = None
    ) -> list[IndexedRecording]:
        """Return `recordings` with their indexes. Those that fail tracking or pairing validation go to `skip_log`.

        Entries are read on `thread_count` threads. They are built on the calling thread, as the tracker requires.
        """
        with start_workers(thread_count) as workers:
            cached = dict(zip(recordings, workers.executor.map(self._read_recording, recordings), strict=True))
        # A queued job would also answer pairing validation, which requests the same media with other intervals.
        self._tracker.prefetch_media(
            recording.media for recording in recordings if not cached[recording] and recording.tracked_intervals is None
        )
        number_by_recording = {recording: number for number, recording in enumerate(recordings, start=1)}
        loader = RecordingLoader(self._tracker, skip_log, skip_log.progress)

        def load_recording(recording: SignerRecording) -> IndexedRecording:
            skip_log.progress.advance("Searching", number_by_recording[recording] / len(recordings))
            return cached[recording] or self._build_recording(recording, loader)

        return skip_log.process_each(recordings, load_recording)

    def _read_recording(self, recording: SignerRecording) -> IndexedRecording | None:
        try:
            prefix = self._build_entry_prefix(recording.media)
        except SignSpotError:
            return None  # The error recurs, and is reported, when the entries are built.
        token_entry = load_entry(_get_token_path(prefix, recording))
        if token_entry is None or token_entry["token_digest"] != _compute_token_digest(recording):
            return None
        if recording.other_media is not None and not token_entry.get("is_pairing_validated"):
            return None
        index_entry = load_entry(_get_index_path(prefix, bool(token_entry["is_mirrored"])))
        return _parse_entries(recording, token_entry, index_entry) if index_entry else None

    def _build_recording(self, recording: SignerRecording, loader: RecordingLoader) -> IndexedRecording:
        motion = loader.load_recording(recording).motion
        prefix = self._build_entry_prefix(recording.media)
        # The tokens come first, because the rounding of their vectors depends on which frames are already embedded.
        is_usable = motion.find_usable_spans(recording.signer.tokens)
        spans = motion.convert_to_frames(recording.signer.tokens).select_rows(is_usable)
        vectors = DefaultRecipe().embed_spans(self.model, motion, spans) if len(spans) else np.empty((0, 0))
        token_entry = {
            "token_digest": _compute_token_digest(recording),
            "is_pairing_validated": recording.other_media is not None,
            "is_mirrored": motion.is_skeleton_mirrored,
            "dominant_hand": motion.dominant_hand.value,
            "is_usable": is_usable,
            "vectors": vectors.astype(np.float16),
            "frame_counts": spans.lengths,
        }
        is_complete = recording.tracked_intervals is None
        if is_complete:
            _try_save_entry(_get_token_path(prefix, recording), token_entry)

        index_path = _get_index_path(prefix, motion.is_skeleton_mirrored)
        index_entry = load_entry(index_path)
        if index_entry is None:
            index_entry = vars(EmbeddingIndex.from_motion(self.model, motion, recording.tracked_intervals))
            if is_complete:
                _try_save_entry(index_path, index_entry)
        return _parse_entries(recording, token_entry, index_entry)

    def _build_entry_prefix(self, media: Media) -> str:
        """Return the start of the names of the entries of `media`, without reading a file whose digest is cached."""
        media_digest = media.build_digest(get_cached_digest(media.path))
        prefix = f"{media_digest}-{self._network_digest}-{TRACKER_VERSION}-{INDEX_VERSION}"
        # The frame rate and the scale of a .pose file can come from the video beside it.
        video_path = find_source_video(media.path) if is_pose(media.path) else None
        signature = get_stat_signature(video_path) if video_path else None
        return f"{prefix}-{signature.size_bytes}" if signature else prefix


def _get_index_path(prefix: str, is_mirrored: bool) -> Path:
    return get_entry_path("search", f"{prefix}-{'mirrored' if is_mirrored else 'plain'}")


def _get_token_path(prefix: str, recording: SignerRecording) -> Path:
    owner = ascii((str(recording.path.resolve()), recording.signer.name))
    return get_entry_path("search", f"{prefix}-{hashlib.sha256(owner.encode()).hexdigest()[:16]}")


def _compute_token_digest(recording: SignerRecording) -> str:
    """Return a digest of what determines the token vectors and the dominant hand of `recording`, besides its media."""
    signer = recording.signer
    rows = [
        [(token.start_ms, token.end_ms, token.value) for token in tokens]
        for tokens in (signer.tokens, signer.right_tier_tokens, signer.left_tier_tokens)
    ]
    return hashlib.sha256(ascii((recording.media.origin_ms, rows)).encode()).hexdigest()


def _parse_entries(
    recording: SignerRecording, token_entry: dict[str, Any], index_entry: dict[str, Any]
) -> IndexedRecording:
    tokens = list(compress(recording.signer.tokens, token_entry["is_usable"].tolist()))
    references = References(
        source=UNIDENTIFIED_SOURCE,
        vectors=token_entry["vectors"],
        glosses=[token.value for token in tokens],
        frame_counts=token_entry["frame_counts"],
    )
    return IndexedRecording(
        recording=recording,
        index=EmbeddingIndex(**index_entry),
        tokens=tokens,
        references=references,
        dominant_hand=Hand(str(token_entry["dominant_hand"])),
    )


def _try_save_entry(path: Path, arrays: dict[str, Any]) -> None:
    with suppress(SignSpotError):  # If the write fails, the next search builds the entry again.
        save_entry(path, arrays)
