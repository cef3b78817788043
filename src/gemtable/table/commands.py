# mypyc: compile
"""What people ask of a table. Each function checks first, and then enters all of its change or none."""

import secrets
from collections.abc import Callable, Sequence
from typing import NamedTuple

from gemtable.core.contract import State
from gemtable.core.errors import GemtableError
from gemtable.core.text import Message
from gemtable.table import entries, referee
from gemtable.table.encoding import digest
from gemtable.table.errors import Forbidden, Refusal, TooSoon
from gemtable.table.holders import may_hold
from gemtable.table.play import Trial
from gemtable.table.race import Phase
from gemtable.table.seats import Seat, guest_id
from gemtable.table.sequel import sequel
from gemtable.table.setup import Settings, for_seats
from gemtable.table.table import Table

HANDOVER_SECONDS = 24 * 3600
OVERTIME_SECONDS = 15.0
"""For a person who takes a turn back after its clock has run out, once a turn."""


class Call(NamedTuple):
    """Who asks which table, and when. A socket that only watches has no visitor."""

    table: Table
    visitor: str | None
    now: float

    def write(self, change: entries.Change) -> None:
        self.table.write(change, self.now)

    def enter(self, kind: str, *arguments: object) -> None:
        self.table.enter(kind, self.now, *arguments)


class Move(NamedTuple):
    """The view on which a seat made a command: a version, or what an earlier command left."""

    seat: int
    version: int
    after: str | None = None


class Handed(NamedTuple):
    """What a claim has moved: one seat, as it was, or with None all that the giver held."""

    giver: str
    number: int | None
    seat: Seat | None


def once(call: Call, command: str, seat: int | None, run: Callable[[Call], object]) -> None:
    """Run a command unless it has been run already."""
    if call.visitor is None:
        raise Forbidden(Message("table.watching"))
    if call.visitor in call.table.seating.removed:
        raise Forbidden(Message("table.removed"))
    if not call.table.has_done(call.visitor, command):
        run(call)
        referee.advance(call.table, call.now)
        call.write(entries.Done(call.visitor, command, seat))


# Playing.


def act(call: Call, move: Move, texts: Sequence[str], confirm: bool = False) -> None:
    table, seat = call.table, move.seat
    _check_move(call, move)
    trial, race = _try_out(table, seat, texts), table.race
    if race and race.rules.paced in trial.texts and call.now < race.next_roll(seat):
        raise TooSoon(race.next_roll(seat))
    if trial.commits or race or not table.settings.undo or (confirm and trial.ends_turn):
        call.write(entries.Commit(seat, table.play.drafted(seat) + trial.texts, True))
    else:
        call.write(entries.Draft(seat, trial.texts))


def undo(call: Call, move: Move, count: int = 1) -> None:
    _check_move(call, move)
    if not call.table.play.drafted(move.seat):
        allowed = call.table.settings.undo
        raise Refusal(Message("table.nothing_to_undo" if allowed else "table.undo_off"))
    call.write(entries.Undo(move.seat, min(count, len(call.table.play.drafted(move.seat)))))


def confirm(call: Call, move: Move) -> None:
    _check_move(call, move)
    if not call.table.play.awaits_confirm(move.seat):
        raise Refusal(Message("table.nothing_to_confirm"))
    call.write(entries.Commit(move.seat, call.table.play.drafted(move.seat), True))


def ready(call: Call) -> None:
    race, mine = call.table.race, call.table.seating.held_by(call.visitor)
    if race is None or race.phase is not Phase.READY or not set(mine) & set(race.heat):
        raise Refusal(Message("table.no_ready_check"))
    call.write(entries.Ready([seat for seat in mine if seat in race.heat]))


def why_not(call: Call, seat: int, texts: Sequence[str]) -> Message | None:
    check_holder(call, seat)
    try:
        _check_playing(call.table, seat)
        _try_out(call.table, seat, texts)
    except GemtableError as error:
        return error.message
    return None


def position_for_hints(call: Call, seat: int) -> State:
    """A copy of what the seat sees, if it may have a hint."""
    table = call.table
    check_holder(call, seat)
    if not table.settings.hints:
        raise Refusal(Message("table.hints_off"))
    _check_playing(table, seat)
    _try_out(table, seat, [])
    _note_hint(call, seat)
    return table.play.position(seat).seen_by(seat)


def play_on(call: Call) -> None:
    """A copy of a running game could be asked for hints, so it counts as one."""
    if call.table.status != "playing":
        return
    if not call.table.settings.hints:
        raise Refusal(Message("table.no_play_on"))
    for seat in call.table.seating.held_by(call.visitor):
        _note_hint(call, seat)


