"""Interpret the conventions of gloss tiers: the signer and hand in a tier's name, and the markers in a gloss."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import lru_cache
from unicodedata import normalize

from elan_signspot.core.lexicon import Lexicon, normalize_text
from elan_signspot.core.recording import TierHand
from elan_signspot.corpus.tier_names import ROLE_PATTERN, PartKind, TierName, parse_tier_name

SIGNSPOT_TIER_PREFIX = "SignSpot_"

_HAND_LABEL_PAIRS = (
    ("r", "l"),
    ("rh", "lh"),
    ("rhand", "lhand"),
    ("right", "left"),
    ("rechts", "links"),
    ("rechte", "linke"),
    ("rechter", "linker"),
    ("droite", "gauche"),
    ("derecha", "izquierda"),
    ("direita", "esquerda"),
    ("destra", "sinistra"),
    ("höger", "vänster"),
    ("strong", "weak"),
    ("dh", "ndh"),
    ("dom", "nondom"),
    ("dominant", "non-dominant"),
    ("dominant", "nondominant"),
)
_OPPOSITE_HAND_LABELS = dict(reversed(_HAND_LABEL_PAIRS)) | {second: first for first, second in _HAND_LABEL_PAIRS}
# This pair is irregular in letter case.
_IRREGULAR_HAND_LABELS = {"DH": "NonDH", "NonDH": "DH"}
# NCSLGR
_IRREGULAR_TIER_NAMES = {"main gloss": "non-dominant hand gloss", "non-dominant hand gloss": "main gloss"}
_PLACEHOLDER_PATTERN = re.compile(
    r"[-?!~*_.,…%/()\[\]<>¿\N{EN DASH}\N{EM DASH}\N{FULLWIDTH QUESTION MARK} ]+"
    r"|x{2,}|n{2,}|n/a|indecipherable|\$unklar.*"
    r"|[\[<(](?:x|name|naam|gloss.*|unk|unknown|unclear|unintelligible|onbekend|onduidelijk)[\]>)]",
    re.IGNORECASE,
)
_UNCERTAIN_SUFFIXES = ("?", "(?)", "[?]", "\N{FULLWIDTH QUESTION MARK}")
_UNCERTAINTY_MARKERS = {"?": "marked uncertain", "!": "marked obscured", "~": "marked as a false start"}

# A corpus repeats a few thousand values in all of its annotations.
_MAX_CACHED_VALUES = 2**14
_normalize_value = lru_cache(_MAX_CACHED_VALUES)(normalize_text)


@dataclass(frozen=True)
class TierConvention:
    """This is what the name of a gloss tier states about its content."""

    role: str = ""
    hand: TierHand = TierHand.ANY
    is_two_handed_on_both: bool | None = None
    """Whether the corpus glosses a two-handed sign on both hands' tiers, or None to infer that from the file."""
    is_both_hands: bool = False
    """Whether the tier holds only two-handed signs. Its `hand` is then ANY."""


def parse_gloss_tier_name(tier_name: str) -> TierConvention | None:
    """Return the convention of `tier_name`, or None unless its parts name glosses, signs or only a hand."""
    name = parse_tier_name(tier_name)
    if tier_name.startswith(SIGNSPOT_TIER_PREFIX) or name.has_part(PartKind.OTHER_CONTENT):
        return None
    names_only_a_hand = (name.hand is not TierHand.ANY or name.is_both_hands) and not name.unknown_words
    if name.has_part(PartKind.GLOSS, PartKind.SIGN) or names_only_a_hand:
        return build_convention(name)
    return None


def build_convention(name: TierName) -> TierConvention:
    """Return what `name` states, given that its tier holds glosses."""
    text = name.text.casefold().strip()
    is_two_handed_on_both = None
    if re.match(r"gloss?[lr](?![a-z])|[lr]h[ _-]?id[ _-]?gloss", text):  # Corpus NGT, BSL and Auslan
        is_two_handed_on_both = True
    elif text.startswith("lexem_gebärde"):  # DGS
        is_two_handed_on_both = False
    return TierConvention(name.role, name.hand, is_two_handed_on_both, name.is_both_hands)


