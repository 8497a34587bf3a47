"""The growth of the search for recordings that are the same as another, which must not compare all pairs."""

import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from benchmarks.performance.measurement import TableRow
from benchmarks.performance.scale import TOKENS_PER_SIGNER
from elan_signspot.models.sources import Source, SourceIndex

SOURCE_COUNTS = (1000, 4000)


def measure_duplicate_search(_work_directory: Path) -> Iterator[TableRow]:
    """Yield a table of the time to index distinct sources and look each up, for each of SOURCE_COUNTS."""
    rng = np.random.default_rng(0)
    yield ["Sources", "CPU time"]
    for source_count in SOURCE_COUNTS:
        sources = [
            Source(
                recording=f"CNGT{number:04}.eaf",
                participant=f"S{number % 100:03}",
                media_digest=str(number),
                ngram_hashes=frozenset(rng.integers(2**32, size=TOKENS_PER_SIGNER).tolist()),
            )
            for number in range(source_count)
        ]
        start_s = time.process_time()
        index = SourceIndex(sources)
        for source in sources:
            index.find_matches(source)
        yield [str(source_count), f"{time.process_time() - start_s:.1f} s"]
