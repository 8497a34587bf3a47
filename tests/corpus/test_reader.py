"""Test finding input files, pairing signers with media, and caching parsed documents."""

from unittest.mock import Mock, patch

import pytest

from elan_signspot import SignSpotError
from elan_signspot.core.recording import ImageRegion
from elan_signspot.corpus.reader import CorpusConfig, CorpusReader
from elan_signspot.formats.eaf import Eaf
from tests.support.media_files import NoteCollector, create_files
from tests.support.recordings import write_eaf

ONE_SIGNER_TIERS = {"Gloss": [(0, 100, "A")]}
TWO_SIGNER_TIERS = {"GlossR S1": [(0, 100, "A")], "GlossR S2": [(0, 100, "B")]}
LEFT_REGION = ImageRegion.from_text("left")
RIGHT_REGION = ImageRegion.from_text("right")


@pytest.fixture
def read_pairing(tmp_path):
    """Return a function that maps each paired signer of an EAF to (path relative to `tmp_path`, origin_ms)."""

    def read_media_by_signer(eaf_path, **config_options):
        recording = CorpusReader(CorpusConfig(**config_options)).read_recording(eaf_path)
        return {
            signer.name: (signer.media.path.relative_to(tmp_path).as_posix(), signer.media.origin_ms)
            for signer in recording.signers
            if signer.media
        }

    return read_media_by_signer


@pytest.fixture
def eaf_paths(tmp_path):
    create_files(tmp_path, ["a.mp4", "b.mp4", "c.mp4"])
    return [write_eaf(tmp_path / f"{name}.eaf", ONE_SIGNER_TIERS) for name in ("a", "b", "c")]


@pytest.fixture
def parse_spy():
    with patch.object(Eaf, "from_file", wraps=Eaf.from_file) as spy:
        yield spy


def test_read_recording_finds_adjacent_video_and_origin_for_stale_link(tmp_path, read_pairing):
    create_files(tmp_path, ["Take 1.MP4", "talk.wav"])
    links = ["file:///C:/old/talk.wav", ("file:///C:/old/take%201.mp4", 2000)]
    eaf_path = write_eaf(tmp_path / "talk.eaf", ONE_SIGNER_TIERS, links)

    assert read_pairing(eaf_path) == {"signer": ("Take 1.MP4", 2000)}


def test_read_recording_substitutes_pose_file_for_missing_video(tmp_path, read_pairing):
    create_files(tmp_path, ["talk.pose"])
    eaf_path = write_eaf(tmp_path / "talk.eaf", ONE_SIGNER_TIERS, [("file:///missing.mp4", 500)])

    assert read_pairing(eaf_path) == {"signer": ("talk.pose", 500)}


def test_read_recording_prefers_video_to_pose_file(tmp_path, read_pairing):
    create_files(tmp_path, ["talk.pose", "talk.mp4"])
    eaf_path = write_eaf(tmp_path / "talk.eaf", ONE_SIGNER_TIERS)

    assert read_pairing(eaf_path) == {"signer": ("talk.mp4", 0)}


def test_read_recording_pairs_cngt_by_session_and_participant_despite_wrong_link(tmp_path, read_pairing):
    create_files(
        tmp_path / "media", ["CNGT0100_S002_b.mpg", "CNGT0100_S001_f.mpg", "CNGT0100_S001_b.mpg", "CNGT0100.mpg"]
    )
    create_files(tmp_path / "eaf", ["CNGT0099_S001_b.mpg"])
    eaf_path = write_eaf(
        tmp_path / "eaf/CNGT0100_r3.eaf",
        TWO_SIGNER_TIERS,
        links=["./CNGT0099_S001_b.mpg"],
        participants={"GlossR S1": "S001", "GlossR S2": "S002"},
    )

    actual = read_pairing(eaf_path, media_directories=[tmp_path / "media"])

    assert actual == {"S001": ("media/CNGT0100_S001_b.mpg", 0), "S002": ("media/CNGT0100_S002_b.mpg", 0)}


