"""This module finds pairs of glosses whose tokens resemble each other about as much as the tokens of each gloss do."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from elan_signspot.models.references import References
from elan_signspot.spotting.classifier import LdaClassifier

MIN_TOKEN_COUNT = 3
# On the reference recordings, this flags 10 to 19 pairs per corpus, and 29 to 75% of the glosses split on purpose.
MIN_SIMILARITY = 0.8
# The tokens of a gloss can be unrelated, and a mean cosine near 0 must not become a divisor.
_MIN_WITHIN_COSINE = 0.15


@dataclass(frozen=True)
class GlossPair:
    """These two glosses may be one sign."""

    glosses: tuple[str, str]
    similarity: float
    """The mean cosine between their tokens, over the geometric mean of that within each gloss. One sign has about 1."""


def find_similar_glosses(
    all_references: Sequence[References], classifier: LdaClassifier | None = None
) -> list[GlossPair]:
    """Return the pairs of glosses in `all_references` that reach MIN_SIMILARITY, most similar first.

    A `classifier` saves the time of a fit. It must have been fitted to exactly `all_references`.
    """
    all_references = [references for references in all_references if references.glosses]
    if not all_references:
        return []
    classifier = classifier or LdaClassifier(all_references)
    vector_sum = np.sum([references.vectors.sum(axis=0, dtype=np.float32) for references in all_references], axis=0)
    mean_vector = (vector_sum / classifier.counts.sum()).astype(np.float32)
    sums = np.zeros((len(classifier.glosses), len(mean_vector)), np.float32)
    for references in all_references:
        vectors = classifier.project_vectors(references.vectors - mean_vector)
        # np.add.at is much slower than this loop.
        for gloss, vector in zip(references.glosses, vectors, strict=True):
            sums[classifier.labels[gloss]] += vector

    labels = np.flatnonzero(classifier.counts >= MIN_TOKEN_COUNT)
    counts = classifier.counts[labels].astype(np.float32)
    sums = sums[labels]
    # The squared norm of a sum of unit vectors is their count, plus the cosine of each ordered pair.
    within_cosines = (np.vecdot(sums, sums) - counts) / (counts * (counts - 1))
    scaled_means = sums / (counts * np.sqrt(within_cosines.clip(min=_MIN_WITHIN_COSINE)))[:, None]
    similarities = np.triu(scaled_means @ scaled_means.T, k=1)
    glosses = [classifier.glosses[label] for label in labels]
    pairs = [
        GlossPair((glosses[row], glosses[column]), float(similarities[row, column]))
        for row, column in np.argwhere(similarities >= MIN_SIMILARITY)
    ]
    return sorted(pairs, key=lambda pair: -pair.similarity)
