"""Test that common variations in encoding, links and directory contents do not change the results."""

import re
import shutil
from unicodedata import normalize

import pytest

from elan_signspot import accept, check, index, spot, track
from elan_signspot.core.annotation import Annotation
from elan_signspot.elan.protocol import read_tier_file
from elan_signspot.formats.ecv import read_ecv
from tests.support.eaf import read_suggestions
from tests.support.recordings import to_rows, write_eaf, write_half_glossed_recording, write_signer_pose

XML_DECLARATION = '<?xml version="1.0" encoding="{}"?>\n'
XML_ENCODERS = {
    "byte-order mark": lambda xml: (XML_DECLARATION.format("UTF-8") + xml).encode("utf-8-sig"),
    "UTF-16": lambda xml: (XML_DECLARATION.format("UTF-16") + xml).encode("utf-16"),
    "UTF-16, big-endian": lambda xml: ("\ufeff" + XML_DECLARATION.format("UTF-16") + xml).encode("utf-16-be"),
    "Latin-1": lambda xml: (XML_DECLARATION.format("ISO-8859-1") + xml).encode("latin-1"),
    "CRLF": lambda xml: xml.replace("><", ">\r\n<").encode(),
    "decomposed accents": lambda xml: normalize("NFD", xml).encode(),
    "extra whitespace": lambda xml: xml.replace(">CAFÉ<", ">\n CAFÉ\xa0 <").encode(),
}


@pytest.fixture(params=XML_ENCODERS.values(), ids=list(XML_ENCODERS))
def encode_xml(request):
    return request.param


def test_commands_ignore_eaf_encoding(tmp_path, encode_xml):
    eaf_path, _ = write_half_glossed_recording(tmp_path, tier="Lexem_Gebärde_r_A")
    xml = re.sub(r"<\?xml.*?>\s*", "", eaf_path.read_text("utf-8")).replace(">SUN<", ">CAFÉ<")
    eaf_path.write_text(xml, "utf-8")
    (utf8_result,) = spot(eaf_path)
    expected = read_suggestions(utf8_result.output)
    eaf_path.write_bytes(encode_xml(xml))

    (spot_result,) = spot(eaf_path)
    assert read_suggestions(spot_result.output) == expected

    accept_result = accept(spot_result.output, spans=[(0, 99_000)], into=eaf_path)
    assert accept_result.accepted.total() == 12

    (check_result,) = check(eaf_path)
    (signer_result,) = check_result.signers
    assert len(signer_result.signer.tiers) == 1
    assert [token.value for token in signer_result.signer.tokens].count("CAFÉ") == 4


def test_read_ecv_ignores_encoding(tmp_path, encode_xml):
    path = tmp_path / "a.ecv"
    entry = '<CV_ENTRY_ML CVE_ID="7"><CVE_VALUE LANG_REF="nld">CAFÉ</CVE_VALUE></CV_ENTRY_ML>'
    path.write_bytes(encode_xml(f"<CV_RESOURCE>{entry}</CV_RESOURCE>"))

    assert [(sign.id, sign.names) for sign in read_ecv(path)] == [("7", {"nld": "CAFÉ"})]


def test_read_tier_file_ignores_encoding(tmp_path, encode_xml):
    path = tmp_path / "a.xml"
    path.write_bytes(encode_xml('<TIER columns="a"><span start="1.0" end="1.48"><v>CAFÉ</v></span></TIER>'))

    assert read_tier_file(path) == [Annotation(1000, 1480, "CAFÉ")]


def test_spot_distinguishes_glosses_by_letter_case(tmp_path):
    eaf_path, _ = write_half_glossed_recording(tmp_path)
    eaf_path.write_bytes(eaf_path.read_bytes().replace(b">SUN<", b">walk<"))

    (result,) = spot(eaf_path)

    assert {"walk", "WALK"} <= {spotting.gloss for spotting in result.spottings["signer"]}


@pytest.mark.parametrize(
    "url_template",
    [
        "file:///C:/Users/Zoë/My Corpus/{}.MP4",
        "file:///C:/Users/Zo%C3%AB/Q%26A%20100%25%20%231%20caf%C3%A9%20%E6%89%8B.MP4",
        "C:\\corpus\\{}.MP4",
        "file://server.invalid/share/{}.MP4",
        "\\\\server.invalid\\share\\{}.MP4",
        "file:///Volumes/Stick/{}.mp4",
        normalize("NFD", "./Q&A 100% #1 café 手.MP4"),
    ],
)
def test_check_finds_adjacent_video_for_link_from_another_computer(story, url_template):
    video_path = story.with_suffix(".mp4").rename(story.with_name("Q&A 100% #1 café 手.MP4"))
    links = ["./sound.wav", url_template.format(video_path.stem)]
    eaf_path = write_eaf(story.with_name("notes.EAF"), {"Gloss": [(0, 9, "A")]}, links)

    (result,) = check(eaf_path)

    assert result.signers[0].signer.media.path == video_path


def test_commands_ignore_unrelated_files_in_corpus_directory(tmp_path):
    corpus_directory = tmp_path / "corpus"
    model_path = tmp_path / "model"

    def run_spot_and_index():
        spottings = {result.input.name: result.spottings for result in spot(corpus_directory, model=model_path)}
        glosses = [references.glosses for references in index(corpus_directory, model_path).references]
        return spottings, glosses

    eaf_path, _ = write_half_glossed_recording(corpus_directory)
    write_signer_pose(corpus_directory / "unannotated.pose", seed=2)
    reference_tokens = write_signer_pose(tmp_path / "reference.pose")
    index(write_eaf(tmp_path / "reference.eaf", {"Gloss": to_rows(reference_tokens)}), model_path)
    index(corpus_directory, model_path)
    expected = run_spot_and_index()

    track(corpus_directory / "talk.pose", preview=corpus_directory / "check.mp4")
    spot(eaf_path, csv=corpus_directory / "talk.csv")
    (corpus_directory / ".hidden").mkdir()
    for name in ("talk.eaf.001", "talk.eaf.1.bak", "talk.pfsx", ".hidden/talk.eaf"):
        shutil.copy(eaf_path, corpus_directory / name)
    for name in ("._talk.eaf", "._unannotated.pose", "._new.mp4", "talk_result123.xml", "Thumbs.db"):
        (corpus_directory / name).write_bytes(b"\0\5\26\7")

    assert run_spot_and_index() == expected
