"""Test the times and the geometry of decoded frames."""

from fractions import Fraction
from itertools import pairwise, product

import av
import numpy as np
import pytest
from av.stream import Disposition
from av.video.reformatter import ColorRange

from elan_signspot.core.errors import SignSpotError
from elan_signspot.formats.video import RgbConverter, iter_frames, probe_video
from elan_signspot.tracking.chunking import compute_chunk_boundaries
from elan_signspot.tracking.yuv_frame import YuvFrame
from tests.support.counter_videos import (
    COUNTER_PERIOD,
    decode_counter,
    draw_counter,
    write_counter_video,
    write_joined_video,
)

# An MPEG timestamp has 33 bits and counts at 90 kHz.
MPEG_WRAP_FRAME_INDEX = 2**33 // 3600


def read_counters_by_chunk(path):
    """Return (time_ms, counter) for each frame, decoding each of the tracker's chunks separately."""
    chunks = list(pairwise(compute_chunk_boundaries(probe_video(path))))
    assert len(chunks) > 2
    return [
        (round(time_ms), decode_counter(frame))
        for start_ms, end_ms in chunks
        for time_ms, frame in iter_frames(path, start_ms, end_ms)
    ]


def list_expected_counters(indices=range(250), rate_hz=25, start_ms=0):
    return [(start_ms + round(index * 1000 / rate_hz), index % COUNTER_PERIOD) for index in indices]


def locate_white_corner(path, frame):
    """Return the left, top, right and bottom of the white rectangle in `frame`, in the tracker's coordinates."""
    yuv_frame = YuvFrame.from_video_frame(frame, probe_video(path))
    rows, columns = np.nonzero(yuv_frame.planes[0] > 220)
    width_px = yuv_frame.sample_size_px.real
    height_px = yuv_frame.sample_size_px.imag
    return [
        columns.min() * width_px,
        rows.min() * height_px,
        (columns.max() + 1) * width_px,
        (rows.max() + 1) * height_px,
    ]


def set_pixel_aspect_ratio(ratio):
    return lambda stream: setattr(stream.cctx, "sample_aspect_ratio", Fraction(ratio))


@pytest.mark.parametrize(
    ("filename", "codec", "options"),
    [
        ("a.mp4", "libx264", {}),
        ("a.mkv", "libx264", {"pts_offset": 100}),
        ("a.mpg", "mpeg1video", {}),
        ("a.mts", "libx264", {"pts_offset": 100}),
        ("wrap.mts", "libx264", {"pts_offset": MPEG_WRAP_FRAME_INDEX - 120}),
        ("a.avi", "mpeg4", {"b_frame_count": 0}),
        ("b_frames.avi", "mpeg4", {}),
        ("h264.avi", "libx264", {"b_frame_count": 0}),
        ("h264_b_frames.avi", "libx264", {"b_frame_count": 5}),
        ("fragment.mp4", "libx264", {"pts_offset": 500, "container_options": {"movflags": "frag_keyframe+empty_moov"}}),
    ],
)
def test_iter_frames_yields_each_frame_once_across_chunks(tmp_path, filename, codec, options):
    path = write_counter_video(tmp_path / filename, codec, **options)

    assert read_counters_by_chunk(path) == list_expected_counters()


@pytest.mark.parametrize("suffix", [".mp4", ".mkv"])
def test_iter_frames_reorders_timestamps_copied_from_avi(tmp_path, suffix):
    path = tmp_path / f"a{suffix}"
    with av.open(write_counter_video(tmp_path / "source.mp4")) as source, av.open(path, "w") as output:
        stream = output.add_stream_from_template(source.streams.video[0])
        for index, packet in enumerate(packet for packet in source.demux() if packet.size):
            packet.pts = packet.dts = index * packet.duration
            packet.stream = stream
            output.mux(packet)

    assert read_counters_by_chunk(path) == list_expected_counters()


@pytest.mark.parametrize(("codec", "raw_format"), [("libx264", "h264"), ("mpeg2video", "mpeg2video"), ("mpeg4", "m4v")])
def test_iter_frames_times_raw_stream_by_its_frame_rate(tmp_path, codec, raw_format):
    path = write_counter_video(tmp_path / "raw.mpg", codec, rate_hz=30, container_format=raw_format)

    assert read_counters_by_chunk(path) == list_expected_counters(rate_hz=30)


@pytest.mark.parametrize(
    ("suffix", "codec", "second_pts_offset"),
    [
        (".mts", "libx264", -110),
        (".mts", "libx264", -20),
        (".mts", "libx264", 90_000),
        (".mpg", "mpeg2video", -110),
        (".mpg", "mpeg2video", 90_000),
        (".mkv", "libx264", -110),
    ],
)
def test_iter_frames_continues_time_across_timestamp_discontinuity(tmp_path, suffix, codec, second_pts_offset):
    parts = [{"indices": range(110)}, {"indices": range(110, 250), "pts_offset": second_pts_offset}]
    path = write_joined_video(tmp_path / f"joined{suffix}", codec, parts)

    assert read_counters_by_chunk(path) == list_expected_counters()
    assert probe_video(path).end_ms == pytest.approx(249 * 40)


def test_iter_frames_retains_gap_of_dropped_frames(tmp_path):
    indices = [*range(100), *range(175, 250)]
    path = write_counter_video(tmp_path / "a.mts", indices=indices)

    assert read_counters_by_chunk(path) == list_expected_counters(indices)


