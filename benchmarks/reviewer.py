"""A simulated reviewer glosses recordings in the view "In order", and counts every key press, click and drag.

    python -m benchmarks.reviewer [--cross-validate] [--open-vocabulary] [--split NAME]

The model has the split's reference recordings. The test recordings start without glosses, and each confirmation becomes
a reference. With `--cross-validate`, folds of the reference recordings are reviewed, and no test recording is read. The
vocabulary has every gloss of the references and of the reviewed recordings, as a Signbank would. With
`--open-vocabulary`, it has only those of the references, and a new gloss is typed in full.

| Kind | Inputs |
|---|---|
| Confirm | 1 per gloss: a candidate's digit, or Enter |
| Typing | The characters that make the gloss the first completion, plus 1 if it starts with a command key |
| Edges | 1 click or drag if an edge is off by over 200 ms, plus 1 for each further 0.8 s beyond the film strip |
| Skip | 1 per segment that ends before the next sign |
| Insert | For a sign before the segment: 1 drag on the film strip; beyond it, 2, plus 2 per further 10 s |
| Hand | 1 if the tiers are by hand, and the gloss would go to the wrong one |
| Round | 1 to open each recording, and 1 to finish |

The reviewer reads the first completion after each character, makes no mistake, and notices every sign. Watching is not
counted. The baseline is ELAN's Segmentation Mode (2 key presses per sign by default, or 1 held key) and Transcription
Mode (typing until the gloss is the first match in the same vocabulary, and Enter), with perfect edges at no cost.
`benchmarks.reviewer_baseline` has its rules and their sources.
"""

import argparse
import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from itertools import compress, filterfalse, pairwise

from benchmarks.reviewer_baseline import BASELINES, Baseline, ControlledVocabulary
from benchmarks.search import create_ranker, list_folds
from benchmarks.splits import Split, get_development_splits, load_recordings
from elan_signspot.core.annotation import Annotation, Hand, Spotting
from elan_signspot.core.intervals import IntervalSet, Span, compute_iou, sort_by_time
from elan_signspot.core.lexicon import Lexicon
from elan_signspot.core.recording import Signer
from elan_signspot.corpus.tier_conventions import get_exclusion_reason
from elan_signspot.dataset.dataset import SignerRecording, TrackedRecording
from elan_signspot.models.model import Model
from elan_signspot.models.references import count_glosses
from elan_signspot.retrieval.corpus_ranker import CorpusRanker, Decision
from elan_signspot.review_app.completion import complete_prefix, estimate_gloss_probabilities
from elan_signspot.review_app.segment_queue import SegmentQueue
from elan_signspot.spotting.recipe import DefaultRecipe
from elan_signspot.tracking.tracker import Tracker, start_tracker
from elan_signspot.training.references import build_references

MAX_EDGE_ERROR_MS = 200
# The next four constants are the page's.
STRIP_MARGIN_MS = 800
TIMELINE_MARGIN_MS = 10_000
MIN_CLASSIFIED_IOU = 0.7
COMMAND_CHARACTERS = '0123456789-+*/<=>"'


class InputKind(StrEnum):
    """The module's docstring defines these."""

    CONFIRM = "Confirm"
    TYPING = "Typing"
    EDGES = "Edges"
    SKIP = "Skip"
    INSERT = "Insert"
    HAND = "Hand"
    ROUND = "Round"


