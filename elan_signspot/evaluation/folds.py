"""Division of a corpus into the folds of a cross-validation, by signer, by recording, or within one recording."""

from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from elan_signspot.core.intervals import IntervalSet, Span, sort_by_time
from elan_signspot.core.recording import Signer
from elan_signspot.dataset.dataset import TrackedRecording
from elan_signspot.evaluation.results import FoldUnit
from elan_signspot.models.sources import Source, SourceIndex, normalize_name

# A classifier is fitted and calibrated for each fold. With ten, each has nine tenths of a large corpus.
MAX_FOLD_COUNT = 10
# Each cut reveals one sign boundary to the spotter, so a recording is cut less often.
MAX_PART_COUNT = 5


@dataclass(frozen=True)
class FoldAssignment:
    """The sources that each fold holds out, and the kind of group that is never divided between folds."""

    unit: FoldUnit
    folds: list[list[Source]]


def assign_folds(token_counts: Mapping[Source, int]) -> FoldAssignment | None:
    """Divide the keys of `token_counts` into at most MAX_FOLD_COUNT folds of similar size, by signer if possible.

    Copies of a recording share a fold. Return None if all sources are one recording.
    """
    sources = list(token_counts)
    copy_pairs = _find_copy_pairs(sources)
    file_keys = [source.path_digest for source in sources]
    candidates: list[tuple[FoldUnit, Sequence[Hashable]]]
    if all(source.participant for source in sources):
        candidates = [("signer", [normalize_name(source.participant) for source in sources]), ("recording", file_keys)]
    elif len(set(file_keys)) == 1:
        # The signers of one file are different people, with or without codes.
        candidates = [("signer", sources)]
    else:
        signer_keys = [normalize_name(source.participant) or source.path_digest for source in sources]
        candidates = [("recording", signer_keys), ("recording", file_keys)]
    for unit, keys in candidates:
        groups = _group_sources(sources, keys, copy_pairs)
        if len(groups) > 1:
            return FoldAssignment(unit, _balance_groups(groups, token_counts))
    return None


def split_into_parts(signer: Signer, usable_tokens: Sequence[Span]) -> list[Span]:
    """Cut the timeline into at most MAX_PART_COUNT parts with similar numbers of `usable_tokens`, and return them.

    Each part has at least one of those, and no cut divides an annotation of `signer`.
    """
    (timeline,) = IntervalSet([]).compute_complement().spans
    gap_midpoints_ms = []
    annotations = sort_by_time([*signer.tokens, *signer.all_annotations])
    end_ms = annotations[0].end_ms
    for annotation in annotations[1:]:
        if annotation.start_ms >= end_ms:
            gap_midpoints_ms.append((end_ms + annotation.start_ms) // 2)
        end_ms = max(end_ms, annotation.end_ms)

    preceding_counts = np.searchsorted(sorted(token.start_ms for token in usable_tokens), gap_midpoints_ms)
    cut_ms_by_count = dict(zip(preceding_counts.tolist(), gap_midpoints_ms, strict=True))
    valid_counts = np.array([count for count in cut_ms_by_count if 0 < count < len(usable_tokens)])
    if not len(valid_counts):
        return [timeline]
    ideal_counts = np.linspace(0, len(usable_tokens), MAX_PART_COUNT + 1)[1:-1]
    cuts_ms = {cut_ms_by_count[valid_counts[abs(valid_counts - count).argmin()]] for count in ideal_counts}
    return [Span(*edges_ms) for edges_ms in pairwise([timeline.start_ms, *sorted(cuts_ms), timeline.end_ms])]


def restrict_recording(recording: TrackedRecording, intervals: IntervalSet) -> TrackedRecording:
    """Return `recording` with only the glosses and the coverage that are within `intervals`."""
    signer = recording.signer
    coverage = [
        Span(max(span.start_ms, interval.start_ms), min(span.end_ms, interval.end_ms))
        for span in signer.coverage
        for interval in intervals.spans
        if span.overlaps(interval)
    ]
    restricted_signer = replace(
        signer,
        tokens=tuple(filter(intervals.contains, signer.tokens)),
        all_annotations=tuple(filter(intervals.contains, signer.all_annotations)),
        coverage=tuple(coverage),
    )
    return replace(recording, signer=restricted_signer)


def _find_copy_pairs(sources: Sequence[Source]) -> list[tuple[Source, Source]]:
    """Return the pairs that are one recording. Equal glosses show that even if the participant codes differ."""
    index = SourceIndex()
    pairs: list[tuple[Source, Source]] = []
    for source in sources:
        pairs.extend(
            (source, candidate)
            for candidate in index.find_candidates(source)
            if source.is_same_recording(candidate) or source.has_same_glosses(candidate)
        )
        index.add_source(source)
    return pairs


def _group_sources(
    sources: Sequence[Source], keys: Sequence[Hashable], copy_pairs: Sequence[tuple[Source, Source]]
) -> list[list[Source]]:
    """Return the connected components of `sources`, which are linked by equal `keys` and by `copy_pairs`."""
    key_by_source = dict(zip(sources, keys, strict=True))
    parent_by_key = {key: key for key in keys}

    def find_root(key: Hashable) -> Hashable:
        while parent_by_key[key] != key:
            key = parent_by_key[key]
        return key

    for first_source, second_source in copy_pairs:
        parent_by_key[find_root(key_by_source[second_source])] = find_root(key_by_source[first_source])
    groups = defaultdict(list)
    for source, key in key_by_source.items():
        groups[find_root(key)].append(source)
    return list(groups.values())


def _balance_groups(groups: Sequence[list[Source]], token_counts: Mapping[Source, int]) -> list[list[Source]]:
    """Add each of `groups`, largest first, to the fold that has the fewest tokens."""

    def count_tokens(sources: Sequence[Source]) -> int:
        return sum(token_counts[source] for source in sources)

    folds: list[list[Source]] = [[] for _ in groups[:MAX_FOLD_COUNT]]
    fold_token_counts = np.zeros(len(folds), int)
    for group in sorted(groups, key=count_tokens, reverse=True):
        fold_index = fold_token_counts.argmin()
        folds[fold_index] += group
        fold_token_counts[fold_index] += count_tokens(group)
    return folds
