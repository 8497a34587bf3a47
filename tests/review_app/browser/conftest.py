"""The browser for the tests of the review page."""

import pytest

from elan_signspot.review_app.journal import JOURNAL_FILENAME
from tests.support.browser import start_browser
from tests.support.review_page import ReviewPage


@pytest.fixture(autouse=True)
def delete_journal(signspot_home):
    """Delete the journal around each test, because it recognizes the generated recordings of other tests."""

    def delete_files():
        for path in signspot_home.glob(f"{JOURNAL_FILENAME}*"):
            path.unlink()

    delete_files()
    yield
    delete_files()


@pytest.fixture(scope="module")
def browser():
    with start_browser() as driver:
        yield driver


@pytest.fixture
def page(browser):
    """Yield the review page, and fail afterwards if it raised an error or violated its Content-Security-Policy."""
    yield ReviewPage(browser)
    browser.get("about:blank")
    errors = [entry for entry in browser.get_log("browser") if entry["level"] == "SEVERE"]
    assert [entry["message"] for entry in errors if entry["source"] != "network"] == []
