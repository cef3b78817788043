"""All that is a player's: filing their games, and moving, renaming, exporting or deleting it.

A step that is cut short can be made again: the tables go first, and the player last.
"""

import contextlib
from collections.abc import AsyncIterator, Callable
from functools import partial

from gemtable.club.event import Event
from gemtable.core.errors import BadSetup
from gemtable.core.text import Json
from gemtable.games import find, names
from gemtable.progress import terms, views
from gemtable.server import links
from gemtable.server.context import Server
from gemtable.table import commands, entries
from gemtable.table.commands import Call
from gemtable.table.encoding import Raw, dumps
from gemtable.table.errors import Broken, NotFound, Refusal
from gemtable.table.storage import events, players, progress, shelf
from gemtable.table.storage.progress import Holding

EXPORT_FORMAT = 1


async def file_games(server: Server, visitor: str) -> None:
    """Enter the device's finished games in their players' results."""
    while waiting := await server.hall.store.ask(progress.unfiled, visitor):
        for table_id, game in waiting:
            await file_game(server, table_id, game)


async def file_game(server: Server, table_id: str, game: str) -> None:
    await server.hall.store.ask(progress.file, table_id, _bot_ratings(game))


async def progress_in(server: Server, player: str, game: str) -> Json:
    rows = await server.hall.store.ask(progress.results_of, player, game)
    rating = await server.hall.store.ask(progress.rating, player, game)
    return await server.jobs.run(views.progress, game, rows, rating)


async def move(server: Server, player: Json, taker: str) -> str:
    """To another device. A device's only player takes its editions, pads and events along."""
    ask, giver = server.hall.store.ask, player["visitor"]

    def hand_over(call: Call, holding: Holding) -> None:
        held = call.table.seating.held_by(giver)
        for seat in [None] if holding.whole else [one for one in holding.seats if one in held]:
            call.write(entries.Moved(giver, seat, taker))

    if giver != taker:
        await file_games(server, giver)
        async for holding in _holdings(server, giver, player["id"]):
            await _at_table(server, holding, taker, partial(hand_over, holding=holding))
        await ask(players.move_bests, player["id"], giver, taker)
        if len(await ask(players.on_device, giver)) == 1:
            await ask(events.hand_over, giver, taker)
            await ask(shelf.take_in, taker, await ask(shelf.export, giver))
    await ask(players.drop_links, player["id"])
    return await _put(server, player["id"], taker, player["name"])


async def rename(server: Server, visitor: str, player: str, name: str) -> str:
    """Games in play take the new name. With another player's name, the two become one."""
    await file_games(server, visitor)
    async for holding in _holdings(server, visitor, player):
        for seat in [] if holding.over else holding.seats:
            await _at_table(server, holding, visitor, partial(commands.sit, number=seat, name=name))
    return await _put(server, player, visitor, name)


async def export(server: Server, visitor: str, player: Json) -> str:
    ask = server.hall.store.ask
    await file_games(server, visitor)
    games: Json = {}
    for game in names():
        tried = await ask(progress.attempts, player["id"], game)
        for one in tried:
            own = await ask(progress.own_puzzle, player["id"], game, one["id"])
            one["own"] = own and Raw(own)
        games[game] = {"progress": await progress_in(server, player["id"], game), "puzzles": tried}
    records = {
        holding.table: Raw(await server.record(holding.table, visitor))
        async for holding in _holdings(server, visitor, player["id"])
    }
    nights = await ask(events.of_player, player["id"])
    everything = {"name": player["name"], "games": games, "records": records, "events": nights}
    return dumps({"format": EXPORT_FORMAT, **everything})


async def delete(server: Server, visitor: str, player: str) -> None:
    """A game with other people stays theirs, and the player only leaves it."""
    await file_games(server, visitor)
    async for holding in _holdings(server, visitor, player):
        if holding.alone and holding.hosts:
            await links.delete(server, holding.table)
            continue
        for seat in holding.seats:
            await _at_table(server, holding, visitor, partial(commands.vacate, number=seat))
    await server.hall.store.ask(players.move_bests, player, visitor, None)
    await _replace_in_events(server, player, None)
    await server.hall.store.ask(players.delete, player)


async def _put(server: Server, player: str, visitor: str, name: str) -> str:
    kept = await server.hall.store.ask(players.put, player, visitor, name)
    if kept != player:
        await _replace_in_events(server, player, kept)
    return kept


async def _replace_in_events(server: Server, player: str, other: str | None) -> None:
    ask = server.hall.store.ask
    for event_id in await ask(events.of_player, player):
        await ask(events.change, event_id, partial(Event.replace, player=player, other=other))


async def _holdings(server: Server, visitor: str, player: str) -> AsyncIterator[Holding]:
    after: str | None = ""
    while after is not None:
        found, after = await server.hall.store.ask(progress.holdings, visitor, player, after)
        for holding in found:
            yield holding


async def _at_table(
    server: Server, holding: Holding, visitor: str, command: Callable[[Call], None]
) -> None:
    """A table that is gone, broken or over by now is passed by."""
    with contextlib.suppress(NotFound, Broken, Refusal):
        await server.hall.run(holding.table, visitor, command)


def _bot_ratings(game: str) -> dict[str, float]:
    try:
        return terms.bot_ratings(find(game))
    except BadSetup:  # The game is no longer installed.
        return {}
