"""This module converts media to Tracks. It names the people and the stretches of time that it leaves out."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from elan_signspot.core.arrays import Floats
from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.intervals import IntervalSet
from elan_signspot.core.progress import NULL_PROGRESS, Progress
from elan_signspot.core.recording import ImageRegion, Media, Side
from elan_signspot.core.track import MAX_SAMPLE_GAP_MS, Track, has_signer
from elan_signspot.corpus.filenames import is_pose
from elan_signspot.runtime.executor import Workers, start_workers
from elan_signspot.tracking.chunking import LandmarkSamples, TrackingPlan
from elan_signspot.tracking.job_scheduler import JobScheduler
from elan_signspot.tracking.people import describe_other_people
from elan_signspot.tracking.pose_tracks import PoseScene


class NoSignerError(SignSpotError):
    """This error reports that no frame has both shoulders and a hand."""


@dataclass(frozen=True, eq=False)
class TrackedVideo:
    """This is one signer's landmarks in a video, before they are resampled to a Track."""

    samples: LandmarkSamples
    plan: TrackingPlan
    file_digest: str

    def to_track(self, media: Media) -> Track:
        """Resample the landmarks. The side or region of `media` is part of the track's digest."""
        return Track.from_samples(self.samples.times_ms, self.samples.points_px, media.build_digest(self.file_digest))


@contextmanager
def start_tracker(
    progress: Progress = NULL_PROGRESS, jobs: int | None = None, scheduler: str | None = None, use_cache: bool = True
) -> Iterator[Tracker]:
    """Yield a tracker that runs on the Dask `scheduler`, or else on `jobs` threads."""
    with start_workers(jobs, scheduler) as workers:
        tracker = Tracker(workers, progress, use_cache)
        yield tracker
        tracker.report_unused_sides()


class Tracker:
    """A tracker runs tracking jobs on `workers`. Only one thread may call it.

    A method that takes `intervals` tracks only those annotation times, unless the complete video is cached.
    """

    def __init__(self, workers: Workers, progress: Progress, use_cache: bool) -> None:
        self._progress = progress
        self._scheduler = JobScheduler(workers, progress, use_cache)
        self._reported_warnings: set[str] = set()
        self._used_sides_by_path: defaultdict[Path, set[Side]] = defaultdict(set)

    def prefetch_media(self, media_items: Iterable[Media], intervals: IntervalSet | None = None) -> None:
        """Queue `media_items` in the order in which they will be requested.

        Queued videos count toward the progress, and idle workers track them while another video is requested.
        """
        for media in media_items:
            if not is_pose(media.path):
                self._scheduler.queue_job(media, intervals)

    def track_media(self, media: Media, intervals: IntervalSet | None = None) -> Track:
        """Return the track of `media`, which is a video or a `.pose` file. Raise NoSignerError if it is empty."""
        if not is_pose(media.path):
            return self.track_video(media, intervals).to_track(media)
        scene = PoseScene(media.path)
        track = scene.read_track(media)
        sides = [] if media.region else list(scene.person_by_side)
        _require_signer(media, sides, track.points_px, intervals)
        self._report_people(media, sides, scene.list_other_people(media.region))
        stored_rate_hz = scene.reader.file.stored_rate_hz
        if scene.reader.rate_hz != stored_rate_hz:
            self._warn_once(
                f"{media.path.name} states a frame rate of {stored_rate_hz:g}. "
                f"Using {scene.reader.rate_hz:.5g}, because exporters truncate or omit the rate of the video."
            )
        return track

    def track_video(self, media: Media, intervals: IntervalSet | None = None) -> TrackedVideo:
        """Return the landmarks of the video `media` at its own timestamps. Raise NoSignerError if there are none."""
        job = self._scheduler.run_job(media, intervals)
        samples = job.samples
        if job.error:
            raise job.error
        assert samples is not None
        assert job.plan is not None

        name = media.path.name
        sides = job.plan.sides
        if job.cache.write_error:
            self._warn_once(f"{name} could not be cached, and will be tracked again next time. {job.cache.write_error}")
        _require_signer(media, sides, samples.points_px, intervals)
        self._report_people(media, sides, job.plan.other_people or [])
        if intervals is None:
            self._warn_about_gaps(name, samples.frame_times_ms, job.plan.end_ms)
        return TrackedVideo(samples, job.plan, job.file_digest)

    def track_all_signers(self, video_path: Path) -> dict[Side | None, TrackedVideo]:
        """Return the signers of `video_path` by side, from left to right. A single signer's side is None.

        A side without a signer is reported and omitted. Raise NoSignerError if neither side has one.
        """
        video_by_side: dict[Side | None, TrackedVideo] = {}
        errors = []
        for side in Side:
            try:
                video = self.track_video(Media(video_path, side=side))
            except NoSignerError as error:
                errors.append(error)
                continue
            if not video.plan.sides:
                return {None: video}
            video_by_side[side] = video
        if not video_by_side:
            raise errors[0]
        self._used_sides_by_path.pop(video_path)
        for side_error in errors:
            self._progress.note(f"{video_path.name}: {side_error.problem}.")
        return video_by_side

    def report_unused_sides(self) -> None:
        """Name each signer who is beside a requested signer, and has not been requested."""
        for path, used_sides in self._used_sides_by_path.items():
            for side in set(Side) - used_sides:
                self._warn_once(
                    f"{path.name} shows two people. The one on the {side} was not used. "
                    f"To select them, pass --signer-region {side}."
                )

    def _report_people(self, media: Media, sides: Sequence[Side], other_people: Sequence[ImageRegion]) -> None:
        """Name the people in `media` who are not tracked. `sides` lists the side of the more active signer first."""
        if sides and media.side:
            self._used_sides_by_path[media.path].add(media.side)
        elif sides:
            self._warn_once(
                f"{media.path.name} shows two people. Using the one on the {sides[0]}, who signs more. "
                f"To select the other, pass --signer-region {sides[1]}."
            )
        for message in describe_other_people(media.path.name, other_people):
            self._warn_once(message)

    def _warn_about_gaps(self, video_name: str, frame_times_ms: Floats, end_ms: float) -> None:
        frame_durations_ms = np.diff(frame_times_ms, append=end_ms)
        gap_indices = np.flatnonzero(frame_durations_ms > MAX_SAMPLE_GAP_MS)
        if len(gap_indices):
            total_s = frame_durations_ms[gap_indices].sum() / 1000
            first_gap_s = frame_times_ms[gap_indices[0]] / 1000
            self._warn_once(
                f"{video_name} has no frames for {total_s:.1f} s in total. The first gap starts at {first_gap_s:.1f} s."
            )

    def _warn_once(self, message: str) -> None:
        if message not in self._reported_warnings:
            self._reported_warnings.add(message)
            self._progress.note(message)


def _require_signer(media: Media, sides: Sequence[Side], points_px: Floats, intervals: IntervalSet | None) -> None:
    if has_signer(points_px):
        return
    problem = "no signer is visible"
    remedy = "Use a recording that shows the head, shoulders and hands"
    if media.region:
        problem += f" in the region {media.region}"
        remedy = "Pass a --signer-region that contains the head, shoulders and hands"
    elif media.side and sides:
        problem += f" on the {media.side}"
    if intervals is not None:
        problem += " in the requested interval"
    raise NoSignerError(media.path, problem, remedy)
