"""Test `train` with the default recipe, which selects between the fine-tuned and the bundled encoder."""

import re
import shutil
from dataclasses import replace
from typing import override

import numpy as np
import pytest

from elan_signspot import Progress, SignSpotError, index, train
from elan_signspot.formats.pose import write_pose
from elan_signspot.models.pretrained import (
    load_default_heads,
    load_pretrained_boundary_network,
    load_pretrained_encoder,
)
from elan_signspot.models.serialization import read_model
from elan_signspot.models.sources import Source
from elan_signspot.runtime.cache import get_cached_digest
from elan_signspot.training import model_selection, validation_scores
from examples.cartoon import HEIGHT_PX, WIDTH_PX
from examples.generate import FRAME_RATE_HZ, Sign, perform_sentences
from examples.skeleton import make_posture
from tests.support.isolated_signs import needs_tensorflow
from tests.support.models import (
    assert_same_model,
    downgrade_to_format_2,
    list_recordings,
    read_model_text,
    write_recording,
)
from tests.support.recordings import to_rows, write_eaf, write_signer_pose

WRIST_POSITIONS_PX = {"A": (-70, 150), "B": (-120, 150), "C": (-70, 205), "D": (-120, 205)}
SENTENCE_COUNT = 8


class RecordingProgress(Progress):
    """Collects all notes in `text`."""

    def __init__(self):
        self.text = ""

    @override
    def note(self, message):
        self.text += f"{message}\n"


@pytest.fixture(autouse=True)
def allow_small_training_sets(monkeypatch):
    monkeypatch.setattr(model_selection, "MIN_TRAINING_TOKENS", 10)


@pytest.fixture
def corpus_directory(tmp_path):
    for seed, name in enumerate("abc"):
        tokens = write_signer_pose(tmp_path / f"{name}.pose", seed=seed)
        write_eaf(tmp_path / f"{name}.eaf", {"Gloss": to_rows(tokens)})
    return tmp_path


@pytest.fixture
def fine_tuned_model_path(tmp_path, monkeypatch):
    """Train on Anna and Bert, validate on Cleo and test on Dirk. Another pooling weight stands in for fine-tuning."""

    def change_pooling(model, training_data, **_options):
        encoder = replace(model.encoder, pooling=replace(model.encoder.pooling, delta_weight=0.5))
        sources = tuple(data.references.source for data in training_data)
        return replace(model, encoder=encoder, trained_on=sources).add_sources(sources)

    monkeypatch.setattr(model_selection, "has_tensorflow", lambda: True)
    monkeypatch.setattr(model_selection, "_fine_tune_model", change_pooling)
    monkeypatch.setattr(validation_scores.ValidationScores, "is_better_than", lambda *_: True)
    for seed, participant in enumerate(["Anna", "Bert", "Cleo", "Dirk"]):
        write_recording(tmp_path / f"corpus/talk{seed}.eaf", seed, participant)
    train(tmp_path / "corpus", tmp_path / "model", test="Dirk", validation="Cleo")
    return tmp_path / "model"


def write_position_coded_recording(eaf_path, seed):
    """Write signs whose gloss depends only on the wrist's position. Their handshapes and orientations are random.

    The bundled encoder relies on handshape and orientation, so it confuses these glosses until it is fine-tuned.
    """
    rng = np.random.default_rng(seed)
    signs = {}
    sentences = []
    for sentence_index in range(SENTENCE_COUNT):
        sentence = []
        for gloss in rng.permutation(list(WRIST_POSITIONS_PX)):
            postures = [sample_posture(gloss, rng), sample_posture(gloss, rng)]
            variant = f"{gloss}-{sentence_index}"
            signs[variant] = Sign(duration_ms=500, postures=postures)
            sentence.append(variant)
        sentences.append(sentence)
    performance = perform_sentences(sentences, seed, signs)
    pose_path = eaf_path.with_suffix(".pose")
    write_pose(pose_path, performance.points_px, rate_hz=FRAME_RATE_HZ, width_px=WIDTH_PX, height_px=HEIGHT_PX)
    tokens = [replace(token, gloss=token.gloss.partition("-")[0]) for token in performance.tokens]
    write_eaf(eaf_path, {"Gloss": to_rows(tokens)})


def sample_posture(gloss, rng):
    x_px, y_px = WRIST_POSITIONS_PX[gloss]
    handshape = tuple(rng.integers(2, size=6))
    return make_posture(x_px, y_px, lean_deg=rng.uniform(-70, 70), handshape=handshape, turn_deg=rng.uniform(0, 180))


def parse_validation_top1(text, encoder_name):
    return float(re.search(rf"Validation with the {encoder_name} networks: top-1 (\d\.\d+)", text)[1])


