"""Tell glosses of single signs from other annotations, by their text and duration."""

import re
from collections.abc import Sequence
from statistics import median

from elan_signspot.core.annotation import Annotation
from elan_signspot.formats.eaf import EafAnnotation

# Two signs and the transition between them take about this long.
_MIN_PHRASE_MS = 1000
# Glosses of one sign, such as "BOLA DE CRISTAL", had up to this duration in the narratives' reference recordings.
_MAX_MULTIWORD_SIGN_MS = 2700
_MIN_SENTENCE_WORD_COUNT = 3
# Even citation forms are shorter than this, and most sentences and episodes are longer.
_MAX_MEDIAN_SIGN_MS = 2000
_DESCRIPTION_PATTERN = re.compile(r'\([^()]*\)|(?<=\S)"[^"]*"')


def find_sentence_ids(annotations: Sequence[EafAnnotation]) -> set[str]:
    """Return the IDs of those of a tier's `annotations` that span several signs.

    On a tier of single signs, a gloss of several words usually describes one sign, so more evidence is required.
    """
    if is_sentence_tier(annotations):
        return {annotation.id for annotation in annotations}
    values = {annotation.value for annotation in annotations}
    sentence_ids = set()
    for annotation in filter(_is_phrase, annotations):
        duration_ms = annotation.end_ms - annotation.start_ms
        is_gloss_sequence = duration_ms >= _MIN_PHRASE_MS and values.issuperset(annotation.value.split())
        if is_gloss_sequence or duration_ms > _MAX_MULTIWORD_SIGN_MS or annotation.value.endswith((".", "!")):
            sentence_ids.add(annotation.id)
    return sentence_ids


def is_sentence_tier(annotations: Sequence[EafAnnotation]) -> bool:
    """Return whether most of a tier's non-blank `annotations` are phrases."""
    labeled_count = sum(bool(annotation.value.strip()) for annotation in annotations)
    return sum(map(_is_phrase, annotations)) > labeled_count / 2


def has_sentence_times(annotations: Sequence[EafAnnotation]) -> bool:
    """Return whether most `annotations` of a dependent tier share their parent, or last as long as a sentence."""
    count = sum(
        not annotation.has_exact_times or annotation.end_ms - annotation.start_ms >= _MIN_PHRASE_MS
        for annotation in annotations
    )
    return count > len(annotations) / 2


def may_be_glosses(annotations: Sequence[EafAnnotation]) -> bool:
    """Return whether a tier's non-blank `annotations` are mostly words, each about as long as a sign."""
    labeled_annotations = [annotation for annotation in annotations if annotation.value.strip()]
    # Annotators number or tick segments that they have yet to gloss.
    word_count = sum(sum(map(str.isalpha, annotation.value)) > 1 for annotation in labeled_annotations)
    if word_count <= len(labeled_annotations) / 2 or is_sentence_tier(labeled_annotations):
        return False
    return median(annotation.end_ms - annotation.start_ms for annotation in labeled_annotations) <= _MAX_MEDIAN_SIGN_MS


def _is_phrase(annotation: Annotation) -> bool:
    """Return whether `annotation` has several words. Variant numbers, descriptions and fingerspelling do not count."""
    if " " not in annotation.value:
        return False
    letter_counts = [sum(map(str.isalpha, word)) for word in _DESCRIPTION_PATTERN.sub("", annotation.value).split()]
    word_count = sum(letter_count > 0 for letter_count in letter_counts)
    is_fingerspelled = annotation.value.isupper() and letter_counts.count(1) > word_count / 2
    if word_count < 2 or is_fingerspelled:
        return False
    return word_count >= _MIN_SENTENCE_WORD_COUNT or annotation.end_ms - annotation.start_ms >= _MIN_PHRASE_MS
