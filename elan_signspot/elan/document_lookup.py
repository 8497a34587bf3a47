"""This module determines which saved EAF is open in ELAN, which sends a recognizer only the path of a video."""

from pathlib import Path

from elan_signspot.core.errors import SignSpotError
from elan_signspot.corpus.media_links import find_linking_eafs, has_link_to
from elan_signspot.elan.parameters import RecognizerParameters
from elan_signspot.formats.eaf import Eaf
from elan_signspot.formats.xml import MAX_XML_BYTES, parse_xml
from elan_signspot.reviewing.eaf_output import read_unedited_output
from elan_signspot.runtime.files import read_bytes

_CHOOSE_EAF_REMEDY = "Choose the open file under EAF, in the advanced parameters"
# ELAN stores the parameters of a document in a file with this suffix beside it.
_PREFERENCES_SUFFIX = ".pfsx"


def find_saved_eaf(parameters: RecognizerParameters) -> Path | None:
    """Return the parameter `eaf`, or else the one EAF near the video that links it.

    Return None if there is none and the parameter `offset` is set. Otherwise raise SignSpotError.
    """
    video_path = parameters.video_path
    if not video_path.is_file():
        raise SignSpotError(video_path, "the file does not exist", "Link the video again, under Edit > Linked Files")
    if explicit_path := parameters.get_path("eaf"):
        _validate_explicit_eaf(explicit_path, video_path)
        return explicit_path
    eaf_paths = find_linking_eafs(video_path)
    if len(eaf_paths) > 1:
        names = ", ".join(str(path.relative_to(video_path.absolute().parent, walk_up=True)) for path in eaf_paths)
        raise SignSpotError(video_path, f"several EAFs link this video ({names})", _CHOOSE_EAF_REMEDY)
    if eaf_paths:
        return eaf_paths[0]
    if parameters.offset_ms is None:
        remedy = (
            "Save your file in the video's directory, or choose it under EAF in the advanced parameters."
            " To go on without saving, type the video's offset under Offset there: 0, unless you have set one"
        )
        raise SignSpotError(video_path, "no saved EAF near this video links it, so its offset is unknown", remedy)
    return None


def _validate_explicit_eaf(eaf_path: Path, video_path: Path) -> None:
    """Raise SignSpotError if `eaf_path` may be a value that ELAN has carried over from another document."""
    # No EAF links a .pose file, which belongs to the EAF with its name.
    if not (video_path == eaf_path.with_suffix(".pose") or has_link_to(Eaf.from_file_header(eaf_path), video_path)):
        remedy = f"{_CHOOSE_EAF_REMEDY}. If it is this one, save it first"
        raise SignSpotError(eaf_path, f"the file does not link {video_path.name}", remedy)
    if copy_path := _find_newer_copy(eaf_path, video_path):
        problem = f"ELAN has saved {copy_path} since, so the parameter EAF may be left from before Save As"
        raise SignSpotError(eaf_path, problem, f"{_CHOOSE_EAF_REMEDY}. If it is this one, edit and save it first")


def _find_newer_copy(eaf_path: Path, video_path: Path) -> Path | None:
    """Return a newer EAF of the video that ELAN has had open, unless its stored parameters rule out `eaf_path`."""
    saved_time_ns = eaf_path.stat().st_mtime_ns
    for directory in dict.fromkeys([eaf_path.parent, video_path.parent]):
        for preferences_path in sorted(directory.glob(f"*{_PREFERENCES_SUFFIX}")):
            candidate_path = preferences_path.with_suffix(".eaf")
            try:
                if (
                    candidate_path.stat().st_mtime_ns > saved_time_ns
                    and has_link_to(Eaf.from_file_header(candidate_path), video_path)
                    and _may_have_eaf_parameter(preferences_path, eaf_path)
                    # `spot` also writes preferences, so its output counts only once it has been saved again.
                    and read_unedited_output(candidate_path) is None
                ):
                    return candidate_path
            except OSError, SignSpotError:
                continue  # A missing or unreadable file is not the open document.
    return None


def _may_have_eaf_parameter(preferences_path: Path, eaf_path: Path) -> bool:
    """Return whether `preferences_path` stores `eaf_path`, or no value: ELAN stores values only on closing a file."""
    root = parse_xml(preferences_path, read_bytes(preferences_path, MAX_XML_BYTES), "Delete the file")
    stored_paths = [Path(element.text) for element in root.iterfind(".//pref[@key='eaf']/String") if element.text]
    return not stored_paths or eaf_path in stored_paths
