"""This module computes the regions of interest (ROIs): the rotated squares that are the inputs of the networks.

A point is a complex number, x + iy in image pixels, so that one multiplication rotates and scales it. The scale
factors and shifts are those of MediaPipe's Holistic graph, which the networks were trained on.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from elan_signspot.core.arrays import Floats
from elan_signspot.formats.video import RgbImage
from elan_signspot.tracking.yuv_frame import BoundingBox, YuvFrame

type Points = NDArray[np.complexfloating]

# These index the 21 points of a hand.
HAND_WRIST = 0
_INDEX_KNUCKLE = 5
_MIDDLE_KNUCKLE = 9
_RING_KNUCKLE = 13
# These are the wrist and the lower joints of each finger. The fingertips would make the ROI vary with the handshape.
_STABLE_HAND_POINTS = [0, 1, 2, 3, 5, 6, 9, 10, 13, 14, 17, 18]


@dataclass(frozen=True)
class RotatedRoi:
    """This is a square in the image, at any angle."""

    center: complex
    x_axis: complex
    """The vector along the top edge, from left to right. Its length is the side of the square."""

    @property
    def corner(self) -> complex:
        """Return the position of the top left corner."""
        return self.center - self.x_axis * (0.5 + 0.5j)

    def crop_batch(self, frame: YuvFrame, size_px: int, *, has_black_border: bool = False) -> RgbImage:
        """Return this square of `frame` as a network input, shape (1, size_px, size_px, 3)."""
        return frame.crop_rgb(self.corner, self.x_axis, size_px, has_black_border=has_black_border)[None]

    def to_image_points(self, crop_xy: Floats, size_px: int) -> Points:
        """Map `crop_xy` (point_count, 2 or more), in pixels of a crop of `size_px`, to image points (point_count,)."""
        return self.corner + self.x_axis / size_px * (crop_xy[:, 0] + 1j * crop_xy[:, 1])


def compute_enclosing_roi(box: BoundingBox) -> RotatedRoi:
    """Return the smallest upright square that is centered on `box` and contains it."""
    center = complex(box.left + box.right, box.top + box.bottom) / 2
    return RotatedRoi(center, max(box.right - box.left, box.bottom - box.top))


def compute_body_roi(hip_center: complex, above_head: complex) -> RotatedRoi:
    """Return the input of the body network, from the two alignment points that it and the detector predict."""
    return _make_oriented_roi(hip_center, 2.5 * (above_head - hip_center))


def compute_palm_roi(wrist: complex, pinky: complex, index_finger: complex) -> RotatedRoi:
    """Return the input of the recrop network, from the body network's three points on a hand."""
    knuckle = (2 * index_finger + pinky) / 3
    return _make_oriented_roi(knuckle, 5.4 * (knuckle - wrist), shift=0.1 / 2.7)


def compute_recropped_roi(center: complex, below_center: complex) -> RotatedRoi:
    """Return the input of the hand network, from the two points that the recrop network predicts."""
    return _make_oriented_roi(center, 2 * (center - below_center), shift=0.1)


def compute_hand_roi(hand_points: Points) -> RotatedRoi:
    """Return the input of the hand network in the next frame, from `hand_points` (21,)."""
    knuckle = (hand_points[_INDEX_KNUCKLE] + hand_points[_RING_KNUCKLE]) / 4 + hand_points[_MIDDLE_KNUCKLE] / 2
    rotation = np.exp(1j * np.angle(knuckle - hand_points[HAND_WRIST])) * 1j
    upright_points = hand_points[_STABLE_HAND_POINTS] / rotation
    left = upright_points.real.min()
    right = upright_points.real.max()
    top = upright_points.imag.min()
    bottom = upright_points.imag.max()
    upright_center = complex((left + right) / 2, (top + bottom) / 2 - 0.1 * (bottom - top))
    side_px = 2 * max(right - left, bottom - top)
    return RotatedRoi(complex(upright_center * rotation), complex(side_px * rotation))


def compute_tight_roi(points: Points) -> RotatedRoi:
    """Return an upright square that is 10% larger than the bounding box of `points`."""
    top_left = complex(points.real.min(), points.imag.min())
    bottom_right = complex(points.real.max(), points.imag.max())
    size = bottom_right - top_left
    return RotatedRoi((top_left + bottom_right) / 2, 1.1 * max(size.real, size.imag))


def _make_oriented_roi(center: complex, up_axis: complex, shift: float = 0.0) -> RotatedRoi:
    """Return the square in which `up_axis` runs from the bottom edge to the top, moved by `shift * up_axis`."""
    return RotatedRoi(complex(center + shift * up_axis), complex(up_axis * 1j))
