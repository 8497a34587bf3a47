"""These tests cover the model file. tests/fixtures holds a model that each released format's code wrote."""

import errno
import json
import shutil
import zipfile
from dataclasses import asdict, replace

import msgspec
import numpy as np
import pytest

from elan_signspot import SignSpotError, index, spot
from elan_signspot.core.lexicon import Lexicon
from elan_signspot.embedding.encoder import PoolingWeights
from elan_signspot.models import serialization
from elan_signspot.models.calibration import CONFIDENCE_FEATURE_COUNT
from elan_signspot.models.migrations import migrate_spotting_samples
from elan_signspot.models.pretrained import load_pretrained_boundary_network
from elan_signspot.models.schema import FORMAT_VERSION, StoredCalibration
from elan_signspot.models.serialization import read_model, write_model
from elan_signspot.models.sources import Source
from tests.support.assertions import assert_tokens_spotted
from tests.support.models import read_members
from tests.support.paths import FIXTURES_DIRECTORY
from tests.support.recordings import write_half_glossed_recording, write_signer_pose

RELEASED_FORMATS = range(1, FORMAT_VERSION + 1)


def get_fixture_path(format_version):
    """Return the path of the model fixture with this format."""
    return FIXTURES_DIRECTORY / f"format-{format_version}.signspot"


def read_manifest(path):
    """Return the manifest of the model at `path` without using the schema."""
    return json.loads(read_members(path)["manifest.json"])


def write_modified_fixture(path, manifest_updates):
    """Write the format 2 fixture to `path` with `manifest_updates` applied to its manifest."""
    members = read_members(get_fixture_path(2))
    members["manifest.json"] = json.dumps(json.loads(members["manifest.json"]) | manifest_updates)
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)


@pytest.mark.parametrize("format_version", RELEASED_FORMATS)
def test_read_model_opens_each_released_format(format_version):
    assert read_manifest(get_fixture_path(format_version))["format"] == format_version
    (references,) = read_model(get_fixture_path(format_version)).references
    assert references.source.recording == "story.eaf"
    assert len(references.glosses) == 12
    assert set(references.glosses) == {"FRIEND", "HELLO", "HOUSE", "SUN", "THINK", "WALK"}


def test_read_model_migrates_format_1():
    model = read_model(get_fixture_path(1))
    assert model.encoder.pooling == PoolingWeights(delta_weight=0.03, input_weight=0.06, input_delta_weight=0.05)
    assert model.spotting_calibration.to_array().tolist() == [-8.8, 11.9, 0.2, -0.8, 0.9, 1.2, 0, 0, 0]
    assert model.trained_on == ()


@pytest.mark.parametrize("format_version", [3, 4])
def test_read_model_opens_fallback_and_withdrawals(format_version):
    model = read_model(get_fixture_path(format_version), include_fallback=True)
    assert model.fallback.references[0].source == model.references[0].source == model.trained_on[0]
    assert model.references[0].source.intervals[0].start_ms == 500
    assert (model.test_signers, model.listed_glosses) == (("Cleo",), {"STROLL"})
    assert model.withdrawals.has_signer("anna")
    assert not model.withdrawals.has_signer("Bert")
    assert model.withdrawals.find_by_content(Source(recording="", participant="", media_digest="withdrawn"))
    assert model.withdrawals.find_by_content(Source("", "Anna", "converted", ngram_hashes=frozenset([1])))


@pytest.mark.parametrize("format_version", RELEASED_FORMATS)
def test_released_model_spots_before_and_after_indexing(tmp_path, format_version):
    model_path = shutil.copy(get_fixture_path(format_version), tmp_path / "model")
    original_vectors = read_model(model_path).references[0].vectors
    expected_tokens = write_signer_pose(tmp_path / "new.pose", seed=5)
    eaf_path, _ = write_half_glossed_recording(tmp_path, seed=1)
    for _ in range(2):
        (result,) = spot(tmp_path / "new.pose", model=model_path, empty_segments=False)
        actual_rows = [(spotting.start_ms, spotting.end_ms, spotting.gloss) for spotting in result.spottings["signer"]]
        assert_tokens_spotted(actual_rows, expected_tokens)
        extended_model = index(eaf_path, model_path)
    np.testing.assert_equal(extended_model.references[0].vectors, original_vectors)
    assert [references.source.recording for references in extended_model.references] == ["story.eaf", "talk.eaf"]


def test_write_model_reproduces_every_member_of_format_4(tmp_path):
    write_model(tmp_path / "model", read_model(get_fixture_path(4), include_fallback=True))
    actual = read_members(tmp_path / "model")
    expected = read_members(get_fixture_path(4))
    assert list(actual) == list(expected)
    assert [name for name in expected if actual[name] != expected[name]] == []


