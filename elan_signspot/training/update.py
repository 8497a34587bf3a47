"""`ModelUpdate` decides which inputs of one `index` or `train` run enter a model, and which sources leave it."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from elan_signspot.core.errors import SignSpotError
from elan_signspot.corpus.dictionary import DictionaryClip
from elan_signspot.dataset.dataset import Dataset, SignerRecording
from elan_signspot.dataset.splits import remove_duplicates
from elan_signspot.models.model import Model
from elan_signspot.models.sources import Source, SourceIndex
from elan_signspot.training.indexing import apply_pseudonyms, identify_clip
from elan_signspot.training.source_selection import SIGNER_PREFIX, Selection, format_source_names, select_sources
from elan_signspot.training.withdrawal import (
    REDACTED_NAME,
    collect_glosses,
    find_withdrawn_sources,
    is_trained_on,
    read_backup_sources,
    redact_filenames,
    remove_sources,
)


class ModelUpdate:
    """An update holds `model`, the `recordings` and clips to add to it, and the names that it must no longer hold.

    Errors have `model_path` as their subject.
    """

    def __init__(
        self,
        model: Model,
        model_path: Path,
        dataset: Dataset,
        recordings: Sequence[SignerRecording],
        clips: Sequence[DictionaryClip] = (),
    ) -> None:
        self._model_path = model_path
        self.dataset = dataset
        # A source includes the digest of its media, so this skips media that cannot be read.
        source_pairs = dataset.skip_log.process_each(recordings, lambda recording: (recording, recording.source))
        self.recordings = [recording for recording, _ in source_pairs]
        self.source_by_clip = dict(dataset.skip_log.process_each(clips, lambda clip: (clip, identify_clip(clip))))
        self.model = apply_pseudonyms(model, self.recordings)
        self._removed_sources: set[Source] = set()
        self._withdrawn_glosses: set[str] = set()
        # The sources whose references were lost with a trained encoder, and must be indexed again.
        self._required_sources: list[Source] = []
        self._redacted_name_by_path_digest = {
            source.path_digest: source.recording
            for source in model.all_sources
            if source.path_digest and REDACTED_NAME in source.recording
        }

    @property
    def input_sources(self) -> list[Source]:
        """Return the sources of the recordings and clips that are to be added."""
        return [*(recording.source for recording in self.recordings), *self.source_by_clip.values()]

    def restore_name(self, name: str) -> None:
        """Let the withdrawn signer, recording or clips `name` be added again."""
        withdrawals = self.model.withdrawals
        entries = withdrawals.find_by_name(name.removeprefix(SIGNER_PREFIX))
        if not entries:
            selection = self._select_sources(name, [*self.model.all_sources, *self.input_sources])
            entries = [entry for source in selection.sources for entry in withdrawals.find_by_content(source)]
            if not selection.sources:
                problem = f"nothing named {name!r} was removed from the model"
                raise SignSpotError(self._model_path, problem, "Pass --restore the name that --remove was given")
            if not selection.is_signer and any(entry.is_signer for entry in entries):
                problem = f"{name!r} was removed with all the recordings of its signer"
                raise SignSpotError(self._model_path, problem, "Pass --restore that signer's participant code")
        self.model = replace(self.model, withdrawals=withdrawals.remove_entries(entries))
        self._redacted_name_by_path_digest.clear()
        self.dataset.progress.note(f"{name} may be added to the model again.")

    def remove_names(self, names: Sequence[str]) -> None:
        """Remove the signers, recordings and clips that `names` select, and record their withdrawal."""
        if not names:
            return
        candidates = [*self.model.all_sources, *self.input_sources, *read_backup_sources(self._model_path)]
        for name in names:
            selection = self._select_sources(name, candidates)
            if not selection.sources and not self.model.withdrawals.find_by_name(selection.name):
                problem = f"the model has no recording, signer or dictionary named {name!r}"
                remedy = f"Pass --remove one of: {format_source_names(self.model.all_sources)}"
                raise SignSpotError(self._model_path, problem, remedy)
            self._remove_sources(name, selection.sources)
            # A whole dictionary is added only by naming it, so that is a request to restore it.
            if selection.sources and not selection.is_dictionary:
                withdrawals = self.model.withdrawals.add_withdrawal(
                    selection.name, selection.sources, is_signer=selection.is_signer
                )
                self.model = replace(self.model, withdrawals=withdrawals)

    def exclude_withdrawn_inputs(self) -> None:
        """Drop and report the inputs that are withdrawn or duplicates. Raise SignSpotError if nothing is left to do."""
        skip_log = self.dataset.skip_log
        has_removals = bool(self._removed_sources)
        input_sources = self.input_sources
        withdrawn_sources, withdrawals = find_withdrawn_sources(self.model, input_sources)
        self.model = replace(self.model, withdrawals=withdrawals)
        self._removed_sources |= withdrawn_sources
        if input_sources and withdrawn_sources.issuperset(input_sources) and not has_removals:
            problem = "every input is a recording or a signer that was removed from the model"
            raise SignSpotError(
                self._model_path, problem, "To add them again, run 'signspot index' with --restore NAME"
            )

        reason = "it was removed from the model, and only 'index --restore NAME' adds it again"
        for recording in self.recordings:
            if recording.source in self._removed_sources:
                self._withdrawn_glosses.update(token.value for token in recording.signer.tokens)
                skip_log.record_skip(recording, reason)
        for clip, source in list(self.source_by_clip.items()):
            if source in self._removed_sources:
                del self.source_by_clip[clip]
                if source in withdrawn_sources:
                    skip_log.record_skip(clip, reason)
        recordings = [recording for recording in self.recordings if recording.source not in self._removed_sources]
        self.recordings = remove_duplicates(recordings, skip_log)

    def require_remaining_sources(self, model: Model) -> None:
        """Raise SignSpotError if `model`, after indexing, lacks references that were not to be removed."""
        index = SourceIndex(model.used_sources)
        missing_sources = [
            source for source in self._required_sources if source not in self._removed_sources and source not in index
        ]
        if missing_sources:
            problem = (
                "an earlier release trained the encoder on what is being removed, so the remaining references must be"
                " computed again"
            )
            remedy = f"Repeat the command with the recordings of: {format_source_names(missing_sources)}"
            raise SignSpotError(self._model_path, problem, remedy)

    def remove_withdrawn_names(self, model: Model) -> Model:
        """Return `model` without the codes of withdrawn signers in its file names, and without signs only they used."""
        replacements = {
            source: [replace(source, recording=self._redacted_name_by_path_digest[source.path_digest])]
            for source in model.all_sources
            if source.path_digest in self._redacted_name_by_path_digest
        }
        participants = filter(model.withdrawals.has_signer, {source.participant for source in self._removed_sources})
        model = redact_filenames(model.replace_sources(replacements), participants)
        return model.prune_lexicon(self._withdrawn_glosses)

    def _remove_sources(self, name: str, sources: set[Source]) -> None:
        progress = self.dataset.progress
        model = self.model
        removed_count = sum(len(references.glosses) for references in model.references if references.source in sources)
        progress.note(f"Removing {name}: {removed_count} references.")
        if is_trained_on(model, sources):
            progress.note(
                f"The model was trained on {name}, so it is now the same as from 'signspot index'."
                " Run 'signspot train' to train it on the remaining recordings."
            )
            if not model.fallback:
                self._required_sources = [references.source for references in model.references]
        self._withdrawn_glosses |= collect_glosses(model, sources)
        self._removed_sources |= sources
        self.model = remove_sources(model, sources)

    def _select_sources(self, name: str, candidates: Sequence[Source]) -> Selection:
        return select_sources(name, candidates, self._read_sources, self._model_path)

    def _read_sources(self, eaf_path: Path) -> list[Source]:
        """Return the sources of the EAF at `eaf_path`. Without its media, only its glosses identify it."""
        try:
            signers = self.dataset.reader.read_recording(eaf_path, require_media=False).signers
            return [
                SignerRecording(eaf_path, signer, signer.media).source
                if signer.media
                else Source.from_signer(eaf_path, signer, media_digest="")
                for signer in signers
                if signer.tokens
            ]
        except SignSpotError:
            return []  # The stored path can still identify it.
