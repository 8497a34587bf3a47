"""Decide which new suggestions and tracking gaps go on which tiers, given the review of the earlier ones."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from elan_signspot.core.annotation import Annotation, Hand, Spotting
from elan_signspot.core.intervals import IntervalSet, Span, sort_by_time
from elan_signspot.core.recording import Recording, Signer, TierHand, TierLayout
from elan_signspot.formats.eaf import Eaf
from elan_signspot.formats.eaf_editing import find_referenced_ids
from elan_signspot.reviewing.overlaps import SpanIndex, is_same_sign, trim_span
from elan_signspot.reviewing.suggestion_records import SuggestionRecord
from elan_signspot.reviewing.suggestion_state import ReviewState, SuggestionState
from elan_signspot.reviewing.tier_schema import format_gap_tier_name, is_gap_tier, is_generated_gap


@dataclass(frozen=True, kw_only=True)
class RunScope:
    """A scope states what a run looks for. The run replaces only the earlier suggestions that it includes."""

    glosses: frozenset[str] | None = None
    """The glosses as they are written on the signer's tiers. None includes every gloss."""
    includes_empty_segments: bool = True
    intervals: IntervalSet | None = None
    """None includes the whole recording."""

    def includes_suggestion(self, suggestion: Annotation) -> bool:
        """Return whether the run looks for `suggestion`, which is an empty segment if it has no value."""
        if self.intervals is not None and not self.intervals.overlaps(suggestion):
            return False
        if not suggestion.value:
            return self.includes_empty_segments
        return self.glosses is None or suggestion.value in self.glosses


FULL_SCOPE = RunScope()


@dataclass(frozen=True)
class TierPlan:
    """The changes to the SignSpot tiers of one signer. `suggestion_writer` applies them."""

    signer: Signer
    signer_number: int
    """The signer's position in the recording, from 1."""
    spottings: list[Spotting]
    """The new suggestions and empty segments, in the order in which they were given."""
    duplicate_count: int
    """The number of spottings that were dropped because of an earlier suggestion."""
    spottings_by_hand: dict[TierHand, list[Spotting]]
    """The contents of each tier that receives a spotting, or else one empty tier."""
    replaced_suggestions: list[SuggestionState]
    tracking_gaps: list[Annotation]
    """The gaps to add. They tell the reviewer that a lack of suggestions there does not mean a lack of signs."""
    replaced_gap_ids: set[str]


def plan_suggestion_tiers(
    state: ReviewState,
    recording: Recording,
    signer: Signer,
    *,
    spottings: Sequence[Spotting],
    tracking_gaps: Sequence[Annotation] | None,
    dominant_hand: Hand,
    replace_unchanged: bool,
    scope: RunScope = FULL_SCOPE,
) -> TierPlan:
    """Plan how to add `spottings` and `tracking_gaps` to the tiers of `signer`, without undoing any review.

    With `replace_unchanged`, they replace the gaps and the earlier suggestions in `scope` that nobody has edited.
    Otherwise all of those stay, as they must in ELAN, which can only add tiers. If `tracking_gaps` is None, the gap
    tier is unchanged.
    """
    history = _collect_history(state, signer, is_only_signer=len(recording.signers) == 1)
    if replace_unchanged:
        history.retain_out_of_scope(scope, spottings)
    else:
        history.mark_all_retained()
    new_spottings = _filter_new_spottings(spottings, history)

    replaced_gap_ids = set[str]()
    new_gaps = []
    if tracking_gaps is not None:
        if replace_unchanged:
            replaced_gap_ids = _find_replaceable_gaps(state.eaf, signer)
        retained_gaps = _read_gap_intervals(state.eaf, signer, excluded_ids=replaced_gap_ids)
        new_gaps = [gap for gap in tracking_gaps if not retained_gaps.overlaps(gap)]

    return TierPlan(
        signer=signer,
        signer_number=1 + [other_signer.name for other_signer in recording.signers].index(signer.name),
        spottings=new_spottings,
        duplicate_count=len(spottings) - len(new_spottings),
        spottings_by_hand=_assign_to_tiers(new_spottings, signer.layout, dominant_hand),
        replaced_suggestions=history.replaceable,
        tracking_gaps=new_gaps,
        replaced_gap_ids=replaced_gap_ids,
    )


@dataclass(frozen=True)
class _Rejection(Span):
    """The record of a suggestion that was deleted, edited or accepted."""

    record: SuggestionRecord

    def applies_to(self, spotting: Spotting) -> bool:
        """Return whether `spotting` would repeat the suggestion, or would offer its sign as an empty segment."""
        return is_same_sign(self, spotting) and (not spotting.is_labeled or self.record.may_have_gloss(spotting.gloss))


