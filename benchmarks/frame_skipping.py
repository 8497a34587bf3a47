"""The accuracy cost of the tracker's frame skipping, by cross-validation over AEC's reference recordings.

python -m benchmarks.frame_skipping
"""

import os
import tempfile
from functools import partial
from unittest.mock import patch

from benchmarks.cross_validation import build_folds, evaluate_folds
from benchmarks.splits import get_aec_split, load_recordings
from elan_signspot import networks
from elan_signspot.models.model import Model
from elan_signspot.tracking import job
from elan_signspot.tracking.signer_tracker import DEFAULT_SKIP_POLICY, NO_SKIP_POLICY

SKIP_POLICIES = {"The default": DEFAULT_SKIP_POLICY, "Every network on every frame": NO_SKIP_POLICY}


def main() -> None:
    """Print the cross-validation metrics for each of SKIP_POLICIES."""
    networks_directory = networks()
    for policy_name, skip_policy in SKIP_POLICIES.items():
        # The cache key does not include the policy, so each policy needs an empty cache.
        with (
            tempfile.TemporaryDirectory() as home_directory,
            patch.dict(os.environ, SIGNSPOT_HOME=home_directory),
            patch.object(job, "track_chunk", partial(job.track_chunk, skip_policy=skip_policy)),
        ):
            networks(networks_directory)
            recordings_by_split = {"aec": load_recordings(get_aec_split().reference_paths)}
            for condition, folds in build_folds(Model.from_pretrained(), recordings_by_split).items():
                print(f"{policy_name}, {condition}: {evaluate_folds(folds)}", flush=True)


if __name__ == "__main__":
    main()
