"""This module states every stored name: the members and manifest keys of a model file, and the keys of heads.json.

Each field gives its JSON key explicitly, and keys are written in field order. A change to either is a new format.
An older format differs only in lacking the keys that are marked below, the boundary network before format 4, the
fallback model before format 3, and the last three array members in format 1. Formats 2 and 3 have the weights of a
linear boundary model in BOUNDARY_WEIGHTS_MEMBER.
"""

import dataclasses
import json
from typing import Self

import msgspec
import numpy as np
from msgspec import UNSET, Struct, UnsetType, field

from elan_signspot.core.intervals import Span
from elan_signspot.core.lexicon import Sign, normalize_text
from elan_signspot.embedding.encoder import PoolingWeights
from elan_signspot.models.calibration import Calibration
from elan_signspot.models.feature_scaler import FeatureScaler
from elan_signspot.models.sources import Source
from elan_signspot.models.withdrawals import Withdrawal, WithdrawalList, WithdrawnPassage

FORMAT_VERSION = 4
FIRST_BOUNDARY_NETWORK_VERSION = 4

# A model file has these members besides the two files of each network. Each array concatenates the rows of all
# sources, and the manifest's `references` give each source's row count.
MANIFEST_MEMBER = "manifest.json"
VECTORS_MEMBER = "vectors.npy"
LABELS_MEMBER = "labels.npy"
FRAME_COUNTS_MEMBER = "frames.npy"
BOUNDARY_WEIGHTS_MEMBER = "boundaries.npy"
SPOTTING_SAMPLES_MEMBER = "spottings.npy"
SEGMENT_SAMPLES_MEMBER = "segments.npy"
# The members of a fallback model have the same names, in this directory.
FALLBACK_DIRECTORY = "fallback/"

# With `float` alone, a stored 0 would be written back as 0.0.
type Number = int | float
# The start and the end of each interval, in milliseconds.
type StoredIntervals = tuple[tuple[int, int], ...]


