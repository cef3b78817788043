"""A review's figures, and its limit on time."""

import pytest

import gemtable
import magpie
from gemtable import Record
from gemtable.bots import moments
from gemtable.bots.grades import grade
from gemtable.bots.judge import Judge
from gemtable.bots.review import review
from gemtable.core.strategy import Strategy, strategy_for
from tests.bots.clock import Clock
from tests.conformance.tables import finished

DUEL = magpie.SPEC.build(2, {"format": 1, "game": "magpie", "die": [0, 9]}, {"turns": 1})
# Seat 1 carries 9 against nothing, rolls where flying home would win, and loses it all.
THROWN_AWAY = [(0, "roll"), (-1, "die 0"), (1, "roll"), (-1, "die 9"), (1, "roll"), (-1, "die 0")]
LONG, _ = finished(magpie.SPEC.build(2, None, {"turns": 20}), 1)
ROLLS = sum(actor == -1 for actor, _ in LONG.events)
CHOICES = sum(actor >= 0 and len(state.legal(actor)) > 1 for state, actor, _ in LONG.steps())


@pytest.fixture(autouse=True)
def by_the_scores(monkeypatch):
    """A coach whose figures can be worked out by hand: it counts what is carried as scored."""

    class Plain(Strategy):
        def lead(self, state, seat):
            carried = state.view(None)["carried"] if state.actors() else 0
            own = state.view(None)["turn"] == seat
            return self.standing(state, seat) + (carried if own else -carried)

        def search(self, state, seat, budget, rng):
            Plain.budgets.append(budget)
            Plain.think(budget)
            lead = self.lead(state, seat)
            return [(a, lead - 3 * (state.text(seat, a) == "roll")) for a in state.legal(seat)]

    Plain.budgets, Plain.think = [], staticmethod(lambda budget: None)
    monkeypatch.setattr("gemtable.bots.judge.strategy_for", Plain)
    return Plain


def test_the_result_is_adjusted_by_luck_in_points():
    # Seat 0 misses 9 at even odds, and seat 1 gets it: 4.5 each. Then 0 against a mean of 9.
    first, second = review(Record(DUEL, THROWN_AWAY), seconds=None).seats
    assert (second.score, second.lead, second.luck_points, second.adjusted) == (0, 0, 0, 0)
    won = [*THROWN_AWAY[:4], (1, "home")]
    first, second = review(Record(DUEL, won), seconds=None).seats
    assert (second.score, second.lead, second.luck_points, second.adjusted) == (9, 9, 9, 0)
    assert (first.score, first.lead, first.luck_points, first.adjusted) == (0, -9, -9, 0)


def test_the_loss_is_a_mean_over_unforced_decisions():
    found = review(LONG, seconds=None)
    for seat, summary in enumerate(found.seats):
        texts = [s.text(a, x) for s, a, x in LONG.steps() if a == seat and len(s.legal(a)) > 1]
        assert summary.decisions == len(texts)
        assert summary.loss == pytest.approx(3 * texts.count("roll") / len(texts))
        assert summary.grade is not None
    assert found.depth == "full"


def test_grades_are_shares_of_what_easy_loses_and_need_a_few_decisions():
    strategy = strategy_for(gemtable.load("galactic"))
    shares = (0, 0.25, 0.5, 1, 3)
    words = [grade(share * strategy.lapse, 30, strategy) for share in shares]
    assert words == ["expert", "advanced", "intermediate", "casual", "beginner"]
    assert grade(0, 4, strategy) is None


def test_what_a_stand_in_played_is_not_held_against_the_person():
    notes = {"stand_ins": [{"seat": 1, "why": "clock", "bot": "normal", "events": [5]}, 7, {}]}
    assert review(Record(DUEL, THROWN_AWAY), seconds=None).seats[1].mistakes == 1
    seat = review(Record(DUEL, THROWN_AWAY, meta=notes), seconds=None).seats[1]
    assert (seat.stood_in, seat.decisions, seat.mistakes, seat.loss) == (1, 0, 0, None)


