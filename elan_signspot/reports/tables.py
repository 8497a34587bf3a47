"""Descriptions of tables and plots, independent of how they are displayed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from elan_signspot.evaluation.results import Estimate

type Cell = str | int | float | Estimate | None


@dataclass(frozen=True)
class Table:
    """A table. Each row has one cell per column."""

    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    note: str = ""


class Series(NamedTuple):
    """The points of one line, or the labels and heights of one set of bars."""

    x_values: Sequence[float] | Sequence[str]
    y_values: Sequence[float]


@dataclass(frozen=True)
class Plot:
    """A line chart whose y axis spans 0 to 1, or a grouped bar chart."""

    title: str
    x_label: str
    y_label: str
    series: Mapping[str, Series]
    """The data by legend label. A plot whose only label is empty has no legend."""
    is_bar_chart: bool = False


@dataclass(frozen=True)
class StudyReport:
    """The results of one study."""

    title: str
    introduction: str
    tables: Sequence[Table]
    plots: Sequence[Plot]

    def to_dict(self) -> dict[str, object]:
        """Return the report as JSON data. The keys are public and must not be renamed."""
        tables = [
            {"title": table.title, "columns": table.columns, "rows": table.rows, "note": table.note}
            for table in self.tables
        ]
        plots = [
            {
                "title": plot.title,
                "x_label": plot.x_label,
                "y_label": plot.y_label,
                "series": {label: [series.x_values, series.y_values] for label, series in plot.series.items()},
                "bars": plot.is_bar_chart,
            }
            for plot in self.plots
        ]
        return {"title": self.title, "introduction": self.introduction, "tables": tables, "plots": plots}


def format_value(cell: Cell) -> str:
    """Format the value of `cell` without its confidence interval. A missing value is a hyphen."""
    value = cell["value"] if isinstance(cell, dict) else cell
    if value is None:
        return "-"
    return f"{value:.3f}" if isinstance(value, float) else str(value)


def format_interval(cell: Cell) -> str:
    """Format the confidence interval of `cell`, or return an empty string if it has none."""
    if isinstance(cell, dict) and cell["low"] is not None:
        return f"{cell['low']:.2f} to {cell['high']:.2f}"
    return ""
