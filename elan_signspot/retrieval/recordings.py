"""This module selects the signers to search. Unlike in training, a signer needs media but no glosses."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from itertools import chain
from pathlib import Path

from elan_signspot.core.intervals import Span
from elan_signspot.core.recording import Media
from elan_signspot.corpus.reader import CorpusReader
from elan_signspot.dataset.dataset import Dataset, SignerRecording
from elan_signspot.models.sources import is_same_passage


def read_signer_recordings(reader: CorpusReader, path: Path) -> list[SignerRecording]:
    """Return each signer that has media in `path`, which is an EAF or a media file."""
    signers = reader.read_recording(path).signers
    return [SignerRecording(path, signer, signer.media) for signer in signers if signer.media]


def collect_searchable_recordings(dataset: Dataset, *, validate_pairings: bool = False) -> list[SignerRecording]:
    """Return the signers of `dataset`, sorted by path.

    Of several with the same media, select the most annotated, and each other one that glosses a different passage.
    With `validate_pairings`, loading a recording checks that its glosses describe its media.
    """

    def read_file(path: Path) -> list[SignerRecording]:
        recordings = read_signer_recordings(dataset.reader, path)
        if not validate_pairings:
            return recordings
        signers = [recording.signer for recording in recordings]
        return [
            dataset.create_signer_recording(path, recording.signer, recording.media, signers)
            for recording in recordings
        ]

    recordings_by_file = dataset.skip_log.process_each(dataset.files, read_file)
    recordings = list(chain.from_iterable(recordings_by_file))
    selected_recordings = set()
    for primary, *others in group_by_media(recordings):
        retained = [primary]
        for recording in others:
            spans = _list_annotated_spans(recording)
            if spans and not any(is_same_passage(spans, _list_annotated_spans(other)) for other in retained):
                retained.append(recording)
        selected_recordings.update(retained)
    return sorted(filter(selected_recordings.__contains__, recordings), key=lambda recording: recording.path)


def group_by_media(recordings: Iterable[SignerRecording]) -> list[list[SignerRecording]]:
    """Group the `recordings` that show the same signer in the same media file, with the most annotated first."""
    recordings_by_media = defaultdict(list)
    for recording in sorted(recordings, key=lambda recording: -len(recording.signer.all_annotations)):
        recordings_by_media[get_media_key(recording.media)].append(recording)
    return list(recordings_by_media.values())


def get_media_key(media: Media) -> Hashable:
    """Return a key that is equal for the same part of the same file, whatever its time origin."""
    return media.path.resolve(), media.region or media.side


def shift_spans(spans: Sequence[Span], offset_ms: int) -> list[Span]:
    """Return `spans` with `offset_ms` added to each time."""
    return [Span(span.start_ms + offset_ms, span.end_ms + offset_ms) for span in spans]


def _list_annotated_spans(recording: SignerRecording) -> list[Span]:
    """Return the annotations of `recording` on the media's timeline."""
    return shift_spans(recording.signer.all_annotations, recording.media.origin_ms)
