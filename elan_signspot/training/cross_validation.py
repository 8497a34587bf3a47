"""Build the models of a cross-validation: for each fold, the one that `index` gives for the rest of the corpus."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.intervals import IntervalSet, Span
from elan_signspot.dataset.dataset import SignerRecording, TrackedRecording
from elan_signspot.dataset.loader import RecordingLoader
from elan_signspot.dataset.splits import remove_duplicates
from elan_signspot.evaluation.folds import assign_folds, restrict_recording, split_into_parts
from elan_signspot.evaluation.results import FoldUnit
from elan_signspot.models.model import Model
from elan_signspot.models.references import References
from elan_signspot.spotting.recipe import DefaultRecipe
from elan_signspot.training.calibration import recalibrate_model
from elan_signspot.training.indexing import report_usable_tokens
from elan_signspot.training.references import build_references


@dataclass(frozen=True)
class Fold:
    """A model, and the recordings on which to test it."""

    model: Model
    recordings: Sequence[SignerRecording]
    part: Span | None = None
    """The part of the only recording that `model` has not seen, if it has seen the rest."""


@dataclass(frozen=True)
class CrossValidation:
    """The folds of a corpus. `model` has the references of all `recordings`."""

    unit: FoldUnit
    model: Model
    recordings: Sequence[SignerRecording]
    folds: Iterator[Fold]
    """Each fold's model is calibrated when the iterator reaches it."""


def prepare_cross_validation(
    base_model: Model, recordings: Sequence[SignerRecording], loader: RecordingLoader
) -> CrossValidation:
    """Embed the tokens of `recordings` with the encoder of `base_model`, and divide them into folds.

    Duplicates and unusable recordings go to the skip log. Raise SignSpotError if too little is left for two folds.
    """
    references_by_recording = _embed_recordings(base_model, recordings, loader)
    recording_by_source = {references.source: recording for recording, references in references_by_recording.items()}
    assignment = assign_folds(
        {source: len(recording.signer.tokens) for source, recording in recording_by_source.items()}
    )
    if assignment is None:
        recording = max(references_by_recording, key=lambda recording: len(recording.signer.tokens))
        for duplicate in references_by_recording:
            if duplicate is not recording:
                loader.skip_log.record_skip(duplicate, f"it is the same recording as {recording}")
        return CrossValidation(
            unit="part",
            model=base_model.add_references([references_by_recording[recording]]),
            recordings=[recording],
            folds=_iter_part_folds(base_model, recording, loader.load_recording(recording)),
        )

    model = base_model.add_references(list(references_by_recording.values()))

    def iter_folds() -> Iterator[Fold]:
        for sources in assignment.folds:
            held_out_sources = set(sources)
            remaining = [references for references in model.references if references.source not in held_out_sources]
            yield Fold(_build_model(base_model, remaining), [recording_by_source[source] for source in sources])

    return CrossValidation(assignment.unit, model, list(recording_by_source.values()), iter_folds())


def _embed_recordings(
    model: Model, recordings: Sequence[SignerRecording], loader: RecordingLoader
) -> dict[SignerRecording, References]:
    # A source includes the digest of its media, so this skips media that cannot be read.
    source_pairs = loader.skip_log.process_each(recordings, lambda recording: (recording, recording.source))
    distinct_recordings = remove_duplicates([recording for recording, _ in source_pairs], loader.skip_log)
    number_by_recording = {recording: number for number, recording in enumerate(distinct_recordings, start=1)}

    def embed_recording(recording: SignerRecording) -> tuple[SignerRecording, References]:
        references = build_references(model, DefaultRecipe(), loader.load_recording(recording))
        # Without a hand, the recording is skipped as `index` skips it. The note for the others would only be noise.
        if not references.glosses:
            report_usable_tokens(recording, 0, loader.progress)
        loader.progress.advance("Indexing", number_by_recording[recording] / len(distinct_recordings))
        return recording, references

    loader.tracker.prefetch_media(recording.media for recording in distinct_recordings)
    return dict(loader.skip_log.process_each(distinct_recordings, embed_recording))


def _iter_part_folds(base_model: Model, recording: SignerRecording, tracked: TrackedRecording) -> Iterator[Fold]:
    signer = recording.signer
    parts = split_into_parts(signer, tracked.usable_tokens)
    if len(parts) < 2:
        problem = f"{signer.name} has too few glosses to test some against the others"
        raise SignSpotError(recording.path, problem, "Gloss more signs, add recordings, or pass --model")
    for part in parts:
        # The boundary weights must not see the part either, so the references are built again from the same frames.
        remainder = restrict_recording(tracked, IntervalSet([part]).compute_complement())
        references = build_references(base_model, DefaultRecipe(), remainder)
        yield Fold(_build_model(base_model, [references]), [recording], part)


def _build_model(base_model: Model, all_references: Sequence[References]) -> Model:
    return recalibrate_model(base_model.add_references(all_references), DefaultRecipe())
