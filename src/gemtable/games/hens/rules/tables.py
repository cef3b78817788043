# mypyc: compile
"""All that is fixed for one game, in the form that the rules read fastest."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from gemtable.core.bits import bit
from gemtable.core.text import Json
from gemtable.games.hens.edition import Edition
from gemtable.games.hens.rules.actions import Menu
from gemtable.games.hens.rules.constants import CARDS
from gemtable.games.hens.rules.garden import Garden
from gemtable.games.hens.rules.heap import one
from gemtable.games.hens.rules.scoring import ScoreTable


@final
class Rules:
    def __init__(self, edition: Edition, players: int, options: Json) -> None:
        self.edition = edition
        self.players: i64 = players
        self.rounds: i64 = edition.rounds
        self.dice: i64 = edition.dice
        self.rerolls: i64 = options["rerolls"]
        self.stacked: bool = options["stacked"]
        self.fights: bool = options["fights"]
        self.whole_hand: bool = options.get("whole_hand", False)
        self.push_in_step: bool = options.get("push_in_step", False)
        self.powers: bool = options["power_chickens"]
        self.sizes = vec[i64](edition.egg)
        self.farmer_dice = vec[i64](edition.farmer_dice(players))
        self.bag: i64 = sum([one(gem) * row.pieces for gem, row in enumerate(edition.gems)])
        #: One bit for each Power Chicken in play.
        self.deck: i64 = sum([bit(CARDS.index(c)) for c in edition.powers]) if self.powers else 0
        self.table = ScoreTable(edition, options["pink_penalty"], options["incomplete"])
        garden = Garden(edition)
        self.garden = garden
        self.menu = Menu(garden, len(edition.egg), players if self.fights else 0, self.powers)
        self.numbers = {act.text: int(act.number) for act in self.menu.all}
