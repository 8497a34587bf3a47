"""Test reading and editing EAF documents."""

from pathlib import Path

import pytest

from elan_signspot import SignSpotError
from elan_signspot.core.annotation import Annotation
from elan_signspot.formats.eaf import Eaf, ExternalLink
from elan_signspot.formats.eaf_editing import add_annotations, add_tier

EAF_PATH = Path("a.eaf")
DOCUMENT = b"""<ANNOTATION_DOCUMENT><HEADER><PROPERTY NAME="lastUsedAnnotationId">40</PROPERTY></HEADER><TIME_ORDER>
<TIME_SLOT TIME_SLOT_ID="ts1" TIME_VALUE="100"/><TIME_SLOT TIME_SLOT_ID="ts9"/>
<TIME_SLOT TIME_SLOT_ID="ts2" TIME_VALUE="900"/></TIME_ORDER>
<TIER TIER_ID="top"><ANNOTATION><ALIGNABLE_ANNOTATION ANNOTATION_ID="a1" TIME_SLOT_REF1="ts1" TIME_SLOT_REF2="ts2">
<ANNOTATION_VALUE>whole</ANNOTATION_VALUE></ALIGNABLE_ANNOTATION></ANNOTATION></TIER>
<TIER TIER_ID="part"><ANNOTATION><ALIGNABLE_ANNOTATION ANNOTATION_ID="a2" TIME_SLOT_REF1="ts1" TIME_SLOT_REF2="ts9">
<ANNOTATION_VALUE>part</ANNOTATION_VALUE></ALIGNABLE_ANNOTATION></ANNOTATION></TIER>
<TIER TIER_ID="note"><ANNOTATION><REF_ANNOTATION ANNOTATION_ID="a3" ANNOTATION_REF="a1">
<ANNOTATION_VALUE>note</ANNOTATION_VALUE></REF_ANNOTATION></ANNOTATION></TIER></ANNOTATION_DOCUMENT>"""


@pytest.mark.parametrize(("tier_name", "has_exact_times"), [("top", True), ("part", False), ("note", True)])
def test_read_annotations_inherits_missing_times_from_enclosing_span(tier_name, has_exact_times):
    (actual,) = Eaf(EAF_PATH, DOCUMENT).read_annotations(tier_name)

    assert (actual.start_ms, actual.end_ms) == (100, 900)
    assert actual.has_exact_times == has_exact_times


def test_add_annotations_orders_slots_by_time_and_continues_from_last_used_id():
    eaf = Eaf(EAF_PATH, DOCUMENT)
    add_tier(eaf, "new", type_name="type")
    add_annotations(eaf, "new", [Annotation(0, 500, "<A&B>"), Annotation(500, 1000, "C")])

    actual = Eaf(EAF_PATH, eaf.to_bytes())
    assert [slot.get("TIME_VALUE") for slot in actual.time_order] == ["0", "100", None, "500", "500", "900", "1000"]
    actual_annotations = [(annotation.id, annotation.value) for annotation in actual.read_annotations("new")]
    assert actual_annotations == [("a41", "<A&B>"), ("a42", "C")]
    assert actual.get_property("lastUsedAnnotationId") == "42"


@pytest.mark.parametrize(
    ("original", "replacement", "expected_message"),
    [
        (b'ANNOTATION_REF="a1"', b'ANNOTATION_REF="a3"', "line 8 has a reference that cannot be resolved"),
        (b'"900"', b'"0.9"', "TIME_VALUE='0.9' on line 3 is not a time in whole milliseconds"),
        (b'"900"', b'"9000000000000"', "TIME_VALUE='9000000000000' on line 3 exceeds the limit"),
        (b"<ANNOTATION_DOCUMENT>", b'<!DOCTYPE x [<!ENTITY e "e">]><ANNOTATION_DOCUMENT>', "DOCTYPE"),
    ],
)
def test_eaf_reports_cause_of_invalid_document(original, replacement, expected_message):
    with pytest.raises(SignSpotError, match=expected_message):
        Eaf(EAF_PATH, DOCUMENT.replace(original, replacement)).read_annotations("note")


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        ("file:///data/a b.mp4", "/data/a b.mp4"),
        ("file:/data/a%20b.mp4", "/data/a b.mp4"),
        ("file:///data/100%25.mp4", "/data/100%25.mp4"),
        ("file://localhost/data/a.mp4", "/data/a.mp4"),
        ("FILE:./video/a.mp4", "base/video/a.mp4"),
        ("file://../video/a.mp4", "base/../video/a.mp4"),
        ("file://D:/video/a.mp4", Path("base") / "D:/video/a.mp4"),
        ("file:///D|/video/a.mp4", Path("base") / "D:/video/a.mp4"),
        ("..\\video\\a.mp4", "base/../video/a.mp4"),
        ("https://corpus.invalid/videos/a.mp4", "base/a.mp4"),
        ("file://server.invalid/share/a.mp4", "base/a.mp4"),
        ("file:////server.invalid/share/a.mp4", "base/a.mp4"),
    ],
)
def test_get_candidate_paths_converts_url_to_local_path(url, expected):
    assert Path(expected) in ExternalLink(url).get_candidate_paths(Path("base"))


def test_media_links_includes_legacy_media_file_attribute():
    eaf = Eaf(EAF_PATH, DOCUMENT.replace(b"<HEADER>", b'<HEADER MEDIA_FILE="file:/data/a.mpg">'))

    assert eaf.media_links == [ExternalLink("file:/data/a.mpg")]
