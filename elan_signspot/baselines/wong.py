"""Implement the one-shot baseline of Wong, Camgoz and Bowden (2022), section II.B, with SignSpot's encoder for I3D.

The paper averages over two encoders. Here they are the first branch of the bundled encoder, and its other branches
together, which share no weights. A vector in this module concatenates one part for each of the two.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self, override

import numpy as np
from numpy.random import Generator

from elan_signspot.core.annotation import Candidate, Spotting
from elan_signspot.core.arrays import Floats, FrameSpans, Ints, PrefixSums, normalize_l2
from elan_signspot.core.intervals import IntervalSet
from elan_signspot.embedding.encoder import BRANCH_DIMS, RECEPTIVE_RADIUS_FRAMES, Encoder
from elan_signspot.embedding.frame_embeddings import BLOCK_FRAMES, embed_frames
from elan_signspot.features.augmentation import augment_skeletons
from elan_signspot.features.signer_motion import SignerMotion
from elan_signspot.features.skeleton import Skeleton, mirror_skeleton
from elan_signspot.spotting.spotter import Spotter

# Each frame of a clip is repeated this many times, to embed it without motion.
STATIC_SEQUENCE_FRAMES = 16
QUERY_FRAMES = 8
AUGMENTATION_COUNT = 64
MAX_MERGE_GAP_FRAMES = 10
# The paper's two thresholds, which benchmarks/one_shot.py tunes for each corpus. A window matches if its similarity
# exceeds MIN_PEAK_RATIO of the gloss's peak in the recording, and that peak exceeds MIN_PEAK_SIMILARITY.
MIN_PEAK_RATIO = 0.9
MIN_PEAK_SIMILARITY = 0.36


@dataclass(frozen=True)
class WongMatch:
    """A match is a `spotting`, with the highest similarity that its gloss reaches anywhere in the recording."""

    peak_similarity: float
    spotting: Spotting


class WongSpotter(Spotter):
    """This spotter compares sliding windows with query clips by their mean cosine similarity over augmentations."""

    def __init__(self, encoder: Encoder, glosses: Sequence[str], query_vectors: Floats) -> None:
        """Store one gloss and one row of `query_vectors` (clip_count, embedding_dim) per clip."""
        self.threshold = MIN_PEAK_SIMILARITY
        self._encoder = encoder
        self._glosses = glosses
        self._query_vectors = query_vectors

    @classmethod
    def from_clips(
        cls, encoder: Encoder, clips: Sequence[tuple[Skeleton, str]], allowed_glosses: Sequence[str] = ()
    ) -> Self:
        """Embed the (skeleton, gloss) pairs `clips` as queries, or only those in `allowed_glosses` if there are any.

        The rest pose is estimated from all clips, whether or not their gloss is allowed.
        """
        rng = np.random.default_rng(0)
        static_embeddings = [_embed_static_frames(encoder, skeleton) for skeleton, _ in clips]
        glosses = []
        query_vectors = []
        for (skeleton, gloss), frames in zip(clips, find_important_frames(static_embeddings), strict=True):
            if not allowed_glosses or gloss in allowed_glosses:
                glosses.append(gloss)
                query_vectors.append(_embed_query(encoder, skeleton[frames], rng))
        return cls(encoder, glosses, np.array(query_vectors))

    @override
    def spot_signs(self, motion: SignerMotion, excluded_intervals: IntervalSet, threshold: float) -> list[Spotting]:
        """Return the matches whose peak similarity exceeds `threshold`, in time order.

        Confidences are cosine similarities, and spottings of different glosses may overlap.
        """
        spottings = [
            match.spotting
            for match in self.find_matches(motion, self.embed_windows(motion), MIN_PEAK_RATIO)
            if match.peak_similarity > threshold
            and match.spotting.start_ms >= 0
            and not excluded_intervals.overlaps(match.spotting)
        ]
        return sorted(spottings, key=lambda spotting: spotting.start_ms)

    def embed_windows(self, motion: SignerMotion) -> Floats:
        """Return the mean unit vector over augmentations of the window that starts at each frame of `motion`.

        The shape is (window_count, embedding_dim). Windows in which no hand is detected are zero.
        """
        rng = np.random.default_rng(0)
        starts = np.arange(max(0, motion.frame_count - QUERY_FRAMES + 1))
        window_vectors = np.zeros((len(starts), self._query_vectors.shape[1]), np.float32)
        starts = starts[motion.has_detected_hand(FrameSpans(starts, starts + QUERY_FRAMES))]
        for block_index in np.unique(starts // BLOCK_FRAMES):
            block_starts = starts[starts // BLOCK_FRAMES == block_index]
            context_start = max(0, block_starts[0] - RECEPTIVE_RADIUS_FRAMES)
            context_end = block_starts[-1] + QUERY_FRAMES + RECEPTIVE_RADIUS_FRAMES
            skeleton = motion.skeleton[context_start:context_end]
            windows = FrameSpans(block_starts, block_starts + QUERY_FRAMES).shift_frames(-context_start)
            for _ in range(AUGMENTATION_COUNT):
                embeddings = embed_frames(self._encoder, _augment_sequence(skeleton, rng)).embeddings
                window_means = PrefixSums(embeddings, np.float32).compute_means(windows)
                window_vectors[block_starts] += _normalize_parts(window_means) / AUGMENTATION_COUNT
        return window_vectors

    def find_matches(self, motion: SignerMotion, window_vectors: Floats, min_peak_ratio: float) -> Iterator[WongMatch]:
        """Yield, gloss by gloss, the spans whose `window_vectors` exceed `min_peak_ratio` of the peak similarity."""
        if not len(window_vectors):
            return
        for gloss in dict.fromkeys(self._glosses):
            query_vector = self._query_vectors[np.equal(self._glosses, gloss)].mean(axis=0)
            similarities = _compute_part_similarities(window_vectors, query_vector)
            peaks = similarities.max(axis=1, keepdims=True)
            peak_ratios = (similarities / peaks.clip(min=1e-6)).mean(axis=0)
            spans = merge_matching_frames(np.flatnonzero(peak_ratios > min_peak_ratio))
            spans = FrameSpans(spans.starts, spans.ends.clip(max=motion.frame_count))
            for start, end, hand in zip(spans.starts, spans.ends, motion.classify_hands(spans), strict=True):
                candidate = Candidate(gloss, float(similarities[:, start:end].mean(axis=0).max()))
                start_ms, end_ms = motion.convert_to_ms(np.array([start, end])).tolist()
                spotting = Spotting(start_ms=start_ms, end_ms=end_ms, candidates=(candidate,), hand=hand)
                yield WongMatch(peak_similarity=float(peaks.mean()), spotting=spotting)


def find_important_frames(static_embeddings: Sequence[Floats]) -> list[slice]:
    """Return the frames of each clip that lie between its leading and trailing rest.

    `static_embeddings` has one array (frame_count, embedding_dim) per clip. Rest frames are those most similar to all
    other frames of the dictionary. A clip that consists only of rest is not trimmed.
    """
    embedding_sum = sum(embeddings.sum(axis=0) for embeddings in static_embeddings)
    summed_similarities = [embeddings @ embedding_sum for embeddings in static_embeddings]
    all_similarities = np.concatenate(summed_similarities)
    rest_threshold = all_similarities.max() - 2 * all_similarities.std()
    slices = []
    for similarities in summed_similarities:
        frames = np.flatnonzero(similarities < rest_threshold)
        slices.append(slice(frames[0], frames[-1] + 1) if len(frames) else slice(None))
    return slices


def merge_matching_frames(frames: Ints) -> FrameSpans:
    """Extend each of the sorted `frames` by the next QUERY_FRAMES, and merge across MAX_MERGE_GAP_FRAMES or fewer."""
    if not len(frames):
        return FrameSpans(frames, frames)
    ends = frames + 1 + QUERY_FRAMES
    is_gap = frames[1:] - ends[:-1] > MAX_MERGE_GAP_FRAMES
    return FrameSpans(frames[np.r_[True, is_gap]], ends[np.r_[is_gap, True]])


def _compute_part_similarities(window_vectors: Floats, query_vector: Floats) -> Floats:
    """Return each encoder's mean cosine similarity over all pairs of augmentations, shape (2, window_count).

    That mean equals the dot product of the two mean unit vectors.
    """
    parts = zip(_split_parts(window_vectors), _split_parts(query_vector), strict=True)
    return np.array([window_part @ query_part for window_part, query_part in parts])


def _embed_static_frames(encoder: Encoder, skeleton: Skeleton) -> Floats:
    return _embed_sequences(encoder, skeleton[:, None].repeat(STATIC_SEQUENCE_FRAMES, axis=1), padding_frames=0)


def _embed_query(encoder: Encoder, sign: Skeleton, rng: Generator) -> Floats:
    """Return the mean unit vector over AUGMENTATION_COUNT augmented samples of QUERY_FRAMES frames from `sign`."""
    sequences = []
    for _ in range(AUGMENTATION_COUNT):
        frames = np.sort(rng.choice(len(sign), QUERY_FRAMES, replace=len(sign) < QUERY_FRAMES))
        sequences.append(_augment_sequence(sign[frames], rng))
    return _embed_sequences(encoder, np.array(sequences), padding_frames=RECEPTIVE_RADIUS_FRAMES).mean(axis=0)


def _augment_sequence(skeleton: Skeleton, rng: Generator) -> Skeleton:
    """Mirror `skeleton` with probability 0.5, and vary its proportions and angle.

    This replaces the paper's color jitter and random crops, which do not apply to landmarks.
    """
    if rng.random() < 0.5:
        skeleton = mirror_skeleton(skeleton)
    return augment_skeletons(skeleton, np.array([len(skeleton)]), rng, retargets=False)


def _embed_sequences(encoder: Encoder, sequences: Skeleton, padding_frames: int) -> Floats:
    """Return one vector for each of `sequences` (sequence_count, frame_count, point_count).

    They are concatenated for one encoder call, so frames whose receptive field crosses into a neighbor are discarded.
    """
    padded = np.pad(sequences, ((0, 0), (padding_frames, padding_frames), (0, 0)), "edge")
    embeddings = embed_frames(encoder, np.concatenate(padded)).embeddings.reshape(*padded.shape[:2], -1)
    return _normalize_parts(embeddings[:, RECEPTIVE_RADIUS_FRAMES:-RECEPTIVE_RADIUS_FRAMES].mean(axis=1))


def _split_parts(vectors: Floats) -> list[Floats]:
    return np.split(vectors, BRANCH_DIMS[:1], axis=-1)


def _normalize_parts(vectors: Floats) -> Floats:
    return np.concatenate([normalize_l2(part) for part in _split_parts(vectors)], axis=-1)
