"""Match media files to the links of an EAF, by content and whole path. Links are often stale, and never fetched."""

import mimetypes
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from urllib.parse import unquote

from elan_signspot.core.errors import SignSpotError
from elan_signspot.corpus.filenames import MAX_CACHED_NAMES, is_media, is_pose, is_usable_media, parse_filename
from elan_signspot.corpus.media_identity import (
    DirectoryNames,
    count_shared_directories,
    get_directory_names,
    has_same_content,
    is_same_view,
    normalize_directory_names,
)
from elan_signspot.formats.eaf import Eaf, ExternalLink


@lru_cache(MAX_CACHED_NAMES)
def get_linked_path(link: ExternalLink) -> Path:
    """Return the path in `link` as it was on the author's computer. Only its name is meaningful here."""
    return ExternalLink(link.url or link.relative_url or ".").get_candidate_paths(Path())[0]


@lru_cache(MAX_CACHED_NAMES)
def get_linked_directory_names(link: ExternalLink) -> DirectoryNames:
    """Return the normalized directory names in the URL of `link`, including the host of a remote one."""
    url_path = re.sub(r"^\w\w+:", "", unquote(link.url or link.relative_url))
    return normalize_directory_names(re.split(r"[/\\]", url_path)[:-1])


def is_video_link(link: ExternalLink) -> bool:
    """Return whether `link` is neither audio nor an image. Some tools write a generic MIME type, or none."""
    path = get_linked_path(link)
    suffix_type = None if is_media(path) else mimetypes.guess_file_type(path)[0]
    return not any(mime_type.startswith(("audio", "image")) for mime_type in (link.mime_type, suffix_type or ""))


def get_video_links(eaf: Eaf) -> list[ExternalLink]:
    """Return the video links of `eaf`, except untrackable cameras and videos of another session."""
    eaf_info = parse_filename(eaf.path)
    return [
        link for link in eaf.media_links if is_video_link(link) and is_usable_media(get_linked_path(link), eaf_info)
    ]


def get_candidate_paths(eaf: Eaf, link: ExternalLink) -> list[Path]:
    """Return the distinct local paths that `link` may mean. If `eaf` is a symbolic link, both locations are bases."""
    base_directories = [eaf.path.parent, eaf.path.resolve().parent] if eaf.path.is_symlink() else [eaf.path.parent]
    return list(dict.fromkeys(path for base in base_directories for path in link.get_candidate_paths(base)))


def find_link_targets(eaf: Eaf, link: ExternalLink) -> list[Path]:
    """Return the existing files at the URLs of `link`. There are none if the link is stale."""
    return list(filter(Path.is_file, get_candidate_paths(eaf, link)))


def find_origin_ms(eaf: Eaf, media_path: Path, replaceable_links: Sequence[ExternalLink] | None = None) -> int:
    """Return the TIME_ORIGIN of the link that `media_path` is, or stands in for. Raise SignSpotError if ambiguous.

    A file that matches no link replaces one of `replaceable_links`, which are by default all video links.
    """
    if not any(link.origin_ms for link in eaf.media_links):
        return 0
    links = _find_matching_links(eaf, media_path)
    if not links:
        links = get_video_links(eaf) if replaceable_links is None else replaceable_links
    origins_ms = {link.origin_ms for link in links}
    if len(origins_ms) == 1:
        return origins_ms.pop()
    offsets = ", ".join(f"{link.url or link.relative_url} at {link.origin_ms} ms" for link in links or eaf.media_links)
    problem = f"the offset of {media_path} is ambiguous, because it is not one of the linked files ({offsets})"
    if len(links) > 1:
        problem = f"the offset of {media_path} is ambiguous, because it could be any of {offsets}"
    raise SignSpotError(eaf.path, problem, "Link the video in ELAN, under Edit > Linked Files, and set its offset")


def has_link_to(eaf: Eaf, video_path: Path) -> bool:
    """Return whether `eaf` links `video_path` or a copy of it, or has a stale link that no other file fits better."""
    for link in eaf.media_links:
        candidate_paths = find_link_targets(eaf, link)
        if not candidate_paths and is_video_link(link) and _has_same_view(eaf, link, video_path):
            candidate_paths = list(filter(Path.is_file, _iter_moved_paths(eaf, link, video_path)))[:1] or [video_path]
        if any(has_same_content(video_path, path) for path in candidate_paths):
            return True
    return False


def find_linking_eafs(video_path: Path) -> list[Path]:
    """Return the saved EAFs that link `video_path`. ELAN passes a recognizer the video, but not the document.

    Searches the video's directory, its subdirectories, its parent and its siblings, in that order.
    """
    video_directory = video_path.absolute().parent
    path_by_target: dict[Path, Path] = {}
    for directory in (video_directory, video_directory.parent):
        for pattern in ("[!.]*.eaf", "[!.]*/[!.]*.eaf"):
            for path in sorted(directory.glob(pattern, case_sensitive=False)):
                path_by_target.setdefault(path.resolve(), path)
    return [path for path in path_by_target.values() if _is_linking_eaf(path, video_path)]


def _is_linking_eaf(eaf_path: Path, video_path: Path) -> bool:
    try:
        return has_link_to(Eaf.from_file_header(eaf_path), video_path)
    except SignSpotError:
        return False


def _iter_moved_paths(eaf: Eaf, link: ExternalLink, video_path: Path) -> Iterator[Path]:
    """Yield where the target of the stale `link` may be instead of `video_path`: beside `eaf`, or in a sibling tree."""
    yield eaf.path.with_name(video_path.name)
    parts = video_path.absolute().parts
    linked_parts = get_linked_path(link).parts
    shared_count = count_shared_directories(get_linked_directory_names(link), get_directory_names(video_path))
    # The suffix is the first directory that differs, the shared directories, and the file name.
    suffix_length = shared_count + 2
    if suffix_length < min(len(parts), len(linked_parts)):
        yield Path(*parts[:-suffix_length], *linked_parts[-suffix_length:])


def _has_same_view(eaf: Eaf, link: ExternalLink, media_path: Path) -> bool:
    return any(is_same_view(media_path, path) for path in get_candidate_paths(eaf, link))


def _find_matching_links(eaf: Eaf, media_path: Path) -> Sequence[ExternalLink]:
    """Return the links to `media_path` itself, else those to a copy, else those whose whole path is most similar."""
    targets_by_link = {link: find_link_targets(eaf, link) for link in eaf.media_links}
    for is_match in (Path.samefile, has_same_content):
        links = [link for link, paths in targets_by_link.items() if any(is_match(media_path, path) for path in paths)]
        if links:
            return links

    directory_names = get_directory_names(media_path)
    rank_by_link = {}
    for link, targets in targets_by_link.items():
        if is_video_link(link) and _has_same_view(eaf, link, media_path):
            candidate_paths = get_candidate_paths(eaf, link)
            linked_names = [get_linked_directory_names(link), *map(get_directory_names, targets)]
            rank_by_link[link] = (
                any(path.parent.resolve() == media_path.parent.resolve() for path in candidate_paths),
                max(count_shared_directories(names, directory_names) for names in linked_names),
                is_pose(media_path) or not targets,
                any(path.name == media_path.name for path in candidate_paths),
            )
    return [link for link, rank in rank_by_link.items() if rank == max(rank_by_link.values())]
