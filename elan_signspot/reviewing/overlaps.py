"""Tell annotations of the same sign from neighbors whose boundaries cross, and trim the latter to fit."""

from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterable
from dataclasses import replace
from itertools import accumulate

from elan_signspot.core.intervals import IntervalSet, Span, sort_by_time

# An overlap of up to this share of a span is a disagreement about a boundary: one frame of a three-frame sign.
MAX_TRIMMED_SHARE = 1 / 3


class SpanIndex[S: Span]:
    """A span index finds those of its spans that overlap a query. They may also overlap each other."""

    def __init__(self, spans: Iterable[S]) -> None:
        self._spans = sort_by_time(spans)
        self._starts_ms = [span.start_ms for span in self._spans]
        self._max_ends_ms = list(accumulate((span.end_ms for span in self._spans), max))

    def find_overlapping(self, query: Span) -> list[S]:
        """Return the spans that overlap `query`, in time order."""
        start_index = bisect_right(self._max_ends_ms, query.start_ms)
        end_index = bisect_left(self._starts_ms, query.end_ms)
        return [span for span in self._spans[start_index:end_index] if span.overlaps(query)]


def compute_overlap_ms(first: Span, second: Span) -> int:
    """Return the duration that `first` and `second` share."""
    return max(0, min(first.end_ms, second.end_ms) - max(first.start_ms, second.start_ms))


def is_same_sign(first: Span, second: Span) -> bool:
    """Return whether `first` and `second` overlap too much to be neighboring signs."""
    min_duration_ms = min(first.end_ms - first.start_ms, second.end_ms - second.start_ms)
    return compute_overlap_ms(first, second) > MAX_TRIMMED_SHARE * min_duration_ms


def clip_span[S: Span](span: S, bounds: Span) -> S:
    """Return the part of `span` within `bounds`, which it must overlap."""
    return replace(span, start_ms=max(span.start_ms, bounds.start_ms), end_ms=min(span.end_ms, bounds.end_ms))


def trim_span[S: Span](span: S, obstacles: Collection[Span]) -> S | None:
    """Return the longest part of `span` outside `obstacles`, or None if that loses more than MAX_TRIMMED_SHARE."""
    if not obstacles:
        return span
    free_spans = IntervalSet(obstacles).compute_complement().spans
    free_span = max(free_spans, key=lambda candidate: compute_overlap_ms(span, candidate))
    duration_ms = span.end_ms - span.start_ms
    if duration_ms - compute_overlap_ms(span, free_span) > MAX_TRIMMED_SHARE * duration_ms:
        return None
    return clip_span(span, free_span)
