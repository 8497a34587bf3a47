"""Tests of the EAF that is created from a template."""

import pytest
from lxml import etree

from elan_signspot import SignSpotError
from elan_signspot.corpus.lexicon_loading import read_linked_vocabulary
from elan_signspot.corpus.reader import CorpusReader
from elan_signspot.formats.eaf import Eaf
from elan_signspot.reviewing.eaf_template import create_session_document
from tests.support.eaf import edit_eaf
from tests.support.lexicons import add_vocabulary
from tests.support.recordings import write_eaf
from tests.support.schemas import find_schema_errors
from tests.support.suggestions import write_suggestions


@pytest.mark.parametrize(
    ("template_participants", "filenames", "expected_participants", "expected_media"),
    [
        (
            {"GlossR S1": "S001", "GlossR S2": "S002", "Mouth S2": "", "Notes S001": "S001"},
            ["CNGT7_S003_b.mpg", "CNGT7_S002_b.mpg", "CNGT7_S002_f.mpg"],
            {"GlossR S1": "S002", "GlossR S2": "S003", "Mouth S2": "S003", "Notes S002": "S002"},
            ["CNGT7_S002_b.mpg", "CNGT7_S003_b.mpg"],
        ),
        (
            {"GlossR S1": "S002", "GlossR S2": "S001"},
            ["CNGT7_S001_b.mpg", "CNGT7_S002_b.mpg"],
            {"GlossR S1": "S002", "GlossR S2": "S001"},
            ["CNGT7_S002_b.mpg", "CNGT7_S001_b.mpg"],
        ),
        (
            {"Lexem_Gebärde_r_A": "ber-01", "Lexem_Gebärde_r_B": "ber-02"},
            ["14_1b1.mp4"],
            {"Lexem_Gebärde_r_A": "", "Lexem_Gebärde_r_B": ""},
            [None, "14_1b1.mp4"],
        ),
        (
            {"Gloss S1": "", "Gloss S2": ""},
            ["14_1a1.mp4", "14_1b1.mp4"],
            {"Gloss S1": "A", "Gloss S2": "B"},
            ["14_1a1.mp4", "14_1b1.mp4"],
        ),
        (
            {"Gloss S1": "Anna", "Gloss S2": "Ben"},
            ["story_ben.mp4"],
            {"Gloss S1": "", "Gloss S2": "Ben"},
            [None, "story_ben.mp4"],
        ),
        ({"Gloss": "Anna"}, ["story.mp4"], {"Gloss": ""}, ["story.mp4"]),
    ],
)
def test_session_document_takes_participants_from_filenames(
    tmp_path, template_participants, filenames, expected_participants, expected_media
):
    tiers = {name: [] for name in template_participants}
    template = Eaf.from_file(write_eaf(tmp_path / "template.etf", tiers, participants=template_participants))
    media_paths = [tmp_path / name for name in filenames]

    eaf = create_session_document(template, media_paths, tmp_path / "new.eaf", ())

    assert {tier.name: tier.participant for tier in eaf.tiers} == expected_participants
    assert [link.relative_url for link in eaf.media_links] == [f"./{name}" for name in filenames]
    signers = CorpusReader().resolve_session_recording(media_paths, eaf).signers
    assert [signer.media and signer.media.path.name for signer in signers] == expected_media


def test_session_document_has_no_content_of_the_template(tmp_path, data_directory):
    path = write_eaf(tmp_path / "corpus/old.eaf", {"Gloss": [(0, 400, "HOUSE")]}, links=["file:///old.mp4"])
    add_vocabulary(path, "adjacent")
    edit_eaf(path, lambda root: root.find("EXTERNAL_REF").set("VALUE", "./signs.ecv"))
    edit_eaf(path, lambda root: root.find("TIER").set("ANNOTATOR", "Carl"))
    template_path = write_suggestions(path, [(1000, 1400, "SUN")], output_path=path.with_name("old.signspot.eaf"))
    (tmp_path / "videos/may").mkdir(parents=True)

    eaf = create_session_document(
        Eaf.from_file(template_path), [tmp_path / "new.mp4"], tmp_path / "videos/may/new.eaf", ()
    )

    content = eaf.to_bytes()
    assert find_schema_errors(data_directory, content) == []
    for text in (b"old.", b"HOUSE", b"SUN", b"Carl", b"SignSpot_", b"signspot-", b"<PROPERTY", b"<TIME_SLOT"):
        assert text not in content
    (tier,) = eaf.tiers
    assert tier.language == "eng"
    assert read_linked_vocabulary(eaf, tier).find_gloss("SUN") == "NL-SUN"
    assert etree.fromstring(content).find("EXTERNAL_REF").get("VALUE") == (tmp_path / "corpus/signs.ecv").as_uri()


def test_session_document_requires_tiers_for_each_signer(tmp_path):
    template = Eaf.from_file(write_eaf(tmp_path / "template.etf", {"Gloss": []}))

    with pytest.raises(SignSpotError, match="gloss tiers for 1 of the signers A, B"):
        create_session_document(template, [tmp_path / "14_1a1.mp4", tmp_path / "14_1b1.mp4"], tmp_path / "new.eaf", ())
