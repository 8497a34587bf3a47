"""Tests of the launcher that `signspot install` writes if ELAN's installation directory is read-only."""

import shlex
import subprocess
from pathlib import PurePosixPath, PureWindowsPath

import pytest

from elan_signspot.elan.launcher import format_launcher_script
from tests.support.fake_elan import FakeElan


@pytest.fixture
def read_only_elan_directory(tmp_path):
    """Return an ELAN installation whose executable prints its Java options and its first argument."""
    elan_directory = tmp_path / "It's ELAN $HOME"
    extensions_directory = elan_directory / "lib/app/extensions"
    extensions_directory.mkdir(parents=True)
    (extensions_directory / "bundled.jar").write_text("bundled with ELAN")
    executable_path = elan_directory / "bin/ELAN_7.0"
    executable_path.parent.mkdir()
    executable_path.write_text('#!/bin/sh\nprintf "%s\\n" "$_JAVA_OPTIONS" "$1"')
    for path in (elan_directory, *elan_directory.rglob("*")):
        path.chmod(0o555)
    return elan_directory


def test_launcher_starts_elan_with_user_extensions_directory(
    read_only_elan_directory, run_constrained_cli, signspot_home, story
):
    launcher_path = signspot_home / "ELAN with SignSpot.sh"
    extensions_directory = signspot_home / "extensions"

    install_result = run_constrained_cli("install", read_only_elan_directory)
    assert f"start ELAN with {launcher_path}" in install_result.stderr

    java_options, argument = subprocess.check_output([launcher_path, "my talk.eaf"], text=True).splitlines()
    assert shlex.split(java_options)[0] == f"-Dapp.extensions.dir={extensions_directory}"
    assert argument == "my talk.eaf"
    assert (extensions_directory / "bundled.jar").read_text() == "bundled with ELAN"

    recognizer_run = FakeElan(extensions_directory).run_recognizer(video=story.with_suffix(".mp4"))
    assert len(recognizer_run.tiers["SignSpot_S1_R_gloss"]) == 12

    assert run_constrained_cli("uninstall", read_only_elan_directory).returncode == 0
    assert not launcher_path.exists()


def test_launcher_opens_a_new_instance_of_the_bundle_on_macos():
    executable_path = PurePosixPath("/Applications/ELAN 7.app/Contents/MacOS/ELAN")
    script = format_launcher_script(executable_path, PurePosixPath("/It's/extensions"), "darwin")
    echo_script = script.replace("exec open", "printf '%s\\n'")

    output = subprocess.check_output(["/bin/sh", "-c", echo_script, "sh", "my talk.eaf"], env={}, text=True)

    assignment = '_JAVA_OPTIONS=-Dapp.extensions.dir="/It\'s/extensions" '
    assert output.splitlines() == ["-n", "--env", assignment, "-a", "/Applications/ELAN 7.app", "my talk.eaf"]


def test_launcher_escapes_percent_signs_on_windows():
    executable_path = PureWindowsPath("C:/100% ELAN/ELAN.exe")
    extensions_directory = PureWindowsPath("C:/%TEMP%/extensions")

    script = format_launcher_script(executable_path, extensions_directory, "win32")

    assert 'start "" "C:\\100%% ELAN\\ELAN.exe" %*' in script
    assert '-Dapp.extensions.dir="C:\\%%TEMP%%\\extensions"' in script
