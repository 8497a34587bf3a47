"""Layout of plots, which templates/plot.svg draws. Positions are in pixels from the top left of the plot area."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

from elan_signspot.reports.tables import Plot
from elan_signspot.reports.templating import render_template

_BAR_CHART_WIDTH_PX = 920
_LINE_CHART_WIDTH_PX = 270
_HEIGHT_PX = 220
_MAX_TICK_INTERVAL_COUNT = 6
# The width of the bars of one category, as a fraction of the distance between categories.
_BAR_GROUP_WIDTH = 0.8


class _Tick(NamedTuple):
    position_px: float
    label: str


class _Bar(NamedTuple):
    left_px: float
    top_px: float
    width_px: float
    height_px: float


@dataclass(frozen=True)
class _LinearAxis:
    """This axis maps the multiples of `step` in `step_indices` to the range from `start_px` to `end_px`."""

    step: float
    step_indices: range
    start_px: float
    end_px: float

    @classmethod
    def from_values(cls, values: Sequence[float], start_px: float, end_px: float) -> Self:
        """Return an axis that covers the finite `values`, with a step of 1, 2 or 5 times a power of ten."""
        finite_values = list(filter(math.isfinite, values))
        min_value = min(finite_values, default=0)
        value_range = max(finite_values, default=0) - min_value or 1
        min_step = value_range / _MAX_TICK_INTERVAL_COUNT
        magnitude = 10 ** math.floor(math.log10(min_step))
        step = next(factor * magnitude for factor in (1, 2, 5, 10) if factor * magnitude >= min_step)
        # Without the rounding, 0.6 / 0.2 would be below 3, and add a tick.
        first_index = math.floor(round(min_value / step, 6))
        last_index = math.ceil(round((min_value + value_range) / step, 6))
        return cls(step, range(first_index, max(first_index + 1, last_index) + 1), start_px, end_px)

    def to_position(self, value: float) -> float:
        fraction = (value / self.step - self.step_indices.start) / (len(self.step_indices) - 1)
        return round(self.start_px + fraction * (self.end_px - self.start_px), 1)

    def list_ticks(self) -> list[_Tick]:
        return [_Tick(self.to_position(index * self.step), f"{index * self.step:.10g}") for index in self.step_indices]


def render_svg(plot: Plot) -> str:
    """Render `plot` as an `<svg>` element. A point or bar whose value is not finite is left out."""
    return _render_bar_chart(plot) if plot.is_bar_chart else _render_line_chart(plot)


def _render_line_chart(plot: Plot) -> str:
    x_values = [float(value) for series in plot.series.values() for value in series.x_values]
    x_axis = _LinearAxis.from_values(x_values, 0, _LINE_CHART_WIDTH_PX)
    y_axis = _LinearAxis.from_values([0, 1], _HEIGHT_PX, 0)
    lines = [
        [
            (x_axis.to_position(x_value), y_axis.to_position(y_value))
            for x_value, y_value in zip(map(float, series.x_values), series.y_values, strict=True)
            if math.isfinite(x_value) and math.isfinite(y_value)
        ]
        for series in plot.series.values()
    ]
    return _render_chart(plot, _LINE_CHART_WIDTH_PX, x_axis.list_ticks(), y_axis, marks_by_series=lines)


def _render_bar_chart(plot: Plot) -> str:
    categories = max((series.x_values for series in plot.series.values()), key=len)
    category_width_px = _BAR_CHART_WIDTH_PX / max(1, len(categories))
    x_ticks = [_Tick(round((index + 0.5) * category_width_px, 1), str(name)) for index, name in enumerate(categories)]
    y_values = [value for series in plot.series.values() for value in series.y_values]
    y_axis = _LinearAxis.from_values([0, *y_values], _HEIGHT_PX, 0)
    bar_width_px = category_width_px * _BAR_GROUP_WIDTH / len(plot.series)

    def build_bar(series_index: int, tick: _Tick, value: float) -> _Bar:
        left_px = tick.position_px + (series_index - len(plot.series) / 2) * bar_width_px
        top_px, bottom_px = sorted([y_axis.to_position(value), y_axis.to_position(0)])
        return _Bar(left_px, top_px, bar_width_px, bottom_px - top_px)

    bars = [
        [
            build_bar(series_index, tick, value)
            for tick, value in zip(x_ticks, series.y_values, strict=False)
            if math.isfinite(value)
        ]
        for series_index, series in enumerate(plot.series.values())
    ]
    return _render_chart(plot, _BAR_CHART_WIDTH_PX, x_ticks, y_axis, marks_by_series=bars)


def _render_chart(
    plot: Plot, width_px: int, x_ticks: Sequence[_Tick], y_axis: _LinearAxis, marks_by_series: Sequence[object]
) -> str:
    return render_template(
        "plot.svg",
        plot=plot,
        width=width_px,
        height=_HEIGHT_PX,
        x_ticks=x_ticks,
        y_ticks=y_axis.list_ticks(),
        marks_by_series=marks_by_series,
    )
