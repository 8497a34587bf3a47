"""Tests of the selection of distractors and confusable tokens."""

import numpy as np
import pytest

from elan_signspot.baselines.hollain.pair_selection import (
    ProtocolTokens,
    sample_distractors,
    select_confusable_pairs,
    select_pairs,
)
from elan_signspot.baselines.hollain.phonology import Phonology
from tests.support.phonology import PHONOLOGY_BY_GLOSS

PHONOLOGY = Phonology(PHONOLOGY_BY_GLOSS)


def select_pairs_for_target_a(start_frames, glosses, seed=0, **options):
    tokens = ProtocolTokens(np.array(start_frames), list(glosses), target_glosses=["A"])
    return select_pairs(tokens, PHONOLOGY, np.random.default_rng(seed), **options)


def get_distractor_indices(pairs):
    return sorted(pairs.token_indices[pairs.is_distractor].tolist())


def test_select_pairs_prefers_nearest_distractors_with_disjoint_windows():
    # The B at frame 10 overlaps an A, and the Bs at frames 300 and 305 overlap each other.
    pairs = select_pairs_for_target_a([0, 10, 100, 200, 300, 305, 400], "ABADBBC")
    assert get_distractor_indices(pairs) in ([4, 6], [5, 6])


def test_select_pairs_ignores_distance_without_prefer_nearest():
    selected_indices = set()
    for seed in range(30):
        pairs = select_pairs_for_target_a([0, 100, 200, 300], "ABCD", seed, prefer_nearest=False)
        selected_indices.update(get_distractor_indices(pairs))
    assert selected_indices == {1, 2, 3}


@pytest.mark.parametrize(("is_balanced", "expected_pair_count"), [(False, 3), (True, 0)])
def test_select_pairs_omits_target_with_too_few_distractors_if_balanced(is_balanced, expected_pair_count):
    pairs = select_pairs_for_target_a([0, 100, 200], "AAB", is_balanced=is_balanced)
    assert len(pairs.token_indices) == expected_pair_count


def test_select_pairs_replaces_excluded_distractor_with_next_nearest():
    start_frames = [0, 100, 200, 300]
    original_pairs = select_pairs_for_target_a(start_frames, "ADCB")
    excluded_pairs = sample_distractors(original_pairs, fraction=1, rng=np.random.default_rng(0))
    new_pairs = select_pairs_for_target_a(start_frames, "ADCB", excluded_pairs=excluded_pairs)
    assert get_distractor_indices(original_pairs) == [3]
    assert get_distractor_indices(new_pairs) == [2]


def test_select_confusable_pairs_returns_all_tokens_at_distance_one():
    tokens = ProtocolTokens(np.arange(5) * 100, list("BACCD"), target_glosses=["B"])
    pairs, property_indices = select_confusable_pairs(tokens, PHONOLOGY)
    assert pairs.token_indices.tolist() == [1, 2, 3]
    assert property_indices.tolist() == [1, 0, 0]
