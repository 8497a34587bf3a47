"""Edits of a saved EAF that simulate a reviewer. `index` is the position of an annotation in `tier`."""

from lxml.builder import E

from tests.support.eaf import edit_eaf, get_annotation


def set_annotation_value(path, index, tier, value):
    """Replace the value of an annotation."""

    def set_value(root):
        get_annotation(root, index, tier).find("ANNOTATION_VALUE").text = value

    edit_eaf(path, set_value)


def add_dependent_note(path, index, tier, text):
    """Add the dependent tier `notes`, with `text` under an annotation."""

    def add_tier(root):
        parent_id = get_annotation(root, index, tier).get("ANNOTATION_ID")
        note = E.REF_ANNOTATION(E.ANNOTATION_VALUE(text), ANNOTATION_ID="a9999", ANNOTATION_REF=parent_id)
        note_tier = E.TIER(E.ANNOTATION(note), TIER_ID="notes", PARENT_REF=tier, LINGUISTIC_TYPE_REF="signspot-detail")
        root.findall("TIER")[-1].addnext(note_tier)

    edit_eaf(path, add_tier)
