"""Test creating a model with `index`, and updating it."""

import json
import shutil
import stat
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from threading import Barrier

import numpy as np
import pytest

from elan_signspot import SignSpotError, index, spot
from elan_signspot.models.model_output import ModelOutput
from elan_signspot.models.schema import FORMAT_VERSION
from elan_signspot.models.serialization import read_model
from tests.support.models import (
    assert_same_model,
    downgrade_to_format_2,
    list_recordings,
    read_model_text,
    write_recording,
)
from tests.support.recordings import (
    GLOSSED_TOKEN_COUNT,
    to_rows,
    write_eaf,
    write_half_glossed_recording,
    write_signer_pose,
)


@pytest.fixture
def model_path(tmp_path):
    return tmp_path / "model"


def test_index_adds_new_recordings_and_replaces_revised_ones(tmp_path, model_path):
    first_path, _ = write_half_glossed_recording(tmp_path, "first")
    second_path, _ = write_half_glossed_recording(tmp_path, "second", seed=1)
    index(first_path, model_path)
    index(second_path, model_path)
    first_path.write_bytes(first_path.read_bytes().replace(b"WALK", b"STROLL"))
    model = index(first_path, model_path)
    actual = sorted((references.source.recording, "STROLL" in references.glosses) for references in model.references)
    assert actual == [("first.eaf", True), ("second.eaf", False)]


def test_index_ignores_suggestion_tiers(tmp_path, model_path):
    eaf_path, _ = write_half_glossed_recording(tmp_path)
    spot(eaf_path, in_place=True)
    (references,) = index(eaf_path, model_path).references
    assert len(references.glosses) == GLOSSED_TOKEN_COUNT


def test_index_reports_and_skips_eaf_without_media(tmp_path, model_path, run_cli):
    write_half_glossed_recording(tmp_path, "complete")
    eaf_without_media, _ = write_half_glossed_recording(tmp_path, "incomplete")
    eaf_without_media.with_suffix(".pose").unlink()
    result = run_cli("index", tmp_path, "-o", model_path)
    assert result.exit_code == 0
    assert "12 references for 6 glosses" in result.stdout
    assert f"Skipped {eaf_without_media}" in result.stderr


def test_index_refuses_to_overwrite_non_model_file(tmp_path):
    eaf_path, _ = write_half_glossed_recording(tmp_path)
    with pytest.raises(SignSpotError, match="is not a SignSpot model"):
        index(eaf_path, eaf_path)


def test_index_result_is_independent_of_update_order(tmp_path, model_path):
    eaf_paths = [write_recording(tmp_path / f"{name}.eaf", seed) for seed, name in enumerate("abc")]
    for eaf_path in reversed(eaf_paths):
        index(eaf_path, model_path)
    index(eaf_paths, tmp_path / "expected")
    assert_same_model(model_path, tmp_path / "expected")


@pytest.mark.parametrize("is_format_2", [False, True])
def test_index_keeps_other_eaf_of_same_video(tmp_path, model_path, is_format_2):
    rows = to_rows(write_signer_pose(tmp_path / "talk.pose"))
    links = [(tmp_path / "talk.pose").as_uri()]
    write_eaf(tmp_path / "part1.eaf", {"Gloss": rows[:16]}, links)
    write_eaf(tmp_path / "part2.eaf", {"Gloss": rows[16:]}, links)
    index(tmp_path, model_path)
    if is_format_2:
        downgrade_to_format_2(model_path)
    model = index(tmp_path / "part2.eaf", model_path)
    assert [len(references.glosses) for references in model.references] == [16, 8]
    assert list_recordings(index(write_eaf(tmp_path / "whole.eaf", {"Gloss": rows}, links), model_path)) == [
        "whole.eaf"
    ]


def test_index_distinguishes_passages_by_time_origin(tmp_path, model_path):
    tokens = write_signer_pose(tmp_path / "talk.pose")
    for name, part in ("first", tokens[:12]), ("second", tokens[12:]):
        origin_ms = part[0].start_ms
        links = [((tmp_path / "talk.pose").as_uri(), origin_ms)]
        model = index(write_eaf(tmp_path / name / "talk.eaf", {"Gloss": to_rows(part, -origin_ms)}, links), model_path)
    assert [len(references.glosses) for references in model.references] == [12, 12]


