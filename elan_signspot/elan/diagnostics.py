"""This module implements `signspot doctor`. Each check runs its component, and returns a description or raises."""

import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np

from elan_signspot.core.errors import SignSpotError
from elan_signspot.elan.installer import find_installations, list_recognizer_files
from elan_signspot.elan.protocol import MISSING_FILE_PROBLEM
from elan_signspot.features.skeleton import HANDS
from elan_signspot.models.model import Model
from elan_signspot.runtime.directories import get_cache_directory
from elan_signspot.runtime.files import read_bytes, require_writable
from elan_signspot.tracking.landmarker import Landmarker
from elan_signspot.tracking.network_files import get_networks_directory, has_networks
from elan_signspot.tracking.roi import compute_enclosing_roi
from elan_signspot.tracking.yuv_frame import YuvFrame

_REINSTALL_PACKAGE_REMEDY = "Install SignSpot again"
_REINSTALL_RECOGNIZER_REMEDY = "Run 'signspot install' again"
# The side lengths of the Y, U and V planes of a blank frame.
_BLANK_PLANE_SIZES_PX = (64, 32, 32)


@dataclass(frozen=True)
class DiagnosticResult:
    """This is the outcome of one check. `detail` is the error message unless `is_ok`."""

    component: str
    is_ok: bool
    detail: str


def run_diagnostics(elan_directory: Path | None = None, *, check_elan: bool = True) -> Iterator[DiagnosticResult]:
    """Check the pipeline, and with `check_elan` the recognizer in `elan_directory` or else in every ELAN."""
    recognizer_directories = find_installations(elan_directory) if check_elan else []
    yield _run_check("Encoder", _check_encoder)
    yield _run_check("Tracking networks", _check_networks)
    yield _run_check("Cache", _check_cache)
    for directory in recognizer_directories:
        yield _run_check("Recognizer", partial(_check_recognizer, directory))
    if check_elan and not recognizer_directories:
        error = SignSpotError("ELAN", "the SignSpot recognizer is not installed", "Run 'signspot install'")
        yield DiagnosticResult("Recognizer", is_ok=False, detail=str(error))


def _run_check(component: str, check: Callable[[], str]) -> DiagnosticResult:
    try:
        return DiagnosticResult(component, is_ok=True, detail=check())
    except SignSpotError as error:
        return DiagnosticResult(component, is_ok=False, detail=str(error))


def _check_encoder() -> str:
    try:
        model = Model.from_pretrained()
        embedding_dim = model.encoder.embedding_dim
        model.boundary_network(np.zeros((1, HANDS.stop), np.complex64))
    except (OSError, RuntimeError) as error:
        raise SignSpotError("The bundled encoder", "inference failed", _REINSTALL_PACKAGE_REMEDY) from error
    return f"runs, with {embedding_dim} values per frame"


def _check_networks() -> str:
    directory = get_networks_directory()
    if not has_networks():
        raise SignSpotError(directory, "there is no valid copy of the networks", "Run 'signspot networks'")
    blank_planes = tuple(np.zeros((size_px, size_px), np.uint8) for size_px in _BLANK_PLANE_SIZES_PX)
    frame = YuvFrame(blank_planes, sample_size_px=1 + 1j)
    roi = compute_enclosing_roi(frame.bounds)
    landmarker = Landmarker(directory)
    try:
        # This also compiles each network, so that the first video need not.
        landmarker.detect_faces(frame)
        landmarker.detect_body(frame, roi)
        landmarker.detect_hand(frame, landmarker.refine_hand_roi(frame, roi))
    except RuntimeError as error:
        raise SignSpotError(directory, "inference failed", _REINSTALL_PACKAGE_REMEDY) from error
    return f"run, from {directory}"


def _check_cache() -> str:
    directory = get_cache_directory()
    require_writable(directory / "entry")
    return str(directory)


def _check_recognizer(directory: Path) -> str:
    for expected_path in list_recognizer_files():
        installed_path = directory / expected_path.name
        if not installed_path.is_file():
            raise SignSpotError(installed_path, "the file does not exist", _REINSTALL_RECOGNIZER_REMEDY)
        if read_bytes(installed_path) != read_bytes(expected_path):
            problem = "the file differs from the one in this version of SignSpot"
            raise SignSpotError(installed_path, problem, _REINSTALL_RECOGNIZER_REMEDY)
    if MISSING_FILE_PROBLEM.encode() not in _send_empty_request(directory):
        problem = "the launcher does not start this version of SignSpot"
        raise SignSpotError(directory, problem, _REINSTALL_RECOGNIZER_REMEDY)
    return f"{directory} responds"


def _send_empty_request(directory: Path) -> bytes:
    """Start the recognizer in `directory` as ELAN would, with no parameters, and return its output."""
    if sys.platform == "win32":
        command = ["cmd.exe", "/c", r".\run.bat"]
        # Java gives the process a hidden console of its own, whose code page run.bat changes.
        flags = subprocess.CREATE_NO_WINDOW
    else:
        command = ["./run.sh"]
        flags = 0
    environment = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "SIGNSPOT"))}
    try:
        process = subprocess.run(
            command, cwd=directory, env=environment, input=b"<PARAM/>", capture_output=True, creationflags=flags
        )
    except OSError as error:
        problem = f"the launcher cannot be executed ({error.strerror})"
        raise SignSpotError(directory, problem, _REINSTALL_RECOGNIZER_REMEDY) from error
    return process.stdout
