"""Which phonological properties each feature set distinguishes (sections 3.2.3 and 6.2.2).

A confusable pair is a target and a token that differ in exactly one property, the pair's Δ property.
"""

from collections.abc import Mapping, Sequence
from itertools import combinations

import numpy as np

from elan_signspot.baselines.hollain.features import FEATURE_SETS
from elan_signspot.baselines.hollain.pair_selection import select_confusable_pairs
from elan_signspot.baselines.hollain.phonology import Phonology
from elan_signspot.baselines.hollain.protocol import ProtocolDetections
from elan_signspot.baselines.hollain.significance import run_mcnemar_test
from elan_signspot.baselines.hollain.studies.context import StudyContext
from elan_signspot.core.arrays import Bools, Ints
from elan_signspot.core.lexicon import PHONOLOGY_PROPERTIES
from elan_signspot.reports.tables import Cell, Plot, Series, StudyReport, Table


def run_confusables_study(context: StudyContext) -> StudyReport:
    """Count the false positives of each feature set's best model on the confusable pairs of the test set."""
    phonology = context.require_phonology()
    validation_recordings = context.load_validation_set()
    test_recordings = context.load_test_set()
    false_positive_masks = {}
    for feature_set in FEATURE_SETS:
        best_model = max(
            context.train_models(feature_set),
            key=lambda model: context.evaluate_model(model, validation_recordings).accuracy,
        )
        detections = context.run_model(best_model, test_recordings)
        # All models have the same vocabulary, so the pairs and `property_indices` are equal in every iteration.
        is_false_positive, property_indices = _detect_confusables(detections, phonology, best_model.match_distance)
        false_positive_masks[feature_set] = is_false_positive

    pair_masks = {name: property_indices == index for index, name in enumerate(PHONOLOGY_PROPERTIES)}
    nonempty_pair_masks = {name: pair_mask for name, pair_mask in pair_masks.items() if pair_mask.any()}
    frequency_table = Table(
        title="Frequency of Δ properties (Table 4.8)",
        columns=["Δ property", "Cases"],
        rows=[[name, int(pair_mask.sum())] for name, pair_mask in pair_masks.items()],
    )
    return StudyReport(
        title="Confusable signs",
        introduction=(
            f"The test set has {len(property_indices)} cases of a token that differs from a target sign in exactly one"
            f" property, its Δ property. For each feature set, the best of {context.run_count} runs on the validation"
            " set is used."
        ),
        tables=[frequency_table, _build_mcnemar_table(false_positive_masks, nonempty_pair_masks)],
        plots=[_build_false_positive_plot(false_positive_masks, nonempty_pair_masks)],
    )


def _detect_confusables(
    detections: Sequence[ProtocolDetections], phonology: Phonology, match_distance: float
) -> tuple[Bools, Ints]:
    """Return whether each confusable pair is a false positive, and the index of its Δ property."""
    detection_masks = []
    property_index_arrays = []
    for recording in detections:
        pairs, property_indices = select_confusable_pairs(recording.tokens, phonology)
        detection_masks.append(recording.get_pair_detections(pairs, match_distance))
        property_index_arrays.append(property_indices)
    return np.concatenate(detection_masks), np.concatenate(property_index_arrays)


def _build_mcnemar_table(false_positive_masks: Mapping[str, Bools], pair_masks: Mapping[str, Bools]) -> Table:
    """Compare the feature sets in `false_positive_masks` pairwise, for each property in `pair_masks`."""
    rows: list[list[Cell]] = []
    for property_name, pair_mask in pair_masks.items():
        for first_set, second_set in combinations(FEATURE_SETS, 2):
            first_errors = false_positive_masks[first_set][pair_mask]
            second_errors = false_positive_masks[second_set][pair_mask]
            error_counts = [int(first_errors.sum()), int(second_errors.sum())]
            p_value = run_mcnemar_test(first_errors, second_errors)
            rows.append([property_name, first_set, second_set, *error_counts, p_value])
    return Table("McNemar's test (Table 6.6)", ["Δ property", "Set 1", "Set 2", "FP 1", "FP 2", "p-value"], rows)


def _build_false_positive_plot(false_positive_masks: Mapping[str, Bools], pair_masks: Mapping[str, Bools]) -> Plot:
    """Plot the false positive rate of each feature set in `false_positive_masks` for each property in `pair_masks`."""
    series = {}
    for feature_set, is_false_positive in false_positive_masks.items():
        percentages = [100 * float(is_false_positive[pair_mask].mean()) for pair_mask in pair_masks.values()]
        series[feature_set] = Series(list(pair_masks), percentages)
    return Plot(
        title="False positive rate on confusable signs (Figure 6.1)",
        x_label="",
        y_label="Percent",
        series=series,
        is_bar_chart=True,
    )
