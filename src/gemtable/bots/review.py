"""A game's review: how the chances moved, and how much of that was luck and how much mistakes."""

from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from typing import Literal, NamedTuple

from gemtable.bots.judge import Judge, Verdict
from gemtable.core.contract import CHANCE, State
from gemtable.core.records import Record
from gemtable.core.text import Json, Message

TURNING_POINTS = 8
_NOTABLE_CHANCE = 0.05
_NOTABLE_POINTS = 1.0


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
    """All amounts are winning chances from 0 to 1, or points if `solo`."""

    solo: bool
    seats: list[SeatSummary]
    curve: list[Point] = field(default_factory=list)
    turning_points: list[TurningPoint] = field(default_factory=list)

    def to_json(self) -> Json:
        return {
            "solo": self.solo,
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


def review(record: Record, progress: Callable[[float], None] | None = None) -> Review:
    """Review a record, finished or not. `progress` is told the share done, from 0 to 1."""
    judge = Judge(record.game)
    found = Review(judge.solo, [SeatSummary() for _ in range(record.game.players)])
    state = record.game.start()
    mistakes: list[TurningPoint] = []
    rolls: list[_Roll] = []
    previous, tick = None, 1 + len(record.events) // 100
    for number, (_, actor, action) in enumerate(record.steps(state), 1):
        if actor != previous:
            found.curve.append(Point(number - 1, judge.values(state)))
        if actor == CHANCE:
            if previous != CHANCE:
                rolls.append(_Roll(number, [0.0] * len(found.seats)))
            rolls[-1].add(state.write(actor, action), luck(judge, state, action))
        elif mistake := _weigh_decision(judge, found.seats[actor], state, number, actor, action):
            mistakes.append(mistake)
        previous = actor
        if progress is not None and (number % tick == 0 or number == len(record.events)):
            progress(number / len(record.events))
    found.curve.append(Point(len(record.events), judge.values(state)))
    for seat, summary in enumerate(found.seats):
        summary.luck = sum(roll.gains[seat] for roll in rolls)
    notable = _NOTABLE_POINTS if judge.solo else _NOTABLE_CHANCE
    swings = [roll.turning_point() for roll in rolls]
    found.turning_points = _largest(mistakes + [s for s in swings if abs(s.swing) >= notable])
    return found


def luck(judge: Judge, state: State, outcome: int) -> list[float]:
    """What an outcome is worth to each seat, less the mean over all that could have come."""
    gains = [0.0] * state.game.players
    for possible, probability in state.chances():
        after = state.copy()
        after.play(CHANCE, possible)
        weight = (possible == outcome) - probability
        gains = [
            gain + weight * value for gain, value in zip(gains, judge.values(after), strict=True)
        ]
    return gains


@dataclass
class _Roll:
    """Chance's events in a row, and what they were worth to each seat."""

    first: int
    gains: list[float]
    texts: list[str] = field(default_factory=list)

    def add(self, text: str, gains: list[float]) -> None:
        self.texts.append(text)
        self.gains = [before + gain for before, gain in zip(self.gains, gains, strict=True)]

    def turning_point(self) -> TurningPoint:
        """Told of the seat that it mattered most to, and of two such the lucky one."""
        gains, last = self.gains, self.first + len(self.texts) - 1
        seat = max(range(len(gains)), key=lambda seat: (round(abs(gains[seat]), 6), gains[seat]))
        return TurningPoint(self.first, last, seat, "luck", gains[seat], ", ".join(self.texts))


def _weigh_decision(
    judge: Judge, summary: SeatSummary, state: State, number: int, seat: int, action: int
) -> TurningPoint | None:
    if len(state.moves(seat)) == 1:
        return None
    summary.decisions += 1
    ranking = judge.ranking(state, seat)
    best, seen = ranking[0], state.seen_by(seat)
    lead = _promise(judge, seen, seat, action, ranking)
    cost = judge.value_of(seen, seat, best.lead) - judge.value_of(seen, seat, lead)
    if best.lead - lead <= judge.strategy.noise or cost < 0.005:
        return None
    summary.cost += cost
    summary.mistakes += 1
    played, better = state.write(seat, action), state.write(seat, best.action)
    reason = judge.strategy.reason(seen, seat, best.action)
    return TurningPoint(number, number, seat, "mistake", -cost, played, better, reason)


def _promise(judge: Judge, state: State, seat: int, action: int, ranking: list[Verdict]) -> float:
    """The lead of the action that was played, on the ranking's scale."""
    for verdict in ranking:
        if verdict.action == action:
            return verdict.lead
    # The search passed it over, so measure its distance from the best in a shallower way.
    best = ranking[0]
    return best.lead - max(0.0, judge.gap(state, seat, best.action, action))


def _largest(moments: list[TurningPoint]) -> list[TurningPoint]:
    """The largest swings in the order of play. Mistakes get half the places, as they teach more."""
    by_size = sorted(moments, key=lambda moment: -abs(moment.swing))
    mistakes = [moment for moment in by_size if moment.kind == "mistake"][: TURNING_POINTS // 2]
    others = [moment for moment in by_size if moment not in mistakes]
    return sorted([*mistakes, *others][:TURNING_POINTS], key=lambda moment: moment.event)
