"""The browser for the tests of HTML pages."""

import pytest

from tests.support.browser import start_browser


@pytest.fixture(scope="module")
def browser():
    """Yield a WebDriver for headless Chromium that records console messages."""
    with start_browser() as driver:
        yield driver
