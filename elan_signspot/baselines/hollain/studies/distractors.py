"""The difficulty and stability of the distractors (sections 5.1 and 6.1), and missing phonology values (4.9.4)."""

from collections.abc import Mapping, Sequence
from statistics import fmean, median, pstdev

import numpy as np

from elan_signspot.baselines.hollain.pair_selection import (
    TargetPairs,
    collect_distractor_distances,
    compute_mean_distractor_distance,
    sample_distractors,
)
from elan_signspot.baselines.hollain.phonology import Phonology
from elan_signspot.baselines.hollain.protocol import (
    ConfusionCounts,
    ProtocolDetections,
    count_confusions,
    select_test_pairs,
)
from elan_signspot.baselines.hollain.studies.context import StudyContext
from elan_signspot.baselines.hollain.training import MATCH_DISTANCE
from elan_signspot.core.lexicon import PHONOLOGY_PROPERTIES, Sign
from elan_signspot.reports.evaluation import CONFUSION_METRIC_LABELS
from elan_signspot.reports.tables import Cell, Plot, Series, StudyReport, Table

DROPOUT_FRACTIONS = (0.1, 0.25, 0.5, 0.75)
DROPOUT_REPEAT_COUNT = 10
_STATISTIC_COLUMNS = ("Mean", "Standard deviation", "Median")


def run_distractors_study(context: StudyContext) -> StudyReport:
    """Measure the effect of replacing distractors, and compare two policies for missing phonology values."""
    phonology = context.require_phonology()
    test_recordings = context.load_test_set()
    # A model with linguistic features could be biased by the linguistic selection of distractors.
    model = next(context.train_models("landmark", run_count=1))
    detections = context.run_model(model, test_recordings)

    standard_tables, standard_series = _measure_dropout(detections, phonology, context.seed, prefer_nearest=True)
    random_tables, random_series = _measure_dropout(detections, phonology, context.seed, prefer_nearest=False)
    dropout_plot = Plot(
        title="Accuracy under dropout",
        x_label="Fraction dropped",
        y_label="Accuracy",
        series={"standard": standard_series, "random": random_series},
    )

    lexicon = context.dataset.lexicon
    phonology_by_policy = {
        "Ignore": phonology,
        "Count as distant": Phonology(lexicon.get_phonology_by_gloss(), missing_values_differ=True),
    }
    signs = [lexicon.signs[gloss] for gloss in phonology.glosses]
    return StudyReport(
        title="Distractor selection",
        introduction=(
            "A fraction of the test set's distractors is dropped and replaced, as if those tokens were not glossed."
            " The last four tables compare two policies for unspecified phonology values."
        ),
        tables=[
            *standard_tables,
            *random_tables,
            _build_missing_value_table(phonology),
            *_build_related_sign_tables(signs, phonology_by_policy),
            _build_distractor_distance_table(detections, phonology_by_policy),
        ],
        plots=[dropout_plot, _build_distance_histogram(phonology_by_policy)],
    )


def _measure_dropout(
    detections: Sequence[ProtocolDetections], phonology: Phonology, first_seed: int, *, prefer_nearest: bool
) -> tuple[list[Table], Series]:
    """Return one table per dropout fraction, and the mean accuracy as a function of the fraction."""
    method_name = "standard" if prefer_nearest else "random"
    columns = ["", *CONFUSION_METRIC_LABELS.values(), "Mean linguistic distance"]
    original_pairs = select_test_pairs(detections, phonology, prefer_nearest=prefer_nearest)
    original_counts = count_confusions(detections, original_pairs, MATCH_DISTANCE)
    tables = []
    mean_accuracies = [original_counts.accuracy]
    for fraction in DROPOUT_FRACTIONS:
        rows = [_build_dropout_row("No dropout", original_counts, original_pairs)]
        accuracies = []
        for repeat_index in range(DROPOUT_REPEAT_COUNT):
            # The 1 keeps seed 0 from reproducing the random stream that selects the distractors.
            rng = np.random.default_rng([first_seed + repeat_index, 1])
            dropped_pairs = [sample_distractors(pairs, fraction, rng) for pairs in original_pairs]
            new_pairs = select_test_pairs(
                detections, phonology, prefer_nearest=prefer_nearest, excluded_pairs=dropped_pairs
            )
            counts = count_confusions(detections, new_pairs, MATCH_DISTANCE)
            rows.append(_build_dropout_row(f"Dropout {repeat_index + 1}", counts, new_pairs))
            accuracies.append(counts.accuracy)
        tables.append(Table(f"Dropout of {fraction} for {method_name} distractors (Tables 6.1 to 6.4)", columns, rows))
        mean_accuracies.append(fmean(accuracies))
    return tables, Series([0, *DROPOUT_FRACTIONS], mean_accuracies)


