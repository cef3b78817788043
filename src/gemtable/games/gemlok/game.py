# mypyc: compile
"""Gemlok as a `Game` and a `State`: the contract, handed on to the module for each job."""

from typing import cast, final

from mypy_extensions import i64

from gemtable.core.contract import CHANCE, OVER, Game
from gemtable.core.rng import Rng
from gemtable.core.spec import Setup
from gemtable.core.text import Json, Message
from gemtable.games.gemlok.rules import chance, flow, legal, notation, refusals, scoring
from gemtable.games.gemlok.rules.actions import PLACE, REROLL
from gemtable.games.gemlok.rules.board import empty_board, owner
from gemtable.games.gemlok.rules.constants import ENDED, NONE, PLACING
from gemtable.games.gemlok.rules.state import Position
from gemtable.games.gemlok.rules.tables import COLOURS, Layout
from gemtable.games.gemlok.show import diagram, narration, view


@final
class Gemlok(Game):
    def __init__(self, setup: Setup) -> None:
        layout = Layout(setup.components, setup.players, setup.options)
        super().__init__(setup, layout.actions, layout.outcomes)
        self.layout = layout

    def start(self) -> "GemlokState":
        return GemlokState(self, empty_board(self.layout))

    def components(self) -> Json:
        return cast(Json, view.components(self.layout))

    def colour(self, seat: int) -> str:
        return COLOURS[self.layout.sides[seat]]

    def side(self, seat: int) -> int:
        return seat % 2 if self.layout.teams else seat


@final
class GemlokState(Position):
    def copy(self) -> "GemlokState":
        twin = GemlokState(self.game, self.board.copy())
        self.copy_to(twin)
        return twin

    def moves(self, seat: i64) -> list[int]:
        return legal.moves(self)

    def odds(self) -> list[tuple[int, int]]:
        return chance.odds(self)

    def refusal(self, actor: i64, action: i64) -> Message | None:
        if actor == CHANCE:
            return refusals.of_outcome(self, action)
        return refusals.of_action(self, action)

    def play(self, actor: i64, action: i64) -> None:
        if actor == CHANCE:
            flow.play_chance(self, action)
        else:
            flow.play_seat(self, action)

    def sample(self, actor: i64, rng: Rng) -> i64:
        return chance.sample(self, rng) if actor == CHANCE else legal.sample(self, rng)

    def play_out(self, rng: Rng) -> i64:
        """The contract's loop, repeated here because calls on a final class are direct."""
        steps: i64 = 0
        while self.phase != ENDED:
            actor = self.actor()
            self.play(actor, self.sample(actor, rng))
            steps += 1
        return steps

    def actor(self) -> i64:
        if self.due != 0:
            return CHANCE
        return i64(OVER) if self.phase == ENDED else self.turn

    def scores(self) -> list[int]:
        return [self.board.score(seat) for seat in range(self.layout.players)]

    def breakdown(self, seat: int) -> list[tuple[Message, int]]:
        edition = self.layout.edition
        squares = self.board.squares_of(seat, True) + self.board.squares_of(seat, False)
        return scoring.parts(edition, [edition.gems[square] for square in squares])

    def census(self) -> dict[str, int]:
        layout = self.layout
        counts = [0] * layout.players
        for pawn in self.board.cells:
            if pawn != NONE:
                counts[owner(pawn)] += 1
        if self.held != NONE:
            counts[owner(self.held)] += 1
        if self.phase == PLACING:
            counts[self.turn] -= self.placed
            for waiting in range(self.turn, layout.players):
                counts[waiting] += layout.pawns
        return {f"{self.game.colour(seat)} pawns": count for seat, count in enumerate(counts)}

    def commits(self, seat: int, action: int) -> bool:
        return REROLL <= action < PLACE

    def write(self, actor: i64, action: i64) -> str:
        if actor == CHANCE:
            return notation.write_outcome(self.layout, action)
        return notation.write_action(self.layout, action)

    def read(self, actor: i64, words: list[str]) -> int:
        return (
            notation.read_outcome(self.layout, words)
            if actor == CHANCE
            else notation.read_action(self.layout, words)
        )

    def show(self, seat: int | None) -> Json:
        return cast(Json, view.show(self))

    def diagram(self, seat: int | None) -> str:
        return diagram.draw(self)

    def prompt(self, seat: int) -> Message:
        return narration.prompt(self)

    def narrate(self, actor: int, action: int) -> list[Message]:
        return narration.narrate(self, actor, action)


def build(setup: Setup) -> Game:
    return Gemlok(setup)
