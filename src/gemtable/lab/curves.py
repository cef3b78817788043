"""A sweep's charts: each figure as a curve over the swept value, with its band."""

import math
from collections.abc import Callable, Sequence
from html import escape

from gemtable.lab.axes import ticks
from gemtable.lab.figures import Chart, Figure, pivot

_WIDTH, _HEIGHT, _LEFT, _BOTTOM = 220, 130, 42, 20


def curves(charts: Sequence[Chart], arms: Sequence[str]) -> str:
    """Charts of one title, in all arms. Their panels share one scale."""
    ends = [
        v for chart in charts for one in chart.figures for v in one.estimate if math.isfinite(v)
    ]
    marks = ticks([*ends, *(chart.par for chart in charts if chart.par is not None)])
    across = _places(arms)

    def up(value: float) -> float:
        share = (min(max(value, marks[0]), marks[-1]) - marks[0]) / (marks[-1] - marks[0])
        return round(_HEIGHT - _BOTTOM - share * (_HEIGHT - _BOTTOM - 8), 1)

    tables = dict.fromkeys(chart.table for chart in charts)
    panels = [
        _panel(f"{label}, {table}" if len(tables) > 1 else label, points, marks, across, up)
        for table in tables
        for label, points in pivot([chart for chart in charts if chart.table == table]).items()
    ]
    return f'<div class="curves">{"".join(panels)}</div>'


def _places(arms: Sequence[str]) -> dict[str, float]:
    """Numbers stand at their distances, and other values evenly."""
    try:
        values = [float(arm.rpartition("=")[2]) for arm in arms]
    except ValueError:
        values = [float(number) for number in range(len(arms))]
    low, span = min(values), max(values) - min(values) or 1
    room = _WIDTH - _LEFT - 30
    return {
        a: round(_LEFT + 12 + room * (v - low) / span, 1) for a, v in zip(arms, values, strict=True)
    }


def _panel(
    label: str,
    points: list[tuple[Chart, Figure]],
    marks: list[float],
    across: dict[str, float],
    up: Callable[[float], float],
) -> str:
    points = sorted(points, key=lambda point: across[point[0].arm])
    first, picture = points[0][0], points[0][1].picture

    def line(height: Callable[[Chart, Figure], float]) -> list[str]:
        return [f"{across[chart.arm]},{up(height(chart, one))}" for chart, one in points]

    band = line(lambda _, one: one.estimate.high) + line(lambda _, one: one.estimate.low)[::-1]
    shapes = [
        f'<line class="rule" x1="{_LEFT}" x2="{_WIDTH}" y1="{up(mark)}" y2="{up(mark)}"/>'
        f'<text x="{_LEFT - 4}" y="{up(mark) + 4}" class="end">{first.tick(mark)}</text>'
        for mark in marks
    ]
    shapes += [
        f'<text x="{x}" y="{_HEIGHT - 4}">{escape(arm.rpartition("=")[2][:10])}</text>'
        for arm, x in across.items()
    ]
    shapes.append(f'<polygon class="band" points="{" ".join(band)}"/>')
    if first.par is not None:
        shapes.append(f'<polyline class="par" points="{" ".join(line(lambda c, _: c.par or 0))}"/>')
    middle = " ".join(line(lambda _, one: one.estimate.value))
    shapes.append(f'<polyline class="curve" points="{middle}"/>')
    said = [escape(f"{chart.arm}: {chart.number(one.estimate.value)}") for chart, one in points]
    shapes += [
        f'<g class="{chart.tone(one)}"><title>{words}</title>'
        f'<circle cx="{across[chart.arm]}" cy="{up(one.estimate.value)}" r="3"/></g>'
        for (chart, one), words in zip(points, said, strict=True)
    ]
    return (
        f"<figure><figcaption>{picture}{escape(label)}</figcaption>"
        f'<svg viewBox="0 0 {_WIDTH} {_HEIGHT}" role="img" aria-label="{"; ".join(said)}">'
        f"{''.join(shapes)}</svg></figure>"
    )
