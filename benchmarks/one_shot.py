"""One-shot spotting in continuous signing, compared with the baseline of Wong et al. (2022).

    python -m benchmarks.one_shot

One token per gloss is cut out of its recording and used as a dictionary clip. Each method's hyperparameters are tuned
for F1 on validation recordings, with clips from the other reference recordings, and then applied to the test
recordings.
"""

import argparse
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import product

import numpy as np

from benchmarks.scoring import MetricAccumulator
from benchmarks.splits import CLIP_SOURCE, get_development_splits, load_recordings
from elan_signspot.baselines.wong import WongSpotter
from elan_signspot.core.annotation import Candidate, Spotting
from elan_signspot.core.arrays import Floats
from elan_signspot.core.intervals import IntervalSet
from elan_signspot.dataset.dataset import TrackedRecording
from elan_signspot.features.signer_motion import SignerMotion
from elan_signspot.features.skeleton import Skeleton, extract_skeleton
from elan_signspot.models.model import Model
from elan_signspot.spotting.recipe import DefaultRecipe
from elan_signspot.training.references import build_clip_references

DRAW_COUNT = 3
VALIDATION_STEMS = {
    "narratives": ("story_06", "story_37"),
    "broadcasts": ("manejar_2",),
    "dgs": ("1418836-15524810-15550340",),
}
THRESHOLDS = [percent / 100 for percent in range(1, 100)]
# The candidates for the baseline's `min_peak_ratio`.
PEAK_RATIOS = (0.5, 0.6, 0.7, 0.8, 0.9, 0.95)
DEFAULT_SETTING = "default"
SETTINGS_BY_METHOD = {"Default": (DEFAULT_SETTING,), "Wong": PEAK_RATIOS}

type Setting = str | float
"""DEFAULT_SETTING for the default method, or one of PEAK_RATIOS for the baseline."""
type DrawResults = dict[Setting, list[MetricAccumulator]]
"""One accumulator per draw of clips, for each setting."""


def sample_clips(recordings: Sequence[TrackedRecording], seed: int) -> list[tuple[Skeleton, str]]:
    """Return a `(skeleton, gloss)` pair for one random token of each gloss in `recordings`."""
    clips_by_gloss = defaultdict(list)
    for recording in recordings:
        skeleton = extract_skeleton(recording.motion.track)
        tokens = recording.usable_tokens
        spans = recording.motion.convert_to_frames(tokens)
        for token, start_frame, end_frame in zip(tokens, spans.starts, spans.ends, strict=True):
            clips_by_gloss[token.value].append(skeleton[start_frame:end_frame])
    rng = np.random.default_rng(seed)
    return [(clips[rng.integers(len(clips))], gloss) for gloss, clips in sorted(clips_by_gloss.items())]


def spot_with_baseline(
    spotter: WongSpotter, motion: SignerMotion, window_vectors: Floats, min_peak_ratio: float
) -> list[Spotting]:
    """Return the baseline's matches with their peak similarity as confidence, which is the value that it thresholds."""
    return [
        replace(match.spotting, candidates=(Candidate(match.spotting.gloss, match.peak_similarity),))
        for match in spotter.find_matches(motion, window_vectors, min_peak_ratio)
    ]


def evaluate_settings(
    reference_recordings: Sequence[TrackedRecording], test_recordings: Sequence[TrackedRecording]
) -> DrawResults:
    """Spot `test_recordings` with every setting, for DRAW_COUNT draws of clips from `reference_recordings`."""
    model = Model.from_pretrained()
    results = {setting: [MetricAccumulator() for _ in range(DRAW_COUNT)] for setting in (DEFAULT_SETTING, *PEAK_RATIOS)}
    # These do not depend on the clips, so all draws share them.
    window_vectors = {}
    for draw_index in range(DRAW_COUNT):
        clips = sample_clips(reference_recordings, seed=draw_index)
        references = [
            build_clip_references(model, skeleton, source=CLIP_SOURCE, gloss=gloss) for skeleton, gloss in clips
        ]
        default_spotter = DefaultRecipe().create_spotter(replace(model, references=references))
        wong_spotter = WongSpotter.from_clips(model.encoder, clips)
        for recording in test_recordings:
            motion = recording.motion
            if recording not in window_vectors:
                window_vectors[recording] = wong_spotter.embed_windows(motion)
            spottings_by_setting = {DEFAULT_SETTING: default_spotter.spot_signs(motion, IntervalSet([]), threshold=0)}
            for ratio in PEAK_RATIOS:
                spottings_by_setting[ratio] = spot_with_baseline(wong_spotter, motion, window_vectors[recording], ratio)
            for setting, spottings in spottings_by_setting.items():
                results[setting][draw_index].add_spottings(spottings, recording.signer.tokens, default_spotter.labels)
    return results


def describe_method(settings: Sequence[Setting], validation_results: DrawResults, test_results: DrawResults) -> str:
    """Select one of `settings` and a threshold by grid search on `validation_results`, and describe the test F1."""
    validation_scores = {
        (setting, threshold): np.mean([draw.compute_f1(threshold) for draw in validation_results[setting]])
        for setting, threshold in product(settings, THRESHOLDS)
    }
    best_setting, best_threshold = max(validation_scores, key=validation_scores.get)
    test_scores = [draw.compute_f1(best_threshold) for draw in test_results[best_setting]]
    oracle_score = max(np.mean([draw.compute_best_f1() for draw in test_results[setting]]) for setting in settings)
    return (
        f"({best_setting}, threshold {best_threshold}): F1 {np.mean(test_scores):.3f} ± {np.std(test_scores):.3f};"
        f" tuned on the test recordings, {oracle_score:.3f}"
    )


def main() -> None:
    """Print the F1 of both methods on each split."""
    splits = get_development_splits()
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--split", choices=[split.name for split in splits], help="Measure only this split.")
    selected_name = parser.parse_args().split
    for split in splits:
        if selected_name not in (None, split.name):
            continue
        recordings = load_recordings(split.reference_paths)
        validation_stems = VALIDATION_STEMS[split.name]
        validation_recordings = [recording for recording in recordings if recording.path.stem in validation_stems]
        training_recordings = [recording for recording in recordings if recording.path.stem not in validation_stems]
        validation_results = evaluate_settings(training_recordings, validation_recordings)
        test_results = evaluate_settings(recordings, load_recordings(split.test_paths))
        for method, settings in SETTINGS_BY_METHOD.items():
            print(f"{split.name}, {method} {describe_method(settings, validation_results, test_results)}", flush=True)


if __name__ == "__main__":
    main()
