"""Extract training examples from glossed continuous signing, and sample augmented batches of them."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from elan_signspot.core.annotation import Annotation
from elan_signspot.core.arrays import FrameSpans
from elan_signspot.embedding.span_vectors import MAX_SPAN_FRAMES
from elan_signspot.features.augmentation import augment_skeletons, compute_frame_offsets, sample_frames
from elan_signspot.features.signer_motion import SignerMotion
from elan_signspot.features.skeleton import Skeleton, mirror_skeleton

# In a batch, a token has this many frames of context on either side.
CONTEXT_FRAMES = 3
# An example has more, because it may be sped up.
STORED_CONTEXT_FRAMES = 5
# The standard deviation of the log of the random factor by which a token is sped up.
LOG_SPEED_STD = 0.3


@dataclass(frozen=True, eq=False)
class TrainingExample:
    """An example is one right-dominant token with up to STORED_CONTEXT_FRAMES frames on either side.

    The token itself is `skeleton[start_frame:end_frame]`.
    """

    gloss: str
    skeleton: Skeleton
    start_frame: int
    end_frame: int


def extract_examples(motion: SignerMotion, tokens: Sequence[Annotation]) -> list[TrainingExample]:
    """Return one example for each of `tokens` that becomes a reference, in the same order.

    A token longer than MAX_SPAN_FRAMES is truncated.
    """
    spans = motion.convert_to_frames(tokens)
    needs_mirroring = motion.is_non_dominant_only(spans)
    examples = []
    for index in np.flatnonzero(motion.find_usable_spans(tokens)).tolist():
        start = spans.starts[index]
        end = min(spans.ends[index], start + MAX_SPAN_FRAMES)
        context_start = max(0, start - STORED_CONTEXT_FRAMES)
        skeleton = motion.skeleton[context_start : end + STORED_CONTEXT_FRAMES]
        example = TrainingExample(
            gloss=tokens[index].value,
            # A view would keep the whole recording in memory.
            skeleton=mirror_skeleton(skeleton) if needs_mirroring[index] else skeleton.copy(),
            start_frame=start - context_start,
            end_frame=end - context_start,
        )
        examples.append(example)
    return examples


def join_examples(
    examples: Sequence[TrainingExample], rng: Generator, *, mean_log_speed: float = 0
) -> tuple[Skeleton, FrameSpans]:
    """Return `examples` as one sequence, each at a random speed and augmented, with the spans of their tokens."""
    stored_lengths = np.array([len(example.skeleton) for example in examples])
    token_starts = np.array([example.start_frame for example in examples])
    token_lengths = np.array([example.end_frame for example in examples]) - token_starts
    speeds = rng.lognormal(mean_log_speed, LOG_SPEED_STD, len(examples))
    new_token_lengths = (token_lengths / speeds).round().clip(2, MAX_SPAN_FRAMES).astype(int)
    lengths = new_token_lengths + 2 * CONTEXT_FRAMES

    # Frame `i` covers the positions from i - 0.5 to i + 0.5.
    steps = (token_lengths / new_token_lengths).repeat(lengths)
    positions = token_starts.repeat(lengths) - 0.5 + (compute_frame_offsets(lengths) - CONTEXT_FRAMES + 0.5) * steps
    positions = positions.clip(0, stored_lengths.repeat(lengths) - 1)
    positions += (stored_lengths.cumsum() - stored_lengths).repeat(lengths)
    frames = sample_frames(np.concatenate([example.skeleton for example in examples]), positions)
    ends = lengths.cumsum() - CONTEXT_FRAMES
    return augment_skeletons(frames, lengths, rng), FrameSpans(ends - new_token_lengths, ends)
