"""Write small videos whose frames encode their own index, for tests of timing and geometry that need no networks."""

from fractions import Fraction

import av
import numpy as np

RATE_HZ = 25
COUNTER_PERIOD = 25
BRIGHTNESS_STEP = 8


def draw_counter(index, width_px=96, height_px=64):
    """Return an image with a white top left corner, whose lower half encodes `index` modulo COUNTER_PERIOD."""
    image = np.full((height_px, width_px, 3), index % COUNTER_PERIOD * BRIGHTNESS_STEP, np.uint8)
    # Noise makes the packets as large as those of real footage. It is constant, so that encoders use B-frames.
    image[: height_px // 2] = np.random.default_rng(0).integers(0, 200, (height_px // 2, width_px, 3))
    image[: height_px // 4, : width_px // 6] = 255
    return image


def decode_counter(frame):
    """Return the index that `draw_counter` encoded in `frame`, modulo COUNTER_PERIOD."""
    image = frame.to_ndarray(format="rgb24")
    return round(image[len(image) * 5 // 8 : len(image) * 6 // 8, frame.width // 2].mean() / BRIGHTNESS_STEP)


def write_counter_video(
    path,
    codec="libx264",
    *,
    indices=range(250),
    pts_offset=0,
    rate_hz=RATE_HZ,
    size_px=(96, 64),
    b_frame_count=2,
    configure_stream=lambda stream: None,
    container_options=None,
    container_format=None,
):
    """Write the frames `indices` to `path`, each at its index plus `pts_offset`, and return `path`."""
    with av.open(str(path), "w", format=container_format, container_options=container_options or {}) as container:
        options = {"x264-params": "b-adapt=0:scenecut=0"} if codec == "libx264" else {}
        stream = container.add_stream(codec, rate_hz, options=options)
        stream.cctx.width, stream.cctx.height = size_px
        stream.cctx.gop_size = 18
        stream.cctx.max_b_frames = b_frame_count
        stream.cctx.bit_rate = 1_000_000
        stream.cctx.qmax = 3
        configure_stream(stream)
        for index in indices:
            frame = av.VideoFrame.from_ndarray(draw_counter(index, *size_px), format="rgb24")
            frame.pts = pts_offset + index
            frame.time_base = 1 / Fraction(rate_hz)
            container.mux(stream.encode(frame))
        container.mux(stream.encode())
    return path


def write_joined_video(path, codec, part_options):
    """Concatenate the bytes of one video for each dictionary of `write_counter_video` keywords in `part_options`."""
    contents = [write_counter_video(path, codec, **options).read_bytes() for options in part_options]
    path.write_bytes(b"".join(contents))
    return path
