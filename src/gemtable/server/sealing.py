"""While other tables of an event are still to meet a table's dice, only its players may see it."""

from gemtable.core.text import Message
from gemtable.server.context import TheServer, Visitor, checked_id
from gemtable.table.errors import Forbidden
from gemtable.table.storage import events


async def check_unsealed(server: TheServer, table_id: str, visitor: Visitor) -> None:
    sealed = await server.hall.store.ask(events.is_sealed, checked_id(table_id))
    if sealed and not (await server.summary(table_id, visitor))["mine"]:
        raise Forbidden(Message("club.sealed"))
