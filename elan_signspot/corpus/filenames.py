"""Derive a file's type from its name, and in known corpora also its session, signer and camera."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path, PurePath
from unicodedata import normalize

from elan_signspot.formats.suffixes import VIDEO_SUFFIXES

OUTPUT_SUFFIX = ".signspot.eaf"
ACCEPTED_SUFFIX = ".accepted.eaf"

# Pairing compares each file name and link of a corpus about 30 times.
MAX_CACHED_NAMES = 2**15

CNGT_PARTICIPANT_PATTERN = r"S\d{3}"
_CNGT_SESSION_PATTERN = r"(?P<session>CNGT\d+)(?:_r\d+|_NP)*"
_FILENAME_PATTERNS = (
    # Corpus NGT: CNGT0100_S001_b.mpg is the body camera, and _f and _t are the face and top cameras.
    rf"{_CNGT_SESSION_PATTERN}_(?P<participant>{CNGT_PARTICIPANT_PATTERN})(?:_b|(?P<untracked_view>_[ft]))?\.\w+",
    # Corpus NGT: S001_CNGT0100.mpg
    rf"(?P<participant>{CNGT_PARTICIPANT_PATTERN})_{_CNGT_SESSION_PATTERN}\.\w+",
    # Corpus NGT: CNGT0100.eaf, or CNGT0100.mpg, which shows both signers.
    rf"{_CNGT_SESSION_PATTERN}(?:\.eaf|\.pose|(?P<both_signers>\.\w+))",
    # DGS-Korpus: 1413451_1a1.mp4 and _1b1 show one signer each, and _1c is the overview camera.
    r"(?P<session>.+)_1(?:(?P<role>[ab])1|(?P<untracked_view>c))\.\w+",
    # DGS-Korpus: 1413451_a.pose
    r"(?P<session>.+)_(?P<role>[ab])\.pose",
)


@dataclass(frozen=True)
class FilenameInfo:
    """This is what a file name states about the content. Files with equal values show the same view."""

    session: str
    """The session's code in a known corpus, and otherwise the normalized stem."""
    role: str = ""
    participant: str = ""
    is_trackable: bool = True
    """False for a camera that is unsuitable for tracking, such as a face or top view."""
    shows_both_signers: bool = False

    @property
    def is_cngt(self) -> bool:
        """Whether the session belongs to Corpus NGT."""
        return re.fullmatch(_CNGT_SESSION_PATTERN, self.session, re.IGNORECASE) is not None


def is_eaf(path: Path) -> bool:
    """Return whether `path` has the suffix of an EAF."""
    return path.suffix.lower() == ".eaf"


def is_output(path: Path) -> bool:
    """Return whether `path` is named like an output of `signspot spot`."""
    return path.name.lower().endswith(OUTPUT_SUFFIX)


def is_pose(path: Path) -> bool:
    """Return whether `path` has the suffix of a pose-format file."""
    return path.suffix.lower() == ".pose"


def is_media(path: Path) -> bool:
    """Return whether `path` has the suffix of a video or a pose-format file."""
    return is_pose(path) or path.suffix.lower() in VIDEO_SUFFIXES


def normalize_stem(path: Path) -> str:
    """Return the stem of `path` in NFC and case-folded. An EAF and its outputs have the same normalized stem."""
    return _normalize_stem(path.name)


@lru_cache(MAX_CACHED_NAMES)
def _normalize_stem(filename: str) -> str:
    return re.sub(r"(\.signspot|\.accepted)+$", "", normalize("NFC", PurePath(filename).stem).casefold())


def parse_filename(path: Path) -> FilenameInfo:
    """Parse the name of `path` by the first corpus convention that matches it."""
    return _parse_filename(path.name)


@lru_cache(MAX_CACHED_NAMES)
def _parse_filename(filename: str) -> FilenameInfo:
    stem = _normalize_stem(filename)
    for pattern in _FILENAME_PATTERNS:
        if match := re.fullmatch(pattern, stem + PurePath(filename).suffix, re.IGNORECASE):
            groups = match.groupdict(default="")
            return FilenameInfo(
                session=groups["session"],
                role=groups.get("role", "").upper(),
                participant=groups.get("participant", "").upper(),
                is_trackable=not groups.get("untracked_view"),
                shows_both_signers=bool(groups.get("both_signers")),
            )
    return FilenameInfo(session=stem)


def is_usable_media(media_path: Path, eaf_info: FilenameInfo) -> bool:
    """Return whether `media_path` is a trackable camera, and not that of another Corpus NGT session."""
    media_info = parse_filename(media_path)
    is_other_session = eaf_info.is_cngt and media_info.is_cngt and media_info.session != eaf_info.session
    return media_info.is_trackable and not is_other_session


def select_trackable_media(paths: Iterable[Path]) -> list[Path]:
    """Return the distinct `paths` whose camera is suitable for tracking.

    A video of both signers is dropped if its session also has a video of a single participant.
    """
    info_by_path = {path: parse_filename(path) for path in paths}
    info_by_path = {path: info for path, info in info_by_path.items() if info.is_trackable}
    sessions_with_single_views = {info.session for info in info_by_path.values() if info.participant}
    return [
        path
        for path, info in info_by_path.items()
        if not (info.shows_both_signers and info.session in sessions_with_single_views)
    ]
