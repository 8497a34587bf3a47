"""`SignerMotion` places one signer's skeleton on the EAF's timeline and measures the hands' activity in any span."""

from collections.abc import Sequence
from functools import cached_property
from typing import Self

import numpy as np

from elan_signspot.core.annotation import Hand
from elan_signspot.core.arrays import Bools, Floats, FrameSpans, Ints, PrefixSums
from elan_signspot.core.intervals import IntervalSet, Span
from elan_signspot.core.recording import Signer
from elan_signspot.core.track import FRAME_MS, Track
from elan_signspot.features.activity import REST_Y, compute_motion_energy, detect_hand_contact, is_left_dominant
from elan_signspot.features.handedness import (
    IDLE_HAND_ENERGY_RATIO,
    Handedness,
    infer_handedness,
    select_single_tier_tokens,
    vote_by_energy,
    vote_by_posture,
)
from elan_signspot.features.skeleton import extract_skeleton, find_detected_hands, get_wrists, mirror_skeleton

# A sign is two-handed if the hands are in contact for this fraction of it. Chosen on concatenated isolated signs.
MIN_CONTACT_FRACTION = 0.3
# Between the wrists of a symmetric two-handed sign, in shoulder widths. Chosen on concatenated isolated signs.
MAX_WRIST_HEIGHT_DIFFERENCE = 0.35
# A span with less motion energy is rest. Fewer than 1% of the glossed signs in the reference recordings have less.
MIN_SIGN_MOTION_ENERGY = 0.006
# A span is usable if a hand is detected in this fraction of its frames.
MIN_DETECTED_FRACTION = 0.5


