"""Map the timestamps in a video file to the times at which a player shows its frames.

Time zero is the start of the file's earliest stream, or of the empty edit that precedes it. Where timestamps restart or
jump, as in files that were concatenated, time continues from the preceding frame.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice, pairwise
from pathlib import Path

import av
import numpy as np
from av.container import InputContainer
from numpy.typing import NDArray

from elan_signspot.core.arrays import Floats
from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.track import FRAME_MS
from elan_signspot.formats.mp4_edits import has_leading_empty_edit
from elan_signspot.formats.video_container import get_format_name, open_video

type VideoPacket = av.Packet[av.VideoStream]

# These are FFmpeg's names for its demuxers. A raw stream has no timestamps, and only states a frame rate.
RAW_FORMATS = frozenset({"h264", "hevc", "mpegvideo", "m4v"})
# In these, the timestamps are readings of an encoder's clock, which may be reset at any packet.
MPEG_FORMATS = frozenset({"mpeg", "mpegts"})
# These store decoding timestamps only. FFmpeg's presentation timestamps for them are guesses.
_DTS_FORMATS = frozenset({"avi", "asf"})
# These store the duration of each frame, so their timestamps cannot restart.
_MONOTONIC_FORMATS = frozenset({"mov", "avi"})

# These are the steps between MPEG timestamps beyond which the ffmpeg program also assumes a discontinuity.
_MAX_BACKWARD_STEP_MS = 100
_MAX_FORWARD_STEP_MS = 10_000
# A longer step is damage, and no discontinuity, if the file has this fraction of the bytes of the missing frames.
_MIN_DAMAGED_BYTE_FRACTION = 0.25
# A longer empty edit is the timecode of the source, which some converters copy, and no delay.
_MAX_EMPTY_EDIT_MS = 1_800_000
# A stream that reorders frames does so within this many packets.
_REORDERING_PACKET_COUNT = 100


@dataclass(frozen=True, eq=False)
class PacketTable:
    """This has one element for each packet of a video stream, in file order. A missing timestamp is NaN."""

    timestamps_ms: Floats
    dts_ms: Floats
    durations_ms: Floats
    sizes_bytes: Floats
    positions: Floats
    """The byte offset of the packet, or of the last one before it whose offset is known."""
    is_keyframe: NDArray[np.bool_]


@dataclass(frozen=True, eq=False, kw_only=True)
class Timeline:
    """A timeline divides a file into segments of bytes. In each, time is the timestamp plus a constant offset."""

    format_name: str
    tick_ms: float
    frame_ms: float
    """The nominal duration of a frame."""
    is_in_decoding_order: bool
    """Whether the n-th frame shown takes the time of the n-th packet, because the file has no times for B-frames."""
    segment_positions: Floats
    segment_offsets_ms: Floats
    segment_ends_ms: Floats | None = None
    """The latest time of a frame in each segment."""
    packets: PacketTable | None = None
    """This is None if the format makes it unnecessary to read all packets."""

    @property
    def is_seekable_by_timestamp(self) -> bool:
        """Return whether there is one segment, so that a timestamp identifies a position in the file."""
        return len(self.segment_positions) == 1 and self.format_name not in RAW_FORMATS

    def get_timestamp_ms(self, packet: VideoPacket) -> float:
        """Return the timestamp that the file stores for `packet`, which is 0 in a raw stream, or NaN."""
        if self.format_name in RAW_FORMATS:
            return 0
        ticks = packet.dts if self.format_name in _DTS_FORMATS else packet.pts
        if ticks is None:
            return np.nan
        # FFmpeg infers a missing presentation timestamp from later packets, even across a discontinuity.
        if self.format_name in MPEG_FORMATS and packet.dts is not None:
            delay_ms = (ticks - packet.dts) * self.tick_ms
            if not -_MAX_BACKWARD_STEP_MS < delay_ms < _MAX_FORWARD_STEP_MS:
                return np.nan
        return ticks * self.tick_ms

    def compute_times_ms(self, timestamps_ms: Floats | float, positions: Floats | int) -> Floats:
        """Return the times of the packets with `timestamps_ms` at the byte `positions`."""
        indices = np.searchsorted(self.segment_positions, positions, side="right") - 1
        times_ms: Floats = timestamps_ms + self.segment_offsets_ms[indices]
        return times_ms if self.segment_ends_ms is None else np.minimum(times_ms, self.segment_ends_ms[indices])


def read_timeline(path: Path) -> Timeline:
    """Return the timeline of the video at `path`. Unless it is an MP4, QuickTime or AVI file, all of it is read."""
    with open_video(path) as (container, stream):
        format_name = get_format_name(container)
        rate_hz = stream.cctx.framerate if format_name in RAW_FORMATS else stream.guessed_rate
        if format_name in RAW_FORMATS and not rate_hz:
            problem = "the raw video stream states neither timestamps nor a frame rate"
            raise SignSpotError(path, problem, "Convert it to MP4 at the frame rate at which it was recorded")
        timeline = Timeline(
            format_name=format_name,
            tick_ms=float(stream.time_base or 0) * 1000,
            frame_ms=1000 / float(rate_hz) if rate_hz else FRAME_MS,
            is_in_decoding_order=stream.cctx.has_b_frames,
            segment_positions=np.array([-np.inf]),
            segment_offsets_ms=np.array([-_find_origin_ms(path, container)]),
        )
        if format_name in _MONOTONIC_FORMATS:
            needs_packets = timeline.is_in_decoding_order and format_name not in _DTS_FORMATS
            packets = islice(container.demux(stream), _REORDERING_PACKET_COUNT if needs_packets else 0)
            if any(second < first for first, second in pairwise(packet.pts or 0 for packet in packets if packet.size)):
                return replace(timeline, is_in_decoding_order=False)
            return timeline
        table = read_packet_table(container, stream, timeline)

    if format_name in RAW_FORMATS:
        durations_ms = np.where(table.durations_ms > 0, table.durations_ms, timeline.frame_ms)
        offsets_ms = np.r_[0, durations_ms.cumsum() - durations_ms]
        positions = np.r_[-np.inf, table.positions]
        return replace(timeline, segment_positions=positions, segment_offsets_ms=offsets_ms, packets=table)
    has_reordered_timestamps = (np.diff(table.timestamps_ms[:_REORDERING_PACKET_COUNT]) < 0).any()
    if has_reordered_timestamps and format_name not in _DTS_FORMATS:
        timeline = replace(timeline, is_in_decoding_order=False)
    return _join_segments(timeline, table)


def iter_packets(container: InputContainer, stream: av.VideoStream) -> Iterator[tuple[int, VideoPacket]]:
    """Yield each packet with its byte position. In an MPEG program stream, several packets share one position."""
    position = 0
    while True:
        # The transport stream demuxer raises this error for each 64 kB of damage that it skips.
        with suppress(BlockingIOError):
            for packet in container.demux(stream):
                position = position if packet.pos is None else packet.pos
                yield position, packet
            return


def read_packet_table(container: InputContainer, stream: av.VideoStream, timeline: Timeline) -> PacketTable:
    """Read the remaining packets of `stream` without decoding them."""
    rows = [
        (timeline.get_timestamp_ms(packet), packet.dts, packet.duration or 0, packet.size, position, packet.is_keyframe)
        for position, packet in iter_packets(container, stream)
        if packet.size
    ]
    timestamps_ms, dts, durations, sizes_bytes, positions, is_keyframe = np.array(rows, float).reshape(-1, 6).T
    return PacketTable(
        timestamps_ms=timestamps_ms,
        dts_ms=dts * timeline.tick_ms,
        durations_ms=durations * timeline.tick_ms,
        sizes_bytes=sizes_bytes,
        positions=positions,
        is_keyframe=is_keyframe > 0,
    )


def _find_origin_ms(path: Path, container: InputContainer) -> float:
    """Return the timestamp that counts as time zero."""
    start_ms = (container.start_time or 0) * 1000 / av.time_base
    if get_format_name(container) == "mov" and 0 < start_ms < _MAX_EMPTY_EDIT_MS and has_leading_empty_edit(path):
        return 0
    return start_ms


def _join_segments(timeline: Timeline, table: PacketTable) -> Timeline:
    """Return `timeline` with a further segment at each discontinuity in `table`."""
    if timeline.format_name in MPEG_FORMATS:
        start_indices = _find_clock_jumps(timeline, table)
    else:
        start_indices = _find_restarts(table)

    offsets_ms = timeline.segment_offsets_ms.tolist()
    ends_ms = []
    boundaries = [0, *start_indices, len(table.positions)]
    for previous_start, start, end in zip(boundaries, boundaries[1:], boundaries[2:], strict=False):
        # Two recordings can delay their B-frames differently, so they are joined by their presentation timestamps.
        last_timestamp_ms = _find_last_timestamp_ms(timeline, table, slice(previous_start, start))
        step_ms = np.fmin.reduce(table.timestamps_ms[start:end]) - last_timestamp_ms
        is_splice = table.is_keyframe[start] and min(start - previous_start, end - start) > 1 and np.isfinite(step_ms)
        if not is_splice:
            step_ms = np.nan_to_num(table.dts_ms[start] - table.dts_ms[start - 1], nan=timeline.frame_ms)
        ends_ms.append(last_timestamp_ms + offsets_ms[-1] if is_splice else np.inf)
        offsets_ms.append(offsets_ms[-1] - step_ms + (table.durations_ms[start - 1] or timeline.frame_ms))
    return replace(
        timeline,
        segment_positions=np.r_[-np.inf, table.positions[start_indices]],
        segment_offsets_ms=np.array(offsets_ms),
        segment_ends_ms=np.array([*ends_ms, np.inf]),
        packets=table,
    )


def _find_last_timestamp_ms(timeline: Timeline, table: PacketTable, segment: slice) -> float:
    """Return the presentation timestamp of the last frame that is shown of the packets `segment`."""
    timestamps_ms = table.timestamps_ms[segment]
    if timeline.format_name != "mpeg":
        return float(np.fmax.reduce(timestamps_ms))
    # In a program stream, FFmpeg may have inferred the last timestamp from the packets of the next segment.
    dts_ms = table.dts_ms[segment]
    return float(np.fmin.reduce(timestamps_ms) + dts_ms[-1] - dts_ms[0])


def _find_clock_jumps(timeline: Timeline, table: PacketTable) -> list[int]:
    """Return the index of each packet whose decoding timestamp does not continue from those before it."""
    indices = np.flatnonzero(np.isfinite(table.dts_ms))
    if len(indices) < 2:
        return []
    steps_ms = np.diff(table.dts_ms[indices])
    is_backward = steps_ms < -_MAX_BACKWARD_STEP_MS
    if timeline.format_name == "mpegts":  # Its timestamps are exact, so even a small overlap is a splice.
        is_backward |= (steps_ms <= 0) & table.is_keyframe[indices[1:]]
    expected_bytes = steps_ms / timeline.frame_ms * table.sizes_bytes.mean()
    is_damage = np.diff(table.positions[indices]) > _MIN_DAMAGED_BYTE_FRACTION * expected_bytes
    is_forward = (steps_ms > _MAX_FORWARD_STEP_MS) & ~is_damage
    # One corrupt timestamp makes two opposite steps, and neither is a gap.
    is_near_backward = np.r_[False, is_backward[:-1]] | np.r_[is_backward[1:], False]
    is_outlier = (steps_ms > _MAX_BACKWARD_STEP_MS) & is_near_backward
    return [int(index) for index in indices[1:][is_backward | is_forward | is_outlier]]


def _find_restarts(table: PacketTable) -> list[int]:
    """Return the index of each keyframe that is earlier than the packet before it, which reordering never causes."""
    is_restart = table.is_keyframe[1:] & (np.diff(table.timestamps_ms) < -_MAX_BACKWARD_STEP_MS)
    return [int(index) + 1 for index in np.flatnonzero(is_restart)]
