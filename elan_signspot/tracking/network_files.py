"""This module installs MediaPipe's networks (Apache-2.0) from Google's wheel. SignSpot downloads nothing else."""

import hashlib
import re
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path, PurePosixPath

from elan_signspot.core.errors import FatalError, SignSpotError
from elan_signspot.core.progress import NULL_PROGRESS, Progress
from elan_signspot.runtime.directories import get_data_directory
from elan_signspot.runtime.files import compute_file_digest, read_bytes, write_bytes

DETECTOR_FILE = "pose_detection.tflite"
BODY_NETWORK_FILE = "pose_landmark_full.tflite"
RECROP_NETWORK_FILE = "hand_recrop.tflite"
HAND_NETWORK_FILE = "hand_landmark_full.tflite"

# This is the last release that contains the networks. Its code is never installed or run, so any platform's will do.
_REQUIREMENT = "mediapipe==0.10.21"
_PIP_WHEEL_OPTIONS = "--no-deps --only-binary :all: --python-version 3.12 --platform manylinux_2_28_x86_64"
_PIP_BATCH_OPTIONS = "--retries 1 --no-input --disable-pip-version-check"
_WHEEL_SHA256 = "956eb1ebc275c629e61b085b2cab89c3a5b9e93bad1bb107348d98dafb5a4bb5"
_SHA256_BY_FILENAME = {
    DETECTOR_FILE: "9ba9dd3d42efaaba86b4ff0122b06f29c4122e756b329d89dca1e297fd8f866c",
    BODY_NETWORK_FILE: "e9a5c5cb17f736fafd4c2ec1da3b3d331d6edbe8a0d32395855aeb2cdfd64b9f",
    RECROP_NETWORK_FILE: "67d996ce96f9d36fe17d2693022c6da93168026ab2f028f9e2365398d8ac7d5d",
    HAND_NETWORK_FILE: "11c272b891e1a99ab034208e23937a8008388cf11ed2a9d776ed3d01d0ba00e3",
}
# pip logs why it could not reach an index, and then ends with an error that only says that it found no version.
_PIP_CAUSE_PATTERN = re.compile(r"Could not fetch URL .*|after connection broken by (.*)")
_URL_CREDENTIALS_PATTERN = re.compile(r"(?<=://)[^/\s]+@")
_MAX_PIP_ERROR_LENGTH = 400
_OFFLINE_REMEDY = "copy this directory from another computer and run 'signspot networks DIRECTORY'"
_SOURCE_REMEDY = f"Pass the wheel of {_REQUIREMENT}, or the networks directory of another SignSpot installation"


class NetworksError(FatalError):
    """This error reports that the download failed, so no video can be tracked."""


class NetworkInstaller:
    """An installer calls `ensure_networks` at most once, so that one command does not run pip for each video."""

    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        self._result: Path | NetworksError | None = None

    def ensure_networks(self) -> Path:
        """Return the directory of the networks, or raise the error of the first attempt to download them."""
        if self._result is None:
            try:
                self._result = ensure_networks(self._progress)
            except NetworksError as error:
                self._result = error
        if isinstance(self._result, NetworksError):
            raise self._result
        return self._result


def get_networks_directory() -> Path:
    """Return the directory in which the networks are installed."""
    return get_data_directory() / "networks"


def has_networks() -> bool:
    """Return whether every network is installed and has the expected checksum."""
    for filename, expected_digest in _SHA256_BY_FILENAME.items():
        path = get_networks_directory() / filename
        if not path.is_file() or compute_file_digest(path) != expected_digest:
            return False
    return True


def ensure_networks(progress: Progress = NULL_PROGRESS) -> Path:
    """Download the networks if any is missing or damaged, and return their directory."""
    if not has_networks():
        progress.note("Downloading the tracking networks (36 MB). This happens once.")
        with tempfile.TemporaryDirectory() as download_directory:
            copy_networks(_download_wheel(Path(download_directory)))
    return get_networks_directory()


def copy_networks(source: Path) -> None:
    """Verify and install the networks from `source`, which is a directory or a mediapipe wheel."""
    content_by_filename = _read_directory(source) if source.is_dir() else _read_wheel(source)
    for filename, expected_digest in _SHA256_BY_FILENAME.items():
        if filename not in content_by_filename:
            raise SignSpotError(source, f"the network {filename} is missing", _SOURCE_REMEDY)
        if hashlib.sha256(content_by_filename[filename]).hexdigest() != expected_digest:
            raise SignSpotError(source, f"the network {filename} has the wrong checksum", _SOURCE_REMEDY)
    for filename, content in content_by_filename.items():
        write_bytes(get_networks_directory() / filename, content)


def _read_directory(directory: Path) -> dict[str, bytes]:
    return {path.name: read_bytes(path) for filename in _SHA256_BY_FILENAME for path in directory.rglob(filename)}


def _read_wheel(wheel_path: Path) -> dict[str, bytes]:
    try:
        with zipfile.ZipFile(wheel_path) as archive:
            member_by_filename = {PurePosixPath(member).name: member for member in archive.namelist()}
            filenames = _SHA256_BY_FILENAME.keys() & member_by_filename.keys()
            return {filename: archive.read(member_by_filename[filename]) for filename in filenames}
    except OSError as error:
        raise SignSpotError(wheel_path, f"the file cannot be read ({error.strerror})", _SOURCE_REMEDY) from error
    except zipfile.BadZipFile as error:
        raise SignSpotError(wheel_path, "the file is not a valid wheel", _SOURCE_REMEDY) from error


def _download_wheel(output_directory: Path) -> Path:
    """Download the wheel with pip, so that the user's mirror, proxy and certificate settings apply."""
    options = [*_PIP_WHEEL_OPTIONS.split(), *_PIP_BATCH_OPTIONS.split(), "--dest", str(output_directory)]
    command = [sys.executable, "-m", "pip", "download", *options, _REQUIREMENT]
    process = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, errors="replace", check=False)
    wheel_path = next(output_directory.glob("*.whl"), None)
    if wheel_path is None:
        cause = _extract_pip_error(f"{process.stdout}\n{process.stderr}") or f"exit status {process.returncode}"
        problem = f"pip could not download {_REQUIREMENT}, which contains the tracking networks ({cause})"
        remedy = f"Check the internet connection and pip's proxy and certificate settings, or {_OFFLINE_REMEDY}"
        raise NetworksError(get_networks_directory(), problem, remedy)
    if compute_file_digest(wheel_path) != _WHEEL_SHA256:
        problem = f"the downloaded {wheel_path.name} does not have the checksum of Google's release"
        raise NetworksError(get_networks_directory(), problem, f"Check pip's index settings, or {_OFFLINE_REMEDY}")
    return wheel_path


def _extract_pip_error(output: str) -> str:
    """Return the line of pip's `output` that states why it failed, without any password in a URL."""
    causes = [match[1] or match[0] for match in _PIP_CAUSE_PATTERN.finditer(output)]
    lines = output.strip().splitlines()
    errors = [line.removeprefix("ERROR: ") for line in lines if line.startswith("ERROR: ")]
    cause = next(iter([*causes, *errors, *reversed(lines)]), "")
    return _URL_CREDENTIALS_PATTERN.sub("", cause).strip()[:_MAX_PIP_ERROR_LENGTH]
