"""End-to-end tests of `spot --template`."""

import pytest

from elan_signspot import SignSpotError, accept, index, spot
from elan_signspot.formats.eaf import Eaf
from tests.support.eaf import read_annotations
from tests.support.lexicons import ENTRY_IDS, add_vocabulary
from tests.support.recordings import write_eaf, write_half_glossed_recording, write_signer_pose
from tests.support.schemas import find_schema_errors


def test_spot_template_writes_one_file_per_session(tmp_path, data_directory):
    reference_path, _ = write_half_glossed_recording(tmp_path / "corpus")
    index(reference_path, tmp_path / "model")
    tiers = {name: [] for name in ("GlossR S1", "GlossL S1", "GlossR S2", "GlossL S2")}
    template_path = write_eaf(tmp_path / "corpus/corpus.etf", tiers)
    add_vocabulary(template_path, "adjacent")
    tokens = write_signer_pose(tmp_path / "videos/CNGT0100_S007_b.pose", seed=3)
    write_signer_pose(tmp_path / "videos/CNGT0100_S008_b.pose", seed=4)
    options = {"model": tmp_path / "model", "template": template_path, "csv": tmp_path / "table.csv"}

    (result,) = spot(tmp_path / "videos", **options)

    assert result.output == tmp_path / "videos/CNGT0100.signspot.eaf"
    assert result.spottings.keys() == {"S007", "S008"}
    assert find_schema_errors(data_directory, result.output.read_bytes()) == []
    suggestions = Eaf.from_file(result.output).read_annotations("SignSpot_S1_R_gloss")
    assert [suggestion.vocabulary_id for suggestion in suggestions[:3]] == [
        ENTRY_IDS[token.gloss] for token in tokens[:3]
    ]

    assert [rerun.output for rerun in spot(tmp_path / "videos", **options)] == [result.output]
    accept(tmp_path / "table.csv", signers="S007")
    assert [row[2] for row in read_annotations(result.output, "GlossR S1")[:3]] == [token.gloss for token in tokens[:3]]
    assert read_annotations(result.output, "GlossR S2") == []


def test_spot_template_in_the_input_directory_is_not_an_input(tmp_path):
    template_path = write_eaf(tmp_path / "template.eaf", {"Gloss S1": [], "Gloss S2": []})
    write_signer_pose(tmp_path / "Story.pose", sentences=[["HOUSE", "SUN"]])

    (result,) = spot(tmp_path, method="segments", template=template_path)

    assert result.output == tmp_path / "Story.signspot.eaf"
    assert list(result.empty_segments) == ["S1"]


def test_spot_template_requires_media_and_gloss_tiers(tmp_path):
    eaf_path = write_eaf(tmp_path / "talk.eaf", {"Gloss": []})

    with pytest.raises(SignSpotError, match="every input is an EAF"):
        spot(eaf_path, template=eaf_path)
    with pytest.raises(SignSpotError, match="no recognized gloss tier"):
        spot(eaf_path, template=write_eaf(tmp_path / "notes.etf", {"Translation": []}))
