"""Move the selected suggestions to the gloss tiers of the same EAF or of its original."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.intervals import IntervalSet, sort_by_time
from elan_signspot.core.lexicon import Lexicon
from elan_signspot.core.recording import DEFAULT_SIGNER_NAME, Signer, TierHand, is_hand_pair
from elan_signspot.corpus.gloss_tiers import GlossTier, find_gloss_tiers
from elan_signspot.corpus.provenance import Provenance, ReviewStatus, read_acceptance_records
from elan_signspot.corpus.signers import read_signers
from elan_signspot.corpus.tier_conventions import is_role
from elan_signspot.formats import eaf_editing
from elan_signspot.formats.eaf import Eaf
from elan_signspot.reviewing.accept_result import AcceptResult
from elan_signspot.reviewing.acceptance_filter import AcceptanceFilter
from elan_signspot.reviewing.gloss_selection import GlossSelection, build_document_lexicon
from elan_signspot.reviewing.gloss_writer import Conflict, GlossTierWriter, PendingGloss
from elan_signspot.reviewing.overlaps import is_same_sign
from elan_signspot.reviewing.suggestion_records import read_suggestion_header
from elan_signspot.reviewing.suggestion_state import SuggestionState, read_review_state
from elan_signspot.reviewing.tier_editors import restore_times
from elan_signspot.reviewing.tier_schema import NOTICE_TIER, TierSet, format_signer_label

type _TierPatterns = tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class _SuggestedGloss(PendingGloss):
    """A gloss to insert, with the suggestion that it comes from."""

    suggestion: SuggestionState


@dataclass(kw_only=True)
class Acceptor:
    """Edits the tree of `target` to hold the accepted suggestions of `source`, and counts them in `result`.

    If `target` is `source`, the suggestions are moved. Otherwise they are merged into `target`, along with the glosses
    that were accepted in `source` earlier, and `source` is unchanged.
    """

    source: Eaf
    target: Eaf
    selection: AcceptanceFilter
    tier_patterns: _TierPatterns
    """If it is empty, the patterns that `spot` was given for each signer apply."""
    lexicon: Lexicon
    result: AcceptResult

    def __post_init__(self) -> None:
        self._is_merge = self.target is not self.source
        self._patterns_by_signer = {} if self.tier_patterns else read_suggestion_header(self.source).patterns_by_signer
        gloss_tiers = find_gloss_tiers(self.target, self.tier_patterns)
        self._signers_by_patterns = {self.tier_patterns: read_signers(self.target, self.tier_patterns)}
        for patterns in self._patterns_by_signer.values():
            # The tiers may have been renamed since.
            with suppress(SignSpotError):
                gloss_tiers += find_gloss_tiers(self.target, patterns)
                self._signers_by_patterns[patterns] = read_signers(self.target, patterns)
        self._writer = GlossTierWriter(self.target, gloss_tiers, self.lexicon)
        names = self.selection.glosses
        lexicon = build_document_lexicon(self.source, self.lexicon, self.tier_patterns) if names else self.lexicon
        self._gloss_selection = GlossSelection(names, lexicon)

    def accept_suggestions(self) -> None:
        """Accept everything that `selection` includes. Call it once."""
        suggested_glosses = self._list_suggested_glosses()
        signers = [signer for signers in self._signers_by_patterns.values() for signer in signers]
        self.selection.register_signers([*signers, *(gloss.signer for gloss in suggested_glosses)])

        if self._is_merge:
            for sign in _group_hands(self._iter_previously_accepted()):
                if self._is_selected(sign):
                    self._insert_sign(sign)
        else:
            # In a merge, the reviewer has seen only `source`, so a gloss in `target` is confirmed only as a duplicate.
            self._confirm_bulk_glosses(signers)
        removable_ids = self._insert_suggestions(suggested_glosses)
        self._writer.write_changes()
        self.selection.matched_glosses.update(self._gloss_selection.matched_names)

        if not self._is_merge:
            eaf_editing.remove_annotations(self.source, removable_ids)
            notice_tiers = [name for name in self.source.get_tier_elements() if name.startswith(NOTICE_TIER)]
            eaf_editing.remove_tiers(self.source, notice_tiers)

    def _list_suggested_glosses(self) -> list[_SuggestedGloss]:
        suggestions = read_review_state(self.source).list_suggestions()
        signer_labels = {suggestion.tier_set.signer_label for suggestion in suggestions}
        signer_by_label = {label: self._resolve_signer(label) for label in signer_labels}
        vocabulary_by_tier = {tier.name: tier.vocabulary for tier in self.source.tiers}
        return [
            _SuggestedGloss(
                start_ms=suggestion.annotation.start_ms,
                end_ms=suggestion.annotation.end_ms,
                value=suggestion.gloss,
                signer=signer_by_label[suggestion.tier_set.signer_label],
                hand=suggestion.tier_set.hand,
                status=self.selection.get_review_status(suggestion),
                vocabulary_id=suggestion.vocabulary_id,
                vocabulary=vocabulary_by_tier[suggestion.tier_set.gloss_tier],
                suggestion=suggestion,
            )
            for suggestion in suggestions
        ]

    def _resolve_signer(self, label: str) -> Signer:
        """Return the target's signer for the `label` in a tier name. One without gloss tiers is created."""
        patterns = self._patterns_by_signer.get(label, self.tier_patterns)
        signers = self._signers_by_patterns.get(patterns, self._signers_by_patterns[self.tier_patterns])
        for signer in signers:
            if TierSet(label, TierHand.ANY).is_owned_by(signer, is_only_signer=len(signers) == 1):
                return signer
        return create_signer(label)

    def _is_selected(self, sign: Sequence[PendingGloss]) -> bool:
        return self._gloss_selection.includes_gloss(sign[0].value) and self.selection.is_sign_selected(sign)

    def _confirm_bulk_glosses(self, signers: Sequence[Signer]) -> None:
        reviewed_intervals = self.selection.reviewed_intervals
        if reviewed_intervals is None:
            return
        confirmed_count = 0
        for signer in filter(self.selection.is_signer_selected, signers):
            # One tier at a time, because the other hand may have a gloss that is not selected.
            for tier_name in signer.tiers:
                intervals = IntervalSet(
                    annotation
                    for annotation in self.target.read_annotations(tier_name)
                    if self._gloss_selection.includes_gloss(annotation.value)
                    and reviewed_intervals.contains_midpoint(annotation)
                )
                tier_signer = replace(signer, tiers=(tier_name,))
                confirmed_count += self._writer.confirm_bulk_glosses(
                    intervals if self.selection.glosses else reviewed_intervals, [tier_signer]
                )
        if confirmed_count:
            self.result.accepted[ReviewStatus.CONFIRMED] += confirmed_count

    def _iter_source_tiers(self) -> Iterator[tuple[Signer, GlossTier]]:
        """Yield each gloss tier of `source` once, with its signer."""
        seen_names = set[str]()
        for patterns in reversed(self._signers_by_patterns):
            gloss_tiers = {gloss_tier.tier.name: gloss_tier for gloss_tier in find_gloss_tiers(self.source, patterns)}
            for signer in read_signers(self.source, patterns):
                yield from ((signer, gloss_tiers[name]) for name in signer.tiers if name not in seen_names)
                seen_names.update(signer.tiers)

    def _iter_previously_accepted(self) -> Iterator[PendingGloss]:
        """Yield the glosses that were accepted in `source`. Count its other glosses that `target` lacks as skipped."""
        provenance = Provenance(read_acceptance_records(self.source))
        skip_reason = f"glosses that are only on the gloss tiers of {self.source.path.name}, and were no suggestions"
        for source_signer, gloss_tier in self._iter_source_tiers():
            tier = gloss_tier.tier
            is_in_target = tier.name in self.target.get_tier_elements()
            target_intervals = IntervalSet(self.target.read_annotations(tier.name) if is_in_target else ())
            convention = gloss_tier.convention
            hands = (TierHand.RIGHT, TierHand.LEFT) if convention.is_both_hands else (convention.hand,)
            target_signer = self._resolve_signer(format_signer_label(source_signer))
            for annotation in self.source.read_annotations(tier.name):
                record = provenance.find_record(annotation)
                if record is None:
                    if annotation.value.strip() and not target_intervals.overlaps(annotation):
                        self.result.left[skip_reason] += 1
                    continue
                is_untimed = tier.stereotype == "Symbolic_Subdivision"
                span = restore_times(annotation, provenance) if is_untimed else annotation
                is_newly_reviewed = record.status is ReviewStatus.BULK and not self.selection.is_bulk
                for hand in hands:
                    yield PendingGloss(
                        start_ms=span.start_ms,
                        end_ms=span.end_ms,
                        value=annotation.value,
                        signer=target_signer,
                        hand=hand,
                        status=ReviewStatus.CONFIRMED if is_newly_reviewed else record.status,
                        vocabulary_id=annotation.vocabulary_id,
                        vocabulary=tier.vocabulary,
                    )

    def _insert_suggestions(self, glosses: Iterable[_SuggestedGloss]) -> set[str]:
        """Insert the selected `glosses`, and return the IDs to remove from the suggestion tiers."""
        removable_ids = set[str]()
        # Of overlapping signs the first one wins, so edited ones come first, then the most confident.
        for sign in sorted(_group_hands(glosses), key=lambda sign: min(map(_rank_gloss, sign))):
            if not self._is_selected(sign):
                continue
            hands = [gloss.suggestion for gloss in sign]
            if skip_reason := self.selection.get_skip_reason(hands, self.lexicon):
                self.result.left[skip_reason] += len(hands)
            elif self._insert_sign(sorted(sign, key=_rank_gloss)):
                removable_ids.update(annotation_id for hand in hands for annotation_id in hand.list_removable_ids())
        return removable_ids

    def _insert_sign(self, glosses: Sequence[PendingGloss]) -> bool:
        """Insert and count the `glosses` of one sign. Return False if it has a conflict."""
        outcome = self._writer.insert_sign(glosses, restore_deleted=not self._is_merge)
        if isinstance(outcome, Conflict):
            self.result.conflicts.append(outcome)
            return False
        self.result.accepted.update(outcome)
        return True


def create_signer(name: str) -> Signer:
    """Return a signer without tiers, for whom `name` is the role or else the participant."""
    if is_role(name):
        return Signer(role=name, participant="")
    return Signer(role="", participant=name.removesuffix(DEFAULT_SIGNER_NAME))


def _rank_gloss(gloss: _SuggestedGloss) -> tuple[bool, float]:
    return not gloss.suggestion.is_edited, -gloss.suggestion.confidence


def _group_hands[G: PendingGloss](glosses: Iterable[G]) -> list[list[G]]:
    """Group the `glosses` that have a duration into signs: equal glosses on a signer's two hands at the same time."""
    signs: list[list[G]] = []
    last_sign_by_gloss: dict[tuple[str, str], list[G]] = {}
    for gloss in sort_by_time(glosses):
        if gloss.start_ms >= gloss.end_ms:
            continue
        key = gloss.signer.name, gloss.value
        sign = last_sign_by_gloss.get(key, [])
        if len(sign) == 1 and is_hand_pair(sign[0].hand, gloss.hand) and is_same_sign(sign[0], gloss):
            sign.append(gloss)
        else:
            signs.append([gloss])
            last_sign_by_gloss[key] = signs[-1]
    return signs
