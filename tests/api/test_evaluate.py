"""End-to-end tests of `evaluate`, and of the test sets that `train` holds out for it."""

import json
import shutil
from dataclasses import replace

import pytest

from benchmarks.accuracy import measure_accuracy
from benchmarks.splits import copy_truncated_eaf, get_dgs_split
from elan_signspot import SignSpotError, evaluate, index, train
from elan_signspot.models.serialization import read_model, write_model
from tests.support.recordings import to_rows, write_eaf, write_signer_pose


def write_recording(directory, name, *, participant, seed):
    tokens = write_signer_pose(directory / f"{name}.pose", seed=seed)
    return write_eaf(directory / f"{name}.eaf", {"Gloss": to_rows(tokens)}, participants={"Gloss": participant})


def rename_recording(eaf_path):
    """Rename the EAF and its pose file, and return the new path of the EAF."""
    eaf_path.with_suffix(".pose").rename(eaf_path.with_name("renamed.pose"))
    return eaf_path.rename(eaf_path.with_name("renamed.eaf"))


def replace_glosses(eaf_path):
    """Leave only the media content to identify the recording."""
    write_eaf(eaf_path, {"Gloss": [(500, 1200, "HELLO")]})
    return rename_recording(eaf_path)


def modify_media_and_one_gloss(eaf_path):
    """Leave only the remaining glosses to identify the recording."""
    pose_path = eaf_path.with_suffix(".pose")
    pose_path.write_bytes(pose_path.read_bytes() + b"\0")
    eaf_path.write_bytes(eaf_path.read_bytes().replace(b">HOUSE<", b">HOME<", 1).replace(b"P0", b""))
    return rename_recording(eaf_path)


def count_false_positives_by_gloss(spotting_results):
    return {
        gloss: gloss_results["false_per_minute"]["value"] * spotting_results["covered_minutes"]
        for gloss, gloss_results in spotting_results["by_gloss"].items()
    }


@pytest.fixture
def model_path(tmp_path):
    return tmp_path / "model"


@pytest.fixture
def corpus_directory(tmp_path):
    """Return a directory of ten recordings, each of a different participant."""
    directory = tmp_path / "corpus"
    for number in range(10):
        write_recording(directory, f"talk{number}", participant=f"P{number}", seed=number)
    return directory


@pytest.fixture(scope="module")
def dgs_split(data_directory):
    return get_dgs_split()


@pytest.fixture(scope="module")
def dgs_model_path(dgs_split, tmp_path_factory):
    path = tmp_path_factory.mktemp("dgs") / "model"
    index(dgs_split.reference_paths, path)
    return path


@pytest.mark.parametrize("modify_recording", [rename_recording, replace_glosses, modify_media_and_one_gloss])
def test_evaluate_rejects_modified_reference_recording(tmp_path, model_path, modify_recording):
    eaf_path = write_recording(tmp_path, "talk", participant="P0", seed=0)
    index(eaf_path, model_path)
    modified_path = modify_recording(eaf_path)
    with pytest.raises(SignSpotError, match="the model has already seen this recording"):
        evaluate(modified_path, model_path)


def test_evaluate_reports_seen_and_unseen_signers_separately(tmp_path, model_path, run_cli):
    index(write_recording(tmp_path, "reference", participant="P0", seed=0), model_path)
    for seed, participant in enumerate(("P0", "P1", None), 1):
        write_recording(tmp_path, f"test{seed}", participant=participant, seed=seed)
    json_path = tmp_path / "results.json"

    result = run_cli("evaluate", tmp_path, "--model", model_path, "--json", json_path)

    results = json.loads(json_path.read_text())
    token_counts = {key: group["tokens"] for key, group in results["annotator"]["by_familiarity"].items()}
    assert token_counts == {"seen": 24, "unseen": 24, "unidentified": 24}
    assert results["skipped"] == ["P0 in reference.eaf: the model has seen it."]
    assert "Without a Signbank, all distractors are random" in result.stdout


def test_train_holds_out_one_tenth_of_signers(corpus_directory, model_path):
    model = train(corpus_directory, model_path)
    (test_recording,) = evaluate(corpus_directory, model_path)["tested"]
    assert len(model.references) == 9
    assert test_recording["familiarity"] == "unseen"
    assert model.test_signers == (test_recording["signer"],)


def test_train_keeps_test_set_after_corpus_grows_and_is_renamed(corpus_directory, model_path):
    train(corpus_directory, model_path, test="P3", epochs=1)
    for number in range(10, 20):
        write_recording(corpus_directory, f"more{number}", participant=f"P{number}", seed=number)
    write_recording(corpus_directory, "later", participant="P3", seed=30)
    rename_recording(corpus_directory / "talk3.eaf")

    model = train(corpus_directory, model_path, seed=5, epochs=1)

    test_recordings = evaluate(corpus_directory, model_path)["tested"]
    assert len(model.references) == 19
    assert [recording["recording"] for recording in test_recordings] == ["renamed.eaf"]


def test_train_excludes_copy_of_test_recording(corpus_directory, model_path):
    for suffix in (".eaf", ".pose"):
        shutil.copy(corpus_directory / f"talk1{suffix}", corpus_directory / f"copy{suffix}")
    model = train(corpus_directory, model_path, test="talk1")
    assert len(model.references) == 9


def test_train_reports_split_by_recording_with_too_few_signers(tmp_path, model_path, run_cli):
    for number in range(4):
        write_recording(tmp_path, f"talk{number}", participant=f"P{number % 2}", seed=number)
    result = run_cli("train", tmp_path, "-o", model_path)
    assert "Splitting by recording, not by signer, because there are only 2 signers." in result.stderr
    assert [recording["familiarity"] for recording in evaluate(tmp_path, model_path)["tested"]] == ["seen"]


def test_train_rejects_unknown_test_name(corpus_directory, model_path):
    with pytest.raises(SignSpotError, match="P99"):
        train(corpus_directory, model_path, test="P99")


def test_evaluate_agrees_with_independent_scorer(dgs_split, dgs_model_path, tmp_path):
    actual = evaluate(dgs_split.test_paths, dgs_model_path)["annotator"]
    expected = measure_accuracy(dgs_split, dgs_model_path, tmp_path)
    assert round(actual["tokens"] * actual["all_tokens"]["vocabulary_share"]["value"]) == expected["targets"]
    for metric in ("top1", "top5", "recall"):
        assert actual["known_tokens"][metric]["value"] == pytest.approx(expected[metric], abs=0.01)
    # The lower bounds are the scores of a model fitted to raw landmarks and of an untuned encoder.
    assert expected["top1"] >= 0.27
    assert expected["top5"] >= 0.47
    assert expected["best_f1"] >= 0.10


def test_evaluate_counts_no_extra_false_positives_in_partly_glossed_recording(
    dgs_split, dgs_model_path, model_path, tmp_path
):
    # The low threshold ensures that there are false positives.
    write_model(model_path, replace(read_model(dgs_model_path), threshold=0.1))
    truncated_path = copy_truncated_eaf(dgs_split.test_paths[0], tmp_path, cutoff_ms=170_000)

    full_counts = count_false_positives_by_gloss(evaluate(dgs_split.test_paths, model_path)["annotator"])
    truncated_counts = count_false_positives_by_gloss(evaluate(truncated_path, model_path)["annotator"])

    assert 0 < sum(truncated_counts.values()) < sum(full_counts.values())
    for gloss, count in truncated_counts.items():
        assert count <= full_counts.get(gloss, 0) + 1e-9
