"""These tests cover the identity of sources."""

import pytest

from elan_signspot.core.intervals import Span
from elan_signspot.models.sources import Source, SourceIndex, is_same_passage


@pytest.mark.parametrize(
    ("second_spans", "expected"),
    [
        ([Span(2000, 3000)], True),
        ([Span(9000, 20_000)], False),
        ([Span(7500, 20_000)], True),
        ([Span(10_000, 20_000)], False),
    ],
)
def test_is_same_passage_requires_quarter_of_shorter_passage(second_spans, expected):
    assert is_same_passage([Span(0, 5000), Span(5500, 10_000)], second_spans) == expected


def test_source_index_compares_only_sources_that_share_a_key(monkeypatch):
    sources = [
        Source(f"CNGT{number}.eaf", "S001", f"digest{number}", frozenset(range(10 * number, 10 * number + 10)))
        for number in range(100)
    ]
    compared_sources = []
    is_same_recording = Source.is_same_recording

    def record_comparison(source, candidate):
        compared_sources.append(candidate)
        return is_same_recording(source, candidate)

    monkeypatch.setattr(Source, "is_same_recording", record_comparison)
    query = Source("CNGT7_r2.eaf", "S001", "converted", frozenset([20, 21, 22, 30]))
    assert SourceIndex(sources).find_matches(query) == [sources[2], sources[7]]
    assert compared_sources == [sources[2], sources[3], sources[7]]
