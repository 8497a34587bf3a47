"""This module runs a review with dialogs in place of a terminal."""

from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

import elan_signspot
from elan_signspot.core.errors import SignSpotError
from elan_signspot.elan.desktop.dialogs import DialogBackend
from elan_signspot.elan.desktop.status_dialog import StatusDialog
from elan_signspot.elan.settings import load_settings, select_existing_paths
from elan_signspot.review_app.review_result import ReviewResult
from elan_signspot.review_app.review_summary import format_review_summary

_CHOOSER_PROMPT = "SignSpot: choose the directory with your EAFs or videos"
# A dialog does not scroll, so a longer list would push its button off the screen.
_MAX_ITEM_COUNT = 5


def run_desktop_review(inputs: Sequence[Path], backend: DialogBackend) -> int:
    """Review `inputs`, or else a directory that the user chooses. Show the outcome, and return the exit status."""
    if not inputs:
        directory = backend.choose_directory(_CHOOSER_PROMPT)
        if directory is None:
            return 0
        inputs = [directory]
    try:
        result = _review_with_settings(inputs, backend)
    except SignSpotError as error:
        backend.show_message(str(error), is_error=True)
        return 1
    except Exception as error:
        backend.show_message(f"SignSpot had an internal error ({error!r}). Please report it.", is_error=True)
        raise
    has_pending_writes = bool(result.pending_writes)
    backend.show_message("\n".join(format_review_summary(result, _MAX_ITEM_COUNT)), is_error=has_pending_writes)
    return 1 if has_pending_writes else 0


def _review_with_settings(inputs: Sequence[Path], backend: DialogBackend) -> ReviewResult:
    """Review `inputs` with the model and the dictionary that the user last chose in ELAN."""
    with closing(StatusDialog(backend)) as status_dialog:
        paths = select_existing_paths(load_settings(), status_dialog)
        dictionary = [paths["dictionary"]] if "dictionary" in paths else []
        return elan_signspot.review(inputs, model=paths.get("model"), dictionary=dictionary, progress=status_dialog)
