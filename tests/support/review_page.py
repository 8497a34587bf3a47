"""A `signspot review` process, and its page as a reviewer operates it."""

import re
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass

from selenium.common import TimeoutException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

from elan_signspot.core.intervals import Span

TIMEOUT_S = 120
POLL_INTERVAL_S = 0.05
# This is what a browser's toolbars leave of a 1366x768 screen.
VIEWPORT = {"width": 1366, "height": 650, "deviceScaleFactor": 1, "mobile": False}
# This equals MARGIN_MS in film_strip.js.
STRIP_MARGIN_MS = 800

_VISIBLE_ELEMENTS_SCRIPT = """
const elements = [...document.querySelectorAll(arguments[0])]
    .filter((element) => element.checkVisibility({ visibilityProperty: true }));
"""


@dataclass(frozen=True)
class ReviewServer:
    process: subprocess.Popen
    url: str


@contextmanager
def start_server(*arguments):
    """Run `signspot review` with `arguments`, and yield it once it has printed its URL."""
    command = [sys.executable, "-m", "elan_signspot", "review", "--no-browser", *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8") as process:
        try:
            output = ""
            while not (match := re.search(r"http://\S+/", output)):
                line = process.stdout.readline()
                assert line, output
                output += line
            yield ReviewServer(process, match[0])
        finally:
            process.kill()


class ReviewPage:
    """This is the page in the current tab of `browser`. Selectors match only visible elements."""

    def __init__(self, browser):
        self.browser = browser

    def open_url(self, url):
        """Load `url` at laptop size, and wait until a view is shown."""
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", VIEWPORT)
        self.browser.get(url)
        self.wait_until(lambda: self.read_texts("nav [aria-current]"))

    def press_keys(self, keys, modifier=None):
        """Press each of `keys`, while `modifier` is held."""
        actions = ActionChains(self.browser)
        if modifier:
            actions.key_down(modifier).send_keys(keys).key_up(modifier)
        else:
            actions.send_keys(keys)
        actions.perform()

    def read_texts(self, selector):
        """Return the text of each element that matches `selector`."""
        return self.browser.execute_script(
            f"{_VISIBLE_ELEMENTS_SCRIPT} return elements.map((e) => e.textContent)", selector
        )

    def wait_until(self, condition):
        """Return the first true result of `condition`. On a timeout, fail with the text of the page."""
        wait = WebDriverWait(self.browser, TIMEOUT_S, POLL_INTERVAL_S)
        try:
            return wait.until(lambda _: condition())
        except TimeoutException:
            raise AssertionError(self.browser.execute_script("return document.body.innerText")) from None

    def wait_for_text(self, selector, text):
        """Wait until an element that matches `selector` contains `text`."""
        self.wait_until(lambda: any(text in content for content in self.read_texts(selector)))

    def wait_for_main_clip(self):
        """Wait until the large clip plays, and nothing beside it is loading."""
        self.wait_until(
            lambda: (
                self.read_texts(".main-clip [data-state^=play]") and "Loading…" not in self.read_texts(".placeholder")
            )
        )

    def wait_for_segment(self):
        """Return the span of the segment that plays in the view "In order"."""
        self.wait_for_main_clip()
        (text,) = self.read_texts(".segment-time")
        return Span(*parse_times_ms(text))

    def wait_for_grid(self):
        """Return the start time of each clip in the view "By gloss", once all have played through."""
        self.wait_until(
            lambda: (
                0 < len(self.read_texts(".clip-grid .card")) == len(self.read_texts(".clip-grid [data-state=played]"))
            )
        )
        titles = self.browser.execute_script(
            f"{_VISIBLE_ELEMENTS_SCRIPT} return elements.map((e) => e.title)", ".clip-grid .card"
        )
        return [parse_times_ms(title)[-1] for title in titles]

    def read_choices(self):
        """Return the candidates or completions in the view "In order"."""
        return self.read_texts(".candidate-cards .gloss")

    def drag_on_strip(self, press_ms, release_ms):
        """Drag between two times on the film strip of an unedited segment. Equal times are a click."""
        span = self.wait_for_segment()
        strip = self.browser.find_element("css selector", "#order-view .film-strip")
        px_per_ms = strip.rect["width"] / (span.end_ms - span.start_ms + 2 * STRIP_MARGIN_MS)
        center_ms = (span.start_ms + span.end_ms) / 2
        actions = ActionChains(self.browser, duration=0)
        actions.move_to_element_with_offset(strip, round((press_ms - center_ms) * px_per_ms), 0).click_and_hold()
        actions.move_to_element_with_offset(strip, round((release_ms - center_ms) * px_per_ms), 0).release()
        actions.perform()

    def finish_review(self):
        """Finish, and wait until the page says that the EAFs are written."""
        self.press_keys(Keys.ENTER, Keys.CONTROL)
        self.press_keys(Keys.ENTER)
        self.wait_for_text("#splash", "Finished")


def parse_times_ms(text):
    """Return each time of the form 1:02.30 in `text`."""
    times = re.findall(r"(\d+):(\d\d\.\d\d)", text)
    return [60_000 * int(minutes) + round(1000 * float(seconds)) for minutes, seconds in times]
