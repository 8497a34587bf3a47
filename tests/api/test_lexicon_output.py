"""End-to-end tests of what a lexicon adds to suggestions: vocabulary references, differences and homonyms."""

import pytest
from lxml import etree

from elan_signspot import accept, index, spot
from tests.support.eaf import add_imported_tiers, edit_eaf, get_annotation, read_annotations, read_suggestions
from tests.support.lexicons import ENTRY_IDS, SIGNBANK_CSV, add_vocabulary
from tests.support.recordings import write_half_glossed_recording

ANY_HAND_TIER = "SignSpot_signer_any_gloss"


def read_vocabulary_references(eaf_path, tier_name):
    """Return (value, CVE_REF) for each annotation on the tier."""
    annotations = etree.parse(eaf_path).findall(f"TIER[@TIER_ID='{tier_name}']/ANNOTATION/*")
    return [(annotation.findtext("ANNOTATION_VALUE"), annotation.get("CVE_REF")) for annotation in annotations]


@pytest.mark.parametrize("vocabulary_location", ["inline", "adjacent", "explicit"])
def test_spot_and_accept_write_vocabulary_references(tmp_path, vocabulary_location):
    def edit_suggestions(root):
        get_annotation(root, 0, ANY_HAND_TIER).find("ANNOTATION_VALUE").text = "SUN"
        get_annotation(root, 1, ANY_HAND_TIER).find("ANNOTATION_VALUE").text = "UNLISTED"

    eaf_path, unglossed_tokens = write_half_glossed_recording(tmp_path)
    options = add_vocabulary(eaf_path, vocabulary_location)
    spot(eaf_path, in_place=True, **options)
    expected_suggestions = [(token.gloss, ENTRY_IDS[token.gloss]) for token in unglossed_tokens]
    assert read_vocabulary_references(eaf_path, ANY_HAND_TIER) == expected_suggestions
    document = etree.parse(eaf_path)
    tier = document.find(f"TIER[@TIER_ID='{ANY_HAND_TIER}']")
    linguistic_type = document.find(f"LINGUISTIC_TYPE[@LINGUISTIC_TYPE_ID='{tier.get('LINGUISTIC_TYPE_REF')}']")
    assert tier.get("LANG_REF") == "eng"
    assert linguistic_type.get("CONTROLLED_VOCABULARY_REF") == "signs"

    edit_eaf(eaf_path, edit_suggestions)
    accept(eaf_path, spans=[(0, 14_800)], in_place=True, **options)
    expected_glosses = {("SUN", ENTRY_IDS["SUN"]), ("HOUSE", ENTRY_IDS["HOUSE"])}
    assert set(read_vocabulary_references(eaf_path, "Gloss")[12:]) == expected_glosses


@pytest.mark.parametrize(
    ("vocabulary_location", "expected"),
    [
        ("adjacent", [("WALK", ENTRY_IDS["WALK"]), ("SUN", ENTRY_IDS["SUN"])]),
        ("missing", [("WALK", None), ("NL-SUN", ENTRY_IDS["SUN"])]),
    ],
)
def test_accept_uses_cve_ref_on_imported_tiers_only_if_the_value_was_edited(tmp_path, vocabulary_location, expected):
    """An imported tier has no language, so ELAN lists entries and matches values in an arbitrary one."""

    def edit_suggestions(root):
        root.find(f"TIER[@TIER_ID='{ANY_HAND_TIER}']").set("LINGUISTIC_TYPE_REF", "default-lt")
        unedited_suggestion = get_annotation(root, 0, ANY_HAND_TIER)
        unedited_suggestion.set("CVE_REF", ENTRY_IDS["HOUSE"])
        edited_suggestion = get_annotation(root, 1, ANY_HAND_TIER)
        edited_suggestion.set("CVE_REF", ENTRY_IDS["SUN"])
        edited_suggestion.find("ANNOTATION_VALUE").text = "NL-SUN"

    eaf_path, _ = write_half_glossed_recording(tmp_path)
    add_vocabulary(eaf_path, vocabulary_location)
    value_by_tier = {
        ANY_HAND_TIER: "WALK",
        "SignSpot_signer_any_confidence": "0.80",
        "SignSpot_signer_any_alternatives": "WALK 0.80",
    }
    tiers = {name: [(20_000, 20_500, value), (21_000, 21_500, value)] for name, value in value_by_tier.items()}
    add_imported_tiers(eaf_path, tiers)
    edit_eaf(eaf_path, edit_suggestions)
    accept(eaf_path, spans=[(0, 99_000)], in_place=True)
    annotations = etree.parse(eaf_path).iter("ALIGNABLE_ANNOTATION")
    actual = [(annotation.findtext("ANNOTATION_VALUE"), annotation.get("CVE_REF")) for annotation in annotations]
    assert actual[12:] == expected


@pytest.mark.parametrize("is_signbank_in_model", [False, True])
def test_signbank_describes_alternatives_and_excludes_homonyms_from_bulk_acceptance(tmp_path, is_signbank_in_model):
    eaf_path, unglossed_tokens = write_half_glossed_recording(tmp_path)
    signbank_path = tmp_path / "signbank.csv"
    signbank_path.write_text(SIGNBANK_CSV)
    if is_signbank_in_model:
        index(eaf_path, tmp_path / "model", signbank=signbank_path)
        spot(eaf_path, in_place=True, model=tmp_path / "model")
    else:
        spot(eaf_path, in_place=True, signbank=signbank_path)

    alternative_rows = read_annotations(eaf_path, "SignSpot_signer_any_alternatives")
    for token, (_, _, alternatives) in zip(unglossed_tokens, alternative_rows, strict=True):
        assert alternatives.startswith("STROLL: same form | ") == (token.gloss == "WALK")
        assert alternatives.count(": other handshape ") == 1
    accept(eaf_path, all=True, in_place=True)
    assert [gloss for _, _, gloss in read_suggestions(eaf_path)[ANY_HAND_TIER]] == ["WALK", "WALK"]
    assert accept(eaf_path, spans=[(0, 99_000)], in_place=True).left == {}
