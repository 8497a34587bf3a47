"""Test the selection of isolated signs for pretraining."""

import shutil

from elan_signspot.training.isolated_signs import read_isolated_signs, select_training_rows
from tests.support.isolated_signs import write_isolated_signs


def test_select_training_rows_drops_duplicates_and_every_copy_of_a_reserved_clip():
    rows = [
        {"clip": "1", "same_as": "", "reserved": "0"},
        {"clip": "2", "same_as": "", "reserved": "1"},
        {"clip": "3", "same_as": "2", "reserved": "0"},
        {"clip": "4", "same_as": "", "reserved": "0"},
        {"clip": "5", "same_as": "4", "reserved": "1"},
        {"clip": "6", "same_as": "1", "reserved": "0"},
    ]
    assert [row["clip"] for row in select_training_rows(rows)] == ["1"]


def test_read_isolated_signs_skips_a_data_set_that_is_part_of_another(tmp_path):
    expected = read_isolated_signs(write_isolated_signs(tmp_path))
    table_path = shutil.copytree(tmp_path / "cartoon", tmp_path / "subset") / "clips.csv"
    table_path.write_text("\n".join(table_path.read_text().splitlines()[:5]))
    assert read_isolated_signs(tmp_path).glosses == expected.glosses
