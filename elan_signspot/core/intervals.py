"""This module defines time intervals. They are half-open, so two that only touch do not overlap."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from operator import attrgetter

_MAX_TIME_MS = 2**62

get_start_ms = attrgetter("start_ms")


@dataclass(frozen=True)
class Span:
    """A span is the time from `start_ms` up to, but not including, `end_ms`."""

    start_ms: int
    end_ms: int

    def overlaps(self, span: Span) -> bool:
        """Return whether this span shares any time with `span`."""
        return self.start_ms < span.end_ms and span.start_ms < self.end_ms


def to_span(span: Span) -> Span:
    """Return only the times of `span`, for use as a key. An instance of a subclass never equals a Span."""
    return Span(span.start_ms, span.end_ms)


def sort_by_time[S: Span](spans: Iterable[S]) -> list[S]:
    """Return `spans` sorted by start, then by end."""
    return sorted(spans, key=attrgetter("start_ms", "end_ms"))


def compute_iou(first: Span, second: Span) -> float:
    """Return the intersection over union of two spans, from 0 to 1."""
    intersection_ms = min(first.end_ms, second.end_ms) - max(first.start_ms, second.start_ms)
    union_ms = max(first.end_ms, second.end_ms) - min(first.start_ms, second.start_ms)
    return max(0, intersection_ms) / max(1, union_ms)


class IntervalSet:
    """An interval set is a union of spans. Its `spans` are sorted, and neither overlap nor touch."""

    def __init__(self, spans: Iterable[Span]) -> None:
        self.spans: list[Span] = []
        for span in sort_by_time(spans):
            if self.spans and span.start_ms <= self.spans[-1].end_ms:
                previous = self.spans[-1]
                self.spans[-1] = Span(previous.start_ms, max(span.end_ms, previous.end_ms))
            else:
                self.spans.append(to_span(span))

    def overlaps(self, span: Span) -> bool:
        """Return whether any part of `span` is in the set."""
        index = bisect_left(self.spans, span.end_ms, key=get_start_ms)
        return index > 0 and self.spans[index - 1].end_ms > span.start_ms

    def contains(self, span: Span) -> bool:
        """Return whether all of `span` is in the set."""
        index = bisect_right(self.spans, span.start_ms, key=get_start_ms)
        return index > 0 and self.spans[index - 1].end_ms >= span.end_ms

    def contains_midpoint(self, span: Span) -> bool:
        """Return whether the midpoint of `span` is in the set."""
        midpoint_ms = (span.start_ms + span.end_ms) // 2
        return self.overlaps(Span(midpoint_ms, midpoint_ms + 1))

    def compute_complement(self) -> IntervalSet:
        """Return all the time that is not in the set, negative times included."""
        starts_ms = [-_MAX_TIME_MS, *(span.end_ms for span in self.spans)]
        ends_ms = [*(span.start_ms for span in self.spans), _MAX_TIME_MS]
        return IntervalSet(map(Span, starts_ms, ends_ms, strict=True))

    @property
    def total_ms(self) -> int:
        """Return the total duration of the set."""
        return sum(span.end_ms - span.start_ms for span in self.spans)
