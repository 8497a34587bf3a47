"""The latency of `signspot review` on a synthetic corpus of the size of Corpus NGT, measured over HTTP."""

import json
import os
import re
import statistics
import subprocess
import time
import uuid
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from urllib.parse import urlencode
from urllib.request import ProxyHandler, build_opener

import psutil

from benchmarks.performance.measurement import SIGNSPOT_COMMAND, TableRow
from benchmarks.performance.scale import ensure_corpus, list_corpus_options
from elan_signspot.core.track import FRAME_MS

PAGE_SIZE = 10
STEP_COUNT = 10
TILE_SIZE_PX = 240
POLL_INTERVAL_S = 0.2
# A browser opens this many connections to one server.
CONNECTION_COUNT = 6


class ReviewProcess:
    """This is a running `signspot review`, with the requests that its page sends."""

    def __init__(self, process: psutil.Popen) -> None:
        self._process = process
        self._opener = build_opener(ProxyHandler({}))
        self._url = next(match[0] for line in process.stdout if (match := re.search(r"http://\S+", line)))
        self.peak_memory_bytes = 0

    def fetch_bytes(self, endpoint: str, body: object = None, **parameters: object) -> bytes:
        """Return the response to a GET request, or to a POST request if there is a `body`."""
        data = None if body is None else json.dumps(body).encode()
        with self._opener.open(f"{self._url}api/{endpoint}?{urlencode(parameters)}", data) as response:
            return response.read()

    def fetch_json(self, endpoint: str, body: object = None, **parameters: object) -> dict | list:
        """Return the decoded response of `fetch_bytes`."""
        return json.loads(self.fetch_bytes(endpoint, body, **parameters))

    def load_first_page(self) -> tuple[str, list[dict]]:
        """Wait for the first gloss, its candidates and their pictures, and return the first two."""
        while self.fetch_json("session")["state"] == "loading":
            time.sleep(POLL_INTERVAL_S)
        gloss = self.fetch_json("glosses")[0]["gloss"]
        page = self.fetch_json("candidates", gloss=gloss, count=PAGE_SIZE)
        with ThreadPoolExecutor(CONNECTION_COUNT) as executor:
            list(executor.map(self._fetch_sheet, page["candidates"] + page["references"]))
        return gloss, page["candidates"]

    def commit_page(self, gloss: str, candidates: list[dict]) -> list[dict]:
        """Confirm every second of `candidates`, reject the others, and return the next ones."""
        decisions = [clip | {"kind": "reject" if index % 2 else "confirm"} for index, clip in enumerate(candidates)]
        self.fetch_json("commit", {"id": str(uuid.uuid4()), "decisions": decisions})
        return self.fetch_json("candidates", gloss=gloss, count=PAGE_SIZE)["candidates"]

    def commit_segment(self, segment: dict) -> dict:
        """Confirm the first candidate of `segment`, and return the next segment."""
        decision = segment | {"kind": "confirm", "gloss": segment["candidates"][0]["gloss"]}
        self.fetch_json("commit", {"id": str(uuid.uuid4()), "decisions": [decision]})
        return self.fetch_json("segments", recording=segment["recording"], from_ms=segment["end_ms"])[0]

    def get_cpu_time_s(self) -> float:
        """Return the CPU time that the server has used, which depends less than wall time on the machine's load."""
        cpu_times = self._process.cpu_times()
        return cpu_times.user + cpu_times.system

    def time_steps[T](self, step: Callable[[T], T], state: T) -> str:
        """Apply `step` STEP_COUNT times, starting with `state`, and describe the median and the maximum duration."""
        durations_s = []
        start_cpu_s = self.get_cpu_time_s()
        for _ in range(STEP_COUNT):
            start_s = time.perf_counter()
            state = step(state)
            durations_s.append(time.perf_counter() - start_s)
        cpu_time_s = (self.get_cpu_time_s() - start_cpu_s) / STEP_COUNT
        median_s = statistics.median(durations_s)
        return f"{median_s:.2f} s, at most {max(durations_s):.2f} s ({cpu_time_s:.2f} s of CPU time)"

    def _fetch_sheet(self, clip: dict) -> bytes:
        frame_count = (clip["end_ms"] - clip["start_ms"]) // FRAME_MS + 10
        parameters = {"recording": clip["recording"], "start_ms": clip["start_ms"], "size_px": TILE_SIZE_PX}
        return self.fetch_bytes("frames", frame_count=frame_count, **parameters)


@contextmanager
def start_review(*arguments: object) -> Iterator[ReviewProcess]:
    """Run `signspot review` with `arguments`, and finish it at the end of the context. This requires Linux."""
    command = list(map(str, [*SIGNSPOT_COMMAND, "review", "--no-browser", *arguments]))
    process = psutil.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    try:
        review = ReviewProcess(process)
        with ThreadPoolExecutor(1) as executor:
            executor.submit(process.stdout.read)
            try:
                yield review
                review.fetch_json("finish", {})
            except BaseException:
                process.kill()
                raise
        review.peak_memory_bytes = 1024 * os.wait4(process.pid, 0)[2].ru_maxrss
    finally:
        process.stdout.close()


def measure_review(work_directory: Path) -> Iterator[TableRow]:
    """Yield a table of the time of each step. The corpus is that of `measure_corpus_commands`."""
    corpus_directory = work_directory.with_name("corpus")
    ensure_corpus(corpus_directory)
    arguments = [corpus_directory / "eaf", *list_corpus_options(corpus_directory)]
    # The first run fills the cache.
    with start_review(*arguments) as review:
        review.load_first_page()
    yield ["Step", "Time or memory"]
    yield from measure_steps(*arguments)


def measure_steps(*arguments: object) -> Iterator[TableRow]:
    """Yield a row for each step of a review with `arguments`. Its decisions are undone afterwards."""
    start_s = time.perf_counter()
    with start_review(*arguments) as review:
        gloss, candidates = review.load_first_page()
        duration_text = f"{time.perf_counter() - start_s:.1f} s ({review.get_cpu_time_s():.1f} s of CPU time)"
        yield ["Start to the first page, with its pictures", duration_text]
        yield ["Commit to the re-ranked page", review.time_steps(partial(review.commit_page, gloss), candidates)]

        recordings = review.fetch_json("session")["recordings"]
        recording_id = min(recordings, key=lambda recording: recording["gloss_count"])["id"]
        start_s = time.perf_counter()
        review.fetch_json("timeline", recording=recording_id)
        (segment,) = review.fetch_json("segments", recording=recording_id)
        yield ["Opening a recording in order", f"{time.perf_counter() - start_s:.1f} s"]
        yield ["Commit to the next segment", review.time_steps(review.commit_segment, segment)]

        start_s = time.perf_counter()
        response = review.fetch_json("label-check")
        yield ["Opening the doubtful glosses", f"{time.perf_counter() - start_s:.1f} s"]
        while not response["tokens"] and response["checked_fraction"] < 1:
            response = review.fetch_json("label-check")
        outcome = "the first disputed gloss" if response["tokens"] else "the end of a check that disputes no gloss"
        yield [f"From opening them to {outcome}", f"{time.perf_counter() - start_s:.1f} s"]
        while review.fetch_json("undo", {})["decisions"]:
            pass  # The next run then starts with no decision in effect.
    yield ["Peak memory", f"{review.peak_memory_bytes / 1e9:.1f} GB"]
