"""Read ELAN annotation files (EAFs). The whole XML tree is retained, so that an edit loses nothing."""

import mimetypes
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path
from typing import Self
from urllib.parse import unquote
from xml.etree import ElementTree

from lxml import etree
from lxml.etree import _Element as Element

from elan_signspot.core.annotation import Annotation
from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.lexicon import normalize_language_code
from elan_signspot.formats.eaf_urls import convert_to_local_path, make_relative_url
from elan_signspot.formats.xml import MAX_XML_BYTES, parse_xml
from elan_signspot.runtime.files import open_for_reading, read_bytes

ANNOTATION_TAGS = ("ALIGNABLE_ANNOTATION", "REF_ANNOTATION")

_RESTORE_REMEDY = "Open the file in ELAN and save it again, or restore it from a backup"
# The limit ends a cycle of ANNOTATION_REF attributes.
_MAX_REFERENCE_DEPTH = 100
# Most headers end within this many bytes.
_HEADER_PREFIX_BYTES = 2**18
# Few headers are longer than this, and the parser reads all that it is fed.
_HEADER_BLOCK_BYTES = 2**11
# About 30 years.
MAX_TIME_MS = 10**12


@dataclass(frozen=True)
class ExternalLink:
    """An external link points to a media file or an ECV. Both URLs are verbatim, and either may be empty or stale."""

    url: str
    relative_url: str = ""
    origin_ms: int = 0
    """The media time at which the annotation timeline starts."""
    mime_type: str = ""

    def get_candidate_paths(self, base_directory: Path) -> list[Path]:
        """Return the local paths that the link may mean, resolving relative ones against `base_directory`.

        Each URL is included both verbatim and unescaped, because ELAN does not escape URLs and other tools do.
        """
        paths = []
        for url in (self.relative_url, self.url):
            if url:
                paths.append(base_directory / convert_to_local_path(url))
                paths.append(base_directory / convert_to_local_path(unquote(url)))
        return paths


@dataclass(frozen=True)
class EafAnnotation(Annotation):
    """An EAF annotation adds the identifiers that the file stores to an annotation's times and value."""

    id: str
    has_exact_times: bool
    """False if the annotation is not time-aligned itself. Its times are then those of the enclosing span."""
    vocabulary_id: str
    """The ID of its vocabulary entry; may be empty."""


@dataclass(frozen=True)
class Tier:
    """A tier's metadata comes from its TIER and LINGUISTIC_TYPE elements. Missing attributes are empty strings."""

    name: str
    participant: str
    parent: str
    language: str
    stereotype: str
    vocabulary: str
    """The CV_ID of the tier's controlled vocabulary."""
    has_inline_vocabulary: bool
    """Whether the EAF itself defines the vocabulary, whose entry IDs then mean nothing outside the file."""
    linguistic_type: str = ""


