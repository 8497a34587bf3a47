"""Test that a directory walk follows links, and names what it skips."""

import os

import pytest

from elan_signspot.corpus.directory_listing import list_files, select_trackable_files
from tests.support.media_files import NoteCollector, create_files


def list_relative_paths(directory):
    progress = NoteCollector()
    paths = list_files(directory, progress)
    return [path.relative_to(directory).as_posix() for path in paths], progress.text


def test_list_files_follows_linked_directories_once(tmp_path):
    create_files(tmp_path, ["corpus/z/a.eaf", "archive/b.eaf", "unrelated.eaf"])
    targets = {"corpus/linked": "archive", "corpus/alias": "corpus/z", "archive/back": "corpus", "corpus/up": "."}
    for link, target in targets.items():
        (tmp_path / link).symlink_to(tmp_path / target)

    paths, notes = list_relative_paths(tmp_path / "corpus")

    assert paths == ["linked/b.eaf", "z/a.eaf"]
    assert all(f"{name}: " in notes for name in ("alias", "back", "up"))


def test_list_files_names_broken_links_and_hidden_entries(tmp_path):
    create_files(tmp_path, ["a.eaf", "._a.eaf", ".DS_Store", ".old/b.eaf"])
    (tmp_path / "unmounted").symlink_to(tmp_path / "missing")
    (tmp_path / "cycle.mp4").symlink_to(tmp_path / "cycle.mp4")

    paths, notes = list_relative_paths(tmp_path)

    assert paths == ["a.eaf"]
    assert all(name in notes for name in ("unmounted", "cycle.mp4", ".old"))
    assert "._a" not in notes


def test_list_files_names_unreadable_directory(tmp_path, monkeypatch):
    create_files(tmp_path, ["a.eaf", "private/b.eaf"])
    scan_directory = os.scandir

    def scan_unless_private(path):
        if path.name == "private":
            raise PermissionError(13, "Permission denied")
        return scan_directory(path)

    with monkeypatch.context() as patch:
        patch.setattr(os, "scandir", scan_unless_private)
        paths, notes = list_relative_paths(tmp_path)

    assert paths == ["a.eaf"]
    assert "private: the directory cannot be read (Permission denied)" in notes


@pytest.mark.parametrize(
    ("filename", "is_named"),
    [("a.braw", True), ("a.ts", True), ("CNGT0001_S001_f.mpg", True), ("a.eaf.001", False), ("a.wav", False)],
)
def test_select_trackable_files_names_possible_videos(tmp_path, filename, is_named):
    progress = NoteCollector()

    assert select_trackable_files([tmp_path / "b.FLV", tmp_path / filename], progress) == [tmp_path / "b.FLV"]
    assert (filename in progress.text) == is_named
