# mypyc: compile
"""GemBlo Pyramid as a `Game` and a `State`: the contract, handed on to the module for each job."""

from typing import Any, cast, final

from librt.vecs import vec
from mypy_extensions import i64

from gemtable.core.contract import CHANCE, OVER, Game, State
from gemtable.core.rng import Rng
from gemtable.core.spec import Setup
from gemtable.core.text import Json, Message
from gemtable.games.pyramid.rules import chance, flow, legal, notation, refusals
from gemtable.games.pyramid.rules.actions import CARD, DRAW, TAKE
from gemtable.games.pyramid.rules.board import Board
from gemtable.games.pyramid.rules.constants import DEALING, DRAWING, ENDED
from gemtable.games.pyramid.rules.cubes import KINDS, NAMES, count
from gemtable.games.pyramid.rules.setup import set_up
from gemtable.games.pyramid.rules.state import Position
from gemtable.games.pyramid.rules.tables import Rules
from gemtable.games.pyramid.show import diagram, narration, view


@final
class Pyramid(Game):
    def __init__(self, setup: Setup) -> None:
        rules = Rules(setup.components, setup.players, setup.options)
        super().__init__(setup, rules.actions, CARD + len(rules.cards))
        self.rules = rules
        self._first = set_up(rules)

    def start(self) -> "PyramidState":
        return PyramidState(self, self._first.copy())

    def components(self) -> Json:
        return cast(Json, view.components(self.rules))


@final
class PyramidState(State):
    def __init__(self, game: Game, position: Position) -> None:
        self.game = game
        self.position = position

    def actor(self) -> i64:
        phase = self.position.phase
        if phase <= DRAWING:
            return CHANCE
        return OVER if phase == ENDED else self.position.seat

    def moves(self, seat: i64) -> list[int]:
        return legal.moves(self.position)

    def odds(self) -> list[tuple[int, int]]:
        return chance.odds(self.position)

    def refusal(self, actor: i64, action: i64) -> Message | None:
        position = self.position
        if actor == CHANCE:
            return (
                None if chance.weight(position, action) else refusals.of_outcome(position, action)
            )
        return None if legal.allows(position, action) else refusals.of_action(position, action)

    def play(self, actor: i64, action: i64) -> None:
        if actor == CHANCE:
            flow.play_chance(self.position, action)
        else:
            flow.play_seat(self.position, action)

    def sample(self, actor: i64, rng: Rng) -> i64:
        if actor == CHANCE:
            return chance.sample(self.position, rng)
        return legal.sample(self.position, rng)

    def play_out(self, rng: Rng) -> i64:
        position = self.position
        steps: i64 = 0
        while position.phase != ENDED:
            if position.phase <= DRAWING:
                flow.play_chance(position, chance.sample(position, rng))
            else:
                flow.play_seat(position, legal.sample(position, rng))
            steps += 1
        return steps

    def scores(self) -> list[int]:
        return [self.position.score(seat) for seat in range(self.game.players)]

    def copy(self) -> "PyramidState":
        return PyramidState(self.game, self.position.copy())

    def save(self) -> Any:
        at, board = self.position, self.position.board
        return (
            (list(board.cells), list(board.open_places), board.openings, board.built),
            (list(at.deck), list(at.row), list(at.ledger)),
            (at.phase, at.seat, at.deck_size, at.card, at.special),
            (at.bag, at.hand, at.wrong, at.counted),
            (at.turns, at.tally),
        )

    def restore(self, saved: Any) -> None:
        rules = self.position.rules
        cells, open_places, openings, built = saved[0]
        board = Board(rules.edition.layout, vec[i64](cells), vec[i64](open_places), openings, built)
        deck, row, ledger = saved[1]
        at = Position(rules, board, vec[i64](deck), vec[i64](row), vec[i64](ledger))
        at.phase, at.seat, at.deck_size, at.card, at.special = saved[2]
        at.bag, at.hand, at.wrong, at.counted = saved[3]
        # The first release's pickles end here.
        at.turns, at.tally = saved[4] if len(saved) > 4 else (0, 0)
        self.position = at

    def census(self) -> dict[str, int]:
        at = self.position
        loose = [at.wrong] + [at.board.cube(place) for place in range(at.board.layout.places)]
        piled = at.bag + at.hand
        return {NAMES[kind]: count(piled, kind) + loose.count(kind) for kind in range(KINDS)}

    def write(self, actor: i64, action: i64) -> str:
        write = notation.write_outcome if actor == CHANCE else notation.write_action
        return write(self.position.rules, action)

    def read(self, actor: i64, words: list[str]) -> int:
        read = notation.read_outcome if actor == CHANCE else notation.read_action
        return read(self.position.rules, words)

    def show(self, seat: int | None) -> Json:
        return cast(Json, view.show(self.position))

    def diagram(self, seat: int | None) -> str:
        return diagram.draw(self.position)

    def prompt(self, seat: int) -> Message:
        return narration.prompt(self.position)

    def preview(self, seat: int, action: int) -> Json:
        return cast(Json, view.preview(self.position, action))

    def narrate(self, actor: int, action: int) -> list[Message]:
        if actor == CHANCE:
            return narration.outcome(self.position, action)
        return narration.action(self.position, action)

    def breakdown(self, seat: int) -> list[tuple[Message, int]]:
        parts = view.score_parts(self.position, seat)
        return [(Message(f"pyramid.score.{name}"), points) for name, points in parts.items()]

    def commits(self, seat: int, action: int) -> bool:
        if not TAKE <= action < self.position.rules.first_build:
            return action == DRAW
        after = self.position.copy()
        flow.play_seat(after, action)
        return after.phase == DEALING


def build(setup: Setup) -> Game:
    return Pyramid(setup)
