"""Parse a tier's name into its parts: what the tier holds, the hand, the signer's role, and any other words.

Spacing, letter case, accents and the order of the parts make no difference.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple
from unicodedata import normalize

from elan_signspot.core.recording import TierHand

ROLE_PATTERN = r"[A-Z]|[A-Z]{1,2}\d+"


class PartKind(Enum):
    """This is what one part of a tier name states."""

    GLOSS = auto()
    SIGN = auto()
    """A word that names a gloss tier in some corpora, and another tier in others."""
    IDENTIFIER = auto()
    RIGHT = auto()
    LEFT = auto()
    DOMINANT = auto()
    NON_DOMINANT = auto()
    BOTH_HANDS = auto()
    SIGNER = auto()
    FILLER = auto()
    OTHER_CONTENT = auto()
    """A word that names content other than glosses."""
    ROLE = auto()
    UNKNOWN = auto()


# The words are in lower case and without accents.
_WORDS_BY_KIND = {
    PartKind.GLOSS: (
        "gloss glos glosses glossen glosse glosa glosas glossa glose gloses glosser gloser glosor glossor "
        "glosy glossi glossit glossing glossering glossierung lexem глосса глоссы"
    ),
    PartKind.SIGN: (
        "sign signs gebarde gebarden gebaar gebaren signe signes sena senas signo signos sinal sinais segno segni "
        "tecken tegn viittoma znak lexeme lemma lexicon lexikon signbank glossar glossary glosario glossario glossaire"
    ),
    PartKind.IDENTIFIER: "id ids",
    PartKind.RIGHT: (
        "rh right rechts rechte rechter droite derecha direita destra hoger hojre hoyre oikea prawa md rhand"
    ),
    PartKind.LEFT: (
        "lh left links linke linker gauche izquierda esquerda sinistra vanster venstre vasen lewa mg mi me lhand"
    ),
    PartKind.DOMINANT: "dh dom dominant dominante strong",
    PartKind.NON_DOMINANT: "ndh nd weak",
    PartKind.BOTH_HANDS: "both bh 2h beide ambas ambos",
    PartKind.SIGNER: "signer participant informant speaker",
    PartKind.FILLER: (
        "hand hands handed handen hande mano manos mao maos main mains tier manual token tokens annotation annotations "
        "of for de la the"
    ),
    PartKind.OTHER_CONTENT: (
        "translation translations transl trans vertaling ubersetzung uebersetzung traduction traduccion traducao "
        "traduzione oversattning sentence sentences zin zinnen satz phrase phrases frase frases oracion utterance "
        "utterances clause clauses clu segment segments segmentation comment comments commentaar commentaire "
        "commentaires comentario comentarios kommentar kommentare note notes notas remark remarks opmerking "
        "opmerkingen meaning betekenis bedeutung mouth mouthing mouthings mond mundbild mundgestik eye eyes gaze brow "
        "brows eyebrows blink head face nose cheeks body shoulders nonmanual nonmanuals nmm nms handshape handshapes "
        "shape handvorm location movement orientation phonology hamnosys pos gram grammar class category coverage "
        "confidence alternatives speech subtitle subtitles transcript"
    ),
}
_KIND_BY_WORD = {word: kind for kind, words in _WORDS_BY_KIND.items() for word in words.split()}
_NEGATIONS = ("non", "no", "niet", "nicht", "nao")
_NEGATION_PATTERN = rf"(?:{'|'.join(_NEGATIONS)})[\W_]*(?:(?P<hand>dominante?|dom|dh)|manuals?)"
_HAND_KIND_BY_LETTER = {"r": PartKind.RIGHT, "l": PartKind.LEFT}
# These letters are roles, except beside a Romance word for a gloss: derecha, izquierda, esquerda, gauche.
_ROMANCE_HAND_KIND_BY_LETTER = {"d": PartKind.RIGHT, "i": PartKind.LEFT, "e": PartKind.LEFT, "g": PartKind.LEFT}
_ROMANCE_WORD_PATTERN = re.compile(r"glosa|glose(?![nr])|sina[il]|sena|signe(?!r)")
_HAND_BY_KIND = {
    PartKind.RIGHT: TierHand.RIGHT,
    PartKind.LEFT: TierHand.LEFT,
    PartKind.DOMINANT: TierHand.DOMINANT,
    PartKind.NON_DOMINANT: TierHand.NON_DOMINANT,
}
_WORD_PATTERN = re.compile(rf"{_NEGATION_PATTERN}|[^\W_]+")
_CAMEL_CASE_PATTERN = re.compile(r"[A-Z]\d+$|[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+")
# The limit bounds the backtracking in a word that has no separators.
_MAX_COMPOUND_LENGTH = 32


class NamePart(NamedTuple):
    """This is one part of a tier name, with its offset in the name's NFC form."""

    kind: PartKind
    text: str
    offset: int