def test_index_replaces_eaf_whose_glosses_have_moved_to_another_passage(tmp_path, model_path):
    rows = to_rows(write_signer_pose(tmp_path / "talk.pose"))
    index(write_eaf(tmp_path / "talk.eaf", {"Gloss": rows[:8]}), model_path)
    (references,) = index(write_eaf(tmp_path / "talk.eaf", {"Gloss": rows[12:]}), model_path).references
    assert len(references.glosses) == 12


def test_index_counts_copies_of_one_recording_once(tmp_path, model_path):
    write_recording(tmp_path / "corpus/talk.eaf", seed=0)
    shutil.copytree(tmp_path / "corpus", tmp_path / "copy")
    assert list_recordings(index(tmp_path, model_path)) == ["talk.eaf"]


@pytest.mark.parametrize("is_converted", [False, True])
@pytest.mark.parametrize("new_name", ["second.eaf", "interview.eaf"])
def test_index_replaces_pseudonymized_recording(tmp_path, model_path, new_name, is_converted):
    old_path = write_recording(tmp_path / "interview.eaf", seed=0, participant="Full Name")
    index(old_path, model_path)
    old_path.unlink()
    new_path = write_recording(tmp_path / new_name, seed=0, participant="S001")
    if is_converted:
        pose_path = new_path.with_suffix(".pose")
        pose_path.write_bytes(pose_path.read_bytes() + b"\0")
    model = index(new_path, model_path)
    assert [(source.recording, source.participant) for source in model.all_sources] == [(new_name, "S001")]
    assert "Full Name" not in read_model_text(model_path)


def test_index_keeps_both_of_two_concurrent_updates(tmp_path, model_path, monkeypatch):
    eaf_paths = [write_recording(tmp_path / f"{name}.eaf", seed) for seed, name in enumerate("abc")]
    index(eaf_paths[0], model_path)
    barrier = Barrier(2, timeout=60)
    lock_model = ModelOutput.lock_model

    def lock_after_both_updates(output):
        barrier.wait()
        return lock_model(output)

    monkeypatch.setattr(ModelOutput, "lock_model", lock_after_both_updates)
    with ThreadPoolExecutor(2) as executor:
        list(executor.map(index, eaf_paths[1:], [model_path] * 2))
    assert list_recordings(read_model(model_path)) == ["a.eaf", "b.eaf", "c.eaf"]
    assert not list(tmp_path.glob(".*"))


@pytest.mark.skipif(sys.platform == "win32", reason="requires POSIX permissions")
@pytest.mark.parametrize("private_suffix", [".eaf", ".pose"])
def test_index_makes_model_no_more_readable_than_its_sources(tmp_path, model_path, private_suffix):
    index(write_recording(tmp_path / "public.eaf", seed=0), model_path)
    model_path.chmod(0o644)
    eaf_path = write_recording(tmp_path / "private.eaf", seed=1)
    eaf_path.with_suffix(private_suffix).chmod(0o600)
    index(eaf_path, model_path)
    assert stat.S_IMODE(model_path.stat().st_mode) == 0o600


def test_index_stores_boundary_weights_and_calibration_samples(tmp_path, model_path):
    write_half_glossed_recording(tmp_path, "first")
    write_half_glossed_recording(tmp_path, "second", seed=1)
    returned_model = index(tmp_path, model_path)
    stored_model = read_model(model_path)
    for actual, expected in zip(stored_model.references, returned_model.references, strict=True):
        assert len(expected.calibration_samples.spottings) >= GLOSSED_TOKEN_COUNT
        np.testing.assert_equal(asdict(actual.calibration_samples), asdict(expected.calibration_samples))
        np.testing.assert_equal(asdict(actual.boundary_weights), asdict(expected.boundary_weights))


def test_spot_rejects_model_of_newer_format(tmp_path, model_path):
    with zipfile.ZipFile(model_path, "w") as archive:
        archive.writestr("manifest.json", json.dumps({"format": FORMAT_VERSION + 1}))
    eaf_path, _ = write_half_glossed_recording(tmp_path)
    with pytest.raises(SignSpotError, match="Upgrade"):
        spot(eaf_path, model=model_path)
