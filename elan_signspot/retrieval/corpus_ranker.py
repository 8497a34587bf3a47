"""`CorpusRanker` holds an indexed corpus in memory, ranks its spans by gloss, and learns from review decisions."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache

import numpy as np

from elan_signspot.core.annotation import Spotting
from elan_signspot.core.arrays import Bools, Floats
from elan_signspot.core.intervals import IntervalSet, Span
from elan_signspot.core.recording import Signer
from elan_signspot.core.track import FRAME_MS
from elan_signspot.dataset.dataset import SignerRecording, TrackedRecording
from elan_signspot.models.model import Model
from elan_signspot.models.references import References
from elan_signspot.retrieval.index_cache import UNIDENTIFIED_SOURCE, IndexCache, IndexedRecording
from elan_signspot.retrieval.ranking import Match, WindowRanker, adapt_to_windows
from elan_signspot.retrieval.search_masks import build_search_masks, exclude_spans, list_glossed_spans
from elan_signspot.spotting.boundaries import fit_boundary_weights
from elan_signspot.spotting.classifier import NOMINAL_TOKEN_COUNT, LdaClassifier
from elan_signspot.spotting.confidence import adapt_calibrations
from elan_signspot.spotting.default_spotter import DefaultSpotter
from elan_signspot.spotting.recipe import DefaultRecipe

# Classifying this many windows takes about a second with 3,000 glosses.
DEFAULT_SAMPLE_COUNT = 5000
# The boundary model is fitted to this many recordings, those with the most tokens. More would add little.
MAX_BOUNDARY_RECORDINGS = 8
# A motion retains its frame embeddings, which take up to 3 MB per minute.
_MAX_RETAINED_MOTIONS = 2
_EXAMPLE_GLOSS = "example"


@dataclass(frozen=True)
class Decision:
    """A decision is about whether `span` of `recording`, on the timeline of its EAF, is a token of `gloss`."""

    recording: SignerRecording
    span: Span
    gloss: str

    def __post_init__(self) -> None:
        # A subclass of Span, such as a Match, would compare unequal to a Span with the same times.
        object.__setattr__(self, "span", Span(self.span.start_ms, self.span.end_ms))


class CorpusRanker:
    """A ranker applies the spotter's classifier and calibration to `recordings`, which `index_cache` has loaded.

    The references are the tokens of `recordings`, the other references of the cache's model, and the confirmed
    decisions. Glosses are the lexicon's keys, as in `Signer.tokens`. Only one thread at a time may call a ranker.
    """

    def __init__(self, recordings: Sequence[IndexedRecording], index_cache: IndexCache) -> None:
        self._model = index_cache.model
        self._indexed_by_recording = {indexed.recording: indexed for indexed in recordings}
        self.load_motion = lru_cache(_MAX_RETAINED_MOTIONS)(index_cache.load_motion)
        spotting_calibration, _ = adapt_calibrations(self._model)
        self._calibration = adapt_to_windows(spotting_calibration)
        self._signers = {indexed.recording: indexed.recording.signer for indexed in recordings}
        self._full_masks = build_search_masks(recordings)
        self._unglossed_masks: dict[IndexedRecording, Bools] = {}
        # A decision has no vector if no hand is detected in its span.
        self._confirmations: dict[Decision, Floats | None] = {}
        self._rejections_by_gloss = defaultdict[str, set[Decision]](set)
        # A journal can hold thousands of rejections, so each is embedded only when its gloss is ranked.
        self._embed_rejection = cache(self.embed_span)

    @property
    def recordings(self) -> list[SignerRecording]:
        """Return the recordings that decisions and matches refer to."""
        return list(self._indexed_by_recording)

    @property
    def glosses(self) -> Sequence[str]:
        """Return the glosses that have a reference."""
        return self.classifier.glosses if self.classifier else []

    def add_reference(self, decision: Decision) -> None:
        """Confirm `decision`. Its span becomes a reference, and counts as glossed."""
        self._confirmations[decision] = self.embed_span(decision.recording, decision.span)
        self._invalidate_references(decision.recording)

    def mark_glossed(self, decision: Decision) -> None:
        """Confirm `decision` without making it a reference, as for a gloss that is marked as uncertain."""
        self._confirmations[decision] = None
        self._invalidate_references(decision.recording)

    def retain_glosses(self, recording: SignerRecording, signer: Signer) -> None:
        """Use only those tokens and annotations of `recording` that `signer` has too, until the next call."""
        if signer == self._signers[recording]:
            return
        self._signers[recording] = signer
        vars(self).pop("_references", None)
        vars(self).pop("_base_classifier", None)
        self._invalidate_references(recording)

    def get_signer(self, recording: SignerRecording) -> Signer:
        """Return the signer of `recording` with only the retained glosses."""
        return self._signers[recording]

    def get_token_classifier(self) -> LdaClassifier | None:
        """Return the classifier of exactly the tokens that were loaded, or None if the ranker has no such one."""
        has_all_tokens = all(signer is recording.signer for recording, signer in self._signers.items())
        return self._base_classifier if has_all_tokens and not self._model.references else None

    def count_references(self) -> dict[str, int]:
        """Return the number of references of each gloss that has any."""
        counts = self.classifier.counts.tolist() if self.classifier else []
        return dict(zip(self.glosses, counts, strict=True))

    def remove_reference(self, decision: Decision) -> None:
        """Undo `add_reference` or `mark_glossed`. Raise KeyError if `decision` is not confirmed."""
        del self._confirmations[decision]
        self._invalidate_references(decision.recording)

    def add_rejection(self, decision: Decision) -> None:
        """Reject `decision`. Its span is not offered for that gloss again, and similar spans lose confidence."""
        self._rejections_by_gloss[decision.gloss].add(decision)

    def remove_rejection(self, decision: Decision) -> None:
        """Undo `add_rejection`. Raise KeyError if `decision` is not rejected."""
        self._rejections_by_gloss[decision.gloss].remove(decision)

    def rank_gloss(self, gloss: str, max_count: int, *, include_glossed: bool = False) -> list[Match]:
        """Return the `max_count` most confident matches of `gloss`, or none if it has no reference.

        They overlap neither each other nor a rejection of `gloss`, and no gloss unless `include_glossed` is true.
        """
        if not self.classifier or gloss not in self.classifier.labels:
            return []
        rejections = self._rejections_by_gloss[gloss]
        rejected_spans = defaultdict(list)
        for decision in rejections:
            rejected_spans[decision.recording].append(decision.span)
        all_vectors = [self._embed_rejection(decision.recording, decision.span) for decision in rejections]
        vectors = [vector for vector in all_vectors if vector is not None]
        ranker = self._create_window_ranker(self.classifier, rejected_spans, include_glossed=include_glossed)
        return ranker.find_matches(gloss, max_count, np.array(vectors) if vectors else None)

    def rank_example(
        self,
        vectors: Floats,
        frame_count: int,
        max_count: int,
        *,
        include_glossed: bool = False,
        excluded_spans: Mapping[SignerRecording, Sequence[Span]] | None = None,
    ) -> list[Match]:
        """Return the `max_count` most confident matches, outside `excluded_spans`, of a sign without a gloss.

        `vectors` (variant_count, vector_dim) embed the sign, which lasts `frame_count` frames. No gloss competes with
        it, because it may be a token of any.
        """
        example = References(
            source=UNIDENTIFIED_SOURCE,
            vectors=vectors,
            glosses=[_EXAMPLE_GLOSS] * len(vectors),
            frame_counts=np.full(len(vectors), frame_count),
        )
        classifier = LdaClassifier([example], whitening_source=self.classifier)
        ranker = self._create_window_ranker(classifier, excluded_spans or {}, include_glossed=include_glossed)
        return ranker.find_matches(_EXAMPLE_GLOSS, max_count)

    def estimate_new_tokens(self, max_sample_count: int = DEFAULT_SAMPLE_COUNT) -> dict[str, float]:
        """Return the expected number of unglossed tokens that can be found of each gloss, highest first.

        It is extrapolated from `max_sample_count` windows, and ignores rejections. Ties are sorted by reference count.
        """
        classifier = self.classifier
        if not classifier:
            return {}
        ranker = self._create_window_ranker(classifier, {}, include_glossed=False)
        token_counts = ranker.estimate_token_counts(max_sample_count)
        labels = np.lexsort((-classifier.counts, -token_counts)).tolist()
        return {classifier.glosses[label]: float(token_counts[label]) for label in labels}

    def classify_span(self, recording: SignerRecording, span: Span) -> Spotting:
        """Return any `span` of `recording` with its hand and its top five glosses, less those rejected there."""
        motion = self.load_motion(recording)
        if not self.classifier:
            (hand,) = motion.classify_hands(motion.convert_to_frames([span]))
            return Spotting(span.start_ms, span.end_ms, candidates=(), hand=hand, is_labeled=False)
        spotter = DefaultSpotter(self._model, DefaultRecipe(), allowed_glosses=(), classifier=self.classifier)
        (spotting,) = spotter.classify_segments(motion, [span])
        candidates = tuple(
            candidate for candidate in spotting.candidates if not self._is_rejected(recording, span, candidate.gloss)
        )
        return replace(spotting, candidates=candidates, is_labeled=bool(candidates))

    @cached_property
    def classifier(self) -> LdaClassifier | None:
        """Return the classifier of all the references, or None if there are none."""
        vector_by_decision = {
            decision: vector for decision, vector in self._confirmations.items() if vector is not None
        }
        if not vector_by_decision:
            return self._base_classifier
        durations_ms = np.array([decision.span.end_ms - decision.span.start_ms for decision in vector_by_decision])
        confirmed_references = References(
            source=UNIDENTIFIED_SOURCE,
            vectors=np.array(list(vector_by_decision.values())),
            glosses=[decision.gloss for decision in vector_by_decision],
            frame_counts=(durations_ms / FRAME_MS).round().astype(int).clip(min=1),
        )
        # With this many tokens, further ones hardly change the whitening, and fitting it again would be slow.
        if self._base_classifier and self._base_classifier.counts.sum() >= NOMINAL_TOKEN_COUNT:
            return self._base_classifier.add_references(confirmed_references)
        return LdaClassifier([*self._references, confirmed_references])

    @cached_property
    def boundary_model(self) -> Model:
        """Return the model with boundary weights from the corpus too. Only decoding needs them."""
        glossed = [indexed for indexed in self._indexed_by_recording.values() if indexed.references.glosses]
        glossed.sort(key=lambda indexed: -len(indexed.references.glosses))
        all_references = list(self._model.references)
        for indexed in glossed[:MAX_BOUNDARY_RECORDINGS]:
            recording = indexed.recording
            tracked_recording = TrackedRecording(recording.path, recording.signer, self.load_motion(recording))
            boundary_weights = fit_boundary_weights(self._model, tracked_recording)
            all_references.append(replace(indexed.references, boundary_weights=boundary_weights))
        return replace(self._model, references=tuple(all_references))

    @cached_property
    def _references(self) -> Sequence[References]:
        """Return the references of the retained tokens, and those of the model that are from other recordings."""
        token_references = []
        for recording, indexed in self._indexed_by_recording.items():
            references = indexed.references
            if self._signers[recording] is not recording.signer:
                retained_tokens = set(self._signers[recording].tokens)
                is_retained = np.array([token in retained_tokens for token in indexed.tokens], bool)
                references = references.select_tokens(is_retained)
            if references.glosses:
                # A source is only needed to replace the model's references, and is slow to identify.
                source = recording.source if self._model.references else UNIDENTIFIED_SOURCE
                token_references.append(replace(references, source=source))
        return self._model.add_references(token_references).references if self._model.references else token_references

    @cached_property
    def _base_classifier(self) -> LdaClassifier | None:
        return LdaClassifier(self._references) if self._references else None

    def _invalidate_references(self, recording: SignerRecording) -> None:
        vars(self).pop("classifier", None)
        self._unglossed_masks.pop(self._indexed_by_recording[recording], None)

    def embed_span(self, recording: SignerRecording, span: Span) -> Floats | None:
        """Return the vector of `span`, or None if no hand is detected. A match is embedded without its track."""
        index = self._indexed_by_recording[recording].index
        origin_ms = recording.media.origin_ms
        if window := index.find_window(span.start_ms + origin_ms, span.end_ms + origin_ms):
            return index.embed_windows(self._model.encoder, window)[0]
        motion = self.load_motion(recording)
        if not motion.find_usable_spans([span]).all():
            return None
        return DefaultRecipe().embed_spans(self._model, motion, motion.convert_to_frames([span]))[0]

    def _list_decided_spans(self, recording: SignerRecording) -> list[Span]:
        confirmed_spans = [decision.span for decision in self._confirmations if decision.recording is recording]
        return [*list_glossed_spans(self._signers[recording]), *confirmed_spans]

    def _get_unglossed_mask(self, indexed: IndexedRecording) -> Bools:
        if indexed not in self._unglossed_masks:
            spans = self._list_decided_spans(indexed.recording)
            self._unglossed_masks[indexed] = exclude_spans(self._full_masks[indexed], indexed, spans)
        return self._unglossed_masks[indexed]

    def _create_window_ranker(
        self,
        classifier: LdaClassifier,
        excluded_spans: Mapping[SignerRecording, Sequence[Span]],
        *,
        include_glossed: bool,
    ) -> WindowRanker:
        masks = {}
        for recording, indexed in self._indexed_by_recording.items():
            mask = self._full_masks[indexed] if include_glossed else self._get_unglossed_mask(indexed)
            masks[indexed] = exclude_spans(mask, indexed, excluded_spans.get(recording, ()))
        return WindowRanker(
            encoder=self._model.encoder, classifier=classifier, calibration=self._calibration, search_masks=masks
        )

    def _is_rejected(self, recording: SignerRecording, span: Span, gloss: str) -> bool:
        decisions = self._rejections_by_gloss[gloss]
        rejected_intervals = IntervalSet(decision.span for decision in decisions if decision.recording is recording)
        return rejected_intervals.contains_midpoint(span)
