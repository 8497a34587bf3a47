"""Test that saving suggestions keeps other work, links and permissions."""

import stat
from concurrent.futures import ThreadPoolExecutor

import pytest
from lxml import etree

from elan_signspot import SignSpotError, accept
from elan_signspot.core.intervals import IntervalSet, Span
from elan_signspot.reviewing.tier_plan import RunScope
from tests.support.eaf import edit_eaf, read_annotations, read_suggestions
from tests.support.lexicons import add_vocabulary
from tests.support.recordings import write_eaf
from tests.support.review import set_annotation_value
from tests.support.suggestions import write_suggestions

TIER = "SignSpot_signer_any_gloss"
REFERENCE = (0, 500, "HELLO")
SUN = (1000, 1500, "SUN")
HOUSE = (2000, 2500, "HOUSE")
SEGMENT = (3000, 3500, "")
HOUSE_SCOPE = RunScope(glosses=frozenset({"HOUSE"}), includes_empty_segments=False)


@pytest.fixture
def eaf_path(tmp_path):
    (tmp_path / "talk.mp4").write_bytes(b"video")
    return write_eaf(tmp_path / "talk.eaf", {"Gloss": [REFERENCE]}, ["./talk.mp4"])


@pytest.fixture
def output_path(eaf_path):
    return write_suggestions(eaf_path, [SUN, HOUSE, SEGMENT], output_path=eaf_path.with_name("talk.signspot.eaf"))


@pytest.mark.parametrize(
    ("scope", "new_rows", "expected_rows"),
    [
        (HOUSE_SCOPE, [(1000, 1500, "HOUSE"), (4000, 4500, "HOUSE")], [SUN, SEGMENT, (4000, 4500, "HOUSE")]),
        (HOUSE_SCOPE, [(3040, 3540, "HOUSE")], [SUN, (3040, 3540, "HOUSE")]),
        (HOUSE_SCOPE, [(1490, 2000, "HOUSE")], [SUN, (1500, 2000, "HOUSE"), SEGMENT]),
        (RunScope(glosses=frozenset()), [(1000, 1500, ""), (4000, 4500, "")], [SUN, HOUSE, (4000, 4500, "")]),
        (RunScope(intervals=IntervalSet([Span(900, 1500)])), [(900, 1500, "X")], [(900, 1500, "X"), HOUSE, SEGMENT]),
    ],
)
def test_limited_run_replaces_only_suggestions_in_scope(output_path, scope, new_rows, expected_rows):
    write_suggestions(output_path, new_rows, scope=scope)
    assert read_suggestions(output_path) == {TIER: expected_rows}


def test_rerun_replaces_unedited_output_without_backup(eaf_path, output_path):
    write_eaf(eaf_path, {"Gloss": [REFERENCE, SUN]})
    write_suggestions(eaf_path, [(2000, 2500, "WALK")], output_path=output_path)
    assert not list(eaf_path.parent.glob("*.bak"))


@pytest.mark.parametrize("new_tiers", [{}, {"Gloss": [(0, 500, "WALK")]}, {"Gloss": [(0, 400, "HELLO")]}])
def test_rerun_backs_up_output_with_only_copy_of_gloss(eaf_path, output_path, new_tiers):
    expected_content = output_path.read_bytes()
    write_eaf(eaf_path, new_tiers)
    write_suggestions(eaf_path, [], output_path=output_path)
    assert output_path.with_name("talk.signspot.eaf.1.bak").read_bytes() == expected_content


def test_rerun_backs_up_output_with_only_copy_of_corrected_suggestion(eaf_path):
    write_suggestions(eaf_path, [SUN])
    set_annotation_value(eaf_path, 0, TIER, "WALK")
    output_path = write_suggestions(eaf_path, [], output_path=eaf_path.with_name("copy.eaf"))
    write_eaf(eaf_path, {"Gloss": [REFERENCE]})
    write_suggestions(eaf_path, [SUN], output_path=output_path)
    assert read_suggestions(output_path.with_name("copy.eaf.1.bak")) == {TIER: [(1000, 1500, "WALK")]}


