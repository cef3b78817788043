"""What people ask of a table. Each function checks first, and then enters all of its change or none."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from gemtable.core.contract import State
from gemtable.core.errors import GemtableError
from gemtable.core.text import Message
from gemtable.table import referee
from gemtable.table.encoding import digest
from gemtable.table.errors import Forbidden, Refusal, TooSoon
from gemtable.table.play import Trial
from gemtable.table.race import Phase
from gemtable.table.results import series_games
from gemtable.table.seats import Seat, tidy_name
from gemtable.table.setup import Settings, for_seats, new_id, new_seed
from gemtable.table.table import Table

HANDOVER_SECONDS = 24 * 3600


class Call(NamedTuple):
    """Who asks which table, and when. A socket that only watches has no visitor."""

    table: Table
    visitor: str | None
    now: float

    def enter(self, kind: str, *arguments: object) -> None:
        self.table.enter(kind, self.now, *arguments)


class Move(NamedTuple):
    """The view on which a seat made a command: a version, or what an earlier command left."""

    seat: int
    version: int
    after: str | None = None


def once(call: Call, command: str, seat: int | None, run: Callable[[Call], None]) -> None:
    """Run a command unless it has been run already."""
    if call.visitor is None:
        raise Forbidden(Message("table.watching"))
    if call.visitor in call.table.seating.removed:
        raise Forbidden(Message("table.removed"))
    if not call.table.has_done(call.visitor, command):
        run(call)
        referee.advance(call.table, call.now)
        call.enter("done", call.visitor, command, seat)


# Playing.


def act(call: Call, move: Move, texts: Sequence[str], confirm: bool = False) -> None:
    table, seat = call.table, move.seat
    _check_move(call, move)
    trial, race = _try_out(table, seat, texts), table.race
    if race and race.rules.paced in trial.texts and call.now < race.next_roll(seat):
        raise TooSoon(race.next_roll(seat))
    if trial.commits or race or not table.settings.undo or (confirm and trial.ends_turn):
        call.enter("commit", seat, table.play.drafted(seat) + trial.texts, True)
    else:
        call.enter("draft", seat, trial.texts)


def undo(call: Call, move: Move, count: int = 1) -> None:
    _check_move(call, move)
    if not call.table.play.drafted(move.seat):
        allowed = call.table.settings.undo
        raise Refusal(Message("table.nothing_to_undo" if allowed else "table.undo_off"))
    call.enter("undo", move.seat, min(count, len(call.table.play.drafted(move.seat))))


def confirm(call: Call, move: Move) -> None:
    _check_move(call, move)
    if not call.table.play.awaits_confirm(move.seat):
        raise Refusal(Message("table.nothing_to_confirm"))
    call.enter("commit", move.seat, call.table.play.drafted(move.seat), True)


def ready(call: Call) -> None:
    race, mine = call.table.race, call.table.seating.held_by(call.visitor)
    if race is None or race.phase is not Phase.READY or not set(mine) & set(race.heat):
        raise Refusal(Message("table.no_ready_check"))
    call.enter("ready", [seat for seat in mine if seat in race.heat])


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
    return table.play.position(seat).seen_by(seat)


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


# Seats.


def sit(call: Call, number: int | None, name: str) -> None:
    if number is None:
        number = next(iter(call.table.seating.open()), None)
    if number is None:
        raise Refusal(Message("table.full"))
    seat = _seat(call, number)
    if seat.kind != "open" and seat.owner != call.visitor:
        raise Refusal(Message("table.seat_taken"))
    call.enter("seat", number, tidy_name(name), call.visitor, seat.bot)


def vacate(call: Call, number: int) -> None:
    owner, numbers = _seat(call, number).owner, [number]
    if owner != call.visitor:
        _check_host(call)
    if owner not in (None, call.visitor):
        numbers = call.table.seating.held_by(owner)
        call.enter("remove", owner)
    for seat in numbers:
        _drop_draft(call, seat)
        call.enter("seat", seat, "", None, None)


def set_bot(call: Call, number: int, bot: str | None) -> None:
    seat = _seat(call, number)
    if seat.owner != call.visitor:
        _check_host(call)
    call.enter("seat", number, seat.name if seat.owner else "", seat.owner, bot)


def offer_handover(call: Call, seat: int | None) -> str:
    """A key with which another device takes over. Only its digest is kept."""
    if seat is not None:
        check_holder(call, seat)
    elif call.visitor not in call.table.seating.members():
        raise Forbidden(Message("table.not_yours"))
    key = secrets.token_urlsafe(18)
    call.enter("offer", digest(key), call.visitor, seat, call.now + HANDOVER_SECONDS)
    return key


def claim(call: Call, key: str) -> None:
    seating = call.table.seating
    offer = seating.handovers.get(digest(key))
    if (
        offer is None
        or offer.expires < call.now
        or offer.giver in seating.removed
        or (offer.seat is not None and seating.seats[offer.seat].owner != offer.giver)
    ):
        raise Forbidden(Message("table.bad_key"))
    call.enter("claim", digest(key), call.visitor)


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
            call.enter("seat", number, "", None, bot)
        return
    if table.charter.events or table.charter.earlier_games:
        raise Refusal(Message("table.needs_all_seats"))
    kept = [number for number in range(len(table.seating.seats)) if number not in empty]
    for_seats(table.play.game, kept)
    call.enter("start", kept)


def configure(call: Call, settings: Settings) -> None:
    _check_host(call)
    if not settings.undo:
        for seat in list(call.table.play.drafts):
            _drop_draft(call, seat)
    call.enter("settings", settings.hints, settings.undo, settings.turn_seconds)


def rematch(call: Call) -> None:
    """Found the next table, with everybody in the same seat. Whoever asks second joins the same."""
    table, charter = call.table, call.table.charter
    if call.visitor not in table.seating.members():
        raise Forbidden(Message("table.not_yours"))
    if table.status != "over":
        raise Refusal(Message("table.not_over"))
    if table.next is not None:
        return
    played = series_games(table)
    chosen = f"{charter.seed}+" if charter.chosen_seed else new_seed()
    following = replace(
        charter,
        game=table.play.game,
        host=table.seating.host,
        seats=list(table.seating.seats),
        settings=table.settings,
        seed=charter.seed if charter.daily else chosen,
        guided=False,
        earlier_games=played if len(played) < charter.series_length else [],
        events=[],
    )
    table.successor = Table(new_id(), following)
    for visitor in sorted(table.seating.removed):
        table.successor.enter("remove", call.now, visitor)
    referee.advance(table.successor, call.now)
    call.enter("next", table.successor.id)


def _drop_draft(call: Call, seat: int) -> None:
    if call.table.play.drafted(seat):
        call.enter("undo", seat, len(call.table.play.drafted(seat)))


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
