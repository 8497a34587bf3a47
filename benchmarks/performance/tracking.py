"""The cost of `spot` on video with an empty cache: compared with MediaPipe Holistic, by workers, and by duration."""

from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np
from pose_format import Pose

from benchmarks.performance.measurement import SIGNSPOT_COMMAND, ResourceUsage, TableRow, measure_command
from benchmarks.performance.media import write_looped_video, write_transformed_video
from benchmarks.splits import DATA_DIRECTORY, MINUTE_MS, SHARED_DIRECTORY, get_dgs_split
from elan_signspot import cache, index, track
from elan_signspot.core.arrays import Floats
from elan_signspot.core.track import LEFT_SHOULDER, RIGHT_SHOULDER
from elan_signspot.formats.video import RgbImage, iter_frames, probe_video, write_video

DGS_VIDEO_PATH = DATA_DIRECTORY / "dgs-video/1984189_1b1.mp4"
WARM_UP_VIDEO_PATH = DATA_DIRECTORY / "videos/bsldict_input.mp4"
# Holistic's output and SignSpot's .pose files have 33 body landmarks, followed by 21 for each hand.
BODY_POINT_COUNT = 33
HAND_POINT_COUNT = 21
SIDE_MARGIN_PX = 80
FULL_HD_SIZE_PX = (1920, 1080)
# The DGS video lasts 46 s, so these give about 3 minutes and 1 hour.
MEMORY_LOOP_COUNTS = (4, 80)
SHORT_CLIP_MS = 3000
SHORT_CLIP_RUN_COUNT = 5
# One pair of runs is not enough on a machine whose speed varies.
WORKER_PAIR_COUNT = 5


def measure_uncached_spot(video_path: Path, work_directory: Path, *options: object) -> ResourceUsage:
    """Clear the cache, and measure `signspot spot` on `video_path` with a model of the DGS references."""
    model_path = work_directory / "model"
    if not model_path.exists():
        index(get_dgs_split().reference_paths, model_path)
        track(WARM_UP_VIDEO_PATH)  # This compiles the networks, as the installer does.
    cache(clear=True)
    output_path = work_directory / f"{video_path.stem}.eaf"
    return measure_command(*SIGNSPOT_COMMAND, "spot", video_path, "--model", model_path, "-o", output_path, *options)


def compare_with_holistic(work_directory: Path, holistic_python: str) -> Iterator[TableRow]:
    """Yield a table that compares speed and hand landmarks with Holistic, which runs under `holistic_python`."""
    holistic_path = work_directory / "holistic.npz"
    pose_path = work_directory / "signspot.pose"
    yield ["Video", "Holistic", "SignSpot", "Holistic's hands found", "Additional hands", "Distance"]
    for label, video_path in _prepare_comparison_videos(work_directory).items():
        holistic_command = [holistic_python, SHARED_DIRECTORY / "tools/holistic.py", video_path, holistic_path]
        holistic_s = measure_command(*holistic_command).wall_time_s
        signspot_s = measure_uncached_spot(video_path, work_directory).wall_time_s
        track(video_path, output=pose_path)
        yield [
            f"{label}, {probe_video(video_path).end_ms / 1000:.0f} s",
            f"{holistic_s:.1f} s",
            f"{signspot_s:.1f} s, {holistic_s / signspot_s:.1f}x",
            *_compare_hand_landmarks(holistic_path, pose_path),
        ]


def _prepare_comparison_videos(work_directory: Path) -> dict[str, Path]:
    ngt_path = DATA_DIRECTORY / "ngt-signbank/clips/Hallo/HALLO-B-49621.mp4"
    return {
        "Narrative 19, 480p, 30 fps": DATA_DIRECTORY / "narratives-video/story_19.mp4",
        "Narrative 27, 480p, 30 fps": DATA_DIRECTORY / "narratives-video/story_27.mp4",
        "AEC, 220 px, 30 fps": DATA_DIRECTORY / "aec/ira_alegria_0141.mp4",
        "DGS, 360p, 50 fps": DGS_VIDEO_PATH,
        "NGT, 4K, 60 fps, looped": write_looped_video(ngt_path, 3, work_directory / "ngt.mp4"),
    }


