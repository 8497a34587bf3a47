"""This module describes the signers, tiers and media of each EAF in a corpus, without tracking."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from elan_signspot.core.errors import FatalError, SignSpotError
from elan_signspot.core.intervals import IntervalSet
from elan_signspot.core.recording import Media, Signer
from elan_signspot.corpus.filenames import is_eaf, is_pose
from elan_signspot.corpus.media_pairing import LayoutDetector
from elan_signspot.dataset.dataset import Dataset, SignerRecording, find_outdated_revisions
from elan_signspot.formats.eaf import Eaf
from elan_signspot.formats.pose import read_pose_duration_ms
from elan_signspot.formats.video import read_header_duration_ms
from elan_signspot.models.model import Model
from elan_signspot.models.references import count_glosses
from elan_signspot.models.sources import SourceIndex
from elan_signspot.training.label_errors import LabelError


@dataclass
class SignerCheckResult:
    """This is the result of `check` for one signer. The mappings are token counts by gloss, highest first."""

    signer: Signer
    duration_ms: int | None = None
    """The duration of the media, as its header states it."""
    not_in_lexicon: Mapping[str, int] = field(default_factory=dict)
    without_phonology: int = 0
    """The number of tokens that the thesis's recipe and protocol leave out."""
    not_in_model: Mapping[str, int] = field(default_factory=dict)
    seen_by_model: bool = False
    is_side_assumed: bool = False
    """Whether the side in `signer.media` follows from the tiers alone, because the video has not been inspected."""
    disputed: Sequence[LabelError] = ()
    skipped: str = ""
    """The reason why `index`, `train` and `evaluate` will skip this signer. It is empty if they will not."""

    @property
    def covered_ms(self) -> int:
        """Return the total duration in which every sign is glossed."""
        return IntervalSet(self.signer.coverage).total_ms


@dataclass(frozen=True)
class CheckResult:
    """This is the result of `check` for one file."""

    path: Path
    signers: list[SignerCheckResult]
    other_tiers: list[str]
    """The names of the tiers that are neither gloss tiers nor reserved tiers."""
    skipped: str = ""
    """The reason why the file cannot be read. It is empty if it can."""


class CorpusChecker:
    """A checker reports on each file of `dataset`, whose reader uses `layout_detector`."""

    def __init__(self, dataset: Dataset, model: Model, layout_detector: LayoutDetector) -> None:
        self._dataset = dataset
        self._layout_detector = layout_detector
        self._listed_glosses = {gloss for gloss, sign in dataset.lexicon.signs.items() if sign.is_listed}
        self._glosses_with_phonology = dataset.lexicon.get_phonology_by_gloss() if dataset.has_signbank else {}
        self._model_glosses = count_glosses(model.references)
        # Without sources to compare with, the media is not hashed.
        self._model_sources = SourceIndex(model.used_sources) if model.used_sources else None
        # The signers that have tokens and readable media.
        self._result_by_recording: dict[SignerRecording, SignerCheckResult] = {}

    def check_files(self) -> list[CheckResult]:
        """Return the result for each file. An error is stored in the result, unless every file would have it."""
        results = []
        for path in self._dataset.files:
            results.append(self._check_file(path))
            self._dataset.progress.advance("Checking", len(results) / len(self._dataset.files))
        for recording, reason in find_outdated_revisions(list(self._result_by_recording)).items():
            self._result_by_recording[recording].skipped = f"{reason}."
        return results

    def get_usable_results(self) -> dict[SignerRecording, SignerCheckResult]:
        """Return the results of `check_files` for the signers that are not skipped."""
        return {recording: result for recording, result in self._result_by_recording.items() if not result.skipped}

    def _check_file(self, path: Path) -> CheckResult:
        try:
            if not is_eaf(path):
                raise SignSpotError(path, "the file is not an EAF", "Pass the EAF that annotates it")
            eaf = self._dataset.reader.read_document(path)
            signers = self._dataset.reader.resolve_recording(eaf, require_media=False).signers
            signer_results = [self._check_signer(eaf, signer, signers) for signer in signers]
            read_tiers = {tier_name for signer in signers for tier_name in (*signer.tiers, *signer.reserved_tiers)}
            return CheckResult(path, signer_results, [tier.name for tier in eaf.tiers if tier.name not in read_tiers])
        except FatalError:
            raise
        except SignSpotError as error:
            return CheckResult(path, signers=[], other_tiers=[], skipped=f"{error.problem}. {error.remedy}.")

    def _check_signer(self, eaf: Eaf, signer: Signer, all_signers: Sequence[Signer]) -> SignerCheckResult:
        result = SignerCheckResult(
            signer,
            not_in_lexicon=_count_unknown_glosses(signer, self._listed_glosses),
            without_phonology=sum(_count_unknown_glosses(signer, self._glosses_with_phonology).values()),
            not_in_model=_count_unknown_glosses(signer, self._model_glosses),
        )
        try:
            if signer.media is None:
                raise self._dataset.reader.make_missing_media_error(eaf, all_signers)
            result.duration_ms = _read_duration_ms(signer.media)
            if signer.media.side and not is_pose(signer.media.path):
                result.is_side_assumed = not self._layout_detector.detect_layout(signer.media.path).is_known
            if not signer.tokens:
                raise SignSpotError(eaf.path, f"{signer.name} has no glosses", "Name their gloss tiers with --tier")
            recording = self._dataset.create_signer_recording(eaf.path, signer, signer.media, all_signers)
            self._result_by_recording[recording] = result
            result.seen_by_model = self._model_sources is not None and recording.source in self._model_sources
        except SignSpotError as error:
            result.skipped = format_skip_reason(error)
        return result


def format_skip_reason(error: SignSpotError) -> str:
    """Return the message of `error`, with the file name in place of the whole path."""
    return f"{Path(error.subject).name}: {error.problem}. {error.remedy}."


def _count_unknown_glosses(signer: Signer, known_glosses: Collection[str]) -> dict[str, int]:
    """Return the token count of each gloss outside `known_glosses`, highest first, or {} if no gloss is known."""
    if not known_glosses:
        return {}
    return dict(Counter(token.value for token in signer.tokens if token.value not in known_glosses).most_common())


def _read_duration_ms(media: Media) -> int | None:
    return read_pose_duration_ms(media.path) if is_pose(media.path) else read_header_duration_ms(media.path)