def _build_dropout_row(label: str, counts: ConfusionCounts, pairs_by_recording: Sequence[TargetPairs]) -> list[Cell]:
    metrics = counts.to_metrics()
    mean_distance = compute_mean_distractor_distance(pairs_by_recording)
    return [label, *(metrics[name] for name in CONFUSION_METRIC_LABELS), mean_distance]


def _build_missing_value_table(phonology: Phonology) -> Table:
    missing_fractions = phonology.is_missing.mean(axis=0).tolist()
    return Table(
        title="Unspecified values (Table 4.3)",
        columns=["Property", "Share of signs"],
        rows=[[name, fraction] for name, fraction in zip(PHONOLOGY_PROPERTIES, missing_fractions, strict=True)],
    )


def _build_related_sign_tables(signs: Sequence[Sign], phonology_by_policy: Mapping[str, Phonology]) -> list[Table]:
    """Tabulate the ranks and distances of the homonyms and minimal pairs that the Signbank lists for `signs`."""
    relations = {
        "Homonyms": {sign.gloss: sign.homonyms for sign in signs if sign.homonyms},
        "Minimal pairs": {sign.gloss: sign.minimal_pairs for sign in signs if sign.minimal_pairs},
    }
    rank_rows: list[list[Cell]] = []
    distance_rows: list[list[Cell]] = []
    for policy, phonology in phonology_by_policy.items():
        for relation, related_by_gloss in relations.items():
            measures = phonology.measure_related_signs(related_by_gloss)
            pair_count = len(measures.ranks)
            rank_rows.append([policy, relation, pair_count, *_compute_statistics(measures.ranks)])
            distance_rows.append([policy, relation, pair_count, *_compute_statistics(measures.distances)])
    empty_relations = [relation.lower() for relation, related_by_gloss in relations.items() if not related_by_gloss]
    note = f"The Signbank export lists no {' or '.join(empty_relations)}." if empty_relations else ""
    columns = ["Unknowns", "Relation", "Pairs", *_STATISTIC_COLUMNS]
    return [
        Table(title="Ranks of related signs (Table 4.4)", columns=columns, rows=rank_rows, note=note),
        Table(title="Distances of related signs (Table 4.5)", columns=columns, rows=distance_rows, note=note),
    ]


def _build_distractor_distance_table(
    detections: Sequence[ProtocolDetections], phonology_by_policy: Mapping[str, Phonology]
) -> Table:
    rows: list[list[Cell]] = []
    for policy, phonology in phonology_by_policy.items():
        distances = collect_distractor_distances(select_test_pairs(detections, phonology))
        rows.append([policy, *_compute_statistics(distances.tolist())])
    return Table("Distances of the distractors (Table 4.6)", ["Unknowns", *_STATISTIC_COLUMNS], rows)


def _build_distance_histogram(phonology_by_policy: Mapping[str, Phonology]) -> Plot:
    distance_labels = [str(distance) for distance in range(len(PHONOLOGY_PROPERTIES) + 1)]
    return Plot(
        title="Distances between all signs (Figure 4.4)",
        x_label="Linguistic distance",
        y_label="Pairs",
        series={
            policy: Series(distance_labels, phonology.compute_distance_histogram().tolist())
            for policy, phonology in phonology_by_policy.items()
        },
        is_bar_chart=True,
    )


def _compute_statistics(values: Sequence[float]) -> list[Cell]:
    """Return the cells of _STATISTIC_COLUMNS, which are None if `values` is empty."""
    if not values:
        return [None] * len(_STATISTIC_COLUMNS)
    return [fmean(values), pstdev(values), float(median(values))]
