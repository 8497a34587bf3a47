"""Test that no output of `spot` replaces an input or the output of another input."""

import pytest

from elan_signspot import SignSpotError
from elan_signspot.core.recording import Recording
from elan_signspot.formats.eaf import Eaf
from elan_signspot.suggestion.output_paths import drop_previous_outputs, plan_output_paths, record_output_origin
from tests.support.media_files import NoteCollector, create_files


def write_outputs(input_paths, output=None):
    """Write an empty output for each of `input_paths`, and return the file names."""
    output_paths = plan_output_paths(input_paths, output, in_place=False)
    for input_path, output_path in output_paths.items():
        eaf = Eaf.from_media(input_path, output_path)
        record_output_origin(eaf, Recording(input_path, ()), output_path)
        output_path.write_bytes(eaf.to_bytes())
    return [path.name for path in output_paths.values()]


@pytest.mark.parametrize("second_filename", ["talk.mov", "Talk.mov"])
def test_plan_output_paths_retains_suffix_of_second_video(tmp_path, second_filename):
    paths = create_files(tmp_path, ["talk.mp4", second_filename])

    assert write_outputs(paths) == ["talk.signspot.eaf", f"{second_filename}.signspot.eaf"]


def test_plan_output_paths_preserves_output_of_earlier_run(tmp_path):
    first_path, second_path = create_files(tmp_path, ["talk.mp4", "talk.mov"])
    write_outputs([first_path])

    assert write_outputs([second_path]) == ["talk.mov.signspot.eaf"]
    assert write_outputs([second_path, first_path]) == ["talk.mov.signspot.eaf", "talk.signspot.eaf"]


def test_plan_output_paths_rejects_equal_names_in_output_directory(tmp_path):
    first_path, second_path, case_variant = create_files(tmp_path, ["a/talk.pose", "b/talk.pose", "c/TALK.pose"])
    with pytest.raises(SignSpotError, match="output of both"):
        write_outputs([first_path, case_variant], tmp_path)

    assert write_outputs([first_path], tmp_path) == write_outputs([first_path], tmp_path)
    with pytest.raises(SignSpotError, match="output of both"):
        write_outputs([second_path], tmp_path)


@pytest.mark.parametrize("in_place", [False, True])
def test_plan_output_paths_rejects_output_that_is_an_input(tmp_path, in_place):
    paths = create_files(tmp_path, ["talk.mp4", "talk.signspot.eaf"])

    with pytest.raises(SignSpotError, match="would replace this input"):
        plan_output_paths(paths, None, in_place=in_place)


def test_drop_previous_outputs_retains_only_eaf_of_recording(tmp_path):
    paths = create_files(tmp_path, ["a.eaf", "b.signspot.eaf", "a.signspot.eaf"])
    progress = NoteCollector()

    assert drop_previous_outputs(paths, explicit_paths=[tmp_path], progress=progress) == paths[:2]
    assert "a.signspot.eaf: it is the output of a.eaf" in progress.text
