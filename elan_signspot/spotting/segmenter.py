"""The segmenter finds signs with the boundary model alone, so it needs no references."""

from elan_signspot.core.annotation import Spotting
from elan_signspot.core.intervals import IntervalSet
from elan_signspot.features.signer_motion import SignerMotion
from elan_signspot.spotting.boundaries import BoundaryModel
from elan_signspot.spotting.decoding import compute_gains, decode_spans, list_candidates
from elan_signspot.spotting.spotter import Spotter


class Segmenter(Spotter):
    """This spotter returns empty segments."""

    threshold = 0.0

    def __init__(self, boundary_model: BoundaryModel) -> None:
        self._boundary_model = boundary_model

    def spot_signs(self, motion: SignerMotion, excluded_intervals: IntervalSet, threshold: float) -> list[Spotting]:
        """Return empty segments outside `excluded_intervals` in time order. `threshold` is ignored."""
        is_searchable = motion.find_searchable_frames(excluded_intervals)
        probabilities = self._boundary_model.predict_boundaries(motion, is_searchable)
        candidates = list_candidates(probabilities, motion, is_searchable)
        spans = candidates.select_rows(decode_spans(candidates, compute_gains(candidates, probabilities)))
        starts_ms = motion.convert_to_ms(spans.starts).tolist()
        ends_ms = motion.convert_to_ms(spans.ends).tolist()
        return [
            Spotting(start_ms, end_ms, candidates=(), hand=hand, is_labeled=False)
            for start_ms, end_ms, hand in zip(starts_ms, ends_ms, motion.classify_hands(spans), strict=True)
        ]
