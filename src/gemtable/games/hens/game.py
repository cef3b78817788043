# mypyc: compile
"""A game of Gem Hens, with its players, options and edition settled."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from gemtable.core.contract import Game
from gemtable.core.spec import Setup
from gemtable.core.text import Json
from gemtable.games.hens.rules import scatter
from gemtable.games.hens.rules.constants import BEFORE_FACES, FACES
from gemtable.games.hens.rules.state import Hen
from gemtable.games.hens.rules.tables import Rules
from gemtable.games.hens.show import view
from gemtable.games.hens.state import HensState


@final
class HensGame(Game):
    def __init__(self, setup: Setup) -> None:
        rules = Rules(setup.components, setup.players, setup.options)
        faces = max(FACES, int(rules.garden.rows), int(rules.garden.columns))
        super().__init__(setup, len(rules.menu.all), BEFORE_FACES + 1 + faces)
        self.rules = rules

    def start(self) -> HensState:
        rules = self.rules
        hens = [Hen(_zeros(len(rules.sizes))) for _ in range(self.players)]
        state = HensState(
            self, rules, hens, _zeros(rules.garden.squares), _zeros(rules.garden.lines)
        )
        scatter.begin_round(state)
        return state

    def components(self) -> Json:
        return view.components(self.rules, self.options)


def _zeros(count: int) -> vec[i64]:
    return vec[i64]([0] * count)


def build(setup: Setup) -> Game:
    return HensGame(setup)
