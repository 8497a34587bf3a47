"""This module builds a search query from a gloss, a dictionary clip or a span of a recording."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from elan_signspot.core.arrays import Floats, FrameSpans
from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.intervals import IntervalSet, Span
from elan_signspot.core.recording import Media
from elan_signspot.core.track import FRAME_MS
from elan_signspot.corpus.dictionary import read_single_clip
from elan_signspot.corpus.reader import CorpusReader
from elan_signspot.corpus.tier_conventions import resolve_gloss
from elan_signspot.dataset.clips import validate_clip_duration
from elan_signspot.dataset.dataset import Dataset, SignerRecording
from elan_signspot.dataset.gloss_validation import validate_gloss_has_references
from elan_signspot.dataset.loader import RecordingLoader
from elan_signspot.embedding.clip_vectors import embed_clip, estimate_length, make_handedness_variants
from elan_signspot.embedding.encoder import Encoder
from elan_signspot.embedding.span_vectors import MAX_SPAN_FRAMES
from elan_signspot.features.signer_motion import SignerMotion
from elan_signspot.models.model import Model
from elan_signspot.retrieval.corpus_ranker import CorpusRanker
from elan_signspot.retrieval.hit import Example
from elan_signspot.retrieval.index_cache import IndexCache
from elan_signspot.retrieval.ranking import Match
from elan_signspot.retrieval.recordings import get_media_key, read_signer_recordings, shift_spans
from elan_signspot.spotting.recipe import DefaultRecipe


@dataclass(frozen=True, kw_only=True)
class GlossQuery:
    """This query is for the lexicon's `gloss`, which the user requested as `title`."""

    title: str
    gloss: str

    def find_matches(self, ranker: CorpusRanker, max_count: int, *, include_glossed: bool) -> list[Match]:
        """Return the `max_count` best matches. Raise SignSpotError if no token of the gloss could be embedded."""
        if self.gloss not in ranker.glosses:
            problem = f"no token of {self.title} is in readable media with a visible hand"
            raise SignSpotError("--gloss", problem, "Check the videos of its tokens, and their offsets")
        return ranker.rank_gloss(self.gloss, max_count, include_glossed=include_glossed)

    def find_example(self, ranker: CorpusRanker) -> Example | None:
        """Return the first token of the gloss, or None if only the model has references."""
        for recording in ranker.recordings:
            for token in recording.signer.tokens:
                if token.value == self.gloss:
                    return _make_example(recording, token)
        return None


@dataclass(frozen=True, eq=False, kw_only=True)
class ExampleQuery:
    """This query is for the sign in `example`, which is itself no match."""

    title: str
    example: Example
    vectors: Floats
    """One vector for each plausible handedness, shape (variant_count, vector_dim)."""
    frame_count: int
    """The expected length of the sign."""

    def find_matches(self, ranker: CorpusRanker, max_count: int, *, include_glossed: bool) -> list[Match]:
        """Return the `max_count` best matches."""
        media = self.example.media
        media_key = get_media_key(media)
        excluded_spans = {
            recording: shift_spans([self.example], media.origin_ms - recording.media.origin_ms)
            for recording in ranker.recordings
            if get_media_key(recording.media) == media_key
        }
        return ranker.rank_example(
            self.vectors, self.frame_count, max_count, include_glossed=include_glossed, excluded_spans=excluded_spans
        )

    def find_example(self, ranker: CorpusRanker) -> Example:
        """Return `example`."""
        return self.example


type Query = GlossQuery | ExampleQuery


def build_gloss_queries(
    names: Sequence[str], *, dataset: Dataset, recordings: Sequence[SignerRecording], model: Model
) -> list[GlossQuery]:
    """Return a query for each distinct gloss of `names`, which must have a token in `recordings` or in `model`.

    A name that several languages of the lexicon have is read in the language of most of the tokens.
    """
    known_glosses = {token.value for recording in recordings for token in recording.signer.tokens}
    known_glosses.update(*(references.glosses for references in model.references))
    token_counts = Counter[str]()
    for recording in recordings:
        token_counts[recording.signer.language] += len(recording.signer.tokens)
    languages = [language for language, _ in token_counts.most_common()]

    query_by_gloss: dict[str, GlossQuery] = {}
    for name in names:
        glosses = [resolve_gloss(name, dataset.lexicon, language=language) for language in (*languages, "")]
        gloss = next(filter(known_glosses.__contains__, glosses), None)
        if gloss is None:
            if not glosses[0]:
                raise SignSpotError("--gloss", f"{name!r} is not a gloss", "Pass the gloss to search for")
            validate_gloss_has_references(dataset.files[0].parent, glosses[0], known_glosses)
        else:
            query_by_gloss.setdefault(gloss, GlossQuery(title=name, gloss=gloss))
    return list(query_by_gloss.values())


