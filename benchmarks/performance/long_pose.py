"""The memory of `spot` on three hours of landmarks without rest, with a model of the AEC recording that they repeat."""

from collections.abc import Iterator
from pathlib import Path

from benchmarks.performance.measurement import SIGNSPOT_COMMAND, TableRow, measure_command
from benchmarks.performance.media import write_looped_aec_pose
from benchmarks.splits import MINUTE_MS, get_aec_split, load_recordings
from elan_signspot import index
from elan_signspot.core.track import FRAME_MS

DURATION_MINUTES = 180


def measure_long_pose(work_directory: Path) -> Iterator[TableRow]:
    """Yield a table of the time and the memory of `spot`."""
    eaf_paths = get_aec_split().reference_paths[-1:]
    model_path = work_directory / "model"
    pose_path = work_directory / "talk.pose"
    index(eaf_paths, model_path)
    (recording,) = load_recordings(eaf_paths)
    write_looped_aec_pose(recording.motion.track, DURATION_MINUTES * MINUTE_MS // FRAME_MS, pose_path)
    # Suggestions from an earlier run would be read and merged.
    pose_path.with_suffix(".signspot.eaf").unlink(missing_ok=True)
    usage = measure_command(*SIGNSPOT_COMMAND, "spot", pose_path, "--model", model_path)
    yield ["Signing", "Time", "Memory"]
    yield [f"{DURATION_MINUTES} min", f"{usage.wall_time_s:.1f} s", f"{usage.peak_memory_mb:.0f} MB"]
