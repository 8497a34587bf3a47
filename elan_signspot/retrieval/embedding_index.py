"""This module indexes one signer's frame embeddings, quantized to int8, so that spans are embedded without the track.

The unit of time is a step of STEP_FRAMES frames, on the media's timeline. A window is a span that has one of
WINDOW_LENGTHS. A window table has the shape (len(WINDOW_LENGTHS), step_count), and is indexed by
[length index, center step].
"""

from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np

from elan_signspot.core.annotation import Hand
from elan_signspot.core.arrays import Bools, Floats, FrameSpans, Ints, PrefixSums, dilate_mask, make_span_mask
from elan_signspot.core.intervals import IntervalSet
from elan_signspot.core.track import FRAME_MS
from elan_signspot.embedding.encoder import Encoder
from elan_signspot.embedding.frame_embeddings import BLOCK_FRAMES, EmbeddedFrames, get_frame_embeddings
from elan_signspot.embedding.pooling import pool_spans
from elan_signspot.features.signer_motion import SignerMotion
from elan_signspot.models.model import Model
from elan_signspot.spotting.boundaries import BoundaryModel

STEP_FRAMES = 2
STEP_MS = STEP_FRAMES * FRAME_MS
# These are in steps.
WINDOW_LENGTHS = np.array([2, 3, 4, 6, 9, 13, 18])
# These are the values of `EmbeddingIndex.articulators`.
DOMINANT_HAND, NON_DOMINANT_HAND, BOTH_HANDS = range(3)
# A window may include this many steps of rest before and after a movement.
_REST_MARGIN_STEPS = 2
# Embeddings are converted to float32 this many at a time, so that they stay in the processor's cache.
_BLOCK_ROWS = 512
_MAX_INT8 = 127


class Windows(NamedTuple):
    """These are cells of a window table, and can index one."""

    length_indices: Ints
    centers: Ints

    def to_steps(self) -> FrameSpans:
        """Return the steps that each window covers."""
        lengths = WINDOW_LENGTHS[self.length_indices]
        starts = self.centers - lengths // 2
        return FrameSpans(starts, starts + lengths)

    def to_frames(self) -> FrameSpans:
        """Return the frames that each window covers."""
        steps = self.to_steps()
        return FrameSpans(steps.starts * STEP_FRAMES, steps.ends * STEP_FRAMES)

    def select_rows(self, rows: Ints | Bools | slice) -> Windows:
        """Return the windows that `rows` selects, as NumPy indexing would."""
        return Windows(self.length_indices[rows], self.centers[rows])


