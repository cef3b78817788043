"""From the new-game form to a table's charter."""

from dataclasses import replace

from gemtable.core.contract import Game
from gemtable.core.errors import BadSetup
from gemtable.core.spec import GameSpec
from gemtable.core.text import Message
from gemtable.core.words import fold
from gemtable.games import find
from gemtable.server import schema
from gemtable.server.context import Server
from gemtable.server.jobs import checks
from gemtable.server.site import edition_data, today
from gemtable.table.race import rolls_allowed
from gemtable.table.seats import Seat, tidy_name
from gemtable.table.setup import Charter, Settings, new_code
from gemtable.table.storage import queries


async def charter_for(server: Server, form: schema.NewTable, host: str) -> Charter:
    spec = find(form.game)
    seats = [_seat(server, seat, host) for seat in form.seats]
    seconds = (form.race_seconds or spec.race.seconds) if spec.race and form.timed else None
    if form.origin:
        game, events = await _origin(server, spec, form.origin, len(seats))
    else:
        options = {fold(name): value for name, value in form.options.items()}
        if spec.race and seconds:
            options[spec.race.cap] = rolls_allowed(spec, spec.race, seconds)
        edition = None if form.edition is None else await edition_data(server, spec, form.edition)
        game, events = spec.build(len(seats), edition, options), []
    charter = Charter(
        game,
        host,
        seats,
        settings(form.settings),
        await _unused_code(server),
        guided=form.guided,
        race_seconds=seconds,
        series_length=form.series,
        events=events,
    )
    if form.daily:
        if len(seats) > 1 or form.seed or events:
            raise BadSetup(Message("server.daily_is_solo"))
        date = today(server)
        return replace(charter, seed=f"daily {spec.name} {date}", chosen_seed=True, daily=date)
    return replace(charter, seed=form.seed, chosen_seed=True) if form.seed else charter


def settings(given: schema.Settings) -> Settings:
    return Settings(given.hints, given.undo, given.turn_seconds)


def _seat(server: Server, seat: schema.NewSeat, host: str) -> Seat:
    if seat.kind == "here":
        return Seat(tidy_name(seat.name), owner=host)
    if seat.kind == "open":
        return Seat()
    server.hall.steward.workers.check_room()
    return Seat(tidy_name(seat.name), bot=server.bot_named(seat.bot))


async def _origin(
    server: Server, spec: GameSpec, origin: schema.Origin, players: int
) -> tuple[Game, list[tuple[int, str]]]:
    raw = await server.record(origin.table) if origin.table else (origin.record or "").encode()
    record = await server.jobs.run(checks.origin, raw, origin.events)
    if (record["game"], record["players"]) != (spec.name, players):
        title = find(record["game"]).title
        raise BadSetup(Message("server.other_origin", game=title, players=record["players"]))
    return spec.build(players, record["edition"], record["options"]), record["events"]


async def _unused_code(server: Server) -> str:
    while await server.hall.store.ask(queries.table_with_code, code := new_code()):
        pass
    return code
