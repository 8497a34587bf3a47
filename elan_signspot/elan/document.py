"""This module loads the document that is open in ELAN, and adds the examples that ELAN sends with a request."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path

from elan_signspot.core.annotation import Annotation
from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.intervals import IntervalSet, Span
from elan_signspot.core.lexicon import Lexicon
from elan_signspot.core.progress import Progress
from elan_signspot.core.recording import Recording, Signer
from elan_signspot.corpus.copied_suggestions import UNREVIEWED_COPY_REASON, read_unedited_suggestions
from elan_signspot.corpus.media_pairing import UnpairedError
from elan_signspot.corpus.provenance import Provenance
from elan_signspot.corpus.reader import CorpusConfig
from elan_signspot.corpus.signers import infer_coverage, merge_overlapping_tokens
from elan_signspot.corpus.tier_conventions import get_exclusion_reason, resolve_gloss
from elan_signspot.dataset.dataset import Dataset, open_dataset
from elan_signspot.elan.document_lookup import find_saved_eaf
from elan_signspot.elan.parameters import RecognizerParameters
from elan_signspot.formats.eaf import Eaf, EafAnnotation
from elan_signspot.models.model import Model
from elan_signspot.models.serialization import read_model_or_pretrained

# The gloss of an example that is a selection without a value.
UNLABELED_EXAMPLE_GLOSS = "EXAMPLE"
_AMBIGUOUS_SIGNER_REMEDY = "Type the signer's name under Signer, in the advanced parameters"


@dataclass(frozen=True, kw_only=True)
class OpenDocument:
    """This is the document that is open in ELAN, with the model and the parameters of one recognizer run."""

    parameters: RecognizerParameters
    dataset: Dataset
    model: Model
    eaf: Eaf
    """The document as it was last saved. It is empty if it was never saved."""
    recording: Recording

    def find_video_signers(self) -> list[Signer]:
        """Return the signer in the video, or both if it shows two and the parameter `signer` names neither."""
        video_path = self.parameters.video_path
        signers = [signer for signer in self.recording.signers if signer.media and signer.media.path == video_path]
        return [signer for signer in signers if signer.matches_name(self.parameters.get_text("signer"))] or signers

    def find_requested_signers(self) -> list[Signer]:
        """Return the signers in the video, or all who have media if the parameter `signers` says so."""
        if self.parameters.includes_all_signers:
            return [signer for signer in self.recording.signers if signer.media]
        return self.find_video_signers()

    def require_single_signer(self) -> Signer:
        """Return the one signer in the video, or raise SignSpotError. ELAN's tiers and selections name no signer."""
        signers = self.find_video_signers()
        if len(signers) > 1:
            problem = f"the video shows both {signers[0].name} and {signers[1].name}"
            raise SignSpotError(self.parameters.video_path, problem, _AMBIGUOUS_SIGNER_REMEDY)
        return signers[0]

    def resolve_gloss(self, text: str) -> str:
        """Return the gloss that `text`, which the user typed, denotes in the lexicon."""
        return resolve_gloss(text, self.dataset.lexicon, language=self.recording.signers[0].language)

    def list_source_paths(self) -> list[Path]:
        """Return the EAF, if it was saved, and the media of its signers."""
        return [self.recording.path, *(signer.media.path for signer in self.recording.signers if signer.media)]

    def add_examples(self, examples: Sequence[Annotation]) -> OpenDocument:
        """Return a copy in which `examples` are glosses of the signer in the video."""
        if not examples:
            return self
        video_signer = self.require_single_signer()
        updated_signer = _merge_examples(video_signer, examples, eaf=self.eaf, lexicon=self.dataset.lexicon)
        signers = tuple(updated_signer if signer is video_signer else signer for signer in self.recording.signers)
        return replace(self, recording=replace(self.recording, signers=signers))


