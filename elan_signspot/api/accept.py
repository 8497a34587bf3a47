"""Implement `signspot accept`."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from os.path import commonpath
from pathlib import Path

from elan_signspot.api.arguments import OneOrMore, PathName, to_optional_path, to_strings
from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.intervals import IntervalSet, Span
from elan_signspot.core.lexicon import Lexicon
from elan_signspot.core.progress import NULL_PROGRESS, Progress
from elan_signspot.core.times import parse_time_ms
from elan_signspot.corpus.directory_listing import list_files, report_skips
from elan_signspot.corpus.filenames import ACCEPTED_SUFFIX, is_eaf
from elan_signspot.corpus.lexicon_loading import read_lexicon_files
from elan_signspot.corpus.media_links import find_origin_ms
from elan_signspot.corpus.provenance import ReviewStatus
from elan_signspot.formats.eaf import Eaf
from elan_signspot.review_app.documents import find_review_input, get_document_path
from elan_signspot.reviewing.accept_destination import Destination, EditFunction
from elan_signspot.reviewing.accept_result import AcceptResult as AcceptResult
from elan_signspot.reviewing.acceptance import Acceptor
from elan_signspot.reviewing.acceptance_filter import AcceptanceFilter
from elan_signspot.reviewing.table_acceptance import TableAcceptor
from elan_signspot.reviewing.table_review import review_rows
from elan_signspot.reviewing.table_rows import TableRow, read_table_rows
from elan_signspot.reviewing.tier_schema import TierSet
from elan_signspot.runtime.batch import BatchResult, process_each

_TABLE_SUFFIXES = (".csv", ".tsv", ".txt")
_WORKBOOK_SUFFIXES = (".xlsx", ".xls", ".ods", ".numbers")


def accept(
    eaf: PathName,
    *,
    spans: Sequence[tuple[int | str, int | str]] = (),
    all: bool = False,
    threshold: float | None = None,
    signers: OneOrMore[str] = (),
    glosses: OneOrMore[str] = (),
    output: PathName | None = None,
    in_place: bool = False,
    into: PathName | None = None,
    tiers: OneOrMore[str] = (),
    signbank: PathName | None = None,
    ecv: PathName | None = None,
    progress: Progress = NULL_PROGRESS,
) -> AcceptResult:
    """Move the suggestions in `eaf` to its gloss tiers: those in the reviewed `spans`, or `all` of them in bulk.

    A span is (start, end), in milliseconds or as clock times such as "0:00:37.920". Unedited suggestions with a
    confidence below `threshold` are skipped. The result goes to the new file `output` (by default NAME.accepted.eaf),
    to `eaf` itself if `in_place`, or to the existing EAF `into`. A file that is changed is backed up first, and no new
    file is written if nothing is accepted.

    `eaf` may also be a directory of EAFs, or a CSV of `spot` or `search`, whose rows go by default to the files that
    they name. `output` and `into` are then directories. If some files fail, the others are still written, and
    IncompleteError is raised. An invalid row fails before anything is written.
    """
    input_path = Path(eaf)
    is_directory = input_path.is_dir()
    is_table = not is_directory and input_path.suffix.lower() in _TABLE_SUFFIXES
    if not is_directory and input_path.suffix.lower() in _WORKBOOK_SUFFIXES:
        raise SignSpotError(input_path, "the file is a workbook", "Save it with the file type 'CSV UTF-8'")
    if spans and (is_directory or is_table):
        remedy = "Delete the rows that you have not reviewed" if is_table else "Pass one EAF, or use --all"
        raise SignSpotError(input_path, "--span applies only to a single EAF", remedy)
    if is_directory and not all:
        raise SignSpotError(input_path, "no suggestions are selected", "Pass --all, or one EAF with --span")
    selection = AcceptanceFilter(
        reviewed_intervals=_parse_selection(input_path, spans, is_bulk=all or is_table),
        min_confidence=threshold or 0,
        signer_names=to_strings(signers),
        glosses=to_strings(glosses),
    )
    destinations = {"-o": output is not None, "--in-place": in_place, "--into": into is not None}
    used_options = [option for option, is_used in destinations.items() if is_used]
    if len(used_options) > 1:
        raise SignSpotError(input_path, f"{' and '.join(used_options)} cannot be combined", "Pass only one of them")

    signs = read_lexicon_files(ecv_path=to_optional_path(ecv or None), signbank_path=to_optional_path(signbank or None))
    run = _AcceptRun(
        selection=selection,
        destination=Destination(
            output=to_optional_path(output or None), in_place=in_place, into=to_optional_path(into or None)
        ),
        tier_patterns=tuple(to_strings(tiers)),
        lexicon=Lexicon.from_signs(signs),
        progress=progress,
    )
    if is_directory:
        return run.accept_directory(input_path)
    return run.accept_table(input_path, is_bulk=all) if is_table else run.accept_eaf(input_path)


@dataclass(frozen=True, kw_only=True)
class _AcceptRun:
    """These are the arguments of one call, with a method for each type of input."""

    selection: AcceptanceFilter
    destination: Destination
    tier_patterns: tuple[str, ...]
    lexicon: Lexicon
    progress: Progress

    def accept_eaf(self, path: Path) -> AcceptResult:
        """Accept the suggestions in the EAF at `path`."""

        def edit_target(source: Eaf, target: Eaf, result: AcceptResult) -> None:
            self._move_suggestions(source, target, result)
            self.selection.validate_signer_names(path)

        result = self.destination.save_glosses(Eaf.from_file(path), edit_target, self.progress)
        self._report_result(result)
        return result

    def accept_directory(self, directory: Path) -> AcceptResult:
        """Accept the suggestions in each EAF under `directory` that has any."""
        self._require_directory_destination()
        paths = list(filter(is_eaf, list_files(directory, self.progress)))
        accepted_paths = {path for path in paths if path.name.lower().endswith(ACCEPTED_SUFFIX)}
        reason = "an output of 'accept' is read only if it is passed by name"
        report_skips(dict.fromkeys(accepted_paths, reason), self.progress)
        # Two names of one file would receive each gloss only once, but would be counted twice.
        source_paths = list({path.resolve(): path for path in paths if path not in accepted_paths}.values())
        source_paths = list(filter(_may_have_suggestions, source_paths))
        if not source_paths:
            raise SignSpotError(directory, "the directory contains no EAF with suggestions", "Run 'spot' first")

        def accept_file(path: Path) -> AcceptResult:
            destination = self.destination.select_file(path.relative_to(directory))
            return destination.save_glosses(Eaf.from_file(path), self._move_suggestions, self.progress)

        batch = process_each(source_paths, accept_file, self.progress)
        result = self._summarize_batch(directory, batch)
        self.selection.validate_signer_names(directory)
        return result

    def accept_table(self, path: Path, *, is_bulk: bool) -> AcceptResult:
        """Accept the rows of the table at `path`, once all rows and the files that they name have been validated."""
        rows = read_table_rows(path)
        status_by_row = review_rows(path, rows, is_bulk=is_bulk)
        acceptor = TableAcceptor(
            table_path=path,
            status_by_row=status_by_row,
            selection=self.selection,
            tier_patterns=self.tier_patterns,
            lexicon=self.lexicon,
        )
        rows_by_file = defaultdict[Path, list[TableRow]](list)
        for row in rows:
            rows_by_file[row.file].append(row)
        files = list(dict.fromkeys(row.file for row in status_by_row))
        destination_by_file = self._plan_table_destinations(files)

        def create_edit_function(file: Path) -> EditFunction:
            return partial(acceptor.accept_rows, rows_by_file[file])

        def accept_file(file: Path) -> AcceptResult:
            source = _read_table_document(file)
            return destination_by_file[file].save_glosses(source, create_edit_function(file), self.progress)

        # Each file is read twice, because the trees of a whole corpus do not fit in memory.
        for file in files:
            destination_by_file[file].validate_edit(_read_table_document(file), create_edit_function(file))
        self.selection.validate_signer_names(path)
        result = self._summarize_batch(path, process_each(files, accept_file, self.progress))
        if result.accepted[ReviewStatus.BULK] and not is_bulk:
            self.progress.note(
                "Rows are accepted in bulk, and are no references, unless the column 'check' shows that a row of"
                " their query or signer was deleted or edited."
            )
        return result

    def _move_suggestions(self, source: Eaf, target: Eaf, result: AcceptResult) -> None:
        Acceptor(
            source=source,
            target=target,
            selection=self.selection,
            tier_patterns=self.tier_patterns,
            lexicon=self.lexicon,
            result=result,
        ).accept_suggestions()

    def _plan_table_destinations(self, files: Sequence[Path]) -> dict[Path, Destination]:
        path = self.destination.output or self.destination.into
        if path is None or not files:
            return dict.fromkeys(files, Destination(in_place=True))
        if len(files) == 1 and is_eaf(path):
            return {files[0]: self.destination}
        self._require_directory_destination()
        root = commonpath([file.resolve().parent for file in files])
        return {file: self.destination.select_file(file.resolve().relative_to(root)) for file in files}

    def _require_directory_destination(self) -> None:
        output = self.destination.output
        if output is not None and (is_eaf(output) or output.is_file()):
            raise SignSpotError(output, "--output is one file, but the input has several", "Pass a directory")
        into = self.destination.into
        if into is not None and not into.is_dir():
            raise SignSpotError(into, "--into is not a directory", "Pass the directory with the original EAFs")

    def _summarize_batch(self, input_path: Path, batch: BatchResult[AcceptResult]) -> AcceptResult:
        result = AcceptResult.from_files(input_path, batch.results)
        self._report_result(result)
        batch.require_complete()
        return result

    def _report_result(self, result: AcceptResult) -> None:
        for file_result in result.files or [result]:
            location = f" in {file_result.output}" if result.files else ""
            for conflict in file_result.conflicts:
                self.progress.note(f"Conflict{location}: {conflict}.")
        for reason, count in result.left.items():
            self.progress.note(f"Skipped {count} {reason}.")
        for gloss in self.selection.glosses:
            if gloss not in self.selection.matched_glosses:
                self.progress.note(f"--gloss {gloss!r} matches nothing. Letter case is significant.")


def _read_table_document(path: Path) -> Eaf:
    """Return the EAF at `path`. For media, return the one that `review` would write, which may not exist yet."""
    input_path = find_review_input(path)
    if not is_eaf(input_path):
        return Eaf.from_media(path, get_document_path(path))
    eaf = Eaf.from_file(input_path)
    if input_path != path and find_origin_ms(eaf, path):
        problem = f"the file would receive the rows of {path.name}, but it links that media with an offset"
        raise SignSpotError(input_path, problem, "Create the table from this EAF instead")
    return eaf


def _may_have_suggestions(path: Path) -> bool:
    try:
        return any(map(TierSet.from_tier_name, Eaf.from_file(path).get_tier_elements()))
    except SignSpotError:
        return True  # The error is reported when the file is processed.


def _parse_selection(path: Path, spans: Sequence[tuple[int | str, int | str]], *, is_bulk: bool) -> IntervalSet | None:
    """Return the reviewed intervals, or None if `is_bulk`."""
    if spans and is_bulk:
        raise SignSpotError(path, "--span and --all cannot be combined", "Pass only one of them")
    if not spans and not is_bulk:
        remedy = "Pass --span START_MS END_MS for each reviewed interval, or --all"
        raise SignSpotError(path, "no suggestions are selected", remedy)
    return None if is_bulk else IntervalSet(_parse_span(path, times) for times in spans)


def _parse_span(path: Path, times: tuple[int | str, int | str]) -> Span:
    try:
        start_ms, end_ms = (parse_time_ms(time) if isinstance(time, str) else time for time in times)
    except ValueError as error:
        raise SignSpotError("--span", str(error), "Correct the value") from error
    if not 0 <= start_ms < end_ms:
        remedy = "Pass --span START_MS END_MS with 0 <= START_MS < END_MS"
        raise SignSpotError(path, f"span ({start_ms}, {end_ms}) is invalid", remedy)
    return Span(start_ms, end_ms)
