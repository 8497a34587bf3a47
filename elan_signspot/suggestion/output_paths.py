"""This module chooses the EAF that `spot` writes for each input file."""

import os
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from unicodedata import normalize
from urllib.parse import quote, unquote_to_bytes

from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.progress import NULL_PROGRESS, Progress
from elan_signspot.core.recording import Recording
from elan_signspot.corpus.directory_listing import report_skips
from elan_signspot.corpus.filenames import OUTPUT_SUFFIX, is_eaf, is_output, is_pose
from elan_signspot.corpus.media_identity import has_same_content
from elan_signspot.corpus.timeline_validation import record_media_digests
from elan_signspot.formats.eaf import Eaf
from elan_signspot.formats.eaf_editing import set_property
from elan_signspot.reviewing.eaf_output import has_valid_checksum

# The percent-encoded path of an output's input, relative to the output's directory.
INPUT_PROPERTY = "signspot.input"


def drop_previous_outputs(
    files: list[Path], *, explicit_paths: Collection[Path], progress: Progress = NULL_PROGRESS
) -> list[Path]:
    """Return `files` without the default outputs of other `files`, except edited ones in `explicit_paths`.

    An output without its input is retained: once glosses are accepted in it, it is the only EAF of its recording.
    """
    input_by_output = {_get_default_output_path(path).resolve(): path for path in files}
    explicit_outputs = set(filter(is_output, explicit_paths))
    reason_by_path = {
        path: f"it is the output of {input_by_output[path.resolve()].name}"
        for path in files
        if path.resolve() in input_by_output and (path not in explicit_outputs or has_valid_checksum(path))
    }
    report_skips(reason_by_path, progress)
    return [path for path in files if path not in reason_by_path]


def plan_output_paths(
    files: Sequence[Path],
    output: str | os.PathLike[str] | None,
    *,
    in_place: bool,
    stem_by_input: Mapping[Path, str] | None = None,
) -> dict[Path, Path]:
    """Return the output path for each of `files`, which replaces neither another input nor another input's output.

    Media that differs from another input only in its suffix keeps the suffix, as in `talk.mov.signspot.eaf`.
    `output` is not a Path, because Path drops the trailing separator that marks a directory that does not exist yet.
    `stem_by_input` names the outputs that are not named after their input.
    """
    output_directory = None
    if output is not None:
        output_directory = Path(output)
        if len(files) > 1 and is_eaf(output_directory):
            problem = f"--output is one EAF, but there are {len(files)} inputs"
            raise SignSpotError(output, problem, "Pass a directory as --output")
        if len(files) == 1 and not output_directory.is_dir() and not os.fspath(output).endswith(("/", os.sep)):
            return {files[0]: Path(output)}

    output_by_input = {}
    allocator = _OutputAllocator(files, output_directory)
    # The output of a `.pose` file links nothing, so it depends on its name more than that of a video does.
    for path in sorted(files, key=lambda path: (not is_eaf(path), not is_pose(path))):
        stem = (stem_by_input or {}).get(path, path.stem)
        output_by_input[path] = path if in_place and is_eaf(path) else allocator.allocate_path(path, stem)
    return {path: output_by_input[path] for path in files}


def record_output_origin(eaf: Eaf, recording: Recording, output_path: Path) -> None:
    """Store the input and the media of `recording` in `eaf`, unless `output_path` is the input itself."""
    input_path = recording.path.resolve()
    output_path = output_path.resolve()
    if input_path == output_path:
        return
    if input_path.anchor == output_path.anchor:
        input_path = input_path.relative_to(output_path.parent, walk_up=True)
    set_property(eaf, INPUT_PROPERTY, quote(os.fsencode(input_path.as_posix())))
    record_media_digests(eaf, recording)


class _OutputAllocator:
    """An allocator gives each input a path in `output_directory`, or beside it, that no other input uses."""

    def __init__(self, input_paths: Sequence[Path], output_directory: Path | None) -> None:
        self._output_directory = output_directory
        self._resolved_inputs = {path.resolve() for path in input_paths}
        self._input_by_key: dict[str, Path] = {}

    def allocate_path(self, input_path: Path, stem: str) -> Path:
        """Return the output path of `input_path`, or raise SignSpotError if every candidate is in use."""
        directory = self._output_directory or input_path.parent
        candidate_paths = [directory / (stem + OUTPUT_SUFFIX)]
        if not is_eaf(input_path):
            candidate_paths.append(directory / (input_path.name + OUTPUT_SUFFIX))
        for output_path in candidate_paths:
            if output_path.resolve() in self._resolved_inputs:
                problem = f"the output of {input_path} would replace this input"
                raise SignSpotError(output_path, problem, "Pass only one of the two files, or use --in-place")
            other_input = self._find_other_input(input_path, output_path)
            if other_input is None:
                self._input_by_key[_get_collision_key(output_path)] = input_path
                return output_path
            if other_input.resolve().parent != input_path.resolve().parent:
                break
        problem = f"this would be the output of both {other_input} and {input_path}"
        raise SignSpotError(output_path, problem, "Give each of them its own --output")

    def _find_other_input(self, input_path: Path, output_path: Path) -> Path | None:
        """Return the other input, of this or an earlier run, whose output is `output_path`."""
        other_input = self._input_by_key.get(_get_collision_key(output_path))
        if other_input is not None:
            # A directory with two names that differ only in letter case is case-sensitive.
            is_case_variant = other_input.stem != input_path.stem and other_input.suffix == input_path.suffix
            if not (is_case_variant and other_input.parent == input_path.parent == output_path.parent):
                return other_input
        earlier_input = _read_existing_input(output_path)
        if earlier_input is None or has_same_content(earlier_input, input_path):
            return None
        # The EAF, the video and the `.pose` file of one name in one directory are one recording.
        is_other_type = (is_eaf(earlier_input), is_pose(earlier_input)) != (is_eaf(input_path), is_pose(input_path))
        return None if is_other_type and earlier_input.parent == input_path.resolve().parent else earlier_input


def _get_default_output_path(path: Path) -> Path:
    return path.with_name(path.stem + OUTPUT_SUFFIX)


def _get_collision_key(path: Path) -> str:
    """Return a key that is equal for paths that are one file on the default file systems of Windows and macOS."""
    return normalize("NFC", str(path.resolve())).casefold()


def _read_existing_input(output_path: Path) -> Path | None:
    """Return the input that the file at `output_path` was made from, if both exist and the output records it."""
    try:
        encoded_path = Eaf.from_file_header(output_path).get_property(INPUT_PROPERTY)
    except SignSpotError:
        return None
    path_text = os.fsdecode(unquote_to_bytes(encoded_path))
    if path_text.replace("\\", "/").startswith("//"):
        return None  # A stat() on a share opens a connection.
    input_path = output_path.resolve().parent / path_text
    return input_path.resolve() if input_path.is_file() else None
