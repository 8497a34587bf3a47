"""This module determines whether tracker version 2 read a file as the current version does.

Version 2 took FFmpeg's preferred stream, its timestamps minus the file's start time, and the first frame's size. It
applied rotations but not mirroring, and read full-range color as limited range.
"""

from collections.abc import Iterator
from pathlib import Path

import av
import numpy as np
from av.container import InputContainer
from av.video.reformatter import ColorRange

from elan_signspot.core.errors import SignSpotError
from elan_signspot.formats.pose import PoseReader
from elan_signspot.formats.pose_units import CoordinateUnit
from elan_signspot.formats.video import inspect_video
from elan_signspot.formats.video_container import open_video
from elan_signspot.formats.video_decoding import decode_packets
from elan_signspot.formats.video_timeline import Timeline, VideoPacket, iter_packets

# A change of format takes effect at a keyframe. Decoding one in each such interval costs under 1% of tracking.
_KEYFRAME_INTERVAL_MS = 2000
_MAX_TIME_ERROR_MS = 1


def is_video_read_as_before(path: Path) -> bool:
    """Return whether the times, coordinates and colors of the video at `path` are those of version 2."""
    try:
        return _has_same_times(path) and _has_same_images(path)
    except SignSpotError:
        return True  # The file cannot be tracked again, so nothing contradicts the entry.


def is_pose_read_as_before(reader: PoseReader) -> bool:
    """Return whether the track of the file of `reader` is certainly that of version 2."""
    has_stored_rate = reader.rate_hz == reader.file.stored_rate_hz
    has_square_pixels = reader.stored_unit is CoordinateUnit.PIXELS and reader.scale == (1, 1)
    return reader.file.slot_count == 1 and has_stored_rate and has_square_pixels


def _has_same_times(path: Path) -> bool:
    timeline, _ = inspect_video(path)
    if timeline.is_in_decoding_order or not timeline.is_seekable_by_timestamp:
        return False
    with open_video(path) as (container, stream):
        if stream is not container.streams.best("video"):
            return False
        position, packet = next(iter_packets(container, stream))
        if packet.pts is None:
            return True
        previous_time_ms = packet.pts * timeline.tick_ms - (container.start_time or 0) * 1000 / av.time_base
        time_ms = timeline.compute_times_ms(timeline.get_timestamp_ms(packet), position)
        return bool(np.isnan(time_ms) or abs(time_ms - previous_time_ms) <= _MAX_TIME_ERROR_MS)


def _has_same_images(path: Path) -> bool:
    timeline, first_geometry = inspect_video(path)
    if first_geometry.orientation.is_mirrored:
        return False
    with open_video(path) as (container, stream):
        return all(
            first_geometry.derive_geometry(decoded).size == first_geometry.size
            and decoded.frame.color_range != ColorRange.JPEG
            for decoded in decode_packets(stream, _iter_keyframes(container, stream, timeline), timeline)
        )


def _iter_keyframes(
    container: InputContainer, stream: av.VideoStream, timeline: Timeline
) -> Iterator[tuple[int, VideoPacket]]:
    """Yield keyframes that are _KEYFRAME_INTERVAL_MS apart, the last keyframe, and the packet that ends the stream."""
    previous_ms = -np.inf
    last_skipped_keyframe: tuple[int, VideoPacket] | None = None
    for position, packet in iter_packets(container, stream):
        if not packet.size:
            if last_skipped_keyframe is not None:
                yield last_skipped_keyframe
            yield position, packet
        elif packet.is_keyframe:
            timestamp_ms = timeline.get_timestamp_ms(packet)
            # A missing timestamp is NaN, for which this is false.
            if timestamp_ms - previous_ms < _KEYFRAME_INTERVAL_MS:
                last_skipped_keyframe = position, packet
            else:
                last_skipped_keyframe = None
                previous_ms = timestamp_ms
                yield position, packet
