"""Test that `index --remove` selects exactly what it names, leaves no trace of it, and keeps it out."""

import re
import shutil
from pathlib import Path

import pytest

from elan_signspot import SignSpotError, index
from elan_signspot.models.serialization import read_model
from tests.support.assertions import assert_one_line_error
from tests.support.eaf import edit_eaf
from tests.support.models import (
    assert_same_model,
    downgrade_to_format_2,
    list_recordings,
    read_model_text,
    write_recording,
)
from tests.support.recordings import to_rows, write_eaf, write_signer_pose

PARTICIPANT_BY_PATH = {"p0/story.eaf": "Anna", "p1/story.eaf": "Bert", "p1/more.eaf": "Bert", "p2/other.eaf": "Cleo"}


@pytest.fixture(autouse=True)
def use_temporary_working_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def model_path(tmp_path):
    """Index the recordings of PARTICIPANT_BY_PATH, which are in the directory `corpus`."""
    for seed, (path, participant) in enumerate(PARTICIPANT_BY_PATH.items()):
        write_recording(tmp_path / "corpus" / path, seed, participant)
    index("corpus", "model")
    return tmp_path / "model"


def list_participants(model):
    return sorted(references.source.participant for references in model.references)


def convert_media(eaf_path):
    """Change the digest of the .pose file of `eaf_path`."""
    pose_path = Path(eaf_path).with_suffix(".pose")
    pose_path.write_bytes(pose_path.read_bytes() + b"\0")


@pytest.mark.parametrize(
    ("names", "remaining_paths"),
    [(["bert", "other.eaf"], ["p0/story.eaf"]), (["Bert"], ["p0/story.eaf", "p2/other.eaf"])],
)
def test_remove_equals_indexing_only_remaining_sources(model_path, names, remaining_paths):
    index([f"corpus/{path}" for path in remaining_paths], "expected")
    shutil.rmtree("corpus")
    index([], model_path, remove=names)
    assert_same_model(model_path, "expected")
    assert not re.search("bert|more", read_model_text(model_path), re.IGNORECASE)


@pytest.mark.parametrize("change", ["none", "deleted", "moved", "moved without media", "format 2"])
def test_remove_by_path_keeps_other_file_of_same_name(model_path, change):
    name = "corpus/p1/story.eaf"
    if change == "deleted":
        shutil.rmtree("corpus/p1")
    elif change == "format 2":
        downgrade_to_format_2(model_path)
    elif change.startswith("moved"):
        name = str(Path("corpus").rename("moved") / "p1/story.eaf")
    if change == "moved without media":
        Path(name).with_suffix(".pose").unlink()
    for _ in range(2):
        assert list_participants(index([], model_path, remove=name)) == ["Anna", "Bert", "Cleo"]


@pytest.mark.parametrize(
    ("names", "expected_fragments"),
    [
        (["Dirk"], ["no recording, signer or dictionary named 'Dirk'", "one of: Anna, Bert, Cleo"]),
        (["elsewhere/other.eaf"], ["no recording, signer or dictionary named 'elsewhere/other.eaf'"]),
        (["Cleo", "story"], ["more than one recording", "story.eaf (Anna), story.eaf (Bert)", "Pass the path"]),
        (["Bert", "Cleo", "Anna"], ["would leave the model with no references"]),
    ],
)
def test_remove_fails_without_modifying_model(model_path, run_cli, names, expected_fragments):
    original_content = model_path.read_bytes()
    result = run_cli("index", "-o", model_path, *(f"--remove={name}" for name in names))
    assert_one_line_error(result, *expected_fragments)
    assert model_path.read_bytes() == original_content


def test_remove_refuses_name_of_both_signer_and_other_recording(model_path):
    index(write_recording(Path("anna.eaf").absolute(), seed=9, participant="Dirk"), model_path)
    with pytest.raises(SignSpotError, match="Pass 'signer:Anna'"):
        index([], model_path, remove="Anna")
    assert list_participants(index([], model_path, remove="signer:Anna")) == ["Bert", "Bert", "Cleo", "Dirk"]


def test_withdrawn_signer_stays_out_until_restored(tmp_path, model_path):
    index([], model_path, remove="Bert")
    write_recording(tmp_path / "corpus/new.eaf", seed=9, participant="BERT")
    assert list_participants(index("corpus", model_path)) == ["Anna", "Cleo"]
    assert list_participants(index("corpus", model_path, remove="Bert")) == ["Anna", "Cleo"]
    with pytest.raises(SignSpotError, match="--restore NAME"):
        index("corpus/new.eaf", model_path)
    with pytest.raises(SignSpotError, match="that signer's participant code"):
        index("corpus", model_path, restore="more.eaf")

    index("corpus", model_path, restore="bert")
    index("corpus", "expected")
    assert_same_model(model_path, "expected")
    assert read_model(model_path).withdrawals.entries == ()


