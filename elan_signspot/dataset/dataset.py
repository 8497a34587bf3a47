"""This module defines the input files of a command, and the two types for one signer in one recording."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import compress
from pathlib import Path

from elan_signspot.core.annotation import Annotation
from elan_signspot.core.errors import FatalError, SignSpotError
from elan_signspot.core.intervals import IntervalSet
from elan_signspot.core.lexicon import Lexicon, Sign
from elan_signspot.core.progress import Progress
from elan_signspot.core.recording import Media, Signer
from elan_signspot.corpus.filenames import is_eaf
from elan_signspot.corpus.media_pairing import LayoutDetector
from elan_signspot.corpus.reader import CorpusConfig, CorpusReader
from elan_signspot.dataset.boundary_labels import BoundaryLabels
from elan_signspot.features.signer_motion import SignerMotion
from elan_signspot.models.sources import Source, SourceIndex
from elan_signspot.runtime.batch import SkipLog
from elan_signspot.runtime.cache import get_cached_digest
from elan_signspot.runtime.files import get_stat_signature
from elan_signspot.tracking.layout_detection import VideoLayoutDetector

_REVISION_PATTERN = re.compile(r"_r(?P<number>\d+)")


@dataclass(frozen=True, eq=False)
class SignerRecording:
    """This is one signer in the recording at `path`, before tracking. Instances compare by identity."""

    path: Path
    signer: Signer
    media: Media
    other_media: Sequence[Media] | None = None
    """The media of the recording's other signers, for pairing validation. None turns the validation off."""
    tracked_intervals: IntervalSet | None = None
    """The only annotation times to track, or None for all. The track may have no landmarks at other times."""

    def __str__(self) -> str:
        return f"{self.signer.name} in {self.path.name}"

    @cached_property
    def source(self) -> Source:
        """Return the identity under which a model stores this recording."""
        media_digest = self.media.build_digest(get_cached_digest(self.media.path))
        return Source.from_signer(self.path, self.signer, media_digest)


@dataclass(frozen=True, eq=False)
class TrackedRecording:
    """This is one signer in the recording at `path`, with their motion. Instances compare by identity."""

    path: Path
    signer: Signer
    motion: SignerMotion

    def __str__(self) -> str:
        return f"{self.signer.name} in {self.path.name}"

    @cached_property
    def source(self) -> Source:
        """Return the identity under which a model stores this recording."""
        return Source.from_signer(self.path, self.signer, self.motion.track.media_digest)

    @cached_property
    def usable_tokens(self) -> list[Annotation]:
        """Return the signer's tokens in which a hand is detected."""
        tokens = self.signer.tokens
        return list(compress(tokens, self.motion.find_usable_spans(tokens)))

    @cached_property
    def boundary_labels(self) -> BoundaryLabels:
        """Return the labels that the boundary model learns from."""
        return BoundaryLabels.from_signer(self.motion, self.signer)


