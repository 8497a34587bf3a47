"""Look up entries in the controlled vocabulary of a gloss tier, so that new annotations are valid and get a CVE_REF."""

from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cached_property
from typing import NamedTuple, Self

from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.lexicon import Lexicon, Sign, normalize_text
from elan_signspot.corpus.lexicon_loading import get_vocabulary_key, read_linked_vocabulary
from elan_signspot.corpus.tier_conventions import is_placeholder
from elan_signspot.formats.eaf import Eaf, Tier
from elan_signspot.formats.ecv import parse_vocabulary_entries

NEAREST_ENTRY_COUNT = 3
# Annotators put these around an entry to mark it as uncertain, obscured, a false start or a variant.
_MARKER_CHARACTERS = "?!~*()[] \N{FULLWIDTH QUESTION MARK}"


class VocabularyEntry(NamedTuple):
    """The value of an annotation and its CVE_REF, which may be empty."""

    value: str
    id: str


@dataclass(frozen=True, kw_only=True)
class TierVocabulary:
    """The entries of a tier's controlled vocabulary, and the tier's language. The default is no vocabulary."""

    name: str = ""
    entries: Lexicon = field(default_factory=Lexicon)
    """It is empty if the entries are unavailable."""
    key: str = ""
    """What `entries` calls this vocabulary, if it also holds others."""
    language: str = ""
    supports_ids: bool = False
    """False before EAF 2.8, which added CVE_REF."""
    _nearest_entries_by_value: dict[str, list[str]] = field(default_factory=dict, init=False)

    @classmethod
    def from_tier(cls, eaf: Eaf, tier: Tier | None, fallback_lexicon: Lexicon) -> Self:
        """Load the vocabulary of `tier`, using `fallback_lexicon` if it is an ECV with no readable local copy.

        Raises SignSpotError if the local copy is damaged and `fallback_lexicon` is empty.
        """
        element = eaf.find_vocabulary_element(tier.vocabulary) if tier else None
        if tier is None or element is None:
            return cls()
        entries: Lexicon | None = None
        if tier.has_inline_vocabulary:
            entries = Lexicon.from_signs(parse_vocabulary_entries(element))
        else:
            try:
                entries = read_linked_vocabulary(eaf, tier)
            except SignSpotError:
                if not fallback_lexicon.signs:
                    raise
        lexicon = entries or fallback_lexicon
        values = eaf.read_values(tier.name) if tier.name in eaf.get_tier_elements() else []
        return cls(
            name=tier.vocabulary,
            entries=lexicon,
            key="" if entries else get_vocabulary_key(eaf, tier),
            language=lexicon.resolve_language(tier.language, values),
            supports_ids=eaf.supports_vocabulary_ids,
        )

    def find_entry_id(self, value: str) -> str:
        """Return the ID of the entry for `value`, or "" unless it is unique: ELAN overwrites the value from the ID."""
        entry_ids = {sign.id for sign in self._find_signs(value, self.language) if sign.id}
        return entry_ids.pop() if self.supports_ids and len(entry_ids) == 1 else ""

    def resolve_entry(self, value: str, selected_id: str) -> VocabularyEntry:
        """Return what to write for `value`, translated if it names one entry, or `selected_id`, in another language."""
        if not self.entries.signs:
            return VocabularyEntry(value, selected_id if self.supports_ids else "")
        signs = self._find_signs(value, "")
        for sign in signs:
            if selected_id and sign.id == selected_id and self.supports_ids:
                return VocabularyEntry(sign.names.get(self.language, value), selected_id)
        translations = {sign.names.get(self.language, normalize_text(value)) for sign in signs}
        if len(translations) == 1:
            value = translations.pop()
        return VocabularyEntry(value, self.find_entry_id(value))

    def allows_value(self, value: str) -> bool:
        """Return whether `value` is an entry, with or without markers. Without entries, every value is allowed."""
        if not self.entries.signs or is_placeholder(value):
            return True
        return any(self._find_signs(name, self.language) for name in (value, value.strip(_MARKER_CHARACTERS)))

    def find_nearest_entries(self, value: str) -> list[str]:
        """Return up to NEAREST_ENTRY_COUNT entries whose spelling is close to `value`, ignoring letter case."""
        if value not in self._nearest_entries_by_value:
            keys = get_close_matches(value.casefold(), self._name_by_casefolded_name, n=NEAREST_ENTRY_COUNT)
            self._nearest_entries_by_value[value] = [self._name_by_casefolded_name[key] for key in keys]
        return self._nearest_entries_by_value[value]

    @cached_property
    def _name_by_casefolded_name(self) -> dict[str, str]:
        names = (self.entries.translate_gloss(gloss, self.language) for gloss in self.entries.signs)
        return {name.casefold(): name for name in names}

    def _find_signs(self, value: str, language: str) -> list[Sign]:
        return self.entries.find_signs(normalize_text(value), language, self.key)