def test_limited_run_backs_up_output_with_other_suggestions_once(eaf_path, output_path):
    for _ in range(2):
        write_suggestions(eaf_path, [HOUSE], output_path=output_path, scope=HOUSE_SCOPE)
    (backup_path,) = eaf_path.parent.glob("*.bak")
    assert read_suggestions(backup_path) == {TIER: [SUN, HOUSE, SEGMENT]}


def test_in_place_run_keeps_glosses_accepted_while_tracking(output_path):
    def accept_first_sign():
        accept(output_path, spans=[(1000, 1500)], in_place=True)

    write_suggestions(output_path, [(1000, 1500, "WALK"), (2000, 2500, "THINK")], while_tracking=accept_first_sign)

    assert read_annotations(output_path, "Gloss") == [REFERENCE, SUN]
    assert read_suggestions(output_path) == {TIER: [(2000, 2500, "THINK")]}


def test_in_place_run_rejects_offset_changed_while_tracking(eaf_path):
    def set_offset():
        edit_eaf(eaf_path, lambda root: root.find("HEADER/MEDIA_DESCRIPTOR").set("TIME_ORIGIN", "500"))

    with pytest.raises(SignSpotError, match="media links were changed"):
        write_suggestions(eaf_path, [SUN], while_tracking=set_offset)


def test_concurrent_accepts_keep_all_updates(eaf_path):
    rows = [(1000 * number, 1000 * number + 500, "SUN") for number in range(1, 7)]
    output_path = write_suggestions(eaf_path, rows, output_path=eaf_path.with_name("copy.eaf"))
    with ThreadPoolExecutor(len(rows)) as executor:
        list(executor.map(lambda row: accept(output_path, spans=[row[:2]], into=eaf_path), rows))
    assert read_annotations(eaf_path, "Gloss") == [REFERENCE, *rows]


def test_in_place_run_rejects_symlink_to_file_that_is_open_in_elan(eaf_path):
    link_path = eaf_path.with_name("link.eaf")
    link_path.symlink_to(eaf_path)
    eaf_path.with_name("~talk.eaf.lock").touch()
    with pytest.raises(SignSpotError, match="open in ELAN"):
        write_suggestions(link_path, [SUN])


def test_copies_are_no_more_readable_than_source(eaf_path):
    eaf_path.chmod(0o600)
    output_path = write_suggestions(eaf_path, [SUN], output_path=eaf_path.with_name("copy.eaf"))
    paths = [output_path, accept(output_path, all=True).output, accept(output_path, all=True, in_place=True).backup]
    assert {stat.S_IMODE(path.stat().st_mode) for path in paths} == {0o600}


@pytest.mark.parametrize(
    ("attributes", "ecv_url"),
    [
        ({"RELATIVE_MEDIA_URL": "./talk.mp4"}, "./signs.ecv"),
        ({"RELATIVE_MEDIA_URL": "file:/./talk.mp4"}, "signs.ecv"),
        ({}, "file:///C:/old/signs.ecv"),
    ],
)
def test_copies_in_other_directories_link_same_files(eaf_path, tmp_path, attributes, ecv_url):
    def set_links(root):
        root.find("HEADER/MEDIA_DESCRIPTOR").attrib.update({"MEDIA_URL": "file:///C:/old/talk.mp4", **attributes})
        root.find("EXTERNAL_REF").set("VALUE", ecv_url)

    def read_links(path):
        return etree.fromstring(path.read_bytes()).xpath("//@RELATIVE_MEDIA_URL | EXTERNAL_REF/@VALUE")

    add_vocabulary(eaf_path, "adjacent")
    edit_eaf(eaf_path, set_links)
    output_path = write_suggestions(eaf_path, [SUN], output_path=tmp_path / "a/b/talk.eaf")
    accepted_path = accept(output_path, all=True, output=tmp_path / "c/talk.eaf").output

    assert read_links(output_path) == ["../../talk.mp4", "../../signs.ecv"]
    assert read_links(accepted_path) == ["../talk.mp4", "../signs.ecv"]
