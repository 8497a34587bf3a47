"""Define the names of SignSpot's tiers and the format of their values. Both are stored in users' EAFs."""

import re
from dataclasses import dataclass
from typing import Self

from elan_signspot.core.annotation import Annotation, Candidate, Spotting
from elan_signspot.core.intervals import Span
from elan_signspot.core.lexicon import SAME_FORM
from elan_signspot.core.recording import DEFAULT_SIGNER_NAME, Signer, TierHand
from elan_signspot.corpus.tier_conventions import SIGNSPOT_TIER_PREFIX

# The recognizer of release 0.2.0 left such tiers, and `accept` removes them.
NOTICE_TIER = f"{SIGNSPOT_TIER_PREFIX}notice"
# Segments are imported without detail tiers. If their tier had the regular name, the numbers that ELAN appends to a
# later import would differ between the gloss tier and its detail tiers.
SEGMENTS_SUFFIX = "-segments"
ALTERNATIVE_SEPARATOR = " | "
HAND_GAP_LABEL = "hands not seen"
SIGNER_GAP_LABEL = "signer not seen"

# ELAN shows about this many characters of a tier's name at its default width.
VISIBLE_NAME_LENGTH = 15

_LETTER_BY_HAND = {
    TierHand.RIGHT: "R",
    TierHand.LEFT: "L",
    TierHand.DOMINANT: "D",
    TierHand.NON_DOMINANT: "N",
    TierHand.ANY: "",
}
# For example, SignSpot_S1_R_gloss, SignSpot_S1_any_gloss-segments-1 or SignSpot_1R-con_anna_R_confidence.
_SUGGESTION_TIER_PATTERN = re.compile(
    rf"{SIGNSPOT_TIER_PREFIX}(?:(?P<tag>\d+[RLDN]?)-(?:glo|con|alt|seg)_)?"
    rf"(?P<signer>\S+)_(?P<hand>{'|'.join(TierHand)})_(?:gloss|confidence|alternatives)"
    rf"(?P<suffix>(?:{SEGMENTS_SUFFIX})?(?:-\d+)?)"
)
# For example, SignSpot_S1_lost or SignSpot_1-lost_anna_lost-2.
_GAP_TIER_PATTERN = re.compile(rf"{SIGNSPOT_TIER_PREFIX}(?:\d+-lost_)?(?P<signer>\S+)_lost(-\d+)?")


@dataclass(frozen=True)
class TierSet:
    """The gloss tier and the two detail tiers (confidence, alternatives) of one hand of one signer.

    The signer and the hand are encoded in the tier names, because ELAN imports no other tier attribute.
    """

    signer_label: str
    hand: TierHand
    suffix: str = ""
    """SEGMENTS_SUFFIX if it applies, then the number (`-1`) that is appended when a name is already in use."""
    tag: str = ""
    """The signer's number and the hand's letter, such as `1R` in `SignSpot_1R-glo_anna_R_gloss`. It may be empty."""

    @classmethod
    def from_signer(cls, signer: Signer, hand: TierHand, suffix: str = "", tag_number: int | None = None) -> Self:
        """Return the tier set for `hand` of `signer`. With `tag_number`, its names have a tag."""
        tag = "" if tag_number is None else f"{tag_number}{_LETTER_BY_HAND[hand]}"
        return cls(format_signer_label(signer), hand, suffix, tag)

    @classmethod
    def from_tier_name(cls, tier_name: str) -> Self | None:
        """Return the tier set that includes `tier_name`, or None if that is not a suggestion tier."""
        match = _SUGGESTION_TIER_PATTERN.fullmatch(tier_name)
        if match is None:
            return None
        return cls(match["signer"], TierHand(match["hand"]), match["suffix"], match["tag"] or "")

    @property
    def gloss_tier(self) -> str:
        """The name of the tier that holds the suggested glosses."""
        return self._format_tier_name("gloss", "seg" if SEGMENTS_SUFFIX in self.suffix else "glo")

    @property
    def confidence_tier(self) -> str:
        """The name of the tier that holds the confidences."""
        return self._format_tier_name("confidence", "con")

    @property
    def alternatives_tier(self) -> str:
        """The name of the tier that holds the alternative glosses."""
        return self._format_tier_name("alternatives", "alt")

    @property
    def detail_tiers(self) -> tuple[str, str]:
        """The names of the confidence tier and the alternatives tier."""
        return self.confidence_tier, self.alternatives_tier

    def is_owned_by(self, signer: Signer, *, is_only_signer: bool) -> bool:
        """Return whether these are tiers of `signer`. A recording's only signer also owns the anonymous tiers."""
        is_anonymous = self.signer_label == DEFAULT_SIGNER_NAME
        return signer.matches_name(self.signer_label) or (is_only_signer and is_anonymous)

    def _format_tier_name(self, field_name: str, field_abbreviation: str) -> str:
        tag = f"{self.tag}-{field_abbreviation}_" if self.tag else ""
        return f"{SIGNSPOT_TIER_PREFIX}{tag}{self.signer_label}_{self.hand}_{field_name}{self.suffix}"


