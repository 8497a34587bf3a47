"""Relate the recordings of a review to their EAFs, including the EAF that is created beside bare media."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from elan_signspot.core.annotation import Hand
from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.lexicon import Lexicon
from elan_signspot.core.recording import Signer, TierHand
from elan_signspot.corpus.filenames import is_eaf, is_pose
from elan_signspot.corpus.gloss_tiers import GlossTier, find_gloss_tiers
from elan_signspot.corpus.media_identity import is_same_view
from elan_signspot.corpus.media_links import get_linked_path, get_video_links
from elan_signspot.corpus.media_lookup import MediaFinder
from elan_signspot.corpus.signers import read_signers
from elan_signspot.corpus.tier_conventions import is_role
from elan_signspot.formats.eaf import Eaf
from elan_signspot.review_app.decisions import ReviewRecording
from elan_signspot.reviewing.tier_plan import select_tier_hands
from elan_signspot.reviewing.tier_schema import TierSet


def get_document_path(path: Path) -> Path:
    """Return the path of the EAF that receives the glosses of the input file `path`."""
    return path if is_eaf(path) else path.with_suffix(".eaf")


def find_review_input(path: Path) -> Path:
    """Return the EAF beside `path` if that is a media file and has one, and otherwise `path` itself.

    Raises SignSpotError if the EAF of that name annotates other media.
    """
    if not path.is_file() or is_eaf(path) or not get_document_path(path).exists():
        return path
    header = Eaf.from_file_header(get_document_path(path))
    _require_media(header, path)
    return header.path


class ReviewDocument:
    """This is the EAF of the input file `input_path`, with the session's recordings of it by index."""

    def __init__(
        self,
        input_path: Path,
        recording_by_index: Mapping[int, ReviewRecording],
        lexicon: Lexicon,
        tier_patterns: Sequence[str],
    ) -> None:
        self.input_path = input_path
        self.path = get_document_path(input_path)
        self.recording_by_index = recording_by_index
        self.lexicon = lexicon
        # The tiers of a new EAF have default names.
        self.tier_patterns = tier_patterns if is_eaf(input_path) else ()
        self._initial_offsets: set[tuple[str, int]] = set()
        if is_eaf(input_path):
            with suppress(SignSpotError):  # The error is reported when there is something to write.
                self._initial_offsets = _collect_offsets(Eaf.from_file_header(input_path))

    @property
    def is_new(self) -> bool:
        """Whether the input is bare media whose EAF has not been created."""
        return self.path != self.input_path and not self.path.exists()

    def read_eaf(self) -> Eaf:
        """Return the saved EAF, or an empty one if `is_new`. Raise SignSpotError if its timeline has changed."""
        if self.is_new:
            return Eaf.from_media(self.input_path, self.path)
        eaf = Eaf.from_file(self.path)
        offsets = _collect_offsets(eaf)
        if self.path != self.input_path:
            _require_media(eaf, self.input_path)
            has_same_timeline = not any(origin_ms for _, origin_ms in offsets)
        else:
            has_same_timeline = self._initial_offsets <= offsets
        if not has_same_timeline:
            problem = "its media links or their offsets were changed during the review"
            raise SignSpotError(self.path, problem, "Start the review again")
        return eaf

    def select_hands(self, recording_index: int, hand: Hand) -> tuple[TierHand, ...]:
        """Return the hands on whose tiers the corpus glosses a sign that is made with `hand`."""
        recording = self.recording_by_index[recording_index]
        return select_tier_hands(hand, recording.signer.layout, recording.dominant_hand)


class DocumentSigners:
    """These are the signers of `document` as its current content `eaf` has them. Tiers may have come or gone."""

    def __init__(self, document: ReviewDocument, eaf: Eaf) -> None:
        self._document = document
        self._eaf = eaf
        self._signers = read_signers(eaf, document.tier_patterns, document.lexicon)

    @cached_property
    def gloss_tiers(self) -> list[GlossTier]:
        """The gloss tiers of all signers."""
        return find_gloss_tiers(self._eaf, self._document.tier_patterns)

    @property
    def has_one_signer(self) -> bool:
        """Whether neither the tiers nor the media have a second signer."""
        return len(self._signers) <= 1 and len(self._document.recording_by_index) == 1

    def get_signer(self, recording_index: int) -> Signer:
        """Return the signer of the recording at `recording_index`, who may have no tiers."""
        initial_signer = self._document.recording_by_index[recording_index].signer
        tier_set = TierSet.from_signer(initial_signer, TierHand.ANY)
        matches = [signer for signer in self._signers if set(signer.tiers) & set(initial_signer.tiers)] or [
            signer for signer in self._signers if tier_set.is_owned_by(signer, is_only_signer=self.has_one_signer)
        ]
        if matches:
            return matches[0]
        if is_role(initial_signer.role):
            return Signer(role=initial_signer.role, participant=initial_signer.participant)
        # Any other role would not be recognized in the name of a new tier.
        return Signer(role="", participant=initial_signer.participant or initial_signer.role)


def group_documents(
    recordings: Sequence[ReviewRecording], lexicon: Lexicon, tier_patterns: Sequence[str]
) -> list[ReviewDocument]:
    """Return one document for each input file of `recordings`."""
    recordings_by_path = defaultdict[Path, dict[int, ReviewRecording]](dict)
    for index, recording in enumerate(recordings):
        recordings_by_path[recording.path][index] = recording
    return [ReviewDocument(path, group, lexicon, tier_patterns) for path, group in recordings_by_path.items()]


def _require_media(eaf: Eaf, media_path: Path) -> None:
    """Raise SignSpotError unless `eaf`, which has the name of `media_path`, annotates that file or its video."""
    found_paths = MediaFinder().find_media(eaf).paths
    is_track = is_pose(media_path) and any(is_same_view(path, media_path) for path in found_paths)
    if not is_track and not any(path.resolve() == media_path.resolve() for path in found_paths):
        problem = f"the file would receive the glosses of {media_path.name}, but it annotates other media"
        raise SignSpotError(eaf.path, problem, f"Pass this EAF instead, or rename {media_path.name}")


def _collect_offsets(eaf: Eaf) -> set[tuple[str, int]]:
    """Return the file name and offset of each video link. ELAN updates the directories whenever it saves."""
    return {(get_linked_path(link).name, link.origin_ms) for link in get_video_links(eaf)}
