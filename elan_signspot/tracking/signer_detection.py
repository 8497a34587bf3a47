"""This module locates the signers in a video's image, from a few sampled frames.

As in `yuv_frame`, a position or a size is a complex number: x + iy, or width + i * height.
"""

import math
from collections.abc import Iterable
from concurrent.futures import Executor
from dataclasses import dataclass, field, replace
from itertools import chain, product

import numpy as np

from elan_signspot.core.recording import ImageRegion
from elan_signspot.core.track import LEFT_WRIST, NOSE, RIGHT_WRIST
from elan_signspot.tracking.landmarker import Body, Face, Landmarker
from elan_signspot.tracking.people import RAISED_WRIST_Y, REGION_MARGINS, Person, are_side_by_side, suggest_region
from elan_signspot.tracking.signer_tracker import HIGH_VISIBILITY
from elan_signspot.tracking.yuv_frame import BoundingBox, YuvFrame

# A person who has a raised hand in this fraction of the frames is signing, so no inset is searched for.
MIN_SIGNING_FRACTION = 0.3
# A wider image may show two people who are both too small for the detector, so it is also searched in two tiles.
MIN_TILING_ASPECT_RATIO = 1.2
_SIDE_TILE_WIDTH_FRACTION = 0.58
# An inset is searched for in up to this many frames, in overlapping tiles.
_MAX_INSET_FRAME_COUNT = 4
# The number of tiles along an edge, per tile size. Above 1, they overlap.
_INSET_TILE_DENSITY = 1.4
_MAX_TILES_PER_SIDE = 16
_FRAMES_PER_NAMING_SEARCH = 3
# A face within this many shoulder widths of a person's mean face position is that person's.
_MAX_FACE_DISTANCE = 0.7
# A face is another person's only if it is at least this many of the larger one's shoulder widths away.
_MIN_FACE_DISTANCE = 0.4
# Someone who is found only in a tile is looked for again in a square of this many of their shoulder widths.
_CONFIRMATION_TILE_SIZE = 4
# A body belongs to a face if its nose is within this many face widths of the face's center.
_MAX_NOSE_DISTANCE = 0.5

_FULL_IMAGE = BoundingBox(left=0, top=0, right=np.inf, bottom=np.inf)


@dataclass(frozen=True)
class SignerRegion:
    """This is the part of the image that one signer occupies."""

    box: BoundingBox
    """The body is detected only inside this box. The hands may leave it."""
    activity: float
    """The fraction of the sampled frames in which a hand is raised."""
    face_center: complex | None = None
    """The usual position of the signer's face, if there are other people from whom to tell the signer."""


@dataclass(frozen=True)
class Scene:
    """A scene lists the people in a video."""

    regions: list[SignerRegion]
    """One region, or two from left to right."""
    other_people: list[ImageRegion]
    """For each person who is not tracked, a region that would select them."""


@dataclass(eq=False)
class _PersonDetections:
    """These are the detections of one person, at most one per sampled frame."""

    face_center_by_frame: dict[int, complex] = field(default_factory=dict)
    shoulder_widths_px: list[float] = field(default_factory=list)
    raised_hand_count: int = 0
    full_image_count: int = 0
    """The number of detections that were made in the full image, without tiling."""

    @property
    def detection_count(self) -> int:
        return len(self.face_center_by_frame)

    @property
    def face_center(self) -> complex:
        return complex(np.mean(list(self.face_center_by_frame.values())))

    @property
    def shoulder_width_px(self) -> float:
        return float(np.median(self.shoulder_widths_px))

    @property
    def activity(self) -> float:
        # Adding 1 discounts a person with few detections.
        return self.raised_hand_count / (self.detection_count + 1)

    def to_person(self) -> Person:
        return Person(self.face_center, self.shoulder_width_px, self.activity)

    def is_seen_beside(self, person: _PersonDetections) -> bool:
        """Return whether a frame shows both faces apart, which proves that they are not one person who has moved."""
        min_distance_px = _MIN_FACE_DISTANCE * max(self.shoulder_width_px, person.shoulder_width_px)
        return any(
            abs(self.face_center_by_frame[frame_index] - person.face_center_by_frame[frame_index]) > min_distance_px
            for frame_index in self.face_center_by_frame.keys() & person.face_center_by_frame.keys()
        )

    def count_shared_frames(self, person: _PersonDetections) -> int:
        return len(self.face_center_by_frame.keys() & person.face_center_by_frame.keys())

    def compute_box(self) -> BoundingBox:
        centers = np.array(list(self.face_center_by_frame.values()))
        face_edges = np.array([centers.real.min(), centers.imag.min(), centers.real.max(), centers.imag.max()])
        left, top, right, bottom = (face_edges + self.shoulder_width_px * np.array(REGION_MARGINS)).tolist()
        return BoundingBox(left=left, top=top, right=right, bottom=bottom)


