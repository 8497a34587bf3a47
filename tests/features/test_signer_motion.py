"""These tests cover the conversion between EAF times and frames, and the classification of hands."""

import numpy as np
import pytest

from benchmarks.hands import OPPOSITE_HAND, count_hand_assignments
from benchmarks.splits import get_dgs_split
from elan_signspot.core.annotation import Annotation, Hand
from elan_signspot.core.intervals import IntervalSet, Span
from elan_signspot.core.recording import Signer
from elan_signspot.core.track import Track
from elan_signspot.features.signer_motion import SignerMotion
from examples.generate import perform_story
from examples.skeleton import mirror_landmarks


def make_motion(*, frame_count, origin_ms):
    """Return the first `frame_count` frames of the example story."""
    return SignerMotion(Track(perform_story().points_px[:frame_count], ""), origin_ms)


def test_convert_to_frames_applies_origin_and_clips_to_track():
    motion = make_motion(frame_count=50, origin_ms=400)
    actual = motion.convert_to_frames([Span(0, 200), Span(40, 41), Span(-1000, -200), Span(5000, 6000)])
    assert actual.starts.tolist() == [10, 11, 0, 49]
    assert actual.ends.tolist() == [15, 12, 5, 50]


def test_find_searchable_frames_excludes_negative_times_and_partly_covered_frames():
    motion = make_motion(frame_count=10, origin_ms=80)
    is_searchable = motion.find_searchable_frames(IntervalSet([Span(90, 160)]))
    assert np.flatnonzero(is_searchable).tolist() == [2, 3, 6, 7, 8, 9]


def test_classify_hands_matches_dgs_tiers_with_and_without_mirroring(data_directory):
    dgs_split = get_dgs_split()
    counts = count_hand_assignments(dgs_split.reference_paths)
    assert counts[Hand.RIGHT, Hand.RIGHT] > 30 * counts[Hand.RIGHT, Hand.LEFT]
    assert counts[Hand.LEFT, Hand.LEFT] >= 8

    actual = count_hand_assignments(dgs_split.reference_paths, is_mirrored=True)
    expected = {
        (OPPOSITE_HAND[tier_hand], OPPOSITE_HAND[predicted_hand]): count
        for (tier_hand, predicted_hand), count in counts.items()
    }
    assert actual == expected


def make_tokens(*, is_two_handed):
    """Return the example story's tokens that are two-handed, or those that are not."""
    tokens = [token for token in perform_story().tokens if token.is_two_handed == is_two_handed]
    return tuple(Annotation(token.start_ms, token.end_ms, token.gloss) for token in tokens)


def make_track_with_left_hand_activity():
    """Return the right-dominant story, followed by twice as much unglossed left-dominant motion."""
    points_px = perform_story().points_px
    return Track(np.concatenate([points_px, mirror_landmarks(points_px), mirror_landmarks(points_px)]), "")


def test_from_signer_follows_the_motion_during_the_tokens():
    track = make_track_with_left_hand_activity()
    tokens = make_tokens(is_two_handed=False)
    assert SignerMotion(track).dominant_hand is Hand.LEFT
    motion = SignerMotion.from_signer(track, Signer("", "", tokens=tokens))
    assert (motion.dominant_hand, motion.is_skeleton_mirrored) == (Hand.RIGHT, False)
    assert set(motion.classify_hands(motion.convert_to_frames(tokens))) == {Hand.RIGHT}


def test_from_signer_follows_the_tier_of_symmetric_signs():
    tokens = make_tokens(is_two_handed=True)
    signer = Signer("", "", tokens=tokens, right_tier_tokens=tokens)
    motion = SignerMotion.from_signer(make_track_with_left_hand_activity(), signer)
    assert (motion.dominant_hand, motion.is_skeleton_mirrored) == (Hand.RIGHT, False)


def test_from_signer_ignores_a_single_sign_of_the_non_dominant_hand():
    tokens = make_tokens(is_two_handed=False)[:1]
    signer = Signer("", "", tokens=tokens, right_tier_tokens=tokens)
    motion = SignerMotion.from_signer(make_track_with_left_hand_activity(), signer)
    assert motion.dominant_hand is Hand.LEFT
    assert motion.classify_hands(motion.convert_to_frames(tokens)) == [Hand.RIGHT]


@pytest.mark.parametrize("token_count", [1, 16])
@pytest.mark.parametrize("is_tracked_left", [False, True])
@pytest.mark.parametrize("tier_hand", [Hand.RIGHT, Hand.LEFT])
def test_from_signer_names_hands_as_the_tiers_do(tier_hand, is_tracked_left, token_count):
    points_px = perform_story().points_px
    track = Track(mirror_landmarks(points_px) if is_tracked_left else points_px, "")
    one_handed_tokens = make_tokens(is_two_handed=False)
    tokens = one_handed_tokens[:token_count]
    motion = SignerMotion.from_signer(track, Signer("", "", tokens=tokens, **{f"{tier_hand}_tier_tokens": tokens}))
    assert (motion.dominant_hand, motion.is_skeleton_mirrored) == (tier_hand, is_tracked_left)
    assert set(motion.classify_hands(motion.convert_to_frames(one_handed_tokens))) == {tier_hand}
