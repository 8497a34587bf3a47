"""Tests of the in-memory ranking and of how it learns from decisions."""

from dataclasses import replace

import pytest

from elan_signspot.core.annotation import Hand
from elan_signspot.core.intervals import Span, compute_iou
from elan_signspot.core.progress import NULL_PROGRESS
from elan_signspot.corpus.reader import CorpusConfig
from elan_signspot.dataset.dataset import open_dataset
from elan_signspot.models.model import Model
from elan_signspot.retrieval import corpus_ranker, shortlist
from elan_signspot.retrieval.corpus_ranker import CorpusRanker, Decision
from elan_signspot.retrieval.index_cache import IndexCache
from elan_signspot.retrieval.recordings import collect_searchable_recordings
from elan_signspot.tracking.tracker import start_tracker
from tests.support.recordings import write_half_glossed_recording, write_signer_pose


@pytest.fixture
def create_ranker():
    """Return a function that loads a path. Its keyword arguments replace fields of each signer."""
    with start_tracker() as tracker:

        def load_corpus(path, **signer_fields):
            dataset = open_dataset([path], CorpusConfig(), NULL_PROGRESS, include_unannotated_media=True)
            recordings = [
                replace(recording, signer=replace(recording.signer, **signer_fields))
                for recording in collect_searchable_recordings(dataset)
            ]
            index_cache = IndexCache(Model.from_pretrained(), tracker)
            return CorpusRanker(index_cache.load_recordings(recordings, dataset.skip_log), index_cache)

        yield load_corpus


def select_spans(tokens, gloss):
    return [Span(token.start_ms, token.end_ms) for token in tokens if token.gloss == gloss]


def count_found(spans, matches):
    return sum(any(compute_iou(span, match) > 0.3 for match in matches) for span in spans)


@pytest.mark.parametrize("nominal_token_count", [1, 1500], ids=["incremental", "refitted"])
def test_add_reference_teaches_new_gloss_until_removed(create_ranker, tmp_path, monkeypatch, nominal_token_count):
    monkeypatch.setattr(corpus_ranker, "NOMINAL_TOKEN_COUNT", nominal_token_count)
    tokens = write_signer_pose(tmp_path / "other.pose", seed=3)
    eaf_path, _ = write_half_glossed_recording(tmp_path)
    eaf_path.write_text(eaf_path.read_text("utf-8").replace(">WALK<", "><"), "utf-8")
    ranker = create_ranker(tmp_path)
    recording = ranker.recordings[0]
    confirmed_span, *other_spans = select_spans(tokens, "WALK")
    decision = Decision(recording, confirmed_span, "WALK")
    original_matches = ranker.rank_gloss("SUN", 5)

    ranker.add_reference(decision)
    matches = [match for match in ranker.rank_gloss("WALK", 7) if match.recording is recording]
    assert count_found(other_spans, matches) == 3
    assert not any(match.overlaps(confirmed_span) for match in matches)

    ranker.remove_reference(decision)
    assert ranker.rank_gloss("WALK", 5) == []
    assert ranker.rank_gloss("SUN", 5) == original_matches


def test_add_rejection_lowers_similar_spans_until_removed(create_ranker, tmp_path):
    eaf_path, _ = write_half_glossed_recording(tmp_path)
    ranker = create_ranker(eaf_path)
    original_matches = ranker.rank_gloss("WALK", 2)
    first_match, second_match = original_matches
    decision = Decision(first_match.recording, first_match, "WALK")

    ranker.add_rejection(decision)
    matches = ranker.rank_gloss("WALK", 100)
    assert not any(match.overlaps(first_match) for match in matches)
    assert max(match.confidence for match in matches if match.overlaps(second_match)) < second_match.confidence
    candidates = ranker.classify_span(first_match.recording, first_match).candidates
    assert "WALK" not in [candidate.gloss for candidate in candidates]

    ranker.remove_rejection(Decision(first_match.recording, Span(first_match.start_ms, first_match.end_ms), "WALK"))
    assert ranker.rank_gloss("WALK", 2) == original_matches


def test_rank_gloss_finds_every_token_with_only_local_maxima_classified(create_ranker, tmp_path, monkeypatch):
    eaf_path, tokens = write_half_glossed_recording(tmp_path)
    ranker = create_ranker(eaf_path)
    unpruned_matches = ranker.rank_gloss("WALK", 100)
    monkeypatch.setattr(shortlist, "CLASSIFIED_WINDOWS_PER_PEAK", 0)
    matches = ranker.rank_gloss("WALK", 100)
    assert count_found(select_spans(tokens, "WALK"), matches[:2]) == 2
    assert len(matches) >= 0.8 * len(unpruned_matches)


def test_rank_gloss_treats_reserved_intervals_as_glossed(create_ranker, tmp_path):
    eaf_path, tokens = write_half_glossed_recording(tmp_path)
    reserved_span, free_span = select_spans(tokens, "WALK")
    matches = create_ranker(eaf_path, reserved_intervals=(reserved_span,)).rank_gloss("WALK", 100)
    assert compute_iou(matches[0], free_span) > 0.3
    assert not any(match.overlaps(reserved_span) for match in matches)


def test_rank_gloss_names_hand_of_left_handed_signer(create_ranker, tmp_path):
    eaf_path, tokens = write_half_glossed_recording(tmp_path, is_left_handed=True)
    ranker = create_ranker(eaf_path)
    expected = {token.gloss: Hand.BOTH if token.is_two_handed else Hand.LEFT for token in tokens}
    assert {gloss: ranker.rank_gloss(gloss, 1)[0].hand for gloss in expected} == expected


def test_classify_span_returns_five_candidates(create_ranker, tmp_path):
    eaf_path, tokens = write_half_glossed_recording(tmp_path)
    ranker = create_ranker(eaf_path)
    spottings = [ranker.classify_span(ranker.recordings[0], Span(token.start_ms, token.end_ms)) for token in tokens]
    assert [spotting.gloss for spotting in spottings] == [token.gloss for token in tokens]
    assert {len(spotting.candidates) for spotting in spottings} == {5}


def test_estimate_new_tokens_lists_most_frequent_gloss_first(create_ranker, tmp_path):
    write_half_glossed_recording(tmp_path)
    write_signer_pose(tmp_path / "other.pose", [["SUN"]] * 8, seed=3)
    token_counts = create_ranker(tmp_path).estimate_new_tokens(max_sample_count=150)
    assert next(iter(token_counts)) == "SUN"
    assert 5 < token_counts["SUN"] < 20


def test_ranker_starts_without_references(create_ranker, tmp_path):
    tokens = write_signer_pose(tmp_path / "a.pose")
    ranker = create_ranker(tmp_path / "a.pose")
    (recording,) = ranker.recordings
    confirmed_span, *other_spans = select_spans(tokens, "WALK")
    assert ranker.estimate_new_tokens() == {}
    assert ranker.classify_span(recording, confirmed_span).candidates == ()

    ranker.add_reference(Decision(recording, confirmed_span, "WALK"))

    assert count_found(other_spans, ranker.rank_gloss("WALK", 3)) == 3
    assert ranker.classify_span(recording, other_spans[0]).gloss == "WALK"


def test_rank_gloss_confidences_sum_to_about_the_number_of_tokens(create_ranker, tmp_path):
    eaf_path, tokens = write_half_glossed_recording(tmp_path)
    matches = create_ranker(eaf_path).rank_gloss("WALK", 100)
    assert sum(match.confidence for match in matches) == pytest.approx(len(select_spans(tokens, "WALK")), abs=0.5)
