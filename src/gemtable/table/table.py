# mypyc: compile
"""A table as a fold over its journal: nothing changes but through an entry, which `_on_<kind>` applies."""

from collections import Counter, deque
from dataclasses import replace

from mypy_extensions import mypyc_attr

from gemtable.core.contract import CHANCE
from gemtable.core.text import Json
from gemtable.table import entries
from gemtable.table.annals import Former, StandIn
from gemtable.table.entries import Change, Entry
from gemtable.table.holders import Holder, Holders
from gemtable.table.play import Play
from gemtable.table.race import Phase, TimedRace
from gemtable.table.seats import Handover, Seat, Seating
from gemtable.table.setup import Settings, TableSetup, for_seats
from gemtable.table.turn_clocks import TurnClocks

COMMANDS_REMEMBERED = 64
GRACE_AFTER_RESTART = 60.0
"""The least that is left on a turn clock after a restart, unless the whole clock is shorter."""


@mypyc_attr(allow_interpreted_subclasses=True)
class Table:
    def __init__(self, table_id: str, charter: TableSetup) -> None:
        self.id = table_id
        self.setup = setup = charter
        self.play = Play(setup.game)
        self.seating = Seating(setup.host, list(setup.seats))
        self.settings = setup.settings
        self.started = False
        self.next: str | None = None
        self.earlier_games: list[Json] = setup.earlier_games
        self.race: TimedRace | None = None
        self.clocks = TurnClocks()
        self.holders = Holders()
        self.absent = set(setup.awaited)
        """The visitors who were brought along from the game before, and have not opened this one."""
        self.draws = 0
        self.stand_ins: Counter[StandIn] = Counter()
        """How many actions bots have chosen in others' names."""
        self.missed: set[int] = set()
        """The seats whose clock has run out since their person last acted."""
        self.hinted: set[int] = set()
        self.former: list[Former] = []
        self.helped = setup.helped
        """Whether a bot, a hint or an earlier player has had a hand in the game."""
        self.streak = (CHANCE, 0)
        """Who made the latest events, and how many in a row."""
        self.revision = 0
        """Rises whenever anything changes that is neither the game nor a clock."""
        self.time = 0.0
        """Of the latest entry."""
        self.last_move: dict[int, tuple[str, int]] = {}
        """Each seat's latest command, and the version that it left."""
        self.unsaved: list[Entry] = []
        self.successor: Table | None = None
        """A rematch that is still to be saved, together with this table."""
        self._done: dict[str, deque[str]] = {}
        self._reveals = 0

    def write(self, change: Change, now: float) -> None:
        """Make a change and keep it for the journal."""
        self.unsaved.append(entries.stored(change, now))
        self._fold(change, now)

    def enter(self, kind: str, now: float, *arguments: object) -> None:
        """`write`, for a change in its stored form."""
        self.write(entries.read([kind, now, *arguments]), now)

    def apply(self, entry: Entry) -> None:
        """Replay an entry that is in the journal already."""
        self._fold(entries.read(entry), entry[1])

    def _fold(self, change: Change, now: float) -> None:
        _HANDLERS[type(change)](self, change, now)
        self.time = now

    @property
    def charter(self) -> TableSetup:
        """Another name for `setup`."""
        return self.setup

    @property
    def status(self) -> str:
        return "lobby" if not self.started else "over" if self.play.over else "playing"

    @property
    def deadlines(self) -> dict[int, float]:
        """When the turn clock runs out, for each seat that is on it."""
        return self.clocks.deadlines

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

    def awaited(self) -> list[int]:
        """The seats whose people have still to come. No turn clock runs without them."""
        if not self.absent or self.play.over:
            return []
        seats = enumerate(self.seating.seats)
        return [number for number, seat in seats if seat.owner in self.absent and not seat.bot]

    def has_done(self, visitor: str, command: str) -> bool:
        return command in self._done.get(visitor, ())

    # The game.

    def _on_start(self, start: entries.Start, now: float) -> None:
        if len(start.kept) < len(self.seating.seats):
            self.seating.keep(start.kept)
            self.play = Play(for_seats(self.play.game, start.kept))
        for actor, text in self.setup.events:
            self.play.take(actor, text)
        self.started = True
        self._revise(now)

    def _on_draft(self, draft: entries.Draft, now: float) -> None:
        self.play.draft(draft.seat, draft.texts)
        if self._in_person(draft.seat):
            self._follow(now)

    def _on_undo(self, undo: entries.Undo, now: float) -> None:
        self.play.undo(undo.seat, undo.actions)

    def _on_commit(self, commit: entries.Commit, now: float) -> None:
        seat, texts = commit.seat, commit.texts
        if self.race and self.race.rules.paced in texts:
            self.race.note_roll(seat, now)
        stand_in = StandIn(seat, commit.why, commit.bot) if commit.why else None
        self.play.commit(seat, texts, stand_in)
        if stand_in and stand_in.bot:
            self.revision += stand_in not in self.stand_ins
            self.stand_ins[stand_in] += 1
        self.streak = (seat, self.streak[1] + 1 if self.streak[0] == seat else 1)
        if commit.by_person:
            self._in_person(seat)
            # A stand-in does not wind the clock, or each roll of an absent seat would cost a whole one.
            if seat not in self.play.actors:
                self.clocks.end_turn(seat)
        else:
            self.helped |= self.seating.seats[seat].bot is not None
        self._follow(now)

    def _on_chance(self, chance: entries.Chance, now: float) -> None:
        self.play.take(CHANCE, chance.text)
        self.draws += 1
        self.streak = (CHANCE, 1)
        self._follow(now)

    def _on_done(self, done: entries.Done, now: float) -> None:
        if done.visitor not in self._done:
            self._done[done.visitor] = deque(maxlen=COMMANDS_REMEMBERED)
        self._done[done.visitor].append(done.command)
        if done.seat is not None:
            self.last_move[done.seat] = (done.command, self.play.version(done.seat))

    def _on_hinted(self, hinted: entries.Hinted, now: float) -> None:
        self.hinted.add(hinted.seat)
        self.helped = True
        self.revision += 1

    def _in_person(self, seat: int) -> bool:
        """The seat's person is here, with the device. Says whether that has changed hands."""
        self.missed.discard(seat)
        owner = self.seating.seats[seat].owner
        if owner not in self.holders.of or self.holders.of[owner] == (seat, False):
            return False
        self.holders.of[owner] = Holder(seat)
        return True

    # Time.

    def _on_ready(self, ready: entries.Ready, now: float) -> None:
        assert self.race
        self.race.ready.update(ready.seats)
        self._follow(now)

    def _on_countdown(self, _: entries.Countdown, now: float) -> None:
        assert self.race
        self.race.count_down(now)
        self._follow(now)

    def _on_beat(self, _: entries.Beat, now: float) -> None:
        assert self.race
        self.race.phase = Phase.RUNNING

    def _on_restart(self, _: entries.Restart, now: float) -> None:
        if self.race and self.race.phase is not Phase.READY:
            self.race.interrupt(self.time)
        grace = min(self.settings.turn_seconds or 0, GRACE_AFTER_RESTART)
        self.clocks.make_good(self.time, now + grace)
        self._follow(now)

    def _on_late(self, late: entries.Late, now: float) -> None:
        self.clocks.late.update(late.seats)
        self.missed.update(late.seats)

    def _on_overtime(self, overtime: entries.Overtime, now: float) -> None:
        self.clocks.give_overtime(overtime.seat, round(now + overtime.seconds, 3))
        self.missed.discard(overtime.seat)

    def _follow(self, now: float) -> None:
        """Bring the race, the shared devices and the turn clocks into line with the game."""
        if not self.started:
            return
        if self.play.over:
            self.seating.close()
        if self.setup.race_seconds is not None:
            self._follow_race(self.setup.race_seconds)
        if not self.play.chance_due:
            self.holders.follow(self.seating, self.play, self.race)
            if self.settings.turn_seconds is not None:
                self._follow_clocks(now, self.settings.turn_seconds)

    def _follow_race(self, seconds: float) -> None:
        play, rules = self.play, self.play.game.spec.race
        if rules is None or play.over or not play.state.racing():
            self.race = None
        elif not play.chance_due:
            self.race = self.race or TimedRace(rules, seconds)
            self.race.line_up(play.actors, self.seating.seats)

    def _follow_clocks(self, now: float, seconds: float) -> None:
        # A reveal ends a round of simultaneous play, after which everybody has a new turn.
        if self._reveals != self.play.reveals:
            self._reveals, self.clocks = self.play.reveals, TurnClocks()
        race, seats, waiting = self.race, self.seating.seats, self.waiting()
        if self.play.game.players == 1 or (race and race.phase is not Phase.READY):
            on_turn = []
        else:
            on_turn = [s for s in self.play.actors if s not in race.ready] if race else waiting
        running = set() if self.awaited() else set(waiting) - self.holders.without_device()
        running.update(self.clocks.late)
        held = {seat for seat in on_turn if seat not in running or seats[seat].bot}
        self.clocks.follow(now, seconds, on_turn, held)

    # People.

    def _on_seat(self, seated: entries.Seated, now: float) -> None:
        number, name, owner, bot = seated
        before = self.seating.seats[number]
        if self.status == "playing" and self.seating.is_another(number, Seat(name, owner, bot)):
            self.former.append(Former(number, before.name, self.play.events))
            self.play.retell(self.former[-1])
            self.helped = True
        if owner != before.owner:
            self.missed.discard(number)
        self.seating.put(number, replace(before, name=name, owner=owner, bot=bot))
        self._revise(now)

    def _on_remove(self, remove: entries.Remove, now: float) -> None:
        self.seating.remove(remove.visitor, remove.name)
        self._revise(now)

    def _on_readmit(self, readmit: entries.Readmit, now: float) -> None:
        del self.seating.removed[readmit.visitor]
        self._revise(now)

    def _on_arrive(self, arrive: entries.Arrive, now: float) -> None:
        self.absent.discard(arrive.visitor)
        self._revise(now)

    def _on_offer(self, offer: entries.Offer, now: float) -> None:
        key, giver, seat, expires = offer
        others = self.seating.handovers.items()
        self.seating.handovers = {k: old for k, old in others if old[:2] != (giver, seat)}
        self.seating.handovers[key] = Handover(giver, seat, expires)

    def _on_claim(self, claim: entries.Claim, now: float) -> None:
        giver, seat, _ = self.seating.handovers.pop(claim.key)
        self._hand_over(giver, seat, claim.taker, now)

    def _on_moved(self, moved: entries.Moved, now: float) -> None:
        if moved.giver in self.absent:
            self.absent.add(moved.taker)
        self._hand_over(*moved, now)

    def _hand_over(self, giver: str, seat: int | None, taker: str, now: float) -> None:
        seating = self.seating
        for number in seating.held_by(giver) if seat is None else [seat]:
            seating.put(number, replace(seating.seats[number], owner=taker))
        if seat is None and seating.host == giver:
            seating.host = taker
        if seat is None and giver in self.holders.of:
            self.holders.of.setdefault(taker, self.holders.of[giver])
        self._revise(now)

    def _on_pass(self, passing: entries.Pass, now: float) -> None:
        owner = self.seating.seats[passing.seat].owner
        assert owner
        self.holders.of[owner] = Holder(passing.seat, covered=True)
        self._follow(now)

    def _on_hold(self, hold: entries.Hold, now: float) -> None:
        self._in_person(hold.seat)
        self._follow(now)

    # The table.

    def _on_settings(self, configure: entries.Configure, now: float) -> None:
        if configure.turn_seconds != self.settings.turn_seconds:
            self.clocks = TurnClocks()
        self.settings = Settings(*configure)
        self._revise(now)

    def _on_next(self, following: entries.Next, now: float) -> None:
        self.next = following.table
        self._revise(now)

    def _on_deleted(self, deleted: entries.Deleted, now: float) -> None:
        self.earlier_games = [
            {**game, "deleted": True} if game["table"] == deleted.table else game
            for game in self.earlier_games
        ]
        self._revise(now)

    def _revise(self, now: float) -> None:
        self.revision += 1
        if self.started:
            self.holders.regroup(self.seating)
        self._follow(now)


_HANDLERS = {kind: getattr(Table, f"_on_{name}") for kind, name in entries.KINDS.items()}
