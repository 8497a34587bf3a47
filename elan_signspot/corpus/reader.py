"""Resolve the paths that the user passes to Recordings, parsing each EAF only once where memory allows."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from weakref import WeakKeyDictionary

from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.intervals import Span, sort_by_time
from elan_signspot.core.lexicon import Lexicon, Sign
from elan_signspot.core.progress import NULL_PROGRESS, Progress
from elan_signspot.core.recording import ImageRegion, Recording, Signer
from elan_signspot.corpus.directory_listing import report_skips
from elan_signspot.corpus.filenames import is_eaf, is_pose, parse_filename, select_trackable_media
from elan_signspot.corpus.gloss_tiers import make_missing_tier_error
from elan_signspot.corpus.input_discovery import find_input_files
from elan_signspot.corpus.lexicon_loading import add_corpus_vocabularies, read_lexicon_files
from elan_signspot.corpus.media_links import get_linked_path, get_video_links, is_video_link
from elan_signspot.corpus.media_lookup import FoundMedia, MediaFinder
from elan_signspot.corpus.media_pairing import (
    UNSPECIFIED_SIGNER,
    LayoutDetector,
    MediaPairer,
    NullLayoutDetector,
    contains_signer_name,
)
from elan_signspot.corpus.reserved_tiers import add_reserved_intervals
from elan_signspot.corpus.signers import read_signers
from elan_signspot.corpus.tier_conventions import parse_gloss_tier_name
from elan_signspot.formats.eaf import Eaf
from elan_signspot.runtime.files import StatSignature, get_stat_signature

# The total file size of the documents that a reader retains. A parsed tree takes about ten times as much memory.
MAX_RETAINED_XML_BYTES = 16 * 1024**2


@dataclass(frozen=True, kw_only=True)
class CorpusConfig:
    """These are the options of every command that reads a corpus."""

    tier_patterns: Sequence[str] = ()
    media_by_signer: Mapping[str, Path] = field(default_factory=dict)
    """The media that the user chose. The key "" holds a file whose signer is not specified."""
    media_directories: Sequence[Path] = ()
    signbank_path: Path | None = None
    ecv_path: Path | None = None
    swap_signers: bool = False
    """Whether the first of two signers in one video is on the right instead of the left."""
    trust_pairing: bool = False
    """Whether to skip the check that a signer's glosses match the motion in their media."""
    region_by_signer: Mapping[str, ImageRegion] = field(default_factory=dict)
    """The key "" is for a region whose signer is not named."""


