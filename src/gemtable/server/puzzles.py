"""Routes that set a player a puzzle, and judge the answer."""

import datetime
from math import inf
from typing import Annotated

from fastapi import APIRouter, Query, Response

from gemtable.core.spec import GameSpec
from gemtable.core.text import Json, Message
from gemtable.games import find
from gemtable.progress.puzzles import game_set
from gemtable.server.context import Server, TheServer, json_response
from gemtable.server.jobs import progress as jobs
from gemtable.server.players import Held, Key
from gemtable.server.schema.players import PuzzleAnswer
from gemtable.server.site import today
from gemtable.table.errors import NotFound
from gemtable.table.storage import progress

REST_SECONDS = 600
"""A missed puzzle stays away this long, since its answer has just been shown."""

Number = Annotated[int, Query(ge=0, lt=10**6)]
"""Of a puzzle in the game's set, from 1."""

router = APIRouter(prefix="/api/players/{player_id}/puzzles/{game}")


@router.get("")
async def next_puzzle(
    player: Held, game: str, server: TheServer, daily: bool = False, number: Number = 0
) -> Response:
    spec = find(game)
    tried = await server.hall.store.ask(progress.attempts, player["id"], spec.name)
    count, now = len(game_set(spec)), server.hall.clock.now()
    day = datetime.date.fromisoformat(today(server)).toordinal()
    # From today's backwards, so that the coming days' stay fresh for longest.
    numbers = [str((day - back) % count + 1) for back in range(count)]
    chosen = [str(number)] if number else numbers[:1] if daily else in_turn(tried, numbers, now)
    if not chosen:
        raise NotFound(Message("progress.no_puzzles"))
    text = await _text(server, player, spec, chosen[0])
    source = "daily" if chosen[:1] == numbers[:1] else "set" if chosen[0] in numbers else "own"
    about = {
        "id": chosen[0],
        "source": source,
        "solved": sum(one["solved"] is not None for one in tried),
        "waiting": sum(bool(one["own"]) and one["solved"] is None for one in tried),
    }
    return json_response(about | await server.jobs.run(jobs.position, text))


@router.post("/{puzzle}")
async def answer(
    player: Held, game: str, puzzle: Key, given: PuzzleAnswer, server: TheServer
) -> Response:
    spec = find(game)
    verdict = await server.jobs.run(
        jobs.verdict, await _text(server, player, spec, puzzle), given.text
    )
    attempt = (player["id"], spec.name, puzzle, verdict["right"], server.hall.clock.now())
    await server.hall.store.ask(progress.note_attempt, *attempt)
    return json_response(verdict)


def in_turn(tried: list[Json], numbers: list[str], now: float) -> list[str]:
    """Today's, then own mistakes and missed ones that have rested, then new ones, then all again."""
    seen = {one["id"] for one in tried}
    fresh = [number for number in numbers if number not in seen]
    unsolved = [one for one in tried if one["solved"] is None]
    due = [one["id"] for one in unsolved if now - (one["tried"] or -inf) >= REST_SECONDS]
    todays = [number for number in numbers[:1] if number in fresh]
    return [*todays, *due, *fresh, *(one["id"] for one in [*unsolved, *tried])]


async def _text(server: Server, player: Json, spec: GameSpec, puzzle: str) -> str:
    texts = game_set(spec)
    if len(puzzle) < 10 and puzzle.isdecimal() and 1 <= int(puzzle) <= len(texts):
        return texts[int(puzzle) - 1]
    own = await server.hall.store.ask(progress.own_puzzle, player["id"], spec.name, puzzle)
    if own is None:
        raise NotFound(Message("progress.no_puzzle"))
    return own