class SignerMotion:
    """A signer's motion is their track, its normalized skeleton, and prefix sums for statistics over spans.

    `skeleton` is right-dominant, for which it may be mirrored. `dominant_hand` and the results of `classify_hands` name
    the hands as the signer's tiers do, even in a mirrored video. `is_hand_detected` (frame_count,) is true where either
    hand is detected. EAF time is media time minus `origin_ms`. Use `from_signer` for a signer who may have glosses.
    """

    def __init__(self, track: Track, origin_ms: int = 0) -> None:
        self.track = track
        self.skeleton = extract_skeleton(track)
        self.is_skeleton_mirrored = False
        self.frame_count = len(self.skeleton)
        self.is_hand_detected: Bools = find_detected_hands(self.skeleton).any(axis=1)
        self._origin_ms = origin_ms
        self._detection_sums = PrefixSums(self.is_hand_detected[:, None])
        # The columns are the left and right hand as tracked, whether or not the skeleton is mirrored.
        self._tracked_energy_sums = PrefixSums(compute_motion_energy(self.skeleton))
        most_active_hand = Hand.LEFT if is_left_dominant(self.skeleton) else Hand.RIGHT
        self._set_handedness(Handedness(tracked_hand=most_active_hand, annotated_hand=most_active_hand))

    @classmethod
    def from_signer(cls, track: Track, signer: Signer) -> Self:
        """Return the motion of `signer` at the offset of their media, with the handedness that their glosses show."""
        motion = cls(track, signer.media.origin_ms if signer.media else 0)
        if signer.tokens:
            motion._set_handedness(motion._infer_handedness(signer))
        return motion

    def convert_to_ms(self, frames: Ints) -> Ints:
        """Return the EAF time at which each of `frames` starts."""
        return frames * FRAME_MS - self._origin_ms

    def find_nearest_frames(self, times_ms: Ints) -> Ints:
        """Return the frame nearest to each of the EAF times `times_ms`. It may be outside the track."""
        return ((times_ms + self._origin_ms) / FRAME_MS).round().astype(int)

    def round_to_frames(self, time_spans: Sequence[Span]) -> FrameSpans:
        """Return the frames nearest to the edges of `time_spans`. They may be outside the track."""
        starts_ms = np.array([span.start_ms for span in time_spans])
        ends_ms = np.array([span.end_ms for span in time_spans])
        return FrameSpans(self.find_nearest_frames(starts_ms), self.find_nearest_frames(ends_ms))

    def clip_to_track(self, spans: FrameSpans) -> FrameSpans:
        """Return `spans`, clipped to the track and extended to at least one frame each."""
        starts = spans.starts.clip(0, self.frame_count - 1)
        return FrameSpans(starts, spans.ends.clip(starts + 1, self.frame_count))

    def convert_to_frames(self, time_spans: Sequence[Span]) -> FrameSpans:
        """Return the frames of `time_spans`, clipped to the track and extended to at least one frame each."""
        return self.clip_to_track(self.round_to_frames(time_spans))

    def find_usable_spans(self, time_spans: Sequence[Span]) -> Bools:
        """Return whether each of `time_spans` reaches the track and has a detected hand in at least half its frames."""
        spans = self.round_to_frames(time_spans)
        is_in_track = (spans.starts < self.frame_count) & (spans.ends >= 0)
        return is_in_track & self.has_detected_hand(self.clip_to_track(spans))

    def overlaps(self, time_span: Span) -> bool:
        """Return whether any part of `time_span` is within the track."""
        return time_span.overlaps(Span(-self._origin_ms, self.frame_count * FRAME_MS - self._origin_ms))

    def find_searchable_frames(self, excluded_intervals: IntervalSet) -> Bools:
        """Return whether each frame starts at a non-negative EAF time and is entirely outside `excluded_intervals`."""
        edges_ms = self.convert_to_ms(np.arange(self.frame_count + 1))
        is_searchable = edges_ms[:-1] >= 0
        for interval in excluded_intervals.spans:
            start = max(0, edges_ms.searchsorted(interval.start_ms, "right") - 1)
            end = edges_ms.searchsorted(interval.end_ms)
            is_searchable[start:end] = False
        return is_searchable

    def has_detected_hand(self, spans: FrameSpans) -> Bools:
        """Return whether a hand is detected in at least half the frames of each of `spans`."""
        return self._detection_sums.compute_means(spans)[:, 0] >= MIN_DETECTED_FRACTION

    def compute_motion_energy(self, spans: FrameSpans) -> Floats:
        """Return the mean motion energy of the more active hand in each of `spans`."""
        return self._tracked_energy_sums.compute_means(spans).max(axis=1)

    def is_at_rest(self, spans: FrameSpans) -> Bools:
        """Return whether each of `spans` has too little motion energy to be a sign."""
        return self.compute_motion_energy(spans) < MIN_SIGN_MOTION_ENERGY

    def is_non_dominant_only(self, spans: FrameSpans) -> Bools:
        """Return whether the non-dominant hand signs alone in each of `spans`."""
        non_dominant_vote = 1 if self.is_skeleton_mirrored else -1
        return np.equal(vote_by_energy(self._tracked_energy_sums.compute_means(spans)), non_dominant_vote)

    def classify_hands(self, spans: FrameSpans) -> list[Hand]:
        """Return the hand that signs in each of `spans`.

        Both hands sign if they have similar motion energy at a similar height, or if they are in contact.
        """
        energies = self._tracked_energy_sums.compute_means(spans)
        contact_fractions, height_differences = self._two_hand_sums.compute_means(spans).T
        has_similar_energy = energies.min(axis=1) >= IDLE_HAND_ENERGY_RATIO * energies.max(axis=1)
        is_symmetric = has_similar_energy & (height_differences < MAX_WRIST_HEIGHT_DIFFERENCE)
        is_two_handed = is_symmetric | (contact_fractions >= MIN_CONTACT_FRACTION)

        non_dominant_hand = Hand.RIGHT if self.dominant_hand is Hand.LEFT else Hand.LEFT
        hands = [self.dominant_hand] * len(spans)
        for index in np.flatnonzero(self.is_non_dominant_only(spans)):
            hands[index] = non_dominant_hand
        for index in np.flatnonzero(is_two_handed):
            hands[index] = Hand.BOTH
        return hands

    @cached_property
    def _two_hand_sums(self) -> PrefixSums:
        """Return prefix sums of hand contact and of the wrists' height difference, which is 1 if it is unknown."""
        left_y, right_y = get_wrists(self.skeleton).imag.T
        height_differences = np.nan_to_num(abs(left_y - right_y), nan=1)
        return PrefixSums(np.column_stack([detect_hand_contact(self.skeleton), height_differences]))

    def _set_handedness(self, handedness: Handedness) -> None:
        vars(self).pop("_two_hand_sums", None)  # Contact is measured at the height of the non-dominant hand.
        self.dominant_hand = handedness.annotated_hand
        if self.is_skeleton_mirrored != (handedness.tracked_hand is Hand.LEFT):
            self.skeleton = mirror_skeleton(self.skeleton)
            self.is_skeleton_mirrored = not self.is_skeleton_mirrored

    def _infer_handedness(self, signer: Signer) -> Handedness:
        tier_tokens, tier_votes = select_single_tier_tokens(signer)
        tier_spans = self.convert_to_frames(tier_tokens)
        is_one_handed = np.array([hand is not Hand.BOTH for hand in self.classify_hands(tier_spans)], bool)
        is_evidence = is_one_handed & self.find_usable_spans(tier_tokens) & ~self.is_at_rest(tier_spans)

        spans = self.convert_to_frames(signer.tokens)
        spans = spans.select_rows(self.find_usable_spans(signer.tokens) & ~self.is_at_rest(spans))
        wrist_y = np.nan_to_num(get_wrists(self.skeleton).imag, nan=REST_Y).clip(max=REST_Y)
        tracked_wrist_y = PrefixSums(wrist_y[:, ::-1] if self.is_skeleton_mirrored else wrist_y).compute_means(spans)
        return infer_handedness(
            tier_votes=tier_votes,
            tier_motion_votes=is_evidence * vote_by_energy(self._tracked_energy_sums.compute_means(tier_spans)),
            token_votes=vote_by_posture(self._tracked_energy_sums.compute_means(spans), tracked_wrist_y),
            most_active_hand=self.dominant_hand,
        )
