"""Luck-adjusted results have the true mean, and vary less."""

from statistics import fmean

import pytest

import gemtable
import magpie
from gemtable import CHANCE
from gemtable.bots.judge import Judge
from gemtable.bots.review import luck
from gemtable.lab import simulate
from tests.conformance.tables import every_spec, walk


@every_spec
def test_the_luck_of_any_roll_is_nothing_on_average(spec):
    game = spec.build()
    judge, rolls = Judge(game), [s.copy() for s, actor, _ in walk(game, 1) if actor == CHANCE]
    lucks = [
        [(luck(judge, state, outcome)[0], odds) for outcome, odds in state.chances()]
        for state in rolls[-2:] + rolls[len(rolls) // 2 :][:2]
    ]
    assert [sum(gain * odds for gain, odds in one) for one in lucks] == pytest.approx([0] * 4)
    assert any(gain for one in lucks for gain, _ in one)


class OneRoll:
    def choose(self, state, seat):
        return state.legal(seat)[-1]


class TwoRolls:
    def __init__(self):
        self.rolled = 0

    def choose(self, state, seat):
        self.rolled += 1
        return state.legal(seat)[0 if self.rolled <= 2 else -1]


def test_the_adjusted_rate_is_the_true_one_within_a_narrower_interval():
    game = magpie.SPEC.build(2, None, {"turns": 1})
    faces = game.faces
    twice = [a + b if a and b else 0 for a in faces for b in faces]
    true = fmean((two > one) + (two == one) / 2 for two in twice for one in faces)
    summary = simulate(game, [lambda _: TwoRolls(), lambda _: OneRoll()], 1000, seed=1, luck=True)
    plain, adjusted = summary.bots[0].win_rate, summary.adjusted[0]
    assert adjusted.low < true < adjusted.high
    assert adjusted.high - adjusted.low < plain.high - plain.low
    assert sum(bot["luck_adjusted"] for bot in summary.to_json()["bots"]) == pytest.approx(1)


def test_it_is_not_worked_out_unless_asked_for():
    assert simulate(gemtable.load("gemlok"), ["random"], 2).adjusted is None
