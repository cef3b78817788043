"""Parameters that several commands share, and turning them into a game."""

import json
from pathlib import Path
from typing import Annotated

import typer

from gemtable.bots import names
from gemtable.core.contract import Game
from gemtable.core.errors import BadSetup
from gemtable.core.text import Message
from gemtable.core.words import fold, shown
from gemtable.games import BUILT_IN, find

GameName = Annotated[str, typer.Argument(metavar="GAME", help=f"{', '.join(BUILT_IN)}.")]
RecordFile = Annotated[Path, typer.Argument(metavar="FILE", help="A game's record.")]
Players = Annotated[int | None, typer.Option("--players", metavar="N", help="How many play.")]
Edition = Annotated[
    Path | None,
    typer.Option("--edition", metavar="FILE", help="An edition in place of the built-in one."),
]
Options = Annotated[
    list[str] | None,
    typer.Option("--option", metavar="NAME=VALUE", help="A rule option; may be repeated."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON instead of text.")]


def read_options(pairs: list[str] | None) -> dict[str, object]:
    """`name=value` words as options; a bare name turns a flag on."""
    options: dict[str, object] = {}
    for pair in pairs or []:
        name, equals, value = pair.partition("=")
        if not name.strip():
            raise BadSetup(Message("cli.option_form", text=shown(pair)))
        if any(fold(name) == fold(other) for other in options):
            count = sum(fold(other.partition("=")[0]) == fold(name) for other in pairs or [])
            raise BadSetup(Message("cli.repeated", flag=f"--option {shown(name)}", count=count))
        options[name] = value if equals else True
    return options


def load_game(
    name: str, players: int | None, edition: Path | None, options: list[str] | None
) -> Game:
    """The game that a command's shared parameters describe."""
    return find(name).build(players, edition, read_options(options))


def split_names(text: str | None) -> list[str]:
    """The names in `a,b`. A comma within a bot's brackets parts its parameters instead."""
    return names.split(text or "")


def print_json(data: object) -> None:
    print(json.dumps(data, indent=2))
