"""This module renders clips as sprite sheets: JPEG images with one square tile per frame, cropped to the signer.

Unlike a video, a sheet needs no codec in the browser, and the page can show any of its frames at once.
"""

import math
import threading
from collections.abc import Callable, Iterator
from functools import lru_cache

import cv2
import numpy as np

from elan_signspot.core.arrays import Floats
from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.recording import ImageRegion, Media
from elan_signspot.core.track import FRAME_MS, LEFT_SHOULDER, MAX_DURATION_MS, NOSE, RIGHT_SHOULDER, Track
from elan_signspot.corpus.filenames import is_pose
from elan_signspot.formats.video import RgbConverter, RgbImage, read_frame_size
from elan_signspot.formats.video_geometry import FrameSize
from elan_signspot.reports.overlay import draw_landmarks
from elan_signspot.review_app.signer_crop import Box, SignerCropper
from elan_signspot.review_app.video_cursors import CursorPool

# static/frame_store.js has the same value.
COLUMN_COUNT = 10
MAX_FRAME_COUNT = 100
MIN_SIZE_PX = 32
MAX_SIZE_PX = 640

_JPEG_QUALITY = 85
# A sheet of video takes 0.2 to 1 MB.
_MAX_CACHED_SHEETS = 128
# A cropper takes 1 MB per hour, and a track 48 MB. Only skeletons need the track.
_MAX_CACHED_CROPPERS = 256
_MAX_CACHED_TRACKS = 8
# This is in shoulder widths.
_HEAD_RADIUS = 0.3
_HEAD_COLOR = (150, 150, 150)
_WHOLE_IMAGE = ImageRegion(left=0, top=0, right=1, bottom=1)


class FrameRenderer:
    """A renderer makes and caches sheets for any number of threads. It calls `load_track` from one at a time."""

    def __init__(self, load_track: Callable[[Media], Track]) -> None:
        self._track_lock = threading.Lock()
        self._load_track = lru_cache(_MAX_CACHED_TRACKS)(load_track)
        self._load_cropper = lru_cache(_MAX_CACHED_CROPPERS)(self._create_cropper)
        self._load_sheet = lru_cache(_MAX_CACHED_SHEETS)(self._encode_sheet)
        self._cursor_pool = CursorPool()

    def render_sheet(self, media: Media, start_ms: int, frame_count: int, size_px: int) -> bytes:
        """Return a JPEG image with `frame_count` tiles of side `size_px`, in rows of COLUMN_COUNT.

        Tile `i` shows the annotation time `start_ms + i * FRAME_MS`, and is black if that is outside `media`.
        """
        _require_range("start_ms", start_ms, -MAX_DURATION_MS, MAX_DURATION_MS)
        _require_range("frame_count", frame_count, 1, MAX_FRAME_COUNT)
        _require_range("size_px", size_px, MIN_SIZE_PX, MAX_SIZE_PX)
        return self._load_sheet(media, start_ms + media.origin_ms, frame_count, size_px)

    def _encode_sheet(self, media: Media, media_start_ms: int, frame_count: int, size_px: int) -> bytes:
        start_frame = round(media_start_ms / FRAME_MS)
        square = self._load_cropper(media).find_square(start_frame, start_frame + frame_count)
        if is_pose(media.path):
            tiles = self._draw_skeleton_tiles(media, range(start_frame, start_frame + frame_count), square, size_px)
        else:
            times_ms = range(media_start_ms, media_start_ms + frame_count * FRAME_MS, FRAME_MS)
            tiles = self._crop_video_tiles(media, times_ms, square, size_px)

        row_count = math.ceil(frame_count / COLUMN_COUNT)
        sheet = np.zeros((row_count, size_px, min(frame_count, COLUMN_COUNT), size_px, 3), np.uint8)
        for index, tile in enumerate(tiles):
            if tile is not None:
                row, column = divmod(index, COLUMN_COUNT)
                sheet[row, :, column] = tile
        image = cv2.cvtColor(sheet.reshape(row_count * size_px, -1, 3), cv2.COLOR_RGB2BGR)
        _, jpeg = cv2.imencode(".jpg", image, [cv2.IMWRITE_JPEG_QUALITY, _JPEG_QUALITY])
        return jpeg.tobytes()

    def _get_points_px(self, media: Media) -> Floats:
        with self._track_lock:
            return self._load_track(media).points_px

    def _create_cropper(self, media: Media) -> SignerCropper:
        return SignerCropper(self._get_points_px(media))

    def _draw_skeleton_tiles(
        self, media: Media, frames: range, square: Box | None, size_px: int
    ) -> Iterator[RgbImage | None]:
        points_px = self._get_points_px(media)
        for frame in frames:
            if square and 0 <= frame < len(points_px):
                offsets_px = points_px[frame] - (square.left_px, square.top_px)
                yield _draw_skeleton(offsets_px * size_px / square.width_px, size_px)
            else:
                yield None

    def _crop_video_tiles(
        self, media: Media, times_ms: range, square: Box | None, size_px: int
    ) -> Iterator[RgbImage | None]:
        frame_size = read_frame_size(media.path)
        bounds = _get_signer_bounds(media, frame_size)
        box = square.move_into(bounds) if square else bounds
        scale = size_px / max(box.width_px, box.height_px)
        # The converter reduces the whole frame to the tile's scale, which is faster than converting it at full size.
        converter = RgbConverter(frame_size, math.ceil(scale * max(frame_size.display_width_px, frame_size.height_px)))
        image_scale = converter.size_px / (frame_size.display_width_px, frame_size.height_px)
        left, top = (image_scale * (box.left_px, box.top_px)).astype(int)
        width, height = (image_scale * (box.width_px, box.height_px)).round().astype(int).clip(min=1)
        crop_size_px = (max(1, round(box.width_px * scale)), max(1, round(box.height_px * scale)))

        # Half a frame is added to select the frame that starts nearest to each time.
        with self._cursor_pool.acquire_cursor(media.path, times_ms.start + FRAME_MS / 2) as cursor:
            for time_ms in times_ms:
                if frame := cursor.read_frame(time_ms + FRAME_MS / 2):
                    crop = converter.convert_frame(frame)[top : top + height, left : left + width]
                    yield _pad_to_square(np.asarray(cv2.resize(crop, crop_size_px), np.uint8), size_px)
                else:
                    yield None


