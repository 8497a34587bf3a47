"""This module selects training, validation and test sets, with no recording in more than one."""

import hashlib
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.progress import Progress
from elan_signspot.dataset.dataset import Dataset, SignerRecording
from elan_signspot.models.model import Model
from elan_signspot.models.sources import MIN_SIGNERS_FOR_HOLDOUT, Source, SourceIndex
from elan_signspot.runtime.batch import SkipLog

# The fraction of the tokens in the test set, and again in the validation set.
HOLDOUT_FRACTION = 0.1
# The value of --test or --validation that asks for an empty set.
EMPTY_SPLIT_NAME = "none"


@dataclass(frozen=True, kw_only=True)
class Split:
    """A split has three disjoint sets of recordings, and the record of the test set that a model stores."""

    training: list[SignerRecording]
    validation: list[SignerRecording]
    test: list[SignerRecording]
    test_list: tuple[Source, ...]
    """The sources of the test set, including those of a previous model's list that are not in the dataset."""
    test_signers: tuple[str, ...]
    """The participants who are in neither the training set nor the validation set."""


class _RecordingIndex:
    """This finds the recording that another duplicates."""

    def __init__(self, recordings: Iterable[SignerRecording] = ()) -> None:
        self._source_index = SourceIndex()
        self._recording_by_source: dict[Source, SignerRecording] = {}
        for recording in recordings:
            self.add_recording(recording)

    def add_recording(self, recording: SignerRecording) -> None:
        self._source_index.add_source(recording.source)
        self._recording_by_source.setdefault(recording.source, recording)

    def find_duplicate(self, recording: SignerRecording) -> SignerRecording | None:
        matches = self._source_index.find_matches(recording.source)
        return self._recording_by_source[matches[0]] if matches else None


def split_dataset(
    dataset: Dataset,
    recordings: Sequence[SignerRecording],
    *,
    test_names: Sequence[str],
    validation_names: Sequence[str],
    previous_model: Model | None = None,
) -> Split:
    """Split `recordings` deterministically. Each name is a participant code, or the name or path of a recording.

    Without `test_names`, the test list of `previous_model` is kept. A set that is still unspecified gets about
    HOLDOUT_FRACTION of the tokens.
    """
    participants = _get_participants(recordings)
    group_by_signer = "" not in participants and len(participants) >= MIN_SIGNERS_FOR_HOLDOUT
    target_token_count = HOLDOUT_FRACTION * _count_tokens(recordings)
    named_validation = _select_by_name(dataset, recordings, validation_names, option_name="--validation")
    inherited_model = None if test_names else previous_model
    inherited_test_list = inherited_model.test_sources if inherited_model else ()
    inherited_test_signers = inherited_model.test_signers if inherited_model else ()

    if inherited_test_list:
        dataset.progress.note("Keeping the test list of the model that is being replaced.")
        test = _select_among(recordings, inherited_test_list)
    elif test_names:
        test = _select_by_name(dataset, recordings, test_names, option_name="--test")
    else:
        candidates = _remove_recordings(recordings, named_validation)
        test = _select_groups(candidates, target_token_count=target_token_count, group_by_signer=group_by_signer)

    development = _remove_leakage(recordings, test, dataset.skip_log, excluded_signers=inherited_test_signers)
    if validation_names:
        validation = [recording for recording in named_validation if recording in development]
    else:
        candidates = _exclude_pretraining_data(development, group_by_signer=group_by_signer)
        validation = _select_groups(candidates, target_token_count=target_token_count, group_by_signer=group_by_signer)

    training = _remove_leakage(development, validation, dataset.skip_log)
    if not training:
        problem = "every recording is held out, so the training set is empty"
        raise SignSpotError(recordings[0].path, problem, "Hold out fewer recordings, or add more")

    unseen_signers = _get_participants(test) - _get_participants(development) - {""}
    split = Split(
        training=training,
        validation=validation,
        test=test,
        test_list=inherited_test_list or tuple(recording.source for recording in test),
        test_signers=tuple(sorted({*unseen_signers, *inherited_test_signers})),
    )
    is_fully_specified = (test_names or inherited_test_list) and validation_names
    if not group_by_signer and not is_fully_specified:
        _report_grouping_by_recording(participants, dataset.progress)
    _report_split(split, dataset.progress, group_by_signer=group_by_signer)
    return split