class CorpusReader:
    """A corpus reader finds input files, builds their lexicon, and resolves them to Recordings, in that order.

    It caches documents and recordings until their file changes. Without `layout_detector`, it pairs by names only.
    It reports the files that it skips to `progress`.
    """

    def __init__(
        self,
        config: CorpusConfig | None = None,
        layout_detector: LayoutDetector | None = None,
        progress: Progress = NULL_PROGRESS,
    ) -> None:
        self.config = config or CorpusConfig()
        self.lexicon = Lexicon()
        self._progress = progress
        # A region specifies whom to track, so no video needs to be inspected.
        if layout_detector is None or self.config.region_by_signer:
            layout_detector = NullLayoutDetector()
        self.layout_detector = layout_detector
        self._pairer = MediaPairer(layout_detector, self.config.swap_signers, self.config.region_by_signer)
        self._documents: dict[Path, Eaf] = {}
        self._retained_bytes = 0
        # The signature that each document's file had when it was parsed, including documents that were taken.
        self._signatures: WeakKeyDictionary[Eaf, StatSignature | None] = WeakKeyDictionary()
        self._recordings: dict[tuple[Path, StatSignature | None], Recording] = {}

    def find_input_files(self, paths: Iterable[Path], *, include_unannotated_media: bool) -> list[Path]:
        """Return the distinct files in `paths`, replacing each directory with the EAFs under it.

        With `include_unannotated_media`, a directory's EAFs are followed by the media that belong to none of them.
        """
        distinct_paths = find_input_files(
            paths, self._media_finder, self._progress, include_unannotated_media=include_unannotated_media
        )
        if self.config.media_by_signer and len(distinct_paths) > 1:
            media_path = next(iter(self.config.media_by_signer.values()))
            problem = f"--media applies to a single recording, but {len(distinct_paths)} were given"
            raise SignSpotError(media_path, problem, "Pass one recording at a time, or use --media-dir")
        return distinct_paths

    def load_lexicon(
        self, files: Iterable[Path], *, model_signs: Iterable[Sign] = (), progress: Progress = NULL_PROGRESS
    ) -> None:
        """Add to `lexicon`, in order: `model_signs`, the configured lexicon files, and the vocabularies of `files`."""
        self._recordings.clear()  # Their glosses were resolved with the previous lexicon.
        self.lexicon.add_signs(model_signs)
        self.lexicon.add_signs(
            read_lexicon_files(ecv_path=self.config.ecv_path, signbank_path=self.config.signbank_path)
        )
        documents = self._iter_readable_documents(files)
        add_corpus_vocabularies(self.lexicon, documents, tier_patterns=self.config.tier_patterns, progress=progress)

    def read_document(self, path: Path) -> Eaf:
        """Return the EAF at `path`. The reader retains it, so the caller must not edit it."""
        eaf = self.take_document(path)
        size_bytes = len(eaf.original_content)
        # Evict the most recently used document. Commands scan their files in order, so LRU would never have a hit.
        while self._documents and self._retained_bytes + size_bytes > MAX_RETAINED_XML_BYTES:
            self._release_document(next(reversed(self._documents)))
        self._documents[path] = eaf
        self._retained_bytes += size_bytes
        return eaf

    def take_document(self, path: Path) -> Eaf:
        """Return the EAF at `path` for the caller to edit. The reader no longer retains it."""
        # Stat before reading, so that a write in between invalidates the document.
        signature = get_stat_signature(path)
        eaf = self._release_document(path)
        if eaf is None or self._signatures[eaf] != signature:
            eaf = Eaf.from_file(path)
            self._signatures[eaf] = signature
        return eaf

    def read_recording(self, path: Path, *, require_media: bool = True) -> Recording:
        """Return the recording of `path`, which is an EAF or a media file that has no EAF.

        With `require_media`, it is an error if no signer has media.
        """
        if not is_eaf(path):
            return self.resolve_unannotated_recording(path, Eaf.from_media(path, path))
        recording = self._recordings.get((path, get_stat_signature(path)))
        if recording is not None and (_has_media(recording) or not require_media):
            return recording
        return self.resolve_recording(self.read_document(path), require_media=require_media)

    def resolve_recording(self, eaf: Eaf, *, require_media: bool = True) -> Recording:
        """Return the recording of `eaf`. With `require_media`, it is an error if no signer has media.

        The result is cached if this reader parsed `eaf`, so call this before editing the document.
        """
        if eaf in self._signatures:
            key = (eaf.path, self._signatures[eaf])
            if key not in self._recordings:
                self._recordings[key] = self._build_recording(eaf)
            recording = self._recordings[key]
        else:
            recording = self._build_recording(eaf)
        if require_media and not _has_media(recording):
            raise self.make_missing_media_error(eaf, recording.signers)
        return recording

    def resolve_unannotated_recording(self, media_path: Path, eaf: Eaf) -> Recording:
        """Return the recording of `media_path`, for which `eaf` is a new, empty document."""
        signers = self._pairer.pair_signers(eaf, [], media_paths=[], media_by_signer={UNSPECIFIED_SIGNER: media_path})
        return Recording(media_path, tuple(signers))

    def resolve_session_recording(self, media_paths: Sequence[Path], eaf: Eaf) -> Recording:
        """Return the recording of the cameras `media_paths`, for which `eaf` is a new document with empty tiers."""
        signers = read_signers(eaf, self.config.tier_patterns, self.lexicon)
        paths = sorted(select_trackable_media(media_paths) or media_paths, key=is_pose)
        paired_signers = self._pairer.pair_signers(eaf, signers, media_paths=paths, media_by_signer={})
        if not any(signer.media for signer in paired_signers):
            # The video shows one person, and its name identifies nobody.
            media_by_signer = {signers[0].name: paths[0]}
            paired_signers = self._pairer.pair_signers(eaf, signers, media_paths=[], media_by_signer=media_by_signer)
        return Recording(media_paths[0], tuple(paired_signers))

    def make_missing_media_error(self, eaf: Eaf, signers: Sequence[Signer]) -> SignSpotError:
        """Return an error that explains why some of `signers`, which are all the signers of `eaf`, have no media."""
        paired_paths = {signer.media.path for signer in signers if signer.media}
        signer_names = ", ".join(signer.name for signer in signers if not signer.media)
        media = self._media_finder.find_media(eaf)
        if media.ambiguities:
            return media.ambiguities[0]
        if self.config.region_by_signer and len(media.paths) == 1 and paired_paths:
            problem = f"no region of {media.paths[0].name} is specified for {signer_names}"
            return SignSpotError(eaf.path, problem, "Pass --signer-region SIGNER=REGION for each signer")
        unpaired_filenames = [path.name for path in media.paths if path not in paired_paths]
        if unpaired_filenames:
            problem = f"the file does not specify which signer ({signer_names}) is in {', '.join(unpaired_filenames)}"
            return SignSpotError(eaf.path, problem, "Pair them with --media SIGNER=PATH")

        missing_filenames = ", ".join(get_linked_path(link).name for link in media.missing_links)
        locations = f"in {eaf.path.parent.absolute()}"
        for directory in self.config.media_directories:
            locations += f" or under {directory}"
        if missing_filenames:
            problem = f"the linked video {missing_filenames} was not found at its URL or {locations}"
        else:
            problem = f"no video of {signer_names} is linked or was found {locations}"
        remedy = "Put the video or its .pose file beside the EAF, or use --media or --media-dir"
        return SignSpotError(eaf.path, problem, remedy)

    @cached_property
    def _media_finder(self) -> MediaFinder:
        return MediaFinder(self.config.media_directories, self._progress)

    def _build_recording(self, eaf: Eaf) -> Recording:
        for path in self.config.media_by_signer.values():
            if not path.is_file():
                raise SignSpotError(path, "the media file does not exist", "Check the path")
        signers = read_signers(eaf, self.config.tier_patterns, self.lexicon)
        media = self._media_finder.find_media(eaf)
        if media.ambiguities and not self.config.media_by_signer:
            raise media.ambiguities[0]
        paired_signers = self._pairer.pair_signers(
            eaf, signers, media_paths=media.paths, media_by_signer=self.config.media_by_signer
        )
        recording = Recording(eaf.path, tuple(add_reserved_intervals(eaf, paired_signers, self.config.tier_patterns)))
        if _has_media(recording) and not self.config.media_by_signer:
            report_skips(_explain_unused_media(eaf, media, recording), self._progress)
        return recording

    def _release_document(self, path: Path) -> Eaf | None:
        eaf = self._documents.pop(path, None)
        if eaf is not None:
            self._retained_bytes -= len(eaf.original_content)
        return eaf

    def _iter_readable_documents(self, paths: Iterable[Path]) -> Iterator[Eaf]:
        for path in filter(is_eaf, paths):
            try:
                eaf = self.read_document(path)
            except SignSpotError:
                continue  # The error is reported when the file is processed.
            yield eaf


