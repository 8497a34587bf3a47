"""This module implements `signspot track`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from elan_signspot.api.arguments import OneOrMore, PathName, parse_signer_regions, to_optional_path, to_paths
from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.progress import NULL_PROGRESS, Progress
from elan_signspot.core.recording import ImageRegion, Media, Side
from elan_signspot.core.track import Track
from elan_signspot.corpus.directory_listing import list_files, report_skips, select_trackable_files
from elan_signspot.corpus.filenames import is_pose
from elan_signspot.formats.pose import is_exported_pose
from elan_signspot.formats.video import is_preview
from elan_signspot.reports.landmark_export import export_tracks, export_video_samples
from elan_signspot.runtime.batch import process_each
from elan_signspot.runtime.outputs import ResultFile, require_distinct_outputs
from elan_signspot.tracking.layout_detection import CachedLayoutDetector
from elan_signspot.tracking.tracker import TrackedVideo, start_tracker


@dataclass(frozen=True, kw_only=True)
class TrackResult:
    """This is the result of tracking the file `media`."""

    media: Path
    duration_ms: int
    sides: tuple[Side | None, ...]
    """The side of each signer from left to right, or (None,) if there is one signer."""
    _retained_tracks: tuple[Track, ...] = field(repr=False)
    """This is empty if the tracks are only in the cache, because those of a corpus would not fit in memory."""
    _region: ImageRegion | None = field(default=None, repr=False)

    @cached_property
    def tracks(self) -> tuple[Track, ...]:
        """Return the track of each of `sides`. The first access may load them from the cache."""
        if self._retained_tracks:
            return self._retained_tracks
        with start_tracker() as tracker:
            return tuple(tracker.track_media(Media(self.media, side=side, region=self._region)) for side in self.sides)

    @property
    def track(self) -> Track:
        """Return the track of the leftmost signer."""
        return self.tracks[0]


def track(
    media: OneOrMore[PathName],
    *,
    output: PathName | None = None,
    preview: PathName | None = None,
    signer_region: str | None = None,
    cache: bool = True,
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: Progress = NULL_PROGRESS,
) -> list[TrackResult]:
    """Track the files and directories in `media`, and cache the landmarks unless `cache` is false.

    For a single file, `output` and `preview` name a `.pose` file and a video with the landmarks drawn on it.
    `signer_region` is `left`, `right` or `LEFT,TOP,RIGHT,BOTTOM`, and selects the one person to track in each file.
    """
    media_paths = [media_path for path in to_paths(media) for media_path in _list_media(path, progress)]
    region = parse_signer_regions(signer_region).get("")
    pose_path = to_optional_path(output)
    preview_path = to_optional_path(preview)
    require_distinct_outputs([pose_path, preview_path])
    pose_output = _prepare_output(pose_path, is_exported_pose, media_paths, progress)
    preview_output = _prepare_output(preview_path, is_preview, media_paths, progress)
    has_outputs = bool(pose_output or preview_output)
    retains_tracks = not cache or len(media_paths) == 1

    def track_pose_file(path: Path) -> dict[Side | None, Track]:
        has_two_signers = region is None and CachedLayoutDetector().detect_layout(path).sides
        sides = list(Side) if has_two_signers else [None]
        track_by_side = {side: tracker.track_media(Media(path, side=side, region=region)) for side in sides}
        if has_outputs:
            export_tracks(list(track_by_side.values()), pose_output=pose_output, preview_output=preview_output)
        return track_by_side

    def track_video_file(path: Path) -> dict[Side | None, Track]:
        video_by_side: dict[Side | None, TrackedVideo]
        video_by_side = (
            {None: tracker.track_video(Media(path, region=region))} if region else tracker.track_all_signers(path)
        )
        if has_outputs:
            signer_samples = [video.samples for video in video_by_side.values()]
            export_video_samples(path, signer_samples, pose_output=pose_output, preview_output=preview_output)
        return {side: video.to_track(Media(path, side=side, region=region)) for side, video in video_by_side.items()}

    def track_file(path: Path) -> TrackResult:
        track_by_side = track_pose_file(path) if is_pose(path) else track_video_file(path)
        tracks = tuple(track_by_side.values())
        return TrackResult(
            media=path,
            duration_ms=tracks[0].duration_ms,
            sides=tuple(track_by_side),
            _retained_tracks=tracks if retains_tracks or is_pose(path) else (),
            _region=region,
        )

    with start_tracker(progress, jobs, scheduler, use_cache=cache) as tracker:
        # track_all_signers() requests the left side first. If there is only one signer, either side selects them.
        tracker.prefetch_media(Media(path, side=Side.LEFT, region=region) for path in media_paths)
        return process_each(media_paths, track_file, progress).require_complete()


def _list_media(path: Path, progress: Progress) -> list[Path]:
    """Return the videos to track under the directory `path`, or `path` itself if it is not a directory."""
    if not path.is_dir():
        return [path]
    candidates = select_trackable_files((file for file in list_files(path, progress) if not is_pose(file)), progress)
    video_paths = [candidate for candidate in candidates if not is_preview(candidate)]
    report_skips(dict.fromkeys(set(candidates) - set(video_paths), "the video is a SignSpot preview"), progress)
    if not video_paths:
        raise SignSpotError(path, "the directory contains no video to track", "Pass the directory of the recordings")
    return video_paths


def _prepare_output(
    path: Path | None, is_own_format: Callable[[Path], bool], media_paths: Sequence[Path], progress: Progress
) -> ResultFile | None:
    if path is None:
        return None
    if len(media_paths) > 1:
        raise SignSpotError(path, f"one output file cannot hold {len(media_paths)} videos", "Pass one video at a time")
    return ResultFile(path, is_own_format, media_paths, progress)
