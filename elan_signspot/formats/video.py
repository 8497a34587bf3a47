"""Read a video as upright frames with their presentation times, and write one."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from pathlib import Path
from typing import BinaryIO, cast

import av
import numpy as np
from av.video.reformatter import VideoReformatter
from numpy.typing import NDArray

from elan_signspot.core.arrays import Floats
from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.track import MAX_DURATION_MS
from elan_signspot.formats.video_container import make_decoding_error, open_video
from elan_signspot.formats.video_decoding import decode_frames, decode_packets
from elan_signspot.formats.video_geometry import FrameNormalizer, FrameSize, Geometry
from elan_signspot.formats.video_timeline import Timeline, iter_packets, read_packet_table, read_timeline
from elan_signspot.runtime.files import StatSignature, get_stat_signature, open_atomic_writer

# Shape (height_px, width_px, 3).
type RgbImage = NDArray[np.uint8]

# The metadata title by which a preview is recognized.
PREVIEW_TITLE = "SignSpot preview"

_OUTPUT_TICKS_PER_MS = 90
# This represents the NTSC rates, such as 30000/1001, exactly.
_MAX_RATE_DENOMINATOR = 1001
_NO_FRAMES_REASON = "it has no frames with timestamps"
# This exceeds the number of videos that the workers track at one time.
_MEMOIZED_VIDEO_COUNT = 16


@dataclass(frozen=True, eq=False)
class VideoInfo(FrameSize):
    """Video information adds the timing that `probe_video` measures to the frame size."""

    path: Path
    end_ms: float
    """The time of the last frame."""
    keyframes_ms: tuple[float, ...]
    header_end_ms: float
    """The end time according to the header, or 0 if the header has none."""
    frame_times_ms: Floats
    """The increasing times of all packets, including any that cannot be decoded."""


class RgbConverter:
    """An RGB converter turns one video's frames into images with square pixels.

    No side is longer than `max_side_px`. `size_px` is the images' (width, height), and `scale` is the (x, y) factor
    from video pixels to image pixels.
    """

    def __init__(self, frame_size: FrameSize, max_side_px: int) -> None:
        display_size_px = np.array([frame_size.display_width_px, frame_size.height_px])
        scaled_size_px = display_size_px * min(1, max_side_px / display_size_px.max())
        # H.264 requires even dimensions.
        self.size_px = (scaled_size_px / 2).round().clip(min=1).astype(int) * 2
        self.scale = self.size_px / (frame_size.width_px, frame_size.height_px)
        self._reformatter = VideoReformatter()

    def convert_frame(self, frame: av.VideoFrame) -> RgbImage:
        """Return `frame`, which is from `iter_frames`, as an image of size `size_px`."""
        width_px, height_px = self.size_px.tolist()
        rgb_frame = self._reformatter.reformat(frame, width=width_px, height=height_px, format="rgb24", threads=1)
        return cast("RgbImage", np.ascontiguousarray(rgb_frame.to_ndarray()))


def probe_video(path: Path) -> VideoInfo:
    """Measure the video at `path` from the timestamps of all packets, because headers misstate counts and durations."""
    timeline, geometry = inspect_video(path)
    with open_video(path) as (container, stream):
        table = timeline.packets or read_packet_table(container, stream, timeline)
        # FFmpeg shortens the duration of a truncated AVI, but not its frame count, which AVI stores in ticks.
        tick_count = stream.frames if timeline.format_name == "avi" else stream.duration
        header_end_ms = 0.0
        if tick_count and timeline.is_seekable_by_timestamp:
            header_end_ms = ((stream.start_time or 0) + tick_count) * timeline.tick_ms + timeline.segment_offsets_ms[0]

    times_ms = timeline.compute_times_ms(table.timestamps_ms, table.positions)
    has_time = np.isfinite(times_ms)
    end_ms = float(times_ms[has_time].max(initial=0))
    if end_ms > MAX_DURATION_MS:
        problem = "the last frame's timestamp exceeds the limit of 24 hours"
        raise SignSpotError(path, problem, "Convert the video again, or split it")
    return VideoInfo(
        width_px=geometry.size.width_px,
        height_px=geometry.size.height_px,
        pixel_aspect_ratio=geometry.size.pixel_aspect_ratio,
        path=path,
        end_ms=end_ms,
        keyframes_ms=tuple(sorted(round(time_ms, 3) for time_ms in times_ms[has_time & table.is_keyframe].tolist())),
        header_end_ms=float(header_end_ms),
        frame_times_ms=np.sort(times_ms[times_ms > -timeline.frame_ms / 2]),
    )


def inspect_video(path: Path) -> tuple[Timeline, Geometry]:
    """Return the timeline of the video at `path` and the geometry of its first frame. The result is memoized."""
    return _inspect_video(path, get_stat_signature(path))


def read_frame_size(path: Path) -> FrameSize:
    """Return the upright size of the first frame of the video at `path`."""
    _, geometry = inspect_video(path)
    return geometry.size


def read_header_duration_ms(path: Path) -> int | None:
    """Return the duration in the header, if any, which is fast to read but can be wrong.

    Raises the same error as `probe_video` if no frame can be decoded.
    """
    with open_video(path) as (container, stream):
        for packet in container.demux(stream):
            with suppress(av.InvalidDataError):
                if packet.decode():
                    return None if container.duration is None else round(container.duration * 1000 / av.time_base)
    raise make_decoding_error(path, _NO_FRAMES_REASON)


def is_preview(path: Path) -> bool:
    """Return whether `path` is a landmark preview that SignSpot wrote."""
    with suppress(SignSpotError), open_video(path) as (container, _):
        return container.metadata.get("title") == PREVIEW_TITLE
    return False


def iter_frames(path: Path, start_ms: float = 0, end_ms: float = np.inf) -> Iterator[tuple[float, av.VideoFrame]]:
    """Yield (time_ms, frame) for `start_ms` <= time_ms < `end_ms`, with strictly increasing times.

    Each frame is upright, and covers the rectangle that `read_frame_size` describes, possibly at another resolution.
    """
    timeline, geometry = inspect_video(path)
    normalizer = FrameNormalizer(geometry)
    for decoded in decode_frames(path, timeline, start_ms, end_ms):
        try:
            frame = normalizer.normalize_frame(decoded)
        except av.FFmpegError as error:
            raise make_decoding_error(path, error.strerror or "unknown frame format") from error
        yield decoded.time_ms, frame


def write_video(path: Path, images: Iterable[tuple[float, RgbImage]], rate_hz: float, title: str = "") -> None:
    """Write `images`, which are (time_ms, image) pairs, to `path` atomically as an H.264 MP4."""
    with open_atomic_writer(path) as file:
        encode_video(file, images, rate_hz=rate_hz, title=title)


def encode_video(file: BinaryIO, images: Iterable[tuple[float, RgbImage]], rate_hz: float, title: str = "") -> None:
    """Encode `images`, which are (time_ms, image) pairs, into `file` as an H.264 MP4."""
    time_base = Fraction(1, _OUTPUT_TICKS_PER_MS * 1000)
    with av.open(file, "w", format="mp4") as container:
        container.metadata["title"] = title
        rate = Fraction(rate_hz).limit_denominator(_MAX_RATE_DENOMINATOR)
        stream = container.add_stream("libx264", rate, options={"preset": "veryfast"})
        stream.cctx.time_base = time_base
        for index, (time_ms, image) in enumerate(images):
            frame = av.VideoFrame.from_ndarray(image, format="rgb24")
            frame.pts = round(time_ms * _OUTPUT_TICKS_PER_MS)
            frame.time_base = time_base
            if index == 0:
                stream.cctx.width = frame.width
                stream.cctx.height = frame.height
            container.mux(stream.encode(frame))
        container.mux(stream.encode())  # Flush the encoder.


@lru_cache(maxsize=_MEMOIZED_VIDEO_COUNT)
def _inspect_video(path: Path, _signature: StatSignature | None) -> tuple[Timeline, Geometry]:
    timeline = read_timeline(path)
    with open_video(path) as (container, stream):
        stream_pixel_aspect_ratio = float(stream.sample_aspect_ratio or 0)
        first_frame = next(decode_packets(stream, iter_packets(container, stream), timeline), None)
    if first_frame is None:
        raise make_decoding_error(path, _NO_FRAMES_REASON)
    return timeline, Geometry.from_first_frame(first_frame, stream_pixel_aspect_ratio)
