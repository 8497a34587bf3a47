"""Tests of the concordance page in Chromium."""

import shutil

import pytest
from selenium.webdriver import Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from elan_signspot import search
from examples.generate import perform_story
from tests.support.paths import EXAMPLES_DIRECTORY
from tests.support.recordings import to_rows, write_eaf, write_signer_pose

MARKUP_GLOSS = '</title></script><img src="x" onerror="document.title=1">'


@pytest.fixture(scope="module")
def page(tmp_path_factory, browser, networks):
    """Return the browser, showing eight hits for MARKUP_GLOSS in one video and one `.pose` file."""
    directory = tmp_path_factory.mktemp("Q&A #1 100%")
    shutil.copy(EXAMPLES_DIRECTORY / "story.mp4", directory / "a.mp4")
    write_signer_pose(directory / "b.pose", seed=1)
    rows = [
        (start_ms, end_ms, MARKUP_GLOSS if gloss == "SUN" else gloss)
        for start_ms, end_ms, gloss in to_rows(perform_story().tokens)
    ]
    write_eaf(directory / "a.eaf", {"Gloss": rows})
    report_path = directory / "hits.html"
    search(directory, gloss=MARKUP_GLOSS, top=8, report=report_path)
    browser.get(report_path.as_uri())
    return browser


def are_both_videos_playing(page):
    script = """
        const videos = [...document.querySelectorAll("video")];
        return videos.map((video) => video.videoWidth > 0 && video.currentTime > 0);
    """
    return page.execute_script(script) == [True, True]


def test_concordance_plays_each_hit_beside_query(page):
    captions = set()
    for button in page.find_elements(By.CSS_SELECTOR, "tbody button"):
        button.click()
        WebDriverWait(page, timeout=20, poll_frequency=0.05).until(are_both_videos_playing)
        captions.add(page.find_element(By.ID, "caption").text)
    assert len(captions) == 8
    assert {caption.split()[2] for caption in captions} == {"a.eaf,", "b.pose,"}

    query_box = page.find_element(By.CSS_SELECTOR, ".example video").rect
    hit_box = page.find_element(By.ID, "hit").rect
    assert query_box["y"] == hit_box["y"]
    assert query_box["x"] + query_box["width"] <= hit_box["x"]


def test_concordance_selects_next_hit_on_down_key(page):
    first_button = page.find_element(By.CSS_SELECTOR, "tbody button")
    first_button.click()
    first_button.send_keys(Keys.DOWN)
    assert page.find_element(By.ID, "caption").text.startswith("Hit 2:")


def test_concordance_escapes_gloss_and_loads_no_resources(page):
    assert page.title == f"Search for {MARKUP_GLOSS}"
    assert MARKUP_GLOSS in page.find_element(By.TAG_NAME, "tbody").text
    resource_urls = page.execute_script("return performance.getEntriesByType('resource').map((entry) => entry.name)")
    assert [url for url in resource_urls if not url.startswith("data:")] == []
    assert page.find_elements(By.TAG_NAME, "img") == []
    assert page.get_log("browser") == []


def test_concordance_shows_example_of_selected_query(page, tmp_path):
    eaf_path = write_eaf(tmp_path / "a.eaf", {"Gloss": to_rows(write_signer_pose(tmp_path / "a.pose"))})
    search(eaf_path, gloss=["SUN", "WALK"], top=1, report=tmp_path / "hits.html")
    original_url = page.current_url
    page.get((tmp_path / "hits.html").as_uri())
    visible_queries = []
    for button in page.find_elements(By.CSS_SELECTOR, "tbody button"):
        button.click()
        examples = page.find_elements(By.CLASS_NAME, "example")
        visible_queries.append([example.get_attribute("data-query") for example in examples if example.is_displayed()])
    page.get(original_url)
    assert visible_queries == [["SUN"], ["WALK"]]