def select_test_recordings(
    recordings: Sequence[SignerRecording], model: Model, skip_log: SkipLog
) -> list[SignerRecording]:
    """Return those of `recordings` that `model` has not seen, limited to its test list if any of them is on it."""
    unseen_recordings = _select_unseen(recordings, model, skip_log)
    listed_recordings = _select_among(unseen_recordings, model.test_sources)
    if not listed_recordings:
        return unseen_recordings
    for recording in _remove_recordings(unseen_recordings, listed_recordings):
        skip_log.record_skip(recording, "it is not on the model's test list, so evaluate it separately")
    missing_count = len(model.test_sources) - len(listed_recordings)
    if missing_count > 0:
        reason = "they are not among the inputs that the model has not seen"
        skip_log.record_skip(f"{missing_count} recordings on the model's test list", reason)
    return listed_recordings


def remove_duplicates(recordings: Sequence[SignerRecording], skip_log: SkipLog) -> list[SignerRecording]:
    """Return `recordings` with only the most fully glossed of those that are the same recording in different files."""
    retained_index = _RecordingIndex()
    duplicates = []
    for recording in sorted(recordings, key=lambda recording: -len(recording.signer.tokens)):
        original = retained_index.find_duplicate(recording)
        if original and original.path != recording.path:
            skip_log.record_skip(recording, f"it is the same recording as {original}")
            duplicates.append(recording)
        else:
            retained_index.add_recording(recording)
    return _remove_recordings(recordings, duplicates)


def _select_unseen(recordings: Sequence[SignerRecording], model: Model, skip_log: SkipLog) -> list[SignerRecording]:
    """Return the recordings that `model` has not seen, without duplicates. Raise SignSpotError if there are none."""
    seen_recordings = set(_select_among(recordings, model.used_sources))
    if len(seen_recordings) == len(recordings):
        description = f"all {len(recordings)} recordings" if len(recordings) > 1 else "this recording"
        raise SignSpotError(
            recordings[0].path,
            f"the model has already seen {description}",
            "Evaluate on other recordings, or hold some out with 'signspot train'",
        )
    for recording in filter(seen_recordings.__contains__, recordings):
        skip_log.record_skip(recording, "the model has seen it")
    return remove_duplicates(_remove_recordings(recordings, seen_recordings), skip_log)


def _remove_leakage(
    recordings: Sequence[SignerRecording],
    held_out: Sequence[SignerRecording],
    skip_log: SkipLog,
    *,
    excluded_signers: Collection[str] = (),
) -> list[SignerRecording]:
    """Return `recordings` without `held_out`, their duplicates, and the recordings of `excluded_signers`."""
    held_out_index = _RecordingIndex(held_out)
    retained_recordings = []
    for recording in _remove_recordings(recordings, held_out):
        if duplicate := held_out_index.find_duplicate(recording):
            skip_log.record_skip(recording, f"it is the same recording as {duplicate}, which is held out")
        elif recording.signer.participant in excluded_signers:
            skip_log.record_skip(recording, "this signer is held out for testing")
        else:
            retained_recordings.append(recording)
    return retained_recordings


def _select_by_name(
    dataset: Dataset, recordings: Sequence[SignerRecording], names: Sequence[str], *, option_name: str
) -> list[SignerRecording]:
    """Return the recordings that `names` select, in their original order.

    The name of an outdated revision or a copy selects the recording that is used in its stead.
    """
    selected_recordings = set[SignerRecording]()
    for name in names:
        if name == EMPTY_SPLIT_NAME:
            continue
        matches = _match_name(recordings, name)
        if not matches:
            outdated_sources = [recording.source for recording in _match_name(dataset.outdated_recordings, name)]
            matches = _select_among(recordings, outdated_sources)
        if not matches:
            problem = f"{name!r} matches no usable signer or recording"
            raise SignSpotError(option_name, problem, "Run 'signspot check' to list their names")
        selected_recordings.update(matches)
    return [recording for recording in recordings if recording in selected_recordings]


