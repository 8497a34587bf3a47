"""Apply a TierPlan: to an EAF for `spot`, or as plain tiers for ELAN to import."""

from collections.abc import Container, Sequence
from itertools import count

from elan_signspot.core.annotation import Annotation
from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.lexicon import Lexicon
from elan_signspot.core.recording import Signer, TierHand
from elan_signspot.formats import eaf_editing
from elan_signspot.formats.eaf import Eaf, Tier
from elan_signspot.reviewing.suggestion_records import (
    SuggestionHeader,
    SuggestionRecord,
    read_suggestion_header,
    write_suggestion_header,
)
from elan_signspot.reviewing.suggestion_state import SuggestionState
from elan_signspot.reviewing.tier_plan import TierPlan
from elan_signspot.reviewing.tier_schema import (
    SuggestionValues,
    TierSet,
    format_gap_tier_name,
    format_signer_label,
    requires_tag,
)
from elan_signspot.reviewing.tier_vocabulary import TierVocabulary

# The IDs of the linguistic types in the EAF.
_SUGGESTION_TYPE = "signspot-suggestion"
_DETAIL_TYPE = "signspot-detail"
_GAP_TYPE = "signspot-mark"


def write_suggestion_tiers(eaf: Eaf, plan: TierPlan, lexicon: Lexicon, tier_patterns: Sequence[str] = ()) -> None:
    """Apply `plan` to `eaf`, and update its records with the suggestions and the `tier_patterns` of their references.

    `lexicon` substitutes for a linked ECV that is unavailable.
    """
    header = _remove_suggestions(eaf, plan.replaced_suggestions)
    tier_by_name = {tier.name: tier for tier in eaf.tiers}
    has_suggestion_tiers = any(map(TierSet.from_tier_name, tier_by_name))
    template = next((tier_by_name[name] for name in plan.signer.tiers if name in tier_by_name), None)
    try:
        vocabulary = TierVocabulary.from_tier(eaf, template, lexicon)
    except SignSpotError:
        # A damaged ECV was reported when `lexicon` was loaded, and ELAN links a gloss without a CVE_REF by its text.
        vocabulary = TierVocabulary()
    for hand, spottings in plan.spottings_by_hand.items():
        if has_suggestion_tiers and not spottings:
            continue
        tier_set = _find_writable_tier_set(eaf, plan.signer, hand, recorded_tiers=header.records_by_tier)
        _add_missing_tiers(eaf, tier_set, participant=plan.signer.participant, template=template)
        rows = [SuggestionValues.from_spotting(spotting) for spotting in spottings]
        eaf_editing.add_annotations(
            eaf,
            tier_set.gloss_tier,
            [row.to_annotation() for row in rows],
            dependent_values={
                tier_set.confidence_tier: [row.confidence for row in rows],
                tier_set.alternatives_tier: [row.alternatives for row in rows],
            },
            vocabulary_ids=[vocabulary.find_entry_id(row.gloss) for row in rows],
        )
        header.records_by_tier.setdefault(tier_set.gloss_tier, []).extend(map(SuggestionRecord.from_values, rows))
    header.patterns_by_signer[format_signer_label(plan.signer)] = tuple(tier_patterns)
    write_suggestion_header(eaf, header)
    _write_gap_tier(eaf, plan)


def build_import_tiers(plan: TierPlan, suffix: str = "") -> dict[str, list[Annotation]]:
    """Return the additions of `plan` by tier name. With SEGMENTS_SUFFIX as `suffix`, there are no detail tiers.

    ELAN imports tiers in no order and without a hierarchy, so the names get a tag if they would look alike.
    """
    tag_number = plan.signer_number if requires_tag(plan.signer) else None
    tiers = {}
    for hand, spottings in plan.spottings_by_hand.items():
        tier_set = TierSet.from_signer(plan.signer, hand, suffix, tag_number)
        rows = [SuggestionValues.from_spotting(spotting, is_for_import=True) for spotting in spottings]
        tiers[tier_set.gloss_tier] = [row.to_annotation() for row in rows]
        if not suffix:
            tiers[tier_set.confidence_tier] = [Annotation(row.start_ms, row.end_ms, row.confidence) for row in rows]
            tiers[tier_set.alternatives_tier] = [Annotation(row.start_ms, row.end_ms, row.alternatives) for row in rows]
    if plan.tracking_gaps:
        tiers[format_gap_tier_name(plan.signer, tag_number)] = plan.tracking_gaps
    return tiers


def _remove_suggestions(eaf: Eaf, suggestions: Sequence[SuggestionState]) -> SuggestionHeader:
    """Remove `suggestions` from their tiers, and return the header without their records."""
    eaf_editing.remove_annotations(eaf, {suggestion.annotation.id for suggestion in suggestions})
    removed = {(suggestion.tier_set.gloss_tier, suggestion.intact_record) for suggestion in suggestions}
    header = read_suggestion_header(eaf)
    for tier_name, records in header.records_by_tier.items():
        records[:] = [record for record in records if (tier_name, record) not in removed]
    return header


def _find_writable_tier_set(eaf: Eaf, signer: Signer, hand: TierHand, *, recorded_tiers: Container[str]) -> TierSet:
    """Return the lowest-numbered tier set whose tiers are absent or were written by `spot`, not imported by ELAN."""
    parent_by_tier = {tier.name: tier.parent for tier in eaf.tiers}

    def is_writable(tier_set: TierSet) -> bool:
        gloss_tier = tier_set.gloss_tier
        if gloss_tier in parent_by_tier and (gloss_tier not in recorded_tiers or parent_by_tier[gloss_tier]):
            return False
        return all(parent_by_tier.get(name, gloss_tier) == gloss_tier for name in tier_set.detail_tiers)

    candidates = (TierSet.from_signer(signer, hand, f"-{number}" if number else "") for number in count())
    return next(filter(is_writable, candidates))


def _add_missing_tiers(eaf: Eaf, tier_set: TierSet, *, participant: str, template: Tier | None) -> None:
    existing_tiers = eaf.get_tier_elements()
    gloss_tier = tier_set.gloss_tier
    if gloss_tier not in existing_tiers:
        eaf_editing.add_tier(eaf, gloss_tier, type_name=_SUGGESTION_TYPE, participant=participant, template=template)
    for detail_tier in tier_set.detail_tiers:
        if detail_tier not in existing_tiers:
            eaf_editing.add_tier(eaf, detail_tier, type_name=_DETAIL_TYPE, participant=participant, parent=gloss_tier)


def _write_gap_tier(eaf: Eaf, plan: TierPlan) -> None:
    if plan.replaced_gap_ids:
        eaf_editing.remove_annotations(eaf, plan.replaced_gap_ids)
    if not plan.tracking_gaps:
        return
    tier_name = format_gap_tier_name(plan.signer)
    if tier_name not in eaf.get_tier_elements():
        eaf_editing.add_tier(eaf, tier_name, type_name=_GAP_TYPE, participant=plan.signer.participant)
    eaf_editing.add_annotations(eaf, tier_name, plan.tracking_gaps)
