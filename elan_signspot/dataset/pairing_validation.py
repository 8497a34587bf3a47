"""This module tests whether a signer's glosses describe the video that they are paired with, at the given offset."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from elan_signspot.core.annotation import Annotation
from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.recording import Media, Signer
from elan_signspot.core.track import FRAME_MS
from elan_signspot.features.gloss_alignment import score_offsets
from elan_signspot.features.signer_motion import SignerMotion

# Fewer tokens are no evidence either way.
MIN_TOKEN_COUNT = 6
# Correctly paired, the reference recordings have an idle fraction of at most 1%.
MAX_IDLE_FRACTION = 0.5
# The following limits were chosen on the reference recordings; see benchmarks/alignment.py.
# A z-score below the first value is consistent with chance. The best of the nearby wrong offsets rarely reaches the
# second, and the best of all wrong offsets rarely reaches the third.
MAX_INSIGNIFICANT_Z_SCORE = 2.5
MIN_SIGNIFICANT_Z_SCORE = 5.0
MIN_DISTANT_Z_SCORE = 6.0
# Another signer is tested at one offset only, so a lower z-score is significant.
MIN_OTHER_SIGNER_Z_SCORE = 4.0
# The given offset is refused only if its z-score is lower than the best by both this difference and this ratio.
MIN_Z_SCORE_DIFFERENCE = 3.0
MAX_Z_SCORE_RATIO = 0.7
# Annotators disagree about the edges of a sign by less than this.
MIN_OFFSET_ERROR_MS = 320
# A correct pairing rarely has a z-score below this times the square root of its pair count. One that falls
# short of that by MIN_Z_SCORE_SHORTFALL has the glosses of something else, if this many different glosses are repeated.
MIN_PAIR_EFFECT_SIZE = 1.0
MIN_Z_SCORE_SHORTFALL = 3.0
MIN_REPEATED_GLOSS_COUNT = 5

# These bound the cost. Distant offsets are searched only if no nearby one reaches the conclusive z-score.
_CONCLUSIVE_Z_SCORE = 8.0
_MAX_COMPARED_TOKENS = 150
_NEARBY_RADIUS_FRAMES = 300
_DISTANT_RADIUS_FRAMES = 3000
_OFFSET_STEP_FRAMES = 3


@dataclass(frozen=True, kw_only=True)
class _OffsetSearch:
    """This compares the given offset with the best one. The latter is relative to the former."""

    z_score: float
    pair_count: float
    best_z_score: float
    best_offset_frames: int

    @property
    def has_better_offset(self) -> bool:
        """Return whether the best offset fits significantly, and significantly better than the given one."""
        distance_frames = abs(self.best_offset_frames)
        min_z_score = MIN_SIGNIFICANT_Z_SCORE if distance_frames <= _NEARBY_RADIUS_FRAMES else MIN_DISTANT_Z_SCORE
        return (
            distance_frames * FRAME_MS >= MIN_OFFSET_ERROR_MS
            and self.best_z_score >= max(min_z_score, self.z_score + MIN_Z_SCORE_DIFFERENCE)
            and self.z_score < MAX_Z_SCORE_RATIO * self.best_z_score
        )


def validate_pairing(
    recording_path: Path, signer: Signer, motion: SignerMotion, other_motions: Iterable[SignerMotion] | None
) -> None:
    """Raise SignSpotError if the tokens of `signer` do not describe `motion`, or do so at another offset.

    `other_motions` are those of the recording's other signers, or None if it has none. They may be loaded lazily: they
    are iterated only if the tokens match `motion` no better than chance.
    """
    if signer.media is None or len(signer.tokens) < MIN_TOKEN_COUNT:
        return
    tokens = _select_compared_tokens(motion, signer.tokens)
    search = _search_offsets(motion, tokens, _NEARBY_RADIUS_FRAMES)
    if search.best_z_score < _CONCLUSIVE_Z_SCORE:
        search = _search_offsets(motion, tokens, _DISTANT_RADIUS_FRAMES)
    problem = f"the glosses of {signer.name} do not match {signer.media}"
    if search.has_better_offset:
        offset_ms = _refine_offset(motion, tokens, search.best_offset_frames) * FRAME_MS
        evidence = f"the signs are about {abs(offset_ms)} ms {'later' if offset_ms > 0 else 'earlier'} than the glosses"
        raise SignSpotError(recording_path, f"{problem}: {evidence}", _format_offset_remedy(signer.media, offset_ms))

    is_insignificant = search.z_score < MAX_INSIGNIFICANT_Z_SCORE
    idle_fraction = compute_idle_fraction(motion, signer.tokens)
    if idle_fraction > MAX_IDLE_FRACTION:
        evidence = f"the signer is at rest or not detected during {idle_fraction:.0%} of them"
    elif is_insignificant and any(_matches_motion(other_motion, tokens) for other_motion in other_motions or ()):
        evidence = "they match the other signer's motion"
    elif is_insignificant and _contradicts_motion(motion, tokens):
        evidence = "signs with the same gloss look no more alike than signs with different glosses"
    else:
        return
    swap_remedy = "use --swap" if signer.media.side else "pair them with --media SIGNER=PATH"
    remedy = (
        f"If the signers are swapped, {swap_remedy}. If the wrong person in the image is tracked, use --signer-region."
        " Otherwise check the video, its offset and its frame rate, or use --trust-pairing"
    )
    raise SignSpotError(recording_path, f"{problem}: {evidence}", remedy)


def compute_idle_fraction(motion: SignerMotion, tokens: Sequence[Annotation]) -> float:
    """Return the fraction of `tokens` within the track during which the signer is at rest or not detected.

    Return 0 if fewer than MIN_TOKEN_COUNT are within the track.
    """
    spans = motion.convert_to_frames([token for token in tokens if motion.overlaps(token)])
    return float(motion.is_at_rest(spans).mean()) if len(spans) >= MIN_TOKEN_COUNT else 0


def _select_compared_tokens(motion: SignerMotion, tokens: Sequence[Annotation]) -> Sequence[Annotation]:
    """Return consecutive `tokens` from the middle of the track, where a wrong frame rate shows, unlike at its start."""
    indices = np.flatnonzero([motion.overlaps(token) for token in tokens])
    middle_index = int(np.median(indices)) if len(indices) else 0
    start = max(0, min(middle_index - _MAX_COMPARED_TOKENS // 2, len(tokens) - _MAX_COMPARED_TOKENS))
    return tokens[start : start + _MAX_COMPARED_TOKENS]


def _search_offsets(motion: SignerMotion, tokens: Sequence[Annotation], radius_frames: int) -> _OffsetSearch:
    offsets = np.arange(-radius_frames, radius_frames + 1, _OFFSET_STEP_FRAMES)
    scores = score_offsets(motion, tokens, offsets)
    is_given = abs(offsets) <= _OFFSET_STEP_FRAMES
    return _OffsetSearch(
        z_score=float(scores.z_scores[is_given].max()),
        pair_count=float(scores.pair_counts[is_given].min()),
        best_z_score=float(scores.z_scores.max()),
        best_offset_frames=int(offsets[scores.z_scores.argmax()]),
    )


def _refine_offset(motion: SignerMotion, tokens: Sequence[Annotation], offset_frames: int) -> int:
    """Return the best offset within one search step of `offset_frames`."""
    offsets = offset_frames + np.arange(-_OFFSET_STEP_FRAMES, _OFFSET_STEP_FRAMES + 1)
    return int(offsets[score_offsets(motion, tokens, offsets).z_scores.argmax()])


def _matches_motion(motion: SignerMotion, tokens: Sequence[Annotation]) -> bool:
    return _search_offsets(motion, tokens, _OFFSET_STEP_FRAMES).z_score > MIN_OTHER_SIGNER_Z_SCORE


def _contradicts_motion(motion: SignerMotion, tokens: Sequence[Annotation]) -> bool:
    """Return whether `tokens` repeat enough glosses that the correct motion would have a much higher z-score."""
    gloss_counts = Counter(token.value for token in tokens)
    if sum(count > 1 for count in gloss_counts.values()) < MIN_REPEATED_GLOSS_COUNT:
        return False
    # The most frequent gloss is often pointing, which has many forms, and could supply most of the pairs.
    most_frequent_gloss, _ = gloss_counts.most_common(1)[0]
    remaining_tokens = [token for token in tokens if token.value != most_frequent_gloss]
    search = _search_offsets(motion, remaining_tokens, _OFFSET_STEP_FRAMES)
    return MIN_PAIR_EFFECT_SIZE * math.sqrt(search.pair_count) - search.z_score >= MIN_Z_SCORE_SHORTFALL


def _format_offset_remedy(media: Media, offset_ms: int) -> str:
    corrections = [f"shift all annotations by {offset_ms:+} ms"]
    correct_origin_ms = media.origin_ms + offset_ms
    if correct_origin_ms >= 0:
        corrections.append(f"change the media offset (TIME_ORIGIN) from {media.origin_ms} to {correct_origin_ms} ms")
    return f"In ELAN, {' or '.join(corrections)}. If the times are correct, use --trust-pairing"
