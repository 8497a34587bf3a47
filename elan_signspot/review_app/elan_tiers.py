"""Arrange confirmed glosses as tiers that ELAN imports from a recognizer."""

from bisect import insort
from collections import defaultdict
from collections.abc import Iterable, Sequence
from operator import attrgetter

from elan_signspot.core.annotation import Annotation
from elan_signspot.core.recording import TierHand
from elan_signspot.corpus.copied_suggestions import REVIEWED_FIELD_NAME
from elan_signspot.corpus.tier_conventions import SIGNSPOT_TIER_PREFIX
from elan_signspot.review_app.decisions import Confirm, Relabel
from elan_signspot.review_app.documents import ReviewDocument
from elan_signspot.reviewing.overlaps import is_same_sign, trim_span
from elan_signspot.reviewing.tier_schema import TierSet, requires_tag


class ConfirmedTiers:
    """Collects one tier per signer and hand of `document`. ELAN would truncate annotations that overlap on a tier.

    `saved_signer_names` lists the signers of the saved EAF, whose order gives the number in a tier's tag.
    """

    def __init__(self, document: ReviewDocument, saved_signer_names: Sequence[str]) -> None:
        reviewed_names = (recording.signer.name for recording in document.recording_by_index.values())
        self._signer_names = list(dict.fromkeys([*saved_signer_names, *reviewed_names]))
        self._document = document
        self.annotations_by_tier = defaultdict[str, list[Annotation]](list)

    def add_decision(self, decision: Confirm | Relabel) -> str:
        """Add the resulting gloss of `decision` for all its hands, or else return the reason why it does not fit."""
        hands = self._document.select_hands(decision.recording, decision.hand)
        tier_names = [self._format_tier_name(decision.recording, hand) for hand in hands]
        if isinstance(decision, Relabel):
            # The token may be one that an earlier decision added, whatever hand the relabel states.
            tier_names = self._remove_token(decision) or tier_names
        gloss = Annotation(decision.start_ms, decision.end_ms, decision.resulting_gloss)
        addition_by_tier = {}
        for tier_name in tier_names:
            obstacles = [
                annotation for annotation in self.annotations_by_tier.get(tier_name, ()) if annotation.overlaps(gloss)
            ]
            if _find_token(obstacles, gloss):
                continue
            trimmed = trim_span(gloss, obstacles)
            if trimmed is None:
                values = ", ".join(obstacle.value for obstacle in obstacles)
                return f"{gloss.value} at {gloss.start_ms}-{gloss.end_ms} ms overlaps {values} on {tier_name}"
            addition_by_tier[tier_name] = trimmed
        for tier_name, annotation in addition_by_tier.items():
            insort(self.annotations_by_tier[tier_name], annotation, key=attrgetter("start_ms"))
        return ""

    def get_default_tier_name(self) -> str:
        """Return the name of the first signer's first tier."""
        index, recording = next(iter(self._document.recording_by_index.items()))
        return self._format_tier_name(index, recording.signer.layout.hands[0])

    def _remove_token(self, decision: Relabel) -> list[str]:
        """Remove the token that `decision` relabels, and return the names of the tiers that had it."""
        previous_gloss = Annotation(decision.start_ms, decision.end_ms, decision.gloss)
        tier_names = []
        for hand in self._document.recording_by_index[decision.recording].signer.layout.hands:
            tier_name = self._format_tier_name(decision.recording, hand)
            if token := _find_token(self.annotations_by_tier.get(tier_name, ()), previous_gloss):
                self.annotations_by_tier[tier_name].remove(token)
                tier_names.append(tier_name)
        return tier_names

    def _format_tier_name(self, recording_index: int, hand: TierHand) -> str:
        """Return a name that is not a suggestion tier's, so that copies from the tier count as reviewed."""
        signer = self._document.recording_by_index[recording_index].signer
        signer_number = 1 + self._signer_names.index(signer.name)
        tier_set = TierSet.from_signer(signer, hand, tag_number=signer_number if requires_tag(signer) else None)
        tag = f"{tier_set.tag}-ok_" if tier_set.tag else ""
        return f"{SIGNSPOT_TIER_PREFIX}{tag}{tier_set.signer_label}_{hand}_{REVIEWED_FIELD_NAME}"


def _find_token(annotations: Iterable[Annotation], gloss: Annotation) -> Annotation | None:
    return next(
        (
            annotation
            for annotation in annotations
            if annotation.value == gloss.value and is_same_sign(annotation, gloss)
        ),
        None,
    )
