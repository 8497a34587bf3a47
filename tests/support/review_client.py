"""An HTTP client for a review server, and a review that runs in a thread of the test's process."""

import json
import re
import time
import uuid
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import dataclass
from email.message import Message
from http.client import HTTPConnection
from urllib.parse import urlencode, urlsplit

from elan_signspot import Progress, review
from elan_signspot.core.intervals import Span

TIMEOUT_S = 120
POLL_INTERVAL_S = 0.01


@dataclass(frozen=True)
class HttpResponse:
    status: int
    headers: Message
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


class UrlListener(Progress):
    """This callback resolves `url` when the review reports its address."""

    def __init__(self):
        self.url = Future()

    def note(self, message):
        if match := re.search(r"http://\S+", message):
            self.url.set_result(match[0])


class ReviewClient:
    """This client sends what one tab would. `outcome` is the future of the review's result."""

    def __init__(self, url, outcome=None):
        self.url = urlsplit(url)
        self.outcome = outcome

    def send_request(self, path, body=None, headers=None):
        """Send a POST if there is a `body`, and else a GET. A relative `path` is under the token."""
        with closing(HTTPConnection(self.url.hostname, self.url.port, timeout=TIMEOUT_S)) as connection:
            target = path if path.startswith("/") else self.url.path + path
            connection.request("GET" if body is None else "POST", target, body, headers or {})
            response = connection.getresponse()
            return HttpResponse(response.status, response.headers, response.read())

    def get_json(self, endpoint, **parameters):
        response = self.send_request(f"api/{endpoint}?{urlencode(parameters)}")
        assert response.status == 200, response.body
        return response.json

    def post_json(self, endpoint, **fields):
        response = self.send_request(f"api/{endpoint}", json.dumps(fields))
        assert response.status == 200, response.body
        return response.json

    def commit_decisions(self, *decisions, commit_id=None):
        return self.post_json("commit", id=commit_id or str(uuid.uuid4()), decisions=decisions)

    def confirm_rows(self, rows, *, hand="right"):
        """Confirm each (start_ms, end_ms, gloss) of `rows`, in the first recording and in one commit."""
        assert self.wait_until_loaded()["state"] == "ready"
        decisions = [
            make_decision("confirm", Span(start_ms, end_ms), gloss=gloss, hand=hand) for start_ms, end_ms, gloss in rows
        ]
        assert self.commit_decisions(*decisions)["conflicts"] == []

    def wait_until_loaded(self):
        """Return the session's status once it is ready or has failed."""
        deadline_s = time.monotonic() + TIMEOUT_S
        while (status := self.get_json("session"))["state"] == "loading":
            assert time.monotonic() < deadline_s
            time.sleep(POLL_INTERVAL_S)
        return status

    def wait_for_label_check(self):
        """Return the doubtful glosses once every recording has been checked."""
        deadline_s = time.monotonic() + TIMEOUT_S
        while (response := self.get_json("label-check"))["checked_fraction"] < 1:
            assert time.monotonic() < deadline_s
        return response

    def finish_review(self):
        """Choose Finish, and return the review's result."""
        self.post_json("finish")
        return self.outcome.result(TIMEOUT_S)


@contextmanager
def start_thread(run_review):
    """Call `run_review(progress)` in a thread, and yield a client once the session is ready."""
    listener = UrlListener()
    with ThreadPoolExecutor(1) as executor:
        outcome = executor.submit(run_review, listener)
        while not listener.url.done():
            if outcome.done():
                outcome.result()
            time.sleep(POLL_INTERVAL_S)
        client = ReviewClient(listener.url.result(), outcome)
        try:
            is_ready = client.wait_until_loaded()["state"] == "ready"
        except ConnectionError:
            is_ready = False
        if not is_ready:
            outcome.result(TIMEOUT_S)
        try:
            yield client
        finally:
            if not outcome.done():
                client.finish_review()


def start_review(inputs, **options):
    """Return a context manager that runs `review` on a free port."""
    return start_thread(lambda progress: review(inputs, port=0, browser=False, progress=progress, **options))


def read_review_url(stream):
    """Read lines of bytes from `stream` until one has the page's URL, and return that URL."""
    output = ""
    for line in stream:
        output += line.decode()
        if match := re.search(r"http://127\.0\.0\.1:\S+/", output):
            return match[0]
    raise AssertionError(output)


def make_decision(kind, clip, **fields):
    """Return a decision about `clip`, which is the JSON of a clip, or a token of recording 0."""
    if not isinstance(clip, dict):
        clip = {"recording": 0, "start_ms": clip.start_ms, "end_ms": clip.end_ms}
    defaults = {"hand": "right"} | {name: clip[name] for name in ("gloss", "hand") if name in clip}
    return {"kind": kind} | {name: clip[name] for name in ("recording", "start_ms", "end_ms")} | defaults | fields
