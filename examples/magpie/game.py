"""Roll to gather gems, and fly home to keep them before the cat takes what you carry."""

from collections import Counter

from gemtable import CHANCE, Game, State
from gemtable.core.contract import OVER
from gemtable.core.spec import Setup
from gemtable.core.text import Json

ROLL, HOME = 0, 1
BEAK = 12
"""A magpie that carries this many gems must fly home."""


class Magpie(Game):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, actions=2, outcomes=10)
        self.faces: list[int] = setup.components

    def start(self) -> State:
        return MagpieState(self)


class MagpieState(State):
    def __init__(self, game: Magpie) -> None:
        super().__init__(game)
        self.die = sorted(Counter(game.faces).items())
        self.nests = [0] * game.players
        self.carried = 0
        self.turn = 0
        self.rolling = False

    def actor(self) -> int:
        if self.turn == self.game.options["turns"] * self.game.players:
            return OVER
        return CHANCE if self.rolling else self.turn % self.game.players

    def moves(self, seat: int) -> list[int]:
        if self.carried >= BEAK:
            return [HOME]
        return [ROLL, HOME] if self.carried else [ROLL]

    def odds(self) -> list[tuple[int, int]]:
        return self.die

    def play(self, actor: int, action: int) -> None:
        self.rolling = actor != CHANCE and action == ROLL
        if actor == CHANCE and action > 0:
            self.carried += action
        elif not self.rolling:
            if actor != CHANCE:
                self.nests[actor] += self.carried
            self.carried = 0
            self.turn += 1

    def write(self, actor: int, action: int) -> str:
        return f"die {action}" if actor == CHANCE else ("roll", "home")[action]

    def commits(self, seat: int, action: int) -> bool:
        return action == ROLL

    def scores(self) -> list[int]:
        return list(self.nests)

    def show(self, seat: int | None) -> Json:
        return {"turn": self.turn, "carried": self.carried, "nests": self.scores()}


def build(setup: Setup) -> Game:
    return Magpie(setup)
