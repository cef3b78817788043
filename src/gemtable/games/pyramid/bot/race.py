# mypyc: compile
"""The odds that one seat finishes ahead of another, worked back from the end of a simplified game.

The special score card pulls large leads back, so an early point on the track is worth only about
half a point at the end. A reset card's points are not on the track, and keep their whole worth.
All amounts here are in average cubes.
"""

import math
from functools import lru_cache
from typing import Final, NamedTuple, final

from librt.vecs import vec
from mypy_extensions import i64

from gemtable.core.leads import chance_of
from gemtable.games.pyramid.bot.evaluation import USUAL_HAND

_WIDEST: Final = 24
"""The table holds the whole leads up to this far either way."""
_LEADS: Final = 2 * _WIDEST + 1
_TURNS: Final = 22
"""An earlier turn counts as the earliest of these."""
_SWING: Final = 2.7
"""The standard deviation of what one turn adds to a lead."""
_LARGEST_SWING: Final = 8
_BLUR: Final = 3.0
"""Over this range of leads the special card goes from never to always, as the board blurs them."""
_GAINS: Final = (0.0, 0.0, 0.135, 0.1, 0.025, 0.01)
"""How often a seat's turn brings a mistake on which a reset card would gain 0, 1, 2, ... cubes."""
_SURE: Final = 1e-12
_LEAK: Final = 0.01
"""The share of a lead that counts whatever the table says, so that more is always better."""


class Terms(NamedTuple):
    """What an edition and its options make of the race."""

    resets: int
    reset_points: float
    reset_use: float
    """Scales `_GAINS`."""
    far: float
    """The expected lead at which the rival gets the special card."""
    boon: float
    """What that card adds to a turn."""


@final
class Race:
    def __init__(self, terms: Terms) -> None:
        self._terms = terms
        self._holdings: i64 = terms.resets + 1
        chances = [
            [
                chance_of(float(lead) + terms.reset_points * (own - theirs))
                for lead in range(-_WIDEST, _WIDEST + 1)
            ]
            for own in range(terms.resets + 1)
            for theirs in range(terms.resets + 1)
        ]
        sure: list[float] = []
        for turns in range(_TURNS + 1):
            spread = math.sqrt(USUAL_HAND * turns + 1)
            sure += [spread * _log_odds(chance) for row in chances for chance in row]
            chances = [_swung(self._pulled_back(row) if turns else row) for row in chances]
            if turns:
                chances = self._with_resets(chances)
        #: By turns left, both seats' reset cards and lead: the log odds times the usual spread.
        self._sure = vec[float](sure)

    def log_odds(self, left: float, lead: float, own: i64, theirs: i64) -> float:
        """With `left` cubes for the two seats to build, which hold that many reset cards.

        `lead` is the one expected at the end, without those cards and any later special card.
        """
        turns = min(left / USUAL_HAND, float(_TURNS))
        turn = min(i64(int(turns)), _TURNS - 1)
        later = self._look_up(turn, lead, own, theirs)
        sure = later + (turns - float(turn)) * (self._look_up(turn + 1, lead, own, theirs) - later)
        # The last few cubes hold far fewer surprises than others do.
        return (sure + _LEAK * lead) / min(math.sqrt(left + 1.0), 0.15 + 0.3 * left)

    def _look_up(self, turn: i64, lead: float, own: i64, theirs: i64) -> float:
        within = max(-float(_WIDEST), min(float(_WIDEST), lead))
        step = min(i64(int(within + _WIDEST)), _LEADS - 2)
        index = ((turn * self._holdings + own) * self._holdings + theirs) * _LEADS + step
        low, high = self._sure[index], self._sure[index + 1]
        return low + (within + _WIDEST - float(step)) * (high - low) + (lead - within)

    def _pulled_back(self, chances: list[float]) -> list[float]:
        """Before it is known who gets the special card. Half of the turns are that seat's."""
        terms, pulled = self._terms, []
        for step in range(_LEADS):
            lead = float(step - _WIDEST)
            often = 0.5 * max(0.0, min(1.0, 0.5 + (abs(lead) - terms.far) / _BLUR))
            helped = _between(chances, float(step) - terms.boon * max(-1.0, min(1.0, lead)))
            pulled.append(chances[step] + often * (helped - chances[step]))
        return pulled

    def _with_resets(self, chances: list[list[float]]) -> list[list[float]]:
        """Before a turn, as likely one seat's as the other's, that spends a reset card if it pays."""
        holdings, rows = int(self._holdings), [list(row) for row in chances]
        for index, row in enumerate(rows):
            for gain, often in enumerate(_GAINS):
                share = 0.5 * self._terms.reset_use * often
                for step in range(_LEADS if share else 0):
                    kept = chances[index][step]
                    if index // holdings:
                        spent = chances[index - holdings][min(step + gain, _LEADS - 1)]
                        row[step] += share * max(0.0, spent - kept)
                    if index % holdings:
                        spent = chances[index - 1][max(step - gain, 0)]
                        row[step] += share * min(0.0, spent - kept)
        return rows


@lru_cache(maxsize=16)
def race_on(terms: Terms) -> Race:
    return Race(terms)


def _swung(chances: list[float]) -> list[float]:
    """Before a turn's luck."""
    swings = list(range(-_LARGEST_SWING, _LARGEST_SWING + 1))
    odds = [math.exp(-0.5 * (swing / _SWING) ** 2) for swing in swings]
    total, swung = sum(odds), [0.0] * _LEADS
    for index, swing in enumerate(swings):
        for step in range(_LEADS):
            swung[step] += odds[index] / total * chances[max(0, min(_LEADS - 1, step + swing))]
    return swung


def _between(chances: list[float], at: float) -> float:
    at = max(0.0, min(float(_LEADS - 1), at))
    step = min(int(at), _LEADS - 2)
    return chances[step] + (at - step) * (chances[step + 1] - chances[step])


def _log_odds(chance: float) -> float:
    return math.log(max(chance, _SURE) / max(1.0 - chance, _SURE))
