"""Routes for a device's players and their progress. `docs/progress.md` lists them."""

import contextlib
import secrets
import unicodedata
from typing import Annotated

from fastapi import APIRouter, Depends, Path, Request, Response

from gemtable.core.errors import BadFile, GemtableError
from gemtable.core.text import Json, Message
from gemtable.core.words import fold
from gemtable.games import find
from gemtable.progress import views
from gemtable.server import belongings
from gemtable.server.context import Server, TheServer, Visitor, client_address, json_response
from gemtable.server.jobs import progress as jobs
from gemtable.server.schema.players import KeyWish, Naming, PlayerKey
from gemtable.table.commands import HANDOVER_SECONDS
from gemtable.table.encoding import dumps, loads
from gemtable.table.errors import Forbidden
from gemtable.table.live.ports import ASKER
from gemtable.table.seats import tidy_name
from gemtable.table.setup import CODE_LETTERS
from gemtable.table.storage import players, progress

KEY_LENGTH = 20

Key = Annotated[str, Path(pattern=r"^[A-Za-z0-9]{1,40}$")]
"""An id in a route's path."""

router = APIRouter(prefix="/api/players")


async def _held(player_id: Key, server: TheServer, visitor: Visitor) -> Json:
    return await server.hall.store.ask(players.held, visitor, player_id)


Held = Annotated[Json, Depends(_held)]
"""The player in the path, whom the visitor's device must hold."""


@router.get("")
async def listed(server: TheServer, visitor: Visitor) -> Response:
    await belongings.file_games(server, visitor)
    return json_response({"players": await server.hall.store.ask(players.on_device, visitor)})


@router.post("")
async def add(who: Naming, server: TheServer, visitor: Visitor) -> Response:
    """With no name, the device's first player, who is made if there is none."""
    await belongings.file_games(server, visitor)
    now = server.hall.clock.now()
    player = await server.hall.store.ask(players.named, visitor, tidy_name(who.name), now)
    return await _shown(server, visitor, player)


@router.post("/claim")
async def claim(
    given: PlayerKey, server: TheServer, visitor: Visitor, request: Request
) -> Response:
    key = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", given.key).upper()))
    player = await server.hall.store.ask(players.with_key, key, server.hall.clock.now())
    server.wrong_codes.check(client_address(request))
    if player is None:
        server.wrong_codes.spend(client_address(request))
        raise Forbidden(Message("progress.bad_key"))
    await belongings.file_games(server, visitor)
    return await _shown(server, visitor, await belongings.move(server, player, visitor))


@router.post("/{player_id}")
async def rename(player: Held, who: Naming, server: TheServer, visitor: Visitor) -> Response:
    if not fold(name := tidy_name(who.name)):
        raise GemtableError(Message("progress.no_name"))
    return await _shown(
        server, visitor, await belongings.rename(server, visitor, player["id"], name)
    )


@router.delete("/{player_id}")
async def delete(player: Held, server: TheServer, visitor: Visitor) -> Response:
    await belongings.delete(server, visitor, player["id"])
    return Response(status_code=204)


@router.get("/{player_id}/export")
async def export(player: Held, server: TheServer, visitor: Visitor) -> Response:
    headers = {"content-disposition": 'attachment; filename="gemtable-player.json"'}
    return Response(
        await belongings.export(server, visitor, player), 200, headers, "application/json"
    )


@router.post("/{player_id}/keys")
async def new_key(player: Held, wish: KeyWish, server: TheServer) -> Response:
    """Only its digest is kept."""
    key = "".join(secrets.choice(CODE_LETTERS) for _ in range(KEY_LENGTH))
    expires = server.hall.clock.now() + HANDOVER_SECONDS if wish.kind == "link" else None
    await server.hall.store.ask(players.keep_key, player["id"], key, expires)
    return json_response({"key": key})


@router.get("/{player_id}/progress/{game}")
async def progress_in(player: Held, game: str, server: TheServer, visitor: Visitor) -> Response:
    await belongings.file_games(server, visitor)
    return json_response(await belongings.progress_in(server, player["id"], find(game).name))


@router.post("/{player_id}/progress/{game}")
async def weigh_one(player: Held, game: str, server: TheServer, visitor: Visitor) -> Response:
    """Have the coach look at one more game, unless somebody waits for other work."""
    await belongings.file_games(server, visitor)
    rows = await server.hall.store.ask(progress.results_of, player["id"], find(game).name)
    for row in views.unweighed(rows)[:1] if server.long_jobs.load <= 1 else ():
        raw = await server.record(row["table_id"], visitor)
        weighed: tuple[str, list[str]] = dumps({"decisions": 0, "kinds": {}}), []
        # All such work counts as one visitor's, which never takes the last free worker.
        ASKER.set("progress")
        with contextlib.suppress(BadFile):
            weighed = await server.long_jobs.run(jobs.weighed, raw, loads(row["data"])["seat"])
        ASKER.set(visitor)
        await server.hall.store.ask(progress.keep_losses, row, *weighed)
    return await progress_in(player, game, server, visitor)


async def _shown(server: Server, visitor: str, player: str) -> Response:
    return json_response(await server.hall.store.ask(players.held, visitor, player))
