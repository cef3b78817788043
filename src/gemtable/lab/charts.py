"""Charts as HTML tables with a drawing in each row, so that they reflow, print and read aloud."""

import math
from collections.abc import Callable
from html import escape

from gemtable.lab.figures import NOISE, TOO_FEW, Chart, Figure
from gemtable.lab.stats import Estimate

_LONG = 14
"""A card with more rows than this takes the page's whole width."""


def card(charts: list[Chart], anchor: str) -> str:
    """Charts that share a title, on one scale."""
    first = charts[0]
    tag = f" <small>{first.table}</small>" if len(charts) == 1 and first.table else ""
    body = _histogram(first) if first.histogram else _dots(charts)
    wide = not first.histogram and sum(len(chart.figures) for chart in charts) > _LONG
    return (
        f'<article id="{anchor}" class="{"wide" if wide else ""}">'
        f'<h3>{escape(first.title)}{tag}</h3><p class="method">{escape(first.method)}</p>'
        f"{body}</article>"
    )


def _dots(charts: list[Chart]) -> str:
    place = _scale(charts)
    groups = []
    for chart in charts:
        head = f'<tr><th colspan="3" scope="rowgroup" class="group">{chart.table}</th></tr>'
        rows = "".join(_row(chart, figure, place) for figure in chart.figures)
        foot = f'<tr><td colspan="3" class="conclusion">{escape(chart.conclusion())}</td></tr>'
        parts = [head if len(charts) > 1 else "", rows, foot if chart.conclusion() else ""]
        groups.append(f"<tbody>{''.join(parts)}</tbody>")
    return f'<table class="dots">{"".join(groups)}</table>'


def _scale(charts: list[Chart]) -> Callable[[float], str]:
    """From a value to its place across a row. Without a par, the scale includes zero."""
    marks = [chart.par or 0.0 for chart in charts]
    marks += [v for chart in charts for figure in chart.figures for v in figure.estimate]
    finite = [mark for mark in marks if math.isfinite(mark)]
    low, high = min(finite), max(finite)
    if high == low:
        low, high = low - 1, high + 1
    return lambda value: f"{min(100.0, max(0.0, 4 + 92 * (value - low) / (high - low))):.1f}%"


def _row(chart: Chart, figure: Figure, place: Callable[[float], str]) -> str:
    value, low, high = figure.estimate
    verdict = chart.verdict(figure)
    kind = "noise" if verdict in (NOISE, TOO_FEW) else verdict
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
    beside = "".join(
        f"<small>{name} {chart.number(each.value)} ({_range(chart, each, False)})</small>"
        for name, each in figure.beside
    )
    signed = chart.par == 0
    arrow = {"above": "▲ ", "below": "▼ "}.get(verdict, "")
    return (
        f'<tr class="{kind}" title="{verdict and verdict + "; "}{figure.sample:,} values">'
        f'<th scope="row">{swatch}{escape(figure.label)}{beside}</th><td class="plot">{drawing}</td>'
        f'<td class="figure"><b>{arrow}{chart.number(value, signed)}</b> '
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
