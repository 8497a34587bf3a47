"""This module defines a lexicon: each sign's id, its name in each written language, and its phonology."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, groupby
from operator import attrgetter
from typing import Self

from elan_signspot.core.languages import identify_language

# The properties that linguistic distance counts (Hollain 2023, Table 4.2), each with its label on alternatives tiers.
_LABEL_BY_PROPERTY = {
    "Handedness": "handedness",
    "Strong Hand": "handshape",
    "Weak Hand": "weak handshape",
    "Handshape Change": "handshape change",
    "Relation between Articulators": "relation of the hands",
    "Location": "location",
    "Relative Orientation: Movement": "orientation",
    "Relative Orientation: Location": "orientation",
    "Orientation Change": "orientation change",
    "Contact Type": "contact",
    "Movement Shape": "movement",
    "Movement Direction": "movement",
    "Repeated Movement": "repetition",
    "Alternating Movement": "alternation",
}
PHONOLOGY_PROPERTIES = tuple(_LABEL_BY_PROPERTY)
SAME_FORM = "same form"
_MAX_LISTED_DIFFERENCES = 3
# Two signs with fewer specified properties can have equal values without being homonyms.
_MIN_SPECIFIED_PROPERTIES = 4

# One sign with another name may have been renamed.
_MIN_CONFLICTING_ID_COUNT = 2

_INVALID_XML_CHARACTERS = re.compile("[\\x00-\\x1f\\ud800-\\udfff\\ufffe\\uffff]")
_LANGUAGE_CODES = {"dutch": "nld", "nl": "nld", "dut": "nld", "english": "eng", "en": "eng"}


def normalize_text(text: str) -> str:
    """Return `text` in Unicode NFC, with single spaces and without characters that XML forbids. Case is kept."""
    if not text.isprintable():
        text = _INVALID_XML_CHARACTERS.sub(" ", text)
    return " ".join(unicodedata.normalize("NFC", text).split())


def normalize_language_code(language: str) -> str:
    """Return the ISO 639-3 code for Dutch or English, and any other `language` in lower case."""
    return _LANGUAGE_CODES.get(language.casefold(), language.casefold())


def is_local_id(sign_id: str) -> bool:
    """Return whether `sign_id` is a serial number such as "cveid0", which recurs in unrelated vocabularies."""
    return re.fullmatch(r"cveid\d+", sign_id) is not None


@dataclass(frozen=True)
class Sign:
    """A sign is one entry of a lexicon."""

    id: str
    """Signbank's ID, which is an annotation's CVE_REF. It may be empty."""
    names: Mapping[str, str]
    """Its name by language code."""
    phonology: tuple[str, ...] = ()
    """One value for each of PHONOLOGY_PROPERTIES, "" where unspecified. The tuple is empty if nothing is specified."""
    homonyms: tuple[str, ...] = ()
    minimal_pairs: tuple[str, ...] = ()
    is_listed: bool = True
    """False for a sign that is in no lexicon file, and is known only from a model or from annotations."""
    vocabulary: str = field(default="", compare=False)
    """The controlled vocabulary within which `id` is unique. It is empty for a Signbank export or a model."""

    @property
    def gloss(self) -> str:
        """Return its key in models and evaluations: the Dutch name, or else the first name, with English last."""
        return self.names[min(self.names, key=lambda language: (language != "nld", language == "eng"))]


@dataclass
class Lexicon:
    """A lexicon merges the signs of several sources, and resolves ids and names to glosses."""

    signs: dict[str, Sign] = field(default_factory=dict)
    """The merged signs by gloss."""
    _gloss_by_id: dict[str, str] = field(default_factory=dict)
    """The ids that sources have in common, as the exports of one Signbank do."""
    _gloss_by_id_by_vocabulary: dict[str, dict[str, str]] = field(default_factory=dict)
    _isolated_vocabularies: set[str] = field(default_factory=set)
    """The vocabularies whose ids denote other signs in `_gloss_by_id`."""
    _name_count_by_language: Counter[str] = field(default_factory=Counter)
    _glosses_by_name: dict[str, dict[str, str]] = field(default_factory=dict)
    """The gloss by name, then by the language of that name."""
    _unmerged_signs_by_name: defaultdict[str, list[Sign]] = field(default_factory=lambda: defaultdict(list))
    _homonyms_by_gloss: dict[str, set[str]] | None = None

    @classmethod
    def from_signs(cls, signs: Iterable[Sign]) -> Self:
        """Return a lexicon of `signs`."""
        lexicon = cls()
        lexicon.add_signs(signs)
        return lexicon

    def add_signs(self, signs: Iterable[Sign]) -> None:
        """Add `signs`. A sign whose id or gloss is already present only contributes the fields that were missing.

        If a vocabulary's ids denote other signs in the earlier sources, its signs are merged by gloss only.
        """
        self._homonyms_by_gloss = None
        for vocabulary, vocabulary_signs in groupby(signs, key=attrgetter("vocabulary")):
            self._add_vocabulary(vocabulary, list(vocabulary_signs))

    def find_gloss(self, name: str, sign_id: str = "", language: str = "", vocabulary: str = "") -> str | None:
        """Return the gloss of the sign with `sign_id` in `vocabulary`, or else with `name`, preferring `language`."""
        gloss_by_id = self._gloss_by_id_by_vocabulary.get(vocabulary, self._gloss_by_id)
        gloss_by_language = self._glosses_by_name.get(name, {})
        fallback_gloss = name if name in self.signs else next(iter(gloss_by_language.values()), None)
        return gloss_by_id.get(sign_id) or gloss_by_language.get(language) or fallback_gloss

    def find_signs(self, name: str, language: str, vocabulary: str = "") -> list[Sign]:
        """Return the unmerged signs that have `name` in `language`, or in any language if they lack `language`.

        Signs whose ids are known not to apply in `vocabulary` are left out.
        """
        signs = self._unmerged_signs_by_name.get(name, [])
        if vocabulary in self._isolated_vocabularies:
            signs = [sign for sign in signs if sign.vocabulary == vocabulary]
        elif vocabulary:
            signs = [sign for sign in signs if sign.vocabulary not in self._isolated_vocabularies]
        return [sign for sign in signs if sign.names.get(language, name) == name]

    def find_homonyms(self, name: str) -> list[str]:
        """Return the sorted glosses that are listed as homonyms of `name`, or that have identical phonology."""
        if self._homonyms_by_gloss is None:
            self._homonyms_by_gloss = self._group_homonyms()
        gloss = name if name in self.signs else self.find_gloss(name) or name
        return sorted(self._homonyms_by_gloss.get(gloss, set()) - {gloss})

    def describe_difference(self, gloss: str, alternative_gloss: str) -> str:
        """Return a phrase such as "other handshape", or "" unless the phonology of both glosses is known."""
        if alternative_gloss in self.find_homonyms(gloss):
            return SAME_FORM
        if gloss not in self.signs or alternative_gloss not in self.signs:
            return ""
        rows = zip(
            _LABEL_BY_PROPERTY.values(),
            self.signs[gloss].phonology,
            self.signs[alternative_gloss].phonology,
            strict=False,
        )
        labels = list(dict.fromkeys(label for label, value, alternative_value in rows if value != alternative_value))
        if not labels:
            return ""
        suffix = " and more" if len(labels) > _MAX_LISTED_DIFFERENCES else ""
        return f"other {', '.join(labels[:_MAX_LISTED_DIFFERENCES])}{suffix}"

    def infer_language(self, names: Iterable[str]) -> str:
        """Return the language that has the most of `names`, or "" if there is none or a tie."""
        counts = Counter(chain.from_iterable(filter(None, map(self._glosses_by_name.get, names))))
        max_count = max(counts.values(), default=0)
        languages = [language for language, count in counts.items() if count == max_count]
        return languages[0] if len(set(map(identify_language, languages))) == 1 else ""

    def resolve_language(self, language: str, names: Iterable[str] = ()) -> str:
        """Return the key under which this lexicon has `language`, such as "german" for "deu" or "de-DE".

        If it has none, return the language that has the most of `names`, or else `language` itself.
        """
        equivalent_keys = [
            key for key in self._name_count_by_language if identify_language(key) == identify_language(language)
        ]
        if not language or not equivalent_keys:
            return self.infer_language(names) or language
        # A model that was made without a lexicon file has the tier's own code for a few signs.
        counts = self._name_count_by_language
        best_key = max(equivalent_keys, key=counts.__getitem__)
        return language if 2 * counts[language] > counts[best_key] else best_key

    def translate_gloss(self, gloss: str, language: str) -> str:
        """Return the name of `gloss` in `language`, or `gloss` itself if it has none."""
        return self.signs[gloss].names.get(language, gloss) if gloss in self.signs else gloss

    def get_phonology_by_gloss(self) -> dict[str, tuple[str, ...]]:
        """Return the phonology of each sign that has any."""
        return {gloss: sign.phonology for gloss, sign in self.signs.items() if sign.phonology}

    def _add_vocabulary(self, vocabulary: str, signs: Sequence[Sign]) -> None:
        """Add `signs`, which all belong to `vocabulary`."""
        own_gloss_by_id = self._gloss_by_id_by_vocabulary.setdefault(vocabulary, {}) if vocabulary else {}
        new_signs = [sign for sign in signs if sign.id not in own_gloss_by_id]
        is_isolated = vocabulary in self._isolated_vocabularies or self._has_conflicting_ids(new_signs)
        if is_isolated and vocabulary:
            self._isolated_vocabularies.add(vocabulary)
        # This is a copy, because the signs of a model can come from several vocabularies and repeat an id.
        shared_gloss_by_id = {} if is_isolated else dict(self._gloss_by_id)
        for sign in signs:
            known_gloss = own_gloss_by_id.get(sign.id) or shared_gloss_by_id.get(sign.id)
            gloss = known_gloss or sign.gloss
            if known_gloss and not sign.is_listed:
                # The text of an annotation can be outdated, so it is no name of a sign that its id identifies.
                self._add_sign(gloss, replace(sign, names=self.signs[gloss].names))
            else:
                self._add_sign(gloss, sign)
            if sign.id and vocabulary:
                own_gloss_by_id.setdefault(sign.id, gloss)
            if sign.id and not is_isolated:
                self._gloss_by_id.setdefault(sign.id, gloss)

    def _add_sign(self, gloss: str, sign: Sign) -> None:
        existing_sign = self.signs.get(gloss, sign)
        self.signs[gloss] = _merge_signs(existing_sign, sign, gloss)
        for language, name in sign.names.items():
            self._unmerged_signs_by_name[name].append(sign)
            gloss_by_language = self._glosses_by_name.setdefault(name, {})
            if language not in gloss_by_language:
                gloss_by_language[language] = gloss
                self._name_count_by_language[language] += 1

    def _has_conflicting_ids(self, signs: Iterable[Sign]) -> bool:
        """Return whether the ids of `signs` denote other signs than the same ids in the earlier sources."""
        agreement_count = 0
        conflict_count = 0
        for sign in signs:
            if sign.id not in self._gloss_by_id:
                continue
            known_names = self.signs[self._gloss_by_id[sign.id]].names
            if not set(known_names.values()).isdisjoint(sign.names.values()):
                agreement_count += 1
            elif is_local_id(sign.id):
                return True
            elif any(language and language in known_names for language in sign.names):
                conflict_count += 1
        return conflict_count > agreement_count and conflict_count >= _MIN_CONFLICTING_ID_COUNT

    def _group_homonyms(self) -> dict[str, set[str]]:
        homonyms_by_gloss = defaultdict(set)
        glosses_by_phonology = defaultdict(set)
        for gloss, sign in self.signs.items():
            for homonym in filter(None, map(self.find_gloss, sign.homonyms)):
                homonyms_by_gloss[gloss].add(homonym)
                homonyms_by_gloss[homonym].add(gloss)
            if sum(map(bool, sign.phonology)) >= _MIN_SPECIFIED_PROPERTIES:
                glosses_by_phonology[sign.phonology].add(gloss)
        for glosses in glosses_by_phonology.values():
            for gloss in glosses:
                homonyms_by_gloss[gloss] |= glosses
        return homonyms_by_gloss


def _merge_signs(existing_sign: Sign, new_sign: Sign, gloss: str) -> Sign:
    """Return `existing_sign` with the fields that it lacks taken from `new_sign`."""
    names = dict(existing_sign.names)
    for language, name in new_sign.names.items():
        names.setdefault(language, name)
    # Models refer to a sign by `gloss`, so a name in a further language must not change it.
    if replace(existing_sign, names=names).gloss != gloss:
        names = dict(existing_sign.names)
    # Phonology from a lexicon file replaces the copy that a model stored.
    keeps_phonology = existing_sign.phonology and (existing_sign.is_listed or not new_sign.phonology)
    return replace(
        existing_sign if keeps_phonology else new_sign,
        id=existing_sign.id or new_sign.id,
        is_listed=existing_sign.is_listed or new_sign.is_listed,
        names=names,
    )
