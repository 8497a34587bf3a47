"""This module determines which sign the entry `find` searches for.

ELAN sends the selections, the gloss and the clip of earlier runs again, so these may denote different signs.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from elan_signspot.core.annotation import Annotation
from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.intervals import compute_iou
from elan_signspot.corpus.dictionary import DictionaryClip, read_single_clip
from elan_signspot.dataset.clips import validate_clip_duration
from elan_signspot.elan.document import UNLABELED_EXAMPLE_GLOSS, OpenDocument
from elan_signspot.elan.parameters import STALE_SELECTION_REMEDY
from elan_signspot.models.references import count_glosses

# A selection takes the gloss of a saved token if their IoU exceeds this.
_MIN_SELECTION_IOU = 0.5


@dataclass(frozen=True, kw_only=True)
class SignQuery:
    """This is the gloss to find, with the references that the parameters add for it."""

    gloss: str
    examples: Sequence[Annotation]
    clips: Sequence[DictionaryClip]


def read_sign_query(document: OpenDocument, dictionary_clips: Sequence[DictionaryClip]) -> SignQuery:
    """Combine the parameters `sign`, `gloss` and `clip`. Raise SignSpotError unless they denote one sign."""
    known_glosses = {
        *count_glosses(document.model.references),
        *(clip.gloss for clip in dictionary_clips),
        *(token.value for signer in document.recording.signers for token in signer.tokens),
    }
    gloss = document.resolve_gloss(document.parameters.get_text("gloss"))
    clips = _read_query_clips(document, gloss, known_glosses)
    gloss = clips[0].gloss if clips else gloss

    selections = [_label_selection(document, selection) for selection in document.parameters.read_annotations("sign")]
    labels = sorted({selection.value for selection in selections} - {""})
    unlabeled_selections = [selection for selection in selections if not selection.value]
    if not gloss and not selections:
        raise _make_query_error(
            "the sign to find is not specified", "Select it and press +, type its gloss, or choose a clip"
        )
    if not gloss and len(labels) > 1:
        raise _make_query_error(f"the selections are different signs ({', '.join(labels)})", STALE_SELECTION_REMEDY)
    if gloss and labels and gloss not in labels:
        problem = f"the selected sign is {', '.join(labels)}, but the gloss or the clip is {gloss}"
        raise _make_query_error(problem, f"Empty those fields. Or else: {STALE_SELECTION_REMEDY}")
    if clips and unlabeled_selections:
        problem = "the selection and the clip may be different signs"
        raise _make_query_error(problem, f"Empty the clip's field. Or else: {STALE_SELECTION_REMEDY}")

    if gloss in known_glosses and unlabeled_selections:
        document.dataset.progress.note(f"{gloss} has references, so selections without a label are not used.")
        selections = [selection for selection in selections if selection.value]
    elif unlabeled_selections and len(selections) > 1:
        problem = f"the {len(selections)} selections may be different signs"
        raise _make_query_error(problem, f"Right-click each to label it. Or else: {STALE_SELECTION_REMEDY}")
    gloss = gloss or selections[0].value or UNLABELED_EXAMPLE_GLOSS
    examples = [replace(selection, value=gloss) for selection in selections if selection.value in ("", gloss)]
    return SignQuery(gloss=gloss, examples=examples, clips=clips)


def _read_query_clips(document: OpenDocument, typed_gloss: str, known_glosses: set[str]) -> list[DictionaryClip]:
    """Return the clip in the parameter `clip`, if any. `typed_gloss` overrides its file name, unless both are known."""
    clip_path = document.parameters.get_path("clip")
    if clip_path is None:
        return []
    clip = read_single_clip(clip_path, document.dataset.lexicon)
    if typed_gloss != clip.gloss and {typed_gloss, clip.gloss} <= known_glosses:
        problem = f"the clip shows {clip.gloss}, but the gloss to find is {typed_gloss}"
        raise SignSpotError(clip_path, problem, "Empty the field that is left from an earlier search")
    return [validate_clip_duration(replace(clip, gloss=typed_gloss or clip.gloss))]


def _label_selection(document: OpenDocument, selection: Annotation) -> Annotation:
    """Return `selection` with its own gloss, or else that of the saved token that it coincides with, or else none."""
    if selection.value.strip():
        return replace(selection, value=document.resolve_gloss(selection.value))
    tokens = document.require_single_signer().tokens
    matching_tokens = (token for token in tokens if compute_iou(token, selection) > _MIN_SELECTION_IOU)
    return replace(selection, value=next((token.value for token in matching_tokens), ""))


def _make_query_error(problem: str, remedy: str) -> SignSpotError:
    return SignSpotError("Parameter 'sign'", problem, remedy)
