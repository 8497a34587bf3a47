"""Open a video file, and select the stream that holds its moving image."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

import av
from av.container import InputContainer
from av.stream import Disposition

from elan_signspot.core.errors import SignSpotError
from elan_signspot.runtime.files import open_for_reading

MAX_PIXEL_COUNT = 8192 * 8192

# Playlist formats are excluded, because they can refer to other files, network shares and URLs.
_ALLOWED_FORMATS = "mov,matroska,avi,mpeg,mpegts,mpegvideo,asf,ogg,mxf,flv,dv,rm,nut,ivf,gif,m4v,h264,hevc,yuv4mpegpipe"
_CONTAINER_OPTIONS = {"protocol_whitelist": "file", "format_whitelist": _ALLOWED_FORMATS}
_STILL_DISPOSITIONS = Disposition.attached_pic | Disposition.timed_thumbnails | Disposition.still_image
# Among this many packets of several video streams, each moving image has more than one.
_STREAM_SELECTION_PACKET_COUNT = 200


@contextmanager
def open_video(path: Path) -> Iterator[tuple[InputContainer, av.VideoStream]]:
    """Open the main video stream of `path`. An FFmpeg error inside the block becomes a SignSpotError."""
    with open_for_reading(path):
        pass  # This raises unless `path` is a readable regular file.
    try:
        with _open_container(path) as container:
            stream = _select_stream(path, container)
            if stream.cctx is None:
                raise make_decoding_error(path, "its codec is unknown")
            if stream.cctx.width * stream.cctx.height > MAX_PIXEL_COUNT:
                problem = f"the frame size {stream.cctx.width}x{stream.cctx.height} exceeds the limit of 64 megapixels"
                raise SignSpotError(path, problem, "Scale the video down")
            stream.cctx.thread_count = 1
            yield container, stream
    except av.FFmpegError as error:
        raise make_decoding_error(path, error.strerror or "unknown format") from error


def get_format_name(container: InputContainer) -> str:
    """Return the first name of the demuxer of `container`, such as `mov` for an MP4 file."""
    return container.format.name.partition(",")[0]


def make_decoding_error(path: Path, reason: str) -> SignSpotError:
    """Return the error that the video at `path` cannot be decoded for `reason`."""
    problem = f"the file cannot be decoded as video ({reason})"
    return SignSpotError(path, problem, "Check that it plays, or convert it to MP4")


def _open_container(path: Path) -> InputContainer:
    # FFmpeg could parse a relative path as a URL.
    return av.open(str(path.absolute()), container_options=_CONTAINER_OPTIONS)


def _select_stream(path: Path, container: InputContainer) -> av.VideoStream:
    """Return the stream that FFmpeg prefers, unless it is cover art, which need not be marked as such."""
    streams = [stream for stream in container.streams.video if not stream.disposition & _STILL_DISPOSITIONS]
    if not streams:
        raise make_decoding_error(path, "it has no video stream")
    if len(streams) > 1:
        packet_counts = _count_initial_packets(path, [stream.index for stream in streams])
        streams = [stream for stream in streams if packet_counts[stream.index] > 1] or streams
    preferred_stream = container.streams.best("video")
    return max(streams, key=lambda stream: stream is preferred_stream)


def _count_initial_packets(path: Path, stream_indices: list[int]) -> Counter[int]:
    with _open_container(path) as container:
        packets = islice(container.demux(*stream_indices), _STREAM_SELECTION_PACKET_COUNT)
        return Counter(packet.stream_index for packet in packets if packet.size)
