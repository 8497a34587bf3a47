"""Tests of the `.pfsx` file beside an output of `spot`, and of the vocabulary that it colors."""

import pytest
from lxml import etree

from elan_signspot.formats.eaf import Eaf
from tests.support.eaf import edit_eaf
from tests.support.recordings import write_eaf
from tests.support.schemas import find_schema_errors
from tests.support.suggestions import write_suggestions

SUGGESTION_TIERS = [f"SignSpot_S1_any_{field}" for field in ("gloss", "confidence", "alternatives")]


@pytest.fixture
def eaf_path(tmp_path):
    return write_eaf(tmp_path / "talk.eaf", {"Notes": [], "Gloss S1": [], "Gloss S2": []})


@pytest.mark.parametrize(
    ("version", "key", "entry"), [("2.8", "CV.ML.Prefs", "confidence75"), ("2.7", "CV.Prefs", "0.75")]
)
def test_new_output_has_ordered_tiers_and_colored_confidences(eaf_path, data_directory, version, key, entry):
    edit_eaf(eaf_path, lambda root: root.attrib.update({"FORMAT": version, "VERSION": version}))

    output_path = write_suggestions(eaf_path, [(0, 400, "HOUSE")], output_path=eaf_path.with_name("talk.signspot.eaf"))

    assert find_schema_errors(data_directory, output_path.read_bytes()) == []
    (confidence,) = Eaf.from_file(output_path).read_annotations(SUGGESTION_TIERS[1])
    assert (confidence.vocabulary_id or confidence.value) == entry
    root = etree.fromstring(eaf_path.with_name("talk.signspot.pfsx").read_bytes())
    assert root.xpath("*[@key='MultiTierViewer.TierOrder']/*/text()") == [
        "Gloss S1",
        *SUGGESTION_TIERS,
        "Gloss S2",
        "Notes",
    ]
    assert root.xpath(f"*[@key='{key}']/*[@key='signspot-confidence']/*[@key='{entry}']//Object/text()") == [
        "250,240,140"
    ]
    assert root.xpath("*[@key='TranscriptionTable.TierMap']/*/*/text()") == SUGGESTION_TIERS


def test_existing_preferences_are_retained(eaf_path):
    preferences_path = eaf_path.with_name("talk.signspot.pfsx")
    preferences_path.write_text("mine")

    write_suggestions(eaf_path, [(0, 400, "HOUSE")], output_path=eaf_path.with_name("talk.signspot.eaf"))

    assert preferences_path.read_text() == "mine"


def test_in_place_run_links_confidences_only_in_an_earlier_output(eaf_path):
    output_path = write_suggestions(eaf_path, [(0, 400, "HOUSE")], output_path=eaf_path.with_name("talk.signspot.eaf"))

    for path, expected_id in ((eaf_path, ""), (output_path, "confidence75")):
        write_suggestions(path, [(1000, 1400, "SUN")])
        (confidence,) = Eaf.from_file(path).read_annotations(SUGGESTION_TIERS[1])
        assert confidence.vocabulary_id == expected_id
    assert not eaf_path.with_suffix(".pfsx").exists()
