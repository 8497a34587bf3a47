"""Build a corpus's lexicon from lexicon files, from the ECVs that its EAFs link, and from the IDs on its glosses."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.lexicon import Lexicon, Sign, is_local_id
from elan_signspot.core.progress import Progress
from elan_signspot.corpus.gloss_tiers import find_gloss_tiers
from elan_signspot.corpus.tier_conventions import get_exclusion_reason, strip_variant_marker
from elan_signspot.formats.eaf import Eaf, ExternalLink, Tier
from elan_signspot.formats.ecv import read_ecv
from elan_signspot.formats.signbank import read_signbank

# The number of occurrences of each (language, name) of one sign.
type _NameCounts = Counter[tuple[str, str]]


class _LinkedVocabulary(NamedTuple):
    """This is a vocabulary in a local ECV. An empty `name` stands for all vocabularies in the file."""

    path: Path
    name: str

    @property
    def key(self) -> str:
        """The value of `Sign.vocabulary`. It has the path, because two projects can use the same CV_ID."""
        return f"{self.path}#{self.name}"


class _VocabularyReference(NamedTuple):
    """This is an annotation that has an entry ID."""

    vocabulary: str
    sign_id: str
    language: str
    value: str


def read_lexicon_files(*, ecv_path: Path | None, signbank_path: Path | None) -> list[Sign]:
    """Return the signs in `ecv_path`, followed by those in `signbank_path`."""
    signs = []
    if ecv_path is not None:
        signs += read_ecv(ecv_path)
    if signbank_path is not None:
        signs += read_signbank(signbank_path)
    return signs


def find_local_ecv_files(eaf: Eaf, link: ExternalLink) -> list[Path]:
    """Return the local copies of the ECV `link`, best first.

    A copy is at the link's path, or at any trailing part of that path in the EAF's directory or its parent.
    """
    directories = (eaf.path.parent, eaf.path.absolute().parent.parent)
    candidate_paths = link.get_candidate_paths(eaf.path.parent)
    for linked_path in link.get_candidate_paths(Path()):
        parts = linked_path.parts[1:] if linked_path.anchor else linked_path.parts
        for index in range(len(parts)):
            candidate_paths += [directory.joinpath(*parts[index:]) for directory in directories]
    return list(dict.fromkeys(path.resolve() for path in candidate_paths if path.is_file()))


def read_linked_vocabulary(eaf: Eaf, tier: Tier) -> Lexicon | None:
    """Return the entries of the vocabulary of `tier` in its ECV, or None if there is no local copy of one."""
    vocabulary = _find_linked_vocabulary(eaf, tier)
    if vocabulary is None:
        return None
    return _read_cached_lexicon(vocabulary, vocabulary.path.stat().st_mtime_ns)


def get_vocabulary_key(eaf: Eaf, tier: Tier) -> str:
    """Return the `vocabulary` under which `add_corpus_vocabularies` adds the entry IDs of `tier`."""
    vocabulary = _find_linked_vocabulary(eaf, tier)
    return vocabulary.key if vocabulary else tier.vocabulary


def add_corpus_vocabularies(
    lexicon: Lexicon, documents: Iterable[Eaf], *, tier_patterns: Sequence[str], progress: Progress
) -> None:
    """Add to `lexicon` the local ECVs that `documents` link, and then the sign IDs on their glosses.

    Tokens with the same CVE_REF then resolve to the same sign in any language, even without a lexicon file.
    """
    vocabularies = []
    reference_counts: Counter[_VocabularyReference] = Counter()
    for eaf in documents:
        with suppress(SignSpotError):  # The error is reported when the file is processed.
            tiers = [gloss_tier.tier for gloss_tier in find_gloss_tiers(eaf, tier_patterns)]
            vocabularies += _list_gloss_vocabularies(eaf, tiers)
            reference_counts.update(_iter_vocabulary_references(eaf, tiers))

    for vocabulary in dict.fromkeys(vocabularies):
        try:
            lexicon.add_signs(replace(sign, vocabulary=vocabulary.key) for sign in _read_entries(vocabulary))
        except SignSpotError as error:
            progress.note(f"Skipped {error}")

    name_counts_by_entry: defaultdict[tuple[str, str], _NameCounts] = defaultdict(Counter)
    key_by_language = _resolve_languages(lexicon, reference_counts)
    for reference, count in reference_counts.items():
        name = strip_variant_marker(reference.value)
        if name and not get_exclusion_reason(name, lexicon):
            language = key_by_language[reference.language]
            name_counts_by_entry[reference.vocabulary, reference.sign_id][language, name] += count
    signs = [_infer_sign(lexicon, *entry, name_counts) for entry, name_counts in name_counts_by_entry.items()]
    lexicon.add_signs(sorted(signs, key=lambda sign: sign.vocabulary))


def _find_link(eaf: Eaf, tier: Tier) -> ExternalLink | None:
    element = eaf.find_vocabulary_element(tier.vocabulary)
    return None if element is None else eaf.vocabulary_links.get(element.get("EXT_REF", ""))


def _find_linked_vocabulary(eaf: Eaf, tier: Tier) -> _LinkedVocabulary | None:
    link = _find_link(eaf, tier)
    paths = find_local_ecv_files(eaf, link) if link else []
    return _LinkedVocabulary(paths[0], tier.vocabulary) if paths else None


def _list_gloss_vocabularies(eaf: Eaf, gloss_tiers: Iterable[Tier]) -> list[_LinkedVocabulary]:
    """Return the vocabularies of `gloss_tiers`, or if they have none, the linked ECVs that no other tier uses."""
    vocabularies = [vocabulary for tier in gloss_tiers if (vocabulary := _find_linked_vocabulary(eaf, tier))]
    if vocabularies or not eaf.vocabulary_links:
        return vocabularies
    used_links = {_find_link(eaf, tier) for tier in eaf.tiers}
    unused_links = [link for link in eaf.vocabulary_links.values() if link not in used_links]
    return [_LinkedVocabulary(path, "") for link in unused_links for path in find_local_ecv_files(eaf, link)[:1]]


def _read_entries(vocabulary: _LinkedVocabulary) -> list[Sign]:
    """Return the signs of `vocabulary`. An ECV's only vocabulary is used under any name, as Signbank renames them."""
    signs = read_ecv(vocabulary.path)
    names = dict.fromkeys(sign.vocabulary for sign in signs)
    if not vocabulary.name or len(names) == 1:
        return signs
    if vocabulary.name not in names:
        problem = f"the file has no vocabulary {vocabulary.name!r}, only {', '.join(map(repr, names))}"
        raise SignSpotError(vocabulary.path, problem, "Replace it with the ECV that the EAF links")
    return [sign for sign in signs if sign.vocabulary == vocabulary.name]


