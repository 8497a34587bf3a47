"""Tests that operate the review page in Chromium, against a real server, and then read the EAFs."""

import socket
import sys

import psutil
import pytest
from selenium.webdriver import Keys

from elan_signspot import index
from elan_signspot.core.intervals import Span
from elan_signspot.review_app import doubtful_view
from examples.generate import STORY, perform_sentences
from tests.support.eaf import edit_eaf, get_annotation, read_annotations
from tests.support.models import write_recording
from tests.support.recordings import GLOSSED_TOKEN_COUNT, write_half_glossed_recording, write_signer_pose
from tests.support.review_client import start_review
from tests.support.review_page import start_server

MARKUP_GLOSS = "X<img/src=x>&amp;"


def find_gloss(tokens, time_ms):
    """Return the gloss of the token that starts nearest to `time_ms`, or None if none starts within 160 ms."""
    return next((token.gloss for token in tokens if abs(token.start_ms - time_ms) <= 160), None)


def to_row(span, gloss):
    return span.start_ms, span.end_ms, gloss


def confirm_first_candidate(page):
    """Press 1, and return the row that this should write."""
    row = to_row(page.wait_for_segment(), page.read_choices()[0])
    page.press_keys("1")
    return row


def find_free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def test_all_views_write_a_video_eaf(page, story):
    tokens = perform_sentences(STORY).tokens[GLOSSED_TOKEN_COUNT:]
    original_rows = read_annotations(story, "GlossR S1")

    def mislabel_walk(root):
        get_annotation(root, 2, "GlossR S1").find(".//ANNOTATION_VALUE").text = "THINK"

    edit_eaf(story, mislabel_walk)
    with start_server(story) as server:
        page.open_url(server.url)
        page.press_keys(Keys.F4)
        page.wait_for_text("h2", "Glossed as THINK")
        page.wait_for_main_clip()
        page.press_keys("2")

        page.press_keys(Keys.F3)
        friend_row = confirm_first_candidate(page)

        page.press_keys(Keys.F2)
        page.wait_for_grid()
        page.press_keys("/wal" + Keys.ENTER)
        page.wait_for_text("h2", "WALK")
        starts_ms = page.wait_for_grid()
        walk_starts_ms = [start_ms for start_ms in starts_ms if find_gloss(tokens, start_ms) == "WALK"]
        page.press_keys("".join(str((starts_ms.index(start_ms) + 1) % 10) for start_ms in walk_starts_ms) + Keys.ENTER)
        page.finish_review()

    rows = read_annotations(story, "GlossR S1")
    assert rows[:GLOSSED_TOKEN_COUNT] == original_rows
    assert rows[GLOSSED_TOKEN_COUNT] == (*friend_row[:2], "FRIEND")
    assert len(walk_starts_ms) == 2
    walk_rows = rows[GLOSSED_TOKEN_COUNT + 1 :]
    assert [(start_ms, gloss) for start_ms, _, gloss in walk_rows] == [(ms, "WALK") for ms in sorted(walk_starts_ms)]


