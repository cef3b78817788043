"""The deep search of `strong`, `expert` and the coach."""

import random

import pytest

import gemtable
from gemtable.bots.hints import hints
from gemtable.core.rng import Rng
from gemtable.core.strategy import Budget, strategy_for
from gemtable.games.hens.bot import hands, weights
from gemtable.games.hens.bot.egg_tables import TERMS, EggTables
from gemtable.games.hens.bot.strategy import HensStrategy, Model
from gemtable.lab import Match
from tests.hens.positions import edition, play, position, roll, scattered
from tests.hens.test_bots import choice, last_round

FULL = "GG GG GGG GGG GGGG GGGG EEEEE"


def search(state, work=2000, seat=0):
    budget = Budget(work)
    ranking = strategy_for(state.game).search(state.seen_by(seat), seat, budget, Rng(1))
    return {state.text(seat, action): lead for action, lead in ranking}, work - budget.work


def test_it_passes_up_a_near_meal_for_a_better_one_three_moves_away():
    # Three ones reach the diamond (7 points) only by going straight there; the gold brings 1.
    state = last_round("0 . . D \n G", ("111", ""), eggs=["D G"])
    leads, _ = search(state)
    assert max(leads, key=leads.get) == "move 1 right"
    assert leads["move 1 right"] == pytest.approx(7)
    assert choice(state, "normal") == "move 1 down"


def test_it_takes_the_gem_that_its_rival_needs():
    # The rival's diamond would score 7, and the ruby only 4.
    state = last_round("0 D 1 \n R", ("1", "1"), eggs=["R", "D"])
    leads, _ = search(state)
    assert max(leads, key=leads.get) == "move 1 right"
    assert leads["move 1 right"] == pytest.approx(0)


@pytest.mark.parametrize(("egg", "answer"), [("D", "power heavy_weight"), (FULL, "pass")])
def test_heavy_weight_stops_a_push_only_if_the_push_would_help_the_pusher(egg, answer):
    state = last_round("0 1D", ("11", ""), eggs=[egg], powers=["", "heavy_weight"])
    assert choice(play(state, "move 1 right", "push 1"), "expert") == answer


def test_a_scratch_is_worth_the_mean_of_its_draws():
    # Any gem under the rival is unused, or else replaces the cheaper ones at a loss.
    bag = edition(bag={"diamond": 1, "gold": 18, "emerald": 5})
    state = last_round("0 \n . 1", ("4", ""), eggs=["", FULL], marks=["col b"], edition=bag)
    leads, _ = search(state)
    assert leads["scratch 4 row 2"] == pytest.approx(-17 + 3)
    assert max(leads, key=leads.get) == "scratch 4 row 2"


def test_a_clear_choice_takes_little_work_and_a_close_one_keeps_to_its_budget():
    _, work = search(last_round("0 D", ("1233", "1233"), eggs=["D", "D"]), 20_000)
    assert work < 5000
    _, work = search(position("", ("1234", "1234"), marks=["row 3", "col c"]), 1000)
    assert 500 < work < 1400


def test_every_action_is_ranked_but_the_best_one_over_again():
    state = last_round("0 \n . 1", ("45", ""), eggs=["", FULL], marks=["col b"])
    leads, _ = search(state, 200)
    best = max(leads, key=leads.get)
    legal = {state.text(0, action) for action in state.legal(0)}
    assert legal - set(leads) == {best.replace("scratch 4", "scratch 5")}
    assert leads["scratch 4 col f"] == leads["scratch 5 col f"]


def test_the_locks_follow_from_exact_expectations():
    state = roll(scattered(edition=edition(dice=2), rerolls=2), "1423")
    plan = hands.Plan(strategy_for(state.game).evaluator(), state.seen_by(0), 0, 2, Budget(0))
    faces = range(1, 7)

    def worth(kept, rerolls):
        """Of keeping these dice, and rolling the others."""
        if len(kept) == 2:
            heap = sum(1 << 7 * (4 if face == 5 else face) for face in kept)
            return plan.worths[0][plan.handfuls.numbers[heap]]
        if rerolls == 0:
            return float("-inf")
        if kept:
            keeps = [[kept, (*kept, a)] for a in faces]
        else:
            keeps = [[(), (a,), (b,), (a, b)] for a in faces for b in faces]
        return sum(max(worth(each, rerolls - 1) for each in ways) for ways in keeps) / len(keeps)

    leads = {state.text(0, action): lead for action, lead in plan.ranking(state, state.hens[0], 2)}
    stop = worth((1, 4), 2)
    expected = {"stop": stop, "reroll": worth((), 2)}
    expected |= {f"lock {face}": max(stop, worth((face,), 2)) for face in (1, 4)}
    assert leads == pytest.approx(expected, abs=0.002)


def test_the_roll_is_searched_without_a_look_at_the_rivals_dice():
    states = [roll(scattered(), "11234456" + rival) for rival in ("66666666", "11111111")]
    first, second = (hints(state, 0, count=9) for state in states)
    assert first == second


def test_with_too_many_dice_for_its_budget_it_locks_as_normal_does():
    state = roll(scattered(edition=edition(dice=16)), "1123445611234456" * 2)
    assert choice(state, "expert") == choice(state, "normal")


@pytest.mark.parametrize(
    ("dice", "shares"),
    [
        (0, [0, 0, 0, 0, 0]),
        (1, [0.5, 0, 0, 0, 0]),
        (6, [0, 0.75, 0.25, 0, 0]),
        (40, [0, 0, 0, 0, 1]),
    ],
)
def test_an_eggs_corrections_lie_between_those_of_the_knots(dice, shares):
    assert weights.blend(dice) == shares


def test_strong_judges_by_the_general_weights():
    state = position("0 D \n R 1", eggs=["D"])
    strategy, egg_value = strategy_for(state.game), strategy_for(state.game).egg_value
    model = Model(egg_value, None)
    general = HensStrategy(state.game, egg_value, model).lead(state, 0)
    assert strategy.lead(state, 0) != general
    strategy.set_weights_aside()
    assert strategy.lead(state, 0) == general


def test_corrections_add_an_eggs_weighed_terms_to_its_worth():
    state, whim = position(eggs=["DD R SP S GGP P"]), random.Random(1)
    egg_value, hen = strategy_for(state.game).egg_value, state.hens[0]
    corrections = [[whim.random() for _ in range(TERMS)] for _ in range(25)]
    egg_tables = EggTables(egg_value, corrections)
    nest = egg_tables.nest(hen, 11)
    added = sum(w * term for w, term in zip(corrections[11], egg_tables.terms(nest), strict=True))
    assert nest.worth == pytest.approx(EggTables(egg_value, []).nest(hen, 11).worth + added)


def test_it_plays_the_smallest_edition_to_the_end():
    tiny = edition(
        rounds=2,
        dice=3,
        egg=[2],
        garden={"rows": 3, "columns": 3, "capacity": 6, "ramps": ["a"]},
        bag={"ruby": 5, "pink": 2},
    )
    game = gemtable.load("hens", 4, tiny, power_chickens=True, fights=True, stacked=True)
    bots = [lambda seed: gemtable.bot("expert", seed, effort=0.002)]
    for number in range(3):
        assert Match(game, bots, 1).play(number)[0].winners()