def test_read_recording_derives_dgs_signers_from_media_without_tiers(tmp_path, read_pairing):
    create_files(tmp_path, ["1_1c.mp4", "1_a.pose", "1_1b1.mp4"])
    links = [f"https://corpus.invalid/1_{camera}.mp4" for camera in ("1c", "1a1", "1b1")]
    eaf_path = write_eaf(tmp_path / "copy.eaf", {}, links)

    assert read_pairing(eaf_path) == {"A": ("1_a.pose", 0), "B": ("1_1b1.mp4", 0)}


def test_read_recording_requires_explicit_media_for_ambiguous_signers(tmp_path, read_pairing):
    create_files(tmp_path, ["one.mp4", "two.mp4"])
    eaf_path = write_eaf(tmp_path / "talk.eaf", TWO_SIGNER_TIERS, ["./one.mp4", ("./two.mp4", 80)])

    with pytest.raises(SignSpotError, match="--media SIGNER=PATH"):
        read_pairing(eaf_path)
    assert read_pairing(eaf_path, media_by_signer={"s2": tmp_path / "two.mp4"}) == {"S2": ("two.mp4", 80)}


def test_read_recording_distinguishes_equally_named_videos_only_by_linked_directory(tmp_path, read_pairing):
    create_files(tmp_path, ["media/may/video.mp4", "media/june/video.mp4"])
    media_directories = [tmp_path / "media"]

    eaf_path = write_eaf(tmp_path / "a.eaf", ONE_SIGNER_TIERS, ["file:///old/may/video.mp4"])
    assert read_pairing(eaf_path, media_directories=media_directories) == {"signer": ("media/may/video.mp4", 0)}

    eaf_path = write_eaf(tmp_path / "a.eaf", ONE_SIGNER_TIERS, ["file:///old/video.mp4"])
    with pytest.raises(SignSpotError, match="the media is ambiguous"):
        read_pairing(eaf_path, media_directories=media_directories)


def test_read_recording_gives_equally_named_cameras_their_own_offsets(tmp_path, read_pairing):
    create_files(tmp_path, ["media/S1/video.mp4", "media/S2/video.pose"])
    links = [("file:///old/S2/video.mp4", 200), ("file:///old/S1/video.mp4", 100)]
    eaf_path = write_eaf(tmp_path / "talk.eaf", TWO_SIGNER_TIERS, links)

    actual = read_pairing(eaf_path, media_directories=[tmp_path / "media"])

    assert actual == {"S1": ("media/S1/video.mp4", 100), "S2": ("media/S2/video.pose", 200)}


@pytest.mark.parametrize(
    ("link", "filenames"),
    [
        ("file:///old/2020/may/video.mp4", ["media/2020/may/video.mp4", "media/2021/may/video.mp4", "video.mp4"]),
        ("https://corpus.invalid/may/video.mp4", ["media/may/video.mp4", "media/june/video.mp4"]),
        ("./videos/take.mp4", ["videos/take.pose", "media/other.mp4"]),
        ("file:///old/may/take.mp4", ["media/videos/take.mp4", "media/may/take.pose"]),
        ("file:///old/may/take.mp4", ["media/may/take.pose", "media/june/take.mp4", "media/july/take.mp4"]),
        ("file:///old/take.braw", ["media/take.braw"]),
        ("./take.mp4", ["take.mp4", "talk.mp4", "media/talk.mp4"]),
    ],
)
def test_read_recording_resolves_link_by_whole_path(tmp_path, read_pairing, link, filenames):
    create_files(tmp_path, filenames)
    eaf_path = write_eaf(tmp_path / "talk.eaf", ONE_SIGNER_TIERS, [(link, 40)])

    assert read_pairing(eaf_path, media_directories=[tmp_path / "media"]) == {"signer": (filenames[0], 40)}


