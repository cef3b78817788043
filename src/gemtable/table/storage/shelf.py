"""A visitor's editions, drafts and score pads. Pass each function to `Store.ask`.

An item is `{id, kind, game, at, value}`, where `at` is the time of its last change in milliseconds.
Its `value` is the client's, and carries its own `format`.
"""

import json
from collections.abc import Iterable

from sqlalchemy import Connection, func, select

from gemtable.core.errors import GemtableError
from gemtable.core.text import Json, Message
from gemtable.table.encoding import digest
from gemtable.table.storage.schema import shelf

MOST_ITEMS = 500
MOST_BYTES = 4 * 1024 * 1024
ITEM_BYTES = 256 * 1024


def texts(connection: Connection, visitor: str) -> list[str]:
    """Each item as JSON, the oldest first."""
    query = select(shelf.c.data).where(shelf.c.visitor == visitor).order_by(shelf.c.at, shelf.c.id)
    return list(connection.scalars(query))


def export(connection: Connection, visitor: str) -> list[Json]:
    return [json.loads(text) for text in texts(connection, visitor)]


def put(connection: Connection, visitor: str, items: Iterable[Json]) -> None:
    """Keep each item in place of an earlier one of its id. One without a value is deleted."""
    for item in items:
        own = (shelf.c.visitor == visitor, shelf.c.id == item["id"])
        connection.execute(shelf.delete().where(*own, shelf.c.at <= item["at"]))
        if item["value"] is not None and connection.scalar(select(shelf.c.at).where(*own)) is None:
            _insert(connection, visitor, item)


def take_in(connection: Connection, visitor: str, items: Iterable[Json]) -> int:
    """Add items from elsewhere, and count them. One that differs from ours is kept beside it."""
    ours = {item["id"]: item["value"] for item in export(connection, visitor)}
    before = len(ours)
    for item in items:
        key, value = item["id"], item["value"]
        if key in ours and ours[key] != value:
            key = digest(json.dumps([key, value], sort_keys=True))[:24]
        if value is not None and key not in ours:
            _insert(connection, visitor, item | {"id": key})
            ours[key] = value
    return len(ours) - before


def _insert(connection: Connection, visitor: str, item: Json) -> None:
    data = json.dumps(item, ensure_ascii=False, separators=(",", ":"))
    size = len(data.encode())
    if size > ITEM_BYTES:
        raise GemtableError(Message("paper.shelf.large", limit=ITEM_BYTES >> 10))
    held = select(func.count(), func.sum(shelf.c.size)).where(shelf.c.visitor == visitor)
    count, used = connection.execute(held).one()
    if count >= MOST_ITEMS or (used or 0) + size > MOST_BYTES:
        raise GemtableError(Message("paper.shelf.full", items=MOST_ITEMS, limit=MOST_BYTES >> 20))
    row = {"visitor": visitor, "id": item["id"], "at": item["at"], "size": size, "data": data}
    connection.execute(shelf.insert(), row)
