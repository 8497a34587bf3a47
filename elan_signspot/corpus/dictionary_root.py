"""Find the dictionary that a clip belongs to. ELAN's file chooser can select a clip, but not a directory."""

import re
from pathlib import Path
from statistics import median

from elan_signspot.core.errors import SignSpotError
from elan_signspot.corpus.dictionary import get_signbank_lemma
from elan_signspot.corpus.filenames import is_eaf, is_media

_MIN_GLOSS_DIRECTORY_COUNT = 3
# A dictionary has many more glosses than takes per gloss, or than there are dictionaries beside it.
_MIN_COUNT_RATIO = 2
_TAKE_PATTERN = re.compile(r"video|clip|take|signer|sample|front|side|middle|small|left|right|img|mvi|dsc|vid|[a-z]")
_SIGN_LANGUAGE_PATTERN = re.compile(r"[a-z]{1,3}sl|ls[a-z]{1,3}|ngt|vgt|dgs|dsgs|pjm|lis|lgp|auslan|libras")


def infer_dictionary_root(clip_path: Path) -> Path:
    """Return the grandparent of `clip_path` if that has one directory of clips per gloss, and else its parent."""
    directory = clip_path.absolute().parent
    listings = [list(sibling.glob("[!.]*")) for sibling in directory.parent.glob("[!.]*/")]
    lemma = get_signbank_lemma(clip_path.absolute())
    if lemma and any(get_signbank_lemma(path) not in (None, path.parent.name) for paths in listings for path in paths):
        return directory.parent
    has_only_clips = all(any(map(is_media, paths)) and not any(map(is_eaf, paths)) for paths in listings)
    if len(listings) < _MIN_GLOSS_DIRECTORY_COUNT or not has_only_clips:
        return clip_path.parent

    is_gloss_directory = _is_gloss_directory(directory)
    if is_gloss_directory is None:
        clip_count = median(len({path.stem for path in paths if is_media(path)}) for paths in listings)
        if max(clip_count, len(listings)) < _MIN_COUNT_RATIO * min(clip_count, len(listings)):
            problem = f"the gloss of the clip could be {clip_path.stem!r} or {directory.name!r}"
            raise SignSpotError(clip_path, problem, "Enter the path of the dictionary's directory instead of a clip")
        is_gloss_directory = len(listings) > clip_count
    return directory.parent if is_gloss_directory else clip_path.parent


def _is_gloss_directory(directory: Path) -> bool | None:
    """Return whether `directory` is named for a gloss and its clips are not, or None if the names do not tell."""
    stems = {path.stem for path in directory.glob("[!.]*") if is_media(path)}
    name = directory.name.casefold()
    word_lists = [re.findall(r"[^\W\d_]+", stem.casefold().replace(name, " ")) for stem in stems]
    if all(all(map(_TAKE_PATTERN.fullmatch, words)) for words in word_lists):
        return True
    if _SIGN_LANGUAGE_PATTERN.fullmatch(name):
        return False
    if all(stem.casefold().startswith(name) for stem in stems):
        return True
    # Glosses are conventionally in upper case.
    has_upper_case_stems = sum(map(str.isupper, stems)) > len(stems) / 2
    return None if has_upper_case_stems == directory.name.isupper() else directory.name.isupper()
