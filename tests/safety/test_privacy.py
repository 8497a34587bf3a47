"""These tests run commands in a network namespace with no route out, while strace logs every address they try."""

import os
import re
import shutil
import subprocess
import sys
from typing import NamedTuple

import pytest

from tests.support.isolated_signs import needs_tensorflow, write_isolated_signs

UNSHARE_COMMAND = ["unshare", "--map-root-user", "--net"]
STRACE_COMMAND = ["strace", "--follow-forks", "--seccomp-bpf", "--trace=connect,sendto,sendmsg,sendmmsg"]


class TracedRun(NamedTuple):
    exit_code: int
    network_calls: list[str]
    home_file_names: set[str]


@pytest.fixture
def run_without_network(tmp_path):
    """Return a function that runs Python with the given arguments and extra environment variables."""
    has_tools = shutil.which("strace") and shutil.which("unshare")
    if not has_tools or subprocess.run([*UNSHARE_COMMAND, "true"]).returncode:
        reason = "needs strace and network namespaces"
        if os.environ.get("CI"):
            pytest.fail(reason)
        pytest.skip(reason)
    log_path = tmp_path / "strace.log"
    home_directory = tmp_path / "user"
    home_directory.mkdir()

    def run_python(*arguments, **variables):
        environment = {name: os.environ[name] for name in ("PATH", "SIGNSPOT_HOME")}
        environment |= {"HOME": str(home_directory), **variables}
        command = [*UNSHARE_COMMAND, *STRACE_COMMAND, "--output", log_path, sys.executable, *map(str, arguments)]
        process = subprocess.run(command, env=environment, capture_output=True)
        return TracedRun(
            exit_code=process.returncode,
            network_calls=re.findall(r".*AF_INET.*", log_path.read_text()),
            home_file_names={path.name for path in home_directory.iterdir()},
        )

    return run_python


def test_strace_logs_a_connection_attempt(run_without_network):
    run = run_without_network("-c", "import socket; socket.socket().connect_ex(('127.0.0.1', 9))")
    assert run.network_calls


def test_spot_opens_no_connection_and_writes_nothing_to_home(run_without_network, story, tmp_path, networks):
    empty_signspot_home = tmp_path / "signspot"
    shutil.copytree(networks, empty_signspot_home / "networks")
    run = run_without_network("-m", "elan_signspot", "spot", story, SIGNSPOT_HOME=str(empty_signspot_home))
    assert run == TracedRun(exit_code=0, network_calls=[], home_file_names=set())


@needs_tensorflow
def test_pretrain_opens_no_connection(run_without_network, tmp_path):
    isolated_directory = write_isolated_signs(tmp_path / "signs")
    run = run_without_network(
        "-m", "elan_signspot", "pretrain", isolated_directory, "-o", tmp_path / "out", "--steps=1"
    )
    assert run.exit_code == 0
    assert run.network_calls == []
    assert "intel" not in run.home_file_names


@pytest.mark.usefixtures("networks")
def test_track_does_not_follow_a_playlist(run_without_network, tmp_path):
    playlist_path = tmp_path / "talk.m3u8"
    playlist_path.write_text("#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\nhttp://127.0.0.1:9/a.ts\n#EXT-X-ENDLIST\n")
    run = run_without_network("-m", "elan_signspot", "track", playlist_path)
    assert run.exit_code == 1
    assert run.network_calls == []
