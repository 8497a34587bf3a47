"""Determine which media file shows each signer, and on which side. A signer whose media is ambiguous gets none."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Protocol

from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.recording import ImageRegion, Media, Side, Signer
from elan_signspot.corpus.filenames import CNGT_PARTICIPANT_PATTERN, FilenameInfo, parse_filename
from elan_signspot.corpus.media_identity import is_same_view
from elan_signspot.corpus.media_links import find_origin_ms, get_linked_path, get_video_links
from elan_signspot.formats.eaf import Eaf

# The key in `media_by_signer` of a file whose signer the user has not specified.
UNSPECIFIED_SIGNER = ""

# A camera is rejected if another camera on the same signer has over this many times its hand activity.
_MAX_ACTIVITY_RATIO = 3
_FACE_CAMERA_PATTERN = re.compile(r"(?<![a-z])face(?![a-z])")


class UnpairedError(SignSpotError):
    """A media file could show any of several signers, so the user must specify which."""


@dataclass(frozen=True)
class SignerLayout:
    """A signer layout describes the people that were detected in a video."""

    sides: Sequence[Side] = ()
    """Both sides, with that of the more active signer first, if the video shows two people. Otherwise it is empty."""
    activity: float = 0
    """The fraction of frames that show a raised hand."""
    is_known: bool = True
    """False if the video was not inspected. Two glossed signers with only this video are then taken to be in it."""


class LayoutDetector(Protocol):
    """A layout detector inspects a video's frames. That is slow, so it is used only if the names are insufficient."""

    def detect_layout(self, video_path: Path, /) -> SignerLayout:
        """Return the layout of `video_path`, or an empty layout if it cannot be read."""


class NullLayoutDetector:
    """The null detector returns an empty layout, so that pairing uses names only."""

    def detect_layout(self, video_path: Path, /) -> SignerLayout:
        """Return an empty layout without opening `video_path`."""
        return SignerLayout()


