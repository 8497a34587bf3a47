"""Compare confirmations and relabels with a saved EAF, to tell a person's later edits from an overwritten file."""

from collections.abc import Sequence
from contextlib import suppress
from enum import Enum, auto

from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.recording import Signer
from elan_signspot.formats.eaf import Eaf
from elan_signspot.review_app.decisions import Confirm, Relabel
from elan_signspot.review_app.documents import DocumentSigners, ReviewDocument
from elan_signspot.review_app.journal import JournalEntry
from elan_signspot.reviewing.gloss_edits import GlossEdit
from elan_signspot.reviewing.gloss_finder import GlossFinder
from elan_signspot.reviewing.overlaps import is_same_sign
from elan_signspot.reviewing.tier_selection import TierSelector


class Presence(Enum):
    """This is what an EAF has at the span of a decision."""

    PRESENT = auto()
    REPLACED = auto()
    """The gloss was moved, changed or replaced."""
    MISSING = auto()
    """The EAF is as if the decision had not been made."""


def compare_entries(document: ReviewDocument, eaf: Eaf, entries: Sequence[JournalEntry]) -> dict[int, Presence]:
    """Return the presence in `eaf` of the confirmations and relabels among `entries`, by ID."""
    comparison = _Comparison(document, eaf)
    presence_by_id = {}
    decision_by_id: dict[int, Confirm | Relabel] = {}
    for entry in entries:
        if isinstance(entry.decision, Confirm | Relabel):
            decision_by_id[entry.id] = entry.decision
            presence_by_id[entry.id] = comparison.compare_decision(entry.decision, entry.outcome.edits)

    # A token that was relabeled has only the last gloss of its chain of decisions.
    links = _link_relabels(decision_by_id)
    for earlier_id, later_id in reversed(links):
        if presence_by_id[later_id] is Presence.PRESENT:
            presence_by_id[earlier_id] = Presence.PRESENT
    for earlier_id, later_id in links:
        if presence_by_id[earlier_id] is Presence.MISSING:
            presence_by_id[later_id] = Presence.MISSING
    return presence_by_id


def _link_relabels(decision_by_id: dict[int, Confirm | Relabel]) -> list[tuple[int, int]]:
    """Return the ID of each decision whose result a later one relabels, with the ID of that, in the order of IDs."""
    links = []
    ids_by_result: dict[tuple[int, str], list[int]] = {}
    for entry_id, decision in decision_by_id.items():
        if isinstance(decision, Relabel):
            earlier_ids = ids_by_result.get((decision.recording, decision.gloss), [])
            links += [
                (earlier_id, entry_id)
                for earlier_id in earlier_ids
                if is_same_sign(decision_by_id[earlier_id].span, decision.span)
            ]
        ids_by_result.setdefault((decision.recording, decision.resulting_gloss), []).append(entry_id)
    return links


class _Comparison:
    """A comparison looks single decisions up in `eaf`."""

    def __init__(self, document: ReviewDocument, eaf: Eaf) -> None:
        self._document = document
        self._finder = GlossFinder(eaf)
        self._signers = DocumentSigners(document, eaf)
        self._selector = TierSelector(eaf, self._signers.gloss_tiers)

    def compare_decision(self, decision: Confirm | Relabel, edits: Sequence[GlossEdit]) -> Presence:
        """Return the presence of `decision`, which was written as `edits` if there are any."""
        signer = self._signers.get_signer(decision.recording)
        lexicon = self._document.lexicon
        if self._finder.find_token(signer, decision.span, decision.resulting_gloss, lexicon):
            return Presence.PRESENT
        if isinstance(decision, Relabel):
            has_previous_gloss = self._finder.find_token(signer, decision.span, decision.gloss, lexicon)
            return Presence.MISSING if has_previous_gloss else Presence.REPLACED

        gloss_edits = [edit for edit in edits if edit.value]
        if any(self._finder.has_accepted_annotation(edit.tier, edit.annotation_id, edit.span) for edit in gloss_edits):
            return Presence.REPLACED
        tier_names = {edit.tier for edit in gloss_edits} | self._select_tiers(signer, decision)
        # A file that has the record was edited after the write. In any other, the other hand's gloss may be older.
        if any(self._finder.has_record(edit.tier, edit.annotation_id, edit.span) for edit in gloss_edits):
            tier_names.update(signer.tiers)
        is_glossed = any(self._finder.find_glosses(tier_name, decision.span) for tier_name in tier_names)
        return Presence.REPLACED if is_glossed else Presence.MISSING

    def _select_tiers(self, signer: Signer, decision: Confirm) -> set[str]:
        """Return the names of the tiers that `decision` would be written to now."""
        hands = self._document.select_hands(decision.recording, decision.hand)
        with suppress(SignSpotError):
            return {self._selector.select_tier(signer, hand) for hand in hands}
        return set()
