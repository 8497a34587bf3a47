"""Tests of what the review server refuses, and of how it starts and stops."""

import _thread
import json
import os
import signal
import socket
import stat
import subprocess
import sys
import threading
import webbrowser
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

import pytest

from elan_signspot import SignSpotError, review
from elan_signspot.review_app import server
from elan_signspot.review_app.browser_launch import open_in_browser
from elan_signspot.review_app.decision_store import DecisionStore
from elan_signspot.review_app.journal import JournalFullError
from tests.support.eaf import read_annotations
from tests.support.recordings import write_half_glossed_recording
from tests.support.review_client import TIMEOUT_S, ReviewClient, UrlListener, make_decision, start_review

CONFIRMATION = {"kind": "confirm", "recording": 0, "start_ms": 9000, "end_ms": 9400, "gloss": "SUN", "hand": "right"}


def encode_commit(**fields):
    return json.dumps({"id": "a", "decisions": [CONFIRMATION, CONFIRMATION | fields]})


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    """Yield the client of a review that no test may change."""
    directory = tmp_path_factory.mktemp("server")
    eaf_path, _ = write_half_glossed_recording(directory)
    write_half_glossed_recording(directory, name="private", seed=1)
    original_content = eaf_path.read_bytes()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SIGNSPOT_HOME", str(directory / "home"))
        with start_review(eaf_path) as client:
            yield client
            assert client.get_json("session")["can_undo"] is False
    assert eaf_path.read_bytes() == original_content


@pytest.fixture
def talk(tmp_path, empty_home):
    """Return an EAF and its unglossed tokens, with a new journal."""
    return write_half_glossed_recording(tmp_path)


@pytest.mark.parametrize("path", ["/", "/main.js", "/api/session", "/wrong/", "/wrong/api/session", "/%C3%A9%FF/"])
def test_server_refuses_request_without_token(client, path):
    response = client.send_request(path)
    assert response.status == 403
    assert "token" in response.json["error"]


def test_server_refuses_commit_with_partial_token(client):
    assert client.send_request(f"{client.url.path[:-2]}/api/commit", encode_commit()).status == 403


@pytest.mark.parametrize("origin", ["http://example.org", "null", "http://127.0.0.1:1", "https://127.0.0.1:{port}"])
def test_server_refuses_other_origin(client, origin):
    headers = {"Origin": origin.format(port=client.url.port)}
    assert client.send_request("api/session", headers=headers).status == 403
    response = client.send_request("api/commit", encode_commit(), headers)
    assert (response.status, response.json) == (403, {"error": "Requests from another origin are refused."})


@pytest.mark.parametrize("host", ["example.org:{port}", "127.0.0.1.example.org:{port}", "127.0.0.1", ""])
def test_server_refuses_other_host(client, host):
    response = client.send_request("api/session", headers={"Host": host.format(port=client.url.port)})
    assert response.status == 403
    assert "Host" in response.json["error"]


@pytest.mark.parametrize(
    "path",
    [
        "../server.py",
        "..%2Fserver.py",
        "private.pose",
        "api/timeline?recording=1",
        "api/frames?recording=1&start_ms=0&frame_count=1&size_px=64",
    ],
)
def test_server_refuses_file_outside_inputs(client, path):
    response = client.send_request(path)
    assert response.status == 404
    assert response.json.keys() == {"error"}


def test_server_serves_page_with_security_headers(client):
    headers = {"Origin": f"http://{client.url.netloc}"}
    media_type_by_path = {
        "": "text/html",
        "main.js": "text/javascript",
        "api/frames?recording=0&start_ms=0&frame_count=1&size_px=64": "image/jpeg",
    }
    assert client.url.hostname == "127.0.0.1"
    for path, media_type in media_type_by_path.items():
        response = client.send_request(path, headers=headers)
        assert (response.status, response.headers.get_content_type()) == (200, media_type)
        assert response.headers["Content-Security-Policy"].startswith("default-src 'self';")
        assert response.headers["X-Content-Type-Options"] == "nosniff"
        assert "Access-Control-Allow-Origin" not in response.headers


@pytest.mark.parametrize(
    ("path", "body", "expected_text"),
    [
        ("api/commit", "{", "malformed"),
        ("api/commit", b'{"id": "\xff", "decisions": []}', "malformed"),
        ("api/commit", '{"decisions": []}', "`id`"),
        ("api/commit", encode_commit(kind="delete"), "'delete'"),
        ("api/commit", encode_commit(hand="foot"), "decisions[1].hand"),
        ("api/commit", encode_commit(recording="private.eaf"), "decisions[1].recording"),
        ("api/commit", encode_commit(gloss=" "), "gloss is empty"),
        ("api/commit", encode_commit(end_ms=9000), "times are invalid"),
        ("api/commit", encode_commit(start_ms=10**7, end_ms=10**7 + 400), "after the end"),
        ("api/restore", "{}", "`restore`"),
        ("api/candidates?gloss=SUN&count=0", None, "count"),
        ("api/classify?recording=0&start_ms=400&end_ms=400", None, "end_ms"),
        ("api/frames?recording=private.pose&start_ms=0&frame_count=1&size_px=64", None, "recording"),
        ("api/frames?recording=-1&start_ms=0&frame_count=1&size_px=64", None, "recording"),
        ("api/frames?recording=0&start_ms=0&frame_count=1&size_px=99999", None, "size_px"),
    ],
)
def test_server_explains_malformed_request(client, path, body, expected_text):
    response = client.send_request(path, body)
    assert response.status == 400
    assert expected_text in response.json["error"]


