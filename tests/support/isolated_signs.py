"""A minimal data set of isolated signs for `signspot pretrain`, and the marker for tests that train."""

from importlib.util import find_spec

import numpy as np
import pytest

from examples.cartoon import HEIGHT_PX, WIDTH_PX
from examples.generate import SIGNS, perform_sentences

needs_tensorflow = pytest.mark.skipif(not find_spec("tensorflow"), reason="requires the train extra, on Python 3.14")

CLIPS_PER_GLOSS = 3
# The landmarks that the data set stores: the nose, shoulders, elbows, wrists and both hands.
STORED_POINT_INDICES = np.r_[0, 11:17, 25:67]


def write_isolated_signs(directory):
    """Write CLIPS_PER_GLOSS clips of each cartoon sign to `directory`, and return `directory`."""
    csv_lines = ["clip,gloss,shard,offset,frames,aspect,aspect_guess,same_as,reserved"]
    clips = []
    frame_offset = 0
    for clip_index, gloss in enumerate(list(SIGNS) * CLIPS_PER_GLOSS):
        points_px = perform_sentences([[gloss]], seed=clip_index).points_px[:, STORED_POINT_INDICES]
        clips.append(points_px / (WIDTH_PX, HEIGHT_PX))
        csv_lines.append(f"{clip_index},{gloss},00.npz,{frame_offset},{len(points_px)},{WIDTH_PX / HEIGHT_PX},,,0")
        frame_offset += len(points_px)
    dataset_directory = directory / "cartoon"
    dataset_directory.mkdir(parents=True)
    np.savez(dataset_directory / "00.npz", points=np.concatenate(clips).astype(np.float16))
    (dataset_directory / "clips.csv").write_text("\n".join(csv_lines))
    return directory
