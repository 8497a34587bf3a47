"""Tests of the entry `find` with the selections, gloss and clip that ELAN remembers from earlier runs."""

import pytest

from elan_signspot.core.errors import SignSpotError
from examples.generate import perform_story
from tests.support.assertions import assert_tokens_spotted
from tests.support.fake_elan import write_elan_tier_file
from tests.support.recordings import to_rows, write_signer_pose

TOKENS = perform_story().tokens
WALK_TOKENS = [token for token in TOKENS if token.gloss == "WALK"]
SUN_TOKENS = [token for token in TOKENS if token.gloss == "SUN"]
RIGHT_TIER = "SignSpot_S1_R_gloss"


@pytest.mark.parametrize(
    ("selected_tokens", "parameters", "expected_error"),
    [
        ([WALK_TOKENS[0], SUN_TOKENS[0]], {}, r"different signs \(SUN, WALK\)"),
        ([WALK_TOKENS[0], SUN_TOKENS[2]], {}, "2 selections may be different signs"),
        ([WALK_TOKENS[2], SUN_TOKENS[2]], {"gloss": "NEW"}, "2 selections may be different signs"),
        ([SUN_TOKENS[0]], {"gloss": "WALK"}, "selected sign is SUN, but the gloss or the clip is WALK"),
        ([SUN_TOKENS[2]], {"clip": "WALK.pose"}, "selection and the clip may be different signs"),
        ([], {"clip": "WALK.pose", "gloss": "SUN"}, "clip shows WALK, but the gloss to find is SUN"),
    ],
)
def test_find_refuses_parameters_that_may_be_different_signs(
    run_on_talk, write_selections, tmp_path, selected_tokens, parameters, expected_error
):
    if "clip" in parameters:
        parameters = {**parameters, "clip": tmp_path / parameters["clip"]}
        write_signer_pose(parameters["clip"], [["WALK"]], seed=4)
    selections = write_selections(*((token.start_ms, token.end_ms) for token in selected_tokens))
    with pytest.raises(SignSpotError, match=expected_error):
        run_on_talk("find", sign=selections, **parameters)


def test_find_takes_no_reference_for_a_known_gloss_from_an_unlabeled_selection(run_on_talk, write_selections):
    selections = write_selections((SUN_TOKENS[2].start_ms, SUN_TOKENS[2].end_ms))
    assert_tokens_spotted(run_on_talk("find", sign=selections, gloss="WALK")[RIGHT_TIER], WALK_TOKENS[2:])


def test_find_takes_the_typed_gloss_from_a_whole_tier(run_on_talk, tmp_path):
    tier_path = write_elan_tier_file(tmp_path / "tier.xml", to_rows(TOKENS[:12]))
    assert_tokens_spotted(run_on_talk("find", sign=tier_path, gloss="WALK")[RIGHT_TIER], WALK_TOKENS[2:])
