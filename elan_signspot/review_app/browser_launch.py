"""This module opens a secret URL in the browser. Every local user can read a process's arguments, so none has it."""

import html
import sys
import tempfile
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_REDIRECT_PAGE = """<!doctype html>
<meta charset="utf-8">
<meta http-equiv="refresh" content="0; url={url}">
<title>SignSpot</title>
<a href="{url}">Open the review</a>
"""


@contextmanager
def open_in_browser(url: str) -> Iterator[None]:
    """Open a file that redirects to `url`. Only this user can read it, and it is deleted at the end of the context."""
    with tempfile.TemporaryDirectory(prefix="signspot-", dir=_find_shared_directory()) as directory:
        path = Path(directory, "review.html")
        path.write_text(_REDIRECT_PAGE.format(url=html.escape(url)), encoding="utf-8")
        # With some browsers, `webbrowser.open` returns only when they exit.
        threading.Thread(target=webbrowser.open, args=[path.as_uri()], daemon=True).start()
        yield


def _find_shared_directory() -> Path | None:
    """Return a directory that the browser can read, or None if the system's temporary directory will do.

    Ubuntu's browsers are snaps, which can read neither that directory nor a hidden one.
    """
    snap_directory = Path.home() / "snap"
    return Path.home() if sys.platform == "linux" and snap_directory.is_dir() else None
