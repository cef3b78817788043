"""From the new-game form to a table's setup."""

from dataclasses import replace

from gemtable import _moves
from gemtable.bots.levels import plays
from gemtable.core.errors import BadSetup
from gemtable.core.names import distinct
from gemtable.core.spec import GameSpec
from gemtable.core.text import Json, Message
from gemtable.core.words import fold
from gemtable.games import find
from gemtable.server import schema
from gemtable.server.context import Server
from gemtable.server.jobs import checks
from gemtable.server.sealing import check_unsealed
from gemtable.server.site import edition_data, today
from gemtable.table import commands
from gemtable.table.race import rolls_allowed, seconds_played
from gemtable.table.seats import Seat, tidy_name
from gemtable.table.setup import Settings, TableSetup, new_code
from gemtable.table.storage import queries


async def setup_for(server: Server, form: schema.NewTable, host: str) -> TableSetup:
    spec = find(form.game)
    seats = _seats(server, spec, form, host)
    seconds = (form.race_seconds or spec.race.seconds) if spec.race and form.timed else None
    if form.origin:
        record = await _origin(server, spec, form.origin, len(seats), host)
        game = await server.build(spec, len(seats), record["edition"], record["options"])
        events = record["events"]
        if spec.race and form.race_seconds is None and "timed" not in form.model_fields_set:
            seconds = seconds_played(record, spec, spec.race)
    else:
        options = {fold(name): value for name, value in form.options.items()}
        if spec.race and seconds:
            options[spec.race.cap] = rolls_allowed(spec, spec.race, seconds)
        edition = None if form.edition is None else await edition_data(server, spec, form.edition)
        game, events = await server.build(spec, len(seats), edition, options), []
    setup = TableSetup(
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
        helped = await _had_help(server, host, spec.name, date)
        seed = f"daily {spec.name} {date}"
        return replace(setup, seed=seed, chosen_seed=True, daily=date, helped=helped)
    return replace(setup, seed=form.seed, chosen_seed=True) if form.seed else setup


def settings(given: schema.Settings) -> Settings:
    return Settings(given.hints, given.undo, given.turn_seconds)


def bot_for(server: Server, spec: GameSpec, name: str) -> str:
    found = server.bot_named(name)
    if not plays(found, spec.name):
        raise BadSetup(Message("table.bot_plays_others", name=found, game=spec.title))
    return found


def _seats(server: Server, spec: GameSpec, form: schema.NewTable, host: str) -> list[Seat]:
    names = distinct("" if seat.kind == "open" else tidy_name(seat.name) for seat in form.seats)
    if any(seat.kind == "bot" for seat in form.seats):
        server.thinkers.check_room()
    moving = spec.first_seat_opens and form.series > 1
    return [
        Seat(
            names[number],
            host if seat.kind == "here" else None,
            bot_for(server, spec, seat.bot) if seat.kind == "bot" else None,
            number + 1 if moving else None,
        )
        for number, seat in enumerate(form.seats)
    ]


async def _origin(
    server: Server, spec: GameSpec, origin: schema.Origin, players: int, visitor: str
) -> Json:
    """The data of the record that the game plays on from."""
    if origin.table:
        await check_unsealed(server, origin.table, visitor)
    if origin.table and (await server.summary(origin.table))["status"] == "playing":
        await server.hall.run(origin.table, visitor, commands.play_on)
    raw = (
        await server.record(origin.table)
        if origin.table
        else (origin.record or "").encode(errors="replace")
    )
    record: Json = await server.jobs.run(checks.origin, raw, origin.events)
    if (record["game"], record["players"]) != (spec.name, players):
        title = find(record["game"]).title
        raise BadSetup(Message("server.other_origin", game=title, players=record["players"]))
    return record


async def _had_help(server: Server, visitor: str, game: str, date: str) -> bool:
    """Whether the visitor has had help with the day's dice, in a game finished or not."""
    ask = server.hall.store.ask
    bests = await ask(queries.bests_of, visitor, game)
    begun = (await ask(queries.tables_of, visitor, None, True))["tables"]
    had = [one["help"] for one in begun if (one["game"], one["daily"]) == (game, date)]
    finished = any(best["daily"] == date and best["helped"] for best in bests)
    return finished or any(one and any(one.values()) for one in had)


async def _unused_code(server: Server) -> str:
    while await server.hall.store.ask(queries.table_with_code, code := new_code()):
        pass
    return code


_moves.keep_names(__name__)
