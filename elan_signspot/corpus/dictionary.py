"""Read a dictionary: a directory of clips that each show one sign, whose gloss is in the clip's path."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.lexicon import Lexicon, normalize_text
from elan_signspot.core.progress import NULL_PROGRESS, Progress
from elan_signspot.corpus.directory_listing import list_files, report_skips, select_media_files
from elan_signspot.corpus.filenames import is_media, is_pose
from elan_signspot.corpus.provenance import is_corpus_eaf
from elan_signspot.corpus.tier_conventions import is_placeholder, resolve_gloss

# Signbank names a video <lemma>-<id>, and appends a suffix for its other views and its backups.
_SIGNBANK_STEM_PATTERN = re.compile(r"(?P<name>.+)-(?P<id>\d+)")
_VIEW_PATTERN = re.compile(r"(?P<base_stem>.+?)(?:_(?P<view>middle|small|left|right))?", re.IGNORECASE)
_BACKUP_PATTERN = re.compile(r".*\.bak\d*(\.|$).*", re.IGNORECASE)
# These videos show a sign's non-manual elements.
_NON_MANUAL_PATTERN = re.compile(r".+-\d+_nme_\d+(_[a-z]+)*", re.IGNORECASE)
_VIEWS_BY_PREFERENCE = ("", "middle", "small", "left", "right")
# A shorter number after a gloss is as likely to be a variant number as an ID.
_MIN_ID_DIGIT_COUNT = 3


@dataclass(frozen=True)
class DictionaryClip:
    """A dictionary clip is a video or `.pose` file that shows one sign."""

    path: Path
    name: str
    """Its relative path, starting with the name of the dictionary's directory."""
    gloss: str

    def __str__(self) -> str:
        return self.name


class _ClipLabel(NamedTuple):
    name: str
    sign_id: str = ""


def is_dictionary(path: Path) -> bool:
    """Return whether `path` is a directory that has media, and no EAF other than SignSpot's outputs."""
    if not path.is_dir():
        return False
    file_paths = list_files(path)
    return any(map(is_media, file_paths)) and not any(map(is_corpus_eaf, file_paths))


def read_dictionary(directory: Path, lexicon: Lexicon, progress: Progress = NULL_PROGRESS) -> list[DictionaryClip]:
    """Return the clips under `directory`, named `<gloss>.mp4`, `<gloss>-<id>.mp4` or `<gloss>/<anything>.mp4`."""
    remedy = "Pass the directory that contains the dictionary's clips"
    if not directory.is_dir():
        raise SignSpotError(directory, "the dictionary is not a directory", remedy)
    stem_by_path = _select_preferred_views(directory, progress)
    if not stem_by_path:
        raise SignSpotError(directory, "the directory contains no videos or .pose files", remedy)

    parser = _ClipLabelParser(directory, stem_by_path, lexicon)
    label_by_path = {path: parser.parse_label(path) for path in stem_by_path}
    language = lexicon.infer_language(label.name for label in label_by_path.values())
    dictionary_name = directory.resolve().name
    clips = []
    reason_by_path = {}
    for path, label in label_by_path.items():
        gloss = resolve_gloss(label.name, lexicon, sign_id=label.sign_id, language=language)
        if not gloss or is_placeholder(gloss):
            reason_by_path[path] = "the name is not the gloss of a sign"
        else:
            clips.append(DictionaryClip(path, f"{dictionary_name}/{path.relative_to(directory).as_posix()}", gloss))
    report_skips(reason_by_path, progress)
    return clips


def get_signbank_lemma(path: Path) -> str | None:
    """Return the lemma of `path` if it is `<lemma>-<id>` in a directory named for the lemma's first two characters."""
    # Signbank can be configured to escape paths, and pads a lemma of one character with a hyphen.
    match = re.fullmatch(r"(?P<lemma>.+)-[1-9]\d*(_[a-z0-9]+)*", normalize_text(unquote(path.stem)))
    if match is None:
        return None
    # A file system that ignores letter case merges the directories "Ho" and "HO".
    prefix = f"{match['lemma']}-"[:2].strip().casefold()
    return match["lemma"] if prefix == normalize_text(unquote(path.parent.name)).casefold() else None


def read_single_clip(path: Path, lexicon: Lexicon) -> DictionaryClip:
    """Return the clip at `path`. Its gloss is its stem without a Signbank ID."""
    if not path.is_file():
        raise SignSpotError(path, "the file does not exist", "Check the path")
    match = _SIGNBANK_STEM_PATTERN.fullmatch(path.stem)
    if match and (len(match["id"]) >= _MIN_ID_DIGIT_COUNT or get_signbank_lemma(path.absolute())):
        gloss = resolve_gloss(match["name"], lexicon, sign_id=match["id"])
    else:
        gloss = resolve_gloss(path.stem, lexicon)
    return DictionaryClip(path, f"{path.resolve().parent.name}/{path.name}", gloss)


