"""The thesis's recipe with each feature set, compared with the default recipe on the development splits.

python -m benchmarks.thesis
"""

import tempfile
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean

from benchmarks.splits import Split, get_aec_split, get_dgs_split
from elan_signspot import evaluate, train
from elan_signspot.baselines.hollain.features import FEATURE_SETS

SEED_COUNT = 3
PROTOCOL_COLUMNS = ("Accuracy", "Precision", "Recall", "F1", "All-positive baseline")
SPOTTING_COLUMNS = ("Precision", "Recall", "FP per minute", "Best F1", "Top-1", "Top-5")


def measure_recipe(split: Split, model_path: Path, **train_options: object) -> list[float]:
    """Train on all references of `split`, and return the test values of PROTOCOL_COLUMNS and SPOTTING_COLUMNS."""
    train(split.reference_paths, model_path, test="none", validation="none", **train_options)
    results = evaluate(split.test_paths, model_path)
    protocol_results = results["thesis"]["imbalanced"]
    spotting_results = results["annotator"]
    return [
        *(protocol_results[name] for name in ("accuracy", "precision", "recall", "f1")),
        protocol_results["always_yes"]["accuracy"],
        *(spotting_results["all_tokens"][name]["value"] or 0 for name in ("precision", "recall", "false_per_minute")),
        spotting_results["curve"]["best_f1_known_tokens"],
        *(spotting_results["known_tokens"][name]["value"] for name in ("top1", "top5")),
    ]


def print_row(split_name: str, model_name: str, runs: Sequence[Sequence[float]]) -> None:
    """Print a table row with the mean of each metric over `runs`."""
    means = [f"{fmean(values):.2f}" for values in zip(*runs, strict=True)]
    print("|", " | ".join([split_name, model_name, *means]), "|", flush=True)


def main() -> None:
    """Print a table row for each split and model."""
    print("|", " | ".join(["Split", "Model", *PROTOCOL_COLUMNS, *SPOTTING_COLUMNS]), "|")
    with tempfile.TemporaryDirectory() as directory_name:
        model_path = Path(directory_name, "model")
        for split in get_aec_split(), get_dgs_split():
            for feature_set in FEATURE_SETS:
                runs = [
                    measure_recipe(split, model_path, recipe="thesis", features=feature_set, seed=seed)
                    for seed in range(SEED_COUNT)
                ]
                print_row(split.name, feature_set, runs)
            print_row(split.name, "default", [measure_recipe(split, model_path)])


if __name__ == "__main__":
    main()
