"""A model remembers what was removed from it, so that a later update does not add it again.

It stores only salted digests. They can confirm a guess at a name or a file, but they cannot be decoded.
"""

import hashlib
import heapq
import secrets
from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import NamedTuple, Self

from elan_signspot.core.intervals import Span
from elan_signspot.models.sources import Source, is_same_passage, normalize_name

# The smallest n-gram hashes of a recording are a bottom-k sketch, some of which survives a revision of its glosses.
SKETCH_SIZE = 8
# Model files store keys, so the next two constants and the key functions must not change.
_KEY_BYTES = 12
# A guess at a name takes about 20 ms, and a corpus has few enough signers to test them all on each update.
_SCRYPT_COST = 2**13


class WithdrawnPassage(NamedTuple):
    """This is the glossed part of one removed source. Without `intervals`, it is the whole of its media."""

    media_key: str
    intervals: tuple[Span, ...]


@dataclass(frozen=True, kw_only=True)
class Withdrawal:
    """This is the record of one `--remove NAME`."""

    is_signer: bool
    name_keys: frozenset[str]
    """The keys of NAME and, for a signer, of each other participant code that their recordings have had."""
    gloss_keys: frozenset[str]
    """These identify a recording after its media has been converted."""
    passages: frozenset[WithdrawnPassage]


@dataclass(frozen=True)
class WithdrawalList:
    """This holds the withdrawals of one model. It is immutable, so its methods return a new list."""

    salt: str = field(default_factory=lambda: secrets.token_hex(16), compare=False)
    entries: tuple[Withdrawal, ...] = ()

    def add_withdrawal(self, name: str, sources: Collection[Source], *, is_signer: bool) -> Self:
        """Return a list that also records the removal of `name`, which consists of `sources`."""
        passages = [
            WithdrawnPassage(self._make_content_key(source.media_digest), source.intervals) for source in sources
        ]
        withdrawal = Withdrawal(
            is_signer=is_signer,
            name_keys=frozenset([_make_name_key(self.salt, name)]),
            gloss_keys=frozenset(key for source in sources for key in self._make_gloss_keys(source)),
            passages=frozenset(passages),
        )
        repeated_entries = [entry for entry in self.find_by_name(name) if entry.is_signer == is_signer]
        for entry in repeated_entries:
            withdrawal = Withdrawal(
                is_signer=is_signer,
                name_keys=withdrawal.name_keys | entry.name_keys,
                gloss_keys=withdrawal.gloss_keys | entry.gloss_keys,
                passages=withdrawal.passages | entry.passages,
            )
        return replace(self, entries=(*self.remove_entries(repeated_entries).entries, withdrawal))

    def add_alias(self, withdrawal: Withdrawal, participant: str) -> Self:
        """Return a list in which the signer of `withdrawal` also has the code `participant`."""
        extended = replace(withdrawal, name_keys=withdrawal.name_keys | {_make_name_key(self.salt, participant)})
        return replace(self, entries=tuple(extended if entry == withdrawal else entry for entry in self.entries))

    def remove_entries(self, withdrawals: Collection[Withdrawal]) -> Self:
        """Return a list without `withdrawals`."""
        return replace(self, entries=tuple(entry for entry in self.entries if entry not in withdrawals))

    def find_by_name(self, name: str) -> list[Withdrawal]:
        """Return the withdrawals that were made under `name`."""
        return [entry for entry in self.entries if _make_name_key(self.salt, name) in entry.name_keys]

    def has_signer(self, participant: str) -> bool:
        """Return whether the signer with the code `participant` is withdrawn."""
        signer_entries = [entry for entry in self.entries if entry.is_signer and participant]
        return any(_make_name_key(self.salt, participant) in entry.name_keys for entry in signer_entries)

    def find_by_content(self, source: Source) -> list[Withdrawal]:
        """Return the withdrawals that include the recording of `source`, under any name."""
        if not self.entries:
            return []
        gloss_keys = self._make_gloss_keys(source)
        matches = [entry for entry in self.entries if not entry.gloss_keys.isdisjoint(gloss_keys)]
        for entry, intervals in self._passages_by_media_key.get(self._make_content_key(source.media_digest), ()):
            # Without a code, another passage of a withdrawn signer's video must be assumed to show that signer.
            covers_media = not (intervals and source.intervals) or (entry.is_signer and not source.participant)
            if covers_media or is_same_passage(intervals, source.intervals):
                matches.append(entry)
        return list(dict.fromkeys(matches))

    @cached_property
    def _passages_by_media_key(self) -> dict[str, list[tuple[Withdrawal, tuple[Span, ...]]]]:
        passages_by_key = defaultdict(list)
        for entry in self.entries:
            for passage in entry.passages:
                passages_by_key[passage.media_key].append((entry, passage.intervals))
        return passages_by_key

    def _make_gloss_keys(self, source: Source) -> Iterable[str]:
        """Return keys that recur if `source` keeps some glosses, and either its participant code or its path."""
        contexts = [f"participant {normalize_name(source.participant)}"]
        if source.path_digest:
            contexts.append(f"path {source.path_digest}")
        sketch = heapq.nsmallest(SKETCH_SIZE, source.ngram_hashes)
        return [self._make_content_key(f"{context} {ngram_hash}") for context in contexts for ngram_hash in sketch]

    def _make_content_key(self, content: str) -> str:
        return hashlib.blake2b(f"{self.salt} {content}".encode(), digest_size=_KEY_BYTES).hexdigest()


@lru_cache(maxsize=4096)
def _make_name_key(salt: str, name: str) -> str:
    password = normalize_name(name).encode()
    return hashlib.scrypt(password, salt=salt.encode(), n=_SCRYPT_COST, r=8, p=1, dklen=_KEY_BYTES).hex()
