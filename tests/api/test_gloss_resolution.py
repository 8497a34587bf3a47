"""End-to-end tests that one sign is one class, whichever name or language a tier uses for it."""

import pytest

from elan_signspot import check, evaluate, index, spot
from tests.support.assertions import assert_tokens_spotted
from tests.support.eaf import edit_eaf, read_suggestions
from tests.support.recordings import to_rows, write_eaf, write_signer_pose

# WALK is also the Dutch gloss of another sign, as BRAND is in Corpus NGT.
DUTCH_BY_ENGLISH = {
    "HELLO": "HALLO",
    "THINK": "WALK",
    "WALK": "LOPEN",
    "FRIEND": "VRIEND",
    "HOUSE": "HUIS",
    "SUN": "ZON",
}
SIGN_IDS = {english: str(sign_index) for sign_index, english in enumerate(DUTCH_BY_ENGLISH)}


@pytest.fixture
def signbank(tmp_path):
    """Return a Signbank export with both languages, and one gloss that starts with an uncertainty marker."""
    lines = [
        "Signbank ID,Annotation ID Gloss (Dutch),Annotation ID Gloss (English),Handedness",
        *(f"{SIGN_IDS[english]},{dutch},{english},1" for english, dutch in DUTCH_BY_ENGLISH.items()),
        "9,?VRAAG,?ASK,1",
    ]
    path = tmp_path / "signbank.csv"
    path.write_text("\n".join(lines))
    return path


def write_translated_recording(eaf_path, translations, *, seed=0, glossed_count=24):
    """Write an EAF and its pose file, with glosses mapped through `translations`, and return all English tokens."""
    tokens = write_signer_pose(eaf_path.with_suffix(".pose"), seed=seed)
    rows = [
        (start_ms, end_ms, translations.get(gloss, gloss))
        for start_ms, end_ms, gloss in to_rows(tokens[:glossed_count])
    ]
    write_eaf(eaf_path, {"Gloss": rows})
    return tokens


def add_sign_ids(eaf_path, tokens):
    def set_cve_refs(root):
        for annotation, token in zip(root.iter("ALIGNABLE_ANNOTATION"), tokens, strict=True):
            annotation.set("CVE_REF", SIGN_IDS[token.gloss])

    edit_eaf(eaf_path, set_cve_refs)


def read_resolved_glosses(eaf_path, **options):
    (result,) = check(eaf_path, **options)
    return [token.value for token in result.signers[0].signer.tokens]


def test_gloss_resolution_prefers_id_then_tier_language_then_name(tmp_path, signbank):
    eaf_path = write_eaf(tmp_path / "a.eaf", {"Gloss": [(0, 9, "WALK")]})
    assert read_resolved_glosses(eaf_path, signbank=signbank) == ["WALK"]
    edit_eaf(eaf_path, lambda root: root.find("TIER").set("LANG_REF", "eng"))
    assert read_resolved_glosses(eaf_path, signbank=signbank) == ["LOPEN"]
    edit_eaf(eaf_path, lambda root: root.find(".//ALIGNABLE_ANNOTATION").set("CVE_REF", SIGN_IDS["HOUSE"]))
    assert read_resolved_glosses(eaf_path, signbank=signbank) == ["HUIS"]


def test_gloss_resolution_looks_up_the_exact_value_before_parsing_markers(tmp_path, signbank):
    rows = [(0, 9, "?VRAAG"), (10, 19, "?HUIS"), (20, 29, "~ZON"), (30, 39, "#JAN")]
    (result,) = check(write_eaf(tmp_path / "a.eaf", {"Gloss": rows}), signbank=signbank)
    (signer_result,) = result.signers
    assert [token.value for token in signer_result.signer.tokens] == ["?VRAAG", "#JAN"]
    assert signer_result.not_in_lexicon == {"#JAN": 1}
    assert len(signer_result.signer.exclusion_reasons) == 2


def test_spot_suggests_in_the_tier_language_with_a_dutch_model(tmp_path, signbank):
    write_translated_recording(tmp_path / "dutch.eaf", DUTCH_BY_ENGLISH)
    index(tmp_path / "dutch.eaf", tmp_path / "model", signbank=signbank)
    tokens = write_translated_recording(tmp_path / "english.eaf", {}, seed=1, glossed_count=4)
    (result,) = spot(tmp_path / "english.eaf", model=tmp_path / "model", empty_segments=False)
    (actual_rows,) = read_suggestions(result.output).values()
    assert_tokens_spotted(actual_rows, tokens[4:])


def test_evaluate_maps_a_model_without_a_lexicon_to_the_signbank(tmp_path, signbank):
    write_translated_recording(tmp_path / "english.eaf", {})
    index(tmp_path / "english.eaf", tmp_path / "model")
    write_translated_recording(tmp_path / "dutch.eaf", DUTCH_BY_ENGLISH, seed=1)
    results = evaluate(tmp_path / "dutch.eaf", tmp_path / "model", signbank=signbank)
    assert results["annotator"]["all_tokens"]["top1"]["value"] == 1


def test_gloss_resolution_merges_languages_by_id_without_a_lexicon_file(tmp_path):
    translations_by_filename = {"dutch.eaf": DUTCH_BY_ENGLISH | {"THINK": "DENKEN"}, "english.eaf": {}}
    for filename, translations in translations_by_filename.items():
        tokens = write_translated_recording(tmp_path / filename, translations)
        add_sign_ids(tmp_path / filename, tokens)
    actual_glosses = {token.value for result in check(tmp_path) for token in result.signers[0].signer.tokens}
    assert len(actual_glosses) == 6


def test_gloss_resolution_reads_a_linked_ecv_from_the_parent_directory(tmp_path):
    (tmp_path / "ngt.ecv").write_text(
        '<CV_RESOURCE><CV_ENTRY_ML CVE_ID="7">'
        '<CVE_VALUE LANG_REF="nld">HUIS</CVE_VALUE><CVE_VALUE LANG_REF="eng">HOUSE</CVE_VALUE>'
        "</CV_ENTRY_ML></CV_RESOURCE>"
    )
    eaf_path = write_eaf(tmp_path / "eaf/a.eaf", {"Gloss": [(0, 9, "HOUSE")]})
    attributes = {"EXT_REF_ID": "er1", "TYPE": "ecv", "VALUE": "https://example.org/ecv/ngt.ecv"}
    edit_eaf(eaf_path, lambda root: root.append(root.makeelement("EXTERNAL_REF", attributes)))
    assert read_resolved_glosses(eaf_path) == ["HUIS"]