@dataclass(frozen=True, kw_only=True)
class SuggestionValues(Span):
    """The times of a suggestion, and its values on the three tiers of a tier set."""

    gloss: str
    """Empty for an empty segment, as is `confidence`."""
    confidence: str
    alternatives: str

    @classmethod
    def from_spotting(cls, spotting: Spotting, *, is_for_import: bool = False) -> Self:
        """Format `spotting` as tier values.

        If `is_for_import`, the alternatives start with the suggested gloss itself, because a tier that ELAN imports
        has no other record of what was suggested.
        """
        return cls(
            start_ms=spotting.start_ms,
            end_ms=spotting.end_ms,
            gloss=spotting.gloss,
            confidence=f"{spotting.confidence:.2f}" if spotting.is_labeled else "",
            alternatives=_format_alternatives(spotting, include_suggested_gloss=is_for_import),
        )

    def to_annotation(self) -> Annotation:
        """Return the annotation for the gloss tier."""
        return Annotation(self.start_ms, self.end_ms, self.gloss)


def format_signer_label(signer: Signer) -> str:
    """Return the text that identifies `signer` in tier names, which cannot contain spaces."""
    return "-".join((signer.role or signer.name).split())


def requires_tag(signer: Signer) -> bool:
    """Return whether the tiers of `signer` would look alike within VISIBLE_NAME_LENGTH if their names had no tag."""
    tier_sets = [TierSet.from_signer(signer, hand) for hand in signer.layout.hands]
    return any(
        tier_set.gloss_tier[:VISIBLE_NAME_LENGTH] == tier_set.confidence_tier[:VISIBLE_NAME_LENGTH]
        for tier_set in tier_sets
    )


def format_gap_tier_name(signer: Signer, tag_number: int | None = None) -> str:
    """Return the name of the tier that marks the tracking gaps of `signer`. With `tag_number`, it has a tag."""
    tag = "" if tag_number is None else f"{tag_number}-lost_"
    return f"{SIGNSPOT_TIER_PREFIX}{tag}{format_signer_label(signer)}_lost"


def is_gap_tier(tier_name: str, signer: Signer) -> bool:
    """Return whether `tier_name` is the tracking gap tier of `signer`, or a numbered duplicate of it."""
    match = _GAP_TIER_PATTERN.fullmatch(tier_name)
    return match is not None and signer.matches_name(match["signer"])


def is_generated_gap(tier_name: str, value: str) -> bool:
    """Return whether an annotation with `value` on the tier `tier_name` is a tracking gap that nobody has relabeled."""
    return value in (HAND_GAP_LABEL, SIGNER_GAP_LABEL) and _GAP_TIER_PATTERN.fullmatch(tier_name) is not None


def parse_imported_gloss(confidence: str, alternatives: str) -> str | None:
    """Recover the suggested gloss from the values that ELAN imported with it: "" for an empty segment.

    Returns None if `alternatives` does not start with the gloss, as in EAFs that earlier releases annotated.
    """
    if not confidence:
        return ""
    first_alternative, _, _ = alternatives.partition(ALTERNATIVE_SEPARATOR)
    gloss, _, first_confidence = first_alternative.rpartition(" ")
    return gloss if first_confidence == confidence else None


def has_homonyms(alternatives: str) -> bool:
    """Return whether the tier value `alternatives` lists a sign with the same form as the suggestion."""
    return f": {SAME_FORM}" in alternatives


def _format_alternatives(spotting: Spotting, *, include_suggested_gloss: bool) -> str:
    """List the homonyms first, then the remaining candidates. All candidates of an empty segment are alternatives."""
    labels = []
    alternatives = spotting.candidates
    if spotting.is_labeled:
        alternatives = spotting.candidates[1:]
        if include_suggested_gloss:
            labels.append(_format_candidate(spotting.candidates[0]))

    ranked_glosses = {candidate.gloss for candidate in alternatives}
    labels += [f"{gloss}: {SAME_FORM}" for gloss in spotting.homonyms if gloss not in ranked_glosses]

    # A candidate whose confidence would be shown as 0.00 is listed only if it has a phonological difference.
    listed_candidates = [
        candidate for candidate in alternatives if candidate.difference or round(candidate.confidence, 2) > 0
    ]
    listed_candidates.sort(key=lambda candidate: candidate.gloss not in spotting.homonyms)
    labels += map(_format_candidate, listed_candidates)
    return ALTERNATIVE_SEPARATOR.join(labels)


def _format_candidate(candidate: Candidate) -> str:
    difference = f": {candidate.difference}" if candidate.difference else ""
    return f"{candidate.gloss}{difference} {candidate.confidence:.2f}"
