"""The deep search, and the networks that it judges mines by."""

import pytest

import gemtable
from gemtable import CHANCE
from gemtable.bots.judge import Judge
from gemtable.bots.review import luck
from gemtable.core.rng import Rng
from gemtable.core.strategy import Budget, strategy_for
from gemtable.core.weights import find, needs_of
from gemtable.games.galactic import SPEC
from gemtable.games.galactic.bot.evaluation import FittedEvaluator, GeneralEvaluator
from gemtable.games.galactic.bot.features import rounds_to_come
from gemtable.games.galactic.bot.lanes import UNITS
from gemtable.games.galactic.bot.lookahead import Lookahead, Prospect
from gemtable.games.galactic.bot.network import Network
from gemtable.games.galactic.bot.planner import Beam
from gemtable.games.galactic.rules import flow, legal
from tests.galactic.positions import Solo

STANDARD = SPEC.read_edition()
NO_BARS = (-1e9, -1e9)


def solo(**settings):
    return gemtable.load("galactic", players=1, **settings)


def evaluator_of(game):
    return strategy_for(game).forecast().evaluators[0]


def positions(level, seed, game=None):
    """The states of a solo game in which its seat is to act, and then its end."""
    state, dice, player = (
        (game or solo()).start(),
        Rng(seed),
        gemtable.bot(level, seed, effort=5e-4),
    )
    while state.actors():
        if state.actors() == (CHANCE,):
            state.apply(CHANCE, state.sample(CHANCE, dice))
        else:
            yield state.copy()
            state.apply(0, player.choose(state, 0))
    yield state


@pytest.fixture(scope="module")
def rich_game():
    return list(positions("expert", 1))


def with_first_sheet(**changes):
    first, *others = STANDARD["dig_sheets"]
    return {"dig_sheets": [first | changes, *others]}


@pytest.mark.parametrize(
    ("changes", "kind"),
    [
        (with_first_sheet(name="Home"), FittedEvaluator),
        (with_first_sheet(rows=["Di"] * 11), FittedEvaluator),
        ({"rounds": 5}, GeneralEvaluator),
        ({"diamond": {"points": [40, 80, 120, 160, 200, 240, 280]}}, GeneralEvaluator),
        ({"rounds": 8}, FittedEvaluator),
        ({"rounds": 11}, FittedEvaluator),
        ({"diamond": {"points": [5, 8, 12, 16, 20, 24, 29]}}, FittedEvaluator),
        ({"diamond": {"points": [5, 8, 12, 16, 20, 24, 28, 32]}}, FittedEvaluator),
    ],
)
def test_a_network_serves_until_the_rounds_or_tracks_are_much_changed(changes, kind):
    assert isinstance(evaluator_of(solo(edition=STANDARD | changes)), kind)


def test_one_sheet_without_a_network_puts_the_whole_table_on_the_general_scale():
    game = gemtable.load("galactic", players=2, sheets=["Vesta", "Ceres"])
    strategy = strategy_for(game, {needs_of(game)[1].key: None})
    assert isinstance(strategy.forecast().evaluators[0], GeneralEvaluator)


def test_a_strategy_that_sets_its_weights_aside_judges_by_the_outlook():
    strategy = strategy_for(solo())
    strategy.set_weights_aside()
    assert isinstance(strategy.forecast().evaluators[0], GeneralEvaluator)


def test_a_network_gives_what_plain_arithmetic_on_its_features_gives(rich_game):
    game = rich_game[0].game
    weights = find(game, needs_of(game)[0]).weights
    network = Network(rich_game[0].mines[0].asteroid, weights)
    evaluator = FittedEvaluator(network)
    for state in rich_game:
        mine, dice = state.mines[0], (state.blue, state.white)
        if to_come := rounds_to_come(mine):
            features = [n for n, holds in enumerate(network.features.holding(mine, *dice)) if holds]
            rows = [*(weights["rows"][n] for n in features), weights["rounds"][to_come]]
            sums = [sum(round(256 * w) for w in column) / 256 for column in zip(*rows, strict=True)]
            terms = [max(x, 0) ** 2 for x in sums[:UNITS]]
            terms += [sums[UNITS], evaluator.score(mine, *dice) / 64, 1]
            head = [round(64 * w) for w in weights["heads"][to_come]]
            expected = sum(term * weight / 64 for term, weight in zip(terms, head, strict=True))
            assert evaluator.value(mine, *dice) == pytest.approx(expected)
        if mine.pattern < 0:
            assert evaluator.score(mine, *dice) == mine.score()


