"""Format the results of the library functions as terminal text."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import rich.box
import rich.console
import rich.table

from elan_signspot.models.references import count_glosses
from elan_signspot.reports.check_fields import format_counts, format_media
from elan_signspot.reports.tables import Table, format_interval, format_value

if TYPE_CHECKING:
    from elan_signspot.models.model import Model
    from elan_signspot.reports.corpus_check import CheckResult, SignerCheckResult
    from elan_signspot.retrieval.hit import Hit

# In a narrower console rich would truncate numbers. With this width the terminal wraps long lines instead.
_MIN_CONSOLE_WIDTH = 132


def format_model_summary(path: Path, model: Model) -> str:
    """Return one line with the reference and gloss counts of `model`, which is stored at `path`."""
    gloss_counts = count_glosses(model.references)
    return f"{path} has {gloss_counts.total()} references for {len(gloss_counts)} glosses."


def print_tables(paragraphs: Sequence[str], tables: Sequence[Table]) -> None:
    """Print `paragraphs` and `tables` to standard output."""
    console = rich.console.Console(markup=False, highlight=False, emoji=False)
    console.width = max(console.width, _MIN_CONSOLE_WIDTH)
    console.print("\n\n".join(paragraphs), soft_wrap=True)
    for table in tables:
        grid = rich.table.Table(
            *table.columns, box=rich.box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True
        )
        for row in table.rows:
            grid.add_row(*(f"{format_value(cell)}\n{format_interval(cell)}".strip() for cell in row))
        console.print(f"\n{table.title}", style="bold")
        console.print(grid)
        if table.note:
            console.print(table.note, soft_wrap=True)


def format_hits(hits: Sequence[Hit]) -> Iterator[str]:
    """Yield one numbered line for each of `hits`, with its confidence. Each of several queries has a heading."""
    has_several_queries = len({hit.query for hit in hits}) > 1
    for hit in hits:
        if has_several_queries and hit.rank == 1:
            yield f"{hit.query}:"
        location = f"{hit.file}  {hit.signer}  {hit.start_ms}-{hit.end_ms} ms"
        yield f"{hit.rank:3}  {hit.confidence:.2f}  {location}  {hit.gloss}".rstrip()


def format_check_results(results: Sequence[CheckResult]) -> Iterator[str]:
    """Yield the lines that describe each of `results`, followed by the totals."""
    for result in results:
        yield str(result.path)
        if result.skipped:
            yield f"  SKIPPED: {result.skipped}"
        for signer_result in result.signers:
            yield from _format_signer_result(signer_result)
        if result.other_tiers:
            yield f"  other tiers: {', '.join(result.other_tiers)}"
    yield ""
    yield _format_check_totals(results)


def _format_signer_result(result: SignerCheckResult) -> Iterator[str]:
    signer = result.signer
    has_distinct_role = signer.role not in ("", signer.name)
    yield f"  {signer.name} ({signer.role})" if has_distinct_role else f"  {signer.name}"
    for label, text in _format_fields(result).items():
        if text:
            yield f"    {label}: {text}"
    for label_error in result.disputed:
        token = f"{label_error.value} at {label_error.start_ms}-{label_error.end_ms} ms"
        yield f"    disputed: {token} looks like {label_error.alternative} ({label_error.confidence:.2f})"


def _format_fields(result: SignerCheckResult) -> dict[str, str]:
    """Return the text of each field by label. It is empty for a field that does not apply."""
    signer = result.signer
    gloss_count = len({token.value for token in signer.tokens})
    duration = f" of {result.duration_ms / 1000:.0f} s" if result.duration_ms else ""
    return {
        "tiers": ", ".join(signer.tiers) or "none",
        "tiers that may hold glosses (pass --tier to read them)": ", ".join(signer.reserved_tiers),
        "media": format_media(signer.media, is_side_assumed=result.is_side_assumed) if signer.media else "none",
        "tokens": f"{len(signer.tokens)}, of {gloss_count} glosses",
        "fully glossed": f"{result.covered_ms / 1000:.0f} s{duration}, in {len(signer.coverage)} intervals",
        "excluded glosses": format_counts(Counter(signer.exclusion_reasons)),
        "not in the lexicon": format_counts(result.not_in_lexicon),
        "without phonology": f"{result.without_phonology} tokens" if result.without_phonology else "",
        "not in the model": format_counts(result.not_in_model),
        "seen by the model": "yes, so it cannot be used to test the model" if result.seen_by_model else "",
        "SKIPPED": result.skipped,
    }


def _format_check_totals(results: Sequence[CheckResult]) -> str:
    usable_count = 0
    usable_signers = []
    for result in results:
        signers = [signer_result.signer for signer_result in result.signers if not signer_result.skipped]
        if signers:
            usable_count += 1
            usable_signers += signers
    gloss_counts = Counter(token.value for signer in usable_signers for token in signer.tokens)
    participants = {signer.participant for signer in usable_signers if signer.participant}
    return (
        f"{usable_count} of {len(results)} recordings can be used: {gloss_counts.total()} tokens"
        f" of {len(gloss_counts)} glosses, and {len(participants)} signers with a participant code."
    )
