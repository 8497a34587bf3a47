"""This module splits the tracking of one signer in one video into tasks for the workers.

Each task's result is cached as soon as it arrives, so an interrupted job resumes where it stopped.
"""

from collections.abc import Callable, Generator, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np

from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.intervals import IntervalSet, Span
from elan_signspot.core.recording import Media
from elan_signspot.runtime.cache import get_cached_digest
from elan_signspot.runtime.files import compute_file_digest
from elan_signspot.tracking.chunking import Chunk, LandmarkSamples, TrackingPlan, make_tracking_plan, track_chunk
from elan_signspot.tracking.network_files import has_networks
from elan_signspot.tracking.track_cache import TrackCache

# The features of a sign depend on this much video before and after it.
CONTEXT_MS = 1000
# Tracker version 2 did not record other people. A shorter video in which it noticed nobody else is not searched again,
# because that would take a dictionary a large part of the time of tracking it anew.
_MIN_SEARCHED_DURATION_MS = 20_000
# This finite value replaces the infinite end of the last chunk.
_MAX_TIME_MS = 2**53


@dataclass(frozen=True)
class Task:
    """A task is one function call for a worker."""

    function: Callable[[Path], Any]
    """A worker calls this with the networks directory."""
    on_result: Callable[[Any], None]
    """The scheduling thread calls this with the result."""


class TrackingJob:
    """A job tracks `media`. If `intervals` is given, it tracks only the chunks near those annotation times.

    The iterator `tasks` yields None while it waits for results, and ends when `samples` is set.
    """

    file_digest: str
    """This and `cache` are set by the first iteration of `tasks`, because computing the digest reads the file."""
    cache: TrackCache

    def __init__(self, media: Media, intervals: IntervalSet | None, use_cache: bool, thread_count: int) -> None:
        self.media = media
        self.tasks = self._iter_tasks()
        self.plan: TrackingPlan | None = None
        self.samples: LandmarkSamples | None = None
        self.error: SignSpotError | None = None
        self.is_done = False
        self.is_cached = False
        self._intervals = intervals
        self._use_cache = use_cache
        self._thread_count = thread_count
        self._samples_by_chunk: dict[int, LandmarkSamples] = {}
        self._required_chunk_count = 1
        self._cached_chunk_count = 0
        self._tracked_chunk_count = 0
        self._file_bytes = 0
        with suppress(OSError):  # Reading the file raises the error that names the cause.
            self._file_bytes = media.path.stat().st_size

    @property
    def tracked_bytes(self) -> int:
        """Return the work done so far. The cost of a chunk is estimated as an equal part of the file size."""
        return self._file_bytes * self._tracked_chunk_count // self._chunk_count

    @property
    def total_bytes(self) -> int:
        """Return the work done and still to be done. Cached chunks do not count."""
        if self.is_done:
            return self.tracked_bytes
        return self._file_bytes * (self._required_chunk_count - self._cached_chunk_count) // self._chunk_count

    @property
    def _chunk_count(self) -> int:
        """Return the number of chunks in the video, which is 1 until there is a plan."""
        return len(self.plan.chunk_boundaries_ms) - 1 if self.plan else 1

    def _iter_tasks(self) -> Iterator[Task | None]:
        plan = yield from self._iter_planning_tasks()
        region_index = plan.get_region_index(self.media.side)
        chunks = self._select_chunks(plan, region_index)
        self._required_chunk_count = len(chunks)

        self.samples = self.cache.load_samples(region_index)
        if self.samples is None:
            yield from self._iter_chunk_tasks(chunks, region_index)
        if self.samples is not None:
            self.is_cached = True
            return

        while len(self._samples_by_chunk) < len(chunks):
            yield None
        self.samples = LandmarkSamples.from_chunks([self._samples_by_chunk.pop(index) for index in chunks])
        if len(chunks) == self._chunk_count:
            self.is_cached = self.cache.save_samples(self.samples, region_index)

    def _iter_planning_tasks(self) -> Generator[Task | None, None, TrackingPlan]:
        """Yield a task for the plan unless it is cached, then wait for the plan and return it."""
        path = self.media.path
        self.file_digest = get_cached_digest(path) if self._use_cache else compute_file_digest(path)
        if self._use_cache:
            self.cache = TrackCache.from_video(path, self.media.region, self.file_digest)
        else:
            self.cache = TrackCache(self.file_digest, is_enabled=False)
        cached_plan = self.cache.load_plan()
        if cached_plan is None or _should_search_people(cached_plan):
            function = partial(
                make_tracking_plan, path.absolute(), thread_count=self._thread_count, search_region=self.media.region
            )
            yield Task(function, partial(self._store_plan, cached_plan))
        else:
            self.plan = cached_plan
        while self.plan is None:
            yield None
        return self.plan

    def _iter_chunk_tasks(self, chunks: dict[int, Chunk], region_index: int) -> Iterator[Task]:
        """Yield a task for each of `chunks` that is not cached. Set `samples` if the complete video is cached."""
        for chunk_index, chunk in chunks.items():
            if chunk_samples := self.cache.load_samples(region_index, chunk_index):
                self._samples_by_chunk[chunk_index] = chunk_samples
                self._cached_chunk_count += 1
            elif video_samples := self.cache.load_samples(region_index):
                # A concurrent run has finished the video, and has deleted the entries of its chunks.
                self.samples = video_samples
                return
            else:
                yield Task(partial(track_chunk, chunk), partial(self._store_chunk, region_index, chunk_index))

    def _select_chunks(self, plan: TrackingPlan, region_index: int) -> dict[int, Chunk]:
        """Return the required chunks by index, or the first chunk if none is required."""
        video_path = self.media.path.absolute()
        chunks = [
            Chunk(video_path=video_path, start_ms=start_ms, end_ms=end_ms, region=plan.regions[region_index])
            for start_ms, end_ms in pairwise(plan.chunk_boundaries_ms)
        ]
        return {index: chunk for index, chunk in enumerate(chunks) if self._is_required(chunk)} or {0: chunks[0]}

    def _is_required(self, chunk: Chunk) -> bool:
        if self._intervals is None:
            return True
        media_times_ms = np.clip([chunk.start_ms - CONTEXT_MS, chunk.end_ms + CONTEXT_MS], 0, _MAX_TIME_MS)
        start_ms, end_ms = (media_times_ms - self.media.origin_ms).astype(int).tolist()
        return self._intervals.overlaps(Span(start_ms, end_ms))

    def _store_plan(self, cached_plan: TrackingPlan | None, plan: TrackingPlan) -> None:
        # Cached samples belong to the regions and chunks of the cached plan.
        self.plan = replace(cached_plan, other_people=plan.other_people) if cached_plan else plan
        self.cache.save_plan(self.plan)

    def _store_chunk(self, region_index: int, chunk_index: int, samples: LandmarkSamples) -> None:
        self._tracked_chunk_count += 1
        if not self.is_done:
            self._samples_by_chunk[chunk_index] = samples
            self.cache.save_samples(samples, region_index, chunk_index)


def _should_search_people(plan: TrackingPlan) -> bool:
    """Return whether `plan` lacks a list of other people that is worth making. No networks are downloaded for it."""
    if plan.other_people is not None:
        return False
    is_full_image = np.isinf(plan.regions[0].box.right)
    return (plan.end_ms > _MIN_SEARCHED_DURATION_MS or not is_full_image) and has_networks()
