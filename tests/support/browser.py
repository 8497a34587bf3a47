"""Headless Chromium, for the tests and benchmarks of HTML pages."""

import os
import shutil

import pytest
from selenium import webdriver

CHROMIUM_FLAGS = (
    "--headless",
    "--disable-gpu",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
)


def start_browser():
    """Return a WebDriver for headless Chromium that records console messages.

    Without Chromium, the test is skipped locally and fails in CI.
    """
    chromium_path = shutil.which("chromium")
    driver_path = shutil.which("chromedriver")
    if not (chromium_path and driver_path):
        abort_test = pytest.fail if os.environ.get("CI") else pytest.skip
        abort_test("requires chromium and chromedriver")
    options = webdriver.ChromeOptions()
    options.binary_location = chromium_path
    for flag in CHROMIUM_FLAGS:
        options.add_argument(flag)
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options.add_argument("--no-sandbox")  # Chromium does not start as root otherwise.
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    return webdriver.Chrome(options, webdriver.ChromeService(driver_path))
