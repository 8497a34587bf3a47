"""Complete a typed prefix to the glosses that are most probable for a span.

The classifier's score includes a frequency prior. In cross-validation, frequency, recency and bigram priors on top
saved about 0.03 inputs per gloss, so there are none.
"""

import heapq
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache

import numpy as np

from elan_signspot.core.intervals import Span
from elan_signspot.core.lexicon import normalize_text
from elan_signspot.core.track import FRAME_MS
from elan_signspot.dataset.dataset import SignerRecording
from elan_signspot.retrieval.corpus_ranker import CorpusRanker
from elan_signspot.spotting.confidence import INVERSE_TEMPERATURE

COMPLETION_COUNT = 5
# In a dictionary, every gloss can have a single reference, for which the Good-Turing estimate would be 1.
MAX_UNREFERENCED_PROBABILITY = 0.5

_MAX_CACHED_GLOSSES = 2**15


def estimate_gloss_probabilities(
    ranker: CorpusRanker, recording: SignerRecording, span: Span, vocabulary: Iterable[str]
) -> dict[str, float]:
    """Return the probability that `span` of `recording` is a token of each gloss of `ranker` and of `vocabulary`.

    The glosses without a reference share the Good-Turing estimate of the probability of an unseen gloss. The others
    share the rest by the softmax of their scores, or by their reference counts if no hand is detected in `span`.
    """
    unreferenced_glosses = set(vocabulary).difference(ranker.glosses)
    classifier = ranker.classifier
    if not classifier:
        return {gloss: 1 / len(unreferenced_glosses) for gloss in unreferenced_glosses}

    vector = ranker.embed_span(recording, span)
    if vector is None:
        weights = classifier.counts.astype(float)
    else:
        frame_count = max(1, round((span.end_ms - span.start_ms) / FRAME_MS))
        (scores,) = classifier.compute_scores(vector[None], np.array([frame_count]))
        weights = np.exp(INVERSE_TEMPERATURE * (scores - scores.max()))
    singleton_fraction = float((classifier.counts == 1).sum() / classifier.counts.sum())
    unreferenced_probability = min(singleton_fraction, MAX_UNREFERENCED_PROBABILITY) if unreferenced_glosses else 0
    probabilities = (1 - unreferenced_probability) * weights / weights.sum()
    return {
        **dict(zip(classifier.glosses, probabilities.tolist(), strict=True)),
        **{gloss: unreferenced_probability / len(unreferenced_glosses) for gloss in unreferenced_glosses},
    }


def complete_prefix(
    prefix: str, probability_by_gloss: Mapping[str, float], passed_glosses: Collection[str] = ()
) -> list[str]:
    """Return at most COMPLETION_COUNT glosses that start with `prefix`, ignoring case and accents, best first.

    A gloss that is typed in full is first. `passed_glosses`, which the reviewer has seen and not chosen, follow all
    others. The last result is `prefix` itself, as a new gloss, unless a gloss differs from it in case at most.
    """
    prefix = normalize_text(prefix)
    caseless_prefix = prefix.casefold()
    folded_prefix = fold_text(prefix)

    def get_sort_key(gloss: str) -> tuple[bool, bool, bool, bool, float, str]:
        return (
            gloss != prefix,
            gloss.casefold() != caseless_prefix,
            fold_text(gloss) != folded_prefix,
            gloss in passed_glosses,
            -probability_by_gloss[gloss],
            gloss,
        )

    matches = [gloss for gloss in probability_by_gloss if fold_text(gloss).startswith(folded_prefix)]
    completions = heapq.nsmallest(COMPLETION_COUNT, matches, key=get_sort_key)
    if not prefix or (completions and completions[0].casefold() == caseless_prefix):
        return completions
    return [*completions[: COMPLETION_COUNT - 1], prefix]


@lru_cache(_MAX_CACHED_GLOSSES)
def fold_text(text: str) -> str:
    """Return `text` in lower case and without accents."""
    characters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(character for character in characters if not unicodedata.combining(character))
