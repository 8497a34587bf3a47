"""Group the media of `spot --template` into sessions, each of which gets one EAF."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from elan_signspot.core.errors import SignSpotError
from elan_signspot.corpus.directory_listing import report_skips
from elan_signspot.corpus.filenames import FilenameInfo, is_eaf, is_pose, parse_filename
from elan_signspot.corpus.lexicon_loading import add_corpus_vocabularies
from elan_signspot.corpus.signers import read_signers
from elan_signspot.dataset.dataset import Dataset
from elan_signspot.formats.eaf import Eaf
from elan_signspot.reviewing.eaf_template import create_session_document


@dataclass(frozen=True, kw_only=True)
class Session:
    """A session is the cameras of one recording that has no EAF."""

    name: str
    media_paths: Sequence[Path]
    """The cameras that can be tracked come first."""
    template: Eaf

    def create_document(self, path: Path, tier_patterns: Sequence[str]) -> Eaf:
        """Return the session's EAF without annotations, to be saved at `path`."""
        return create_session_document(self.template, self.media_paths, path, tier_patterns)


def group_sessions(
    dataset: Dataset, template_path: Path, *, explicit_paths: Collection[Path]
) -> tuple[Dataset, dict[Path, Session]]:
    """Return `dataset` with only the first camera of each session, and the sessions by that camera.

    The template's vocabularies are added to the lexicon of `dataset`.
    """
    template = _read_template(template_path, dataset)
    eaf_paths = list(filter(is_eaf, dataset.files))
    if len(eaf_paths) == len(dataset.files) and all(path.is_file() for path in explicit_paths):
        problem = "--template applies to media without an EAF, but every input is an EAF"
        raise SignSpotError(template_path, problem, "Pass the videos, or omit --template")
    if not any(map(template.read_values, template.get_tier_elements())):
        # A blank template in an input directory is not a recording.
        eaf_paths = [path for path in eaf_paths if path in explicit_paths or not path.samefile(template_path)]

    eaf_by_key = {(path.parent.resolve(), parse_filename(path).session): path for path in eaf_paths}
    paths_by_key = defaultdict[tuple[Path, str], list[Path]](list)
    reason_by_path = {}
    for path in sorted((path for path in dataset.files if not is_eaf(path)), key=_rank_camera):
        key = path.parent.resolve(), parse_filename(path).session if _is_corpus_camera(path) else path.name
        if key in eaf_by_key:
            reason_by_path[path] = f"{eaf_by_key[key].name} is read instead"
        else:
            paths_by_key[key].append(path)
    report_skips(reason_by_path, dataset.progress)

    sessions = {
        paths[0]: Session(name=_get_session_name(paths[0]), media_paths=paths, template=template)
        for paths in paths_by_key.values()
    }
    retained_paths = {*eaf_paths, *sessions}
    return replace(dataset, files=[path for path in dataset.files if path in retained_paths]), sessions


def _read_template(path: Path, dataset: Dataset) -> Eaf:
    template = Eaf.from_file(path)
    tier_patterns = dataset.reader.config.tier_patterns
    if not read_signers(template, tier_patterns):
        raise SignSpotError(path, "the template has no recognized gloss tier", "Name its gloss tiers with --tier")
    add_corpus_vocabularies(dataset.lexicon, [template], tier_patterns=tier_patterns, progress=dataset.progress)
    return template


def _is_corpus_camera(path: Path) -> bool:
    """Return whether the name of `path` states a camera of a session, by the convention of a known corpus."""
    info = parse_filename(path)
    return info != FilenameInfo(session=info.session)


def _rank_camera(path: Path) -> tuple[bool, bool, bool, str]:
    info = parse_filename(path)
    return not info.is_trackable, info.shows_both_signers, is_pose(path), path.name


def _get_session_name(path: Path) -> str:
    """Return the session of `path` in the letter case of its name."""
    session = parse_filename(path).session
    start_index = path.stem.lower().find(session)
    if not _is_corpus_camera(path):
        return path.stem
    return session if start_index < 0 else path.stem[start_index : start_index + len(session)]
