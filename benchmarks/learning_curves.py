"""Learning curves of `index`: what a minute of glossing gains, by other signers and by the signer to be spotted.

    python -m benchmarks.learning_curves

The figure is the best F1 on a split's test recordings. Unlike elsewhere, recall is over all their tokens, so that a
larger vocabulary counts as a gain.
"""

from collections.abc import Sequence

from benchmarks.cross_validation import Fold, build_partial_fold, index_recordings, split_recording
from benchmarks.scoring import MetricAccumulator
from benchmarks.splits import MINUTE_MS, get_development_splits, load_recordings
from elan_signspot.core.intervals import IntervalSet
from elan_signspot.core.track import FRAME_MS
from elan_signspot.dataset.dataset import TrackedRecording
from elan_signspot.models.model import Model
from elan_signspot.spotting.recipe import DefaultRecipe
from elan_signspot.suggestion.spotter_factory import create_adapted_spotter

REFERENCE_MINUTES = (1, 2, 5, 10, 20)
OWN_MINUTES = (0.25, 0.5, 1)


def count_minutes(recordings: Sequence[TrackedRecording]) -> float:
    """Return the duration of `recordings` in which a hand is detected."""
    return sum(recording.motion.is_hand_detected.sum() for recording in recordings) * FRAME_MS / MINUTE_MS


def take_minutes(recordings: Sequence[TrackedRecording], minutes: float) -> list[TrackedRecording]:
    """Return `recordings` with only the glosses of the same initial fraction of each, `minutes` in all."""
    fraction = minutes / count_minutes(recordings)
    parts = [
        split_recording(recording, int(fraction * count_minutes([recording]) * MINUTE_MS))[0]
        for recording in recordings
    ]
    return [part for part in parts if part.motion.find_usable_spans(part.signer.tokens).any()]


def measure_best_f1(folds: Sequence[Fold]) -> float:
    """Return the best F1 over all the tokens of `folds`."""
    accumulator = MetricAccumulator()
    for fold in folds:
        tokens = fold.recording.signer.tokens
        spottings = fold.spotter.spot_signs(fold.recording.motion, fold.excluded_intervals, threshold=0)
        accumulator.add_spottings(spottings, tokens, {token.value for token in tokens})
    return accumulator.compute_best_f1()


def measure_references(model: Model, test_recordings: Sequence[TrackedRecording]) -> float:
    """Return the F1 of `model` on all of `test_recordings`."""
    spotter = DefaultRecipe().create_spotter(model)
    return measure_best_f1([Fold(spotter, recording, IntervalSet([])) for recording in test_recordings])


def measure_own_glosses(model: Model, test_recordings: Sequence[TrackedRecording], minutes: float) -> float:
    """Return the F1 after the first max(OWN_MINUTES) of each recording, with its first `minutes` added to `model`."""
    folds = []
    for recording in test_recordings:
        glossed_part, _ = split_recording(recording, int(minutes * MINUTE_MS))
        _, excluded_span = split_recording(recording, int(max(OWN_MINUTES) * MINUTE_MS))
        if glossed_part.signer.tokens or model.references:
            folds.append(build_partial_fold(create_adapted_spotter(model, [glossed_part]), recording, excluded_span))
    return measure_best_f1(folds)


def main() -> None:
    """Print three curves for each split."""
    base_model = Model.from_pretrained()
    for split in get_development_splits():
        recordings = load_recordings(split.reference_paths)
        test_recordings = load_recordings(split.test_paths)
        full_model = index_recordings(base_model, recordings)
        total_minutes = count_minutes(recordings)
        models = {
            minutes: index_recordings(base_model, take_minutes(recordings, minutes))
            for minutes in REFERENCE_MINUTES
            if minutes < total_minutes
        }
        models[round(total_minutes)] = full_model
        curves = {
            "references": {minutes: measure_references(model, test_recordings) for minutes, model in models.items()},
            "own glosses alone": {
                minutes: measure_own_glosses(base_model, test_recordings, minutes) for minutes in OWN_MINUTES
            },
            "own glosses and all references": {
                minutes: measure_own_glosses(full_model, test_recordings, minutes) for minutes in (0, *OWN_MINUTES)
            },
        }
        for name, curve in curves.items():
            cells = [f"{minutes} min: {f1:.3f}" for minutes, f1 in curve.items()]
            print(f"{split.name}, {name}:", ", ".join(cells), flush=True)


if __name__ == "__main__":
    main()
