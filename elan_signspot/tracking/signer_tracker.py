"""This module tracks one signer's body and hands across frames, with as few inferences as keep the hands tracked.

A `hand_index` is 0 for the signer's left hand and 1 for the right.
"""

from dataclasses import dataclass

import numpy as np

from elan_signspot.core.arrays import Floats
from elan_signspot.core.track import (
    BODY,
    LEFT_HAND,
    LEFT_WRIST,
    MAX_SAMPLE_GAP_MS,
    POINT_COUNT,
    RIGHT_HAND,
    RIGHT_WRIST,
    resample_points,
)
from elan_signspot.tracking.hand_tracker import HIGH_PRESENCE, MIN_DETECTION_PRESENCE, HandState, KeyframePolicy
from elan_signspot.tracking.landmarker import Body, Landmarker
from elan_signspot.tracking.roi import HAND_WRIST, Points, compute_palm_roi
from elan_signspot.tracking.yuv_frame import BoundingBox, YuvFrame

type HandStates = list[HandState | None]

_WRISTS = (LEFT_WRIST, RIGHT_WRIST)
_HANDS = (LEFT_HAND, RIGHT_HAND)
# These are offsets from a wrist's index in the body landmarks.
_PINKY_OFFSET = 2
_INDEX_FINGER_OFFSET = 4

HIGH_VISIBILITY = 0.5
# This is Holistic's threshold for searching for a hand at a wrist.
MIN_VISIBILITY = 0.1

# Below this shoulder width, accuracy in cross-validation on AEC requires more keyframes.
MIN_DETAILED_SHOULDER_WIDTH_PX = 105

# The remaining constants are in shoulder widths. A hand that is further from the body's wrist is detected again.
MAX_WRIST_DISTANCE = 0.28
# Two hands whose points are closer than this on average are the same hand.
DUPLICATE_HAND_DISTANCE = 0.08
# A hand is idle below LAP_Y, and also below LOW_HAND_Y if it is MIN_IDLE_HEIGHT_GAP lower than the other hand.
LAP_Y = 1.25
LOW_HAND_Y = 0.5
MIN_IDLE_HEIGHT_GAP = 0.35


@dataclass(frozen=True, kw_only=True)
class SkipPolicy:
    """A policy states which inferences are skipped."""

    tracks_every_frame: bool
    """Whether every video frame is tracked, instead of one per FRAME_MS."""
    body_interval_ms: float
    """The time between body inferences."""
    static_body_interval_ms: float
    """The time between body inferences while both hands are static."""
    redetection_interval_ms: float
    """The time between body inferences while the body or a hand is lost."""
    blurred_hand: KeyframePolicy
    sharp_hand: KeyframePolicy
    low_resolution_hand: KeyframePolicy
    """This replaces the two above if the shoulders are narrower than MIN_DETAILED_SHOULDER_WIDTH_PX."""
    idle_hand: KeyframePolicy


# The values were chosen by cross-validation on AEC. Fewer keyframes for a blurred hand soon reduce accuracy, and
# running the body network less often does not.
DEFAULT_SKIP_POLICY = SkipPolicy(
    tracks_every_frame=False,
    body_interval_ms=550,
    static_body_interval_ms=990,
    redetection_interval_ms=230,
    blurred_hand=KeyframePolicy(max_first_change=0.22, max_change=0.16, max_interval_ms=300),
    sharp_hand=KeyframePolicy(max_first_change=0.45, max_change=0.2, max_interval_ms=300),
    low_resolution_hand=KeyframePolicy(max_first_change=0.17, max_change=0.13, max_interval_ms=300),
    idle_hand=KeyframePolicy(max_first_change=0.3, max_change=0.3, max_interval_ms=600),
)
_EVERY_FRAME = KeyframePolicy(max_first_change=0, max_change=0, max_interval_ms=0)
# This is the baseline against which the benchmarks measure the default policy.
NO_SKIP_POLICY = SkipPolicy(
    tracks_every_frame=True,
    body_interval_ms=0,
    static_body_interval_ms=0,
    redetection_interval_ms=0,
    blurred_hand=_EVERY_FRAME,
    sharp_hand=_EVERY_FRAME,
    low_resolution_hand=_EVERY_FRAME,
    idle_hand=_EVERY_FRAME,
)


