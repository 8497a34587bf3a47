"""Predict the segment that follows each decision, for the view that glosses a recording in order.

`spot` decodes the single best sequence of spans. Here the reviewer has already fixed where the previous sign ends, and
corrects only an edge that is clearly wrong. So the queue computes the posterior distribution of the next sign, by the
backward algorithm of a semi-Markov model, and offers the span with the minimum Bayes risk.

A span table has the shape (frame_count + 1, MAX_SPAN_FRAMES + 1) and is indexed by [start_frame, length].
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from itertools import islice, pairwise

import numpy as np

from elan_signspot.core.annotation import Annotation
from elan_signspot.core.arrays import Floats
from elan_signspot.core.intervals import IntervalSet, Span, sort_by_time
from elan_signspot.core.track import FRAME_MS
from elan_signspot.dataset.boundary_labels import BoundaryLabels
from elan_signspot.dataset.dataset import SignerRecording
from elan_signspot.embedding.span_vectors import MAX_SPAN_FRAMES
from elan_signspot.features.signer_motion import SignerMotion
from elan_signspot.retrieval.corpus_ranker import CorpusRanker
from elan_signspot.retrieval.search_masks import list_glossed_spans
from elan_signspot.spotting.boundaries import BoundaryModel
from elan_signspot.spotting.decoding import list_candidates

# The next four constants were checked by the simulated reviewer's inputs, in cross-validation.
# A span's log weight is PROBABILITY_WEIGHT times the amount by which its probability of being a sign exceeds SPAN_COST.
PROBABILITY_WEIGHT = 12
SPAN_COST = 0.4
# A less probable span is never offered. Otherwise many of them add up to a sign where a hand returns to rest.
MIN_SPAN_PROBABILITY = 0.25
# The standard deviation of the Gaussian gain for an edge's error.
EDGE_TOLERANCE_FRAMES = 4

# Adapting a model that already has a corpus's glosses gained nothing in cross-validation. This is two minutes.
MAX_ADAPTIVE_FRAME_COUNT = 3000
# Adapting takes a pass over the recording, so it is repeated only at these numbers of signs.
TRAINING_SIGN_COUNTS = (4, 8, 16, 32, 64, 128)
# A longer gap between two glosses may hold a sign that nobody has looked at, so it is no negative example.
MAX_CONSECUTIVE_GAP_MS = 600

# The next sign is sought among this many start frames, a window that advances in steps until a sign is probable in
# its first half.
_WINDOW_FRAMES = 50
_WINDOW_STEP_FRAMES = 12
# A range of frames probably has a sign if the probability that it has none is under one half.
_MIN_LOG_WEIGHT_GAIN = math.log(2)

_EDGE_FRAMES = np.arange(_WINDOW_FRAMES + MAX_SPAN_FRAMES)
_EDGE_GAINS = np.exp(-0.5 * ((_EDGE_FRAMES[:, None] - _EDGE_FRAMES) / EDGE_TOLERANCE_FRAMES) ** 2)


class SegmentQueue:
    """A queue offers the undecided signs of `recording`, with the boundary model of `ranker`.

    If that model has had few annotated frames, the queue adapts it to the recording's first glosses.
    """

    def __init__(self, ranker: CorpusRanker, recording: SignerRecording) -> None:
        self._ranker = ranker
        self._recording = recording
        self._signer = ranker.get_signer(recording)
        self._glossed_spans = [*list_glossed_spans(self._signer), *self._signer.coverage]
        all_weights = filter(None, (references.boundary_weights for references in ranker.boundary_model.references))
        self._is_adaptive = sum(weights.frame_count for weights in all_weights) < MAX_ADAPTIVE_FRAME_COUNT
        self._get_predictor = lru_cache(1)(self._create_predictor)

    def list_spans(
        self,
        decided: Iterable[Span],
        from_ms: int = 0,
        max_count: int | None = None,
        *,
        confirmed: Iterable[Span] = (),
    ) -> list[Span]:
        """Return the first `max_count` spans, or all, that end after `from_ms`, in time order.

        They overlap neither `decided` nor the signer's glosses and coverage, and do not depend on `from_ms`.
        `confirmed` are those of `decided` that are signs.
        """
        signs = [*self._signer.tokens, *confirmed] if self._is_adaptive else []
        predictor = self._get_predictor(select_training_signs(signs))
        gaps = IntervalSet([*decided, *self._glossed_spans]).compute_complement().spans
        spans = (span for gap in gaps if gap.end_ms > from_ms for span in self._iter_spans(predictor, gap))
        return list(islice((span for span in spans if span.end_ms > from_ms), max_count))

    def _create_predictor(self, training_signs: Sequence[Annotation]) -> NextSpanPredictor:
        boundary_model = BoundaryModel.from_model(self._ranker.boundary_model)
        motion = self._ranker.load_motion(self._recording)
        if training_signs:
            pairs = filter(_is_consecutive, pairwise(training_signs))
            coverage = (*self._signer.coverage, *(Span(first.start_ms, second.end_ms) for first, second in pairs))
            all_annotations = (*self._signer.all_annotations, *training_signs)
            signer = replace(self._signer, all_annotations=all_annotations, coverage=coverage)
            boundary_model = boundary_model.adapt_to_labels([BoundaryLabels.from_signer(motion, signer)])
        return NextSpanPredictor(compute_log_weights(boundary_model, motion, IntervalSet(self._glossed_spans)))

    def _iter_spans(self, predictor: NextSpanPredictor, gap: Span) -> Iterator[Span]:
        """Yield the spans within `gap`, each predicted from the end of the previous one."""
        origin_ms = self._recording.media.origin_ms
        start_frame = max(0, math.ceil((gap.start_ms + origin_ms) / FRAME_MS))
        end_frame = (gap.end_ms + origin_ms) // FRAME_MS
        while frames := predictor.predict_span(start_frame, end_frame):
            yield Span(frames.start * FRAME_MS - origin_ms, frames.stop * FRAME_MS - origin_ms)
            start_frame = frames.stop


class NextSpanPredictor:
    """A predictor weights each sequence of spans by the sum of their entries in the span table `log_weights`."""

    def __init__(self, log_weights: Floats) -> None:
        self._log_weights = log_weights
        self._log_totals = _compute_log_totals(log_weights)
        self._select_span = cache(self._select_span_uncached)

    def predict_span(self, start_frame: int, end_frame: int) -> range | None:
        """Return the frames of the first sign from `start_frame` to `end_frame`, or None if there is probably none."""
        end_frame = min(end_frame, len(self._log_weights) - 1)
        for window_start in range(start_frame, end_frame, _WINDOW_STEP_FRAMES):
            half_window_end = min(window_start + _WINDOW_FRAMES // 2, end_frame)
            if self._log_totals[window_start] - self._log_totals[half_window_end] >= _MIN_LOG_WEIGHT_GAIN:
                frame_count = min(end_frame - window_start, len(_EDGE_FRAMES))
                if frames := self._select_span(window_start, frame_count):
                    return frames
        return None

    def _select_span_uncached(self, start_frame: int, frame_count: int) -> range | None:
        """Return the span with the highest expected gain within `frame_count` frames from `start_frame`.

        Return None if the next sign probably has its midpoint after those frames.
        """
        starts, lengths = np.nonzero(np.isfinite(self._log_weights[start_frame : start_frame + _WINDOW_FRAMES]))
        ends = starts + lengths
        log_totals = self._log_totals[start_frame:]
        probabilities = np.exp(self._log_weights[start_frame + starts, lengths] + log_totals[ends] - log_totals[0])
        is_allowed = ends <= frame_count
        if not is_allowed.any() or 2 * probabilities[starts + ends <= 2 * frame_count].sum() < probabilities.sum():
            return None
        posterior = np.zeros_like(_EDGE_GAINS)
        posterior[starts, ends] = probabilities
        gains = (_EDGE_GAINS @ posterior @ _EDGE_GAINS)[starts, ends]
        best_index = np.where(is_allowed, gains, -1).argmax()
        return range(start_frame + starts[best_index], start_frame + ends[best_index])


def select_training_signs(signs: Iterable[Span]) -> tuple[Annotation, ...]:
    """Return the earliest of `signs` that have a close neighbor, as many as the highest of TRAINING_SIGN_COUNTS."""
    pairs = filter(_is_consecutive, pairwise(sort_by_time(signs)))
    times_ms = sorted({(sign.start_ms, sign.end_ms) for pair in pairs for sign in pair})
    sign_count = max((count for count in TRAINING_SIGN_COUNTS if count <= len(times_ms)), default=0)
    return tuple(Annotation(start_ms, end_ms, "") for start_ms, end_ms in times_ms[:sign_count])


def _is_consecutive(pair: tuple[Span, Span]) -> bool:
    first, second = pair
    return second.start_ms - first.end_ms <= MAX_CONSECUTIVE_GAP_MS


def compute_log_weights(model: BoundaryModel, motion: SignerMotion, excluded_intervals: IntervalSet) -> Floats:
    """Return the span table of log weights. It is -inf for a span at rest, or within `excluded_intervals`."""
    is_searchable = motion.find_searchable_frames(excluded_intervals)
    probabilities = model.predict_boundaries(motion, is_searchable)
    spans = list_candidates(probabilities, motion, is_searchable, MIN_SPAN_PROBABILITY)
    log_weights = np.full((motion.frame_count + 1, MAX_SPAN_FRAMES + 1), -np.inf, np.float32)
    log_weights[spans.starts, spans.lengths] = PROBABILITY_WEIGHT * (probabilities.get_probabilities(spans) - SPAN_COST)
    return log_weights


def _compute_log_totals(log_weights: Floats) -> Floats:
    """Return, for each frame, the log of the total weight of the sequences of spans that start no earlier."""
    log_totals = np.zeros(len(log_weights) + MAX_SPAN_FRAMES)
    has_span = np.isfinite(log_weights).any(axis=1).tolist()
    for frame in reversed(range(len(log_weights))):
        log_total = log_totals[frame + 1]
        if has_span[frame]:
            path_totals = log_weights[frame] + log_totals[frame : frame + MAX_SPAN_FRAMES + 1]
            log_total = np.logaddexp.reduce(path_totals, initial=log_total)
        log_totals[frame] = log_total
    return log_totals
