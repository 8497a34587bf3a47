"""Identify a written language, which EAFs give as a code and Signbank exports as an English name."""

import re
from functools import cache

# Each row has the spellings of one language. A language that is missing is identified from a tier's glosses instead.
_SPELLINGS = (
    "nld nl dut dutch nederlands flemish",
    "eng en english engels",
    "deu de ger german deutsch",
    "fra fr fre french français",
    "spa es spanish español",
    "por pt portuguese português",
    "ita it italian",
    "cat ca catalan",
    "swe sv swedish",
    "nor no nb nob norwegian",
    "dan da danish",
    "fin fi finnish",
    "pol pl polish",
    "ces cs cze czech",
    "hun hu hungarian",
    "ell el gre greek",
    "tur tr turkish",
    "rus ru russian",
    "heb he hebrew",
    "ara ar arabic",
    "ind indonesian",
    "zho zh chi cmn chinese mandarin",
    "jpn ja japanese",
    "kor ko korean",
)
_CODE_BY_SPELLING = {spelling: row.split()[0] for row in _SPELLINGS for spelling in row.split()}


@cache
def identify_language(language: str) -> str:
    """Return the ISO 639-3 code for a `language` such as "pt-BR" or "Brazilian Portuguese", or else `language`."""
    words = re.findall(r"[^\W_]+", language.casefold())
    # In a code, the parts after the first are regions and scripts, and a region can be spelled like a language.
    candidates = words[:1] if words and len(words[0]) <= len("nld") else words
    return next((_CODE_BY_SPELLING[word] for word in candidates if word in _CODE_BY_SPELLING), language)


def is_language(word: str) -> bool:
    """Return whether `word` is the code or the name of a known language."""
    return word.casefold() in _CODE_BY_SPELLING
