"""This module implements `signspot networks`."""

from pathlib import Path

from elan_signspot.api.arguments import PathName
from elan_signspot.core.progress import NULL_PROGRESS, Progress
from elan_signspot.tracking.network_files import copy_networks, ensure_networks


def networks(source: PathName | None = None, *, progress: Progress = NULL_PROGRESS) -> Path:
    """Install the tracking networks, and return their directory.

    They are copied from `source`, a directory or a mediapipe wheel. Without `source`, they are downloaded if missing.
    """
    if source is not None:
        copy_networks(Path(source))
    return ensure_networks(progress)
