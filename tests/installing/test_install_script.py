"""Tests of the install script for macOS and Linux. PATH has only basic shell tools and fakes of the others."""

import shlex
import shutil
import subprocess
import sys

import pytest

from tests.support.fake_elan import FakeElan
from tests.support.paths import REPOSITORY_DIRECTORY

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="requires a POSIX shell")

SHELL_TOOLS = ("sh", "dirname", "mkdir", "cp", "rm", "sed")
# Logs each call. `uv venv --clear --managed-python --python REQUEST DIRECTORY` copies the fake Python.
FAKE_UV = """
echo "$PWD: $*; python in $UV_PYTHON_INSTALL_DIR; no cache $UV_NO_CACHE" >> "$HOME/uv.log"
if [ "$1" = venv ]; then
    mkdir -p "$6/bin"
    cp "$HOME/python" "$6/bin/python"
fi
"""
# Prints an installer for the fake uv.
ONLINE_CURL = """echo 'mkdir -p "$UV_UNMANAGED_INSTALL"; cp "$HOME/uv" "$UV_UNMANAGED_INSTALL"'"""
# Exit status 6 is curl's "could not resolve host".
OFFLINE_CURL = "exit 6"
REAL_PYTHON = f'exec {shlex.quote(sys.executable)} "$@"'


def write_script(path, body):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)


def make_linux_commands(machine="x86_64", libc="glibc 2.28"):
    return {"uname": f'[ "$1" = -m ] && echo {machine} || echo Linux', "getconf": f"echo {libc}"}


def make_macos_commands(version, has_apple_silicon=True):
    return {"uname": "echo Darwin", "sw_vers": f"echo {version}", "sysctl": "echo 1" if has_apple_silicon else ""}


def run_install_script(home_directory, system=None, *, curl=ONLINE_CURL, python="exit 0"):
    """Run the script for the ELAN in `home_directory`/ELAN_7.0, with `home_directory`/My data as SIGNSPOT_HOME."""
    bin_directory = home_directory / "bin"
    for name, body in ((system or make_linux_commands()) | {"curl": curl}).items():
        write_script(bin_directory / name, body)
    for name in SHELL_TOOLS:
        (bin_directory / name).symlink_to(shutil.which(name))
    write_script(home_directory / "uv", FAKE_UV)
    write_script(home_directory / "python", python)
    elan_directory = home_directory / "ELAN_7.0"
    (elan_directory / "lib/app").mkdir(parents=True)
    environment = {
        "PATH": str(bin_directory),
        "HOME": str(home_directory),
        "SIGNSPOT_HOME": str(home_directory / "My data"),
        "PIP_NO_INDEX": "1",
    }
    command = [REPOSITORY_DIRECTORY / "Install SignSpot.command", elan_directory]
    return subprocess.run(command, env=environment, stdin=subprocess.DEVNULL, capture_output=True, text=True)


def test_install_script_registers_menu_entries_and_runs_the_networks(tmp_path, networks):
    # `signspot install` downloads the networks unless they are present.
    shutil.copytree(networks, tmp_path / "My data/networks")

    result = run_install_script(tmp_path, python=REAL_PYTHON)

    assert result.stdout.endswith("SignSpot is ready.\n"), result.stderr
    assert result.returncode == 0
    assert "ok      Tracking networks" in result.stdout
    assert f"{REPOSITORY_DIRECTORY}: pip install" in (tmp_path / "uv.log").read_text()
    assert len(FakeElan(tmp_path / "ELAN_7.0/lib/app/extensions").entries) == 5


def test_install_script_is_not_ready_if_doctor_fails(tmp_path):
    result = run_install_script(tmp_path, python='[ "$4" != doctor ]')

    assert result.returncode == 1
    assert "does not work" in result.stdout
    assert "is ready" not in result.stdout


def test_install_script_reports_failed_download_when_offline(tmp_path):
    result = run_install_script(tmp_path, curl=OFFLINE_CURL)

    assert result.returncode == 1
    assert "Check the internet connection" in result.stdout


@pytest.mark.parametrize(
    "system",
    [
        make_macos_commands("13.7.1"),
        make_macos_commands("15.0", has_apple_silicon=False),
        make_linux_commands(libc="glibc 2.27"),
        make_linux_commands(libc=""),
        make_linux_commands("aarch64", "glibc 2.34"),
        make_linux_commands("i686"),
    ],
    ids=["macos-13", "intel-mac", "old-glibc", "musl", "arm-old-glibc", "32-bit"],
)
def test_install_script_refuses_an_unsupported_system_before_any_download(tmp_path, system):
    result = run_install_script(tmp_path, system)

    (message,) = result.stdout.strip().splitlines()
    assert message.startswith("SignSpot needs")
    assert result.returncode == 1
    assert not (tmp_path / "My data").exists()


@pytest.mark.parametrize(
    ("system", "expected_request"),
    [
        (make_macos_commands("14.0"), "cpython-3.15-macos-aarch64-none"),
        (make_linux_commands("aarch64", "glibc 2.35"), "3.15"),
    ],
    ids=["macos-14", "arm-linux"],
)
def test_install_script_keeps_python_in_the_data_directory(tmp_path, system, expected_request):
    assert run_install_script(tmp_path, system).returncode == 0

    venv_call, _ = (tmp_path / "uv.log").read_text().splitlines()
    assert f"--managed-python --python {expected_request} " in venv_call
    assert venv_call.endswith(f"python in {tmp_path}/My data/python; no cache 1")


@pytest.mark.parametrize(("python_exit_status", "expected_venv_count"), [(0, 0), (1, 1)])
def test_install_script_recreates_only_a_broken_environment(tmp_path, python_exit_status, expected_venv_count):
    write_script(tmp_path / "My data/program/bin/python", f"exit {python_exit_status}")

    assert run_install_script(tmp_path).returncode == 0

    assert (tmp_path / "uv.log").read_text().count(": venv") == expected_venv_count


def test_install_script_keeps_only_the_cpu_plugin(tmp_path):
    library_directory = tmp_path / "My data/program/lib/python3.15/site-packages/openvino/libs"
    library_directory.mkdir(parents=True)
    for device in ("cpu", "gpu", "npu"):
        (library_directory / f"libopenvino_intel_{device}_plugin.so").touch()

    run_install_script(tmp_path)

    assert [path.name for path in library_directory.iterdir()] == ["libopenvino_intel_cpu_plugin.so"]
