"""Tests of SignSpot as installed from a wheel and from a git URL, run outside the repository."""

import os
import subprocess
import sys

import pytest
from hatchling.builders.wheel import WheelBuilder
from uv import find_uv_bin

from tests.support.eaf import read_annotations, read_suggestions
from tests.support.paths import REPOSITORY_DIRECTORY
from tests.support.review_client import TIMEOUT_S, ReviewClient, read_review_url

# A None in `sys.modules` makes the import fail, as it would in the base install.
MAIN_CODE = """
import sys
sys.modules.update(dict.fromkeys(["distributed", "keras", "scipy", "tensorflow"]))
import elan_signspot.cli.main as cli
print(cli.__file__, flush=True)
cli.main()
"""


def build_wheel(directory):
    (wheel_path,) = WheelBuilder(str(REPOSITORY_DIRECTORY)).build(directory=str(directory), versions=["standard"])
    return wheel_path


def commit_working_tree(directory):
    """Commit the working tree to a new repository in `directory`, and return its URL."""
    subprocess.run(["git", "init", "--quiet", "--bare", directory], check=True)
    command = ["git", f"--git-dir={directory}", f"--work-tree={REPOSITORY_DIRECTORY}"]
    command += ["-c", "user.name=test", "-c", "user.email=test@localhost"]
    subprocess.run([*command, "add", "--all"], cwd=REPOSITORY_DIRECTORY, check=True)
    subprocess.run([*command, "commit", "--quiet", "--message=Test"], check=True)
    return f"git+{directory.as_uri()}"


@pytest.fixture(scope="module", params=[build_wheel, commit_working_tree], ids=["wheel", "git"])
def site_directory(request, tmp_path_factory):
    """Install SignSpot without its dependencies, and return the directory that holds it."""
    directory = tmp_path_factory.mktemp("site")
    requirement = request.param(tmp_path_factory.mktemp("source"))
    command = [find_uv_bin(), "pip", "install", "--python", sys.executable, "--target", directory, requirement]
    subprocess.run([*command, "--no-deps", "--no-build-isolation", "--no-cache", "--compile-bytecode"], check=True)
    return directory


@pytest.fixture
def start_cli(site_directory, tmp_path):
    """Return a function that starts `signspot` in `tmp_path`, and asserts that it is the one in `site_directory`."""

    def start_command(*arguments):
        process = subprocess.Popen(
            [sys.executable, "-c", MAIN_CODE, *arguments],
            cwd=tmp_path,
            env=os.environ | {"PYTHONPATH": str(site_directory)},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
        assert process.stdout.readline().startswith(os.fsencode(site_directory))
        return process

    return start_command


def wait_for_success(process):
    output, _ = process.communicate()
    assert process.returncode == 0, output


@pytest.mark.usefixtures("networks")
def test_install_copies_all_recognizer_files(start_cli, tmp_path):
    (tmp_path / "extensions").mkdir()

    wait_for_success(start_cli("install", "extensions"))

    expected = {path.name for name in ("cmdi", "recognizer") for path in (REPOSITORY_DIRECTORY / name).iterdir()}
    actual = {path.name for path in tmp_path.glob("extensions/signspot/*")}
    assert expected < actual


def test_spot_finds_the_signs_of_the_example(start_cli, story):
    wait_for_success(start_cli("spot", story))

    suggestions = read_suggestions(story.with_name("story.signspot.eaf"))
    assert len(suggestions["SignSpot_S1_R_gloss"]) == 12


def test_review_serves_the_page_and_writes_a_gloss(start_cli, story):
    row = (20_000, 20_400, "HOUSE")
    with start_cli("review", story, "--no-browser", "--port", "0") as process:
        try:
            url = read_review_url(process.stdout)
            client = ReviewClient(url)
            assert b"main.js" in client.send_request("").body
            client.confirm_rows([row])
            client.post_json("finish")
            assert process.wait(TIMEOUT_S) == 0
        finally:
            process.kill()

    assert read_annotations(story, "GlossR S1")[-1] == row


def test_evaluate_cross_validates_and_draws_plots(start_cli, story):
    report_path = story.with_name("report.html")

    wait_for_success(start_cli("evaluate", story, "--report", report_path))

    assert report_path.read_text("utf-8").count("<svg") == 5
