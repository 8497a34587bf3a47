"""Fixtures that all test packages share."""

import os
import shutil
import subprocess
import sys

import pytest
from click.testing import CliRunner
from filelock import FileLock

import elan_signspot
from tests.support.paths import DATA_DIRECTORY, EXAMPLES_DIRECTORY

# Inherited by the xdist workers, which start later. They share the cores, and idle OpenBLAS threads busy-wait.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

SUBPROCESS_TIMEOUT_S = 300


@pytest.fixture(scope="session", autouse=True)
def signspot_home(tmp_path_factory):
    """Redirect SignSpot's data and cache directories to a temporary directory, and return it.

    Also disables pip's index, so that a test that tracks video without the `networks` fixture fails instead of
    downloading the networks again.
    """
    home_directory = tmp_path_factory.mktemp("home")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SIGNSPOT_HOME", str(home_directory))
        patch.setenv("PIP_NO_INDEX", "1")
        yield home_directory


@pytest.fixture
def empty_home(tmp_path, monkeypatch):
    """Give the test its own SIGNSPOT_HOME, which has no journal and no cache, and return it."""
    monkeypatch.setenv("SIGNSPOT_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def reset_recognizer_settings(signspot_home):
    """Delete the recognizer parameters that an earlier test saved."""
    (signspot_home / "settings.json").unlink(missing_ok=True)


@pytest.fixture(scope="module")
def networks(pytestconfig, signspot_home):
    """Install the tracking networks in `signspot_home` for the requesting module, and return their directory.

    They are downloaded into pytest's cache directory if they are missing or corrupt there. The lock keeps xdist workers
    and concurrent test runs from downloading at the same time.
    """
    download_directory = pytestconfig.cache.mkdir("signspot")
    with FileLock(download_directory / "download.lock"), pytest.MonkeyPatch.context() as patch:
        patch.setenv("SIGNSPOT_HOME", str(download_directory))
        patch.delenv("PIP_NO_INDEX", raising=False)
        cached_directory = elan_signspot.networks()
    installed_directory = shutil.copytree(cached_directory, signspot_home / cached_directory.name, dirs_exist_ok=True)
    yield installed_directory
    # Windows cannot delete a network that is still memory-mapped.
    shutil.rmtree(installed_directory, ignore_errors=True)


@pytest.fixture(scope="session")
def data_directory():
    """Return the directory of real recordings. Without it, the test is skipped locally and fails in CI."""
    if not DATA_DIRECTORY.is_dir():
        reason = "requires the real recordings in ../shared/data"
        if os.environ.get("CI"):
            pytest.fail(reason)
        pytest.skip(reason)
    return DATA_DIRECTORY


@pytest.fixture
def story(tmp_path, networks):
    """Copy story.eaf and story.mp4 to a directory whose name has special characters, and return the EAF's path."""
    story_directory = tmp_path / "Q&A 100% #1 ß手"
    story_directory.mkdir()
    for filename in ("story.eaf", "story.mp4"):
        shutil.copy(EXAMPLES_DIRECTORY / filename, story_directory)
    return story_directory / "story.eaf"


@pytest.fixture
def run_cli():
    """Return a function that runs `signspot` with the given arguments in this process and returns click's result."""
    # Imported here, so that tests of lower layers do not depend on the CLI.
    from elan_signspot.cli.main import main

    def run_command(*arguments):
        return CliRunner().invoke(main, [str(argument) for argument in arguments], catch_exceptions=False)

    return run_command


@pytest.fixture
def run_constrained_cli():
    """Return a function that runs `signspot` in a subprocess that obeys file permissions, even under root.

    Its `limits` is a line of Python that runs before the command, with `signal` and the names of `resource` in scope.
    """
    if sys.platform != "linux":
        pytest.skip("requires Linux resource limits")
    command_prefix = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-all"] if os.geteuid() == 0 else []

    def run_command(*arguments, limits="pass", working_directory=None):
        code = f"from resource import *; import signal; from elan_signspot.cli.main import main; {limits}; main()"
        command = [*command_prefix, sys.executable, "-B", "-c", code, *map(str, arguments)]
        return subprocess.run(
            command, capture_output=True, text=True, cwd=working_directory, timeout=SUBPROCESS_TIMEOUT_S
        )

    return run_command
