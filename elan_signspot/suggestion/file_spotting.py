"""This module runs a suggester on one input file, and writes the suggestions as EAF tiers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from elan_signspot.core.annotation import Spotting
from elan_signspot.core.intervals import IntervalSet, Span, sort_by_time
from elan_signspot.core.progress import Progress
from elan_signspot.core.recording import Recording, Signer
from elan_signspot.corpus.filenames import is_eaf
from elan_signspot.corpus.reader import read_segments
from elan_signspot.formats.eaf import Eaf
from elan_signspot.reviewing.suggestion_output import SignerUpdate, SuggestionOutput
from elan_signspot.reviewing.tier_plan import RunScope
from elan_signspot.suggestion.output_paths import record_output_origin
from elan_signspot.suggestion.sessions import Session
from elan_signspot.suggestion.suggester import SignerRequest, Suggester, describe_reserved_tiers, format_spotting_counts


@dataclass(frozen=True)
class SpotResult:
    """This is the result of `spot` for one input file."""

    input: Path
    output: Path
    spottings: Mapping[str, Sequence[Spotting]]
    """The labeled spottings by signer name, in time order, on the EAF's timeline."""
    empty_segments: Mapping[str, Sequence[Spotting]]
    """The spottings without a gloss, in the same form."""


def spot_file(
    path: Path, output_path: Path, suggester: Suggester, *, segment_tiers: Sequence[str], session: Session | None = None
) -> SpotResult:
    """Write an EAF with suggestions for the EAF or media file at `path` to `output_path`.

    With `segment_tiers`, the spans on those tiers are classified, and the tracking gap tiers stay as they are. With
    `session`, the EAF is made from its template, and also covers the cameras other than `path`.
    """
    reader = suggester.dataset.reader
    progress = suggester.dataset.progress
    if session is not None:
        eaf = session.create_document(output_path, reader.config.tier_patterns)
    else:
        eaf = reader.take_document(path) if is_eaf(path) else Eaf.from_media(path, output_path)
    output = SuggestionOutput(eaf, input_path=path, output_path=output_path, progress=progress)
    if session is not None:
        recording = reader.resolve_session_recording(session.media_paths, eaf)
    else:
        recording = reader.resolve_recording(eaf) if is_eaf(path) else reader.resolve_unannotated_recording(path, eaf)
    requests = _build_requests(eaf, recording, segment_tiers, progress)
    updates = [
        SignerUpdate(
            signer=suggestions.signer,
            spottings=suggestions.spottings,
            tracking_gaps=None if segment_tiers else suggestions.tracking_gaps,
            dominant_hand=suggestions.motion.dominant_hand,
            scope=_build_scope(suggester, recording, suggestions.signer, requests[suggestions.signer.name]),
        )
        for suggestions in suggester.suggest_glosses(recording, requests)
    ]
    record_output_origin(eaf, recording, output_path)
    tier_patterns = reader.config.tier_patterns
    spottings_by_signer = output.save(recording, updates, lexicon=reader.lexicon, tier_patterns=tier_patterns)

    all_spottings = [spotting for spottings in spottings_by_signer.values() for spotting in spottings]
    progress.note(f"Wrote {format_spotting_counts(all_spottings)} to {output_path}")
    return SpotResult(
        input=path,
        output=output_path,
        spottings=_filter_spottings(spottings_by_signer, is_labeled=True),
        empty_segments=_filter_spottings(spottings_by_signer, is_labeled=False),
    )


def _build_requests(
    eaf: Eaf, recording: Recording, segment_tiers: Sequence[str], progress: Progress
) -> dict[str, SignerRequest]:
    """Return a request for each signer with media, or for each signer who owns one of `segment_tiers`."""
    if not segment_tiers:
        return {signer.name: SignerRequest() for signer in recording.signers if signer.media}
    segments_by_signer: dict[str, set[Span]] = {}
    for tier_name in segment_tiers:
        signer, segments = read_segments(eaf, recording, tier_name)
        # A tier that the user wants classified holds no glosses, whatever its annotations look like.
        reserved_intervals = IntervalSet(() if tier_name in signer.reserved_tiers else signer.reserved_intervals)
        unreserved_segments = [segment for segment in segments if not reserved_intervals.overlaps(segment)]
        if len(unreserved_segments) < len(segments):
            progress.note(f"{recording.path.name}: {describe_reserved_tiers(signer)}")
        segments_by_signer.setdefault(signer.name, set()).update(unreserved_segments)
    return {name: SignerRequest(segments=sort_by_time(segments)) for name, segments in segments_by_signer.items()}


def _build_scope(suggester: Suggester, recording: Recording, signer: Signer, request: SignerRequest) -> RunScope:
    """Return what the run looks for on the tiers of `signer`, so that other earlier suggestions are retained."""
    intervals = None if request.segments is None else IntervalSet(request.segments)
    if not suggester.spotter_factory.requires_references:
        return RunScope(glosses=frozenset(), intervals=intervals)
    if allowed_glosses := suggester.resolve_allowed_glosses(recording):
        lexicon = suggester.dataset.lexicon
        glosses = frozenset(lexicon.translate_gloss(gloss, signer.language) for gloss in allowed_glosses)
        return RunScope(glosses=glosses, includes_empty_segments=False, intervals=intervals)
    return RunScope(intervals=intervals)


def _filter_spottings(
    spottings_by_signer: Mapping[str, Sequence[Spotting]], *, is_labeled: bool
) -> dict[str, list[Spotting]]:
    return {
        signer_name: [spotting for spotting in spottings if spotting.is_labeled == is_labeled]
        for signer_name, spottings in spottings_by_signer.items()
    }
