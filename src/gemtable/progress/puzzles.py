"""A puzzle is a position in which two searches agree on one clearly best move."""

import math
from functools import cache
from pathlib import Path

from msgspec import Struct, json

from gemtable.bots.judge import Judge, Verdict
from gemtable.bots.moments import Decision
from gemtable.core.contract import State
from gemtable.core.records import Record
from gemtable.core.spec import GameSpec
from gemtable.core.text import Json
from gemtable.games import find

PUZZLE_FORMAT = 1
_CLEAR = 2.0
"""How many times the coach's error lies between the right moves and all others."""
_MOST_RIGHT = 3
_SECOND_LOOK = 3.0
"""The second search's work, as a multiple of the coach's."""
_TWIN = 0.01
"""Within this part of the coach's error, a move comes to the same as the best."""


class Puzzle(Struct, kw_only=True, omit_defaults=True):
    format: int
    game: str
    players: int
    options: Json = {}
    edition: Json | None = None
    """None for the built-in one."""
    steps: list[int]
    """Actors and their actions in turn, from the start to the position."""
    seat: int
    right: list[int]
    """The best move, then any within the coach's error of it."""
    wrong: list[int]
    """The other moves that the search weighed."""

    def dumps(self) -> str:
        return json.encode(self).decode()

    @classmethod
    def loads(cls, text: str) -> "Puzzle":
        return json.decode(text, type=cls)

    def position(self) -> State:
        """As the seat sees it."""
        state = find(self.game).build(self.players, self.edition, self.options).start()
        for actor, action in zip(self.steps[::2], self.steps[1::2], strict=True):
            state.apply(actor, action)
        return state.seen_by(self.seat)

    def accepts(self, state: State, action: int) -> bool:
        """A search weighs only one of several moves that come to the same, such as two orders."""
        if action in self.right or action in self.wrong:
            return action in self.right
        judge = Judge(state.game)
        gaps = (judge.gap(state, self.seat, right, action) for right in self.right)
        return any(abs(gap) <= _TWIN * judge.strategy.noise for gap in gaps)


def clear_best(judge: Judge, state: State, seat: int, ranking: list[Verdict]) -> list[int]:
    """The right moves, if they stand clear of the rest. A race is no place for a puzzle."""
    noise, best = judge.strategy.noise, ranking[0].lead
    right = [one.action for one in ranking if best - one.lead <= noise]
    few = len(right) <= min(_MOST_RIGHT, len(state.moves(seat)) // 2)
    apart = len(right) < len(ranking) and best - ranking[len(right)].lead >= _CLEAR * noise
    return right if few and apart and not state.racing() else []


def from_mistake(
    judge: Judge, record: Record, decision: Decision, seconds: float = math.inf
) -> Puzzle | None:
    """The position before a decision, if a second, deeper search finds it clear as well."""
    event, state, seat, played = decision
    ranking = judge.ranking(state, seat, None if math.isinf(seconds) else seconds, _SECOND_LOOK)
    right = clear_best(judge, state, seat, ranking)
    game = record.game
    steps = Record(game, record.events[: event - 1]).steps()
    puzzle = Puzzle(
        format=PUZZLE_FORMAT,
        game=game.name,
        players=game.players,
        options=game.options,
        edition=None if game.edition == game.spec.read_edition() else game.edition,
        steps=[number for _, actor, action in steps for number in (actor, action)],
        seat=seat,
        right=right,
        wrong=[one.action for one in ranking[len(right) :]],
    )
    return puzzle if right and not puzzle.accepts(state.seen_by(seat), played) else None


def set_file(spec: GameSpec) -> Path:
    """A puzzle a line. A puzzle's number is its line's, so lines are only ever added."""
    return spec.folder / "bot" / "puzzles.jsonl"


@cache
def game_set(spec: GameSpec) -> list[str]:
    """The texts of the game's own puzzles, if it has any."""
    return set_file(spec).read_text("utf-8").splitlines() if set_file(spec).exists() else []
