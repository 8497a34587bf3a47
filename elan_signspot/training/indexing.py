"""Add glossed recordings and dictionary clips to a model as references. Indexing never changes the encoder."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.progress import Progress
from elan_signspot.corpus.dictionary import DictionaryClip
from elan_signspot.dataset.dataset import SignerRecording
from elan_signspot.dataset.loader import RecordingLoader, TrackedClip, build_clip_source
from elan_signspot.models.model import Model
from elan_signspot.models.references import References
from elan_signspot.models.sources import Source, SourceIndex, compute_path_digest
from elan_signspot.runtime.cache import get_cached_digest
from elan_signspot.spotting.recipe import DefaultRecipe, Recipe
from elan_signspot.training.references import build_clip_references, build_references

# One source's references for a model, and for its fallback if it has one.
type _ReferencePair = tuple[References, References | None]


def identify_clip(clip: DictionaryClip) -> Source:
    """Return the identity under which a model stores `clip`, without tracking it."""
    dictionary_directory = clip.path.parents[max(0, clip.name.count("/") - 1)]
    source = build_clip_source(clip, get_cached_digest(clip.path))
    return replace(source, path_digest=compute_path_digest(dictionary_directory))


def index_clips(
    model: Model, clips: Sequence[DictionaryClip], loader: RecordingLoader, sources: Iterable[Source] = ()
) -> Model:
    """Return `model` with references for `clips`. Clips that fail to load are skipped.

    A model that will be saved needs the `sources` from `identify_clip`, which include the dictionary's path.
    """
    source_by_key = {(source.recording, source.media_digest): source for source in sources}

    def index_clip(clip: TrackedClip) -> _ReferencePair:
        source = source_by_key.get((clip.source.recording, clip.source.media_digest), clip.source)
        build = partial(build_clip_references, skeleton=clip.skeleton, source=source, gloss=clip.gloss)
        return build(model), build(model.fallback) if model.fallback else None

    return _add_reference_pairs(model, loader.process_clips(clips, index_clip))


def index_recordings(
    model: Model, recipe: Recipe, recordings: Sequence[SignerRecording], loader: RecordingLoader
) -> Model:
    """Return `model` with references for `recordings`. Unusable recordings are skipped."""

    def index_recording(recording: SignerRecording) -> _ReferencePair:
        tracked_recording = loader.load_recording(recording)
        references = build_references(model, recipe, tracked_recording)
        report_usable_tokens(recording, len(references.glosses), loader.progress)
        if not model.fallback:
            return references, None
        return references, build_references(model.fallback, DefaultRecipe(), tracked_recording)

    return _add_reference_pairs(model, loader.skip_log.process_each(recordings, index_recording))


def apply_pseudonyms(model: Model, recordings: Iterable[SignerRecording]) -> Model:
    """Return `model` with the new participant code of each source whose file and media have both been replaced.

    Equal glosses under another code show the same recording only if the old file is gone from the same directory.
    """
    index = SourceIndex(model.all_sources)
    replacements = {}
    for recording in recordings:
        for source in filter(recording.source.has_same_glosses, index.find_candidates(recording.source)):
            old_path = recording.path.parent / source.recording
            if source.path_digest == compute_path_digest(old_path) and not old_path.exists():
                replacements[source] = [replace(source, participant=recording.source.participant)]
    return model.replace_sources(replacements)


def list_input_paths(recordings: Iterable[SignerRecording]) -> list[Path]:
    """Return the EAFs and the media of `recordings`."""
    return [path for recording in recordings for path in (recording.path, recording.media.path)]


def report_usable_tokens(recording: SignerRecording, usable_count: int, progress: Progress) -> None:
    """Report that a hand is detected in `usable_count` tokens of `recording`. Raise a SignSpotError if that is 0."""
    if not usable_count:
        problem = f"no hand is detected during any gloss of {recording}"
        remedy = "Check that the video belongs to the EAF, and that its offset is correct"
        raise SignSpotError(recording.media.path, problem, remedy)
    token_count = len(recording.signer.tokens)
    progress.note(f"{recording}: {recording.media} shows a hand in {usable_count} of {token_count} glosses.")


def _add_reference_pairs(model: Model, pairs: Sequence[_ReferencePair]) -> Model:
    fallback = model.fallback and model.fallback.add_references([references for _, references in pairs if references])
    return replace(model.add_references([references for references, _ in pairs]), fallback=fallback)
