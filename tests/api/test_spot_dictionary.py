"""End-to-end tests of dictionary clips as references, in `spot` and `index`."""

import csv
import shutil

import pytest

from elan_signspot import SignSpotError, index, spot
from elan_signspot.models.references import count_glosses
from examples.generate import SIGNS, STORY
from tests.support.assertions import assert_one_line_error, assert_tokens_spotted
from tests.support.recordings import write_half_glossed_recording, write_signer_pose


@pytest.fixture
def dictionary(tmp_path):
    """Return a directory with one clip per sign. Every second clip has a left-handed signer."""
    for sign_index, gloss in enumerate(SIGNS):
        clip_path = tmp_path / f"signs/{gloss}-{100 + sign_index}.pose"
        write_signer_pose(clip_path, [[gloss]], seed=sign_index, is_left_handed=sign_index % 2 == 1)
    return tmp_path / "signs"


def spot_rows(path, **options):
    """Run `spot` on `path`, and return its labeled spottings as (start_ms, end_ms, gloss) rows."""
    (result,) = spot(path, **options)
    return [
        (spotting.start_ms, spotting.end_ms, spotting.gloss)
        for spottings in result.spottings.values()
        for spotting in spottings
    ]


def test_spot_finds_all_signs_from_one_clip_each_directly_and_through_a_model(dictionary, tmp_path):
    tokens = write_signer_pose(tmp_path / "talk.pose", seed=9)
    index(dictionary, tmp_path / "model")
    direct_rows = spot_rows(tmp_path / "talk.pose", dictionary=dictionary, threshold=0.2)
    assert_tokens_spotted(direct_rows, tokens)
    assert spot_rows(tmp_path / "talk.pose", model=tmp_path / "model", threshold=0.2) == direct_rows


def test_spot_writes_empty_segments_for_signs_without_a_clip(dictionary, tmp_path, run_cli):
    missing_glosses = ("HOUSE", "SUN")
    for gloss in missing_glosses:
        (clip_path,) = dictionary.glob(f"{gloss}-*")
        clip_path.unlink()
    tokens = write_signer_pose(tmp_path / "talk.pose", seed=9)
    csv_path = tmp_path / "table.csv"
    assert run_cli("spot", tmp_path / "talk.pose", "--dictionary", dictionary, "--csv", csv_path).exit_code == 0

    top_rows = [row for row in csv.DictReader(csv_path.read_text("utf-8-sig").splitlines()) if row["rank"] == "1"]
    for token in [token for token in tokens if token.gloss in missing_glosses]:
        actual = {
            (row["gloss"], row["confidence"])
            for row in top_rows
            if token.start_ms < (int(row["start_ms"]) + int(row["end_ms"])) / 2 < token.end_ms
        }
        assert actual == {("", "0.0000")}


def test_index_adds_a_dictionary_idempotently_and_removes_it(dictionary, tmp_path):
    model_path = tmp_path / "model"
    eaf_path, _ = write_half_glossed_recording(tmp_path / "corpus")
    corpus_counts = count_glosses(index(eaf_path, model_path).references)
    combined_counts = count_glosses(index(dictionary, model_path).references)
    assert corpus_counts < combined_counts
    assert count_glosses(index(dictionary, model_path).references) == combined_counts
    assert count_glosses(index([], model_path, remove=str(dictionary)).references) == corpus_counts


def test_index_rejects_a_long_recording_as_a_clip(tmp_path, run_cli):
    write_signer_pose(tmp_path / "talks/long.pose", STORY * 2)
    result = run_cli("index", tmp_path / "talks", "-o", tmp_path / "model")
    assert_one_line_error(result, "long.pose", "a dictionary clip has at most 20 s")


def test_spot_with_wong_method_finds_a_sign_and_applies_the_threshold(dictionary, tmp_path):
    tokens = write_signer_pose(tmp_path / "talk.pose", STORY[:2], seed=9)
    options = {"dictionary": dictionary, "method": "wong", "glosses": "SUN"}
    expected_tokens = [token for token in tokens if token.gloss == "SUN"]
    assert_tokens_spotted(spot_rows(tmp_path / "talk.pose", **options), expected_tokens)
    assert spot_rows(tmp_path / "talk.pose", threshold=1, **options) == []
    with pytest.raises(SignSpotError, match="needs clips, and a model stores none"):
        spot(tmp_path / "talk.pose", model="any", method="wong")


@pytest.mark.usefixtures("networks")
def test_spot_classifies_real_clips_from_one_clip_by_another_signer(data_directory, tmp_path):
    expected_glosses = ["ball", "candy", "mother"]
    (tmp_path / "signs").mkdir()
    query_paths = []
    for gloss in expected_glosses:
        reference_path, query_path, *_ = sorted((data_directory / "wlasl-videos" / gloss).iterdir())
        shutil.copyfile(reference_path, tmp_path / f"signs/{gloss}.mp4")
        query_paths.append(query_path)
    results = spot(query_paths, dictionary=tmp_path / "signs", threshold=0, output=tmp_path)
    actual_glosses = [
        max(result.spottings["signer"], key=lambda spotting: spotting.confidence).gloss for result in results
    ]
    assert actual_glosses == expected_glosses
