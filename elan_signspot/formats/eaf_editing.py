"""Add elements to an EAF's tree and remove them. All other elements retain their order and content."""

import re
from bisect import bisect_right
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import accumulate, chain, pairwise
from typing import Any

from lxml import etree
from lxml.etree import _Element as Element

from elan_signspot.core.annotation import Annotation
from elan_signspot.core.intervals import IntervalSet
from elan_signspot.formats.eaf import ANNOTATION_TAGS, Eaf, Tier

# The order that the EAF schemas require of the root's children, up to the last tag that this module inserts.
_ROOT_TAG_ORDER = ("LICENSE", "HEADER", "TIME_ORDER", "TIER", "LINGUISTIC_TYPE", "LOCALE", "LANGUAGE", "CONSTRAINT")
_SYMBOLIC_ASSOCIATION = "Symbolic_Association"
_LAST_ID_PROPERTY = "lastUsedAnnotationId"
_SLOT_REFERENCE_ATTRIBUTES = ("TIME_SLOT_REF1", "TIME_SLOT_REF2")
# The values of all these attributes share one namespace.
_ID_XPATHS = (
    "TIER/ANNOTATION/*/@ANNOTATION_ID",
    "TIME_ORDER/TIME_SLOT/@TIME_SLOT_ID",
    "EXTERNAL_REF/@EXT_REF_ID",
    "LEXICON_REF/@LEX_REF_ID",
    "REF_LINK_SET/@LINK_SET_ID",
    "REF_LINK_SET/*/@REF_LINK_ID",
)
_ID_NUMBER_PATTERN = "[0-9]{1,18}"
# Any other attribute of an annotation is a link that a user added. ELAN adds and removes CVE_REF automatically.
_STRUCTURAL_ATTRIBUTES = {
    "ANNOTATION_ID",
    "TIME_SLOT_REF1",
    "TIME_SLOT_REF2",
    "ANNOTATION_REF",
    "PREVIOUS_ANNOTATION",
    "CVE_REF",
}


def set_property(eaf: Eaf, name: str, text: str) -> None:
    """Set the header property `name` to `text`, adding it if it is missing."""
    element = eaf.find_property_element(name)
    if element is None:
        element = etree.Element("PROPERTY", NAME=name)
        _append_child(eaf.header, element)
    element.text = text


def remove_property(eaf: Eaf, name: str) -> None:
    """Remove the header property `name`, if it exists."""
    element = eaf.find_property_element(name)
    if element is not None:
        eaf.header.remove(element)


def add_tier(
    eaf: Eaf, name: str, *, type_name: str, participant: str = "", parent: str = "", template: Tier | None = None
) -> None:
    """Add an empty tier with the vocabulary and language of `template`.

    The tier is a symbolic association of the tier `parent`, or independent if `parent` is empty.
    """
    vocabulary = template.vocabulary if template else ""
    language = eaf.get_tier_elements()[template.name].get("LANG_REF") if template else None
    type_id = _ensure_linguistic_type(eaf, type_name, is_association=bool(parent), vocabulary=vocabulary)
    attributes = {"LINGUISTIC_TYPE_REF": type_id}
    optional_attributes = {"TIER_ID": name, "PARENT_REF": parent, "PARTICIPANT": participant, "LANG_REF": language}
    attributes |= {key: value for key, value in optional_attributes.items() if value}
    _insert_root_child(eaf, "TIER", attributes)


def add_tier_from_template(eaf: Eaf, name: str, template_name: str) -> None:
    """Add the empty tier `name`, with all other attributes copied from the tier `template_name`."""
    template_attributes = dict(eaf.get_tier_elements()[template_name].attrib)
    _insert_root_child(eaf, "TIER", template_attributes | {"TIER_ID": name})


def find_referenced_ids(eaf: Eaf, tier_names: Sequence[str]) -> set[str]:
    """Return the IDs of the annotations on `tier_names` that cannot be removed without losing other data.

    These have a link of any type, or overlap an annotation on a child tier that is not in `tier_names`. The result
    also includes every target of a reference link, on any tier.
    """
    link_attributes = eaf.root.xpath("REF_LINK_SET/*/@*[starts-with(name(), 'REF')]")
    referenced_ids: set[Any] = {target_id for attribute in link_attributes for target_id in attribute.split()}
    tier_elements = eaf.get_tier_elements()
    for tier_name in tier_elements.keys() & tier_names:
        child_intervals = IntervalSet(
            annotation
            for child_name, child_element in tier_elements.items()
            if child_element.get("PARENT_REF") == tier_name and child_name not in tier_names
            for annotation in eaf.read_annotations(child_name)
        )
        if child_intervals.spans:
            annotations = eaf.read_annotations(tier_name)
            referenced_ids.update(annotation.id for annotation in annotations if child_intervals.overlaps(annotation))
        for element in tier_elements[tier_name].iterfind("ANNOTATION/*"):
            if set(element.attrib) - _STRUCTURAL_ATTRIBUTES:
                referenced_ids.add(element.get("ANNOTATION_ID"))
    return referenced_ids


