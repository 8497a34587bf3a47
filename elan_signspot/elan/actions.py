"""This module implements the recognizer entries that return suggestion tiers. Each is declared in cmdi/."""

from collections.abc import Mapping, Sequence
from functools import partial
from heapq import nlargest
from operator import attrgetter

import numpy as np

from elan_signspot.baselines.recipes import get_recipe
from elan_signspot.core.annotation import Annotation
from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.intervals import IntervalSet, Span, sort_by_time, to_span
from elan_signspot.core.recording import Signer
from elan_signspot.core.track import FRAME_MS
from elan_signspot.corpus.dictionary import DictionaryClip
from elan_signspot.dataset.clips import collect_dictionary_clips
from elan_signspot.dataset.loader import RecordingLoader
from elan_signspot.elan.document import OpenDocument
from elan_signspot.elan.parameters import STALE_SELECTION_REMEDY
from elan_signspot.elan.protocol import RecognizerOutput
from elan_signspot.elan.sign_query import read_sign_query
from elan_signspot.models.model import WINDOW_FRAMES
from elan_signspot.reviewing.suggestion_state import read_review_state
from elan_signspot.reviewing.suggestion_writer import build_import_tiers
from elan_signspot.reviewing.tier_plan import TierPlan, plan_suggestion_tiers
from elan_signspot.reviewing.tier_schema import SEGMENTS_SUFFIX
from elan_signspot.spotting.spotter import NO_WINDOW_DISTANCE
from elan_signspot.suggestion.spotter_factory import (
    DEFAULT_METHOD,
    SEGMENTS_METHOD,
    NoReferencesError,
    create_spotter_factory,
)
from elan_signspot.suggestion.suggester import (
    SignerRequest,
    SignerSuggestions,
    Suggester,
    SuggestionOptions,
    format_spotting_counts,
)
from elan_signspot.tracking.tracker import start_tracker

# A search for one sign favors recall over precision.
FIND_THRESHOLD = 0.02
_DEFAULT_HIT_COUNT = 20


def suggest_glosses(document: OpenDocument) -> RecognizerOutput:
    """Run the entry `suggest`: spot and classify the signs that are not glossed yet."""
    parameters = document.parameters
    gloss = parameters.get_text("gloss")
    options = SuggestionOptions(
        glosses=[gloss] if gloss else [],
        threshold=parameters.threshold,
        include_empty_segments=parameters.get_text("segments") != "no",
    )
    document = document.add_examples(parameters.read_annotations("examples"))
    requests = _build_requests(document.find_requested_signers(), parameters.read_annotations("stretch"))
    results = _run_suggester(document, requests, clips=_collect_clips(document), options=options)
    return RecognizerOutput(_build_tiers(document, results))


def segment_signs(document: OpenDocument) -> RecognizerOutput:
    """Run the entry `segment`: mark signs without classifying them."""
    requests = _build_requests(document.find_video_signers(), document.parameters.read_annotations("stretch"))
    results = _run_suggester(document, requests, clips=[], options=SuggestionOptions(), method=SEGMENTS_METHOD)
    return RecognizerOutput(_build_tiers(document, results, suffix=SEGMENTS_SUFFIX))


def classify_segments(document: OpenDocument) -> RecognizerOutput:
    """Run the entry `name`: suggest a gloss for each of the given segments."""
    annotations = document.parameters.read_annotations("segments")
    spans = {to_span(annotation) for annotation in annotations}
    segments = sort_by_time(span for span in spans if span.start_ms < span.end_ms)
    if not segments:
        remedy = "Choose a tier that has annotations, or add selections with +"
        raise SignSpotError("Parameter 'segments'", "there are no segments to name", remedy)
    request = SignerRequest(intervals=IntervalSet(segments), segments=segments)
    requests = {document.require_single_signer().name: request}
    results = _run_suggester(document, requests, clips=_collect_clips(document), options=SuggestionOptions())
    return RecognizerOutput(_build_tiers(document, results))


def find_sign(document: OpenDocument) -> RecognizerOutput:
    """Run the entry `find`: return the most confident occurrences of one sign, and its similarity at every frame."""
    max_hit_count = int(float(document.parameters.get_text("most") or _DEFAULT_HIT_COUNT))
    dictionary_clips = _collect_clips(document)
    query = read_sign_query(document, dictionary_clips)
    document = document.add_examples(query.examples)

    requests = _build_requests(document.find_video_signers(), selections=[])
    options = SuggestionOptions(glosses=[query.gloss], threshold=FIND_THRESHOLD)
    results = _run_suggester(document, requests, clips=[*dictionary_clips, *query.clips], options=options)
    curves = {
        _format_curve_name(query.gloss, result.signer): _compute_similarity_curve(result, query.gloss)
        for result in results
    }
    return RecognizerOutput(_build_tiers(document, results, max_count=max_hit_count), curves)


