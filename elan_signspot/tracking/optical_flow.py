"""This module estimates a hand's displacement between two frames by sparse optical flow (Lucas-Kanade)."""

import numpy as np

from elan_signspot.tracking.roi import Points, RotatedRoi, compute_tight_roi
from elan_signspot.tracking.yuv_frame import YuvFrame

# Flow is computed in a patch of this many hand sizes, which is resampled so that its cost is the same in any video.
_PATCH_HAND_SIZES = 3
_PATCH_PX = 96
_WINDOW_PX = 15
_MAX_PYRAMID_LEVEL = 2
_MAX_ITERATION_COUNT = 8
_CONVERGENCE_PX = 0.05


def estimate_shift(points: Points, previous_frame: YuvFrame, frame: YuvFrame, *, expected_shift_px: complex) -> complex:
    """Return the displacement in `frame` of the hand that has `points` (21,) in `previous_frame`.

    It is the median flow of the points, because single ones often follow the background or another finger. The search
    starts at `expected_shift_px`.
    """
    import cv2

    hand_roi = compute_tight_roi(points)
    patch = RotatedRoi(hand_roi.center, _PATCH_HAND_SIZES * max(abs(hand_roi.x_axis), 1))
    scale = patch.x_axis / _PATCH_PX
    patch_points = ((points - patch.corner) / scale).astype(np.complex64)
    moved_xy, _, _ = cv2.calcOpticalFlowPyrLK(
        previous_frame.crop_luma(patch.corner, patch.x_axis, _PATCH_PX),
        frame.crop_luma(patch.corner + expected_shift_px, patch.x_axis, _PATCH_PX),
        patch_points.view(np.float32).reshape(-1, 2),
        None,
        winSize=(_WINDOW_PX, _WINDOW_PX),
        maxLevel=_MAX_PYRAMID_LEVEL,
        criteria=(cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, _MAX_ITERATION_COUNT, _CONVERGENCE_PX),
    )
    flows = moved_xy.view(np.complex64).ravel() - patch_points
    middle_index = len(points) // 2  # np.median would take as long as the flow itself.
    median_flow = complex(np.sort(flows.real)[middle_index], np.sort(flows.imag)[middle_index])
    return expected_shift_px + scale * median_flow
