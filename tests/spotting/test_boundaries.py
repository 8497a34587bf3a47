"""These tests cover the boundary model on real recordings that its network was not trained on."""

from dataclasses import replace

import numpy as np
import pytest

from benchmarks.cross_validation import index_recordings, split_recording
from benchmarks.scoring import MetricAccumulator
from benchmarks.splits import MINUTE_MS, load_recordings
from elan_signspot.core.intervals import IntervalSet
from elan_signspot.dataset.boundary_labels import BoundaryLabels
from elan_signspot.models.model import Model
from elan_signspot.models.pretrained import load_pretrained_boundary_network
from elan_signspot.spotting import boundaries
from elan_signspot.spotting.boundaries import BoundaryModel
from elan_signspot.spotting.segmenter import Segmenter

PRETRAINED_MODEL = BoundaryModel.from_network(load_pretrained_boundary_network())


@pytest.fixture(scope="module")
def broadcast(data_directory):
    return load_recordings([data_directory / "broadcasts/manejar_1.eaf"])[0]


@pytest.fixture(scope="module")
def dialogues(data_directory):
    return load_recordings([data_directory / "dgs/1413683.eaf", data_directory / "dgs/1418836-15524810-15550340.eaf"])


@pytest.fixture(scope="module")
def dialogue_model(dialogues):
    """Return the boundary model of one dialogue, whose signs are half as long as those of the broadcast."""
    return BoundaryModel.from_model(index_recordings(Model.from_pretrained(), dialogues[:1]))


def measure_segment_f1(model, recording):
    metrics = MetricAccumulator()
    spans = Segmenter(model).spot_signs(recording.motion, IntervalSet([]), threshold=0)
    metrics.add_spans(spans, recording.signer.all_annotations)
    return metrics.segment_f1


def test_pretrained_network_segments_a_new_signer(broadcast):
    assert measure_segment_f1(PRETRAINED_MODEL, broadcast) > 0.65


def test_from_model_transfers_conventions_to_another_signer(dialogues, dialogue_model):
    assert measure_segment_f1(dialogue_model, dialogues[1]) > measure_segment_f1(PRETRAINED_MODEL, dialogues[1]) + 0.03


def test_adapt_to_labels_discards_a_model_with_other_conventions(broadcast, dialogue_model):
    glossed_part, _ = split_recording(broadcast, MINUTE_MS // 2)
    labels = [glossed_part.boundary_labels]
    assert measure_segment_f1(dialogue_model, broadcast) < measure_segment_f1(PRETRAINED_MODEL, broadcast) - 0.05
    np.testing.assert_equal(
        dialogue_model.adapt_to_labels(labels).weights, PRETRAINED_MODEL.adapt_to_labels(labels).weights
    )


def test_adapt_to_labels_keeps_the_model_without_coverage(broadcast, dialogue_model):
    labels = BoundaryLabels.from_signer(broadcast.motion, replace(broadcast.signer, coverage=()))
    assert dialogue_model.adapt_to_labels([labels]) is dialogue_model


def test_predict_boundaries_does_not_depend_on_blocks_or_on_other_searchable_frames(
    broadcast, dialogue_model, monkeypatch
):
    motion = broadcast.motion
    expected = dialogue_model.predict_boundaries(motion, np.ones(motion.frame_count, bool)).table
    monkeypatch.setattr(boundaries, "BLOCK_FRAMES", 77)
    is_searchable = np.arange(motion.frame_count) % 400 < 30
    actual = dialogue_model.predict_boundaries(motion, is_searchable).table
    np.testing.assert_allclose(actual[is_searchable], expected[is_searchable], atol=1e-3)
    assert (actual[~is_searchable] == np.float32(boundaries.MIN_PROBABILITY)).all()
