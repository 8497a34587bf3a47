"""Tests of how often RecordingLoader reads a track and validates a pairing."""

from unittest.mock import Mock

import pytest

from elan_signspot.core.progress import NULL_PROGRESS
from elan_signspot.corpus.reader import CorpusConfig
from elan_signspot.dataset import loader as loader_module
from elan_signspot.dataset.dataset import open_dataset
from elan_signspot.dataset.loader import RecordingLoader
from elan_signspot.embedding.frame_embeddings import get_frame_embeddings
from elan_signspot.models.model import Model
from elan_signspot.tracking.tracker import start_tracker
from tests.support.recordings import write_half_glossed_recording


@pytest.fixture
def dataset(tmp_path):
    """Return a dataset of two recordings."""
    for seed, name in enumerate(["first", "second"]):
        write_half_glossed_recording(tmp_path, name, seed=seed)
    return open_dataset([tmp_path], CorpusConfig(), NULL_PROGRESS)


@pytest.fixture
def tracker():
    """Return a tracker that records its calls."""
    with start_tracker() as real_tracker:
        yield Mock(wraps=real_tracker)


@pytest.mark.parametrize(("retain_recordings", "expected_read_count"), [(True, 2), (False, 4)])
def test_load_recording_validates_once_and_rereads_unless_retained(
    dataset, tracker, monkeypatch, retain_recordings, expected_read_count
):
    validate_pairing = Mock(wraps=loader_module.validate_pairing)
    monkeypatch.setattr(loader_module, "validate_pairing", validate_pairing)
    loader = RecordingLoader.from_dataset(dataset, tracker, retain_recordings=retain_recordings)
    for recording in dataset.collect_glossed_recordings() * 2:
        assert loader.load_recording(recording).source == recording.source
    assert tracker.track_media.call_count == expected_read_count
    assert validate_pairing.call_count == 2


def test_load_recording_rereads_recordings_beyond_the_frame_budget(dataset, tracker, monkeypatch):
    # Each recording has about 600 frames.
    monkeypatch.setattr(loader_module, "MAX_RETAINED_FRAMES", 900)
    loader = RecordingLoader.from_dataset(dataset, tracker, retain_recordings=True)
    for recording in dataset.collect_glossed_recordings() * 2:
        loader.load_recording(recording)
    actual_filenames = [call.args[0].path.name for call in tracker.track_media.call_args_list]
    assert actual_filenames == ["first.pose", "second.pose", "second.pose"]


def test_load_recording_does_not_retain_frame_embeddings(dataset, tracker):
    encoder = Model.from_pretrained().encoder
    loader = RecordingLoader.from_dataset(dataset, tracker, retain_recordings=True)
    recording = dataset.collect_glossed_recordings()[0]
    first_motion = loader.load_recording(recording).motion
    first_embeddings = get_frame_embeddings(first_motion, encoder, is_mirrored=False)
    second_motion = loader.load_recording(recording).motion
    assert get_frame_embeddings(second_motion, encoder, is_mirrored=False) is not first_embeddings
