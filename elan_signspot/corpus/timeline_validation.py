"""Decide whether two EAFs annotate the same recording at the same offset."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import Self

from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.recording import Recording
from elan_signspot.corpus.filenames import is_pose, normalize_stem
from elan_signspot.corpus.media_identity import DirectoryNames, get_directory_names, has_same_content, is_same_view
from elan_signspot.corpus.media_links import (
    find_origin_ms,
    get_linked_directory_names,
    get_linked_path,
    get_video_links,
)
from elan_signspot.corpus.media_lookup import MediaFinder
from elan_signspot.formats.eaf import Eaf, ExternalLink
from elan_signspot.formats.eaf_editing import set_property
from elan_signspot.runtime.cache import get_cached_digest

# The SHA-256 of each media file, separated by spaces, in an output of `spot` that links no video.
MEDIA_DIGESTS_PROPERTY = "signspot.media-sha256"
# A template may give every recording one or two identical annotations, such as that of an opening notice.
_MIN_SHARED_ANNOTATIONS = 3


@dataclass(frozen=True, kw_only=True)
class _View:
    """This is what one EAF shows about one of its media files: its link, its local path, its digest, or several."""

    origin_ms: int
    named_path: Path | None = None
    """A path with the file's name, which need not exist."""
    directory_names: DirectoryNames | None = None
    """The whole directory path of its link, if it has one."""
    path: Path | None = None
    digest: str = ""

    @classmethod
    def from_link(cls, eaf: Eaf, link: ExternalLink, path: Path | None) -> Self:
        """Create the view of `link`, whose file was found at `path`, or not at all."""
        linked_path = get_linked_path(link)
        is_relative = re.match(r"(?!file:\.)\w+:|[/\\]", link.url) is None
        directory_names = (
            get_directory_names(eaf.path.parent / linked_path) if is_relative else get_linked_directory_names(link)
        )
        return cls(origin_ms=link.origin_ms, named_path=linked_path, directory_names=directory_names, path=path)


def record_media_digests(eaf: Eaf, recording: Recording) -> None:
    """Store the digests of the media of `recording` in `eaf` if no link identifies it, as for a `.pose` file."""
    if not get_video_links(eaf):
        digests = {get_cached_digest(signer.media.path) for signer in recording.signers if signer.media}
        set_property(eaf, MEDIA_DIGESTS_PROPERTY, " ".join(sorted(digests)))


def validate_same_timeline(source: Eaf, target: Eaf) -> None:
    """Raise SignSpotError unless `source` and `target` annotate the same recording at the same offset.

    Media is compared by content where both files have it, and otherwise by the whole path of the links. Where those
    differ, as on a colleague's computer, equally named media matches only if one EAF is a copy of the other.
    """
    media_finder = MediaFinder()
    source_views = _list_views(source, media_finder)
    target_views = _list_views(target, media_finder)
    # This reads every annotation, and is seldom needed where both files have their media.
    is_copy = cache(partial(_is_copy, source, target))
    remedy = f"Pass the EAF that {source.path.name} was copied from, or link the same video in both"
    if not source_views or not target_views:
        has_same_stem = normalize_stem(source.path) == normalize_stem(target.path)
        has_offset = any(view.origin_ms for view in source_views + target_views)
        is_blank = not has_offset and not any(_iter_annotation_keys(target)) and (has_same_stem or not target_views)
        if not is_blank and not is_copy():
            problem = f"no media or annotations show that the --into file is of the same recording as {source.path}"
            raise SignSpotError(target.path, problem, remedy)
        return

    view_pairs = [
        (source_view, target_view)
        for source_view in source_views
        for target_view in target_views
        if _is_same_media(source_view, target_view, is_copy=is_copy)
    ]
    # One file may have an additional camera. If both have one, they may share only a stimulus or an overview video.
    has_additional_source_view = {pair[0] for pair in view_pairs} != set(source_views)
    has_additional_target_view = {pair[1] for pair in view_pairs} != set(target_views)
    if has_additional_source_view and has_additional_target_view:
        raise SignSpotError(target.path, f"the --into file links a different video than {source.path}", remedy)

    # Equally named cameras can match crosswise, so a view is wrong only if none of its matches has its offset.
    aligned_views = {first for first, second in view_pairs if first.origin_ms == second.origin_ms}
    for source_view, target_view in view_pairs:
        if source_view not in aligned_views:
            raise SignSpotError(
                target.path,
                f"the video offset is {target_view.origin_ms} ms, but {source_view.origin_ms} ms in {source.path.name}",
                "Set the same offset in both files in ELAN, under Edit > Linked Files",
            )


def _list_views(eaf: Eaf, media_finder: MediaFinder) -> list[_View]:
    media = media_finder.find_media(eaf)
    links = get_video_links(eaf)
    if not links and (digests := eaf.get_property(MEDIA_DIGESTS_PROPERTY).split()):
        return [_View(origin_ms=0, digest=digest) for digest in digests]
    if len(links) == len(media.unlinked_paths) == len(media.missing_links) == 1:
        return [_View.from_link(eaf, links[0], media.unlinked_paths[0])]
    views = [_View.from_link(eaf, link, media.path_by_link.get(link)) for link in links]
    return views or [
        _View(origin_ms=find_origin_ms(eaf, path), named_path=path, path=path) for path in media.unlinked_paths
    ]


def _is_same_media(first: _View, second: _View, *, is_copy: Callable[[], bool]) -> bool:
    if first.digest or second.digest:
        digests = [view.digest or (view.path and get_cached_digest(view.path)) for view in (first, second)]
        if digests[0] == digests[1]:
            return True
        return not all(digests) and is_copy()
    if first.path and second.path and is_pose(first.path) == is_pose(second.path):
        return has_same_content(first.path, second.path)
    if not (first.named_path and second.named_path and is_same_view(first.named_path, second.named_path)):
        return False
    if first.path and second.path and first.path.resolve().parent == second.path.resolve().parent:
        return True
    return (first.directory_names is not None and first.directory_names == second.directory_names) or is_copy()


def _is_copy(source: Eaf, target: Eaf) -> bool:
    """Return whether one EAF derives from the other: it is named after it in its directory, or repeats its content."""
    is_adjacent = source.path.resolve().parent == target.path.resolve().parent
    if is_adjacent and normalize_stem(source.path) == normalize_stem(target.path):
        return True
    target_keys = set(_iter_annotation_keys(target))
    shared_keys = set()
    for key in filter(target_keys.__contains__, _iter_annotation_keys(source)):
        shared_keys.add(key)
        if len(shared_keys) == _MIN_SHARED_ANNOTATIONS:
            return True
    return False


def _iter_annotation_keys(eaf: Eaf) -> Iterator[tuple[int, int, str]]:
    for tier_name in eaf.get_tier_elements():
        for annotation in eaf.read_annotations(tier_name):
            if annotation.value:
                yield annotation.start_ms, annotation.end_ms, annotation.value
