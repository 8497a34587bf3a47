"""Turn decoded frames upright, and give all frames of a video the shape of its first frame."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Self, cast

import av
import numpy as np
from av.filter import Graph

from elan_signspot.formats.video_decoding import DecodedFrame

# A smaller relative difference between two display aspect ratios comes from rounding the frame size.
_ASPECT_RATIO_TOLERANCE = 0.01


@dataclass(frozen=True)
class FrameSize:
    """A frame size describes a video's first frame after it has been turned upright."""

    width_px: int
    height_px: int
    pixel_aspect_ratio: float
    """A pixel's width divided by its height."""

    @property
    def display_width_px(self) -> float:
        """Return the width in square pixels."""
        return self.width_px * self.pixel_aspect_ratio


@dataclass(frozen=True)
class Orientation:
    """These steps, in this order, turn a stored frame upright. They cover four rotations and their mirror images."""

    is_transposed: bool = False
    is_flipped_horizontally: bool = False
    is_flipped_vertically: bool = False

    @classmethod
    def from_frame(cls, frame: av.VideoFrame) -> Self | None:
        """Return the orientation that is nearest to the display matrix of `frame`, or None if it has none."""
        side_data = frame.side_data.get("DISPLAYMATRIX")
        if side_data is None:
            return None
        # The stored point (x, y) is shown at (x * x_to_x + y * y_to_x, x * x_to_y + y * y_to_y).
        (x_to_x, x_to_y), (y_to_x, y_to_y) = np.frombuffer(side_data, np.int32).reshape(3, 3)[:2, :2].tolist()
        if abs(x_to_y) > abs(x_to_x):
            return cls(is_transposed=True, is_flipped_horizontally=y_to_x < 0, is_flipped_vertically=x_to_y < 0)
        return cls(is_flipped_horizontally=x_to_x < 0, is_flipped_vertically=y_to_y < 0)

    @property
    def is_mirrored(self) -> bool:
        """Return whether no rotation is equivalent to these steps."""
        return self.is_transposed ^ self.is_flipped_horizontally ^ self.is_flipped_vertically


@dataclass(frozen=True)
class Geometry:
    """A geometry states how a stored frame is displayed."""

    size: FrameSize
    orientation: Orientation
    codec_pixel_aspect_ratio: float
    stored_pixel_aspect_ratio: float

    @classmethod
    def from_first_frame(cls, decoded: DecodedFrame, stream_pixel_aspect_ratio: float) -> Self:
        """Return the geometry of a video's first frame. `stream_pixel_aspect_ratio` is the header's, or 0."""
        pixel_aspect_ratio = stream_pixel_aspect_ratio or decoded.codec_pixel_aspect_ratio or 1
        return cls._from_frame(decoded, Orientation(), pixel_aspect_ratio)

    def derive_geometry(self, decoded: DecodedFrame) -> Self:
        """Return the geometry of a later frame, which inherits whatever its bitstream does not change."""
        pixel_aspect_ratio = self.stored_pixel_aspect_ratio
        if decoded.codec_pixel_aspect_ratio != self.codec_pixel_aspect_ratio:
            pixel_aspect_ratio = decoded.codec_pixel_aspect_ratio or 1
        return self._from_frame(decoded, self.orientation, pixel_aspect_ratio)

    @classmethod
    def _from_frame(cls, decoded: DecodedFrame, default_orientation: Orientation, pixel_aspect_ratio: float) -> Self:
        frame = decoded.frame
        orientation = Orientation.from_frame(frame) or default_orientation
        size = FrameSize(frame.width, frame.height, pixel_aspect_ratio)
        if orientation.is_transposed:
            size = FrameSize(frame.height, frame.width, 1 / pixel_aspect_ratio)
        return cls(size, orientation, decoded.codec_pixel_aspect_ratio, pixel_aspect_ratio)


class FrameNormalizer:
    """This turns frames upright, and pads them to the display aspect ratio of `first_geometry`, as a player does.

    It does not scale them, because a video that starts at a low resolution would lose the detail of its later frames.
    """

    def __init__(self, first_geometry: Geometry) -> None:
        self._first_geometry = first_geometry
        self._input_key: object = None
        self._graph: Graph | None = None

    def normalize_frame(self, decoded: DecodedFrame) -> av.VideoFrame:
        """Return the upright, padded frame of `decoded`."""
        frame = decoded.frame
        geometry = self._first_geometry.derive_geometry(decoded)
        input_key = (geometry, frame.format.name, frame.interlaced_frame)
        if input_key != self._input_key:
            self._input_key = input_key
            self._graph = self._build_graph(frame, geometry)
        if self._graph is None:
            return frame
        self._graph.push(frame)
        return cast("av.VideoFrame", self._graph.pull())

    def _build_graph(self, frame: av.VideoFrame, geometry: Geometry) -> Graph | None:
        filters = [*_list_orientation_filters(geometry.orientation), *self._list_padding_filters(geometry.size)]
        if not filters:
            return None
        if frame.interlaced_frame:
            filters.insert(0, ("field", "top"))  # After the other filters, the fields would no longer be the rows.
            filters.insert(1, ("scale", f"{frame.width}:{frame.height}"))
        graph = Graph()
        graph.threads = 1
        source = graph.add_buffer(width=frame.width, height=frame.height, format=frame.format, time_base=Fraction(1))
        nodes = [graph.add(name, arguments) for name, arguments in filters]
        graph.link_nodes(source, *nodes, graph.add("buffersink")).configure()
        return graph

    def _list_padding_filters(self, size: FrameSize) -> list[tuple[str, str | None]]:
        first_size = self._first_geometry.size
        width_factor = (first_size.display_width_px / first_size.height_px) / (size.display_width_px / size.height_px)
        if abs(width_factor - 1) < _ASPECT_RATIO_TOLERANCE:
            return []
        # Subsampled color requires even dimensions.
        width_px = 2 * int(np.ceil(size.width_px * max(1, width_factor) / 2))
        height_px = 2 * int(np.ceil(size.height_px * max(1, 1 / width_factor) / 2))
        return [("pad", f"{width_px}:{height_px}:(ow-iw)/2:(oh-ih)/2")]


def _list_orientation_filters(orientation: Orientation) -> list[tuple[str, str | None]]:
    """Return the (name, arguments) of the FFmpeg filters that apply `orientation`."""
    filters: list[tuple[str, str | None]] = []
    if orientation.is_transposed:
        filters.append(("transpose", "cclock_flip"))
    if orientation.is_flipped_vertically:
        filters.append(("vflip", None))
        # The vflip filter only negates the stride, which a buffer cannot represent. A later filter copies the rows.
        if not orientation.is_flipped_horizontally:
            filters.append(("copy", None))
    if orientation.is_flipped_horizontally:
        filters.append(("hflip", None))
    return filters
