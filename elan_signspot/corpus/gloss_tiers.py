"""Select the gloss tiers of an EAF by their names, linguistic types, vocabularies and content."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cached_property

from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.intervals import IntervalSet
from elan_signspot.core.languages import is_language
from elan_signspot.core.recording import TierHand
from elan_signspot.corpus.tier_content import is_sentence_tier, may_be_glosses
from elan_signspot.corpus.tier_conventions import (
    SIGNSPOT_TIER_PREFIX,
    TierConvention,
    build_convention,
    match_tier_patterns,
)
from elan_signspot.corpus.tier_names import PartKind, parse_tier_name
from elan_signspot.formats.eaf import Eaf, EafAnnotation, Tier


@dataclass(frozen=True)
class GlossTier:
    """A gloss tier is a tier that the user's patterns or its own properties identify as holding glosses."""

    tier: Tier
    convention: TierConvention
    is_selected: bool
    """False for a recognized tier that the user's patterns exclude. Its glosses still count as human annotations."""


class _Evidence(IntEnum):
    """This is why a tier appears to hold glosses, from the weakest reason to the strongest."""

    HAND_NAME = 0
    """`Right hand`"""
    TYPE_OR_VOCABULARY = 1
    SIGN_NAME = 2
    """`Sign`"""
    QUALIFIED_GLOSS_NAME = 3
    """`Gloss English`"""
    GLOSS_NAME = 4


@dataclass(frozen=True, eq=False)
class _Candidate:
    """A candidate is a tier that holds glosses unless a better one of the same signer and hand does."""

    eaf: Eaf
    tier: Tier
    convention: TierConvention
    evidence: _Evidence
    qualifier: str
    """The words of its name that have no known meaning, and that are not its participant's name."""

    @cached_property
    def values(self) -> list[str]:
        return self.eaf.read_values(self.tier.name)

    @cached_property
    def annotations(self) -> list[EafAnnotation]:
        return [annotation for annotation in self.eaf.read_annotations(self.tier.name) if annotation.value.strip()]

    @cached_property
    def has_sentences(self) -> bool:
        # The first condition avoids resolving times on ordinary gloss tiers.
        return 2 * sum(" " in value for value in self.values) > len(self.values) and is_sentence_tier(self.annotations)

    @property
    def rank(self) -> tuple[int, bool, bool]:
        """The key that is highest for the tier that most likely holds ID glosses."""
        has_identifiers = parse_tier_name(self.tier.name).has_part(PartKind.IDENTIFIER)
        return self.evidence, has_identifiers, self.convention.hand is not TierHand.ANY


def find_gloss_tiers(eaf: Eaf, tier_patterns: Sequence[str]) -> list[GlossTier]:
    """Return the tiers that match `tier_patterns` or are recognized. If there are patterns, one must match."""
    tiers = eaf.tiers
    convention_by_name: dict[str, TierConvention] = {}
    for candidates in _drop_unattributed_group(group_by_signer(_list_candidates(eaf, tiers))):
        convention_by_name |= {candidate.tier.name: candidate.convention for candidate in _select_tiers(candidates)}

    gloss_tiers = []
    for tier in tiers:
        explicit_convention = match_tier_patterns(tier.name, tier_patterns)
        convention = explicit_convention or convention_by_name.get(tier.name)
        if convention is not None:
            is_selected = explicit_convention is not None or not tier_patterns
            gloss_tiers.append(GlossTier(tier, convention, is_selected))
    if tier_patterns and not any(gloss_tier.is_selected for gloss_tier in gloss_tiers):
        raise make_missing_tier_error(eaf, tier_patterns)
    return gloss_tiers


def make_missing_tier_error(eaf: Eaf, requested_names: Sequence[str]) -> SignSpotError:
    """Return the error for when no tier of `eaf` matches any of `requested_names`."""
    tier_names = ", ".join(tier.name for tier in eaf.tiers)
    remedy = f"Name one of: {tier_names}" if tier_names else "Add the tier in ELAN"
    return SignSpotError(eaf.path, f"the file has no tier {' or '.join(requested_names)}", remedy)


