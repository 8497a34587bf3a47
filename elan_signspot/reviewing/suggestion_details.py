"""Read the details of suggestions, which are their confidences and alternatives, and compare them with records."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from elan_signspot.core.intervals import Span, to_span
from elan_signspot.corpus.provenance import compute_text_digest
from elan_signspot.formats.eaf import Eaf, EafAnnotation
from elan_signspot.formats.eaf_editing import find_referenced_ids
from elan_signspot.reviewing.suggestion_records import SuggestionRecord
from elan_signspot.reviewing.tier_schema import SEGMENTS_SUFFIX, SuggestionValues, TierSet, parse_imported_gloss


@dataclass(frozen=True)
class DependentAnnotations:
    """The annotations that depend on the suggestions of one tier set. They are read on first use."""

    eaf: Eaf
    tier_set: TierSet

    @cached_property
    def confidences(self) -> dict[Span, EafAnnotation]:
        """The annotations on the confidence tier, by their times."""
        return _index_by_span(self.eaf, self.tier_set.confidence_tier)

    @cached_property
    def alternatives(self) -> dict[Span, EafAnnotation]:
        """The annotations on the alternatives tier, by their times."""
        return _index_by_span(self.eaf, self.tier_set.alternatives_tier)

    @cached_property
    def referenced_ids(self) -> set[str]:
        """The IDs in the tier set that have a link or a child on another tier, and the parents of such details."""
        return _find_referenced_suggestions(self.eaf, self.tier_set)

    def load_all(self) -> None:
        """Read everything now. Raises SignSpotError if an annotation has a dangling reference."""
        _ = self.referenced_ids, self.confidences, self.alternatives

    def find_details(self, span: Span) -> list[EafAnnotation]:
        """Return the confidence and alternatives annotations whose times are exactly `span`."""
        return [index[span] for index in (self.confidences, self.alternatives) if span in index]


class DetailChecker:
    """Compares the dependent details of written suggestions with their records."""

    def __init__(self, eaf: Eaf, tier_set: TierSet) -> None:
        self._confidences = _read_dependent_values(eaf, tier_set.confidence_tier)
        self._alternatives = _read_dependent_values(eaf, tier_set.alternatives_tier)

    def matches(self, annotation: EafAnnotation, record: SuggestionRecord) -> bool:
        """Return whether `annotation` and its details equal `record`. Deleting a whole detail tier is not an edit."""
        comparisons = (
            (self._confidences, compute_text_digest(record.confidence)),
            (self._alternatives, record.alternatives_digest),
        )
        return record.matches(annotation) and all(
            values is None or compute_text_digest(values.get(annotation.id) or "") == expected_digest
            for values, expected_digest in comparisons
        )


def infer_records(annotations: Sequence[EafAnnotation], details: DependentAnnotations) -> Iterator[SuggestionRecord]:
    """Yield the records of imported tiers.

    Where the details do not state the suggested gloss, the current gloss is used: without evidence of an edit, it
    must not count as reviewed.
    """
    current_glosses = {to_span(annotation): annotation.value for annotation in annotations}
    is_gloss_recoverable = bool(details.confidences) or SEGMENTS_SUFFIX in details.tier_set.suffix
    detail_spans = {*details.confidences, *details.alternatives}
    for span in detail_spans or current_glosses:
        confidence = details.confidences[span].value if span in details.confidences else ""
        alternatives = details.alternatives[span].value if span in details.alternatives else ""
        gloss = parse_imported_gloss(confidence, alternatives) if is_gloss_recoverable else None
        values = SuggestionValues(
            start_ms=span.start_ms,
            end_ms=span.end_ms,
            gloss=current_glosses.get(span, "") if gloss is None else gloss,
            confidence=confidence,
            alternatives=alternatives,
        )
        yield SuggestionRecord.from_values(values)


def _read_dependent_values(eaf: Eaf, tier_name: str) -> dict[str | None, str | None] | None:
    """Return the values on a dependent tier by parent annotation ID, or None if the tier does not exist."""
    tier_element = eaf.get_tier_elements().get(tier_name)
    if tier_element is None:
        return None
    return {element.get("ANNOTATION_REF"): element.findtext("*") for element in tier_element.iter("REF_ANNOTATION")}


def _index_by_span(eaf: Eaf, tier_name: str) -> dict[Span, EafAnnotation]:
    if tier_name not in eaf.get_tier_elements():
        return {}
    return {to_span(annotation): annotation for annotation in eaf.read_annotations(tier_name)}


def _find_referenced_suggestions(eaf: Eaf, tier_set: TierSet) -> set[str]:
    referenced_ids = find_referenced_ids(eaf, [tier_set.gloss_tier, *tier_set.detail_tiers])
    tier_elements = eaf.get_tier_elements()
    parent_ids = {
        element.attrib["ANNOTATION_REF"]
        for tier_name in tier_set.detail_tiers
        if tier_name in tier_elements
        for element in tier_elements[tier_name].iter("REF_ANNOTATION")
        if element.get("ANNOTATION_ID") in referenced_ids
    }
    return referenced_ids | parent_ids