class Eaf:
    """An Eaf is a parsed document. `formats.eaf_editing` modifies its tree, but not `original_content`."""

    def __init__(self, path: Path, content: bytes) -> None:
        self.path = path
        self.original_content = content
        self.root = parse_xml(path, content, _RESTORE_REMEDY)
        header = self.root.find("HEADER")
        time_order = self.root.find("TIME_ORDER")
        if self.root.tag != "ANNOTATION_DOCUMENT" or header is None or time_order is None:
            raise SignSpotError(path, "the file is not an ELAN annotation file", "Pass an .eaf file that ELAN can open")
        self.header = header
        self.time_order = time_order

    @classmethod
    def from_file(cls, path: Path) -> Self:
        """Read and parse the file at `path`."""
        return cls(path, read_bytes(path, MAX_XML_BYTES))

    @classmethod
    def from_file_header(cls, path: Path) -> Self:
        """Parse only the header of the file at `path`, which is fast enough to scan a whole corpus.

        Falls back to parsing the whole file if the header is very long or malformed.
        """
        with open_for_reading(path) as file, suppress(etree.XMLSyntaxError):
            parser = etree.XMLPullParser(tag="HEADER", resolve_entities=False)
            while file.tell() < _HEADER_PREFIX_BYTES and (block := file.read(_HEADER_BLOCK_BYTES)):
                parser.feed(block)
                for _, header in parser.read_events():
                    content = b"<ANNOTATION_DOCUMENT>%b<TIME_ORDER/></ANNOTATION_DOCUMENT>" % etree.tostring(header)
                    return cls(path, content)
        return cls.from_file(path)

    @classmethod
    def from_media(cls, media_path: Path, path: Path) -> Self:
        """Create an empty document to be saved at `path`. It links `media_path` unless that is a `.pose` file."""
        from pympi import Elan

        document = Elan.Eaf(author="")
        # pympi formats the UTC offset of half-hour time zones incorrectly.
        document.adocument["DATE"] = datetime.now(UTC).isoformat(timespec="seconds")
        document.properties.clear()
        document.remove_tier("default")
        if media_path.suffix.lower() != ".pose":
            media_path = media_path.resolve()
            mime_type, _ = mimetypes.guess_file_type(media_path)
            document.add_linked_file(
                unquote(media_path.as_uri()),
                relpath=make_relative_url(media_path, path.resolve().parent),
                mimetype=mime_type or "video/*",
            )
        return cls(path, ElementTree.tostring(Elan.to_adocument(document), "UTF-8"))

    def reparse(self) -> Self:
        """Return a copy of the edited tree that can read its new annotations, with the same `original_content`."""
        document = type(self)(self.path, self.to_bytes())
        document.original_content = self.original_content
        return document

    def to_bytes(self) -> bytes:
        """Serialize the current tree as UTF-8."""
        return etree.tostring(self.root.getroottree(), xml_declaration=True, encoding="UTF-8") + b"\n"

    @property
    def media_links(self) -> list[ExternalLink]:
        """The linked audio and video files, in document order."""
        links = [
            ExternalLink(
                url=descriptor.get("MEDIA_URL", ""),
                relative_url=descriptor.get("RELATIVE_MEDIA_URL", ""),
                origin_ms=self.parse_time_ms(descriptor, "TIME_ORIGIN") or 0,
                mime_type=descriptor.get("MIME_TYPE", ""),
            )
            for descriptor in self.header.iterfind("MEDIA_DESCRIPTOR")
        ]
        # Files from before media descriptors name their only media file in this attribute.
        media_file = self.header.get("MEDIA_FILE", "").strip()
        return [ExternalLink(media_file)] if media_file and not links else links

    @property
    def vocabulary_links(self) -> dict[str, ExternalLink]:
        """The linked ECVs, keyed by the ID in a vocabulary's EXT_REF attribute."""
        elements = self.root.iterfind("EXTERNAL_REF[@TYPE='ecv']")
        return {element.get("EXT_REF_ID", ""): ExternalLink(element.get("VALUE", "")) for element in elements}

    @property
    def supports_vocabulary_ids(self) -> bool:
        """Whether the format version has CVE_REF. ELAN takes the version from FORMAT rather than VERSION."""
        return self.root.get("FORMAT", self.root.get("VERSION", "")) >= "2.8"

    @property
    def tiers(self) -> list[Tier]:
        """The current tiers, in document order."""
        inline_vocabularies = self.root.xpath("CONTROLLED_VOCABULARY[not(@EXT_REF)]/@CV_ID")
        attributes_by_type = {
            element.get("LINGUISTIC_TYPE_ID"): dict(element.attrib) for element in self.root.iterfind("LINGUISTIC_TYPE")
        }
        tiers = []
        for name, element in self.get_tier_elements().items():
            type_attributes = attributes_by_type.get(element.get("LINGUISTIC_TYPE_REF"), {})
            vocabulary = type_attributes.get("CONTROLLED_VOCABULARY_REF")
            tier = Tier(
                name=name,
                participant=element.get("PARTICIPANT", "").strip(),
                parent=element.get("PARENT_REF", ""),
                language=normalize_language_code(element.get("LANG_REF", "")),
                stereotype=type_attributes.get("CONSTRAINTS", ""),
                vocabulary=vocabulary or "",
                has_inline_vocabulary=vocabulary in inline_vocabularies,
                linguistic_type=element.get("LINGUISTIC_TYPE_REF", ""),
            )
            tiers.append(tier)
        return tiers

    @cached_property
    def annotation_elements(self) -> dict[str, Element]:
        """The annotation elements by ID. The mapping is built on first use and does not reflect later edits."""
        return {element.get("ANNOTATION_ID", ""): element for element in self.root.iter(*ANNOTATION_TAGS)}

    def get_tier_elements(self) -> dict[str, Element]:
        """Return the current TIER elements by name."""
        return {element.get("TIER_ID", ""): element for element in self.root.iterfind("TIER")}

    def find_vocabulary_element(self, name: str) -> Element | None:
        """Return the CONTROLLED_VOCABULARY element whose CV_ID is `name`, if there is one."""
        elements = self.root.iterfind("CONTROLLED_VOCABULARY")
        return next((element for element in elements if element.get("CV_ID") == name), None)

    def find_property_element(self, name: str) -> Element | None:
        """Return the element of the header property `name`, if there is one."""
        elements = self.header.iterfind("PROPERTY")
        return next((element for element in elements if element.get("NAME") == name), None)

    def get_property(self, name: str) -> str:
        """Return the text of the header property `name`, or an empty string if it is missing."""
        element = self.find_property_element(name)
        if element is None:
            return ""
        return (element.text or "").strip()

    def read_annotations(self, tier_name: str) -> list[EafAnnotation]:
        """Return the annotations of the tier `tier_name`, in document order.

        Time slots are indexed on first use. Call `reparse` to read annotations that were added since.
        """
        elements = list(self.get_tier_elements()[tier_name].iter(*ANNOTATION_TAGS))
        parent_ids = [element.get("ANNOTATION_REF") for element in elements]
        child_counts = Counter(parent_ids)
        return [
            self._parse_annotation(element, has_siblings=child_counts[parent_id] > 1)
            for element, parent_id in zip(elements, parent_ids, strict=True)
        ]

    def read_values(self, tier_name: str) -> list[str]:
        """Return the non-blank values of the tier `tier_name`, without the cost of resolving times."""
        elements = self.get_tier_elements()[tier_name].iter("ANNOTATION_VALUE")
        return [value for element in elements if (value := (element.text or "").strip())]

    def get_vocabulary_id(self, element: Element) -> str:
        """Return the entry ID of the annotation `element`: its CVE_REF, or in EAF 2.7 an EXT_REF of type cve_id."""
        if entry_id := element.get("CVE_REF"):
            return entry_id
        if self.entry_id_by_reference:
            for reference_id in element.get("EXT_REF", "").split():
                if reference_id in self.entry_id_by_reference:
                    return self.entry_id_by_reference[reference_id]
        return ""

    def parse_time_ms(self, element: Element, attribute: str) -> int | None:
        """Return the time in `attribute` of `element`, or None if the attribute is missing."""
        text = element.get(attribute)
        if text is None:
            return None
        try:
            time_ms = int(text)
        except ValueError as error:
            problem = f"{attribute}={text!r:.30} on line {element.sourceline} is not a time in whole milliseconds"
            raise SignSpotError(self.path, problem, _RESTORE_REMEDY) from error
        if abs(time_ms) > MAX_TIME_MS:
            problem = f"{attribute}={text!r:.30} on line {element.sourceline} exceeds the limit of {MAX_TIME_MS} ms"
            raise SignSpotError(self.path, problem, _RESTORE_REMEDY)
        return time_ms

    def _parse_annotation(self, element: Element, *, has_siblings: bool) -> EafAnnotation:
        """Parse `element`. `has_siblings` says whether another annotation on its tier has the same parent."""
        slot_bounds_ms = self._slot_bounds_ms
        is_reference = element.tag == "REF_ANNOTATION"
        try:
            aligned_attributes = (self._find_aligned_ancestor(element) if is_reference else element).attrib
            min_start_ms, max_start_ms = slot_bounds_ms[aligned_attributes["TIME_SLOT_REF1"]]
            min_end_ms, max_end_ms = slot_bounds_ms[aligned_attributes["TIME_SLOT_REF2"]]
        except KeyError as error:
            problem = f"the annotation on line {element.sourceline} has a reference that cannot be resolved"
            raise SignSpotError(self.path, problem, _RESTORE_REMEDY) from error
        is_subdivision = has_siblings and is_reference
        return EafAnnotation(
            start_ms=min_start_ms,
            end_ms=max_end_ms,
            value=_get_value(element),
            id=element.get("ANNOTATION_ID", ""),
            has_exact_times=not is_subdivision and min_start_ms == max_start_ms and min_end_ms == max_end_ms,
            vocabulary_id=self.get_vocabulary_id(element),
        )

    def _find_aligned_ancestor(self, element: Element) -> Element:
        """Follow the references from the REF_ANNOTATION `element`. Raises KeyError if one is dangling."""
        for _ in range(_MAX_REFERENCE_DEPTH):
            element = self.annotation_elements[element.attrib["ANNOTATION_REF"]]
            if element.tag != "REF_ANNOTATION":
                break
        return element

    @cached_property
    def entry_id_by_reference(self) -> dict[str, str]:
        """The vocabulary entry IDs by the EXT_REF_ID through which EAF 2.7 links them."""
        elements = self.root.iterfind("EXTERNAL_REF[@TYPE='cve_id']")
        return {element.get("EXT_REF_ID", ""): element.get("VALUE", "").rpartition("#")[2] for element in elements}

    @cached_property
    def _slot_bounds_ms(self) -> dict[str, tuple[int, int]]:
        """The earliest and latest time of each slot, by ID. A slot without a value lies between its neighbors."""
        times_ms = {
            slot.get("TIME_SLOT_ID", ""): self.parse_time_ms(slot, "TIME_VALUE")
            for slot in self.time_order.iterfind("TIME_SLOT")
        }
        exact_bounds_ms = {slot_id: (time_ms, time_ms) for slot_id, time_ms in times_ms.items() if time_ms is not None}
        if len(exact_bounds_ms) == len(times_ms):
            return exact_bounds_ms

        earliest_ms = {}
        previous_ms = 0
        for slot_id, time_ms in times_ms.items():
            if time_ms is not None:
                previous_ms = time_ms
            earliest_ms[slot_id] = previous_ms

        bounds_ms = {}
        next_ms = previous_ms
        for slot_id, time_ms in reversed(times_ms.items()):
            if time_ms is not None:
                next_ms = time_ms
            bounds_ms[slot_id] = (earliest_ms[slot_id], next_ms)
        return bounds_ms


def _get_value(annotation_element: Element) -> str:
    # Indexing is several times faster than findtext() or iterating over the children.
    if len(annotation_element) == 1 and (child := annotation_element[0]).tag == "ANNOTATION_VALUE":
        return child.text or ""
    return annotation_element.findtext("ANNOTATION_VALUE", "")