@pytest.mark.parametrize("is_converted", [False, True])
def test_withdrawn_signer_stays_out_under_a_pseudonym(tmp_path, model_path, is_converted):
    index([], model_path, remove="Cleo")
    eaf_path = write_recording(tmp_path / "corpus/p2/other.eaf", seed=3, participant="S003")
    if is_converted:
        convert_media(eaf_path)
    assert list_participants(index("corpus", model_path)) == ["Anna", "Bert", "Bert"]
    eaf_path.unlink()
    write_recording(tmp_path / "corpus/new.eaf", seed=9, participant="S003")
    assert list_participants(index("corpus", model_path)) == ["Anna", "Bert", "Bert"]


def test_withdrawn_recording_stays_out_but_its_signer_and_name_do_not(tmp_path, model_path):
    index([], model_path, remove="other")
    Path("corpus/p2").rename("corpus/moved")
    convert_media("corpus/moved/other.eaf")
    write_recording(tmp_path / "corpus/p2/other.eaf", seed=9, participant="Cleo")
    assert list_participants(index("corpus", model_path)) == ["Anna", "Bert", "Bert", "Cleo"]
    assert list_participants(index("corpus", model_path, restore="corpus/moved/other.eaf")).count("Cleo") == 2


def test_restore_rejects_unknown_name(model_path):
    with pytest.raises(SignSpotError, match="nothing named 'Dirk' was removed"):
        index("corpus", model_path, restore="Dirk")


@pytest.mark.parametrize("is_format_2", [False, True])
def test_remove_keeps_other_passage_of_same_video(tmp_path, is_format_2):
    rows = to_rows(write_signer_pose(tmp_path / "talk.pose"))
    for name, part in ("part1", rows[:12]), ("part2", rows[12:]):
        write_eaf(tmp_path / f"{name}.eaf", {"Gloss": part}, [(tmp_path / "talk.pose").as_uri()])
    index(".", "model")
    if is_format_2:
        downgrade_to_format_2("model")
    assert list_recordings(index([], "model", remove="part2")) == ["part1.eaf"]
    assert list_recordings(index(".", "model")) == ["part1.eaf"]


@pytest.mark.parametrize("has_ecv", [False, True])
def test_remove_drops_signs_that_only_the_signer_used(tmp_path, has_ecv):
    def link_first_gloss(root):
        root.find("TIER/ANNOTATION/*").set("CVE_REF", "7")

    write_recording(tmp_path / "corpus/a.eaf", seed=0, participant="Anna")
    edit_eaf(write_recording(tmp_path / "corpus/b.eaf", 1, "Bert", first_gloss="NAME-SIGN"), link_first_gloss)
    entries = [
        f'<CV_ENTRY_ML CVE_ID="{entry_id}"><CVE_VALUE LANG_REF="eng">{gloss}</CVE_VALUE></CV_ENTRY_ML>'
        for entry_id, gloss in {7: "NAME-SIGN", 8: "UNUSED"}.items()
    ]
    Path("signs.ecv").write_text(f"<CV_RESOURCE>{''.join(entries)}</CV_RESOURCE>")
    options = {"ecv": "signs.ecv"} if has_ecv else {}
    assert "NAME-SIGN" in [sign.gloss for sign in index("corpus", "model", **options).signs]
    for model in index([], "model", remove="Bert"), index("corpus", "model", **options):
        assert [sign.gloss for sign in model.signs] == (["UNUSED"] if has_ecv else [])
    assert "NAME-SIGN" not in read_model_text("model")


def test_remove_redacts_signer_in_file_name_of_other_signer(tmp_path, model_path):
    eaf_path = write_recording(tmp_path / "corpus/dirk_with_anna.eaf", seed=9, participant="Dirk")
    index(eaf_path, model_path)
    index([], model_path, remove="Anna")
    assert "anna" not in read_model_text(model_path).casefold()
    assert "dirk_with_[withdrawn].eaf" in list_recordings(index(eaf_path, model_path))


def test_remove_distinguishes_dictionaries_of_one_name(tmp_path):
    for seed, path in enumerate(["ngt/clips/SUN.pose", "ngt/clips/WALK.pose", "bsl/clips/SUN.pose"]):
        write_signer_pose(tmp_path / path, [[Path(path).stem]], seed=seed)
    index(["ngt/clips", "bsl/clips"], "model")
    with pytest.raises(SignSpotError, match="more than one recording or dictionary"):
        index([], "model", remove="clips")
    assert list_recordings(index([], "model", remove="ngt/clips")) == ["clips/SUN.pose"]
    assert len(index("ngt/clips", "model").references) == 3
    index([], "model", remove="ngt/clips/SUN.pose")
    assert list_recordings(index("ngt/clips", "model")) == ["clips/SUN.pose", "clips/WALK.pose"]


def test_remove_reports_backup_that_it_cannot_read(model_path):
    Path("model.1.bak").write_bytes(model_path.read_bytes()[:1000])
    with pytest.raises(SignSpotError, match=r"model.1.bak: the model is updated, but this backup may still hold"):
        index([], model_path, remove="Anna")
    assert list_participants(read_model(model_path)) == ["Bert", "Bert", "Cleo"]
