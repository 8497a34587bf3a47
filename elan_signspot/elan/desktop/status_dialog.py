"""This module shows that a review is running. Without it, a closed tab would leave a server that nobody can reach."""

import _thread
import re
import subprocess
import threading
from contextlib import ExitStack
from typing import override

from elan_signspot.core.progress import Progress
from elan_signspot.elan.desktop.dialogs import DialogBackend
from elan_signspot.review_app.browser_launch import open_in_browser

_URL_PATTERN = re.compile(r"http://127\.0\.0\.1:\d+/\S+/")
_INSTRUCTION = "The review is in your browser. Keep this window open until you press Finish there."
_MAX_NOTE_COUNT = 4


class StatusDialog(Progress):
    """This dialog appears once a note has the page's URL. It can open the page again, or interrupt the main thread."""

    def __init__(self, backend: DialogBackend) -> None:
        self._backend = backend
        self._lines: list[str] = []
        self._thread: threading.Thread | None = None
        self._process: subprocess.Popen[bytes] | None = None
        self._is_closed = False
        self._lock = threading.Lock()

    @override
    def note(self, message: str) -> None:
        """Add `message` to the dialog's text. The page shows all notes about the inputs, so those may be dropped."""
        if self._thread:
            return
        if match := _URL_PATTERN.search(message):
            self._thread = threading.Thread(target=self._show_until_closed, args=[match[0]], daemon=True)
            self._thread.start()
        elif len(self._lines) < _MAX_NOTE_COUNT:
            self._lines.append(message)

    def close(self) -> None:
        """Remove the dialog from the screen."""
        with self._lock:
            self._is_closed = True
            if self._process:
                self._process.terminate()
        if self._thread:
            self._thread.join()

    def _show_until_closed(self, url: str) -> None:
        text = "\n\n".join([_INSTRUCTION, *self._lines])
        with ExitStack() as redirect_files:
            while True:
                with self._lock:
                    if self._is_closed:
                        return
                    self._process = self._backend.start_question(text, "Open the page again", "Stop")
                if self._process.wait() != 0:
                    break
                redirect_files.enter_context(open_in_browser(url))
        with self._lock:
            if not self._is_closed:
                _thread.interrupt_main()
