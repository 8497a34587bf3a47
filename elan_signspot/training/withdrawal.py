"""Remove withdrawn sources from a model and from its backups, with everything that depends on them."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from unicodedata import normalize

from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.progress import Progress
from elan_signspot.models.model import DEFAULT_RECIPE, THESIS_RECIPE, Model
from elan_signspot.models.serialization import read_model, write_model
from elan_signspot.models.sources import Source, SourceIndex, normalize_name
from elan_signspot.models.withdrawals import WithdrawalList
from elan_signspot.spotting.recipe import DefaultRecipe
from elan_signspot.training.calibration import recalibrate_model

# This replaces a withdrawn signer's code in the file name of a recording that remains, such as that of a dialogue.
REDACTED_NAME = "[withdrawn]"
# A shorter code, such as A or S1, occurs in file names by coincidence.
_MIN_REDACTED_LENGTH = 3


def find_withdrawn_sources(model: Model, sources: Sequence[Source]) -> tuple[set[Source], WithdrawalList]:
    """Return those of `sources` that were withdrawn from `model`, and its withdrawals with any new codes of signers."""
    withdrawals = model.withdrawals
    if not withdrawals.entries:
        return set(), withdrawals
    # A withdrawal from an older format covers a whole video, even if another passage of it has remained in the model.
    exempt_sources = SourceIndex(filter(withdrawals.find_by_content, model.all_sources))
    retained_participants = {normalize_name(source.participant) for source in model.all_sources} | {""}
    withdrawn_sources = set()
    for source in sources:
        entries = [] if source in exempt_sources else withdrawals.find_by_content(source)
        for entry in entries:
            withdrawn_sources.add(source)
            if entry.is_signer and normalize_name(source.participant) not in retained_participants:
                withdrawals = withdrawals.add_alias(entry, source.participant)
    withdrawn_sources.update(source for source in sources if withdrawals.has_signer(source.participant))
    return withdrawn_sources, withdrawals


def is_trained_on(model: Model, sources: Collection[Source]) -> bool:
    """Return whether the weights of `model` depend on any of `sources`."""
    fitted_sources = set(model.trained_on)
    if model.recipe == THESIS_RECIPE:
        # Its validation set has no references, and determines the calibrations.
        fitted_sources |= set(model.used_sources) - {references.source for references in model.references}
    return not fitted_sources.isdisjoint(sources)


def remove_sources(model: Model, sources: Collection[Source]) -> Model:
    """Return `model` without `sources`, before its lexicon is pruned and it is calibrated again.

    If its weights depend on `sources`, the fallback replaces it. A model of format 1 or 2 has no fallback, so it is
    replaced by the pretrained model, with no references.
    """
    if is_trained_on(model, sources):
        model = replace(
            model.fallback or Model.from_pretrained(),
            signs=model.signs,
            listed_glosses=model.listed_glosses,
            test_sources=model.test_sources,
            test_signers=model.test_signers,
            withdrawals=model.withdrawals,
        )
    return model.replace_sources(dict.fromkeys(sources, ()))


def collect_glosses(model: Model, sources: Collection[Source]) -> set[str]:
    """Return the glosses that the recordings among `sources` have references for."""
    return {
        gloss
        for references in model.references
        if references.source in sources and not references.source.is_clip
        for gloss in references.glosses
    }


def redact_filenames(model: Model, participants: Iterable[str]) -> Model:
    """Return `model` without the codes `participants` in the file names of its recordings."""
    # In a file name, the words of a code may have any separator or none.
    word_lists = [re.findall(r"[^\W_]+", name) for name in participants if len(name) >= _MIN_REDACTED_LENGTH]
    patterns = sorted({r"[\W_]*".join(words) for words in word_lists if words}, key=len, reverse=True)
    if not patterns:
        return model
    name_pattern = re.compile(rf"(?<![^\W_])(?:{'|'.join(patterns)})(?![^\W_])", re.IGNORECASE)
    replacements = {}
    for source in model.all_sources:
        filename, count = name_pattern.subn(REDACTED_NAME, normalize("NFC", source.recording))
        if count and not source.is_clip:
            replacements[source] = [replace(source, recording=filename)]
    return model.replace_sources(replacements)


def apply_withdrawals(model: Model, current_model: Model) -> Model:
    """Return `model` without all that was withdrawn from `current_model`."""
    sources, withdrawals = find_withdrawn_sources(current_model, model.all_sources)
    if not sources:
        return replace(model, withdrawals=withdrawals)
    reduced_model = replace(remove_sources(model, sources), withdrawals=withdrawals)
    participants = filter(withdrawals.has_signer, {source.participant for source in sources})
    reduced_model = redact_filenames(reduced_model, participants).prune_lexicon(collect_glosses(model, sources))
    if reduced_model.recipe != DEFAULT_RECIPE:
        return reduced_model
    return recalibrate_model(reduced_model, DefaultRecipe())


def read_backup_sources(model_path: Path) -> list[Source]:
    """Return the sources of the readable backups of the model at `model_path`."""
    sources = []
    for path in _list_backups(model_path):
        try:
            sources += read_model(path).all_sources
        except SignSpotError:
            continue  # update_backups() reports it.
    return sources


def update_backups(model_path: Path, current_model: Model, progress: Progress) -> None:
    """Remove from each backup of `model_path` what was withdrawn from `current_model`.

    Raise SignSpotError at the end if any backup may still hold a withdrawn source.
    """
    errors = []
    for path in _list_backups(model_path):
        try:
            _update_backup(path, current_model, progress)
        except SignSpotError as error:
            errors.append(error)
    if errors:
        paths = ", ".join(str(error.subject) for error in errors)
        problem = f"the model is updated, but this backup may still hold what was removed, because {errors[0].problem}"
        raise SignSpotError(errors[0].subject, problem, f"Delete {paths}")


def _update_backup(path: Path, current_model: Model, progress: Progress) -> None:
    backup = read_model(path, include_fallback=True)
    sources, _ = find_withdrawn_sources(current_model, backup.all_sources)
    reduced_backup = apply_withdrawals(backup, current_model)
    if all(references.source in sources for references in backup.references):
        try:
            path.unlink()
        except OSError as error:
            raise SignSpotError(path, f"it cannot be deleted ({error.strerror})", "Delete it") from error
        progress.note(f"Deleted the backup {path}, all of whose references were removed.")
    elif not reduced_backup.references:
        raise SignSpotError(path, "its encoder was trained on that by an earlier release", "Delete it")
    elif sources:
        write_model(path, reduced_backup)
        progress.note(f"Removed the same from the backup {path}.")


def _list_backups(model_path: Path) -> list[Path]:
    """Return the files that `back_up_file` has made of `model_path`, or of the file that it links to."""
    backup_paths = set()
    for path in model_path.absolute(), model_path.resolve():
        pattern = re.compile(rf"{re.escape(path.name)}\.\d+\.bak")
        backup_paths |= {sibling.resolve() for sibling in path.parent.glob("*.bak") if pattern.fullmatch(sibling.name)}
    return sorted(backup_paths)
