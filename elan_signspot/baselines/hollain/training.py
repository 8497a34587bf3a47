"""Train and calibrate a model by the thesis's recipe."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import compress

import numpy as np

from elan_signspot.baselines.hollain.features import (
    Points,
    compute_features,
    get_stored_name,
    make_network_inputs,
    mirror_points,
    normalize_by_shoulders,
)
from elan_signspot.baselines.hollain.phonology import Phonology
from elan_signspot.baselines.hollain.protocol import count_confusions, detect_targets, select_test_pairs
from elan_signspot.baselines.hollain.recipe import HollainRecipe
from elan_signspot.core.annotation import Candidate
from elan_signspot.core.arrays import Bools, Floats, FrameSpans, Ints
from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.intervals import IntervalSet
from elan_signspot.core.lexicon import Sign
from elan_signspot.core.progress import Progress
from elan_signspot.dataset.dataset import SignerRecording, TrackedRecording
from elan_signspot.dataset.loader import RecordingLoader
from elan_signspot.dataset.splits import Split
from elan_signspot.evaluation.matching import label_predictions
from elan_signspot.evaluation.platt_scaling import fit_platt_scaling
from elan_signspot.models.calibration import Calibration
from elan_signspot.models.feature_scaler import FeatureScaler
from elan_signspot.models.model import THESIS_RECIPE, Model
from elan_signspot.models.references import References
from elan_signspot.models.sources import Source
from elan_signspot.spotting.spotter import ModelSpotter
from elan_signspot.training.indexing import report_usable_tokens

DEFAULT_FEATURE_SET = "combined"
DEFAULT_EPOCH_COUNT = 10
# The cosine distance below which a window matches a gloss.
MATCH_DISTANCE = 0.2
# The cosine distances that appendix A.3 reports.
PUBLISHED_DISTANCES = (0.15, 0.2, 0.25, 0.3)

# Keeps outliers finite when the training inputs are converted to float16.
_MAX_FEATURE_MAGNITUDE = 99
# Until `calibrate_model` replaces it, confidence increases with the cosine similarity and depends on nothing else.
_PLACEHOLDER_CALIBRATION = Calibration(intercept=-10, score=1, log_softmax=0)


@dataclass(frozen=True, eq=False)
class RecordingTokens:
    """Holds the gloss and the length of each training token of one recording."""

    source: Source
    glosses: list[str]
    frame_counts: Ints


@dataclass(frozen=True, eq=False)
class TrainingSet:
    """Holds the network inputs for one feature set. A study trains on it repeatedly, with different seeds."""

    feature_set: str
    recordings: list[RecordingTokens]
    inputs: Floats
    """Shape (2 * token_count, 10, feature_count): every token in the order of `recordings`, then its mirror image."""


@dataclass(frozen=True, eq=False)
class _RecordingInputs:
    tokens: RecordingTokens
    original_inputs: Floats
    mirrored_inputs: Floats


@dataclass(frozen=True, eq=False)
class _LabeledScores:
    """Holds the cosine similarity of each prediction, and whether that prediction is correct."""

    scores: Floats
    is_correct: Bools


def train_and_calibrate(
    split: Split,
    loader: RecordingLoader,
    *,
    feature_set: str,
    phonology: Phonology | None,
    signs: tuple[Sign, ...],
    epoch_count: int,
    seed: int,
) -> Model:
    """Train on the training set of `split`, and calibrate on its validation set if it has one."""
    training_set = build_training_set(split.training, loader, feature_set, phonology)
    model = train_model(training_set, signs=signs, epoch_count=epoch_count, seed=seed, progress=loader.progress)
    if not split.validation:
        loader.progress.note(
            "There is no validation set, so confidences are calibrated on the training set and will be too high."
        )
        return calibrate_model(model, split.training, loader)
    _report_validation_metrics(model, split.validation, loader, phonology)
    return calibrate_model(model, split.validation, loader)


def build_training_set(
    recordings: Sequence[SignerRecording], loader: RecordingLoader, feature_set: str, phonology: Phonology | None
) -> TrainingSet:
    """Compute the network inputs of `recordings`. With a `phonology`, use only its glosses (section 4.4.1)."""
    all_inputs = loader.skip_log.process_each(
        recordings, lambda recording: _extract_inputs(recording, loader, feature_set, phonology)
    )
    glosses = [gloss for inputs in all_inputs for gloss in inputs.tokens.glosses]
    if phonology:
        loader.progress.note(f"Training on the {len(glosses)} tokens whose phonology is in the Signbank.")
    gloss_count = len(set(glosses))
    if gloss_count < 2:
        problem = f"training requires at least 2 distinct usable glosses, and the training set has {gloss_count}"
        remedy = "Add recordings, or pass the Signbank that the glosses are from" if phonology else "Add recordings"
        raise SignSpotError(recordings[0].path, problem, remedy)
    original_inputs = [inputs.original_inputs for inputs in all_inputs]
    mirrored_inputs = [inputs.mirrored_inputs for inputs in all_inputs]
    return TrainingSet(
        feature_set=feature_set,
        recordings=[inputs.tokens for inputs in all_inputs if inputs.tokens.glosses],
        inputs=np.concatenate(original_inputs + mirrored_inputs),
    )


def train_model(
    training_set: TrainingSet, *, signs: tuple[Sign, ...], epoch_count: int, seed: int, progress: Progress
) -> Model:
    """Return an uncalibrated model with the lexicon `signs`. Its references omit the mirror images (section 4.8)."""
    from elan_signspot.baselines.hollain.network import train_bilstm
    from elan_signspot.training.keras_backend.export import export_encoder

    glosses = [gloss for tokens in training_set.recordings for gloss in tokens.glosses]
    labels = np.tile(np.unique_inverse(glosses).inverse_indices, 2)
    scaler = FeatureScaler.from_inputs(training_set.inputs)
    network = train_bilstm(training_set.inputs, labels, scaler, epoch_count=epoch_count, seed=seed, progress=progress)
    encoder = export_encoder(network)

    all_references = []
    start_index = 0
    for tokens in training_set.recordings:
        end_index = start_index + len(tokens.glosses)
        vectors = encoder(scaler.transform(training_set.inputs[start_index:end_index].astype(np.float32)))
        references = References(
            source=tokens.source,
            vectors=vectors.astype(np.float16),
            glosses=tokens.glosses,
            frame_counts=tokens.frame_counts,
        )
        all_references.append(references)
        start_index = end_index
    model = Model(
        recipe=THESIS_RECIPE,
        feature_set=get_stored_name(training_set.feature_set),
        encoder=encoder,
        spotting_calibration=_PLACEHOLDER_CALIBRATION,
        segment_calibration=_PLACEHOLDER_CALIBRATION,
        threshold=0,
        match_distance=MATCH_DISTANCE,
        feature_scaler=scaler,
        signs=signs,
        trained_on=tuple(tokens.source for tokens in training_set.recordings),
    )
    return model.add_references(all_references)


def calibrate_model(model: Model, recordings: Sequence[SignerRecording], loader: RecordingLoader) -> Model:
    """Map cosine similarities to confidences by Platt scaling on `recordings`.

    The returned model's default threshold is the confidence at MATCH_DISTANCE.
    """
    spotter = HollainRecipe().create_spotter(model)
    results = loader.process_recordings(
        recordings, lambda recording: (_score_spottings(spotter, recording), _score_segments(spotter, recording))
    )
    spotting_scores = _concatenate_scores([spottings for spottings, _ in results])
    segment_calibration = _fit_calibration(_concatenate_scores([segments for _, segments in results]))
    # Spottings are scored only inside coverage, which the recordings may lack.
    spotting_calibration = _fit_calibration(spotting_scores) if len(spotting_scores.scores) else segment_calibration
    threshold_logit = spotting_calibration.intercept + spotting_calibration.score * (1 - MATCH_DISTANCE)
    calibrated_model = replace(
        model,
        spotting_calibration=spotting_calibration,
        segment_calibration=segment_calibration,
        threshold=float(1 / (1 + np.exp(-threshold_logit))),
    )
    return calibrated_model.add_sources(recording.source for recording in recordings)


def _extract_inputs(
    recording: SignerRecording, loader: RecordingLoader, feature_set: str, phonology: Phonology | None
) -> _RecordingInputs:
    motion = loader.load_recording(recording).motion
    tokens = recording.signer.tokens
    is_usable = motion.find_usable_spans(tokens)
    report_usable_tokens(recording, int(is_usable.sum()), loader.progress)
    if phonology:
        is_usable = is_usable & [token.value in phonology for token in tokens]
    spans = motion.convert_to_frames(tokens).select_rows(is_usable)
    glosses = [token.value for token in compress(tokens, is_usable)]
    points = normalize_by_shoulders(motion.track.points_px)
    return _RecordingInputs(
        tokens=RecordingTokens(recording.source, glosses, spans.lengths),
        original_inputs=_compute_training_inputs(feature_set, points, spans),
        mirrored_inputs=_compute_training_inputs(feature_set, mirror_points(points), spans),
    )


def _compute_training_inputs(feature_set: str, points: Points, spans: FrameSpans) -> Floats:
    # With a fixed seed, the same frames are sampled from a token and from its mirror image.
    inputs = make_network_inputs(
        compute_features(get_stored_name(feature_set), points), spans, np.random.default_rng(0)
    )
    return inputs.clip(-_MAX_FEATURE_MAGNITUDE, _MAX_FEATURE_MAGNITUDE).astype(np.float16)


def _report_validation_metrics(
    model: Model, recordings: Sequence[SignerRecording], loader: RecordingLoader, phonology: Phonology | None
) -> None:
    spotter = HollainRecipe().create_spotter(model)
    detections = loader.process_recordings(recordings, lambda recording: detect_targets(spotter, recording, phonology))
    pairs = select_test_pairs(detections, phonology)
    for distance in PUBLISHED_DISTANCES:
        counts = count_confusions(detections, pairs, distance)
        metrics = f"accuracy {counts.accuracy:.3f}, precision {counts.precision:.3f}, recall {counts.recall:.3f}"
        loader.progress.note(f"Validation at cosine distance {distance:.2f}: {metrics}")


def _score_spottings(spotter: ModelSpotter, recording: TrackedRecording) -> _LabeledScores:
    """Spot all of `recording`, and label the spottings that lie inside its coverage."""
    spottings = spotter.spot_signs(recording.motion, IntervalSet([]), threshold=0)
    gloss_scores = spotter.compute_gloss_scores(recording.motion, spottings)
    rescored_spottings = []
    for spotting, scores in zip(spottings, gloss_scores, strict=True):
        # The cosine similarity takes the role of the confidence, which determines the order of matching.
        candidate = Candidate(spotter.classifier.glosses[scores.argmax()], float(scores.max()))
        rescored_spottings.append(replace(spotting, candidates=(candidate,)))
    rescored_spottings.sort(key=lambda spotting: -spotting.confidence)
    labels = label_predictions(rescored_spottings, recording.signer)
    top_scores = np.array([spotting.confidence for spotting in rescored_spottings])
    return _LabeledScores(scores=top_scores[labels.is_scored], is_correct=labels.is_correct[labels.is_scored])


def _score_segments(spotter: ModelSpotter, recording: TrackedRecording) -> _LabeledScores:
    """Classify and label each token of `recording` in which a hand is detected."""
    tokens = recording.signer.tokens
    gloss_scores = spotter.compute_gloss_scores(recording.motion, tokens)
    is_correct = gloss_scores.argmax(axis=1) == [spotter.labels.get(token.value, -1) for token in tokens]
    is_usable = np.isfinite(gloss_scores[:, 0])
    return _LabeledScores(scores=gloss_scores.max(axis=1)[is_usable], is_correct=is_correct[is_usable])


def _concatenate_scores(parts: Sequence[_LabeledScores]) -> _LabeledScores:
    return _LabeledScores(
        scores=np.concatenate([part.scores for part in parts]),
        is_correct=np.concatenate([part.is_correct for part in parts]),
    )


def _fit_calibration(samples: _LabeledScores) -> Calibration:
    scaling = fit_platt_scaling(samples.scores, samples.is_correct)
    return Calibration(intercept=scaling.intercept, score=scaling.slope, log_softmax=0)
