"""Tests of the segments and the gloss probabilities that the view "In order" gets for a generated recording."""

from dataclasses import replace

import numpy as np
import pytest

from elan_signspot.core.intervals import Span, compute_iou
from elan_signspot.core.progress import NULL_PROGRESS
from elan_signspot.corpus.reader import CorpusConfig
from elan_signspot.dataset.dataset import open_dataset
from elan_signspot.embedding.span_vectors import MAX_SPAN_FRAMES
from elan_signspot.models.model import Model
from elan_signspot.retrieval.corpus_ranker import CorpusRanker, Decision
from elan_signspot.retrieval.index_cache import IndexCache
from elan_signspot.retrieval.recordings import collect_searchable_recordings
from elan_signspot.review_app.completion import estimate_gloss_probabilities
from elan_signspot.review_app.segment_queue import NextSpanPredictor, SegmentQueue, select_training_signs
from elan_signspot.tracking.tracker import start_tracker
from tests.support.recordings import write_half_glossed_recording


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    """Return a function that creates a ranker of a half-glossed recording, and the recording's unglossed signs."""
    eaf_path, tokens = write_half_glossed_recording(tmp_path_factory.mktemp("corpus"))
    dataset = open_dataset([eaf_path], CorpusConfig(), NULL_PROGRESS)
    (recording,) = collect_searchable_recordings(dataset)
    with start_tracker() as tracker:
        index_cache = IndexCache(Model.from_pretrained(), tracker)

        def create_ranker(*, has_glosses=True, origin_ms=0):
            signer = replace(recording.signer, media=replace(recording.media, origin_ms=origin_ms))
            if not has_glosses:
                signer = replace(signer, tokens=(), all_annotations=(), coverage=())
            recordings = [replace(recording, signer=signer, media=signer.media)]
            ranker = CorpusRanker(index_cache.load_recordings(recordings, dataset.skip_log), index_cache)
            return ranker, ranker.recordings[0]

        yield create_ranker, {Span(token.start_ms, token.end_ms): token.gloss for token in tokens}


def create_predictor(log_weight_by_frames):
    log_weights = np.full((301, MAX_SPAN_FRAMES + 1), -np.inf)
    for frames, log_weight in log_weight_by_frames.items():
        log_weights[frames.start, len(frames)] = log_weight
    return NextSpanPredictor(log_weights)


def test_predict_span_continues_from_start_frame():
    predictor = create_predictor({range(10, 40): 9, range(25, 40): 3, range(200, 210): 3})
    assert predictor.predict_span(0, 300) == range(10, 40)
    assert predictor.predict_span(22, 300) == range(25, 40)
    assert predictor.predict_span(40, 300) == range(200, 210)
    assert predictor.predict_span(210, 300) is None


def test_predict_span_prefers_probable_neighborhood_to_best_span():
    predictor = create_predictor({range(5, 40): 5.5, range(5, 14): 5, range(5, 15): 5, range(5, 16): 5})
    assert predictor.predict_span(0, 300) == range(5, 15)


def test_predict_span_omits_improbable_sign():
    assert create_predictor({range(10, 20): -1}).predict_span(0, 300) is None


def test_predict_span_omits_fragment_of_sign_beyond_end_frame():
    predictor = create_predictor({range(10, 40): 9, range(10, 13): 1})
    assert predictor.predict_span(0, 15) is None


def test_list_spans_finds_unglossed_signs(corpus):
    create_ranker, gloss_by_span = corpus
    spans = SegmentQueue(*create_ranker()).list_spans([])
    assert len(spans) == len(gloss_by_span)
    assert min(map(compute_iou, spans, gloss_by_span, strict=True)) > 0.5


def test_list_spans_pages_through_same_spans(corpus):
    create_ranker, _ = corpus
    queue = SegmentQueue(*create_ranker())
    spans = queue.list_spans([])
    assert queue.list_spans([], spans[2].end_ms - 1, max_count=3) == spans[2:5]
    assert queue.list_spans([], spans[2].end_ms, max_count=3) == spans[3:6]
    assert queue.list_spans(spans[:3]) == spans[3:]
    assert queue.list_spans([], spans[-1].end_ms) == []


