"""Tests of the output paths that ELAN sends."""

import sys

import pytest

from elan_signspot.core.errors import SignSpotError
from elan_signspot.elan.protocol import write_tier_file, write_timeseries_file
from elan_signspot.elan.result_paths import prepare_result_path
from tests.support.fake_elan import write_elan_tier_file

FOREIGN_PATH = "/Users/anna/talk_result1.xml" if sys.platform == "win32" else r"C:\Users\anna\talk_result1.xml"


@pytest.mark.parametrize("path", [FOREIGN_PATH, "talk_result1.xml", "{}/unmounted/talk_result1.xml"])
def test_prepare_result_path_refuses_a_path_from_another_computer(tmp_path, monkeypatch, path):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(SignSpotError, match=r"does not exist on this computer\. Empty the field"):
        prepare_result_path("result", {"result": path.format(tmp_path)})
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("write_result", [write_tier_file, write_timeseries_file])
def test_prepare_result_path_deletes_an_earlier_result(tmp_path, write_result):
    path = tmp_path / "result.xml"
    write_result(path, {"name": {}})
    assert prepare_result_path("result", {"result": str(path)}) == path
    assert not path.exists()


@pytest.mark.parametrize("filename", ["exported.xml", "input.xml", "empty.eaf"])
def test_prepare_result_path_keeps_a_file_of_the_user(tmp_path, filename):
    write_elan_tier_file(tmp_path / "exported.xml", [(0, 500, "HOUSE")])
    write_tier_file(tmp_path / "input.xml", {"name": []})
    (tmp_path / "empty.eaf").touch()
    with pytest.raises(SignSpotError, match="would be overwritten"):
        prepare_result_path("result", {"result": str(tmp_path / filename), "examples": str(tmp_path / "input.xml")})
    assert (tmp_path / filename).exists()