class SignerDetector:
    """This collects the people in about `expected_frame_count` frames, which should be spread over the video.

    If `search_region` is given, it finds one signer there, and ignores the rest of the image. The tiles of
    a frame are searched concurrently, on `executor`.
    """

    def __init__(
        self,
        landmarker: Landmarker,
        executor: Executor,
        expected_frame_count: int,
        search_region: ImageRegion | None = None,
    ) -> None:
        self._executor = executor
        self._landmarker = landmarker
        self._search_region = search_region
        self._search_box = _FULL_IMAGE
        self._image_size_px = 0j
        self._people: list[_PersonDetections] = []
        self._frame_count = 0
        self._inset_frame_stride = math.ceil(expected_frame_count / _MAX_INSET_FRAME_COUNT)
        self._inset_frames: dict[int, YuvFrame] = {}

    def add_frame(self, frame: YuvFrame) -> None:
        """Detect the people in `frame`."""
        frame_index = self._frame_count
        self._image_size_px = complex(frame.bounds.right, frame.bounds.bottom)
        if self._search_region:
            self._search_box = _scale_region(self._search_region, self._image_size_px)
            frame = frame.crop_to_box(self._search_box)
        bounds = frame.bounds
        self._detect_people(frame_index, frame, [bounds], is_full_image=True)
        if bounds.width > MIN_TILING_ASPECT_RATIO * bounds.height:
            tile_width_px = _SIDE_TILE_WIDTH_FRACTION * bounds.width
            tiles = _make_tiles(bounds, width_px=tile_width_px, height_px=bounds.height, column_count=2, row_count=1)
            self._detect_people(frame_index, frame, tiles)
        if frame_index % self._inset_frame_stride == 0:
            self._inset_frames[frame_index] = frame
        self._frame_count += 1

    def find_scene(self) -> Scene:
        """Return the signers and the other people. If nobody was detected, the region is all that was searched."""
        unsearched_indices = list(self._inset_frames)
        if all(person.raised_hand_count < MIN_SIGNING_FRACTION * self._frame_count for person in self._people):
            self._detect_inset_people(unsearched_indices)
            unsearched_indices = []
        if not self._people:
            return Scene([SignerRegion(self._search_box, activity=0)], other_people=[])
        region_by_signer = self._select_signers()

        # This search only names people. In a short video it would be much of the work, so it takes the middle frames.
        searched_count = max(1, self._frame_count // _FRAMES_PER_NAMING_SEARCH)
        first_index = max(0, (len(unsearched_indices) - searched_count) // 2)
        self._detect_inset_people(unsearched_indices[first_index : first_index + searched_count])
        other_people = [
            person
            for person in list(self._people)  # `_confirm_person` can append to the list.
            if person not in region_by_signer
            and _is_untracked(person, region_by_signer)
            and self._confirm_person(person)
        ]
        people = [person.to_person() for person in (*region_by_signer, *other_people)]
        return Scene(
            regions=[
                replace(region, face_center=signer.face_center if other_people else None)
                for signer, region in region_by_signer.items()
            ],
            other_people=[suggest_region(person.to_person(), people, self._image_size_px) for person in other_people],
        )

    def _select_signers(self) -> dict[_PersonDetections, SignerRegion]:
        """Return the region of the most active person, or those of two signers from left to right."""
        main_person, *other_people = sorted(
            self._people, key=lambda person: (-person.activity, -person.detection_count, -person.shoulder_width_px)
        )
        min_shared_count = min(2, self._frame_count)
        concurrent_people = [
            person for person in other_people if person.count_shared_frames(main_person) >= min_shared_count
        ]
        for person in concurrent_people:
            if self._search_region is None and are_side_by_side(main_person.to_person(), person.to_person()):
                return _split_regions(main_person, person)
        box = self._search_box
        requires_tiling = main_person.full_image_count <= main_person.detection_count / 2
        if concurrent_people or requires_tiling:
            box = main_person.compute_box()
            box = box.intersect(self._search_box) if self._search_region else box
        return {main_person: SignerRegion(box, main_person.activity)}

    def _confirm_person(self, person: _PersonDetections) -> bool:
        """Return whether `person` is found in the full image or in two frames. In tiles, false positives are common."""
        half_size_px = _CONFIRMATION_TILE_SIZE / 2 * person.shoulder_width_px
        center = person.face_center
        tile = BoundingBox(
            left=center.real - half_size_px,
            top=center.imag - half_size_px,
            right=center.real + half_size_px,
            bottom=center.imag + half_size_px,
        )
        for frame_index, frame in self._inset_frames.items():
            if person.detection_count == 1 and frame_index not in person.face_center_by_frame:
                self._detect_people(frame_index, frame, [tile])
        return person.full_image_count > 0 or person.detection_count > 1

    def _detect_inset_people(self, frame_indices: Iterable[int]) -> None:
        """Search small tiles, in which the detector can find an interpreter in a picture-in-picture inset."""
        for frame_index in frame_indices:
            frame = self._inset_frames[frame_index]
            bounds = frame.bounds
            # A narrow region needs no smaller tiles than the full image does.
            size_px = min(bounds.width, bounds.height, min(self._image_size_px.real, self._image_size_px.imag) / 2)
            tiles = _make_tiles(
                bounds,
                width_px=size_px,
                height_px=size_px,
                column_count=min(round(_INSET_TILE_DENSITY * bounds.width / size_px), _MAX_TILES_PER_SIDE),
                row_count=min(round(_INSET_TILE_DENSITY * bounds.height / size_px), _MAX_TILES_PER_SIDE),
            )
            self._detect_people(frame_index, frame, tiles)

    def _detect_people(
        self, frame_index: int, frame: YuvFrame, tiles: Iterable[BoundingBox], *, is_full_image: bool = False
    ) -> None:
        faces_by_tile = self._executor.map(self._landmarker.detect_faces, map(frame.crop_to_box, tiles))
        for face in chain.from_iterable(faces_by_tile):
            person = self._find_person(face) or _PersonDetections()
            if frame_index in person.face_center_by_frame:
                continue
            body = self._detect_body(frame, face)
            if body is None:
                continue
            if person.detection_count == 0:
                self._people.append(person)
            person.face_center_by_frame[frame_index] = face.center
            person.shoulder_widths_px.append(body.shoulder_width_px)
            person.raised_hand_count += _has_raised_hand(body)
            person.full_image_count += is_full_image

    def _find_person(self, face: Face) -> _PersonDetections | None:
        for person in self._people:
            if abs(person.face_center - face.center) < _MAX_FACE_DISTANCE * person.shoulder_width_px:
                return person
        return None

    def _detect_body(self, frame: YuvFrame, face: Face) -> Body | None:
        """Return the body of `face`, or None if `face` is a false positive.

        The detector also responds to hands and patterns. The body network then finds a head somewhere else.
        """
        body = self._landmarker.detect_body(frame, face.body_roi)
        if body and abs(body.points[NOSE] - face.center) < _MAX_NOSE_DISTANCE * face.width_px:
            return body
        return None


def _is_untracked(person: _PersonDetections, region_by_signer: dict[_PersonDetections, SignerRegion]) -> bool:
    """Return whether `person` is in view beside a signer, or in a part of the image in which nobody is tracked."""
    return all(
        person.is_seen_beside(signer) or not region.box.contains(person.face_center)
        for signer, region in region_by_signer.items()
    )


def _scale_region(region: ImageRegion, image_size_px: complex) -> BoundingBox:
    return BoundingBox(
        left=region.left * image_size_px.real,
        top=region.top * image_size_px.imag,
        right=region.right * image_size_px.real,
        bottom=region.bottom * image_size_px.imag,
    )


def _split_regions(first: _PersonDetections, second: _PersonDetections) -> dict[_PersonDetections, SignerRegion]:
    """Return the regions of two people from left to right. Neither extends past the midpoint between the faces."""
    left_person, right_person = sorted([first, second], key=lambda person: person.face_center.real)
    middle_x = (left_person.face_center + right_person.face_center).real / 2
    left_box = left_person.compute_box()
    right_box = right_person.compute_box()
    return {
        left_person: SignerRegion(replace(left_box, right=min(left_box.right, middle_x)), left_person.activity),
        right_person: SignerRegion(replace(right_box, left=max(right_box.left, middle_x)), right_person.activity),
    }


def _make_tiles(
    bounds: BoundingBox, *, width_px: float, height_px: float, column_count: int, row_count: int
) -> list[BoundingBox]:
    """Return a grid of evenly spaced tiles within `bounds`."""
    lefts = np.linspace(bounds.left, bounds.right - width_px, column_count)
    tops = np.linspace(bounds.top, bounds.bottom - height_px, row_count)
    return [
        BoundingBox(left=left, top=top, right=left + width_px, bottom=top + height_px)
        for left, top in product(lefts, tops)
    ]


def _has_raised_hand(body: Body) -> bool:
    return any(
        body.visibility[wrist] > HIGH_VISIBILITY and body.compute_normalized_y(body.points[wrist]) < RAISED_WRIST_Y
        for wrist in (LEFT_WRIST, RIGHT_WRIST)
    )
