"""Test the thesis's network, loss and resumable training."""

from functools import partial
from typing import override

import numpy as np
import pytest

from elan_signspot import Progress
from elan_signspot.models.feature_scaler import FeatureScaler

pytest.importorskip("tensorflow", reason="requires the train extra, on Python 3.14")
from elan_signspot.baselines.hollain.network import (
    build_bilstm,
    compute_supcon_loss,
    make_stratified_batches,
    train_bilstm,
)
from elan_signspot.training.keras_backend.export import export_encoder


class InterruptingProgress(Progress):
    """Interrupts the job once more than half of it is done."""

    @override
    def advance(self, task, share_done):
        if share_done > 0.5:
            raise KeyboardInterrupt


class RecordingProgress(Progress):
    """Collects all notes in `notes`."""

    def __init__(self):
        self.notes = []

    @override
    def note(self, message):
        self.notes.append(message)


def test_build_bilstm_has_parameter_counts_of_figure_4_2():
    network = build_bilstm(74)
    assert [layer.count_params() for layer in network.layers] == [0, 677_888, 131_328, 1024, 65_792, 1024]
    assert network.count_params() == 877_056


def test_compute_supcon_loss_averages_over_tokens_with_positives():
    # The first two tokens share a gloss and are orthogonal. The third is parallel to the first and has no positive.
    embeddings = np.array([[2, 0], [0, 1], [1, 0]], np.float32)
    labels = np.array([0, 0, 1])
    expected = (np.log(1 + np.exp(1 / 0.07)) + np.log(2)) / 2
    assert float(compute_supcon_loss(labels, embeddings)) == pytest.approx(expected, rel=1e-5)


def test_make_stratified_batches_partitions_tokens_and_keeps_glosses_together():
    labels = np.arange(1000).repeat(2)
    rng = np.random.default_rng(0)
    batches = make_stratified_batches(labels, rng)
    assert sorted(np.concatenate(batches)) == list(range(2000))
    assert {len(batch) for batch in batches[:-1]} == {128}
    assert all((np.unique_counts(labels[batch]).counts == 2).all() for batch in batches)
    next_epoch_batches = make_stratified_batches(labels, rng)
    assert (batches[0] != next_epoch_batches[0]).any()


def test_train_bilstm_resumes_to_same_outputs_in_keras_and_openvino(tmp_path, monkeypatch):
    inputs = np.random.default_rng(0).normal(size=(40, 10, 6)).astype(np.float32)
    labels = np.arange(40) % 5
    train_network = partial(train_bilstm, inputs, labels, FeatureScaler.from_inputs(inputs), epoch_count=2, seed=7)
    expected = train_network(progress=Progress())(inputs)

    monkeypatch.setenv("SIGNSPOT_HOME", str(tmp_path))  # This cache has no checkpoint of the complete run.
    with pytest.raises(KeyboardInterrupt):
        train_network(progress=InterruptingProgress())
    progress = RecordingProgress()
    resumed_network = train_network(progress=progress)

    notes_without_loss = [note.partition(":")[0] for note in progress.notes]
    assert notes_without_loss == ["Resuming from a checkpoint after epoch 1 of 2.", "Epoch 2 of 2"]
    np.testing.assert_allclose(resumed_network(inputs), expected, atol=1e-5)
    np.testing.assert_allclose(export_encoder(resumed_network)(inputs), expected, atol=1e-4)
