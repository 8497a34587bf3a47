"""Test how a dictionary's file names are mapped to glosses."""

import pytest

from elan_signspot import SignSpotError
from elan_signspot.core.lexicon import Lexicon, Sign
from elan_signspot.corpus.dictionary import is_dictionary, read_dictionary
from elan_signspot.corpus.dictionary_root import infer_dictionary_root


def create_files(directory, relative_paths):
    for relative_path in relative_paths:
        path = directory / relative_path
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()


def read_gloss_by_path(directory, lexicon):
    return {clip.path.relative_to(directory).as_posix(): clip.gloss for clip in read_dictionary(directory, lexicon)}


@pytest.mark.parametrize(
    ("expected", "ignored_paths"),
    [
        ({"HOUSE.MP4": "HOUSE", "turn.mp4": "turn", "turn_left.mp4": "turn_left", "COVID-19.mp4": "COVID-19"}, []),
        ({"HOUSE-1.mp4": "HOUSE-1", "HOUSE-2.mp4": "HOUSE-2"}, []),
        (
            {"HOND-A-31.mp4": "HOND-A", "HOND-B-4512.mp4": "HOND-B", "KAT-9_small.mp4": "KAT"},
            ["HOND-A-31_left.mp4", "HOND-A-31_small.mp4", "HOND-A-31.mp4.bak7", "HOND-A-31.bak7.mp4"],
        ),
        ({"HO/HOND-A-31.mp4": "HOND-A", "Hallo/HALLO-B-49621.mp4": "HALLO-B"}, ["Hallo/HALLO-B-49621_right.mp4"]),
        (
            {"HO/HOND-101.mp4": "HOND", "HO/HOND-102.mp4": "HOND", "A-/A-1234.mp4": "A", "%23A/%23A-7.mp4": "#A"},
            ["HO/HOND-101_nme_0.mp4", "HO/HOND-101_nme_1_left.mp4", "XX/XXX-9.mp4"],
        ),
        ({"ball/0483.mp4": "ball", "ball/take-1.mp4": "ball", "ball/Ball-2.mp4": "ball"}, ["ball/._0483.mp4"]),
        ({"AAP-A/video_middle.mp4": "AAP-A"}, ["AAP-A/video_left.mp4", "AAP-A/video_middle.pose"]),
    ],
)
def test_read_dictionary_returns_one_clip_per_performance(tmp_path, expected, ignored_paths):
    create_files(tmp_path, [*expected, *ignored_paths])

    assert read_gloss_by_path(tmp_path, Lexicon()) == expected


def test_read_dictionary_resolves_renamed_signs_and_numeric_glosses_with_lexicon(tmp_path):
    lexicon = Lexicon.from_signs(
        [Sign("4512", {"nld": "HOND-B", "eng": "DOG-B"}), Sign("19", {"nld": "VIRUS"}), Sign("77", {"nld": "COVID-19"})]
    )
    expected = {"OLD-NAME-4512.mp4": "HOND-B", "COVID-19.mp4": "COVID-19"}
    create_files(tmp_path, expected)

    assert read_gloss_by_path(tmp_path, lexicon) == expected


def test_read_dictionary_parses_real_signbank_clips(data_directory):
    actual = [clip.gloss for clip in read_dictionary(data_directory / "ngt-signbank/clips", Lexicon())]

    assert actual == ["AAP-A", "BACTERIE-A", "HOND-A", "HOND-B", "HALLO-B", "TANDARTS-E"]


def test_is_dictionary_rejects_directory_with_corpus_eaf(tmp_path):
    create_files(tmp_path, ["a.mp4", "a.signspot.eaf"])
    assert is_dictionary(tmp_path)

    create_files(tmp_path, ["a.eaf"])
    assert not is_dictionary(tmp_path)


def test_read_dictionary_resolves_signbank_lemma_by_id(tmp_path):
    lexicon = Lexicon.from_signs([Sign("11", {"nld": "HOND-A"}), Sign("12", {"nld": "HOND-B"})])
    expected = {"HO/HOND-11.mp4": "HOND-A", "HO/HOND-12.mp4": "HOND-B"}
    create_files(tmp_path, expected)

    assert read_gloss_by_path(tmp_path, lexicon) == expected


@pytest.mark.parametrize(
    ("directories", "stems", "expected"),
    [
        (["ngt", "bsl", "asl"], ["HOUSE"], "ngt"),
        (["NGT", "BSL", "ASL"], ["HOUSE", "SUN"], "NGT"),
        (["mine", "school", "web"], ["HOUSE", "SUN"], "mine"),
        (["mine", "school", "web"], ["house", "sun", "walk", "think", "friend", "hello"], "mine"),
        (["HOUSE", "SUN", "WALK"], ["anna", "ben", "carl"], "."),
        (["house", "sun", "walk"], ["take1", "take2", "0483"], "."),
        (["HO"], ["HOND-101"], "."),
    ],
)
def test_infer_dictionary_root_tells_gloss_directories_from_dictionaries(tmp_path, directories, stems, expected):
    relative_paths = [f"{directory}/{stem}.mp4" for directory in directories for stem in stems]
    create_files(tmp_path, relative_paths)

    assert infer_dictionary_root(tmp_path / relative_paths[0]) == tmp_path / expected


def test_infer_dictionary_root_rejects_ambiguous_layout(tmp_path):
    create_files(tmp_path, [f"{name}/{stem}.mp4" for name in ("house", "sun", "walk") for stem in ("anna", "ben")])

    with pytest.raises(SignSpotError, match="could be 'anna' or 'house'"):
        infer_dictionary_root(tmp_path / "house/anna.mp4")