def test_in_order_edits_segments_of_a_pose_file(page, tmp_path):
    eaf_path, _ = write_half_glossed_recording(tmp_path)
    expected_rows = read_annotations(eaf_path, "Gloss")
    with start_server(eaf_path) as server:
        page.open_url(server.url)
        first = page.wait_for_segment()
        page.press_keys(Keys.RIGHT, Keys.SHIFT)
        page.press_keys(Keys.LEFT + "su" + Keys.ENTER)
        page.wait_for_text("#status", "Confirmed SUN")
        expected_rows.append((first.start_ms + 40, first.end_ms - 40, "SUN"))

        second = page.wait_for_segment()
        page.press_keys("/")
        first_part = page.wait_for_segment()
        page.press_keys("+")
        assert page.wait_for_segment() == second
        page.press_keys("z", Keys.CONTROL)
        assert page.wait_for_segment() == first_part
        page.press_keys("0")
        assert page.wait_for_segment() == Span(first_part.end_ms, second.end_ms)
        page.press_keys("=")
        page.drag_on_strip(first.end_ms - 120, first.end_ms - 120)
        assert page.wait_for_segment() == Span(first.end_ms - 40, second.end_ms)
        page.press_keys(MARKUP_GLOSS)
        page.wait_for_text(".gloss", MARKUP_GLOSS)
        page.press_keys(Keys.ENTER, Keys.SHIFT)
        expected_rows.append((first.end_ms - 40, second.end_ms, MARKUP_GLOSS))

        third = page.wait_for_segment()
        page.press_keys("2")
        page.wait_until(lambda: page.wait_for_segment() != third)
        page.press_keys("z", Keys.CONTROL)
        page.wait_until(lambda: page.wait_for_segment() == third)
        page.drag_on_strip(third.start_ms + 120, third.end_ms - 80)
        assert page.wait_for_segment() == Span(third.start_ms + 120, third.end_ms - 80)
        page.press_keys("*")
        expected_rows.append(confirm_first_candidate(page))
        assert expected_rows[-1][1] == third.start_ms + 120
        expected_rows.append(confirm_first_candidate(page))
        assert expected_rows[-1][:2] == (third.start_ms + 120, third.end_ms - 80)
        assert page.browser.find_elements("css selector", "img") == []
        page.finish_review()

    assert read_annotations(eaf_path, "Gloss") == expected_rows


def test_by_gloss_and_doubtful_views_record_only_shown_clips_of_pose_files(page, tmp_path):
    eaf_path, tokens = write_half_glossed_recording(tmp_path)
    mislabeled_path = write_recording(tmp_path / "mislabeled.eaf", seed=1, first_gloss="WALK")
    with start_server(tmp_path, "--gloss", "SUN") as server:
        page.browser.execute_cdp_cmd("Network.enable", {})
        page.browser.execute_cdp_cmd("Network.setBlockedURLs", {"urls": ["*/api/frames*"]})
        page.open_url(server.url)
        page.wait_for_text(".clip-grid .clip-message", "not responding")
        page.press_keys(Keys.ENTER, Keys.SHIFT)
        page.wait_for_text("#status", "Not recorded")
        page.browser.execute_cdp_cmd("Network.setBlockedURLs", {"urls": []})

        starts_ms = page.wait_for_grid()
        assert [find_gloss(tokens, start_ms) for start_ms in starts_ms[:2]] == ["SUN", "SUN"]
        page.press_keys("34567890"[: len(starts_ms) - 2] + Keys.UP * 10 + "hel" + Keys.ENTER)
        page.wait_for_text(".badge", "HELLO")
        page.press_keys(Keys.ENTER, Keys.SHIFT)
        page.wait_for_text("#status", "Confirmed 2")
        page.press_keys("z", Keys.CONTROL)
        page.wait_for_text(".badge", "HELLO")
        assert page.wait_for_grid() == starts_ms
        page.press_keys(Keys.ENTER)

        page.press_keys(Keys.F4)
        page.wait_for_text(".options", "Change to HELLO")
        page.wait_for_main_clip()
        page.press_keys("2")
        page.finish_review()

    new_rows = read_annotations(eaf_path, "Gloss")[GLOSSED_TOKEN_COUNT:]
    assert {start_ms: gloss for start_ms, _, gloss in new_rows} == {starts_ms[0]: "HELLO", starts_ms[1]: "SUN"}
    assert read_annotations(mislabeled_path, "Gloss")[0][2] == "HELLO"


def test_label_errors_appear_after_requests_that_time_out(page, tmp_path, monkeypatch):
    monkeypatch.setattr(doubtful_view, "BATCH_TIMEOUT_S", 0)
    write_recording(tmp_path / "a.eaf", seed=1)
    write_recording(tmp_path / "b.eaf", seed=2, first_gloss="WALK")
    write_recording(tmp_path / "c.eaf", seed=3)
    with start_review(tmp_path) as client:
        page.open_url(client.url.geturl())
        page.press_keys(Keys.F4)
        page.wait_for_text(".options", "Change to HELLO")
        page.wait_for_main_clip()
        assert page.read_texts(".check-progress") == ["67% of the recordings checked"]
        page.press_keys("1")
        page.wait_for_text(".placeholder", "No gloss is in doubt")
        assert page.read_texts(".check-progress") == []


