"""Test the stored format of acceptance records."""

import pytest

from elan_signspot import SignSpotError
from elan_signspot.corpus.provenance import (
    AcceptanceRecord,
    ReviewStatus,
    compute_text_digest,
    read_acceptance_records,
    write_acceptance_records,
)
from elan_signspot.formats.eaf import Eaf
from elan_signspot.formats.eaf_editing import set_property
from tests.support.recordings import write_eaf


@pytest.fixture
def eaf(tmp_path):
    return Eaf.from_file(write_eaf(tmp_path / "a.eaf", {}))


def test_acceptance_records_round_trip_in_stored_format(eaf):
    record = AcceptanceRecord(
        annotation_id="a1",
        tier="Gloss",
        start_ms=40,
        end_ms=400,
        gloss_digest=compute_text_digest("CAFÉ"),
        vocabulary_digest="",
        status=ReviewStatus.BULK,
    )

    write_acceptance_records(eaf, [record])

    expected_row = '["a1","Gloss",40,400,"#743c7450f44e","","bulk"]'
    assert eaf.get_property("signspot.accepted") == f'{{"format":2,"glosses":[{expected_row}]}}'
    assert read_acceptance_records(eaf) == [record]
    set_property(eaf, "signspot.accepted", '{"format":1,"glosses":[["a1","Gloss",40,400,"CAFÉ","","bulk"]]}')
    assert read_acceptance_records(eaf) == [record]


@pytest.mark.parametrize(
    ("text", "expected_message"),
    [('{"format":1,"glosses":[["a1"]]}', "is malformed"), ('{"format":3}', "format 3, which requires a newer")],
)
def test_read_acceptance_records_rejects_unusable_property(eaf, text, expected_message):
    set_property(eaf, "signspot.accepted", text)

    with pytest.raises(SignSpotError, match=expected_message):
        read_acceptance_records(eaf)
