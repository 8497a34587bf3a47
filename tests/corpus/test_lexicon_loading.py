"""Test that entry IDs resolve within their own vocabulary, and that linked ECVs are found."""

import pytest
from lxml import etree

from elan_signspot.core.lexicon import Lexicon, Sign
from elan_signspot.core.progress import NULL_PROGRESS
from elan_signspot.corpus.lexicon_loading import add_corpus_vocabularies, read_linked_vocabulary
from elan_signspot.corpus.signers import read_signers
from elan_signspot.formats.eaf import Eaf
from elan_signspot.formats.ecv import read_ecv
from tests.support.recordings import write_eaf

NAMES_BY_VOCABULARY = {"Brows": ["raised", "lowered"], "Signs": ["HOUSE", "SUN"]}


def write_ecv(path, names_by_vocabulary, id_prefix="cveid"):
    root = etree.Element("CV_RESOURCE")
    for vocabulary, names in names_by_vocabulary.items():
        vocabulary_element = etree.SubElement(root, "CONTROLLED_VOCABULARY", CV_ID=vocabulary)
        for index, name in enumerate(names):
            entry = etree.SubElement(vocabulary_element, "CV_ENTRY_ML", CVE_ID=f"{id_prefix}{index}")
            etree.SubElement(entry, "CVE_VALUE", LANG_REF="und").text = name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(etree.tostring(root))
    return path


def make_linked_eaf(path, values, url="https://corpus.invalid/project.ecv", id_prefix="cveid"):
    """Return an EAF whose `values` refer, in order, to the entries of the vocabulary "Signs" at `url`."""
    rows = [(500 * index, 500 * index + 400, value) for index, value in enumerate(values)]
    eaf = Eaf.from_file(write_eaf(path, {"Gloss": rows}))
    eaf.root.find("LINGUISTIC_TYPE").set("CONTROLLED_VOCABULARY_REF", "Signs")
    etree.SubElement(eaf.root, "CONTROLLED_VOCABULARY", CV_ID="Signs", EXT_REF="er1")
    etree.SubElement(eaf.root, "EXTERNAL_REF", EXT_REF_ID="er1", TYPE="ecv", VALUE=url)
    for index, element in enumerate(eaf.root.iter("ALIGNABLE_ANNOTATION")):
        element.set("CVE_REF", f"{id_prefix}{index}")
    return eaf


def resolve_glosses(documents, signs=()):
    lexicon = Lexicon.from_signs(signs)
    add_corpus_vocabularies(lexicon, documents, tier_patterns=(), progress=NULL_PROGRESS)
    return [token.value for eaf in documents for token in read_signers(eaf, lexicon=lexicon)[0].tokens]


@pytest.mark.parametrize("id_prefix", ["cveid", "10"])
@pytest.mark.parametrize("is_linked", [True, False])
def test_entry_id_resolves_within_vocabulary_of_tier(tmp_path, id_prefix, is_linked):
    ecv_path = write_ecv(tmp_path / ("project.ecv" if is_linked else "other.ecv"), NAMES_BY_VOCABULARY, id_prefix)
    eaf = make_linked_eaf(tmp_path / "a.eaf", ["OLD-NAME", "SUN"], id_prefix=id_prefix)

    assert resolve_glosses([eaf], signs=() if is_linked else read_ecv(ecv_path)) == ["HOUSE", "SUN"]


@pytest.mark.parametrize("id_prefix", ["cveid", "10"])
def test_entry_ids_of_two_projects_stay_separate(tmp_path, id_prefix):
    documents = []
    for project, names in {"first": ["HOUSE", "SUN"], "second": ["WALK", "HOUSE"]}.items():
        write_ecv(tmp_path / project / "project.ecv", {"Signs": names}, id_prefix)
        documents.append(make_linked_eaf(tmp_path / project / "a.eaf", names, id_prefix=id_prefix))

    assert resolve_glosses(documents) == ["HOUSE", "SUN", "WALK", "HOUSE"]


def test_entry_ids_in_model_of_other_project_are_ignored(tmp_path):
    model_signs = [Sign("cveid0", {"und": "WALK"}, is_listed=False)]

    assert resolve_glosses([make_linked_eaf(tmp_path / "a.eaf", ["HOUSE"])], model_signs) == ["HOUSE"]


def test_entry_id_of_eaf_2_7_is_read_from_external_reference(tmp_path):
    write_ecv(tmp_path / "project.ecv", NAMES_BY_VOCABULARY)
    eaf = make_linked_eaf(tmp_path / "a.eaf", ["OLD-NAME"])
    element = eaf.root.find(".//ALIGNABLE_ANNOTATION")
    del element.attrib["CVE_REF"]
    element.set("EXT_REF", "er1 er2")
    etree.SubElement(eaf.root, "EXTERNAL_REF", EXT_REF_ID="er2", TYPE="cve_id", VALUE="cveid1")

    assert resolve_glosses([eaf]) == ["SUN"]


@pytest.mark.parametrize(
    ("url", "relative_path"),
    [
        ("file:///D:/project/signs.ecv", "eaf/signs.ecv"),
        ("file:/Users/anna/my%20signs.ecv", "my signs.ecv"),
        ("D:\\project\\ecv\\signs.ecv", "ecv/signs.ecv"),
        ("https://corpus.invalid/signs.ecv?version=2", "signs.ecv"),
    ],
)
def test_read_linked_vocabulary_finds_copy_of_stale_link(tmp_path, url, relative_path):
    write_ecv(tmp_path / relative_path, NAMES_BY_VOCABULARY)
    eaf = make_linked_eaf(tmp_path / "eaf/a.eaf", [], url)

    assert list(read_linked_vocabulary(eaf, eaf.tiers[0]).signs) == ["HOUSE", "SUN"]


@pytest.mark.parametrize(
    ("code", "values", "expected"),
    [("deu", [], "HAUS"), ("de-AT", [], "HAUS"), ("en-GB", [], "HOUSE"), ("und", ["SONNE"], "HAUS")],
)
def test_read_signers_keeps_tier_language_that_lexicon_spells_differently(tmp_path, code, values, expected):
    lexicon = Lexicon.from_signs(
        [
            Sign("1", {"nld": "HUIS", "german": "HAUS", "eng": "HOUSE"}),
            Sign("2", {"nld": "ZON", "german": "SONNE", "eng": "SUN"}),
        ]
    )
    eaf = make_linked_eaf(tmp_path / "a.eaf", values)
    eaf.root.find("TIER").set("LANG_REF", code)
    add_corpus_vocabularies(lexicon, [eaf], tier_patterns=(), progress=NULL_PROGRESS)

    (signer,) = read_signers(eaf, lexicon=lexicon)

    assert lexicon.translate_gloss("HUIS", signer.language) == expected
