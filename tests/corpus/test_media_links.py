"""Test matching files to links by content and whole path."""

import pytest

from elan_signspot import SignSpotError
from elan_signspot.corpus.media_links import find_linking_eafs, find_origin_ms
from elan_signspot.formats.eaf import Eaf
from tests.support.media_files import create_files
from tests.support.recordings import write_eaf

CAMERA_LINKS = [("./cam1/video.mp4", 100), ("./cam2/video.mp4", 200)]
STALE_CAMERA_LINKS = [("file:///C:/old/cam1/video.mp4", 100), ("file://server/share/Cam2/video.mp4", 200)]


@pytest.mark.parametrize(
    ("links", "filename", "expected_ms"),
    [
        ([("./talk.wav", 4000), "./talk.mp4"], "talk.mp4", 0),
        ([("./talk.wav", 4000), ("./talk.mp4", 40)], "talk.pose", 40),
        ([("./talk.mp3", 4000), ("./take.mp4", 40)], "talk.pose", 40),
        ([("/old/talk.mov", 4000), ("/old/talk.mp4", 40)], "talk.mp4", 40),
        (CAMERA_LINKS, "cam2/video.mp4", 200),
        (CAMERA_LINKS, "cam2/video.pose", 200),
        (STALE_CAMERA_LINKS, "media/cam2/video.mp4", 200),
        (STALE_CAMERA_LINKS, "poses/cam1/video.pose", 100),
    ],
)
def test_find_origin_ms_uses_link_of_file(tmp_path, links, filename, expected_ms):
    (media_path,) = create_files(tmp_path, [filename])
    eaf = Eaf.from_file(write_eaf(tmp_path / "talk.eaf", {}, links))

    assert find_origin_ms(eaf, media_path) == expected_ms


def test_find_origin_ms_prefers_content_to_name(tmp_path):
    create_files(tmp_path, ["cam1/video.mp4"])
    _, copy_path = create_files(tmp_path, ["cam2/video.mp4", "copies/cam1/video.mp4"], content="second camera")
    eaf = Eaf.from_file(write_eaf(tmp_path / "talk.eaf", {}, CAMERA_LINKS))

    assert find_origin_ms(eaf, copy_path) == 200


@pytest.mark.parametrize(
    ("links", "filename"),
    [(CAMERA_LINKS, "video.pose"), (CAMERA_LINKS, "talk.pose"), ([("./talk.wav", 4000)], "talk.mp4")],
)
def test_find_origin_ms_rejects_ambiguous_offset(tmp_path, links, filename):
    (media_path,) = create_files(tmp_path, [filename])
    eaf = Eaf.from_file(write_eaf(tmp_path / "talk.eaf", {}, links))

    with pytest.raises(SignSpotError, match=f"{filename} is ambiguous"):
        find_origin_ms(eaf, media_path)


def test_find_linking_eafs_matches_content_and_whole_path(tmp_path):
    video_path, _ = create_files(tmp_path, ["may/video.mp4", "copy/renamed.mp4"], content="may")
    create_files(tmp_path, ["june/video.mp4"])
    expected = [
        write_eaf(tmp_path / "may/a.eaf", {}, ["./video.mp4"]),
        write_eaf(tmp_path / "stale.EAF", {}, ["file:///old/may/video.mp4"]),
        write_eaf(tmp_path / "copy/b.eaf", {}, ["./renamed.mp4"]),
    ]
    write_eaf(tmp_path / "june/c.eaf", {}, ["./video.mp4"])
    write_eaf(tmp_path / "june/d.eaf", {}, ["file:///old/video.mp4"])
    write_eaf(tmp_path / "e.eaf", {}, ["file:///old/june/video.mp4"])
    write_eaf(tmp_path / "audio.eaf", {}, ["./video.wav"])

    assert find_linking_eafs(video_path) == expected
