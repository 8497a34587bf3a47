"""This module implements ELAN's local recognizer protocol: parameters, tier files and progress lines."""

import math
import re
import threading
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from pathlib import Path
from typing import TextIO, override

from lxml import etree

from elan_signspot.core.annotation import Annotation
from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.lexicon import normalize_text
from elan_signspot.core.progress import Progress
from elan_signspot.formats.xml import MAX_XML_BYTES, parse_xml
from elan_signspot.runtime.files import read_bytes, write_bytes

# `signspot doctor` sends empty parameters, and recognizes a working installation by this text in the reply.
MISSING_FILE_PROBLEM = "no file is selected"

# ELAN does not escape the values in the tier files that it writes, so some of these files are not XML. This pattern
# matches what follows each "<span" in them.
_SPAN_PATTERN = re.compile(r'\s+start="(?P<start>[^"]*)"\s+end="(?P<end>[^"]*)"\s*>\s*<v>(?P<value>.*?)</v>', re.DOTALL)
_TIME_PATTERN = re.compile(r"[0-9]{1,9}(\.[0-9]{1,20})?")
_TIER_FILE_REMEDY = "Choose a tier or selections"

# ELAN imports the results as soon as progress reaches 1, and its progress bar cannot go back. The number of tasks is
# not known in advance, so each task gets this fraction of what remains below the maximum.
_MAX_PROGRESS = 0.99
_TASK_PROGRESS_FRACTION = 0.9

# The pipeline's messages name command-line options. These are their equivalents in cmdi/.
_PARAMETER_BY_OPTION = {
    "--swap": "'swap' under Pairing",
    "--trust-pairing": "'trust' under Pairing",
    "--media SIGNER=PATH": "the parameters Video and Signer",
    "--signer-region SIGNER=REGION": "the parameters Signer and Region",
    "--signer-region": "the parameter Region",
}
_OPTION_PATTERN = re.compile(rf"(?<= )({'|'.join(_PARAMETER_BY_OPTION)})(?![\w-])")


class Cancelled(BaseException):
    """The user pressed Cancel, or ELAN exited. `except Exception` does not catch this."""


@dataclass(frozen=True)
class RecognizerOutput:
    """This is what ELAN imports after a run. Its times are on the EAF's timeline."""

    tiers: Mapping[str, Sequence[Annotation]]
    curves: Mapping[str, Mapping[int, float]] = field(default_factory=dict)
    """The values of each time series, by time in milliseconds."""
    source_paths: Sequence[Path] = ()
    """The media and the EAF. The output files are no more readable than these."""


@dataclass(frozen=True)
class _UnparsedSpan:
    """These are the strings of one span in a tier file."""

    start: str
    end: str
    value: str