class StoredPooling(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """This is the stored form of `PoolingWeights`."""

    delta_weight: Number = field(name="change")
    input_weight: Number = field(name="raw")
    input_delta_weight: Number = field(name="raw_change")

    @classmethod
    def from_weights(cls, weights: PoolingWeights) -> Self:
        """Convert `weights` for writing."""
        return cls(
            delta_weight=weights.delta_weight,
            input_weight=weights.input_weight,
            input_delta_weight=weights.input_delta_weight,
        )

    def to_weights(self) -> PoolingWeights:
        """Return the weights that this record stores."""
        return PoolingWeights(
            delta_weight=self.delta_weight, input_weight=self.input_weight, input_delta_weight=self.input_delta_weight
        )


# Format 1 stores no pooling weights, and its vectors were all pooled with these.
FORMAT_1_POOLING = StoredPooling(delta_weight=0.03, input_weight=0.06, input_delta_weight=0.05)


class StoredScaler(Struct, frozen=True, kw_only=True):
    """This is the stored form of `FeatureScaler`."""

    mean: list[float] = field(name="mean")
    std: list[float] = field(name="spread")

    @classmethod
    def from_scaler(cls, scaler: FeatureScaler) -> Self:
        """Convert `scaler` for writing."""
        return cls(mean=scaler.mean.tolist(), std=scaler.std.tolist())

    def to_scaler(self) -> FeatureScaler:
        """Return the scaler that this record stores. Raise ValueError if the two lists differ in length."""
        mean, std = np.array([self.mean, self.std], np.float32)
        return FeatureScaler(mean, std)


class StoredCalibration(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """This is the stored form of `Calibration`, whose Python field names it shares. Format 1 lacks the last three."""

    intercept: Number = field(name="offset")
    score: Number = field(name="score")
    log_softmax: Number = field(name="lead")
    length_penalty: Number = field(name="length_misfit", default=0)
    log_length: Number = field(name="log_frames", default=0)
    log_motion_energy: Number = field(name="log_effort", default=0)
    log_count: Number = field(name="log_count", default=0)
    boundary_log_probability: Number = field(name="edges", default=0)
    is_duplicate: Number = field(name="echo", default=0)

    @classmethod
    def from_calibration(cls, calibration: Calibration) -> Self:
        """Convert `calibration` for writing."""
        return cls(**dataclasses.asdict(calibration))

    def to_calibration(self) -> Calibration:
        """Return the calibration that this record stores."""
        return Calibration(**msgspec.structs.asdict(self))


class StoredCalibrations(Struct, frozen=True, kw_only=True):
    """A model has one calibration for spotted spans and one for segments that the user provides."""

    spotting: StoredCalibration = field(name="spotting")
    segments: StoredCalibration = field(name="segments")


class StoredSign(Struct, frozen=True, kw_only=True):
    """This is the stored form of `Sign`. Format 2 lacks the last key, and format 1 the last three."""

    id: str = field(name="id")
    names: dict[str, str] = field(name="names")
    phonology: tuple[str, ...] = field(name="phonology", default=())
    homonyms: tuple[str, ...] = field(name="homonyms", default=())
    is_listed: bool = field(name="listed", default=True)
    """Whether the sign is among the model's `listed_glosses`."""

    @classmethod
    def from_sign(cls, sign: Sign, *, is_listed: bool) -> Self:
        """Convert `sign` for writing."""
        return cls(
            id=sign.id, names=dict(sign.names), phonology=sign.phonology, homonyms=sign.homonyms, is_listed=is_listed
        )

    def to_sign(self) -> Sign:
        """Return the sign that this record stores, with its text normalized because it may be written to an EAF."""
        return Sign(
            id=normalize_text(self.id),
            names={normalize_text(language): normalize_text(name) for language, name in self.names.items()},
            phonology=tuple(map(normalize_text, self.phonology)),
            homonyms=tuple(map(normalize_text, self.homonyms)),
            is_listed=False,
        )


class StoredSource(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """This is the stored form of `Source`. Formats 1 and 2 lack the last two keys."""

    recording: str = field(name="recording")
    participant: str = field(name="participant")
    media_digest: str = field(name="media_digest")
    ngram_hashes: list[int] = field(name="runs")
    intervals: StoredIntervals = field(name="intervals", default=())
    path_digest: str = field(name="path_digest", default="")

    @classmethod
    def from_source(cls, source: Source) -> Self:
        """Convert `source` for writing."""
        return cls(
            recording=source.recording,
            participant=source.participant,
            media_digest=source.media_digest,
            ngram_hashes=sorted(source.ngram_hashes),
            intervals=_store_intervals(source.intervals),
            path_digest=source.path_digest,
        )

    def to_source(self) -> Source:
        """Return the source that this record stores."""
        return Source(
            recording=self.recording,
            participant=self.participant,
            media_digest=self.media_digest,
            ngram_hashes=frozenset(self.ngram_hashes),
            intervals=_load_intervals(self.intervals),
            path_digest=self.path_digest,
        )


class StoredWithdrawal(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """This is the stored form of `Withdrawal`."""

    is_signer: bool = field(name="is_signer")
    name_keys: list[str] = field(name="name_keys")
    gloss_keys: list[str] = field(name="gloss_keys")
    passages: list[tuple[str, StoredIntervals]] = field(name="passages")

    @classmethod
    def from_withdrawal(cls, withdrawal: Withdrawal) -> Self:
        """Convert `withdrawal` for writing."""
        return cls(
            is_signer=withdrawal.is_signer,
            name_keys=sorted(withdrawal.name_keys),
            gloss_keys=sorted(withdrawal.gloss_keys),
            passages=sorted((key, _store_intervals(intervals)) for key, intervals in withdrawal.passages),
        )

    def to_withdrawal(self) -> Withdrawal:
        """Return the withdrawal that this record stores."""
        return Withdrawal(
            is_signer=self.is_signer,
            name_keys=frozenset(self.name_keys),
            gloss_keys=frozenset(self.gloss_keys),
            passages=frozenset(WithdrawnPassage(key, _load_intervals(intervals)) for key, intervals in self.passages),
        )


class StoredWithdrawalList(Struct, frozen=True, kw_only=True):
    """This is the stored form of `WithdrawalList`."""

    salt: str = field(name="salt")
    entries: list[StoredWithdrawal] = field(name="entries")

    @classmethod
    def from_list(cls, withdrawals: WithdrawalList) -> Self:
        """Convert `withdrawals` for writing."""
        entries = [StoredWithdrawal.from_withdrawal(withdrawal) for withdrawal in withdrawals.entries]
        return cls(salt=withdrawals.salt, entries=entries)

    def to_list(self) -> WithdrawalList:
        """Return the list that this record stores."""
        return WithdrawalList(self.salt, tuple(stored.to_withdrawal() for stored in self.entries))


class StoredReferences(Struct, frozen=True, kw_only=True):
    """This gives one source's row count in each array member. Format 1 has only the first two keys.

    An unset key is omitted. A source without calibration samples has no sample counts, which differs from counts of 0.
    """

    source_index: int = field(name="seen")
    """An index into the manifest's `used_sources`."""
    token_count: int = field(name="tokens")
    boundary_weights_count: int | UnsetType = field(name="boundaries", default=UNSET)
    spotting_sample_count: int | UnsetType = field(name="spottings", default=UNSET)
    segment_sample_count: int | UnsetType = field(name="segments", default=UNSET)
    boundary_frame_count: int | UnsetType = field(name="covered_frames", default=UNSET)
    """The `frame_count` of the boundary weights. It is not a row count."""


class ManifestHeader(Struct, frozen=True, kw_only=True):
    """These keys of manifest.json tell whether this release can read the rest. Every format has the first."""

    format_version: int = field(name="format")
    recipe: str = field(name="recipe", default="")
    feature_set: str = field(name="features", default="")


class Manifest(ManifestHeader, frozen=True, kw_only=True):
    """This is the content of manifest.json. `Model` documents the fields.

    Format 3 lacks the last key, format 2 the last three, and format 1 also those that may be unset.
    """

    pooling: StoredPooling | UnsetType = field(name="pooling", default=UNSET)
    feature_scaler: StoredScaler | None = field(name="standardisation")
    calibrations: StoredCalibrations = field(name="calibration")
    threshold: Number = field(name="threshold")
    match_distance: Number = field(name="match_distance")
    glosses: list[str] = field(name="glosses")
    """The gloss of each label in LABELS_MEMBER."""
    signs: list[StoredSign] = field(name="lexicon")
    references: list[StoredReferences] = field(name="references")
    used_sources: list[StoredSource] = field(name="seen")
    trained_on_indices: list[int] | UnsetType = field(name="trained_on", default=UNSET)
    """Indices into `used_sources`."""
    test_sources: list[StoredSource] = field(name="test_list")
    test_signers: tuple[str, ...] = field(name="test_signers")
    withdrawals: StoredWithdrawalList | None = field(name="withdrawals", default=None)
    has_fallback: bool = field(name="has_fallback", default=False)
    held_out_score: float | None = field(name="held_out_score", default=None)


class StoredHeads(Struct, frozen=True, kw_only=True):
    """This is the content of heads.json, the stored form of `DefaultHeads`."""

    spotting_calibration: StoredCalibration = field(name="spotting")
    segment_calibration: StoredCalibration = field(name="segments")
    training_media_digests: list[str] = field(name="training_media")


def encode_json(record: Struct) -> bytes:
    """Return `record` as ASCII JSON. NumPy scalars are written as Python's.

    This uses the `json` module because msgspec's codec rejects the surrogates in an undecodable file name.
    """
    return json.dumps(msgspec.to_builtins(record, enc_hook=np.generic.item)).encode()


def _store_intervals(intervals: tuple[Span, ...]) -> StoredIntervals:
    return tuple((interval.start_ms, interval.end_ms) for interval in intervals)


def _load_intervals(stored: StoredIntervals) -> tuple[Span, ...]:
    return tuple(Span(start_ms, end_ms) for start_ms, end_ms in stored)