class SignerTracker:
    """This tracks the signer whose body is inside `body_box`, and whose face is nearest to `face_center` if given.

    Each hand is tracked from its own previous points. The body tells left from right, and locates a lost hand.
    """

    def __init__(
        self, landmarker: Landmarker, body_box: BoundingBox, skip_policy: SkipPolicy, face_center: complex | None = None
    ) -> None:
        self._face_center = face_center
        self._landmarker = landmarker
        self._body_box = body_box
        self._policy = skip_policy
        self._body: Body | None = None
        self._body_inference_ms = -np.inf
        self._previous_hands: HandStates = [None, None]
        # These have one element per processed frame.
        self._times_ms: list[float] = []
        self._points: list[Points] = []
        self._has_body_inference: list[bool] = []

    def process_frame(self, frame: YuvFrame, time_ms: float) -> None:
        """Track the signer in `frame`. `time_ms` must increase from call to call."""
        points = np.full(POINT_COUNT, complex(np.nan, np.nan), np.complex64)
        hands = self._track_hands(frame, time_ms, points)

        needs_body_inference = self._needs_body_inference(hands, time_ms)
        if needs_body_inference:
            self._body = self._detect_body(frame.crop_to_box(self._body_box))
            self._body_inference_ms = time_ms
            if self._body:
                hands = self._match_hands_to_body(frame, time_ms, hands=hands, body=self._body)
                points[BODY] = self._body.points
            else:
                hands = [None, None]

        for hand_index, hand in enumerate(hands):
            if hand:
                points[_HANDS[hand_index]] = hand.points
        self._previous_hands = hands
        self._times_ms.append(time_ms)
        self._points.append(points)
        self._has_body_inference.append(needs_body_inference)

    def get_landmarks(self) -> Floats:
        """Return the points of all processed frames, shape (frame_count, 67, 2), with the body interpolated."""
        points = np.array(self._points, np.complex64).view(np.float32).reshape(-1, POINT_COUNT, 2)
        times_ms = np.array(self._times_ms)
        body_times_ms = times_ms[self._has_body_inference]
        if len(body_times_ms):
            points[:, BODY] = resample_points(
                times_ms=body_times_ms,
                points=points[self._has_body_inference, BODY],
                target_times_ms=times_ms.clip(max=body_times_ms[-1]),
                max_gap_ms=self._policy.static_body_interval_ms + MAX_SAMPLE_GAP_MS,
            )
        return points

    def _track_hands(self, frame: YuvFrame, time_ms: float, output_points: Points) -> HandStates:
        """Track each hand from the previous frame. Its next keyframe corrects its slice of `output_points` (67,)."""
        hands: HandStates = [None, None]
        for hand_index, previous_hand in enumerate(self._previous_hands):
            if previous_hand:
                hands[hand_index] = previous_hand.track_next_frame(
                    frame,
                    time_ms,
                    policy=self._select_keyframe_policy(hand_index, previous_hand),
                    output_points=output_points[_HANDS[hand_index]],
                )
        return hands

    def _select_keyframe_policy(self, hand_index: int, hand: HandState) -> KeyframePolicy:
        if self._is_idle(hand_index):
            return self._policy.idle_hand
        if self._body and self._body.shoulder_width_px < MIN_DETAILED_SHOULDER_WIDTH_PX:
            return self._policy.low_resolution_hand
        return self._policy.sharp_hand if hand.is_sharp else self._policy.blurred_hand

    def _is_idle(self, hand_index: int) -> bool:
        """Return whether the hand was too low to be signing in the previous frame, or was lost."""
        opposite_hand_y = self._compute_hand_y(1 - hand_index)
        max_signing_y = min(LAP_Y, max(LOW_HAND_Y, opposite_hand_y + MIN_IDLE_HEIGHT_GAP))
        return self._compute_hand_y(hand_index) > max_signing_y

    def _compute_hand_y(self, hand_index: int) -> float:
        hand = self._previous_hands[hand_index]
        if hand is None or self._body is None:
            return np.inf
        return self._body.compute_normalized_y(hand.points.mean())

    def _is_uncertain(self, hand_index: int, hand: HandState | None) -> bool:
        """Return whether `hand` is probably signing, but is lost or has a low presence.

        Skipping inference in such frames reduces accuracy the most.
        """
        if hand:
            return hand.presence < HIGH_PRESENCE and hand.is_keyframe and not self._is_idle(hand_index)
        if self._body is None or not _is_wrist_visible(self._body, hand_index):
            return False
        return self._body.compute_normalized_y(self._body.points[_WRISTS[hand_index]]) < LOW_HAND_Y

    def _needs_body_inference(self, hands: HandStates, time_ms: float) -> bool:
        elapsed_ms = time_ms - self._body_inference_ms
        if self._body is None:
            return elapsed_ms >= self._policy.redetection_interval_ms

        if any(previous_hand and not hand for previous_hand, hand in zip(self._previous_hands, hands, strict=True)):
            return True
        if any(self._is_uncertain(hand_index, hand) for hand_index, hand in enumerate(hands)):
            return True
        if None in hands or _are_duplicate_hands(hands, self._body):
            return elapsed_ms >= self._policy.redetection_interval_ms
        if all(hand and hand.is_static for hand in hands):
            return elapsed_ms >= self._policy.static_body_interval_ms
        return elapsed_ms >= self._policy.body_interval_ms

    def _detect_body(self, frame: YuvFrame) -> Body | None:
        """Return the body from its previous ROI, or else from the nearest face or that with the highest score."""
        if self._body and (body := self._landmarker.detect_body(frame, self._body.next_roi)):
            return body
        faces = self._landmarker.detect_faces(frame)
        if not faces:
            return None
        if (face_center := self._face_center) is not None:
            faces.sort(key=lambda face: abs(face.center - face_center))
        initial_body = self._landmarker.detect_body(frame, faces[0].body_roi)
        if initial_body is None:
            return None
        # The detector's ROI is imprecise. A second pass makes the first frame of a chunk as accurate as the others.
        return self._landmarker.detect_body(frame, initial_body.next_roi)

    def _match_hands_to_body(self, frame: YuvFrame, time_ms: float, *, hands: HandStates, body: Body) -> HandStates:
        """Return `hands`, after detecting again each that is lost, duplicated, far from its wrist or uncertain."""
        matched_hands = list(hands)
        are_duplicates = _are_duplicate_hands(hands, body)
        for hand_index, hand in enumerate(hands):
            if hand is None or are_duplicates or _measure_wrist_distance(hand, hand_index, body) > MAX_WRIST_DISTANCE:
                redetected_hand = self._detect_hand_at_wrist(frame, time_ms, hand_index=hand_index, body=body)
                if redetected_hand:
                    matched_hands[hand_index] = redetected_hand
                elif hand and not _is_on_correct_arm(hand, hand_index, body):
                    matched_hands[hand_index] = None
            elif self._is_uncertain(hand_index, hand):
                redetected_hand = self._detect_hand_at_wrist(frame, time_ms, hand_index=hand_index, body=body)
                if redetected_hand and redetected_hand.presence > hand.presence:
                    matched_hands[hand_index] = redetected_hand
        return matched_hands

    def _detect_hand_at_wrist(
        self, frame: YuvFrame, time_ms: float, *, hand_index: int, body: Body
    ) -> HandState | None:
        """Return the hand at a wrist of `body`. A low presence suffices if the hand is close to a visible wrist."""
        wrist = _WRISTS[hand_index]
        if body.visibility[wrist] < MIN_VISIBILITY:
            return None
        initial_roi = compute_palm_roi(
            wrist=body.points[wrist],
            pinky=body.points[wrist + _PINKY_OFFSET],
            index_finger=body.points[wrist + _INDEX_FINGER_OFFSET],
        )
        hand = HandState(self._landmarker, frame, time_ms, roi=self._landmarker.refine_hand_roi(frame, initial_roi))
        is_at_wrist = _measure_wrist_distance(hand, hand_index, body) < MAX_WRIST_DISTANCE
        min_presence = MIN_DETECTION_PRESENCE if is_at_wrist and _is_wrist_visible(body, hand_index) else HIGH_PRESENCE
        return hand if hand.presence >= min_presence else None


def _is_wrist_visible(body: Body, hand_index: int) -> bool:
    return bool(body.visibility[_WRISTS[hand_index]] > HIGH_VISIBILITY)


def _measure_wrist_distance(hand: HandState, hand_index: int, body: Body) -> float:
    """Return the distance from the wrist of `hand` to wrist `hand_index` of `body`, in shoulder widths."""
    return float(abs(hand.points[HAND_WRIST] - body.points[_WRISTS[hand_index]])) / body.shoulder_width_px


def _is_on_correct_arm(hand: HandState, hand_index: int, body: Body) -> bool:
    """Return whether `hand` has a high presence, and is at least as close to wrist `hand_index` as to the other."""
    distance = _measure_wrist_distance(hand, hand_index, body)
    opposite_distance = _measure_wrist_distance(hand, 1 - hand_index, body)
    return hand.presence >= HIGH_PRESENCE and distance <= opposite_distance


def _are_duplicate_hands(hands: HandStates, body: Body) -> bool:
    left_hand, right_hand = hands
    if left_hand is None or right_hand is None:
        return False
    mean_distance_px = abs(left_hand.points - right_hand.points).mean()
    return bool(mean_distance_px < DUPLICATE_HAND_DISTANCE * body.shoulder_width_px)
