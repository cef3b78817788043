"""The people on each device, and the keys that move them. Pass each function to `Store.ask`.

A seat is the player's who has its name on the device that holds it. One with no name is the
device's first player's.
"""

import secrets
from collections.abc import Iterable

from sqlalchemy import Connection, exists, func, literal, select

from gemtable.core.errors import GemtableError
from gemtable.core.text import Json, Message
from gemtable.core.words import fold
from gemtable.table.encoding import digest
from gemtable.table.errors import NotFound
from gemtable.table.storage.schema import bests, player_keys, players, puzzles, ratings, results

MOST_ON_A_DEVICE = 100
_THEIRS = (results, ratings, puzzles, player_keys)


def on_device(connection: Connection, visitor: str) -> list[Json]:
    """The earliest first, each with the game that they played last."""
    own = select(results.c.game).where(results.c.player == players.c.id)
    latest = own.order_by(results.c.at.desc()).limit(1).scalar_subquery()
    query = select(players.c.id, players.c.name, latest.label("game"))
    query = query.where(players.c.visitor == visitor).order_by(players.c.created, players.c.id)
    return [row._asdict() for row in connection.execute(query)]


def held(connection: Connection, visitor: str, player: str) -> Json:
    """The player, if this device holds them."""
    found = next((one for one in on_device(connection, visitor) if one["id"] == player), None)
    if found is None:
        raise NotFound(Message("progress.not_here"))
    return found


def find(connection: Connection, visitor: str, name: str) -> str | None:
    """Whose a seat of that name on that device is."""
    query = select(players.c.id).where(players.c.visitor == visitor)
    if fold(name):
        query = query.where(players.c.reading == _reading(name))
    found: str | None = connection.scalar(query.order_by(players.c.created, players.c.id).limit(1))
    return found


def named(connection: Connection, visitor: str, name: str, now: float) -> str:
    """As `find`, making the player if there is none."""
    if found := find(connection, visitor, name):
        return found
    count = connection.scalar(select(func.count()).where(players.c.visitor == visitor)) or 0
    if count >= MOST_ON_A_DEVICE:
        raise GemtableError(Message("progress.device_full", limit=MOST_ON_A_DEVICE))
    # One statement, so that two requests at once make one player. The count keeps their order.
    row = (secrets.token_hex(10), visitor, _reading(name), name, now + count / 1000)
    twin = exists().where(players.c.visitor == visitor, players.c.reading == _reading(name))
    connection.execute(
        players.insert().from_select(list(players.c), select(*map(literal, row)).where(~twin))
    )
    return named(connection, visitor, name, now)


def devices(connection: Connection, ids: Iterable[str]) -> dict[str, str]:
    """The visitor who holds each of these players."""
    query = select(players.c.id, players.c.visitor).where(players.c.id.in_(list(ids)))
    return {row.id: row.visitor for row in connection.execute(query)}


def put(connection: Connection, player: str, visitor: str, name: str) -> str:
    """Give a player another device or name. One who has both already takes over all of theirs."""
    alike = (players.c.visitor == visitor, players.c.reading == _reading(name))
    twin: str | None = connection.scalar(select(players.c.id).where(*alike, players.c.id != player))
    if twin is None:
        values = {"visitor": visitor, "name": name, "reading": _reading(name)}
        connection.execute(players.update().where(players.c.id == player).values(values))
        return player
    for table in _THEIRS:
        other = table.alias()
        keys = [other.c[key.name] == key for key in table.primary_key if key.name != "player"]
        lacking = ~exists().where(other.c.player == twin, *keys)
        if table is ratings:
            # Of two ratings, the surer one stays.
            surer = exists().where(other.c.player == player, *keys, other.c.doubt < table.c.doubt)
            connection.execute(table.delete().where(table.c.player == twin, surer))
        connection.execute(
            table.update().where(table.c.player == player, lacking).values(player=twin)
        )
    delete(connection, player)
    return twin


def delete(connection: Connection, player: str) -> None:
    for table in _THEIRS:
        connection.execute(table.delete().where(table.c.player == player))
    connection.execute(players.delete().where(players.c.id == player))


def move_bests(connection: Connection, player: str, giver: str, taker: str | None) -> None:
    """The best scores that the player made go to another device, where they beat its own, or away."""
    played = select(results.c.table_id).where(results.c.player == player)
    theirs = (bests.c.visitor == giver, bests.c.table_id.in_(played))
    for row in connection.execute(select(bests).where(*theirs)).all() if taker else ():
        same = (bests.c.visitor == taker, bests.c.game == row.game, bests.c.kind == row.kind)
        connection.execute(bests.delete().where(*same, bests.c.score < row.score))
        if connection.scalar(select(bests.c.score).where(*same)) is None:
            connection.execute(bests.insert().values({**row._asdict(), "visitor": taker}))
    connection.execute(bests.delete().where(*theirs))


def keep_key(connection: Connection, player: str, key: str, expires: float | None) -> None:
    """It replaces the player's earlier link, or with no expiry their recovery code."""
    kind = (
        player_keys.c.expires.is_(None) if expires is None else player_keys.c.expires.is_not(None)
    )
    connection.execute(player_keys.delete().where(player_keys.c.player == player, kind))
    connection.execute(
        player_keys.insert().values(digest=digest(key), player=player, expires=expires)
    )


def with_key(connection: Connection, key: str, now: float) -> Json | None:
    valid = player_keys.c.expires.is_(None) | (player_keys.c.expires > now)
    query = select(players).join(player_keys, player_keys.c.player == players.c.id)
    row = connection.execute(query.where(player_keys.c.digest == digest(key), valid)).first()
    return None if row is None else row._asdict()


def drop_links(connection: Connection, player: str) -> None:
    its = (player_keys.c.player == player, player_keys.c.expires.is_not(None))
    connection.execute(player_keys.delete().where(*its))


def _reading(name: str) -> str:
    return digest(fold(name))
