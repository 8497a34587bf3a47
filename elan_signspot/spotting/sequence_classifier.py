"""A sequence classifier scores consecutive signs of one signer together, so that each is context for the others."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from elan_signspot.core.arrays import Floats, Ints
from elan_signspot.models.references import References
from elan_signspot.spotting.bigram_model import BigramModel
from elan_signspot.spotting.classifier import LdaClassifier
from elan_signspot.spotting.label_propagation import propagate_scores


@dataclass(frozen=True, eq=False)
class SequenceClassifier:
    """This applies label propagation, and then the bigrams of `all_references`, to the scores of `classifier`."""

    classifier: LdaClassifier
    all_references: Sequence[References]

    @classmethod
    def from_references(cls, all_references: Sequence[References]) -> Self:
        """Fit a classifier to `all_references`."""
        return cls(LdaClassifier(all_references), all_references)

    @cached_property
    def _bigram_model(self) -> BigramModel:
        return BigramModel(self.all_references, self.classifier.labels)

    def compute_scores(self, vectors: Floats, frame_counts: Ints, gap_frames: Ints | int = 0) -> Floats:
        """Return scores of shape (span_count, gloss_count) for spans with these `vectors` and `frame_counts`.

        The spans are in time order, with `gap_frames` (span_count - 1,) between them.
        """
        scores = propagate_scores(self.classifier.compare_spans(vectors, frame_counts))
        return self._bigram_model.rescore_sequence(scores, gap_frames)
