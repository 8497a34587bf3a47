"""Read ELAN's external controlled vocabularies (ECVs), as Signbank publishes them."""

from pathlib import Path

from lxml import etree

from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.lexicon import Sign, normalize_language_code, normalize_text
from elan_signspot.formats.xml import MAX_XML_BYTES, parse_xml
from elan_signspot.runtime.files import read_bytes


def read_ecv(path: Path) -> list[Sign]:
    """Return the signs of the ECV file at `path`, which must have at least one."""
    root = parse_xml(path, read_bytes(path, MAX_XML_BYTES), "Download the file again")
    signs = parse_vocabulary_entries(root)
    if not signs:
        raise SignSpotError(path, "the file has no vocabulary entries", "Pass an .ecv file")
    return signs


def parse_vocabulary_entries(element: etree._Element) -> list[Sign]:
    """Return a sign for each non-empty entry under `element`, an ECV's root or an EAF's CONTROLLED_VOCABULARY."""
    signs = []
    for entry in element.iter("CV_ENTRY_ML", "CV_ENTRY"):
        names = {}
        # Before EAF 2.8, an entry holds its only value itself, and has no language.
        for value_element in entry.findall("CVE_VALUE") or [entry]:
            name = normalize_text(value_element.text or "")
            if name:
                names[normalize_language_code(value_element.get("LANG_REF", ""))] = name
        if names:
            parent = entry.getparent()
            vocabulary = "" if parent is None else parent.get("CV_ID", "")
            signs.append(Sign(entry.get("CVE_ID", "").strip(), names, vocabulary=vocabulary))
    return signs
