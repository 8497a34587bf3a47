"""A fake of uv.exe for Windows's Python. Wine 8 cannot start the real one, which needs bcryptprimitives.dll.

`venv` creates a real environment. `pip install` moves in the packages that the host's uv has unpacked for Windows.
"""

import os
import shutil
import sys
import venv
from pathlib import Path

if __name__ == "__main__":
    print(ascii(sys.argv[1:]))
    if sys.argv[1] == "venv":
        shutil.copy2 = shutil.copy  # Wine 8 does not implement CopyFile2.
        venv.create(sys.argv[-1], clear=True)
    else:
        site_directory = Path(sys.argv[sys.argv.index("--python") + 1]).parents[1] / "Lib/site-packages"
        if not any(site_directory.iterdir()):
            site_directory.rmdir()
            Path(os.environ["UNPACKED_PACKAGES"]).rename(site_directory)
