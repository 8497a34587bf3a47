"""This module tells the corpus reader how many signers a video shows, without tracking the video."""

from pathlib import Path

from elan_signspot.core.errors import FatalError, SignSpotError
from elan_signspot.core.progress import NULL_PROGRESS, Progress
from elan_signspot.corpus.filenames import is_pose
from elan_signspot.corpus.media_pairing import SignerLayout
from elan_signspot.runtime.executor import get_default_worker_count
from elan_signspot.tracking.chunking import TrackingPlan, make_tracking_plan
from elan_signspot.tracking.network_files import NetworkInstaller
from elan_signspot.tracking.pose_tracks import PoseScene
from elan_signspot.tracking.track_cache import TrackCache


class CachedLayoutDetector:
    """This LayoutDetector never downloads or runs the networks. A video's layout is unknown until it is tracked."""

    def detect_layout(self, video_path: Path) -> SignerLayout:
        """Return the layout of the video or `.pose` file at `video_path`. It is empty if the file cannot be read."""
        try:
            if is_pose(video_path):
                return SignerLayout(sides=list(PoseScene(video_path).person_by_side))
            plan = self._get_plan(video_path)
        except FatalError:
            raise
        except SignSpotError:
            return SignerLayout()  # The error is reported when the file is tracked.
        if plan is None:
            return SignerLayout(is_known=False)
        return SignerLayout(sides=plan.sides, activity=max(region.activity for region in plan.regions))

    def _get_plan(self, video_path: Path) -> TrackingPlan | None:
        return TrackCache.from_video(video_path).load_plan()


class VideoLayoutDetector(CachedLayoutDetector):
    """This LayoutDetector makes a video's tracking plan if necessary, on `jobs` threads.

    It reports a download to `progress`.
    """

    def __init__(self, progress: Progress = NULL_PROGRESS, jobs: int | None = None) -> None:
        self._thread_count = jobs or get_default_worker_count()
        self._network_installer = NetworkInstaller(progress)

    def _get_plan(self, video_path: Path) -> TrackingPlan:
        cache = TrackCache.from_video(video_path)
        plan = cache.load_plan()
        if plan is None:
            networks_directory = self._network_installer.ensure_networks()
            plan = make_tracking_plan(video_path, networks_directory, self._thread_count)
            cache.save_plan(plan)
        return plan
