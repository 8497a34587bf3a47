"""Expand the paths that the user passes to EAFs and unannotated media, and report the files that are left out."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from unicodedata import normalize

from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.progress import Progress
from elan_signspot.corpus.directory_listing import list_files, report_skips, select_trackable_files
from elan_signspot.corpus.filenames import FilenameInfo, is_eaf, is_media, is_pose, parse_filename
from elan_signspot.corpus.media_lookup import MediaFinder
from elan_signspot.corpus.provenance import is_corpus_eaf
from elan_signspot.formats.eaf import Eaf
from elan_signspot.formats.video import is_preview

_DIRECTORY_REMEDY = "Pass the directory that contains the recordings"


def find_input_files(
    paths: Iterable[Path], media_finder: MediaFinder, progress: Progress, *, include_unannotated_media: bool
) -> list[Path]:
    """Return the distinct files in `paths`, with the EAFs under each directory, which `media_finder` is told about.

    With `include_unannotated_media`, these are followed by the directories' media that belongs to no EAF.
    """
    input_paths = []
    listed_paths = []
    for path in paths:
        if not path.exists():
            raise SignSpotError(path, "the path does not exist", "Check the path")
        if not path.is_dir():
            input_paths.append(path)
            continue
        file_paths = list_files(path, progress)
        eaf_paths = list(filter(is_corpus_eaf, file_paths))
        if not eaf_paths and not (include_unannotated_media and any(map(is_media, file_paths))):
            raise _make_empty_directory_error(path, file_paths, include_unannotated_media)
        input_paths += eaf_paths
        listed_paths += file_paths
    input_paths = _drop_aliases(input_paths, progress)
    input_targets = {path.resolve() for path in input_paths}
    other_paths = [path for path in dict.fromkeys(listed_paths) if path.resolve() not in input_targets]

    headers = []
    for path in filter(is_eaf, input_paths):
        with suppress(SignSpotError):  # The error is reported when the file is processed.
            header = Eaf.from_file_header(path)
            media_finder.register_eaf(header)
            headers.append(header)
    if not include_unannotated_media:
        reason = "an output of 'spot' is read only if glosses were accepted in it, or if it is passed by name"
        report_skips(dict.fromkeys(filter(is_eaf, other_paths), reason), progress)
    elif other_paths:
        eaf_by_media = _find_annotated_media(headers, media_finder)
        unlinked_paths = [path for path in other_paths if path.resolve() not in eaf_by_media]
        media_paths = _drop_aliases(select_trackable_files(unlinked_paths, progress), progress)
        input_paths += _select_unannotated_media(media_paths, input_paths, eaf_by_media, progress)
        if not input_paths:
            problem = "the directory contains no video or .pose file that can be tracked"
            raise SignSpotError(other_paths[0].parent, problem, _DIRECTORY_REMEDY)
    return input_paths


def _make_empty_directory_error(directory: Path, file_paths: Sequence[Path], accepts_media: bool) -> SignSpotError:
    problem = f"the directory contains no {'EAF, video or .pose' if accepts_media else 'EAF'} files"
    if file_paths:
        problem += f" to read, but {len(file_paths)} other files, such as {file_paths[0].name}"
    return SignSpotError(directory, problem, _DIRECTORY_REMEDY)


def _drop_aliases(paths: Sequence[Path], progress: Progress) -> list[Path]:
    """Return one of `paths` per file, preferring one that is not a symbolic link."""
    path_by_target: dict[Path, Path] = {}
    reason_by_path = {}
    for path in sorted(paths, key=Path.is_symlink):
        retained_path = path_by_target.setdefault(path.resolve(), path)
        if retained_path.absolute() != path.absolute():
            reason_by_path[path] = f"it is the same file as {retained_path}"
    report_skips(reason_by_path, progress)
    retained_paths = set(path_by_target.values())
    return [path for path in dict.fromkeys(paths) if path in retained_paths]


def _find_annotated_media(headers: Iterable[Eaf], media_finder: MediaFinder) -> dict[Path, Path]:
    """Return the path of the EAF by the resolved path of each of its media files."""
    eaf_by_media = {}
    for header in headers:
        with suppress(SignSpotError):  # The error is reported when the file is processed.
            for path in media_finder.find_media(header).paths:
                eaf_by_media[path.resolve()] = header.path
    return eaf_by_media


def _select_unannotated_media(
    media_paths: Sequence[Path], input_paths: Sequence[Path], eaf_by_media: Mapping[Path, Path], progress: Progress
) -> list[Path]:
    """Return one of `media_paths` per view, preferring video, for the sessions that have no EAF."""
    eaf_by_path = {path: path for path in input_paths if is_eaf(path)} | dict(eaf_by_media)
    eaf_by_session = {
        (path.parent.resolve(), parse_filename(path).session): eaf_path for path, eaf_path in eaf_by_path.items()
    }
    path_by_view = {_get_view_key(path): path for path in input_paths if not is_eaf(path)}
    selected_paths = []
    reason_by_path = {}
    for path in sorted(media_paths, key=is_pose):
        if eaf_path := eaf_by_session.get((path.parent.resolve(), parse_filename(path).session)):
            reason_by_path[path] = f"{eaf_path.name} is read instead, with other media"
        elif not is_pose(path) and is_preview(path):
            reason_by_path[path] = "a preview of 'track' is not a recording"
        elif (retained_path := path_by_view.setdefault(_get_view_key(path), path)) != path:
            reason_by_path[path] = f"{retained_path.name} is read instead. To read both, pass them by name"
        else:
            selected_paths.append(path)
    report_skips(reason_by_path, progress)
    return selected_paths


def _get_view_key(path: Path) -> tuple[Path, FilenameInfo | str]:
    """Return a key that the formats of one view share. Outside the known corpora, letter case distinguishes files."""
    info = parse_filename(path)
    is_corpus_view = info.role or info.participant
    return path.parent.resolve(), info if is_corpus_view else normalize("NFC", path.stem)
