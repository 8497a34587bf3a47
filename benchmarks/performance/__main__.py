"""Measure SignSpot's run time and memory, and print the tables of docs/performance.md.

    python -m benchmarks.performance WORK_DIRECTORY [--holistic PYTHON] [--only PART...]

WORK_DIRECTORY needs 7 GB, and later runs reuse the files generated in it. PYTHON is a Python 3.12 interpreter that has
mediapipe 0.10.21 and av.
"""

import argparse
import os
from functools import partial
from pathlib import Path

from benchmarks.performance import commands, dictionary, duplicates, long_pose, review, scale, tracking, vocabulary
from elan_signspot import networks

PART_NAMES = (
    "holistic",
    "workers",
    "short-clip",
    "memory",
    "commands",
    "vocabulary",
    "dictionary",
    "long-pose",
    "corpus",
    "duplicates",
    "evaluation",
    "review",
)


def parse_arguments() -> argparse.Namespace:
    """Parse the command line."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("work_directory", type=Path, metavar="WORK_DIRECTORY")
    parser.add_argument("--holistic", metavar="PYTHON", help="without this option, the part 'holistic' is skipped")
    parser.add_argument(
        "--only", nargs="+", choices=PART_NAMES, default=PART_NAMES, metavar="PART", help=", ".join(PART_NAMES)
    )
    return parser.parse_args()


def main() -> None:
    """Print the table of each selected part."""
    arguments = parse_arguments()
    work_directory = arguments.work_directory.absolute()
    function_by_part = {
        "holistic": partial(tracking.compare_with_holistic, holistic_python=arguments.holistic),
        "workers": tracking.measure_worker_scaling,
        "short-clip": tracking.measure_short_clip,
        "memory": tracking.measure_memory_by_duration,
        "commands": commands.measure_commands,
        "vocabulary": vocabulary.measure_large_vocabulary,
        "dictionary": dictionary.measure_large_dictionary,
        "long-pose": long_pose.measure_long_pose,
        "corpus": scale.measure_corpus_commands,
        "duplicates": duplicates.measure_duplicate_search,
        "evaluation": scale.measure_evaluation_growth,
        "review": review.measure_review,
    }
    # Newer instructions would favor SignSpot's 8-bit network, and many laptops lack them. One setting for all parts
    # also means that no timed command has to compile the stored networks again.
    os.environ.setdefault("ONEDNN_MAX_CPU_ISA", "AVX2")
    # The benchmarks clear the cache, so they run in their own home directory, with a copy of the user's networks.
    networks_directory = networks()
    os.environ["SIGNSPOT_HOME"] = str(work_directory / "home")
    networks(networks_directory)
    for part_name in arguments.only:
        if part_name == "holistic" and not arguments.holistic:
            continue
        part_directory = work_directory / part_name
        part_directory.mkdir(exist_ok=True)
        print(f"\n{part_name}")
        for row in function_by_part[part_name](part_directory):
            print("|", " | ".join(row), "|", flush=True)


if __name__ == "__main__":
    main()
