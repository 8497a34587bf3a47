"""This module is the process that ELAN starts. Installed copies of run.sh and run.bat name it, so it must not move."""

import gc
import os
import signal
import sys
import traceback
from collections.abc import Mapping
from pathlib import Path
from typing import NoReturn, TextIO

from elan_signspot.core.errors import SignSpotError
from elan_signspot.elan.protocol import (
    MISSING_FILE_PROBLEM,
    Cancelled,
    ElanProgress,
    parse_parameters,
    write_tier_file,
    write_timeseries_file,
)
from elan_signspot.elan.result_paths import prepare_result_path

_DEFAULT_ENTRY_NAME = "suggest"


def main() -> NoReturn:
    """Run the menu entry that the first argument names, with the parameters on standard input."""
    signal.signal(signal.SIGTERM, _raise_cancelled)
    progress = ElanProgress(_open_protocol_stream())
    try:
        exit_status = _run_request(progress)
    except Cancelled:
        exit_status = 1
    os._exit(exit_status)  # sys.exit() would wait for the worker threads to finish their chunks.


def _raise_cancelled(*_: object) -> NoReturn:
    raise Cancelled


def _open_protocol_stream() -> TextIO:
    """Return a duplicate of stdout, and redirect stdout and stderr to the null device.

    ELAN reads both as one stream, so output from libraries would corrupt the protocol.
    """
    protocol_stream = os.fdopen(os.dup(sys.stdout.fileno()), "w", encoding="utf-8", errors="replace")
    with Path(os.devnull).open("wb") as null_device:
        for stream in (sys.stdout, sys.stderr):
            os.dup2(null_device.fileno(), stream.fileno())
    return protocol_stream


def _run_request(progress: ElanProgress) -> int:
    """Handle the request, report its outcome to ELAN, and return the exit status."""
    entry_name = sys.argv[1] if len(sys.argv) > 1 else _DEFAULT_ENTRY_NAME
    try:
        _handle_request(entry_name, parse_parameters(sys.stdin.buffer.read()), progress)
    except SignSpotError as error:
        progress.report_failure(str(error))
        return 1
    except Exception as error:
        for line in traceback.format_exc().splitlines():
            progress.note(line)
        progress.report_failure(f"SignSpot had an internal error ({error!r}). Please report it, with the lines above.")
        return 1
    progress.report_success()
    return 0


def _handle_request(entry_name: str, values: Mapping[str, str], progress: ElanProgress) -> None:
    for name in ("video", "result"):
        if not values.get(name):
            raise SignSpotError(f"Parameter {name!r}", MISSING_FILE_PROBLEM, "Select one, and press Start again")
    result_path = prepare_result_path("result", values)
    curve_path = prepare_result_path("curve", values) if values.get("curve") else None
    progress.advance("Starting", 0)
    # This imports the whole pipeline, which is slow, so ELAN gets its first progress line before it.
    gc.disable()
    from elan_signspot.elan.entries import run_entry

    # The imported objects live until the process exits, so no collection needs to traverse them.
    gc.freeze()
    gc.enable()

    output = run_entry(entry_name, values, progress)
    write_tier_file(result_path, output.tiers, output.source_paths)
    if curve_path:
        write_timeseries_file(curve_path, output.curves, output.source_paths)


if __name__ == "__main__":
    main()
