"""Measure how soon the review page plays the next clip after a key press, in headless Chromium.

    python -m benchmarks.performance.review_page WORK_DIRECTORY VIDEO MODEL

VIDEO is an unglossed video of at least a minute. It is copied, so no EAF is written beside it. Later runs reuse its
track, which is cached in WORK_DIRECTORY.
"""

import argparse
import os
import shutil
import tempfile
import time
from pathlib import Path

import numpy as np
from selenium.webdriver import Keys

from benchmarks.performance.measurement import TableRow
from elan_signspot import networks
from elan_signspot.review_app.journal import JOURNAL_FILENAME
from tests.support.browser import start_browser
from tests.support.review_page import ReviewPage, start_server

SEGMENT_COUNT = 15
PAGE_COUNT = 4
# A fast reviewer watches each segment for this long. The page prefetches meanwhile.
VIEWING_TIME_S = 1

# This measures from a key event to the animation frame in which the last player that matches has drawn its new clip.
_TIMER_SCRIPT = """
const selector = arguments[0];
window.latencyPromise = new Promise((resolve) => {
    document.addEventListener("keydown", ({ timeStamp }) => {
        const observer = new MutationObserver(() => {
            const states = [...document.querySelectorAll(selector)].map((player) => player.dataset.state);
            if (states.includes("loading") || !states.includes("playing")) return;
            observer.disconnect();
            resolve(performance.now() - timeStamp);
        });
        observer.observe(document.body, { subtree: true, attributeFilter: ["data-state"] });
    }, { capture: true, once: true });
});
"""


def measure_key_press(page: ReviewPage, key: str, player_selector: str) -> float:
    """Press `key`, and return the time in ms until the players that match `player_selector` play."""
    page.browser.execute_script(_TIMER_SCRIPT, player_selector)
    page.press_keys(key)
    return page.browser.execute_script("return window.latencyPromise")


def measure_segments(page: ReviewPage, edit_keys: str) -> list[float]:
    """Return the latency in ms of each confirmation in order, after pressing `edit_keys`."""
    latencies_ms = []
    for _ in range(SEGMENT_COUNT):
        page.wait_for_segment()
        page.press_keys(edit_keys)
        time.sleep(VIEWING_TIME_S)
        page.wait_for_segment()
        latencies_ms.append(measure_key_press(page, "1", ".main-clip .clip-player"))
    return latencies_ms


def measure_pages(page: ReviewPage) -> list[float]:
    """Return the time in ms from each commit by gloss until every clip of the next page plays."""
    page.press_keys(Keys.F2)
    latencies_ms = []
    for _ in range(PAGE_COUNT):
        clip_count = len(page.wait_for_grid())
        page.press_keys("1")
        time.sleep(clip_count * VIEWING_TIME_S / 2)
        latencies_ms.append(measure_key_press(page, Keys.ENTER, ".clip-grid .clip-player"))
    return latencies_ms


def summarize_latencies(name: str, latencies_ms: list[float]) -> TableRow:
    """Return `name` with the count, median, 90th percentile and maximum of `latencies_ms`."""
    return [name, str(len(latencies_ms)), *(f"{ms:.0f} ms" for ms in np.percentile(latencies_ms, [50, 90, 100]))]


def create_home_directory(home_directory: Path) -> None:
    """Make `home_directory` SignSpot's, with an empty journal. The user's journal must not get arbitrary decisions."""
    networks_directory = networks()
    os.environ["SIGNSPOT_HOME"] = str(home_directory)
    networks(networks_directory)
    for path in home_directory.glob(f"{JOURNAL_FILENAME}*"):
        path.unlink()


def main() -> None:
    """Print one table row for each kind of key press."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("work_directory", type=Path, metavar="WORK_DIRECTORY")
    parser.add_argument("video_path", type=Path, metavar="VIDEO")
    parser.add_argument("model_path", type=Path, metavar="MODEL")
    arguments = parser.parse_args()
    create_home_directory(arguments.work_directory.absolute() / "home")
    with (
        tempfile.TemporaryDirectory() as directory,
        start_server(shutil.copy(arguments.video_path, directory), "--model", arguments.model_path) as server,
        start_browser() as browser,
    ):
        page = ReviewPage(browser)
        page.open_url(server.url)
        rows = [
            ["Key press", "Count", "Median", "90th percentile", "Maximum"],
            summarize_latencies("Confirm in order", measure_segments(page, "")),
            summarize_latencies("Confirm after moving the end", measure_segments(page, Keys.RIGHT)),
            summarize_latencies("Commit a page by gloss", measure_pages(page)),
        ]
    for row in rows:
        print("|", " | ".join(row), "|")


if __name__ == "__main__":
    main()
