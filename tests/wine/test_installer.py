"""Tests of Install SignSpot.bat. The fixture `windows` has run it once."""

import pytest

SITE_DIRECTORY = "program/Lib/site-packages"


def test_installer_keeps_only_the_cpu_plugin(windows):
    plugin_paths = (windows.home_directory / SITE_DIRECTORY).glob("openvino/libs/openvino_intel_*")

    assert [path.name for path in plugin_paths] == ["openvino_intel_cpu_plugin.dll"]


def test_openvino_needs_the_runtime_that_signspot_loads(windows):
    exit_status, output = windows.run_process(windows.python_path, "-c", "import openvino._pyopenvino")

    assert exit_status == 1
    assert "DLL load failed" in output


@pytest.mark.parametrize(("version", "architecture"), [("win81", "AMD64"), ("win10", "x86"), ("win10", "ARM64")])
def test_installer_refuses_an_unsupported_system(windows, version, architecture):
    windows.set_version(version)
    try:
        exit_status, output = windows.run_installer(PROCESSOR_ARCHITEW6432=architecture)
    finally:
        windows.set_version("win10")

    assert exit_status == 1
    assert "SignSpot needs 64-bit Windows 10" in output
    assert "Installing" not in output


def test_installer_is_not_ready_if_a_network_cannot_run(windows):
    plugin_path = windows.home_directory / SITE_DIRECTORY / "openvino/libs/openvino_intel_cpu_plugin.dll"
    moved_path = plugin_path.rename(windows.root_directory / plugin_path.name)
    try:
        exit_status, output = windows.run_installer(windows.elan_directory)
    finally:
        moved_path.rename(plugin_path)

    assert exit_status == 1
    assert "PROBLEM Tracking networks" in output
    assert "SignSpot is ready" not in output


def test_installer_repairs_an_environment_whose_python_is_missing(windows):
    (windows.home_directory / "program/pyvenv.cfg").write_text("home = C:\\missing\n")
    windows.unpack_packages()

    exit_status, output = windows.run_installer(windows.elan_directory)

    assert "cpython-3.15-windows-x86_64-none" in output
    assert "SignSpot is ready." in output
    assert exit_status == 0


def test_installer_goes_on_without_elan(windows, tmp_path):
    exit_status, output = windows.run_installer(tmp_path, input_bytes=b"\r\n")

    assert "ok      Tracking networks" in output
    assert "SignSpot is ready, without ELAN." in output
    assert exit_status == 0
