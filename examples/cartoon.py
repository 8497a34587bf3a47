"""Rendering of a cartoon signer from landmarks in the layout of `elan_signspot.core.track`.

The shading and the outlines are needed by the tracker, whose networks were trained on photographs.
"""

from functools import cache
from itertools import pairwise

import cv2
import numpy as np
from numpy.typing import ArrayLike

from elan_signspot.core.arrays import Floats
from elan_signspot.core.track import LEFT_ELBOW, LEFT_HAND, LEFT_SHOULDER, NOSE, RIGHT_ELBOW, RIGHT_HAND, RIGHT_SHOULDER
from elan_signspot.formats.video import RgbImage

type Color = tuple[int, int, int]

WIDTH_PX = 480
HEIGHT_PX = 360

# Indices in MediaPipe's 21 hand landmarks.
WRIST = 0
THUMB_BASE = 1
THUMB_KNUCKLE = 2
THUMB_UPPER_JOINT = 3
INDEX_KNUCKLE = 5
MIDDLE_KNUCKLE = 9
RING_KNUCKLE = 13
PINKY_KNUCKLE = 17

# OpenCV's radii and line widths are whole pixels, which is too coarse for a finger.
_OVERSAMPLING = 3
_SUBPIXEL_BITS = 4
_ELLIPSE_VERTEX_COUNT = 40

_SKIN_COLOR = (232, 180, 146)
_CREASE_COLOR = (176, 118, 92)
_LIP_COLOR = (184, 92, 88)
_NAIL_COLOR = (244, 208, 192)
_HAIR_COLOR = (74, 48, 34)
_SHIRT_COLOR = (38, 112, 134)
_TROUSER_COLOR = (48, 54, 76)
_WHITE = (250, 248, 244)
_WALL_TOP_COLOR = (226, 236, 242)
_WALL_BOTTOM_COLOR = (196, 212, 224)
# Red is attenuated least, because shadows on skin are reddish.
_SHADOW_CHANNEL_GAINS = (0.85, 1.05, 1.1)

_PALM_INDICES = [WRIST, THUMB_BASE, INDEX_KNUCKLE, MIDDLE_KNUCKLE, RING_KNUCKLE, PINKY_KNUCKLE]
_PALM_RADII_PX = (9.5, 7.5, 5, 5, 5, 5)
# Each crease is a polyline, and each of its vertices is the mean of three landmarks.
_PALM_CREASES = (
    (
        (THUMB_BASE, WRIST, MIDDLE_KNUCKLE),
        (THUMB_BASE, MIDDLE_KNUCKLE, INDEX_KNUCKLE),
        (THUMB_KNUCKLE, INDEX_KNUCKLE, INDEX_KNUCKLE),
    ),
    (
        (PINKY_KNUCKLE, PINKY_KNUCKLE, WRIST),
        (RING_KNUCKLE, RING_KNUCKLE, WRIST),
        (MIDDLE_KNUCKLE, MIDDLE_KNUCKLE, THUMB_BASE),
    ),
)
# In drawing order, from the pinky to the thumb.
_FINGER_RADII_PX = (3.9, 4.3, 4.5, 4.5, 5.2)
_FINGER_TAPER = np.array((1.05, 1, 0.9, 0.8))


def draw_signer(points_px: Floats) -> RgbImage:
    """Render the signer for `points_px` of shape (67, 2). Only the arms and the hands move between frames."""
    image = _draw_static_layer(*points_px[NOSE].tolist()).copy()
    for shoulder, elbow, hand in ((LEFT_SHOULDER, LEFT_ELBOW, LEFT_HAND), (RIGHT_SHOULDER, RIGHT_ELBOW, RIGHT_HAND)):
        upper_arm = _make_limb(points_px[[shoulder, elbow]], (18, 15))
        _draw_shaded_shape(image, upper_arm, _SHIRT_COLOR, shading_px=15, joint_px=points_px[shoulder])
        _draw_hand(image, points_px[elbow], points_px[hand], is_left=hand == LEFT_HAND)
    return cv2.resize(image, (WIDTH_PX, HEIGHT_PX), interpolation=cv2.INTER_AREA)


@cache
def _draw_static_layer(nose_x_px: float, nose_y_px: float) -> RgbImage:
    """Return the oversampled background, torso and head. The result is cached, so the caller must copy it."""
    wall_gradient = np.linspace(_WALL_TOP_COLOR, _WALL_BOTTOM_COLOR, HEIGHT_PX * _OVERSAMPLING).astype(np.uint8)
    image = np.repeat(wall_gradient[:, None], WIDTH_PX * _OVERSAMPLING, axis=1)
    nose_px = np.array((nose_x_px, nose_y_px))
    _draw_torso_and_head(image, nose_px)
    _draw_face(image, nose_px)
    return image


