"""Test that the header records reveal no gloss that the tiers have lost, and still identify reviews."""

import json
import shutil

import pytest

from elan_signspot import accept
from elan_signspot.corpus.provenance import compute_text_digest, read_acceptance_records
from elan_signspot.formats.eaf import Eaf
from tests.support.eaf import delete_annotation, edit_eaf, read_annotations, read_suggestions
from tests.support.paths import FIXTURES_DIRECTORY
from tests.support.recordings import write_eaf
from tests.support.suggestions import read_header_text, write_suggestions

TIER = "SignSpot_signer_any_gloss"
NAME_SIGN = (1000, 1500, "NAME-SIGN")
SUN = (2000, 2500, "SUN")


@pytest.fixture
def eaf_path(tmp_path):
    return write_suggestions(write_eaf(tmp_path / "talk.eaf", {"Gloss": []}), [NAME_SIGN, SUN])


def anonymize_gloss(path, gloss):
    def replace_values(root):
        for element in root.iter("ANNOTATION_VALUE"):
            element.text = (element.text or "").replace(gloss, "#NAME")

    edit_eaf(path, replace_values)


def run_spot(path):
    write_suggestions(path, [])


def run_accept(path):
    accept(path, spans=[(0, 99_000)], in_place=True)


@pytest.mark.parametrize("rewrite_file", [run_spot, run_accept])
@pytest.mark.parametrize("is_accepted", [False, True])
def test_write_removes_digests_of_anonymized_gloss(eaf_path, rewrite_file, is_accepted):
    if is_accepted:
        accept(eaf_path, spans=[NAME_SIGN[:2]], in_place=True)
    anonymize_gloss(eaf_path, "NAME-SIGN")
    assert "NAME-SIGN" not in eaf_path.read_text()

    rewrite_file(eaf_path)

    suggested = json.loads(Eaf.from_file(eaf_path).get_property("signspot.suggested"))
    assert suggested["tiers"][TIER][0] == [1000, 1500, "#", "0.75", "#", False]
    assert compute_text_digest("NAME-SIGN") not in read_header_text(eaf_path)


@pytest.mark.parametrize("rewrite_file", [run_spot, run_accept])
def test_write_migrates_format_1_without_anonymized_gloss(tmp_path, rewrite_file):
    path = shutil.copy(FIXTURES_DIRECTORY / "records-1.eaf", tmp_path / "story.eaf")
    anonymize_gloss(path, "FRIEND")
    rewrite_file(path)
    assert "FRIEND" not in path.read_text()
    assert compute_text_digest("FRIEND") not in path.read_text()
    assert len(read_acceptance_records(Eaf.from_file(path))) == 15


def test_rejection_outlasts_redaction_and_allows_other_gloss(eaf_path):
    edit_eaf(eaf_path, lambda root: delete_annotation(root, 0, TIER))
    for _ in range(2):
        write_suggestions(eaf_path, [NAME_SIGN])
        assert read_suggestions(eaf_path) == {TIER: []}
    assert compute_text_digest("NAME-SIGN")[:3] not in read_header_text(eaf_path)
    write_suggestions(eaf_path, [(1000, 1500, "WALK")])
    assert read_suggestions(eaf_path) == {TIER: [(1000, 1500, "WALK")]}


def test_rejection_does_not_hide_neighboring_segment(eaf_path):
    accept(eaf_path, spans=[NAME_SIGN[:2]], in_place=True)
    write_suggestions(eaf_path, [(1490, 1900, "")])
    assert read_suggestions(eaf_path) == {TIER: [(1490, 1900, "")]}


def test_unchanged_suggestion_is_bulk_after_many_rejections_at_same_start(tmp_path):
    references = [(5000 + 500 * index, 5400 + 500 * index, gloss) for index, gloss in enumerate("ABCDEF")]
    path = write_suggestions(write_eaf(tmp_path / "talk.eaf", {"Gloss": references}), [(1000, 1500, "A")])
    for index, gloss in enumerate("BCDEF", start=1):
        edit_eaf(path, lambda root: delete_annotation(root, 0, TIER))
        write_suggestions(path, [(1000, 1500 + index, gloss)])
    assert accept(path, all=True, in_place=True).accepted == {"bulk": 1}
    assert read_annotations(path, "Gloss")[0] == (1000, 1505, "F")