def remove_tiers(eaf: Eaf, names: Collection[str]) -> None:
    """Remove the tiers in `names`, except those that have a child tier or a referenced annotation."""
    parent_names = {tier.parent for tier in eaf.tiers}
    for name in names:
        annotation_ids = {annotation.id for annotation in eaf.read_annotations(name)}
        if name not in parent_names and annotation_ids.isdisjoint(find_referenced_ids(eaf, [name])):
            remove_annotations(eaf, annotation_ids)
            eaf.root.remove(eaf.get_tier_elements()[name])


def set_annotation_value(eaf: Eaf, annotation_id: str, *, value: str, vocabulary_id: str) -> None:
    """Replace an annotation's text and its link to a vocabulary entry. An empty `vocabulary_id` removes the link."""
    value_element = etree.Element("ANNOTATION_VALUE")
    value_element.text = value or None
    element = eaf.annotation_elements[annotation_id]
    element[:] = [value_element]
    element.attrib.pop("CVE_REF", "")
    # EAF 2.7 links an entry through EXT_REF, from which ELAN would restore the previous text.
    entry_id_by_reference = eaf.entry_id_by_reference
    reference_ids = [name for name in element.get("EXT_REF", "").split() if name not in entry_id_by_reference]
    if vocabulary_id and eaf.supports_vocabulary_ids:
        element.set("CVE_REF", vocabulary_id)
    elif vocabulary_id:
        reference_ids += [name for name, entry_id in entry_id_by_reference.items() if entry_id == vocabulary_id][:1]
    if reference_ids:
        element.set("EXT_REF", " ".join(reference_ids))
    else:
        element.attrib.pop("EXT_REF", "")


def add_annotations(
    eaf: Eaf,
    tier_name: str,
    annotations: Sequence[Annotation],
    *,
    dependent_values: Mapping[str, Sequence[str]] | None = None,
    vocabulary_ids: Sequence[str] = (),
) -> list[str]:
    """Add `annotations` to the tier `tier_name`, and return their IDs.

    `dependent_values` maps the name of an associated tier to one value per annotation, and `vocabulary_ids` holds one
    CVE_REF per annotation. Empty strings in either are skipped.
    """
    if not annotations:
        return []
    tier_elements = eaf.get_tier_elements()
    tier_element = tier_elements[tier_name]
    id_number = _find_last_annotation_number(eaf)
    times_ms = [time_ms for annotation in annotations for time_ms in (annotation.start_ms, annotation.end_ms)]
    slot_ids = iter(_add_time_slots(eaf, times_ms))

    annotation_ids = []
    for index, annotation in enumerate(annotations):
        id_number += 1
        annotation_id = f"a{id_number}"
        annotation_ids.append(annotation_id)
        attributes = {
            "ANNOTATION_ID": annotation_id,
            "TIME_SLOT_REF1": next(slot_ids),
            "TIME_SLOT_REF2": next(slot_ids),
        }
        if vocabulary_ids and vocabulary_ids[index]:
            attributes["CVE_REF"] = vocabulary_ids[index]
        _append_child(tier_element, _make_annotation("ALIGNABLE_ANNOTATION", attributes, annotation.value))

        for dependent_name, values in (dependent_values or {}).items():
            if values[index]:
                id_number += 1
                attributes = {"ANNOTATION_ID": f"a{id_number}", "ANNOTATION_REF": annotation_id}
                dependent = _make_annotation("REF_ANNOTATION", attributes, values[index])
                _append_child(tier_elements[dependent_name], dependent)
    set_property(eaf, _LAST_ID_PROPERTY, str(id_number))
    return annotation_ids


def add_reference_annotations(
    eaf: Eaf, tier_name: str, *, parent_ids: Sequence[str], values: Sequence[str], vocabulary_ids: Sequence[str]
) -> list[str]:
    """Add one annotation under each of `parent_ids` to the symbolic tier `tier_name`, and return their IDs."""
    if not parent_ids:
        return []
    tier_element = eaf.get_tier_elements()[tier_name]
    id_number = _find_last_annotation_number(eaf)
    annotation_ids = []
    for parent_id, value, vocabulary_id in zip(parent_ids, values, vocabulary_ids, strict=True):
        id_number += 1
        annotation_ids.append(f"a{id_number}")
        attributes = {"ANNOTATION_ID": annotation_ids[-1], "ANNOTATION_REF": parent_id}
        if vocabulary_id:
            attributes["CVE_REF"] = vocabulary_id
        _append_child(tier_element, _make_annotation("REF_ANNOTATION", attributes, value))
    set_property(eaf, _LAST_ID_PROPERTY, str(id_number))
    return annotation_ids


