"""Accuracy on the development splits, measured through the command line with an independent scorer.

python -m benchmarks.accuracy
"""

import argparse
import json
import subprocess
import sys
import tempfile
from itertools import product
from pathlib import Path

import numpy as np

from benchmarks.scoring import MetricAccumulator
from benchmarks.splits import (
    DATA_DIRECTORY,
    MINUTE_MS,
    SEGMENT_TIER,
    SHARED_DIRECTORY,
    Split,
    copy_truncated_eaf,
    copy_unlabeled_eaf,
    get_development_splits,
)
from elan_signspot import evaluate, spot
from elan_signspot.corpus.signers import read_signers
from elan_signspot.formats.eaf import Eaf
from elan_signspot.models.serialization import read_model

DECIMAL_COUNT = 3
TOP_SPOTTING_COUNT = 10
# The options of each command that builds a model.
OPTIONS_BY_COMMAND = {"index": [], "train": ["--test", "none"]}


def run_signspot(*arguments: object) -> None:
    """Run `signspot` with `arguments` in a subprocess."""
    subprocess.run([sys.executable, "-m", "elan_signspot", *map(str, arguments)], check=True, capture_output=True)


def score_csv(csv_path: Path, split: Split) -> dict[str, float]:
    """Return the independent scorer's metrics for the spottings in `csv_path`."""
    command = [sys.executable, SHARED_DIRECTORY / "tools/score.py", csv_path]
    command += ["--references", *split.reference_paths, "--test", *split.test_paths]
    return json.loads(subprocess.run(command, check=True, capture_output=True).stdout)


def measure_accuracy(split: Split, model_path: Path, output_directory: Path) -> dict[str, float]:
    """Return the classification, spotting and segmentation metrics of `model_path` on the test recordings."""
    unlabeled_paths = [copy_unlabeled_eaf(eaf_path, output_directory) for eaf_path in split.test_paths]
    csv_path = output_directory / "spottings.csv"
    metrics = {}
    for options, metric_names in (
        (["--segments", SEGMENT_TIER], ["targets", "top1", "top5", "top1_per_gloss"]),
        (["--threshold", 0], ["best_f1", "calibration_error"]),
        ([], ["precision", "recall", "segment_f1"]),
    ):
        run_signspot("spot", *unlabeled_paths, "--model", model_path, "--csv", csv_path, *options)
        scores = score_csv(csv_path, split)
        metrics |= {name: scores[name] for name in metric_names}
    return _round_metrics(metrics)


def measure_protocol_accuracy(split: Split, model_path: Path) -> dict[str, float]:
    """Return the accuracy of `model_path` under the balanced variant of the thesis's protocol."""
    results = evaluate(split.test_paths, model_path)
    return _round_metrics({"balanced_accuracy": results["thesis"]["balanced"]["accuracy"]})


def measure_first_minute_spotting(output_directory: Path) -> dict[str, float]:
    """Return metrics for `spot` without a model, given the first minute of each AEC video that was not trained on."""
    best_f1_scores = []
    for eaf_path in sorted((DATA_DIRECTORY / "aec").glob("proteinas_*.eaf")):
        (signer,) = read_signers(Eaf.from_file(eaf_path))
        known_glosses = {token.value for token in signer.tokens if token.end_ms <= MINUTE_MS}
        test_tokens = [token for token in signer.tokens if token.end_ms > MINUTE_MS]
        (result,) = spot(copy_truncated_eaf(eaf_path, output_directory, MINUTE_MS), threshold=0)
        (spottings,) = result.spottings.values()
        recording_accumulator = MetricAccumulator()
        recording_accumulator.add_spottings(spottings, test_tokens, known_glosses)
        best_f1_scores.append(recording_accumulator.compute_best_f1())
    return _round_metrics({"best_f1": np.mean(best_f1_scores).item(), "lowest": min(best_f1_scores)})


def measure_video_spotting(model_path: Path, output_directory: Path) -> str:
    """Describe how a model indexed from DGS keypoints performs on DGS video of an unseen signer."""
    eaf_path = DATA_DIRECTORY / "dgs-video/1984189.eaf"
    (signer,) = read_signers(Eaf.from_file(eaf_path))
    (result,) = spot(copy_unlabeled_eaf(eaf_path, output_directory), model=model_path, threshold=0)
    (spottings,) = result.spottings.values()
    top_spottings = sorted(spottings, key=lambda spotting: -spotting.confidence)[:TOP_SPOTTING_COUNT]
    correct_count = sum(
        any(token.value == spotting.gloss and token.overlaps(spotting) for token in signer.tokens)
        for spotting in top_spottings
    )
    return f"{correct_count} of the {len(top_spottings)} most confident spottings overlap a token of their gloss"


def _round_metrics(metrics: dict[str, float]) -> dict[str, float]:
    # The scorer returns None for a metric that is undefined.
    return {name: None if value is None else round(value, DECIMAL_COUNT) for name, value in metrics.items()}


def main() -> None:
    """Print the metrics of an indexed and a trained model for each split, then those of the two special cases."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--only", choices=[*OPTIONS_BY_COMMAND, "video"], help="Measure only this part.")
    selected_part = parser.parse_args().only
    with tempfile.TemporaryDirectory() as directory_name:
        work_directory = Path(directory_name)
        for split, command in product(get_development_splits(), OPTIONS_BY_COMMAND):
            if selected_part in (None, command):
                model_path = work_directory / f"{split.name}-{command}.signspot"
                run_signspot(command, *OPTIONS_BY_COMMAND[command], *split.reference_paths, "-o", model_path)
                metrics = measure_accuracy(split, model_path, work_directory / split.name)
                metrics |= measure_protocol_accuracy(split, model_path)
                model = read_model(model_path)
                label = f"{command}, fine-tuned" if model.trained_on else command
                print(f"{split.name}, {label}, threshold {model.threshold}: {metrics}", flush=True)
        if selected_part in (None, "video"):
            print("aec, first minute", measure_first_minute_spotting(work_directory / "minute"))
            model_path = work_directory / "all-dgs.signspot"
            run_signspot("index", DATA_DIRECTORY / "dgs", "-o", model_path)
            print("dgs-video", measure_video_spotting(model_path, work_directory / "video"))


if __name__ == "__main__":
    main()