def test_gloss_of_model_gets_clip_once_confirmed(page, tmp_path):
    model_path = tmp_path / "model.signspot"
    index(write_recording(tmp_path / "indexed.eaf", seed=1), output=model_path)
    write_signer_pose(tmp_path / "talk.pose", seed=2)

    def count_cards_without_clip():
        return sum("Only the model knows" in text for text in page.read_texts(".candidate-cards .clip-message"))

    with start_server(tmp_path / "talk.pose", "--model", model_path, "--gloss", "SUN") as server:
        page.open_url(server.url)
        page.wait_for_text(".references", "Only the model knows")
        page.wait_for_grid()
        page.press_keys("1" + Keys.ENTER)
        page.wait_until(lambda: page.read_texts(".references [data-state^=play]"))
        assert "Only the model knows" not in "".join(page.read_texts(".references"))

        page.press_keys(Keys.F3)
        page.wait_for_segment()
        assert count_cards_without_clip() == len(set(page.read_choices()) - {"SUN"})

        # The next segment was fetched before the decision, and cannot be fetched again.
        page.browser.execute_cdp_cmd("Network.enable", {})
        page.browser.execute_cdp_cmd("Network.setBlockedURLs", {"urls": ["*/api/segments*"]})
        confirmed_glosses = set()
        while confirmed_glosses.isdisjoint(page.read_choices()):
            span = page.wait_for_segment()
            confirmed_glosses.add(confirm_first_candidate(page)[2])
            page.wait_until(lambda span=span: page.wait_for_segment() != span)
        assert count_cards_without_clip() == len(set(page.read_choices()) - confirmed_glosses - {"SUN"})
        page.browser.execute_cdp_cmd("Network.setBlockedURLs", {"urls": []})


@pytest.mark.skipif(sys.platform != "linux", reason="requires Linux resource limits")
def test_faults_and_second_tab_lose_no_decision(page, tmp_path):
    eaf_path, _ = write_half_glossed_recording(tmp_path, seed=2)
    expected_rows = read_annotations(eaf_path, "Gloss")
    original_content = eaf_path.read_bytes()
    lock_path = eaf_path.with_name("~talk.eaf.lock")
    browser = page.browser
    first_tab = browser.current_window_handle
    port = find_free_port()
    with start_server(eaf_path, "--port", port) as server:
        page.open_url(server.url)
        expected_rows.append(confirm_first_candidate(page))
        page.wait_until(lambda: eaf_path.read_bytes() != original_content)
        page.wait_for_text("#save-state", "1 confirmed · saved")
        # The server can no longer write, as on a full disk.
        psutil.Process(server.process.pid).rlimit(psutil.RLIMIT_FSIZE, (0, 0))
        expected_rows.append(confirm_first_candidate(page))
        page.wait_for_text(".notice", "1 unsaved decision")
        server.process.kill()
        server.process.wait()
        expected_rows.append(confirm_first_candidate(page))
        page.wait_for_text(".notice", "not responding. Start the review again. This browser keeps 2 unsaved decisions")

    eaf_path.write_bytes(original_content)
    with start_server(eaf_path, "--port", port) as server:
        browser.switch_to.new_window("window")
        page.open_url(server.url)
        page.wait_for_text(".notice", "removed 1 gloss")
        page.press_keys(Keys.F8)
        page.wait_until(lambda: read_annotations(eaf_path, "Gloss") == expected_rows)
        second_tab = browser.current_window_handle
        browser.switch_to.window(first_tab)
        page.wait_for_text(".notice", "restarted")
        page.open_url(server.url)
        lock_path.touch()
        expected_rows.append(confirm_first_candidate(page))
        page.wait_for_text(".notice", "not yet in the EAF")
        lock_path.unlink()
        next_span = page.wait_for_segment()

        browser.switch_to.window(second_tab)
        page.wait_until(lambda: page.wait_for_segment() == next_span)
        page.finish_review()
        browser.close()
        browser.switch_to.window(first_tab)

    assert read_annotations(eaf_path, "Gloss") == expected_rows