def group_by_signer[T: (GlossTier, _Candidate)](gloss_tiers: list[T]) -> list[list[T]]:
    """Group `gloss_tiers` by role, or else by participant. If only one signer is identified, all tiers are theirs."""
    role_by_participant = {
        gloss_tier.tier.participant: gloss_tier.convention.role
        for gloss_tier in gloss_tiers
        if gloss_tier.tier.participant and gloss_tier.convention.role
    }
    tiers_by_signer = defaultdict(list)
    for gloss_tier in gloss_tiers:
        participant = gloss_tier.tier.participant
        signer_key = gloss_tier.convention.role or role_by_participant.get(participant, participant)
        tiers_by_signer[signer_key.casefold()].append(gloss_tier)
    if len(tiers_by_signer.keys() - {""}) == 1:
        return [gloss_tiers]
    return list(tiers_by_signer.values())


def names_other_content(tier: Tier) -> bool:
    """Return whether `tier` is SignSpot's own, or is named for content such as translations or comments."""
    return tier.name.startswith(SIGNSPOT_TIER_PREFIX) or parse_tier_name(tier.name).has_part(PartKind.OTHER_CONTENT)


def _list_candidates(eaf: Eaf, tiers: Iterable[Tier]) -> list[_Candidate]:
    candidate_by_name = {tier.name: candidate for tier in tiers if (candidate := _build_candidate(eaf, tier))}
    candidates = []
    for candidate in candidate_by_name.values():
        parent = candidate_by_name.get(candidate.tier.parent)
        completed_candidate = _inherit_from_parent(candidate, parent) if parent else candidate
        if candidate.evidence >= _Evidence.QUALIFIED_GLOSS_NAME or _has_plausible_content(candidate):
            candidates.append(completed_candidate)
    return _assign_qualifiers_as_roles(eaf, candidates)


def _build_candidate(eaf: Eaf, tier: Tier) -> _Candidate | None:
    if names_other_content(tier):
        return None
    name = parse_tier_name(tier.name)
    participant_words = {part.text.casefold() for part in parse_tier_name(tier.participant).parts}
    qualifier = " ".join(word for word in name.unknown_words if word.casefold() not in participant_words)
    if name.has_part(PartKind.GLOSS):
        evidence = _Evidence.QUALIFIED_GLOSS_NAME if qualifier else _Evidence.GLOSS_NAME
    elif name.has_part(PartKind.SIGN) and _names_glosses_only(qualifier):
        evidence = _Evidence.SIGN_NAME
    elif _has_gloss_type(tier):
        evidence = _Evidence.TYPE_OR_VOCABULARY
    elif (name.hand is not TierHand.ANY or name.is_both_hands) and not qualifier:
        evidence = _Evidence.HAND_NAME
    else:
        return None
    return _Candidate(eaf, tier, build_convention(name), evidence, qualifier)


def _names_glosses_only(qualifier: str) -> bool:
    """Return whether `qualifier` is empty, a language or an acronym, unlike "type" in "Sign type"."""
    return all(is_language(word) or word.isupper() or word.isdecimal() for word in qualifier.split())


def _has_gloss_type(tier: Tier) -> bool:
    """Return whether the linguistic type or the vocabulary of `tier` is named for glosses or signs."""
    for label in (tier.linguistic_type, tier.vocabulary):
        name = parse_tier_name(label)
        is_lexicon = re.search(r"signbank|lexi[ck]on", label, re.IGNORECASE) is not None
        is_signs = name.has_part(PartKind.SIGN) and _names_glosses_only(" ".join(name.unknown_words))
        if (name.has_part(PartKind.GLOSS) or is_signs or is_lexicon) and not name.has_part(PartKind.OTHER_CONTENT):
            return True
    return False


def _has_plausible_content(candidate: _Candidate) -> bool:
    """Return whether the content of `candidate` agrees with weak evidence that it is a gloss tier."""
    labels = (candidate.tier.linguistic_type, candidate.tier.vocabulary)
    if any(parse_tier_name(label).has_part(PartKind.OTHER_CONTENT) for label in labels):
        return False
    return not candidate.values or may_be_glosses(candidate.annotations)


def _inherit_from_parent(candidate: _Candidate, parent: _Candidate) -> _Candidate:
    """Return `candidate` with the role and the hand of `parent` where its own name states none."""
    convention = candidate.convention
    role = convention.role or parent.convention.role
    if convention.hand is TierHand.ANY and not convention.is_both_hands:
        convention = parent.convention
    tier = replace(candidate.tier, participant=candidate.tier.participant or parent.tier.participant)
    return replace(candidate, tier=tier, convention=replace(convention, role=role))


