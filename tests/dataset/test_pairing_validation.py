"""Tests of pairing validation."""

import re
from functools import partial
from pathlib import Path

import numpy as np
import pytest

from elan_signspot import SignSpotError, index, spot
from elan_signspot.core.annotation import Annotation
from elan_signspot.core.recording import Media, Signer
from elan_signspot.core.track import Track
from elan_signspot.dataset.pairing_validation import validate_pairing
from elan_signspot.features.signer_motion import SignerMotion
from examples.generate import SIGNS, STORY, perform_sentences
from tests.support.recordings import to_rows, write_eaf, write_signer_pose


@pytest.mark.parametrize("command_name", ["spot", "index"])
def test_validate_pairing_rejects_swapped_media_if_neither_signer_rests(tmp_path, command_name):
    rng = np.random.default_rng(0)
    tiers = {}
    for seed, (role, swapped_filename) in enumerate([("A", "1_b.pose"), ("B", "1_a.pose")]):
        sentence = rng.choice(list(SIGNS), 60).tolist()
        tokens = write_signer_pose(tmp_path / swapped_filename, [sentence], seed)
        tiers[f"Lexem_Gebärde_r_{role}"] = to_rows(tokens[:50])
    eaf_path = write_eaf(tmp_path / "1.eaf", tiers)
    run_command = partial(spot, eaf_path) if command_name == "spot" else partial(index, eaf_path, tmp_path / "model")

    with pytest.raises(SignSpotError, match="--media SIGNER=PATH"):
        run_command()
    assert run_command(media={"A": tmp_path / "1_b.pose", "B": tmp_path / "1_a.pose"})
    assert run_command(trust_pairing=True)


def make_random_sentences(seed, sign_count=60):
    """Return one sentence of `sign_count` random signs."""
    return [np.random.default_rng(seed).choice(list(SIGNS), sign_count).tolist()]


def validate_rows(rows, sentences=STORY, origin_ms=0):
    """Validate `rows` as the glosses of the cartoon signer, who performs `sentences`."""
    tokens = tuple(Annotation(*row) for row in rows)
    signer = Signer("", "", tokens=tokens, media=Media(Path("talk.mp4"), origin_ms))
    motion = SignerMotion.from_signer(Track(perform_sentences(sentences, 0).points_px, ""), signer)
    validate_pairing(Path("talk.eaf"), signer, motion, other_motions=None)


@pytest.mark.parametrize("shift_ms", [-1000, 520, 3000, 10_000, 60_000])
def test_validate_pairing_names_the_correction_of_a_wrong_offset(shift_ms):
    with pytest.raises(SignSpotError) as exception_info:
        validate_rows(to_rows(perform_sentences(STORY, 0).tokens[:12], shift_ms))
    correction_ms = int(re.findall(r"annotations by (\S+) ms", exception_info.value.remedy)[0])
    assert correction_ms == pytest.approx(-shift_ms, abs=120)


def test_validate_pairing_names_the_correct_time_origin():
    with pytest.raises(SignSpotError) as exception_info:
        validate_rows(to_rows(perform_sentences(STORY, 0).tokens[6:], shift_ms=-5000), origin_ms=2000)
    origin_ms = int(re.findall(r"from 2000 to (\d+) ms", exception_info.value.remedy)[0])
    assert origin_ms == pytest.approx(5000, abs=120)


def test_validate_pairing_rejects_the_glosses_of_another_recording():
    rows = to_rows(perform_sentences(make_random_sentences(seed=1), 0).tokens)
    with pytest.raises(SignSpotError, match="no more alike"):
        validate_rows(rows, make_random_sentences(seed=2))


@pytest.mark.parametrize("shift_ms", [-200, 0, 200])
def test_validate_pairing_accepts_imprecise_edges(shift_ms):
    validate_rows(to_rows(perform_sentences(STORY, 0).tokens, shift_ms))


@pytest.mark.parametrize("value_format", ["SIGN", "SIGN-{index}"])
def test_validate_pairing_accepts_glosses_that_are_all_equal_or_all_different(value_format):
    sentences = make_random_sentences(seed=1)
    tokens = perform_sentences(sentences, 0).tokens
    rows = [(token.start_ms, token.end_ms, value_format.format(index=index)) for index, token in enumerate(tokens)]
    validate_rows(rows, sentences)


@pytest.mark.parametrize(
    "sentences", [[list(SIGNS)] * 8, [[gloss] * 6 for gloss in SIGNS]], ids=["repeated sentence", "repeated signs"]
)
def test_validate_pairing_accepts_periodic_signing(sentences):
    validate_rows(to_rows(perform_sentences(sentences, 0).tokens), sentences)
