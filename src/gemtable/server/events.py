"""Routes for club nights and their seasons. `docs/club.md` lists them."""

import contextlib
import secrets
from collections.abc import Callable
from typing import Annotated

from fastapi import APIRouter, Path, Request, Response

from gemtable.club import sheets, views
from gemtable.club.event import Event, Result
from gemtable.club.seating import LARGEST_TABLE
from gemtable.core.errors import BadSetup, GemtableError
from gemtable.core.text import Json, Message
from gemtable.core.words import fold
from gemtable.games import find
from gemtable.paper import requests as paper
from gemtable.server import rounds
from gemtable.server.context import Server, TheServer, Visitor, client_address, json_response
from gemtable.server.players import Key
from gemtable.server.schema import events as schema
from gemtable.server.site import edition_data
from gemtable.table.errors import Forbidden, NotFound
from gemtable.table.race import rolls_allowed
from gemtable.table.seats import tidy_name
from gemtable.table.storage import events, players

CODE_LENGTH = 8
"""Longer than a table's, so that the two are told apart, and too long to be guessed."""

Number = Annotated[int, Path(ge=0, le=1000)]

router = APIRouter(prefix="/api")
_TABLE = "/events/{event_id}/rounds/{round_number}/tables/{table_number}"


@router.get("/events")
async def own_events(server: TheServer, visitor: Visitor) -> Response:
    stored = await server.hall.store.ask(events.of_visitor, visitor)
    return json_response(await server.jobs.run(views.cards, stored))


@router.post("/events")
async def create(
    form: schema.NewEvent, server: TheServer, visitor: Visitor, request: Request
) -> Response:
    server.new_tables.spend(client_address(request))
    spec = find(form.game)
    options = {fold(name): value for name, value in form.options.items()}
    if spec.race:
        options[spec.race.cap] = rolls_allowed(spec, spec.race, spec.race.seconds)
    edition = None if form.edition is None else await edition_data(server, spec, form.edition)
    await server.build(spec, form.table_size, edition, options)
    layouts = {}
    for size in range(2, LARGEST_TABLE + 1):
        with contextlib.suppress(BadSetup):
            game = await server.build(spec, size, edition, options)
            layouts[size] = [game.side(seat) for seat in range(size)]
    event = Event(
        id=rounds.code_from(f"{visitor} {form.id or secrets.token_hex()}", CODE_LENGTH),
        title=tidy_name(form.title),
        season=tidy_name(form.season),
        game=spec.name,
        created=server.hall.clock.now(),
        planned_rounds=form.rounds,
        table_size=form.table_size,
        layouts=layouts,
        same_dice=form.same_dice,
    )
    clocks = {"turn_seconds": form.turn_seconds, "race_seconds": spec.race and spec.race.seconds}
    terms = {"edition": edition, "options": options, **clocks}
    await server.hall.store.ask(events.create, visitor, event, terms)
    return await show(event.id, server, visitor)


@router.get("/events/{event_id}")
async def show(event_id: Key, server: TheServer, visitor: Visitor) -> Response:
    return json_response(views.event_view(*await rounds.look(server, event_id, visitor)))


@router.delete("/events/{event_id}")
async def delete(event_id: Key, server: TheServer, visitor: Visitor) -> Response:
    await _organised(server, event_id, visitor)
    await server.hall.store.ask(events.delete, event_id)
    return Response(status_code=204)


@router.get("/events/{event_id}/rules")
async def rules(event_id: Key, server: TheServer) -> Response:
    terms = await server.hall.store.ask(events.terms_of, event_id)
    return json_response({"edition": terms["edition"], "options": terms["options"]})


@router.get("/events/{event_id}/results.csv")
async def event_sheet(event_id: Key, server: TheServer) -> Response:
    event = (await rounds.look(server, event_id, "")).event
    return _csv(await server.jobs.run(sheets.event_csv, event), f"event-{event.id}")


@router.post("/events/{event_id}/entrants")
async def join(event_id: Key, who: schema.Joining, server: TheServer, visitor: Visitor) -> Response:
    name, store = tidy_name(who.name), server.hall.store
    if not fold(name):
        raise GemtableError(Message("club.no_name"))
    await rounds.look(server, event_id, visitor)
    player = await store.ask(players.named, visitor, name, server.hall.clock.now())
    return await _changed(server, event_id, visitor, lambda event: event.join(player, name))


