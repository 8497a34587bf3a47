"""This module caches the vectors of a dictionary's clips. The entry names and array keys are a stored format.

There is one entry per dictionary and encoder, because opening an entry for each of thousands of clips takes seconds.
"""

import hashlib
import os
from collections.abc import Container, Mapping, Sequence
from contextlib import suppress
from dataclasses import astuple
from pathlib import Path
from typing import NamedTuple

import numpy as np

from elan_signspot.core.arrays import Floats, Ints
from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.recording import Media
from elan_signspot.corpus.dictionary import DictionaryClip
from elan_signspot.corpus.filenames import is_media, is_pose
from elan_signspot.dataset.loader import RecordingLoader, build_clip_source
from elan_signspot.embedding.encoder import Encoder
from elan_signspot.models.model import Model
from elan_signspot.models.references import References
from elan_signspot.runtime.cache import get_entry_path, is_signature_stable, load_entry, save_entry
from elan_signspot.runtime.files import get_stat_signature
from elan_signspot.tracking.track_cache import TRACKER_VERSION, get_track_version
from elan_signspot.training.references import build_clip_references

# Increment this with any change to how a clip is read or embedded.
CLIP_VECTOR_VERSION = 1


class _EmbeddedClip(NamedTuple):
    """This is the part of a clip's references that depends on its content, and not on its name or the lexicon."""

    media_digest: str
    vectors: Floats
    frame_counts: Ints


def load_clip_references(model: Model, clips: Sequence[DictionaryClip], loader: RecordingLoader) -> list[References]:
    """Return the references of `clips`. Only new and changed clips are tracked, and those that fail are skipped."""
    if not clips:
        return []
    entry_path = _get_dictionary_entry_path(model.encoder, clips)
    cached_clips = _read_entry(entry_path)
    video_directories = set(filter(_contains_video, {clip.path.parent for clip in clips}))
    key_by_clip = {clip: _get_file_key(clip.path, video_directories) for clip in clips}
    embedded_clips = {key: cached_clips[key] for key in key_by_clip.values() if key in cached_clips}
    loader.tracker.prefetch_media(Media(clip.path) for clip in clips if key_by_clip[clip] not in cached_clips)
    number_by_clip = {clip: number for number, clip in enumerate(clips, start=1)}

    def load_references(clip: DictionaryClip) -> References:
        key = key_by_clip[clip]
        if key in cached_clips:
            media_digest, vectors, frame_counts = cached_clips[key]
            source = build_clip_source(clip, media_digest)
            glosses = [clip.gloss] * len(vectors)
            return References(source=source, vectors=vectors, glosses=glosses, frame_counts=frame_counts)
        # A file that was just modified has no key. It may have one by now, because tracking takes time.
        key = _get_file_key(clip.path, video_directories)
        tracked_clip = loader.load_clip(clip, completed_fraction=number_by_clip[clip] / len(clips))
        references = build_clip_references(model, tracked_clip.skeleton, tracked_clip.source, clip.gloss)
        if key:
            media_digest = references.source.media_digest
            embedded_clips[key] = _EmbeddedClip(media_digest, references.vectors, references.frame_counts)
        return references

    all_references = loader.skip_log.process_each(clips, load_references)
    if embedded_clips and embedded_clips.keys() != cached_clips.keys():
        with suppress(SignSpotError):  # If the write fails, the next run embeds the clips again.
            _write_entry(entry_path, embedded_clips)
    return all_references


def _get_dictionary_entry_path(encoder: Encoder, clips: Sequence[DictionaryClip]) -> Path:
    """Return the path of the cache entry for `encoder` and the directory that contains `clips`."""
    paths = [clip.path.absolute() for clip in clips]
    # commonpath() raises ValueError for paths on different drives.
    root = os.path.commonpath([path for path in paths if path.anchor == paths[0].anchor])
    digest = hashlib.sha256(ascii((root, astuple(encoder.pooling))).encode())
    digest.update(encoder.graph)
    digest.update(encoder.weights)
    return get_entry_path("search", f"clips-{digest.hexdigest()}-{TRACKER_VERSION}-{CLIP_VECTOR_VERSION}")


def _read_entry(path: Path) -> dict[str, _EmbeddedClip]:
    """Return the clips in the entry at `path` by file key. A missing or damaged entry has none."""
    arrays = load_entry(path)
    if arrays is None:
        return {}
    split_indices = arrays["vector_counts"].cumsum()[:-1]
    vectors = np.split(arrays["vectors"], split_indices)
    frame_counts = np.split(arrays["frame_counts"], split_indices)
    embedded_clips = map(_EmbeddedClip, arrays["media_digests"].tolist(), vectors, frame_counts, strict=True)
    return dict(zip(arrays["file_keys"].tolist(), embedded_clips, strict=True))


def _write_entry(path: Path, embedded_clips: Mapping[str, _EmbeddedClip]) -> None:
    clips = embedded_clips.values()
    arrays = {
        "file_keys": list(embedded_clips),
        "media_digests": [clip.media_digest for clip in clips],
        "vector_counts": [len(clip.vectors) for clip in clips],
        "vectors": np.concatenate([clip.vectors for clip in clips]),
        "frame_counts": np.concatenate([clip.frame_counts for clip in clips]),
    }
    save_entry(path, arrays)


def _contains_video(directory: Path) -> bool:
    """Return whether `directory` has a video, or may have one because it cannot be listed."""
    try:
        return any(is_media(path) and not is_pose(path) for path in directory.iterdir())
    except OSError:
        return True


def _get_file_key(path: Path, video_directories: Container[Path]) -> str:
    """Return a key that changes whenever the file at `path` does, or "" if the file is missing or too new for one."""
    signature = get_stat_signature(path)
    if signature is None or not is_signature_stable(signature):
        return ""
    # The track of a `.pose` file also depends on any video beside it. Reading its version takes a millisecond.
    track_version = get_track_version(path) if is_pose(path) and path.parent in video_directories else ""
    return hashlib.sha256(ascii((str(path.absolute()), tuple(signature), track_version)).encode()).hexdigest()
