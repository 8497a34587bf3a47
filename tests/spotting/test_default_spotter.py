"""These tests run the default spotter on real DGS recordings."""

from dataclasses import replace

import numpy as np
import pytest

from benchmarks.cross_validation import index_recordings
from benchmarks.scoring import MetricAccumulator
from benchmarks.splits import get_dgs_split, load_recordings
from elan_signspot.core.intervals import IntervalSet
from elan_signspot.models.model import Model
from elan_signspot.spotting import label_propagation, span_scoring
from elan_signspot.spotting.recipe import DefaultRecipe


@pytest.fixture(scope="module")
def recordings(data_directory):
    """Return the DGS reference recordings. The last is held out of `model`."""
    dgs_split = get_dgs_split()
    return load_recordings(dgs_split.reference_paths[::-1])


@pytest.fixture(scope="module")
def model(recordings):
    """Return a model of all but the last of `recordings`."""
    return index_recordings(Model.from_pretrained(), recordings[:-1])


def evaluate_model(model, recording):
    """Return the metrics of spotting in all of `recording` with a threshold of 0."""
    spotter = DefaultRecipe().create_spotter(model)
    spottings = spotter.spot_signs(recording.motion, IntervalSet([]), threshold=0)
    metrics = MetricAccumulator()
    metrics.add_spottings(spottings, recording.signer.tokens, spotter.labels)
    return metrics


def test_spot_signs_confidences_sum_to_about_correct_count(model, recordings):
    metrics = evaluate_model(model, recordings[-1])
    assert 0.5 < sum(metrics.is_correct) / sum(metrics.confidences) < 2


def test_spot_signs_discounts_the_certainty_of_a_fine_tuned_boundary_network(model, recordings):
    trained_model = replace(model, trained_on=model.used_sources)
    boundary_network = replace(model.boundary_network, is_bundled=False)

    confidences = evaluate_model(trained_model, recordings[-1]).confidences
    discounted = evaluate_model(replace(trained_model, boundary_network=boundary_network), recordings[-1]).confidences

    assert confidences == evaluate_model(model, recordings[-1]).confidences
    assert 0.6 < sum(discounted) / sum(confidences) < 0.9


def test_compute_gloss_scores_uses_neighbors_across_the_parts_of_a_sequence(model, recordings, monkeypatch):
    # This concerns the bigram model. Label propagation is confined to a part.
    monkeypatch.setattr(label_propagation, "MAX_NEIGHBOR_SHARE", 0)
    spotter = DefaultRecipe().create_spotter(model)
    motion = recordings[-1].motion
    tokens = recordings[-1].signer.tokens
    expected = spotter.compute_gloss_scores(motion, tokens)
    monkeypatch.setattr(span_scoring, "_SEQUENCE_PART_LENGTH", 7)
    np.testing.assert_allclose(spotter.compute_gloss_scores(motion, tokens), expected, atol=1e-3)
    assert abs(spotter.compute_gloss_scores(motion, tokens[1:2]) - expected[1]).max() > 1e-3
