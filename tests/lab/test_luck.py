"""Luck-adjusted results have the true mean, and vary less."""

from statistics import fmean

import pytest

import gemtable
import magpie
from gemtable import CHANCE
from gemtable.bots.judge import Judge
from gemtable.bots.review import luck
from gemtable.lab import simulate
from gemtable.lab.luck import Discount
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


@pytest.mark.parametrize(("effect", "share"), [(0.5, 0.5), (1, 1), (-1, 0), (4, 1.5)])
def test_luck_is_taken_off_as_far_as_it_has_moved_earlier_results(effect, share):
    discount = Discount(1)
    assert discount.take([7], [2]) == [5]
    for gain in [1, -1] * 1000:
        discount.take([7 + effect * gain], [gain])
    assert discount.take([0], [1]) == pytest.approx([-share], abs=0.02)


def test_a_games_own_dice_have_no_say_in_how_much_of_its_luck_is_taken_off():
    def taken_off(result, gain):
        discount = Discount(1)
        for earlier in [3, -1, 2, -2]:
            discount.take([earlier / 2], [earlier])
        return (result - discount.take([result], [gain])[0]) / gain

    assert taken_off(100, 1) == pytest.approx(taken_off(0, -5))


def test_it_is_not_worked_out_unless_asked_for():
    assert simulate(gemtable.load("gemlok"), ["random"], 2).adjusted is None
