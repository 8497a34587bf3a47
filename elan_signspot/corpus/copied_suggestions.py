"""Find the glosses that ELAN's Copy Annotations took from a suggestion tier, and that nobody may have seen.

ELAN keeps no record of a copy, so the suggestion tiers are the only evidence. Deleting them ends the review.
The tiers that the review page returns are evidence of the opposite: a person has seen each of their glosses.
"""

import re
from collections.abc import Iterator, Sequence

from elan_signspot.core.annotation import Annotation
from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.intervals import IntervalSet, Span
from elan_signspot.corpus.tier_conventions import SIGNSPOT_TIER_PREFIX
from elan_signspot.formats.eaf import Eaf, Tier

UNREVIEWED_COPY_REASON = "copied with a whole suggestion tier"
# The names of the tiers that the review page returns to ELAN end in this.
REVIEWED_FIELD_NAME = "reviewed"

# Fewer suggestions than this may all have been correct, and copied one by one.
_MIN_SUGGESTION_COUNT = 5
# A reviewer keeps about two in three suggestions. This is below 1, because a few copies may have been deleted since.
_MIN_COPIED_FRACTION = 0.9


def find_unreviewed_copies(eaf: Eaf, gloss_tier_names: Sequence[str]) -> set[Annotation]:
    """Return the unedited suggestions of each tier that was copied as a whole onto `gloss_tier_names`."""
    suggestion_lists = [rows for rows in read_unedited_suggestions(eaf) if len(rows) >= _MIN_SUGGESTION_COUNT]
    if not suggestion_lists:
        return set()
    glosses = set(_iter_annotations(eaf, [tier for tier in eaf.tiers if tier.name in gloss_tier_names]))
    glossed_intervals = IntervalSet(glosses)
    confirmed_intervals = IntervalSet(glosses & _read_confirmed_glosses(eaf))

    def is_copied_as_whole(suggestions: Sequence[Annotation]) -> bool:
        # A gloss from the review page says nothing about the suggestion that it overlaps.
        undecided = [suggestion for suggestion in suggestions if not confirmed_intervals.overlaps(suggestion)]
        # Copy Annotations skips a suggestion that overlaps a gloss, so any overlap counts as a copy.
        copied_count = sum(map(glossed_intervals.overlaps, undecided))
        return len(undecided) >= _MIN_SUGGESTION_COUNT and copied_count >= _MIN_COPIED_FRACTION * len(undecided)

    return {suggestion for rows in suggestion_lists if is_copied_as_whole(rows) for suggestion in rows}


def read_unedited_suggestions(eaf: Eaf) -> list[list[Annotation]]:
    """Return, for each suggestion tier of `eaf`, the glosses that were neither edited nor confirmed in a review."""
    suggestion_tiers = _select_tiers(eaf, "gloss")
    if not suggestion_tiers:
        return []
    confirmed_glosses = _read_confirmed_glosses(eaf)
    confidences = list(_iter_annotations(eaf, _select_tiers(eaf, "confidence")))
    labeled_spans = {Span(confidence.start_ms, confidence.end_ms) for confidence in confidences if confidence.value}
    # Only imported alternatives, which have no parent tier, start with the suggested gloss.
    imported_tiers = [tier for tier in _select_tiers(eaf, "alternatives") if not tier.parent]
    alternatives_by_span: dict[Span, list[str]] = {}
    for annotation in _iter_annotations(eaf, imported_tiers):
        alternatives_by_span.setdefault(Span(annotation.start_ms, annotation.end_ms), []).append(annotation.value)

    def is_unedited(suggestion: Annotation) -> bool:
        span = Span(suggestion.start_ms, suggestion.end_ms)
        if not suggestion.value or suggestion in confirmed_glosses or (confidences and span not in labeled_spans):
            return False
        alternatives = alternatives_by_span.get(span)
        return alternatives is None or any(text.startswith(f"{suggestion.value} ") for text in alternatives)

    return [list(filter(is_unedited, _iter_annotations(eaf, [tier]))) for tier in suggestion_tiers]


def _read_confirmed_glosses(eaf: Eaf) -> set[Annotation]:
    return set(_iter_annotations(eaf, _select_tiers(eaf, REVIEWED_FIELD_NAME)))


def _select_tiers(eaf: Eaf, field_name: str) -> list[Tier]:
    """Return SignSpot's tiers whose name ends in `field_name`, with or without the number that ELAN appends."""
    return [tier for tier in eaf.tiers if re.fullmatch(rf"{SIGNSPOT_TIER_PREFIX}.*_{field_name}(-\d+)?", tier.name)]


def _iter_annotations(eaf: Eaf, tiers: Sequence[Tier]) -> Iterator[Annotation]:
    for tier in tiers:
        try:
            annotations = eaf.read_annotations(tier.name)
        except SignSpotError:
            continue  # Another tool may have deleted a suggestion, and left its details without a parent.
        for annotation in annotations:
            yield Annotation(annotation.start_ms, annotation.end_ms, annotation.value)
