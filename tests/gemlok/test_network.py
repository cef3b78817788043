"""What `expert`'s network sees, and how it adds that up."""

import numpy as np
import pytest

import gemtable
from gemtable.core.strategy import strategy_for
from gemtable.core.weights import find, needs_of
from gemtable.games.gemlok import SPEC
from gemtable.games.gemlok.bot import features, stages
from gemtable.games.gemlok.bot.search import Search
from gemtable.games.gemlok.bot.terrain import terrain_of
from gemtable.games.gemlok.rules.constants import NONE, ROLLING
from gemtable.lab import Match
from tests.gemlok.positions import TINY, position

tables = pytest.mark.parametrize(
    "table", [{"players": 2}, {"players": 3}, {"players": 4}, {"players": 4, "teams": True}]
)


def seen(state):
    """The features, by seat and by seat and pawn."""
    eye, players = features.Features(terrain_of(state.layout)), state.game.players
    eye.measure(state)
    seats, pawns = np.array(list(eye.seats)), np.array(list(eye.pawns))
    return seats.reshape(players, -1), pawns.reshape(players, state.layout.pawns, -1)


@pytest.mark.parametrize(("turn", "risks"), [(1, [3.0, 0.0]), (0, [0.0, 3.0])])
def test_a_pawns_risk_is_its_points_times_the_dice_that_hit_it(turn, risks):
    # Yellow hits the 9 on g7 with "2 straight" and with "3 straight": 9 * (1/6 + 1/6).
    state = position("b . y y", corner="g7", round=6, turn=turn)
    diamond = seen(state)[1][0, 0]
    assert diamond[features.WORTH] == 9
    assert list(diamond[features.AT_RISK : features.AT_RISK + 2]) == pytest.approx(risks)


def test_a_journey_takes_both_dice_in_either_order():
    dice = [{"patterns": ["N"], "gemloks": 2}, {"patterns": ["N N N"], "gemloks": 1}]
    layout = gemtable.load("gemlok", edition={**TINY, "dice": dice}).layout
    from_a1 = list(terrain_of(layout).journeys())[: layout.squares]
    # One step and three: straight on, back again, or round a corner, on one roll in 3 * 2.
    ends = ["a5", "a3", "c1", "d2", "b4"]
    found = {layout.names[end]: chance for end, chance in enumerate(from_a1) if chance}
    assert found == pytest.approx(dict.fromkeys(ends, 1 / 6))


def test_each_turn_after_a_declaration_is_a_stage_of_its_own():
    found = []
    for turn in (3, 0, 1):
        state = position("b", corner="g7", round=12, turn=turn, players=4)
        state.declarer = 2
        waiting = [seat for seat in range(4) if stages.has_turn_left(state, seat)]
        found.append((stages.stage_of(state) - stages.DECLARED, waiting))
    assert found == [(2, [0, 1, 3]), (1, [0, 1]), (0, [1])]


@tables
def test_a_locked_diamond_is_worth_more_than_one_that_can_be_bumped(table):
    def lead(drawing):
        state = position(drawing, corner="g7", round=9, turn=1, **table)
        return strategy_for(state.game).lead(state, 0)

    rival = "y" if table["players"] == 2 else "r"
    assert lead(f"B . {rival} {rival} . b") > lead(f"b . {rival} {rival} . B")


@pytest.mark.parametrize(("pawns", "mixed"), [(8, False), (6, True)])
def test_only_the_varied_weights_are_mixed_with_rules_of_thumb(pawns, mixed):
    game = gemtable.load("gemlok", edition=SPEC.read_edition() | {"pawns": pawns})
    state = Match(game, ["random"], 1).play(0)[0]
    state.phase, state.declarer = ROLLING, NONE
    weights, terrain = find(game, needs_of(game)[0]).weights, terrain_of(game.layout)

    def total(search):
        search.evaluator.estimate(state)
        return search.evaluator.totals[0]

    learnt, thumb = total(Search(terrain, weights)), total(Search(terrain, None))
    assert total(strategy_for(game).best) == pytest.approx(
        0.7 * learnt + 0.3 * thumb if mixed else learnt
    )
    trained = weights | {"spreads": [[2.0] * stages.STAGES]}
    assert total(strategy_for(game, {"2": trained}).best) == pytest.approx(learnt)
