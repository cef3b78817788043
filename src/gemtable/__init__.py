"""Four tabletop games, with one copy of the rules for the browser, the terminal, bots and research."""

from gemtable import _moves, _native

COMPILED: bool = _native.activate()
"""Whether the rules run as compiled code."""
_moves.activate()

from typing import TYPE_CHECKING

from gemtable import adapters
from gemtable._version import __version__
from gemtable.bots import LEVELS, Bot, bot
from gemtable.core.contract import CHANCE, Game, State
from gemtable.core.errors import BadFile, BadNotation, BadSetup, GemtableError, IllegalAction
from gemtable.core.records import Record
from gemtable.games import load, read_record, register

if TYPE_CHECKING:
    from gemtable.games import names as games
else:
    from gemtable import games

__all__ = [
    "CHANCE",
    "COMPILED",
    "LEVELS",
    "BadFile",
    "BadNotation",
    "BadSetup",
    "Bot",
    "Game",
    "GemtableError",
    "IllegalAction",
    "Record",
    "State",
    "__version__",
    "adapters",
    "bot",
    "games",
    "load",
    "read_record",
    "register",
]
