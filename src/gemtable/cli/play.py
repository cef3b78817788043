"""`gemtable play`: a game in the terminal."""

import secrets
from pathlib import Path
from typing import Annotated

import typer

from gemtable.bots.levels import seated
from gemtable.cli.common import (
    Changes,
    Edition,
    GameName,
    Options,
    Players,
    edition_with,
    load_game,
    read_options,
    split_names,
)
from gemtable.cli.saved_game import SavedGame
from gemtable.cli.terminal_game import TerminalGame
from gemtable.core.errors import BadSetup
from gemtable.core.records import Record
from gemtable.core.rng import derive_seed
from gemtable.core.spec import EditionSource
from gemtable.core.text import Message, Value
from gemtable.core.words import match, shown
from gemtable.games import find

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
        Path | None,
        typer.Option(
            metavar="FILE",
            help="Save the game here after each move. If the file holds an unfinished game, "
            "go on with that.",
        ),
    ] = None,
    changes: Changes = None,
) -> None:
    """Play in the terminal. Type 'help' at the prompt."""
    source = edition_with(game, edition, changes)
    saved = None if record is None else SavedGame(record)
    played = None if saved is None else saved.unfinished()
    if played is None:
        count = len(_seats(bots, None)) if players is None else players
        played = Record(load_game(game, count, source, option))
        seats = _seats(bots, players)
    else:
        _check_same(played, game, players, source, option)
        seats = _seats_again(played, bots)
    seed = secrets.randbits(60) if seed is None else seed
    named = [None if match(name, PERSON) else name for name in seats]
    minds = [
        seated(name, derive_seed(seed, "bot", seat), played.game) if name else None
        for seat, name in enumerate(named)
    ]
    played.meta["bots"] = named
    terminal = TerminalGame(played.game, minds, derive_seed(seed, "dice"), None)
    terminal.take_up(played, saved)
    terminal.run()


def _check_same(
    record: Record, name: str, players: int | None, edition: EditionSource, option: list[str] | None
) -> None:
    """What the command leaves out comes from the record. What it says must agree with it."""
    game = record.game
    facts: dict[str, Value] = {"file": record.source, "title": game.spec.title, "game": game.name}
    if find(name).name != game.name:
        raise BadSetup(Message("cli.record.other_game", **facts))
    asked = game.spec.build(game.players, game.edition, read_options(option)) if option else game
    differs = {
        "--players": players not in (None, game.players),
        "--edition": edition is not None and game.spec.read_edition(edition) != game.edition,
        "--option": asked.options != game.options,
    }
    for flag in filter(differs.get, differs):
        raise BadSetup(Message("cli.record.other", flag=flag, **facts))


def _seats_again(record: Record, bots: str | None) -> list[str]:
    """Who sat where, unless `bots` says otherwise. A file alone never makes a user's code run."""
    noted, players = record.meta.get("bots"), record.game.players
    if bots is not None or not isinstance(noted, list) or len(noted) != players:
        return _seats(bots, players)
    seats = [name if isinstance(name, str) else PERSON[0] for name in noted]
    for name in seats:
        if ":" in name:
            raise BadSetup(Message("cli.record.own_bot", file=record.source, name=shown(name)))
    return seats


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