@needs_tensorflow
def test_train_keeps_improved_encoder_and_records_its_training_data(tmp_path):
    for seed, name in enumerate("abc"):
        write_position_coded_recording(tmp_path / f"{name}.eaf", seed)
    model_path = tmp_path / "model"
    progress = RecordingProgress()
    train(tmp_path, model_path, test="none", validation="c", epochs=20, progress=progress)

    assert parse_validation_top1(progress.text, "fine-tuned") > parse_validation_top1(progress.text, "bundled") + 0.1
    assert "Keeping the fine-tuned networks" in progress.text
    model = read_model(model_path)
    assert model.encoder.weights != load_pretrained_encoder().weights
    assert model.boundary_network.weights != load_pretrained_boundary_network().weights
    source = Source(recording="a.eaf", participant="", media_digest=min(load_default_heads().training_media_digests))
    assert model.was_pretrained_on(source)
    assert [source.recording for source in model.trained_on] == ["a.eaf", "b.eaf"]
    calibrated_sources = [references.source for references in model.references if references.calibration_samples]
    assert [source.recording for source in calibrated_sources] == ["c.eaf"]

    assert index([], model_path, remove="c").encoder == model.encoder
    reduced_model = index([], model_path, remove="a")
    assert reduced_model.encoder == load_pretrained_encoder()
    assert reduced_model.boundary_network == load_pretrained_boundary_network()


def test_train_keeps_bundled_encoder_if_fine_tuning_does_not_help(corpus_directory, monkeypatch):
    def replace_embeddings_by_inputs(model, *_arguments, **_options):
        pooling = replace(model.encoder.pooling, delta_weight=1e-9, input_weight=1e3)
        return replace(model, encoder=replace(model.encoder, pooling=pooling))

    monkeypatch.setattr(model_selection, "has_tensorflow", lambda: True)
    monkeypatch.setattr(model_selection, "_fine_tune_model", replace_embeddings_by_inputs)
    progress = RecordingProgress()
    model = train(corpus_directory, corpus_directory / "model", test="none", validation="c", progress=progress)
    assert "Keeping the bundled networks" in progress.text
    assert model.encoder == load_pretrained_encoder()
    assert model.trained_on == ()
    assert len(model.references) == 3


@pytest.mark.parametrize(("intercept_shift", "expected_networks"), [(0, "fine-tuned"), (-1000, "bundled")])
def test_train_rejects_better_networks_that_suggest_nothing_at_the_default_threshold(
    corpus_directory, monkeypatch, intercept_shift, expected_networks
):
    compute_scores = validation_scores.ValidationScores.from_predictions
    top1_bonuses = iter([0, 10])

    def shift_confidence(model, *_arguments, **_options):
        calibration = model.spotting_calibration
        return replace(
            model, spotting_calibration=replace(calibration, intercept=calibration.intercept + intercept_shift)
        )

    def add_top1_bonus(*arguments):
        scores = compute_scores(*arguments)
        return replace(scores, top1=scores.top1 + next(top1_bonuses))

    monkeypatch.setattr(model_selection, "has_tensorflow", lambda: True)
    monkeypatch.setattr(model_selection, "_fine_tune_model", shift_confidence)
    monkeypatch.setattr(validation_scores.ValidationScores, "from_predictions", add_top1_bonus)
    progress = RecordingProgress()

    train(corpus_directory, corpus_directory / "model", test="none", validation="c", progress=progress)

    assert f"Keeping the {expected_networks} networks" in progress.text


def test_removing_training_signer_gives_model_of_index_without_any_recording(tmp_path, fine_tuned_model_path):
    index(write_recording(tmp_path / "corpus/later.eaf", seed=9, participant="Emma"), fine_tuned_model_path)
    index([tmp_path / f"corpus/{name}.eaf" for name in ("talk1", "talk2", "later")], tmp_path / "expected")
    shutil.rmtree(tmp_path / "corpus")
    assert index([], fine_tuned_model_path, remove="Anna").test_signers == ("Dirk",)
    index([], fine_tuned_model_path, remove="Dirk")
    assert_same_model(fine_tuned_model_path, tmp_path / "expected")


def test_removing_other_signers_keeps_encoder_and_clears_fallback(fine_tuned_model_path):
    model = index([], fine_tuned_model_path, remove=["Cleo", "Dirk"])
    assert model.encoder.pooling.delta_weight == 0.5
    assert list_recordings(model.fallback) == ["talk0.eaf", "talk1.eaf"]
    assert not re.search("Cleo|Dirk|talk[23]", read_model_text(fine_tuned_model_path))


