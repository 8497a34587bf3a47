"""End-to-end tests of `accept` on a directory, and of its selection by gloss."""

import pytest

from elan_signspot import IncompleteError, SignSpotError, accept
from elan_signspot.core.annotation import Hand
from elan_signspot.corpus.provenance import read_acceptance_records
from elan_signspot.formats.eaf import Eaf
from tests.support.eaf import read_annotations, read_suggestions
from tests.support.lexicons import add_vocabulary
from tests.support.recordings import write_eaf
from tests.support.suggestions import write_suggestions

HUMAN_ROWS = [(0, 100, "WALK"), (200, 300, "WALK"), (400, 500, "THINK")]
SUGGESTIONS = [(1000, 1400, "HOUSE"), (2000, 2400, "SUN"), (3000, 3400, "FRIEND")]


@pytest.fixture
def directory(tmp_path):
    """Write corpus/may.eaf and corpus/b/june.eaf, and return the directory out/ with their suggestions."""
    for name, participant in (("may", "Anna"), ("b/june", "Ben")):
        path = write_eaf(tmp_path / f"corpus/{name}.eaf", {"Gloss": HUMAN_ROWS}, participants={"Gloss": participant})
        write_suggestions(path, SUGGESTIONS, output_path=tmp_path / f"out/{path.stem}.signspot.eaf")
    write_eaf(tmp_path / "out/without-suggestions.eaf", {"Gloss": HUMAN_ROWS})
    return tmp_path / "out"


@pytest.mark.parametrize(
    ("options", "expected_names"),
    [
        ({}, ["out/june.accepted.eaf", "out/may.accepted.eaf"]),
        ({"output": "new"}, ["new/june.accepted.eaf", "new/may.accepted.eaf"]),
        ({"in_place": True}, ["out/june.signspot.eaf", "out/may.signspot.eaf"]),
        ({"into": "corpus"}, ["corpus/b/june.eaf", "corpus/may.eaf"]),
    ],
)
@pytest.mark.usefixtures("directory")
def test_accept_directory_writes_each_destination_once(tmp_path, monkeypatch, options, expected_names):
    monkeypatch.chdir(tmp_path)

    result = accept("out", all=True, **options)

    assert [file.output.as_posix() for file in result.files] == expected_names
    assert result.accepted == {"bulk": 6}
    for name in expected_names:
        assert read_annotations(tmp_path / name, "Gloss") == HUMAN_ROWS + SUGGESTIONS
    assert not accept("out", all=True, **options).is_written


def test_accept_directory_continues_after_an_invalid_file(directory):
    (directory / "damaged.eaf").write_text("<ANNOTATION_DOCUMENT")

    with pytest.raises(IncompleteError, match="1 of 3") as error_info:
        accept(directory, all=True)

    assert [result.accepted.total() for result in error_info.value.results] == [3, 3]


def test_accept_directory_requires_a_signer_in_only_one_file(directory):
    result = accept(directory, all=True, signers="Anna", glosses=["SUN", "FRIEND"])

    assert [file.is_written for file in result.files] == [False, True]
    assert read_annotations(directory / "may.accepted.eaf", "Gloss") == HUMAN_ROWS + SUGGESTIONS[1:]
    with pytest.raises(SignSpotError, match=r"'Carl' matches no signer. Use one of: Anna, Ben"):
        accept(directory, all=True, signers="Carl")


@pytest.mark.parametrize(
    ("options", "expected_message"),
    [({}, "Pass --all"), ({"spans": [(0, 5)]}, "single EAF"), ({"all": True, "output": "one.eaf"}, "Pass a directory")],
)
def test_accept_directory_rejects_options_for_one_file(directory, options, expected_message):
    with pytest.raises(SignSpotError, match=expected_message):
        accept(directory, **options)


def test_accept_gloss_matches_any_language_and_retains_other_suggestions(tmp_path):
    path = write_eaf(tmp_path / "talk.eaf", {"Gloss": []})
    add_vocabulary(path, "adjacent")
    write_suggestions(path, SUGGESTIONS)

    accept(path, all=True, glosses="NL-SUN", in_place=True)

    assert read_annotations(path, "Gloss") == [SUGGESTIONS[1]]
    assert list(read_suggestions(path).values()) == [[SUGGESTIONS[0], SUGGESTIONS[2]]]


def test_accept_gloss_in_span_confirms_no_other_bulk_gloss(tmp_path):
    path = write_eaf(tmp_path / "talk.eaf", {"GlossR": [], "GlossL": []})
    write_suggestions(path, [(1000, 1400, "HOUSE", Hand.RIGHT), (1000, 1400, "SUN", Hand.LEFT)])
    accept(path, all=True, in_place=True)

    accept(path, spans=[(0, 5000)], glosses="SUN", in_place=True)

    records = read_acceptance_records(Eaf.from_file(path))
    assert {record.tier: record.status for record in records} == {"GlossR": "bulk", "GlossL": "confirmed"}
