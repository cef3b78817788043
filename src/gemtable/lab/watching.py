"""One game, watched and boiled down to a row of plain data that a journal can hold."""

from typing import TypedDict

from gemtable.core.contract import Game, State
from gemtable.core.records import Record
from gemtable.core.results import leads
from gemtable.core.study import Notes
from gemtable.lab.arena import Match

CHECKPOINTS = {"a quarter of the way": 0.25, "half-way": 0.5, "three quarters of the way": 0.75}


class Row(TypedDict):
    scores: list[int]
    shares: list[float]
    margin: int
    """The winners' lead."""
    deficits: list[int]
    """How far the winners were behind at each checkpoint; 0 if one of them led or was level."""
    length: int
    ending: str
    answers: dict[str, dict[str, list[float]]]
    events: list[tuple[int, int]]


def watched(match: Match, kind: type[Notes], number: int) -> Row:
    notes = kind(match.game)
    events: list[tuple[int, int]] = []

    def watch(state: State, actor: int, action: int) -> None:
        events.append((int(actor), int(action)))
        notes.watch(state, actor, action)

    state, outcome = match.play(number, watch)
    notes.finish(state)
    return Row(
        scores=outcome.scores,
        shares=outcome.shares,
        margin=max(outcome.leads),
        deficits=_deficits(match.game, events, state.winners()),
        length=notes.length,
        ending=notes.ending,
        answers=notes.answers,
        events=events,
    )


def _deficits(game: Game, events: list[tuple[int, int]], winners: list[int]) -> list[int]:
    state, done, deficits = game.start(), 0, []
    for part in CHECKPOINTS.values():
        until = int(len(events) * part)
        for actor, action in events[done:until]:
            state.play(actor, action)
        done, standing = until, leads(state)
        deficits.append(max(0, -max(standing[seat] for seat in winners)))
    return deficits


def record_of(match: Match, number: int, row: Row) -> Record:
    record, state = match.blank_record(number), match.game.start()
    for actor, action in row["events"]:
        record.play(state, actor, action)
    return record
