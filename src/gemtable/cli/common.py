"""Parameters that several commands share, and turning them into a game."""

import json
from collections import Counter
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Annotated

import typer

from gemtable.bots import names
from gemtable.core.contract import Game
from gemtable.core.errors import BadSetup
from gemtable.core.spec import EditionSource
from gemtable.core.text import Message
from gemtable.core.variations import changed
from gemtable.core.words import fold, shown
from gemtable.games import BUILT_IN, find

GameName = Annotated[str, typer.Argument(metavar="GAME", help=f"{', '.join(BUILT_IN)}.")]
RecordFile = Annotated[Path, typer.Argument(metavar="FILE", help="A game's record.")]
Players = Annotated[int | None, typer.Option("--players", metavar="N", help="How many play.")]
Edition = Annotated[
    Path | None,
    typer.Option("--edition", metavar="FILE", help="An edition's file, or a built-in one's name."),
]
Changes = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="PLACE=VALUE", help="Change the edition; may be repeated."),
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
        options[name] = value if equals else True
    check_places(pairs or [], "--option")
    return options


def option_name(pair: str) -> str:
    return fold(pair.partition("=")[0])


def edition_with(name: str, edition: EditionSource, changes: Sequence[str] | None) -> EditionSource:
    """The edition that `--edition` and `--set` describe."""
    if not changes:
        return edition
    check_places(changes, "--set")
    spec = find(name)
    return spec.read_edition(changed(spec.read_edition(edition), changes), " ".join(changes))


def check_places(changes: Sequence[str], flag: str) -> None:
    """Of two values for one place, the first would be dropped."""
    for place, count in Counter(map(option_name, changes)).items():
        if count > 1:
            raise BadSetup(Message("cli.repeated", flag=f"{flag} {shown(place)}", count=count))


def refuse_others(context: typer.Context, flag: str, allowed: Collection[str]) -> None:
    """Beside that flag, only the parameters with these names have an effect."""
    for one in context.command.params:
        source = context.get_parameter_source(one.name or "")
        if one.name not in allowed and source is not None and source.name == "COMMANDLINE":
            raise BadSetup(Message("lab.flag_unused", flag=max(one.opts, key=len), other=flag))


def load_game(
    name: str, players: int | None, edition: EditionSource, options: list[str] | None
) -> Game:
    """The game that a command's shared parameters describe."""
    return find(name).build(players, edition, read_options(options))


def split_names(text: str | None) -> list[str]:
    """The names in `a,b`. A comma within a bot's brackets parts its parameters instead."""
    return names.split(text or "")


def print_json(data: object) -> None:
    print(json.dumps(data, indent=2))
