"""A controlled vocabulary and a Signbank export for the cartoon's signs."""

from lxml import etree

from examples.generate import SIGNS
from tests.support.eaf import edit_eaf

ENTRY_IDS = {gloss: str(100 + index) for index, gloss in enumerate(SIGNS)}
VOCABULARY_ENTRIES_XML = "".join(
    f'<CV_ENTRY_ML CVE_ID="{entry_id}"><CVE_VALUE LANG_REF="nld">NL-{gloss}</CVE_VALUE>'
    f'<CVE_VALUE LANG_REF="eng">{gloss}</CVE_VALUE></CV_ENTRY_ML>'
    for gloss, entry_id in ENTRY_IDS.items()
)
SIGNBANK_CSV = """Annotation ID Gloss (English),Handedness,Strong Hand,Location,Movement Direction,Homonyms
HELLO,1,5,head,side,
THINK,1,1,head,side,
WALK,1,V,head,side,STROLL
STROLL,1,V,head,forward,
FRIEND,1,Y,head,side,
HOUSE,1,B,head,side,
SUN,1,C,head,side,
"""


def add_vocabulary(eaf_path, location):
    """Attach the vocabulary to the first tier of `eaf_path`, and return the API options that are needed to read it.

    `location` says where the entries are:
    - "inline": in the EAF.
    - "adjacent": in an ECV beside the EAF that has the filename of the EAF's link.
    - "explicit": in an ECV with another filename, which the returned options name.
    - "missing": in an ECV with another filename, which the returned options do not name.
    """
    assert location in {"inline", "adjacent", "explicit", "missing"}

    def link_vocabulary(root):
        root.find("TIER").set("LANG_REF", "eng")
        linguistic_type = root.find("LINGUISTIC_TYPE")
        linguistic_type.set("CONTROLLED_VOCABULARY_REF", "signs")
        for language in ("eng", "nld"):
            linguistic_type.addnext(etree.Element("LANGUAGE", LANG_ID=language))
        if location == "inline":
            vocabulary_xml = f'<CONTROLLED_VOCABULARY CV_ID="signs">{VOCABULARY_ENTRIES_XML}</CONTROLLED_VOCABULARY>'
            root.append(etree.fromstring(vocabulary_xml))
        else:
            etree.SubElement(root, "CONTROLLED_VOCABULARY", CV_ID="signs", EXT_REF="er1")
            etree.SubElement(root, "EXTERNAL_REF", EXT_REF_ID="er1", TYPE="ecv", VALUE="https://example.org/signs.ecv")

    edit_eaf(eaf_path, link_vocabulary)
    ecv_path = eaf_path.with_name("signs.ecv" if location == "adjacent" else "unlinked.ecv")
    ecv_path.write_text(f"<CV_RESOURCE>{VOCABULARY_ENTRIES_XML}</CV_RESOURCE>")
    return {"ecv": ecv_path} if location == "explicit" else {}
