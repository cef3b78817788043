"""A game's review: how the chances moved, and how much of that was luck and how much mistakes."""

import time
from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass, field
from typing import Literal, NamedTuple

from gemtable.bots.grades import grade
from gemtable.bots.judge import Judge
from gemtable.bots.moments import Decision, Moments, Roll, bot_seats, gather
from gemtable.bots.pace import Allowance, Pace
from gemtable.core.contract import CHANCE, State
from gemtable.core.records import Record
from gemtable.core.text import Json, Message

REVIEW_VERSION = 3
"""Rises when the same record gets another review, so that a kept one can be told from a new one."""
REVIEW_SECONDS = 25.0
TURNING_POINTS = 8
_NOTABLE_CHANCE = 0.05
_NOTABLE_POINTS = 1.0
_LEAST_COST = 0.005


class Point(NamedTuple):
    """Each seat's value once `event` events have happened."""

    event: int
    values: list[float]


@dataclass
class SeatSummary:
    luck: float = 0.0
    """What all rolls and draws were worth to the seat, against the mean of what could have come."""
    cost: float = 0.0
    """What its mistakes cost."""
    mistakes: int = 0
    decisions: int = 0
    """How many of its unforced moves were weighed."""
    stood_in: int = 0
    """How many moves a bot made for it. They are not weighed."""
    score: int | None = None
    """Where the record ends."""
    loss: float | None = None
    """The points that it gave away in a decision, on average; None if none was weighed."""
    grade: str | None = None
    """That loss in a word, one of `grades.GRADES`; None after too few decisions."""
    lead: float | None = None
    """Its side's points less the best rival's, or alone its score; expected, if unfinished."""
    luck_points: float | None = None
    """Its luck in points of that lead; None unless every roll was weighed."""
    adjusted: float | None = None
    """The luck-adjusted result: `lead` less `luck_points`."""


class TurningPoint(NamedTuple):
    """A decision, or chance's events that came in a row, such as the dice of one roll."""

    first: int
    """Its first event's number, from 1. Play on from here by keeping the events before that."""
    event: int
    """Its last."""
    seat: int
    kind: Literal["luck", "mistake"]
    swing: float
    played: str
    better: str | None = None
    reason: Message | None = None


@dataclass
class Review:
    """Values, luck, cost and swings are winning chances from 0 to 1, or points if `solo`."""

    solo: bool
    seats: list[SeatSummary]
    curve: list[Point] = field(default_factory=list)
    turning_points: list[TurningPoint] = field(default_factory=list)
    depth: Literal["full", "shallow", "partial"] = "full"
    """For want of time, `shallow` searched less, and `partial` weighed only a sample of the game."""
    positions: dict[int, State] = field(default_factory=dict, repr=False, compare=False)
    """The position before each mistake among the turning points, by its event's number."""

    def to_json(self) -> Json:
        return {
            "solo": self.solo,
            "depth": self.depth,
            "seats": [asdict(seat) for seat in self.seats],
            "curve": [
                {"event": point.event, "values": [round(value, 4) for value in point.values]}
                for point in self.curve
            ],
            "turning_points": [
                {**point._asdict(), "reason": point.reason and point.reason.to_json()}
                for point in self.turning_points
            ],
        }


def review(
    record: Record,
    progress: Callable[[float], None] | None = None,
    seconds: float | None = REVIEW_SECONDS,
) -> Review:
    """Review a record, finished or not. `progress` is told the share done, from 0 to 1.

    To end within `seconds` it searches less, and then weighs only a sample; `Review.depth` says so.
    """
    pace = Pace(seconds, progress)
    moments = gather(record, pace, share=0.7, until=0.02)
    coach = _Coach(record, pace)
    coach.chart(moments)
    coach.weigh_rolls(moments)
    coach.weigh_decisions(moments)
    coach.conclude(moments)
    pace.tell(1.0)
    return coach.found


def luck(judge: Judge, state: State, outcome: int) -> list[float]:
    """What an outcome is worth to each seat, less the mean over all that could have come."""
    gains = [0.0] * state.game.players
    for after, weight in _alternatives(state, outcome):
        _add(gains, judge.values(after), weight)
    return gains


def _alternatives(state: State, outcome: int) -> Iterator[tuple[State, float]]:
    """What each outcome leads to, with its weight in the luck of the one that came."""
    for possible, probability in state.chances():
        after = state.copy()
        after.play(CHANCE, possible)
        yield after, (possible == outcome) - probability


def _add(totals: list[float], amounts: list[float], weight: float) -> None:
    totals[:] = [total + weight * amount for total, amount in zip(totals, amounts, strict=True)]


