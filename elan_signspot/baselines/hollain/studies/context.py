"""The data and settings that all studies use."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from elan_signspot.baselines.hollain.phonology import Phonology, load_phonology
from elan_signspot.baselines.hollain.protocol import (
    ConfusionCounts,
    ProtocolDetections,
    count_confusions,
    detect_targets,
    select_test_pairs,
)
from elan_signspot.baselines.hollain.recipe import HollainRecipe
from elan_signspot.baselines.hollain.training import build_training_set, train_model
from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.lexicon import Sign
from elan_signspot.dataset.dataset import Dataset, SignerRecording, TrackedRecording
from elan_signspot.dataset.loader import RecordingLoader
from elan_signspot.dataset.splits import Split
from elan_signspot.models.model import Model


@dataclass(frozen=True, kw_only=True)
class StudyContext:
    """One split of a dataset, with the settings for training Hollain models on it."""

    dataset: Dataset
    split: Split
    loader: RecordingLoader
    signs: tuple[Sign, ...]
    """The lexicon entries to store in each trained model."""
    run_count: int
    epoch_count: int
    seed: int
    """The seed of the first run. It increases by 1 for each further run."""

    @cached_property
    def phonology(self) -> Phonology | None:
        """The phonology from the Signbank export, if one was given."""
        return load_phonology(self.dataset)

    @property
    def distractor_note(self) -> str:
        """A sentence with a leading space to append to a report's introduction; empty if there is a phonology."""
        return "" if self.phonology else " Without a Signbank, the distractors are random."

    def require_phonology(self) -> Phonology:
        """Return the phonology, or raise SignSpotError if there is none."""
        if self.phonology is not None:
            return self.phonology
        signbank_path = self.dataset.reader.config.signbank_path
        if signbank_path:
            problem = "this study requires phonology, but the Signbank export has none"
            raise SignSpotError(signbank_path, problem, "Pass an export that has the phonology columns as --signbank")
        problem = "this study requires phonology, but no Signbank export was given"
        raise SignSpotError("--signbank", problem, "Pass a Signbank CSV export as --signbank")

    def load_validation_set(self) -> list[TrackedRecording]:
        """Load the validation recordings, or raise SignSpotError if the split has none."""
        return self._load_subset(self.split.validation, "validation")

    def load_test_set(self) -> list[TrackedRecording]:
        """Load the test recordings, or raise SignSpotError if the split has none."""
        return self._load_subset(self.split.test, "test")

    def train_models(self, feature_set: str, run_count: int | None = None) -> Iterator[Model]:
        """Yield one model for `feature_set` per run. `run_count` overrides the context's number of runs.

        A run that any study or `train` has already completed is loaded from the cache.
        """
        run_count = run_count or self.run_count
        progress = self.dataset.progress
        training_set = build_training_set(self.split.training, self.loader, feature_set, self.phonology)
        for run_index in range(run_count):
            progress.note(f"Run {run_index + 1} of {run_count} with {feature_set} features.")
            yield train_model(
                training_set,
                signs=self.signs,
                epoch_count=self.epoch_count,
                seed=self.seed + run_index,
                progress=progress,
            )

    def run_model(self, model: Model, recordings: Sequence[TrackedRecording]) -> list[ProtocolDetections]:
        """Return the protocol's detections of `model` in each of `recordings`."""
        spotter = HollainRecipe().create_spotter(model)
        return [detect_targets(spotter, recording, self.phonology) for recording in recordings]

    def evaluate_model(self, model: Model, recordings: Sequence[TrackedRecording]) -> ConfusionCounts:
        """Return the confusion matrix of `model` on `recordings` under the imbalanced variant of the protocol."""
        detections = self.run_model(model, recordings)
        return count_confusions(detections, select_test_pairs(detections, self.phonology), model.match_distance)

    def _load_subset(self, recordings: Sequence[SignerRecording], subset_name: str) -> list[TrackedRecording]:
        if not recordings:
            raise SignSpotError(
                self.dataset.files[0].parent,
                f"this study requires a {subset_name} set, but the {subset_name} set is empty",
                f"Add recordings, or select signers or recordings with --{subset_name}",
            )
        return self.dataset.skip_log.process_each(recordings, self.loader.load_recording)
