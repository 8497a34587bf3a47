"""A fake ELAN that starts an installed recognizer as ELAN does, and asserts that it follows the protocol."""

import os
import subprocess
import sys
from dataclasses import dataclass
from xml.sax.saxutils import escape

from lxml import etree

PARAMETER_TAGS = ("input", "output", "numparam", "textparam")
EXIT_TIMEOUT_S = 60
_COMMAND_ATTRIBUTE = {"win32": "runWin", "darwin": "runMac"}.get(sys.platform, "runLinux")


@dataclass
class RecognizerRun:
    """These are the output lines of one run, and the (start_ms, end_ms, value) rows of each tier if it succeeded."""

    lines: list[str]
    tiers: dict[str, list[tuple[int, int, str]]] | None

    @property
    def error(self):
        """Assert that the run failed, and return its error line."""
        assert self.lines[-1] == "RESULT: FAILED."
        assert self.tiers is None
        return self.lines[-2]

    def get_gloss_rows(self, hand="any"):
        """Return the rows of the one suggestion tier for `hand`."""
        (rows,) = (rows for name, rows in self.tiers.items() if name.endswith(f"_{hand}_gloss"))
        return rows


class FakeElan:
    """This class runs the one recognizer in `extensions_directory`. `entries` has each RECOGNIZER element by name."""

    def __init__(self, extensions_directory):
        (self.directory,) = {path.parent for path in extensions_directory.glob("*/*.cmdi")}
        self.entries = {
            path.stem: etree.fromstring(path.read_bytes()).find("Components/RECOGNIZER")
            for path in self.directory.glob("*.cmdi")
        }
        self.environment = {name: os.environ[name] for name in ("SYSTEMROOT", "USERPROFILE") if name in os.environ}
        self.result_path = None
        self.curve_path = None

    def start_recognizer(self, entry="suggest", encoding="utf-8", **parameters):
        """Start `entry`, send it `parameters` and the defaults of the rest in `encoding`, and return the process."""
        declarations = {element.text: element for element in self.entries[entry].iter(*PARAMETER_TAGS)}
        assert parameters.keys() <= declarations.keys()
        # ELAN creates empty output files beside the video.
        if "curve" in declarations:
            self.curve_path = parameters.setdefault("curve", parameters["video"].with_name("video_curve4711.xml"))
            self.curve_path.touch()
        self.result_path = parameters.setdefault("result", parameters["video"].with_name("video_result4711.xml"))
        self.result_path.touch()
        process = self.start_process(self.entries[entry].find("recognizer"))
        values = {name: self.format_value(value) for name, value in parameters.items()}
        process.stdin.write(_format_parameters(declarations, values).encode(encoding, "replace"))
        process.stdin.close()
        return process

    def format_value(self, value):
        return value

    def start_process(self, recognizer_element):
        return subprocess.Popen(
            recognizer_element.get(_COMMAND_ATTRIBUTE).split(),
            cwd=self.directory,
            env=self.environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )

    def run_recognizer(self, entry="suggest", **parameters):
        """Run `entry` to its end, validate its output lines, and return a RecognizerRun."""
        with self.start_recognizer(entry, **parameters) as process:
            return self.read_run(process)

    def cancel_recognizer(self, process, method):
        """Cancel `process` by the `method` "signal" or "pipe", and assert that it fails and leaves no result."""
        if method == "signal":
            process.terminate()
        else:
            process.stdout.close()
        assert process.wait(EXIT_TIMEOUT_S) == 1
        assert not self.result_path.exists()

    def read_run(self, process):
        """Read the remaining output of `process` to its end, validate the lines, and return a RecognizerRun."""
        lines = process.stdout.read().decode().splitlines()
        fractions = [float(line.split()[1]) for line in lines if line.startswith("PROGRESS: ")]
        assert fractions == sorted(fractions)
        assert all(fraction <= 0.99 for fraction in fractions)
        assert all(line.startswith(("PROGRESS: ", "INFO: ", "ERROR: ")) for line in lines[:-1]), lines
        return RecognizerRun(lines, _import_tiers(self.result_path) if lines[-1] == "RESULT: DONE." else None)


def write_elan_tier_file(path, annotations):
    """Write (start_ms, end_ms, value) rows as ELAN does, in seconds and without escaping, and return `path`."""
    spans = "".join(
        f'<span start="{start_ms / 1000:.3f}" end="{end_ms / 1000:.3f}"><v>{value}</v></span>\n'
        for start_ms, end_ms, value in annotations
    )
    path.write_text(f'<?xml version="1.0" encoding="UTF-8"?>\n<TIER columns="tier_1">\n{spans}</TIER>', "utf-8")
    return path


def _format_parameters(declarations, parameters):
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        '<PARAM xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance">',
        '<param name="InvocationContext">signspot 2027-01-01 09:30:00+0100</param>',
    ]
    for name, declaration in declarations.items():
        value = parameters.get(name, declaration.get("default", ""))
        if declaration.tag == "numparam":
            value = float(value)
        lines.append(f'<param name="{name}">{escape(str(value))}</param>')
    return "\n".join([*lines, "</PARAM>"])


def _import_tiers(result_path):
    tiers = {}
    for tier in etree.fromstring(result_path.read_bytes()).iterfind("TIER"):
        rows_by_column = {name: [] for name in tier.get("columns").split()}
        for span in tier:
            start_ms = int(span.get("start"))
            end_ms = int(span.get("end"))
            assert 0 <= start_ms < end_ms
            for rows, value in zip(rows_by_column.values(), span, strict=True):
                rows.append((start_ms, end_ms, value.text or ""))
        tiers |= rows_by_column
    assert tiers
    return tiers
