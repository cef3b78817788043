"""Routes that take a visitor's things to another gemtable. The client gathers them in one file.

| Route under `/api/keep` | Takes           | Gives                                              |
|-------------------------|-----------------|----------------------------------------------------|
| `GET /tables/{id}`      |                 | a `PackedTable`, to somebody whose table it is     |
| `POST /tables`          | a `PackedTable` | `{id, outcome}`: `added`, `continued` or `known`   |
| `POST /shelf`           | `shelf.Items`   | `{added}`: how many were new                       |
"""

from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import Field, ValidationError
from sqlalchemy import Connection, select

from gemtable.core.errors import GemtableError
from gemtable.core.text import Json, Message
from gemtable.server.context import Server, TheServer, Visitor, client_address, json_response
from gemtable.server.conversation import malformed
from gemtable.server.jobs import keep
from gemtable.server.schema import Model, NewTable
from gemtable.server.shelf import Items
from gemtable.table.encoding import digest, loads
from gemtable.table.errors import Broken, Forbidden
from gemtable.table.setup import CODE_LENGTH, CODE_LETTERS, new_code
from gemtable.table.storage import queries, shelf
from gemtable.table.storage.schema import tables

router = APIRouter(prefix="/api/keep")


class PackedTable(Model):
    id: Annotated[str, Field(pattern=r"^[A-Za-z0-9]{1,40}$")]
    code: Annotated[str, Field(pattern=f"^[{CODE_LETTERS}]{{{CODE_LENGTH}}}$")]
    """Tables of one code are one company's games."""
    created: Annotated[float, Field(ge=0, allow_inf_nan=False)]
    """In seconds."""
    rows: Annotated[list[Annotated[str, Field(min_length=2)]], Field(min_length=2)]


@router.get("/tables/{table_id}")
async def packed(table_id: str, server: TheServer, visitor: Visitor) -> Response:
    summary, store = await server.summary(table_id, visitor), server.hall.store
    if not _is_own(summary):
        raise Forbidden(Message("table.not_yours"))
    if summary["status"] == "broken":
        raise Broken(Message("server.keep.broken"))
    rows = await server.jobs.run(keep.pack, await store.rows(table_id), visitor)
    code, created = await store.ask(_founding, table_id)
    return json_response({"id": table_id, "code": code, "created": created, "rows": rows})


@router.post("/tables")
async def take_in(
    table: PackedTable, server: TheServer, visitor: Visitor, request: Request
) -> Response:
    table_id, outcome = await _place_for(server, table, visitor)
    if outcome != "known":
        server.new_tables.spend(client_address(request))
        hall = server.hall
        code = await hall.store.ask(_free_code, table.code, visitor)
        place = keep.Place(table_id, code, table.created, visitor, server.bots, hall.clock.now())
        batch, terms = await server.jobs.run(keep.unpack, table.rows, place)
        _check(terms)
        if outcome == "continued":
            await hall.delete(table_id)
        async with hall.store.apart() as writer:
            await writer.commit(batch)
    return json_response({"id": table_id, "outcome": outcome})


@router.post("/shelf")
async def take_in_shelf(body: Items, server: TheServer, visitor: Visitor) -> Response:
    items = [dict(item) for item in body.items]
    return json_response({"added": await server.hall.store.ask(shelf.take_in, visitor, items)})


async def _place_for(server: Server, table: PackedTable, visitor: str) -> tuple[str, str]:
    """A table keeps its id, by which it is known again, unless another game has that here."""
    store, table_id = server.hall.store, table.id
    while summary := await store.ask(queries.summary, table_id, visitor):
        if _is_own(summary) and summary["status"] != "broken":
            ours = await store.rows(table_id)
            outcome = await server.jobs.run(keep.compare, ours, visitor, table.rows)
            people = [seat for seat in summary["seats"] if seat["kind"] == "person"]
            is_alone = summary["host"] and len(people) == len(summary["mine"])
            if outcome == "known" or (outcome == "continued" and is_alone):
                return table_id, outcome
        table_id = digest(f"{visitor} {table_id}")[:20]
    return table_id, "added"


def _is_own(summary: Json) -> bool:
    return bool(summary["host"] or summary["mine"])


def _check(terms: Json) -> None:
    try:
        NewTable.model_validate({"game": "", "seats": [{"kind": "here"}], **terms})
    except ValidationError as error:
        why = malformed(error.errors()[0])
        raise GemtableError(Message("server.keep.damaged", why=why)) from None


def _founding(connection: Connection, table_id: str) -> tuple[str, float]:
    query = select(tables.c.code, tables.c.created).where(tables.c.id == table_id)
    code, created = connection.execute(query).first() or (new_code(), 0)
    return code, created


def _free_code(connection: Connection, code: str, visitor: str) -> str:
    """A code leads to its newest table, so one that is another host's must not be taken."""
    while True:
        first = select(tables.c.card).where(tables.c.code == code).order_by(tables.c.created.desc())
        card = connection.scalar(first.limit(1))
        if card is None or loads(card)["host"] == visitor:
            return code
        # The same for a whole series, which so stays together.
        drawn = bytes.fromhex(digest(f"{visitor} {code}"))[:CODE_LENGTH]
        code = "".join(CODE_LETTERS[byte % len(CODE_LETTERS)] for byte in drawn)
