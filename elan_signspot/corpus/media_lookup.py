"""Find the local media of an EAF: at its links, beside it, or under `--media-dir`."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.progress import NULL_PROGRESS, Progress
from elan_signspot.corpus.directory_listing import list_files, may_be_media
from elan_signspot.corpus.filenames import (
    FilenameInfo,
    is_media,
    is_pose,
    is_usable_media,
    normalize_stem,
    parse_filename,
    select_trackable_media,
)
from elan_signspot.corpus.media_identity import (
    DirectoryNames,
    count_shared_directories,
    get_directory_names,
    has_same_content,
    is_same_view,
)
from elan_signspot.corpus.media_links import (
    find_link_targets,
    get_candidate_paths,
    get_linked_directory_names,
    get_linked_path,
    get_video_links,
)
from elan_signspot.formats.eaf import Eaf, ExternalLink


class AmbiguousMediaError(SignSpotError):
    """Files with different content fit one link or name equally well."""

    @classmethod
    def from_paths(cls, eaf: Eaf, first_path: Path, second_path: Path) -> AmbiguousMediaError:
        """Create the error for two such files of `eaf`."""
        problem = f"the media is ambiguous, because both {first_path} and {second_path} match, and they differ"
        return cls(eaf.path, problem, "Choose one with --media, or link it in ELAN, under Edit > Linked Files")


@dataclass
class FoundMedia:
    """This is the result of looking up the media of one EAF."""

    path_by_link: dict[ExternalLink, Path] = field(default_factory=dict)
    unlinked_paths: list[Path] = field(default_factory=list)
    """The media that is named after the EAF or its session."""
    missing_links: list[ExternalLink] = field(default_factory=list)
    ambiguities: list[AmbiguousMediaError] = field(default_factory=list)

    @property
    def paths(self) -> list[Path]:
        """Return the distinct media to track: the linked files in order, then the others, and `.pose` files last."""
        path_by_target = {path.resolve(): path for path in [*self.path_by_link.values(), *self.unlinked_paths]}
        return sorted(select_trackable_media(path_by_target.values()), key=is_pose)


class _MediaIndex:
    """A media index looks up files by view and by the end of their directory path, in time independent of its size."""

    def __init__(self, paths: Iterable[Path]) -> None:
        self._paths_by_key = defaultdict[tuple[str | FilenameInfo, DirectoryNames], list[Path]](list)
        self._filenames_by_session = defaultdict[str, set[str]](set)
        self._directories_by_view = defaultdict[tuple[str | FilenameInfo, bool], set[Path]](set)
        for path in paths:
            stem = normalize_stem(path)
            info = parse_filename(path)
            directory_names = get_directory_names(path)
            for view in (stem, info):
                self._directories_by_view[view, is_pose(path)].add(path.parent)
                for start in range(len(directory_names) + 1):
                    self._paths_by_key[view, directory_names[start:]].append(path)
            for session in (stem, info.session):
                self._filenames_by_session[session].add(path.name)

    def find_session_filenames(self, query_path: Path) -> set[str]:
        """Return the names of the files that have the stem or the session of `query_path`."""
        sessions = (normalize_stem(query_path), parse_filename(query_path).session)
        return {filename for session in sessions for filename in self._filenames_by_session.get(session, ())}

    def is_unique_view(self, query_path: Path) -> bool:
        """Return whether at most one directory has videos of the view of `query_path`, and likewise `.pose` files."""
        return all(
            len(self._directories_by_view.get((view, is_pose_file), ())) <= 1
            for view in (normalize_stem(query_path), parse_filename(query_path))
            for is_pose_file in (False, True)
        )

    def find_same_views(self, query_paths: Sequence[Path], *locations: DirectoryNames) -> list[Path]:
        """Return the files with the view of any of `query_paths` that share the longest suffix with `locations`.

        A later location is used only if no file shares a suffix with an earlier one.
        """
        views = {view for path in query_paths for view in (normalize_stem(path), parse_filename(path))}
        query_filenames = {path.name for path in query_paths}
        suffixes = [names[start:] for names in locations for start in range(len(names))]
        for suffix in [*suffixes, ()]:
            paths = {
                path
                for view in views
                for path in self._paths_by_key.get((view, suffix), ())
                # A link shows that a file with an unknown suffix is a video.
                if is_media(path) or path.name in query_filenames
            }
            if paths:
                return sorted(paths)
        return []


class MediaFinder:
    """A media finder searches an EAF's directory and `media_directories`. It lists each directory only once."""

    def __init__(self, media_directories: Sequence[Path] = (), progress: Progress = NULL_PROGRESS) -> None:
        for directory in media_directories:
            if not directory.is_dir():
                problem = "the value of --media-dir is not a directory"
                raise SignSpotError(directory, problem, "Pass the directory that contains the videos")
        external_paths = (path for directory in media_directories for path in list_files(directory, progress))
        self._external_index = _MediaIndex(path.absolute() for path in external_paths if may_be_media(path))
        self._index_by_directory: dict[Path, _MediaIndex] = {}
        self._expected_locations: set[tuple[str, DirectoryNames]] = set()

    def register_eaf(self, eaf: Eaf) -> None:
        """Record where `eaf` expects its media, so that it is not taken for an equally named file of another EAF."""
        locations = [(get_linked_path(link), get_linked_directory_names(link)) for link in get_video_links(eaf)]
        for path, directory_names in locations or [(eaf.path, get_directory_names(eaf.path))]:
            self._expected_locations.add((normalize_stem(path), directory_names))

    def find_media(self, eaf: Eaf) -> FoundMedia:
        """Return the media of `eaf`. An ambiguity is part of the result, because `--media` can resolve it."""
        self.register_eaf(eaf)  # Two of its own links may have the same file name.
        media = FoundMedia()
        links = get_video_links(eaf)
        for link in links:
            try:
                if path := self._resolve_link(eaf, link):
                    media.path_by_link[link] = path
                else:
                    media.missing_links.append(link)
            except AmbiguousMediaError as error:
                media.ambiguities.append(error)

        # A link that has been looked up is not looked up again by its name alone.
        visited_paths = [*media.path_by_link.values(), *map(get_linked_path, links)]
        for path in self._list_session_paths(eaf):
            info = parse_filename(path)
            is_corpus_view = info.role or info.participant or info.shows_both_signers
            if media.path_by_link and not is_corpus_view:
                continue  # The annotations describe the linked video, and this one may be another take.
            if any(is_same_view(path, visited_path) for visited_path in visited_paths):
                continue
            visited_paths.append(path)
            try:
                if match := self._find_best_match(eaf, [path], get_directory_names(eaf.path), is_linked=False):
                    media.unlinked_paths.append(match)
            except AmbiguousMediaError as error:
                media.ambiguities.append(error)
        return media

    def _resolve_link(self, eaf: Eaf, link: ExternalLink) -> Path | None:
        eaf_info = parse_filename(eaf.path)
        if targets := [path for path in find_link_targets(eaf, link) if is_usable_media(path, eaf_info)]:
            return _require_copies(eaf, targets)
        link_paths = [path for path in get_candidate_paths(eaf, link) if is_usable_media(path, eaf_info)]
        return self._find_best_match(eaf, link_paths, get_linked_directory_names(link), is_linked=True)

    def _list_session_paths(self, eaf: Eaf) -> list[Path]:
        """Return a path beside `eaf` for each file name, there or under `--media-dir`, of its session and signer."""
        eaf_info = parse_filename(eaf.path)
        indices = (self._get_directory_index(eaf.path.parent), self._external_index)
        filenames = {filename for index in indices for filename in index.find_session_filenames(eaf.path)}
        return [
            path
            for path in map(eaf.path.with_name, sorted(filenames))
            if is_media(path)
            and is_usable_media(path, eaf_info)
            and eaf_info.participant in ("", parse_filename(path).participant)
        ]

    def _get_directory_index(self, directory: Path) -> _MediaIndex:
        if directory not in self._index_by_directory:
            paths = (path for path in directory.glob("[!.]*") if may_be_media(path) and path.is_file())
            self._index_by_directory[directory] = _MediaIndex(paths)
        return self._index_by_directory[directory]

    def _find_best_match(
        self, eaf: Eaf, query_paths: Sequence[Path], expected_names: DirectoryNames, *, is_linked: bool
    ) -> Path | None:
        """Return the best file that shows the view of `query_paths`, and is expected in `expected_names`, if any.

        The criteria are, in order: its path ends like the link's, it is a video, it is beside the EAF or the link's
        target, its path ends like the EAF's, and it has the exact name. A tie is an error, except between copies.
        """
        local_directories = dict.fromkeys([*(path.parent for path in query_paths), eaf.path.parent])
        local_rank_by_path = {
            path: rank
            for rank, directory in enumerate(local_directories)
            for path in self._get_directory_index(directory).find_same_views(query_paths)
        }
        eaf_names = get_directory_names(eaf.path)
        # A name that occurs once identifies its video in any directory, and a video is preferred to a `.pose` file.
        is_unique = all(map(self._external_index.is_unique_view, query_paths))
        locations = () if is_unique else (expected_names, eaf_names)
        external_paths = [
            path
            for path in self._external_index.find_same_views(query_paths, *locations)
            if not self._is_expected_elsewhere(path, expected_names)
        ]

        def rank_path(path: Path) -> tuple[int, ...]:
            names = get_directory_names(path)
            return (
                is_unique and is_pose(path),
                -count_shared_directories(names, expected_names) if is_linked else 0,
                is_pose(path),
                local_rank_by_path.get(path, len(local_directories)),
                -count_shared_directories(names, eaf_names),
            )

        rank_by_path = {path: rank_path(path) for path in [*local_rank_by_path, *external_paths]}
        if not rank_by_path:
            return None
        best_rank = min(rank_by_path.values())
        query_filenames = {path.name for path in query_paths}
        path_by_directory: dict[Path, Path] = {}
        for path in sorted(rank_by_path, key=lambda path: path.name not in query_filenames):
            if rank_by_path[path] == best_rank:
                path_by_directory.setdefault(path.parent, path)
        return _require_copies(eaf, list(path_by_directory.values()))

    def _is_expected_elsewhere(self, path: Path, expected_names: DirectoryNames) -> bool:
        """Return whether `path` fits another EAF, whose media is in another branch of the same directory tree.

        For example, `media/june/video.mp4` is not `/old/may/video.mp4` if any EAF links `/old/june/video.mp4`.
        """
        names = get_directory_names(path)
        shared_count = count_shared_directories(names, expected_names)
        return any(
            (normalize_stem(path), expected_names[:-count] + names[-count:]) in self._expected_locations
            for count in range(shared_count + 1, len(expected_names) + 1)
        )


def _require_copies(eaf: Eaf, paths: Sequence[Path]) -> Path:
    """Return the first of `paths`, or raise AmbiguousMediaError if another has different content."""
    for path in paths[1:]:
        if not has_same_content(paths[0], path):
            raise AmbiguousMediaError.from_paths(eaf, paths[0], path)
    return paths[0]
