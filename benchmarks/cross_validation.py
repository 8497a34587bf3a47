"""Cross-validation over the reference recordings of each split, for model selection and for tuning constants.

    python -m benchmarks.cross_validation

The test recordings are never read. A recording is held out only if the bundled networks were not trained on it. Its
references are the other signers, all other recordings, or only its own first minute of signing.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from benchmarks.scoring import MetricAccumulator
from benchmarks.splits import MINUTE_MS, get_development_splits, load_recordings
from elan_signspot.baselines.hollain.protocol import (
    SWEEP_DISTANCES,
    count_confusions,
    detect_targets,
    select_test_pairs,
)
from elan_signspot.core.intervals import IntervalSet, Span
from elan_signspot.core.track import FRAME_MS
from elan_signspot.dataset.dataset import TrackedRecording
from elan_signspot.evaluation.folds import restrict_recording
from elan_signspot.models.model import DEFAULT_MATCH_DISTANCE, Model
from elan_signspot.spotting.recipe import DefaultRecipe
from elan_signspot.spotting.spotter import ModelSpotter
from elan_signspot.suggestion.spotter_factory import create_adapted_spotter
from elan_signspot.training.calibration import recalibrate_model
from elan_signspot.training.references import build_references

MATCH_DISTANCES = (*SWEEP_DISTANCES[-3:], DEFAULT_MATCH_DISTANCE)
_RECIPE = DefaultRecipe()


@dataclass(frozen=True)
class Fold:
    """A fold pairs a held-out `recording` with a `spotter` that has none of its tokens as references."""

    spotter: ModelSpotter
    recording: TrackedRecording
    excluded_intervals: IntervalSet
    """The part of the recording that is not searched."""


def index_recordings(model: Model, recordings: Sequence[TrackedRecording]) -> Model:
    """Return `model` with references and calibration samples from `recordings`, as `signspot index` adds them."""
    model = model.add_references([build_references(model, _RECIPE, recording) for recording in recordings])
    return recalibrate_model(model, _RECIPE)


def select_held_out(recordings: Sequence[TrackedRecording]) -> list[TrackedRecording]:
    """Return those of `recordings` that the bundled networks were not trained on."""
    model = Model.from_pretrained()
    # AEC's `ira_alegria` videos are the footage of the broadcasts that were trained on.
    return [
        recording
        for recording in recordings
        if not model.was_pretrained_on(recording.source) and not recording.path.stem.startswith("ira_alegria")
    ]


def split_recording(recording: TrackedRecording, glossed_ms: int) -> tuple[TrackedRecording, Span]:
    """Return `recording` with only the glosses of its first `glossed_ms` with a detected hand, and their span."""
    detected_frames = np.flatnonzero(recording.motion.is_hand_detected)
    cutoff_ms = recording.motion.convert_to_ms(detected_frames.take(glossed_ms // FRAME_MS, mode="clip"))
    end_ms = max((token.end_ms for token in recording.signer.tokens if token.end_ms <= cutoff_ms), default=0)
    return restrict_recording(recording, IntervalSet([Span(0, end_ms)])), Span(0, end_ms)


def build_partial_fold(spotter: ModelSpotter, recording: TrackedRecording, excluded_span: Span) -> Fold:
    """Return a fold that tests `spotter` on `recording` outside `excluded_span`."""
    excluded_intervals = IntervalSet([excluded_span])
    return Fold(spotter, restrict_recording(recording, excluded_intervals.compute_complement()), excluded_intervals)


def build_folds(
    base_model: Model, recordings_by_split: Mapping[str, Sequence[TrackedRecording]]
) -> dict[str, list[Fold]]:
    """Return the folds of each split by the name of the condition."""
    folds_by_condition = defaultdict(list)
    for name, recordings in recordings_by_split.items():
        references_by_recording = {
            recording: build_references(base_model, _RECIPE, recording) for recording in recordings
        }
        for recording in select_held_out(recordings):
            other_recordings = [other for other in recordings if other is not recording]
            other_signers = [other for other in recordings if other.signer.participant != recording.signer.participant]
            recordings_by_condition = {"new signer": other_signers}
            if len(other_signers) < len(other_recordings):
                recordings_by_condition["known signer"] = other_recordings
            for condition, reference_recordings in recordings_by_condition.items():
                model = base_model.add_references([references_by_recording[other] for other in reference_recordings])
                spotter = _RECIPE.create_spotter(recalibrate_model(model, _RECIPE))
                folds_by_condition[f"{name}, {condition}"].append(Fold(spotter, recording, IntervalSet([])))

            glossed_part, glossed_span = split_recording(recording, MINUTE_MS)
            fold = build_partial_fold(create_adapted_spotter(base_model, [glossed_part]), recording, glossed_span)
            if fold.recording.signer.tokens:
                folds_by_condition[f"{name}, first minute"].append(fold)
    return dict(sorted(folds_by_condition.items()))


def evaluate_folds(folds: Sequence[Fold]) -> MetricAccumulator:
    """Classify and spot the held-out tokens of `folds`, and return the pooled results."""
    accumulator = MetricAccumulator()
    for fold in folds:
        spotter = fold.spotter
        motion = fold.recording.motion
        signer = fold.recording.signer
        accumulator.add_classifications(spotter.classify_segments(motion, signer.tokens), signer.tokens, spotter.labels)
        spottings = spotter.spot_signs(motion, fold.excluded_intervals, spotter.threshold)
        accumulator.add_spottings(spottings, signer.tokens, spotter.labels, signs=signer.all_annotations)
    return accumulator


def measure_protocol_accuracies(folds: Sequence[Fold]) -> list[float]:
    """Return the accuracy at each of MATCH_DISTANCES under the balanced variant of the thesis's protocol."""
    detections = [detect_targets(fold.spotter, fold.recording, phonology=None) for fold in folds]
    pairs = select_test_pairs(detections, phonology=None, is_balanced=True)
    return [count_confusions(detections, pairs, distance).accuracy for distance in MATCH_DISTANCES]


def main() -> None:
    """Print the metrics of each condition."""
    recordings_by_split = {split.name: load_recordings(split.reference_paths) for split in get_development_splits()}
    for condition, folds in build_folds(Model.from_pretrained(), recordings_by_split).items():
        print(f"{condition}: {evaluate_folds(folds)}", flush=True)
        accuracies = zip(MATCH_DISTANCES, measure_protocol_accuracies(folds), strict=True)
        distance_cells = [f"{distance}: {accuracy:.3f}" for distance, accuracy in accuracies]
        print("  thesis's protocol, balanced, by match distance:", ", ".join(distance_cells))


if __name__ == "__main__":
    main()
