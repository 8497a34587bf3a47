"""Linguistic distance: the number of phonological properties in which two signs differ.

See Hollain (2023), sections 3.2.1 and 4.9.4.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from elan_signspot.core.arrays import Bools, Ints
from elan_signspot.core.lexicon import PHONOLOGY_PROPERTIES
from elan_signspot.dataset.dataset import Dataset

_MISSING_CODE = 0


@dataclass(frozen=True)
class RelatedSignDistances:
    """Measures of how close related signs are, with one entry per pair of a sign and a related sign."""

    ranks: list[int]
    """The number of other signs that are strictly closer than the related sign, so 0 is best."""
    distances: list[int]


class Phonology:
    """A table of phonological properties, with one row per sign.

    `values_by_gloss` has one value per property of PHONOLOGY_PROPERTIES, empty if it is missing. A missing value
    differs from every specified value. It differs from another missing value only if `missing_values_differ`.
    """

    def __init__(self, values_by_gloss: Mapping[str, Sequence[str]], *, missing_values_differ: bool = False) -> None:
        self.glosses = list(values_by_gloss)
        self._missing_values_differ = missing_values_differ
        self._row_by_gloss = {gloss: row for row, gloss in enumerate(self.glosses)}
        # The empty string sorts first, so an extra row of empty strings guarantees that it gets _MISSING_CODE.
        values = np.array([[""] * len(PHONOLOGY_PROPERTIES), *values_by_gloss.values()])
        _, codes = np.unique(values, return_inverse=True)
        self._codes = codes.reshape(values.shape)[1:].astype(np.int32)

    def __contains__(self, gloss: str) -> bool:
        return gloss in self._row_by_gloss

    @property
    def is_missing(self) -> Bools:
        """Whether each value is missing, shape (sign_count, property_count)."""
        return self._codes == _MISSING_CODE

    def get_rows(self, glosses: Sequence[str]) -> Ints:
        """Return the row index of each of `glosses`."""
        return np.array([self._row_by_gloss[gloss] for gloss in glosses], int)

    def compare_properties(self, gloss: str, rows: Ints) -> Bools:
        """Return which properties of the signs in `rows` differ from `gloss`, shape (len(rows), property_count)."""
        gloss_codes = self._codes[self._row_by_gloss[gloss]]
        is_different = self._codes[rows] != gloss_codes
        if self._missing_values_differ:
            is_different |= gloss_codes == _MISSING_CODE
        return is_different

    def compute_distances(self, gloss: str, rows: Ints) -> Ints:
        """Return the linguistic distance from `gloss` to each sign in `rows`."""
        return self.compare_properties(gloss, rows).sum(axis=1)

    def compute_distance_histogram(self) -> Ints:
        """Return the number of unordered pairs of signs at each distance, shape (property_count + 1,)."""
        pair_counts = np.zeros(len(PHONOLOGY_PROPERTIES) + 1, int)
        for row, gloss in enumerate(self.glosses):
            pair_counts += np.bincount(self.compute_distances(gloss, np.arange(row)), minlength=len(pair_counts))
        return pair_counts

    def measure_related_signs(self, related_by_gloss: Mapping[str, Sequence[str]]) -> RelatedSignDistances:
        """Measure each pair in `related_by_gloss`. Related glosses that are not in the table are ignored."""
        all_rows = np.arange(len(self.glosses))
        result = RelatedSignDistances(ranks=[], distances=[])
        for gloss, related_glosses in related_by_gloss.items():
            distances = self.compute_distances(gloss, all_rows)
            other_distances = np.delete(distances, self._row_by_gloss[gloss])
            for related_gloss in related_glosses:
                if related_gloss in self and related_gloss != gloss:
                    distance = distances[self._row_by_gloss[related_gloss]]
                    result.ranks.append(int((other_distances < distance).sum()))
                    result.distances.append(int(distance))
        return result


def load_phonology(dataset: Dataset) -> Phonology | None:
    """Return the phonology in the lexicon of `dataset`, or None if it has none or no Signbank was given.

    The lexicon can also contain phonology that is stored in a model. That alone must not change the protocol.
    """
    values_by_gloss = dataset.lexicon.get_phonology_by_gloss() if dataset.has_signbank else {}
    return Phonology(values_by_gloss) if values_by_gloss else None
