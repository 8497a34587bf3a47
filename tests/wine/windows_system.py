"""A Windows system under Wine, with conda-forge's Python and the real wheels, and a fake ELAN that runs in it."""

import os
import subprocess
import zipfile
from pathlib import Path, PureWindowsPath

from uv import find_uv_bin

from tests.support.fake_elan import FakeElan
from tests.support.paths import REPOSITORY_DIRECTORY

PYTHON_VERSION = "3.14"
TIMEOUT_S = 240
# Neither Windows-1252 nor any OEM code page has all of these letters.
DIRECTORY_NAME = "Zoë & Łukasz 手语"
# Java starts a process with this flag.
JAVA_RELAY_CODE = (
    "import subprocess as s, sys; sys.exit(s.call(sys.argv[1:], stdin=0, stdout=1, creationflags=s.CREATE_NO_WINDOW))"
)


def to_windows_value(value):
    """Return a Path as Windows names it, and any other `value` unchanged."""
    return str(PureWindowsPath("Z:", value)) if isinstance(value, Path) else value


class WindowsSystem:
    """This is a Wine prefix under `root_directory`, with Python and ELAN's directories but no Visual C++ runtime."""

    def __init__(self, root_directory):
        self.root_directory = root_directory
        self.base_python_directory = root_directory / "python"
        self.home_directory = root_directory / DIRECTORY_NAME / "data"
        self.elan_directory = root_directory / DIRECTORY_NAME / "ELAN 7.0"
        self.python_path = self.home_directory / "program/Scripts/python.exe"
        excluded_prefixes = ("PYTHON", "PIP_NO_INDEX", "SIGNSPOT", "DISPLAY", "WAYLAND")
        self.environment = {name: value for name, value in os.environ.items() if not name.startswith(excluded_prefixes)}
        self.environment |= {
            "LC_ALL": "C.UTF-8",
            "WINEPREFIX": str(root_directory / "prefix"),
            "WINEDEBUG": "-all",
            # NumPy needs Microsoft's C runtime, which comes with this Python. The rest disables Wine's C++ runtime,
            # its debugger, the host's browser and desktop shortcuts.
            "WINEDLLOVERRIDES": "ucrtbase=n,b;msvcp140=n;winedbg.exe,winebrowser.exe,winemenubuilder.exe=",
            "NoDefaultCurrentDirectoryInExePath": "1",
        }

    def start_process(self, *arguments, working_directory=None, **variables):
        """Start a Windows program whose stderr is merged into its stdout."""
        return subprocess.Popen(
            ["wine", *map(to_windows_value, arguments)],
            cwd=working_directory or self.root_directory,
            env=self.environment | {name: to_windows_value(value) for name, value in variables.items()},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )

    def run_process(self, *arguments, input_bytes=b"", **options):
        """Run a Windows program, and return its exit status and its output."""
        process = self.start_process(*arguments, **options)
        output, _ = process.communicate(input_bytes, TIMEOUT_S)
        return process.returncode, output.decode(errors="replace")

    def start_signspot(self, *arguments):
        return self.start_process(
            self.python_path, "-m", "elan_signspot", *arguments, SIGNSPOT_HOME=self.home_directory
        )

    def run_signspot(self, *arguments, **options):
        command = [self.python_path, "-m", "elan_signspot", *arguments]
        return self.run_process(*command, SIGNSPOT_HOME=self.home_directory, **options)

    def run_installer(self, *arguments, **options):
        """Run Install SignSpot.bat, and return its exit status and its output."""
        return self.run_process(
            *("cmd.exe", "/c", "call", REPOSITORY_DIRECTORY / "Install SignSpot.bat", *arguments),
            SIGNSPOT_HOME=self.home_directory,
            UNPACKED_PACKAGES=self.root_directory / "packages",
            **options,
        )

    def set_version(self, version):
        assert self.run_process("winecfg", "-v", version)[0] == 0

    def unpack_packages(self):
        """Unpack SignSpot and the Windows wheels of its dependencies for the fake uv."""
        platform_options = ["--python-version", PYTHON_VERSION, "--python-platform", "x86_64-pc-windows-msvc"]
        source_options = ["--only-binary", ":all:", "--no-binary", "elan-signspot"]
        source_options += ["--reinstall-package", "elan-signspot", REPOSITORY_DIRECTORY]
        command = [find_uv_bin(), "pip", "install", "--quiet", "--target", self.root_directory / "packages"]
        subprocess.run([*command, *platform_options, *source_options], check=True)

    def install_python(self):
        command = ["micromamba", "create", "--yes", "--quiet", "--prefix", self.base_python_directory]
        command += ["--platform", "win-64", "--channel", "conda-forge", f"python={PYTHON_VERSION}"]
        subprocess.run(command, env=os.environ | {"CONDA_OVERRIDE_WIN": "10"}, check=True)
        # The Python that uv installs has no C++ runtime.
        for path in self.base_python_directory.rglob("msvcp140*.dll"):
            path.unlink()
        # This optional module calls VariantToString, which Wine 8 does not implement.
        (self.base_python_directory / "DLLs/_wmi.pyd").unlink()

    def install_fake_uv(self):
        """Write uv.exe in the format of pip's console scripts: a launcher, a shebang line and a zip archive."""
        launcher_path = self.base_python_directory / "Lib/site-packages/pip/_vendor/distlib/t64.exe"
        shebang = f'#!"{to_windows_value(self.base_python_directory / "python.exe")}"\n'
        archive_path = self.root_directory / "fake_uv.zip"
        with zipfile.ZipFile(archive_path, "w") as archive:
            archive.write(Path(__file__).with_name("fake_uv.py"), "__main__.py")
        uv_path = self.home_directory / "uv/uv.exe"
        uv_path.parent.mkdir(parents=True)
        uv_path.write_bytes(launcher_path.read_bytes() + shebang.encode() + archive_path.read_bytes())


class WindowsElan(FakeElan):
    """This fake ELAN starts the recognizer that is installed on `system`."""

    def __init__(self, system):
        super().__init__(system.elan_directory / "app/extensions")
        self.system = system

    def format_value(self, value):
        return to_windows_value(value)

    def start_process(self, recognizer_element):
        relay_command = [self.system.base_python_directory / "python.exe", "-c", JAVA_RELAY_CODE]
        command = recognizer_element.get("runWin").split()
        return self.system.start_process(*relay_command, *command, working_directory=self.directory)