@dataclass(frozen=True)
class TierName:
    """This is a parsed tier name."""

    text: str
    """The name in NFC."""
    parts: tuple[NamePart, ...]

    def has_part(self, *kinds: PartKind) -> bool:
        """Return whether any part is of one of `kinds`."""
        return any(part.kind in kinds for part in self.parts)

    @property
    def hand_part(self) -> NamePart | None:
        """The first part that names one hand, if there is one."""
        return next((part for part in self.parts if part.kind in _HAND_BY_KIND), None)

    @property
    def hand(self) -> TierHand:
        """The hand. It is ANY if the name states none, or several."""
        hands = [_HAND_BY_KIND[part.kind] for part in self.parts if part.kind in _HAND_BY_KIND]
        return hands[0] if hands and not self.is_both_hands else TierHand.ANY

    @property
    def is_both_hands(self) -> bool:
        """Whether the name is that of a tier for two-handed signs."""
        return self.has_part(PartKind.BOTH_HANDS) or (self.has_part(PartKind.RIGHT) and self.has_part(PartKind.LEFT))

    @property
    def role(self) -> str:
        """The signer's role, such as "S1". It may be empty."""
        return next((part.text for part in self.parts if part.kind is PartKind.ROLE), "")

    @property
    def unknown_words(self) -> tuple[str, ...]:
        """The parts that have no known meaning, such as a language or a person's name."""
        return tuple(part.text for part in self.parts if part.kind is PartKind.UNKNOWN)


@lru_cache(maxsize=1024)
def parse_tier_name(tier_name: str) -> TierName:
    """Return the parts of `tier_name`."""
    name = normalize("NFC", tier_name)
    # Both strings have the length of `name`, so offsets apply to all three.
    unaccented_name = "".join(normalize("NFD", character)[0] for character in name.replace("ø", "o"))
    folded_name = "".join(character.lower()[0] for character in unaccented_name)
    parts = [
        NamePart(kind, name[start:end], start)
        for word in _WORD_PATTERN.finditer(folded_name)
        for kind, start, end in _split_word(unaccented_name, folded_name, *word.span())
    ]
    return TierName(name, tuple(_resolve_ambiguous_parts(parts, folded_name)))


type _Segment = tuple[PartKind, int, int]


def _split_word(name: str, folded_name: str, start: int, end: int) -> list[_Segment]:
    """Split the word from `start` to `end` into known parts, or else where its letter case changes."""
    word = folded_name[start:end]
    # "GlossaR" has a hand and "Glossar" has none, so a final capital takes precedence over a known word.
    has_hand_suffix = re.search(r"[a-z]{4}[RL]$", name[start:end]) is not None
    if not has_hand_suffix and (segments := _split_compound(folded_name, start, end)):
        return segments
    if not word.isascii():
        return [(PartKind.UNKNOWN, start, end)]
    segments = []
    for match in _CAMEL_CASE_PATTERN.finditer(name, start, end):
        segments += _split_compound(folded_name, *match.span()) or [(PartKind.UNKNOWN, *match.span())]
    return segments


def _split_compound(folded_name: str, start: int, end: int, previous_kind: PartKind | None = None) -> list[_Segment]:
    """Return the known parts that make up the text from `start` to `end`, longest first, or [] if there are none."""
    if end - start > _MAX_COMPOUND_LENGTH:
        return []
    for split in range(end, start, -1):
        text = folded_name[start:split]
        kind = _classify_word(text)
        if kind is PartKind.UNKNOWN and text.isdecimal() and split == end and previous_kind:
            return [(kind, start, end)]
        if kind is PartKind.UNKNOWN:
            continue
        # In "glossrs1", "rs1" is a hand and a role.
        if kind is PartKind.ROLE and previous_kind is PartKind.GLOSS and re.fullmatch(r"[rl]\D?\d+", text):
            continue
        # Any word can be split into single letters, and many into two-letter words.
        is_whole_word = previous_kind is None and split == end
        if len(text) <= 2 and not is_whole_word and not _is_short_affix(text, folded_name[split:end], previous_kind):
            continue
        if split == end:
            return [(kind, start, end)]
        if following_segments := _split_compound(folded_name, split, end, kind):
            return [(kind, start, split), *following_segments]
    return []


def _is_short_affix(text: str, following_text: str, previous_kind: PartKind | None) -> bool:
    """Return whether `text`, of one or two characters, is a part although no separator sets it off."""
    if text in _HAND_KIND_BY_LETTER:
        return previous_kind is PartKind.GLOSS or following_text.startswith(("glos", "idglos"))
    return text in ("id", "rh", "lh", "dh", "2h") or text[-1].isdecimal()


def _classify_word(word: str) -> PartKind:
    if negation := re.fullmatch(_NEGATION_PATTERN, word):
        return PartKind.NON_DOMINANT if negation["hand"] else PartKind.OTHER_CONTENT
    if word in _KIND_BY_WORD:
        return _KIND_BY_WORD[word]
    if re.fullmatch(ROLE_PATTERN, word, re.IGNORECASE) and not word.startswith(("rh", "lh")):
        return PartKind.ROLE
    return PartKind.UNKNOWN


def _resolve_ambiguous_parts(parts: list[NamePart], folded_name: str) -> Iterator[NamePart]:
    """Yield `parts`, with the kinds that depend on the rest of the name."""
    has_hand = any(part.kind in _HAND_BY_KIND for part in parts)
    hand_kind_by_letter = _HAND_KIND_BY_LETTER
    if _ROMANCE_WORD_PATTERN.search(folded_name):
        hand_kind_by_letter = hand_kind_by_letter | _ROMANCE_HAND_KIND_BY_LETTER
    previous_kind = None
    for part in parts:
        text = part.text.lower()
        if previous_kind is PartKind.SIGNER and text.isdecimal():
            yield part._replace(kind=PartKind.ROLE, text=f"S{text}")
        elif not has_hand and text in hand_kind_by_letter and previous_kind is not PartKind.SIGNER:
            has_hand = True
            yield part._replace(kind=hand_kind_by_letter[text])
        elif not has_hand and text == "main" and "gloss" in folded_name:
            # In French, "main" is the hand itself.
            yield part._replace(kind=PartKind.DOMINANT)
        else:
            yield part
        previous_kind = part.kind
