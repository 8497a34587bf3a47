"""A source identifies the origin of references, even after its file has been renamed, converted or revised."""

import hashlib
import os
import zlib
from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Self
from unicodedata import normalize

from elan_signspot.core.annotation import Annotation
from elan_signspot.core.intervals import IntervalSet, Span, sort_by_time
from elan_signspot.core.lexicon import normalize_text
from elan_signspot.core.recording import Signer
from elan_signspot.corpus.filenames import is_eaf, normalize_stem, parse_filename

# Six glosses with their relative times do not recur by coincidence, and most such n-grams survive a revision.
NGRAM_LENGTH = 6
# Two sources are the same recording if they share this many n-grams, and this fraction of the smaller set.
MIN_SHARED_NGRAMS = 3
MIN_SHARED_NGRAM_FRACTION = 0.25
# Tokens with a shorter gap between them belong to one glossed interval.
MAX_INTERVAL_GAP_MS = 1000
# Two EAFs that divide a video between them may overlap at the cut, but by less than this fraction of the shorter one.
MIN_SHARED_TIME_FRACTION = 0.25
# With fewer signers, holding one out would remove too much of a corpus, so recordings are held out instead.
MIN_SIGNERS_FOR_HOLDOUT = 5


@dataclass(frozen=True)
class Source:
    """A source is one signer in one glossed part of a recording, or one clip of a dictionary."""

    recording: str
    """The file name. For a clip, it is the POSIX path that starts with the name of the dictionary's directory."""
    participant: str
    media_digest: str
    ngram_hashes: frozenset[int] = frozenset()
    """A checksum of each n-gram of tokens, which does not depend on the n-gram's position on the timeline."""
    intervals: tuple[Span, ...] = ()
    """The glossed intervals on the media's timeline. A clip has none, and formats 1 and 2 did not store them."""
    path_digest: str = ""
    """The digest of the path of the EAF, or of a clip's dictionary. Formats 1 and 2 did not store it."""

    @classmethod
    def from_signer(cls, recording_path: Path, signer: Signer, media_digest: str) -> Self:
        """Create the source of `signer` in the recording at `recording_path`."""
        ngram_count = len(signer.tokens) - NGRAM_LENGTH + 1
        hashes = {_hash_ngram(signer.tokens[start : start + NGRAM_LENGTH]) for start in range(ngram_count)}
        origin_ms = signer.media.origin_ms if signer.media else 0
        media_spans = [Span(token.start_ms + origin_ms, token.end_ms + origin_ms) for token in signer.tokens]
        return cls(
            recording=recording_path.name,
            participant=signer.participant,
            media_digest=media_digest,
            ngram_hashes=frozenset(hashes),
            intervals=_merge_nearby_spans(media_spans),
            path_digest=compute_path_digest(recording_path),
        )

    def __hash__(self) -> int:
        # Hashing `intervals` would take time in proportion to the recording's length.
        return hash((self.recording, self.participant, self.media_digest))

    @property
    def is_clip(self) -> bool:
        """Return whether this source is a dictionary clip."""
        return "/" in self.recording

    @property
    def sort_key(self) -> tuple[bool, str, str, str, list[int]]:
        """Return the key of the order in which a model stores sources, whatever the order in which it got them."""
        starts_ms = [interval.start_ms for interval in self.intervals[:1]]
        return not self.is_clip, self.recording, self.participant, self.media_digest, starts_ms

    @cached_property
    def cngt_session(self) -> str:
        """Return the code of the Corpus NGT session that the file name states, or ""."""
        if self.is_clip:
            return ""
        filename_info = parse_filename(Path(self.recording))
        return filename_info.session if filename_info.is_cngt else ""

    def matches_name(self, name: str) -> bool:
        """Return whether `name` is this source's participant code, file or session, ignoring case."""
        return self.matches_participant(name) or self.matches_filename(name)

    def matches_participant(self, name: str) -> bool:
        """Return whether `name` is this source's participant code, ignoring case."""
        return bool(self.participant) and normalize_name(name) == normalize_name(self.participant)

    def matches_filename(self, name: str) -> bool:
        """Return whether the last component of `name` is this source's file or session, ignoring case.

        A clip matches a path that ends with its own, or with that of any directory that contains it.
        """
        requested_path = Path(name)
        source_path = Path(self.recording)
        if self.is_clip:
            suffixes = tuple(_normalize_path(path) for path in (source_path, *source_path.parents[:-1]))
            return _normalize_path(requested_path).endswith(suffixes)
        requested_stem = normalize_stem(requested_path if is_eaf(requested_path) else Path(f"{name}.eaf"))
        return bool(name) and requested_stem in (normalize_stem(source_path), parse_filename(source_path).session)

    def is_same_recording(self, source: Source) -> bool:
        """Return whether `source` has the same passage of the same media, or else the same session or glosses."""
        if self.media_digest == source.media_digest:
            return self._is_same_passage(source)
        if self.is_clip or source.is_clip:
            return False
        if self.participant and source.participant and not self.matches_participant(source.participant):
            return False
        return self._is_same_cngt_signer(source) or self.has_same_glosses(source)

    def is_revision_of(self, source: Source) -> bool:
        """Return whether this source is the same recording as `source`, or was read from an edited copy of its file."""
        if self.is_same_recording(source):
            return True
        if not self.path_digest or self.path_digest != source.path_digest:
            return False
        if self.is_clip:
            return self.recording == source.recording
        has_same_signer = (self.participant, self.media_digest) == (source.participant, source.media_digest)
        has_same_times = bool(self.intervals) and self.intervals == source.intervals
        return has_same_signer or has_same_times or not self.ngram_hashes.isdisjoint(source.ngram_hashes)

    def has_same_glosses(self, source: Source) -> bool:
        """Return whether `source` shares too many n-grams with this source for a coincidence."""
        shared_count = len(self.ngram_hashes & source.ngram_hashes)
        smaller_count = min(len(self.ngram_hashes), len(source.ngram_hashes))
        return shared_count >= max(MIN_SHARED_NGRAMS, MIN_SHARED_NGRAM_FRACTION * smaller_count)

    def _is_same_passage(self, source: Source) -> bool:
        if self.intervals and source.intervals:
            # The glosses are the same, but the intervals differ, after a correction of the media's offset.
            return is_same_passage(self.intervals, source.intervals) or self.has_same_glosses(source)
        # Without intervals, only the names and the n-grams can show that two EAFs gloss different passages.
        has_same_stem = normalize_stem(Path(self.recording)) == normalize_stem(Path(source.recording))
        has_ngrams = bool(self.ngram_hashes or source.ngram_hashes)
        return has_same_stem or not has_ngrams or not self.ngram_hashes.isdisjoint(source.ngram_hashes)

    def _is_same_cngt_signer(self, source: Source) -> bool:
        has_same_session = bool(self.cngt_session) and self.cngt_session == source.cngt_session
        return has_same_session and self.matches_participant(source.participant)


