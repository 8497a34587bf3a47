"""Tests of how the recognizer determines the open document and the video's offset."""

import os
import shutil

import pytest

from elan_signspot import index, spot
from elan_signspot.core.errors import SignSpotError
from examples.generate import perform_story
from tests.support.assertions import assert_tokens_spotted
from tests.support.recordings import to_rows, write_eaf, write_signer_pose

TOKENS = perform_story().tokens
RIGHT_TIER = "SignSpot_S1_R_gloss"
PREFERENCES_XML = """<preferences version="1.1"><prefGroup key="SignSpot: suggest glosses">
<pref key="eaf"><String>{}</String></pref></prefGroup></preferences>"""


def test_recognizer_asks_for_a_distant_eaf_and_uses_its_offset(run_on_talk, talk, tmp_path):
    talk.unlink()
    tiers = {"GlossR S1": to_rows(TOKENS[:12], -400)}
    eaf_path = write_eaf(tmp_path / "a/b/c/talk.eaf", tiers, [(talk.with_suffix(".pose").as_uri(), 400)])
    with pytest.raises(SignSpotError, match=r"offset is unknown.*under EAF.*under Offset"):
        run_on_talk("segment")
    assert_tokens_spotted(run_on_talk(eaf=eaf_path)[RIGHT_TIER], TOKENS[12:], shift_ms=-400)


@pytest.mark.parametrize(("offset", "shift_ms"), [("0", 0), ("400", -400), ("0:00.400", -400)])
def test_recognizer_uses_the_offset_parameter_for_an_unsaved_document(run_on_talk, talk, tmp_path, offset, shift_ms):
    index(talk, tmp_path / "model")
    talk.unlink()
    tiers = run_on_talk(model=tmp_path / "model", offset=offset)
    (rows,) = (rows for name, rows in tiers.items() if name.endswith("_R_gloss"))
    assert_tokens_spotted(rows, TOKENS, shift_ms=shift_ms)


def test_recognizer_accepts_a_remembered_offset_only_if_the_saved_eaf_agrees(run_on_talk):
    assert_tokens_spotted(run_on_talk(offset=0)[RIGHT_TIER], TOKENS[12:])
    with pytest.raises(SignSpotError, match="offset is 0 ms here, but the parameter Offset is 400"):
        run_on_talk(offset=400)


@pytest.mark.parametrize(("name", "value"), [("offset", "1.5"), ("region", "top")])
def test_recognizer_names_a_malformed_parameter(run_on_talk, name, value):
    with pytest.raises(SignSpotError, match=f"Parameter '{name}': '{value}'"):
        run_on_talk(**{name: value})


def test_recognizer_asks_whether_the_output_of_spot_is_open(run_on_talk, talk):
    output_path = spot(talk)[0].output
    with pytest.raises(SignSpotError, match=r"\(talk.eaf, talk.signspot.eaf\).*under EAF"):
        run_on_talk()
    assert run_on_talk(eaf=output_path)[RIGHT_TIER] == []
    assert_tokens_spotted(run_on_talk(eaf=talk)[RIGHT_TIER], TOKENS[12:])

    output_path.write_bytes(output_path.read_bytes().replace(b">SUN<", b">MOON<"))
    with pytest.raises(SignSpotError, match=r"ELAN has saved .*talk\.signspot\.eaf since"):
        run_on_talk(eaf=talk)


def test_recognizer_asks_if_another_directory_has_an_eaf_of_the_video(run_on_talk, tmp_path):
    write_eaf(tmp_path / "annotations/talk.eaf", {"Gloss": []}, [("../session/talk.pose", 4000)])
    with pytest.raises(SignSpotError, match=r"several EAFs.*annotations.talk.eaf"):
        run_on_talk()


def test_recognizer_refuses_a_remembered_eaf_of_a_video_with_the_same_name(run_on_talk, tmp_path):
    tokens = write_signer_pose(tmp_path / "other/talk.pose", seed=1)
    other_eaf_path = write_eaf(tmp_path / "other/talk.eaf", {"Gloss": to_rows(tokens)}, ["./talk.pose"])
    with pytest.raises(SignSpotError, match=r"does not link talk\.pose.*under EAF"):
        run_on_talk(eaf=other_eaf_path)


def test_recognizer_refuses_an_eaf_parameter_that_save_as_has_copied(run_on_talk, talk):
    copy_path = shutil.copy(talk, talk.with_name("copy.eaf"))
    os.utime(talk, (1, 1))
    assert_tokens_spotted(run_on_talk(eaf=talk)[RIGHT_TIER], TOKENS[12:])

    copy_path.with_suffix(".pfsx").write_text(PREFERENCES_XML.format(copy_path), "utf-8")
    assert_tokens_spotted(run_on_talk(eaf=talk)[RIGHT_TIER], TOKENS[12:])

    for stored_value in ("", talk):
        copy_path.with_suffix(".pfsx").write_text(PREFERENCES_XML.format(stored_value), "utf-8")
        with pytest.raises(SignSpotError, match=r"ELAN has saved .*copy\.eaf since"):
            run_on_talk(eaf=talk)
    assert_tokens_spotted(run_on_talk(eaf=copy_path)[RIGHT_TIER], TOKENS[12:])

    os.utime(copy_path, (0, 0))
    assert_tokens_spotted(run_on_talk(eaf=talk)[RIGHT_TIER], TOKENS[12:])
