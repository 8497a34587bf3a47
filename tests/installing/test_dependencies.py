"""Tests that every dependency has a wheel for each supported system. They query the package index."""

import os
import subprocess
import sys
import tomllib

import pytest
from packaging.requirements import Requirement
from uv import find_uv_bin

from tests.support.paths import REPOSITORY_DIRECTORY

PYPROJECT_PATH = REPOSITORY_DIRECTORY / "pyproject.toml"
# These are the oldest systems that the installers accept.
PLATFORMS = ("x86_64-pc-windows-msvc", "aarch64-apple-darwin", "x86_64-manylinux_2_28", "aarch64-manylinux_2_35")


def resolve_wheels(platform, python_version, macos_version="14.0"):
    """Resolve the base install with uv, which unlike pip evaluates markers for the target system."""
    command = [find_uv_bin(), "pip", "compile", PYPROJECT_PATH, "--only-binary", ":all:", "--python", sys.executable]
    command += ["--python-platform", platform, "--python-version", python_version]
    environment = os.environ | {"MACOSX_DEPLOYMENT_TARGET": macos_version}
    return subprocess.run(command, env=environment, capture_output=True, text=True)


@pytest.mark.parametrize("python_version", ["3.14", "3.15"])
@pytest.mark.parametrize("platform", PLATFORMS)
def test_base_install_resolves_as_wheels_without_optional_libraries(platform, python_version):
    result = resolve_wheels(platform, python_version)

    assert result.returncode == 0, result.stderr
    package_names = {line.partition("==")[0] for line in result.stdout.splitlines()}
    assert "openvino" in package_names
    assert package_names.isdisjoint({"distributed", "keras", "matplotlib", "scipy", "tensorflow"})


def test_base_install_has_no_wheels_for_macos_13():
    result = resolve_wheels("aarch64-apple-darwin", "3.15", macos_version="13.0")

    assert "No solution found" in result.stderr


@pytest.mark.parametrize(("kernel_release", "is_allowed"), [("23.6.0", False), ("24.0.0", True)])
def test_opencv_5_1_is_excluded_only_on_macos_14(kernel_release, is_allowed):
    environment = {"sys_platform": "darwin", "platform_release": kernel_release}
    requirements = map(Requirement, tomllib.loads(PYPROJECT_PATH.read_text())["project"]["dependencies"])

    specifiers = [
        requirement.specifier
        for requirement in requirements
        if "opencv" in requirement.name and (not requirement.marker or requirement.marker.evaluate(environment))
    ]

    assert all("5.1.0" in specifier for specifier in specifiers) == is_allowed
