"""Implement `signspot pretrain`."""

from collections.abc import Sequence
from pathlib import Path

from elan_signspot.api.arguments import OneOrMore, PathName, to_paths, to_strings
from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.progress import NULL_PROGRESS, Progress
from elan_signspot.corpus.reader import CorpusConfig
from elan_signspot.dataset.dataset import TrackedRecording, open_dataset
from elan_signspot.dataset.loader import RecordingLoader
from elan_signspot.dataset.splits import EMPTY_SPLIT_NAME, split_dataset
from elan_signspot.models.pretrained import HEADS_FILE, PRETRAINED_FILES
from elan_signspot.runtime.files import back_up_file, require_writable, write_bytes
from elan_signspot.runtime.locking import lock_file
from elan_signspot.tracking.tracker import start_tracker
from elan_signspot.training.dependencies import require_tensorflow
from elan_signspot.training.isolated_signs import read_isolated_signs
from elan_signspot.training.pretrained_files import train_pretrained_files

DEFAULT_STEP_COUNT = 6000


def pretrain(
    isolated: PathName,
    output: PathName,
    *,
    corpora: OneOrMore[PathName] = (),
    validation: OneOrMore[str] = (),
    steps: int | None = None,
    seed: int = 0,
    progress: Progress = NULL_PROGRESS,
) -> None:
    """Train the bundled encoder, boundary network and calibrations, and write them to the directory `output`.

    `isolated` is a directory that contains data sets of isolated signs, and `corpora` are exhaustively glossed EAFs or
    directories of them. `validation` names the signers or recordings that are held out for the calibrations. By
    default, they have about 10% of the tokens. Files that are replaced are backed up.
    """
    output_directory = Path(output)
    require_tensorflow(output)
    output_paths = [output_directory / filename for filename in PRETRAINED_FILES]
    for path in output_paths:
        require_writable(path)
    training_set, validation_set = _load_corpora(to_paths(corpora), to_strings(validation), progress)
    signs = read_isolated_signs(Path(isolated))
    content_by_filename = train_pretrained_files(
        signs, training_set, validation_set, step_count=steps or DEFAULT_STEP_COUNT, seed=seed, progress=progress
    )
    recordings = [*training_set, *validation_set]
    media_paths = [recording.signer.media.path for recording in recordings if recording.signer.media]
    permission_sources = [Path(isolated), *(recording.path for recording in recordings), *media_paths]
    # The files are valid only as a set, so one lock guards them all.
    with lock_file(output_directory / HEADS_FILE, progress):
        for path in filter(Path.exists, output_paths):
            progress.note(f"The previous {path} is backed up as {back_up_file(path).name}.")
        for path in output_paths:
            write_bytes(path, content_by_filename[path.name], permission_sources)


def _load_corpora(
    paths: Sequence[Path], validation_names: Sequence[str], progress: Progress
) -> tuple[list[TrackedRecording], list[TrackedRecording]]:
    """Return the training set and the validation set of the corpora at `paths`."""
    if not paths:
        if validation_names:
            raise SignSpotError(
                "--validation", "there is no corpus to select from", "Pass a corpus, or omit the option"
            )
        return [], []
    dataset = open_dataset(paths, CorpusConfig(), progress)
    recordings = dataset.collect_glossed_recordings()
    split = split_dataset(dataset, recordings, test_names=[EMPTY_SPLIT_NAME], validation_names=validation_names)
    with start_tracker(progress) as tracker:
        tracker.prefetch_media(recording.media for recording in recordings)
        loader = RecordingLoader.from_dataset(dataset, tracker)
        training_set = dataset.skip_log.process_each(split.training, loader.load_recording)
        return training_set, dataset.skip_log.process_each(split.validation, loader.load_recording)
