"""A model file is a zip archive of a JSON manifest, the encoder and NumPy arrays. Reading one runs no code.

`schema` states the stored names.
"""

import errno
import io
import json
import math
import re
import zipfile
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path

import msgspec
import numpy as np
from msgspec import UNSET, UnsetType

from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.lexicon import normalize_text
from elan_signspot.embedding.boundary_network import (
    ADAPTATION_WEIGHTS_SHAPE,
    BOUNDARY_GRAPH_FILE,
    BOUNDARY_WEIGHTS_FILE,
    BoundaryNetwork,
)
from elan_signspot.embedding.encoder import GRAPH_FILE, WEIGHTS_FILE, Encoder
from elan_signspot.features.encoder_features import FEATURE_SET
from elan_signspot.models import schema
from elan_signspot.models.calibration import CONFIDENCE_FEATURE_COUNT
from elan_signspot.models.migrations import migrate_manifest, migrate_spotting_samples
from elan_signspot.models.model import DEFAULT_RECIPE, THESIS_FEATURE_SETS, THESIS_RECIPE, Model
from elan_signspot.models.pretrained import load_pretrained_boundary_network, load_pretrained_encoder
from elan_signspot.models.references import BoundaryWeights, CalibrationSamples, References, count_glosses
from elan_signspot.models.sources import Source
from elan_signspot.models.validation import InvalidModelError, validate_model
from elan_signspot.models.withdrawals import WithdrawalList
from elan_signspot.runtime.files import open_atomic_writer, open_for_reading

# A model of the whole of Corpus NGT takes a tenth of this.
MAX_UNCOMPRESSED_GIB = 2
# Weights and vectors barely compress, so a higher ratio indicates a zip bomb.
MAX_COMPRESSION_RATIO = 20

_FEATURE_SETS_BY_RECIPE = {DEFAULT_RECIPE: (FEATURE_SET,), THESIS_RECIPE: THESIS_FEATURE_SETS}
# The arrays in which a source may have no rows, with the shape of one row.
_OPTIONAL_ROW_SHAPES = {
    schema.BOUNDARY_WEIGHTS_MEMBER: ADAPTATION_WEIGHTS_SHAPE,
    schema.SPOTTING_SAMPLES_MEMBER: (CONFIDENCE_FEATURE_COUNT + 1,),
    schema.SEGMENT_SAMPLES_MEMBER: (CONFIDENCE_FEATURE_COUNT + 1,),
}
_OPTIONAL_DTYPES = {schema.BOUNDARY_WEIGHTS_MEMBER: np.float16}
_INVALID_FILE_REMEDY = "Pass a model that 'signspot index' or 'signspot train' wrote, or a new path for an output"
_UPGRADE_REMEDY = "Upgrade SignSpot"
# OpenVINO raises RuntimeError for every failure, so only the message tells that it ran out of memory.
_ALLOCATION_FAILURE_PATTERN = re.compile(r"bad.alloc|(failed to|cannot) allocate", re.IGNORECASE)


@dataclass(frozen=True)
class _MemberReader:
    """This reads the members of one model, which are in `directory` of `archive`."""

    archive: zipfile.ZipFile
    directory: str = ""

    def read_member(self, name: str) -> bytes:
        """Read no more of a member than its header states. zipfile enforces that only for two compression methods."""
        member_name = self.directory + name
        try:
            member = self.archive.getinfo(member_name)
        except KeyError:
            raise InvalidModelError(f"{member_name} is missing") from None
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise InvalidModelError(f"{member_name} uses the unsupported compression method {member.compress_type}")
        with self.archive.open(member) as file:
            return file.read(member.file_size + 1)

    def read_array(self, name: str) -> np.ndarray:
        """Read a NumPy member. A header that overstates the size is damage, and must not cause a MemoryError."""
        content = self.read_member(name)
        buffer = io.BytesIO(content)
        np.lib.format.read_magic(buffer)
        shape, _, dtype = np.lib.format.read_array_header_1_0(buffer)
        if math.prod(shape) * dtype.itemsize > len(content):
            raise InvalidModelError(f"{name} is too short for its shape {shape}")
        buffer.seek(0)
        return np.lib.format.read_array(buffer)


def write_model(path: Path, model: Model, permission_sources: Iterable[Path] = ()) -> None:
    """Write `model`, which must have references, atomically to `path` in the current format.

    The file is no more readable than any of `permission_sources`.
    """
    with open_atomic_writer(path, permission_sources) as file, zipfile.ZipFile(file, "w") as archive:
        _write_members(archive, model, directory="")
        if model.fallback:
            _write_members(archive, model.fallback, directory=schema.FALLBACK_DIRECTORY)


