"""This module writes tracked landmarks as a `.pose` file and as a preview video. Either output may be None."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from elan_signspot.core.arrays import Floats
from elan_signspot.core.track import FRAME_MS, Track, resample_points
from elan_signspot.formats.pose import MAX_POSE_SIDE_PX, encode_pose
from elan_signspot.formats.pose_units import MIN_IMAGE_SIDE_PX
from elan_signspot.formats.video import PREVIEW_TITLE, VideoInfo, encode_video, probe_video
from elan_signspot.formats.video_geometry import FrameSize
from elan_signspot.reports.overlay import render_skeleton, render_video_overlay
from elan_signspot.runtime.outputs import ResultFile
from elan_signspot.tracking.chunking import LandmarkSamples


def export_video_samples(
    video_path: Path,
    signer_samples: Sequence[LandmarkSamples],
    *,
    pose_output: ResultFile | None,
    preview_output: ResultFile | None,
) -> None:
    """Write `signer_samples`, one per signer of `video_path`, at the frame rate and the size of that video."""
    video = probe_video(video_path)
    frame_times_ms = signer_samples[0].frame_times_ms
    frame_interval_ms = _estimate_frame_interval(frame_times_ms)
    rate_hz = 1000 / frame_interval_ms
    if preview_output:
        points_px = _resample_signers(signer_samples, frame_times_ms, video)
        with preview_output.open_writer() as file:
            encode_video(file, render_video_overlay(video, points_px), rate_hz, title=PREVIEW_TITLE)
    if pose_output:
        # A `.pose` file has a rate but no timestamps. At a constant frame rate, these times equal `frame_times_ms`.
        uniform_times_ms = np.arange(round(frame_times_ms[-1] / frame_interval_ms) + 1) * frame_interval_ms
        points_px = _resample_signers(signer_samples, uniform_times_ms, video)
        with pose_output.open_writer() as file:
            encode_pose(file, points_px, rate_hz, video)


def export_tracks(
    tracks: Sequence[Track], *, pose_output: ResultFile | None, preview_output: ResultFile | None
) -> None:
    """Write `tracks`, which have one length and no video. The preview shows the skeletons on a black background."""
    rate_hz = 1000 / FRAME_MS
    points_px = np.stack([track.points_px for track in tracks], axis=1)
    if preview_output:
        with preview_output.open_writer() as file:
            encode_video(file, render_skeleton(*tracks), rate_hz, title=PREVIEW_TITLE)
    if pose_output:
        size_px = np.nanmax(points_px, axis=(0, 1, 2)).clip(MIN_IMAGE_SIDE_PX, MAX_POSE_SIDE_PX)
        width_px, height_px = size_px.astype(int).tolist()
        with pose_output.open_writer() as file:
            encode_pose(file, points_px, rate_hz, FrameSize(width_px, height_px, pixel_aspect_ratio=1))


def _estimate_frame_interval(frame_times_ms: Floats) -> float:
    """Return the mean interval in ms, excluding gaps. Timestamps are rounded, so the median would be imprecise."""
    if len(frame_times_ms) < 2:
        return float(FRAME_MS)
    intervals_ms = np.diff(frame_times_ms)
    return float(intervals_ms[intervals_ms < 1.5 * np.median(intervals_ms)].mean())


def _resample_signers(signer_samples: Sequence[LandmarkSamples], times_ms: Floats, video: VideoInfo) -> Floats:
    """Return the points at `times_ms` in the stored pixels of `video`, shape (time_count, signer_count, 67, 2)."""
    signer_points_px = [resample_points(samples.times_ms, samples.points_px, times_ms) for samples in signer_samples]
    return np.divide(np.stack(signer_points_px, axis=1), [video.pixel_aspect_ratio, 1], dtype=np.float32)
