"""Resolve the NAME of `index --remove` or `--restore` to a signer, a recording or dictionary clips."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from elan_signspot.core.errors import SignSpotError
from elan_signspot.corpus.filenames import is_eaf
from elan_signspot.models.sources import Source, SourceIndex, compute_path_digest

# This marks a name as a participant code, where a recording has the same name.
SIGNER_PREFIX = "signer:"
_MAX_LISTED_NAMES = 10


@dataclass(frozen=True)
class Selection:
    """These are the `sources` that `name` selects, including their other revisions. There may be none."""

    name: str
    sources: set[Source]
    is_signer: bool = False
    is_dictionary: bool = False
    """Whether `name` is a whole dictionary."""


def select_sources(
    name: str, candidates: Sequence[Source], read_sources: Callable[[Path], Iterable[Source]], model_path: Path
) -> Selection:
    """Return the `candidates` that `name` selects, or raise SignSpotError if it is ambiguous.

    `read_sources` returns the current sources of an EAF. Errors have `model_path` as their subject.
    """
    participant = name.removeprefix(SIGNER_PREFIX)
    signer_sources = [source for source in candidates if source.matches_participant(participant)]
    path_sources: list[Source] = []
    named_sources: list[Source] = []
    if participant == name:
        path_sources = _select_by_path(Path(name), candidates, read_sources)
        named_sources = [] if path_sources else _select_by_filename(name, candidates)
    file_sources = path_sources or named_sources
    if signer_sources:
        sources = _add_revisions(signer_sources, candidates)
        if other_sources := [source for source in file_sources if source not in sources]:
            problem = f"{name!r} is both a signer and {other_sources[0].recording}"
            remedy = f"Pass '{SIGNER_PREFIX}{name}' for the signer, or else the path of the file or directory"
            raise SignSpotError(model_path, problem, remedy)
        return Selection(participant, sources, is_signer=True)
    if ambiguous_sources := _find_distinct_files(named_sources):
        descriptions = _format_names(
            f"{source.recording} ({source.participant or 'no code'})" for source in ambiguous_sources
        )
        problem = f"{name!r} matches more than one recording or dictionary: {descriptions}"
        raise SignSpotError(model_path, problem, "Pass the path of the file or directory, or a participant code")
    is_dictionary = bool(file_sources) and all(_is_dictionary_name(name, source) for source in file_sources)
    sources = set(file_sources) if is_dictionary else _add_revisions(file_sources, candidates)
    return Selection(participant, sources, is_dictionary=is_dictionary)


def format_source_names(sources: Iterable[Source]) -> str:
    """List the participant codes of `sources`, or the recording or dictionary name of a source that has no code."""
    return _format_names(source.participant or source.recording.split("/")[0] for source in sources)


def _select_by_path(
    path: Path, candidates: Sequence[Source], read_sources: Callable[[Path], Iterable[Source]]
) -> list[Source]:
    """Return the `candidates` that were read from `path`, or that have the content of the EAF at `path`."""
    path_digest = compute_path_digest(path)
    dictionary_digests = {path_digest, *map(compute_path_digest, path.absolute().parents)}
    matches = [source for source in candidates if not source.is_clip and source.path_digest == path_digest]
    matches += [
        source
        for source in candidates
        if source.is_clip and source.path_digest in dictionary_digests and source.matches_filename(str(path.absolute()))
    ]
    if is_eaf(path) and path.is_file():
        index = SourceIndex(candidates)
        matches += [match for source in read_sources(path) for match in index.find_matches(source)]
    return matches


def _select_by_filename(name: str, candidates: Sequence[Source]) -> list[Source]:
    named_sources = [source for source in candidates if source.matches_filename(name)]
    if Path(name).name == name:
        return named_sources
    return [source for source in named_sources if _may_be_at_path(source, Path(name))]


def _may_be_at_path(source: Source, path: Path) -> bool:
    """Return whether `source`, which has the name of `path`, is not known to be a different file of that name."""
    if source.is_clip:
        # A clip is also known by the path within its dictionary.
        return not (source.path_digest and path.exists())
    return not (source.path_digest or path.is_file())


def _find_distinct_files(sources: Sequence[Source]) -> list[Source]:
    """Return one source from each distinct file among `sources`, or [] if they are all from one file or session."""
    source_by_file: dict[str, Source] = {}
    covered_sources = SourceIndex()
    for source in sources:
        if source not in covered_sources:
            source_by_file.setdefault(_get_file_key(source), source)
        covered_sources.add_source(source)
    return list(source_by_file.values()) if len(source_by_file) > 1 else []


def _get_file_key(source: Source) -> str:
    if source.is_clip:
        return source.path_digest or source.recording.split("/")[0]
    # The two signers of one video have the same file digest, with different suffixes.
    return source.cngt_session or source.path_digest or source.media_digest.split("-")[0]


def _is_dictionary_name(name: str, source: Source) -> bool:
    return source.is_clip and source.recording.split("/")[0].casefold() == Path(name).name.casefold()


def _add_revisions(sources: Sequence[Source], candidates: Sequence[Source]) -> set[Source]:
    index = SourceIndex(candidates)
    return {*sources, *(match for source in sources for match in index.find_matches(source))}


def _format_names(names: Iterable[str]) -> str:
    sorted_names = sorted(set(names))
    text = ", ".join(sorted_names[:_MAX_LISTED_NAMES])
    if len(sorted_names) > _MAX_LISTED_NAMES:
        text += f" and {len(sorted_names) - _MAX_LISTED_NAMES} more"
    return text
