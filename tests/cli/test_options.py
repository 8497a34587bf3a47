import os
import subprocess
import sys

import pytest

from elan_signspot.cli.main import main
from elan_signspot.cli.strict_command import StrictCommand


def parse_options(command_name, *arguments):
    return main.commands[command_name].make_context(command_name, list(arguments)).params


def test_every_command_refuses_repeated_options():
    assert [name for name, command in main.commands.items() if not isinstance(command, StrictCommand)] == []


@pytest.mark.parametrize(
    ("arguments", "expected_name"),
    [
        (["--model", "a", "--model", "b"], "--model"),
        (["-o", "a", "--output=b"], "-o / --output"),
        (["--empty-segments", "--no-empty-segments"], "--empty-segments / --no-empty-segments"),
    ],
)
def test_repeated_single_valued_option_is_refused(run_cli, arguments, expected_name):
    result = run_cli("spot", "talk.eaf", *arguments)
    assert result.exit_code == 2
    assert f"Option {expected_name} is given 2 times" in result.stderr


def test_redirected_output_is_utf_8_in_any_locale(tmp_path):
    environment = os.environ | {"PYTHONIOENCODING": "cp1252", "SIGNSPOT_HOME": str(tmp_path / "手")}
    output = subprocess.check_output([sys.executable, "-m", "elan_signspot", "cache"], env=environment)
    assert "手" in output.decode()


def test_span_accepts_clock_times():
    options = parse_options("accept", "talk.eaf", "--span", "0:00:37.920", "40000", "--span", "1:00", "1:01")
    assert options["spans"] == ((37_920, 40_000), (60_000, 61_000))


def test_signer_region_is_parsed_by_signer():
    options = parse_options("spot", "talk.eaf", "--signer-region", "S1=left", "--signer-region", "S2=0.4,0,1,1")
    assert options["signer_region"] == {"S1": "left", "S2": "0.4,0,1,1"}