def match_tier_patterns(tier_name: str, patterns: Sequence[str]) -> TierConvention | None:
    """Parse `tier_name` by the first of the user's `patterns` that matches it, or return None.

    A pattern is a literal name, a wildcard, or a regular expression with the optional groups `signer` and `hand`.
    SignSpot's own tiers never match.
    """
    if tier_name.startswith(SIGNSPOT_TIER_PREFIX):
        return None
    name = normalize("NFC", tier_name)
    for raw_pattern in patterns:
        pattern = normalize("NFC", raw_pattern)
        try:
            match = re.fullmatch(pattern, name)
        except re.PatternError:
            match = None
        if match and match.groupdict():
            groups = match.groupdict(default="")
            hand_name = parse_tier_name(groups.get("hand", ""))
            hand = TierHand.DOMINANT if hand_name.text.casefold() == "main" else hand_name.hand
            return TierConvention(groups.get("signer", ""), hand, is_both_hands=hand_name.is_both_hands)
        if match or name == pattern or fnmatchcase(name, pattern):
            return build_convention(parse_tier_name(name))
    return None


def get_other_hand_tier_name(tier_name: str, hand: TierHand) -> str | None:
    """Return the name of the tier for `hand` in the convention of `tier_name`.

    Returns None unless `tier_name` is for the opposite of `hand`.
    """
    name = parse_tier_name(tier_name)
    part = name.hand_part
    if part is None:
        return None
    opposite_label = _OPPOSITE_HAND_LABELS.get(part.text.lower(), "")
    if part.text.isupper():
        opposite_label = opposite_label.upper()
    elif part.text[0].isupper():
        opposite_label = opposite_label.capitalize()
    opposite_label = _IRREGULAR_HAND_LABELS.get(part.text, opposite_label)
    other_name = name.text[: part.offset] + opposite_label + name.text[part.offset + len(part.text) :]
    other_name = _IRREGULAR_TIER_NAMES.get(name.text, other_name)
    return other_name if hand is not TierHand.ANY and parse_tier_name(other_name).hand is hand else None


def make_gloss_tier_name(role: str, hand: TierHand) -> str:
    """Return the name of a new gloss tier for `role` and `hand`, such as "Gloss_R S1"."""
    hand_suffix = "" if hand is TierHand.ANY else f"_{hand}"
    return f"Gloss{hand_suffix} {role}".strip()


def is_role(name: str) -> bool:
    """Return whether `name` has the form of a role in a tier name, such as "A" or "S1"."""
    return re.fullmatch(ROLE_PATTERN, name, re.IGNORECASE) is not None


@lru_cache(_MAX_CACHED_VALUES)
def strip_variant_marker(value: str) -> str:
    """Return `value` normalized and without the trailing asterisk that marks a variant of the citation form."""
    return normalize_text(value).rstrip("* ")


def resolve_gloss(value: str, lexicon: Lexicon, sign_id: str = "", language: str = "", vocabulary: str = "") -> str:
    """Return the gloss in `lexicon` for an annotation's `value` and `sign_id`, or else `value` without its marker."""
    stripped_value = strip_variant_marker(value)
    if not stripped_value:
        return ""
    return (
        lexicon.find_gloss(_normalize_value(value), sign_id, language, vocabulary)
        or lexicon.find_gloss(stripped_value, language=language)
        or stripped_value
    )


@lru_cache(_MAX_CACHED_VALUES)
def is_placeholder(value: str) -> bool:
    """Return whether `value` stands for any sign that has no gloss, as "??" and "XXX" do. Lexicons can list these."""
    return _PLACEHOLDER_PATTERN.fullmatch(strip_variant_marker(value)) is not None


def get_exclusion_reason(value: str, lexicon: Lexicon) -> str:
    """Return why a marker in `value` excludes it from the references, or an empty string if none does."""
    text = _normalize_value(value)
    if is_placeholder(text):
        return "marked as an unknown sign"
    marker = "?" if text.rstrip("* ").endswith(_UNCERTAIN_SUFFIXES) else text[:1]
    # Some lexicon entries start or end with a marker character.
    if marker not in _UNCERTAINTY_MARKERS or lexicon.find_gloss(text):
        return ""
    return _UNCERTAINTY_MARKERS[marker]