def test_server_refuses_large_body(client, monkeypatch):
    monkeypatch.setattr(server, "MAX_BODY_BYTES", 100)
    assert client.send_request("api/commit", encode_commit()).status == 413


def test_commit_keeps_markup_as_text(talk):
    eaf_path, tokens = talk
    gloss = '<img src=x onerror="a()">&amp; ]]> \'; DROP TABLE 手'
    with start_review(eaf_path) as client:
        client.commit_decisions(make_decision("confirm", tokens[0], gloss=gloss))
        response = client.send_request("api/glosses")
    assert response.headers.get_content_type() == "application/json"
    assert gloss in [entry["gloss"] for entry in response.json]
    assert read_annotations(eaf_path, "Gloss")[-1] == (tokens[0].start_ms, tokens[0].end_ms, gloss)


def test_commit_loses_nothing_from_two_tabs(talk):
    eaf_path, tokens = talk
    with start_review(eaf_path) as client, ThreadPoolExecutor(4) as executor:

        def confirm_token(token):
            client.commit_decisions(make_decision("confirm", token, gloss=token.gloss), commit_id=str(token.start_ms))
            client.get_json("candidates", gloss=token.gloss)

        # Each commit is sent twice, as when one tab takes over the other's outbox.
        list(executor.map(confirm_token, [*tokens, *reversed(tokens)]))
        assert client.get_json("session")["confirmed_count"] == len(tokens)
    expected_rows = [(token.start_ms, token.end_ms, token.gloss) for token in tokens]
    assert sorted(read_annotations(eaf_path, "Gloss"))[-len(tokens) :] == expected_rows


def test_finish_waits_for_locked_eaf(talk):
    eaf_path, tokens = talk
    lock_path = eaf_path.with_name("~talk.eaf.lock")
    with start_review(eaf_path) as client:
        lock_path.touch()
        try:
            client.commit_decisions(make_decision("confirm", tokens[0], gloss="NEW"))
            response = client.send_request("api/finish", "{}")
            pending_writes = client.get_json("session")["pending_writes"]
        finally:
            lock_path.unlink()
        assert response.status == 409
        assert [write["file"] for write in pending_writes] == ["talk.eaf"]
    assert read_annotations(eaf_path, "Gloss")[-1][2] == "NEW"


def test_commit_is_retryable_if_disk_is_full(client, monkeypatch):
    def raise_full_error(*_):
        raise JournalFullError("journal", "the disk is full", "Free some space")

    monkeypatch.setattr(DecisionStore, "commit", raise_full_error)
    response = client.send_request("api/commit", encode_commit())
    assert (response.status, response.json) == (507, {"error": "journal: the disk is full. Free some space."})


def test_review_returns_decisions_after_ctrl_c(talk, request):
    # A background job inherits an ignored SIGINT, for which `interrupt_main` does nothing.
    previous_handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    request.addfinalizer(lambda: signal.signal(signal.SIGINT, previous_handler))
    eaf_path, tokens = talk
    listener = UrlListener()

    def confirm_and_interrupt():
        try:
            client = ReviewClient(listener.url.result(TIMEOUT_S))
            client.wait_until_loaded()
            client.commit_decisions(make_decision("confirm", tokens[0], gloss="NEW"))
        finally:
            _thread.interrupt_main()

    threading.Thread(target=confirm_and_interrupt).start()
    result = review(eaf_path, port=0, browser=False, progress=listener)
    assert [gloss.gloss for gloss in result.confirmed] == ["NEW"]
    assert (result.is_finished, result.written_files) == (False, [eaf_path])


def test_review_reports_port_in_use(talk):
    with socket.create_server(("127.0.0.1", 0)) as listener, pytest.raises(SignSpotError, match="--port: port"):
        review(talk[0], port=listener.getsockname()[1], browser=False)


def test_open_in_browser_passes_private_file(monkeypatch):
    opened_url = Future()
    monkeypatch.setattr(webbrowser, "open", opened_url.set_result)
    with open_in_browser("http://127.0.0.1:1/secret/"):
        assert "secret" not in opened_url.result(TIMEOUT_S)
        path = Path.from_uri(opened_url.result())
        assert "url=http://127.0.0.1:1/secret/" in path.read_text()
        assert os.name == "nt" or stat.S_IMODE(path.parent.stat().st_mode) == 0o700
    assert not path.parent.exists()


def test_other_commands_import_no_server():
    code = (
        "import sys, elan_signspot, elan_signspot.cli.main, elan_signspot.elan.recognizer;"
        "[getattr(elan_signspot, name) for name in elan_signspot.__all__ if name != 'review'];"
        "print(sorted({'starlette', 'uvicorn'} & sys.modules.keys()))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True, timeout=TIMEOUT_S).strip() == "[]"
