"""Checks for the invariants of every EAF that SignSpot writes: it is schema-valid and preserves the original."""

from functools import cache

import xmlschema
from lxml import etree

# SignSpot adds these elements if they are absent, and may otherwise update their text.
_SHARED_ELEMENT_PATHS = (
    "CONSTRAINT[@STEREOTYPE='Symbolic_Association']",
    "HEADER/PROPERTY[@NAME='lastUsedAnnotationId']",
)


def strip_signspot_elements(content, original_content):
    """Return `content` as canonical XML, without exactly the elements that SignSpot is documented to add."""
    root = etree.fromstring(content)
    original_root = etree.fromstring(original_content)
    added_tiers = root.xpath("TIER[starts-with(@TIER_ID, 'SignSpot_')]")
    added_slot_ids = {
        slot_id for tier in added_tiers for slot_id in tier.xpath(".//@TIME_SLOT_REF1 | .//@TIME_SLOT_REF2")
    }
    added_elements = [
        *added_tiers,
        *(slot for slot in root.iter("TIME_SLOT") if slot.get("TIME_SLOT_ID") in added_slot_ids),
        *root.xpath("LINGUISTIC_TYPE[starts-with(@LINGUISTIC_TYPE_ID, 'signspot-')]"),
        *root.xpath("CONTROLLED_VOCABULARY[starts-with(@CV_ID, 'signspot-')]"),
        *(root.findall("LANGUAGE[@LANG_DEF]") if original_root.find("LANGUAGE[@LANG_DEF]") is None else ()),
        *root.xpath("HEADER/PROPERTY[starts-with(@NAME, 'signspot.')]"),
    ]
    for element_path in _SHARED_ELEMENT_PATHS:
        original_element = original_root.find(element_path)
        if original_element is None:
            added_elements.append(root.find(element_path))
        else:
            root.find(element_path).text = original_element.text
    for element in added_elements:
        element.getparent().remove(element)
    return etree.tostring(root, method="c14n")


def find_schema_errors(data_directory, content):
    """Return the reason for each violation of ELAN's XML schema, in the version that `content` declares."""
    version = etree.fromstring(content).get("FORMAT")
    schema = _load_schema(data_directory.parent / f"elan/xsd/EAFv{version}.xsd")
    return [error.reason for error in schema.iter_errors(content.decode())]


@cache
def _load_schema(path):
    return xmlschema.XMLSchema(path)
