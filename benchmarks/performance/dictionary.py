"""The time of `spot --dictionary` with 5,000 clips, on two minutes of landmarks.

The clips are overlapping excerpts of the landmarks of an AEC recording, each under its own gloss.
"""

from collections.abc import Iterator
from pathlib import Path

from benchmarks.performance.measurement import SIGNSPOT_COMMAND, TableRow, measure_command
from benchmarks.performance.media import write_looped_aec_pose
from benchmarks.splits import MINUTE_MS, get_aec_split, load_recordings
from elan_signspot import cache
from elan_signspot.core.track import FRAME_MS, Track

CLIP_COUNT = 5000
MIN_CLIP_FRAMES = 30
RECORDING_FRAMES = 2 * MINUTE_MS // FRAME_MS


def write_clips(track: Track, directory: Path) -> None:
    """Create `directory` with CLIP_COUNT distinct excerpts of `track`."""
    directory.mkdir()
    start_count = len(track.points_px) // 2
    for index in range(CLIP_COUNT):
        extra_frames, start_frame = divmod(index, start_count)
        excerpt = Track(track.points_px[start_frame:], track.media_digest)
        write_looped_aec_pose(excerpt, MIN_CLIP_FRAMES + extra_frames, directory / f"SIGN{index}.pose")


def measure_large_dictionary(work_directory: Path) -> Iterator[TableRow]:
    """Yield a table of the time and the memory of `spot`, before and after the clips are in the cache."""
    dictionary_directory = work_directory / "clips"
    pose_path = work_directory / "talk.pose"
    if not dictionary_directory.exists():
        (recording,) = load_recordings(get_aec_split().reference_paths[-1:])
        write_looped_aec_pose(recording.motion.track, RECORDING_FRAMES, pose_path)
        write_clips(recording.motion.track, dictionary_directory)
    cache(clear=True)
    yield ["Run", "Time", "Memory"]
    for label in ("First", "Cached"):
        usage = measure_command(*SIGNSPOT_COMMAND, "spot", pose_path, "--dictionary", dictionary_directory)
        yield [label, f"{usage.wall_time_s:.1f} s", f"{usage.peak_memory_mb:.0f} MB"]