def test_iter_frames_retains_times_after_long_damage(tmp_path):
    path = write_counter_video(tmp_path / "a.mts", indices=range(750), b_frame_count=0)
    content = bytearray(path.read_bytes())
    damaged_bytes = slice(len(content) // 5, len(content) * 4 // 5)
    content[damaged_bytes] = bytes(len(content[damaged_bytes]))
    path.write_bytes(content)

    assert read_counters_by_chunk(path)[-50:] == list_expected_counters(range(700, 750))


def test_iter_frames_counts_leading_empty_edit(tmp_path):
    path = write_counter_video(tmp_path / "a.mp4", pts_offset=75)

    assert read_counters_by_chunk(path) == list_expected_counters(start_ms=3000)


@pytest.mark.parametrize(("suffix", "disposition"), [(".mp4", Disposition.attached_pic), (".mkv", Disposition.default)])
def test_iter_frames_ignores_cover_art(tmp_path, suffix, disposition):
    path = tmp_path / f"a{suffix}"
    with av.open(write_counter_video(tmp_path / "source.mp4")) as source, av.open(path, "w") as output:
        cover_stream = output.add_stream("mjpeg", 25, width=320, height=320, pix_fmt="yuvj420p")
        cover_stream.disposition = disposition
        stream = output.add_stream_from_template(source.streams.video[0])
        stream.disposition = Disposition(0)
        output.mux(cover_stream.encode(av.VideoFrame.solid(320, 320)) + cover_stream.encode())
        for packet in source.demux():
            if packet.size:
                packet.stream = stream
                output.mux(packet)

    assert read_counters_by_chunk(path) == list_expected_counters()


@pytest.mark.parametrize(("rotation", "is_mirrored"), list(product([0, 90, 180, 270], [False, True])))
def test_iter_frames_applies_display_matrix(tmp_path, rotation, is_mirrored):
    path = write_counter_video(
        tmp_path / "phone.mp4",
        indices=[20],
        configure_stream=lambda stream: stream.set_display_rotation(rotation, hflip=is_mirrored),
    )
    expected = np.rot90(draw_counter(20), rotation // 90)[:, :: -1 if is_mirrored else 1]
    ((_, frame),) = iter_frames(path)

    image = RgbConverter(probe_video(path), max_side_px=1000).convert_frame(frame)
    luma = YuvFrame.from_video_frame(frame, probe_video(path)).planes[0]

    np.testing.assert_array_equal(image.min(axis=2) > 235, expected.min(axis=2) > 235)
    np.testing.assert_array_equal(luma > 220, expected.min(axis=2) > 235)


@pytest.mark.parametrize("codec", ["libx264", "mpeg2video"])
@pytest.mark.parametrize(
    ("second_options", "expected_box"),
    [
        ({"size_px": (192, 128)}, [0, 0, 16, 16]),
        ({"size_px": (48, 64)}, [24, 0, 32, 16]),
        ({"configure_stream": set_pixel_aspect_ratio("32/27")}, [0, 5, 16, 18.5]),
    ],
    ids=["resolution", "frame shape", "pixel shape"],
)
def test_frames_keep_coordinates_after_format_change(tmp_path, codec, second_options, expected_box):
    parts = [
        {"indices": range(20), "configure_stream": set_pixel_aspect_ratio(1)},
        {"indices": range(20, 40), "configure_stream": set_pixel_aspect_ratio(1)} | second_options,
    ]
    path = write_joined_video(tmp_path / "a.mts", codec, parts)

    box_by_time = {round(time_ms): locate_white_corner(path, frame) for time_ms, frame in iter_frames(path)}

    assert len(box_by_time) >= 39  # The MPEG-2 decoder drops the frame that it holds when the format changes.
    for time_ms, box in box_by_time.items():
        assert box == pytest.approx([0, 0, 16, 16] if time_ms < 800 else expected_box, abs=1.3)


@pytest.mark.parametrize("rotation", [0, 90])
@pytest.mark.parametrize(
    ("codec", "pixel_format"), [("mjpeg", "yuvj422p"), ("libx264", "yuvj420p"), ("libvpx-vp9", "yuv420p")]
)
def test_full_range_video_has_true_colors(tmp_path, codec, pixel_format, rotation):
    path = tmp_path / "a.mp4"
    image = np.full((64, 64, 3), 30, np.uint8)
    with av.open(path, "w") as container:
        stream = container.add_stream(codec, 25, width=64, height=64, pix_fmt=pixel_format)
        stream.cctx.color_range = ColorRange.JPEG
        stream.set_display_rotation(rotation)
        frame = av.VideoFrame.from_ndarray(image).reformat(format=pixel_format, dst_color_range=ColorRange.JPEG)
        container.mux(stream.encode(frame) + stream.encode())
    ((_, frame),) = iter_frames(path)

    crop = YuvFrame.from_video_frame(frame, probe_video(path)).crop_rgb(corner=0, x_axis=64, size_px=64)

    np.testing.assert_allclose(crop, image, atol=3)
    np.testing.assert_allclose(RgbConverter(probe_video(path), 64).convert_frame(frame), image, atol=3)


def test_probe_video_refuses_raw_stream_without_frame_rate(tmp_path):
    path = write_counter_video(
        tmp_path / "a.hevc",
        "libx265",
        indices=range(5),
        configure_stream=lambda stream: stream.cctx.options.update({"x265-params": "vui-timing-info=0:log-level=0"}),
    )

    with pytest.raises(SignSpotError, match="neither timestamps nor a frame rate"):
        probe_video(path)


def test_rgb_converter_makes_pixels_square(data_directory):
    video = probe_video(data_directory / "videos/DictaSign_lsf_S7_T2_A10_front_extract.mp4")

    assert RgbConverter(video, max_side_px=1000).size_px.tolist() == [788, 576]
