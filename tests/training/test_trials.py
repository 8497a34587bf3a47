"""These tests cover the samples to which the bundled calibrations are fitted."""

from benchmarks.cross_validation import index_recordings
from benchmarks.splits import get_dgs_split, load_recordings
from elan_signspot.models.calibration import CONFIDENCE_FEATURES
from elan_signspot.models.model import Model
from elan_signspot.spotting.recipe import DefaultRecipe
from elan_signspot.spotting.span_scoring import TOP_K
from elan_signspot.training.trials import collect_calibration_samples


def test_collect_calibration_samples_labels_every_rank_of_a_spotting(data_directory):
    recording, *reference_recordings = load_recordings(get_dgs_split().reference_paths)
    spotter = DefaultRecipe().create_spotter(index_recordings(Model.from_pretrained(), reference_recordings))

    samples = collect_calibration_samples(spotter, recording.motion, recording.signer.tokens).spottings

    rows = samples.reshape(-1, TOP_K, samples.shape[1])
    log_softmax = rows[:, :, CONFIDENCE_FEATURES.index("log_softmax")]
    assert (log_softmax[:, :-1] >= log_softmax[:, 1:]).all()
    correct_counts = rows[:, :, -1].sum(axis=0)
    assert correct_counts[0] > correct_counts[-1] > 0
