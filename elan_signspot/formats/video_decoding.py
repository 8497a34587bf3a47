"""Decode the frames of a video from any time, and give each its time on the video's timeline."""

import math
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, dropwhile
from pathlib import Path

import av
import numpy as np
from av.container import InputContainer

from elan_signspot.formats.video_container import open_video
from elan_signspot.formats.video_timeline import MPEG_FORMATS, RAW_FORMATS, Timeline, VideoPacket, iter_packets

# In MPEG files a seek can overshoot, so it is retried from further back. The last attempt decodes from the start.
_SEEK_MARGINS_MS = (0, 1000, 10_000, np.inf)


@dataclass(frozen=True, eq=False)
class DecodedFrame:
    """This is a frame as it is stored, before it is turned upright."""

    time_ms: float
    frame: av.VideoFrame
    codec_pixel_aspect_ratio: float
    """The ratio that the bitstream states for this frame, or 0. The container can override it."""


def decode_frames(path: Path, timeline: Timeline, start_ms: float, end_ms: float) -> Iterator[DecodedFrame]:
    """Yield the frames with `start_ms` <= time_ms < `end_ms`, with strictly increasing times."""
    for margin_ms in _SEEK_MARGINS_MS:
        needs_seek = start_ms > margin_ms
        # An MPEG program stream timestamps only some frames, so times can be wrong directly after a seek.
        if needs_seek and margin_ms == 0 and timeline.format_name == "mpeg":
            continue
        with open_video(path) as (container, stream):
            packets = iter_packets(container, stream)
            if needs_seek:
                try:
                    packets = _seek_packets(container, stream, timeline, start_ms - margin_ms)
                except av.FFmpegError:
                    continue
            frames = decode_packets(stream, packets, timeline)
            first_frame = next(frames, None)
            if needs_seek and (first_frame is None or first_frame.time_ms > start_ms):
                continue
            if first_frame is not None:
                yield from _select_frames(chain([first_frame], frames), start_ms, end_ms)
            return


def decode_packets(
    stream: av.VideoStream, packets: Iterable[tuple[int, VideoPacket]], timeline: Timeline
) -> Iterator[DecodedFrame]:
    """Yield the frames of `packets`, which are (position, packet) pairs. Each frame's `pts` is its packet's index."""
    time_by_index: dict[int | None, float] = {}
    pixel_aspect_ratio_by_index: dict[int | None, float] = {}
    pending_times_ms = deque[float]()
    previous_ms = np.nan
    for index, (position, packet) in enumerate(packets):
        if packet.size:
            time_by_index[index] = float(timeline.compute_times_ms(timeline.get_timestamp_ms(packet), position))
            pending_times_ms = deque(sorted([*pending_times_ms, time_by_index[index]]))
            # A decoder holds back `reorder_depth` frames. Any older time is that of a frame that it has dropped.
            while len(pending_times_ms) > stream.cctx.reorder_depth + 1:
                pending_times_ms.popleft()
            packet.pts = index
        frames = []
        # A corrupt packet leaves a gap, and the frames after it retain their times.
        with suppress(av.InvalidDataError):
            frames = packet.decode()
        pixel_aspect_ratio_by_index[index] = float(stream.cctx.sample_aspect_ratio or 0)

        for frame in frames:
            time_ms = time_by_index.pop(frame.pts, np.nan)
            if timeline.is_in_decoding_order:
                time_ms = pending_times_ms.popleft() if pending_times_ms else np.nan
            if math.isnan(time_ms):
                time_ms = previous_ms + timeline.frame_ms
            previous_ms = time_ms
            pixel_aspect_ratio = pixel_aspect_ratio_by_index.pop(frame.pts, 0)
            if not math.isnan(time_ms):
                yield DecodedFrame(round(time_ms, 3), frame, pixel_aspect_ratio)


def _seek_packets(
    container: InputContainer, stream: av.VideoStream, timeline: Timeline, time_ms: float
) -> Iterator[tuple[int, VideoPacket]]:
    """Return the packets from a keyframe that is probably not later than `time_ms`."""
    if timeline.is_seekable_by_timestamp:
        if timeline.format_name == "mov":
            # An MP4 is indexed by decoding time, so a seek to a keyframe's own time can end at the keyframe before it.
            time_ms += stream.cctx.reorder_depth * timeline.frame_ms
        container.seek(round((time_ms - timeline.segment_offsets_ms[0]) * av.time_base / 1000))
        return iter_packets(container, stream)

    assert timeline.packets is not None
    table = timeline.packets
    is_candidate = table.is_keyframe & (timeline.compute_times_ms(table.timestamps_ms, table.positions) <= time_ms)
    start_position = int(table.positions[is_candidate].max(initial=0))
    if timeline.format_name in MPEG_FORMATS | RAW_FORMATS:
        container.seek(start_position, unsupported_byte_offset=True)
    return dropwhile(lambda pair: pair[0] < start_position, iter_packets(container, stream))


def _select_frames(frames: Iterable[DecodedFrame], start_ms: float, end_ms: float) -> Iterator[DecodedFrame]:
    """Yield the `frames` in [`start_ms`, `end_ms`), skipping any that is not later than its predecessor."""
    previous_ms = -np.inf
    for frame in frames:
        if frame.time_ms >= end_ms:
            break
        if frame.time_ms >= start_ms and frame.time_ms > previous_ms:
            previous_ms = frame.time_ms
            yield frame
