"""What stands out in a report, in sentences, the most important first."""

from collections.abc import Sequence
from typing import NamedTuple

from gemtable.lab.experiment import VERSUS
from gemtable.lab.figures import Chart, Figure, Section


class Finding(NamedTuple):
    chart: Chart
    text: str

    @property
    def warns(self) -> bool:
        return self.chart.says.warns


def corrected(sections: Sequence[Section]) -> list[Section]:
    """Every chart is told how many figures are judged, so that all of them together err one time in twenty."""
    charts = [chart for section in sections for chart in section.charts]
    count = max(1, sum(len(chart.figures) for chart in charts if chart.par is not None))
    return [Section(title, [c._replace(judged=count) for c in own]) for title, own in sections]


def findings(sections: Sequence[Section], named_arms: bool) -> list[Finding]:
    """What a change of rules does comes first, then what is unbalanced; each by its size."""
    charts = [(section.title, chart) for section in sections for chart in section.charts]
    yardsticks = (c for title in ("Margin", "Score") for _, c in charts if c.title == title)
    points = next((abs(chart.figures[0].estimate.value) for chart in yardsticks), 1.0)

    def size(chart: Chart, figure: Figure) -> float:
        """Against what would be even, or what it was before, or else a usual winning margin."""
        usual = chart.par or (figure.beside[0][1].value if figure.beside else points)
        whole = max(abs(usual), 0.25) if chart.unit == "share" else abs(usual) or 1.0
        return abs(figure.estimate.value - (chart.par or 0)) / whole

    found = [(title, chart) for title, chart in charts if chart.standing_out()]
    found.sort(
        key=lambda one: (
            one[0] != VERSUS,
            not one[1].says.warns,
            -size(one[1], one[1].standing_out()[0]),
        )
    )
    alike: dict[tuple[str, str, str, str], list[Chart]] = {}
    for _, chart in found:
        first = chart.standing_out()[0]
        key = (chart.title, chart.table, first.label, chart.verdict(first))
        alike.setdefault(key, []).append(chart)
    return [Finding(charts[0], _told(charts, named_arms)) for charts in alike.values()]


def _told(charts: list[Chart], named_arms: bool) -> str:
    """Of arms that agree on what stands out most, the one where it is largest speaks."""
    text = charts[0].conclusion(in_context=False, with_arm=named_arms)
    others = "; ".join(chart.arm for chart in charts[1:])
    return f"{text} Likewise in {others}." if others else text
