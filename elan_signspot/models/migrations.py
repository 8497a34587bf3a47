"""Migrations convert the content of an earlier model format to the keys and meanings of the current one."""

from msgspec import UNSET
from msgspec.structs import replace

from elan_signspot.core.arrays import Floats
from elan_signspot.models.calibration import CONFIDENCE_FEATURES
from elan_signspot.models.model import THESIS_RECIPE
from elan_signspot.models.schema import FIRST_BOUNDARY_NETWORK_VERSION, FORMAT_1_POOLING, Manifest

# In formats 2 and 3, the boundary feature was the log of a product of two probabilities. It is approximately
# _LINEAR_FEATURE_SCALE times the current one plus _LINEAR_FEATURE_OFFSET, which makes their means equal.
_LINEAR_FEATURE_SCALE = 2
_LINEAR_FEATURE_OFFSET = -3.1
_BOUNDARY_COLUMN = CONFIDENCE_FEATURES.index("boundary_log_probability")


def migrate_manifest(manifest: Manifest) -> Manifest:
    """Return `manifest` after every migration that its format needs. Its `format_version` stays."""
    if manifest.format_version == 1:
        manifest = _migrate_format_1(manifest)
    if manifest.format_version < FIRST_BOUNDARY_NETWORK_VERSION:
        manifest = _remove_linear_boundary_model(manifest)
    return manifest


def migrate_spotting_samples(samples: Floats, format_version: int) -> Floats:
    """Return `samples` with the features that the migrated calibration of their format expects."""
    if format_version >= FIRST_BOUNDARY_NETWORK_VERSION:
        return samples
    migrated_samples = samples.copy()
    migrated_samples[:, _BOUNDARY_COLUMN] = (
        samples[:, _BOUNDARY_COLUMN] - _LINEAR_FEATURE_OFFSET
    ) / _LINEAR_FEATURE_SCALE
    return migrated_samples


def _migrate_format_1(manifest: Manifest) -> Manifest:
    # Only the thesis recipe trained an encoder, and format 1 does not record which sources were indexed afterward.
    trained_count = len(manifest.used_sources) if manifest.recipe == THESIS_RECIPE else 0
    return replace(manifest, pooling=FORMAT_1_POOLING, trained_on_indices=list(range(trained_count)))


def _remove_linear_boundary_model(manifest: Manifest) -> Manifest:
    """Remove the weights of the linear boundary model, and convert the calibration for the network that replaces it."""
    spotting = manifest.calibrations.spotting
    spotting = replace(
        spotting,
        intercept=spotting.intercept + _LINEAR_FEATURE_OFFSET * spotting.boundary_log_probability,
        boundary_log_probability=_LINEAR_FEATURE_SCALE * spotting.boundary_log_probability,
    )
    return replace(
        manifest,
        calibrations=replace(manifest.calibrations, spotting=spotting),
        references=[replace(entry, boundary_weights_count=UNSET) for entry in manifest.references],
    )