def test_a_scan_orders_all_legal_spots_as_judging_each_mine_would(rich_game):
    evaluator = evaluator_of(rich_game[0].game)
    for state in rich_game[:-1]:
        mine, dice, offered = state.mines[0], (state.blue, state.white), state.offered()
        found = []
        for index in range(len(mine.bundle().pieces) if legal.may_place(mine, offered) else 0):
            if mine.bundle().leads(mine.held(), index):
                actions = [s.action for s in evaluator.shortlist(mine, index, *dice, 999, NO_BARS)]
                values = [
                    evaluator.value(flow.after(mine, action, offered), *dice) for action in actions
                ]
                assert values == sorted(values, reverse=True)
                found += actions
        assert sorted(found) == sorted(set(state.legal(0)) - set(legal.other_moves(mine, *dice)))


def test_looking_ahead_takes_the_mean_of_the_best_dig_for_each_roll():
    # Only bars of up to three fit. Blue 1, 2 and 3 score 4, 8 and 12, and else one square is dug.
    game = Solo("Di< Di  Di", rounds=1)
    prospect = Prospect(game.state.mines[0], 0.0)
    Lookahead(evaluator_of(game.state.game), 2).explore(prospect)
    assert prospect.correction == pytest.approx((4 + 8 + 12 + 3 * 4) / 6)


def test_the_blue_die_has_its_luck_before_the_white_one_falls():
    # As above: the six faces of the blue die score 4, 8, 12, 4, 4 and 4, which is 6 on average.
    state = Solo("Di< Di  Di", rounds=1).state
    lucks = [luck(Judge(state.game), state, face)[0] for face in state.legal(CHANCE)]
    assert lucks == pytest.approx([-2, 2, 6, -2, -2, -2])


def test_looking_ahead_knows_which_rolls_give_getterite_different_numbers():
    # Blue 2 digs both: 3 points, but 1 when white shows 2 as well. Any other roll digs one, for 1.
    game = Solo("Ge< Ge", rounds=1)
    prospect = Prospect(game.state.mines[0], 0.0)
    Lookahead(evaluator_of(game.state.game), 2).explore(prospect)
    assert prospect.correction == pytest.approx((5 * 3 + 31 * 1) / 36)


def test_a_beam_keeps_each_outcome_once_whatever_the_order_of_its_pieces():
    game = Solo("Di^ Go^ St^ ..^ ..^", rounds=1).roll(6, 4).play("choose white 4")
    plans = Beam(evaluator_of(game.state.game), 6, 4, 50, 50).finish([game.state.mines[0]])
    assert [plan.value for plan in plans] == pytest.approx([4 + 2 + 2, 2 + 2])


def test_the_coach_prices_every_move_and_any_order_of_the_best_pieces_alike():
    game = Solo("Di^ Di^ Di^ Di^ ..^ ..^", rounds=1).roll(6, 4).play("choose white 4")
    ranking = Judge(game.state.game).ranking(game.state, 0)
    leads = {game.state.text(0, action): lead for action, lead in ranking}
    best = {f"dig {letter}1": 16 for letter in "abcd"}
    assert leads == pytest.approx(best | {"dig e1": 12, "dig f1": 8})


def test_the_later_digs_of_a_plan_cost_no_search(rich_game):
    state = rich_game[0].copy()
    strategy, rng = strategy_for(state.game), Rng(1)
    state.apply(0, strategy.search(state, 0, Budget(2000), rng)[0][0])
    budget = Budget(2000)
    [(action, _)] = strategy.search(state, 0, budget, rng)
    assert action in state.legal(0)
    assert budget.work == 2000


def test_a_time_cap_that_has_passed_still_gives_a_legal_move(rich_game):
    state = rich_game[0]
    assert gemtable.bot("expert", seconds=0, effort=1e9).choose(state, 0) in state.legal(0)


def test_the_least_search_outscores_normal_by_far(rich_game):
    *_, plain = positions("normal", 1)
    assert rich_game[-1].scores()[0] > 1.15 * plain.scores()[0]


def test_no_sheet_is_called_a_sure_winner_for_what_only_the_best_play_gets_from_it():
    game = gemtable.load("galactic", players=2, sheets=["Ceres", "Vesta"])
    assert Judge(game).values(game.start()) == pytest.approx([0.5, 0.5], abs=0.15)
