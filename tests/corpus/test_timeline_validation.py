"""Test deciding whether two EAFs annotate the same recording at the same offset."""

import pytest

from elan_signspot import SignSpotError
from elan_signspot.corpus.reader import CorpusReader
from elan_signspot.corpus.timeline_validation import record_media_digests, validate_same_timeline
from elan_signspot.formats.eaf import Eaf
from tests.support.media_files import create_files
from tests.support.recordings import write_eaf

TIERS = {"Gloss": [(0, 100, "A"), (100, 200, "B"), (200, 300, "C")]}


def validate_links(directory, source_links, target_links, tiers=None):
    source_path = write_eaf(directory / "may/talk.eaf", tiers or {}, source_links)
    target_path = write_eaf(directory / "june/talk.eaf", tiers or {}, target_links)
    validate_same_timeline(Eaf.from_file(source_path), Eaf.from_file(target_path))


@pytest.mark.parametrize(
    ("filename", "links"),
    [("talk.mp4", ["./talk.mp4"]), ("talk.mp4", ["/old/talk.mp4"]), ("talk.pose", []), ("talk.pose", ["/old/v.mp4"])],
)
def test_validate_same_timeline_compares_content(tmp_path, filename, links):
    create_files(tmp_path, [f"may/{filename}", f"june/{filename}"], content="copy")
    validate_links(tmp_path, links, links)

    create_files(tmp_path, [f"june/{filename}"], content="diff")
    with pytest.raises(SignSpotError, match="different video"):
        validate_links(tmp_path, links, links, TIERS)


@pytest.mark.parametrize(
    ("source_links", "target_links", "tiers"),
    [
        (["file:///old/may/talk.mp4"], ["file:/old/may/talk.mp4"], None),
        (["file:///Users/anna/talk.mp4"], ["file:///C:/videos/talk.mp4"], TIERS),
        ([("/old/talk.wav", 40), "/old/talk.mp4"], ["/old/talk.mp4", ("/old/face.mp4", 80)], None),
        ([], [], TIERS),
    ],
)
def test_validate_same_timeline_accepts_missing_media(tmp_path, source_links, target_links, tiers):
    validate_links(tmp_path, source_links, target_links, tiers)


@pytest.mark.parametrize(
    ("source_links", "target_links", "expected_message"),
    [
        (["file:///old/may/talk.mp4"], ["file:///old/june/talk.mp4"], "different video"),
        (["./video/talk.mp4"], ["./video/talk.mp4"], "different video"),
        (["/old/stimulus.mp4", "/old/anna.mp4"], ["/old/stimulus.mp4", "/old/ben.mp4"], "different video"),
        (["/a/v.mp4", ("/b/v.mp4", 40)], [("/a/v.mp4", 40), "/b/v.mp4"], "offset is 40 ms"),
        ([], [("/old/talk.mp4", 40)], "no media or annotations show"),
    ],
)
def test_validate_same_timeline_rejects_other_links(tmp_path, source_links, target_links, expected_message):
    with pytest.raises(SignSpotError, match=expected_message):
        validate_links(tmp_path, source_links, target_links)


def test_validate_same_timeline_identifies_moved_output_by_recorded_digest(tmp_path):
    create_files(tmp_path, ["may/talk.pose", "june/talk.pose"])
    may_path, june_path = (write_eaf(tmp_path / month / "talk.eaf", {}) for month in ("may", "june"))
    output = Eaf.from_file(write_eaf(tmp_path / "out/talk.signspot.eaf", {}))
    record_media_digests(output, CorpusReader().read_recording(may_path))

    validate_same_timeline(output, Eaf.from_file(may_path))
    with pytest.raises(SignSpotError, match="different video"):
        validate_same_timeline(output, Eaf.from_file(june_path))
