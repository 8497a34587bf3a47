"""This module runs MediaPipe's four networks on regions of a frame, and decodes their outputs."""

import threading
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np

from elan_signspot.core.arrays import Floats, compute_sigmoid
from elan_signspot.core.track import BODY, LEFT_SHOULDER, RIGHT_SHOULDER
from elan_signspot.runtime.executor import get_default_worker_count
from elan_signspot.runtime.inference import ImageNetworkOptions, Network
from elan_signspot.tracking.network_files import (
    BODY_NETWORK_FILE,
    DETECTOR_FILE,
    HAND_NETWORK_FILE,
    RECROP_NETWORK_FILE,
)
from elan_signspot.tracking.roi import (
    Points,
    RotatedRoi,
    compute_body_roi,
    compute_enclosing_roi,
    compute_recropped_roi,
)
from elan_signspot.tracking.yuv_frame import YuvFrame

# The activations of the body network vary too much between channels to be quantized.
_OPTIONS_BY_FILENAME = {
    DETECTOR_FILE: ImageNetworkOptions(output_names=("Identity", "Identity_1"), input_min=-1),
    BODY_NETWORK_FILE: ImageNetworkOptions(output_names=("Identity", "Identity_1", "Identity_3")),
    RECROP_NETWORK_FILE: ImageNetworkOptions(output_names=("output_crop",)),
    HAND_NETWORK_FILE: ImageNetworkOptions(output_names=("Identity", "Identity_1"), is_quantized=True),
}

_DETECTOR_INPUT_PX = 224
_BODY_INPUT_PX = 256
_RECROP_INPUT_PX = 256
_HAND_INPUT_PX = 224
_DETECTION_THRESHOLD = 0.5
_HEATMAP_RADIUS_CELLS = 3

