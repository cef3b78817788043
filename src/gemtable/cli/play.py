"""`gemtable play`: a game in the terminal."""

import secrets
from pathlib import Path
from typing import Annotated

import typer

from gemtable.bots import bot
from gemtable.cli.common import Edition, GameName, Options, Players, load_game, split_names
from gemtable.cli.terminal_game import TerminalGame
from gemtable.core.errors import BadSetup
from gemtable.core.rng import derive_seed
from gemtable.core.text import Message
from gemtable.core.words import match

PERSON = ("human", "you", "me")


def command(
    game: GameName,
    bots: Annotated[
        str | None,
        typer.Option(
            metavar="A,B",
            help="Your rivals: levels or module:Class. You sit first, unless 'human' marks "
            "people's seats in the list. By default, one normal bot.",
        ),
    ] = None,
    players: Players = None,
    edition: Edition = None,
    option: Options = None,
    seed: Annotated[int | None, typer.Option(metavar="S", help="Repeats the dice.")] = None,
    record: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Keep the game's record here.")
    ] = None,
) -> None:
    """Play in the terminal. Type 'help' at the prompt."""
    count = len(_seats(bots, None)) if players is None else players
    loaded = load_game(game, count, edition, option)
    seats = _seats(bots, players)
    seed = secrets.randbits(60) if seed is None else seed
    minds = [
        None if match(name, PERSON) else bot(name, derive_seed(seed, "bot", seat))
        for seat, name in enumerate(seats)
    ]
    TerminalGame(loaded, minds, derive_seed(seed, "dice"), record).run()


def _seats(bots: str | None, players: int | None) -> list[str]:
    """Who sits where. Seats that `players` adds to the list go to people, first."""
    named = split_names(bots)
    if bots is None:
        return [PERSON[0], *["normal"] * ((players or 2) - 1)]
    if players is None:
        return named if any(match(name, PERSON) for name in named) else [PERSON[0], *named]
    if players < len(named):
        raise BadSetup(Message("cli.too_many_bots", named=len(named), players=players))
    return [PERSON[0]] * (players - len(named)) + named
