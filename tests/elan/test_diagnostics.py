"""Tests of `signspot doctor`."""

import sys

import pytest

from tests.support.assertions import assert_one_line_error


@pytest.mark.usefixtures("networks")
def test_doctor_needs_a_recognizer_unless_no_elan_is_given(run_cli, monkeypatch):
    monkeypatch.setattr("elan_signspot.elan.diagnostics.find_installations", lambda _: [])
    assert run_cli("doctor").exit_code == 1
    result = run_cli("doctor", "--no-elan")
    assert result.exit_code == 0
    assert "Tracking networks" in result.stdout


def test_doctor_reports_a_library_that_cannot_be_loaded(run_cli, monkeypatch):
    monkeypatch.delitem(sys.modules, "elan_signspot.elan.diagnostics", raising=False)
    monkeypatch.setitem(sys.modules, "numpy", None)
    assert_one_line_error(run_cli("doctor"), "a library cannot be loaded", "numpy")


def test_doctor_reports_a_run_script_whose_python_is_missing(elan, elan_directory, run_cli):
    assert run_cli("doctor", elan_directory).exit_code == 0
    (elan.directory / "python.txt").write_text(str(elan_directory / "missing"))
    result = run_cli("doctor", elan_directory)
    assert result.exit_code == 1
    assert result.stdout.count("PROBLEM") == 1
    assert "Run 'signspot install' again" in result.stdout
