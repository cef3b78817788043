"""Routes that make, find, export and delete tables."""

import contextlib
import unicodedata
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response

from gemtable.core.text import Message
from gemtable.server import belongings, links
from gemtable.server.context import Server, TheServer, Visitor, client_address, json_response
from gemtable.server.founding import setup_for
from gemtable.server.jobs import replay
from gemtable.server.schema import NewTable
from gemtable.server.sealing import check_unsealed
from gemtable.table import commands
from gemtable.table.encoding import digest
from gemtable.table.errors import Broken, Forbidden, NotFound, Unavailable
from gemtable.table.setup import new_id
from gemtable.table.storage import queries
from gemtable.table.table import Table

Start = Annotated[int, Query(ge=0, lt=10**9)]
Time = Annotated[float | None, Query(allow_inf_nan=False)]

router = APIRouter(prefix="/api")
_UNSEALED = [Depends(check_unsealed)]


@router.get("/tables")
async def own_tables(
    server: TheServer, visitor: Visitor, before: Time = None, unfinished: bool = False
) -> Response:
    return json_response(
        await server.hall.store.ask(queries.tables_of, visitor, before, unfinished)
    )


@router.post("/tables")
async def create(form: NewTable, server: TheServer, visitor: Visitor, request: Request) -> Response:
    server.new_tables.spend(client_address(request))
    table_id = digest(f"{visitor}:{form.id}")[:20] if form.id else new_id()
    await server.hall.found(Table(table_id, await setup_for(server, form, visitor)))
    return json_response({"id": table_id})


@router.get("/join/{code}")
async def join(code: str, server: TheServer, request: Request) -> Response:
    letters = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", code[:40]).upper()))
    table_id = await server.hall.store.ask(queries.table_with_code, letters)
    # After the look-up, so that guesses sent together are counted, and a right one tells nothing.
    server.wrong_codes.check(client_address(request))
    if table_id is None:
        server.wrong_codes.spend(client_address(request))
        raise NotFound(Message("server.wrong_code"))
    return json_response({"id": table_id})


@router.get("/tables/{table_id}", dependencies=_UNSEALED)
async def summary(table_id: str, server: TheServer, visitor: Visitor) -> Response:
    return json_response(await server.summary(table_id, visitor))


@router.delete("/tables/{table_id}")
async def delete(table_id: str, server: TheServer, visitor: Visitor) -> Response:
    table = await server.summary(table_id, visitor)
    if table["status"] == "over":
        # Its players keep their results. On a full disk, making room matters more.
        with contextlib.suppress(Unavailable):
            await belongings.file_game(server, table_id, table["game"])
    if table["host"]:
        await links.delete(server, table_id)
    elif table["mine"]:
        try:
            await server.hall.run(table_id, visitor, commands.leave)
        except Broken:
            await server.hall.store.ask(queries.unlist, table_id, visitor)
    else:
        raise Forbidden(Message("table.host_only"))
    return Response(status_code=204)


@router.get("/tables/{table_id}/record", dependencies=_UNSEALED)
async def record(table_id: str, server: TheServer, visitor: Visitor) -> Response:
    name = f"{(await server.summary(table_id))['game']}-{table_id[:6]}.json"
    headers = {"content-disposition": f'attachment; filename="{name}"'}
    return Response(await server.record(table_id, visitor), 200, headers, "application/json")


@router.get("/tables/{table_id}/replay", dependencies=_UNSEALED)
async def replay_table(table_id: str, server: TheServer, start: Start = 0) -> Response:
    return await _frames(server, await server.record(table_id), start)


@router.post("/replay")
async def replay_upload(request: Request, server: TheServer, start: Start = 0) -> Response:
    return await _frames(server, await request.body(), start)


async def _frames(server: Server, raw: bytes, start: int) -> Response:
    return Response(await server.jobs.run(replay.page, raw, start), media_type="application/json")
