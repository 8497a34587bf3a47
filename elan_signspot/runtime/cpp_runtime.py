"""This module supplies the Visual C++ runtime, which OpenVINO's wheel needs and Windows does not always have."""

import ctypes
import os
import struct
import sys
from pathlib import Path

import numpy as np

from elan_signspot.runtime.directories import get_data_directory
from elan_signspot.runtime.files import read_bytes, write_bytes

_LIBRARY_FILENAME = "msvcp140.dll"
# In a PE file, the position of the PE header's offset, and that of the linker's version within that header.
_HEADER_POINTER_OFFSET = 0x3C
_LINKER_VERSION_OFFSET = 26


def load_cpp_runtime() -> None:
    """On Windows, load the copy of msvcp140.dll in NumPy's wheel, unless the system has one that is at least as new.

    Code that was built for version 14.40 or later crashes with an earlier runtime.
    """
    if sys.platform == "win32":
        system_paths = Path(os.environ["SYSTEMROOT"], "System32").glob(_LIBRARY_FILENAME)
        bundled_paths = list(Path(np.__file__).parents[1].glob("numpy.libs/msvcp140-*.dll"))
        newest_path = max([*system_paths, *bundled_paths], key=_read_linker_version, default=None)
        if newest_path in bundled_paths:
            # Windows resolves OpenVINO's import to a loaded library by its filename, to which NumPy adds a hash.
            copy_path = get_data_directory() / "libraries" / newest_path.stem / _LIBRARY_FILENAME
            if not copy_path.exists():
                write_bytes(copy_path, read_bytes(newest_path))
            ctypes.WinDLL(copy_path)


def _read_linker_version(library_path: Path) -> tuple[int, int]:
    content = read_bytes(library_path)
    (header_offset,) = struct.unpack_from("<I", content, _HEADER_POINTER_OFFSET)
    return struct.unpack_from("BB", content, header_offset + _LINKER_VERSION_OFFSET)
