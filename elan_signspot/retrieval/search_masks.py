"""A search mask is a window table of the windows of one recording that may become matches."""

from collections.abc import Sequence

import numpy as np

from elan_signspot.core.arrays import Bools, FrameSpans, make_span_mask
from elan_signspot.core.intervals import Span
from elan_signspot.core.recording import Signer
from elan_signspot.retrieval.embedding_index import STEP_MS, sum_windows
from elan_signspot.retrieval.index_cache import IndexedRecording
from elan_signspot.retrieval.recordings import group_by_media

# Media before its time origin has negative annotation times, which an EAF cannot represent.
_NEGATIVE_TIMES = Span(-(2**53), 0)


def build_search_masks(recordings: Sequence[IndexedRecording]) -> dict[IndexedRecording, Bools]:
    """Return the mask of all the windows of each of `recordings`, glossed or not.

    If several recordings have the same media, each window belongs to one: to a recording that glosses that passage, and
    otherwise to the most annotated.
    """
    indexed_by_recording = {indexed.recording: indexed for indexed in recordings}
    masks = {
        indexed: exclude_spans(indexed.index.inverse_norms > 0, indexed, [_NEGATIVE_TIMES]) for indexed in recordings
    }
    for group in group_by_media(indexed_by_recording):
        primary, *others = (indexed_by_recording[recording] for recording in group)
        for indexed in others:
            signer = indexed.recording.signer
            is_passage = _make_step_mask(indexed, [*list_glossed_spans(signer), *signer.coverage])
            masks[indexed] &= is_passage
            masks[primary] &= sum_windows(is_passage) == 0
    return masks


def exclude_spans(mask: Bools, indexed: IndexedRecording, spans: Sequence[Span]) -> Bools:
    """Return `mask` without the windows that overlap any of `spans`, which are in the annotation time of `indexed`."""
    return mask & (sum_windows(_make_step_mask(indexed, spans)) == 0) if spans else mask


def list_glossed_spans(signer: Signer) -> list[Span]:
    """Return the spans of `signer` that have a gloss, or an annotation that may be one."""
    return [*signer.all_annotations, *signer.reserved_intervals]


def _make_step_mask(indexed: IndexedRecording, spans: Sequence[Span]) -> Bools:
    """Return whether each step of `indexed` overlaps any of `spans`."""
    origin_ms = indexed.recording.media.origin_ms
    starts_ms = np.array([span.start_ms for span in spans], int) + origin_ms
    ends_ms = np.array([span.end_ms for span in spans], int) + origin_ms
    steps = FrameSpans(starts_ms // STEP_MS, -(-ends_ms // STEP_MS))
    return make_span_mask(steps.select_rows(starts_ms <= ends_ms), indexed.index.step_count)
