"""Test the output of `pretrain`."""

import json

import pytest

from elan_signspot import SignSpotError, pretrain
from elan_signspot.models.pretrained import HEADS_FILE, PRETRAINED_DIRECTORY, PRETRAINED_FILES
from elan_signspot.runtime.cache import get_cached_digest
from tests.support.isolated_signs import needs_tensorflow, write_isolated_signs
from tests.support.models import write_recording


@needs_tensorflow
def test_pretrain_learns_from_corpus_and_backs_up_files_that_it_replaces(tmp_path):
    output_directory = tmp_path / "output"
    output_directory.mkdir()
    for filename in PRETRAINED_FILES:
        (output_directory / filename).write_bytes(b"previous")
    for seed, participant in enumerate(["Anna", "Bert"]):
        write_recording(tmp_path / f"corpus/{participant}.eaf", seed, participant)
    signs_directory = write_isolated_signs(tmp_path / "signs")
    pretrain(signs_directory, output_directory, corpora=tmp_path / "corpus", validation="Bert", steps=1)

    for filename in PRETRAINED_FILES:
        assert (output_directory / filename).read_bytes() != b"previous"
        assert (output_directory / f"{filename}.1.bak").read_bytes() == b"previous"
    heads = json.loads((output_directory / HEADS_FILE).read_text())
    assert heads["training_media"] == [get_cached_digest(tmp_path / "corpus/Anna.pose")]
    assert heads["spotting"] != json.loads((PRETRAINED_DIRECTORY / HEADS_FILE).read_text())["spotting"]


@needs_tensorflow
def test_pretrain_rejects_validation_without_corpus(tmp_path):
    with pytest.raises(SignSpotError, match="no corpus to select from"):
        pretrain(tmp_path, tmp_path / "output", validation="Anna")
