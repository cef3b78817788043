"""The timed phase: ready check, countdown and deadline, in heats for people who share a device."""

import math
from collections import Counter
from enum import Enum

from gemtable.core.spec import GameSpec, Race
from gemtable.core.text import Json
from gemtable.table.clock import milliseconds
from gemtable.table.seats import Seat

LONGEST_RACE = 300
COUNTDOWN = 3.0
HEARTBEAT = 0.5
"""A running heat writes the time down this often, so that a crash is known to within that."""
QUICK_PERSON = 2.0
"""The seconds in which a quick person looks, locks and rolls again. Bots get no more rolls."""


class Phase(Enum):
    READY = "ready"
    COUNTDOWN = "countdown"
    RUNNING = "running"


class TimedRace:
    """One race, from the moment that `State.racing()` holds until it no longer does."""

    def __init__(self, rules: Race, seconds: float) -> None:
        self.rules = rules
        self.seconds = seconds
        self.rolls: Counter[int] = Counter()
        self.heat: list[int] = []
        self._open_ready_check(seconds)

    def _open_ready_check(self, seconds: float) -> None:
        self.phase = Phase.READY
        self.ready: set[int] = set()
        self.time_left = seconds
        self.starts = 0.0
        self._last_roll: dict[int, float] = {}

    @property
    def ends(self) -> float:
        return round(self.starts + self.time_left, 3)

    def line_up(self, actors: tuple[int, ...], seats: list[Seat]) -> None:
        """Keep the heat true to who is still to roll: one person from each device."""
        people = [number for number in actors if seats[number].owner and not seats[number].bot]
        if self.phase is not Phase.READY or self.time_left < self.seconds:
            # A heat that has begun goes on through a change of players, so that nobody gets two.
            if any(number in actors for number in self.heat):
                return
            self._open_ready_check(self.seconds)
        first_of_device = {seats[number].owner: number for number in reversed(people)}
        self.heat = sorted(first_of_device.values())

    def unready(self, actors: tuple[int, ...], seats: list[Seat]) -> list[int]:
        return [
            number
            for number in self.heat
            if number in actors
            and number not in self.ready
            and seats[number].owner
            and not seats[number].bot
        ]

    def count_down(self, now: float) -> None:
        self.phase = Phase.COUNTDOWN
        self.starts = round(now + COUNTDOWN, 3)

    def interrupt(self, last_alive: float) -> None:
        """The server stopped at about that time: the heat keeps what it had left."""
        self._open_ready_check(round(min(self.time_left, self.ends - last_alive), 3))

    def runs_for(self, seat: int) -> bool:
        return self.phase is Phase.RUNNING and seat in self.heat

    def note_roll(self, seat: int, now: float) -> None:
        self.rolls[seat] += 1
        self._last_roll[seat] = now

    def next_roll(self, seat: int) -> float:
        return round(self._last_roll.get(seat, self.starts) + self.rules.pace, 3)

    @property
    def bot_rolls(self) -> int:
        return int(self.seconds / max(QUICK_PERSON, self.rules.pace))

    def to_json(self) -> Json | None:
        if not self.heat:
            return None
        begun = self.phase is not Phase.READY
        return {
            "phase": self.phase.value,
            "seats": list(self.heat),
            "ready": sorted(self.ready.intersection(self.heat)),
            "seconds": self.time_left,
            "starts": milliseconds(self.starts if begun else None),
            "ends": milliseconds(self.ends if begun else None),
        }


def seconds_played(record: Json, spec: GameSpec, race: Race) -> float | None:
    """The length of the race in a record's game; None if it had no clock.

    Where the record does not say, a cap as high as only a clock sets it gives the length away.
    """
    meta, cap = record.get("meta", {}), record["options"][race.cap]
    if "race_seconds" in meta:
        seconds = meta["race_seconds"]
    else:
        seconds = math.ceil(cap * race.pace - 1e-9)
        if seconds < race.seconds or rolls_allowed(spec, race, seconds) != cap:
            return None
    return seconds if isinstance(seconds, int | float) and 1 <= seconds <= LONGEST_RACE else None


def rolls_allowed(spec: GameSpec, race: Race, seconds: float) -> int:
    """The value of the race's cap under a clock of that length."""
    low, high = next(option.limits for option in spec.options if option.name == race.cap)
    return max(low, min(int(seconds / race.pace + 1e-9), high))
