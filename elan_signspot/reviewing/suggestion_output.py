"""Save the results of `spot` in a copy of an EAF or in the EAF itself, whatever was written to it in the meantime."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from elan_signspot.core.annotation import Annotation, Hand, Spotting
from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.intervals import IntervalSet
from elan_signspot.core.lexicon import Lexicon
from elan_signspot.core.progress import NULL_PROGRESS, Progress
from elan_signspot.core.recording import Recording, Signer
from elan_signspot.corpus.filenames import is_eaf
from elan_signspot.corpus.signers import read_signers
from elan_signspot.formats.eaf import Eaf
from elan_signspot.reviewing.confidence_vocabulary import add_confidence_vocabulary, link_confidences
from elan_signspot.reviewing.display_preferences import write_display_preferences
from elan_signspot.reviewing.eaf_output import (
    lock_document,
    read_unedited_output,
    require_replaceable,
    serialize_document,
    write_in_place,
)
from elan_signspot.reviewing.suggestion_state import read_review_state
from elan_signspot.reviewing.suggestion_writer import write_suggestion_tiers
from elan_signspot.reviewing.tier_plan import FULL_SCOPE, RunScope, plan_suggestion_tiers
from elan_signspot.reviewing.tier_schema import TierSet, is_generated_gap
from elan_signspot.runtime.files import back_up_file, write_bytes
from elan_signspot.runtime.locking import lock_file


@dataclass(frozen=True, kw_only=True)
class SignerUpdate:
    """The results of one run for one signer."""

    signer: Signer
    spottings: Sequence[Spotting]
    tracking_gaps: Sequence[Annotation] | None
    """None leaves the gap tier unchanged."""
    dominant_hand: Hand
    scope: RunScope = FULL_SCOPE


class SuggestionOutput:
    """The destination `output_path` of the suggestions for `eaf`, which was read or created from `input_path`.

    Create it before tracking, so that an unusable destination fails early. It holds a lock only during `save`.
    """

    def __init__(self, eaf: Eaf, *, input_path: Path, output_path: Path, progress: Progress = NULL_PROGRESS) -> None:
        self._eaf = eaf
        self._input_path = input_path
        self._output_path = output_path
        self._progress = progress
        self._is_in_place = is_eaf(input_path) and output_path.resolve() == input_path.resolve()
        require_replaceable(output_path)
        if not self._is_in_place:
            self._read_previous_output()
        self._review_state = read_review_state(eaf)

    def save(
        self, recording: Recording, updates: Sequence[SignerUpdate], *, lexicon: Lexicon, tier_patterns: Sequence[str]
    ) -> dict[str, list[Spotting]]:
        """Write `updates`, and return the spottings that were added by signer name. Call it once."""
        if not self._is_in_place:
            spottings_by_signer = self._apply_updates(recording, updates, lexicon, tier_patterns)
            self._write_copy(recording, updates)
            return spottings_by_signer
        with lock_document(self._eaf, self._progress) as current_eaf:
            if current_eaf is not self._eaf:
                updates = self._adopt_document(current_eaf, updates, tier_patterns)
            spottings_by_signer = self._apply_updates(recording, updates, lexicon, tier_patterns)
            write_in_place(current_eaf, back_up=False)
        return spottings_by_signer

    def _adopt_document(
        self, current_eaf: Eaf, updates: Sequence[SignerUpdate], tier_patterns: Sequence[str]
    ) -> list[SignerUpdate]:
        """Continue with `current_eaf`, and return `updates` without what overlaps the glosses that it now has."""
        if _list_media_offsets(current_eaf) != _list_media_offsets(self._eaf):
            problem = "the media links were changed while SignSpot was running"
            raise SignSpotError(self._output_path, problem, "Run the command again")
        self._eaf = current_eaf
        self._review_state = read_review_state(current_eaf)
        current_signers = read_signers(current_eaf, tier_patterns)
        remaining_updates = []
        for update in updates:
            tier_set = TierSet.from_signer(update.signer, update.signer.layout.hands[0])
            glossed_intervals = IntervalSet(
                annotation
                for signer in current_signers
                if tier_set.is_owned_by(signer, is_only_signer=len(current_signers) == 1)
                for annotation in signer.all_annotations
            )
            spottings = [spotting for spotting in update.spottings if not glossed_intervals.overlaps(spotting)]
            remaining_updates.append(replace(update, spottings=spottings))
        return remaining_updates

    def _apply_updates(
        self, recording: Recording, updates: Sequence[SignerUpdate], lexicon: Lexicon, tier_patterns: Sequence[str]
    ) -> dict[str, list[Spotting]]:
        # All plans are made first, because the review state describes the unedited tree.
        plans = [
            plan_suggestion_tiers(
                self._review_state,
                recording,
                update.signer,
                spottings=update.spottings,
                tracking_gaps=update.tracking_gaps,
                dominant_hand=update.dominant_hand,
                replace_unchanged=True,
                scope=update.scope,
            )
            for update in updates
        ]
        for plan in plans:
            write_suggestion_tiers(self._eaf, plan, lexicon, tier_patterns)
        if not self._is_in_place:
            add_confidence_vocabulary(self._eaf)
        link_confidences(self._eaf)
        return {plan.signer.name: plan.spottings for plan in plans}

    def _write_copy(self, recording: Recording, updates: Sequence[SignerUpdate]) -> None:
        content = serialize_document(self._eaf, self._output_path, add_checksum=True)
        with lock_file(self._output_path, self._progress):
            require_replaceable(self._output_path)
            previous_eaf = self._read_previous_output()
            if previous_eaf and _has_unique_content(previous_eaf, content, recording, updates):
                backup_name = back_up_file(self._output_path).name
                self._progress.note(
                    f"{self._output_path} has annotations that this run does not reproduce, so it is backed up as "
                    f"{backup_name}."
                )
            write_bytes(self._output_path, content, permission_sources=[self._input_path])
            try:
                write_display_preferences(self._eaf, self._output_path, recording.signers)
            except SignSpotError as error:
                self._progress.note(f"Skipped {error}")

    def _read_previous_output(self) -> Eaf | None:
        """Return the unedited output that the destination holds, if it exists. Raise SignSpotError for another file."""
        if not self._output_path.exists():
            return None
        previous_eaf = read_unedited_output(self._output_path)
        if previous_eaf is None:
            raise SignSpotError(
                self._output_path,
                "the output file already exists and is not an unedited SignSpot output",
                "Run spot on that file with --in-place, or choose another path with -o",
            )
        return previous_eaf


def _list_media_offsets(eaf: Eaf) -> list[tuple[str, int]]:
    """Return the file name and offset of each media link. ELAN updates the directories whenever it saves."""
    return [(Path(link.url).name, link.origin_ms) for link in eaf.media_links]


def _has_unique_content(
    previous_eaf: Eaf, new_content: bytes, recording: Recording, updates: Sequence[SignerUpdate]
) -> bool:
    """Return whether `new_content` lacks something in `previous_eaf`, other than suggestions that this run renews."""
    try:
        renewed_ids = set[str]()
        for state in read_review_state(previous_eaf).tier_set_states:
            scopes = [
                update.scope
                for update in updates
                if state.tier_set.is_owned_by(update.signer, is_only_signer=len(recording.signers) == 1)
            ]
            renewed_ids.update(
                annotation_id
                for suggestion in state.suggestions
                if suggestion.intact_record
                and any(scope.includes_suggestion(suggestion.annotation) for scope in scopes)
                for annotation_id in suggestion.list_removable_ids()
            )
        previous_items = _collect_content(previous_eaf, excluded_ids=renewed_ids)
        return not previous_items <= _collect_content(Eaf(previous_eaf.path, new_content), excluded_ids=set())
    except SignSpotError:
        # The file has a dangling reference, so its annotations cannot be compared.
        return True


def _collect_content(eaf: Eaf, *, excluded_ids: set[str]) -> set[tuple[object, ...]]:
    """Return the annotations of `eaf`, except tracking gaps and `excluded_ids`, and the entries of its vocabularies."""
    items: set[tuple[object, ...]] = {
        (tier_name, annotation.start_ms, annotation.end_ms, annotation.value)
        for tier_name in eaf.get_tier_elements()
        for annotation in eaf.read_annotations(tier_name)
        if annotation.id not in excluded_ids and not is_generated_gap(tier_name, annotation.value)
    }
    items.update((element.text, element.get("DESCRIPTION")) for element in eaf.root.iter("CVE_VALUE", "CV_ENTRY"))
    return items