def test_list_spans_follows_edited_span_until_undone(corpus):
    create_ranker, _ = corpus
    queue = SegmentQueue(*create_ranker())
    first, second, third, *_ = spans = queue.list_spans([])
    assert queue.list_spans([Span(first.start_ms, second.end_ms)], max_count=1) == [third]

    extended = Span(first.start_ms, second.start_ms + 101)
    next_span = queue.list_spans([extended])[0]
    assert next_span.start_ms >= extended.end_ms
    assert compute_iou(next_span, second) > 0.5
    assert queue.list_spans([]) == spans


def test_list_spans_applies_time_origin_without_references(corpus):
    create_ranker, _ = corpus
    origin_ms = 3010
    spans = SegmentQueue(*create_ranker(has_glosses=False, origin_ms=origin_ms)).list_spans([])
    media_spans = SegmentQueue(*create_ranker(has_glosses=False)).list_spans([])
    assert spans[0].start_ms >= 0
    expected = [Span(span.start_ms - origin_ms, span.end_ms - origin_ms) for span in media_spans[-12:]]
    assert spans[-12:] == expected


def test_estimate_gloss_probabilities_favors_true_gloss(corpus):
    create_ranker, gloss_by_span = corpus
    ranker, recording = create_ranker()
    for span, gloss in gloss_by_span.items():
        probability_by_gloss = estimate_gloss_probabilities(ranker, recording, span, [])
        assert max(probability_by_gloss, key=probability_by_gloss.get) == gloss


def test_estimate_gloss_probabilities_shares_singleton_fraction_among_unreferenced(corpus):
    create_ranker, gloss_by_span = corpus
    ranker, recording = create_ranker()
    span = next(iter(gloss_by_span))
    ranker.add_reference(Decision(recording, span, "ONCE"))
    probability_by_gloss = estimate_gloss_probabilities(ranker, recording, span, ["A", "B", "B", "ONCE"])
    assert probability_by_gloss["A"] == probability_by_gloss["B"] == pytest.approx(1 / 13 / 2)
    assert sum(probability_by_gloss.values()) == pytest.approx(1)


def test_estimate_gloss_probabilities_uses_counts_outside_track(corpus):
    create_ranker, _ = corpus
    probability_by_gloss = estimate_gloss_probabilities(*create_ranker(), Span(900_000, 900_500), [])
    assert list(probability_by_gloss.values()) == pytest.approx([2 / 12] * 6)


def test_estimate_gloss_probabilities_is_uniform_without_references(corpus):
    create_ranker, _ = corpus
    ranker, recording = create_ranker(has_glosses=False)
    assert estimate_gloss_probabilities(ranker, recording, Span(0, 500), ["A", "B"]) == {"A": 0.5, "B": 0.5}
    assert estimate_gloss_probabilities(ranker, recording, Span(0, 500), []) == {}


def test_list_spans_adapts_to_confirmed_signs_until_undone(corpus):
    create_ranker, gloss_by_span = corpus
    queue = SegmentQueue(*create_ranker(has_glosses=False))
    signs = list(gloss_by_span)
    confirmed, remaining = signs[:8], signs[8:]
    from_ms = confirmed[-1].end_ms
    original_spans = queue.list_spans(confirmed, from_ms)
    spans = queue.list_spans(confirmed, from_ms, confirmed=confirmed)
    assert len(spans) <= len(remaining) + 1
    assert max(compute_iou(span, remaining[0]) for span in spans) > 0.8
    assert max(compute_iou(span, remaining[0]) for span in original_spans) < 0.8
    assert queue.list_spans(confirmed, from_ms) == original_spans


def test_select_training_signs_ignores_isolated_signs():
    isolated_signs = [Span(start_ms, start_ms + 300) for start_ms in range(0, 10_000, 1000)]
    consecutive_signs = [Span(start_ms, start_ms + 300) for start_ms in range(20_000, 23_000, 500)]
    assert select_training_signs(isolated_signs) == ()
    signs = select_training_signs([*reversed(consecutive_signs), *isolated_signs])
    assert [sign.start_ms for sign in signs] == [20_000, 20_500, 21_000, 21_500]