class ElanProgress(Progress):
    """This class writes the lines that ELAN reads. Each has a prefix, so no gloss or path can imitate a result line."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        self._start_fraction_by_task: dict[str, float] = {}
        self._reported_fraction = 0.0
        # A review reports from several threads, whose lines must neither mix nor overtake each other.
        self._lock = threading.RLock()

    @override
    def advance(self, task: str, share_done: float) -> None:
        with self._lock:
            start_fraction = self._start_fraction_by_task.setdefault(task, self._reported_fraction)
            fraction = start_fraction + (_MAX_PROGRESS - start_fraction) * _TASK_PROGRESS_FRACTION * share_done
            self._reported_fraction = max(self._reported_fraction, fraction)
            self._write_line(f"PROGRESS: {self._reported_fraction:.3f} {task}")

    @override
    def note(self, message: str) -> None:
        self._write_line(f"INFO: SignSpot: {_replace_option_names(message)}")

    def report_success(self) -> None:
        """Tell ELAN that the output files are ready."""
        self._write_line("RESULT: DONE.")

    def report_failure(self, message: str) -> None:
        """Tell ELAN that the run failed with the error `message`."""
        # ELAN's error dialog shows no message, but the progress bar is visible behind it.
        self.advance("Stopped. Press OK, and then Report for what to do", 0)
        self._write_line(f"ERROR: {_replace_option_names(message)}")
        self._write_line("RESULT: FAILED.")

    def _write_line(self, line: str) -> None:
        try:
            with self._lock:
                print(" ".join(line.splitlines()), file=self._stream, flush=True)
        except OSError as error:
            # On Windows, Cancel terminates only the launcher, so the closed pipe is the only indication of it.
            raise Cancelled from error


def parse_parameters(content: bytes) -> dict[str, str]:
    """Return the parameter values by name from `content`, the XML that ELAN sends on standard input."""
    # ELAN 6 declares UTF-8, but writes in the system's encoding.
    remedy = "Upgrade to ELAN 7, or rename any files whose paths have accents or non-Latin characters"
    root = parse_xml("The parameters from ELAN", content, remedy)
    return {element.get("name", ""): (element.text or "").strip() for element in root.iter("{*}param")}


def read_tier_file(path: Path) -> list[Annotation]:
    """Return the annotations in the first column of the tier file at `path`."""
    content = read_bytes(path, MAX_XML_BYTES)
    spans = _parse_well_formed_spans(path, content)
    if spans is None:
        if b"<TIER" not in content or b"<!DOCTYPE" in content:
            raise SignSpotError(path, "the file is not a tier file", _TIER_FILE_REMEDY)
        spans = _parse_unescaped_spans(content)
    return [
        Annotation(_parse_time_ms(path, span.start), _parse_time_ms(path, span.end), normalize_text(span.value))
        for span in spans
    ]


def write_tier_file(
    path: Path, tiers: Mapping[str, Sequence[Annotation]], permission_sources: Sequence[Path] = ()
) -> None:
    """Write `tiers`, the annotations by tier name, in the format that ELAN imports."""
    root = etree.Element("TIERS")
    for tier_name, annotations in tiers.items():
        tier = etree.SubElement(root, "TIER", columns=tier_name)
        for annotation in annotations:
            span = etree.SubElement(tier, "span", start=str(annotation.start_ms), end=str(annotation.end_ms))
            etree.SubElement(span, "v").text = annotation.value
    _write_xml(path, root, permission_sources)


def write_timeseries_file(
    path: Path, curves: Mapping[str, Mapping[int, float]], permission_sources: Sequence[Path] = ()
) -> None:
    """Write `curves`, each of which maps milliseconds to values, for ELAN's time series viewer."""
    root = etree.Element("TIMESERIES", columns=" ".join(curves))
    for time_ms in sorted({time_ms for curve in curves.values() for time_ms in curve}):
        row = etree.SubElement(root, "i", t=str(time_ms))
        for curve in curves.values():
            value = curve.get(time_ms, math.nan)
            etree.SubElement(row, "v").text = "NaN" if math.isnan(value) else f"{value:.3f}"
    _write_xml(path, root, permission_sources)


def _replace_option_names(message: str) -> str:
    return _OPTION_PATTERN.sub(lambda match: _PARAMETER_BY_OPTION[match[0]], message)


def _parse_well_formed_spans(path: Path, content: bytes) -> list[_UnparsedSpan] | None:
    """Return the spans of `content`, or None unless it is a well-formed tier file with no markup in its values."""
    try:
        root = parse_xml(path, content, _TIER_FILE_REMEDY)
    except SignSpotError:
        return None
    if etree.QName(root).localname not in ("TIER", "TIERS") or root.find(".//{*}v/*") is not None:
        return None
    return [
        _UnparsedSpan(span.get("start", "").strip(), span.get("end", "").strip(), span.findtext("{*}v", ""))
        for span in root.iter("{*}span")
    ]


def _parse_unescaped_spans(content: bytes) -> list[_UnparsedSpan]:
    matches = map(_SPAN_PATTERN.match, content.decode("utf-8", "replace").split("<span"))
    return [_UnparsedSpan(match["start"], match["end"], match["value"]) for match in matches if match]


def _parse_time_ms(path: Path, text: str) -> int:
    """Return `text` in milliseconds. In a tier file, a decimal is in seconds and an integer is in milliseconds."""
    if not _TIME_PATTERN.fullmatch(text):
        raise SignSpotError(path, "the tier file has a span with an invalid time", _TIER_FILE_REMEDY)
    return int(Decimal(text) * 1000) if "." in text else int(text)


def _write_xml(path: Path, root: etree._Element, permission_sources: Sequence[Path]) -> None:
    content = etree.tostring(root, xml_declaration=True, encoding="UTF-8", pretty_print=True)
    write_bytes(path, content, permission_sources)