def _draw_torso_and_head(image: RgbImage, nose_px: Floats) -> None:
    trousers = _make_hull(nose_px + _add_mirrored_offsets((38, 245), (42, 300)), 20)
    _draw_shaded_shape(image, [trousers], _TROUSER_COLOR, shading_px=25)
    back_hair = _make_ellipse(nose_px - (0, 20), 40, 45)
    _draw_shaded_shape(image, [back_hair], _HAIR_COLOR, shading_px=20)
    shirt = _make_hull(nose_px + _add_mirrored_offsets((16, 54), (60, 69), (46, 170), (48, 232)), 13)
    _draw_shaded_shape(image, [shirt], _SHIRT_COLOR, shading_px=15)
    neck = _make_hull(nose_px + np.array([(0, 20), (0, 48)]), (16, 19))
    _draw_shaded_shape(image, [neck], _SKIN_COLOR, shading_px=22)
    for ear_px in nose_px + _add_mirrored_offsets((34, -6)):
        _draw_shaded_shape(image, [_make_ellipse(ear_px, 6, 10)], _SKIN_COLOR, shading_px=6)
    head = _make_hull(nose_px + np.array([(0, -20), (0, 4), (0, 24)]), (34, 31, 16))
    _draw_shaded_shape(image, [head], _SKIN_COLOR, shading_px=20)
    front_hair_arcs = [
        _make_ellipse(nose_px - (0, 22), 37, 39, arc_deg=(170, 370)),
        _make_ellipse(nose_px + np.array((36, -46)), 26, 31, arc_deg=(90, 180)),
        _make_ellipse(nose_px + np.array((-37, -46)), 47, 22, arc_deg=(0, 90)),
    ]
    _fill_polygon(image, np.concatenate(front_hair_arcs), _HAIR_COLOR)


def _draw_face(image: RgbImage, nose_px: Floats) -> None:
    for eye_px in nose_px + _add_mirrored_offsets((14, -13)):
        _fill_polygon(image, _make_ellipse(eye_px, 7, 4.2), _WHITE)
        _fill_polygon(image, _make_ellipse(eye_px, 3.8, 3.8), _HAIR_COLOR)
        _fill_polygon(image, _make_ellipse(eye_px - 1.2, 1, 1), _WHITE)
        eyelid = _make_ellipse(eye_px, 7, 4.2, arc_deg=(180, 360))
        _draw_polyline(image, eyelid, _HAIR_COLOR, width_px=1.2)
        eyebrow = _make_ellipse(eye_px - (0, 5), 9, 5, arc_deg=(210, 330))
        _draw_polyline(image, eyebrow, _HAIR_COLOR, width_px=2)
    _draw_polyline(image, _make_ellipse(nose_px, 5.5, 4, arc_deg=(10, 170)), _CREASE_COLOR, width_px=1.5)
    lips = _make_ellipse(nose_px + np.array((0, 15)), 13, 9, arc_deg=(0, 180))
    _fill_polygon(image, lips, _LIP_COLOR)
    teeth = _make_ellipse(nose_px + np.array((0, 16)), 10.5, 4, arc_deg=(0, 180))
    _fill_polygon(image, teeth, _WHITE)


def _draw_hand(image: RgbImage, elbow_px: Floats, hand_px: Floats, *, is_left: bool) -> None:
    """Draw the hand and the bare forearm as one shape, so that no outline crosses the wrist."""
    wrist_px = hand_px[WRIST]
    index_x_px, index_y_px = hand_px[INDEX_KNUCKLE] - wrist_px
    pinky_x_px, pinky_y_px = hand_px[PINKY_KNUCKLE] - wrist_px
    # The sign of the cross product tells which side of the hand faces the camera.
    is_palm_visible = (index_x_px * pinky_y_px > index_y_px * pinky_x_px) == is_left

    forearm = _make_limb([elbow_px, wrist_px], (13, 9.5))
    palm = _make_hull(hand_px[_PALM_INDICES], _PALM_RADII_PX)
    _draw_shaded_shape(image, [*forearm, palm], _SKIN_COLOR, shading_px=9)
    if is_palm_visible:
        for crease in _PALM_CREASES:
            _draw_polyline(image, hand_px[np.array(crease)].mean(axis=1), _CREASE_COLOR, width_px=0.5)

    fingers_px = hand_px[THUMB_BASE:].reshape(5, 4, 2)
    for joints_px, radius_px in zip(fingers_px[::-1], _FINGER_RADII_PX, strict=True):
        knuckle_px, _, upper_joint_px, tip_px = joints_px
        radii_px = radius_px * _FINGER_TAPER
        finger = _make_limb(joints_px, radii_px)
        _draw_shaded_shape(image, finger, _SKIN_COLOR, shading_px=radius_px, joint_px=knuckle_px)
        is_flexed = np.dot(tip_px - upper_joint_px, knuckle_px - wrist_px) < 0
        if is_flexed:
            _draw_shaded_shape(image, _make_limb(joints_px[1:], radii_px[1:]), _SKIN_COLOR, shading_px=radius_px)
        if is_flexed == is_palm_visible:
            nail = _make_hull([tip_px, 0.75 * tip_px + 0.25 * upper_joint_px], 2.1)
            _fill_polygon(image, nail, _NAIL_COLOR)


