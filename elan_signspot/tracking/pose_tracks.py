"""This module finds the people in a `.pose` file, and reads the track of one of them."""

from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from elan_signspot.core.errors import SignSpotError
from elan_signspot.core.recording import ImageRegion, Media, Side
from elan_signspot.core.track import LEFT_SHOULDER, LEFT_WRIST, NOSE, RIGHT_SHOULDER, RIGHT_WRIST, Track
from elan_signspot.formats.pose import PoseReader
from elan_signspot.formats.pose_units import CoordinateUnit
from elan_signspot.tracking.people import RAISED_WRIST_Y, Person, are_side_by_side, suggest_region
from elan_signspot.tracking.roi import Points

# Someone who is detected for a shorter time, and in a smaller fraction of the frames, is a false positive.
_MIN_PRESENCE_S = 1
_MIN_PRESENCE_FRACTION = 0.25
# If a slot's shoulders move by more shoulder widths from one detection to the next, it holds another person.
_MAX_STEP = 1
# A face is this many shoulder widths above the shoulders.
_FACE_HEIGHT = 0.5
# Without an image size, the image is taken to extend this many shoulder widths beyond the faces.
_IMAGE_MARGIN = 2


@dataclass(frozen=True)
class PosePerson(Person):
    """This is a person in a `.pose` file. Positions are relative to the top left corner of the image."""

    index: int


class PoseScene:
    """A scene holds the people of the `.pose` file at `path`."""

    def __init__(self, path: Path) -> None:
        self.reader = PoseReader(path)

    @cached_property
    def person_by_side(self) -> dict[Side, PosePerson]:
        """Return the most active person and then a signer beside them, or nothing if there is no such pair."""
        if self.reader.file.slot_count == 1 or not self._survey.people:
            return {}
        main_person, *other_people = self._survey.people
        for person in other_people:
            if are_side_by_side(main_person, person):
                is_main_left = main_person.face_center.real < person.face_center.real
                sides = [Side.LEFT, Side.RIGHT] if is_main_left else [Side.RIGHT, Side.LEFT]
                return dict(zip(sides, [main_person, person], strict=True))
        return {}

    def read_track(self, media: Media) -> Track:
        """Return the track of the person on the side or in the region of `media`, or else of the most active one."""
        slots = None
        if self.reader.file.slot_count > 1 or media.region:
            person = self._select_person(media)
            slots = self._survey.slots[:, person.index] if person else None
        track = self.reader.read_track(slots)
        return Track(track.points_px, media.build_digest(track.media_digest))

    def list_other_people(self, region: ImageRegion | None) -> list[ImageRegion]:
        """Return a region for each person in `region`, or in the file, whom no side selects and who is less active."""
        if self.reader.file.slot_count == 1:
            return []
        signers = [] if region else self.person_by_side.values()
        return [self._suggest_region(person) for person in self._list_people(region)[1:] if person not in signers]

    def _select_person(self, media: Media) -> PosePerson | None:
        if media.side and not media.region and self.person_by_side:
            return self.person_by_side[media.side]
        people = self._list_people(media.region)
        if self._survey.people and not people:
            regions = " or ".join(str(self._suggest_region(person)) for person in self._survey.people)
            problem = f"no signer is visible in the region {media.region}"
            raise SignSpotError(media.path, problem, f"Pass --signer-region {regions}")
        return people[0] if people else None

    def _list_people(self, region: ImageRegion | None) -> list[PosePerson]:
        size_px = self._survey.image_size_px
        return [
            person
            for person in self._survey.people
            if region is None
            or (
                region.left <= np.clip(person.face_center.real / size_px.real, 0, 1) <= region.right
                and region.top <= np.clip(person.face_center.imag / size_px.imag, 0, 1) <= region.bottom
            )
        ]

    def _suggest_region(self, person: PosePerson) -> ImageRegion:
        return suggest_region(person, self._survey.people, self._survey.image_size_px)

    @cached_property
    def _survey(self) -> _Survey:
        return _survey_people(self.reader)


def read_pose_track(media: Media) -> Track:
    """Return the track of the signer that `media`, which is a `.pose` file, selects."""
    return PoseScene(media.path).read_track(media)


@dataclass(frozen=True, eq=False)
class _Survey:
    people: list[PosePerson]
    """They are ordered by decreasing activity."""
    slots: NDArray[np.intp]
    """The slot of each person in each frame, or -1 if they are absent, shape (frame_count, person_count)."""
    image_size_px: complex


