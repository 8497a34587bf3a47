"""This module draws landmarks on video frames or on a black background, for visual inspection of tracks."""

from collections.abc import Iterator

import numpy as np

from elan_signspot.core.arrays import Floats
from elan_signspot.core.track import BODY, BODY_LIMBS, FRAME_MS, HAND_LIMBS, LEFT_HAND, RIGHT_HAND, Track
from elan_signspot.formats.video import RgbConverter, RgbImage, VideoInfo, iter_frames

MAX_OVERLAY_SIDE_PX = 960
SKELETON_IMAGE_PX = 360
_SKELETON_FILL_FRACTION = 0.9
_IMAGE_HEIGHT_PER_LINE_WIDTH = 300
# OpenCV takes fixed-point coordinates, with this many fractional bits.
_FRACTIONAL_BITS = 4

# These colors remain distinct under color blindness.
_WHITE = (255, 255, 255)
_BLUE = (60, 170, 255)
_ORANGE = (255, 150, 0)
_PARTS = ((BODY, BODY_LIMBS, _WHITE), (LEFT_HAND, HAND_LIMBS, _BLUE), (RIGHT_HAND, HAND_LIMBS, _ORANGE))


def draw_landmarks(image: RgbImage, points_px: Floats) -> None:
    """Draw `points_px` (67, 2) on `image` in place: the body white, the left hand blue and the right hand orange."""
    import cv2

    thickness = max(1, round(len(image) / _IMAGE_HEIGHT_PER_LINE_WIDTH))
    for part, limbs, color in _PARTS:
        lines = points_px[part][np.array(limbs)]
        detected_lines = lines[np.isfinite(lines).all(axis=(1, 2))]
        fixed_point_lines = (detected_lines * 2**_FRACTIONAL_BITS).astype(np.int32)
        cv2.polylines(
            image,
            list(fixed_point_lines),
            isClosed=False,
            color=color,
            thickness=thickness,
            lineType=cv2.LINE_AA,
            shift=_FRACTIONAL_BITS,
        )


def render_video_overlay(video: VideoInfo, points_px: Floats) -> Iterator[tuple[float, RgbImage]]:
    """Yield the time in ms and the image of each frame of `video`, with `points_px` drawn on it.

    `points_px` is in the video's stored pixels, shape (frame_count, signer_count, 67, 2).
    """
    converter = RgbConverter(video, MAX_OVERLAY_SIDE_PX)
    for (time_ms, frame), frame_points_px in zip(iter_frames(video.path), points_px, strict=False):
        image = converter.convert_frame(frame).copy()
        for signer_points_px in frame_points_px:
            draw_landmarks(image, signer_points_px * converter.scale)
        yield time_ms, image


def render_skeleton(*tracks: Track) -> Iterator[tuple[float, RgbImage]]:
    """Yield the time in ms and an image of each frame of `tracks`. One scale fits the points of all frames."""
    all_points_px = np.stack([track.points_px for track in tracks], axis=1)
    detected_points_px = all_points_px[np.isfinite(all_points_px).all(axis=3)]
    if len(detected_points_px) == 0:
        detected_points_px = np.zeros((1, 2))
    min_px = detected_points_px.min(axis=0)
    max_px = detected_points_px.max(axis=0)
    center_px = (min_px + max_px) / 2
    scale = _SKELETON_FILL_FRACTION * SKELETON_IMAGE_PX / (max(max_px - min_px) + 1e-6)
    for frame_index, frame_points_px in enumerate(all_points_px):
        image = np.zeros((SKELETON_IMAGE_PX, SKELETON_IMAGE_PX, 3), np.uint8)
        for points_px in frame_points_px:
            draw_landmarks(image, (points_px - center_px) * scale + SKELETON_IMAGE_PX / 2)
        yield frame_index * FRAME_MS, image
