"""The table that `check --csv` writes: a row for each signer of each file, followed by a row for each problem."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence

from elan_signspot.core.annotation import Annotation
from elan_signspot.core.intervals import IntervalSet, sort_by_time
from elan_signspot.core.recording import Signer
from elan_signspot.reports.check_fields import format_counts, format_media
from elan_signspot.reports.corpus_check import CheckResult, SignerCheckResult

CHECK_CSV_COLUMNS = (
    "file",
    "signer",
    "kind",
    "gloss",
    "start_ms",
    "end_ms",
    "alternative",
    "confidence",
    "tokens",
    "glosses",
    "covered_ms",
    "duration_ms",
    "seen_by_model",
    "tiers",
    "media",
    "note",
)

# The cells of one row by column. The others are empty.
type _Cells = Mapping[str, object]


def iter_check_rows(results: Sequence[CheckResult], *, has_model: bool) -> Iterator[list[object]]:
    """Yield the CHECK_CSV_COLUMNS of each row. Without a model, `seen_by_model` is empty."""
    for result in results:
        for cells in _iter_file_cells(result, has_model=has_model):
            yield [str(result.path), *(cells.get(column, "") for column in CHECK_CSV_COLUMNS[1:])]


def _iter_file_cells(result: CheckResult, *, has_model: bool) -> Iterator[_Cells]:
    if result.skipped:
        yield {"kind": "skipped", "note": result.skipped}
    for signer_result in result.signers:
        for cells in (_describe_signer(signer_result, has_model=has_model), *_iter_problem_cells(signer_result)):
            yield {"signer": signer_result.signer.name, **cells}


def _describe_signer(result: SignerCheckResult, *, has_model: bool) -> _Cells:
    signer = result.signer
    exclusions = format_counts(Counter(signer.exclusion_reasons))
    return {
        "kind": "skipped" if result.skipped else "usable",
        "tokens": len(signer.tokens),
        "glosses": len({token.value for token in signer.tokens}),
        "covered_ms": result.covered_ms,
        "duration_ms": result.duration_ms or "",
        "seen_by_model": ("yes" if result.seen_by_model else "no") if has_model else "",
        "tiers": ", ".join(signer.tiers),
        "media": format_media(signer.media, is_side_assumed=result.is_side_assumed) if signer.media else "",
        "note": " ".join(filter(None, [result.skipped, exclusions and f"Excluded glosses: {exclusions}."])),
    }


def _iter_problem_cells(result: SignerCheckResult) -> Iterator[_Cells]:
    signer = result.signer
    for tier_name in signer.reserved_tiers:
        yield {"kind": "unread_tier", "tiers": tier_name, "note": "It may hold glosses. Pass --tier to read it."}
    for error in result.disputed:
        yield {
            **_describe_annotation("disputed", error),
            "alternative": error.alternative,
            "confidence": error.confidence,
        }
    for annotation in _find_excluded_annotations(signer):
        yield _describe_annotation("excluded", annotation)
    for kind, glosses in {"not_in_lexicon": result.not_in_lexicon, "not_in_model": result.not_in_model}.items():
        yield from (_describe_annotation(kind, token) for token in signer.tokens if token.value in glosses)


def _describe_annotation(kind: str, annotation: Annotation) -> _Cells:
    return {"kind": kind, "gloss": annotation.value, "start_ms": annotation.start_ms, "end_ms": annotation.end_ms}


def _find_excluded_annotations(signer: Signer) -> list[Annotation]:
    """Return the annotations that are no part of a token. A two-handed sign's token spans both of its annotations."""
    tokens_by_gloss = defaultdict(list)
    for token in signer.tokens:
        tokens_by_gloss[token.value].append(token)
    intervals_by_gloss = {gloss: IntervalSet(tokens) for gloss, tokens in tokens_by_gloss.items()}
    return [
        annotation
        for annotation in sort_by_time(dict.fromkeys(signer.all_annotations))
        if annotation.value not in intervals_by_gloss or not intervals_by_gloss[annotation.value].overlaps(annotation)
    ]
