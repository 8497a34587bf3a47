"""This module writes search hits as one HTML page.

The page embeds a small MP4 clip of each hit, because browsers play few of the formats that corpora use.
"""

import base64
import io
import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import lru_cache

from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.intervals import Span
from elan_signspot.core.progress import Progress
from elan_signspot.core.recording import ImageRegion
from elan_signspot.core.track import FRAME_MS, Track
from elan_signspot.corpus.filenames import is_pose
from elan_signspot.formats.video import RgbConverter, RgbImage, encode_video, iter_frames, read_frame_size
from elan_signspot.reports.overlay import render_skeleton
from elan_signspot.reports.templating import render_template
from elan_signspot.retrieval.hit import Example, Hit
from elan_signspot.runtime.executor import get_default_worker_count
from elan_signspot.tracking.pose_tracks import read_pose_track

# A clip includes this much time before and after its hit.
CONTEXT_MS = 240
MAX_CLIP_SIDE_PX = 360

type _Excerpt = Hit | Example


def render_concordance(
    hits: Sequence[Hit], example_by_query: Mapping[str, Example | None], progress: Progress
) -> bytes:
    """Return a page that plays each of `hits` beside the example of its query.

    The hits in a media file that cannot be decoded are listed without a clip, which is reported to `progress`.
    """
    excerpts: list[_Excerpt] = [*filter(None, example_by_query.values()), *hits]
    # The excerpts of one media file are consecutive, so few tracks are retained at a time.
    excerpts.sort(key=lambda excerpt: excerpt.media.path)
    worker_count = get_default_worker_count()
    load_track = lru_cache(2 * worker_count)(read_pose_track)

    def encode_clip(excerpt: _Excerpt) -> str:
        if is_pose(excerpt.media.path):
            return _encode_data_url(_render_skeleton_clip(load_track(excerpt.media), excerpt))
        return _encode_data_url(_render_video_clip(excerpt))

    clip_urls = dict.fromkeys(excerpts, "")
    error_by_path = {}
    with ThreadPoolExecutor(worker_count) as pool:
        for excerpt, future in {excerpt: pool.submit(encode_clip, excerpt) for excerpt in excerpts}.items():
            try:
                clip_urls[excerpt] = future.result()
            except SignSpotError as error:
                error_by_path[excerpt.media.path] = error
    for media_error in error_by_path.values():
        progress.note(f"The report has no clips of {media_error}")
    page = render_template("concordance.html", example_by_query=example_by_query, hits=hits, clip_urls=clip_urls)
    return page.encode(errors="replace")


def _get_clip_span(excerpt: _Excerpt) -> Span:
    """Return the span of `excerpt` with its context, in media time."""
    origin_ms = excerpt.media.origin_ms
    return Span(max(0, excerpt.start_ms + origin_ms - CONTEXT_MS), excerpt.end_ms + origin_ms + CONTEXT_MS)


def _render_skeleton_clip(track: Track, excerpt: _Excerpt) -> Iterator[tuple[float, RgbImage]]:
    span = _get_clip_span(excerpt)
    points_px = track.points_px[span.start_ms // FRAME_MS : span.end_ms // FRAME_MS]
    return render_skeleton(replace(track, points_px=points_px))


def _render_video_clip(excerpt: _Excerpt) -> Iterator[tuple[float, RgbImage]]:
    """Yield the clip time in ms and the image of each frame, cropped to the signer's region or side."""
    span = _get_clip_span(excerpt)
    media = excerpt.media
    region = media.region or (ImageRegion.from_text(media.side) if media.side else None)
    max_side_px = 2 * MAX_CLIP_SIDE_PX if region else MAX_CLIP_SIDE_PX
    converter = None
    for time_ms, frame in iter_frames(media.path, span.start_ms, span.end_ms):
        converter = converter or RgbConverter(read_frame_size(media.path), max_side_px)
        image = converter.convert_frame(frame)
        yield time_ms - span.start_ms, _crop_image(image, region) if region else image


def _crop_image(image: RgbImage, region: ImageRegion) -> RgbImage:
    height_px, width_px = image.shape[:2]
    rows = _get_even_range(region.top, region.bottom, height_px)
    return image[rows, _get_even_range(region.left, region.right, width_px)].copy()


def _get_even_range(start_fraction: float, end_fraction: float, size_px: int) -> slice:
    """Return the pixels between two fractions of the even `size_px`. H.264 requires an even, positive number."""
    return slice(2 * math.floor(start_fraction * size_px / 2), 2 * math.ceil(end_fraction * size_px / 2))


def _encode_data_url(images: Iterable[tuple[float, RgbImage]]) -> str:
    buffer = io.BytesIO()
    encode_video(buffer, images, 1000 / FRAME_MS)
    return f"data:video/mp4;base64,{base64.b64encode(buffer.getvalue()).decode()}"