class SourceIndex:
    """This inverted index finds the sources that are the same recording as another, without comparing all pairs."""

    def __init__(self, sources: Iterable[Source] = ()) -> None:
        self._sources: list[Source] = []
        self._indices_by_key = defaultdict[Hashable, list[int]](list)
        for source in sources:
            self.add_source(source)

    def __contains__(self, source: Source) -> bool:
        return bool(self.find_matches(source))

    def add_source(self, source: Source) -> None:
        """Add `source` to the index."""
        for key in _get_index_keys(source):
            self._indices_by_key[key].append(len(self._sources))
        self._sources.append(source)

    def find_matches(self, source: Source) -> list[Source]:
        """Return the indexed sources that are the same recording as `source`."""
        return list(filter(source.is_same_recording, self.find_candidates(source)))

    def find_candidates(self, source: Source) -> list[Source]:
        """Return the indexed sources that share media, a path, a session or an n-gram with `source`, in order."""
        shared_keys = self._indices_by_key.keys() & _get_index_keys(source)
        indices = {index for key in shared_keys for index in self._indices_by_key[key]}
        return [self._sources[index] for index in sorted(indices)]


def is_same_passage(first_spans: Iterable[Span], second_spans: Iterable[Span]) -> bool:
    """Return whether two sets of tokens, on the timeline of one video, gloss largely the same part of it."""
    first_intervals = IntervalSet(_merge_nearby_spans(first_spans))
    second_intervals = IntervalSet(_merge_nearby_spans(second_spans))
    union_ms = IntervalSet([*first_intervals.spans, *second_intervals.spans]).total_ms
    shared_ms = first_intervals.total_ms + second_intervals.total_ms - union_ms
    return shared_ms >= MIN_SHARED_TIME_FRACTION * min(first_intervals.total_ms, second_intervals.total_ms)


def compute_path_digest(path: Path) -> str:
    """Return a digest of the resolved `path`. It distinguishes files of one name without storing their directories."""
    normalized_path = normalize("NFC", os.path.normcase(path.resolve()))
    return hashlib.blake2b(normalized_path.encode(errors="surrogatepass"), digest_size=8).hexdigest()


def normalize_name(name: str) -> str:
    """Return a participant code in the form in which codes are compared."""
    return normalize_text(name).casefold()


def _get_index_keys(source: Source) -> list[Hashable]:
    keys: list[Hashable] = [source.media_digest, *source.ngram_hashes]
    if source.path_digest:
        keys.append((source.path_digest, source.recording if source.is_clip else ""))
    if source.cngt_session:
        keys.append(source.cngt_session)
    return keys


def _merge_nearby_spans(spans: Iterable[Span]) -> tuple[Span, ...]:
    intervals: list[Span] = []
    for span in sort_by_time(spans):
        if intervals and span.start_ms - intervals[-1].end_ms < MAX_INTERVAL_GAP_MS:
            intervals[-1] = Span(intervals[-1].start_ms, max(intervals[-1].end_ms, span.end_ms))
        else:
            intervals.append(Span(span.start_ms, span.end_ms))
    return tuple(intervals)


def _hash_ngram(tokens: Sequence[Annotation]) -> int:
    """Return the CRC-32 of a `repr`. Model files store it, so the types and structure of the value must not change."""
    glosses = [token.value for token in tokens]
    offsets_and_durations_ms = [
        (token.start_ms - tokens[0].start_ms, token.end_ms - token.start_ms) for token in tokens
    ]
    return zlib.crc32(repr((glosses, offsets_and_durations_ms)).encode())


def _normalize_path(path: Path) -> str:
    """Return `path` in a form for suffix comparison. The leading slash makes only whole components match."""
    return "/" + normalize("NFC", path.as_posix()).casefold()
