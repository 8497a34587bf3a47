"""This module implements `--method`: it builds a spotter from a model, a dictionary and a recording's own glosses."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import ClassVar, override

from elan_signspot.baselines.recipes import get_recipe
from elan_signspot.baselines.wong import WongSpotter
from elan_signspot.core.errors import SignSpotError
from elan_signspot.corpus.dictionary import DictionaryClip
from elan_signspot.dataset.dataset import TrackedRecording
from elan_signspot.dataset.gloss_validation import validate_gloss_has_references
from elan_signspot.dataset.loader import RecordingLoader
from elan_signspot.features.skeleton import Skeleton
from elan_signspot.models.model import Model
from elan_signspot.models.references import count_glosses
from elan_signspot.spotting.boundaries import BoundaryModel
from elan_signspot.spotting.segmenter import Segmenter
from elan_signspot.spotting.spotter import ModelSpotter, Spotter
from elan_signspot.suggestion.dictionary_cache import load_clip_references
from elan_signspot.training.calibration import add_calibration_samples
from elan_signspot.training.references import embed_tokens

DEFAULT_METHOD = "default"
SEGMENTS_METHOD = "segments"
WONG_METHOD = "wong"
METHOD_NAMES = (DEFAULT_METHOD, SEGMENTS_METHOD, WONG_METHOD)


class NoReferencesError(SignSpotError):
    """This error reports that neither the recording, the model nor a dictionary has a reference."""


class SpotterFactory(ABC):
    """A factory holds what all recordings of a command share, and creates a spotter for each recording."""

    requires_references: ClassVar[bool] = True
    known_glosses: set[str]
    """The glosses that have references in the model or the dictionary."""

    @abstractmethod
    def create_spotter(
        self, recording_path: Path, recordings: Sequence[TrackedRecording], allowed_glosses: Sequence[str]
    ) -> Spotter:
        """Return a spotter that also learns from `recordings`, the signers of `recording_path`.

        It suggests only `allowed_glosses`, or every gloss if that is empty.
        """

    def validate_references(
        self, recording_path: Path, reference_glosses: Collection[str], allowed_glosses: Sequence[str]
    ) -> None:
        """Raise SignSpotError if `reference_glosses` lacks one of `allowed_glosses`, or is empty but required."""
        if self.requires_references and not reference_glosses:
            raise NoReferencesError(
                recording_path,
                "there are no glossed signs to use as references",
                "Gloss some signs first, name the gloss tiers with --tier, or pass --model or --dictionary",
            )
        for gloss in allowed_glosses:
            validate_gloss_has_references(recording_path, gloss, reference_glosses)


class ModelSpotterFactory(SpotterFactory):
    """This factory adds the clips and the recording's tokens to the references of a model."""

    def __init__(self, model: Model, clips: Sequence[DictionaryClip], loader: RecordingLoader) -> None:
        self._model = model.add_references(load_clip_references(model, clips, loader))
        self.known_glosses = set(count_glosses(self._model.references))
        # All recordings without usable tokens share one spotter, so its classifier is fitted once.
        self._shared_spotter: Spotter | None = None

    @override
    def create_spotter(
        self, recording_path: Path, recordings: Sequence[TrackedRecording], allowed_glosses: Sequence[str]
    ) -> Spotter:
        own_glosses = {token.value for recording in recordings for token in recording.usable_tokens}
        self.validate_references(recording_path, self.known_glosses | own_glosses, allowed_glosses)
        if own_glosses:
            return create_adapted_spotter(self._model, _deduplicate_by_source(recordings), allowed_glosses)
        if self._shared_spotter is None:
            self._shared_spotter = get_recipe(self._model).create_spotter(self._model, allowed_glosses)
        return self._shared_spotter


class WongSpotterFactory(SpotterFactory):
    """This factory implements Wong's baseline, in which the recording's tokens are further dictionary clips."""

    def __init__(self, model: Model, clips: Sequence[DictionaryClip], loader: RecordingLoader) -> None:
        self._encoder = model.encoder
        self._labeled_clips = loader.process_clips(clips, lambda clip: (clip.skeleton, clip.gloss))
        self.known_glosses = {gloss for _, gloss in self._labeled_clips}

    @override
    def create_spotter(
        self, recording_path: Path, recordings: Sequence[TrackedRecording], allowed_glosses: Sequence[str]
    ) -> Spotter:
        labeled_clips = list(self._labeled_clips)
        for recording in recordings:
            labeled_clips += _extract_token_clips(recording)
        self.validate_references(recording_path, {gloss for _, gloss in labeled_clips}, allowed_glosses)
        return WongSpotter.from_clips(self._encoder, labeled_clips, allowed_glosses)


class SegmenterFactory(SpotterFactory):
    """This factory's spotters mark signs without classifying them. The recording's glosses adapt the boundaries."""

    requires_references = False

    def __init__(self, model: Model) -> None:
        self._model = model
        self.known_glosses = set()

    @override
    def create_spotter(
        self, recording_path: Path, recordings: Sequence[TrackedRecording], allowed_glosses: Sequence[str]
    ) -> Spotter:
        return Segmenter(_adapt_boundary_model(self._model, _deduplicate_by_source(recordings)))


def create_spotter_factory(
    method: str, model: Model, clips: Sequence[DictionaryClip], loader: RecordingLoader
) -> SpotterFactory:
    """Return the factory of `method`, one of METHOD_NAMES. This tracks `clips`, if the method uses them."""
    if method == SEGMENTS_METHOD:
        return SegmenterFactory(model)
    if method == WONG_METHOD:
        return WongSpotterFactory(model, clips, loader)
    return ModelSpotterFactory(model, clips, loader)


def create_adapted_spotter(
    model: Model, recordings: Sequence[TrackedRecording], allowed_glosses: Sequence[str] = ()
) -> ModelSpotter:
    """Return a spotter for the rest of `recordings`, from `model` and the glosses that they already have."""
    recipe = get_recipe(model)
    boundary_model = _adapt_boundary_model(model, recordings) if recipe.has_frame_embeddings else None
    all_references = [embed_tokens(model, recipe, recording) for recording in recordings]
    model = model.add_references([references for references in all_references if references.glosses])
    if not any(references.calibration_samples for references in model.references):
        model = add_calibration_samples(model, recipe, recordings)
    return recipe.create_spotter(model, allowed_glosses, boundary_model)


def _adapt_boundary_model(model: Model, recordings: Sequence[TrackedRecording]) -> BoundaryModel:
    """Return the boundary model of `model`, adapted to the glosses that `recordings` already have."""
    return BoundaryModel.from_model(model).adapt_to_labels([recording.boundary_labels for recording in recordings])


def _deduplicate_by_source(recordings: Sequence[TrackedRecording]) -> list[TrackedRecording]:
    """Return the last recording of each source, because a model holds one set of references per source."""
    return list({recording.source: recording for recording in recordings}.values())


def _extract_token_clips(recording: TrackedRecording) -> list[tuple[Skeleton, str]]:
    """Return the skeleton and the gloss of each usable token of `recording`."""
    motion = recording.motion
    tokens = recording.usable_tokens
    spans = motion.convert_to_frames(tokens)
    rows = zip(tokens, spans.starts, spans.ends, strict=True)
    return [(motion.skeleton[start:end], token.value) for token, start, end in rows]
