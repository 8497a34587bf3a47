"""Read the isolated signs on which the encoder is pretrained.

Each data set is a directory with `clips.csv` and the `.npz` shards that it refers to. docs/model-card.md describes
the layout.
"""

import csv
import io
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray

from elan_signspot.core.arrays import Bools, Floats, Ints
from elan_signspot.core.errors import SignSpotError
from elan_signspot.features.activity import MIN_ACTIVE_FRAMES, find_active_frames, is_left_dominant
from elan_signspot.features.skeleton import HANDS, SHOULDERS, Skeleton, mirror_skeleton, normalize_landmarks
from elan_signspot.runtime.files import read_bytes

# For clips that state no aspect ratio. It lies between 4:3 and 16:9.
DEFAULT_ASPECT_RATIO = 1.5
# Where an idle hand stays during conversation, in shoulder widths below the shoulders.
MIN_IDLE_HAND_Y = 0.25
MAX_IDLE_HAND_Y = 1.1


@dataclass(frozen=True, eq=False)
class IsolatedSigns:
    """Holds right-dominant clips, concatenated. The sign of clip `i` is `frames[starts[i]:ends[i]]`."""

    frames: Skeleton
    starts: Ints
    ends: Ints
    labels: Ints
    """Each clip's index into `glosses`."""
    signers: NDArray[np.str_]
    """Each clip's signer; empty if unknown."""
    glosses: list[str]

    @cached_property
    def idle_hand_frames(self) -> Ints:
        """Return the indices of the frames whose left wrist is at the height of an idle hand in conversation."""
        wrist_y = self.frames[:, HANDS.start].imag
        return np.flatnonzero((wrist_y > MIN_IDLE_HAND_Y) & (wrist_y < MAX_IDLE_HAND_Y))

    def select_glosses(self, is_selected: Bools) -> Self:
        """Keep the clips of the glosses for which `is_selected` (gloss_count,) is true. Labels are not renumbered."""
        clip_mask = is_selected[self.labels]
        return replace(
            self,
            starts=self.starts[clip_mask],
            ends=self.ends[clip_mask],
            labels=self.labels[clip_mask],
            signers=self.signers[clip_mask],
        )


@dataclass(frozen=True, eq=False)
class _Clip:
    gloss: str
    signer: str
    skeleton: Skeleton


def read_isolated_signs(directory: Path) -> IsolatedSigns:
    """Read each data set in `directory` that is not part of another. Its name is prefixed to its glosses."""
    rows_by_table = {path: _read_rows(path) for path in sorted(directory.glob("*/clips.csv"))}
    clips = [clip for path in _select_tables(rows_by_table) for clip in _read_clips(path, rows_by_table[path])]
    if not clips:
        problem = "no subdirectory has a clips.csv that lists a usable clip"
        raise SignSpotError(directory, problem, "Pass the directory that contains the data sets of isolated signs")
    glosses, labels = np.unique([clip.gloss for clip in clips], return_inverse=True)
    lengths = np.array([len(clip.skeleton) for clip in clips])
    return IsolatedSigns(
        frames=np.concatenate([clip.skeleton for clip in clips]),
        starts=lengths.cumsum() - lengths,
        ends=lengths.cumsum(),
        labels=labels,
        signers=np.array([clip.signer for clip in clips]),
        glosses=glosses.tolist(),
    )


def select_training_rows(rows: list[dict[str, str]]) -> list[dict[str, str]]:
    """Drop the `rows` of clips.csv that are duplicates, are reserved, or have a reserved duplicate under any gloss."""
    reserved_clips = {row["same_as"] or row["clip"] for row in rows if row["reserved"] == "1"}
    return [row for row in rows if not row["same_as"] and row["clip"] not in reserved_clips]


def _read_rows(table_path: Path) -> list[dict[str, str]]:
    return list(csv.DictReader(read_bytes(table_path).decode("utf-8-sig").splitlines()))


def _select_tables(rows_by_table: Mapping[Path, list[dict[str, str]]]) -> list[Path]:
    """Return the tables, except those of which most clips occur in a larger one with the same name and gloss."""
    clips_by_table = {path: {(row["clip"], row["gloss"]) for row in rows} for path, rows in rows_by_table.items()}
    return [
        path
        for path, clips in clips_by_table.items()
        if not any(len(other) > len(clips) and 2 * len(other & clips) > len(clips) for other in clips_by_table.values())
    ]


def _read_clips(table_path: Path, rows: list[dict[str, str]]) -> Iterator[_Clip]:
    """Yield the usable clips that the `rows` of `table_path` list, right-dominant and trimmed of rest."""

    @cache
    def load_shard(name: str) -> Floats:
        return np.load(io.BytesIO(read_bytes(table_path.parent / name)))["points"]

    for row in select_training_rows(rows):
        aspect_ratio = float(row["aspect"] or row["aspect_guess"] or DEFAULT_ASPECT_RATIO)
        stored_points = load_shard(row["shard"])[int(row["offset"]) :][: int(row["frames"])]
        points = stored_points * np.array([aspect_ratio, 1], np.float32)
        if not np.isfinite(points[:, SHOULDERS]).all(axis=(1, 2)).any():
            continue
        skeleton = normalize_landmarks(points)
        if is_left_dominant(skeleton):
            skeleton = mirror_skeleton(skeleton)
        sign = skeleton[find_active_frames(skeleton)]
        if len(sign) >= MIN_ACTIVE_FRAMES:
            yield _Clip(gloss=f"{table_path.parent.name}/{row['gloss']}", signer=row.get("signer", ""), skeleton=sign)
