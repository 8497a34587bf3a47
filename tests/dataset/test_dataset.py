"""Test which of several EAFs of one video are used."""

import pytest

from elan_signspot.core.progress import NULL_PROGRESS
from elan_signspot.corpus.reader import CorpusConfig
from elan_signspot.dataset.dataset import open_dataset
from tests.support.media_files import create_files
from tests.support.recordings import write_eaf


def make_tiers(starts_s):
    return {"Gloss": [(1000 * start_s, 1000 * start_s + 500, f"SIGN{start_s}") for start_s in starts_s]}


@pytest.mark.parametrize(
    ("second_starts_s", "second_link", "is_second_used"),
    [
        ([1, 2], "./copy.mp4", False),
        ([1, 2], "./other.mp4", True),
        ([20, 21], "./video.mp4", True),
        ([1, 2], ("./video.mp4", 20_000), True),
        ([21, 22], ("./video.mp4", 40_000), False),
    ],
)
def test_collect_glossed_recordings_skips_same_passage_of_same_content(
    tmp_path, second_starts_s, second_link, is_second_used
):
    create_files(tmp_path, ["video.mp4", "copy.mp4"], content="same")
    create_files(tmp_path, ["other.mp4"], content="diff")
    write_eaf(tmp_path / "first.eaf", make_tiers([1, 2, 61, 62]), ["./video.mp4"])
    write_eaf(tmp_path / "second.eaf", make_tiers(second_starts_s), [second_link])
    dataset = open_dataset([tmp_path], CorpusConfig(), NULL_PROGRESS)

    actual = [recording.path.stem for recording in dataset.collect_glossed_recordings()]

    assert actual == (["first", "second"] if is_second_used else ["first"])
    assert bool(dataset.skip_log.messages) != is_second_used
