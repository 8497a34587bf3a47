"""Measurement of the wall-clock time and the peak memory of a subprocess."""

import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

type TableRow = list[str]

SIGNSPOT_COMMAND = (sys.executable, "-m", "elan_signspot")
# Sampling memory takes CPU time from the measured command, so the interval is long.
MEMORY_SAMPLING_INTERVAL_S = 0.25


@dataclass(frozen=True)
class ResourceUsage:
    """This is the cost of one run of a command."""

    wall_time_s: float
    peak_memory_mb: float
    """The peak resident memory, summed over the command's processes."""


def measure_command(*command: object, stdin: bytes = b"", working_directory: Path | None = None) -> ResourceUsage:
    """Run `command`, and return its resource usage. Raises RuntimeError with its output if it fails."""
    with tempfile.TemporaryFile() as log_file:
        peak_memory_bytes = 0
        start_s = time.perf_counter()
        process = psutil.Popen(
            list(map(str, command)), cwd=working_directory, stdin=subprocess.PIPE, stdout=log_file, stderr=log_file
        )
        process.stdin.write(stdin)
        process.stdin.close()
        while process.poll() is None:
            # psutil raises if a process exits during sampling, and when the wait times out.
            with suppress(psutil.Error):
                peak_memory_bytes = max(peak_memory_bytes, _measure_resident_bytes(process))
                process.wait(MEMORY_SAMPLING_INTERVAL_S)
        if process.returncode:
            log_file.seek(0)
            raise RuntimeError(log_file.read().decode(errors="replace"))
    return ResourceUsage(wall_time_s=time.perf_counter() - start_s, peak_memory_mb=peak_memory_bytes / 1e6)


def _measure_resident_bytes(parent: psutil.Process) -> int:
    return sum(process.memory_info().rss for process in (parent, *parent.children(recursive=True)))
