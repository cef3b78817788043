"""A finished report, as one HTML file that needs nothing else, and as CSV."""

import base64
import math
import re
from collections.abc import Iterator
from html import escape
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from gemtable._version import __version__
from gemtable.core.spreadsheets import csv_text
from gemtable.lab.charts import card
from gemtable.lab.experiment import VERSUS
from gemtable.lab.figures import NOISE, TOO_FEW, Chart, Outlier, Section
from gemtable.lab.findings import Finding, findings
from gemtable.lab.stats import Estimate

CSV_FORMAT = 1
_COLUMNS = "section,chart,table,label,unit,value,low,high,sample,par,verdict,format"
_POLICY = "default-src 'none'; style-src 'unsafe-inline'"
_READING = (
    "A dot is a figure, and its line or band the 95% interval. The dashed mark is what would be "
    f"even. A hollow dot's difference from that is {NOISE}, given how many figures the report "
    "judges: in a game that is truly even, about one report in twenty finds anything. "
    "The figures describe how these players play; others may find other things."
)
_MOST_DIFFERENCES = 12


class Report(NamedTuple):
    title: str
    settings: list[tuple[str, str]]
    sections: list[Section]
    outliers: list[Outlier]
    arms: tuple[tuple[str, list[str]], ...] = ()
    """Each one's name, with how it differs from the first."""
    swept: bool = False

    def charts(self) -> list[Chart]:
        return [chart for section in self.sections for chart in section.charts]

    def findings(self) -> list[tuple[str, str]]:
        """The name of each chart in which something stands out, with that in sentences."""
        return [(_name(chart), text) for chart, text in self.standing_out()]

    def standing_out(self) -> list[Finding]:
        """The most important first."""
        return findings(self.sections, len(self.arms) > 1)

    def csv(self) -> str:
        """Every figure, a line each."""
        return csv_text([_COLUMNS.split(","), *self._lines()])

    def _lines(self) -> Iterator[list[object]]:
        for section in self.sections:
            for chart in section.charts:
                # The lines of A, and of its comparison with B, read as with no other arms.
                plain = chart.arm in ("", "A", *(["B"] if section.title == VERSUS else []))
                table = ", ".join(filter(None, [chart.table, "" if plain else chart.arm]))
                where, par = [section.title, chart.title, table], _cell(chart.par)
                for figure in chart.figures:
                    judged = [(figure.label, figure.estimate, par, chart.verdict(figure))]
                    judged += [(f"{figure.label}: {n}", e, "", "") for n, e in figure.beside]
                    for label, estimate, against, verdict in judged:
                        numbers = [*_cells(estimate), figure.sample, against]
                        yield [*where, label, chart.unit, *numbers, verdict, CSV_FORMAT]

    def html(self) -> str:
        title = escape(self.title)
        arms = [name for name, _ in self.arms] if len(self.arms) > 1 else []
        parts = [("What differs", self._differences())] if arms else []
        parts.append(("Findings", self._findings()))
        parts += [(_heading(one, arms), _cards(one, arms, self.swept)) for one in self.sections]
        parts.append(("Outliers", self._outliers()))
        settings = "".join(f"<div><dt>{k}</dt><dd>{escape(v)}</dd></div>" for k, v in self.settings)
        links = "".join(f'<a href="#{_anchor(name)}">{name}</a>' for name, _ in parts)
        body = "\n".join(
            f'<section id="{_anchor(name)}"><h2>{name}</h2>\n{inner}</section>'
            for name, inner in parts
        )
        table = _download("figures.csv", "text/csv", "\ufeff" + self.csv(), "All figures as CSV")
        return f"""<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{_POLICY}">
<title>{title}: balance report</title>
<style>{Path(__file__).with_name("report.css").read_text(encoding="utf-8")}</style></head>
<body><header><p class="kicker">Balance report</p><h1>{title}</h1><dl>{settings}</dl></header>
<nav aria-label="Sections">{links}</nav>
<main>{body}
<p class="reading">{_READING}</p></main>
<footer>{table} · made by gemtable {__version__}</footer></body></html>
"""

    def _differences(self) -> str:
        (first, _), *others = self.arms
        items = [f"<li><b>{escape(first)}</b> <span>The rules as stated above.</span></li>"]
        for name, lines in others:
            more = len(lines) - _MOST_DIFFERENCES
            told = [*lines[:_MOST_DIFFERENCES], *[f"and {more} more"] * (more > 0)]
            words = "<br>".join(map(escape, told)) or f"No different from {escape(first)}."
            items.append(f"<li><b>{escape(name)}</b> <span>{words}</span></li>")
        return f'<ul class="arms">{"".join(items)}</ul>'

    def _findings(self) -> str:
        def link(chart: Chart) -> str:
            return f'<a href="#{_anchor(chart.title)}-chart">{escape(chart.title)}</a>'

        found = self.standing_out()
        items = [
            f'<li class="{"warning" if one.warns else "plain"}">{escape(one.text)} {link(one.chart)}</li>'
            for one in found
        ]
        unremarkable: dict[str, dict[str, None]] = {}
        for chart in self.charts():
            if chart.par is not None and all(chart.title != one.chart.title for one in found):
                why = TOO_FEW.capitalize() if chart.too_few() else f"All {NOISE}"
                unremarkable.setdefault(why, {})[link(chart)] = None
        for why, links in unremarkable.items():
            items.append(f'<li class="even">{why}: {" · ".join(links)}</li>')
        return f'<ul class="findings">{"".join(items)}</ul>'

    def _outliers(self) -> str:
        cards = []
        for table, outliers in groupby(self.outliers, lambda outlier: outlier.table):
            rows = "".join(
                f'<tr><th scope="row">{one.title}</th><td>{escape(one.detail)}</td><td>'
                f"{_download(one.file, 'application/json', one.record.dumps(), 'record')}</td></tr>"
                for one in outliers
            )
            cards.append(
                f'<article><h3>{escape(table)}</h3><table class="list">{rows}</table></article>'
            )
        how = "Open a record in the replay viewer, or with <code>gemtable replay FILE</code>."
        return f'<p class="method">{how}</p><div class="cards">{"".join(cards)}</div>'


def _name(chart: Chart) -> str:
    return f"{chart.title}, {chart.table}" if chart.table else chart.title


def _heading(section: Section, arms: list[str]) -> str:
    return (
        "Against the first arm" if section.title == VERSUS and arms != ["A", "B"] else section.title
    )


def _cards(section: Section, arms: list[str], swept: bool) -> str:
    groups = groupby(section.charts, lambda chart: chart.title)
    cards = "\n".join(
        card(list(charts), f"{_anchor(title)}-chart", arms, swept) for title, charts in groups
    )
    return f'<div class="cards">{cards}</div>'


def _anchor(title: str) -> str:
    return re.sub(r"\W+", "-", title.lower())


def _download(name: str, kind: str, text: str, label: str) -> str:
    data = base64.b64encode(text.encode()).decode()
    return f'<a download="{escape(name)}" href="data:{kind};base64,{data}">{label}</a>'


def _cell(value: float | None) -> object:
    return round(value, 6) if value is not None and math.isfinite(value) else ""


def _cells(estimate: Estimate) -> list[object]:
    return [_cell(value) for value in estimate]
