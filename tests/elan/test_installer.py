"""Tests of `signspot install` and `signspot uninstall`, and of the installed menu entries."""

from pathlib import Path

import pytest

from elan_signspot.elan.installer import find_extension_directories, find_installations
from tests.support.assertions import assert_one_line_error
from tests.support.fake_elan import PARAMETER_TAGS


def test_installed_entries_declare_parameters_that_elan_displays(elan):
    assert len({entry.find("recognizer").get("info") for entry in elan.entries.values()}) == 5
    for entry in elan.entries.values():
        for parameter in entry.iter(*PARAMETER_TAGS):
            assert parameter.get("info")
            assert len(parameter.text) >= 3
        assert {parameter.get("level", "basic") for parameter in entry.iter("input")} == {"basic", "advanced"}
        assert (elan.directory / entry.findtext("documentation")).is_file()


@pytest.mark.parametrize("app_directory", ["ELAN_7.0/app", "ELAN_7.0.app/Contents/app", "elan-7.0/lib/app"])
def test_find_extension_directories_supports_each_platform_layout(tmp_path, monkeypatch, app_directory):
    (tmp_path / app_directory).mkdir(parents=True)
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    assert tmp_path / app_directory / "extensions" in find_extension_directories()


def test_install_rejects_a_directory_without_elan(tmp_path, run_cli):
    assert_one_line_error(run_cli("install", tmp_path), "is not an ELAN installation")


def test_install_updates_a_copy_outside_the_default_locations(elan, tmp_path, monkeypatch, run_cli):
    (tmp_path / "ELAN_7.1/lib/app").mkdir(parents=True)
    monkeypatch.setattr("elan_signspot.elan.installer._list_search_directories", lambda: [tmp_path])
    menu_entry_path = elan.directory / "suggest.cmdi"
    expected_content = menu_entry_path.read_bytes()
    menu_entry_path.write_text("from an earlier release")
    assert run_cli("install").exit_code == 0
    assert menu_entry_path.read_bytes() == expected_content


def test_uninstall_deletes_only_installed_files(elan, elan_directory, run_cli):
    (elan.directory / "my notes.txt").touch()
    assert elan.directory in find_installations()
    assert run_cli("uninstall", elan_directory).exit_code == 0
    assert [path.name for path in elan.directory.iterdir()] == ["my notes.txt"]


@pytest.mark.parametrize("command", ["install", "uninstall"])
def test_install_and_uninstall_delete_the_obsolete_files_of_release_0_2(elan, elan_directory, run_cli, command):
    for filename in ("accept.cmdi", "accept.png", "suggest.png", "my picture.png"):
        (elan.directory / filename).touch()
    assert run_cli(command, elan_directory).exit_code == 0
    assert not list(elan.directory.glob("accept.*"))
    assert not (elan.directory / "suggest.png").exists()
    assert (elan.directory / "my picture.png").exists()
