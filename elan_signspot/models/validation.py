"""A model is validated when it is read, so that an inconsistency is reported at once and attributed to its file."""

import numpy as np

from elan_signspot.embedding.boundary_network import ADAPTATION_WEIGHTS_SHAPE
from elan_signspot.embedding.encoder import BRANCH_DIMS
from elan_signspot.features.skeleton import HANDS
from elan_signspot.models.model import THESIS_RECIPE, WINDOW_FRAMES, Model
from elan_signspot.models.references import References

# A reference vector has a norm of about 1.
_MAX_VECTOR_MAGNITUDE = 1000


class InvalidModelError(ValueError):
    """A model's parts are missing or inconsistent. The message can be shown to the user."""


def validate_model(model: Model) -> None:
    """Raise InvalidModelError if the parts of `model` are inconsistent. This runs networks other than the bundled."""
    pooling = model.encoder.pooling
    values_by_name = {
        "threshold": [model.threshold],
        "held-out score": [model.held_out_score or 0],
        "match distance": [model.match_distance],
        "calibration": [*model.spotting_calibration.to_array(), *model.segment_calibration.to_array()],
        "pooling": [pooling.delta_weight, pooling.input_weight, pooling.input_delta_weight],
    }
    for name, values in values_by_name.items():
        if not np.isfinite(values).all():
            raise InvalidModelError(f"its {name} is not finite")
    if not all(sign.names for sign in model.signs):
        raise InvalidModelError("a sign in its lexicon has no name")
    # Compiling a network takes longer than a search, which needs none.
    if not model.boundary_network.is_bundled:
        boundary_outputs = model.boundary_network(np.zeros((1, HANDS.stop), np.complex64))
        if boundary_outputs.adaptation_features.shape[1] != ADAPTATION_WEIGHTS_SHAPE[0]:
            raise InvalidModelError("its boundary network has the wrong output size")
    vector_dim = _compute_vector_dim(model)
    for references in model.references:
        _validate_references(references, vector_dim)


def _compute_vector_dim(model: Model) -> int:
    """Return the size of the span vectors that the encoder of `model` produces."""
    scaler = model.feature_scaler
    if model.recipe == THESIS_RECIPE and scaler:
        window = np.zeros((1, WINDOW_FRAMES, len(scaler.mean)), np.float32)
        return model.encoder(scaler.transform(window)).shape[1]
    encoder = model.encoder
    embedding_dim = sum(BRANCH_DIMS) if encoder.is_bundled else encoder.embedding_dim
    # Pooling gives a mean and a delta of each.
    return 2 * (embedding_dim + encoder.pooling.input_feature_count)


def _validate_references(references: References, vector_dim: int) -> None:
    expected_shape = (len(references.glosses), vector_dim)
    if references.vectors.shape != expected_shape:
        raise InvalidModelError(f"reference vectors have shape {references.vectors.shape}, expected {expected_shape}")
    if not (abs(references.vectors) < _MAX_VECTOR_MAGNITUDE).all():
        raise InvalidModelError(f"a reference vector has a value whose magnitude is not below {_MAX_VECTOR_MAGNITUDE}")
    if references.boundary_weights and not np.isfinite(references.boundary_weights.weights).all():
        raise InvalidModelError("a boundary weight is not finite")
    if not (references.frame_counts > 0).all():
        raise InvalidModelError("a reference has a length of less than 1 frame")
