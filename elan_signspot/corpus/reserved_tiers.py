"""Find the tiers that may hold a signer's glosses but give no references, so that nothing is suggested over them."""

from collections.abc import Sequence
from dataclasses import replace

from elan_signspot.core.intervals import IntervalSet
from elan_signspot.core.recording import Signer
from elan_signspot.corpus.gloss_tiers import names_other_content
from elan_signspot.corpus.tier_content import may_be_glosses
from elan_signspot.corpus.tier_conventions import SIGNSPOT_TIER_PREFIX, parse_gloss_tier_name
from elan_signspot.corpus.tier_names import PartKind, parse_tier_name
from elan_signspot.formats.eaf import Eaf, Tier

# A tier with fewer distinct values per annotation holds a small set of codes, such as "raised" and "lowered".
_MIN_DISTINCT_VALUE_RATIO = 0.2


def add_reserved_intervals(eaf: Eaf, signers: Sequence[Signer], tier_patterns: Sequence[str] = ()) -> list[Signer]:
    """Return `signers`, which are all the signers of `eaf`, with their `reserved_intervals` and `reserved_tiers`."""
    reference_tier_names = {tier_name for signer in signers for tier_name in signer.tiers}
    signers = list(signers)
    for tier in eaf.tiers:
        if tier.name in reference_tier_names or _holds_other_content(eaf, tier):
            continue
        # A dependent tier lies within the annotations of its parent.
        if tier.parent in reference_tier_names and len(eaf.read_values(tier.parent)) >= len(eaf.read_values(tier.name)):
            continue
        annotations = [annotation for annotation in eaf.read_annotations(tier.name) if annotation.value.strip()]
        if not may_be_glosses(annotations):
            continue
        values = [annotation.value for annotation in annotations]
        for index in _find_owner_indices(tier, signers):
            signer = signers[index]
            if signer.tiers and not _resembles_gloss_tier(tier, values, signer):
                continue
            intervals = IntervalSet([*signer.reserved_intervals, *annotations])
            tier_names = (*signer.reserved_tiers, tier.name)
            signers[index] = replace(signer, reserved_intervals=tuple(intervals.spans), reserved_tiers=tier_names)
    return signers


def _holds_other_content(eaf: Eaf, tier: Tier) -> bool:
    """Return whether `tier` is named for other content. In "Gloss segments", the letter case of the values decides."""
    if tier.name.startswith(SIGNSPOT_TIER_PREFIX) or not parse_tier_name(tier.name).has_part(PartKind.GLOSS):
        return names_other_content(tier)
    values = eaf.read_values(tier.name)
    return names_other_content(tier) and sum(map(str.isupper, values)) <= len(values) / 2


def _resembles_gloss_tier(tier: Tier, values: Sequence[str], signer: Signer) -> bool:
    """Return whether `tier` may hold further glosses of `signer`, who has a gloss tier."""
    if parse_gloss_tier_name(tier.name) or parse_tier_name(tier.linguistic_type).has_part(PartKind.GLOSS):
        return True
    glosses = {token.value for token in signer.tokens}
    gloss_like_count = sum(value.isupper() or value in glosses for value in values)
    if gloss_like_count > len(values) / 2:
        return True
    # Letter case is evidence only where the signer's own glosses are in upper case.
    has_upper_case_glosses = sum(token.value.isupper() for token in signer.tokens) > len(signer.tokens) / 2
    return not has_upper_case_glosses and len(set(values)) >= _MIN_DISTINCT_VALUE_RATIO * len(values)


def _find_owner_indices(tier: Tier, signers: Sequence[Signer]) -> list[int]:
    """Return the indices of the signers that `tier` names, or else of those that it does not rule out."""
    name = parse_tier_name(tier.name)
    for labels in ([name.role], [tier.participant], name.unknown_words):
        indices = [index for index, signer in enumerate(signers) if any(map(signer.matches_name, labels))]
        if indices:
            return indices
    return [
        index
        for index, signer in enumerate(signers)
        if not (tier.participant and signer.participant) and not (name.role and signer.role)
    ]