@dataclass(frozen=True)
class Dataset:
    """A dataset is the input files of one command, with the reader that resolves them to recordings."""

    reader: CorpusReader
    files: list[Path]
    progress: Progress
    skip_log: SkipLog
    outdated_recordings: list[SignerRecording] = field(default_factory=list)
    """The revisions and copies that `collect_glossed_recordings` has left out."""

    @property
    def lexicon(self) -> Lexicon:
        """Return the lexicon that the glosses of all files are resolved against."""
        return self.reader.lexicon

    @property
    def has_signbank(self) -> bool:
        """Return whether the user passed a Signbank export. A model's stored phonology does not count."""
        return self.reader.config.signbank_path is not None

    def collect_glossed_recordings(self) -> list[SignerRecording]:
        """Return each signer that has tokens and media, except in outdated revisions. The others are logged."""
        recordings_by_file = self.skip_log.process_each(self.files, self._read_glossed_recordings)
        recordings = [recording for file_recordings in recordings_by_file for recording in file_recordings]
        reason_by_outdated_recording = find_outdated_revisions(recordings)
        for recording, reason in reason_by_outdated_recording.items():
            self.skip_log.record_skip(recording, reason)
            self.outdated_recordings.append(recording)
        return [recording for recording in recordings if recording not in reason_by_outdated_recording]

    def iter_media(self) -> Iterator[Media]:
        """Yield the media of all readable files, for prefetching. A single file needs none, so it yields nothing."""
        if len(self.files) < 2:
            return
        for path in self.files:
            if not is_eaf(path):
                yield Media(path)
                continue
            try:
                recording = self.reader.read_recording(path)
            except FatalError:
                raise
            except SignSpotError:
                continue  # The error is reported when the file is processed.
            yield from (signer.media for signer in recording.signers if signer.media)

    def create_signer_recording(
        self, path: Path, signer: Signer, media: Media, all_signers: Sequence[Signer]
    ) -> SignerRecording:
        """Return a recording of `signer` whose pairing is validated against `all_signers`, unless it is trusted."""
        if self.reader.config.trust_pairing:
            return SignerRecording(path, signer, media)
        other_signers = [other_signer for other_signer in all_signers if other_signer is not signer]
        other_media = [other_signer.media for other_signer in other_signers if other_signer.media]
        return SignerRecording(path, signer, media, other_media=other_media)

    def _read_glossed_recordings(self, path: Path) -> list[SignerRecording]:
        if not is_eaf(path):
            raise SignSpotError(path, "the file is not an EAF, so it has no glosses", "Pass the EAF that annotates it")
        all_signers = self.reader.read_recording(path).signers
        glossed_signers = [signer for signer in all_signers if signer.tokens]
        recordings = [
            self.create_signer_recording(path, signer, signer.media, all_signers)
            for signer in glossed_signers
            if signer.media
        ]
        if not recordings:
            raise SignSpotError(path, "no signer with media has glosses", "Name the gloss tiers with --tier")
        for signer in glossed_signers:
            if not signer.media:
                self.skip_log.record_skip(f"{signer.name} in {path.name}", "no media was found")
        return recordings


def open_dataset(
    paths: Iterable[Path],
    config: CorpusConfig,
    progress: Progress,
    *,
    model_signs: Iterable[Sign] = (),
    include_unannotated_media: bool = False,
    layout_detector: LayoutDetector | None = None,
    jobs: int | None = None,
) -> Dataset:
    """Find the input files under `paths` and load their lexicon, which starts with `model_signs`.

    With `include_unannotated_media`, a directory also contributes the media files that belong to no EAF. The default
    `layout_detector` runs the tracking networks on `jobs` threads.
    """
    reader = CorpusReader(config, layout_detector or VideoLayoutDetector(progress, jobs), progress)
    files = reader.find_input_files(paths, include_unannotated_media=include_unannotated_media)
    reader.load_lexicon(files, model_signs=model_signs, progress=progress)
    return Dataset(reader=reader, files=files, progress=progress, skip_log=SkipLog(progress))


def find_outdated_revisions(recordings: Sequence[SignerRecording]) -> dict[SignerRecording, str]:
    """Return the recordings to skip because another EAF glosses the same part of their video, each with the reason.

    A video is identified by its content. The highest revision number in the file name is preferred, and then the
    highest token count.
    """
    # Only files of equal size can be copies, so the others are not hashed.
    size_counts = Counter(map(_get_media_size, recordings))
    retained_sources = SourceIndex()
    path_by_source: dict[Source, Path] = {}
    reason_by_recording = {}
    for recording in sorted(recordings, key=_rank_revision):
        if size_counts[_get_media_size(recording)] == 1:
            continue
        try:
            source = recording.source
        except SignSpotError:
            continue  # The error is reported when the media is tracked.
        matches = [
            match for match in retained_sources.find_matches(source) if match.media_digest == source.media_digest
        ]
        if matches:
            retained_path = path_by_source[matches[0]]
            name = retained_path.name if retained_path.parent == recording.path.parent else retained_path
            reason_by_recording[recording] = f"{name} glosses the same video"
        else:
            retained_sources.add_source(source)
            path_by_source[source] = recording.path
    return reason_by_recording


def _rank_revision(recording: SignerRecording) -> tuple[int, int]:
    """Return a sort key that puts the preferred revision first."""
    match = _REVISION_PATTERN.search(recording.path.stem)
    revision_number = int(match["number"]) if match else 0
    return -revision_number, -len(recording.signer.tokens)


def _get_media_size(recording: SignerRecording) -> int | None:
    signature = get_stat_signature(recording.media.path)
    return signature.size_bytes if signature else None
