"""Label propagation shares evidence between the unglossed spans of one recording that look like the same sign.

A signer's repetitions of a sign resemble each other more than they resemble other signers' references, and their
errors are partly independent.
"""

import numpy as np

from elan_signspot.core.arrays import Floats, select_top_k
from elan_signspot.spotting.classifier import GlossComparison

# The next three constants were chosen by cross-validation.
NEIGHBOR_COUNT = 3
# A neighbor's weight is exponential in this multiple of how much nearer it is than the two spans' nearest glosses.
NEIGHBOR_SHARPNESS = 12
# At most this fraction of a span's scores comes from its neighbors.
MAX_NEIGHBOR_SHARE = 0.6


def propagate_scores(comparison: GlossComparison) -> Floats:
    """Return the scores of `comparison`, with each span's row moved toward those of its nearest spans."""
    scores = comparison.scores
    cosines = comparison.projected_vectors @ comparison.projected_vectors.T
    np.fill_diagonal(cosines, -np.inf)
    neighbors = select_top_k(cosines, NEIGHBOR_COUNT)

    # Where the references include the signer, they are as near as the neighbors, which then add little.
    gloss_cosines = comparison.centroid_cosines.max(axis=1)
    # A neighbor that is far from every gloss must not lower this baseline, or unknown signs would dilute a good match.
    baselines = (gloss_cosines[:, None] + np.maximum(gloss_cosines[:, None], gloss_cosines[neighbors])) / 2
    margins = np.take_along_axis(cosines, neighbors, axis=1) - baselines
    weights = np.exp(NEIGHBOR_SHARPNESS * margins)
    weights *= MAX_NEIGHBOR_SHARE / (1 + weights.sum(axis=1, keepdims=True))

    new_scores = (1 - weights.sum(axis=1, keepdims=True)) * scores
    for rank_neighbors, rank_weights in zip(neighbors.T, weights.T, strict=True):
        new_scores += rank_weights[:, None] * scores[rank_neighbors]
    return new_scores
