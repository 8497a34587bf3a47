"""Serialize the preferences that ELAN keeps for a document in a `.pfsx` file (Prefs_v1.1.xsd)."""

from collections.abc import Mapping
from typing import NamedTuple

from lxml import etree
from lxml.etree import _Element as Element


class Color(NamedTuple):
    """A color has components from 0 to 255."""

    red: int
    green: int
    blue: int


type Preference = int | Color | list[str] | Mapping[str, Preference]


def serialize_preferences(preferences: Mapping[str, Preference]) -> bytes:
    """Return the content of a `.pfsx` file with `preferences` by ELAN's key."""
    root = etree.Element("preferences", version="1.1")
    _append_preferences(root, preferences)
    return etree.tostring(root, xml_declaration=True, encoding="UTF-8", pretty_print=True)


def _append_preferences(parent: Element, preferences: Mapping[str, Preference]) -> None:
    for key, value in preferences.items():
        if isinstance(value, Mapping):
            _append_preferences(etree.SubElement(parent, "prefGroup", key=key), value)
        elif isinstance(value, list):
            element = etree.SubElement(parent, "prefList", key=key)
            for text in value:
                etree.SubElement(element, "String").text = text
        elif isinstance(value, Color):
            element = etree.SubElement(parent, "pref", key=key)
            etree.SubElement(element, "Object", {"class": "java.awt.Color"}).text = ",".join(map(str, value))
        else:
            element = etree.SubElement(parent, "pref", key=key)
            etree.SubElement(element, "Int").text = str(value)