@dataclass(frozen=True)
class MediaPairer:
    """A media pairer assigns media files to the signers of an EAF."""

    layout_detector: LayoutDetector
    swap_signers: bool = False
    """Whether the first of two signers in one video is on the right instead of the left."""
    region_by_signer: Mapping[str, ImageRegion] = field(default_factory=dict)
    """The regions that the user chose, by signer name or under UNSPECIFIED_SIGNER."""

    def pair_signers(
        self, eaf: Eaf, signers: Sequence[Signer], *, media_paths: Sequence[Path], media_by_signer: Mapping[str, Path]
    ) -> list[Signer]:
        """Return `signers` with their media, followed by new signers for media whose signer has no tiers.

        `media_by_signer` holds the user's choices, which take precedence over the discovered `media_paths`.
        """
        signers = list(signers) or _create_signers([*media_by_signer, *self.region_by_signer])
        path_by_index = {
            _find_signer_index(eaf, signers, name): path
            for name, path in media_by_signer.items()
            if name != UNSPECIFIED_SIGNER
        }

        candidate_paths = list(media_by_signer.values()) or media_paths
        if len({path.resolve() for path in candidate_paths}) == 1:
            if not self.region_by_signer:
                signers_with_sides = self._assign_sides(eaf, signers, candidate_paths[0])
                if signers_with_sides is not None:
                    return signers_with_sides
            elif not path_by_index:
                path_by_index = dict.fromkeys(
                    self._select_visible_signers(eaf, signers, candidate_paths[0]), candidate_paths[0]
                )

        unspecified_path = media_by_signer.get(UNSPECIFIED_SIGNER)
        if unspecified_path is not None and unspecified_path not in path_by_index.values():
            self._assign_media(signers, path_by_index, [unspecified_path])
            if unspecified_path not in path_by_index.values():
                problem = f"the media could show any signer of {eaf.path.name} ({_format_names(signers)})"
                raise UnpairedError(unspecified_path, problem, "Specify the signer with --media SIGNER=PATH")

        assigned_paths = {path.resolve() for path in path_by_index.values()}
        remaining_paths = [path for path in media_paths if path.resolve() not in assigned_paths]
        self._assign_media(signers, path_by_index, remaining_paths)
        region_by_index = self._resolve_regions(eaf, signers, path_by_index)
        for index, path in path_by_index.items():
            origin_ms = _find_signer_origin_ms(eaf, path, signers[index], signers)
            signers[index] = replace(signers[index], media=Media(path, origin_ms, region=region_by_index.get(index)))
        return signers

    def _select_visible_signers(self, eaf: Eaf, signers: Sequence[Signer], video_path: Path) -> list[int]:
        """Return the indices of the `signers` whom the regions locate in `video_path`, which is their only video."""
        video_info = parse_filename(video_path)
        if video_info.role or video_info.participant or any(_matches_signer(video_path, signer) for signer in signers):
            return []
        names = self.region_by_signer.keys() - {UNSPECIFIED_SIGNER}
        indices = {_find_signer_index(eaf, signers, name) for name in names}
        if UNSPECIFIED_SIGNER in self.region_by_signer:
            unnamed_indices = [index for index in range(len(signers)) if index not in indices]
            indices.update([index for index in unnamed_indices if signers[index].all_annotations] or unnamed_indices)
        return sorted(indices)

    def _resolve_regions(
        self, eaf: Eaf, signers: Sequence[Signer], path_by_index: Mapping[int, Path]
    ) -> dict[int, ImageRegion]:
        """Return the regions by signer index. An unnamed region applies to the one remaining signer of each video."""
        region_by_index = {
            _find_signer_index(eaf, signers, name): region
            for name, region in self.region_by_signer.items()
            if name != UNSPECIFIED_SIGNER
        }
        if (unnamed_region := self.region_by_signer.get(UNSPECIFIED_SIGNER)) is None:
            return region_by_index
        unnamed_indices = sorted(path_by_index.keys() - region_by_index.keys())
        if len({path_by_index[index] for index in unnamed_indices}) < len(unnamed_indices):
            names = _format_names([signers[index] for index in unnamed_indices])
            problem = f"--signer-region {unnamed_region} could show any signer ({names})"
            raise UnpairedError(eaf.path, problem, "Specify the signer with --signer-region SIGNER=REGION")
        return dict.fromkeys(unnamed_indices, unnamed_region) | region_by_index

    def _assign_sides(self, eaf: Eaf, signers: Sequence[Signer], video_path: Path) -> list[Signer] | None:
        """Return `signers` with their sides of `video_path`, or None unless it is to be split between two people."""
        video_info = parse_filename(video_path)
        if video_info.role or video_info.participant:
            return None
        if len(signers) == 1 and not (self.swap_signers or video_info.shows_both_signers):
            return None  # Without a side, the tracker selects the most active person.
        signers = signers or [Signer("S1", ""), Signer("S2", "")]
        visible_signers = [signer for signer in signers if signer.all_annotations or len(signers) <= 2]
        if len(visible_signers) not in (1, 2):
            return None
        layout = self.layout_detector.detect_layout(video_path)
        if not (layout.sides or (not layout.is_known and _implies_two_people(video_path, visible_signers))):
            return None

        sides = [Side.LEFT, Side.RIGHT]
        if len(visible_signers) == 1:
            if not video_info.shows_both_signers:
                sides = list(layout.sides)
            elif visible_signers[0].matches_name("S2"):
                sides.reverse()
        if self.swap_signers:
            sides.reverse()
        visible_signers.sort(key=lambda signer: signer.role.casefold())
        side_by_signer = dict(zip(visible_signers, sides, strict=False))
        origin_ms = find_origin_ms(eaf, video_path)
        return [
            replace(signer, media=Media(video_path, origin_ms, side))
            if (side := side_by_signer.get(signer))
            else signer
            for signer in signers
        ]

    def _assign_media(self, signers: list[Signer], path_by_index: dict[int, Path], paths: Sequence[Path]) -> None:
        """Assign `paths` to the signers that have no media yet, extending `signers` and `path_by_index` in place."""
        unmatched_paths = []
        cameras_by_index = defaultdict(list)
        for path in paths:
            info = parse_filename(path)
            matching_indices = [index for index, signer in enumerate(signers) if _matches_signer(path, signer)]
            if not matching_indices and sum(is_same_view(path, other_path) for other_path in paths) > 1:
                # Equally named videos, as in anna/video.mp4 and ben/video.mp4, differ only in their directory.
                matching_indices = [
                    index for index, signer in enumerate(signers) if contains_signer_name(path.parent.name, signer)
                ]
            if len(matching_indices) == 1:
                cameras_by_index[matching_indices[0]].append(path)
            elif _is_additional_signer(info, signers):
                path_by_index[len(signers)] = path
                signers.append(Signer(info.role, info.participant))
            else:
                unmatched_paths.append(path)
        if not signers:
            signers.append(Signer("", ""))

        # A template may leave a second signer's tiers empty. Two videos then show two people, not two cameras on one.
        active_indices = [index for index, signer in enumerate(signers) if signer.all_annotations or len(signers) == 1]
        unmatched_identities = {(info.role, info.participant) for info in map(parse_filename, unmatched_paths)}
        shows_one_person = len(unmatched_identities) == 1 and (len(signers) == 1 or len(unmatched_paths) == 1)
        if len(active_indices) == 1 and shows_one_person:
            cameras_by_index.setdefault(active_indices[0], unmatched_paths)

        for index in sorted(cameras_by_index.keys() - path_by_index.keys()):
            path_by_index[index] = self._select_body_camera(cameras_by_index[index])

    def _select_body_camera(self, paths: Sequence[Path]) -> Path:
        """Return the first of `paths` that shows enough hand activity. Files named "face" are considered last."""
        if len(paths) == 1:
            return paths[0]
        paths = sorted(paths, key=lambda path: _FACE_CAMERA_PATTERN.search(path.stem.casefold()) is not None)
        activities = [self.layout_detector.detect_layout(path).activity for path in paths]
        return next(
            path
            for path, activity in zip(paths, activities, strict=True)
            if _MAX_ACTIVITY_RATIO * activity >= max(activities)
        )


