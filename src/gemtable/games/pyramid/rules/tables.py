# mypyc: compile
"""What never changes in one game: its edition and options, and the numbers of its builds."""

from typing import final

from mypy_extensions import i64

from gemtable.core.bits import bit
from gemtable.core.errors import BadSetup
from gemtable.core.text import Json, Message
from gemtable.games.pyramid import USUAL_TARGET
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
        ending = options.get("ending", "bag")
        #: The rounds, or the score, at which the game ends; 0 if it does not end so.
        self.rounds: i64 = _rounds(edition, players, options) if ending == "rounds" else 0
        self.target: i64 = options.get("target", USUAL_TARGET) if ending == "target" else 0
        self.late_refill: bool = options.get("late_refill", False)
        self.reshuffle: bool = options.get("reshuffle", False)
        self.may_stop: bool = not options.get("no_stopping", False)
        self.names_clear: bool = not options.get("unnamed_clear", False)
        self.best_pyramid: bool = options.get("best_pyramid", False)
        self.keep_special: bool = options.get("keep_special", False)
        self.first_build: i64 = TAKE + len(edition.cards)
        self.actions: i64 = self.first_build + edition.layout.places * KINDS

    def build_action(self, kind: i64, place: i64) -> i64:
        return self.first_build + place * KINDS + kind

    def built_kind(self, action: i64) -> i64:
        return (action - self.first_build) % KINDS

    def built_place(self, action: i64) -> i64:
        return (action - self.first_build) // KINDS


def _rounds(edition: Edition, players: int, options: Json) -> int:
    """As many as were agreed, or with 0 all that the cubes last for at two thirds of a full hand."""
    cubes = min(sum(edition.cubes), int(edition.layout.places)) - 1
    turns = 3 * cubes // (2 * max([int(card.capacity) for card in edition.cards]))
    if not options.get("reshuffle"):
        turns = min(turns, sum(edition.copies))
    most = max(1, turns // players)
    agreed: int = options.get("rounds", 0)
    if agreed > most:
        cause = Message("pyramid.option.rounds.many", players=players, limit=most)
        raise BadSetup(Message("core.option", name="rounds", cause=cause))
    return agreed or most
