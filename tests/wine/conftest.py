"""Fixtures that install SignSpot under Wine. A plain `pytest` ignores this directory."""

import shutil
import subprocess

import pytest

from tests.support.paths import EXAMPLES_DIRECTORY
from tests.wine.windows_system import DIRECTORY_NAME, WindowsSystem


@pytest.fixture(scope="session")
def windows(tmp_path_factory):
    """Return a WindowsSystem on which the installer has reported success."""
    system = WindowsSystem(tmp_path_factory.mktemp("windows"))
    (system.elan_directory / "app/extensions").mkdir(parents=True)
    (system.root_directory / "prefix").mkdir()
    system.install_python()
    system.install_fake_uv()
    system.unpack_packages()
    # Wine's background processes would inherit the pipes of the first program, and keep them open.
    subprocess.run(["wineserver", "--persistent"], env=system.environment, check=True)
    try:
        subprocess.run(["wineboot"], env=system.environment, check=True)
        (system.root_directory / "prefix/drive_c/windows/system32/msvcp140.dll").unlink()
        system.set_version("win10")
        exit_status, output = system.run_installer(system.elan_directory)
        assert "SignSpot is ready." in output, output
        assert exit_status == 0
        yield system
    finally:
        subprocess.run(["wineserver", "--kill"], env=system.environment, check=False)


@pytest.fixture
def story(tmp_path):
    """Copy story.eaf and story.mp4 to a directory whose name has special characters, and return the EAF's path."""
    directory = tmp_path / f"{DIRECTORY_NAME} [100%]"
    directory.mkdir()
    for filename in ("story.eaf", "story.mp4"):
        shutil.copy(EXAMPLES_DIRECTORY / filename, directory)
    return directory / "story.eaf"
