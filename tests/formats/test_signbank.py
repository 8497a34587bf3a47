"""Test reading Signbank's CSV exports."""

import pytest

from elan_signspot import SignSpotError
from elan_signspot.core.lexicon import PHONOLOGY_PROPERTIES, Lexicon
from elan_signspot.formats.ecv import read_ecv
from elan_signspot.formats.signbank import read_signbank

EXPORT = """Signbank ID,Annotation ID Gloss (Dutch),Annotation ID Gloss (English),Handedness,Location,Repeated Movement
1,CAFÉ,PUB,1,Neutral space,True
2,BRAND,FIRE,2s,,
3,LEEG,EMPTY,,,
"""


def parse_export(directory, text, encoding="utf-8"):
    path = directory / "signbank.csv"
    path.write_bytes(text.encode(encoding))
    return read_signbank(path)


def test_read_signbank_returns_ids_names_and_phonology(tmp_path):
    pub_sign, _, empty_sign = parse_export(tmp_path, EXPORT)

    assert pub_sign.id == "1"
    assert pub_sign.names == {"nld": "CAFÉ", "eng": "PUB"}
    actual = {name: value for name, value in zip(PHONOLOGY_PROPERTIES, pub_sign.phonology, strict=True) if value}
    assert actual == {"Handedness": "1", "Location": "neutral space", "Repeated Movement": "yes"}
    assert empty_sign.phonology == ()


@pytest.mark.parametrize(
    "text",
    [
        pytest.param("\ufeff" + EXPORT.replace(",", ";").replace("\n", "\r\n"), id="excel"),
        pytest.param(EXPORT.replace(",", "\t"), id="tabs"),
        pytest.param(EXPORT.replace("1,", "1.0,"), id="floats"),
        pytest.param("Export of the NGT dataset\n\n" + EXPORT.replace("\n2", "\n,,,,,\n\n2"), id="extra rows"),
        pytest.param(EXPORT.replace(" (Dutch)", ": Dutch").replace("Handedness", " HANDEDNESS "), id="column names"),
        pytest.param(EXPORT.replace("É,", "E\u0301 ,").replace("True", "yes"), id="decomposed accents"),
        *(
            pytest.param(EXPORT.replace("2s,,", f"2s,{value},False"), id=f"unspecified as {value}")
            for value in ("-", "N/A", "Neutral", "0")
        ),
    ],
)
def test_read_signbank_ignores_formatting_differences(tmp_path, text):
    assert parse_export(tmp_path, text) == parse_export(tmp_path, EXPORT)


@pytest.mark.parametrize(
    ("text", "encoding", "expected_message"), [(EXPORT, "cp1252", "CSV UTF-8"), ("a,b\n1,2", "utf-8", "no header")]
)
def test_read_signbank_reports_cause_of_unreadable_file(tmp_path, text, encoding, expected_message):
    with pytest.raises(SignSpotError, match=expected_message):
        parse_export(tmp_path, text, encoding)


def test_legacy_export_merges_with_real_ecv_by_name(data_directory):
    ecv_signs = read_ecv(data_directory / "ngt-signbank/ngt.ecv")
    export_signs = read_signbank(data_directory / "ngt-signbank/ngt_lexicon_final.csv")
    assert len(ecv_signs) == 7464
    assert len(export_signs) == 3007
    assert sum(bool(sign.homonyms) for sign in export_signs) == 517

    lexicon = Lexicon.from_signs([*ecv_signs, *export_signs])

    assert lexicon.find_gloss("STROKE", language="eng") == "AAIEN"
    assert lexicon.find_gloss("", sign_id="4661") == "AAIEN"
    assert lexicon.find_gloss("BRAND") == lexicon.find_gloss("BRAND", language="nld")
    assert lexicon.find_gloss("BRAND") != lexicon.find_gloss("BRAND", language="eng")
    assert lexicon.signs["BRAND"].id != ""
    assert lexicon.signs["BRAND"].phonology


def test_read_signbank_reads_language_of_several_words(tmp_path):
    sign, *_ = parse_export(tmp_path, EXPORT.replace("Dutch", "Brazilian Portuguese"))

    assert sign.names == {"brazilian portuguese": "CAFÉ", "eng": "PUB"}


@pytest.mark.parametrize("relations", ["synonym:LEEG, homonym:PT:1", "Homonym:PT:1", "synonym:3,homonym:2"])
def test_read_signbank_reads_homonyms_from_relations(tmp_path, relations):
    header = "Signbank ID,Annotation ID Gloss (Dutch),Handedness,Relations to other signs"

    sign, *_ = parse_export(tmp_path, f'{header}\n1,IK,1,"{relations}"\n2,PT:1,1,\n3,LEEG,1,')

    assert sign.homonyms == ("PT:1",)
