"""This module schedules the tasks of several videos, so that no worker is idle."""

from collections import OrderedDict
from collections.abc import Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.intervals import IntervalSet
from elan_signspot.core.progress import Progress
from elan_signspot.core.recording import ImageRegion, Media, Side
from elan_signspot.runtime.executor import Workers
from elan_signspot.tracking.job import Task, TrackingJob
from elan_signspot.tracking.network_files import NetworkInstaller

type _JobKey = tuple[Path, ImageRegion | Side | None]

# This is the timeout of futures.wait(). Progress.advance() is called after each wait, and raises on cancellation.
_POLL_TIMEOUT_S = 1


class JobScheduler:
    """A scheduler runs tracking jobs on `workers`. The cost of a call does not grow with the number of queued jobs."""

    def __init__(self, workers: Workers, progress: Progress, use_cache: bool) -> None:
        self._workers = workers
        self._progress = progress
        self._use_cache = use_cache
        self._network_installer = NetworkInstaller(progress)
        self._queue: OrderedDict[_JobKey, TrackingJob] = OrderedDict()
        # These jobs ended before they were requested, with an error or with samples that are not in the cache.
        self._finished_jobs: dict[_JobKey, TrackingJob] = {}
        self._pending_tasks: dict[Future[Any], tuple[TrackingJob, Task]] = {}
        self._video_paths: set[Path] = set()
        self._tracked_bytes = 0
        self._total_bytes = 0

    def queue_job(self, media: Media, intervals: IntervalSet | None) -> None:
        """Append a job for the video `media` to the queue, unless it has one."""
        key = _get_key(media)
        if key not in self._queue and key not in self._finished_jobs:
            job = TrackingJob(media, intervals, self._use_cache, self._workers.thread_count)
            self._queue[key] = job
            self._video_paths.add(media.path)
            self._total_bytes += job.total_bytes

    def run_job(self, media: Media, intervals: IntervalSet | None) -> TrackingJob:
        """Move the job of `media` to the front of the queue, and return it when it is done."""
        key = _get_key(media)
        if media.region or media.side:
            # A job for the whole image was queued before the video was known to show two signers.
            self._cancel_job((media.path, None))
        if key in self._finished_jobs:
            return self._finished_jobs.pop(key)
        self.queue_job(media, intervals)
        self._queue.move_to_end(key, last=False)
        job = self._queue[key]
        while True:
            self._submit_tasks(job)
            if self._pending_tasks or job.total_bytes:
                self._report_progress()
            if job.is_done:
                return self._queue.pop(key)
            self._collect_results()

    def _cancel_job(self, key: _JobKey) -> None:
        self._finished_jobs.pop(key, None)
        if job := self._queue.pop(key, None):
            with self._count_progress(job):
                job.is_done = True

    def _submit_tasks(self, requested_job: TrackingJob) -> None:
        """Submit tasks in queue order until the workers are full. `requested_job` may exceed the limit by one task."""
        finished_keys = []
        for key, job in self._queue.items():
            is_requested = job is requested_job
            if not (is_requested or self._has_capacity()):
                break
            while not job.is_done and self._submit_next_task(job) and self._has_capacity():
                pass
            if is_requested and job.is_done and not job.total_bytes:
                break  # The other videos may be cached too, and prefetching would then load them twice.
            if job.is_done and not is_requested:
                finished_keys.append(key)
                if job.is_cached:
                    job.samples = None  # This bounds memory. They are loaded from the cache when they are requested.
        for key in finished_keys:
            job = self._queue.pop(key)
            if not job.is_cached:
                self._finished_jobs[key] = job

    def _has_capacity(self) -> bool:
        return len(self._pending_tasks) < self._workers.max_pending_tasks

    def _submit_next_task(self, job: TrackingJob) -> bool:
        """Submit the next task of `job`. Return False if the job is waiting for results, or has ended."""
        task = None
        with self._count_progress(job):
            try:
                task = next(job.tasks)
            except StopIteration:
                job.is_done = True
            except SignSpotError as error:
                job.is_done = True
                job.error = error
        if task is None:
            return False
        try:
            networks_directory = self._network_installer.ensure_networks()
        except SignSpotError:
            self._queue.clear()  # A job whose task was not submitted would wait forever if it were requested again.
            raise
        future = self._workers.executor.submit(task.function, networks_directory)
        self._pending_tasks[future] = (job, task)
        return True

    def _collect_results(self) -> None:
        for future in wait(self._pending_tasks, timeout=_POLL_TIMEOUT_S, return_when=FIRST_COMPLETED).done:
            job, task = self._pending_tasks.pop(future)
            with self._count_progress(job):
                try:
                    task.on_result(future.result())
                except SignSpotError as error:
                    job.is_done = True
                    job.error = error

    @contextmanager
    def _count_progress(self, job: TrackingJob) -> Iterator[None]:
        """Add to the totals whatever the block changes in the progress of `job`."""
        self._tracked_bytes -= job.tracked_bytes
        self._total_bytes -= job.total_bytes
        yield
        self._tracked_bytes += job.tracked_bytes
        self._total_bytes += job.total_bytes

    def _report_progress(self) -> None:
        video_count = len(self._video_paths)
        subject = f"{video_count} videos" if video_count > 1 else next(iter(self._video_paths)).name
        self._progress.advance(f"Tracking {subject}", self._tracked_bytes / max(1, self._total_bytes))


def _get_key(media: Media) -> _JobKey:
    return (media.path, media.region or media.side)
