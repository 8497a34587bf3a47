"""This module describes the people in a video or `.pose` file, so that the user can choose among them."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from elan_signspot.core.recording import ImageRegion

# A wrist is raised if it is less than this many shoulder widths below the shoulders.
RAISED_WRIST_Y = 0.9
# Signing stays within these offsets from the face, in shoulder widths: left, top, right and bottom.
REGION_MARGINS = (-2.2, -1.5, 2.2, 3.0)
# Two people whose shoulder widths differ by a larger factor are not both signers of the recording.
MAX_SIZE_RATIO = 1.6

# A suggested region is rounded outward to multiples of the reciprocal of this.
_REGION_STEP_COUNT = 100


@dataclass(frozen=True)
class Person:
    """This is where one person usually is. A position is a complex number, x + iy."""

    face_center: complex
    shoulder_width_px: float
    activity: float
    """The fraction of the frames in which a hand is raised."""


def are_side_by_side(first: Person, second: Person) -> bool:
    """Return whether two people have similar sizes, and are further apart horizontally than vertically."""
    offset = second.face_center - first.face_center
    widths_px = (first.shoulder_width_px, second.shoulder_width_px)
    return max(widths_px) < MAX_SIZE_RATIO * min(widths_px) and abs(offset.real) > abs(offset.imag)


def suggest_region(person: Person, people: Iterable[Person], image_size_px: complex) -> ImageRegion:
    """Return a region that selects `person`, because it contains the face of none of the other `people`."""
    center = person.face_center
    left, top, right, bottom = (person.shoulder_width_px * margin for margin in REGION_MARGINS)
    for other_person in people:
        half_offset = (other_person.face_center - center) / 2
        if other_person == person:
            continue
        if abs(half_offset.real) >= abs(half_offset.imag):
            left, right = _limit_interval(left, right, half_offset.real)
        else:
            top, bottom = _limit_interval(top, bottom, half_offset.imag)
    left, right = _to_fractions(center.real + left, center.real + right, image_size_px.real)
    top, bottom = _to_fractions(center.imag + top, center.imag + bottom, image_size_px.imag)
    return ImageRegion(left=left, top=top, right=right, bottom=bottom)


def describe_other_people(media_name: str, regions: Sequence[ImageRegion]) -> list[str]:
    """Return one message for each person in `media_name` who is not tracked, given the `regions` that select them."""
    subject = "a second person" if len(regions) == 1 else "another person"
    return [
        f"{media_name} shows {subject} {_describe_position(region)}, who is not tracked. "
        f"To track them instead, pass --signer-region {region}."
        for region in regions
    ]


def _limit_interval(start: float, end: float, limit: float) -> tuple[float, float]:
    """Return the part of an interval around 0 that does not extend past `limit`."""
    return (max(start, limit), end) if limit < 0 else (start, min(end, limit))


def _to_fractions(start_px: float, end_px: float, length_px: float) -> tuple[float, float]:
    start_step = min(max(math.floor(start_px / length_px * _REGION_STEP_COUNT), 0), _REGION_STEP_COUNT - 1)
    end_step = min(max(math.ceil(end_px / length_px * _REGION_STEP_COUNT), start_step + 1), _REGION_STEP_COUNT)
    return start_step / _REGION_STEP_COUNT, end_step / _REGION_STEP_COUNT


def _describe_position(region: ImageRegion) -> str:
    row = ("top", "", "bottom")[int(3 * (region.top + region.bottom) / 2)]
    column = ("left", "", "right")[int(3 * (region.left + region.right) / 2)]
    return f"at the {row} {column}".replace("  ", " ").rstrip() if row or column else "in the middle"
