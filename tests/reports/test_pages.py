"""Tests of the evaluation page in Chromium."""

import pytest
from selenium.webdriver.common.by import By

from elan_signspot import evaluate, index
from tests.support.recordings import to_rows, write_eaf, write_signer_pose

MARKUP_GLOSS = '</td><img src="x" onerror="document.title=1">'
GLOSS_TABLE_XPATH = "//section[h2='By gloss']"
GLOSS_COLUMN = 1
REFERENCES_COLUMN = 2


def write_recording(eaf_path, *, seed, token_count):
    """Write a recording whose first `token_count` tokens are glossed, with MARKUP_GLOSS instead of SUN."""
    tokens = write_signer_pose(eaf_path.with_suffix(".pose"), seed=seed)
    rows = [
        (start_ms, end_ms, MARKUP_GLOSS if gloss == "SUN" else gloss) for start_ms, end_ms, gloss in to_rows(tokens)
    ]
    return write_eaf(eaf_path, {"Gloss": rows[:token_count]})


def read_gloss_table_column(page, column_number):
    cells = page.find_elements(By.XPATH, f"{GLOSS_TABLE_XPATH}//tbody/tr/td[{column_number}]")
    return [cell.get_property("textContent") for cell in cells]


@pytest.fixture(scope="module")
def page(tmp_path_factory, browser):
    directory = tmp_path_factory.mktemp("report")
    reference_path = write_recording(directory / "reference.eaf", seed=0, token_count=15)
    write_recording(directory / "test.eaf", seed=1, token_count=24)
    index(reference_path, directory / "model")
    evaluate(directory, directory / "model", report=directory / "report.html")
    browser.get((directory / "report.html").as_uri())
    return browser


def test_evaluation_page_shows_plots_and_timeline(page):
    plot_widths = [plot.size["width"] for plot in page.find_elements(By.CSS_SELECTOR, "figure > svg")]
    assert len(plot_widths) == 5
    assert min(plot_widths) > 200
    assert len(page.find_elements(By.CSS_SELECTOR, ".timeline :is(.matched, .missed)")) == 24


def test_evaluation_page_loads_no_resources_and_logs_no_errors(page):
    assert page.execute_script("return performance.getEntriesByType('resource').length") == 0
    assert page.get_log("browser") == []


def test_evaluation_page_escapes_markup_in_glosses(page):
    assert MARKUP_GLOSS in read_gloss_table_column(page, GLOSS_COLUMN)
    assert page.find_elements(By.TAG_NAME, "img") == []


def test_gloss_table_sorts_in_both_directions(page):
    button = page.find_element(By.XPATH, f"{GLOSS_TABLE_XPATH}//button[.='References']")
    button.click()
    assert read_gloss_table_column(page, REFERENCES_COLUMN) == ["3", "3", "3", "2", "2", "2"]
    button.click()
    assert read_gloss_table_column(page, REFERENCES_COLUMN) == ["2", "2", "2", "3", "3", "3"]
    assert set(read_gloss_table_column(page, GLOSS_COLUMN)[3:]) == {"FRIEND", "THINK", "HOUSE"}
