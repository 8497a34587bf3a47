"""This module selects the windows that are worth classifying for one gloss, in two stages.

A linear score of every window finds the peaks. The windows near them are embedded, and those that are nearest to the
gloss's centroid remain. Neither stage compares a window with another gloss.
"""

from collections.abc import Mapping

import numpy as np

from elan_signspot.core.arrays import Bools, Floats, Ints, normalize_l2, select_top_k, suppress_non_maxima
from elan_signspot.embedding.encoder import Encoder
from elan_signspot.retrieval.embedding_index import STEP_FRAMES, WINDOW_LENGTHS, Windows
from elan_signspot.retrieval.index_cache import IndexedRecording
from elan_signspot.retrieval.window_batch import WindowBatch
from elan_signspot.spotting.classifier import LdaClassifier

# The next four constants were chosen by cross-validation.
# This many windows are embedded for each peak.
EMBEDDED_WINDOWS_PER_PEAK = 8
# About this many windows remain for each peak. More only take more time.
CLASSIFIED_WINDOWS_PER_PEAK = 3
# The weight of the squared log ratio of a window's length to the gloss's typical length.
LENGTH_PENALTY_WEIGHT = 0.02
# The weight of a window's boundary log probability.
BOUNDARY_WEIGHT = 0.03

_PEAK_RADIUS_STEPS = 2


def find_peak_windows(
    encoder: Encoder,
    classifier: LdaClassifier,
    search_masks: Mapping[IndexedRecording, Bools],
    *,
    label: int,
    peak_count: int,
) -> dict[IndexedRecording, Windows]:
    """Return the best windows near the `peak_count` highest peaks of the linear score of `label`, by recording."""
    discriminant = classifier.compute_discriminant(label)
    penalties = _compute_length_penalties(classifier, label, WINDOW_LENGTHS * STEP_FRAMES)[:, None]
    peaks_by_recording = {}
    for indexed, mask in search_masks.items():
        if mask.any():
            direction = normalize_l2(discriminant[: indexed.index.get_embedding_dim(encoder)])
            scores = indexed.index.estimate_similarities(direction) - penalties
            scores += BOUNDARY_WEIGHT * indexed.index.boundary_log_probabilities.astype(np.float32)
            scores[~mask] = -np.inf
            peaks_by_recording[indexed] = (scores, *_find_peaks(scores.max(axis=0)))
    if not peaks_by_recording:
        return {}
    all_heights = np.concatenate([heights for _, _, heights in peaks_by_recording.values()])
    min_height = np.sort(all_heights)[-peak_count:][0]
    return {
        indexed: _select_windows(scores, centers[heights >= min_height])
        for indexed, (scores, centers, heights) in peaks_by_recording.items()
        if heights.max() >= min_height
    }


def prune_windows(classifier: LdaClassifier, batch: WindowBatch, *, label: int, peak_count: int) -> WindowBatch:
    """Return the windows of `batch` that best match `label`, CLASSIFIED_WINDOWS_PER_PEAK for each of `peak_count`.

    Every window that survives non-maximum suppression is among them, so that pruning loses no peak.
    """
    scores = classifier.compute_cosines(batch.vectors, np.array([label]))[:, 0]
    scores += BOUNDARY_WEIGHT * batch.boundary_log_probabilities
    scores -= _compute_length_penalties(classifier, label, batch.frames.lengths)
    local_maxima = suppress_non_maxima(batch.corpus_frames, scores)
    scores[local_maxima] = np.inf
    row_count = max(len(local_maxima), CLASSIFIED_WINDOWS_PER_PEAK * peak_count)
    return batch.select_rows(np.sort(np.argsort(-scores, kind="stable")[:row_count]))


def _compute_length_penalties(classifier: LdaClassifier, label: int, frame_counts: Ints) -> Floats:
    log_ratios = np.log(frame_counts) - classifier.gloss_log_lengths[label]
    return (LENGTH_PENALTY_WEIGHT * log_ratios**2).astype(np.float32)


def _find_peaks(scores: Floats) -> tuple[Ints, Floats]:
    """Return the indices and the values of the finite `scores` that are the highest within _PEAK_RADIUS_STEPS."""
    is_peak = np.isfinite(scores)
    for distance in range(1, _PEAK_RADIUS_STEPS + 1):
        is_peak[distance:] &= scores[distance:] > scores[:-distance]
        is_peak[:-distance] &= scores[:-distance] >= scores[distance:]
    return np.flatnonzero(is_peak), scores[is_peak]


def _select_windows(scores: Floats, peak_centers: Ints) -> Windows:
    """Return the best cells of the window table `scores` within one step of each of `peak_centers`."""
    length_count, step_count = scores.shape
    centers = (peak_centers[:, None] + (-1, 0, 1)).clip(0, step_count - 1)
    cells = (centers[..., None] + np.arange(length_count) * step_count).reshape(len(centers), -1)
    best_columns = select_top_k(scores.take(cells), EMBEDDED_WINDOWS_PER_PEAK)
    cells = np.unique(np.take_along_axis(cells, best_columns, axis=1))
    return Windows(*np.divmod(cells[np.isfinite(scores.take(cells))], step_count))