def _assign_qualifiers_as_roles(eaf: Eaf, candidates: list[_Candidate]) -> list[_Candidate]:
    """Treat the names in `Gloss Anna` and `Gloss Ben` as roles, if each is a word in the name of linked media."""
    qualifiers = {candidate.qualifier.casefold() for candidate in candidates}
    if len(qualifiers) < 2 or any(candidate.convention.role or candidate.tier.participant for candidate in candidates):
        return candidates
    filenames = " ".join(re.split(r"[/\\]", link.url or link.relative_url)[-1] for link in eaf.media_links)
    if not qualifiers <= set(re.findall(r"[^\W_]+", filenames.casefold())):
        return candidates
    return [
        replace(candidate, convention=replace(candidate.convention, role=candidate.qualifier))
        for candidate in candidates
    ]


def _drop_unattributed_group(groups: list[list[_Candidate]]) -> list[list[_Candidate]]:
    """Drop the group that has no role or participant, if other signers have better tiers. It is no further signer."""
    best_evidence = max((candidate.evidence for group in groups for candidate in group), default=None)
    return [
        group
        for group in groups
        if any(
            candidate.convention.role or candidate.tier.participant or candidate.evidence is best_evidence
            for candidate in group
        )
    ]


def _select_tiers(candidates: list[_Candidate]) -> list[_Candidate]:
    """Return those of one signer's `candidates` that hold their glosses."""
    # A gloss tier with sentences is kept only if it is all there is, so that `check` reports why it gives no tokens.
    candidates = [candidate for candidate in candidates if not candidate.has_sentences] or candidates
    candidates = [
        candidate
        for candidate in candidates
        if not any(_is_superseded(candidate, other) for other in candidates if other is not candidate)
    ]

    rival_qualifiers = _find_rival_qualifiers(candidates)
    if not rival_qualifiers:
        return candidates
    # Without a role or a participant, these tiers may be those of different signers, so the user must choose.
    is_one_signer = all(candidate.convention.role or candidate.tier.participant for candidate in candidates) or all(
        any(map(is_language, qualifier.split())) for qualifier in rival_qualifiers
    )
    best_qualifier = max(rival_qualifiers, key=rival_qualifiers.__getitem__) if is_one_signer else None
    return [
        candidate
        for candidate in candidates
        if candidate.qualifier not in rival_qualifiers or candidate.qualifier == best_qualifier
    ]


def _find_rival_qualifiers(candidates: list[_Candidate]) -> Counter[str]:
    """Count the values by qualifier on the non-empty tiers that differ from another one in their qualifier only."""
    value_counts: Counter[str] = Counter()
    labeled_candidates = [candidate for candidate in candidates if candidate.qualifier and candidate.values]
    for candidate in labeled_candidates:
        rivals = (other for other in labeled_candidates if other.qualifier != candidate.qualifier)
        if any(other.convention.hand is candidate.convention.hand for other in rivals):
            value_counts[candidate.qualifier] += len(candidate.values)
    return value_counts


def _is_superseded(candidate: _Candidate, other: _Candidate) -> bool:
    """Return whether `other` holds the glosses of the hand of `candidate`, which then holds something else."""
    hand = candidate.convention.hand
    other_hand = other.convention.hand
    has_common_hand = hand is other_hand or TierHand.ANY in (hand, other_hand)
    if not has_common_hand or candidate.convention.is_both_hands != other.convention.is_both_hands:
        # A two-handed tier supplements the tiers of single hands, but not a better tier for all signs.
        is_for_all_signs = other_hand is TierHand.ANY and not other.convention.is_both_hands
        return is_for_all_signs and other.evidence > candidate.evidence and bool(other.values)
    if other.evidence > candidate.evidence:
        return bool(other.values) or not candidate.values
    if other.evidence < candidate.evidence:
        return False
    # A symbolic child repeats the times of its parent, so one of the two describes the other.
    if candidate.tier.parent == other.tier.name and candidate.tier.stereotype.startswith("Symbolic"):
        return other.rank >= candidate.rank and (bool(other.values) or not candidate.values)
    return other.rank > candidate.rank and hand in (other_hand, TierHand.ANY) and _describes_tier(candidate, other)


def _describes_tier(candidate: _Candidate, other: _Candidate) -> bool:
    """Return whether most annotations of `candidate` coincide with one of `other`, but have other values."""
    other_intervals = IntervalSet(other.annotations)
    other_values = set(other.values)
    description_count = sum(
        other_intervals.contains_midpoint(annotation) and annotation.value.strip() not in other_values
        for annotation in candidate.annotations
    )
    return description_count > len(candidate.annotations) / 2
