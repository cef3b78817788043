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
from gemtable.lab.figures import NOISE, TOO_FEW, Chart, Outlier, Section
from gemtable.lab.stats import Estimate

CSV_FORMAT = 1
_COLUMNS = "section,chart,table,label,unit,value,low,high,sample,par,verdict,format"
_POLICY = "default-src 'none'; style-src 'unsafe-inline'"
_READING = (
    "A dot is a figure and its line the 95% interval. Where the line crosses the dashed mark of "
    f"what would be even, the dot is hollow: that difference is {NOISE}. Of twenty figures that are "
    "truly even, about one will stand out by chance, so confirm a surprise with another seed. "
    "The figures describe how these bots play; people may find other things."
)


class Report(NamedTuple):
    title: str
    settings: list[tuple[str, str]]
    sections: list[Section]
    outliers: list[Outlier]

    def charts(self) -> list[Chart]:
        return [chart for section in self.sections for chart in section.charts]

    def findings(self) -> list[tuple[str, str]]:
        """Each chart that has something to be judged against, with its conclusion."""
        return [(_name(chart), chart.conclusion()) for chart in self.charts() if chart.conclusion()]

    def csv(self) -> str:
        """Every figure, a line each."""
        return csv_text([_COLUMNS.split(","), *self._lines()])

    def _lines(self) -> Iterator[list[object]]:
        for section in self.sections:
            for chart in section.charts:
                where, par = [section.title, chart.title, chart.table], _cell(chart.par)
                for figure in chart.figures:
                    judged = [(figure.label, figure.estimate, par, chart.verdict(figure))]
                    judged += [(f"{figure.label}: {n}", e, "", "") for n, e in figure.beside]
                    for label, estimate, against, verdict in judged:
                        numbers = [*_cells(estimate), figure.sample, against]
                        yield [*where, label, chart.unit, *numbers, verdict, CSV_FORMAT]

    def html(self) -> str:
        title = escape(self.title)
        parts = [("Findings", self._findings())] if self.findings() else []
        parts += [(section.title, _cards(section)) for section in self.sections]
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
<main><p class="reading">{_READING}</p>
{body}</main>
<footer>{table} · made by gemtable {__version__}</footer></body></html>
"""

    def _findings(self) -> str:
        items: list[str] = []
        unremarkable: dict[str, list[str]] = {}
        for chart in self.charts():
            link = f'<a href="#{_anchor(chart.title)}-chart">{escape(_name(chart))}</a>'
            if chart.standing_out():
                items.append(f"<li>{link} <span>{escape(chart.conclusion())}</span></li>")
            elif chart.par is not None:
                why = TOO_FEW.capitalize() if chart.too_few() else f"All {NOISE}"
                unremarkable.setdefault(why, []).append(link)
        for why, links in unremarkable.items():
            items.append(f'<li class="even"><b>{why}</b> <span>{" · ".join(links)}</span></li>')
        return f'<ul class="findings">{"".join(items)}</ul>'

    def _outliers(self) -> str:
        cards = []
        for table, outliers in groupby(self.outliers, lambda outlier: outlier.table):
            rows = "".join(
                f'<tr><th scope="row">{one.title}</th><td>{escape(one.detail)}</td><td>'
                f"{_download(one.file, 'application/json', one.record.dumps(), 'record')}</td></tr>"
                for one in outliers
            )
            cards.append(f'<article><h3>{table}</h3><table class="list">{rows}</table></article>')
        how = "Open a record in the replay viewer, or with <code>gemtable replay FILE</code>."
        return f'<p class="method">{how}</p><div class="cards">{"".join(cards)}</div>'


def _name(chart: Chart) -> str:
    return f"{chart.title}, {chart.table}" if chart.table else chart.title


def _cards(section: Section) -> str:
    groups = groupby(section.charts, lambda chart: chart.title)
    cards = "\n".join(card(list(charts), f"{_anchor(title)}-chart") for title, charts in groups)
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
