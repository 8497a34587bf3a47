"""This module holds the array types and the small numerical routines that several stages use."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

type Floats = NDArray[np.floating]
type Ints = NDArray[np.integer]
type Bools = NDArray[np.bool]

# np.cumsum goes down one column at a time. With this many columns, adding whole rows in a loop is faster.
_MIN_WIDE_COLUMN_COUNT = 128


def compute_sigmoid(logits: Floats) -> Floats:
    """Return the logistic function of `logits`. It does not use SciPy, which is too slow to import for `spot`."""
    return (1 + np.tanh(logits / 2)) / 2


def normalize_l2(vectors: Floats, out: Floats | None = None) -> Floats:
    """Scale `vectors` to unit length along the last axis, into `out` if it is given. A zero vector stays zero."""
    return np.divide(vectors, np.sqrt(np.vecdot(vectors, vectors))[..., None] + 1e-9, out=out)


def select_top_k(scores: Floats, k: int) -> Ints:
    """Return the columns of the `k` highest `scores` in each row, highest first, or all if there are fewer."""
    if k == 1:
        return scores.argmax(axis=1, keepdims=True)
    top_columns = np.argpartition(scores, -min(k, scores.shape[1]), axis=1)[:, -k:]
    top_scores = np.take_along_axis(scores, top_columns, axis=1)
    return np.take_along_axis(top_columns, np.argsort(-top_scores, axis=1), axis=1)


@dataclass(frozen=True, eq=False)
class FrameSpans:
    """Span `i` covers the frames from `starts[i]` up to, but not including, `ends[i]`."""

    starts: Ints
    ends: Ints

    def __len__(self) -> int:
        return len(self.starts)

    @property
    def lengths(self) -> Ints:
        """Return the frame count of each span."""
        return self.ends - self.starts

    def select_rows(self, rows: Ints | Bools | slice) -> FrameSpans:
        """Return the spans that `rows` selects, as NumPy indexing would."""
        return FrameSpans(self.starts[rows], self.ends[rows])

    def shift_frames(self, offset: int) -> FrameSpans:
        """Return the spans with `offset` added to each start and end."""
        return FrameSpans(self.starts + offset, self.ends + offset)


def make_span_mask(spans: FrameSpans, frame_count: int) -> Bools:
    """Return a mask of shape (frame_count,) that is true in each frame that any of `spans` covers."""
    start_counts = np.bincount(spans.starts.clip(0, frame_count), minlength=frame_count + 1)
    end_counts = np.bincount(spans.ends.clip(0, frame_count), minlength=frame_count + 1)
    return (start_counts - end_counts).cumsum()[:frame_count] > 0


def suppress_non_maxima(spans: FrameSpans, scores: Floats) -> Ints:
    """Return the rows of `spans`, in time order, that greedy selection by `scores` keeps without any overlap."""
    starts = spans.starts.tolist()
    ends = spans.ends.tolist()
    covered_frames: set[int] = set()
    rows = []
    for row in np.argsort(-scores, kind="stable").tolist():
        frames = range(starts[row], ends[row])
        if covered_frames.isdisjoint(frames):
            covered_frames.update(frames)
            rows.append(row)
    return np.array(sorted(rows, key=starts.__getitem__), int)


def dilate_mask(mask: Bools, radius: int) -> Bools:
    """Return a mask that is true wherever the one-dimensional `mask` is true within `radius` elements."""
    indices = np.flatnonzero(mask)
    return make_span_mask(FrameSpans(indices - radius, indices + radius + 1), len(mask))


def dilate_indices(indices: Ints, radius: int, length: int) -> Ints:
    """Return the indices below `length` that are within `radius` of the sorted `indices`, which must not be empty."""
    start = max(0, indices[0] - radius)
    neighborhoods = FrameSpans(indices - radius, indices + radius + 1).shift_frames(-start)
    return start + np.flatnonzero(make_span_mask(neighborhoods, min(length, indices[-1] + radius + 1) - start))


class PrefixSums:
    """Prefix sums of an array of shape (frame_count, dim) give the mean of any span in constant time."""

    def __init__(self, values: Floats | Ints | Bools, dtype: type = np.float64) -> None:
        self._sums: Floats = np.zeros((len(values) + 1, values.shape[1]), dtype)
        if values.shape[1] < _MIN_WIDE_COLUMN_COUNT:
            np.cumsum(values, axis=0, out=self._sums[1:])
            return
        for previous_sums, row, sums in zip(self._sums[:-1], values, self._sums[1:], strict=True):
            np.add(previous_sums, row, out=sums)

    def compute_means(self, spans: FrameSpans) -> Floats:
        """Return the mean over each of `spans`, shape (span_count, dim)."""
        span_sums = self._sums[spans.ends] - self._sums[spans.starts]
        return span_sums / spans.lengths[:, None].astype(self._sums.dtype)

    def compute_deltas(self, spans: FrameSpans) -> Floats:
        """Return the mean of each span's second half minus that of its first. A middle frame is in both halves."""
        first_halves = FrameSpans(spans.starts, (spans.starts + spans.ends + 1) // 2)
        second_halves = FrameSpans((spans.starts + spans.ends) // 2, spans.ends)
        return self.compute_means(second_halves) - self.compute_means(first_halves)
