"""End-to-end tests of which inputs `spot` reads, and of the identity of its outputs."""

import pytest

from elan_signspot import SignSpotError, accept, index, spot
from tests.support.recordings import write_eaf, write_half_glossed_recording, write_signer_pose


def test_spot_directory_continues_recording_with_accepted_glosses(tmp_path):
    eaf_path, _ = write_half_glossed_recording(tmp_path / "corpus")
    write_signer_pose(tmp_path / "corpus/new.pose", seed=3)
    index(eaf_path, tmp_path / "model")
    (first_result,) = spot(tmp_path / "corpus/new.pose", model=tmp_path / "model")
    accept(first_result.output, spans=[(0, 8000)], in_place=True)
    accepted_content = first_result.output.read_bytes()

    results = spot(tmp_path / "corpus", model=tmp_path / "model")

    assert [result.input for result in results] == [first_result.output, eaf_path]
    assert any(results[0].spottings.values())
    assert first_result.output.read_bytes() == accepted_content


def test_spot_output_in_another_directory_belongs_to_its_recording(tmp_path):
    may_path, unglossed_tokens = write_half_glossed_recording(tmp_path / "may")
    write_signer_pose(tmp_path / "june/talk.pose", seed=3)
    june_path = write_eaf(tmp_path / "june/talk.eaf", {"Gloss": []})
    (result,) = spot(may_path, output=f"{tmp_path}/out/")

    with pytest.raises(SignSpotError, match="output of both"):
        spot(june_path, method="segments", output=tmp_path / "out")
    with pytest.raises(SignSpotError, match="different video"):
        accept(result.output, all=True, into=june_path)
    assert accept(result.output, all=True, into=may_path).accepted.total() == len(unglossed_tokens)