# The detector predicts six (x, y) pairs per anchor: the face's center and size, then four keypoints.
_BOX_PAIR_COUNT = 6
_BOX_CENTER = 0
_BOX_SIZE = 1
_BOX_HIP_CENTER = 2
_BOX_ABOVE_HEAD = 3
# These are the anchor centers in input pixels. There are three grids, each with several anchors per cell.
_ANCHORS = np.array(
    [
        ((column + 0.5) * stride, (row + 0.5) * stride)
        for stride, anchors_per_cell in ((8, 2), (16, 2), (32, 6))
        for row, column, _ in np.ndindex(_DETECTOR_INPUT_PX // stride, _DETECTOR_INPUT_PX // stride, anchors_per_cell)
    ]
)

# The body network predicts x, y, z, visibility and presence for 33 landmarks, followed by its alignment points.
_BODY_COLUMN_COUNT = 5
_VISIBILITY_COLUMN = 3
_BODY_HIP_CENTER = 33
_BODY_ABOVE_HEAD = 34


@dataclass(frozen=True)
class Face:
    """This is a face detection, with the ROI in which the body network should find its body."""

    center: complex
    width_px: float
    body_roi: RotatedRoi


@dataclass(frozen=True, eq=False)
class Body:
    """This is the body network's output for one frame."""

    points: Points
    """The upper body's landmarks, shape (25,)."""
    visibility: Floats
    """The probability that each landmark is in the image and not occluded, shape (25,)."""
    next_roi: RotatedRoi

    @property
    def shoulder_width_px(self) -> float:
        """Return the distance between the shoulders, which is at least 1."""
        return max(1, float(abs(self.points[LEFT_SHOULDER] - self.points[RIGHT_SHOULDER])))

    def compute_normalized_y(self, point: complex | np.complexfloating) -> float:
        """Return how far `point` is below the shoulders, in shoulder widths."""
        shoulder_center = self.points[[LEFT_SHOULDER, RIGHT_SHOULDER]].mean()
        return float((point - shoulder_center).imag) / self.shoulder_width_px


@dataclass(frozen=True, eq=False)
class HandDetection:
    """This is the hand network's output for one ROI."""

    points: Points
    """The landmarks, shape (21,)."""
    presence: float
    """The probability that the ROI contains a hand."""


class Landmarker:
    """A landmarker holds the compiled networks. Any number of threads can run them concurrently."""

    def __init__(self, networks_directory: Path) -> None:
        import cv2

        cv2.setNumThreads(1)
        self._networks_directory = networks_directory
        self._network_by_filename: dict[str, Network] = {}
        self._lock = threading.Lock()
        # Each concurrent call needs a copy of the network, and every worker may search tiles on threads of its own.
        self._detector_semaphore = threading.Semaphore(get_default_worker_count())

    def detect_faces(self, frame: YuvFrame) -> list[Face]:
        """Return the faces in `frame` by descending score, after weighted non-maximum suppression."""
        roi = compute_enclosing_roi(frame.bounds)
        batch = roi.crop_batch(frame, _DETECTOR_INPUT_PX, has_black_border=True)
        with self._detector_semaphore:
            raw_boxes, logits = self._get_network(DETECTOR_FILE)(batch)
        scores = compute_sigmoid(logits.ravel())
        offsets = raw_boxes.reshape(-1, _BOX_PAIR_COUNT, 2)
        boxes = offsets + _ANCHORS[:, None]
        centers = boxes[:, _BOX_CENTER]

        faces = []
        while scores.max() >= _DETECTION_THRESHOLD:
            best_index = scores.argmax()
            width = max(1, float(offsets[best_index, _BOX_SIZE, 0]))
            is_near = abs(centers - centers[best_index]).max(axis=1) < width / 2
            is_same_face = is_near & (scores >= _DETECTION_THRESHOLD)
            mean_box = np.average(boxes[is_same_face], axis=0, weights=scores[is_same_face])
            points = roi.to_image_points(mean_box, _DETECTOR_INPUT_PX)
            face = Face(
                center=points[_BOX_CENTER],
                width_px=width * abs(roi.x_axis) / _DETECTOR_INPUT_PX,
                body_roi=compute_body_roi(points[_BOX_HIP_CENTER], points[_BOX_ABOVE_HEAD]),
            )
            faces.append(face)
            scores[is_same_face] = 0
        return faces

    def detect_body(self, frame: YuvFrame, roi: RotatedRoi) -> Body | None:
        """Return the body in `roi` of `frame`, or None if there is none."""
        outputs, presence, heatmaps = self._get_network(BODY_NETWORK_FILE)(roi.crop_batch(frame, _BODY_INPUT_PX))
        if presence.item() < _DETECTION_THRESHOLD:
            return None
        outputs = outputs.reshape(-1, _BODY_COLUMN_COUNT)
        points = roi.to_image_points(_refine_landmarks(outputs[:, :2], heatmaps[0]), _BODY_INPUT_PX)
        return Body(
            points=points[BODY],
            visibility=compute_sigmoid(outputs[BODY, _VISIBILITY_COLUMN]),
            next_roi=compute_body_roi(points[_BODY_HIP_CENTER], points[_BODY_ABOVE_HEAD]),
        )

    def refine_hand_roi(self, frame: YuvFrame, initial_roi: RotatedRoi) -> RotatedRoi:
        """Return the ROI that the recrop network predicts for the hand in `initial_roi` of `frame`."""
        (crop_xy,) = self._get_network(RECROP_NETWORK_FILE)(initial_roi.crop_batch(frame, _RECROP_INPUT_PX))
        center, below_center = initial_roi.to_image_points(crop_xy.reshape(2, 2), _RECROP_INPUT_PX)
        return compute_recropped_roi(center, below_center)

    def detect_hand(self, frame: YuvFrame, roi: RotatedRoi) -> HandDetection:
        """Return the hand in `roi` of `frame`."""
        crop_xyz, presence = self._get_network(HAND_NETWORK_FILE)(roi.crop_batch(frame, _HAND_INPUT_PX))
        return HandDetection(roi.to_image_points(crop_xyz.reshape(-1, 3), _HAND_INPUT_PX), presence.item())

    def _get_network(self, filename: str) -> Network:
        """Return the network of `filename`, which is loaded on first use."""
        if filename not in self._network_by_filename:
            with self._lock:
                if filename not in self._network_by_filename:
                    self._network_by_filename[filename] = Network.from_tflite(
                        self._networks_directory / filename, _OPTIONS_BY_FILENAME[filename]
                    )
        return self._network_by_filename[filename]


_loading_lock = threading.Lock()
_load_landmarker = lru_cache(maxsize=1)(Landmarker)


def get_shared_landmarker(networks_directory: Path) -> Landmarker:
    """Return the landmarker that this process shares."""
    with _loading_lock:
        return _load_landmarker(networks_directory)


def _refine_landmarks(crop_xy: Floats, heatmap: Floats) -> Floats:
    """Move each of `crop_xy` (point_count, 2) to the centroid of the nearby cells of its channel of `heatmap`.

    `heatmap` holds logits, shape (cell_count, cell_count, point_count). A point does not move if no nearby cell reaches
    _DETECTION_THRESHOLD.
    """
    cell_count = len(heatmap)
    cell_px = _BODY_INPUT_PX / cell_count
    cell_offsets = np.arange(-_HEATMAP_RADIUS_CELLS, _HEATMAP_RADIUS_CELLS + 1)
    nearby_cells = (crop_xy // cell_px).astype(int)[..., None] + cell_offsets  # (point_count, 2, 7)
    is_inside = (nearby_cells >= 0) & (nearby_cells < cell_count)
    columns, rows = nearby_cells.clip(0, cell_count - 1).swapaxes(0, 1)
    channels = np.arange(len(crop_xy))[:, None, None]

    weights = compute_sigmoid(heatmap[rows[:, :, None], columns[:, None, :], channels])  # (point_count, 7, 7)
    weights *= is_inside[:, 1, :, None] & is_inside[:, 0, None, :]
    x_moments = (weights.sum(axis=1) * columns).sum(axis=1)
    y_moments = (weights.sum(axis=2) * rows).sum(axis=1)
    total_weights = weights.sum(axis=(1, 2))[:, None] + 1e-9
    centroids = np.stack([x_moments, y_moments], axis=1) / total_weights * cell_px
    return np.where(weights.max(axis=(1, 2))[:, None] >= _DETECTION_THRESHOLD, centroids, crop_xy)
