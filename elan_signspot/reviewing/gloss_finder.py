"""Find the annotations of one sign on the gloss tiers of an EAF."""

from functools import cached_property

from elan_signspot.core.intervals import Span
from elan_signspot.core.lexicon import Lexicon, normalize_text
from elan_signspot.core.recording import Signer
from elan_signspot.corpus.lexicon_loading import get_vocabulary_key
from elan_signspot.corpus.provenance import AcceptanceRecord, Provenance, read_acceptance_records
from elan_signspot.corpus.tier_conventions import resolve_gloss
from elan_signspot.formats.eaf import Eaf, EafAnnotation
from elan_signspot.reviewing.overlaps import SpanIndex, is_same_sign
from elan_signspot.reviewing.tier_editors import restore_times


class GlossFinder:
    """A gloss finder indexes each tier of `eaf` on first use, so the EAF must not be edited while it is in use."""

    def __init__(self, eaf: Eaf) -> None:
        self._eaf = eaf
        self.tier_by_name = {tier.name: tier for tier in eaf.tiers}
        self._index_by_tier: dict[str, SpanIndex[EafAnnotation]] = {}

    def find_overlapping(self, tier_name: str, span: Span) -> list[EafAnnotation]:
        """Return the annotations that overlap `span` on `tier_name`, which need not exist."""
        if tier_name not in self.tier_by_name:
            return []
        if tier_name not in self._index_by_tier:
            annotations = self._eaf.read_annotations(tier_name)
            if self.tier_by_name[tier_name].stereotype == "Symbolic_Subdivision":
                provenance = Provenance(self._records)
                annotations = [restore_times(annotation, provenance) for annotation in annotations]
            self._index_by_tier[tier_name] = SpanIndex(annotations)
        return self._index_by_tier[tier_name].find_overlapping(span)

    def find_glosses(self, tier_name: str, span: Span) -> list[EafAnnotation]:
        """Return the annotations of the sign in `span` on `tier_name` that are not blank."""
        annotations = self.find_overlapping(tier_name, span)
        return [annotation for annotation in annotations if annotation.value.strip() and is_same_sign(annotation, span)]

    def find_token(self, signer: Signer, span: Span, gloss: str, lexicon: Lexicon) -> list[tuple[str, EafAnnotation]]:
        """Return the tier name and annotation of each hand of the token of `gloss`, in any language of `lexicon`."""
        expected_gloss = resolve_gloss(gloss, lexicon, language=signer.language)
        return [
            (tier_name, annotation)
            for tier_name in signer.tiers
            for annotation in self.find_glosses(tier_name, span)
            if normalize_text(annotation.value) == gloss
            or self._resolve_gloss(tier_name, annotation, signer, lexicon) == expected_gloss
        ]

    def has_record(self, tier_name: str, annotation_id: str, span: Span) -> bool:
        """Return whether the EAF records that a gloss was accepted as `annotation_id` in exactly `span`."""
        return (tier_name, annotation_id, span) in self._record_keys

    def has_accepted_annotation(self, tier_name: str, annotation_id: str, span: Span) -> bool:
        """Return whether the gloss of `has_record` still exists, at any time and with any value.

        The ID alone is no evidence, because a program that overwrites the file with an older version assigns it again.
        """
        element = self._eaf.annotation_elements.get(annotation_id)
        has_value = element is not None and bool(element.findtext("ANNOTATION_VALUE", "").strip())
        return has_value and self.has_record(tier_name, annotation_id, span)

    @cached_property
    def _records(self) -> list[AcceptanceRecord]:
        return read_acceptance_records(self._eaf)

    @cached_property
    def _record_keys(self) -> set[tuple[str, str, Span]]:
        return {(record.tier, record.annotation_id, Span(record.start_ms, record.end_ms)) for record in self._records}

    def _resolve_gloss(self, tier_name: str, annotation: EafAnnotation, signer: Signer, lexicon: Lexicon) -> str:
        tier = self.tier_by_name[tier_name]
        return resolve_gloss(
            annotation.value,
            lexicon,
            sign_id="" if tier.has_inline_vocabulary else annotation.vocabulary_id,
            language=lexicon.resolve_language(tier.language) or signer.language,
            vocabulary=get_vocabulary_key(self._eaf, tier),
        )
