"""The quality of the ranking that `signspot search` and review share.

    python -m benchmarks.search [--cross-validate]

By gloss, it is the fraction of the test tokens that are found within four hits per token, for the glosses with at least
ten references: first from the ranking alone, and then if each page of hits is confirmed or rejected before the next is
ranked. Each gloss starts without decisions. With `--cross-validate`, the test recordings are never read.

By example, it is the precision at five in the reference recordings, with the first token of each gloss that has at
least six as the query.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import batched

from benchmarks.cross_validation import select_held_out
from benchmarks.splits import (
    Split,
    get_development_splits,
    load_recordings,
)
from elan_signspot.core.intervals import compute_iou
from elan_signspot.core.progress import NULL_PROGRESS
from elan_signspot.core.recording import Signer
from elan_signspot.dataset.dataset import SignerRecording, TrackedRecording
from elan_signspot.evaluation.matching import MIN_IOU
from elan_signspot.models.model import Model
from elan_signspot.models.references import count_glosses
from elan_signspot.retrieval.corpus_ranker import CorpusRanker, Decision
from elan_signspot.retrieval.index_cache import IndexCache
from elan_signspot.retrieval.ranking import Match
from elan_signspot.runtime.batch import SkipLog
from elan_signspot.spotting.recipe import DefaultRecipe
from elan_signspot.tracking.tracker import Tracker, start_tracker
from elan_signspot.training.references import build_references

MIN_REFERENCE_COUNT = 10
HITS_PER_TOKEN = 4
PAGE_SIZE = 12
# The simulated reviewer corrects a confirmed hit's times if an edge is farther than this from the token's.
MAX_EDGE_ERROR_MS = 200
EXAMPLE_HIT_COUNT = 5
FOLD_COUNT = 3


@dataclass(frozen=True)
class Task:
    """A task is a `ranker` of recordings without their glosses, and the true tokens of each gloss to search for."""

    ranker: CorpusRanker
    tokens_by_gloss: dict[str, list[Decision]]


def build_task(model: Model, test_recordings: Sequence[TrackedRecording], tracker: Tracker) -> Task:
    """Return the task of finding, in `test_recordings`, the glosses that have enough references in `model`."""
    reference_counts = count_glosses(model.references)
    unglossed_recordings = []
    tokens_by_gloss = defaultdict(list)
    for recording in test_recordings:
        media = recording.signer.media
        unglossed_recording = SignerRecording(recording.path, Signer("", "", media=media), media)
        unglossed_recordings.append(unglossed_recording)
        for token in recording.usable_tokens:
            if reference_counts[token.value] >= MIN_REFERENCE_COUNT:
                tokens_by_gloss[token.value].append(Decision(unglossed_recording, token, token.value))
    return Task(create_ranker(model, unglossed_recordings, tracker), tokens_by_gloss)


def iter_tasks(split: Split, tracker: Tracker, *, cross_validate: bool) -> Iterator[Task]:
    """Yield the test task of `split`, or a task for each fold of its reference recordings."""
    model = Model.from_pretrained()
    recordings = load_recordings(split.reference_paths)
    references = {recording: build_references(model, DefaultRecipe(), recording) for recording in recordings}
    for test_recordings in list_folds(recordings) if cross_validate else [load_recordings(split.test_paths)]:
        fold_references = [references[recording] for recording in recordings if recording not in test_recordings]
        yield build_task(model.add_references(fold_references), test_recordings, tracker)


def count_found_tokens(ranker: CorpusRanker, tokens: Sequence[Decision], *, has_feedback: bool) -> int:
    """Return how many of `tokens`, which have one gloss, are among the hits. The decisions are undone at the end."""
    gloss = tokens[0].gloss
    hit_count = HITS_PER_TOKEN * len(tokens)
    remaining_tokens = list(tokens)
    confirmations = []
    rejections = []
    for page in batched(range(hit_count), PAGE_SIZE if has_feedback else hit_count, strict=False):
        for match in ranker.rank_gloss(gloss, len(page)):
            token = _find_token(match, remaining_tokens)
            decision = Decision(match.recording, match, gloss)
            if token:
                remaining_tokens.remove(token)
            if has_feedback and token:
                edge_error_ms = max(abs(token.span.start_ms - match.start_ms), abs(token.span.end_ms - match.end_ms))
                confirmations.append(token if edge_error_ms > MAX_EDGE_ERROR_MS else decision)
                ranker.add_reference(confirmations[-1])
            elif has_feedback:
                rejections.append(decision)
                ranker.add_rejection(decision)
    for decision in confirmations:
        ranker.remove_reference(decision)
    for decision in rejections:
        ranker.remove_rejection(decision)
    return len(tokens) - len(remaining_tokens)


def describe_recall(tasks: Sequence[Task]) -> str:
    """Describe the fraction of the tokens of `tasks` that are found, without and with feedback."""
    searches = [(task.ranker, tokens) for task in tasks for tokens in task.tokens_by_gloss.values()]
    token_count = sum(len(tokens) for _, tokens in searches)
    recall, feedback_recall = (
        sum(count_found_tokens(*search, has_feedback=has_feedback) for search in searches) / token_count
        for has_feedback in (False, True)
    )
    expected_count = sum(
        match.confidence
        for ranker, tokens in searches
        for match in ranker.rank_gloss(tokens[0].gloss, HITS_PER_TOKEN * len(tokens))
    )
    return (
        f"{recall:.1%} of {token_count} tokens from search alone, where the confidences predict "
        f"{expected_count / token_count:.1%}, and {feedback_recall:.1%} with feedback"
    )


def describe_example_precision(split: Split, tracker: Tracker) -> str:
    """Search the reference recordings of `split` by example, and describe the precision."""
    model = Model.from_pretrained()
    tokens_by_gloss = defaultdict(list)
    motions = {}
    for recording in load_recordings(split.reference_paths):
        media = recording.signer.media
        unglossed_recording = SignerRecording(recording.path, replace(recording.signer, tokens=()), media)
        motions[unglossed_recording] = recording.motion
        for token in recording.usable_tokens:
            tokens_by_gloss[token.value].append(Decision(unglossed_recording, token, token.value))
    ranker = create_ranker(model, list(motions), tracker)

    outcomes = Counter()
    for query, *tokens in tokens_by_gloss.values():
        if len(tokens) >= EXAMPLE_HIT_COUNT:
            frames = motions[query.recording].convert_to_frames([query.span])
            matches = ranker.rank_example(
                DefaultRecipe().embed_spans(model, motions[query.recording], frames),
                frames.lengths[0],
                EXAMPLE_HIT_COUNT,
                include_glossed=True,
                excluded_spans={query.recording: [query.span]},
            )
            outcomes.update(_find_token(match, tokens) is not None for match in matches)
    return f"{outcomes[True] / outcomes.total():.0%} of {outcomes.total()} hits by example, with no references"


def create_ranker(model: Model, recordings: Sequence[SignerRecording], tracker: Tracker) -> CorpusRanker:
    index_cache = IndexCache(model, tracker)
    return CorpusRanker(index_cache.load_recordings(recordings, SkipLog(NULL_PROGRESS)), index_cache)


def list_folds(recordings: Sequence[TrackedRecording]) -> list[list[TrackedRecording]]:
    """Divide the `recordings` that were held out of pretraining into folds, by signer if there are enough signers."""
    recordings = select_held_out(recordings)
    recordings_by_signer = defaultdict(list)
    for recording in recordings:
        recordings_by_signer[recording.signer.name].append(recording)
    groups = list(recordings_by_signer.values())
    if len(groups) < FOLD_COUNT:
        groups = [[recording] for recording in recordings]
    return [[recording for group in groups[index::FOLD_COUNT] for recording in group] for index in range(FOLD_COUNT)]


def _find_token(match: Match, tokens: Sequence[Decision]) -> Decision | None:
    """Return the first of `tokens` that `match` overlaps enough to be correct, or None."""
    for token in tokens:
        if token.recording is match.recording and compute_iou(token.span, match) >= MIN_IOU:
            return token
    return None


def main() -> None:
    """Print the results on each split."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cross-validate", action="store_true", help="Search folds of the reference recordings.")
    arguments = parser.parse_args()
    with start_tracker() as tracker:
        for split in get_development_splits():
            tasks = list(iter_tasks(split, tracker, cross_validate=arguments.cross_validate))
            print(f"{split.name}: {describe_recall(tasks)}; {describe_example_precision(split, tracker)}")


if __name__ == "__main__":
    main()
