"""Make each confidence an entry of a controlled vocabulary, because ELAN colors an annotation only by its entry."""

from lxml import etree
from lxml.etree import _Element as Element

from elan_signspot.formats.eaf import Eaf
from elan_signspot.reviewing.tier_schema import TierSet

# The ID of the vocabulary, and of the linguistic type that uses it.
CONFIDENCE_VOCABULARY = "signspot-confidence"
ENTRY_ID_BY_CONFIDENCE = {f"{percent / 100:.2f}": f"confidence{percent}" for percent in range(101)}

_UNDETERMINED_LANGUAGE = "und"


def add_confidence_vocabulary(eaf: Eaf) -> None:
    """Add the vocabulary and its linguistic type to `eaf`, unless it has them or has no confidence tier."""
    if not _list_confidence_tiers(eaf) or eaf.find_vocabulary_element(CONFIDENCE_VOCABULARY) is not None:
        return
    vocabulary = etree.Element("CONTROLLED_VOCABULARY", CV_ID=CONFIDENCE_VOCABULARY)
    # The file has a CONSTRAINT and a LINGUISTIC_TYPE, because a confidence tier requires them.
    list(eaf.root.iterchildren("LINGUISTIC_TYPE", "CONSTRAINT", "CONTROLLED_VOCABULARY"))[-1].addnext(vocabulary)
    if eaf.supports_vocabulary_ids:
        language = _ensure_language(eaf)
        etree.SubElement(vocabulary, "DESCRIPTION", LANG_REF=language).text = "Confidence of a suggestion"
        for confidence, entry_id in ENTRY_ID_BY_CONFIDENCE.items():
            entry = etree.SubElement(vocabulary, "CV_ENTRY_ML", CVE_ID=entry_id)
            etree.SubElement(entry, "CVE_VALUE", LANG_REF=language).text = confidence
    else:
        for confidence in ENTRY_ID_BY_CONFIDENCE:
            etree.SubElement(vocabulary, "CV_ENTRY").text = confidence
    if _find_linguistic_type(eaf) is None:
        attributes = {
            "LINGUISTIC_TYPE_ID": CONFIDENCE_VOCABULARY,
            "TIME_ALIGNABLE": "false",
            "CONSTRAINTS": "Symbolic_Association",
            "CONTROLLED_VOCABULARY_REF": CONFIDENCE_VOCABULARY,
        }
        eaf.root.findall("LINGUISTIC_TYPE")[-1].addnext(etree.Element("LINGUISTIC_TYPE", attributes))


def link_confidences(eaf: Eaf) -> None:
    """Link the annotations on the confidence tiers of `eaf` to their entries, if it has the vocabulary."""
    if _find_linguistic_type(eaf) is None:
        return
    for tier_element in _list_confidence_tiers(eaf):
        tier_element.set("LINGUISTIC_TYPE_REF", CONFIDENCE_VOCABULARY)
        for element in tier_element.iter("REF_ANNOTATION"):
            entry_id = ENTRY_ID_BY_CONFIDENCE.get(element.findtext("ANNOTATION_VALUE", ""))
            # Before EAF 2.8, ELAN finds the entry by the text.
            if entry_id and eaf.supports_vocabulary_ids:
                element.set("CVE_REF", entry_id)


def _list_confidence_tiers(eaf: Eaf) -> list[Element]:
    """Return the confidence tiers that `spot` wrote. Those that ELAN imported are independent."""
    elements = eaf.get_tier_elements()
    return [
        elements[tier.name]
        for tier in eaf.tiers
        if (tier_set := TierSet.from_tier_name(tier.name))
        and tier.name == tier_set.confidence_tier
        and tier.stereotype == "Symbolic_Association"
    ]


def _find_linguistic_type(eaf: Eaf) -> Element | None:
    return eaf.root.find(f"LINGUISTIC_TYPE[@LINGUISTIC_TYPE_ID='{CONFIDENCE_VOCABULARY}']")


def _ensure_language(eaf: Eaf) -> str:
    """Return the ID of a language of `eaf`, which every entry needs. One is added only if there is none."""
    # ELAN discards a language without LANG_DEF, and with it the texts of the entries.
    element = eaf.root.find("LANGUAGE[@LANG_DEF]")
    if element is None:
        is_id_used = _UNDETERMINED_LANGUAGE in eaf.root.xpath("LANGUAGE/@LANG_ID")
        attributes = {
            "LANG_ID": f"signspot-{_UNDETERMINED_LANGUAGE}" if is_id_used else _UNDETERMINED_LANGUAGE,
            "LANG_DEF": "http://cdb.iso.org/lg/CDB-00130975-001",
            "LANG_LABEL": "undetermined (und)",
        }
        element = etree.Element("LANGUAGE", attributes)
        list(eaf.root.iterchildren("LINGUISTIC_TYPE", "LOCALE"))[-1].addnext(element)
    return element.get("LANG_ID", "")
