"""End-to-end tests of `evaluate` without a model, and of its verdict and CSV."""

import csv
import json
import shutil
from unittest.mock import Mock

import pytest
from lxml import html

from elan_signspot import SignSpotError, evaluate, index
from elan_signspot.training import cross_validation
from tests.support.recordings import to_rows, write_eaf, write_signer_pose


def write_recording(directory, name, *, participant, seed, new_glosses=None):
    """Write a recording of 24 tokens, with the glosses that are keys of `new_glosses` replaced."""
    rows = to_rows(write_signer_pose(directory / f"{name}.pose", seed=seed))
    rows = [(start_ms, end_ms, (new_glosses or {}).get(gloss, gloss)) for start_ms, end_ms, gloss in rows]
    return write_eaf(directory / f"{name}.eaf", {"Gloss": rows}, participants={"Gloss": participant})


def list_fold_recordings(results):
    return [[entry["recording"] for entry in fold["tested"]] for fold in results["cross_validation"]["folds"]]


@pytest.fixture(scope="module")
def corpus_directory(tmp_path_factory):
    """Return a corpus in which only P0, who has two recordings and a copy of one, uses the gloss =1+1."""
    directory = tmp_path_factory.mktemp("corpus")
    write_recording(directory, "a", participant="P0", seed=0, new_glosses={"SUN": "=1+1"})
    write_recording(directory, "b", participant="P0", seed=1, new_glosses={"SUN": "=1+1"})
    write_recording(directory, "c", participant="P1", seed=2)
    write_recording(directory, "d", participant="P2", seed=3)
    for suffix in (".eaf", ".pose"):
        shutil.copy(directory / f"a{suffix}", directory / f"z{suffix}")
    return directory


@pytest.fixture(scope="module")
def results(corpus_directory):
    return evaluate(corpus_directory, csv=corpus_directory / "glosses.csv", report=corpus_directory / "report.html")


def test_evaluate_holds_out_whole_signers_and_skips_copies(results):
    assert results["cross_validation"]["unit"] == "signer"
    assert list_fold_recordings(results) == [["a.eaf", "b.eaf"], ["c.eaf"], ["d.eaf"]]
    assert [fold["references"] for fold in results["cross_validation"]["folds"]] == [48, 72, 72]
    assert results["skipped"] == ["P0 in z.eaf: a.eaf glosses the same video."]
    assert results["annotator"]["by_gloss"]["=1+1"]["top5"]["value"] == 0
    assert list(results["annotator"]["by_familiarity"]) == ["unseen"]


def test_evaluate_fold_equals_index_of_other_signers(corpus_directory, results, tmp_path):
    index([corpus_directory / f"{name}.eaf" for name in "abd"], tmp_path / "model")
    expected = evaluate(corpus_directory / "c.eaf", tmp_path / "model")
    assert results["annotator"]["by_signer"]["P1"] == expected["annotator"]["by_signer"]["P1"]
    assert expected["cross_validation"] is None
    assert expected["verdict"]["summary"].startswith("For a new signer, ")


def test_evaluate_csv_has_one_row_per_gloss(corpus_directory, results):
    rows = list(csv.DictReader((corpus_directory / "glosses.csv").read_text("utf-8-sig").splitlines()))
    assert [row["tokens"] for row in rows] == ["16"] * 5 + ["8"] * 2
    (row,) = (row for row in rows if row["gloss"] == "'=1+1")
    assert (row["references"], row["top1"]) == ("0", "0.0000")
    (row,) = (row for row in rows if row["gloss"] == "HOUSE")
    assert float(row["recall"]) == pytest.approx(results["annotator"]["by_gloss"]["HOUSE"]["recall"]["value"], abs=1e-4)


def test_evaluation_page_opens_with_verdict(corpus_directory, results):
    paragraphs = html.fromstring((corpus_directory / "report.html").read_bytes()).xpath("//body/p/text()")
    assert paragraphs[:2] == [results["verdict"]["summary"], results["verdict"]["recommendation"]]


@pytest.mark.parametrize(
    ("participant", "expected_reason"),
    [("P0", "All recordings show the same signer"), (None, "There is no participant code in 2 of the 2 recordings")],
)
def test_evaluate_falls_back_to_recordings(tmp_path, monkeypatch, participant, expected_reason):
    for seed, name in enumerate("ab"):
        write_recording(tmp_path, name, participant=participant, seed=seed)
    build_spy = Mock(wraps=cross_validation.build_references)
    monkeypatch.setattr(cross_validation, "build_references", build_spy)

    results = evaluate(tmp_path)

    assert list_fold_recordings(results) == [["a.eaf"], ["b.eaf"]]
    assert results["cross_validation"]["description"].startswith(expected_reason)
    assert build_spy.call_count == 2


def test_evaluate_falls_back_to_parts_of_one_recording(tmp_path, run_cli):
    rows = to_rows(write_signer_pose(tmp_path / "a.pose"))
    # A gloss that occurs once is never among the references when it is tested.
    rows[7] = (*rows[7][:2], "ONCE")
    eaf_path = write_eaf(tmp_path / "a.eaf", {"Gloss": rows})
    json_path = tmp_path / "results.json"

    result = run_cli("evaluate", eaf_path, "--json", json_path)

    results = json.loads(json_path.read_text())
    assert next(iter(results)) == "verdict"
    assert result.stdout.startswith(results["verdict"]["summary"])
    assert "Expect less from another recording or signer." in result.stdout
    assert [fold["tokens"] + fold["references"] for fold in results["cross_validation"]["folds"]] == [24] * 5
    assert results["tested"] == [{"recording": "a.eaf", "signer": "signer", "familiarity": "seen"}]
    assert results["annotator"]["tokens"] == 24
    assert results["annotator"]["all_tokens"]["top5"]["value"] == 23 / 24
    assert results["verdict"]["status"] == "sample_too_small"


def test_evaluate_rejects_single_gloss(tmp_path):
    rows = to_rows(write_signer_pose(tmp_path / "a.pose"))
    with pytest.raises(SignSpotError, match="too few glosses"):
        evaluate(write_eaf(tmp_path / "a.eaf", {"Gloss": rows[:1]}))


@pytest.mark.parametrize("earlier_json", [None, {"model": {"file": "model", "recipe": "default"}}])
def test_evaluate_replaces_its_earlier_json(tmp_path, earlier_json):
    eaf_path = write_eaf(tmp_path / "a.eaf", {"Gloss": to_rows(write_signer_pose(tmp_path / "a.pose"))[:2]})
    json_path = tmp_path / "results.json"
    json_path.write_text(json.dumps(earlier_json or evaluate(eaf_path), indent=1))
    assert evaluate(eaf_path, json=json_path)["verdict"] == json.loads(json_path.read_text())["verdict"]


def test_evaluate_rejects_csv_that_is_another_output(corpus_directory, tmp_path):
    with pytest.raises(SignSpotError, match="two outputs"):
        evaluate(corpus_directory, json=tmp_path / "results", csv=tmp_path / "results")
