"""Tests of the JSON schema of study reports."""

import json

from elan_signspot.reports.tables import Plot, Series, StudyReport, Table


def test_study_report_serializes_with_stable_keys_and_order():
    table = Table(title="T", columns=["A", "B"], rows=[["a", 0.5]], note="N")
    plot = Plot(title="P", x_label="X", y_label="Y", series={"S": Series(["a"], [0.5])}, is_bar_chart=True)
    report = StudyReport(title="R", introduction="I", tables=[table], plots=[plot])
    expected = {
        "title": "R",
        "introduction": "I",
        "tables": [{"title": "T", "columns": ["A", "B"], "rows": [["a", 0.5]], "note": "N"}],
        "plots": [{"title": "P", "x_label": "X", "y_label": "Y", "series": {"S": [["a"], [0.5]]}, "bars": True}],
    }
    assert json.dumps(report.to_dict()) == json.dumps(expected)
