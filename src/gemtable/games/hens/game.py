# mypyc: compile
"""Gem Hens as a `Game` and a `State`: the contract, handed on to the module for each job."""

from typing import cast, final

from librt.vecs import vec
from mypy_extensions import i64

from gemtable.core.contract import CHANCE, OVER, PUBLIC, Game
from gemtable.core.rng import Rng
from gemtable.core.spec import Setup
from gemtable.core.text import Json, Message
from gemtable.games.hens.rules import chance, flow, legal, notation, refusals, rolling, scatter
from gemtable.games.hens.rules import constants as n
from gemtable.games.hens.rules.constants import BEFORE_FACES, FACES
from gemtable.games.hens.rules.heap import count
from gemtable.games.hens.rules.state import Farm, Hen
from gemtable.games.hens.rules.tables import Rules
from gemtable.games.hens.show import diagram, narration, previews, view, wording


@final
class HensGame(Game):
    def __init__(self, setup: Setup) -> None:
        rules = Rules(setup.components, setup.players, setup.options)
        faces = max(FACES, int(rules.garden.rows), int(rules.garden.columns))
        super().__init__(setup, len(rules.menu.all), BEFORE_FACES + 1 + faces)
        self.rules = rules

    def start(self) -> "HensState":
        rules = self.rules
        hens = [Hen(_zeros(len(rules.sizes))) for _ in range(self.players)]
        state = HensState(
            self, rules, hens, _zeros(rules.garden.squares), _zeros(rules.garden.lines)
        )
        scatter.begin_round(state)
        return state

    def components(self) -> Json:
        return cast(Json, view.components(self.rules, self.options))


@final
class HensState(Farm):
    def copy(self) -> "HensState":
        hens = [hen.copy() for hen in self.hens]
        twin = HensState(self.game, self.rules, hens, self.feed[:], self.marks[:])
        self.copy_to(twin)
        return twin

    def actor(self) -> i64:
        return self.due

    def actors(self) -> tuple[int, ...]:
        if self.phase == n.ROLL:
            return tuple([seat for seat, hen in enumerate(self.hens) if not hen.stopped])
        return () if self.due == OVER else (int(self.due),)

    def may_act(self, seat: i64) -> bool:
        return not self.hens[seat].stopped if self.phase == n.ROLL else self.due == seat

    def moves(self, seat: i64) -> list[int]:
        return legal.moves(self, self.hens[seat])

    def odds(self) -> list[tuple[int, int]]:
        return chance.odds(self)

    def refusal(self, actor: i64, action: i64) -> Message | None:
        if actor == CHANCE:
            fault = chance.fault(self, action)
            return None if fault is None else refusals.of_outcome(fault, action)
        act = self.rules.menu.all[action]
        fault = legal.fault(self, self.hens[actor], act)
        return None if fault is None else refusals.of_action(self, fault, act)

    def play(self, actor: i64, action: i64) -> None:
        if actor == CHANCE:
            flow.play_chance(self, action)
        else:
            flow.play_seat(self, actor, self.rules.menu.all[action])
        flow.settle(self)

    def sample(self, actor: i64, rng: Rng) -> i64:
        if actor == CHANCE:
            return chance.sample(self, rng)
        return legal.sample(self, self.hens[actor], rng)

    def play_out(self, rng: Rng) -> i64:
        """As the contract's, but with direct calls."""
        steps: i64 = 0
        while self.due != OVER:
            self.play(self.due, self.sample(self.due, rng))
            steps += 1
        return steps

    def scores(self) -> list[int]:
        rules = self.rules
        return [rules.table.egg(rules.sizes, hen.egg, hen.unused) for hen in self.hens]

    def census(self) -> dict[str, int]:
        gems = self.bag + self.beak + sum(self.feed)
        for hen in self.hens:
            gems += hen.unused + sum(hen.egg)
        return {name: count(gems, gem) for gem, name in enumerate(n.GEMS)}

    def write(self, actor: i64, action: i64) -> str:
        return (
            notation.write_outcome(action) if actor == CHANCE else self.rules.menu.all[action].text
        )

    def read(self, actor: i64, words: list[str]) -> int:
        if actor == CHANCE:
            return notation.read_outcome(words, self.game.outcomes)
        return notation.read_action(self.rules, words)

    def secret(self, actor: i64) -> i64:
        if self.phase == n.HEN_DICE:
            return self.turn
        return actor if self.phase == n.ROLL else PUBLIC

    def seen_by(self, seat: int | None) -> "HensState":
        seen = self.copy()
        if rolling.is_hidden(self):
            for other, hen in enumerate(seen.hens):
                if other != seat:
                    rolling.disguise(seen, hen)
        return seen

    def racing(self) -> bool:
        return rolling.is_hidden(self)

    def commits(self, seat: int, action: int) -> bool:
        act = self.rules.menu.all[action]
        if act.kind == n.POWER:
            return act.card == n.CLEVER or act.card == n.FARMERS_FAVORITE
        return self.phase == n.ROLL or act.kind == n.SCRATCH or act.kind == n.FIGHT

    def show(self, seat: int | None) -> Json:
        return cast(Json, view.show(self, seat))

    def diagram(self, seat: int | None) -> str:
        return diagram.draw(self.game.components(), self.show(seat))

    def prompt(self, seat: int) -> Message:
        return wording.prompt(self, seat)

    def breakdown(self, seat: int) -> list[tuple[Message, int]]:
        return wording.breakdown(self, seat)

    def preview(self, seat: int, action: int) -> Json:
        return cast(Json, previews.preview(self, seat, self.rules.menu.all[action]))

    def narrate(self, actor: int, action: int) -> list[Message]:
        return narration.narrate(self, actor, action)


def _zeros(length: int) -> vec[i64]:
    return vec[i64]([0] * length)


def build(setup: Setup) -> Game:
    return HensGame(setup)
