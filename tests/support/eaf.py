"""EAF readers that are independent of SignSpot's parser, and edits that simulate a reviewer in ELAN.

A row is a `(start_ms, end_ms, value)` tuple. `root` is the lxml root element of an EAF.
"""

import pympi
from lxml import etree

from elan_signspot.core.annotation import Annotation
from elan_signspot.formats.eaf import Eaf
from elan_signspot.formats.eaf_editing import add_annotations, add_tier


def read_suggestions(path):
    """Return the sorted rows of each suggestion gloss tier, by tier name."""
    eaf = pympi.Eaf(str(path), suppress_version_warning=True)
    tier_names = [name for name in eaf.get_tier_names() if name.startswith("SignSpot_") and "_gloss" in name]
    return {name: sorted(eaf.get_annotation_data_for_tier(name)) for name in tier_names}


def read_annotations(path, tier):
    """Return the sorted rows of `tier`, which may be a dependent tier."""
    eaf = pympi.Eaf(str(path), suppress_version_warning=True)
    # For a dependent tier, pympi appends the value of the parent annotation.
    return sorted((start_ms, end_ms, value) for start_ms, end_ms, value, *_ in eaf.get_annotation_data_for_tier(tier))


def edit_eaf(path, modify):
    """Call `modify(root)` on the EAF at `path`, and save the result."""
    root = etree.fromstring(path.read_bytes())
    modify(root)
    path.write_bytes(etree.tostring(root))


def get_annotation(root, index, tier):
    """Return the ALIGNABLE_ANNOTATION or REF_ANNOTATION element at `index` in `tier`."""
    return root.findall(f"TIER[@TIER_ID='{tier}']/ANNOTATION/*")[index]


def delete_annotation(root, index, tier):
    """Delete the annotation at `index` in `tier` and, as ELAN does, its dependent annotations."""
    annotation_id = get_annotation(root, index, tier).get("ANNOTATION_ID")
    for wrapper in root.xpath("TIER/ANNOTATION[*/@ANNOTATION_ID=$id or */@ANNOTATION_REF=$id]", id=annotation_id):
        wrapper.getparent().remove(wrapper)


def shorten_annotation(root, index, tier, by_ms=55):
    """Move the end of the annotation at `index` in `tier` earlier by `by_ms`."""
    end_slot_id = get_annotation(root, index, tier).get("TIME_SLOT_REF2")
    end_slot = root.find(f".//TIME_SLOT[@TIME_SLOT_ID='{end_slot_id}']")
    end_slot.set("TIME_VALUE", str(int(end_slot.get("TIME_VALUE")) - by_ms))


def add_imported_tiers(path, tiers):
    """Add `tiers`, a mapping of names to rows, as ELAN saves a recognizer's output.

    ELAN makes them independent tiers, and appends "-1" to a name that already exists.
    """
    eaf = Eaf.from_file(path)
    for name, rows in tiers.items():
        unique_name = f"{name}-1" if name in eaf.get_tier_elements() else name
        add_tier(eaf, unique_name, type_name="default-lt")
        add_annotations(eaf, unique_name, [Annotation(*row) for row in rows])
    path.write_bytes(eaf.to_bytes())
