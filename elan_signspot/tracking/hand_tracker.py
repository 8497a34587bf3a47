"""This module tracks one hand. The network runs on keyframes, and optical flow moves the landmarks between them."""

from dataclasses import dataclass

from elan_signspot.tracking.landmarker import Landmarker
from elan_signspot.tracking.optical_flow import estimate_shift
from elan_signspot.tracking.roi import Points, RotatedRoi, compute_hand_roi, compute_tight_roi
from elan_signspot.tracking.yuv_frame import Plane, YuvFrame

# Holistic drops a hand below HIGH_PRESENCE, and thereby loses many visible hands that are blurred or edge-on.
HIGH_PRESENCE = 0.5
MIN_TRACKING_PRESENCE = 0.25
MIN_DETECTION_PRESENCE = 0.05
# Below this pixel change, a hand has not moved, and no flow is computed.
MAX_STATIC_CHANGE = 0.12
# A larger pixel change means that flow has not found the hand, as after a scene cut.
SCENE_CUT_CHANGE = 1.0
# The search for flow starts at this fraction of the hand's last displacement per frame.
VELOCITY_GAIN = 0.5
# A hand is sharp if its presence, and the moving average of that over its keyframes, are both at least this.
SHARP_PRESENCE = 0.95
# The weight of the last keyframe in that average.
PRESENCE_SMOOTHING = 0.2
# From this speed, in hand sizes per frame, flow often loses a hand, so it counts as blurred whatever its presence.
MAX_SHARP_SPEED = 0.2
_THUMBNAIL_PX = 24


@dataclass(frozen=True, kw_only=True)
class KeyframePolicy:
    """A policy states when the network runs on a hand.

    A pixel change compares the hand, after flow has moved it, with its last keyframe, relative to its contrast.
    """

    max_first_change: float
    """The frame after a keyframe is a keyframe too from this pixel change."""
    max_change: float
    """Any later frame is a keyframe from this pixel change."""
    max_interval_ms: float


@dataclass(frozen=True, eq=False)
class _PropagatedFrame:
    output_points: Points
    time_ms: float


class HandState:
    """This is a hand since its last keyframe. The constructor runs the network on `roi` of that keyframe, `frame`."""

    def __init__(self, landmarker: Landmarker, frame: YuvFrame, time_ms: float, *, roi: RotatedRoi) -> None:
        import cv2

        detection = landmarker.detect_hand(frame, roi)
        self.points = detection.points
        self.presence = detection.presence
        self.is_static = False
        self._mean_presence = detection.presence
        self._landmarker = landmarker
        self._keyframe_ms = time_ms
        self._previous_frame = frame
        self._velocity_px = 0j
        self._propagated_frames: list[_PropagatedFrame] = []
        self._thumbnail_roi = compute_tight_roi(self.points)
        self._shift_px = 0j
        self._thumbnail = self._crop_thumbnail(frame, shift_px=0)
        self._contrast = cv2.meanStdDev(self._thumbnail)[1].item() + 1

    @property
    def is_keyframe(self) -> bool:
        """Return whether `points` are the network's output for the last frame."""
        return not self._propagated_frames

    @property
    def is_sharp(self) -> bool:
        """Return whether the network has been certain of this hand lately, and it is slow enough for flow."""
        is_slow = abs(self._velocity_px) < MAX_SHARP_SPEED * abs(self._thumbnail_roi.x_axis)
        return is_slow and min(self.presence, self._mean_presence) >= SHARP_PRESENCE

    def track_next_frame(
        self, frame: YuvFrame, time_ms: float, *, policy: KeyframePolicy, output_points: Points
    ) -> HandState | None:
        """Return the hand's state in `frame`, or None if tracking is lost.

        `output_points` (21,) is the caller's result for this frame. Unless this is a keyframe, the next keyframe
        corrects it in place for the drift of the flow.
        """
        static_change = self._measure_pixel_change(frame, self._shift_px)
        is_static = static_change < MAX_STATIC_CHANGE
        step_px = 0j
        pixel_change = static_change
        if not is_static:
            expected_shift_px = VELOCITY_GAIN * self._velocity_px
            step_px = estimate_shift(self.points, self._previous_frame, frame, expected_shift_px=expected_shift_px)
            pixel_change = self._measure_pixel_change(frame, self._shift_px + step_px)
        points = self.points + step_px

        max_change = policy.max_first_change if self.is_keyframe else policy.max_change
        if pixel_change < max_change and time_ms - self._keyframe_ms < policy.max_interval_ms:
            self.points = points
            self.is_static = is_static
            self._previous_frame = frame
            self._velocity_px = step_px
            self._shift_px += step_px
            self._propagated_frames.append(_PropagatedFrame(output_points, time_ms))
            return self
        if min(pixel_change, static_change) > SCENE_CUT_CHANGE:
            return None

        next_state = HandState(self._landmarker, frame, time_ms, roi=compute_hand_roi(points))
        if next_state.presence < MIN_TRACKING_PRESENCE:
            return None
        next_state._mean_presence = self._mean_presence + PRESENCE_SMOOTHING * (
            next_state.presence - self._mean_presence
        )
        drifts = next_state.points - points
        next_state._velocity_px = step_px + complex(drifts.mean()) / (1 + len(self._propagated_frames))
        for propagated_frame in self._propagated_frames:
            fraction = (propagated_frame.time_ms - self._keyframe_ms) / (time_ms - self._keyframe_ms)
            propagated_frame.output_points[:] += fraction * drifts
        return next_state

    def _measure_pixel_change(self, frame: YuvFrame, shift_px: complex) -> float:
        """Return the mean absolute difference between the keyframe's thumbnail and that `shift_px` away in `frame`."""
        import cv2

        return cv2.mean(cv2.absdiff(self._thumbnail, self._crop_thumbnail(frame, shift_px)))[0] / self._contrast

    def _crop_thumbnail(self, frame: YuvFrame, shift_px: complex) -> Plane:
        return frame.crop_luma(self._thumbnail_roi.corner + shift_px, self._thumbnail_roi.x_axis, _THUMBNAIL_PX)