def _note_hint(call: Call, seat: int) -> None:
    if seat not in call.table.hinted:
        call.write(entries.Hinted(seat))


def _try_out(table: Table, seat: int, texts: Sequence[str]) -> Trial:
    if table.play.awaits_confirm(seat):
        raise Refusal(Message("table.confirm_first"))
    if seat not in table.play.actors:
        raise Refusal(Message("core.not_your_turn", seat=seat))
    return table.play.try_out(seat, texts)


def _check_move(call: Call, move: Move) -> None:
    table, seat = call.table, move.seat
    check_holder(call, seat)
    _check_playing(table, seat)
    version = table.play.version(seat)
    if move.after is None:
        current = move.version == version
    else:
        current = table.last_move.get(seat) == (move.after, version)
    if not current:
        raise Refusal(Message("table.outdated"))
    if seat in referee.bot_seats(table, call.now):
        by_clock = table.seating.seats[seat].bot is None
        raise Refusal(Message("table.out_of_time" if by_clock else "table.bot_has_seat"))


def _check_playing(table: Table, seat: int) -> None:
    if not table.started:
        raise Refusal(Message("table.not_started"))
    if table.play.over:
        raise Refusal(Message("core.over"))
    if table.race and seat in table.play.actors and not table.race.runs_for(seat):
        raise Refusal(Message("table.race_not_running"))


# A shared device.


def look(call: Call, seat: int) -> None:
    """Pass the device to another of its seats, if that one may have it now."""
    table = call.table
    check_holder(call, seat)
    holder = table.holders.of.get(call.visitor or "")
    own = table.seating.held_by(call.visitor)
    if (
        holder
        and holder.seat != seat
        and seat in may_hold(own, table.seating, table.play, table.race)
    ):
        call.write(entries.Pass(seat))
        referee.advance(table, call.now)


def hold(call: Call, seat: int) -> None:
    check_holder(call, seat)
    holder = call.table.holders.of.get(call.visitor or "")
    if holder is None or holder.seat != seat:
        raise Refusal(Message("table.outdated"))
    call.write(entries.Hold(seat))


# Seats.


def arrive(call: Call) -> None:
    if call.visitor in call.table.absent:
        call.write(entries.Arrive(call.visitor))


def sit(call: Call, number: int | None, name: str) -> None:
    seating = call.table.seating
    _check_not_over(call.table)
    if number is None:
        number = next(iter(seating.open()), None)
    if number is None:
        raise Refusal(Message("table.full"))
    seat = _seat(call, number)
    if seat.kind != "open" and seat.owner != call.visitor:
        raise Refusal(Message("table.seat_taken"))
    call.write(entries.Seated(number, seating.free_name(number, name), call.visitor, seat.bot))


def vacate(call: Call, number: int) -> None:
    owner, numbers = _seat(call, number).owner, [number]
    if owner != call.visitor:
        _check_host(call)
    if owner and owner != call.visitor:
        numbers = call.table.seating.held_by(owner)
        call.write(entries.Remove(owner))
    for seat in numbers:
        _leave_open(call, seat)


def leave(call: Call) -> None:
    """Give up all of one's seats."""
    for seat in call.table.seating.held_by(call.visitor):
        _leave_open(call, seat)


def _leave_open(call: Call, seat: int) -> None:
    table = call.table
    if table.play.drafted(seat):
        call.write(entries.Undo(seat, len(table.play.drafted(seat))))
    name = table.seating.seats[seat].name if table.started else ""
    call.write(entries.Seated(seat, name, None, None))


def set_bot(call: Call, number: int, bot: str | None) -> None:
    table, seat = call.table, _seat(call, number)
    # An empty seat holds up everybody, so any player may fill it.
    holds_up = table.started and seat.kind == "open" and table.seating.held_by(call.visitor)
    if seat.owner != call.visitor and not holds_up:
        _check_host(call)
    _check_not_over(table)
    name = "" if seat.kind == "open" and bot else seat.name
    call.write(entries.Seated(number, name, seat.owner, bot))


def resume(call: Call, number: int) -> None:
    """Take one's seat back from whichever bot has it: a stand-in, or the turn clock's."""
    table = call.table
    check_holder(call, number)
    if table.seating.seats[number].bot:
        set_bot(call, number, None)
    elif number in table.clocks.late and number in table.clocks.in_overtime:
        raise Refusal(Message("table.no_more_overtime"))
    if number in table.clocks.run_out(call.now) and number not in table.clocks.in_overtime:
        seconds = min(OVERTIME_SECONDS, table.settings.turn_seconds or 0)
        call.write(entries.Overtime(number, seconds))


