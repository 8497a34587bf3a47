"""Ablation of the linguistic features, by masking one at a time (section 4.7)."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from elan_signspot.baselines.hollain.features import (
    ALL_LINGUISTIC_FEATURE_SET,
    HAND_FEATURE_NAMES,
    PAIR_FEATURE_NAMES,
)
from elan_signspot.baselines.hollain.studies.context import StudyContext
from elan_signspot.dataset.dataset import TrackedRecording
from elan_signspot.models.model import Model
from elan_signspot.reports.tables import Cell, Plot, Series, StudyReport, Table

_HAND_FEATURE_COUNT = len(HAND_FEATURE_NAMES)


@dataclass(frozen=True)
class _FeatureMask:
    name: str
    columns: tuple[int, ...]

    @property
    def feature_index(self) -> int:
        """The number that identifies the feature in reports."""
        return self.columns[0]


# A hand feature is masked in both hands at once, because it would be removed from both.
_MASKS = (
    *(_FeatureMask(name, (index, index + _HAND_FEATURE_COUNT)) for index, name in enumerate(HAND_FEATURE_NAMES)),
    *(_FeatureMask(name, (index,)) for index, name in enumerate(PAIR_FEATURE_NAMES, 2 * _HAND_FEATURE_COUNT)),
)


def run_masking_study(context: StudyContext) -> StudyReport:
    """Train models on all linguistic features, and measure how masking each changes the validation accuracy."""
    recordings = context.load_validation_set()
    models = context.train_models(ALL_LINGUISTIC_FEATURE_SET)
    accuracies = np.array([_measure_accuracies(context, model, recordings) for model in models])
    unmasked_accuracies = accuracies[:, 0]
    accuracy_changes = accuracies[:, 1:] - unmasked_accuracies[:, None]  # (run_count, mask_count)

    rows: list[list[Cell]] = []
    removable_features = []
    for mask, changes in zip(_MASKS, accuracy_changes.T, strict=True):
        is_removable = (changes >= 0).all()
        if is_removable:
            removable_features.append(str(mask.feature_index))
        mean_change = float(changes.mean())
        rows.append([mask.feature_index, mask.name, mean_change, *changes.tolist(), "yes" if is_removable else "no"])

    run_names = [f"Run {run_index + 1}" for run_index in range(context.run_count)]
    feature_labels = [str(mask.feature_index) for mask in _MASKS]
    plots = [
        Plot(
            title=f"{run_name} (Figure 4.3)",
            x_label="Masked feature",
            y_label="Change in accuracy",
            series={"": Series(feature_labels, changes.tolist())},
            is_bar_chart=True,
        )
        for run_name, changes in zip(run_names, accuracy_changes, strict=True)
    ]
    return StudyReport(
        title="Masking the linguistic features",
        introduction=(
            f"Each feature in turn is replaced by noise on the validation set.{context.distractor_note}"
            f" Unmasked accuracy per run: {', '.join(f'{accuracy:.3f}' for accuracy in unmasked_accuracies)}."
            f" Features whose masking never lowered the accuracy: {', '.join(removable_features) or 'none'}."
        ),
        tables=[Table("Change in accuracy", ["Index", "Feature", "Mean", *run_names, "Removable"], rows)],
        plots=plots,
    )


def _measure_accuracies(context: StudyContext, model: Model, recordings: Sequence[TrackedRecording]) -> list[float]:
    """Return the accuracy of `model` without masking, followed by its accuracy with each of _MASKS."""
    column_sets = [(), *(mask.columns for mask in _MASKS)]
    accuracies = []
    for masked_columns in column_sets:
        feature_scaler = model.feature_scaler and replace(model.feature_scaler, masked_features=masked_columns)
        masked_model = replace(model, feature_scaler=feature_scaler)
        accuracies.append(context.evaluate_model(masked_model, recordings).accuracy)
        context.dataset.progress.advance("Masking", len(accuracies) / len(column_sets))
    return accuracies
