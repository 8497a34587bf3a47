"""Boundary labels state where a signer's signs are, and where there are known to be no others."""

from dataclasses import dataclass
from typing import Self

from elan_signspot.core.arrays import Bools, FrameSpans, dilate_mask, make_span_mask
from elan_signspot.core.recording import Signer
from elan_signspot.features.signer_motion import SignerMotion

# The pause next to a covered interval is assumed to last this long. Otherwise the boundary model would never see rest.
COVERAGE_MARGIN_FRAMES = 4
# Five minutes from each source are enough to fit the correction.
MAX_ADAPTATION_FRAMES = 7500


@dataclass(frozen=True, eq=False)
class BoundaryLabels:
    """These are the `signs` in `motion`. Where `is_annotated` (frame_count,) is true, there are no others."""

    motion: SignerMotion
    signs: FrameSpans
    is_annotated: Bools

    @classmethod
    def from_signer(cls, motion: SignerMotion, signer: Signer) -> Self:
        """Return the labels for the first MAX_ADAPTATION_FRAMES with a detected hand in the coverage of `signer`."""
        is_covered = make_span_mask(motion.convert_to_frames(signer.coverage), motion.frame_count)
        is_annotated = dilate_mask(is_covered, COVERAGE_MARGIN_FRAMES) & motion.is_hand_detected
        is_annotated &= is_annotated.cumsum() <= MAX_ADAPTATION_FRAMES
        return cls(motion, motion.convert_to_frames(signer.all_annotations), is_annotated)
