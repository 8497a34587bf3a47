"""Choose the gloss tier for one hand of a signer, and define it if it is missing."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.recording import HAND_PAIRS, Signer, TierHand, is_hand_pair
from elan_signspot.corpus.gloss_tiers import GlossTier
from elan_signspot.corpus.tier_conventions import TierConvention, get_other_hand_tier_name, make_gloss_tier_name
from elan_signspot.formats import eaf_editing
from elan_signspot.formats.eaf import Eaf, Tier


class TierSelector:
    """A tier selector prefers the tiers that hold a signer's references. It changes the EAF only in `create_tier`."""

    def __init__(self, eaf: Eaf, gloss_tiers: Iterable[GlossTier]) -> None:
        self._eaf = eaf
        self.tier_by_name = {tier.name: tier for tier in eaf.tiers}
        """The existing tiers, and those that have been selected but do not exist yet."""
        self._convention_by_tier = {
            gloss_tier.tier.name: gloss_tier.convention
            for gloss_tier in sorted(gloss_tiers, key=lambda gloss_tier: gloss_tier.is_selected)
        }
        self._used_tiers = {
            name
            for name, element in eaf.get_tier_elements().items()
            if element.xpath("boolean(ANNOTATION/*/ANNOTATION_VALUE[normalize-space()])")
        }
        self._signer_by_new_tier: dict[str, str] = {}
        self._template_by_new_tier: dict[str, str] = {}

    def find_both_hands_tier(self, signer: Signer) -> str | None:
        """Return the tier on which `signer` has two-handed signs glossed once, if there is one."""
        return next((name for name in signer.tiers if self._convention_by_tier[name].is_both_hands), None)

    def select_tier(self, signer: Signer, hand: TierHand) -> str:
        """Return the name of the tier for the glosses of `hand` of `signer`."""
        new_tiers = [name for name, signer_name in self._signer_by_new_tier.items() if signer_name == signer.name]
        # `signer.tiers` starts with the tier that has the most glosses.
        tier_names = [name for name in (*signer.tiers, *new_tiers) if not self._convention_by_tier[name].is_both_hands]
        if not tier_names:
            name = make_gloss_tier_name(signer.role, hand)
            if self._belongs_to_other_participant(name, signer):
                name = make_gloss_tier_name(signer.participant, hand)
            return self._define_tier(name, signer, hand, next(iter(signer.tiers), ""))
        main_tier = tier_names[0]
        if hand in (TierHand.ANY, self._get_hand(main_tier)) or self._has_unused_hand_tiers(tier_names):
            return main_tier
        return self._select_other_hand_tier(signer, hand, tier_names)

    def create_tier(self, name: str) -> None:
        """Add the selected tier `name` to the EAF's tree, unless it exists."""
        if name in self._eaf.get_tier_elements():
            return
        template_name = self._template_by_new_tier[name]
        if template_name in self._eaf.get_tier_elements():
            eaf_editing.add_tier_from_template(self._eaf, name, template_name)
        else:
            eaf_editing.add_tier(self._eaf, name, type_name="gloss", participant=self.tier_by_name[name].participant)

    def _select_other_hand_tier(self, signer: Signer, hand: TierHand, tier_names: Sequence[str]) -> str:
        """Return the tier for `hand`, given that the first of the signer's `tier_names` is not for that hand."""
        main_tier = tier_names[0]
        opposite_tier = get_other_hand_tier_name(main_tier, hand)
        candidates = [
            *(name for name in tier_names if name == opposite_tier),
            *(name for name in tier_names if self._get_hand(name) is hand),
            *(name for name in tier_names if self._get_hand(name) is TierHand.ANY),
            # The user's patterns may select the references of only one hand.
            *(name for name in self._convention_by_tier if name == opposite_tier),
        ]
        if candidates:
            return candidates[0]
        if not is_hand_pair(hand, self._get_hand(main_tier)):
            return main_tier
        if opposite_tier is None or opposite_tier in self.tier_by_name:
            opposite_tier = make_gloss_tier_name(signer.role, hand)
            existing_tier = self.tier_by_name.get(opposite_tier)
            if existing_tier and existing_tier.participant == self.tier_by_name[main_tier].participant:
                return opposite_tier
            if self._belongs_to_other_participant(opposite_tier, signer):
                opposite_tier = make_gloss_tier_name(signer.participant, hand)
        return self._define_tier(opposite_tier, signer, hand, main_tier)

    def _get_hand(self, tier_name: str) -> TierHand:
        return self._convention_by_tier[tier_name].hand

    def _belongs_to_other_participant(self, tier_name: str, signer: Signer) -> bool:
        """Return whether `tier_name` is taken, and only the participant code distinguishes `signer` from its owner."""
        tier = self.tier_by_name.get(tier_name)
        is_participant_only = bool(signer.participant) and not signer.role
        return is_participant_only and tier is not None and tier.participant not in ("", signer.participant)

    def _has_unused_hand_tiers(self, tier_names: Sequence[str]) -> bool:
        """Return whether there is a tier for each hand, as from a template, but the glosses are all on another tier."""
        used_hands = {self._get_hand(name) for name in tier_names if name in self._used_tiers}
        hands = set(map(self._get_hand, tier_names))
        return used_hands == {TierHand.ANY} and any(hands.issuperset(pair) for pair in HAND_PAIRS)

    def _define_tier(self, name: str, signer: Signer, hand: TierHand, template_name: str) -> str:
        """Register the new tier `name` with the attributes of `template_name`, if any, and return `name`."""
        if name in self.tier_by_name:
            raise SignSpotError(
                self._eaf.path,
                f"there is no gloss tier for signer {signer.name!r}",
                "Add one in ELAN, or select an existing tier with --tier",
            )
        plain_tier = Tier(
            name=name,
            participant=signer.participant,
            parent="",
            language="",
            stereotype="",
            vocabulary="",
            has_inline_vocabulary=False,
        )
        self.tier_by_name[name] = replace(self.tier_by_name.get(template_name, plain_tier), name=name)
        self._convention_by_tier[name] = TierConvention(role=signer.role, hand=hand)
        self._signer_by_new_tier[name] = signer.name
        self._template_by_new_tier[name] = template_name
        return name
