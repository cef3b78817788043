"""What a designer wants of a game, and how far a report is from it."""

import re
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from gemtable.core.contract import Game
from gemtable.core.errors import BadSetup
from gemtable.core.study import study_for
from gemtable.core.text import Message
from gemtable.core.words import match, shown, unknown
from gemtable.lab.figures import Chart

_EVERY_GAMES = {
    "seats": "Wins by seat",
    "length": "Length",
    "score": "Score",
    "margin": "Margin",
    "ties": "Ties",
    "comebacks": "Comebacks",
}
_NUMBER = r"(-?\d{1,9}(?:\.\d{1,9})?) *(%?)"


class Aim(NamedTuple):
    """Every figure of a chart is to lie in a range or, with none, at what would be even."""

    text: str
    title: str
    span: tuple[float, float] | None

    def miss(self, charts: Sequence[Chart]) -> float:
        """The root mean square of the figures' distances from it, as shares of their size."""
        own = [chart for chart in charts if chart.title == self.title]
        if not own:
            raise BadSetup(Message("lab.aim.not_measured", aim=shown(self.text)))
        misses = []
        for chart in own:
            if self.span is None and chart.par is None:
                raise BadSetup(Message("lab.aim.needs_range", aim=shown(self.text)))
            low, high = self.span or (chart.par or 0.0,) * 2
            if chart.unit == "share" and high > 1:
                raise BadSetup(Message("lab.aim.share", aim=shown(self.text)))
            for one in chart.figures:
                size = (abs(low) + abs(high)) / 2 or (one.beside[0][1].value if one.beside else 0)
                misses.append(
                    max(low - one.estimate.value, one.estimate.value - high, 0) / (size or 1)
                )
        return float(fmean(miss**2 for miss in misses) ** 0.5)

    def standing(self, charts: Sequence[Chart]) -> str:
        """The lowest and highest of its figures."""
        own = [chart for chart in charts if chart.title == self.title]
        values = [one.estimate.value for chart in own for one in chart.figures]
        return " to ".join(dict.fromkeys(map(own[0].number, (min(values), max(values)))))


def aims_of(game: Game) -> dict[str, str]:
    """The words that name a game's aims, each with its chart's title."""
    return _EVERY_GAMES | dict(study_for(game).aims)


def read_aim(game: Game, text: str) -> Aim:
    """`NAME`, `NAME=NUMBER` or `NAME=LOW..HIGH`."""
    word, equals, wanted = text.partition("=")
    known = aims_of(game)
    name = match(word, known)
    if name is None:
        raise BadSetup(Message("lab.aim.unknown", cause=unknown(word, known)))
    if not equals:
        return Aim(text, known[name], None)
    found = re.fullmatch(rf"{_NUMBER}(?: *\.\. *{_NUMBER})?", wanted.strip())
    if found is None or float(found[1]) > float(found[3] or found[1]):
        raise BadSetup(Message("lab.aim.form", text=shown(text)))
    scale = 100 if found[2] or found[4] else 1
    return Aim(text, known[name], (float(found[1]) / scale, float(found[3] or found[1]) / scale))