@dataclass(frozen=True, eq=False, kw_only=True)
class EmbeddingIndex:
    """An index holds the windows in which a hand is detected and the signer is not at rest.

    The names of its fields are the keys of its cache entry.
    """

    row_keys: Ints
    """The step of each row, plus the step count if the row embeds the mirror image; increasing, shape (row_count,)."""
    codes: Ints
    """The mean embedding of each row's step, followed by any pooled input features, as int8."""
    scales: Floats
    """The factor that converts each column of `codes` to its original range."""
    inverse_norms: Floats
    """The window table of 1 over the L2 norm of the summed embeddings. It is 0 for a window that is not indexed."""
    is_mirrored: Bools
    """The window table of whether a window is embedded from the mirror image."""
    motion_energies: Floats
    """The window table of `SignerMotion.compute_motion_energy`."""
    boundary_log_probabilities: Floats
    """The window table of the log probability that a window is one whole sign, without any correction."""
    articulators: Ints
    """The window table of DOMINANT_HAND, NON_DOMINANT_HAND or BOTH_HANDS."""

    @classmethod
    def from_motion(cls, model: Model, motion: SignerMotion, intervals: IntervalSet | None = None) -> Self:
        """Run the networks of `model` on all windows of `motion`, or on those in the annotation times `intervals`."""
        encoder = model.encoder
        step_count = motion.frame_count // STEP_FRAMES
        windows = _find_active_windows(motion, step_count)
        if intervals is not None:
            is_outside = ~motion.find_searchable_frames(intervals.compute_complement())
            windows = windows.select_rows(PrefixSums(is_outside[:, None]).compute_means(windows.to_frames())[:, 0] == 0)
        frames = windows.to_frames()
        is_mirrored = motion.is_non_dominant_only(frames)
        key_spans = _get_key_spans(windows, is_mirrored, step_count)
        has_row = make_span_mask(key_spans, 2 * step_count)
        values = np.concatenate(
            [
                np.empty((0, encoder.embedding_dim + encoder.pooling.input_feature_count), np.float32),
                *_embed_steps(encoder, motion, has_row[:step_count], is_mirrored=False),
                *_embed_steps(encoder, motion, has_row[step_count:], is_mirrored=True),
            ]
        )
        row_keys = np.flatnonzero(has_row).astype(np.int32)
        scales = abs(values).max(axis=0, initial=1e-6) / _MAX_INT8
        norms = _compute_sum_norms(values[:, : encoder.embedding_dim], _find_rows(row_keys, key_spans))
        articulator_by_hand = {motion.dominant_hand: DOMINANT_HAND, Hand.BOTH: BOTH_HANDS}
        articulators = [articulator_by_hand.get(hand, NON_DOMINANT_HAND) for hand in motion.classify_hands(frames)]
        # A correction changes with every reference, and each change would index the corpus again.
        boundary_model = BoundaryModel.from_network(model.boundary_network)
        boundaries = boundary_model.predict_boundaries(motion, make_span_mask(frames, motion.frame_count))

        def make_table(cells: object, dtype: type) -> np.ndarray:
            table: np.ndarray = np.zeros((len(WINDOW_LENGTHS), step_count), dtype)
            table[windows] = cells
            return table

        return cls(
            row_keys=row_keys,
            codes=(values / scales).round().astype(np.int8),
            scales=scales,
            inverse_norms=make_table(1 / (norms + 1e-6), np.float32),
            is_mirrored=make_table(is_mirrored, bool),
            motion_energies=make_table(motion.compute_motion_energy(frames), np.float16),
            boundary_log_probabilities=make_table(np.log(boundaries.get_probabilities(frames)), np.float16),
            articulators=make_table(articulators, np.int8),
        )

    @property
    def step_count(self) -> int:
        """Return the number of steps in the media."""
        return self.inverse_norms.shape[1]

    def get_embedding_dim(self, encoder: Encoder) -> int:
        """Return `encoder.embedding_dim` without compiling the network, which a search of cached entries never runs."""
        return len(self.scales) - encoder.pooling.input_feature_count

    def estimate_similarities(self, direction: Floats) -> Floats:
        """Return the window table of the cosine similarity of the mean embedding to the unit vector `direction`."""
        columns = slice(len(direction))
        weights = (direction * self.scales[columns]).astype(np.float32)
        dot_products = np.zeros(2 * self.step_count, np.float32)
        for start_row in range(0, len(self.codes), _BLOCK_ROWS):
            rows = slice(start_row, start_row + _BLOCK_ROWS)
            dot_products[self.row_keys[rows]] = self.codes[rows, columns].astype(np.float32) @ weights
        plain_sums, mirrored_sums = map(sum_windows, dot_products.reshape(2, -1))
        return np.where(self.is_mirrored, mirrored_sums, plain_sums) * self.inverse_norms

    def embed_windows(self, encoder: Encoder, windows: Windows) -> Floats:
        """Return the vectors of the indexed `windows`, which approximate those of `iter_span_vectors`."""
        row_spans = _find_rows(self.row_keys, _get_key_spans(windows, self.is_mirrored[windows], self.step_count))
        rows = np.flatnonzero(make_span_mask(row_spans, len(self.codes)))
        values = (self.codes[rows] * self.scales).repeat(STEP_FRAMES, axis=0)
        embedding_dim = self.get_embedding_dim(encoder)
        frames = EmbeddedFrames(values[:, :embedding_dim], values[:, embedding_dim:])
        starts = rows.searchsorted(row_spans.starts) * STEP_FRAMES
        return pool_spans(encoder.pooling, frames, FrameSpans(starts, starts + row_spans.lengths * STEP_FRAMES))

    def find_window(self, start_ms: int, end_ms: int) -> Windows | None:
        """Return the indexed window that has exactly these media times, or None if there is none."""
        length_indices = np.flatnonzero(end_ms - start_ms == WINDOW_LENGTHS * STEP_MS)
        if not len(length_indices) or start_ms % STEP_MS or start_ms < 0 or end_ms > self.step_count * STEP_MS:
            return None
        window = Windows(length_indices, start_ms // STEP_MS + WINDOW_LENGTHS[length_indices] // 2)
        return window if self.inverse_norms[window].all() else None


def sum_windows(values: Floats | Bools) -> Floats:
    """Return the window table of the sums of `values` (step_count,). Steps outside the media count as 0."""
    margin = WINDOW_LENGTHS[-1]
    prefix_sums = np.zeros(len(values) + 2 * margin, np.float32)
    prefix_sums[margin + 1 : margin + 1 + len(values)] = values
    prefix_sums = prefix_sums.cumsum()
    sums = np.empty((len(WINDOW_LENGTHS), len(values)), np.float32)
    for length_sums, length in zip(sums, WINDOW_LENGTHS.tolist(), strict=True):
        start_sums = prefix_sums[margin - length // 2 :]
        np.subtract(start_sums[length : length + len(values)], start_sums[: len(values)], out=length_sums)
    return sums


def _find_active_windows(motion: SignerMotion, step_count: int) -> Windows:
    start_frames = np.arange(step_count) * STEP_FRAMES
    is_at_rest = motion.is_at_rest(FrameSpans(start_frames, start_frames + STEP_FRAMES))
    is_active = dilate_mask(~is_at_rest, _REST_MARGIN_STEPS)
    windows = Windows(*np.nonzero(sum_windows(is_active) == WINDOW_LENGTHS[:, None]))
    frames = windows.to_frames()
    return windows.select_rows(motion.has_detected_hand(frames) & ~motion.is_at_rest(frames))


def _get_key_spans(windows: Windows, is_mirrored: Bools, step_count: int) -> FrameSpans:
    """Return the range of `EmbeddingIndex.row_keys` that each of `windows` covers."""
    return Windows(windows.length_indices, windows.centers + is_mirrored * step_count).to_steps()


def _find_rows(row_keys: Ints, key_spans: FrameSpans) -> FrameSpans:
    start_rows = row_keys.searchsorted(key_spans.starts.astype(row_keys.dtype))
    return FrameSpans(start_rows, start_rows + key_spans.lengths)


def _embed_steps(encoder: Encoder, motion: SignerMotion, is_required: Bools, *, is_mirrored: bool) -> list[Floats]:
    """Return blocks of the mean embedding and input features of the steps where `is_required` is true."""
    is_frame_required = is_required.repeat(STEP_FRAMES)
    frame_embeddings = get_frame_embeddings(motion, encoder, is_mirrored=is_mirrored)
    blocks = []
    for start_frame in range(0, len(is_frame_required), BLOCK_FRAMES):
        block = slice(start_frame, min(start_frame + BLOCK_FRAMES, len(is_frame_required)))
        if is_frame_required[block].any():
            values = np.hstack(frame_embeddings.embed_block(block, is_frame_required[block]))[is_frame_required[block]]
            blocks.append(values.reshape(-1, STEP_FRAMES, values.shape[1]).mean(axis=1))
    return blocks


def _compute_sum_norms(embeddings: Floats, row_spans: FrameSpans) -> Floats:
    """Return the L2 norm of the sum of `embeddings` in each of `row_spans`."""
    prefix_sums = PrefixSums(embeddings, np.float32)
    norms = np.empty(len(row_spans))
    for start in range(0, len(row_spans), _BLOCK_ROWS):
        block = slice(start, start + _BLOCK_ROWS)
        means = prefix_sums.compute_means(row_spans.select_rows(block))
        norms[block] = np.sqrt(np.vecdot(means, means))
    return norms * row_spans.lengths
