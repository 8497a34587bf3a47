"""A test set as a table of counts, from which the metrics of any subset can be computed.

Each token, each scored prediction and each interval of coverage is one row. Each row belongs to a block of BLOCK_MS
in one recording, which is the unit that the bootstrap resamples.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from itertools import chain, pairwise

import numpy as np
from numpy.typing import NDArray

from elan_signspot.core.arrays import Bools, Floats, Ints
from elan_signspot.core.intervals import IntervalSet
from elan_signspot.evaluation.matching import MatchResult, match_predictions
from elan_signspot.evaluation.predictions import FoldPredictions, RecordingPredictions

BLOCK_MS = 20_000
_MINUTE_MS = 60_000


class Count(IntEnum):
    """The column indices of a count table. The baseline always predicts the most frequent reference glosses."""

    # Set in the rows of tokens.
    TOKENS = 0
    TOKENS_WITH_REFERENCE = 1
    MATCHED_TOKENS = 2
    TOP1 = 3
    TOP5 = 4
    RECIPROCAL_RANK = 5
    BASELINE_MATCHED_TOKENS = 6
    BASELINE_TOP1 = 7
    BASELINE_TOP5 = 8
    # Set in the rows of predictions.
    PREDICTIONS = 9
    CORRECT_PREDICTIONS = 10
    BASELINE_CORRECT_PREDICTIONS = 11
    # Set in the rows of coverage.
    MINUTES = 12


@dataclass(frozen=True, eq=False)
class CountTable:
    """Rows of counts. `counts` has shape (row_count, len(Count)), and the other arrays (row_count,)."""

    counts: Floats
    block_ids: Ints
    recording_indices: Ints
    glosses: NDArray[np.str_]
    """The gloss of each token or prediction; empty in the rows of coverage."""
    reference_counts: Ints
    """The number of references that the model had for each of `glosses`."""

    def select_rows(self, is_selected: Bools) -> CountTable:
        """Return a table of the rows where `is_selected` is true."""
        return CountTable(
            counts=self.counts[is_selected],
            block_ids=self.block_ids[is_selected],
            recording_indices=self.recording_indices[is_selected],
            glosses=self.glosses[is_selected],
            reference_counts=self.reference_counts[is_selected],
        )

    def sum_column(self, column: Count) -> float:
        """Return the sum of `column` over all rows."""
        return float(self.counts[:, column].sum())


@dataclass(frozen=True)
class _Row:
    start_ms: int
    gloss: str
    counts: Mapping[Count, float]
    """Omitted columns are 0."""


def build_count_table(folds: Sequence[FoldPredictions], threshold: float) -> CountTable:
    """Tabulate `folds` at the confidence `threshold`. Recordings are numbered as in `list_recordings`."""
    rows_by_recording = []
    reference_counts = []
    for fold in folds:
        for recording_rows in _iter_recording_rows(fold, threshold):
            rows_by_recording.append(recording_rows)
            reference_counts += [fold.reference_counts.get(row.gloss, 0) for row in recording_rows]
    rows = list(chain.from_iterable(rows_by_recording))
    recording_indices = np.arange(len(rows_by_recording)).repeat(list(map(len, rows_by_recording)))

    counts = np.zeros((len(rows), len(Count)))
    for row_index, row in enumerate(rows):
        for column, count in row.counts.items():
            counts[row_index, column] = count
    block_keys = np.column_stack([recording_indices, [row.start_ms // BLOCK_MS for row in rows]])
    _, block_ids = np.unique(block_keys, axis=0, return_inverse=True)
    return CountTable(
        counts=counts,
        block_ids=block_ids.ravel(),
        recording_indices=recording_indices,
        glosses=np.array([row.gloss for row in rows]),
        reference_counts=np.array(reference_counts),
    )


def _iter_recording_rows(fold: FoldPredictions, threshold: float) -> Iterator[list[_Row]]:
    """Yield the rows of each recording of `fold`."""
    reference_counts = fold.reference_counts
    baseline_ranking = sorted(reference_counts, key=lambda gloss: -reference_counts[gloss])[:5]
    for recording in fold.recordings:
        baseline_matches = match_predictions(
            recording.spottings, recording.signer.tokens, threshold=threshold, constant_gloss=baseline_ranking[0]
        )
        yield [
            *_iter_token_rows(
                recording,
                threshold=threshold,
                reference_counts=reference_counts,
                baseline_ranking=baseline_ranking,
                baseline_matches=baseline_matches,
            ),
            *_iter_prediction_rows(recording, threshold, baseline_matches),
            *_iter_coverage_rows(recording),
        ]


def _iter_token_rows(
    recording: RecordingPredictions,
    *,
    threshold: float,
    reference_counts: Mapping[str, int],
    baseline_ranking: Sequence[str],
    baseline_matches: MatchResult,
) -> Iterator[_Row]:
    ranks = recording.true_gloss_ranks.tolist()
    for index, (token, rank) in enumerate(zip(recording.signer.tokens, ranks, strict=True)):
        counts = {
            Count.TOKENS: 1,
            Count.TOKENS_WITH_REFERENCE: token.value in reference_counts,
            Count.MATCHED_TOKENS: recording.matches.match_confidences[index] >= threshold,
            Count.TOP1: rank == 1,
            Count.TOP5: 0 < rank <= 5,
            Count.RECIPROCAL_RANK: 1 / rank if rank else 0,
            Count.BASELINE_MATCHED_TOKENS: baseline_matches.match_confidences[index] >= threshold,
            Count.BASELINE_TOP1: token.value == baseline_ranking[0],
            Count.BASELINE_TOP5: token.value in baseline_ranking,
        }
        yield _Row(token.start_ms, token.value, counts)


def _iter_prediction_rows(
    recording: RecordingPredictions, threshold: float, baseline_matches: MatchResult
) -> Iterator[_Row]:
    is_counted = recording.is_scored & (recording.confidences >= threshold)
    for index in np.flatnonzero(is_counted).tolist():
        spotting = recording.spottings[index]
        counts = {
            Count.PREDICTIONS: 1,
            Count.CORRECT_PREDICTIONS: recording.matches.is_correct[index],
            Count.BASELINE_CORRECT_PREDICTIONS: baseline_matches.is_correct[index],
        }
        yield _Row(spotting.start_ms, spotting.gloss, counts)


def _iter_coverage_rows(recording: RecordingPredictions) -> Iterator[_Row]:
    """Yield the intervals of coverage, split at block boundaries."""
    for span in IntervalSet(recording.signer.coverage).spans:
        next_block_ms = (span.start_ms // BLOCK_MS + 1) * BLOCK_MS
        boundaries_ms = [span.start_ms, *range(next_block_ms, span.end_ms, BLOCK_MS), span.end_ms]
        for start_ms, end_ms in pairwise(boundaries_ms):
            yield _Row(start_ms, "", {Count.MINUTES: (end_ms - start_ms) / _MINUTE_MS})