def open_document(parameters: RecognizerParameters, progress: Progress) -> OpenDocument:
    """Load the model and the saved EAF that `parameters` select. Without an EAF, the video alone is the recording."""
    video_path = parameters.video_path
    eaf_path = find_saved_eaf(parameters)
    model = read_model_or_pretrained(parameters.get_path("model"))
    dataset = open_dataset([eaf_path or video_path], _build_config(parameters), progress, model_signs=model.signs)
    model = model.map_to_lexicon(dataset.lexicon)
    if eaf_path is None:
        eaf = Eaf.from_media(video_path, video_path)
        progress.note(f"No saved EAF near {video_path.name} links it. Its offset is {parameters.offset_ms} ms.")
        recording = dataset.reader.resolve_unannotated_recording(video_path, eaf)
        recording = _set_origin(recording, parameters.offset_ms or 0)
    else:
        progress.note(f"Reading glosses and offsets from {eaf_path}, as it was last saved.")
        eaf = dataset.reader.read_document(eaf_path)
        try:
            recording = dataset.reader.resolve_recording(eaf)
        except UnpairedError as error:
            raise SignSpotError(video_path, error.problem, _AMBIGUOUS_SIGNER_REMEDY) from error
    document = OpenDocument(parameters=parameters, dataset=dataset, model=model, eaf=eaf, recording=recording)
    _validate_offset(document)
    if copy_count := sum(signer.exclusion_reasons.count(UNREVIEWED_COPY_REASON) for signer in recording.signers):
        progress.note(
            f"{copy_count} glosses are not references, because they were {UNREVIEWED_COPY_REASON}."
            " Once you have checked them all, delete the SignSpot tiers and save."
        )
    return document


def _build_config(parameters: RecognizerParameters) -> CorpusConfig:
    signer_name = parameters.get_text("signer")
    region = parameters.region
    return CorpusConfig(
        media_by_signer={signer_name: parameters.video_path},
        swap_signers=parameters.get_text("pairing") == "swap",
        trust_pairing=parameters.get_text("pairing") == "trust",
        region_by_signer={signer_name: region} if region else {},
    )


def _set_origin(recording: Recording, origin_ms: int) -> Recording:
    signers = tuple(
        replace(signer, media=replace(signer.media, origin_ms=origin_ms)) if signer.media else signer
        for signer in recording.signers
    )
    return replace(recording, signers=signers)


def _validate_offset(document: OpenDocument) -> None:
    """Raise SignSpotError if the parameter `offset` contradicts the saved EAF, which may then be another document."""
    offset_ms = document.parameters.offset_ms
    for signer in document.find_video_signers():
        if signer.media and offset_ms not in (None, signer.media.origin_ms):
            problem = f"the video's offset is {signer.media.origin_ms} ms here, but the parameter Offset is {offset_ms}"
            remedy = "Save the open file, and empty Offset in the advanced parameters"
            raise SignSpotError(document.recording.path, problem, remedy)


def _merge_examples(signer: Signer, examples: Sequence[Annotation], *, eaf: Eaf, lexicon: Lexicon) -> Signer:
    """Return `signer` with `examples` as tokens. They may hold unsaved edits, so they replace tokens that they overlap.

    Examples without a value are used only if no example has one, and only where there is no token: ELAN forgets the
    labels of the selections that it remembers.
    """
    token_intervals = IntervalSet(signer.tokens)
    labeled_examples = [example for example in examples if example.value.strip()]
    if labeled_examples:
        # A suggestion is not a reference, unless a person has put it on a gloss tier, where it is a token already.
        suggestions = set(chain.from_iterable(read_unedited_suggestions(eaf)))
        labeled_examples = [example for example in labeled_examples if example not in suggestions]
        examples = labeled_examples
    else:
        unglossed_examples = (example for example in examples if not token_intervals.overlaps(example))
        examples = [replace(example, value=UNLABELED_EXAMPLE_GLOSS) for example in unglossed_examples]
    language = signer.language or lexicon.infer_language(example.value for example in examples)
    example_tokens = [
        replace(example, value=resolve_gloss(example.value, lexicon, language=language))
        for example in examples
        if not get_exclusion_reason(example.value, lexicon)
    ]
    # ELAN sends a whole tier, including the saved glosses that are not references, such as those accepted in bulk.
    excluded_glosses = {gloss for gloss in signer.all_annotations if not token_intervals.overlaps(gloss)}
    new_tokens = [token for token in example_tokens if token not in excluded_glosses]
    example_intervals = IntervalSet(examples)
    retained_tokens = [token for token in signer.tokens if not example_intervals.overlaps(token)]
    return replace(
        signer,
        tokens=merge_overlapping_tokens([*retained_tokens, *new_tokens]),
        all_annotations=(*signer.all_annotations, *examples),
        coverage=(*signer.coverage, *_infer_example_coverage(labeled_examples, eaf)),
        language=language,
    )


def _infer_example_coverage(examples: Sequence[Annotation], eaf: Eaf) -> tuple[Span, ...]:
    """Return the coverage of `examples`. As on a saved tier, glosses that came from suggestions create none."""
    provenance = Provenance.from_eaf(eaf)
    annotations = (
        EafAnnotation(example.start_ms, example.end_ms, example.value, id="", has_exact_times=True, vocabulary_id="")
        for example in examples
    )
    return infer_coverage(annotation for annotation in annotations if not provenance.is_from_suggestion(annotation))
