"""The development splits, and copies of their recordings with the ground truth removed."""

import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from lxml import etree

from elan_signspot.core.annotation import Annotation
from elan_signspot.core.progress import NULL_PROGRESS
from elan_signspot.corpus.reader import CorpusConfig, CorpusReader
from elan_signspot.dataset.dataset import TrackedRecording, open_dataset
from elan_signspot.dataset.loader import RecordingLoader
from elan_signspot.formats.eaf import Eaf
from elan_signspot.formats.eaf_editing import add_annotations, add_tier
from elan_signspot.models.sources import Source
from elan_signspot.tracking.tracker import start_tracker

SHARED_DIRECTORY = Path(__file__).resolve().parents[2] / "shared"
DATA_DIRECTORY = SHARED_DIRECTORY / "data"
SEGMENT_TIER = "segments"
MINUTE_MS = 60_000
CLIP_SOURCE = Source(recording="dictionary/clip", participant="", media_digest="")


@dataclass(frozen=True)
class Split:
    """A split divides the EAFs of one corpus into reference recordings and test recordings."""

    name: str
    reference_paths: list[Path]
    test_paths: list[Path]


def get_aec_split() -> Split:
    """Return the split of the AEC corpus, whose media are videos."""
    return _build_split("aec", test_stems=["ira_alegria_0141", "proteinas_porcentajes_0285"])


def get_dgs_split() -> Split:
    """Return the split of the DGS corpus, whose media are keypoint files."""
    # Recording 1413485 has no keypoints.
    return _build_split("dgs", test_stems=["1413451-11105600-11163240"], excluded_stems=["1413485"])


def get_narratives_split() -> Split:
    """Return the split of the narratives, whose test signers are not among the references."""
    return _build_split("narratives", test_stems=[f"story_{number}" for number in (12, 13, 14, 15, 18, 19, 27)])


def get_broadcasts_split() -> Split:
    """Return the split of the broadcasts, whose test signer is also among the references."""
    return _build_split("broadcasts", test_stems=["manejar_3", "manejar_4"])


def get_development_splits() -> list[Split]:
    """Return the three splits of uncut signing."""
    return [get_narratives_split(), get_broadcasts_split(), get_dgs_split()]


def _build_split(name: str, *, test_stems: Sequence[str], excluded_stems: Sequence[str] = ()) -> Split:
    eaf_paths = [path for path in sorted((DATA_DIRECTORY / name).glob("*.eaf")) if path.stem not in excluded_stems]
    return Split(
        name,
        reference_paths=[path for path in eaf_paths if path.stem not in test_stems],
        test_paths=[path for path in eaf_paths if path.stem in test_stems],
    )


def load_recordings(eaf_paths: Sequence[Path]) -> list[TrackedRecording]:
    """Load each glossed signer of `eaf_paths`, in order. Video that is not in the cache is tracked."""
    dataset = open_dataset(eaf_paths, CorpusConfig(), NULL_PROGRESS)
    recordings = dataset.collect_glossed_recordings()
    with start_tracker() as tracker:
        tracker.prefetch_media(recording.media for recording in recordings)
        loader = RecordingLoader.from_dataset(dataset, tracker)
        return [loader.load_recording(recording) for recording in recordings]


def copy_truncated_eaf(eaf_path: Path, output_directory: Path, cutoff_ms: int) -> Path:
    """Copy `eaf_path` and its media without the annotations that end after `cutoff_ms`, and return the new path."""
    eaf = _copy_recording(eaf_path, output_directory)
    removed_ids = {
        annotation.id
        for tier in eaf.tiers
        for annotation in eaf.read_annotations(tier.name)
        if annotation.end_ms > cutoff_ms
    }
    for element in eaf.root.findall("TIER/ANNOTATION/*"):
        if element.get("ANNOTATION_ID") in removed_ids:
            wrapper = element.getparent()
            wrapper.getparent().remove(wrapper)
    eaf.path.write_bytes(eaf.to_bytes())
    return eaf.path


def copy_unlabeled_eaf(eaf_path: Path, output_directory: Path) -> Path:
    """Copy `eaf_path` and its media, and return the new path. The copy's only tier has an empty segment per token."""
    eaf = _copy_recording(eaf_path, output_directory)
    signer = next(signer for signer in CorpusReader().resolve_recording(eaf).signers if signer.media)
    segments: list[Annotation] = []
    for token in signer.tokens:
        # Annotations on one tier cannot overlap, but tokens of different hands can.
        if not segments or not segments[-1].overlaps(token):
            segments.append(Annotation(token.start_ms, token.end_ms, ""))
    etree.strip_elements(eaf.root, "TIER", "TIME_SLOT")
    add_tier(eaf, SEGMENT_TIER, type_name="blank")
    add_annotations(eaf, SEGMENT_TIER, segments)
    eaf.path.write_bytes(eaf.to_bytes())
    return eaf.path


def _copy_recording(eaf_path: Path, output_directory: Path) -> Eaf:
    """Copy every file whose name starts with the stem of `eaf_path`, and return the parsed copy of the EAF."""
    output_directory.mkdir(parents=True, exist_ok=True)
    for path in eaf_path.parent.glob(f"{eaf_path.stem}*"):
        shutil.copyfile(path, output_directory / path.name)
    return Eaf.from_file(output_directory / eaf_path.name)
