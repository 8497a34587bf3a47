"""The JSON and HTML output files of the commands that write reports."""

import json
from collections.abc import Callable, Sequence
from pathlib import Path

from elan_signspot.core.progress import Progress
from elan_signspot.runtime.files import open_for_reading
from elan_signspot.runtime.outputs import ResultFile, require_distinct_outputs

_SIGNATURE_BYTES = 1024
# Every page has this policy in its head.
_PAGE_SIGNATURE = b"""<meta http-equiv="Content-Security-Policy" content="default-src 'none'; """
# The start of each kind of JSON, and a key that follows it: an evaluation, one from before verdicts, and a study.
_JSON_SIGNATURE_BY_PREFIX = {
    b'{\n "verdict": {\n  "summary": ': b'\n  "recommendation": ',
    b'{\n "model": {\n  "file": ': b'\n  "recipe": ',
    b'{\n "title": ': b'\n "introduction": ',
}


def is_report_page(path: Path) -> bool:
    """Return whether `path` is an HTML page that SignSpot wrote."""
    head = _read_head(path)
    return head.lstrip().startswith(b"<!doctype html>") and _PAGE_SIGNATURE in head


def _is_report_json(path: Path) -> bool:
    head = _read_head(path)
    return any(head.startswith(prefix) and signature in head for prefix, signature in _JSON_SIGNATURE_BY_PREFIX.items())


def _read_head(path: Path) -> bytes:
    with open_for_reading(path) as file:
        return file.read(_SIGNATURE_BYTES)


class ResultFiles:
    """Two optional outputs. Construct it before computing the results, so that an invalid path fails early."""

    def __init__(
        self, json_path: Path | None, html_path: Path | None, input_paths: Sequence[Path], progress: Progress
    ) -> None:
        require_distinct_outputs([json_path, html_path])
        self._json_file = json_path and ResultFile(json_path, _is_report_json, input_paths, progress)
        self._html_file = html_path and ResultFile(html_path, is_report_page, input_paths, progress)

    def write_results(self, json_data: object, render_html: Callable[[], str]) -> None:
        """Write the requested files. `render_html` is called only if there is an HTML path."""
        if self._html_file:
            # A file name can contain surrogates, which UTF-8 cannot encode.
            self._html_file.write_bytes(render_html().encode(errors="replace"))
        if self._json_file:
            self._json_file.write_bytes(json.dumps(json_data, indent=1, allow_nan=False).encode())