class Reviewer:
    """A reviewer glosses `recording` with `ranker`, and adds each new gloss to `vocabulary`."""

    def __init__(self, ranker: CorpusRanker, recording: SignerRecording, vocabulary: set[str]) -> None:
        self.input_counts = Counter({InputKind.ROUND: 1})
        self._ranker = ranker
        self._recording = recording
        self._vocabulary = vocabulary
        self._queue = SegmentQueue(ranker, recording)
        self._decided_spans: list[Span] = []
        self._confirmed_spans: list[Span] = []
        self._position_ms = 0
        self._segment = self._fetch_segment()

    def enter_gloss(self, token: Annotation) -> Hand:
        """Confirm `token`, which must be the next sign, and return the hand that the page offers for it."""
        self.skip_segments(token.start_ms)
        segment = self._segment
        if segment is None or (not segment.overlaps(token) and token.start_ms < segment.start_ms - STRIP_MARGIN_MS):
            return self._insert_gloss(token)

        span = correct_edges(segment, token)
        kind = InputKind.EDGES if segment.overlaps(token) else InputKind.INSERT
        self.input_counts[kind] += count_edge_inputs(segment, span)
        classified = segment
        if compute_iou(span, segment) < MIN_CLASSIFIED_IOU:
            classified = self._ranker.classify_span(self._recording, span)
        self._choose_gloss(token.value, span, classified)

        self._decided_spans.append(span)
        self._position_ms = span.end_ms
        # The page has fetched the next segment before this decision, and fetches it again only if the end was moved.
        is_prefetched = span.end_ms == segment.end_ms
        if is_prefetched:
            self._segment = self._fetch_segment()
        self._commit_gloss(token.value, span)
        if not is_prefetched:
            self._segment = self._fetch_segment()
        return classified.hand

    def skip_segments(self, until_ms: float) -> None:
        """Skip each segment that ends by `until_ms`."""
        while self._segment and self._segment.end_ms <= until_ms:
            self.input_counts[InputKind.SKIP] += 1
            self._decided_spans.append(self._segment)
            self._position_ms = self._segment.end_ms
            self._segment = self._fetch_segment()

    def _insert_gloss(self, token: Annotation) -> Hand:
        """Confirm `token` on a new segment. The timeline has no pictures, so the edges take a second drag."""
        distance_ms = abs(token.start_ms - (self._segment.start_ms if self._segment else self._position_ms))
        self.input_counts[InputKind.INSERT] += 2 + 2 * (distance_ms // TIMELINE_MARGIN_MS)
        classified = self._ranker.classify_span(self._recording, token)
        self._choose_gloss(token.value, token, classified)
        self._decided_spans.append(token)
        self._position_ms = token.end_ms
        self._commit_gloss(token.value, token)
        return classified.hand

    def _fetch_segment(self) -> Spotting | None:
        spans = self._queue.list_spans(self._decided_spans, self._position_ms, 1, confirmed=self._confirmed_spans)
        return self._ranker.classify_span(self._recording, spans[0]) if spans else None

    def _choose_gloss(self, gloss: str, span: Span, classified: Spotting) -> None:
        self.input_counts[InputKind.CONFIRM] += 1
        candidate_glosses = [candidate.gloss for candidate in classified.candidates]
        if gloss not in candidate_glosses:
            probabilities = estimate_gloss_probabilities(self._ranker, self._recording, span, self._vocabulary)
            self.input_counts[InputKind.TYPING] += count_typed_characters(gloss, probabilities, candidate_glosses)

    def _commit_gloss(self, gloss: str, span: Span) -> None:
        self._confirmed_spans.append(span)
        self._vocabulary.add(gloss)
        decision = Decision(self._recording, span, gloss)
        if get_exclusion_reason(gloss, Lexicon()):
            self._ranker.mark_glossed(decision)
        else:
            self._ranker.add_reference(decision)


def correct_edges(segment: Span, token: Span) -> Span:
    """Return `segment` with its wrong edges moved to those of `token`. Both are wrong if the two do not overlap."""
    if not segment.overlaps(token):
        return Span(token.start_ms, token.end_ms)
    start_ms = segment.start_ms if abs(segment.start_ms - token.start_ms) <= MAX_EDGE_ERROR_MS else token.start_ms
    end_ms = segment.end_ms if abs(segment.end_ms - token.end_ms) <= MAX_EDGE_ERROR_MS else token.end_ms
    return Span(start_ms, end_ms)


def count_edge_inputs(segment: Span, span: Span) -> int:
    """Return the number of clicks and drags on the film strip that turn `segment` into `span`."""
    if (segment.start_ms, segment.end_ms) == (span.start_ms, span.end_ms):
        return 0
    # An edge at the end of the strip makes it show another margin.
    extensions_ms = segment.start_ms - span.start_ms, span.end_ms - segment.end_ms
    return 1 + sum(max(0, math.ceil(extension_ms / STRIP_MARGIN_MS) - 1) for extension_ms in extensions_ms)


def count_typed_characters(gloss: str, probability_by_gloss: dict[str, float], candidate_glosses: Iterable[str]) -> int:
    """Return the number of key presses before Enter, or before Shift+Enter if `gloss` is new."""
    opening_count = int(gloss[0] in COMMAND_CHARACTERS)
    passed_glosses = list(candidate_glosses)
    for length in range(1, len(gloss)):
        first_completion = complete_prefix(gloss[:length], probability_by_gloss, passed_glosses)[0]
        if first_completion == gloss:
            return opening_count + length
        passed_glosses.append(first_completion)
    return opening_count + len(gloss)


def list_signs(recording: TrackedRecording) -> list[Annotation]:
    """Return the glosses in which a hand is detected, in time order. Unlike the tokens, they include those like "?"."""
    signer = recording.signer
    other_signs = filterfalse(IntervalSet(signer.tokens).contains, signer.all_annotations)
    signs = sort_by_time([*signer.tokens, *other_signs])
    return list(compress(signs, recording.motion.find_usable_spans(signs)))


def find_tier_hand(signer: Signer, sign: Annotation) -> Hand | None:
    """Return the hand whose tier has `sign`, or None if both or neither have it."""
    is_left = sign in signer.left_tier_tokens
    if is_left == (sign in signer.right_tier_tokens):
        return None
    return Hand.LEFT if is_left else Hand.RIGHT


def count_review_inputs(
    model: Model, recordings: Sequence[TrackedRecording], vocabulary: Iterable[str], tracker: Tracker
) -> Counter[InputKind]:
    """Return the inputs of one session that glosses `recordings` from nothing."""
    unglossed_recordings = [
        SignerRecording(recording.path, Signer("", "", media=recording.signer.media), recording.signer.media)
        for recording in recordings
    ]
    ranker = create_ranker(model, unglossed_recordings, tracker)
    session_vocabulary = set(vocabulary)
    input_counts = Counter({InputKind.ROUND: 1})
    for recording, unglossed_recording in zip(recordings, unglossed_recordings, strict=True):
        reviewer = Reviewer(ranker, unglossed_recording, session_vocabulary)
        for sign in list_signs(recording):
            hand = reviewer.enter_gloss(sign)
            tier_hand = recording.motion.dominant_hand if hand is Hand.BOTH else hand
            input_counts[InputKind.HAND] += find_tier_hand(recording.signer, sign) not in (None, tier_hand)
        reviewer.skip_segments(math.inf)
        input_counts.update(reviewer.input_counts)
    return input_counts


def count_baseline_inputs(baseline: Baseline, recordings: Sequence[TrackedRecording], vocabulary: Iterable[str]) -> int:
    """Return the inputs that gloss `recordings` in ELAN."""
    controlled_vocabulary = ControlledVocabulary(vocabulary)
    input_count = len(recordings)
    for recording in recordings:
        signs = list_signs(recording)
        for sign in signs:
            input_count += baseline.segmentation_input_count
            input_count += controlled_vocabulary.enter_gloss(sign.value, uses_down_key=baseline.uses_down_key)
        tier_hands = filter(None, (find_tier_hand(recording.signer, sign) for sign in signs))
        input_count += sum(first is not second for first, second in pairwise(tier_hands))
    return input_count


def iter_sessions(split: Split, *, cross_validate: bool) -> Iterator[tuple[Model, list[TrackedRecording]]]:
    """Yield the model and the recordings to review: the test recordings, or each fold of the reference recordings."""
    model = Model.from_pretrained()
    recordings = load_recordings(split.reference_paths)
    references = {recording: build_references(model, DefaultRecipe(), recording) for recording in recordings}
    for reviewed_recordings in list_folds(recordings) if cross_validate else [load_recordings(split.test_paths)]:
        fold_references = [references[recording] for recording in recordings if recording not in reviewed_recordings]
        yield model.add_references(fold_references), reviewed_recordings


def measure_split(split: Split, tracker: Tracker, *, cross_validate: bool, is_vocabulary_open: bool) -> list[str]:
    """Return the cells of the table row for `split`."""
    input_counts = Counter()
    baseline_counts = Counter()
    for model, recordings in iter_sessions(split, cross_validate=cross_validate):
        vocabulary = set(count_glosses(model.references))
        if not is_vocabulary_open:
            vocabulary.update(sign.value for recording in recordings for sign in list_signs(recording))
        input_counts.update(count_review_inputs(model, recordings, vocabulary, tracker))
        for baseline in BASELINES:
            baseline_counts[baseline] += count_baseline_inputs(baseline, recordings, vocabulary)

    gloss_count = input_counts[InputKind.CONFIRM]
    mean_count = input_counts.total() / gloss_count
    cells = [split.name, str(gloss_count), *(f"{input_counts[kind] / gloss_count:.2f}" for kind in InputKind)]
    cells.append(f"{mean_count:.2f}")
    for baseline in BASELINES:
        baseline_mean_count = baseline_counts[baseline] / gloss_count
        cells.append(f"{baseline_mean_count:.2f} ({mean_count / baseline_mean_count:.0%})")
    return cells


def main() -> None:
    """Print the inputs per gloss on each split, by kind, and their ratio to those in ELAN."""
    splits = get_development_splits()
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--cross-validate", action="store_true", help="Review folds of the reference recordings.")
    parser.add_argument("--open-vocabulary", action="store_true", help="Know only the glosses of the references.")
    parser.add_argument("--split", choices=[split.name for split in splits], help="Review only this split.")
    arguments = parser.parse_args()
    print("|", " | ".join(["Split", "Glosses", *InputKind, "Total", *(baseline.name for baseline in BASELINES)]), "|")
    with start_tracker() as tracker:
        for split in splits:
            if arguments.split in (None, split.name):
                cells = measure_split(
                    split,
                    tracker,
                    cross_validate=arguments.cross_validate,
                    is_vocabulary_open=arguments.open_vocabulary,
                )
                print("|", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