def test_write_model_keeps_all_of_format_2_but_its_linear_boundary_model(tmp_path):
    write_model(tmp_path / "model", read_model(get_fixture_path(2)))
    actual = read_members(tmp_path / "model")
    expected = read_members(get_fixture_path(2))
    assert [name for name in expected if actual[name] != expected[name]] == ["manifest.json", "boundaries.npy"]
    assert actual["boundary.bin"] == load_pretrained_boundary_network().weights

    expected_manifest = read_manifest(get_fixture_path(2)) | {"format": 4, "withdrawals": None, "has_fallback": False}
    expected_manifest["held_out_score"] = None
    for source in expected_manifest["seen"]:
        source.update(intervals=[], path_digest="")
    for sign in expected_manifest["lexicon"]:
        sign.update(listed=True)
    for references in expected_manifest["references"]:
        del references["boundaries"], references["covered_frames"]
    calibration = expected_manifest["calibration"]["spotting"]
    calibration.update(offset=calibration["offset"] - 3.1 * calibration["edges"], edges=2 * calibration["edges"])
    assert read_manifest(tmp_path / "model") == expected_manifest


def test_migration_keeps_the_log_odds_of_stored_spotting_samples():
    stored = msgspec.convert(read_manifest(get_fixture_path(3))["calibration"]["spotting"], StoredCalibration)
    samples = np.random.default_rng(0).normal(size=(5, CONFIDENCE_FEATURE_COUNT))
    samples[:, 0] = 1
    actual = migrate_spotting_samples(samples, 3) @ read_model(get_fixture_path(3)).spotting_calibration.to_array()
    assert stored.boundary_log_probability > 0
    np.testing.assert_allclose(actual, samples @ stored.to_calibration().to_array())


def test_write_model_stores_boundary_weights_and_calibration_samples(tmp_path):
    write_half_glossed_recording(tmp_path, "first")
    write_half_glossed_recording(tmp_path, "second", seed=1)
    expected_model = index(tmp_path, tmp_path / "model")
    actual_model = read_model(tmp_path / "model")
    for actual, expected in zip(actual_model.references, expected_model.references, strict=True):
        assert len(expected.calibration_samples.spottings) >= 12
        np.testing.assert_equal(asdict(actual.calibration_samples), asdict(expected.calibration_samples))
        np.testing.assert_equal(asdict(actual.boundary_weights), asdict(expected.boundary_weights))
    # The fixtures have no calibration samples, so they do not cover their keys.
    actual_keys = list(read_manifest(tmp_path / "model")["references"][0])
    assert actual_keys == ["seen", "tokens", "boundaries", "spottings", "segments", "covered_frames"]


def test_write_model_stores_undecodable_file_name_and_numpy_scalar(tmp_path):
    source = Source(recording="caf\udce9.eaf", participant="", media_digest="digest")
    model = replace(read_model(get_fixture_path(2)), threshold=np.float64(0.25)).add_sources([source])
    write_model(tmp_path / "model", model)
    actual = read_model(tmp_path / "model")
    assert source in actual.used_sources
    assert actual.threshold == 0.25


@pytest.mark.parametrize(
    ("error", "expected_problem"),
    [
        (MemoryError(), "does not fit in the available memory"),
        (RuntimeError("Exception from core.cpp: std::bad_alloc"), "does not fit in the available memory"),
        (OSError(errno.EIO, "Input/output error"), r"cannot be read \(Input/output error\)"),
    ],
)
def test_read_model_does_not_report_system_error_as_damage(monkeypatch, error, expected_problem):
    def raise_error(_model):
        raise error

    monkeypatch.setattr(serialization, "validate_model", raise_error)
    with pytest.raises(SignSpotError, match=expected_problem):
        read_model(get_fixture_path(3))


def test_map_to_lexicon_drops_stored_placeholders(tmp_path):
    glosses = read_manifest(get_fixture_path(2))["glosses"]
    write_modified_fixture(tmp_path / "model", {"glosses": ["??", *glosses[1:]]})
    (references,) = read_model(tmp_path / "model").map_to_lexicon(Lexicon()).references
    assert set(references.glosses) == set(glosses[1:])
    assert len(references.vectors) == 10


def test_read_model_requests_upgrade_for_newer_format(tmp_path):
    with zipfile.ZipFile(tmp_path / "model", "w") as archive:
        archive.writestr("manifest.json", json.dumps({"format": FORMAT_VERSION + 1}))
    with pytest.raises(SignSpotError, match=f"has format {FORMAT_VERSION + 1}.*Upgrade SignSpot"):
        read_model(tmp_path / "model")


@pytest.mark.parametrize(
    ("manifest_updates", "expected_message"),
    [
        ({"features": "frames-2"}, "recipe 'default' with features 'frames-2'. Upgrade SignSpot"),
        ({"threshold": float("nan")}, "its threshold is not finite"),
        ({"threshold": "high"}, "is not a SignSpot model, or is damaged"),
        ({"references": [{"seen": 0, "tokens": 11}]}, "vectors.npy has shape (12, 512), expected (11, 512)"),
        ({"lexicon": [{"id": "", "names": {}}]}, "a sign in its lexicon has no name"),
    ],
)
def test_read_model_rejects_invalid_manifest(tmp_path, manifest_updates, expected_message):
    write_modified_fixture(tmp_path / "model", manifest_updates)
    with pytest.raises(SignSpotError) as raised:
        read_model(tmp_path / "model")
    assert raised.value.subject == tmp_path / "model"
    assert expected_message in str(raised.value)