def build_clip_query(clip_path: Path, *, dataset: Dataset, loader: RecordingLoader, encoder: Encoder) -> ExampleQuery:
    """Return a query with one vector for each possible dominant hand of the dictionary clip at `clip_path`."""
    clip = validate_clip_duration(read_single_clip(clip_path, dataset.lexicon))
    (skeleton,) = loader.process_clips([clip], lambda tracked_clip: tracked_clip.skeleton)
    variants = make_handedness_variants(skeleton)
    return ExampleQuery(
        title=clip_path.name,
        example=Example(start_ms=0, end_ms=len(skeleton) * FRAME_MS, file=clip_path, media=Media(clip_path)),
        vectors=np.array([embed_clip(encoder, variant) for variant in variants]),
        frame_count=estimate_length(variants[0]),
    )


def build_span_query(
    path: Path, span: Span, *, signer_name: str | None, dataset: Dataset, index_cache: IndexCache
) -> ExampleQuery:
    """Return a query from `span` of the EAF or media file `path`, which need not be in `dataset`.

    Without `signer_name`, the signer is the only one who moves during `span`, or else the only one with a gloss there.
    """
    _validate_span(path, span)
    recordings = read_signer_recordings(_select_reader(dataset, path), path)
    signer_names = ", ".join(recording.signer.name for recording in recordings)
    signer_remedy = f"Pass --signer with one of: {signer_names}"
    if signer_name:
        recordings = [recording for recording in recordings if recording.signer.matches_name(signer_name)]
        if not recordings:
            raise SignSpotError(path, f"no signer with media is named {signer_name!r}", signer_remedy)

    # A signer with a gloss there is preferred, so an error in their media must not select another signer.
    glossed_recordings = [
        recording for recording in recordings if IntervalSet(recording.signer.all_annotations).contains_midpoint(span)
    ]
    motions = {recording: index_cache.load_motion(recording) for recording in glossed_recordings}
    if not any(_is_signing(motion, span) for motion in motions.values()):
        motions = dict(
            dataset.skip_log.process_each(recordings, lambda recording: (recording, index_cache.load_motion(recording)))
        )
    candidates = [recording for recording, motion in motions.items() if _is_signing(motion, span)]
    interval_text = f"from {span.start_ms} to {span.end_ms} ms"
    if not candidates:
        raise SignSpotError(path, f"no moving hand is visible {interval_text}", "Check the times of --span")
    if len(candidates) > 1:
        raise SignSpotError(path, f"{len(candidates)} signers are signing {interval_text}", signer_remedy)

    (recording,) = candidates
    frames = motions[recording].convert_to_frames([span])
    return ExampleQuery(
        title=f"{path.name}, {span.start_ms}-{span.end_ms} ms",
        example=_make_example(recording, span),
        vectors=DefaultRecipe().embed_spans(index_cache.model, motions[recording], frames),
        frame_count=min(int(frames.lengths[0]), MAX_SPAN_FRAMES),
    )


def _is_signing(motion: SignerMotion, span: Span) -> bool:
    """Return whether a hand of `motion` is detected, and not at rest, in any frame of `span`."""
    if not motion.overlaps(span):
        return False
    frames = motion.convert_to_frames([span])
    starts = np.arange(frames.starts[0], frames.ends[0])
    return not motion.is_at_rest(FrameSpans(starts, starts + 1)).all()


def _make_example(recording: SignerRecording, span: Span) -> Example:
    return Example(start_ms=span.start_ms, end_ms=span.end_ms, file=recording.path, media=recording.media)


def _validate_span(path: Path, span: Span) -> None:
    if not path.is_file():
        raise SignSpotError(path, "the file given to --span does not exist", "Check the path")
    if not 0 <= span.start_ms < span.end_ms:
        problem = f"span ({span.start_ms}, {span.end_ms}) is invalid"
        raise SignSpotError(path, problem, "Pass --span FILE START_MS END_MS with 0 <= START_MS < END_MS")


def _select_reader(dataset: Dataset, path: Path) -> CorpusReader:
    """Return the reader for `path`. The option --media applies only to the files of `dataset`."""
    if path in dataset.files:
        return dataset.reader
    config = replace(dataset.reader.config, media_by_signer={})
    reader = CorpusReader(config, dataset.reader.layout_detector)
    reader.lexicon = dataset.lexicon
    return reader
