import pytest

import gemtable
import magpie
from gemtable import CHANCE, Record
from gemtable.bots.hints import hints
from gemtable.bots.judge import Judge
from gemtable.bots.review import luck, review
from gemtable.core.rng import Rng
from gemtable.games import BUILT_IN
from tests.conformance.tables import finished

ONE_TURN = magpie.SPEC.build(2, None, {"turns": 1})
CAT_OR_NINE = magpie.SPEC.build(2, {"format": 1, "game": "magpie", "die": [0, 9]}, {"turns": 1})


def test_a_needless_risk_is_a_mistake_with_the_better_move():
    # Carrying 9 against nothing, flying home wins. A roll brings as many points on average.
    events = [(0, "roll"), (-1, "die 0"), (1, "roll"), (-1, "die 9"), (1, "roll"), (-1, "die 0")]
    found = review(Record(CAT_OR_NINE, events))
    (mistake,) = [point for point in found.turning_points if point.kind == "mistake"]
    assert (mistake.event, mistake.seat, mistake.played, mistake.better) == (5, 1, "roll", "home")
    assert found.seats[1].cost == -mistake.swing > 0


def test_forced_moves_get_no_blame():
    found = review(Record(ONE_TURN, [(0, "roll"), (-1, "die 0"), (1, "roll"), (-1, "die 0")]))
    assert [(seat.decisions, seat.cost) for seat in found.seats] == [(0, 0), (0, 0)]
    assert found.curve[-1].values == [0.5, 0.5]


@pytest.mark.parametrize("name", BUILT_IN)
def test_following_the_hint_costs_nothing(name, monkeypatch):
    monkeypatch.setattr("gemtable.bots.judge.COACH_EFFORT", 0.002)
    game = gemtable.load(name)
    state, record, dice, rival = game.start(), Record(game), Rng(1), gemtable.bot("random", seed=1)
    while state.actors() and len(record.events) < (60 if name == "pyramid" else 150):
        actor = state.actors()[0]
        if actor == CHANCE:
            action = dice.pick(state.odds())
        else:
            action = rival.choose(state, actor) if actor else hints(state, actor)[0].action
        record.play(state, actor, action)
    done = []
    follower, guesser = review(record, done.append, None).seats
    assert follower.decisions > 0
    assert (follower.mistakes, follower.cost) == (0, 0)
    assert guesser.mistakes > 0
    assert done == sorted(done)
    assert done[-1] == 1


def test_luck_is_the_outcome_against_the_mean_of_all():
    state = Record(CAT_OR_NINE, [(0, "roll"), (-1, "die 0"), (1, "roll")]).replay()
    judge = Judge(CAT_OR_NINE)
    judge.values = lambda after: [0.0, 1.0] if after.view(None)["carried"] else [0.5, 0.5]
    assert luck(judge, state, 9) == [-0.25, 0.25]
    assert luck(judge, state, 0) == [0.25, -0.25]


def test_the_dice_of_one_roll_are_one_turning_point(monkeypatch):
    monkeypatch.setattr("gemtable.bots.judge.COACH_EFFORT", 0.002)
    record, _ = finished(gemtable.load("gemlok"), 1)
    rolls = [point for point in review(record, seconds=None).turning_points if point.kind == "luck"]
    assert rolls
    for roll in rolls:
        actors = [actor for actor, _ in record.events[roll.first - 2 : roll.event + 1]]
        assert [actor == CHANCE for actor in actors] == [False, *[True] * (len(actors) - 2), False]
        assert roll.event > roll.first