def test_read_recording_accepts_any_copy_and_explicit_choice(tmp_path, read_pairing):
    create_files(tmp_path, ["media/a/video.mp4", "media/b/video.mp4"], content="copy")
    eaf_path = write_eaf(tmp_path / "talk.eaf", ONE_SIGNER_TIERS, ["file:///old/video.mp4"])
    options = {"media_directories": [tmp_path / "media"]}
    assert read_pairing(eaf_path, **options) == {"signer": ("media/a/video.mp4", 0)}

    (chosen_path,) = create_files(tmp_path, ["media/b/video.mp4"])
    assert read_pairing(eaf_path, media_by_signer={"": chosen_path}, **options) == {"signer": ("media/b/video.mp4", 0)}


def test_read_recording_rejects_link_whose_two_urls_differ_in_content(tmp_path, read_pairing):
    original_path, _ = create_files(tmp_path, ["may/video.mp4", "june/video.mp4"])
    eaf_path = tmp_path / "june/talk.eaf"
    eaf_path.write_bytes(Eaf.from_media(original_path, tmp_path / "may/talk.eaf").to_bytes())

    with pytest.raises(SignSpotError, match="the media is ambiguous"):
        read_pairing(eaf_path)


def test_read_recording_does_not_substitute_video_of_another_eaf(tmp_path):
    (video_path,) = create_files(tmp_path, ["media/june/video.mp4"])
    for month in ("may", "june"):
        write_eaf(tmp_path / f"{month}.eaf", ONE_SIGNER_TIERS, [f"file:///old/{month}/video.mp4"])
    reader = CorpusReader(CorpusConfig(media_directories=[tmp_path / "media"]))
    june_path, may_path = reader.find_input_files([tmp_path], include_unannotated_media=False)

    assert reader.read_recording(june_path).signers[0].media.path == video_path
    with pytest.raises(SignSpotError, match="was not found"):
        reader.read_recording(may_path)


def test_read_recording_names_unused_and_missing_cameras(tmp_path):
    create_files(tmp_path, ["front.mp4", "side.mp4"])
    eaf_path = write_eaf(tmp_path / "talk.eaf", ONE_SIGNER_TIERS, ["./lost.mp4", "./front.mp4", "./side.mp4"])
    progress = NoteCollector()

    CorpusReader(progress=progress).read_recording(eaf_path)

    assert "side.mp4: talk.eaf is read with front.mp4" in progress.text
    assert "lost.mp4: the linked video was not found" in progress.text


@pytest.mark.parametrize(
    ("tiers", "region_by_signer", "expected"),
    [
        (ONE_SIGNER_TIERS, {"": RIGHT_REGION}, [RIGHT_REGION]),
        ({}, {"": RIGHT_REGION}, [RIGHT_REGION]),
        ({}, {"anna": RIGHT_REGION, "ben": LEFT_REGION}, [RIGHT_REGION, LEFT_REGION]),
        (TWO_SIGNER_TIERS, {"s1": RIGHT_REGION, "S2": LEFT_REGION}, [RIGHT_REGION, LEFT_REGION]),
        (TWO_SIGNER_TIERS, {"S2": LEFT_REGION}, [None, LEFT_REGION]),
        (TWO_SIGNER_TIERS | {"GlossR S1": []}, {"": LEFT_REGION}, [None, LEFT_REGION]),
    ],
)
def test_read_recording_applies_regions_without_layout_detection(tmp_path, tiers, region_by_signer, expected):
    create_files(tmp_path, ["talk.mp4"])
    layout_detector = Mock()
    reader = CorpusReader(CorpusConfig(region_by_signer=region_by_signer), layout_detector)

    signers = reader.read_recording(write_eaf(tmp_path / "talk.eaf", tiers)).signers

    assert [signer.media and signer.media.region for signer in signers] == expected
    layout_detector.detect_layout.assert_not_called()