def _survey_people(reader: PoseReader) -> _Survey:
    points_xy = reader.read_points([NOSE, LEFT_SHOULDER, RIGHT_SHOULDER, LEFT_WRIST, RIGHT_WRIST])
    noses, left_shoulders, right_shoulders, *wrists = np.moveaxis(points_xy.view(np.complex64)[..., 0], 2, 0)
    widths = abs(left_shoulders - right_shoulders)
    centers = np.where(widths > 0, (left_shoulders + right_shoulders) / 2, np.nan)
    faces = np.where(np.isfinite(noses), noses, centers - 1j * _FACE_HEIGHT * widths)
    is_raised = np.fmin(*np.imag(wrists)) - centers.imag < RAISED_WRIST_Y * widths

    min_frame_count = max(1, min(_MIN_PRESENCE_S * reader.rate_hz, _MIN_PRESENCE_FRACTION * len(centers)))
    slots = _assign_slots(centers, widths, min_frame_count)
    people = []
    for index, person_slots in enumerate(slots.T):
        frames = np.flatnonzero(person_slots >= 0)
        detections = (frames, person_slots[frames])
        face = complex(np.median(faces[detections].real), np.median(faces[detections].imag))
        activity = float(is_raised[detections].sum() / len(centers))
        people.append(PosePerson(face, float(np.median(widths[detections])), activity, index))
    people.sort(key=lambda person: (-person.activity, -person.shoulder_width_px))

    origin, image_size_px = _locate_image(reader, people)
    people = [replace(person, face_center=person.face_center - origin) for person in people]
    return _Survey(people, slots, image_size_px)


def _assign_slots(centers: Points, widths: NDArray[np.floating], min_frame_count: float) -> NDArray[np.intp]:
    """Return each person's slot in each frame, from the shoulders' `centers` and `widths` (frame_count, slot_count).

    OpenPose lists the people of each frame in no particular order. They are then identified by their positions.
    """
    is_detected = np.isfinite(centers)
    detection_counts = is_detected.sum(axis=1)
    person_count = sum(
        int((detection_counts > count).sum() >= min_frame_count) for count in range(is_detected.shape[1])
    )
    frequent_slots = np.flatnonzero(is_detected.sum(axis=0) >= min_frame_count)
    has_jumps = any(
        (abs(np.diff(centers[is_present, slot])) > _MAX_STEP * widths[is_present, slot][1:]).any()
        for slot, is_present in enumerate(is_detected.T)
    )
    if person_count == 0 or (len(frequent_slots) == person_count and not has_jumps):
        return np.where(is_detected[:, frequent_slots], frequent_slots, -1)

    # The people's positions in a typical frame are refined once, by the median of the detections nearest to each.
    count = detection_counts[detection_counts >= person_count].min()
    typical_frames = np.flatnonzero(detection_counts == count)
    typical_frame = typical_frames[len(typical_frames) // 2]
    anchors = centers[typical_frame, is_detected[typical_frame]][:person_count]
    for index, slots in enumerate(_match_anchors(centers, anchors).T):
        positions = centers[slots >= 0, slots[slots >= 0]]
        anchors[index] = complex(np.median(positions.real), np.median(positions.imag))
    slots = _match_anchors(centers, anchors)
    return slots[:, (slots >= 0).any(axis=0)]


def _match_anchors(centers: Points, anchors: Points) -> NDArray[np.intp]:
    """Match the slots of each frame to `anchors` greedily by distance. Return shape (frame_count, anchor_count)."""
    distances = np.nan_to_num(abs(centers[:, :, None] - anchors), nan=np.inf, posinf=np.inf)
    slots = np.full((len(centers), len(anchors)), -1)
    frames = np.arange(len(centers))
    for _ in anchors:
        best_slots, best_anchors = np.divmod(distances.reshape(len(centers), -1).argmin(axis=1), len(anchors))
        is_matched = np.isfinite(distances[frames, best_slots, best_anchors])
        slots[is_matched, best_anchors[is_matched]] = best_slots[is_matched]
        distances[frames, best_slots] = np.inf
        distances[frames, :, best_anchors] = np.inf
    return slots


def _locate_image(reader: PoseReader, people: list[PosePerson]) -> tuple[complex, complex]:
    """Return the image's top left corner and size. If the header's cannot hold `people`, a box around them is used."""
    size = reader.image_size
    if not people:
        return 0, 1 + 1j
    faces = np.array([person.face_center for person in people])
    margin = _IMAGE_MARGIN * max(person.shoulder_width_px for person in people)
    has_image_coordinates = reader.stored_unit is not CoordinateUnit.BODY
    if size and has_image_coordinates and 0 <= faces.real.min() <= faces.real.max() <= size.display_width_px:
        return 0, complex(size.display_width_px, size.height_px)
    top_left = complex(faces.real.min() - margin, faces.imag.min() - margin)
    return top_left, complex(faces.real.max() + margin, faces.imag.max() + margin) - top_left