def read_model(path: Path, *, include_fallback: bool = False) -> Model:
    """Read and validate the model at `path`, which may have any released format.

    A model that will be written again must be read with `include_fallback`, which takes twice as long.
    """
    with open_for_reading(path) as file:
        try:
            with zipfile.ZipFile(file) as archive:
                _validate_archive_size(path, archive)
                return _read_members(path, _MemberReader(archive), include_fallback=include_fallback)
        except Exception as error:  # zipfile, NumPy and OpenVINO raise many exception types for a damaged file.
            if isinstance(error, RuntimeError) and _ALLOCATION_FAILURE_PATTERN.search(str(error)):
                raise MemoryError from error
            if not _indicates_damage(error):
                raise  # open_for_reading() reports a lack of memory or a failed read.
            problem = "the file is not a SignSpot model, or is damaged"
            if isinstance(error, InvalidModelError):
                problem += f" ({error})"
            raise SignSpotError(path, problem, _INVALID_FILE_REMEDY) from error


def read_model_or_pretrained(path: str | PathLike[str] | None) -> Model:
    """Return the model at `path`, or the pretrained model if `path` is None."""
    return Model.from_pretrained() if path is None else read_model(Path(path))


def _indicates_damage(error: Exception) -> bool:
    if isinstance(error, OSError):
        # A damaged offset makes zipfile seek to an invalid position.
        return error.errno in (None, errno.EINVAL)
    return not isinstance(error, SignSpotError | MemoryError | ImportError)


def _write_members(archive: zipfile.ZipFile, model: Model, *, directory: str) -> None:
    glosses = sorted(count_glosses(model.references))
    manifest = schema.encode_json(_build_manifest(model, glosses))
    archive.writestr(directory + schema.MANIFEST_MEMBER, manifest, zipfile.ZIP_DEFLATED)
    archive.writestr(directory + GRAPH_FILE, model.encoder.graph)
    archive.writestr(directory + WEIGHTS_FILE, model.encoder.weights)
    archive.writestr(directory + BOUNDARY_GRAPH_FILE, model.boundary_network.graph)
    archive.writestr(directory + BOUNDARY_WEIGHTS_FILE, model.boundary_network.weights)
    for member_name, array in _build_arrays(model.references, glosses).items():
        with archive.open(directory + member_name, "w") as member:
            np.save(member, array)


def _read_members(path: Path, reader: _MemberReader, *, include_fallback: bool) -> Model:
    manifest = _read_manifest(path, reader)
    model = _build_model(manifest, reader)
    validate_model(model)
    if not (include_fallback and manifest.has_fallback):
        return model
    fallback_reader = replace(reader, directory=schema.FALLBACK_DIRECTORY)
    return replace(model, fallback=_read_members(path, fallback_reader, include_fallback=False))


def _build_manifest(model: Model, glosses: list[str]) -> schema.Manifest:
    index_by_source = {source: index for index, source in enumerate(model.used_sources)}
    return schema.Manifest(
        format_version=schema.FORMAT_VERSION,
        recipe=model.recipe,
        feature_set=model.feature_set,
        pooling=schema.StoredPooling.from_weights(model.encoder.pooling),
        feature_scaler=schema.StoredScaler.from_scaler(model.feature_scaler) if model.feature_scaler else None,
        calibrations=schema.StoredCalibrations(
            spotting=schema.StoredCalibration.from_calibration(model.spotting_calibration),
            segments=schema.StoredCalibration.from_calibration(model.segment_calibration),
        ),
        threshold=model.threshold,
        match_distance=model.match_distance,
        glosses=glosses,
        signs=[schema.StoredSign.from_sign(sign, is_listed=sign.gloss in model.listed_glosses) for sign in model.signs],
        references=[_count_rows(references, index_by_source[references.source]) for references in model.references],
        used_sources=[schema.StoredSource.from_source(source) for source in model.used_sources],
        trained_on_indices=[index_by_source[source] for source in model.trained_on],
        test_sources=[schema.StoredSource.from_source(source) for source in model.test_sources],
        test_signers=model.test_signers,
        withdrawals=schema.StoredWithdrawalList.from_list(model.withdrawals) if model.withdrawals.entries else None,
        has_fallback=model.fallback is not None,
        held_out_score=model.held_out_score,
    )