def _require_range(name: str, value: int, min_value: int, max_value: int) -> None:
    if not min_value <= value <= max_value:
        raise SignSpotError(name, f"{value} is out of range", f"Pass a value from {min_value} to {max_value}")


def _get_signer_bounds(media: Media, frame_size: FrameSize) -> Box:
    """Return the part of the image that belongs to the signer of `media`, which excludes a second signer."""
    region = media.region or (ImageRegion.from_text(media.side) if media.side else _WHOLE_IMAGE)
    return Box(
        left_px=region.left * frame_size.display_width_px,
        top_px=region.top * frame_size.height_px,
        width_px=(region.right - region.left) * frame_size.display_width_px,
        height_px=(region.bottom - region.top) * frame_size.height_px,
    )


def _pad_to_square(image: RgbImage, size_px: int) -> RgbImage:
    """Return `image` in the center of a black square of side `size_px`."""
    height_px, width_px, _ = image.shape
    top_px = (size_px - height_px) // 2
    left_px = (size_px - width_px) // 2
    tile = np.zeros((size_px, size_px, 3), np.uint8)
    tile[top_px : top_px + height_px, left_px : left_px + width_px] = image
    return tile


def _draw_skeleton(points_px: Floats, size_px: int) -> RgbImage:
    """Return a tile with the skeleton `points_px` (67, 2), and a circle for the head, where many signs are located."""
    tile = np.zeros((size_px, size_px, 3), np.uint8)
    radius_px = _HEAD_RADIUS * np.linalg.norm(points_px[LEFT_SHOULDER] - points_px[RIGHT_SHOULDER])
    if radius_px < size_px and (abs(points_px[NOSE]) < 2 * size_px).all():
        center_px = points_px[NOSE].round().astype(int).tolist()
        cv2.circle(tile, center_px, round(radius_px), _HEAD_COLOR, lineType=cv2.LINE_AA)
    draw_landmarks(tile, points_px)
    return tile
