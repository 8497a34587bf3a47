"""This module infers a signer's dominant hand from their glosses, and whether the image and the tiers agree on sides.

A vote is 1 for the right hand, -1 for the left hand, and 0 for neither.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from elan_signspot.core.annotation import Annotation, Hand
from elan_signspot.core.arrays import Floats, Ints
from elan_signspot.core.intervals import IntervalSet
from elan_signspot.core.recording import Signer

# A hand with less than this ratio of the opposite hand's motion energy is idle, unless the hands are in contact.
IDLE_HAND_ENERGY_RATIO = 0.45
# The dominant wrist tends to be higher by more than this, in shoulder widths. Chosen on the reference recordings.
MIN_DOMINANT_HEIGHT_DIFFERENCE = 0.15
# Three unanimous votes reach this z-score.
MIN_VOTE_Z_SCORE = 1.7
# This many votes are better evidence than the whole recording's motion, even if the majority is narrow.
MIN_SUFFICIENT_VOTE_COUNT = 30
# Tiers are opposite to the image if more than this fraction of the one-handed tokens say so. It is near 0 or near 1.
MIN_OPPOSITE_FRACTION = 2 / 3


@dataclass(frozen=True)
class Handedness:
    """The two hands differ if the video is mirrored, or if a left-dominant signer is glossed on the right-hand tier."""

    tracked_hand: Hand
    """The dominant hand as the landmarks label it."""
    annotated_hand: Hand
    """The same hand as the tiers label it."""


def select_single_tier_tokens(signer: Signer) -> tuple[list[Annotation], Ints]:
    """Return the tokens during which the opposite hand's tier is empty, and the vote of each one's tier."""
    right_intervals = IntervalSet(signer.right_tier_tokens)
    left_intervals = IntervalSet(signer.left_tier_tokens)
    right_tokens = [token for token in signer.right_tier_tokens if not left_intervals.contains_midpoint(token)]
    left_tokens = [token for token in signer.left_tier_tokens if not right_intervals.contains_midpoint(token)]
    return [*right_tokens, *left_tokens], np.repeat([1, -1], [len(right_tokens), len(left_tokens)])


def vote_by_energy(energies: Floats) -> Ints:
    """Return a vote for the hand that moves alone in each row of `energies` (span_count, 2), left then right."""
    is_idle = energies < IDLE_HAND_ENERGY_RATIO * energies[:, ::-1]
    return is_idle[:, 0].astype(int) - is_idle[:, 1]


def vote_by_posture(energies: Floats, wrist_y: Floats) -> Ints:
    """Return a vote for the hand that moves alone or is higher in each row. Both shapes are (span_count, 2)."""
    right_lead = wrist_y[:, 0] - wrist_y[:, 1]
    height_votes = np.sign(right_lead).astype(int) * (abs(right_lead) > MIN_DOMINANT_HEIGHT_DIFFERENCE)
    return np.sign(vote_by_energy(energies) + height_votes)


def infer_handedness(
    *, tier_votes: Ints, tier_motion_votes: Ints, token_votes: Ints, most_active_hand: Hand
) -> Handedness:
    """Return the handedness that the tiers show, or else the motion during the tokens, or else `most_active_hand`.

    `tier_votes` and `tier_motion_votes` have an element for each token that is on one hand's tier only. The latter is
    the tracked hand that signs it alone. `token_votes` has the tracked hand that leads each token of any tier.
    """
    agreements = tier_votes * tier_motion_votes
    is_opposite = (agreements < 0).sum() > MIN_OPPOSITE_FRACTION * np.count_nonzero(agreements)
    side_factor = -1 if is_opposite else 1
    default_vote = 1 if most_active_hand is Hand.RIGHT else -1
    vote = _find_majority([side_factor * tier_votes, token_votes]) or default_vote
    return Handedness(tracked_hand=_to_hand(vote), annotated_hand=_to_hand(side_factor * vote))


def _find_majority(all_votes: Sequence[Ints]) -> int:
    """Return the majority vote of the first of `all_votes` that is conclusive, or 0 if none is."""
    for votes in all_votes:
        margin = int(votes.sum())
        vote_count = np.count_nonzero(votes)
        if margin and (vote_count >= MIN_SUFFICIENT_VOTE_COUNT or abs(margin) >= MIN_VOTE_Z_SCORE * vote_count**0.5):
            return 1 if margin > 0 else -1
    return 0


def _to_hand(vote: int) -> Hand:
    return Hand.RIGHT if vote > 0 else Hand.LEFT
