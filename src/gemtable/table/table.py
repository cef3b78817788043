"""A table as a fold over its journal.

Nothing changes but through an entry, `[kind, time, *arguments]`, which `_on_<kind>` applies. Entries
hold outcomes, such as the dice that fell, so replaying them needs no clock, no bot and no policy.
"""

from collections import deque
from dataclasses import replace
from typing import Any, TypeAlias

from gemtable.core.contract import CHANCE
from gemtable.table.play import Play
from gemtable.table.race import Phase, TimedRace
from gemtable.table.seats import Handover, Seat, Seating
from gemtable.table.setup import Charter, Settings, for_seats

Entry: TypeAlias = list[Any]

COMMANDS_REMEMBERED = 64
GRACE_AFTER_RESTART = 60.0
"""The least that is left on a turn clock after a restart, unless the whole clock is shorter."""


class Table:
    def __init__(self, table_id: str, charter: Charter) -> None:
        self.id = table_id
        self.charter = charter
        self.play = Play(charter.game)
        self.seating = Seating(charter.host, list(charter.seats))
        self.settings = charter.settings
        self.started = False
        self.next: str | None = None
        self.race: TimedRace | None = None
        self.deadlines: dict[int, float] = {}
        """When the turn clock runs out, for each seat that is on it."""
        self.draws = 0
        self.helped = False
        """Whether a bot has acted for anybody."""
        self.streak = (CHANCE, 0)
        """Who made the latest events, and how many in a row."""
        self.revision = 0
        """Rises whenever the seats, the settings or `next` change."""
        self.time = 0.0
        """Of the latest entry."""
        self.last_move: dict[int, tuple[str, int]] = {}
        """Each seat's latest command, and the version that it left."""
        self.unsaved: list[Entry] = []
        self.successor: Table | None = None
        """A rematch that is still to be saved, together with this table."""
        self._done: dict[str, deque[str]] = {}
        self._reveals = 0

    def enter(self, kind: str, now: float, *arguments: object) -> None:
        """Make a change and keep it for the journal."""
        entry = [kind, now, *arguments]
        self.unsaved.append(entry)
        self.apply(entry)

    def apply(self, entry: Entry) -> None:
        kind, now, *arguments = entry
        getattr(self, f"_on_{kind}")(now, *arguments)
        self.time = now

    @property
    def status(self) -> str:
        return "lobby" if not self.started else "over" if self.play.over else "playing"

    def waiting(self) -> list[int]:
        """The seats that must act, confirm or get ready."""
        actors, race = self.play.actors, self.race
        if not self.started or self.play.chance_due:
            return []
        if race is None or not race.heat:
            return list(actors)
        if race.phase is Phase.READY:
            return race.unready(actors, self.seating.seats)
        return [seat for seat in race.heat if seat in actors]

    def has_done(self, visitor: str, command: str) -> bool:
        return command in self._done.get(visitor, ())

    # The game.

    def _on_start(self, now: float, kept: list[int]) -> None:
        if len(kept) < len(self.seating.seats):
            self.seating.seats = [self.seating.seats[seat] for seat in kept]
            self.seating.handovers.clear()
            self.play = Play(for_seats(self.play.game, kept))
        for actor, text in self.charter.events:
            self.play.take(actor, text)
        self.started = True
        self._revise(now)

    def _on_draft(self, now: float, seat: int, texts: list[str]) -> None:
        self.play.draft(seat, texts)

    def _on_undo(self, now: float, seat: int, count: int) -> None:
        self.play.undo(seat, count)

    def _on_commit(self, now: float, seat: int, texts: list[str], by_person: bool) -> None:
        if self.race and self.race.rules.paced in texts:
            self.race.note_roll(seat, now)
        self.play.commit(seat, texts)
        self.helped |= not by_person and self.seating.seats[seat].bot is not None
        self.streak = (seat, self.streak[1] + 1 if self.streak[0] == seat else 1)
        # A stand-in does not wind the clock, or each roll of an absent seat would cost a whole one.
        if by_person and seat not in self.play.actors:
            self.deadlines.pop(seat, None)
        self._follow(now)

    def _on_chance(self, now: float, text: str) -> None:
        self.play.take(CHANCE, text)
        self.draws += 1
        self.streak = (CHANCE, 1)
        self._follow(now)

    def _on_done(self, now: float, visitor: str, command: str, seat: int | None) -> None:
        if visitor not in self._done:
            self._done[visitor] = deque(maxlen=COMMANDS_REMEMBERED)
        self._done[visitor].append(command)
        if seat is not None:
            self.last_move[seat] = (command, self.play.version(seat))

    # Time.

    def _on_ready(self, now: float, seats: list[int]) -> None:
        assert self.race
        self.race.ready.update(seats)
        self._follow(now)

    def _on_countdown(self, now: float) -> None:
        assert self.race
        self.race.count_down(now)
        self._follow(now)

    def _on_beat(self, now: float) -> None:
        assert self.race
        self.race.phase = Phase.RUNNING

    def _on_restart(self, now: float) -> None:
        if self.race and self.race.phase is not Phase.READY:
            self.race.interrupt(self.time)
        least = now + min(self.settings.turn_seconds or 0, GRACE_AFTER_RESTART)
        for seat, deadline in self.deadlines.items():
            if deadline > self.time:
                self.deadlines[seat] = max(deadline, least)
        self._follow(now)

    def _follow(self, now: float) -> None:
        """Bring the race and the turn clocks into line with the game."""
        if not self.started:
            return
        if self.charter.race_seconds is not None:
            self._follow_race(self.charter.race_seconds)
        if self.settings.turn_seconds is not None and not self.play.chance_due:
            self._follow_clocks(now + self.settings.turn_seconds)

    def _follow_race(self, seconds: float) -> None:
        play, rules = self.play, self.play.game.spec.race
        if rules is None or play.over or not play.state.racing():
            self.race = None
        elif not play.chance_due:
            self.race = self.race or TimedRace(rules, seconds)
            self.race.line_up(play.actors, self.seating.seats)

    def _follow_clocks(self, deadline: float) -> None:
        racing = self.race is not None and self.race.phase is not Phase.READY
        timed = [] if racing or self.play.game.players == 1 else self.waiting()
        # A reveal ends a round of simultaneous play, after which everybody has a new turn.
        running = self.deadlines if self._reveals == self.play.reveals else {}
        self._reveals = self.play.reveals
        seats = self.seating.seats
        self.deadlines = {
            seat: running.get(seat, deadline) for seat in timed if not seats[seat].bot
        }

    # People.

    def _on_seat(
        self, now: float, number: int, name: str, owner: str | None, bot: str | None
    ) -> None:
        self.seating.seats[number] = Seat(name, owner, bot)
        self._revise(now)

    def _on_remove(self, now: float, visitor: str) -> None:
        self.seating.removed.add(visitor)
        self._revise(now)

    def _on_offer(self, now: float, key: str, giver: str, seat: int | None, expires: float) -> None:
        others = self.seating.handovers.items()
        self.seating.handovers = {k: old for k, old in others if old[:2] != (giver, seat)}
        self.seating.handovers[key] = Handover(giver, seat, expires)

    def _on_claim(self, now: float, key: str, taker: str) -> None:
        seating = self.seating
        giver, seat, _ = seating.handovers.pop(key)
        for number in seating.held_by(giver) if seat is None else [seat]:
            seating.seats[number] = replace(seating.seats[number], owner=taker)
        if seat is None and seating.host == giver:
            seating.host = taker
        self._revise(now)

    def _on_settings(self, now: float, hints: bool, undo: bool, seconds: float | None) -> None:
        if seconds != self.settings.turn_seconds:
            self.deadlines = {}
        self.settings = Settings(hints, undo, seconds)
        self._revise(now)

    def _on_next(self, now: float, table_id: str) -> None:
        self.next = table_id
        self._revise(now)

    def _revise(self, now: float) -> None:
        self.revision += 1
        self._follow(now)
