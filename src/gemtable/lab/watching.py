"""One game, watched and boiled down to a row of plain data that a journal can hold."""

from functools import lru_cache
from typing import Protocol, TypedDict

from gemtable.bots.judge import Judge
from gemtable.core.contract import Game, State
from gemtable.core.records import Record
from gemtable.core.results import leads
from gemtable.core.study import Notes
from gemtable.lab.arena import Outcome, Watcher

CHECKPOINTS = {"a quarter of the way": 0.25, "half-way": 0.5, "three quarters of the way": 0.75}


_BEHIND = 2 / 3
"""A side is behind when its winning chance is under this part of an even one."""


class Games(Protocol):
    """Numbered games at one table: a `Match`, or an `Archive` of records."""

    @property
    def game(self) -> Game: ...

    def play(self, number: int, watch: Watcher | None = None) -> tuple[State, Outcome]: ...

    def blank_record(self, number: int) -> Record: ...


class Row(TypedDict):
    scores: list[int]
    shares: list[float]
    margin: int
    """The winners' lead."""
    deficits: list[int]
    """How far the winners were behind at each checkpoint; 0 if one of them led or was level."""
    behind: list[float]
    """The share of the win that went to sides which were behind there, by their winning chance."""
    length: int
    ending: str
    answers: dict[str, dict[str, list[float]]]
    events: list[tuple[int, int]]


def watched(match: Games, kind: type[Notes], number: int) -> Row:
    notes = kind(match.game)
    events: list[tuple[int, int]] = []

    def watch(state: State, actor: int, action: int) -> None:
        events.append((int(actor), int(action)))
        notes.watch(state, actor, action)

    state, outcome = match.play(number, watch)
    notes.finish(state)
    winners, stages = state.winners(), _checkpoints(match.game, events)
    return Row(
        scores=outcome.scores,
        shares=outcome.shares,
        margin=max(outcome.leads),
        deficits=[max(0, -max(leads(stage)[seat] for seat in winners)) for stage in stages],
        behind=[_won_from_behind(stage, outcome.shares) for stage in stages],
        length=notes.length,
        ending=notes.ending,
        answers=notes.answers,
        events=events,
    )


def _checkpoints(game: Game, events: list[tuple[int, int]]) -> list[State]:
    state, done, stages = game.start(), 0, []
    for part in CHECKPOINTS.values():
        until = int(len(events) * part)
        for actor, action in events[done:until]:
            state.play(actor, action)
        done = until
        stages.append(state.copy())
    return stages


def _won_from_behind(state: State, shares: list[float]) -> float:
    judge = _judge(state.game)
    if judge.solo:
        return 0.0
    chances = judge.values(state)
    return sum(shares[side] for side in judge.sides if chances[side] < _BEHIND / len(judge.sides))


@lru_cache(maxsize=32)
def _judge(game: Game) -> Judge:
    """Without weights, which only some editions have, so that all arms are judged alike."""
    judge = Judge(game)
    judge.strategy.set_weights_aside()
    return judge


def record_of(match: Games, number: int, row: Row) -> Record:
    record, state = match.blank_record(number), match.game.start()
    for actor, action in row["events"]:
        record.play(state, actor, action)
    return record
