"""These tests cover which inferences the signer tracker skips."""

from dataclasses import replace

import pytest

from elan_signspot.tracking.chunking import Chunk, make_tracking_plan, track_chunk
from elan_signspot.tracking.signer_tracker import DEFAULT_SKIP_POLICY, NO_SKIP_POLICY


@pytest.mark.parametrize(
    ("filename", "is_low_resolution"),
    [("aec/proteinas_porcentajes_0031.mp4", True), ("narratives-video/story_19.mp4", False)],
)
def test_track_chunk_uses_the_low_resolution_policy_only_for_a_small_signer(
    data_directory, networks, filename, is_low_resolution
):
    video_path = data_directory / filename
    (region,) = make_tracking_plan(video_path, networks).regions
    chunk = Chunk(video_path=video_path, start_ms=10_000, end_ms=12_000, region=region)
    changed_policy = replace(DEFAULT_SKIP_POLICY, low_resolution_hand=NO_SKIP_POLICY.low_resolution_hand)

    default_points = track_chunk(chunk, networks).points_px
    changed_points = track_chunk(chunk, networks, changed_policy).points_px

    assert (default_points.tobytes() != changed_points.tobytes()) == is_low_resolution