class _ClipLabelParser:
    """The parser decides, from the names of all clips, whether a clip's trailing number is a Signbank ID."""

    def __init__(self, directory: Path, stem_by_path: Mapping[Path, str], lexicon: Lexicon) -> None:
        self._directory = directory
        self._stem_by_path = stem_by_path
        self._lexicon = lexicon
        self._match_by_path = {
            path: match for path, stem in stem_by_path.items() if (match := _SIGNBANK_STEM_PATTERN.fullmatch(stem))
        }
        self._part_counts = Counter(part for match in self._match_by_path.values() for part in match.groups())
        # JA/JA-1.mp4 can also be the first take of JA, so only a lemma that differs from its directory is evidence.
        lemma_by_path = {path: lemma for path in stem_by_path if (lemma := get_signbank_lemma(path))}
        is_signbank_tree = any(lemma.casefold() != path.parent.name.casefold() for path, lemma in lemma_by_path.items())
        self._lemma_by_path = lemma_by_path if is_signbank_tree else {}
        top_level_paths = [path for path in stem_by_path if path.parent == directory]
        numbered_count = sum(path in self._match_by_path for path in top_level_paths)
        self._is_top_level_mostly_numbered = numbered_count > len(top_level_paths) / 2

    def parse_label(self, path: Path) -> _ClipLabel:
        """Return the gloss name and the sign ID, if any, in `path`."""
        stem = self._stem_by_path[path]
        is_top_level = path.parent == self._directory
        default_name = stem if is_top_level else path.parent.name
        match = self._match_by_path.get(path)
        if match and path in self._lemma_by_path:
            return _ClipLabel(self._lemma_by_path[path], match["id"])
        if self._lemma_by_path and len(default_name) == 2 and stem.casefold().startswith(default_name.casefold()):
            return _ClipLabel(stem)
        if match is None or self._lexicon.find_gloss(stem):
            return _ClipLabel(default_name)

        name = match["name"]
        sign_id = match["id"]
        gloss = self._lexicon.find_gloss("", sign_id)
        if gloss is not None and (gloss == self._lexicon.find_gloss(name) or gloss.startswith(f"{name}-")):
            return _ClipLabel(name, sign_id)

        if is_top_level:
            has_signbank_layout = self._is_top_level_mostly_numbered
        else:
            # Signbank stores a video in a directory that is named after the first letters of its gloss.
            has_signbank_layout = name.casefold().startswith(default_name.casefold())
        # Signbank has one video per ID, but several per lemma. HOUSE-1 and HOUSE-002 are numbered variants.
        is_long_id = len(sign_id) >= _MIN_ID_DIGIT_COUNT and not sign_id.startswith("0")
        is_unique = self._part_counts[sign_id] == 1 and (is_long_id or self._part_counts[name] == 1)
        if has_signbank_layout and is_unique and name.casefold() != default_name.casefold():
            return _ClipLabel(name, sign_id if len(sign_id) >= _MIN_ID_DIGIT_COUNT else "")
        return _ClipLabel(default_name)


def _select_preferred_views(directory: Path, progress: Progress) -> dict[Path, str]:
    """Select one file per performance under `directory`, and map it to its stem without the view suffix."""
    rank_by_path_by_performance: defaultdict[tuple[Path, str], dict[Path, tuple[int, bool]]] = defaultdict(dict)
    media_paths = select_media_files(list_files(directory, progress), progress)
    for path in media_paths:
        match = _VIEW_PATTERN.fullmatch(path.stem)
        if match is None or _BACKUP_PATTERN.fullmatch(path.name) or _NON_MANUAL_PATTERN.fullmatch(path.stem):
            continue
        base_stem = match["base_stem"]
        view = match["view"] or ""
        if path.parent == directory and not _SIGNBANK_STEM_PATTERN.fullmatch(base_stem):
            # Neither an ID nor a directory identifies the sign, so turn_left.mp4 is a separate gloss.
            base_stem = path.stem
            view = ""
        rank = (_VIEWS_BY_PREFERENCE.index(view.lower()), is_pose(path))
        rank_by_path_by_performance[path.parent, base_stem][path] = rank
    stem_by_path = {
        min(rank_by_path, key=rank_by_path.__getitem__): base_stem
        for (_, base_stem), rank_by_path in rank_by_path_by_performance.items()
    }
    skipped_paths = [path for path in media_paths if path not in stem_by_path]
    report_skips(dict.fromkeys(skipped_paths, "a backup or a further view of a sign"), progress)
    return stem_by_path
