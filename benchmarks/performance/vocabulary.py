"""The cost of `spot` on landmarks, with a model of 3,000 glosses and 100,000 references.

The input is a looped AEC recording. It has no rest, which is the worst case. The references are its own tokens with
added noise, under synthetic glosses with Zipf frequencies.
"""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from benchmarks.cngt_shaped import compute_zipf_probabilities
from benchmarks.performance.measurement import SIGNSPOT_COMMAND, TableRow, measure_command
from benchmarks.performance.media import write_looped_aec_pose
from benchmarks.splits import MINUTE_MS, get_aec_split, load_recordings
from elan_signspot.core.track import FRAME_MS
from elan_signspot.dataset.dataset import TrackedRecording
from elan_signspot.models.model import Model
from elan_signspot.models.serialization import write_model
from elan_signspot.spotting.recipe import DefaultRecipe
from elan_signspot.training.references import build_references

GLOSS_COUNT = 3000
REFERENCE_COUNT = 100_000
DURATIONS_MINUTES = (6, 60)
VECTOR_NOISE_STD = 0.02


def build_large_model(recording: TrackedRecording) -> Model:
    """Return a model with REFERENCE_COUNT noisy copies of the tokens of `recording`, under GLOSS_COUNT glosses."""
    model = Model.from_pretrained()
    real_references = build_references(model, DefaultRecipe(), recording)
    rng = np.random.default_rng(0)
    # Every gloss gets one reference, and the remaining references are sampled.
    sampled_labels = rng.choice(GLOSS_COUNT, REFERENCE_COUNT - GLOSS_COUNT, p=compute_zipf_probabilities(GLOSS_COUNT))
    labels = np.concatenate([np.arange(GLOSS_COUNT), sampled_labels])
    vector_dim = real_references.vectors.shape[1]
    gloss_noise = VECTOR_NOISE_STD * rng.standard_normal((GLOSS_COUNT, vector_dim), np.float32)
    token_noise = VECTOR_NOISE_STD * rng.standard_normal((REFERENCE_COUNT, vector_dim), np.float32)
    real_indices = labels % len(real_references.glosses)
    synthetic_references = replace(
        real_references,
        vectors=real_references.vectors[real_indices] + gloss_noise[labels] + token_noise,
        glosses=list(map(str, labels)),
        frame_counts=real_references.frame_counts[real_indices],
    )
    return model.add_references([synthetic_references])


def measure_large_vocabulary(work_directory: Path) -> Iterator[TableRow]:
    """Yield a table of the time and the memory of `spot` for each of DURATIONS_MINUTES."""
    (recording,) = load_recordings(get_aec_split().reference_paths[-1:])
    model_path = work_directory / "model"
    write_model(model_path, build_large_model(recording))
    yield ["Signing", "Time", "Faster than real time", "Memory"]
    for duration_minutes in DURATIONS_MINUTES:
        pose_path = work_directory / f"{duration_minutes}.pose"
        frame_count = duration_minutes * MINUTE_MS // FRAME_MS
        write_looped_aec_pose(recording.motion.track, frame_count, pose_path)
        usage = measure_command(*SIGNSPOT_COMMAND, "spot", pose_path, "--model", model_path)
        yield [
            f"{duration_minutes} min",
            f"{usage.wall_time_s:.1f} s",
            f"{60 * duration_minutes / usage.wall_time_s:.0f}x",
            f"{usage.peak_memory_mb:.0f} MB",
        ]
