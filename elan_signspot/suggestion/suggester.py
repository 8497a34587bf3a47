"""This module tracks the signers of a recording and returns the suggestions for each."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from elan_signspot.core.annotation import Annotation, Spotting
from elan_signspot.core.intervals import IntervalSet, Span, sort_by_time
from elan_signspot.core.lexicon import Lexicon
from elan_signspot.core.recording import Media, Recording, Signer
from elan_signspot.corpus.tier_conventions import resolve_gloss
from elan_signspot.dataset.dataset import Dataset, TrackedRecording
from elan_signspot.dataset.pairing_validation import validate_pairing
from elan_signspot.features.activity import find_hand_gaps, find_signer_gaps
from elan_signspot.features.signer_motion import SignerMotion
from elan_signspot.reviewing.tier_schema import HAND_GAP_LABEL, SIGNER_GAP_LABEL
from elan_signspot.spotting.spotter import Spotter
from elan_signspot.suggestion.spotter_factory import SpotterFactory
from elan_signspot.tracking.tracker import NoSignerError, Tracker


@dataclass(frozen=True, kw_only=True)
class SuggestionOptions:
    """These options apply to every signer."""

    glosses: Sequence[str] = ()
    """The only glosses to suggest, as the user wrote them. If it is empty, every gloss may be suggested."""
    threshold: float | None = None
    """The minimum confidence of a labeled spotting. None selects the spotter's default."""
    include_empty_segments: bool = True


@dataclass(frozen=True, kw_only=True)
class SignerRequest:
    """A request states where to suggest glosses for one signer. The default is the whole recording."""

    intervals: IntervalSet | None = None
    """The only intervals to search. Tracking is then limited to these and to the tokens."""
    segments: Sequence[Span] | None = None
    """The spans to classify, instead of searching."""


@dataclass(frozen=True, kw_only=True)
class SignerSuggestions:
    """These are the results for one signer, with the motion and the spotter that produced them."""

    signer: Signer
    motion: SignerMotion
    spotter: Spotter
    spottings: Sequence[Spotting]
    """The labeled spottings and the empty segments."""
    tracking_gaps: Sequence[Annotation]
    """The searched intervals in which the signer or the hands were not detected."""


@dataclass(frozen=True, kw_only=True)
class Suggester:
    """A suggester runs the spotting pipeline on the recordings of `dataset`."""

    dataset: Dataset
    tracker: Tracker
    spotter_factory: SpotterFactory
    options: SuggestionOptions

    def suggest_glosses(self, recording: Recording, requests: Mapping[str, SignerRequest]) -> list[SignerSuggestions]:
        """Return the suggestions for each signer whose name is in `requests`. All signers' tokens are references."""
        signers = [signer for signer in recording.signers if signer.name in requests or signer.tokens]
        allowed_glosses = self.resolve_allowed_glosses(recording)
        # Fail before tracking, which is slow. The factory validates again, once it is known which tokens are usable.
        token_glosses = {token.value for signer in signers if signer.media for token in signer.tokens}
        reference_glosses = token_glosses | self.spotter_factory.known_glosses
        self.spotter_factory.validate_references(recording.path, reference_glosses, allowed_glosses)

        tracked_recordings = self._track_signers(recording, signers, requests)
        if not self.dataset.reader.config.trust_pairing:
            _validate_pairings(tracked_recordings)
        spotter = self.spotter_factory.create_spotter(recording.path, tracked_recordings, allowed_glosses)
        return [
            self._suggest_for_signer(tracked_recording, spotter, requests[tracked_recording.signer.name])
            for tracked_recording in tracked_recordings
            if tracked_recording.signer.name in requests
        ]

    def resolve_allowed_glosses(self, recording: Recording) -> list[str]:
        """Return the glosses of `options` under the lexicon's names. They are in the language of `recording`."""
        language = recording.signers[0].language
        return [resolve_gloss(gloss, self.dataset.lexicon, language=language) for gloss in self.options.glosses]

    def _track_signers(
        self, recording: Recording, signers: Sequence[Signer], requests: Mapping[str, SignerRequest]
    ) -> list[TrackedRecording]:
        """Track `signers`. An undetected signer is skipped, unless they have tokens or no requested signer is left."""
        intervals_by_name = _select_tracking_intervals(signers, requests)
        for signer in signers:
            self.tracker.prefetch_media([signer.media] if signer.media else [], intervals_by_name.get(signer.name))
        tracked_recordings = []
        undetected_names = set()
        for signer in signers:
            prefix = f"{recording.path.name}: {signer.name}"
            if signer.media is None:
                self.dataset.progress.note(f"{prefix} is skipped, because no media was found.")
                continue
            try:
                track = self.tracker.track_media(signer.media, intervals_by_name.get(signer.name))
            except NoSignerError as error:
                undetected_names.add(signer.name)
                if signer.tokens or requests.keys() <= undetected_names:
                    raise
                self.dataset.progress.note(f"{prefix} is skipped ({signer.media.path.name}: {error.problem}).")
                continue
            motion = SignerMotion.from_signer(track, signer)
            self.dataset.progress.note(f"{prefix} {_describe_pairing(signer, signer.media, motion)}.")
            tracked_recordings.append(TrackedRecording(recording.path, signer, motion))
        return tracked_recordings

    def _suggest_for_signer(
        self, recording: TrackedRecording, spotter: Spotter, request: SignerRequest
    ) -> SignerSuggestions:
        signer = recording.signer
        if request.segments is None:
            unrequested_spans = request.intervals.compute_complement().spans if request.intervals else []
            annotated_spans = [*signer.all_annotations, *signer.coverage, *signer.reserved_intervals]
            excluded_intervals = IntervalSet([*annotated_spans, *unrequested_spans])
            if signer.reserved_tiers:
                self.dataset.progress.note(f"{recording.path.name}: {describe_reserved_tiers(signer)}")
            spottings = self._spot_signs(recording.motion, spotter, excluded_intervals)
            tracking_gaps = _find_tracking_gaps(recording.motion, excluded_intervals)
        else:
            spottings = self._classify_segments(recording, spotter, request.segments)
            tracking_gaps = []
        return SignerSuggestions(
            signer=signer,
            motion=recording.motion,
            spotter=spotter,
            spottings=[_apply_lexicon(spotting, self.dataset.lexicon, signer.language) for spotting in spottings],
            tracking_gaps=tracking_gaps,
        )

    def _spot_signs(self, motion: SignerMotion, spotter: Spotter, excluded_intervals: IntervalSet) -> list[Spotting]:
        threshold = spotter.threshold if self.options.threshold is None else self.options.threshold
        spottings = spotter.spot_signs(motion, excluded_intervals, threshold)
        # A user who asks for particular glosses does not want every other sign marked.
        if self.options.include_empty_segments and not self.options.glosses:
            return spottings
        return [spotting for spotting in spottings if spotting.is_labeled]

    def _classify_segments(
        self, recording: TrackedRecording, spotter: Spotter, segments: Sequence[Span]
    ) -> list[Spotting]:
        glossed_intervals = IntervalSet(recording.signer.all_annotations)
        unglossed_segments = [segment for segment in segments if not glossed_intervals.overlaps(segment)]
        spottings = spotter.classify_segments(recording.motion, unglossed_segments)
        if skipped_count := len(segments) - len(unglossed_segments):
            self.dataset.progress.note(f"{skipped_count} segments are skipped, because they overlap human glosses.")
        return spottings


