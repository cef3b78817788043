# mypyc: compile
"""What never changes in one game: its edition and options, and the numbers of its builds."""

from typing import final

from mypy_extensions import i64

from gemtable.core.bits import bit
from gemtable.core.text import Json
from gemtable.games.pyramid.edition import Edition
from gemtable.games.pyramid.rules.actions import TAKE
from gemtable.games.pyramid.rules.cubes import KINDS


@final
class Rules:
    def __init__(self, edition: Edition, players: int, options: Json) -> None:
        self.edition = edition
        self.cards = edition.cards
        self.players: i64 = players
        #: One bit for each seat that has the special score card all game.
        self.helped: i64 = sum([bit(seat) for seat in options["special"]])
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
