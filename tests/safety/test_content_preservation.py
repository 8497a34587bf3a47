"""Test that `spot` and `accept` preserve all content of generated EAFs. The examples are the same in every run."""

import shutil
from itertools import pairwise

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from lxml import etree

from elan_signspot import accept, spot
from tests.support.eaf_strategies import eaf_documents
from tests.support.recordings import write_signer_pose
from tests.support.schemas import find_schema_errors, strip_signspot_elements

pytestmark = pytest.mark.parametrize("version", ["2.7", "2.8", "3.0"])
deterministic = settings(max_examples=15, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))


def run_spot_and_accept(original_content, directory, is_bulk):
    """Return the contents of the outputs of `spot`, of `accept`, and of `accept --into` the original."""
    shutil.rmtree(directory, ignore_errors=True)
    write_signer_pose(directory / "talk.pose")
    eaf_path = directory / "talk.eaf"
    eaf_path.write_bytes(original_content)
    (spot_result,) = spot(eaf_path)
    selection = {"all": True} if is_bulk else {"spans": [(0, 20_200)]}
    new_file_result = accept(spot_result.output, **selection)
    merge_result = accept(spot_result.output, into=eaf_path, **selection)
    assert new_file_result.accepted.total() >= 8
    assert merge_result.accepted.total() >= 8
    assert merge_result.backup.read_bytes() == original_content
    return [result.output.read_bytes() for result in (spot_result, new_file_result, merge_result)]


def is_extension_of(element, original):
    """Return whether `element` equals `original` except for additional descendants and a higher ID counter."""
    if element.tag != original.tag or dict(element.attrib) != dict(original.attrib):
        return False
    if original.get("NAME") == "lastUsedAnnotationId":
        is_text_preserved = int(element.text) >= int(original.text)
    else:
        is_text_preserved = element.text == original.text
    # Sharing one iterator requires the original children to appear in their original order.
    remaining_children = iter(element)
    return is_text_preserved and all(
        any(is_extension_of(child, original_child) for child in remaining_children) for original_child in original
    )


def assert_time_order(root):
    """Assert what the schemas do not: time slots are sorted, and annotations on a tier do not overlap."""
    time_by_slot = {
        slot.get("TIME_SLOT_ID"): int(slot.get("TIME_VALUE")) for slot in root.iterfind("*/TIME_SLOT[@TIME_VALUE]")
    }
    assert list(time_by_slot.values()) == sorted(time_by_slot.values())
    for tier in root.xpath("TIER[not(@PARENT_REF)]"):
        spans = sorted(
            (time_by_slot[annotation.get("TIME_SLOT_REF1")], time_by_slot[annotation.get("TIME_SLOT_REF2")])
            for annotation in tier.iter("ALIGNABLE_ANNOTATION")
        )
        for (start_ms, end_ms), (next_start_ms, _) in pairwise(spans):
            assert start_ms < end_ms <= next_start_ms


@deterministic
@given(st.data())
def test_outputs_preserve_original_content(tmp_path, version, data):
    original_content = data.draw(eaf_documents(version))
    original_root = etree.fromstring(original_content)
    outputs = run_spot_and_accept(original_content, tmp_path / "corpus", is_bulk=data.draw(st.booleans()))
    spot_output, *_ = outputs
    assert strip_signspot_elements(spot_output, original_content) == etree.tostring(original_root, method="c14n")
    for root in map(etree.fromstring, outputs):
        assert is_extension_of(root, original_root)
        assert not is_extension_of(original_root, root)
        assert_time_order(root)


@deterministic
@given(st.data())
def test_outputs_are_schema_valid(tmp_path, data_directory, version, data):
    original_content = data.draw(eaf_documents(version))
    outputs = run_spot_and_accept(original_content, tmp_path / "corpus", is_bulk=data.draw(st.booleans()))
    for content in original_content, *outputs:
        assert find_schema_errors(data_directory, content) == []
