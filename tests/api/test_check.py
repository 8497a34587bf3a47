"""End-to-end tests of `check`."""

from dataclasses import replace
from unittest.mock import Mock

import numpy as np
import pytest

from elan_signspot import check, index
from elan_signspot.core.errors import FatalError
from elan_signspot.core.recording import Side
from tests.support.recordings import (
    to_rows,
    write_eaf,
    write_half_glossed_recording,
    write_signer_pose,
    write_test_video,
)


@pytest.mark.parametrize("is_seen_by_model", [False, True])
def test_check_reports_a_label_error(tmp_path, run_cli, is_seen_by_model):
    tokens = list(write_signer_pose(tmp_path / "talk.pose"))
    tokens[5] = replace(tokens[5], gloss="THINK")
    eaf_path = write_eaf(tmp_path / "talk.eaf", {"Gloss": to_rows(tokens)})
    other_tokens = write_signer_pose(tmp_path / "other.pose", seed=3)
    other_eaf_path = write_eaf(tmp_path / "other.eaf", {"Gloss": to_rows(other_tokens)})
    index(eaf_path if is_seen_by_model else other_eaf_path, tmp_path / "model")

    (result,) = check(eaf_path, model=tmp_path / "model")
    (label_error,) = result.signers[0].disputed
    assert label_error.start_ms == tokens[5].start_ms
    assert label_error.value == "THINK"
    assert label_error.alternative == "SUN"
    assert "looks like SUN" in run_cli("check", eaf_path, "--model", tmp_path / "model").output


@pytest.fixture
def dialogue_directory(tmp_path):
    """Return a directory of two EAFs, each with two signers and one video that has never been inspected."""
    directory = tmp_path / "dialogues"
    for seed, name in enumerate(["first", "second"]):
        write_eaf(directory / f"{name}.eaf", {"GlossR S1": [(0, 100, "A")], "GlossR S2": [(0, 100, "B")]})
        images = np.random.default_rng(seed).integers(256, size=(3, 32, 32, 3), dtype=np.uint8)
        write_test_video(directory / f"{name}.mp4", images)
    return directory


@pytest.fixture
def download_spy(monkeypatch):
    spy = Mock(side_effect=FatalError("networks", "pip is offline", "Connect to the internet"))
    monkeypatch.setattr("elan_signspot.tracking.network_files.NetworkInstaller.ensure_networks", spy)
    return spy


def test_check_without_model_pairs_two_signers_without_networks(dialogue_directory, download_spy):
    result, _ = check(dialogue_directory)

    assert [signer_result.signer.media.side for signer_result in result.signers] == [Side.LEFT, Side.RIGHT]
    assert all(signer_result.is_side_assumed and not signer_result.skipped for signer_result in result.signers)
    download_spy.assert_not_called()


def test_check_with_model_stops_at_first_failed_download(tmp_path, dialogue_directory, download_spy):
    eaf_path, _ = write_half_glossed_recording(tmp_path)
    index(eaf_path, tmp_path / "model")

    with pytest.raises(FatalError):
        check(dialogue_directory, model=tmp_path / "model")
    download_spy.assert_called_once()
