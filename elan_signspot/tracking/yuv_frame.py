"""This module crops small squares from a decoded frame without converting the rest of the frame to RGB.

A position is a complex number, x + iy, in square pixels of the upright image.
"""

from dataclasses import dataclass
from typing import Self

import av
import numpy as np
from av.video.reformatter import ColorRange
from numpy.typing import NDArray

from elan_signspot.formats.video import RgbImage
from elan_signspot.formats.video_geometry import FrameSize

type Plane = NDArray[np.uint8]

_LUMA = 0
_CHROMA = 1
# The Y, U and V planes have one sample for this many luma samples along each axis.
_SUBSAMPLING = (1, 2, 2)
_BLACK_YUV = (16, 128, 128)


@dataclass(frozen=True)
class BoundingBox:
    """This is an axis-aligned rectangle, in pixels."""

    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        """Return the distance from the left edge to the right."""
        return self.right - self.left

    @property
    def height(self) -> float:
        """Return the distance from the top edge to the bottom."""
        return self.bottom - self.top

    def contains(self, position: complex) -> bool:
        """Return whether `position` is inside this rectangle."""
        return self.left <= position.real <= self.right and self.top <= position.imag <= self.bottom

    def intersect(self, box: BoundingBox) -> BoundingBox:
        """Return the part of this rectangle that is inside `box`, which must overlap it."""
        return BoundingBox(
            left=max(self.left, box.left),
            top=max(self.top, box.top),
            right=min(self.right, box.right),
            bottom=min(self.bottom, box.bottom),
        )


@dataclass(frozen=True, eq=False)
class YuvFrame:
    """This is an upright, limited-range YUV 4:2:0 image, or a rectangular part of one."""

    planes: tuple[Plane, ...]
    """The Y, U and V planes. U and V have half the width and height of Y."""
    sample_size_px: complex
    """The width and height of one luma sample."""
    origin: complex = 0
    """The position of the top left corner in the full image."""

    @classmethod
    def from_video_frame(cls, frame: av.VideoFrame, frame_size: FrameSize) -> Self:
        """Deinterlace `frame`, which is from `iter_frames`. Whatever its resolution, it covers `frame_size`."""
        color_range = ColorRange.MPEG if frame.color_range == ColorRange.JPEG else None
        limited_range_frame = frame.reformat(format="yuv420p", dst_color_range=color_range, threads=1)
        planes = [
            np.frombuffer(plane, np.uint8).reshape(-1, plane.line_size)[: plane.height, : plane.width]
            for plane in limited_range_frame.planes
        ]
        sample_width_px = frame_size.pixel_aspect_ratio * (frame_size.width_px / frame.width)
        sample_height_px = frame_size.height_px / frame.height
        if frame.interlaced_frame:
            # The two fields show a fast hand at two positions, so only the first field is used.
            planes = [plane[::2] for plane in planes]
            sample_height_px *= 2
        return cls(tuple(planes), complex(sample_width_px, sample_height_px))

    @property
    def bounds(self) -> BoundingBox:
        """Return the rectangle that this frame covers in the full image."""
        row_count, column_count = self.planes[_LUMA].shape
        return BoundingBox(
            left=self.origin.real,
            top=self.origin.imag,
            right=self.origin.real + column_count * self.sample_size_px.real,
            bottom=self.origin.imag + row_count * self.sample_size_px.imag,
        )

    def crop_to_box(self, box: BoundingBox) -> YuvFrame:
        """Return a view of the samples inside `box`. Positions still refer to the full image."""
        # The edges are aligned to chroma samples, so that the three planes cover the same area.
        chroma_size_px = (2 * self.sample_size_px.real, 2 * self.sample_size_px.imag)
        corners_px = np.array([[box.left, box.top], [box.right, box.bottom]]) - (self.origin.real, self.origin.imag)
        max_indices = np.array(self.planes[_CHROMA].shape[::-1]) - 1
        corner_indices = (corners_px / chroma_size_px).clip(0, max_indices).astype(int)
        left, top = corner_indices[0].tolist()
        right, bottom = (corner_indices[1] + 1).tolist()

        y_plane, u_plane, v_plane = self.planes
        planes = (
            y_plane[2 * top : 2 * bottom, 2 * left : 2 * right],
            u_plane[top:bottom, left:right],
            v_plane[top:bottom, left:right],
        )
        origin = self.origin + 2 * complex(left * self.sample_size_px.real, top * self.sample_size_px.imag)
        return YuvFrame(planes, self.sample_size_px, origin)

    def crop_luma(self, corner: complex, x_axis: complex, size_px: int) -> Plane:
        """Return the square whose top edge runs from `corner` to `corner + x_axis`, shape (size_px, size_px)."""
        return self._warp_plane(_LUMA, corner, x_axis, output_size=size_px)

    def crop_rgb(self, corner: complex, x_axis: complex, size_px: int, *, has_black_border: bool = False) -> RgbImage:
        """Return the same square as `crop_luma` in RGB, shape (size_px, size_px, 3).

        Pixels outside the frame repeat its edge, or are black if `has_black_border` is true.
        """
        import cv2

        crops = []
        for plane_index, subsampling in enumerate(_SUBSAMPLING):
            border_value = _BLACK_YUV[plane_index] if has_black_border else None
            crop = self._warp_plane(
                plane_index, corner, x_axis, output_size=size_px // subsampling, border_value=border_value
            )
            crops.append(crop.ravel())
        i420_image = np.concatenate(crops).reshape(-1, size_px)
        return np.asarray(cv2.cvtColor(i420_image, cv2.COLOR_YUV2RGB_I420), np.uint8)

    def _warp_plane(
        self, plane_index: int, corner: complex, x_axis: complex, *, output_size: int, border_value: int | None = None
    ) -> Plane:
        """Resample a square of one plane. If `border_value` is None, samples outside the plane repeat its edge."""
        import cv2

        sample_size_px = self.sample_size_px * _SUBSAMPLING[plane_index]
        step = x_axis / output_size
        offset = corner - self.origin
        crop_to_plane = np.array([[step.real, -step.imag, offset.real], [step.imag, step.real, offset.imag]])
        crop_to_plane /= [[sample_size_px.real], [sample_size_px.imag]]
        crop = cv2.warpAffine(
            self.planes[plane_index],
            crop_to_plane,
            (output_size, output_size),
            flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
            borderMode=cv2.BORDER_REPLICATE if border_value is None else cv2.BORDER_CONSTANT,
            borderValue=[border_value or 0],
        )
        return np.asarray(crop, np.uint8)
