"""Decide which suggestions the options of `accept` select, and which review status each gets."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.intervals import IntervalSet
from elan_signspot.core.lexicon import Lexicon
from elan_signspot.core.recording import Signer
from elan_signspot.corpus.provenance import ReviewStatus
from elan_signspot.reviewing.gloss_writer import PendingGloss
from elan_signspot.reviewing.suggestion_state import SuggestionState

BELOW_THRESHOLD_REASON = "suggestions under the threshold"
HOMONYM_REASON = "homonyms, which only a reviewer can tell apart"


@dataclass(frozen=True)
class AcceptanceFilter:
    """Selects the suggestions to accept. It collects the matches in all files, to report a name that has none."""

    reviewed_intervals: IntervalSet | None
    """None accepts the whole recording in bulk."""
    min_confidence: float
    signer_names: Sequence[str]
    """Empty for all signers."""
    glosses: Sequence[str] = ()
    """Empty for all glosses."""
    known_signers: set[Signer] = field(default_factory=set, init=False)
    matched_glosses: set[str] = field(default_factory=set, init=False)

    def register_signers(self, signers: Iterable[Signer]) -> None:
        """Add the names of `signers` to those that `validate_signer_names` accepts."""
        self.known_signers.update(Signer(signer.role, signer.participant) for signer in signers)

    def validate_signer_names(self, input_path: Path) -> None:
        """Raise SignSpotError if one of `signer_names` matches no registered signer of `input_path`."""
        for name in self.signer_names:
            if not any(signer.matches_name(name) for signer in self.known_signers):
                known_names = ", ".join(sorted({signer.name for signer in self.known_signers}))
                remedy = f"Use one of: {known_names}" if known_names else "Omit --signer"
                raise SignSpotError(input_path, f"--signer {name!r} matches no signer", remedy)

    @property
    def is_bulk(self) -> bool:
        """Whether unchanged suggestions are accepted without having been reviewed."""
        return self.reviewed_intervals is None

    def is_sign_selected(self, glosses: Sequence[PendingGloss]) -> bool:
        """Return whether the signer of a sign is selected, and the midpoint of one of its hands' `glosses`."""
        is_reviewed = self.reviewed_intervals is None or any(map(self.reviewed_intervals.contains_midpoint, glosses))
        return is_reviewed and self.is_signer_selected(glosses[0].signer)

    def is_signer_selected(self, signer: Signer) -> bool:
        """Return whether `signer` is selected."""
        return not self.signer_names or any(map(signer.matches_name, self.signer_names))

    def get_skip_reason(self, hands: Sequence[SuggestionState], lexicon: Lexicon) -> str | None:
        """Return the key of `AcceptResult.left` under which the `hands` of a sign are skipped, or else None."""
        if not hands[0].gloss:
            return "empty segments"
        unedited_hands = [hand for hand in hands if not hand.is_edited]
        if len(unedited_hands) == len(hands) and max(hand.confidence for hand in hands) < self.min_confidence:
            return BELOW_THRESHOLD_REASON
        if not self.is_bulk or not unedited_hands:
            return None
        if any(hand.record and hand.record.has_homonyms for hand in hands) or lexicon.find_homonyms(hands[0].gloss):
            return HOMONYM_REASON
        if any(hand.has_hand_mismatch for hand in unedited_hands):
            return "signs whose other hand was deleted or moved"
        return None

    def get_review_status(self, suggestion: SuggestionState) -> ReviewStatus:
        """Return the status that is recorded when `suggestion` is accepted."""
        if suggestion.is_edited:
            return ReviewStatus.CORRECTED
        return ReviewStatus.BULK if self.is_bulk else ReviewStatus.CONFIRMED