def _draw_shaded_shape(
    image: RgbImage, polygons_px: list[Floats], color: Color, *, shading_px: float, joint_px: Floats | None = None
) -> None:
    """Fill the union of `polygons_px`, and darken it within `shading_px` of its edge, except around `joint_px`."""
    vertices_px = np.concatenate(polygons_px)
    origin_px = (vertices_px.min(axis=0) - 2).clip(min=0).astype(int)
    left, top = origin_px * _OVERSAMPLING
    right, bottom = (vertices_px.max(axis=0) + 3).astype(int) * _OVERSAMPLING
    patch = image[top:bottom, left:right]
    mask = np.zeros(patch.shape[:2], np.uint8)
    for polygon_px in polygons_px:
        _fill_polygon(mask, polygon_px - origin_px, (1, 1, 1))

    rows, columns = np.nonzero(mask)
    edge_distances_px = cv2.distanceTransform(mask, cv2.DIST_L2, 5)[rows, columns] / _OVERSAMPLING
    is_outline = edge_distances_px < 0.7
    shadow = 0.26 * (1 - edge_distances_px / shading_px).clip(min=0) ** 2 + 0.16 * is_outline
    if joint_px is not None:
        joint_x_px, joint_y_px = joint_px - origin_px
        joint_distances_px = np.hypot(columns / _OVERSAMPLING - joint_x_px, rows / _OVERSAMPLING - joint_y_px)
        shadow *= (joint_distances_px / shading_px - 0.8).clip(0, 1)
    patch[rows, columns] = color * (1 - shadow[:, None] * _SHADOW_CHANNEL_GAINS)


def _draw_polyline(image: RgbImage, vertices_px: ArrayLike, color: Color, *, width_px: float) -> None:
    for endpoints_px in pairwise(vertices_px):
        _fill_polygon(image, _make_hull(endpoints_px, width_px / 2), color)


def _fill_polygon(image: RgbImage, polygon_px: ArrayLike, color: Color) -> None:
    # The half-pixel offsets make the pixel centers coincide after downscaling.
    vertices = (np.asarray(polygon_px) + 0.5) * _OVERSAMPLING - 0.5
    cv2.fillPoly(image, [(vertices * 2**_SUBPIXEL_BITS).astype(np.int32)], color, shift=_SUBPIXEL_BITS)


def _make_ellipse(
    center_px: ArrayLike, radius_x_px: float, radius_y_px: float, *, arc_deg: tuple[float, float] = (0, 360)
) -> Floats:
    """Return the vertices of an elliptical arc. `arc_deg` is its start and end, clockwise from +x."""
    angles = np.radians(np.linspace(*arc_deg, _ELLIPSE_VERTEX_COUNT))
    return center_px + np.stack([radius_x_px * np.cos(angles), radius_y_px * np.sin(angles)], axis=1)


def _make_hull(centers_px: ArrayLike, radii_px: ArrayLike) -> Floats:
    """Return the vertices of the convex hull of the circles with `centers_px` and `radii_px`."""
    unit_circle = _make_ellipse((0, 0), 1, 1)
    circles_px = np.asarray(centers_px)[:, None] + np.reshape(radii_px, (-1, 1, 1)) * unit_circle
    return cv2.convexHull(circles_px.reshape(-1, 2).astype(np.float32))[:, 0]


def _make_limb(joints_px: ArrayLike, radii_px: ArrayLike) -> list[Floats]:
    """Return one polygon for each bone between consecutive `joints_px`."""
    bones = zip(pairwise(joints_px), pairwise(radii_px), strict=True)
    return [_make_hull(endpoints_px, endpoint_radii_px) for endpoints_px, endpoint_radii_px in bones]


def _add_mirrored_offsets(*offsets_px: tuple[float, float]) -> Floats:
    """Return `offsets_px` followed by their reflections in x, in reverse order."""
    return np.concatenate([offsets_px, np.multiply(offsets_px, (-1, 1))[::-1]])
