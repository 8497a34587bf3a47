"""Fit the bundled calibrations on real signing that the networks have not seen. This does not require TensorFlow."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from elan_signspot.core.annotation import Annotation
from elan_signspot.core.arrays import Floats
from elan_signspot.dataset.dataset import TrackedRecording
from elan_signspot.models.calibration import CONFIDENCE_FEATURE_COUNT, Calibration
from elan_signspot.models.model import Model
from elan_signspot.models.references import References
from elan_signspot.spotting.confidence import fit_calibration
from elan_signspot.spotting.recipe import DefaultRecipe
from elan_signspot.training.references import build_references
from elan_signspot.training.trials import collect_calibration_samples

# The calibration must hold for any number of references. These are the numbers from other recordings.
REFERENCE_COUNTS = (3, 30, 100, 300, 1000, 3000)
# These fractions of a recording's own tokens are the references for the rest of it.
OWN_REFERENCE_FRACTIONS = (0.02, 0.1, 0.3, 0.5)

# This selects the spans in the trials.
_INITIAL_CALIBRATION = Calibration(
    intercept=-3, score=7, log_softmax=0.8, log_motion_energy=0.3, log_count=0.3, boundary_log_probability=0.8
)
_RECIPE = DefaultRecipe()


class _Trial(NamedTuple):
    """A trial spots the `tokens` of `recording` with `references`."""

    references: tuple[References, ...]
    recording: TrackedRecording
    tokens: Sequence[Annotation]


def fit_default_calibrations(
    model: Model, training: Sequence[TrackedRecording], validation: Sequence[TrackedRecording], seed: int
) -> Model:
    """Return `model` with calibrations that are fitted to its predictions on `validation`.

    The references for a recording are its own first tokens, or tokens of the other recordings in its directory.
    """
    rng = np.random.default_rng(seed)
    references = {recording: build_references(model, _RECIPE, recording) for recording in (*training, *validation)}
    # Trained references match more sharply than a user's, so half of the trials have only held-out ones.
    pools = (references, {recording: references[recording] for recording in validation})
    trials = [trial for recording in validation for pool in pools for trial in _iter_trials(recording, pool, rng)]
    trials += [trial for recording in validation for trial in _iter_own_trials(recording, references[recording])]
    model = replace(model, spotting_calibration=_INITIAL_CALIBRATION, segment_calibration=_INITIAL_CALIBRATION)
    all_samples = []
    for trial in trials:
        spotter = _RECIPE.create_spotter(replace(model, references=trial.references))
        all_samples.append(collect_calibration_samples(spotter, trial.recording.motion, trial.tokens))
    return replace(
        model,
        spotting_calibration=_fit_all_weights([samples.spottings for samples in all_samples]),
        segment_calibration=_fit_all_weights([samples.segments for samples in all_samples]),
    )


def _iter_trials(
    recording: TrackedRecording, references_by_recording: Mapping[TrackedRecording, References], rng: Generator
) -> Iterator[_Trial]:
    tokens = recording.signer.tokens
    other_references = [
        references
        for other, references in references_by_recording.items()
        if other is not recording and other.path.parent == recording.path.parent and references.glosses
    ]
    for reference_count in REFERENCE_COUNTS if other_references else ():
        shuffled_references = [other_references[index] for index in rng.permutation(len(other_references))]
        yield _Trial(_take_tokens(shuffled_references, reference_count), recording, tokens)


def _iter_own_trials(recording: TrackedRecording, references: References) -> Iterator[_Trial]:
    tokens = recording.signer.tokens
    # The boundary weights have seen the whole recording.
    own_references = replace(references, boundary_weights=None)
    usable_rows = np.flatnonzero(recording.motion.find_usable_spans(tokens))
    for fraction in OWN_REFERENCE_FRACTIONS:
        if reference_count := int(fraction * len(usable_rows)):
            yield _Trial(
                _take_tokens([own_references], reference_count), recording, tokens[usable_rows[reference_count] :]
            )


def _take_tokens(all_references: Sequence[References], token_count: int) -> tuple[References, ...]:
    """Return the first `token_count` tokens of `all_references`, or all if there are fewer."""
    selected = []
    for references in all_references:
        if token_count > 0:
            selected.append(references.select_tokens(np.arange(len(references.glosses)) < token_count))
        token_count -= len(references.glosses)
    return tuple(selected)


def _fit_all_weights(samples: list[Floats]) -> Calibration:
    if not any(map(len, samples)):
        return _INITIAL_CALIBRATION
    return fit_calibration(_INITIAL_CALIBRATION, samples, weight_count=CONFIDENCE_FEATURE_COUNT, prior_sample_count=1)