@pytest.mark.parametrize(("name", "expected_message"), [("S9", "has no signer S9"), ("", "SIGNER=REGION")])
def test_read_recording_rejects_region_of_unknown_signer(tmp_path, read_pairing, name, expected_message):
    create_files(tmp_path, ["talk.mp4"])

    with pytest.raises(SignSpotError, match=expected_message):
        read_pairing(write_eaf(tmp_path / "talk.eaf", TWO_SIGNER_TIERS), region_by_signer={name: LEFT_REGION})


def test_find_input_files_names_each_skipped_file(tmp_path):
    eaf_path = write_eaf(tmp_path / "talk.eaf", ONE_SIGNER_TIERS, ["./take.mp4"])
    (tmp_path / "alias.eaf").symlink_to(eaf_path)
    skipped_filenames = ["talk.mp4", "new.mp4", "new.pose", "1_1c.mp4", "raw.braw"]
    create_files(tmp_path, ["take.mp4", "new.mov", *skipped_filenames])
    progress = NoteCollector()

    actual = CorpusReader(progress=progress).find_input_files([tmp_path], include_unannotated_media=True)

    assert [path.name for path in actual] == ["talk.eaf", "new.mov"]
    assert all(str(tmp_path / filename) in progress.text for filename in ["alias.eaf", *skipped_filenames])


def test_find_input_files_omits_media_of_eaf_in_another_input_directory(tmp_path):
    eaf_path = write_eaf(tmp_path / "eaf/talk.eaf", ONE_SIGNER_TIERS, ["../video/take.mp4"])
    _, new_path = create_files(tmp_path, ["video/take.mp4", "video/new.mp4"])

    actual = CorpusReader().find_input_files([tmp_path / "video", tmp_path / "eaf"], include_unannotated_media=True)

    assert actual == [eaf_path, new_path]


def test_find_input_files_lists_each_recording_once(tmp_path):
    write_eaf(tmp_path / "a.eaf", ONE_SIGNER_TIERS, ["./take.mp4"])
    create_files(tmp_path, ["take.mp4", "take.pose", "a.signspot.eaf", "._a.eaf", "a.eaf.001", "new.mp4", "new.pose"])

    actual = CorpusReader().find_input_files([tmp_path], include_unannotated_media=True)

    assert [path.name for path in actual] == ["a.eaf", "new.mp4"]


def test_reader_parses_and_resolves_each_eaf_once(eaf_paths, parse_spy):
    reader = CorpusReader()
    reader.load_lexicon(eaf_paths)
    recordings = [reader.read_recording(path) for path in eaf_paths]

    for path, expected in zip(eaf_paths, recordings, strict=True):
        assert reader.resolve_recording(reader.take_document(path)) is expected
    assert parse_spy.call_count == len(eaf_paths)


def test_read_recording_parses_again_after_file_changes(eaf_paths):
    reader = CorpusReader()
    reader.read_recording(eaf_paths[0])
    write_eaf(eaf_paths[0], {"Gloss": [(0, 100, "CHANGED")]})

    (signer,) = reader.read_recording(eaf_paths[0]).signers

    assert [token.value for token in signer.tokens] == ["CHANGED"]


def test_take_document_isolates_edits_from_later_reads(eaf_paths):
    reader = CorpusReader()
    expected = reader.read_document(eaf_paths[0]).to_bytes()

    reader.take_document(eaf_paths[0]).root.set("AUTHOR", "edited")

    assert reader.read_document(eaf_paths[0]).to_bytes() == expected


def test_read_document_retains_documents_up_to_budget(eaf_paths, parse_spy, monkeypatch):
    two_documents_bytes = 2 * eaf_paths[0].stat().st_size
    monkeypatch.setattr("elan_signspot.corpus.reader.MAX_RETAINED_XML_BYTES", two_documents_bytes)
    reader = CorpusReader()
    for path in eaf_paths:
        reader.read_document(path)
    parse_spy.reset_mock()

    for path in eaf_paths:
        reader.take_document(path)

    parse_spy.assert_called_once_with(eaf_paths[1])
