"""Generate valid EAFs that use every feature of the format, and contain the example's first twelve glosses."""

from dataclasses import dataclass, field
from itertools import count, pairwise

from hypothesis import strategies as st
from lxml import etree
from lxml.builder import E

from examples.generate import SIGNS, perform_story

_TOKENS = perform_story().tokens[:12]
_STEREOTYPES = ("Time_Subdivision", "Included_In", "Symbolic_Subdivision", "Symbolic_Association")
_EDGE_CASE_TEXTS = ["Q&A <1>", "手話", "كلمة", "e\u0301", "]]>", "=1+1", "a\u2028b", "𝠀𝠁", "'\"", "%s {0}"]
_XML_CHARACTERS = st.characters(exclude_categories=["Cc", "Cs", "Cn"])
_TEXTS = st.sampled_from(_EDGE_CASE_TEXTS) | st.text(_XML_CHARACTERS, max_size=12)
# The number of annotations per independent tier that get dependent annotations.
_MAX_PARENT_COUNT = 3


@dataclass(frozen=True)
class _Row:
    start_ms: int
    end_ms: int
    value: str
    attributes: dict = field(default_factory=dict)


class _DocumentBuilder:
    """The builder draws the parts of one document, and tracks its time slots and IDs."""

    def __init__(self, draw, version):
        self._draw = draw
        self._version = version
        self._is_multilingual = version != "2.7"
        self._vocabulary_type = draw(st.sampled_from(["none", "inline", "external"]))
        self._name_by_gloss = {gloss: f"G{draw(_TEXTS)}{index}" for index, gloss in enumerate(SIGNS)}
        self._id_numbers = count(draw(st.integers(1, 500)))
        self._id_prefix = draw(st.sampled_from(["a", "ann_"]))
        self._time_ms_by_slot = {}
        self._annotation_ids = []

    def build_document(self):
        """Return the root element, with its children in schema order."""
        gloss_tier_name = self._draw(st.sampled_from(["GlossR S1", "Gloss", "Lexem_Gebärde_r_A"]))
        tiers = [
            *self._build_tier_tree(gloss_tier_name, "gloss", self._build_gloss_rows()),
            *self._build_tier_tree(f"Notes {self._draw(_TEXTS)}.", "plain", self._build_note_rows()),
        ]
        root = E.ANNOTATION_DOCUMENT(
            AUTHOR=self._draw(_TEXTS), DATE="2020-01-01T00:00:00Z", FORMAT=self._version, VERSION=self._version
        )
        if self._is_multilingual:
            root.append(E.LICENSE(self._draw(_TEXTS)))
        root.append(self._build_header())
        root.append(etree.Comment("checked by the team"))
        root.append(E.TIME_ORDER(*sorted(self._time_ms_by_slot, key=self._time_ms_by_slot.get)))
        root.extend(tiers)
        root.extend(self._build_linguistic_types())
        root.append(E.LOCALE(LANGUAGE_CODE="en"))
        if self._is_multilingual:
            root.append(E.LANGUAGE(LANG_ID="und"))
        root.extend(E.CONSTRAINT(STEREOTYPE=stereotype) for stereotype in _STEREOTYPES)
        root.append(self._build_vocabulary())
        lexicon_attributes = dict.fromkeys(("NAME", "TYPE", "URL", "LEXICON_ID", "LEXICON_NAME"), "lexicon")
        root.append(E.LEXICON_REF(LEX_REF_ID="lexicon", **lexicon_attributes))
        if self._version == "3.0":
            link = E.CROSS_REF_LINK(REF_LINK_ID="l1", REF1=self._annotation_ids[0], REF2=self._annotation_ids[-1])
            root.append(E.REF_LINK_SET(link, LINK_SET_ID="s1"))
        root.append(E.EXTERNAL_REF(EXT_REF_ID="ecv", TYPE="ecv", VALUE="https://corpus.invalid/signs.ecv"))
        root.append(E.EXTERNAL_REF(EXT_REF_ID="concept", TYPE="resource_url", VALUE="https://corpus.invalid/concept"))
        return root

    def _build_header(self):
        header = E.HEADER(
            E.MEDIA_DESCRIPTOR(MEDIA_URL="file:///C:/videos/talk.mp4", MIME_TYPE="video/mp4"),
            E.LINKED_FILE_DESCRIPTOR(LINK_URL="https://corpus.invalid/notes.txt", MIME_TYPE="text/plain"),
            E.PROPERTY(self._draw(_TEXTS), NAME="remark"),
            TIME_UNITS="milliseconds",
        )
        last_id_number = self._draw(st.none() | st.integers(0, 9000))
        if last_id_number is not None:
            header.append(E.PROPERTY(str(last_id_number), NAME="lastUsedAnnotationId"))
        return header

    def _build_linguistic_types(self):
        gloss_type = E.LINGUISTIC_TYPE(LINGUISTIC_TYPE_ID="gloss")
        if self._vocabulary_type != "none":
            gloss_type.set("CONTROLLED_VOCABULARY_REF", "signs")
        return [
            gloss_type,
            E.LINGUISTIC_TYPE(LINGUISTIC_TYPE_ID="plain", LEXICON_REF="lexicon"),
            *(E.LINGUISTIC_TYPE(LINGUISTIC_TYPE_ID=stereotype, CONSTRAINTS=stereotype) for stereotype in _STEREOTYPES),
        ]

    def _build_vocabulary(self):
        if self._vocabulary_type == "external":
            return E.CONTROLLED_VOCABULARY(CV_ID="signs", EXT_REF="ecv")
        vocabulary = E.CONTROLLED_VOCABULARY(CV_ID="signs")
        for gloss, name in self._name_by_gloss.items():
            if self._is_multilingual:
                vocabulary.append(E.CV_ENTRY_ML(E.CVE_VALUE(name, LANG_REF="und"), CVE_ID=gloss))
            else:
                vocabulary.append(E.CV_ENTRY(name))
        return vocabulary

    def _build_gloss_rows(self):
        has_vocabulary_ids = self._is_multilingual and self._vocabulary_type != "none"
        return [
            _Row(
                start_ms=token.start_ms,
                end_ms=token.end_ms,
                value=self._name_by_gloss[token.gloss],
                attributes={"CVE_REF": token.gloss} if has_vocabulary_ids else {},
            )
            for token in _TOKENS
        ]

    def _build_note_rows(self):
        boundaries_ms = sorted(100 * step for step in self._draw(st.sets(st.integers(0, 250), max_size=8)))
        return [_Row(start_ms, end_ms, self._draw(_TEXTS)) for start_ms, end_ms in pairwise(boundaries_ms)]

    def _build_tier_tree(self, name, type_name, rows):
        """Return an independent tier with `rows`, followed by a random selection of dependent tiers."""
        parents = [
            self._build_aligned(self._add_slot(row.start_ms), self._add_slot(row.end_ms), row.value, **row.attributes)
            for row in rows
        ]
        annotator = self._draw(_TEXTS)
        tiers = [
            E.TIER(*parents, TIER_ID=name, LINGUISTIC_TYPE_REF=type_name, DEFAULT_LOCALE="en", ANNOTATOR=annotator)
        ]
        for stereotype in self._draw(st.lists(st.sampled_from(_STEREOTYPES), unique=True)):
            tier = E.TIER(TIER_ID=f"{stereotype} of {name}", LINGUISTIC_TYPE_REF=stereotype, PARENT_REF=name)
            for parent, row in zip(parents[:_MAX_PARENT_COUNT], rows, strict=False):
                tier.extend(self._build_children(parent, row, stereotype))
            tiers.append(tier)
        return tiers

    def _build_children(self, parent, row, stereotype):
        value = self._draw(_TEXTS)
        parent_attributes = parent[0].attrib
        if stereotype == "Included_In":
            return [self._build_aligned(self._add_slot(row.start_ms + 10), self._add_slot(row.end_ms - 10), value)]
        if stereotype == "Time_Subdivision":
            inner_slot_ids = [
                self._add_slot(row.start_ms + offset_ms, has_value=self._draw(st.booleans())) for offset_ms in (20, 40)
            ]
            slot_ids = [parent_attributes["TIME_SLOT_REF1"], *inner_slot_ids, parent_attributes["TIME_SLOT_REF2"]]
            return [self._build_aligned(start_id, end_id, value) for start_id, end_id in pairwise(slot_ids)]
        attributes = {"ANNOTATION_REF": parent_attributes["ANNOTATION_ID"]}
        children = [self._build_annotation("REF_ANNOTATION", value, **attributes)]
        if stereotype == "Symbolic_Subdivision":
            attributes["PREVIOUS_ANNOTATION"] = self._annotation_ids[-1]
            children.append(self._build_annotation("REF_ANNOTATION", value, **attributes))
        return children

    def _build_aligned(self, start_slot_id, end_slot_id, value, **attributes):
        return self._build_annotation(
            "ALIGNABLE_ANNOTATION", value, TIME_SLOT_REF1=start_slot_id, TIME_SLOT_REF2=end_slot_id, **attributes
        )

    def _build_annotation(self, tag, value, **attributes):
        annotation_id = f"{self._id_prefix}{next(self._id_numbers)}"
        self._annotation_ids.append(annotation_id)
        if self._draw(st.booleans()):
            attributes["EXT_REF"] = "concept"
        return E.ANNOTATION(E(tag, E.ANNOTATION_VALUE(value), ANNOTATION_ID=annotation_id, **attributes))

    def _add_slot(self, time_ms, has_value=True):
        slot_id = f"ts{next(self._id_numbers)}"
        slot = E.TIME_SLOT(TIME_SLOT_ID=slot_id)
        if has_value:
            slot.set("TIME_VALUE", str(time_ms))
        self._time_ms_by_slot[slot] = time_ms
        return slot_id


@st.composite
def eaf_documents(draw, version):
    """Draw the bytes of a valid EAF in the format `version`: "2.7", "2.8" or "3.0"."""
    root = _DocumentBuilder(draw, version).build_document()
    return etree.tostring(root, encoding="UTF-8", xml_declaration=True)
