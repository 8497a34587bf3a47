"""Recall and false positive rate of the label error detection in `check --model`, under injected label noise.

    python -m benchmarks.label_errors

One token in ten gets the gloss of a random reference token of its split. The model is indexed from the reference
recordings, including their corrupted labels. Constants are tuned on the first row of each split, in which each
recording is checked against the other recordings.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from benchmarks.cross_validation import index_recordings
from benchmarks.splits import get_aec_split, get_dgs_split, load_recordings
from elan_signspot.core.annotation import Annotation
from elan_signspot.dataset.dataset import TrackedRecording
from elan_signspot.models.model import Model
from elan_signspot.spotting.recipe import DefaultRecipe
from elan_signspot.training.label_errors import LabelError, LabelErrorDetector, split_into_folds

CORRUPTION_PROBABILITY = 0.1
DRAW_COUNT = 5


@dataclass
class DetectionCounts:
    """These are token counts for label error detection."""

    corrupted_count: int = 0
    detected_count: int = 0
    """Corrupted tokens that were reported."""
    corrected_count: int = 0
    """Reported tokens whose proposed alternative is the true gloss."""
    clean_count: int = 0
    false_positive_count: int = 0
    """Clean tokens that were reported."""

    def add_recording(
        self, true_tokens: Sequence[Annotation], noisy_tokens: Sequence[Annotation], errors: Sequence[LabelError]
    ) -> None:
        """Count the `errors` that were reported for `noisy_tokens`, which correspond one to one to `true_tokens`."""
        alternatives = {Annotation(error.start_ms, error.end_ms, error.value): error.alternative for error in errors}
        for true_token, token in zip(true_tokens, noisy_tokens, strict=True):
            is_reported = token in alternatives
            if token == true_token:
                self.clean_count += 1
                self.false_positive_count += is_reported
            else:
                self.corrupted_count += 1
                self.detected_count += is_reported
            self.corrected_count += alternatives.get(token) == true_token.value


def corrupt_labels(recordings: Sequence[TrackedRecording], glosses: Sequence[str], seed: int) -> list[TrackedRecording]:
    """Return `recordings` with each gloss replaced by a random element of `glosses` with CORRUPTION_PROBABILITY."""
    rng = np.random.default_rng(seed)

    def corrupt_token(token: Annotation) -> Annotation:
        if rng.random() < CORRUPTION_PROBABILITY:
            return replace(token, value=glosses[rng.integers(len(glosses))])
        return token

    noisy_recordings = []
    for recording in recordings:
        noisy_signer = replace(recording.signer, tokens=tuple(map(corrupt_token, recording.signer.tokens)))
        noisy_recordings.append(replace(recording, signer=noisy_signer))
    return noisy_recordings


def find_label_errors(model: Model, recordings: Sequence[TrackedRecording]) -> dict[TrackedRecording, list[LabelError]]:
    """Return the label errors that `check --model` reports for each of `recordings`."""
    errors_by_recording = {}
    for fold in split_into_folds(model, recordings):
        detector = LabelErrorDetector(model, DefaultRecipe(), [recording.source for recording in fold])
        errors_by_recording |= {recording: detector.find_errors(recording) for recording in fold}
    return errors_by_recording


def count_detections(
    reference_recordings: Sequence[TrackedRecording], checked_recordings: Sequence[TrackedRecording]
) -> DetectionCounts:
    """Return the counts for `checked_recordings`, summed over DRAW_COUNT draws of label noise."""
    counts = DetectionCounts()
    glosses = [token.value for recording in reference_recordings for token in recording.signer.tokens]
    for seed in range(DRAW_COUNT):
        # With the same seed, reference recordings that are also checked get the same noise in both roles.
        model = index_recordings(Model.from_pretrained(), corrupt_labels(reference_recordings, glosses, seed))
        noisy_recordings = corrupt_labels(checked_recordings, glosses, seed)
        errors_by_recording = find_label_errors(model, noisy_recordings)
        for recording, noisy_recording in zip(checked_recordings, noisy_recordings, strict=True):
            errors = errors_by_recording[noisy_recording]
            counts.add_recording(recording.signer.tokens, noisy_recording.signer.tokens, errors)
    return counts


def main() -> None:
    """Print a table row for the reference recordings and for the test recordings of each split."""
    print("| Split | Recordings | Label errors found | Of those, with the correct alternative | False positive rate |")
    for split in get_aec_split(), get_dgs_split():
        reference_recordings = load_recordings(split.reference_paths)
        subsets = {"references": reference_recordings, "test": load_recordings(split.test_paths)}
        for subset_name, checked_recordings in subsets.items():
            counts = count_detections(reference_recordings, checked_recordings)
            print(
                f"| {split.name} | {subset_name} | {counts.detected_count} of {counts.corrupted_count}"
                f" | {counts.corrected_count} | {counts.false_positive_count / counts.clean_count:.1%} |"
            )


if __name__ == "__main__":
    main()
