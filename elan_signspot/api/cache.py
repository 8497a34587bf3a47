"""This module implements `signspot cache`."""

from dataclasses import dataclass
from pathlib import Path

from elan_signspot.runtime.cache import clear_cache, measure_cache
from elan_signspot.runtime.directories import get_cache_directory


@dataclass(frozen=True)
class CacheResult:
    """This is the location and the size of the cache."""

    folder: Path
    bytes_by_category: dict[str, int]

    @property
    def total_bytes(self) -> int:
        """Return the size of all categories."""
        return sum(self.bytes_by_category.values())


def cache(*, clear: bool = False) -> CacheResult:
    """Return the location and the size of the cache. With `clear`, delete its entries after measuring them."""
    result = CacheResult(get_cache_directory(), measure_cache())
    if clear:
        clear_cache()
    return result