@router.post("/events/{event_id}/entrants/{number}")
async def attend(
    event_id: Key, number: Number, wish: schema.Attendance, server: TheServer, visitor: Visitor
) -> Response:
    found = await rounds.look(server, event_id, visitor)
    if found.event.entrant(number).player not in found.players:
        _check_organiser(found)

    def edit(event: Event) -> None:
        entrant = event.entrant(number)
        entrant.present = wish.present and entrant.player is not None

    event = await server.hall.store.ask(events.change, event_id, edit)
    await rounds.set_stand_in(server, event, number)
    return await show(event_id, server, visitor)


@router.post("/events/{event_id}/rounds")
async def start_round(
    event_id: Key, wish: schema.NewRound, server: TheServer, visitor: Visitor
) -> Response:
    event = await _organised(server, event_id, visitor)
    if wish.number > len(event.rounds):
        await rounds.start(server, event, wish.boxes)
    return await show(event_id, server, visitor)


@router.post(f"{_TABLE}/report")
async def report(
    event_id: Key,
    round_number: Number,
    table_number: Number,
    pad: schema.PadReport,
    server: TheServer,
    visitor: Visitor,
) -> Response:
    found = await rounds.look(server, event_id, visitor)
    event, seats = found.event, found.event.meeting(round_number, table_number).seats
    if not any(one is not None and event.entrants[one].player in found.players for one in seats):
        _check_organiser(found, "club.not_your_table")
    terms = await server.hall.store.ask(events.terms_of, event_id)
    tally: Json = pad.tally | {"options": terms["options"]}
    scored = await server.jobs.run(paper.score, event.game, tally, terms["edition"])
    result = Result(scored["total"], scored["winners"])

    def edit(event: Event) -> None:
        event.report(event.meeting(round_number, table_number), result)

    return await _changed(server, event_id, visitor, edit)


@router.post(f"{_TABLE}/scores")
async def correct(
    event_id: Key,
    round_number: Number,
    table_number: Number,
    given: schema.NewScores,
    server: TheServer,
    visitor: Visitor,
) -> Response:
    await _organised(server, event_id, visitor)

    def edit(event: Event) -> None:
        meeting = event.meeting(round_number, table_number)
        event.correct(meeting, given.scores, tidy_name(given.note))

    return await _changed(server, event_id, visitor, edit)


@router.post("/events/{event_id}/closed")
async def close(
    event_id: Key, wish: schema.Closing, server: TheServer, visitor: Visitor
) -> Response:
    await _organised(server, event_id, visitor)
    return await _changed(server, event_id, visitor, lambda event: event.close(wish.closed))


@router.get("/seasons/{season_id}")
async def season(season_id: Key, server: TheServer) -> Response:
    texts = await _season(server, season_id)
    return json_response(await server.jobs.run(views.season_view, texts, season_id))


@router.get("/seasons/{season_id}/results.csv")
async def season_sheet(season_id: Key, server: TheServer) -> Response:
    texts = await _season(server, season_id)
    return _csv(await server.jobs.run(views.season_sheet, texts), f"season-{season_id[:6]}")


async def _season(server: Server, season_id: str) -> list[str]:
    texts = await server.hall.store.ask(events.of_season, season_id)
    if not texts:
        raise NotFound(Message("club.no_season"))
    return texts


async def _changed(
    server: Server, event_id: str, visitor: str, edit: Callable[[Event], None]
) -> Response:
    await server.hall.store.ask(events.change, event_id, edit)
    return await show(event_id, server, visitor)


async def _organised(server: Server, event_id: str, visitor: str) -> Event:
    found = await rounds.look(server, event_id, visitor)
    _check_organiser(found)
    return found.event


def _check_organiser(found: events.Look, refusal: str = "club.organiser_only") -> None:
    if not found.organises:
        raise Forbidden(Message(refusal))


def _csv(text: str, name: str) -> Response:
    headers = {"content-disposition": f'attachment; filename="{name}.csv"'}
    return Response(text.encode("utf-8-sig"), 200, headers, "text/csv")
