"""The moments of a record that a review looks at, gathered in one replay."""

import random
from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from gemtable.bots.pace import Pace
from gemtable.core.contract import CHANCE, State
from gemtable.core.records import Record

MOST_KEPT = 5000
"""Of a longer record, about so many events' positions are kept, which bounds the memory."""
MOST_CHARTED = 500


class Decision(NamedTuple):
    """A seat's choice among several actions. Events are numbered from 1."""

    event: int
    before: State
    seat: int
    action: int


class Roll(NamedTuple):
    """Chance's events in a row."""

    first: int
    before: State
    outcomes: list[int]


@dataclass
class Moments:
    """The lists are shuffled, so that any first part of one is a fair sample of the game."""

    end: State | None = None
    """The last position; None if there was no time to reach it."""
    turns: list[tuple[int, State]] = field(default_factory=list)
    """Where the turn passes, with the number of events before. The start comes first."""
    rolls: list[Roll] = field(default_factory=list)
    decisions: list[Decision] = field(default_factory=list)
    stood_in: Counter[int] = field(default_factory=Counter)
    """By seat, the moves that a bot made for a person. They are not among the decisions."""
    whole: bool = True
    """Whether no roll or decision is left out."""


def gather(record: Record, pace: Pace, share: float, until: float) -> Moments:
    """Replay the record as a stage of `pace`."""
    found, picker, state = Moments(), random.Random(0), record.game.start()
    bots, stood_in = bot_seats(record), _stood_in(record)
    by_people = sum(actor != CHANCE and actor not in bots for actor, _ in record.events)
    turns = [
        number
        for number in range(1, len(record.events))
        if record.events[number][0] != record.events[number - 1][0]
    ]
    charted = set(picker.sample(turns, min(len(turns), MOST_CHARTED)))

    def keeps(among: int) -> bool:
        kept = picker.random() * among < MOST_KEPT
        found.whole &= kept
        return kept

    steps, previous, number = record.steps(state), None, 0
    outcomes: list[int] = []
    for number in pace.stage(range(1, len(record.events) + 1), share, until):
        _, actor, action = next(steps)
        if number - 1 in charted:
            found.turns.append((number - 1, state.copy()))
        if actor == CHANCE:
            if previous != CHANCE:
                outcomes = []
                if keeps(len(record.events)):
                    found.rolls.append(Roll(number, state.copy(), outcomes))
            outcomes.append(action)
        elif number in stood_in:
            found.stood_in[actor] += 1
        elif keeps(len(record.events) if actor in bots else by_people) and state.moves(actor)[1:]:
            found.decisions.append(Decision(number, state.copy(), actor, action))
        previous = actor
    if number == len(record.events):
        next(steps, None)
        found.end = state
    found.whole &= found.end is not None
    picker.shuffle(found.turns)
    picker.shuffle(found.rolls)
    picker.shuffle(found.decisions)
    if record.events:
        found.turns.insert(0, (0, record.game.start()))
    return found


def bot_seats(record: Record) -> set[int]:
    """The seats that the record's notes give to bots."""
    bots = record.meta.get("bots")
    return {seat for seat, bot in enumerate(bots) if bot} if isinstance(bots, list) else set()


def _stood_in(record: Record) -> set[int]:
    """The events that the record's notes give to a stand-in. Anything may be written there."""
    notes = record.meta.get("stand_ins")
    numbers: set[int] = set()
    for note in notes if isinstance(notes, list) else ():
        match note:
            case {"bot": str(), "events": [*events]}:
                numbers.update(number for number in events if isinstance(number, int))
    return numbers
