import pytest

from elan_signspot.core.intervals import IntervalSet, Span, compute_iou

INTERVALS = IntervalSet([Span(50, 60), Span(0, 30), Span(10, 20)])


def test_interval_set_merges_overlapping_spans():
    assert INTERVALS.spans == [Span(0, 30), Span(50, 60)]
    assert INTERVALS.total_ms == 40


@pytest.mark.parametrize(
    ("span", "expected"),
    [(Span(30, 50), False), (Span(29, 31), True), (Span(40, 70), True), (Span(60, 70), False)],
)
def test_overlaps_excludes_touching_spans(span, expected):
    assert INTERVALS.overlaps(span) is expected


def test_compute_complement_covers_the_gaps():
    complement = INTERVALS.compute_complement()
    assert complement.spans[1] == Span(30, 50)
    assert complement.contains(Span(-1000, 0))
    assert complement.contains(Span(60, 10**12))


@pytest.mark.parametrize(("span", "expected"), [(Span(100, 400), 0.5), (Span(0, 300), 1), (Span(500, 600), 0)])
def test_compute_iou_divides_intersection_by_union(span, expected):
    assert compute_iou(Span(0, 300), span) == expected