@lru_cache(maxsize=2)
def _read_cached_lexicon(vocabulary: _LinkedVocabulary, _mtime_ns: int) -> Lexicon:
    """Read `vocabulary`. `_mtime_ns` is only part of the cache key."""
    return Lexicon.from_signs(_read_entries(vocabulary))


def _iter_vocabulary_references(eaf: Eaf, tiers: Iterable[Tier]) -> Iterator[_VocabularyReference]:
    """Yield the references to external vocabularies on `tiers`, without the cost of resolving times."""
    tier_elements = eaf.get_tier_elements()
    for tier in tiers:
        if tier.has_inline_vocabulary:
            continue
        vocabulary = get_vocabulary_key(eaf, tier)
        for value_element in tier_elements[tier.name].iter("ANNOTATION_VALUE"):
            annotation_element = value_element.getparent()
            if annotation_element is not None and (sign_id := eaf.get_vocabulary_id(annotation_element)):
                yield _VocabularyReference(vocabulary, sign_id, tier.language, value_element.text or "")


def _resolve_languages(lexicon: Lexicon, references: Iterable[_VocabularyReference]) -> dict[str, str]:
    """Map each language code in `references` to its key in `lexicon`. Tiers without a code can mix languages."""
    values_by_language = defaultdict(list)
    for reference in references:
        values_by_language[reference.language].append(reference.value)
    return {
        language: lexicon.resolve_language(language, values) if language else ""
        for language, values in values_by_language.items()
    }


def _infer_sign(lexicon: Lexicon, vocabulary: str, sign_id: str, name_counts: _NameCounts) -> Sign:
    """Return the sign `sign_id` with its names in `lexicon`, or else with its most frequent name in each language."""
    # In ascending order of frequency, so that the most frequent name of each language overwrites the others.
    names = {language: name for (language, name), _ in reversed(name_counts.most_common())}
    matching_glosses = (lexicon.find_gloss(name, language=language) for language, name in names.items())
    gloss = next(filter(None, matching_glosses), None)
    # An entry without an ID is matched by name. An entry with another ID is a different sign with the same name.
    if gloss is not None and (lexicon.signs[gloss].id in ("", sign_id) or is_local_id(sign_id)):
        names = dict(lexicon.signs[gloss].names)
    return Sign(sign_id, names, is_listed=False, vocabulary=vocabulary)
