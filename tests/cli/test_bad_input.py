"""Test that bad input produces one line with the file and the remedy, exit status 1, and no output file.

Each `corrupt_input` function damages the example, and returns the fragments that the error must contain.
"""

import numpy as np
import pytest

from elan_signspot.formats.video import write_video
from tests.support.assertions import assert_one_line_error
from tests.support.recordings import write_eaf


def delete_eaf(eaf_path, video_path):
    eaf_path.unlink()
    return "story.eaf", "does not exist"


def delete_video(eaf_path, video_path):
    video_path.unlink()
    return "story.mp4", "--media"


def truncate_video(eaf_path, video_path):
    video_path.write_bytes(video_path.read_bytes()[:5000])
    return "story.mp4", "convert it"


def rename_video_to_pose(eaf_path, video_path):
    video_path.rename(video_path.with_suffix(".pose"))
    return "story.pose", "Export the file again"


def truncate_eaf(eaf_path, video_path):
    eaf_path.write_bytes(eaf_path.read_bytes()[:900])
    return "story.eaf", "backup"


def write_blank_video(eaf_path, video_path):
    gray_image = np.full((120, 160, 3), 90, np.uint8)
    write_video(video_path, [(40 * index, gray_image) for index in range(30)], 25)
    return "story.mp4", "no signer", "shows the head, shoulders and hands"


def remove_gloss_tiers(eaf_path, video_path):
    write_eaf(eaf_path, {"Translation": [(0, 900, "hello")]})
    return "story.eaf", "--tier"


@pytest.mark.parametrize(("command", "output_option"), [("spot", "--csv"), ("index", "-o")])
@pytest.mark.parametrize(
    "corrupt_input",
    [
        delete_eaf,
        delete_video,
        truncate_video,
        rename_video_to_pose,
        truncate_eaf,
        write_blank_video,
        remove_gloss_tiers,
    ],
)
def test_command_reports_bad_input_and_writes_nothing(run_cli, story, corrupt_input, command, output_option):
    expected_fragments = corrupt_input(story, story.with_suffix(".mp4"))
    expected_paths = set(story.parent.iterdir())
    result = run_cli(command, story, output_option, story.with_name("output"))
    assert_one_line_error(result, *expected_fragments)
    assert len(result.output.splitlines()) == 1
    assert set(story.parent.iterdir()) == expected_paths


@pytest.mark.parametrize(
    ("options", "expected_fragment"),
    [
        (["--tier", "Signs"], "GlossR S1"),
        (["--segments", "Signs"], "GlossR S1"),
        (["--media", "S2=story.mp4"], "one of: cartoon"),
        (["--model", "story.mp4"], "not a SignSpot model"),
        (["--media-dir", "missing"], "not a directory"),
    ],
)
def test_spot_reports_invalid_option(run_cli, story, monkeypatch, options, expected_fragment):
    monkeypatch.chdir(story.parent)
    assert_one_line_error(run_cli("spot", story, *options), expected_fragment)


def test_media_option_rejects_two_files_for_one_signer(run_cli):
    result = run_cli("spot", "talk.eaf", "--media", "S1=first.mp4", "--media", "S1=second.mp4")
    assert result.exit_code == 2
    assert "first.mp4 and second.mp4 are given for the same signer" in result.stderr
