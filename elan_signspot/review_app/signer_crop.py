"""This module chooses the square of an image that shows one signer's head and signing space."""

from dataclasses import dataclass

import numpy as np

from elan_signspot.core.arrays import Floats
from elan_signspot.core.track import FRAME_MS, LEFT_HAND, LEFT_SHOULDER, RIGHT_HAND, RIGHT_SHOULDER

# The next three are in shoulder widths, from the midpoint of the shoulders. They were chosen by eye on the narratives.
_TOP_MARGIN = 1.25
_MIN_SIDE = 2.6
_MAX_SIDE = 4.0
# The square is wide enough for this percentage of the hand landmarks.
_VISIBLE_HAND_PERCENT = 99
# The signer's position during a clip is the median over the clip and this many frames on each side.
_LOCAL_MARGIN_FRAMES = 1000 // FRAME_MS
# A clip gets its own square if the signer has moved, or changed in size, by this many shoulder widths.
_MAX_POSITION_CHANGE = 0.4
_HAND_SAMPLE_COUNT = 2000


@dataclass(frozen=True)
class Box:
    """A box is a rectangle in square pixels."""

    left_px: float
    top_px: float
    width_px: float
    height_px: float

    def move_into(self, bounds: Box) -> Box:
        """Return this box, shifted as little as possible to lie within `bounds`, and cut if it is larger."""
        width_px = min(self.width_px, bounds.width_px)
        height_px = min(self.height_px, bounds.height_px)
        left_px = min(max(self.left_px, bounds.left_px), bounds.left_px + bounds.width_px - width_px)
        top_px = min(max(self.top_px, bounds.top_px), bounds.top_px + bounds.height_px - height_px)
        return Box(left_px=left_px, top_px=top_px, width_px=width_px, height_px=height_px)


class SignerCropper:
    """A cropper gives all clips of the track `points_px` the same square, except where the signer is elsewhere.

    A constant square lets the page join consecutive sheets without a visible jump.
    """

    def __init__(self, points_px: Floats) -> None:
        left_px = points_px[:, LEFT_SHOULDER]
        right_px = points_px[:, RIGHT_SHOULDER]
        widths_px = np.linalg.norm(left_px - right_px, axis=1)
        widths_px[widths_px == 0] = np.nan
        # The columns are the x and y of the shoulders' midpoint, and the shoulder width.
        self._positions_px = np.column_stack([(left_px + right_px) / 2, widths_px])
        self._usual_position_px = _compute_median_position(self._positions_px)

        step = max(1, len(points_px) // _HAND_SAMPLE_COUNT)
        hand_x_px = points_px[::step, np.r_[LEFT_HAND, RIGHT_HAND], 0]
        reaches = abs(hand_x_px - self._positions_px[::step, :1]) / self._positions_px[::step, 2:]
        reaches = reaches[np.isfinite(reaches)]
        reach = np.percentile(reaches, _VISIBLE_HAND_PERCENT) if reaches.size else 0
        self._side = float(np.clip(2 * reach, _MIN_SIDE, _MAX_SIDE))

    def find_square(self, start_frame: int, end_frame: int) -> Box | None:
        """Return the square for the frames from `start_frame` to `end_frame`, or None if the track has no shoulders."""
        position_px = self._usual_position_px
        if position_px is None:
            return None
        local_frames = slice(max(0, start_frame - _LOCAL_MARGIN_FRAMES), max(0, end_frame + _LOCAL_MARGIN_FRAMES))
        local_px = _compute_median_position(self._positions_px[local_frames])
        if local_px is not None and abs(local_px - position_px).max() > _MAX_POSITION_CHANGE * position_px[2]:
            position_px = local_px
        x_px, y_px, shoulder_width_px = position_px.tolist()
        side_px = self._side * shoulder_width_px
        top_px = y_px - side_px * _TOP_MARGIN / _MIN_SIDE
        return Box(left_px=x_px - side_px / 2, top_px=top_px, width_px=side_px, height_px=side_px)


def _compute_median_position(positions_px: Floats) -> Floats | None:
    """Return the median of the rows of `positions_px` that have no NaN, or None if there are none."""
    detected_px = positions_px[np.isfinite(positions_px).all(axis=1)]
    return np.median(detected_px, axis=0) if len(detected_px) else None
