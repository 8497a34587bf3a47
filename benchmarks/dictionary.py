"""One-shot classification of isolated signs, with one reference clip per gloss from a different signer.

python -m benchmarks.dictionary videos     # the reserved WLASL videos, through `index` and `spot`
python -m benchmarks.dictionary unseen     # 1,000 glosses, with an encoder that is pretrained without them
"""

import argparse
import csv
import shutil
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

import numpy as np
import pympi

from benchmarks.splits import CLIP_SOURCE, DATA_DIRECTORY, SEGMENT_TIER
from elan_signspot import index, spot, track
from elan_signspot.core.arrays import Ints
from elan_signspot.embedding.clip_vectors import embed_clip
from elan_signspot.embedding.encoder import Encoder
from elan_signspot.models.references import References
from elan_signspot.spotting.classifier import LdaClassifier
from elan_signspot.training.isolated_signs import IsolatedSigns, read_isolated_signs

VIDEO_DIRECTORY = DATA_DIRECTORY / "wlasl-videos"
HELD_OUT_GLOSS_COUNT = 1000
PRETRAINING_STEP_COUNT = 1200
DRAW_COUNT = 5


@dataclass(frozen=True)
class Clip:
    """A clip is a video of one sign, with an EAF that has one segment over the whole video, including rest."""

    video_path: Path
    eaf_path: Path
    gloss: str
    signer: str


def prepare_clips(eaf_directory: Path) -> list[Clip]:
    """Track each WLASL video, write its EAF to `eaf_directory`, and return the clips, grouped by gloss."""
    clips = []
    for row in csv.DictReader((VIDEO_DIRECTORY / "clips.csv").read_text().splitlines()):
        video_path = VIDEO_DIRECTORY / row["file"]
        eaf_path = eaf_directory / f"{video_path.stem}.eaf"
        (result,) = track(video_path)
        eaf = pympi.Eaf()
        eaf.add_linked_file(video_path.as_uri(), mimetype="video/mp4")
        eaf.add_tier(SEGMENT_TIER)
        eaf.add_annotation(SEGMENT_TIER, 0, result.track.duration_ms)
        eaf.to_file(eaf_path)
        clips.append(Clip(video_path=video_path, eaf_path=eaf_path, gloss=row["gloss"], signer=row["signer"]))
    return clips


def classify_clips(clips: Sequence[Clip], model_path: Path, **spot_options: object) -> list[bool]:
    """Return whether the most confident spotting in each of `clips` has the clip's gloss."""
    results = spot([clip.eaf_path for clip in clips], model=model_path, **spot_options)
    is_correct = []
    for clip, result in zip(clips, results, strict=True):
        (spottings,) = result.spottings.values()
        top_spotting = max(spottings, key=lambda spotting: spotting.confidence, default=None)
        is_correct.append(top_spotting is not None and top_spotting.gloss == clip.gloss)
    return is_correct


def evaluate_videos() -> None:
    """Print top-1 accuracy. In fold `i`, the dictionary is clip `i` of each gloss."""
    is_segment_correct = []
    is_spotting_correct = []
    with tempfile.TemporaryDirectory() as directory_name:
        work_directory = Path(directory_name)
        clips = prepare_clips(work_directory)
        gloss_groups = [list(group) for _, group in groupby(clips, key=lambda clip: clip.gloss)]
        for fold_index, reference_clips in enumerate(zip(*gloss_groups, strict=True)):
            dictionary_directory = work_directory / f"dictionary-{fold_index}"
            dictionary_directory.mkdir()
            for clip in reference_clips:
                shutil.copy(clip.video_path, dictionary_directory / f"{clip.gloss}.mp4")
            model_path = work_directory / f"model-{fold_index}"
            index(dictionary_directory, model_path)
            reference_signer_by_gloss = {clip.gloss: clip.signer for clip in reference_clips}
            test_clips = [clip for clip in clips if clip.signer != reference_signer_by_gloss[clip.gloss]]
            is_segment_correct += classify_clips(test_clips, model_path, segments=SEGMENT_TIER)
            is_spotting_correct += classify_clips(test_clips, model_path, threshold=0)
    print(
        f"Top-1 of {len(is_segment_correct)}: {np.mean(is_segment_correct):.3f} as a segment,"
        f" {np.mean(is_spotting_correct):.3f} as the most confident spotting"
    )


def compute_ranks(encoder: Encoder, signs: IsolatedSigns) -> Ints:
    """Return the rank of each test clip's gloss, concatenated over DRAW_COUNT draws of one reference per gloss.

    A test clip is one whose signer is known and differs from the signer of its gloss's reference.
    """
    clip_bounds = zip(signs.starts, signs.ends, strict=True)
    vectors = np.array([embed_clip(encoder, signs.frames[start:end]) for start, end in clip_bounds])
    _, labels = np.unique(signs.labels, return_inverse=True)
    has_signer = signs.signers != ""
    ranks = []
    for seed in range(DRAW_COUNT):
        # Sort by label, then with known signers first, then randomly. Each label's first clip is its reference.
        random_keys = np.random.default_rng(seed).random(len(labels))
        order = np.lexsort((random_keys, ~has_signer, labels))
        _, first_indices = np.unique(labels[order], return_index=True)
        reference_indices = order[first_indices]
        references = References(
            source=CLIP_SOURCE,
            vectors=vectors[reference_indices],
            # Zero-padded, so that the classifier's sorted glosses are in label order.
            glosses=[f"{label:05}" for label in labels[reference_indices]],
            frame_counts=np.ones(len(reference_indices)),
        )
        is_test_clip = has_signer & (signs.signers != signs.signers[reference_indices][labels])
        scores = LdaClassifier([references]).compute_scores(vectors[is_test_clip], np.ones(is_test_clip.sum()))
        true_scores = scores[np.arange(len(scores)), labels[is_test_clip], None]
        ranks.append((scores >= true_scores).sum(axis=1))
    return np.concatenate(ranks)


def evaluate_unseen_glosses() -> None:
    """Pretrain an encoder without HELD_OUT_GLOSS_COUNT WLASL glosses, and print its ranking metrics on those."""
    # Imported here, because only this experiment requires TensorFlow.
    from elan_signspot.training.keras_backend.export import export_encoder
    from elan_signspot.training.keras_backend.pretraining import pretrain_encoder

    signs = read_isolated_signs(DATA_DIRECTORY / "isolated")
    wlasl_labels = np.flatnonzero(np.strings.startswith(signs.glosses, "wlasl/"))
    held_out_labels = np.random.default_rng(0).choice(wlasl_labels, HELD_OUT_GLOSS_COUNT, replace=False)
    is_held_out = np.isin(range(len(signs.glosses)), held_out_labels)
    network = pretrain_encoder(signs.select_glosses(~is_held_out), step_count=PRETRAINING_STEP_COUNT, seed=0)
    ranks = compute_ranks(export_encoder(network), signs.select_glosses(is_held_out))
    print(
        f"{len(ranks) // DRAW_COUNT} clips per draw among {HELD_OUT_GLOSS_COUNT} unseen glosses:"
        f" MRR {(1 / ranks).mean():.3f}, top-1 {(ranks == 1).mean():.3f}, top-5 {(ranks <= 5).mean():.3f}"
    )


def main() -> None:
    """Run the experiment that the command line names."""
    experiments = {"videos": evaluate_videos, "unseen": evaluate_unseen_glosses}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("experiment", choices=experiments)
    experiments[parser.parse_args().experiment]()


if __name__ == "__main__":
    main()
