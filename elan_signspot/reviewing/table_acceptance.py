"""Write the reviewed rows of a `spot` or `search` table to the gloss tiers of one EAF."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from elan_signspot.core.annotation import Hand
from elan_signspot.core.lexicon import Lexicon
from elan_signspot.core.recording import DEFAULT_SIGNER_NAME, Signer
from elan_signspot.corpus.gloss_tiers import find_gloss_tiers
from elan_signspot.corpus.provenance import ReviewStatus
from elan_signspot.corpus.signers import read_signers
from elan_signspot.corpus.tier_conventions import resolve_gloss
from elan_signspot.formats.eaf import Eaf
from elan_signspot.reviewing.accept_result import AcceptResult
from elan_signspot.reviewing.acceptance import create_signer
from elan_signspot.reviewing.acceptance_filter import BELOW_THRESHOLD_REASON, HOMONYM_REASON, AcceptanceFilter
from elan_signspot.reviewing.gloss_selection import GlossSelection, build_document_lexicon
from elan_signspot.reviewing.gloss_writer import Conflict, GlossTierWriter, PendingGloss
from elan_signspot.reviewing.overlaps import SpanIndex, is_same_sign
from elan_signspot.reviewing.table_rows import TableRow, require_valid_rows
from elan_signspot.reviewing.tier_plan import select_tier_hands

_GLOSSED_REASON = "rows whose sign is already glossed"


@dataclass(frozen=True, kw_only=True)
class TableAcceptor:
    """A table acceptor edits the tree of an EAF to hold rows of the table at `table_path`."""

    table_path: Path
    status_by_row: Mapping[TableRow, ReviewStatus]
    """The rows that propose a gloss."""
    selection: AcceptanceFilter
    tier_patterns: Sequence[str]
    lexicon: Lexicon

    def accept_rows(self, rows: Sequence[TableRow], _source: Eaf, eaf: Eaf, result: AcceptResult) -> None:
        """Insert those of `rows` that propose a selected gloss into `eaf`, and count them in `result`."""
        # The patterns describe the corpus. A new EAF gets tiers with default names.
        tier_patterns = self.tier_patterns if eaf.tiers else ()
        lexicon = build_document_lexicon(eaf, self.lexicon, tier_patterns)
        gloss_selection = GlossSelection(self.selection.glosses, lexicon)
        writer = GlossTierWriter(eaf, find_gloss_tiers(eaf, tier_patterns), self.lexicon)
        for signer, signer_rows in self._group_by_signer(eaf, rows, read_signers(eaf, tier_patterns, lexicon)):
            self.selection.register_signers([signer])
            if not self.selection.is_signer_selected(signer):
                continue
            dominant_hand = _infer_dominant_hand(signer, signer_rows)
            existing_glosses = _ExistingGlosses(signer, lexicon)
            # Of overlapping signs the first one wins, so reviewed ones come first, then the most confident.
            for row in sorted(filter(self.status_by_row.__contains__, signer_rows), key=self._rank_row):
                if not gloss_selection.includes_gloss(row.gloss):
                    continue
                if skip_reason := self._get_skip_reason(row, existing_glosses):
                    result.left[skip_reason] += 1
                else:
                    self._insert_row(writer, row, signer, dominant_hand, result)
        writer.write_changes()
        self.selection.matched_glosses.update(gloss_selection.matched_names)

    def _group_by_signer(
        self, eaf: Eaf, rows: Sequence[TableRow], signers: Sequence[Signer]
    ) -> list[tuple[Signer, list[TableRow]]]:
        # SignSpot also writes rows for a signer who has a video, but no tiers yet.
        written_names = {row.signer for row in rows if row.check and not row.is_span_edited}
        group_by_name: dict[str, tuple[Signer, list[TableRow]]] = {}
        problem_by_line = {}
        for row in rows:
            signer = next((signer for signer in signers if signer.matches_name(row.signer)), None)
            if signer is None and row.signer in ("", DEFAULT_SIGNER_NAME) and len(signers) == 1:
                signer = signers[0]
            if signer is None and (not signers or row.signer in written_names - {"", DEFAULT_SIGNER_NAME}):
                signer = create_signer(row.signer)
            if signer is None:
                names = ", ".join(signer.name for signer in signers)
                problem_by_line[row.line_number] = f"signer {row.signer!r} is not one of {names} in {eaf.path.name}"
            else:
                group_by_name.setdefault(signer.name, (signer, []))[1].append(row)
        require_valid_rows(self.table_path, problem_by_line)
        return list(group_by_name.values())

    def _rank_row(self, row: TableRow) -> tuple[int, float, int]:
        return list(ReviewStatus).index(self.status_by_row[row]), -row.confidence, row.start_ms

    def _get_skip_reason(self, row: TableRow, existing_glosses: _ExistingGlosses) -> str | None:
        status = self.status_by_row[row]
        if status is not ReviewStatus.CORRECTED and row.confidence < self.selection.min_confidence:
            return BELOW_THRESHOLD_REASON
        # The writer compares only the tier of the row's hand, and the annotator may have chosen the other one.
        if existing_glosses.has_token(row) or (status is ReviewStatus.BULK and existing_glosses.has_annotation(row)):
            return _GLOSSED_REASON
        if status is ReviewStatus.BULK and self.lexicon.find_homonyms(row.gloss):
            return HOMONYM_REASON
        return None

    def _insert_row(
        self, writer: GlossTierWriter, row: TableRow, signer: Signer, dominant_hand: Hand, result: AcceptResult
    ) -> None:
        glosses = [
            PendingGloss(row.start_ms, row.end_ms, row.gloss, signer=signer, hand=hand, status=self.status_by_row[row])
            for hand in select_tier_hands(row.hand or dominant_hand, signer.layout, dominant_hand)
        ]
        # A table outlives its use, so accepting it again must not restore what an annotator has deleted since.
        outcome = writer.insert_sign(glosses, restore_deleted=False)
        if isinstance(outcome, Conflict):
            result.conflicts.append(replace(outcome, reason=f"(line {row.line_number}) {outcome.reason}"))
        else:
            result.accepted.update(outcome)


class _ExistingGlosses:
    """This index finds the glosses that a signer has, on any tier, at the time of a row."""

    def __init__(self, signer: Signer, lexicon: Lexicon) -> None:
        self._language = signer.language
        self._lexicon = lexicon
        self._tokens = SpanIndex(signer.tokens)
        self._annotations = SpanIndex(signer.all_annotations)

    def has_token(self, row: TableRow) -> bool:
        """Return whether the sign of `row` has the same gloss, and that was not accepted in bulk."""
        gloss = resolve_gloss(row.gloss, self._lexicon, language=self._language)
        return any(token.value == gloss and is_same_sign(token, row) for token in self._tokens.find_overlapping(row))

    def has_annotation(self, row: TableRow) -> bool:
        """Return whether the sign of `row` has any gloss."""
        return any(is_same_sign(annotation, row) for annotation in self._annotations.find_overlapping(row))


def _infer_dominant_hand(signer: Signer, rows: Sequence[TableRow]) -> Hand:
    """Return the hand that has the most tokens and one-handed `rows`, because a table does not state it."""
    counts = Counter(row.hand for row in rows if row.rank == 1)
    is_left = counts[Hand.LEFT] + len(signer.left_tier_tokens) > counts[Hand.RIGHT] + len(signer.right_tier_tokens)
    return Hand.LEFT if is_left else Hand.RIGHT
