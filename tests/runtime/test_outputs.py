import pytest

from elan_signspot import SignSpotError
from elan_signspot.runtime.outputs import ResultFile, require_distinct_outputs
from tests.support.media_files import read_directory


def has_result_header(path):
    return path.read_bytes().startswith(b"header")


def test_result_file_replaces_an_unedited_result_without_a_backup(tmp_path):
    for content in b"header 1", b"header 2":
        ResultFile(tmp_path / "a.csv", has_result_header).write_bytes(content)
    assert read_directory(tmp_path) == {"a.csv": b"header 2"}


def test_result_file_backs_up_an_edited_result(tmp_path):
    result_file = ResultFile(tmp_path / "a.csv", has_result_header)
    result_file.write_bytes(b"header 1")
    result_file.path.write_bytes(b"header, edited")
    result_file.write_bytes(b"header 2")
    assert read_directory(tmp_path) == {"a.csv": b"header 2", "a.csv.1.bak": b"header, edited"}


def test_result_file_refuses_a_foreign_file_that_appears_during_the_work(tmp_path):
    result_file = ResultFile(tmp_path / "a.csv", has_result_header)
    result_file.path.write_bytes(b"notes")
    with pytest.raises(SignSpotError, match="not an earlier result"):
        result_file.write_bytes(b"header")
    assert read_directory(tmp_path) == {"a.csv": b"notes"}


def test_result_file_refuses_a_link_to_an_input(tmp_path):
    input_path = tmp_path / "input.csv"
    input_path.write_bytes(b"header")
    (tmp_path / "link.csv").hardlink_to(input_path)
    with pytest.raises(SignSpotError, match="overwrite an input"):
        ResultFile(tmp_path / "link.csv", has_result_header, [input_path])


def test_require_distinct_outputs_refuses_two_spellings_of_one_path(tmp_path):
    with pytest.raises(SignSpotError, match="two outputs"):
        require_distinct_outputs([tmp_path / "a", None, tmp_path / "b/../a"])