def format_spotting_counts(spottings: Sequence[Spotting]) -> str:
    """Return a phrase such as "12 suggestions and 3 empty segments"."""
    empty_count = sum(not spotting.is_labeled for spotting in spottings)
    text = f"{len(spottings) - empty_count} suggestions"
    return f"{text} and {empty_count} empty segments" if empty_count else text


def describe_reserved_tiers(signer: Signer) -> str:
    """Return two sentences that name the reserved tiers of `signer`, and say how to use them as gloss tiers."""
    tier_names = ", ".join(map(repr, signer.reserved_tiers))
    return (
        f"nothing is suggested for {signer.name} over the annotations on {tier_names}, which may be glosses."
        " To use them as references, name the gloss tiers with --tier."
    )


def _select_tracking_intervals(
    signers: Sequence[Signer], requests: Mapping[str, SignerRequest]
) -> dict[str, IntervalSet]:
    """Return the intervals to track by signer name. If no request has intervals, return {}: everything is tracked."""
    requested_spans_by_name = {name: request.intervals.spans for name, request in requests.items() if request.intervals}
    if not requested_spans_by_name:
        return {}
    return {
        signer.name: IntervalSet([*signer.tokens, *requested_spans_by_name.get(signer.name, ())]) for signer in signers
    }


def _describe_pairing(signer: Signer, media: Media, motion: SignerMotion) -> str:
    text = f"is in {media}"
    if media.origin_ms:
        text += f" from {media.origin_ms} ms"
    if signer.tokens:
        usable_count = motion.find_usable_spans(signer.tokens).sum()
        text += f"; {usable_count} of {len(signer.tokens)} glosses serve as references"
    return text


def _validate_pairings(recordings: Sequence[TrackedRecording]) -> None:
    for recording in recordings:
        other_motions = [other_recording.motion for other_recording in recordings if other_recording is not recording]
        validate_pairing(recording.path, recording.signer, recording.motion, other_motions or None)


def _find_tracking_gaps(motion: SignerMotion, excluded_intervals: IntervalSet) -> list[Annotation]:
    """Return the intervals outside `excluded_intervals` in which the signer or the hands were not detected."""
    is_searchable = motion.find_searchable_frames(excluded_intervals)
    spans_by_label = {
        SIGNER_GAP_LABEL: find_signer_gaps(motion.skeleton, is_searchable),
        HAND_GAP_LABEL: find_hand_gaps(motion.skeleton, is_searchable),
    }
    gaps = []
    for label, spans in spans_by_label.items():
        starts_ms = motion.convert_to_ms(spans.starts).tolist()
        ends_ms = motion.convert_to_ms(spans.ends).tolist()
        gaps += [Annotation(start_ms, end_ms, label) for start_ms, end_ms in zip(starts_ms, ends_ms, strict=True)]
    return sort_by_time(gaps)


def _apply_lexicon(spotting: Spotting, lexicon: Lexicon, language: str) -> Spotting:
    """Return `spotting` with its glosses in `language`, its homonyms, and how its alternatives differ from it.

    The difference is given for each homonym and for the best alternative that is not a homonym.
    """
    candidates = list(spotting.candidates)
    homonyms = []
    if spotting.is_labeled:
        homonyms = lexicon.find_homonyms(spotting.gloss)
        has_described_alternative = False
        for index, alternative in enumerate(spotting.candidates[1:], start=1):
            is_homonym = alternative.gloss in homonyms
            if is_homonym or not has_described_alternative:
                difference = lexicon.describe_difference(spotting.gloss, alternative.gloss)
                candidates[index] = replace(alternative, difference=difference)
            if not is_homonym:
                has_described_alternative = True
    return replace(
        spotting,
        candidates=tuple(
            replace(candidate, gloss=lexicon.translate_gloss(candidate.gloss, language)) for candidate in candidates
        ),
        homonyms=tuple(lexicon.translate_gloss(gloss, language) for gloss in homonyms),
    )