def test_removing_training_signer_from_format_2_requires_remaining_recordings(tmp_path, fine_tuned_model_path):
    downgrade_to_format_2(fine_tuned_model_path)
    with pytest.raises(SignSpotError, match="with the recordings of: Bert, Cleo"):
        index([], fine_tuned_model_path, remove="Anna")
    remaining_paths = [tmp_path / "corpus/talk1.eaf", tmp_path / "corpus/talk2.eaf"]
    index(remaining_paths, fine_tuned_model_path, remove=["Anna", "Dirk"])
    index(remaining_paths, tmp_path / "expected")
    assert_same_model(fine_tuned_model_path, tmp_path / "expected")


def test_train_backs_up_model_and_remove_clears_backup(tmp_path, fine_tuned_model_path):
    original_content = fine_tuned_model_path.read_bytes()
    train(write_recording(tmp_path / "new.eaf", seed=9, participant="Emma"), fine_tuned_model_path, test="none")
    backup_path = tmp_path / "model.1.bak"
    assert backup_path.read_bytes() == original_content

    assert list_recordings(index([], fine_tuned_model_path, remove="Anna")) == ["new.eaf"]
    assert "Anna" not in read_model_text(backup_path)
    assert list_recordings(read_model(backup_path)) == ["talk1.eaf", "talk2.eaf"]
    assert read_model(backup_path).encoder == load_pretrained_encoder()
    index([], fine_tuned_model_path, remove=["Bert", "Cleo"])
    assert not backup_path.exists()


def test_train_leaves_out_withdrawn_signers_and_renames_test_list(tmp_path, fine_tuned_model_path):
    index([], fine_tuned_model_path, remove="Anna")
    (tmp_path / "corpus/talk3.eaf").unlink()
    write_recording(tmp_path / "corpus/renamed.eaf", seed=3, participant="S004")
    write_recording(tmp_path / "corpus/new.eaf", seed=9, participant="Anna")
    model = train(tmp_path / "corpus", fine_tuned_model_path, validation="Cleo")
    assert list_recordings(model) == ["talk1.eaf", "talk2.eaf"]
    assert model.test_signers == ("S004",)
    assert not re.search("Anna|Dirk|talk[03]", read_model_text(fine_tuned_model_path))
    assert model.withdrawals.has_signer("Anna")


def test_train_leaves_out_signer_who_is_removed_meanwhile(tmp_path, fine_tuned_model_path, monkeypatch):
    fine_tune_model = model_selection._fine_tune_model

    def remove_and_fine_tune(*arguments, **options):
        index([], fine_tuned_model_path, remove="Anna")
        return fine_tune_model(*arguments, **options)

    monkeypatch.setattr(model_selection, "_fine_tune_model", remove_and_fine_tune)
    model = train(tmp_path / "corpus", fine_tuned_model_path, validation="Cleo")
    assert list_recordings(model) == ["talk1.eaf", "talk2.eaf"]
    assert model.encoder == load_pretrained_encoder()


def test_train_only_indexes_without_tensorflow(corpus_directory, monkeypatch):
    monkeypatch.setattr(model_selection, "has_tensorflow", lambda: False)
    progress = RecordingProgress()
    model = train(corpus_directory, corpus_directory / "model", test="none", progress=progress)
    assert len(model.references) == 3
    assert "'train' extra" in progress.text


@pytest.mark.parametrize(
    ("options", "expected_problem"),
    [
        ({"recipe": "best"}, "recipe='best' is not a recipe"),
        ({"recipe": "thesis", "features": "all"}, "features='all' is not a feature set"),
        ({"features": "landmark"}, "features='landmark' requires recipe='thesis', got recipe='default'"),
    ],
)
def test_train_rejects_invalid_recipe_options(tmp_path, options, expected_problem):
    with pytest.raises(SignSpotError) as raised:
        train(tmp_path, tmp_path / "model", **options)
    assert raised.value.problem == expected_problem


def test_train_does_not_validate_on_recordings_of_the_bundled_networks(tmp_path, monkeypatch):
    def select_validation_recording():
        progress = RecordingProgress()
        train(tmp_path / "corpus", tmp_path / "model", test="none", progress=progress)
        return re.search(r"Validation set, \d+ tokens: (\w+)", progress.text)[1]

    monkeypatch.setattr(model_selection, "has_tensorflow", lambda: False)
    for seed, name in enumerate("abc"):
        write_recording(tmp_path / f"corpus/{name}.eaf", seed)
    name = select_validation_recording()
    digests = {get_cached_digest(tmp_path / f"corpus/{name}.pose")}
    heads = replace(load_default_heads(), training_media_digests=digests)
    monkeypatch.setattr("elan_signspot.models.model.load_default_heads", lambda: heads)
    assert select_validation_recording() != name