def offer_handover(call: Call, seat: int | None) -> str:
    """A key with which another device takes over. Only its digest is kept."""
    if seat is not None:
        check_holder(call, seat)
    if call.visitor is None or call.visitor not in call.table.seating.members():
        raise Forbidden(Message("table.not_yours"))
    key = secrets.token_urlsafe(18)
    call.write(entries.Offer(digest(key), call.visitor, seat, call.now + HANDOVER_SECONDS))
    return key


def claim(call: Call, key: str) -> Handed:
    seating = call.table.seating
    offer = seating.handovers.get(digest(key))
    if (
        offer is None
        or call.visitor is None
        or offer.expires < call.now
        or offer.giver in seating.removed
        or (offer.seat is not None and seating.seats[offer.seat].owner != offer.giver)
    ):
        raise Forbidden(Message("table.bad_key"))
    seat = None if offer.seat is None else seating.seats[offer.seat]
    call.write(entries.Claim(digest(key), call.visitor))
    return Handed(offer.giver, offer.seat, seat)


def follow_claim(call: Call, handed: Handed) -> None:
    """Move at a later table what a claim has moved at an earlier one."""
    seating, (giver, number, seat) = call.table.seating, handed
    if call.visitor is None or call.visitor in seating.removed or giver not in seating.members():
        return
    if seat is not None:
        own = [n for n in seating.held_by(giver) if seating.seats[n].number == seat.number]
        named = [n for n in own if seating.seats[n].name == seat.name]
        number = next((n for n in [number, *named] if n in (named or own)), None)
        if number is None:
            return
    call.write(entries.Moved(giver, number, call.visitor))


# The host's.


def start(call: Call, bot: str | None) -> None:
    """Begin with a bot in each open seat, or with None without those seats."""
    table = call.table
    _check_host(call)
    if table.started:
        raise Refusal(Message("table.started"))
    empty = table.seating.open()
    if bot is not None:
        for number in empty:
            call.write(entries.Seated(number, "", None, bot))
        return
    if table.setup.events or table.earlier_games:
        raise Refusal(Message("table.needs_all_seats"))
    kept = [number for number in range(len(table.seating.seats)) if number not in empty]
    for_seats(table.play.game, kept)
    call.write(entries.Start(kept))


def configure(call: Call, settings: Settings) -> None:
    """Drafts that were begun with take-backs on stay their seats' to confirm or take back."""
    _check_host(call)
    call.write(entries.Configure(settings.hints, settings.undo, settings.turn_seconds))


def readmit(call: Call, guest: str) -> None:
    """Let a removed guest back, and once the game has begun into their seats if those are open."""
    table, seating = call.table, call.table.seating
    _check_host(call)
    visitor = next((one for one in seating.removed if guest_id(one) == guest), None)
    if visitor is None:
        raise Refusal(Message("table.outdated"))
    call.write(entries.Readmit(visitor))
    for number in seating.open() if table.started else []:
        if seating.last_owners.get(number) == visitor:
            call.write(entries.Seated(number, seating.seats[number].name, visitor, None))


# The games before and after.


def rematch(call: Call) -> None:
    """Found the next table for the same people. Whoever asks second joins the same."""
    table = call.table
    if call.visitor not in table.seating.members():
        raise Forbidden(Message("table.not_yours"))
    if table.status != "over":
        raise Refusal(Message("table.not_over"))
    if table.next is None:
        table.successor = sequel(table, call.now)
        call.write(entries.Next(table.successor.id))


def linked_tables(call: Call) -> list[str]:
    """Those that this table leads to."""
    table = call.table
    earlier = [game["table"] for game in table.earlier_games if not game.get("deleted")]
    return [*earlier, table.next] if table.next else earlier


def unlink(call: Call, deleted: Sequence[str], later: str | None) -> None:
    """Lead no more to deleted tables. `later` is the next of the same people that still exists."""
    for table_id in linked_tables(call):
        if table_id in deleted:
            is_next = table_id == call.table.next
            call.write(entries.Next(later) if is_next else entries.Deleted(table_id))


def _check_not_over(table: Table) -> None:
    if table.status == "over":
        raise Refusal(Message("table.seats_final"))


def check_seat(table: Table, number: int) -> None:
    players = len(table.seating.seats)
    if not 0 <= number < players:
        raise Refusal(Message("core.no_seat", number=number, players=players))


def _seat(call: Call, number: int) -> Seat:
    check_seat(call.table, number)
    return call.table.seating.seats[number]


def check_holder(call: Call, number: int) -> None:
    if call.visitor is None or _seat(call, number).owner != call.visitor:
        raise Forbidden(Message("table.not_your_seat"))


def _check_host(call: Call) -> None:
    if call.visitor != call.table.seating.host:
        raise Forbidden(Message("table.host_only"))
