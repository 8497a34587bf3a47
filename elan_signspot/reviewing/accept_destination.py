"""Choose the file that receives the glosses that `accept` takes from a source, and save it."""

import re
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.progress import NULL_PROGRESS, Progress
from elan_signspot.corpus.directory_listing import list_files
from elan_signspot.corpus.filenames import ACCEPTED_SUFFIX, is_eaf
from elan_signspot.corpus.timeline_validation import validate_same_timeline
from elan_signspot.formats.eaf import Eaf
from elan_signspot.reviewing.accept_result import AcceptResult
from elan_signspot.reviewing.eaf_output import lock_document, require_replaceable, write_in_place, write_new_eaf

# This function edits the tree of the target (second) for the source (first), which may be the same object.
type EditFunction = Callable[[Eaf, Eaf, AcceptResult], None]


@dataclass(frozen=True, kw_only=True)
class Destination:
    """A destination is a new file, the source itself, or the source's original. At most one field is set."""

    output: Path | None = None
    in_place: bool = False
    into: Path | None = None

    def select_file(self, relative_path: Path) -> Destination:
        """Treat `output` or `into` as a directory, and return the destination of the source at `relative_path`."""
        if self.output is not None:
            return replace(self, output=self.output / _get_default_output_path(relative_path))
        if self.into is not None:
            return replace(self, into=self._find_original(self.into, relative_path))
        return self

    def save_glosses(self, source: Eaf, edit_target: EditFunction, progress: Progress = NULL_PROGRESS) -> AcceptResult:
        """Call `edit_target` on the destination's current content, and save that if it has changed."""
        path = self._get_path(source.path)
        is_source_path = path.resolve() == source.path.resolve()
        is_merge = self.into is not None and not is_source_path
        is_update = is_merge or (is_source_path and path.exists())
        initial_target = Eaf.from_file(path) if is_merge else source

        result = AcceptResult(path)
        with lock_document(initial_target, progress) if is_update else nullcontext(source) as target:
            if is_merge:
                validate_same_timeline(source, target)
            initial_content = target.to_bytes() if is_update else None
            edit_target(source if is_merge else target, target, result)
            if is_update and target.to_bytes() != initial_content:
                result.backup = write_in_place(target, back_up=True)
                result.is_written = True
        if not is_update and result.accepted:
            result.is_written = write_new_eaf(target, path, progress)
        return result

    def validate_edit(self, source: Eaf, edit_target: EditFunction) -> None:
        """Raise the SignSpotError that `save_glosses` would raise. It edits `source`, but saves nothing."""
        path = self._get_path(source.path)
        target = source
        if self.into is not None and path.resolve() != source.path.resolve():
            target = Eaf.from_file(path)
            validate_same_timeline(source, target)
        result = AcceptResult(path)
        edit_target(source, target, result)
        if result.accepted:
            require_replaceable(path)

    def _get_path(self, source_path: Path) -> Path:
        return self.into or self.output or (source_path if self.in_place else _get_default_output_path(source_path))

    @cached_property
    def _original_paths(self) -> Sequence[Path]:
        return list(filter(is_eaf, list_files(self.into))) if self.into else []

    def _find_original(self, directory: Path, relative_path: Path) -> Path:
        """Return the EAF at the same relative path in `directory`, or else the only one there with that name."""
        name = f"{_strip_output_suffix(relative_path)}.eaf"
        mirrored_path = directory / relative_path.with_name(name)
        if mirrored_path.is_file():
            return mirrored_path
        paths = [path for path in self._original_paths if path.name.casefold() == name.casefold()]
        if len(paths) != 1:
            problem = f"the --into directory {directory} has {len(paths)} files named {name}"
            raise SignSpotError(relative_path, problem, "Accept this file by itself, with --into EAF or -o")
        return paths[0]


def _strip_output_suffix(path: Path) -> str:
    return re.sub(r"(\.signspot)*$", "", path.stem, count=1, flags=re.IGNORECASE)


def _get_default_output_path(path: Path) -> Path:
    return path.with_name(_strip_output_suffix(path) + ACCEPTED_SUFFIX)
