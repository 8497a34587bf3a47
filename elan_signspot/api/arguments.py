"""This module defines and converts the argument types that the public functions share."""

from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, TypedDict

from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.recording import ImageRegion

if TYPE_CHECKING:
    from elan_signspot.corpus.reader import CorpusConfig

type PathName = str | PathLike[str]
type OneOrMore[T] = T | Sequence[T]


def to_paths(names: OneOrMore[PathName]) -> list[Path]:
    """Return `names`, which is one path or a sequence of paths, as a list."""
    return [Path(names)] if isinstance(names, str | PathLike) else [Path(name) for name in names]


def to_optional_path(name: PathName | None) -> Path | None:
    """Return `name` as a Path, or None if it is None."""
    return None if name is None else Path(name)


def to_strings(strings: OneOrMore[str]) -> list[str]:
    """Return `strings`, which is one string or a sequence of strings, as a list."""
    return [strings] if isinstance(strings, str) else list(strings)


class CorpusOptions(TypedDict, total=False):
    """These are the keywords of every function that reads a corpus. docs/python-api.md describes them."""

    tiers: OneOrMore[str]
    media: PathName | Mapping[str, PathName] | None
    media_dirs: OneOrMore[PathName]
    signbank: PathName | None
    ecv: PathName | None
    swap: bool
    trust_pairing: bool
    signer_region: str | Mapping[str, str] | None


def parse_signer_regions(regions: str | Mapping[str, str] | None) -> dict[str, ImageRegion]:
    """Return `regions` by signer name. The key is "" for a single region whose signer is not named."""
    text_by_signer = {"": regions} if isinstance(regions, str) else regions or {}
    try:
        return {signer_name: ImageRegion.from_text(text) for signer_name, text in text_by_signer.items()}
    except ValueError as error:
        raise SignSpotError("--signer-region", str(error), "Correct the value") from error


def build_corpus_config(options: CorpusOptions) -> CorpusConfig:
    """Convert the public `options` to a CorpusConfig. Raise TypeError for an unknown keyword, as Python would."""
    from elan_signspot.corpus.reader import CorpusConfig  # The reader imports PyAV, which `accept` does not need.

    if unknown_keywords := options.keys() - CorpusOptions.__optional_keys__:
        raise TypeError(f"unexpected keyword argument {min(unknown_keywords)!r}")
    media = options.get("media") or {}
    media_by_signer = media if isinstance(media, Mapping) else {"": media}
    return CorpusConfig(
        tier_patterns=to_strings(options.get("tiers", ())),
        media_by_signer={signer_name: Path(path) for signer_name, path in media_by_signer.items()},
        media_directories=to_paths(options.get("media_dirs", ())),
        signbank_path=to_optional_path(options.get("signbank") or None),
        ecv_path=to_optional_path(options.get("ecv") or None),
        swap_signers=options.get("swap", False),
        trust_pairing=options.get("trust_pairing", False),
        region_by_signer=parse_signer_regions(options.get("signer_region")),
    )
