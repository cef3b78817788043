"""The bots' search, their evaluation in clear positions, and the coach's reasons."""

import pytest

import gemtable
from gemtable.bots.hints import hints
from gemtable.core.rng import Rng
from gemtable.core.strategy import Budget, strategy_for
from gemtable.core.weights import find
from gemtable.games.gemlok.bot.planner import Planner
from gemtable.games.gemlok.bot.terrain import terrain_of
from gemtable.games.gemlok.rules.constants import BUMPING, MOVING
from tests.gemlok.positions import ARROWS, ONE_GEMLOK, TINY, play, position

levels = pytest.mark.parametrize("level", ["normal", "expert"])


def turn_of(level, state):
    """The texts that a bot plays until the dice pass on."""
    bot, seat, texts = gemtable.bot(level, seed=1, effort=0.02), state.actors()[0], []
    while state.actors() == (seat,):
        texts.append(state.text(seat, bot.choose(state, seat)))
        play(state, texts[-1])
    return texts


def every_ending(state):
    """By the rules alone."""
    if state.phase not in (MOVING, BUMPING):
        yield state
        return
    for action in state.legal(state.turn):
        if not state.commits(state.turn, action):
            after = state.copy()
            after.apply(state.turn, action)
            yield from every_ending(after)


@pytest.mark.parametrize(
    "table",
    [{"must_move": True}, {"players": 4, "teams": True, "partner_locks": True, "mirror": True}],
)
def test_the_planner_finds_only_legal_turns_and_among_them_the_best_by_points(table):
    game = gemtable.load("gemlok", edition={**TINY, "rounds": 12}, **table)
    planner = Planner(game.layout, terrain_of(game.layout).last_turn_prices)
    standing = strategy_for(game).standing
    rng, checked = Rng(1), 0
    for _ in range(12):
        state = game.start()
        while state.actors():
            if state.phase in (MOVING, BUMPING):
                legal, found = list(every_ending(state)), planner.endings(state, 8, 2)
                views = [ending.view(None) for ending in legal]
                assert all(ending.view(None) in views for ending in found)
                best = max(standing(ending, state.turn) for ending in legal)
                assert standing(found[0], state.turn) == best
                checked += 1
            actor = state.actors()[0]
            state.apply(actor, state.sample(actor, rng))
    assert checked > 50


@levels
def test_a_bot_bumps_a_rival_off_a_diamond_and_locks_it(level):
    state = position("b b . y y", ONE_GEMLOK, corner="d7", round=6)
    move, bump, lock = turn_of(level, state)
    assert (move, lock) == ("move 1 e7 g7", "lock g7")
    assert state.scores() == [9, 9], bump


@levels
def test_a_bot_rolls_a_first_turns_gemlok_again(level):
    assert turn_of(level, position("b b b", ONE_GEMLOK, corner="f1", round=1)) == ["reroll 2"]


@levels
@pytest.mark.parametrize(
    ("drawing", "corner", "last"), [("B B B B", "f7", "declare"), ("b b b . . . Y Y", "a7", "pass")]
)
def test_a_bot_declares_the_end_only_when_it_is_ahead(level, drawing, corner, last):
    assert turn_of(level, position(drawing, ARROWS, corner=corner, round=11))[-1] == last


@pytest.mark.parametrize("level", ["easy", "normal", "strong"])
def test_only_expert_reads_the_network(level, monkeypatch):
    read = []

    def noted(game, need):
        read.append(need)
        return find(game, need)

    monkeypatch.setattr("gemtable.core.weights.find", noted)
    for state in (gemtable.load("gemlok").start(), position("b b b b", ARROWS, corner="f1")):
        gemtable.bot(level, seed=1, effort=0.01).choose(state, 0)
    assert not read
    gemtable.bot("expert", seed=1, effort=0.01).choose(state, 0)
    assert read


def test_without_a_network_a_sure_winner_plays_on_for_points_as_strong_does():
    # Blue is far ahead with pawns still free.
    state = position("b b b b\nb b b b", ARROWS, corner="f7", round=11)
    while state.view(None)["phase"] != "closing":
        state.apply(0, gemtable.bot("normal", seed=1).choose(state, 0))
    expert, strong = strategy_for(state.game, {"2": None}), strategy_for(state.game)
    strong.set_weights_aside()
    assert expert.search(state, 0, Budget(0), Rng(0)) == strong.search(state, 0, Budget(0), Rng(0))


def test_a_hint_counts_the_rolls_on_which_a_pawn_could_be_bumped():
    # Yellow hits g7 with "2 straight" on one die and "3 straight" on the other: 36 - 5 * 5 rolls.
    state = position("b b . . . . b . y y", ("die1 G", "die2 G"), corner="a7", round=6)
    best = hints(state, 0)[0]
    assert best.text == "lock g7"
    assert best.reason.render(["Blue", "Yellow"]) == (
        "locks a gem worth 9 that Yellow could bump on 11 of 36 rolls"
    )


def test_a_search_gives_the_same_answer_whatever_was_searched_before():
    state = position("b b b b", ARROWS, corner="f1", round=2)
    veteran = strategy_for(state.game)
    veteran.search(state, 0, Budget(20_000), Rng(0))
    budgets = [Budget(50_000), Budget(50_000)]
    again = veteran.search(state, 0, budgets[0], Rng(0))
    assert again == strategy_for(state.game).search(state, 0, budgets[1], Rng(0))
    assert budgets[0].work == budgets[1].work < 50_000
