"""Tests of the desktop launcher's files. The launchers of Linux and macOS are run, with a fake Python."""

import os
import plistlib
import shutil
import subprocess
import sys
from pathlib import PureWindowsPath

import pytest

from elan_signspot.core.errors import SignSpotError
from elan_signspot.elan import installer
from elan_signspot.elan.desktop.launcher_formats import format_batch_file
from elan_signspot.elan.desktop.launcher_installer import list_desktop_launchers
from tests.support.assertions import assert_one_line_error

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="requires the directory layout of Linux")

SPECIAL_NAME = """It's "100%f" $HOME `id` a=b \\n; ß手"""
PYTHON_ARGUMENTS = ["-E", "-P", "-X", "utf8", "-m", "elan_signspot.elan.desktop"]

for_every_platform = pytest.mark.parametrize("platform", ["linux", "darwin", "win32"])


@pytest.fixture(autouse=True)
def user_home(tmp_path, monkeypatch):
    """Return a temporary home directory with a desktop, on a computer without ELAN. SIGNSPOT_HOME is outside it."""
    home_directory = tmp_path / "user"
    (home_directory / "Desktop").mkdir(parents=True)
    for name in [name for name in os.environ if name.startswith("XDG_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("HOME", str(home_directory))
    monkeypatch.setenv("SIGNSPOT_HOME", str(tmp_path / SPECIAL_NAME))
    monkeypatch.setattr(installer, "_list_search_directories", list)
    monkeypatch.setattr("elan_signspot.networks", lambda progress: None)
    return home_directory


@pytest.fixture
def install_with_fake_python(tmp_path, monkeypatch):
    """Return a function that installs a platform's launcher for a Python that prints its home and its arguments."""
    python_path = tmp_path / SPECIAL_NAME / "python"
    python_path.parent.mkdir()
    python_path.write_text('#!/bin/sh\nprintf "%s\\n" "$SIGNSPOT_HOME" "$@"')
    python_path.chmod(0o755)
    monkeypatch.setattr(sys, "executable", str(python_path))

    def install_launcher(platform):
        (launcher,) = list_desktop_launchers(platform)
        launcher.install()
        return launcher.path

    return install_launcher


def list_files(directory):
    return sorted(path.relative_to(directory).as_posix() for path in directory.rglob("*") if path.is_file())


@pytest.mark.skipif(not shutil.which("gio"), reason="requires GLib's gio")
def test_desktop_entry_passes_paths_as_text(install_with_fake_python, tmp_path):
    directory = tmp_path / SPECIAL_NAME
    command = ["gio", "launch", install_with_fake_python("linux"), directory]
    output = subprocess.check_output(command, env={"PATH": os.defpath, "LC_ALL": "C.UTF-8"}, encoding="utf-8")
    assert output.splitlines() == [str(directory), *PYTHON_ARGUMENTS, str(directory)]


def test_app_bundle_passes_paths_as_text(install_with_fake_python, tmp_path):
    bundle_path = install_with_fake_python("darwin")
    properties = plistlib.loads((bundle_path / "Contents/Info.plist").read_bytes())
    executable_path = bundle_path / "Contents/MacOS" / properties["CFBundleExecutable"]
    output = subprocess.check_output([executable_path], env={}, encoding="utf-8")
    assert output.splitlines() == [str(tmp_path / SPECIAL_NAME), *PYTHON_ARGUMENTS]


def test_batch_file_quotes_paths_and_starts_python_without_a_console():
    python_path = PureWindowsPath("C:/Zoë & 100%/Scripts/python.exe")
    lines = format_batch_file(python_path, PureWindowsPath("C:/%TEMP%")).decode().split("\r\n")
    assert lines[-4:-1] == [
        "chcp 65001 >nul",
        'set "SIGNSPOT_HOME=C:\\%%TEMP%%"',
        f'start "" "C:\\Zoë & 100%%\\Scripts\\pythonw.exe" {" ".join(PYTHON_ARGUMENTS)} %*',
    ]


@for_every_platform
def test_launcher_replaces_and_removes_its_own_files(tmp_path, user_home, platform):
    (launcher,) = list_desktop_launchers(platform)
    launcher.install()
    launcher.install()
    assert launcher.is_installed()
    assert list_files(user_home) == []
    launcher.uninstall()
    assert list((tmp_path / SPECIAL_NAME).iterdir()) == []


@for_every_platform
def test_launcher_does_not_replace_a_foreign_file(platform):
    (launcher,) = list_desktop_launchers(platform)
    foreign_path, *_ = launcher.content_by_path
    foreign_path.parent.mkdir(parents=True)
    foreign_path.write_text("my notes")
    with pytest.raises(SignSpotError, match="SignSpot did not write"):
        launcher.install()
    assert foreign_path.read_text() == "my notes"


def test_install_adds_the_launcher_without_elan_and_uninstall_removes_it(run_cli, user_home, monkeypatch):
    monkeypatch.delenv("SIGNSPOT_HOME")
    assert_one_line_error(run_cli("install"), "ELAN: no installation was found")
    expected_files = [".local/share/applications/signspot-review.desktop", "Desktop/signspot-review.desktop"]
    assert list_files(user_home) == expected_files
    assert run_cli("uninstall").exit_code == 0
    assert list_files(user_home) == []


def test_install_and_uninstall_leave_a_foreign_file(run_cli, elan_directory):
    (launcher,) = list_desktop_launchers()
    launcher.path.parent.mkdir()
    launcher.path.write_text("my notes")
    result = run_cli("install", elan_directory)
    assert result.exit_code == 0
    assert "Rename that file" in result.stderr
    assert run_cli("uninstall").exit_code == 0
    assert launcher.path.read_text() == "my notes"


def test_uninstall_keeps_the_launcher_while_another_elan_has_the_recognizer(run_cli, elan_directory, tmp_path):
    other_directory = shutil.copytree(elan_directory, tmp_path / "ELAN_6.9")
    (launcher,) = list_desktop_launchers()
    for directory in (elan_directory, other_directory):
        run_cli("install", directory)
    run_cli("uninstall", elan_directory)
    assert launcher.is_installed()
    run_cli("uninstall", other_directory)
    assert not launcher.is_installed()