def contains_signer_name(text: str, signer: Signer) -> bool:
    """Return whether `text`, or one of its words, is a name of `signer`. A word may contain punctuation."""
    candidate_names = [text, *re.split(r"[\s_]+", text), *re.split(r"[\W_]+", text)]
    return any(map(signer.matches_name, candidate_names))


def _find_signer_index(eaf: Eaf, signers: Sequence[Signer], name: str) -> int:
    for index, signer in enumerate(signers):
        if signer.matches_name(name):
            return index
    raise SignSpotError(eaf.path, f"the file has no signer {name}", f"Name one of: {_format_names(signers)}")


def _format_names(signers: Sequence[Signer]) -> str:
    return ", ".join(signer.name for signer in signers)


def _matches_signer(path: Path, signer: Signer) -> bool:
    """Return whether the name of `path` identifies `signer`."""
    info = parse_filename(path)
    code = info.role or info.participant
    return signer.matches_name(code) if code else contains_signer_name(path.stem, signer)


def _is_additional_signer(info: FilenameInfo, signers: Sequence[Signer]) -> bool:
    """Return whether the unmatched code in `info` is a new signer. All `signers` must have a code of the same type."""
    if info.role and all(signer.role for signer in signers):
        return True
    return bool(info.participant) and all(
        re.fullmatch(CNGT_PARTICIPANT_PATTERN, signer.participant) for signer in signers
    )


def _create_signers(names: Sequence[str]) -> list[Signer]:
    """Return one signer for each distinct name in `names`, for a file that has no gloss tiers."""
    signers: list[Signer] = []
    for name in names:
        if name != UNSPECIFIED_SIGNER and not any(signer.matches_name(name) for signer in signers):
            signers.append(Signer(name, ""))
    return signers


def _implies_two_people(video_path: Path, signers: Sequence[Signer]) -> bool:
    """Return whether the names and tiers alone indicate that `video_path`, the only video, shows two people."""
    if parse_filename(video_path).shows_both_signers:
        return True
    is_shared = not any(_matches_signer(video_path, signer) for signer in signers)
    glossed_count = sum(bool(signer.all_annotations) for signer in signers)
    return is_shared and len(signers) == 2 and glossed_count != 1


def _find_signer_origin_ms(eaf: Eaf, path: Path, signer: Signer, all_signers: Sequence[Signer]) -> int:
    """Return the time origin of `path`. Unless it is linked, it replaces a video that may show `signer`."""
    links = get_video_links(eaf)
    replaceable_links = [link for link in links if _matches_signer(get_linked_path(link), signer)] or [
        link
        for link in links
        if not any(_matches_signer(get_linked_path(link), other_signer) for other_signer in all_signers)
    ]
    return find_origin_ms(eaf, path, replaceable_links)