def _match_name(recordings: Sequence[SignerRecording], name: str) -> list[SignerRecording]:
    """Return the `recordings` at the path `name`, or else those whose participant, file or session it names."""
    path_matches = [recording for recording in recordings if Path(name).is_file() and recording.path.samefile(name)]
    return path_matches or [recording for recording in recordings if recording.source.matches_name(name)]


def _exclude_pretraining_data(recordings: list[SignerRecording], *, group_by_signer: bool) -> list[SignerRecording]:
    """Return the signers or files that the bundled networks were not trained on, or all if fewer than two remain."""
    model = Model.from_pretrained()
    keys = [_get_group_key(recording, group_by_signer=group_by_signer) for recording in recordings]
    excluded_keys = {
        key for key, recording in zip(keys, recordings, strict=True) if model.was_pretrained_on(recording.source)
    }
    if len(set(keys) - excluded_keys) < 2:
        return recordings
    return [recording for key, recording in zip(keys, recordings, strict=True) if key not in excluded_keys]


def _get_group_key(recording: SignerRecording, *, group_by_signer: bool) -> str | Path:
    return recording.signer.participant if group_by_signer else recording.path


def _select_groups(
    recordings: Sequence[SignerRecording], *, target_token_count: float, group_by_signer: bool
) -> list[SignerRecording]:
    """Greedily select whole signers or files whose token count approaches `target_token_count`.

    At least one group is selected and at least one is left. Return [] if there is only one group.
    """
    groups = defaultdict[str | Path, list[SignerRecording]](list)
    for recording in recordings:
        groups[_get_group_key(recording, group_by_signer=group_by_signer)].append(recording)
    if len(groups) < 2:
        return []
    selected_recordings: list[SignerRecording] = []
    selected_token_count = 0
    for group_key in sorted(groups, key=_hash_group_name):
        new_token_count = selected_token_count + _count_tokens(groups[group_key])
        if abs(new_token_count - target_token_count) < abs(selected_token_count - target_token_count):
            selected_recordings += groups[group_key]
            selected_token_count = new_token_count
    if 0 < len(selected_recordings) < len(recordings):
        return selected_recordings
    return min(groups.values(), key=_count_tokens)


def _hash_group_name(group_key: str | Path) -> bytes:
    """Return a pseudorandom sort key. Unlike a seeded shuffle, it keeps a split mostly stable as a corpus grows."""
    return hashlib.sha256(Path(group_key).name.encode(errors="replace")).digest()


def _report_grouping_by_recording(participants: Collection[str], progress: Progress) -> None:
    if "" in participants:
        reason = "some signers have no participant code"
    else:
        reason = f"there are only {len(participants)} signers"
    progress.note(f"Splitting by recording, not by signer, because {reason}.")


def _report_split(split: Split, progress: Progress, *, group_by_signer: bool) -> None:
    progress.note(f"Training set, {_count_tokens(split.training)} tokens.")
    for set_name, recordings in {"Validation": split.validation, "Test": split.test}.items():
        names = _get_participants(recordings) if group_by_signer else {recording.path.name for recording in recordings}
        suffix = f": {', '.join(sorted(names))}" if recordings else ""
        progress.note(f"{set_name} set, {_count_tokens(recordings)} tokens{suffix}.")


def _select_among(recordings: Iterable[SignerRecording], sources: Iterable[Source]) -> list[SignerRecording]:
    index = SourceIndex(sources)
    return [recording for recording in recordings if recording.source in index]


def _remove_recordings(
    recordings: Iterable[SignerRecording], excluded_recordings: Iterable[SignerRecording]
) -> list[SignerRecording]:
    excluded_set = set(excluded_recordings)
    return [recording for recording in recordings if recording not in excluded_set]


def _get_participants(recordings: Iterable[SignerRecording]) -> set[str]:
    return {recording.signer.participant for recording in recordings}


def _count_tokens(recordings: Iterable[SignerRecording]) -> int:
    return sum(len(recording.signer.tokens) for recording in recordings)