def order_symbolic_subdivisions(eaf: Eaf, tier_name: str, sibling_id_lists: Iterable[Sequence[str]]) -> None:
    """Put each list of annotations with one parent in its order, by PREVIOUS_ANNOTATION and by position in the tier."""
    tier_element = eaf.get_tier_elements()[tier_name]
    wrapper_by_id = {
        element.get("ANNOTATION_ID"): wrapper for wrapper in tier_element for element in wrapper.iter(*ANNOTATION_TAGS)
    }
    for sibling_ids in sibling_id_lists:
        next(wrapper_by_id[sibling_ids[0]].iter(*ANNOTATION_TAGS)).attrib.pop("PREVIOUS_ANNOTATION", "")
        for previous_id, annotation_id in pairwise(sibling_ids):
            wrapper = wrapper_by_id[annotation_id]
            next(wrapper.iter(*ANNOTATION_TAGS)).set("PREVIOUS_ANNOTATION", previous_id)
            wrapper_by_id[previous_id].addnext(wrapper)


def join_time_subdivisions(eaf: Eaf, part_ids_by_container: Mapping[str, Sequence[str]]) -> None:
    """Make new, contiguous annotations share time slots with each other and with the annotation that they fill.

    ELAN finds the parts of a time subdivision by following their shared slots from the parent's start.
    """
    element_by_id = {element.get("ANNOTATION_ID"): element for element in eaf.root.iter("ALIGNABLE_ANNOTATION")}
    released_slot_ids: set[str | None] = set()

    def share_slot(part_id: str, attribute: str, slot_id: str) -> None:
        released_slot_ids.add(element_by_id[part_id].get(attribute))
        element_by_id[part_id].set(attribute, slot_id)

    start_attribute, end_attribute = _SLOT_REFERENCE_ATTRIBUTES
    for container_id, part_ids in part_ids_by_container.items():
        container = element_by_id[container_id]
        share_slot(part_ids[0], start_attribute, container.get(start_attribute, ""))
        share_slot(part_ids[-1], end_attribute, container.get(end_attribute, ""))
        for previous_id, part_id in pairwise(part_ids):
            share_slot(part_id, start_attribute, element_by_id[previous_id].get(end_attribute, ""))
    _remove_time_slots(eaf, released_slot_ids)


def remove_annotations(eaf: Eaf, annotation_ids: Collection[str]) -> None:
    """Remove the annotations in `annotation_ids`, their associated annotations, and time slots that only they use."""
    released_slot_ids: set[str | None] = set()
    used_slot_ids: set[str | None] = set()
    _unlink_symbolic_subdivisions(eaf, annotation_ids)
    for wrapper in eaf.root.findall("TIER/ANNOTATION"):
        for element in wrapper.iterchildren(*ANNOTATION_TAGS):
            slot_ids = map(element.get, _SLOT_REFERENCE_ATTRIBUTES)
            if element.get("ANNOTATION_ID") in annotation_ids or element.get("ANNOTATION_REF") in annotation_ids:
                released_slot_ids.update(slot_ids)
                tier_element = wrapper.getparent()
                if tier_element is not None:
                    tier_element.remove(wrapper)
            else:
                used_slot_ids.update(slot_ids)
    _remove_time_slots(eaf, released_slot_ids - used_slot_ids)


def _unlink_symbolic_subdivisions(eaf: Eaf, annotation_ids: Collection[str]) -> None:
    """Make each PREVIOUS_ANNOTATION attribute bypass the annotations in `annotation_ids`."""
    elements = eaf.root.findall("TIER/ANNOTATION/REF_ANNOTATION[@PREVIOUS_ANNOTATION]")
    previous_by_id = {element.get("ANNOTATION_ID", ""): element.get("PREVIOUS_ANNOTATION", "") for element in elements}
    for element in elements:
        previous_id = element.get("PREVIOUS_ANNOTATION", "")
        if element.get("ANNOTATION_ID") in annotation_ids or previous_id not in annotation_ids:
            continue
        while previous_id and previous_id in annotation_ids:
            previous_id = previous_by_id.pop(previous_id, "")
        if previous_id:
            element.set("PREVIOUS_ANNOTATION", previous_id)
        else:
            del element.attrib["PREVIOUS_ANNOTATION"]


def _remove_time_slots(eaf: Eaf, slot_ids: Collection[str | None]) -> None:
    for slot in eaf.time_order.findall("TIME_SLOT"):
        if slot.get("TIME_SLOT_ID") in slot_ids:
            eaf.time_order.remove(slot)


