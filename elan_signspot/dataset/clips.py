"""This module collects dictionary clips, and rejects media that is too long to show a single sign."""

from collections.abc import Sequence
from pathlib import Path

from elan_signspot.core.errors import SignSpotError
from elan_signspot.corpus.dictionary import DictionaryClip, read_dictionary
from elan_signspot.corpus.filenames import is_pose
from elan_signspot.dataset.dataset import Dataset
from elan_signspot.tracking.track_cache import get_cached_duration_ms

# This is several times the slowest dictionary sign. It keeps a directory of unglossed recordings from being indexed as
# a dictionary.
MAX_CLIP_DURATION_S = 20


def collect_dictionary_clips(
    dataset: Dataset, directories: Sequence[Path], *, supports_clips: bool
) -> list[DictionaryClip]:
    """Return the clips in `directories`, and log those that are too long. `supports_clips` is the recipe's flag."""
    if directories and not supports_clips:
        problem = "a model of the recipe 'thesis' cannot use dictionary clips"
        raise SignSpotError(directories[0], problem, "Use a model of the default recipe")
    clips = []
    for directory in directories:
        directory_clips = read_dictionary(directory, dataset.lexicon, dataset.progress)
        gloss_count = len({clip.gloss for clip in directory_clips})
        dataset.progress.note(f"{directory} has {len(directory_clips)} clips of {gloss_count} glosses.")
        clips += directory_clips
    return dataset.skip_log.process_each(clips, validate_clip_duration)


def validate_clip_duration(clip: DictionaryClip) -> DictionaryClip:
    """Return `clip`, or raise SignSpotError if its video header shows, before any tracking, that it is too long."""
    if not is_pose(clip.path):
        require_clip_duration(clip.path, get_cached_duration_ms(clip.path) or 0)
    return clip


def require_clip_duration(path: Path, duration_ms: float) -> None:
    """Raise SignSpotError if `duration_ms` of the clip at `path` exceeds MAX_CLIP_DURATION_S."""
    if duration_ms > 1000 * MAX_CLIP_DURATION_S:
        problem = (
            f"the duration is {duration_ms / 1000:.1f} s, but a dictionary clip has at most {MAX_CLIP_DURATION_S} s"
        )
        raise SignSpotError(path, problem, "Trim it to one sign, or pass the EAF that glosses it")
