"""Tests of the settings that the recognizer remembers between runs."""

from elan_signspot import index
from examples.generate import perform_story
from tests.support.recordings import to_rows, write_eaf, write_signer_pose


def test_run_entry_remembers_model_and_dictionary_until_forget(elan, story, video, tmp_path):
    def collect_glosses(**parameters):
        tiers = elan.run_recognizer(video=video, offset=0, threshold=0, **parameters).tiers
        return {gloss for name, rows in tiers.items() if name.endswith("gloss") for _, _, gloss in rows}

    model_tokens = [token for token in perform_story().tokens if token.gloss != "SUN"]
    index(write_eaf(story, {"Gloss": to_rows(model_tokens)}), tmp_path / "model")
    story.unlink()
    write_signer_pose(tmp_path / "clips/SUN.pose", [["SUN"]], seed=4)

    explicit_glosses = collect_glosses(model=tmp_path / "model", dictionary=tmp_path / "clips/SUN.pose")
    assert {"SUN", "WALK"} <= explicit_glosses
    assert collect_glosses() == explicit_glosses
    assert collect_glosses(remembered="forget", dictionary=tmp_path / "clips") == {"SUN"}
    assert collect_glosses() == {"SUN"}