def _ensure_linguistic_type(eaf: Eaf, name: str, *, is_association: bool, vocabulary: str) -> str:
    """Return the ID of a linguistic type with these properties, adding the type if it is missing.

    The ID is `name`, with an underscore appended for as long as it belongs to an incompatible type.
    """
    if is_association:
        attributes = {"TIME_ALIGNABLE": "false", "CONSTRAINTS": _SYMBOLIC_ASSOCIATION}
    else:
        attributes = {"TIME_ALIGNABLE": "true"}
    if vocabulary:
        attributes["CONTROLLED_VOCABULARY_REF"] = vocabulary

    types_by_id = {element.get("LINGUISTIC_TYPE_ID"): element for element in eaf.root.iterfind("LINGUISTIC_TYPE")}
    compared_keys = ("CONSTRAINTS", "CONTROLLED_VOCABULARY_REF")
    type_id = name
    while type_id in types_by_id and any(types_by_id[type_id].get(key) != attributes.get(key) for key in compared_keys):
        type_id += "_"
    if type_id not in types_by_id:
        _insert_root_child(eaf, "LINGUISTIC_TYPE", {"LINGUISTIC_TYPE_ID": type_id} | attributes)

    if is_association and eaf.root.find(f"CONSTRAINT[@STEREOTYPE='{_SYMBOLIC_ASSOCIATION}']") is None:
        description = "1-1 association with a parent annotation"
        _insert_root_child(eaf, "CONSTRAINT", {"DESCRIPTION": description, "STEREOTYPE": _SYMBOLIC_ASSOCIATION})
    return type_id


def _add_time_slots(eaf: Eaf, times_ms: Sequence[int]) -> list[str]:
    """Add a time slot for each of `times_ms`, and return their IDs in the same order.

    Each is inserted directly before the first later slot, because a slot without a value is timed by its position.
    """
    aligned_slots = eaf.time_order.findall("TIME_SLOT[@TIME_VALUE]")
    running_max_ms = list(accumulate((eaf.parse_time_ms(slot, "TIME_VALUE") or 0 for slot in aligned_slots), max))
    first_number = _find_max_id_number(eaf, "ts") + 1
    slot_ids = [f"ts{first_number + index}" for index in range(len(times_ms))]
    for index in sorted(range(len(times_ms)), key=times_ms.__getitem__):
        slot = etree.Element("TIME_SLOT", TIME_SLOT_ID=slot_ids[index], TIME_VALUE=str(times_ms[index]))
        insertion_index = bisect_right(running_max_ms, times_ms[index])
        if insertion_index < len(aligned_slots):
            slot.tail = eaf.time_order.text  # Copy the indentation.
            aligned_slots[insertion_index].addprevious(slot)
        else:
            _append_child(eaf.time_order, slot)
    return slot_ids


def _find_last_annotation_number(eaf: Eaf) -> int:
    """Return the highest annotation number that is in use, or that the header records as having been used."""
    property_text = eaf.get_property(_LAST_ID_PROPERTY)
    recorded_number = int(property_text) if re.fullmatch(_ID_NUMBER_PATTERN, property_text) else 0
    return max(_find_max_id_number(eaf, "a"), recorded_number)


def _find_max_id_number(eaf: Eaf, prefix: str) -> int:
    """Return the highest number that follows `prefix` in an ID, such as 12 in "a12", or 0 if there is none."""
    # One query per attribute, because libxml2 takes quadratic time for an XPath union.
    id_lines = "\n".join(chain.from_iterable(eaf.root.xpath(xpath, smart_strings=False) for xpath in _ID_XPATHS))
    return max(map(int, re.findall(f"^{prefix}({_ID_NUMBER_PATTERN})$", id_lines, re.MULTILINE)), default=0)


def _make_annotation(tag: str, attributes: dict[str, str], value: str) -> Element:
    """Return an ANNOTATION element that wraps a `tag` element."""
    wrapper = etree.Element("ANNOTATION")
    element = etree.SubElement(wrapper, tag, attributes)
    # Empty text is parsed as None, which is serialized differently. The file's checksum must survive a round trip.
    etree.SubElement(element, "ANNOTATION_VALUE").text = value or None
    return wrapper


def _append_child(parent: Element, child: Element) -> None:
    child.tail = "\n"
    parent.append(child)


def _insert_root_child(eaf: Eaf, tag: str, attributes: dict[str, str]) -> None:
    """Insert a `tag` element under the root, at the last position that the schema allows."""
    preceding_tags = _ROOT_TAG_ORDER[: _ROOT_TAG_ORDER.index(tag) + 1]
    predecessor = list(eaf.root.iterchildren(*preceding_tags))[-1]
    element = etree.Element(tag, attributes)
    element.tail = predecessor.tail
    predecessor.addnext(element)