def _compare_hand_landmarks(holistic_path: Path, pose_path: Path) -> TableRow:
    """Return three table cells that compare the hands in `pose_path` with those in `holistic_path`.

    The first two count the hands that both trackers detect and that only SignSpot detects, relative to Holistic's
    count. The third is the median and the 95th percentile of the landmark distance, in shoulder widths.
    """
    with np.load(holistic_path) as holistic:
        holistic_points_px = holistic["points"]
        times_s = holistic["times_s"]
    pose_body = Pose.read(pose_path.read_bytes()).body
    frame_indices = ((times_s - times_s[0]) * pose_body.fps).round().astype(int)
    holistic_hands_px = _get_hands(holistic_points_px)
    signspot_hands_px = _get_hands(pose_body.data.filled(np.nan)[frame_indices, 0, :, :2])

    is_in_holistic = np.isfinite(holistic_hands_px[..., 0, 0])
    is_in_signspot = np.isfinite(signspot_hands_px[..., 0, 0])
    common_fraction = (is_in_signspot & is_in_holistic).sum() / is_in_holistic.sum()
    additional_fraction = (is_in_signspot & ~is_in_holistic).sum() / is_in_holistic.sum()

    shoulder_vectors_px = holistic_points_px[:, LEFT_SHOULDER] - holistic_points_px[:, RIGHT_SHOULDER]
    shoulder_width_px = np.nanmedian(np.linalg.norm(shoulder_vectors_px, axis=1))
    distances = np.linalg.norm(holistic_hands_px - signspot_hands_px, axis=-1).mean(axis=-1) / shoulder_width_px
    median_distance, p95_distance = np.nanpercentile(distances, [50, 95])
    return [f"{common_fraction:.1%}", f"{additional_fraction:.1%}", f"{median_distance:.3f} / {p95_distance:.3f}"]


def _get_hands(points_px: Floats) -> Floats:
    """Return the hand landmarks of `points_px`, shape (frame_count, 2, HAND_POINT_COUNT, 2)."""
    return points_px[:, BODY_POINT_COUNT:].reshape(-1, 2, HAND_POINT_COUNT, 2)


def measure_short_clip(work_directory: Path) -> Iterator[TableRow]:
    """Yield a table of the time of the whole command on the first SHORT_CLIP_MS of a video."""
    clip_path = work_directory / "clip.mp4"
    frames = iter_frames(DATA_DIRECTORY / "videos/bsl_demo.mp4", end_ms=SHORT_CLIP_MS)
    write_video(clip_path, ((time_ms, frame.to_ndarray(format="rgb24")) for time_ms, frame in frames), rate_hz=25)
    times_s = [measure_uncached_spot(clip_path, work_directory).wall_time_s for _ in range(SHORT_CLIP_RUN_COUNT)]
    yield ["Clip", "Median", "Fastest"]
    yield [f"{SHORT_CLIP_MS / 1000:.0f} s", f"{np.median(times_s):.2f} s", f"{min(times_s):.2f} s"]


def measure_worker_scaling(work_directory: Path) -> Iterator[TableRow]:
    """Yield a table of the median time with one and with two workers, for one and for two signers."""
    two_signer_path = write_transformed_video(DGS_VIDEO_PATH, _add_mirrored_signer, work_directory / "both.mp4")
    yield ["Video", "One worker", "Two", "Ratio"]
    for label, video_path in {"DGS": DGS_VIDEO_PATH, "DGS, two side by side": two_signer_path}.items():
        paired_times_s = [
            [measure_uncached_spot(video_path, work_directory, "--jobs", jobs).wall_time_s for jobs in (1, 2)]
            for _ in range(WORKER_PAIR_COUNT)
        ]
        serial_s, parallel_s = np.median(paired_times_s, axis=0)
        yield [label, f"{serial_s:.1f} s", f"{parallel_s:.1f} s", f"{serial_s / parallel_s:.2f}x"]


def _add_mirrored_signer(image: RgbImage) -> RgbImage:
    cropped_image = image[:, SIDE_MARGIN_PX:-SIDE_MARGIN_PX]
    return np.hstack([cropped_image, cropped_image[:, ::-1]])


def measure_memory_by_duration(work_directory: Path) -> Iterator[TableRow]:
    """Yield a table of the peak memory on 1080p video, for each of MEMORY_LOOP_COUNTS."""
    full_hd_path = write_transformed_video(
        DGS_VIDEO_PATH, lambda image: cv2.resize(image, FULL_HD_SIZE_PX), work_directory / "large.mp4"
    )
    yield ["1080p, 25 fps", "Memory"]
    for loop_count in MEMORY_LOOP_COUNTS:
        video_path = write_looped_video(full_hd_path, loop_count, work_directory / f"large-{loop_count}.mp4")
        usage = measure_uncached_spot(video_path, work_directory)
        yield [f"{probe_video(video_path).end_ms / MINUTE_MS:.0f} min", f"{usage.peak_memory_mb:.0f} MB"]
