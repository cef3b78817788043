"""What passes between the tables of one company: moved seats, and news of deleted games."""

import contextlib
from functools import partial

from gemtable.server.context import Server
from gemtable.table import commands
from gemtable.table.commands import Call, Handed
from gemtable.table.errors import Broken, NotFound
from gemtable.table.storage import queries


async def mend(server: Server, table_id: str, linked: list[str]) -> None:
    """Have a table drop those of its links that lead nowhere."""
    if linked:
        deleted, later = await server.hall.store.ask(queries.links, table_id, linked)
        if deleted:
            await server.hall.run(
                table_id, None, partial(commands.unlink, deleted=deleted, later=later)
            )


async def delete(server: Server, table_id: str) -> None:
    relatives = await server.hall.store.ask(queries.relatives, table_id)
    await server.hall.delete(table_id)
    for other in relatives:
        with contextlib.suppress(NotFound, Broken):
            await mend(server, other, await server.hall.run(other, None, commands.linked_tables))


async def carry(server: Server, following: str | None, taker: str | None, handed: Handed) -> None:
    """A seat that moves to another device moves in all the games that follow, too."""

    def follow(call: Call) -> str | None:
        commands.follow_claim(call, handed)
        return call.table.next

    with contextlib.suppress(NotFound, Broken):
        while following:
            following = await server.hall.run(following, taker, follow)