def _build_requests(signers: Sequence[Signer], selections: Sequence[Span]) -> dict[str, SignerRequest]:
    """Return a request for each of `signers`, limited to `selections` if there are any."""
    request = SignerRequest(intervals=IntervalSet(selections) if selections else None)
    return {signer.name: request for signer in signers}


def _collect_clips(document: OpenDocument) -> list[DictionaryClip]:
    directory = document.parameters.get_path("dictionary")
    supports_clips = get_recipe(document.model).supports_clips
    return collect_dictionary_clips(document.dataset, [directory] if directory else [], supports_clips=supports_clips)


def _run_suggester(
    document: OpenDocument,
    requests: Mapping[str, SignerRequest],
    *,
    clips: Sequence[DictionaryClip],
    options: SuggestionOptions,
    method: str = DEFAULT_METHOD,
) -> list[SignerSuggestions]:
    dataset = document.dataset
    with start_tracker(dataset.progress) as tracker:
        factory = create_spotter_factory(method, document.model, clips, RecordingLoader.from_dataset(dataset, tracker))
        suggester = Suggester(dataset=dataset, tracker=tracker, spotter_factory=factory, options=options)
        try:
            return suggester.suggest_glosses(document.recording, requests)
        except NoReferencesError as error:
            remedy = "Gloss some signs and save, or choose a model or a dictionary in the recognizer's parameters"
            raise SignSpotError(error.subject, error.problem, remedy) from error


def _build_tiers(
    document: OpenDocument, results: Sequence[SignerSuggestions], *, suffix: str = "", max_count: int | None = None
) -> dict[str, list[Annotation]]:
    """Return the tiers to import, with at most the `max_count` most confident new spottings of each signer.

    ELAN can only add tiers, so earlier suggestions stay, and are not repeated.
    """
    progress = document.dataset.progress
    review_state = read_review_state(document.eaf)
    plans = []
    for result in results:
        plan_tiers = partial(
            plan_suggestion_tiers,
            review_state,
            document.recording,
            result.signer,
            tracking_gaps=result.tracking_gaps,
            dominant_hand=result.motion.dominant_hand,
            replace_unchanged=False,
        )
        plan = plan_tiers(spottings=result.spottings)
        if plan.duplicate_count:
            progress.note(
                f"{plan.duplicate_count} signs were suggested before."
                " To suggest them again, delete the SignSpot tiers and save."
            )
        if max_count is not None:
            plan = plan_tiers(spottings=nlargest(max_count, plan.spottings, key=attrgetter("confidence")))
        progress.note(f"{format_spotting_counts(plan.spottings)} for {result.signer.name}.")
        plans.append(plan)
    _validate_stretch(document.parameters.read_annotations("stretch"), plans)
    return {name: rows for plan in plans for name, rows in build_import_tiers(plan, suffix).items()}


def _validate_stretch(selections: Sequence[Span], plans: Sequence[TierPlan]) -> None:
    """Raise SignSpotError if nothing is left to do in `selections`, which are then probably from an earlier run."""
    if not selections or any(plan.spottings for plan in plans):
        return
    intervals = IntervalSet(selections)
    if any(plan.duplicate_count or any(map(intervals.overlaps, plan.signer.all_annotations)) for plan in plans):
        times = f"{intervals.spans[0].start_ms / 1000:g} s to {intervals.spans[-1].end_ms / 1000:g} s"
        problem = f"the selections from {times} have glosses or suggestions already, and nothing new was found"
        raise SignSpotError("Parameter 'stretch'", problem, STALE_SELECTION_REMEDY)


def _format_curve_name(gloss: str, signer: Signer) -> str:
    """Return a column name without whitespace, which separates the columns of a time series file."""
    return "-".join(f"{gloss}_{signer.role or signer.name}".split())


def _compute_similarity_curve(result: SignerSuggestions, gloss: str) -> dict[int, float]:
    """Return each window's cosine similarity to `gloss` by its center in milliseconds. It is NaN without a hand."""
    motion = result.motion
    start_frames = np.arange(motion.frame_count)
    distances = result.spotter.compute_distance_curves(motion, start_frames, [gloss])[:, 0]
    similarities = np.where(distances < NO_WINDOW_DISTANCE, (1 - distances).clip(min=0), np.nan)
    centers_ms = motion.convert_to_ms(start_frames) + WINDOW_FRAMES * FRAME_MS // 2
    is_on_timeline = centers_ms >= 0
    return dict(zip(centers_ms[is_on_timeline].tolist(), similarities[is_on_timeline].tolist(), strict=True))
