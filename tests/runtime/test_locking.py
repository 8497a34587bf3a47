import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from elan_signspot import SignSpotError
from elan_signspot.runtime.locking import lock_file


def test_lock_file_keeps_every_concurrent_update(tmp_path):
    path = tmp_path / "count.txt"
    path.write_text("0")

    def increment_count(_):
        with lock_file(path):
            count = int(path.read_text())
            time.sleep(0.02)
            path.write_text(str(count + 1))

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(increment_count, range(8)))
    assert path.read_text() == "8"
    assert list(tmp_path.iterdir()) == [path]


def test_lock_file_excludes_a_writer_that_uses_a_symlink(tmp_path):
    link_path = tmp_path / "link.eaf"
    link_path.symlink_to(tmp_path / "talk.eaf")
    with (
        lock_file(tmp_path / "talk.eaf"),
        pytest.raises(SignSpotError, match="another SignSpot run"),
        lock_file(link_path, timeout_s=0.1),
    ):
        pass


def test_lock_file_breaks_the_lock_of_a_killed_process(tmp_path):
    path = tmp_path / "talk.eaf"
    code = (
        "import os, pathlib, sys; from elan_signspot.runtime.locking import lock_file\n"
        "with lock_file(pathlib.Path(sys.argv[1])): os._exit(0)"
    )
    subprocess.run([sys.executable, "-c", code, path], check=True)
    assert len(list(tmp_path.iterdir())) == 1
    with lock_file(path, timeout_s=10):
        pass
    assert list(tmp_path.iterdir()) == []
