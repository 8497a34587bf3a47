"""Writers of synthetic recordings with known ground truth.

A row is a `(start_ms, end_ms, value)` tuple, as pympi represents an annotation.
"""

from fractions import Fraction

import av
import numpy as np
import pympi

from elan_signspot.formats.pose import write_pose
from examples.cartoon import HEIGHT_PX, WIDTH_PX
from examples.generate import FRAME_RATE_HZ, STORY, perform_sentences
from examples.skeleton import mirror_landmarks

# The first half of STORY, which contains every sign twice.
GLOSSED_TOKEN_COUNT = 12


def write_signer_pose(path, sentences=STORY, seed=0, is_left_handed=False):
    """Write a .pose file of the cartoon signer performing `sentences`, and return the tokens."""
    performance = perform_sentences(sentences, seed)
    points_px = mirror_landmarks(performance.points_px) if is_left_handed else performance.points_px
    path.parent.mkdir(parents=True, exist_ok=True)
    write_pose(path, points_px, rate_hz=FRAME_RATE_HZ, width_px=WIDTH_PX, height_px=HEIGHT_PX)
    return performance.tokens


def to_rows(tokens, shift_ms=0):
    """Return a row for each of the cartoon's `tokens`, with `shift_ms` added to its times."""
    return [(token.start_ms + shift_ms, token.end_ms + shift_ms, token.gloss) for token in tokens]


def write_eaf(path, tiers, links=(), participants=None):
    """Write an EAF with pympi, and return `path`.

    `tiers` maps tier names to rows, and `participants` maps tier names to participant codes. Each of `links` is a media
    URL or a `(url, time_origin_ms)` pair.
    """
    participants = participants or {}
    eaf = pympi.Eaf()
    eaf.remove_tier("default")
    for link in links:
        url, origin_ms = (link, None) if isinstance(link, str) else link
        mime_type = "audio/x-wav" if url.endswith(".wav") else "video/mp4"
        eaf.add_linked_file(url, mimetype=mime_type, time_origin=origin_ms)
    for tier_name, rows in tiers.items():
        eaf.add_tier(tier_name, part=participants.get(tier_name))
        for row in rows:
            eaf.add_annotation(tier_name, *row)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(pympi.Elan.etree.tostring(pympi.Elan.to_adocument(eaf), "UTF-8"))
    return path


def write_half_glossed_recording(directory, name="talk", tier="Gloss", **pose_options):
    """Write `name`.pose and a `name`.eaf that glosses its first GLOSSED_TOKEN_COUNT tokens on `tier`.

    Returns the EAF's path and the unglossed tokens. `pose_options` are passed to `write_signer_pose`.
    """
    tokens = write_signer_pose(directory / f"{name}.pose", **pose_options)
    eaf_path = write_eaf(directory / f"{name}.eaf", {tier: to_rows(tokens[:GLOSSED_TOKEN_COUNT])})
    return eaf_path, tokens[GLOSSED_TOKEN_COUNT:]


def write_test_video(path, images, rate_hz=25, codec="libx264", times_ms=None, rotation=0, options=None):
    """Encode RGB `images` with PyAV, and return `path`.

    `times_ms` gives each frame's timestamp, `rotation` is the display rotation in degrees, and `options` replaces the
    default codec options.
    """
    default_options = {"b": "3M", "g": "15"}
    if codec == "libx264":
        default_options["preset"] = "ultrafast"
    time_base = Fraction(1, 1000 if times_ms else rate_hz)
    timestamps = times_ms or range(len(images))
    with av.open(str(path), "w") as container:
        stream = container.add_stream(codec, rate_hz, options=options or default_options)
        stream.cctx.height, stream.cctx.width = images[0].shape[:2]
        stream.cctx.time_base = time_base
        if rotation:
            stream.set_display_rotation(rotation)
        for timestamp, image in zip(timestamps, images, strict=True):
            frame = av.VideoFrame.from_ndarray(np.ascontiguousarray(image), format="rgb24")
            frame.pts = timestamp
            frame.time_base = time_base
            container.mux(stream.encode(frame))
        container.mux(stream.encode())
    return path