def _count_rows(references: References, source_index: int) -> schema.StoredReferences:
    boundary_weights = references.boundary_weights
    samples = references.calibration_samples
    return schema.StoredReferences(
        source_index=source_index,
        token_count=len(references.glosses),
        boundary_weights_count=1 if boundary_weights else UNSET,
        spotting_sample_count=len(samples.spottings) if samples else UNSET,
        segment_sample_count=len(samples.segments) if samples else UNSET,
        boundary_frame_count=boundary_weights.frame_count if boundary_weights else UNSET,
    )


def _build_arrays(all_references: Sequence[References], glosses: list[str]) -> dict[str, np.ndarray]:
    """Return the arrays to store by member name, in the order in which they are written."""
    label_by_gloss = {gloss: label for label, gloss in enumerate(glosses)}
    labels = [label_by_gloss[gloss] for references in all_references for gloss in references.glosses]
    vectors = [references.vectors for references in all_references]
    frame_counts = [references.frame_counts for references in all_references]
    optional_rows: dict[str, list[np.ndarray]] = {
        name: [np.empty((0, *row_shape))] for name, row_shape in _OPTIONAL_ROW_SHAPES.items()
    }
    for references in all_references:
        if references.boundary_weights:
            optional_rows[schema.BOUNDARY_WEIGHTS_MEMBER].append(references.boundary_weights.weights[None])
        if references.calibration_samples:
            optional_rows[schema.SPOTTING_SAMPLES_MEMBER].append(references.calibration_samples.spottings)
            optional_rows[schema.SEGMENT_SAMPLES_MEMBER].append(references.calibration_samples.segments)
    return {
        schema.VECTORS_MEMBER: np.concatenate(vectors, dtype=np.float16),
        schema.LABELS_MEMBER: np.array(labels, np.int32),
        schema.FRAME_COUNTS_MEMBER: np.concatenate(frame_counts, dtype=np.int32),
        **{
            name: np.concatenate(rows, dtype=_OPTIONAL_DTYPES.get(name, np.float32))
            for name, rows in optional_rows.items()
        },
    }


def _validate_archive_size(path: Path, archive: zipfile.ZipFile) -> None:
    uncompressed_bytes = sum(member.file_size for member in archive.infolist())
    if uncompressed_bytes > MAX_UNCOMPRESSED_GIB * 2**30:
        problem = f"the uncompressed model exceeds the limit of {MAX_UNCOMPRESSED_GIB} GiB"
        raise SignSpotError(path, problem, "Create the model again from fewer recordings")
    if uncompressed_bytes > MAX_COMPRESSION_RATIO * path.stat().st_size:
        problem = f"the uncompressed model exceeds the limit of {MAX_COMPRESSION_RATIO} times the file size"
        raise SignSpotError(path, problem, "Create the model again")


def _read_manifest(path: Path, reader: _MemberReader) -> schema.Manifest:
    """Return the manifest, migrated to the current format."""
    content = json.loads(reader.read_member(schema.MANIFEST_MEMBER))  # See schema.encode_json().
    header = msgspec.convert(content, schema.ManifestHeader)
    version = header.format_version
    if version > schema.FORMAT_VERSION:
        problem = f"the model has format {version}, but this release reads formats up to {schema.FORMAT_VERSION}"
        raise SignSpotError(path, problem, _UPGRADE_REMEDY)
    if not (header.recipe and header.feature_set):
        raise InvalidModelError(f"{schema.MANIFEST_MEMBER} does not name a recipe and a feature set")
    if header.feature_set not in _FEATURE_SETS_BY_RECIPE.get(header.recipe, ()):
        problem = f"this release does not support recipe {header.recipe!r} with features {header.feature_set!r}"
        raise SignSpotError(path, problem, _UPGRADE_REMEDY)
    return migrate_manifest(msgspec.convert(content, schema.Manifest))


