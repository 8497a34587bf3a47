"""This module converts matches to hits, which carry the text that their EAF has at that time."""

from collections.abc import Sequence

from elan_signspot.core.intervals import Span, compute_iou
from elan_signspot.core.lexicon import Lexicon
from elan_signspot.dataset.dataset import SignerRecording
from elan_signspot.formats.eaf import Eaf
from elan_signspot.retrieval.hit import Hit
from elan_signspot.retrieval.ranking import Match


class HitBuilder:
    """A builder reads each EAF again, at most once per signer, because a `Signer` has only the lexicon's glosses."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._texts_by_recording: dict[SignerRecording, dict[tuple[int, int], str]] = {}

    def build_hits(self, query: str, matches: Sequence[Match]) -> list[Hit]:
        """Return a hit for each of the ranked `matches` of `query`."""
        return [
            Hit(
                start_ms=match.start_ms,
                end_ms=match.end_ms,
                file=match.recording.path,
                signer=match.recording.signer.name,
                media=match.recording.media,
                rank=rank,
                similarity=match.similarity,
                gloss=self._find_gloss_text(match.recording, match),
                query=query,
                confidence=match.confidence,
                hand=match.hand,
            )
            for rank, match in enumerate(matches, start=1)
        ]

    def _find_gloss_text(self, recording: SignerRecording, span: Span) -> str:
        signer = recording.signer
        overlapping = [annotation for annotation in signer.all_annotations if annotation.overlaps(span)]
        if not overlapping:
            return ""
        annotation = max(overlapping, key=lambda annotation: compute_iou(annotation, span))
        if recording not in self._texts_by_recording:
            self._texts_by_recording[recording] = _read_texts(recording)
        name = self._lexicon.translate_gloss(annotation.value, signer.language)
        # A gloss on a tier that --tier excludes has no text here.
        return self._texts_by_recording[recording].get((annotation.start_ms, annotation.end_ms), name)


def _read_texts(recording: SignerRecording) -> dict[tuple[int, int], str]:
    """Return the text of each gloss of `recording` by its start and end. The signer's first tier has precedence."""
    eaf = Eaf.from_file(recording.path)
    return {
        (annotation.start_ms, annotation.end_ms): annotation.value.strip()
        for tier_name in reversed(recording.signer.tiers)
        for annotation in eaf.read_annotations(tier_name)
        if annotation.value.strip()
    }