@dataclass
class _SuggestionHistory:
    """The earlier suggestions of one signer, grouped by their effect on new ones."""

    replaceable: list[SuggestionState] = field(default_factory=list)
    occupied_spans: list[Span] = field(default_factory=list)
    """Nothing new may overlap these."""
    unlabeled_spans: list[Span] = field(default_factory=list)
    """Empty segments that stay. A new gloss may overlap them, but not a new empty segment."""
    rejected: list[SuggestionRecord] = field(default_factory=list)
    """Neither the same gloss nor an empty segment is suggested again where these were."""

    def add_retained_span(self, span: Span, *, is_labeled: bool) -> None:
        """Register an earlier suggestion or empty segment that stays on its tier."""
        spans = self.occupied_spans if is_labeled else self.unlabeled_spans
        spans.append(span)

    def mark_all_retained(self) -> None:
        """Keep the replaceable suggestions instead of replacing them."""
        for suggestion in self.replaceable:
            self.add_retained_span(suggestion.annotation, is_labeled=bool(suggestion.annotation.value))
        self.replaceable = []

    def retain_out_of_scope(self, scope: RunScope, spottings: Iterable[Spotting]) -> None:
        """Keep the replaceable suggestions outside `scope`, except empty segments that one of `spottings` labels."""
        candidates = self.replaceable
        self.replaceable = []
        segments = []
        for suggestion in candidates:
            if scope.includes_suggestion(suggestion.annotation):
                self.replaceable.append(suggestion)
            elif suggestion.annotation.value:
                self.occupied_spans.append(suggestion.annotation)
            else:
                segments.append(suggestion)
        if not segments:
            return
        labeled_spottings = SpanIndex(
            spotting for spotting in _filter_new_spottings(spottings, self) if spotting.is_labeled
        )
        for segment in segments:
            span = segment.annotation
            if any(is_same_sign(span, spotting) for spotting in labeled_spottings.find_overlapping(span)):
                self.replaceable.append(segment)
            else:
                self.occupied_spans.append(span)


def _collect_history(state: ReviewState, signer: Signer, *, is_only_signer: bool) -> _SuggestionHistory:
    history = _SuggestionHistory()
    suggestions = list[SuggestionState]()
    for tier_set_state in state.tier_set_states:
        if tier_set_state.tier_set.is_owned_by(signer, is_only_signer=is_only_signer):
            suggestions += tier_set_state.suggestions
            history.rejected += tier_set_state.rejected_records

    rejected = set(history.rejected)
    for suggestion in suggestions:
        if suggestion.is_imported:
            history.add_retained_span(suggestion.annotation, is_labeled=bool(suggestion.annotation.value))
        # Changing one hand of a two-handed sign is a decision about the other hand too, so that one also stays.
        elif suggestion.intact_record and suggestion.intact_record not in rejected:
            history.replaceable.append(suggestion)
        else:
            history.occupied_spans.append(suggestion.annotation)

    for detail in state.imported_details:
        if detail.tier_set.is_owned_by(signer, is_only_signer=is_only_signer):
            history.add_retained_span(detail.span, is_labeled=detail.is_labeled)
    return history


def _filter_new_spottings(spottings: Iterable[Spotting], history: _SuggestionHistory) -> list[Spotting]:
    """Return the `spottings` that are not of an earlier suggestion's sign, trimmed to fit between the retained ones."""
    occupied_spans = SpanIndex(history.occupied_spans)
    unlabeled_spans = SpanIndex(history.unlabeled_spans)
    rejections = SpanIndex(_Rejection(record.start_ms, record.end_ms, record) for record in history.rejected)

    new_spottings = []
    for spotting in spottings:
        obstacles = occupied_spans.find_overlapping(spotting)
        if not spotting.is_labeled:
            obstacles += unlabeled_spans.find_overlapping(spotting)
        is_rejected = any(rejection.applies_to(spotting) for rejection in rejections.find_overlapping(spotting))
        if is_rejected or any(is_same_sign(spotting, obstacle) for obstacle in obstacles):
            continue
        trimmed_spotting = trim_span(spotting, obstacles)
        if trimmed_spotting is not None:
            new_spottings.append(trimmed_spotting)
    return new_spottings


def _assign_to_tiers(
    spottings: Iterable[Spotting], layout: TierLayout, dominant_hand: Hand
) -> dict[TierHand, list[Spotting]]:
    """Distribute `spottings` over the hands of `layout`. Of two that overlap on a tier, the earlier one is kept."""
    spottings_by_hand: dict[TierHand, list[Spotting]] = {hand: [] for hand in layout.hands}
    for spotting in sort_by_time(spottings):
        for hand in select_tier_hands(spotting.hand, layout, dominant_hand):
            tier_spottings = spottings_by_hand[hand]
            if not tier_spottings or not tier_spottings[-1].overlaps(spotting):
                tier_spottings.append(spotting)
    nonempty_tiers = {hand: tier_spottings for hand, tier_spottings in spottings_by_hand.items() if tier_spottings}
    return nonempty_tiers or {layout.hands[0]: []}


def select_tier_hands(hand: Hand, layout: TierLayout, dominant_hand: Hand) -> tuple[TierHand, ...]:
    """Return the hands of `layout` on whose tiers a sign with `hand` is glossed."""
    if len(layout.hands) == 1 or (hand is Hand.BOTH and layout.is_two_handed_on_both):
        return layout.hands
    active_hand = dominant_hand if hand is Hand.BOTH else hand
    if TierHand.DOMINANT in layout.hands:
        return (TierHand.DOMINANT if active_hand is dominant_hand else TierHand.NON_DOMINANT,)
    return (TierHand.RIGHT if active_hand is Hand.RIGHT else TierHand.LEFT,)


def _find_replaceable_gaps(eaf: Eaf, signer: Signer) -> set[str]:
    """Return the IDs of the written gaps that nobody has relabeled or referred to."""
    tier_name = format_gap_tier_name(signer)
    if tier_name not in eaf.get_tier_elements():
        return set()
    gap_ids = {gap.id for gap in eaf.read_annotations(tier_name) if is_generated_gap(tier_name, gap.value)}
    return gap_ids - find_referenced_ids(eaf, [tier_name])


def _read_gap_intervals(eaf: Eaf, signer: Signer, *, excluded_ids: set[str]) -> IntervalSet:
    return IntervalSet(
        gap
        for tier_name in eaf.get_tier_elements()
        if is_gap_tier(tier_name, signer)
        for gap in eaf.read_annotations(tier_name)
        if gap.id not in excluded_ids
    )