class _Coach:
    """The stages of one review. Each has a share of the time that the earlier ones have left."""

    def __init__(self, record: Record, pace: Pace) -> None:
        self.record = record
        self.pace = pace
        self.judge = Judge(record.game)
        self.found = Review(self.judge.solo, [SeatSummary() for _ in range(record.game.players)])
        self.swings: list[TurningPoint] = []
        self.losses = [0.0] * record.game.players

    def chart(self, moments: Moments) -> None:
        found, judge = self.found, self.judge
        if (end := moments.end) is not None:
            leads = judge.leads(end)
            found.curve.append(Point(len(self.record.events), judge.values_of(end, leads)))
            points = judge.in_points(end, leads)
            for summary, score, lead in zip(found.seats, end.scores(), points, strict=True):
                summary.score, summary.lead = score, lead
        for event, state in self.pace.stage(moments.turns, share=0.25, until=0.05):
            found.curve.append(Point(event, judge.values(state)))
        found.curve.sort()
        if len(found.curve) <= len(moments.turns):
            found.depth = "shallow"

    def weigh_rolls(self, moments: Moments) -> None:
        rolls = self.pace.stage(moments.rolls, share=0.5, until=0.2)
        weighed = [gains for roll in rolls if (gains := self._weigh_roll(roll))]
        whole = moments.whole and len(weighed) == len(moments.rolls)
        for seat, summary in enumerate(self.found.seats):
            summary.luck = sum(values[seat] for values, _ in weighed)
            if whole and summary.lead is not None:
                summary.luck_points = sum(points[seat] for _, points in weighed)
                summary.adjusted = summary.lead - summary.luck_points
        if not whole:
            self.found.depth = "partial"

    def _weigh_roll(self, roll: Roll) -> tuple[list[float], list[float]] | None:
        """Its worth to each seat, in value and in points; None if the time runs out."""
        judge, state, seats = self.judge, roll.before, range(self.record.game.players)
        gains, points, texts = [0.0 for _ in seats], [0.0 for _ in seats], []
        for outcome in roll.outcomes:
            for after, weight in _alternatives(state, outcome):
                if self.pace.stage_is_over():
                    return None
                leads = judge.leads(after)
                _add(points, judge.in_points(after, leads), weight)
                _add(gains, judge.values_of(after, leads), weight)
            texts.append(state.write(CHANCE, outcome))
            state.play(CHANCE, outcome)
        # It is told of the seat that it mattered most to, and of two such the lucky one.
        seat = max(seats, key=lambda seat: (round(abs(gains[seat]), 6), gains[seat]))
        if abs(gains[seat]) >= (_NOTABLE_POINTS if judge.solo else _NOTABLE_CHANCE):
            last, text = roll.first + len(texts) - 1, ", ".join(texts)
            self.swings.append(TurningPoint(roll.first, last, seat, "luck", gains[seat], text))
        return gains, points

    def weigh_decisions(self, moments: Moments) -> None:
        """People may have most of the time, so that a crowd of bots takes nothing from them."""
        bots, everybody = bot_seats(self.record), moments.decisions
        people = [decision for decision in everybody if decision.seat not in bots]
        others = [decision for decision in everybody if decision.seat in bots]
        part = len(people) / max(1, len(everybody))
        stages = ((people, 0.95 * max(part, 0.7), 0.2 + 0.79 * part), (others, 0.95, 0.99))
        for decisions, share, until in stages:
            for decision, allowance in self.pace.rationed(decisions, share, until):
                self._weigh_decision(decision, allowance)
        if sum(summary.decisions for summary in self.found.seats) < len(everybody):
            self.found.depth = "partial"

    def _weigh_decision(self, decision: Decision, allowance: Allowance) -> None:
        event, state, seat, action = decision
        judge, summary = self.judge, self.found.seats[seat]
        began = time.monotonic()
        ranking = judge.ranking(state, seat, allowance.seconds, allowance.effort)
        cut_short = allowance.seconds is not None and time.monotonic() - began >= allowance.seconds
        hurried = cut_short or allowance.effort < 1
        if hurried and self.found.depth == "full":
            self.found.depth = "shallow"
        summary.decisions += 1
        best, seen = ranking[0], state.seen_by(seat)
        lead = judge.promise(seen, seat, action, ranking)
        if best.lead - lead <= judge.strategy.noise:
            return
        points = {best.action: best.lead, action: lead}
        if not hurried:
            points = judge.strategy.in_points(seen, seat, points)
        self.losses[seat] += max(0.0, points[best.action] - points[action])
        cost = judge.value_of(seen, seat, best.lead) - judge.value_of(seen, seat, lead)
        if cost >= _LEAST_COST:
            summary.cost += cost
            summary.mistakes += 1
            played, better = state.write(seat, action), state.write(seat, best.action)
            self.swings.append(TurningPoint(event, event, seat, "mistake", -cost, played, better))

    def conclude(self, moments: Moments) -> None:
        found, strategy = self.found, self.judge.strategy
        for seat, summary in enumerate(found.seats):
            summary.stood_in = moments.stood_in[seat]
            if summary.decisions:
                summary.loss = self.losses[seat] / summary.decisions
                summary.grade = grade(summary.loss, summary.decisions, strategy)
        before = {decision.event: decision.before for decision in moments.decisions}
        for point in _largest(self.swings, bot_seats(self.record)):
            if point.better is not None:
                state = found.positions[point.event] = before[point.event]
                seen, better = state.seen_by(point.seat), state.parse(point.seat, point.better)
                point = point._replace(reason=strategy.reason(seen, point.seat, better))
            found.turning_points.append(point)


def _largest(moments: list[TurningPoint], bots: set[int]) -> list[TurningPoint]:
    """The largest swings in the order of play. Mistakes get half the places, as they teach more,
    and people's come before bots'."""
    by_size = sorted(moments, key=lambda moment: (-abs(moment.swing), moment.event))
    mistakes = [moment for moment in by_size if moment.kind == "mistake"]
    mistakes = sorted(mistakes, key=lambda moment: moment.seat in bots)[: TURNING_POINTS // 2]
    others = [moment for moment in by_size if moment not in mistakes]
    return sorted([*mistakes, *others][:TURNING_POINTS], key=lambda moment: moment.event)
