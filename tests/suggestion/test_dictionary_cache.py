"""Tests of the cache of dictionary clip vectors."""

import os
from dataclasses import replace
from unittest.mock import Mock

import numpy as np
import pytest

from elan_signspot.core.lexicon import Lexicon
from elan_signspot.core.progress import NULL_PROGRESS
from elan_signspot.corpus.dictionary import read_dictionary
from elan_signspot.dataset.loader import RecordingLoader
from elan_signspot.embedding.encoder import PoolingWeights
from elan_signspot.models.model import Model
from elan_signspot.runtime.batch import SkipLog
from elan_signspot.suggestion.dictionary_cache import load_clip_references
from elan_signspot.tracking.tracker import start_tracker
from elan_signspot.training.indexing import index_clips
from tests.support.recordings import write_signer_pose


def write_clip(path, gloss, mtime_s=1):
    """Write a clip of `gloss` that is old enough to be cached."""
    write_signer_pose(path, [[gloss]])
    os.utime(path, (mtime_s, mtime_s))


@pytest.fixture
def loader(tmp_path):
    """Write two clips, and return a loader whose tracker records its calls."""
    for gloss in ("HOUSE", "SUN"):
        write_clip(tmp_path / f"clips/{gloss}.pose", gloss)
    with start_tracker() as tracker:
        yield RecordingLoader(Mock(wraps=tracker), SkipLog(NULL_PROGRESS), NULL_PROGRESS)


def load_and_compare(model, directory, loader):
    """Assert that the references equal uncached ones, and return the stems of the clips that were tracked."""
    clips = read_dictionary(directory, Lexicon())
    expected_references = index_clips(model, clips, loader).references
    loader.tracker.reset_mock()
    for actual, expected in zip(load_clip_references(model, clips, loader), expected_references, strict=True):
        assert (actual.source, actual.glosses) == (expected.source, expected.glosses)
        np.testing.assert_array_equal(actual.vectors, expected.vectors, strict=True)
        np.testing.assert_array_equal(actual.frame_counts, expected.frame_counts, strict=True)
    return [call.args[0].path.stem for call in loader.tracker.track_media.call_args_list]


def test_load_clip_references_tracks_only_new_changed_and_damaged_clips(tmp_path, loader):
    model = Model.from_pretrained()
    directory = tmp_path / "clips"
    assert load_and_compare(model, directory, loader) == ["HOUSE", "SUN"]
    assert load_and_compare(model, directory, loader) == []
    write_clip(directory / "SUN.pose", "THINK", mtime_s=2)
    write_clip(directory / "WALK.pose", "WALK")
    assert load_and_compare(model, directory, loader) == ["SUN", "WALK"]
    (directory / "HOUSE.pose").write_bytes(b"damaged")
    assert load_and_compare(model, directory, loader) == ["HOUSE"]


def test_load_clip_references_keeps_encoders_apart(tmp_path, loader):
    model = Model.from_pretrained()
    load_and_compare(model, tmp_path / "clips", loader)
    other_model = replace(model, encoder=replace(model.encoder, pooling=PoolingWeights(delta_weight=1)))
    assert load_and_compare(other_model, tmp_path / "clips", loader) == ["HOUSE", "SUN"]
