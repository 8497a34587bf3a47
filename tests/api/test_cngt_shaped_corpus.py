"""End-to-end tests on a generated corpus that has the layout and defects of Corpus NGT, and real Signbank phonology."""

import json
import shutil
import subprocess
import sys
from collections import Counter

import pytest

from benchmarks.cngt_shaped import ECV_FILE, SIGNBANK_FILE, generate_corpus, select_signs
from elan_signspot import check, evaluate, train
from tests.support.eaf import read_suggestions
from tests.support.fake_elan import FakeElan
from tests.support.isolated_signs import needs_tensorflow

CLI_WITHOUT_TENSORFLOW = """
import sys
sys.modules.update(tensorflow=None, keras=None)
from elan_signspot.cli.main import main
main()
"""


@pytest.fixture(scope="module")
def lexicon_directory(data_directory):
    return data_directory / "ngt-signbank"


@pytest.fixture(scope="module")
def corpus(lexicon_directory, tmp_path_factory):
    """Return a corpus of seven sessions, plus three EAFs and one video that must be skipped."""
    signs = select_signs(lexicon_directory, sign_count=20)
    directory = tmp_path_factory.mktemp("cngt")
    corpus = generate_corpus(directory, signs, session_count=7, signer_count=7, tokens_per_signer=24)
    eaf_directory = corpus.eaf_directory
    (eaf_directory / "CNGT0100.eaf").write_text("<ANNOTATION_DOCUMENT><HEADER>")
    shutil.copy(eaf_directory / "CNGT0001.eaf", eaf_directory / "CNGT0101_NP.eaf")
    shutil.copy(eaf_directory / "CNGT0002_r3.eaf", eaf_directory / "CNGT0002.eaf")
    (corpus.media_directory / "0/CNGT0000_S001_f.mpg").write_text("the face camera")
    return corpus


@pytest.fixture(scope="module")
def api_options(corpus, lexicon_directory):
    return {
        "media_dirs": corpus.media_directory,
        "signbank": lexicon_directory / SIGNBANK_FILE,
        "ecv": lexicon_directory / ECV_FILE,
    }


@pytest.fixture
def cli_arguments(corpus, api_options):
    return [
        corpus.eaf_directory,
        f"--media-dir={corpus.media_directory}",
        f"--signbank={api_options['signbank']}",
        f"--ecv={api_options['ecv']}",
    ]


@pytest.fixture(scope="module")
def thesis_model_path(corpus, api_options):
    path = corpus.eaf_directory.with_name("thesis")
    train(corpus.eaf_directory, path, recipe="thesis", features="linguistic", **api_options)
    return path


@pytest.fixture
def eager_execution():
    """Run TensorFlow without graphs, because tracing one takes as long as 20 eager training steps."""
    import tensorflow as tf

    tf.config.run_functions_eagerly(True)
    yield
    tf.config.run_functions_eagerly(False)


def test_check_finds_every_token_under_its_dutch_gloss(corpus, api_options):
    results = check(corpus.eaf_directory, **api_options)
    usable_signers = [result.signer for recording in results for result in recording.signers if not result.skipped]
    assert Counter(token.value for signer in usable_signers for token in signer.tokens) == corpus.token_counts
    assert sum(len(signer.exclusion_reasons) for signer in usable_signers) == corpus.marked_count > 0


def test_check_reports_skipped_files_and_searched_directories(corpus, cli_arguments, run_cli):
    result = run_cli("check", *cli_arguments)
    assert result.exit_code == 0
    assert "SKIPPED: the XML is malformed" in result.stdout
    assert "CNGT0002_r3.eaf glosses the same video" in result.stdout
    assert f"under {corpus.media_directory}" in result.stdout
    assert "7 of 10" in result.stdout


@needs_tensorflow
def test_thesis_model_beats_all_positive_baseline_on_unseen_signer(corpus, api_options, thesis_model_path):
    results = evaluate(corpus.eaf_directory, thesis_model_path, **api_options)
    imbalanced = results["thesis"]["imbalanced"]
    assert {recording["familiarity"] for recording in results["tested"]} == {"unseen"}
    assert imbalanced["accuracy"] > imbalanced["always_yes"]["accuracy"] + 0.1
    assert imbalanced["mean_linguistic_distance"] < results["thesis"]["random"]["mean_linguistic_distance"]
    assert sum("CNGT010" in message for message in results["skipped"]) == 2


@needs_tensorflow
def test_thesis_model_runs_without_tensorflow_and_in_recognizer(corpus, thesis_model_path, run_cli, tmp_path):
    pose_path = shutil.copy(corpus.media_directory / "0/CNGT0003_S007_b.pose", tmp_path / "new.pose")
    output_path = tmp_path / "new.signspot.eaf"
    command = [sys.executable, "-c", CLI_WITHOUT_TENSORFLOW, "spot", pose_path, "--model", thesis_model_path]
    subprocess.run([*command, "--threshold", "0.2"], check=True)
    cli_tiers = read_suggestions(output_path)
    output_path.unlink()

    extensions_directory = tmp_path / "extensions"
    extensions_directory.mkdir()
    run_cli("install", extensions_directory)
    elan = FakeElan(extensions_directory)
    recognizer_tiers = elan.run_recognizer(video=pose_path, model=thesis_model_path, offset=0, threshold=20).tiers

    assert sum(len(rows) for rows in cli_tiers.values()) >= 12
    assert all(rows in recognizer_tiers.values() for rows in cli_tiers.values())


@needs_tensorflow
@pytest.mark.usefixtures("eager_execution")
@pytest.mark.parametrize(
    ("name", "run_count", "epoch_count", "expected_row_counts"),
    [
        ("features", 2, 1, [24, 6]),
        ("distractors", 1, 1, [*[11] * 8, 14, 4, 4, 2]),
        ("masking", 1, 1, [61]),
        # The size of the second table depends on which properties differ in the test set.
        ("confusables", 1, 6, [14]),
    ],
)
def test_study_writes_tables_and_plots(
    cli_arguments, run_cli, tmp_path, monkeypatch, name, run_count, epoch_count, expected_row_counts
):
    monkeypatch.chdir(tmp_path)

    result = run_cli(
        "study", name, *cli_arguments, "--runs", run_count, "--epochs", epoch_count, "--json", "study.json"
    )

    assert result.exit_code == 0
    report = json.loads((tmp_path / "study.json").read_text())
    row_counts = [len(table["rows"]) for table in report["tables"]]
    assert row_counts[: len(expected_row_counts)] == expected_row_counts
    for plot in report["plots"]:
        assert any(any(y_values) for _, y_values in plot["series"].values())
    html = (tmp_path / f"study-{name}.html").read_text("utf-8")
    assert html.count("<svg") == len(report["plots"]) > 0
