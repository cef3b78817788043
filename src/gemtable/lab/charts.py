"""Charts as HTML tables with a drawing in each row, so that they reflow, print and read aloud."""

import math
from collections.abc import Callable, Sequence
from html import escape

from gemtable.lab.axes import ticks
from gemtable.lab.curves import curves
from gemtable.lab.figures import Chart, Figure, pivot
from gemtable.lab.stats import Estimate

_LONG = 14
"""A card with more rows than this takes the page's whole width."""


def card(charts: list[Chart], anchor: str, arms: Sequence[str] = (), swept: bool = False) -> str:
    """Charts that share a title, on one scale. `arms` are the report's, if it has several."""
    first, tables = charts[0], {chart.table for chart in charts}
    tag = f" <small>{first.table}</small>" if len(tables) == 1 and first.table else ""
    rows = sum(len(chart.figures) for chart in charts)
    if first.histogram:
        body = "".join(f"{_arm_tag(chart, arms)}{_histogram(chart)}" for chart in charts)
    elif swept:
        body, rows = curves(charts, arms), 3 * rows // len(arms)
    else:
        body = _dots(charts, arms)
    return (
        f'<article id="{anchor}" class="{"wide" if rows > _LONG and not first.histogram else ""}">'
        f'<h3>{escape(first.title)}{tag}</h3><p class="method">{escape(first.method)}</p>'
        f"{body}</article>"
    )


def _dots(charts: list[Chart], arms: Sequence[str]) -> str:
    """Without a par, the scale includes zero."""
    ends = [
        v for chart in charts for one in chart.figures for v in one.estimate if math.isfinite(v)
    ]
    marks = ticks([*ends, *(chart.par or 0.0 for chart in charts)], most=4)

    def place(value: float) -> str:
        share = (value - marks[0]) / (marks[-1] - marks[0])
        return f"{min(100.0, max(0.0, 4 + 92 * share)):.1f}%"

    tables, groups = dict.fromkeys(chart.table for chart in charts), []
    for table in tables:
        own = [chart for chart in charts if chart.table == table]
        parts = [f'<tr><th colspan="3" scope="rowgroup" class="group">{table}</th></tr>'] * (
            len(tables) > 1
        )
        for points in pivot(own).values():
            parts += [_row(*point, place, arms, point is points[0]) for point in points]
        told = [chart for chart in own if chart.standing_out()] or own[:1]
        for chart in told:
            if words := chart.conclusion(with_arm=bool(arms and chart.standing_out())):
                parts.append(f'<tr><td colspan="3" class="conclusion">{escape(words)}</td></tr>')
        groups.append(f"<tbody>{''.join(parts)}</tbody>")
    labels = "".join(
        f'<text x="{place(mark)}" y="11">{charts[0].tick(mark)}</text>'
        f'<line x1="{place(mark)}" x2="{place(mark)}" y1="14" y2="19"/>'
        for mark in marks
    )
    axis = f'<td class="plot axis"><svg aria-hidden="true">{labels}</svg></td>'
    return f'<table class="dots"><thead><tr><td></td>{axis}<td></td></tr></thead>{"".join(groups)}</table>'


def _arm_tag(chart: Chart, arms: Sequence[str]) -> str:
    return f'<span class="arm">{escape(chart.arm)}</span>' if arms else ""


def _row(
    chart: Chart, figure: Figure, place: Callable[[float], str], arms: Sequence[str], leads: bool
) -> str:
    """Of a label's rows, the one that `leads` has its name."""
    value, low, high = figure.estimate
    verdict, tone = chart.verdict(figure), chart.tone(figure)
    mark = place(chart.par or 0.0)
    if chart.par is None:
        ground = f'<line class="bar" x1="{mark}" x2="{place(value)}" y1="50%" y2="50%"/>'
    else:
        ground = f'<line class="par" x1="{mark}" x2="{mark}" y2="100%"/>'
    drawing = (
        f'<svg aria-hidden="true">{ground}'
        f'<line class="reach" x1="{place(low)}" x2="{place(high)}" y1="50%" y2="50%"/>'
        f'<circle cx="{place(value)}" cy="50%" r="4.5"/></svg>'
    )
    swatch = f'<i class="{escape(figure.colour)}"></i>' if figure.colour else ""
    name = f"{figure.picture}{swatch}{escape(figure.label)}" if leads else ""
    beside = "".join(
        f"<small>{escape(side)} {chart.number(each.value)} ({_range(chart, each, False)})</small>"
        for side, each in figure.beside
    )
    signed = chart.par == 0
    return (
        f'<tr class="{tone}" title="{verdict and verdict + "; "}{figure.sample:,} values">'
        f'<th scope="row">{name}{_arm_tag(chart, arms)}{beside}</th><td class="plot">{drawing}</td>'
        f'<td class="figure"><b>{"⚠ " * (tone == "warning")}{chart.number(value, signed)}</b> '
        f"<small>{_range(chart, figure.estimate, signed)}</small></td></tr>"
    )


def _range(chart: Chart, estimate: Estimate, signed: bool) -> str:
    if estimate.interval() is None:
        return "too few games"
    return f"{chart.number(estimate.low, signed)} to {chart.number(estimate.high, signed)}"


def _histogram(chart: Chart) -> str:
    top = max(figure.estimate.high for figure in chart.figures)
    width = 100 / max(len(chart.figures), 5)
    tallest = max(chart.figures, key=lambda figure: figure.estimate.value)
    every = 1 if len(chart.figures) < 10 else 2
    shapes, words = [], []
    for index, figure in enumerate(chart.figures):
        y, bottom, peak = (88 - 78 * value / top for value in figure.estimate)
        middle, share = (index + 0.5) * width, chart.number(figure.estimate.value)
        words.append(f"{figure.label}: {share} ({_range(chart, figure.estimate, False)})")
        shapes.append(
            f'<g><title>{words[-1]}</title><rect x="{middle - 0.45 * width:.1f}%" y="{y:.1f}%" '
            f'width="{0.9 * width:.1f}%" height="{88 - y:.1f}%" rx="2"/>'
            f'<line x1="{middle:.1f}%" x2="{middle:.1f}%" y1="{peak:.1f}%" y2="{bottom:.1f}%"/></g>'
        )
        if index % every == 0:
            start, span, _ = figure.label.partition(" to ")
            shapes.append(f'<text x="{middle:.1f}%" y="98%">{start}{"+" if span else ""}</text>')
        if figure is tallest:
            shapes.append(f'<text x="{middle:.1f}%" y="{peak - 3:.1f}%">{share}</text>')
    return f'<svg class="bars" role="img" aria-label="{"; ".join(words)}">{"".join(shapes)}</svg>'
