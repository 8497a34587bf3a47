"""Long, high-resolution and two-signer media, derived from the short real recordings."""

from collections.abc import Callable
from pathlib import Path

import av

from elan_signspot.core.track import FRAME_MS, Track
from elan_signspot.formats.pose import write_pose
from elan_signspot.formats.video import RgbImage, iter_frames, write_video

# The frame interval of the input of `write_transformed_video`, which has 50 frames per second.
INPUT_FRAME_MS = 20
OUTPUT_RATE_HZ = 25
AEC_FRAME_SIDE_PX = 220


def write_looped_video(input_path: Path, loop_count: int, output_path: Path) -> Path:
    """Remux `input_path` `loop_count` times, and return `output_path`. The decoding cost per frame is unchanged."""
    with av.open(output_path, "w") as output_container:
        output_stream = None
        timestamp_offset = 0
        for _ in range(loop_count):
            with av.open(input_path) as input_container:
                if output_stream is None:
                    output_stream = output_container.add_stream_from_template(input_container.streams.video[0])
                end_timestamp = 0
                for packet in input_container.demux(video=0):
                    # The demuxer ends with a flush packet, which has no timestamps.
                    if packet.dts is None:
                        continue
                    end_timestamp = max(end_timestamp, packet.pts + packet.duration)
                    packet.pts += timestamp_offset
                    packet.dts += timestamp_offset
                    packet.stream = output_stream
                    output_container.mux(packet)
            timestamp_offset += end_timestamp
    return output_path


def write_transformed_video(input_path: Path, transform: Callable[[RgbImage], RgbImage], output_path: Path) -> Path:
    """Encode `transform` of every second frame of `input_path`, unless `output_path` exists, and return that path."""
    if not output_path.exists():
        images = (
            (time_ms, transform(frame.to_ndarray(format="rgb24")))
            for time_ms, frame in iter_frames(input_path)
            if round(time_ms / INPUT_FRAME_MS) % 2 == 0
        )
        write_video(output_path, images, OUTPUT_RATE_HZ)
    return output_path


def write_looped_aec_pose(track: Track, frame_count: int, output_path: Path) -> None:
    """Write the `track` of an AEC video to a .pose file, repeated until it has `frame_count` frames."""
    points_px = track.points_px.take(range(frame_count), axis=0, mode="wrap")
    write_pose(output_path, points_px, rate_hz=1000 / FRAME_MS, width_px=AEC_FRAME_SIDE_PX, height_px=AEC_FRAME_SIDE_PX)
