"""End-to-end tests of `spot` on real corpus files, and against the EAF schema."""

import re
import shutil
from pathlib import Path

import numpy as np
import pytest
from lxml import etree

from benchmarks.accuracy import measure_video_spotting
from elan_signspot import index, spot
from elan_signspot.core.track import FRAME_MS
from elan_signspot.corpus.signers import read_signers
from elan_signspot.formats.eaf import Eaf
from elan_signspot.formats.pose import write_pose
from examples.cartoon import HEIGHT_PX, WIDTH_PX
from examples.generate import perform_story
from tests.support.eaf import read_suggestions
from tests.support.paths import DATA_DIRECTORY
from tests.support.schemas import find_schema_errors, strip_signspot_elements

# The EAFs of each of these corpora were converted by one program and share one structure, so one of each is tested.
CONVERTED_CORPORA = ("aec", "broadcasts", "narratives")
EAF_PATHS = [
    path
    for path in sorted(DATA_DIRECTORY.rglob("*.eaf"))
    if path.parent.name not in CONVERTED_CORPORA or path == min(path.parent.glob("*.eaf"))
]
# Without the data, the placeholder lets the `data_directory` fixture skip or fail the test.
EAF_PATHS = EAF_PATHS or [DATA_DIRECTORY / "missing.eaf"]


def write_substitute_pose(path, signer):
    """Write a pose file with the example's signing at the first token of `signer`, and again after the last."""
    story_points_px = perform_story().points_px
    parts = []
    for token in (signer.tokens[0], signer.tokens[-1]):
        gap_shape = (token.start_ms // FRAME_MS, *story_points_px.shape[1:])
        parts += [np.full(gap_shape, np.nan), story_points_px]
    write_pose(path, np.concatenate(parts), rate_hz=25, width_px=WIDTH_PX, height_px=HEIGHT_PX)


@pytest.mark.parametrize("eaf_path", EAF_PATHS, ids=lambda path: path.stem)
def test_spot_preserves_the_original_xml_tree(data_directory, tmp_path, eaf_path):
    # An output in another directory would have its relative links rewritten.
    eaf_path = Path(shutil.copyfile(eaf_path, tmp_path / eaf_path.name))
    signer = read_signers(Eaf.from_file(eaf_path))[0]
    write_substitute_pose(tmp_path / "substitute.pose", signer)
    options = {"media": {signer.name: tmp_path / "substitute.pose"}, "threshold": 0, "trust_pairing": True}
    (result,) = spot(eaf_path, output=tmp_path / "a.eaf", **options)
    spot(result.output, in_place=True, **options)
    assert sum(map(len, read_suggestions(result.output).values())) > 10

    original_content = eaf_path.read_bytes()
    output_content = result.output.read_bytes()
    expected = etree.tostring(etree.fromstring(original_content), method="c14n")
    assert strip_signspot_elements(output_content, original_content) == expected
    schema_errors = find_schema_errors(data_directory, output_content)
    assert not schema_errors or schema_errors == find_schema_errors(data_directory, original_content)


def test_spot_creates_a_schema_valid_eaf(data_directory, story):
    index(story, story.with_name("model"))
    (result,) = spot(story.with_suffix(".mp4"), model=story.with_name("model"))
    assert find_schema_errors(data_directory, result.output.read_bytes()) == []


@pytest.mark.usefixtures("networks")
def test_spot_finds_signs_in_video_with_a_model_from_pose_files(data_directory, tmp_path):
    index(data_directory / "dgs", tmp_path / "model")
    summary = measure_video_spotting(tmp_path / "model", tmp_path / "video")
    correct_count = int(re.match(r"\d+", summary).group())
    assert correct_count >= 1
