"""Players' results, ratings and puzzles. Pass each function to `Store.ask`."""

import contextlib
from collections.abc import Mapping
from typing import NamedTuple

from sqlalchemy import Connection, exists, select

from gemtable.core.errors import GemtableError
from gemtable.core.text import Json
from gemtable.progress import results as meaning
from gemtable.progress.ratings import NEWCOMER, Rating, rated
from gemtable.table.encoding import digest, dumps, loads
from gemtable.table.storage import players, queries
from gemtable.table.storage.schema import filed, members, puzzles, ratings, results, tables

PAGE = 100
MOST_LISTED = 500
MOST_OWN_PUZZLES = 100


class Holding(NamedTuple):
    """A table at which a device has seats for a player."""

    table: str
    over: bool
    seats: list[int]
    whole: bool
    """Whether they are all of that device's."""
    alone: bool
    """Whether nobody else sits there."""
    hosts: bool


def unfiled(connection: Connection, visitor: str) -> list[tuple[str, str]]:
    """A page of the visitor's finished tables that are not filed, with their games; oldest first."""
    query = select(tables.c.id, tables.c.card).join(members, members.c.table_id == tables.c.id)
    waiting = (tables.c.status == "over", ~exists().where(filed.c.table_id == tables.c.id))
    query = query.where(members.c.visitor == visitor, *waiting).order_by(tables.c.updated)
    return [(row.id, loads(row.card)["game"]) for row in connection.execute(query.limit(PAGE))]


def file(connection: Connection, table_id: str, bots: Mapping[str, float]) -> None:
    """Enter a finished table, once, in the results and ratings of all who played at it."""
    its = tables.c.id == table_id
    connection.execute(tables.update().where(its).values(code=tables.c.code))
    table = queries.summary(connection, table_id, "")
    if table is None or connection.scalar(select(filed).where(filed.c.table_id == table_id)):
        return
    connection.execute(filed.insert().values(table_id=table_id))
    game, seats, at = table["game"], table["seats"], table["updated"] / 1000
    owners = loads(connection.execute(select(tables.c.card).where(its)).scalar_one())["owners"]
    seated: list[str | None] = [None] * len(seats)
    for number, owner in enumerate(owners):
        # On a device that is full of players, a new name goes unrecorded.
        with contextlib.suppress(GemtableError):
            name = meaning.player_name(seats[number])
            seated[number] = owner and players.named(connection, owner, name, at)
    unrated = meaning.why_unrated(table, seated, bots)
    after: list[Rating | None] = [None] * len(seats)
    if unrated is None:
        before = [
            Rating(bots[seat["bot"]], 0)
            if seat["kind"] == "bot"
            else rating(connection, player, game)
            for seat, player in zip(seats, seated, strict=True)
        ]
        sides = [seat["side"] for seat in seats]
        after[:] = rated([one or NEWCOMER for one in before], sides, meaning.places(table))
    for player in set(filter(None, seated)):
        seat = seated.index(player)
        key, new = {"player": player, "game": game}, after[seat]
        data = dumps(meaning.result_for(table, seat, unrated, new and new.mean))
        connection.execute(results.insert().values(**key, table_id=table_id, at=at, data=data))
        if new is not None:
            connection.execute(ratings.delete().filter_by(**key))
            connection.execute(ratings.insert().values(**key, **new._asdict()))


def rating(connection: Connection, player: str | None, game: str) -> Rating | None:
    query = select(ratings.c.mean, ratings.c.doubt).filter_by(player=player, game=game)
    row = connection.execute(query).first()
    return None if row is None else Rating(*row)


def results_of(connection: Connection, player: str, game: str) -> list[Json]:
    """The latest first. `kept` says whether the table still exists."""
    kept = exists().where(tables.c.id == results.c.table_id).label("kept")
    query = select(results, kept).where(results.c.player == player, results.c.game == game)
    rows = connection.execute(query.order_by(results.c.at.desc()).limit(MOST_LISTED))
    return [row._asdict() for row in rows]


def keep_losses(connection: Connection, result: Json, losses: str, found: list[str]) -> None:
    """With the puzzles of that game. A player keeps only so many: the solved ones make room first."""
    key = {"player": result["player"], "game": result["game"]}
    its = results.update().filter_by(**key, table_id=result["table_id"], losses=None)
    if not connection.execute(its.values(losses=losses)).rowcount:
        return
    for text in found:
        connection.execute(puzzles.delete().filter_by(**key, id=digest(text)[:20]))
        connection.execute(puzzles.insert().values(**key, id=digest(text)[:20], data=text))
    own = select(puzzles.c.id).filter_by(**key).where(puzzles.c.data.is_not(None))
    surplus = own.order_by(puzzles.c.solved.desc().nulls_first()).offset(MOST_OWN_PUZZLES)
    connection.execute(puzzles.delete().filter_by(**key).where(puzzles.c.id.in_(surplus)))


def attempts(connection: Connection, player: str, game: str) -> list[Json]:
    """The player's own puzzles and those of the set that they tried, the longest untried first."""
    own = puzzles.c.data.is_not(None).label("own")
    query = select(puzzles.c.id, puzzles.c.tried, puzzles.c.solved, own)
    query = query.where(puzzles.c.player == player, puzzles.c.game == game)
    order = (puzzles.c.tried.nulls_first(), puzzles.c.id)
    return [row._asdict() for row in connection.execute(query.order_by(*order))]


def own_puzzle(connection: Connection, player: str, game: str, puzzle: str) -> str | None:
    query = select(puzzles.c.data).filter_by(player=player, game=game, id=puzzle)
    found: str | None = connection.scalar(query)
    return found


def note_attempt(
    connection: Connection, player: str, game: str, puzzle: str, right: bool, now: float
) -> None:
    key = {"player": player, "game": game, "id": puzzle}
    values = {"tried": now, "solved": now if right else None}
    if not connection.execute(puzzles.update().filter_by(**key).values(values)).rowcount:
        connection.execute(puzzles.insert().values(key | values))


def holdings(
    connection: Connection, visitor: str, player: str, after: str
) -> tuple[list[Holding], str | None]:
    """Among a page of the visitor's tables with ids after that one; and where the next page starts."""
    own = (results.c.table_id == tables.c.id, results.c.player == player)
    result = select(results.c.data).where(*own).scalar_subquery().label("result")
    query = select(tables.c.id, tables.c.status, tables.c.card, result)
    query = query.join(members, members.c.table_id == tables.c.id)
    query = query.where(members.c.visitor == visitor, tables.c.id > after).order_by(tables.c.id)
    rows, found = connection.execute(query.limit(PAGE)).all(), []
    for row in rows:
        card = loads(row.card)
        here = [number for number, owner in enumerate(card["owners"]) if owner == visitor]
        # A finished game keeps the name that the player had then.
        then = row.result and meaning.player_name(card["seats"][loads(row.result)["seat"]])
        names = {number: meaning.player_name(card["seats"][number]) for number in here}
        seats = [
            number
            for number, name in names.items()
            if name == then
            or (row.status != "over" and players.find(connection, visitor, name) == player)
        ]
        if seats:
            alone = len(seats) == len(list(filter(None, card["owners"])))
            facts = (seats == here, alone, card["host"] == visitor)
            found.append(Holding(row.id, row.status == "over", seats, *facts))
    return found, rows[-1].id if len(rows) == PAGE else None
