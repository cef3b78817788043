# mypyc: compile
"""What never changes in one game: its edition and options, and the numbers of actions and phases."""

from typing import Final, final

from mypy_extensions import i64

from gemtable.core.text import Json
from gemtable.games.pyramid.edition import Edition
from gemtable.games.pyramid.rules.cubes import COLOURS, KINDS

# A seat's actions. A kind, a colour or a card's number is added to the last three; the building
# actions follow them.
DRAW: Final = 0
STOP: Final = 1
RESET: Final = 2
RETURN: Final = 3
NAME: Final = RETURN + KINDS
TAKE: Final = NAME + COLOURS

# Chance's outcomes are the kinds of cube, and then this plus a card's number.
CARD: Final = KINDS

# The phases. Chance acts in the first two.
DEALING: Final = 0
PULLING: Final = 1
TAKING: Final = 2
MUST_DRAW: Final = 3
MAY_DRAW: Final = 4
MISTAKE: Final = 5
NAMING: Final = 6
BUILDING: Final = 7
ENDED: Final = 8
PHASES: Final = (
    "dealing",
    "pulling",
    "taking",
    "must_draw",
    "may_draw",
    "mistake",
    "naming",
    "building",
    "ended",
)


@final
class Rules:
    def __init__(self, edition: Edition, players: int, options: Json) -> None:
        self.edition = edition
        self.cards = edition.cards
        self.players: i64 = players
        #: One bit for each seat that has the special score card all game.
        self.helped: i64 = sum([1 << seat for seat in options["special"]])
        self.catch_up: bool = options["catch_up"]
        self.resets_hand: bool = options["reset"] == "hand"
        self.first_build: i64 = TAKE + len(edition.cards)
        self.actions: i64 = self.first_build + edition.layout.places * KINDS

    def build_action(self, kind: i64, place: i64) -> i64:
        return self.first_build + place * KINDS + kind

    def built_kind(self, action: i64) -> i64:
        return (action - self.first_build) % KINDS

    def built_place(self, action: i64) -> i64:
        return (action - self.first_build) // KINDS
