"""Tests of the SVG of plots. A line chart's area is 270 by 220 pixels, and a bar chart's 920 by 220."""

import math

import pytest
from lxml import etree

from elan_signspot.reports.plots import render_svg
from elan_signspot.reports.tables import Plot, Series


def parse_plot(series, *, is_bar_chart=False):
    return etree.fromstring(render_svg(Plot("Title", "X", "Y", series, is_bar_chart)))


def test_line_chart_maps_points_to_the_axes_and_omits_nan():
    svg = parse_plot({"": Series([0.2, 0.4, 0.6, 0.8], [0, math.nan, 0.25, 1])})

    assert svg.xpath("//*[@class='x-ticks']/text/text()") == ["0.2", "0.4", "0.6", "0.8"]
    assert svg.xpath("//polyline/@points") == ["0.0,220.0 180.0,165.0 270.0,0.0"]


def test_bar_chart_groups_series_and_draws_negative_values_downward():
    svg = parse_plot({"A": Series(["a", "b"], [3, -1]), "B": Series(["a", "b"], [1, math.nan])}, is_bar_chart=True)

    assert svg.xpath("//*[@class='y-ticks']/text/text()") == ["-1", "0", "1", "2", "3"]
    bars = [tuple(float(bar.get(name)) for name in ("x", "y", "width", "height")) for bar in svg.iter("rect")]
    assert bars == [(46, 0, 184, 165), (506, 165, 184, 55), (230, 110, 184, 55)]


@pytest.mark.parametrize("is_bar_chart", [False, True])
@pytest.mark.parametrize("values", [[], [0], [0.5, 0.5]])
def test_plot_without_a_value_range_has_one_mark_per_value(values, is_bar_chart):
    svg = parse_plot({"": Series(values, values)}, is_bar_chart=is_bar_chart)

    assert len(svg.xpath("//rect | //circle")) == len(values)


def test_plot_escapes_labels():
    svg = parse_plot({"<b>&": Series(["<i>"], [1])}, is_bar_chart=True)

    assert svg.xpath("//*[@class='x-ticks']/text/text()") == ["<i>"]
    assert "<b>&" in svg.xpath("string(//*[@class='series-labels'])")
