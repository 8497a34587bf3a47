"""This module starts workers: a local thread pool or a Dask client, behind one interface."""

import os
from collections.abc import Iterator
from concurrent.futures import CancelledError, Executor, ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from importlib.util import find_spec

from elan_signspot.core.errors import SignSpotError

# Each worker holds a decoder and the networks' buffers, so this bounds memory on machines with many cores.
MAX_DEFAULT_WORKER_COUNT = 8
# This many pending tasks keep the workers busy while the caller processes a result.
MAX_PENDING_TASKS_PER_THREAD = 4
# An adaptive cluster scales up only if it sees a long queue.
MAX_PENDING_CLUSTER_TASKS = 2000


@dataclass(frozen=True)
class Workers:
    """This is an executor, with the number of unfinished tasks that may be submitted to it."""

    executor: Executor
    max_pending_tasks: int
    thread_count: int = 1
    """The number of threads that a task may use while the other workers wait for it. It is 1 on a cluster."""


def get_default_worker_count() -> int:
    """Return the number of usable cores, up to MAX_DEFAULT_WORKER_COUNT."""
    return min(os.process_cpu_count() or 1, MAX_DEFAULT_WORKER_COUNT)


def start_workers(jobs: int | None = None, scheduler: str | None = None) -> AbstractContextManager[Workers]:
    """Connect to the Dask `scheduler`, or else start `jobs` threads. Leaving the context cancels pending tasks."""
    if scheduler:
        return _connect_cluster(scheduler)
    return _start_thread_pool(jobs or get_default_worker_count())


@contextmanager
def _start_thread_pool(thread_count: int) -> Iterator[Workers]:
    # OpenVINO, PyAV and OpenCV release the GIL. Threads need no start-up, and end with a canceled run.
    pool = ThreadPoolExecutor(thread_count)
    try:
        yield Workers(pool, MAX_PENDING_TASKS_PER_THREAD * thread_count, thread_count)
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


@contextmanager
def _connect_cluster(address: str) -> Iterator[Workers]:
    subject = f"--scheduler {address}"
    if not find_spec("distributed"):
        raise SignSpotError(subject, "Dask is not installed", "Install SignSpot with its 'cluster' extra")
    from distributed import Client, KilledWorker
    from distributed.client import ClosedClientError
    from distributed.comm import CommClosedError

    try:
        client = Client(address, set_as_default=False)
    except (OSError, ValueError) as error:
        remedy = "Check the address, and that the scheduler is running"
        raise SignSpotError(subject, "no Dask scheduler answers at this address", remedy) from error
    remedy = "See the cluster's logs, then run the command again to resume"
    try:
        with client:
            yield Workers(client.get_executor(pure=False), MAX_PENDING_CLUSTER_TASKS)
    except KilledWorker as error:
        raise SignSpotError(subject, "the cluster's workers died repeatedly", remedy) from error
    except (CancelledError, CommClosedError, ClosedClientError) as error:
        raise SignSpotError(subject, "the scheduler stopped answering", remedy) from error
