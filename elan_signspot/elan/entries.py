"""This module dispatches an entry of ELAN's recognizer menu, with the model and dictionary that the user last chose."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path

from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.progress import Progress
from elan_signspot.corpus.dictionary_root import infer_dictionary_root
from elan_signspot.elan.actions import classify_segments, find_sign, segment_signs, suggest_glosses
from elan_signspot.elan.document import OpenDocument, open_document
from elan_signspot.elan.parameters import RecognizerParameters
from elan_signspot.elan.protocol import RecognizerOutput
from elan_signspot.elan.review_entry import review_glosses
from elan_signspot.elan.settings import SETTING_NAMES, load_settings, save_settings, select_existing_paths

# The keys are the arguments that the files in cmdi/ pass to run.sh and run.bat.
_ACTION_BY_ENTRY_NAME: dict[str, Callable[[OpenDocument], RecognizerOutput]] = {
    "review": review_glosses,
    "suggest": suggest_glosses,
    "find": find_sign,
    "name": classify_segments,
    "segment": segment_signs,
}
_STALE_ENTRY_REMEDY = (
    "Run SignSpot's installer again, and restart ELAN."
    " To accept suggestions, use Ctrl+D or Tier > Copy Annotations from Tier to Tier"
)


def run_entry(entry_name: str, values: Mapping[str, str], progress: Progress) -> RecognizerOutput:
    """Run the entry `entry_name` with the parameter `values`. If it succeeds, save its model and dictionary paths."""
    if entry_name not in _ACTION_BY_ENTRY_NAME:
        problem = "this version of SignSpot has no such entry, and no file was changed"
        raise SignSpotError(f"Menu entry {entry_name!r}", problem, _STALE_ENTRY_REMEDY)
    parameters = RecognizerParameters(values)
    saved_paths = {} if parameters.get_text("remembered") == "forget" else load_settings()
    explicit_paths = _get_explicit_paths(parameters)
    fallback_paths = {name: path for name, path in saved_paths.items() if name not in explicit_paths}
    paths = select_existing_paths(fallback_paths, progress) | explicit_paths
    document = open_document(parameters.replace_paths(paths), progress)
    output = _ACTION_BY_ENTRY_NAME[entry_name](document)
    try:
        # A saved path that does not exist stays saved, because its drive may be connected again.
        save_settings(saved_paths | explicit_paths)
    except SignSpotError as error:
        progress.note(f"The model and dictionary will not be remembered. {error}")
    return replace(output, source_paths=document.list_source_paths())


def _get_explicit_paths(parameters: RecognizerParameters) -> dict[str, Path]:
    paths = {name: path for name in SETTING_NAMES if (path := parameters.get_path(name))}
    # ELAN's file chooser cannot select a directory, so any clip stands for its dictionary.
    if "dictionary" in paths and paths["dictionary"].is_file():
        paths["dictionary"] = infer_dictionary_root(paths["dictionary"])
    return paths