def read_segments(eaf: Eaf, recording: Recording, tier_name: str) -> tuple[Signer, list[Span]]:
    """Return the signer that the tier `tier_name` belongs to, and its distinct non-empty spans in time order."""
    tier = next((tier for tier in eaf.tiers if tier.name == tier_name), None)
    if tier is None:
        raise make_missing_tier_error(eaf, [tier_name])
    convention = parse_gloss_tier_name(tier_name)
    signer_hint = convention.role if convention else tier_name
    matching_signers = (
        [signer for signer in recording.signers if signer.matches_name(tier.participant)]
        or [signer for signer in recording.signers if contains_signer_name(signer_hint, signer)]
        or [signer for signer in recording.signers if signer.media]
    )
    signer = matching_signers[0]
    if len(matching_signers) > 1:
        problem = f"the file does not specify which signer the tier {tier_name} belongs to"
        raise SignSpotError(eaf.path, problem, f"Set the tier's participant in ELAN, for example to {signer.name}")
    if signer.media is None:
        raise SignSpotError(eaf.path, f"the signer {signer.name} has no media", "Pass it with --media SIGNER=PATH")
    spans = {
        Span(annotation.start_ms, annotation.end_ms)
        for annotation in eaf.read_annotations(tier_name)
        if annotation.end_ms > annotation.start_ms
    }
    return signer, sort_by_time(spans)


def _has_media(recording: Recording) -> bool:
    return any(signer.media for signer in recording.signers)


def _explain_unused_media(eaf: Eaf, media: FoundMedia, recording: Recording) -> dict[Path, str]:
    """Return the reason for each video of `eaf` that is not tracked, except face, top and overview cameras."""
    used_paths = [signer.media.path for signer in recording.signers if signer.media]
    used_filenames = ", ".join(dict.fromkeys(path.name for path in used_paths))
    usage = f"{eaf.path.name} is read with {used_filenames}"
    reason_by_path = {path: usage for path in media.paths if path not in used_paths}
    missing_paths = [get_linked_path(link) for link in media.missing_links]
    for path in set(select_trackable_media([*missing_paths, *used_paths])).intersection(missing_paths):
        reason_by_path[path] = f"the linked video was not found, and {usage}"
    for link in set(filter(is_video_link, eaf.media_links)).difference(get_video_links(eaf)):
        if parse_filename(path := get_linked_path(link)).is_trackable:
            reason_by_path[path] = f"the linked video is of another session, and {usage}"
    return reason_by_path
