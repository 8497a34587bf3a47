"""This module gathers windows of many recordings into one batch."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from elan_signspot.core.arrays import Floats, FrameSpans, Ints
from elan_signspot.embedding.encoder import Encoder
from elan_signspot.retrieval.embedding_index import Windows
from elan_signspot.retrieval.index_cache import IndexedRecording

# No recording has this many frames.
_RECORDING_OFFSET_FRAMES = 2**32


@dataclass(frozen=True, eq=False, kw_only=True)
class WindowBatch:
    """These are windows of any recordings, with one row each."""

    recording_numbers: Ints
    frames: FrameSpans
    vectors: Floats
    motion_energies: Floats
    boundary_log_probabilities: Floats
    articulators: Ints

    @classmethod
    def from_windows(cls, encoder: Encoder, windows_by_recording: Mapping[IndexedRecording, Windows]) -> WindowBatch:
        """Embed the windows of `windows_by_recording`, of which there must be one. It numbers the recordings."""
        items = windows_by_recording.items()
        all_windows = Windows(*map(np.concatenate, zip(*windows_by_recording.values(), strict=True)))
        window_counts = [len(windows.centers) for windows in windows_by_recording.values()]
        vectors = [indexed.index.embed_windows(encoder, windows) for indexed, windows in items if len(windows.centers)]
        motion_energies = [indexed.index.motion_energies[windows] for indexed, windows in items]
        log_probabilities = [indexed.index.boundary_log_probabilities[windows] for indexed, windows in items]
        return cls(
            recording_numbers=np.arange(len(items)).repeat(window_counts),
            frames=all_windows.to_frames(),
            vectors=np.concatenate(vectors),
            motion_energies=np.concatenate(motion_energies, dtype=np.float32),
            boundary_log_probabilities=np.concatenate(log_probabilities, dtype=np.float32),
            articulators=np.concatenate([indexed.index.articulators[windows] for indexed, windows in items]),
        )

    @property
    def corpus_frames(self) -> FrameSpans:
        """Return `frames` on a common timeline, on which the recordings are far apart."""
        offsets = self.recording_numbers * _RECORDING_OFFSET_FRAMES
        return FrameSpans(self.frames.starts + offsets, self.frames.ends + offsets)

    def select_rows(self, rows: Ints) -> WindowBatch:
        """Return the windows at `rows`."""
        return WindowBatch(
            recording_numbers=self.recording_numbers[rows],
            frames=self.frames.select_rows(rows),
            vectors=self.vectors[rows],
            motion_energies=self.motion_energies[rows],
            boundary_log_probabilities=self.boundary_log_probabilities[rows],
            articulators=self.articulators[rows],
        )
