"""Routes about the server and its games."""

import datetime
import io
from typing import Annotated

import segno
from fastapi import APIRouter, Query, Request, Response
from fastapi.requests import HTTPConnection

from gemtable._version import __version__
from gemtable.bots.levels import plays
from gemtable.core.errors import BadSetup
from gemtable.core.options import Option
from gemtable.core.spec import GameSpec
from gemtable.core.text import Json, Message, catalogue
from gemtable.core.words import match, unknown
from gemtable.games import find, names
from gemtable.server.context import Server, TheServer, Visitor, json_response
from gemtable.server.jobs import checks, training
from gemtable.server.schema import EditionQuery, SidesQuery, TableQuery
from gemtable.table.encoding import digest
from gemtable.table.storage import queries

router = APIRouter()


@router.api_route("/healthz", methods=["GET", "HEAD"])
async def health(server: TheServer) -> Response:
    """`store` lets a second `gemtable` see that this one already serves its data."""
    return json_response({"status": "ok", "store": store_mark(server.hall.store.place)})


@router.get("/api/site")
def site(server: TheServer, request: Request) -> Response:
    specs = [find(name) for name in names()]
    return json_response(
        {
            "version": __version__,
            "games": [_game_info(server, spec, spec.read_edition()) for spec in specs],
            "bots": server.bots,
            "address": address_for(server, request),
            "other_addresses": server.reach.others,
            "shared": server.reach.public is not None,
            "today": today(server),
        }
    )


@router.post("/api/games/{game}")
async def game_info(game: str, query: EditionQuery, server: TheServer) -> Response:
    spec = find(game)
    return json_response(_game_info(server, spec, await edition_data(server, spec, query.edition)))


@router.post("/api/games/{game}/sides")
async def sides(game: str, query: SidesQuery, server: TheServer) -> Response:
    built = await server.build(find(game), query.players, None, query.options)
    return json_response({"sides": [built.side(seat) for seat in range(built.players)]})


@router.post("/api/games/{game}/weights")
async def weights(game: str, query: TableQuery, server: TheServer) -> Response:
    """Which weights `expert` would use at that table, as a message."""
    spec = find(game)
    table = query.players, await edition_data(server, spec, query.edition), query.options
    return json_response(await server.jobs.run(training.described, spec.name, *table))


@router.get("/api/games/{game}/messages/{language}")
def messages(game: str, language: str) -> Response:
    name = find(game).name
    known = language.isascii() and language.isalpha() and len(language) == 2
    return json_response(catalogue(name, language) if known else {})


@router.get("/api/games/{game}/bests")
async def bests(game: str, server: TheServer, visitor: Visitor) -> Response:
    found = await server.hall.store.ask(queries.bests_of, visitor, find(game).name)
    return json_response({"bests": found})


@router.get("/api/qr.svg")
def qr_code(
    path: Annotated[str, Query(max_length=200, pattern="^/")],
    server: TheServer,
    request: Request,
    address: str = "",
) -> Response:
    """`address` counts only if it is one of this machine's other addresses."""
    start = address if address in server.reach.others else address_for(server, request)
    picture = io.BytesIO()
    code = segno.make_qr(start + path, error="m")
    code.save(picture, kind="svg", light="white", omitsize=True, xmldecl=False)
    return Response(picture.getvalue(), media_type="image/svg+xml")


async def edition_data(server: Server, spec: GameSpec, edition: Json | str | None) -> Json:
    """An edition, checked. One that was uploaded is checked in a worker, which can be stopped."""
    if isinstance(edition, dict):
        return await server.jobs.run(checks.edition, spec.name, edition)
    name = match(edition or "standard", spec.editions())
    if name is None:
        raise BadSetup(Message("server.no_edition", cause=unknown(edition, spec.editions())))
    return spec.built_in(name)


def address_for(server: Server, connection: HTTPConnection) -> str:
    return server.reach.address_for(connection.scope["scheme"], connection.headers["host"])


def today(server: Server) -> str:
    return datetime.datetime.fromtimestamp(server.hall.clock.now(), datetime.UTC).date().isoformat()


def store_mark(database: object) -> str:
    return digest(str(database))[:16]


def _game_info(server: Server, spec: GameSpec, edition: Json) -> Json:
    race = spec.race and {key: value for key, value in spec.race._asdict().items() if key != "stop"}
    return {
        "name": spec.name,
        "min_players": spec.players[0],
        "max_players": spec.players[-1],
        "options": [_option_info(option, edition) for option in spec.options],
        "editions": spec.editions(),
        "suggested": spec.suggested,
        "race": race,
        "bots": [name for name in server.bots if plays(name, spec.name)],
    }


def _option_info(option: Option, edition: Json) -> Json:
    return {
        "name": option.name,
        "kind": option.kind,
        "default": option.default_in(edition),
        "choices": option.choices_in(edition),
        "from_edition": callable(option.choices),
        "low": option.limits[0],
        "high": option.limits[1],
        "players": option.players,
        "needs": option.needs,
        "ruling": option.ruling,
    }