def test_a_record_with_no_events_has_a_review():
    found = review(Record(DUEL), seconds=None)
    assert (found.curve, found.depth, found.turning_points) == ([(0, [0.5, 0.5])], "full", [])


def slow_search(monkeypatch, coach, full, least):
    """Full work takes `full` seconds, and no search less than `least`."""
    clock, whole = Clock(monkeypatch, tick=1e-6), 0.1 * coach(DUEL).effort

    def think(budget):
        wanted = full * budget.work / whole
        clock.now += max(least, min(wanted, budget.deadline - clock.now))

    coach.think = staticmethod(think)
    return clock


@pytest.mark.parametrize(
    ("full", "least", "depth"),
    [(10 / CHOICES, 0, "full"), (3, 0, "shallow"), (1000, 0, "shallow"), (3, 2, "partial")],
)
def test_a_review_ends_in_time_and_says_how_deeply_it_looked(
    monkeypatch, by_the_scores, full, least, depth
):
    clock, told = slow_search(monkeypatch, by_the_scores, full, least), []
    found = review(LONG, told.append)
    assert clock.now <= 25
    assert found.depth == found.to_json()["depth"] == depth
    weighed = sum(seat.decisions for seat in found.seats)
    assert 0 < weighed < CHOICES if depth == "partial" else weighed == CHOICES
    assert told == sorted(told)
    assert told[-1] == 1


def test_a_sample_is_spread_over_the_game_and_people_come_before_bots(monkeypatch, by_the_scores):
    slow_search(monkeypatch, by_the_scores, 2, 2)
    found = review(Record(LONG.game, LONG.events, meta={"bots": ["easy", None]}))
    bot, person = found.seats
    assert person.decisions > bot.decisions > 0
    events = [point.event for point in found.turning_points if point.kind == "mistake"]
    assert min(events) < len(LONG.events) / 2 < max(events)


def test_luck_that_was_only_sampled_adjusts_no_result(monkeypatch):
    clock, leads = Clock(monkeypatch, tick=1e-6), Judge.leads

    def slowly(judge, state):
        clock.now += 20 / ROLLS
        return leads(judge, state)

    monkeypatch.setattr(Judge, "leads", slowly)
    found = review(LONG)
    assert clock.now <= 25
    assert (found.depth, found.seats[0].adjusted) == ("partial", None)
    assert [seat.score for seat in found.seats] == LONG.replay().scores()
    assert (found.curve[0].event, found.curve[-1].event) == (0, len(LONG.events))


def test_a_slow_start_costs_the_chart_nothing(monkeypatch):
    whole = review(LONG, seconds=None)
    clock, values, delays = Clock(monkeypatch, tick=1e-6), Judge.values, [4.0]

    def after_loading(judge, state):
        clock.now += delays.pop() if delays else 0
        return values(judge, state)

    monkeypatch.setattr(Judge, "values", after_loading)
    assert review(LONG) == whole


def test_no_step_is_begun_that_would_outlast_the_time(monkeypatch):
    clock, leads = Clock(monkeypatch, tick=1e-6), Judge.leads

    def very_slowly(judge, state):
        clock.now += 11
        return leads(judge, state)

    monkeypatch.setattr(Judge, "leads", very_slowly)
    assert review(LONG).depth == "partial"
    assert clock.now <= 25


def test_a_record_too_long_even_to_replay_still_gets_an_answer(monkeypatch):
    clock = Clock(monkeypatch, tick=50 / len(LONG.events))
    found = review(LONG)
    assert clock.now <= 30
    assert (found.depth, found.seats[0].score) == ("partial", None)


def test_only_so_many_positions_are_kept(monkeypatch):
    monkeypatch.setattr(moments, "MOST_KEPT", 20)
    found = review(LONG, seconds=None)
    assert found.depth == "partial"
    assert 0 < sum(seat.decisions for seat in found.seats) <= 20 < CHOICES