def _build_model(manifest: schema.Manifest, reader: _MemberReader) -> Model:
    if manifest.pooling is UNSET or manifest.trained_on_indices is UNSET:
        raise InvalidModelError(f"{schema.MANIFEST_MEMBER} lacks a key of format {manifest.format_version}")
    used_sources = tuple(stored.to_source() for stored in manifest.used_sources)
    signs = [stored.to_sign() for stored in manifest.signs]
    listed_signs = [sign for sign, stored in zip(signs, manifest.signs, strict=True) if stored.is_listed and sign.names]
    encoder = Encoder(
        graph=reader.read_member(GRAPH_FILE),
        weights=reader.read_member(WEIGHTS_FILE),
        pooling=manifest.pooling.to_weights(),
    )
    return Model(
        recipe=manifest.recipe,
        feature_set=manifest.feature_set,
        encoder=_prefer_bundled(encoder, load_pretrained_encoder()),
        boundary_network=_read_boundary_network(manifest, reader),
        spotting_calibration=manifest.calibrations.spotting.to_calibration(),
        segment_calibration=manifest.calibrations.segments.to_calibration(),
        threshold=manifest.threshold,
        match_distance=manifest.match_distance,
        held_out_score=manifest.held_out_score,
        feature_scaler=manifest.feature_scaler.to_scaler() if manifest.feature_scaler else None,
        references=_read_references(manifest, reader, used_sources),
        signs=tuple(signs),
        listed_glosses=frozenset(sign.gloss for sign in listed_signs),
        used_sources=used_sources,
        trained_on=tuple(used_sources[index] for index in manifest.trained_on_indices),
        test_sources=tuple(stored.to_source() for stored in manifest.test_sources),
        test_signers=manifest.test_signers,
        withdrawals=manifest.withdrawals.to_list() if manifest.withdrawals else WithdrawalList(),
    )


def _read_boundary_network(manifest: schema.Manifest, reader: _MemberReader) -> BoundaryNetwork:
    if manifest.format_version < schema.FIRST_BOUNDARY_NETWORK_VERSION:
        return load_pretrained_boundary_network()
    network = BoundaryNetwork(reader.read_member(BOUNDARY_GRAPH_FILE), reader.read_member(BOUNDARY_WEIGHTS_FILE))
    return _prefer_bundled(network, load_pretrained_boundary_network())


def _prefer_bundled[N](network: N, bundled_network: N) -> N:
    """Return `bundled_network` if `network` is a copy of it, because it is already compiled."""
    return bundled_network if network == bundled_network else network


def _read_references(
    manifest: schema.Manifest, reader: _MemberReader, used_sources: Sequence[Source]
) -> tuple[References, ...]:
    entries = manifest.references
    token_counts = [entry.token_count for entry in entries]
    weights_counts = [entry.boundary_weights_count or 0 for entry in entries]
    spotting_counts = [entry.spotting_sample_count or 0 for entry in entries]
    segment_counts = [entry.segment_sample_count or 0 for entry in entries]
    vectors = _read_rows(reader, schema.VECTORS_MEMBER, token_counts)
    labels = _read_rows(reader, schema.LABELS_MEMBER, token_counts)
    frame_counts = _read_rows(reader, schema.FRAME_COUNTS_MEMBER, token_counts)
    weights = _read_rows(reader, schema.BOUNDARY_WEIGHTS_MEMBER, weights_counts)
    spotting_samples = _read_rows(reader, schema.SPOTTING_SAMPLES_MEMBER, spotting_counts)
    segment_samples = _read_rows(reader, schema.SEGMENT_SAMPLES_MEMBER, segment_counts)
    glosses = [normalize_text(gloss) for gloss in manifest.glosses]

    all_references = []
    for index, entry in enumerate(entries):
        spottings = migrate_spotting_samples(spotting_samples[index], manifest.format_version)
        samples = CalibrationSamples(spottings, segment_samples[index])
        references = References(
            source=used_sources[entry.source_index],
            vectors=vectors[index],
            glosses=[glosses[label] for label in labels[index].tolist()],
            frame_counts=frame_counts[index],
            boundary_weights=_build_boundary_weights(weights[index], entry.boundary_frame_count),
            calibration_samples=None if entry.spotting_sample_count is UNSET else samples,
        )
        all_references.append(references)
    return tuple(all_references)


def _build_boundary_weights(rows: np.ndarray, frame_count: int | UnsetType) -> BoundaryWeights | None:
    if not len(rows):
        return None
    if frame_count is UNSET:
        raise InvalidModelError("boundary weights have no frame count")
    return BoundaryWeights(rows[0], max(1, frame_count))


def _read_rows(reader: _MemberReader, member_name: str, row_counts: list[int]) -> list[np.ndarray]:
    """Return an array member split into each source's `row_counts`. An optional member without rows may be absent."""
    row_shape = _OPTIONAL_ROW_SHAPES.get(member_name)
    if row_shape and not any(row_counts):
        return [np.empty((0, *row_shape), np.float32)] * len(row_counts)
    array = reader.read_array(member_name)
    expected_shape = (sum(row_counts), *(row_shape or array.shape[1:]))
    if array.shape != expected_shape:
        raise InvalidModelError(f"{member_name} has shape {array.shape}, expected {expected_shape}")
    if not len(array):
        raise InvalidModelError(f"{member_name} is empty")
    return np.split(array, np.cumsum(row_counts)[:-1])
